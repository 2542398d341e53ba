//! The solve route, and what every route has in common.

use axum::body::Body;
use axum::http::Request;
use gridjudge_testing::boards::{self, ELEVEN_TILTS, FIVE_TILTS, SEVEN_MOVES};
use proptest::collection::vec;
use proptest::prelude::{Just, prop_oneof};
use proptest::sample::select;
use serde_json::json;

use crate::client::Client;

#[test]
fn solve_has_every_field_but_those_not_asked_for() {
    let reply = Client::new().post_raw("/candies/solve", FIVE_TILTS);
    reply.has(
        json!({"answer": 5, "outcome": "solved", "shortest": 5, "moves": ["L", "D", "R", "D", "L"], "warnings": []}),
    );
    assert_eq!(reply.json.as_object().unwrap().len(), 6);
    assert!(reply.json["stats"]["states"].is_u64());
    assert!(reply.json["stats"]["solve_us"].is_number());
    assert!(
        reply.header("server-timing").starts_with("parse;dur=")
            && reply.header("server-timing").contains(", solve;dur=")
    );
}

#[test]
fn options_add_the_trace_and_the_board_as_read() {
    let client = Client::new();
    client.post("/candies/solve", json!({"board": [["r", "O", "B"]], "trace": true, "echo": true})).has(json!({
        "trace": [{"red": {"row": 0, "col": 0}}, {"red": null, "blue": {"row": 0, "col": 2}}],
        "board": ["ROB"], "text": "1 3\nROB\n",
        "warnings": [{"code": "size_outside_original"}, {"code": "open_border"}],
    }));
    (client.post("/candies/solve", json!({"board": ELEVEN_TILTS, "trace": true, "max_moves": null})))
        .has(json!({"answer": -1, "outcome": "over_limit", "shortest": 11, "moves": null, "trace": null}));
    client.post("/block-move/solve", json!({"board": ["001", ["0", 0.0, 1.0]], "echo": true})).has(json!({
        "board": [[0, 0, 1], [0, 0, 1]], "outcome": "impossible",
        "warnings": [{}, {"code": "not_square"}, {"code": "unsolvable_in_original"}],
    }));
}

#[test]
fn the_largest_trace_comes_whole() {
    let reply = Client::new().post("/block-move/solve", json!({"board": boards::winding(500), "trace": true}));
    let trace = reply.json["trace"].as_array().unwrap();
    assert_eq!(json!(trace.len() - 1), reply.json["answer"]);
    assert_eq!(trace.last().unwrap()["b"], json!({"row": 499, "col": 499}));
}

#[test]
fn a_request_is_read_as_windows_saves_it() {
    let client = Client::new();
    let request = format!("\u{feff}{:#}\r\n", json!({"board": SEVEN_MOVES})).replace('\n', "\r\n");
    let utf16: Vec<u8> = request.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for body in [request.into_bytes(), utf16, b" { {0,0,0,0,0,0,0,0,0} }".to_vec()] {
        client.post_raw("/block-move/solve", body).has(json!({"answer": 7}));
    }
}

