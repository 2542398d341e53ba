request-range = { $field } 값은 { $min } 이상 { $max } 이하여야 합니다

## Each error code: its title, and what it means

problem-malformed_json = 잘못된 JSON
    .meaning = 본문이 JSON이 아니거나 중간에 잘렸습니다.
problem-unauthorized = 인증 필요
    .meaning = 이 서버에는 토큰이 필요한데 요청에 올바른 토큰이 없습니다.
problem-not_found = 없는 경로
    .meaning = 그런 경로는 없습니다.
problem-method_not_allowed = 허용되지 않는 메서드
    .meaning = 이 경로는 `Allow`에 있는 메서드만 받습니다.
problem-request_timeout = 요청 시간 초과
    .meaning = 본문이 제때 도착하지 않았습니다.
problem-precondition_failed = 조건 불일치
    .meaning = 런타임 파일이 요청 헤더의 조건에 맞지 않습니다.
problem-body_too_large = 너무 큰 본문
    .meaning = 본문이 4 MiB를 넘습니다.
problem-unsupported_encoding = 지원하지 않는 인코딩
    .meaning = 본문이 압축되어 있습니다.
problem-range_not_satisfiable = 잘못된 범위
    .meaning = `Range`가 런타임 파일 안의 범위 하나가 아닙니다.
problem-invalid_request = 잘못된 요청
    .meaning = 필드가 빠졌거나, 알 수 없는 필드이거나, 타입이나 범위가 맞지 않습니다.
problem-invalid_board = 잘못된 보드
    .meaning = 추측하지 않고는 보드를 읽을 수 없습니다.
problem-board_too_large = 너무 큰 보드
    .meaning = 한 변의 길이가 이 퍼즐의 한도를 넘습니다.
problem-unknown_move = 알 수 없는 이동
    .meaning = 이동의 이름이 틀렸습니다.
problem-illegal_move = 할 수 없는 이동
    .meaning = 힌트 앞에 둔 이동이 막혀 있거나 게임이 끝난 뒤에 나옵니다.
problem-too_many_cases = 너무 많은 케이스
    .meaning = 한 배치의 케이스가 1,000개를 넘습니다.
problem-too_many_moves = 너무 많은 이동
    .meaning = 한 요청의 이동이 모두 합해 500,000번을 넘습니다.
problem-not_generated = 생성 실패
    .meaning = 요청한 보드를 정해진 계산량 안에서 찾지 못했습니다.
problem-internal = 서버 내부 오류
    .meaning = 서버에 버그가 있습니다. 서버 로그에 이 요청의 id가 남아 있습니다.
problem-overloaded = 서버 과부하
    .meaning = 서버가 바쁘거나 종료 중입니다. `Retry-After`초 뒤에 다시 시도하세요.
problem-deadline_exceeded = 처리 시간 초과
    .meaning = 서버가 허용하는 시간 안에 처리하지 못했습니다.

## JSON

json-malformed = 본문이 JSON이 아닙니다. { $line }번째 줄 { $column }번째 글자: { $slip }
json-ends-early = 중간에 끝납니다
json-trailing-comma = 쉼표 뒤에 아무것도 없습니다
json-trailing-text = 끝난 뒤에 내용이 더 있습니다
json-bad-key = 필드 이름을 큰따옴표로 감싸야 합니다
json-bad-string = 문자열 안에 줄바꿈이나 잘못된 이스케이프가 있습니다
json-no-value = 값이 와야 합니다
json-no-separator = 쉼표, 콜론 또는 닫는 괄호가 와야 합니다
json-other = 문법 오류입니다
json-unrepresentable = 범위를 벗어난 수가 있거나, 문자열에 반쪽짜리 글자가 있습니다
json-missing-field = `{ $name }` 필드가 없습니다
json-duplicate-field = `{ $name }` 필드가 두 번 나옵니다
json-unknown-field = 알 수 없는 필드 { $name }. 쓸 수 있는 필드: { $known }
json-long-name = 알 수 없는 필드 { $name }. 이렇게 이름이 긴 필드는 없습니다
json-mismatch = 필요한 값: { $expected }

