## Building and running

build-unknown-language = { $name } has none of the extensions { $extensions }; `gridjudge stress PUZZLE -- COMMAND...` runs any program that reads the board on stdin
build-no-solution = { $name } has no `solution(board)` to call; `gridjudge stress PUZZLE -- COMMAND...` runs any program that reads the board on stdin
build-failed =
    { $name } does not build:
    { $output }
build-too-slow = { $name } did not build within { $seconds } s
build-missing-tool = { $cause }; install it or put it on PATH
build-broken-tool =
    `{ $name }` does not work, whatever the file; mend or install it. It says:
    { $output }
build-unfit-tools =
    The tools for { $language } on this machine fail on a small program that is known to be right, so this file cannot be judged. { $advice } They say:
    { $output }
build-advice = { $language ->
    [java] Install a JDK, version 8 or later, and put it first on PATH.
    [javascript] Install Node.js 18 or later.
    [python] Install Python 3.7 or later, or name yours with --python.
   *[other] Install GCC 8 or later, or name another compiler with CC and CXX. On Windows, take MinGW-w64 from MSYS2 or WinLibs.
}
build-and-the-file =
    { $cause }
    Of the file itself they say:
    { $output }
build-no-python = found no Python 3.7 or later under the names { $names }; install it, or name yours with --python

run-windows-fault = it was ended by { $kind ->
    [access] an access violation
    [instruction] an illegal instruction
    [division] a division by zero
    [stack] a stack overflow
    [library] a missing DLL
    [heap] a corrupt heap
    [abort] an abort or a buffer overrun
   *[other] an exception of the system
} ({ $status })
run-cannot-start = cannot run `{ $name }`: { $cause }
run-timed-out = it was stopped after { $seconds } s of processor time
run-waited = it was stopped, since it was still waiting for something after { $seconds } s
run-flooded = it printed over { $mebibytes } MiB
run-exit-code = it exited with code { $code }
run-killed = it was ended by { $signal }

## Facts

fact-same-output = Your program printed the same thing on all { $boards } tried.
fact-always-crashes = Your program crashed on all { $boards } tried.
fact-extra-output = On all { $boards } that failed, the right answer is among the text printed. Print nothing else.
fact-wrong-among-text =
    Your program prints other text, which a judge counts as wrong. Removing it is not enough.
    The { $is_last ->
        [true] last
       *[false] first
    } number printed was right on { $right } of the { $boards } tried, so it was taken as your answer, and it is wrong here.
fact-answers-capped = On the { $boards } tried, your program never answers above { $most }. It says { $most } on all { $larger } whose answer is larger.
fact-other-variant = On all { $boards } tried, your program is right for problem { $problem }. If that is the one you solved, test it as variant { $problem }.
fact-fails-from-size = Every failing board has a side of { $side } or more. Your program was right on all { $boards } tried that are smaller.
fact-fails-unless-square = No failing board is square. Your program was right on all { $boards } tried that are, failing ones padded with walls among them.
fact-reads-file =
    Line { $line } reads a local file, which the judge will not have. Remove it before you submit; here it was given the board.
    {"  "}{ $code }
fact-writes-file =
    Line { $line } writes to a local file, which the judge will not read. Remove it before you submit; here nothing was written.
    {"  "}{ $code }
fact-own-test = Code outside `solution` fails, or needs a test framework. It was taken for a test of your own, and only `solution` was judged. Remove it before you submit.
fact-memory-error =
    On this board, line { $line } { $kind } ({ $report }).
    {"  "}{ $code }
fact-out-of-bounds = goes outside an array
fact-undefined = does what the language leaves undefined
fact-missing-return =
    The compiler warns that a function can end at line { $line } with no `return`, though it should give a value. That may crash or hang; return a value, or make it `void`.
    {"  "}{ $code }
fact-uninitialised =
    The compiler warns that line { $line } uses a variable before it has a value.
    {"  "}{ $code }
fact-void-main =
    The compiler warns that `main`, on line { $line }, does not return `int`. Its exit code is then a matter of chance, and a judge counts any code but 0 as a runtime error. Write `int main`, and return 0.
    {"  "}{ $code }

fact-slow-line =
    While your program was watched on this board, { $percent }% of its time went to { $lines }.{ $searches_a_list ->
        [true] {""}
            It searches a long list there, one item at a time. A set, or an array indexed by position, answers at once.
       *[false] {""}
    }
fact-time-grows =
    On a board with no walls, your program took { $seconds } s at side { $side } and { $more_seconds } s at side { $double }, about { $times } times as long.
    A search that handles each position once takes about 4 times as long when the side doubles.

fact-steps-right = On all { $boards } that failed and were watched, your search queued only right steps. The slip is in the last move, the count, the limit or the goal test.

## A step of the program's own search

departure-illegal =
    Your search goes wrong { $moves }. From { $from },
    { $line ->
        [0] it
       *[other] line { $line }
    } queues { $to },
    but { $why }.
departure-no-move = no move leads there
departure-torn = those two cells are not neighbours
departure-game-over = the game is already lost
departure-blocked = { $chosen } { $obstacle }
departure-gives-another = { $chosen } gives { $result }
departure-lost =
    Your search goes wrong { $moves }. From { $from },
    { $chosen } gives { $to }, which is on a shortest way.
    { $how }
departure-missing = Your search does not queue it from there: either it does not make this move, or it counts the position as visited.
departure-dead-end =
    Your search queues nothing from the first position: either it does not make this move, or it counts one of the two
    as visited.
departure-dropped =
    Your search takes the first position out of the queue and makes no move from it. It drops visited positions in the
    same way, but it had never been at this one.
