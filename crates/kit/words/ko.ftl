## Building and running

build-unknown-language = { $name }: 확장자가 { $extensions } 중 하나가 아닙니다. 표준 입력으로 보드를 읽는 프로그램은 `gridjudge stress PUZZLE -- COMMAND...`로 실행할 수 있습니다

fact-reads-file = { $line }번째 줄에서 로컬 파일을 읽는데, 채점 서버에는 그 파일이 없습니다. 제출하기 전에 지우세요. 여기서는 파일 대신 보드를 넣어 시험했습니다.
fact-writes-file = { $line }번째 줄에서 로컬 파일에 쓰는데, 채점 서버는 그 파일을 읽지 않습니다. 제출하기 전에 지우세요. 여기서는 아무 파일도 쓰지 않았습니다.
fact-own-test = `solution` 밖에 오류를 내거나 테스트 프레임워크가 필요한 코드가 있습니다. 직접 넣은 테스트 코드로 보고 `solution`만 채점했습니다. 제출하기 전에 지우세요.
fact-missing-return = 컴파일러 경고: 값을 반환해야 하는 함수가 { $line }번째 줄에서 `return` 없이 끝날 수 있습니다. 비정상 종료나 무한 루프의 원인이 됩니다. 값을 반환하거나 `void`로 바꾸세요.

fact-needs-cpp14 = C++17에서는 { $line }번째 줄이 컴파일되지 않아 C++14로 빌드했습니다. C++14로 제출하거나 그 줄을 고치세요. `visit`이나 `size` 같은 이름은 C++17에 새로 생긴 이름과 자주 겹칩니다.
fact-needs-cpp20 = C++17에서는 { $line }번째 줄이 컴파일되지 않아 C++20으로 빌드했습니다. C++20으로 제출하거나 그 줄을 고치세요.
fact-void-main = 컴파일러 경고: { $line }번째 줄의 `main`이 `int`를 반환하지 않습니다. 이러면 종료 코드가 정해지지 않는데, 채점 서버는 0이 아닌 종료 코드를 런타임 에러로 봅니다. `int main`으로 바꾸고 0을 반환하세요.