#[test]
fn a_bad_request_says_what_and_where() {
    let client = Client::new();
    for (body, code, place) in [
        (r#"{"board": ["RBO"], "maxMoves": 3}"#, "invalid_request", json!({"pointer": "/maxMoves"})),
        (r#"{"board": ["RBO"], "max_moves": -1}"#, "invalid_request", json!({"pointer": "/max_moves"})),
        (r#"{"board": ["RBO"], "max_moves": 1.5}"#, "invalid_request", json!({"pointer": "/max_moves"})),
        (r#"{"board": ["RBO"], "a/b": 1}"#, "invalid_request", json!({"pointer": "/a~1b"})),
        (r#"{"board": ["RBO"], "board": ["ROB"]}"#, "invalid_request", json!({})),
        (r#"{"board": 5}"#, "invalid_request", json!({"pointer": "/board"})),
        ("{}", "invalid_request", json!({"detail": "missing field `board`"})),
        (r#"{"board": ["RBO", ".0."]}"#, "invalid_board", json!({"pointer": "/board", "row": 1, "col": 1})),
        (r#"{"board": ["RBO", [".", {"a": [1]}, "."]]}"#, "invalid_board", json!({"row": 1, "col": 1})),
        (r#"{"board": ["RBO", null]}"#, "invalid_board", json!({"row": 1})),
        ("RBO\n\n.x.", "invalid_board", json!({"row": 1, "col": 1, "line": 3})),
    ] {
        client.post_raw("/candies/solve", body).fails(422, code).has(place);
    }
    for body in [r#"{"board": ["RBO"]} x"#, r#"{"oops": 1, "board": ["#, "{'board': 1}"] {
        client.post_raw("/candies/solve", body).fails(400, "malformed_json");
    }
    client.post_raw("/candies/judge", FIVE_TILTS).fails(400, "malformed_json").says("in `board` and, to be judged");
    client.post_raw("/block-move/judge", "[[0, 0], [0, 0]]").fails(422, "invalid_request").says("is board text");
    client.post_raw("/candies/hint", r#"[["RBO"], null, null]"#).fails(422, "invalid_request");
    client.post("/block-move/solve", json!({"board": SEVEN_MOVES, "max_moves": 3})).fails(422, "invalid_request");
    assert!(client.post("/candies/solve", json!({"x".repeat(1 << 20): 1})).text.len() < 1000);
}

#[test]
fn limits_and_the_frameworks_own_errors_are_problems_too() {
    let client = Client::new();
    for (path, nearest) in [
        ("/block-move/sovle", "POST /block-move/solve,"),
        ("/block-move", "/block-move/"),
        ("/blockmove/judge", "POST /block-move/judge,"),
        ("/candy/mistakes", "GET /candies/mistakes,"),
        ("/health", "GET /healthz,"),
    ] {
        client.get(path).fails(404, "not_found").says(nearest);
    }
    assert_eq!(client.get("/candies/solve").fails(405, "method_not_allowed").says("use POST").header("allow"), "POST");
    client.post_raw("/candies/mistakes", "").fails(405, "method_not_allowed").says("use GET");
    let padded = |bytes: usize| FIVE_TILTS.to_owned() + &" ".repeat(bytes - FIVE_TILTS.len());
    client.post_raw("/candies/solve", padded(4 << 20)).has(json!({"answer": 5}));
    client.post_raw("/candies/solve", padded((4 << 20) + 1)).fails(413, "body_too_large");
    client.post("/block-move/solve", json!({"board": boards::open_field(501)})).fails(422, "board_too_large");
    client.get("/problems/board_too_large").says("over the puzzle's limit");
    let hurried = Client::with_deadline(0.0);
    hurried.post("/candies/solve/batch", json!({"cases": [{"board": FIVE_TILTS}]})).fails(503, "deadline_exceeded");
    hurried.post("/candies/generate", json!({})).fails(503, "deadline_exceeded");
}

pub fn with_header(path: &str, name: &str, value: &str) -> Request<Body> {
    Request::get(path).header(name, value).body(Body::empty()).unwrap()
}

#[test]
fn a_request_id_is_kept_only_if_it_is_plain() {
    let client = Client::new();
    let id =
        |given: &str| client.send(with_header("/nowhere", "x-request-id", given)).header("x-request-id").to_owned();
    assert_eq!(id("trace-7.a_B"), "trace-7.a_B");
    let fresh = [id("a\" status=200"), id(&"a".repeat(65))];
    assert!(fresh[0] != fresh[1] && fresh.iter().all(|id| id.len() == 36));
}

#[test]
fn only_listed_origins_may_call_and_they_can_read_errors() {
    let (client, site) = (
        Client::with(|config| {
            (config.cors_origins, config.token) = (vec!["https://Site.example/".into()], Some("t".into()));
        }),
        "https://site.example",
    );
    let refused = client.send(with_header("/candies/suite", "origin", site));
    assert_eq!(refused.fails(401, "unauthorized").header("access-control-allow-origin"), site);
    assert_eq!(refused.header("access-control-expose-headers"), "server-timing,x-request-id,retry-after");
    let preflight =
        Request::options("/candies/solve").header("origin", site).header("access-control-request-method", "POST");
    let preflight = preflight.header("access-control-request-headers", "authorization,sentry-trace");
    let preflight = client.send(preflight.body(Body::empty()).unwrap());
    assert_eq!(
        (preflight.status, preflight.header("access-control-allow-headers")),
        (200, "authorization,sentry-trace")
    );
    assert_eq!(refused.header("timing-allow-origin"), site);
    assert_eq!(
        client.send(with_header("/healthz", "origin", "https://other.example")).header("access-control-allow-origin"),
        ""
    );
    assert_eq!(Client::new().send(with_header("/healthz", "origin", site)).header("access-control-allow-origin"), "");
}

#[test]
fn a_token_guards_puzzles_and_metrics_but_not_health() {
    let client = Client::with(|config| config.token = Some("s3cret".into()));
    for path in ["/candies/mistakes", "/metrics"] {
        let bearing = |value| client.send(with_header(path, "authorization", value));
        assert_eq!(bearing("bearer s3cret").status, 200);
        assert_eq!(
            client.get(path).fails(401, "unauthorized").header("www-authenticate"),
            r#"Bearer realm="gridjudge""#
        );
        for wrong in ["Bearer s3cre", "Bearer s3crett", "Basic  s3cret", "s3cret"] {
            bearing(wrong).fails(401, "unauthorized");
        }
    }
    assert_eq!(["/healthz", "/readyz", "/", "/openapi.json"].map(|path| client.get(path).status), [200; 4]);
}

#[test]
fn metrics_count_by_template_whatever_is_requested() {
    let client = Client::new();
    client.post("/candies/judge", json!({"board": FIVE_TILTS, "answer": 6}));
    for path in ["/secret-1", "/secret-2", "/docs/secret"] {
        client.get(path);
    }
    let metrics = client.get("/metrics");
    (metrics.says(r#"gridjudge_http_requests_total{route="/candies/judge",status="200"} 1"#))
        .says(r#"gridjudge_http_requests_total{route="unmatched",status="404"} 2"#)
        .says(r#"gridjudge_http_request_duration_seconds_count{route="/candies/judge"} 1"#)
        .says(r#"gridjudge_solve_duration_seconds_count{puzzle="candies"} 1"#)
        .says(r#"gridjudge_outcomes_total{puzzle="candies",outcome="solved"} 1"#)
        .says(r#"gridjudge_verdicts_total{puzzle="candies",verdict="wrong_answer",reason="too_high"} 1"#)
        .says("gridjudge_http_requests_in_flight 1\n");
    assert!(
        !metrics.text.contains("secret") && metrics.header("content-type").starts_with("application/openmetrics-text")
    );
}

#[test]
fn rows_of_numbers_get_the_same_reply_however_they_are_spaced() {
    let client = Client::new();
    let cell =
        prop_oneof![12 => Just(json!(0)), 3 => Just(json!(1)), 1 => select(vec![json!(2), json!(10), json!("1")])];
    boards::for_all(1500, vec(vec(cell, 2..=3), 0..4), |rows| {
        let request = json!({"board": rows, "echo": true});
        let replies =
            [format!("{request:#}"), request.to_string(), request.to_string().replace(',', ", ")].map(|body| {
                let mut reply = client.post_raw("/block-move/solve", body).json;
                reply["stats"].take();
                reply
            });
        assert!(replies[0] == replies[1] && replies[0] == replies[2], "{replies:?}");
    });
}

#[test]
fn an_origin_is_compared_as_a_browser_sends_it() {
    let client = Client::with(|config| {
        config.cors_origins =
            ["https://a.example:443", "HTTP://me@B.example:80/?x", "http://c.example:8080"].map(String::from).into();
    });
    for origin in ["https://a.example", "http://b.example", "http://c.example:8080"] {
        assert_eq!(
            client.send(with_header("/healthz", "origin", origin)).header("access-control-allow-origin"),
            origin
        );
    }
}

#[test]
fn a_compressed_body_is_told_so() {
    let client = Client::new();
    let encoded = |coding, body: &[u8]| {
        client.send(
            Request::post("/candies/solve").header("content-encoding", coding).body(body.to_vec().into()).unwrap(),
        )
    };
    assert_eq!(
        encoded("br", b"\x0b\x01\x80RBO\x03").fails(415, "unsupported_encoding").header("accept-encoding"),
        "identity"
    );
    client.post_raw("/candies/solve", *b"\x1f\x8b\x08\x00").fails(415, "unsupported_encoding");
    for harmless in ["identity", "UTF-8"] {
        encoded(harmless, FIVE_TILTS.as_bytes()).has(json!({"answer": 5}));
    }
}

#[test]
fn an_error_quotes_only_the_start_of_a_value() {
    let (client, long) = (Client::new(), "\x7f".repeat(1 << 20));
    for field in ["trace", "max_moves", "answer", "moves", "board"] {
        let mut request = json!({"board": FIVE_TILTS, "answer": 5});
        request[field] = json!(long);
        let reply = client.post("/candies/judge", request);
        assert_eq!((reply.status, &reply.json["pointer"]), (422, &json!(format!("/{field}"))));
        assert!(reply.text.len() < 600, "{field}");
    }
    let misnamed = client.post("/candies/judge", json!({long: 1}));
    misnamed.fails(422, "invalid_request").says("so long a name");
    assert_eq!(misnamed.json["pointer"], format!("/{}", "\x7f".repeat(200)));
    client.post_raw("/candies/judge", r#"{"board": "RBO", "answer": 1e999}"#).fails(422, "invalid_request");
    client.post_raw("/block-move/judge", r#"{"board":[[0,0],[0,0]],}"#).fails(400, "malformed_json").says("column 24");
}

#[test]
fn work_that_is_late_is_told_what_to_do() {
    let hurried = Client::with_deadline(0.0);
    hurried.get("/block-move/suite").fails(503, "deadline_exceeded").says("try again when it is less busy");
    hurried.post_raw("/candies/generate", "").fails(503, "deadline_exceeded").says("ask for fewer");
    hurried.post_raw("/candies/stress", "").fails(503, "deadline_exceeded").says("cut_short");
    hurried.post_raw("/candies/solve", vec![0xff; 4 << 20]).fails(503, "deadline_exceeded").says("send fewer");
    let pacing = json!({"board": ["RB.", "###", "O##"], "moves": "RL".repeat(9000)});
    hurried.post("/candies/hint", pacing).fails(503, "deadline_exceeded");
}

#[test]
fn counters_that_an_alert_watches_start_at_zero() {
    (Client::new().get("/metrics"))
        .says(r#"gridjudge_http_requests_total{route="/block-move/judge/batch",status="503"} 0"#)
        .says(r#"gridjudge_http_requests_total{route="/candies/solve",status="500"} 0"#)
        .says(r#"gridjudge_verdicts_total{puzzle="candies",verdict="wrong_answer",reason="too_low"} 0"#)
        .says(r#"gridjudge_refusals_total{cause="queue_full"} 0"#)
        .says("gridjudge_log_lines_dropped_total 0")
        .says(concat!(r#"gridjudge_build_info{version=""#, env!("CARGO_PKG_VERSION"), r#""} 1"#));
}

#[test]
fn the_router_works_nested_in_another_app() {
    for prefix in ["/judge", "/judge/"] {
        let own = axum::Router::new().route("/", axum::routing::get("my site"));
        let client = Client::of(own.nest(prefix, gridjudge::router(gridjudge::Config::default())));
        assert_eq!(client.get("/").text, "my site");
        assert_eq!((client.get("/elsewhere").status, client.get("/elsewhere").text), (404, String::new()));
        client.post_raw("/judge/candies/solve", FIVE_TILTS).has(json!({"answer": 5}));
        for path in ["/judge/nowhere", "/judge/candies/solve", "/judge/candies/solve/batch"] {
            let (mut link, mut folder) = (client.get(path).json["type"].as_str().unwrap().to_owned(), path);
            while let Some((above, _)) = folder.rsplit_once('/') {
                folder = above;
                let Some(rest) = link.strip_prefix("../") else { break };
                link = rest.to_owned();
            }
            assert_eq!(client.get(&format!("{folder}/{link}")).status, 200, "{path}");
        }
        client.get("/judge/metrics").says(r#"{route="/candies/solve",status="200"} 1"#);
        client.get("/judge/docs/").says("swagger-ui");
        client.get("/judge/playground/main.js").says("import");
        let home = client.get(prefix);
        let page = if home.status == 307 { client.get(&home.header("location")[1..]) } else { home };
        page.says("playground/main.js");
    }
}

#[test]
fn with_api_only_there_are_no_pages() {
    let client = Client::with(|config| config.api_only = true);
    for page in ["/", "/index.html", "/playground/main.js", "/docs", "/docs/", "/runtimes/index.json"] {
        client.get(page).fails(404, "not_found");
    }
    assert_eq!(
        ["/openapi.json", "/problems/internal", "/candies/mistakes"].map(|path| client.get(path).status),
        [200; 3]
    );
}

#[test]
fn request_durations_have_a_bucket_at_the_deadline_and_the_process_tells_its_times() {
    let client = Client::with_deadline(7.5);
    client.get("/healthz");
    let metrics = client.get("/metrics").says(r#"duration_seconds_bucket{le="7.5",route="/healthz"} 1"#).text.clone();
    assert!(!metrics.contains(r#"http_request_duration_seconds_bucket{le="0.00001""#));
    let value = |name: &str| metrics.split(&format!("\ngridjudge_{name} ")).nth(1)?.lines().next()?.parse::<f64>().ok();
    assert!(value("process_cpu_seconds_total") > Some(0.0) && value("process_start_time_seconds") > Some(1.7e9));
}

#[test]
fn a_long_number_is_kept_exactly_or_refused() {
    let client = Client::new();
    let generate = |seed: &str| client.post_raw("/candies/generate", format!(r#"{{"seed": {seed}}}"#));
    generate("9007199254740991").has(json!({"seed": 9_007_199_254_740_991_u64, "version": env!("CARGO_PKG_VERSION")}));
    generate("99999999999999.0").has(json!({"seed": 99_999_999_999_999_u64}));
    generate("9007199254740991.0").fails(422, "invalid_request").says("kept exactly");
    let batch = client.post_raw("/candies/solve/batch", r#"{"cases": [{"board": ["ROB"], "id": 9007199254740991.0}]}"#);
    batch.has(json!({"results": [{"id": null, "error": {"pointer": "/cases/0/id"}}]}));
}

#[test]
fn an_id_is_limited_in_characters() {
    let case = |length| json!({"board": ["ROB"], "id": "가".repeat(length)});
    (Client::new().post("/candies/solve/batch", json!({"cases": [case(200), case(201)]})))
        .has(json!({"results": [{"error": null}, {"error": {"pointer": "/cases/1/id"}}]}));
}
