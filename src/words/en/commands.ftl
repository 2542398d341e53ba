label-error = error: { $text }
label-warning = warning: { $text }

os-not-found = it does not exist
os-denied = permission is denied
os-is-a-folder = it is a folder
os-address-in-use = the address is in use
os-refused = the connection is refused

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
usage-seconds = expected seconds from 0 to { $max }, such as 5 or 0.25
usage-above-zero = must be above 0
usage-origin = expected a scheme and a host, such as https://example.com, or *
usage-token = GRIDJUDGE_TOKEN or --token is empty, or has a control character in it; give a token, or unset it to serve without one
usage-unknown = unexpected argument { $argument }
usage-missing = missing { $argument }
usage-no-value = { $argument } needs a value
usage-bad-value = { $value } will not do for { $argument }
usage-conflict = { $argument } cannot be given twice, or with { $other }
usage-choices = possible values: { $values }
usage-suggestion = did you mean { $argument }?
usage-more = For more information, try '--help'.

serve-cannot-listen = cannot listen on { $host }:{ $port }: { $cause }; choose another --host or --port
serve-no-runtimes = cannot read its index.json: { $cause }; run `npm ci --prefix runtimes`, and give the folder `runtimes`
serve-playground = playground  { $url }/
serve-docs = API docs    { $url }/docs
serve-try = try         { $command }

check-accepted = the answer is { $answer }
check-wrong = { $reason }: { $cause }
check-bad-answer-file = the answer file { $name } is wrong: { $cause }

solve-several = { $cause }, or solve them all with --each
generate-seed = seed { $seed }
suite-written = wrote { $count } cases to { $name }
health-failed = unhealthy: { $host }:{ $port }: { $cause }
health-status = it answered { $status }

suite-overwrote = overwrote { $count } files that were there: { $names }
suite-mixed = { $name } also holds { $count } files of another suite, which a judge would run too: { $names }; remove them, or use a folder for each suite

package-written = wrote the package to { $name }; check it with `verifyproblem`, which needs `lualatex`
package-zipped = wrote the package to { $name }; import it as a problem in DOMjudge
package-not-empty = { $name } holds other files: { $names }; give a new or empty folder
package-bad-name = Kattis takes the folder's name for the problem's, and allows only a to z and digits in it; rename it

grade-no-files = { $name } holds no Python, C++, C, Java or JavaScript file
grade-failure = { $name }: { $cause }
grade-said = { $note }: { $line }
grade-not-run = { $note }; after { $timeouts } timeouts, { $boards } of the groups that had one did not run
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
grade-too-many = only { $most } programs were tried, and not { $names }
grade-no-row = { $name } gave no row, since no source file was found in it; --by-student gives every student a row, and opens their zips
grade-nothing = no file was handed in
grade-no-program = no Python, C++, C, Java or JavaScript program was handed in, only { $names }
grade-online-text = only online text was handed in, and no source file
grade-not-source = { $name } is no source file
grade-bad-notebook = { $name } cannot be read as a notebook
grade-zip-broken = { $name } cannot be read as a zip: { $cause }
grade-zip-too-large = { $name } holds over { $files } files, or over { $mebibytes } MiB once unpacked
grade-zip-too-deep = { $name } is inside too many other zips

group-basics = basics
group-long-ways = 10 tilts or more
group-blue-falls = blue falls
group-candies-meet = candies meet
group-large-boards = large boards
group-detours = detours
group-corners = corners of turns

feedback-heading = Feedback on { $name }
feedback-not-graded = This could not be graded: { $cause }
feedback-only-secret = Your program failed on the boards that are used for grading, in these groups: { $groups }. No failure was found on other boards, so none can be shown here.