expected-object = 필드 이름이 있는 JSON 객체
expected-boolean = true 또는 false
expected-string = 문자열
expected-whole = 정수(긴 수는 소수점이나 지수 없이 적으세요)
expected-count = 0 이상의 정수(긴 수는 소수점이나 지수 없이 적으세요)
expected-cap = 0 이상의 정수 또는 "unlimited"
expected-board = 행의 목록 또는 보드를 적은 문자열
expected-moves = 이동의 목록 또는 이동을 적은 문자열
expected-list = 목록
expected-ending = "exited", "crashed", "timed_out", "flooded" 또는 "out_of_memory"
expected-variant = 문제 번호
expected-id = 정수 또는 200자 이하의 문자열

## Requests

request-no-cap = 알 수 없는 필드 `max_moves`. { $puzzle } 퍼즐에는 횟수 제한이 없습니다
request-nothing-to-judge = 채점할 것이 없습니다. 답(`answer`)이나 이동 순서(`moves`), 또는 프로그램의 출력(`output`)을 입력하세요
request-empty-batch = 배치가 비어 있습니다. 케이스를 하나 이상 넣으세요
request-too-many-cases = 배치의 케이스가 { $limit }개를 넘습니다. 나누어 보내세요
request-too-many-moves = 요청의 이동이 모두 합해 { $limit }번을 넘습니다
request-conflict = `{ $field }` 필드는 `{ $other }` 필드와 함께 쓸 수 없습니다
request-needs = `{ $field }` 필드에는 `{ $other }` 필드가 함께 필요합니다
request-too-many-items = 목록의 항목이 { $limit }개를 넘습니다
request-too-many-runs = { $boards }에 대한 실행 결과가 { $runs }개입니다. 보드마다 하나까지만 순서대로 보내세요
request-unknown-parameter = 알 수 없는 쿼리 매개변수 { $name }. 쓸 수 있는 매개변수: { $known }
request-no-parameters = 알 수 없는 쿼리 매개변수 { $name }. 이 경로는 쿼리 매개변수를 받지 않습니다. POST의 옵션은 JSON 본문에 넣으세요
body-in-list = 요청이 목록 안에 들어 있습니다. 객체 하나만 보내거나, 여러 개라면 batch의 `cases`로 보내세요
body-encoded-twice = 요청이 JSON으로 두 번 인코딩되어 문자열이 되었습니다. 한 번만 인코딩하세요
body-shell-quotes = 본문이 작은따옴표로 시작합니다. cmd.exe는 작은따옴표를 벗기지 않으므로, JSON을 파일에 저장해 `--data-binary @file`로 보내세요
body-form = 본문이 폼 형식으로 인코딩되어 있습니다. JSON 객체 하나를 본문 전체로 보내세요
body-multipart = 본문이 multipart 폼입니다. `curl --data-binary @file`처럼 JSON이나 파일을 본문 전체로 보내세요
body-board-text = 본문이 보드 텍스트인데, 이는 `solve`만 받습니다. 보드를 `board`에 넣은 JSON을 보내고, 채점하려면 `answer`도 함께 넣으세요
body-not-stringified = 본문이 인코딩하지 않은 JavaScript 객체입니다. `JSON.stringify(request)`를 보내세요
request-runs-for-boards = { $boards }에 대한 실행 결과가 { $runs }개입니다. 보드마다 하나씩 순서대로 보내세요
request-bad-key = 키가 손상되었거나 다른 퍼즐의 것입니다. `suite`가 준 그대로 보내세요
request-old-key = 다른 보드를 만드는 빌드의 키입니다. 테스트 모음을 다시 받아 프로그램을 실행하세요
request-hidden-diagnosis = 진단은 정답을 드러내므로 `diagnose`는 `"reveal": false`와 함께 쓸 수 없습니다
request-bad-state = 상태 값이 손상되었거나 다른 빌드 또는 퍼즐의 것입니다. 상태 값 없이 다시 시작하세요
request-not-original = 원래 문제에는 나올 수 없는 보드여서, 프로그램이 맞혀야 할 이유가 없습니다
request-unknown-variant = 이 퍼즐에는 { $shown } 문제가 없습니다. 쓸 수 있는 문제는 { $known }입니다
request-deadline = 서버의 처리 시간 제한을 넘었습니다. 서버가 덜 바쁠 때 다시 시도하세요
request-deadline-boards = 서버의 처리 시간 제한을 넘었습니다. 보드의 수나 크기를 줄이세요
request-deadline-generate = 서버의 처리 시간 제한을 넘었습니다. 만들 보드의 수나 크기, 난이도를 낮추세요
request-deadline-stress = 서버의 처리 시간 제한을 넘었습니다. 같은 요청을 다시 보내거나 `cut_short`를 넣어 보내세요
