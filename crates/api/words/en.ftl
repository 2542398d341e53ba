request-range = { $field } must be from { $min } to { $max }

## Each error code: its title, and what it means

problem-malformed_json = Malformed JSON
    .meaning = The body is not JSON, or was cut short.
problem-unauthorized = Unauthorized
    .meaning = The server has a token, and the request does not bear it.
problem-not_found = Not found
    .meaning = There is no such route.
problem-method_not_allowed = Method not allowed
    .meaning = The route takes the methods in `Allow`.
problem-request_timeout = Request timeout
    .meaning = The body did not arrive in time.
problem-precondition_failed = Precondition failed
    .meaning = A runtime file does not meet a condition in the request's headers.
problem-body_too_large = Body too large
    .meaning = The body is over 4 MiB.
problem-unsupported_encoding = Unsupported encoding
    .meaning = The body is compressed.
problem-range_not_satisfiable = Range not satisfiable
    .meaning = `Range` is not one range within the runtime file.
problem-invalid_request = Invalid request
    .meaning = A field is missing, unknown, of the wrong type or out of range.
problem-invalid_board = Invalid board
    .meaning = The board cannot be read without guessing.
problem-board_too_large = Board too large
    .meaning = A side is over the puzzle's limit.
problem-unknown_move = Unknown move
    .meaning = A move is misspelt.
problem-illegal_move = Illegal move
    .meaning = A move played before a hint is blocked or comes after the end.
problem-too_many_cases = Too many cases
    .meaning = A batch has over 1,000 cases.
problem-too_many_moves = Too many moves
    .meaning = A request has over 500,000 moves in all.
problem-not_generated = Not generated
    .meaning = The boards asked for were not found within the budget.
problem-internal = Internal error
    .meaning = The server has a bug; its log has the request's id.
problem-overloaded = Overloaded
    .meaning = The server is busy or stopping; try again after `Retry-After` seconds.
problem-deadline_exceeded = Deadline exceeded
    .meaning = The work took longer than the server allows.

## JSON

json-malformed = the body is not JSON: { $slip } at line { $line } column { $column }
json-ends-early = it ends too soon
json-trailing-comma = a comma with nothing after it
json-trailing-text = more text after the end
json-bad-key = a field's name is not in double quotes
json-bad-string = a raw line break or a bad escape in a string
json-no-value = expected a value
json-no-separator = expected a comma, a colon or a closing bracket
json-other = a syntax error
json-unrepresentable = a number is out of range, or a string holds half a character
json-missing-field = missing field `{ $name }`
json-duplicate-field = duplicate field `{ $name }`
json-unknown-field = unknown field { $name }; the fields are { $known }
json-long-name = unknown field { $name }; no field has so long a name
json-mismatch = expected { $expected }

expected-object = a JSON object with named fields
expected-boolean = true or false
expected-string = a string
expected-whole = a whole number; a long one is kept exactly only with no point or exponent
expected-count = a whole number from 0; a long one is kept exactly only with no point or exponent
expected-cap = a whole number from 0 or "unlimited"
expected-board = a list of rows, or a string of board text
expected-moves = a list of moves, or a string of them
expected-list = a list
expected-ending = "exited", "crashed", "timed_out", "flooded" or "out_of_memory"
expected-variant = a problem's number
expected-id = a whole number, or a string of up to 200 characters

## Requests

request-no-cap = unknown field `max_moves`; { $puzzle } has no cap
request-nothing-to-judge = there is nothing to judge; give `answer`, `moves` or both, or a program's `output`
request-empty-batch = the batch is empty; give at least one case
request-too-many-cases = the batch has more than { $limit } cases; split it
request-too-many-moves = the request has more than { $limit } moves in all
request-conflict = `{ $field }` cannot be given with `{ $other }`
request-needs = `{ $field }` needs `{ $other }` with it
request-too-many-items = the list has more than { $limit } items
request-too-many-runs = there are { $runs } runs for { $boards }; send at most one for each, in order
request-unknown-parameter = unknown query parameter { $name }; the parameters are { $known }
request-no-parameters = unknown query parameter { $name }; this route takes none, and the options of a POST go in its JSON body
body-in-list = the request is inside a list; send the object alone, or several as the `cases` of a batch
body-encoded-twice = the request was encoded as JSON twice, and so is a string; encode it once
body-shell-quotes = the body starts with a single quote, which cmd.exe does not take off; put the JSON in a file, and send that with `--data-binary @file`
body-form = the body is form-encoded; send one JSON object as the whole body
body-multipart = the body is a multipart form; send the JSON or the file as the whole body, as `curl --data-binary @file` does
body-board-text = the body is board text, which only `solve` takes; send JSON with the text in `board` and, to be judged, an `answer` beside it
body-not-stringified = the body is what JavaScript makes of an object that is not encoded; send `JSON.stringify(request)`
request-runs-for-boards = there are { $runs } runs for { $boards }; send one for each, in order
request-bad-key = the key is damaged, or of another puzzle; send it as `suite` gave it
request-old-key = the key is from a build that gives other boards; ask for the suite again, and run the program on that
request-hidden-diagnosis = `diagnose` cannot be given with `"reveal": false`, since a diagnosis gives the answer away
request-bad-state = the state is damaged, or from another build or puzzle; start again without one
request-not-original = the original problem allows no such board, so a program need not be right on it
request-unknown-variant = this puzzle has no problem { $shown }; its variants are { $known }
request-deadline = the work passed this server's deadline; try again when it is less busy
request-deadline-boards = the work passed this server's deadline; send fewer or smaller boards
request-deadline-generate = the work passed this server's deadline; ask for fewer, smaller or easier boards
request-deadline-stress = the work passed this server's deadline; send the same request again, or add `cut_short` to it
