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
problem-body_too_large = Body too large
    .meaning = The body is over 4 MiB.
problem-unsupported_encoding = Unsupported encoding
    .meaning = The body is compressed.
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
json-mismatch = expected { $expected }, found { $found }
json-a-list = a list
json-an-object = an object
json-the-string = the string { $shown }

expected-object = a JSON object with named fields
expected-boolean = true or false
expected-string = a string
expected-whole = a whole number
expected-count = a whole number from 0
expected-cap = a whole number from 0 or "unlimited"
expected-board = a list of rows, or a string of board text
expected-moves = a list of moves, or a string of them
expected-list = a list
expected-ending = "exited", "crashed", "timed_out" or "flooded"
expected-variant = a problem's number
expected-id = a whole number, or a string of up to 200 bytes
expected-cases = a list of cases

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
request-bad-state = the state is damaged, or from another release or puzzle; start again without one
request-not-original = the original problem allows no such board, so a program need not be right on it
request-unknown-variant = this puzzle has no problem { $shown }; its variants are { $known }
request-deadline = the work passed this server's deadline; send fewer or smaller boards

http-not-found = there is no such route; try POST /{ $puzzle }/solve, or see /docs
http-use-get = this route does not take that method; use GET
http-use-allowed = this route does not take that method; use the method named in `Allow`
http-token-wrong = the token is not this server's
http-token-missing = this server needs a token; send `Authorization: Bearer TOKEN`
http-body-late = the body did not arrive within { $seconds } s
http-body-broke = the body broke off before its end
http-body-too-large = the body is over { $mebibytes } MiB; send fewer boards at once
http-body-compressed = the body is compressed; send it as it is, with no `Content-Encoding`
http-bug = the server hit a bug; please report it with this request's id
http-stopping = the server is stopping
http-no-worker = the server has no room for more heavy work just now; try again in a second
http-no-body-memory = the server has no room for so large a body just now; try again in a second
http-no-reply-memory = the server has no room for so large a reply just now; try again in a second
http-no-connection = the server has no room for another connection just now; try again in a second
