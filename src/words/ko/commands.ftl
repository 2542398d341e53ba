label-error = 오류: { $text }
label-warning = 경고: { $text }

os-not-found = 존재하지 않습니다
os-denied = 권한이 없습니다
os-is-a-folder = 파일이 아니라 폴더입니다
os-address-in-use = 이미 사용 중인 주소입니다
os-refused = 연결이 거부되었습니다

file-prompt = 보드를 붙여넣은 뒤 빈 줄에서 { $system ->
    [windows] Ctrl-Z와 Enter
   *[unix] Ctrl-D
}를 누르세요.
file-too-large = { $name }: 크기가 { $mebibytes } MiB를 넘습니다
file-unreadable = { $name } 읽기 실패: { $cause }
file-unwritable = { $name } 쓰기 실패: { $cause }
file-bad-board = { $name }: { $cause }

usage-problem = { $problem }번은 { $puzzle } 퍼즐에만 있는 문제입니다
usage-two-problems = { $puzzle }번과 --variant { $variant }번은 서로 다른 문제입니다. 하나만 지정하세요
usage-seconds = 5나 0.25처럼 0 이상 { $max } 이하의 초를 입력하세요
usage-above-zero = 0보다 커야 합니다
usage-origin = https://example.com처럼 스킴과 호스트를 적거나 *를 입력하세요
usage-token = GRIDJUDGE_TOKEN 또는 --token이 비어 있거나 제어 문자를 담고 있습니다. 토큰을 입력하거나, 토큰 없이 실행하려면 설정을 지우세요
usage-unknown = 알 수 없는 인자: { $argument }
usage-missing = 필요한 인자가 없습니다: { $argument }
usage-no-value = { $argument }에 값이 필요합니다
usage-bad-value = { $argument }에 쓸 수 없는 값: { $value }
usage-conflict = { $argument } 인자는 두 번 쓰거나 { $other } 인자와 함께 쓸 수 없습니다
usage-choices = 쓸 수 있는 값: { $values }
usage-suggestion = 혹시 { $argument }인가요?
usage-more = 자세한 내용은 '--help'를 참고하세요.

serve-cannot-listen = { $host }:{ $port }에서 요청을 받을 수 없습니다: { $cause }. 다른 --host나 --port를 고르세요
serve-no-runtimes = 그 폴더의 index.json 읽기 실패: { $cause }. `npm ci --prefix runtimes`를 실행한 뒤 `runtimes` 폴더를 지정하세요
serve-playground = 플레이그라운드  { $url }/
serve-docs = API 문서        { $url }/docs
serve-try = 호출 예         { $command }

check-accepted = 정답은 { $answer }입니다
check-wrong = { $reason }: { $cause }
check-bad-answer-file = 정답 파일 { $name }의 내용이 틀렸습니다: { $cause }

solve-several = { $cause }. 모두 풀려면 --each를 쓰세요
generate-seed = 시드 { $seed }
suite-written = { $name }에 케이스 { $count }개를 썼습니다
health-failed = 비정상: { $host }:{ $port }: { $cause }
health-status = 서버의 응답: { $status }

suite-overwrote = 이미 있던 파일 { $count }개를 덮어썼습니다: { $names }
suite-mixed = { $name }에 다른 테스트 모음의 파일 { $count }개가 있어 채점기가 함께 실행하게 됩니다: { $names }. 지우거나 모음마다 폴더를 따로 쓰세요

package-written = { $name }에 패키지를 썼습니다. `verifyproblem`으로 검사할 수 있습니다(`lualatex` 필요)
package-zipped = { $name }에 패키지를 썼습니다. DOMjudge에서 문제로 가져오세요
package-not-empty = { $name }에 다른 파일이 있습니다: { $names }. 새 폴더나 빈 폴더를 지정하세요
package-bad-name = Kattis는 폴더 이름을 문제의 이름으로 쓰며 영문 소문자와 숫자만 허용합니다. 폴더 이름을 바꾸세요

grade-no-files = { $name }에 Python, C++, C, Java 또는 JavaScript 파일이 없습니다
grade-failure = { $name }: { $cause }
grade-said = { $note }: { $line }
grade-not-run = { $note }. 시간 초과가 { $timeouts }번 나서 그 그룹의 남은 { $boards }는 실행하지 않았습니다
grade-heading = { $column ->
    [student] 학생
    [score] 점수
    [file] 파일
    [verdict] 판정
    [passed] 통과
    [slowest] 최대 시간
   *[note] 비고
}
grade-then = { $first }; { $second }
grade-failed-groups = 틀린 그룹: { $groups }
grade-others = 함께 제출한 프로그램: { $programs }
grade-other = { $file }({ $score }점)
grade-too-many = 프로그램은 { $most }개만 채점했습니다. 채점하지 않은 파일: { $names }
grade-no-row = { $name }에서 소스 파일을 찾지 못해 행을 만들지 않았습니다. --by-student를 쓰면 모든 학생의 행을 만들고 zip도 엽니다
grade-nothing = 제출한 파일이 없습니다
grade-no-program = Python, C++, C, Java, JavaScript 프로그램이 없습니다. 제출한 파일: { $names }
grade-online-text = 온라인 텍스트만 제출했고 소스 파일이 없습니다
grade-not-source = { $name }: 소스 파일이 아닙니다
grade-bad-notebook = { $name }: 노트북으로 읽을 수 없습니다
grade-zip-broken = { $name }: zip으로 읽을 수 없습니다: { $cause }
grade-zip-too-large = { $name }: 파일이 { $files }개를 넘거나, 압축을 풀면 { $mebibytes } MiB를 넘습니다
grade-zip-too-deep = { $name }: zip이 너무 여러 겹입니다

group-basics = 기본
group-long-ways = 10번 이상 기울이기
group-blue-falls = 파란 사탕이 빠짐
group-candies-meet = 두 사탕이 만남
group-large-boards = 큰 보드
group-detours = 돌아가는 길
group-corners = 회전할 때 지나는 칸

feedback-heading = { $name }에 대한 피드백
feedback-not-graded = 채점하지 못했습니다: { $cause }
feedback-only-secret = 채점용 보드 중 다음 그룹에서 틀렸습니다: { $groups }. 다른 보드에서는 틀리는 경우를 찾지 못해 여기에 보여 줄 보드가 없습니다.
