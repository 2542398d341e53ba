http-no-route = 그런 경로는 없습니다. 가장 가까운 경로는 { $method } { $path }이고, 전체 목록은 /openapi.yaml에 있습니다
http-no-file = 그런 페이지나 파일은 없습니다
http-use-method = 이 경로는 그 메서드를 받지 않습니다. { $method } 메서드를 쓰세요
http-use-allowed = 이 경로는 그 메서드를 받지 않습니다. `Allow`에 있는 메서드를 쓰세요
http-token-wrong = 이 서버의 토큰이 아닙니다
http-token-missing = 이 서버에는 토큰이 필요합니다. `Authorization: Bearer TOKEN`을 보내세요
http-body-late = 본문이 { $seconds }초 안에 도착하지 않았습니다
http-body-broke = 본문이 끝나기 전에 끊겼습니다
http-body-too-large = 본문이 { $mebibytes } MiB를 넘습니다. 한 번에 보내는 보드를 줄이세요
http-body-compressed = 본문이 압축되어 있습니다. `Content-Encoding` 없이 그대로 보내세요
http-file-changed = 파일이 `If-Match`나 `If-Unmodified-Since` 조건에 맞지 않습니다. 그 헤더 없이 요청하세요
http-bad-range = `Range`는 파일 안의 범위 하나여야 합니다. 파일 크기는 `Content-Range`에 있습니다
http-bug = 서버에서 버그가 발생했습니다. 이 요청의 id와 함께 알려 주세요
http-stopping = 서버가 종료 중입니다
http-no-worker = 지금은 서버가 무거운 작업을 더 받을 수 없습니다. 1초 뒤에 다시 시도하세요
http-no-body-memory = 지금은 서버가 이렇게 큰 본문을 받을 수 없습니다. 1초 뒤에 다시 시도하세요
http-no-reply-memory = 지금은 서버가 이렇게 큰 응답을 만들 수 없습니다. 1초 뒤에 다시 시도하세요
http-no-connection = 지금은 서버가 연결을 더 받을 수 없습니다. 1초 뒤에 다시 시도하세요

usage-origin = https://example.com처럼 스킴과 호스트를 적거나 *를 입력하세요
usage-token = GRIDJUDGE_TOKEN 또는 --token이 비어 있거나 제어 문자를 담고 있습니다. 토큰을 입력하거나, 토큰 없이 실행하려면 설정을 지우세요

serve-cannot-listen = { $host }:{ $port }에서 요청을 받을 수 없습니다: { $cause }. 다른 --host나 --port를 고르세요
serve-token-file = { $name }에서 토큰을 읽을 수 없습니다: { $cause }
serve-no-tokens = 토큰이 한 줄에 하나씩, 제어 문자 없이 하나 이상 있어야 합니다. #으로 시작하는 줄은 주석입니다
serve-no-runtimes = 그 폴더의 index.json 읽기 실패: { $cause }. `npm ci --prefix runtimes`를 실행한 뒤 `runtimes` 폴더를 지정하세요
serve-playground = 플레이그라운드  { $url }/
serve-docs = API 문서        { $url }/docs
serve-try = 호출 예         { $command }

health-failed = 비정상: { $host }:{ $port }: { $cause }
health-status = 서버의 응답: { $status }

help-gridjudge = 두 코딩 테스트 퍼즐, 2개의 사탕과 블록 이동하기를 풀고 채점합니다. 명령을 생략하면 서버를 실행합니다

help-serve = HTTP API와 플레이그라운드를 실행합니다
    .host = 요청을 받을 주소. 0.0.0.0이면 다른 컴퓨터에서도 접속할 수 있습니다
    .port = 요청을 받을 포트. 0이면 빈 포트를 고릅니다
    .cors_origin = 이 서비스를 호출할 수 있는 페이지의 출처(모두 허용하려면 *). 반복하거나 쉼표로 구분합니다
    .token = 퍼즐 경로와 /metrics에 이 Bearer 토큰을 요구합니다
    .token_file = 이 파일에 한 줄에 하나씩 적힌 토큰 중 하나를 요구합니다
    .api_only = 플레이그라운드, /docs, 런타임을 제공하지 않습니다
    .runtimes = 플레이그라운드의 Python과 C++ 런타임을 이 폴더에서 제공합니다. `npm ci --prefix runtimes`로 만듭니다
    .log_format = stderr에 쓰는 로그의 형식. 수준은 `RUST_LOG`로 정합니다
    .workers = 동시에 처리하는 무거운 요청의 수 [기본값: 코어 수]
    .queue = 워커를 기다릴 수 있는 무거운 요청의 수
    .max_connections = 열어 둘 수 있는 연결의 수
    .body_memory = 모든 요청 본문에 쓰는 메모리(MiB)
    .reply_memory = 아직 보내지 않은 모든 응답에 쓰는 메모리(MiB)
    .deadline = 요청 하나를 처리하는 시간
    .queue_timeout = 무거운 요청이 워커를 기다리는 시간
    .header_timeout = 요청의 헤더가 도착하는 시간
    .body_timeout = 본문 전체가 도착하는 시간
    .send_timeout = 클라이언트가 응답 전체를 받아 가는 시간
    .idle_timeout = 열린 연결에서 다음 요청을 기다리는 시간
    .drain_delay = SIGTERM 뒤에 /readyz가 503을 답하면서 요청을 계속 받는 시간
    .shutdown_timeout = SIGTERM부터 종료까지의 시간. 위의 지연 뒤에 적어도 3초는 남깁니다

help-healthcheck = 이 컴퓨터의 서버가 정상이면 0, 아니면 1로 종료합니다
    .host = 서버가 요청을 받는 주소
    .port = 서버의 포트
