// The labels of Test my solution, as [English, Korean]. Keys in snake case are the API's own words.

/** @satisfies {Record<string, [string, string]>} */
export const TEST_LABELS = {
  problem: ["Problem", "문제"],
  p13460: ["Baekjoon 13460: the fewest tilts, or -1 past 10", "백준 13460: 최소 횟수, 10번을 넘으면 -1"],
  p13459: ["Baekjoon 13459: 1 if 10 tilts are enough, else 0", "백준 13459: 10번 안에 되면 1, 아니면 0"],
  p15644: ["Baekjoon 15644: the count, then the tilts", "백준 15644: 횟수와 기울이는 순서"],
  p15653: ["Baekjoon 15653: the fewest tilts, with no limit", "백준 15653: 제한 없이 최소 횟수"],
  p60063: ["Programmers 60063", "프로그래머스 60063"],

  code: ["Your code", "내 코드"],
  pasteProgram: [
    "Paste your program, or drop its file, as you would submit it. It runs in this browser and is never sent.",
    "제출할 프로그램을 그대로 붙여넣거나 파일을 끌어다 놓으세요. 이 브라우저에서만 실행되고 전송되지 않습니다.",
  ],
  pasteFunction: [
    "Paste your solution(board), or drop its file, as you would submit it. It runs in this browser and is never sent.",
    "제출할 solution(board) 함수를 그대로 붙여넣거나 파일을 끌어다 놓으세요. 이 브라우저에서만 실행되고 전송되지 않습니다.",
  ],
  codeLanguage: ["Language", "언어"],
  guessLanguage: ["Guess the language", "언어 자동 감지"],
  guessedLanguage: ["{name} (guessed)", "{name} (자동 감지)"],
  otherCode: ["Other", "그 밖의 언어"],
  guessedOther: ["Other (guessed)", "그 밖의 언어 (자동 감지)"],
  openFile: ["Open a file", "파일 열기"],
  fileTooLarge: ["That file is over 1 MiB, which no solution is.", "1 MiB가 넘는 파일은 열 수 없습니다."],
  noCode: ["Paste your code first.", "먼저 코드를 붙여넣으세요."],
  unknownLanguage: ["The language could not be guessed. Choose it.", "언어를 알아낼 수 없습니다. 직접 고르세요."],
  runAction: ["Test it", "테스트하기"],
  retry: ["Try this board again", "이 보드만 다시 실행"],
  stop: ["Stop", "중지"],
  stale: ["The result below is from before your last change.", "아래 결과는 마지막으로 고치기 전의 것입니다."],

  loading: ["Loading {name}…", "{name} 불러오는 중…"],
  building: ["Building…", "빌드하는 중…"],
  testing: ["Testing: {boards} boards…", "시험 중: 보드 {boards}개…"],
  shrinking: ["Found a failure. Making its board smaller…", "틀리는 보드를 찾았습니다. 보드를 줄이는 중…"],
  diagnosing: ["Looking for the cause…", "원인을 찾는 중…"],
  done: ["Done", "완료"],
  stopped: ["Stopped, with no verdict. Boards tried: {boards}.", "판정 없이 중지했습니다. 시험한 보드: {boards}개."],
  runtimeFailed: [
    "{name} could not be started in this browser. That says nothing of your code; try again.",
    "이 브라우저에서 {name} 실행 환경을 시작하지 못했습니다. 코드의 문제는 아닙니다. 다시 시도하세요.",
  ],

  noFailure: ["No failure found", "틀리는 보드를 찾지 못했습니다"],
  rightOnAll: [
    "Right on {boards} boards. That is evidence, not proof.",
    "보드 {boards}개를 모두 맞혔습니다. 풀이가 옳다는 증명은 아닙니다.",
  ],
  rightNow: ["Right on this board", "이 보드는 맞혔습니다"],
  rightOnBoard: ["Test it again for all the others.", "다른 보드도 확인하려면 다시 테스트하세요."],
  rightOnOthers: ["Other boards that it got right: {boards}.", "다른 보드 {boards}개는 맞혔습니다."],
  runtime_error: ["Runtime error", "런타임 에러"],
  output_limit_exceeded: ["Too much output", "출력 초과"],
  time_limit_exceeded: ["Too slow, or never ends", "시간 초과 또는 무한 루프"],
  stoppedAfter: [
    "It was stopped after {seconds} s on this board. A slow device is slower than the judge.",
    "이 보드에서 {seconds}초가 지나 중단했습니다. 느린 기기는 채점 서버보다 느립니다.",
  ],
  compile_error: ["Does not build", "컴파일 에러"],
  builtByClang: [
    "This is Clang. The judge's GCC accepts a few things that it does not.",
    "여기서는 Clang으로 빌드합니다. 채점 서버의 GCC에서만 되는 코드도 드물게 있습니다.",
  ],
  noSolution: ["There is no solution(board) to call", "호출할 solution(board) 함수가 없습니다"],

  "codeFor-candies": [
    "This looks like a solution to Two candies. If it is, switch puzzles at the top of the page.",
    "2개의 사탕 풀이로 보입니다. 그렇다면 페이지 위쪽에서 퍼즐을 바꾸세요.",
  ],
  "codeFor-block-move": [
    "This looks like a solution to Block move. If it is, switch puzzles at the top of the page.",
    "블록 이동하기 풀이로 보입니다. 그렇다면 페이지 위쪽에서 퍼즐을 바꾸세요.",
  ],
  "answersFor-candies": [
    "{right} of these answers are right for Two candies. To test them as that, switch puzzles at the top of the page.",
    "이 답 가운데 {right}개는 2개의 사탕의 정답입니다. 그 문제로 확인하려면 페이지 위쪽에서 퍼즐을 바꾸세요.",
  ],
  "answersFor-block-move": [
    "{right} of these answers are right for Block move. To test them as that, switch puzzles at the top of the page.",
    "이 답 가운데 {right}개는 블록 이동하기의 정답입니다. 그 문제로 확인하려면 페이지 위쪽에서 퍼즐을 바꾸세요.",
  ],

  notHere: ["It cannot be judged here", "여기서는 판정할 수 없습니다"],
  noRuntime: [
    "This server has no {name} runtime for the browser. Use one of the other ways, below.",
    "이 서버에는 브라우저용 {name} 실행 환경이 없습니다. 아래의 다른 방법을 쓰세요.",
  ],
  noSuchRuntime: [
    "Only Python, C++, C and JavaScript run in a browser. Use one of the other ways, below.",
    "브라우저에서는 Python, C++, C, JavaScript만 실행할 수 있습니다. 아래의 다른 방법을 쓰세요.",
  ],
  cannotBuildHere: [
    "It uses something that the browser's compiler lacks, such as exceptions, threads or a header of GCC's. Use one of the other ways, below.",
    "예외, 스레드, GCC 전용 헤더처럼 브라우저의 컴파일러에 없는 기능을 씁니다. 아래의 다른 방법을 쓰세요.",
  ],
  "limit-stack": [
    "On this board it recursed deeper than a browser allows. The judge allows far more, so this shows no fault, unless the recursion never ends.",
    "이 보드에서 브라우저가 허용하는 것보다 깊이 재귀했습니다. 채점 서버는 훨씬 깊이 허용하므로, 끝없는 재귀가 아니라면 잘못이 아닙니다.",
  ],
  "limit-memory": [
    "On this board it needed more memory than this page can give. That shows no fault, unless its queue never stops growing.",
    "이 보드에서 이 페이지가 줄 수 있는 것보다 많은 메모리를 썼습니다. 큐가 끝없이 커지는 것이 아니라면 잘못이 아닙니다.",
  ],
  "limit-missing": [
    "It uses what the browser's runtime lacks: {name}. The judge may have it.",
    "브라우저의 실행 환경에 없는 기능을 씁니다: {name}. 채점 서버에는 있을 수 있습니다.",
  ],

  rightAnswer: ["The answer here is {answer}", "이 보드의 정답: {answer}"],
  yourOutput: ["Yours: {actual}", "내 출력: {actual}"],
  openBoard: ["Open this board", "이 보드 열기"],
  illegal_step: ["A step that the rules forbid", "규칙에 어긋나는 이동"],
  missing_step: ["A step that your search misses", "탐색이 놓치는 이동"],
  contradiction: ["Your program contradicts itself", "프로그램의 답이 서로 어긋납니다"],
  stepFrom: ["From here", "이 상태에서"],
  stepTo: ["to here", "이 상태로"],
  linesByCommand: [
    "This page cannot record which lines of C or C++ run. The command gridjudge stress can, and may point to one.",
    "이 페이지에서는 C와 C++의 어느 줄이 실행되는지 기록할 수 없습니다. gridjudge stress 명령은 이를 기록해서, 살펴볼 줄을 알려 줄 때가 있습니다.",
  ],
  firstLines: ["The start of its output", "출력의 첫 부분"],
  stderr: ["Its error output", "오류 출력"],

  otherWays: ["Other ways, for Java and any other language", "다른 방법: Java와 그 밖의 언어"],
  withCommand: [
    "With gridjudge installed, this gives the whole report:",
    "gridjudge를 설치했다면 이 명령으로 전체 결과를 봅니다:",
  ],
  suiteGet: [
    "1. Or, with Python, run this script on your file or command",
    "1. 또는 Python으로 이 스크립트에 파일이나 명령을 넘겨 실행하세요",
  ],
  scriptDownload: ["Download run_suite.py", "run_suite.py 다운로드"],
  scriptShow: ["Show the script", "스크립트 보기"],
  suiteOwn: ["The boards alone, for a script of your own", "직접 실행할 보드만 받기"],
  suiteFormat: ["The suite's format", "테스트 모음 형식"],
  suiteJson: ["JSON list", "JSON 목록"],
  suiteText: ["Count, then inputs", "개수와 입력들"],
  download: ["Download", "다운로드"],
  suitePaste: ["2. Paste what it prints", "2. 출력된 내용을 붙여넣으세요"],
  testAction: ["Check my answers", "답 확인하기"],
  notANumber: ["Answer {index} is not a whole number: {token}", "{index}번째 답이 정수가 아닙니다: {token}"],
  wrongCount: ["Boards in the suite: {total}. Answers pasted: {given}.", "보드는 {total}개인데 답은 {given}개입니다."],
  passed: ["Right on {passed} of {total} boards.", "보드 {total}개 중 {passed}개를 맞혔습니다."],
  noProof: ["That is evidence, not proof.", "통과했다고 해서 풀이가 옳다는 증명은 아닙니다."],
  failingBoard: ["Failing board {name}", "틀린 보드 {name}"],
};