departure-late = Your search does not queue it from there, and first reaches it after { $late }.
departure-not-queued = Your search does not queue it from there.
departure-made-from-there =
    { $how }
    It does make this move on a board that starts at the first position. So what it remembers of earlier moves keeps the
    move out, such as its visited marks.
departure-not-made-from-there =
    { $how }
    It does not queue it on a board that starts at the first position either.
departure-missed-win =
    Your search goes wrong { $moves }. From { $from },
    { $chosen } wins. Your search takes that position up, but passes on without the win.
departure-one-item =
    { $step }
    Rows and columns count from 0 at the top left. Your queue holds the first position as { $from }.
departure-two-items =
    { $step }
    Rows and columns count from 0 at the top left. Your queue holds these as { $from } and { $to }.

no-step-time = No step of your search is shown, because there was no time left to watch it.
no-step-end = No step of your search is shown, because the program had to be stopped.
no-step-number = No step of your search is shown, because the fault is not in a number that it printed.
no-step-large = No step of your search is shown, because a board of over { $cells } cells is too large to watch it on.
no-step-queue = No step of your search is shown, because no queue was seen. Recursion, and a queue of your own making, are not recorded.
no-step-unsteady = No step of your search is shown, because the program did not fail in the same way while its queue was recorded.
no-step-layout = No step of your search is shown, because the numbers in its queue could not be matched to positions on the board.
no-step-unusual = No step of your search is shown, because its queue does not go from the start to the goal one move at a time, even where it is right.
no-step-unclear = No step of your search is shown. Its queue was read, but no one step could be shown to cause this failure.

## The program against its own answers

contradiction-wins = From here, { $chosen } wins.
contradiction-leads = From here, { $chosen } gives { $to }, where your program itself says { $says }.
contradiction-leads-best =
    From here, { $chosen } gives { $to }, where your program itself says { $says }.
    No tilt wins, and none gives a position where it says less.
contradiction-no-way-on = From here no tilt wins, and your program itself says -1 at every position that is one tilt on.
contradiction-no-move = From here, every tilt either drops blue or moves nothing.
contradiction-should =
    { $why }
    So it should say { $implied } here, but it says { $said }.
contradiction-past-cap =
    { $why }
    One tilt more is past the limit of { $cap }, so it should say -1 here, but it says { $said }.

turned-by-direction =
    Your program is right when this board is turned so that the tilt { $from } becomes { $right }.
    It is wrong when that tilt is { $wrong }.
turned-by-copy =
    Your program is right when this board is { $right }.
    It is wrong when the board is { $wrong }.
turned-direction = { $way ->
    [U] up
    [D] down
    [L] left
   *[R] right
}
turned-copy = { $how ->
    [left-to-right] mirrored left to right
    [top-to-bottom] mirrored top to bottom
    [half-turn] turned halfway round
    [clockwise] turned clockwise
    [counter-clockwise] turned counter-clockwise
    [falling-diagonal] mirrored in the diagonal from its top left
    [rising-diagonal] mirrored in the diagonal from its top right
   *[unchanged] as it is
}
list-comma = { $list }, { $next }
list-or = { $list } or { $next }

## The report

stress-testing = testing: { $boards } boards
stress-shrinking = shrinking
stress-diagnosing = diagnosing

stress-no-failure =
    No failure on { $boards }: { $from_suite } from the suite and { $fresh } fresh.
    That does not prove the program correct; another --seed or more --seconds tries other boards.
stress-right-on-board = Right on this board.
stress-slow = { $passed ->
    [0] Too slow on a board of { $size }.
   *[other] No wrong answer, but too slow on a board of { $size }. Boards that it got right: { $passed }.
}{ $skipped ->
    [0] {""}
   *[other] {" "}Boards of that size or larger that were skipped: { $skipped }.
}
stress-slow-on-board = Too slow on this board:
stress-wrong-answer = Wrong answer
stress-runtime-error = Runtime error
stress-flood = Too much output
stress-on-board = { $kind } on board { $number }:
stress-on-shrunk-board = { $kind } on board { $number }, shrunk from { $from } to { $to }:
stress-on-other-board = { $kind } on board { $number }, and on this one, where it is easier to follow:
stress-of-other-kind = { $first } on board { $number }. { $kind } on this one, where it is easier to follow:
stress-suite-board = The board is { $name }.in, from `gridjudge suite { $puzzle } --out DIR`.
stress-expected = Expected
stress-yours = Yours
stress-nothing = (nothing)
stress-moves = Moves
stress-why = Why
stress-stderr = Stderr
stress-lines = { $is_first ->
    [true] Look first at { $lines }.
        Of the small boards on which lines were recorded, { $count ->
            [1] it
           *[other] each
        } ran on all { $failures } that you fail, and on { $in_passes } of the { $passes } that you pass.
   *[false] Then look at { $lines }. { $count ->
            [1] It
           *[other] Each
        } ran on all { $failures } too, and on { $in_passes } of the { $passes }.
}
lines-named = { $count ->
    [1] line { $numbers }
   *[other] lines { $numbers }
}
stress-mistake =
    Your program answers as one with the mistake { $id }:
    {"  "}{ $description }
      Fix: { $fix }
      It gives { $explains } of your { $failures } wrong answers, and predicted { $predicted } of { $tested } on boards made to test it.
stress-no-known-mistake = No known mistake fits these answers.
stress-cut-short = Your program took too long on further boards, so it was not compared with the known mistakes.
stress-show-your-search =
    If your search has a queue, you can still be shown its wrong step. Write a position's numbers to stderr, in any
    order, where it enters the queue and where it leaves:
stress-play = Play:   http://127.0.0.1:8080/{ $link } (while `gridjudge serve` runs)
stress-retry = Retry:  { $command }
stress-repeat = Repeat: { $command }
