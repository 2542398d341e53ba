http-no-route = there is no such route; the nearest is { $method } { $path }, and /openapi.yaml lists them all
http-no-file = there is no such page or file
http-use-method = this route does not take that method; use { $method }
http-use-allowed = this route does not take that method; use the method named in `Allow`
http-token-wrong = the token is not this server's
http-token-missing = this server needs a token; send `Authorization: Bearer TOKEN`
http-body-late = the body did not arrive within { $seconds } s
http-body-broke = the body broke off before its end
http-body-too-large = the body is over { $mebibytes } MiB; send fewer boards at once
http-body-compressed = the body is compressed; send it as it is, with no `Content-Encoding`
http-file-changed = the file does not meet `If-Match` or `If-Unmodified-Since`; ask for it without them
http-bad-range = `Range` must be one range within the file, whose size is in `Content-Range`
http-bug = the server hit a bug; please report it with this request's id
http-stopping = the server is stopping
http-no-worker = the server has no room for more heavy work just now; try again in a second
http-no-body-memory = the server has no room for so large a body just now; try again in a second
http-no-reply-memory = the server has no room for so large a reply just now; try again in a second
http-no-connection = the server has no room for another connection just now; try again in a second

usage-origin = expected a scheme and a host, such as https://example.com, or *
usage-token = GRIDJUDGE_TOKEN or --token is empty, or has a control character in it; give a token, or unset it to serve without one

serve-cannot-listen = cannot listen on { $host }:{ $port }: { $cause }; choose another --host or --port
serve-token-file = cannot take tokens from { $name }: { $cause }
serve-no-tokens = it must have one or more, each on a line of its own and with no control character; a line that starts with # is a comment
serve-no-runtimes = cannot read its index.json: { $cause }; run `npm ci --prefix runtimes`, and give the folder `runtimes`
serve-playground = playground  { $url }/
serve-docs = API docs    { $url }/docs
serve-try = try         { $command }

health-failed = unhealthy: { $host }:{ $port }: { $cause }
health-status = it answered { $status }
