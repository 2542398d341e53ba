about-candies = Two candies (Baekjoon 13460, Codetree)
    .p13460 = The fewest tilts, or -1 past 10 (the default)
    .p13459 = 1 if 10 tilts are enough, else 0
    .p15644 = The count, then the tilts
    .p15653 = The fewest tilts, with no cap

about-block-move = Block move (Programmers 60063)
    .p60063 = Block move: the fewest moves

file-prompt = Paste a board, then on an empty line press { $system ->
    [windows] Ctrl-Z and Enter
   *[unix] Ctrl-D
}.
file-too-large = { $name } is over { $mebibytes } MiB
file-unreadable = cannot read { $name }: { $cause }
file-unwritable = cannot write to { $name }: { $cause }
file-bad-board = { $name }: { $cause }

usage-problem = --variant { $problem } is for { $puzzle } only
usage-two-problems = { $puzzle } and --variant { $variant } are different problems; give one

check-accepted = the answer is { $answer }
check-wrong = { $reason }: { $cause }
check-bad-answer-file = the answer file { $name } is wrong: { $cause }

solve-several = { $cause }, or solve them all with --each
generate-seed = seed { $seed }
suite-written = wrote { $count } cases to { $name }

suite-overwrote = overwrote { $count } files that were there: { $names }
suite-mixed = { $name } also holds { $count } files of another suite, which a judge would run too: { $names }; remove them, or use a folder for each suite

package-written = wrote the package to { $name }; check it with `verifyproblem`, which needs `lualatex`
package-zipped = wrote the package to { $name }; import it as a problem in DOMjudge
package-not-empty = { $name } holds other files: { $names }; give a new or empty folder
package-bad-zip-name = DOMjudge takes the zip's name for the problem's, and allows only English letters, digits, dots, dashes and underscores in it
package-bad-name = Kattis takes the folder's name for the problem's, and allows only a to z and digits in it; rename it

grade-no-files = { $name } holds no Python, C++, C, Java or JavaScript file
grade-failure = { $name }: { $cause }
grade-said = { $note }: { $line }
grade-not-run = { $note }; after { $runs } runs reached a limit, { $boards } of the groups that had one did not run
grade-heading = { $column ->
    [student] student
    [score] score
    [file] file
    [verdict] verdict
    [passed] passed
    [slowest] slowest
   *[note] note
}
grade-then = { $first }; { $second }
grade-failed-groups = failed groups: { $groups }
grade-others = also handed in: { $programs }
grade-other = { $file } (score { $score })
grade-ungraded = { $file } ({ $cause })
grade-too-many = only { $most } programs were tried, and not { $names }
grade-no-row = { $name } gave no row, since no source file was found in it; --by-student gives every student a row, and opens their zips
grade-nothing = no file was handed in
grade-no-program = no Python, C++, C, Java or JavaScript program was handed in, only { $names }
grade-online-text = only online text was handed in, and no source file
grade-link = { $name } is a link, and not a file of its own
grade-undecided = no one score can be given: { $programs }
grade-interrupted = grading was stopped before this row was finished
grade-other-format = { $name } promises a format that would not be written; end the name in .csv, which Excel opens, or in .json or .txt, and give no flag for another form
grade-confine-other-system = the students' programs can be confined only on Linux; with --no-sandbox they run with all of your rights
grade-confine-missing =
    the students' programs cannot be confined, since bubblewrap is not installed.
    Install it with `sudo apt install bubblewrap` or `sudo dnf install bubblewrap`.
    With --no-sandbox they run with all of your rights.
grade-confine-too-old =
    the students' programs cannot be confined, since this bubblewrap is older than 0.7, as Ubuntu 22.04's is.
    Put a newer one on PATH, as `conda install -c conda-forge bubblewrap` does.
    With --no-sandbox they run with all of your rights.
grade-confine-denied =
    the students' programs cannot be confined ({ $cause }).
    bubblewrap needs user namespaces, and Linux 5.14 or later.
    On Ubuntu 24.04, load the AppArmor profile bwrap-userns-restrict, from the package apparmor-profiles.
    A container usually denies them, so grade outside it, or use a throwaway container.
    With --no-sandbox the programs run with all of your rights.
grade-confine-owns-devices =
    the students' programs cannot be confined under root here ({ $cause }).
    Grade as an ordinary user. With --no-sandbox the programs run with all of your rights.
grade-partial = { $kept } is left as it was. The unfinished results are in { $name }.
grade-not-installed = it imports a module that is not installed here, or was not handed in: { $line }
grade-notebook-not-python = the notebook is not plain Python, as when it has a magic that matters: { $line }
grade-right-but-ends = Its answers are right on every board, but { $cause }. The judge accepts only exit code 0
grade-right-but-for = It is right on every board, but { $what ->
    [file] it uses a local file, such as input.txt, in place of stdin or stdout, and the judge has none
    [text] it prints other text round the answer, such as a prompt
   *[both] it uses a local file in place of stdin or stdout, and prints other text round the answer
}
grade-bad-notebook = { $name } cannot be read as a notebook
grade-zip-broken = { $name } cannot be read as a zip: { $cause }
grade-zip-encrypted = { $name } is protected by a password; unpack it first
grade-zip-too-large = { $name } goes past the limit of { $files } files and { $mebibytes } MiB once unpacked
grade-zip-too-deep = { $name } is inside too many other zips

feedback-heading = Feedback on { $name }
feedback-not-graded = This could not be graded: { $cause }
feedback-score = Score: { $score } of 100
feedback-group = { $name }: { $points } of { $worth }
feedback-only-secret = Your program failed on the boards that are used for grading. No failure was found on other boards, so none can be shown here.

build-no-solution = { $name } has no `solution(board)` to call; `gridjudge stress PUZZLE -- COMMAND...` runs any program that reads the board on stdin
build-failed =
    { $name } does not build:
    { $output }
build-too-slow = { $name } did not build within { $seconds } s
build-too-large = { $name } did not build within { $mebibytes } MiB of memory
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
run-out-of-memory = it used over { $mebibytes } MiB of memory
run-too-many-processes = it started over { $most } processes or threads
run-starved = this machine is too busy to time the program fairly; try again when it is quieter
run-exit-code = it exited with code { $code }
run-killed = it was ended by { $signal }

fact-on-line =
    { $text }
    {"  "}{ $code }
fact-memory-error =
    On this board, line { $line } { $kind } ({ $report }).
    {"  "}{ $code }
fact-out-of-bounds = goes outside an array
fact-undefined = does what the language leaves undefined
fact-uninitialised =
    The compiler warns that line { $line } uses a variable before it has a value.
    {"  "}{ $code }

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
stress-memory = Too much memory
stress-on-this-board = { $kind } on this board:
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
stress-play = Play:   http://127.0.0.1:8080/{ $link } (while `gridjudge serve` runs)
stress-retry = Retry:  { $command }
stress-repeat = Repeat: { $command }

list-comma = { $list }, { $next }
