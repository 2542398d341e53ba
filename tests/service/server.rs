//! The real server on a real socket: deadlines, overload and shutdown.
#![cfg(unix)]

use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::{Command, Stdio};
use std::time::Duration;

use gridjudge_testing::assert_contains;
use gridjudge_testing::boards::{self, FIVE_TILTS};
use gridjudge_testing::process::{Exit, Server, eventually, signal};
use rustix::process::Signal;
use serde_json::{Value, json};

use crate::{BINARY, gridjudge};

fn post(path: &str, body: &str) -> String {
    format!("POST {path} HTTP/1.1\r\nHost: x\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{body}", body.len())
}

fn rest_of(mut stream: TcpStream) -> String {
    let mut text = String::new();
    stream.read_to_string(&mut text).unwrap();
    text
}

/// Plain HTTP on a socket, to send what no client library would.
trait Speaking {
    fn open(&self, sent: &str) -> TcpStream;
    fn get(&self, path: &str) -> String;
    fn comes_to(&self, metric: &str);
    fn solves(&self) -> bool;
    fn processor_seconds(&self) -> f64;
}

impl Speaking for Server {
    fn open(&self, sent: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(25))).unwrap();
        stream.write_all(sent.as_bytes()).unwrap();
        stream
    }

    fn get(&self, path: &str) -> String {
        rest_of(self.open(&format!("GET {path} HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n")))
    }

    #[track_caller]
    fn comes_to(&self, metric: &str) {
        eventually(|| self.get("/metrics").contains(metric));
    }

    fn processor_seconds(&self) -> f64 {
        let metrics = self.get("/metrics");
        metrics.split("\ngridjudge_process_cpu_seconds_total ").nth(1).unwrap().lines().next().unwrap().parse().unwrap()
    }

    fn solves(&self) -> bool {
        rest_of(self.open(&post("/candies/solve", FIVE_TILTS))).contains(r#""answer":5"#)
    }
}

#[test]
fn each_kind_of_stalled_client_is_closed_by_its_own_deadline() {
    let with = |flag| Server::start(BINARY, &[flag, "0.3"]);
    let server = Server::start(BINARY, &["--header-timeout", "0.3", "--idle-timeout", "600"]);
    assert_eq!(rest_of(server.open("POST /cand")), "");
    let mut second_request = server.open("GET /healthz HTTP/1.1\r\n\r\n");
    second_request.read_exact(&mut [0; 12]).unwrap();
    second_request.write_all(b"GET /he").unwrap();
    assert!(rest_of(second_request).ends_with("ok\n"));
    assert!(rest_of(with("--idle-timeout").open("GET /healthz HTTP/1.1\r\n\r\n")).ends_with("ok\n"));

    let server = with("--body-timeout");
    let late = rest_of(server.open("POST /candies/solve HTTP/1.1\r\nContent-Length: 9\r\n\r\nRB"));
    assert!(late.starts_with("HTTP/1.1 408") && late.contains("request_timeout"), "{late}");
}

#[test]
fn refused_uploads_that_keep_coming_leave_room_for_other_connections() {
    let server = Server::start(BINARY, &["--max-connections", "4", "--body-timeout", "600"]);
    let mut refused = Vec::new();
    for _ in 0..8 {
        let mut stream = server.open("POST /candies/solve HTTP/1.1\r\nContent-Length: 9000000\r\n\r\n");
        stream.read_exact(&mut [0; 12]).unwrap();
        refused.push(stream);
    }
    eventually(|| {
        // A client that keeps sending is never closed for its silence.
        for stream in &mut refused {
            let _ = stream.write_all(b" ");
        }
        server.solves()
    });
}

#[test]
fn replies_that_nobody_reads_fill_their_budget_and_no_more() {
    let request = post("/block-move/solve", &json!({"board": boards::winding(500), "trace": true}).to_string());
    let server = Server::start(BINARY, &["--reply-memory", "32", "--send-timeout", "600"]);
    let mut unread = Vec::new();
    eventually(|| {
        let (mut stream, mut status) = (server.open(&request), [0; 12]);
        stream.read_exact(&mut status).unwrap();
        unread.push(stream);
        assert!(unread.len() < 40);
        &status == b"HTTP/1.1 503"
    });
    assert!(server.solves());
    drop(unread);
    server.comes_to("gridjudge_reply_bytes 0\n");

    let server = Server::start(BINARY, &["--send-timeout", "0.3", "--idle-timeout", "600"]);
    let mut unread = server.open(&request);
    unread.read_exact(&mut [0; 12]).unwrap();
    // The reply is far larger than a socket's buffers, so only a closed connection gives its memory back.
    server.comes_to("gridjudge_reply_bytes 0\n");
    assert_eq!(unread.read_to_end(&mut Vec::new()).unwrap_err().kind(), std::io::ErrorKind::ConnectionReset);
}

/// Each of these takes far longer than the deadline. Work that went on past it would show in the processor's time.
#[test]
fn work_that_is_under_way_stops_at_the_deadline() {
    let slow = json!({"board": boards::winding(100), "answer": 1});
    for (path, body) in [
        ("/candies/generate", json!({"rows": 32, "min_shortest": 9999})),
        ("/block-move/generate", json!({"rows": 500, "count": 4, "min_shortest": 200_000})),
        ("/block-move/suite", json!({"seed": 1})),
        ("/block-move/judge/batch", json!({"cases": vec![slow; 20], "diagnose": true})),
    ] {
        let processor_seconds = |deadline| {
            let server = Server::start(BINARY, &["--deadline", deadline]);
            let at_start = server.processor_seconds();
            rest_of(server.open(&post(path, &body.to_string())));
            server.comes_to("gridjudge_heavy_requests 0\n");
            server.processor_seconds() - at_start
        };
        let (cut_short, whole) = (processor_seconds("0.02"), processor_seconds("600"));
        assert!(cut_short < whole / 2.0, "{path}: {cut_short} s against {whole} s");
    }
}

#[test]
fn a_refused_upload_can_still_read_its_refusal() {
    let server = Server::start(BINARY, &["--body-memory", "8"]);
    assert!(rest_of(server.open(&post("/candies/solve", &" ".repeat(20 << 20)))).starts_with("HTTP/1.1 413"));
    let chunked =
        format!("POST /candies/solve HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n500000\r\n{}", " ".repeat(5 << 20));
    assert!(rest_of(server.open(&chunked)).starts_with("HTTP/1.1 413"));

    let large = post("/candies/solve", &" ".repeat(4 << 20));
    let _unfinished = server.open(&large[..large.len() - 1]);
    server.comes_to("gridjudge_body_bytes 41");
    let refusal = rest_of(server.open(&large));
    assert!(refusal.starts_with("HTTP/1.1 503") && refusal.contains("retry-after: 1"), "{refusal}");
    assert!(server.solves());
}

#[test]
fn excess_heavy_work_is_refused_while_small_requests_pass_and_it_ends_with_its_client() {
    let server = Server::start(BINARY, &["--workers", "1", "--queue", "0", "--deadline", "600"]);
    let endless = post("/candies/generate", r#"{"rows": 32, "min_shortest": 9999}"#);
    let busy = server.open(&endless);
    server.comes_to("gridjudge_heavy_requests 1\n");
    assert!(rest_of(server.open(&endless)).contains("overloaded") && server.solves());
    let pacing = json!({"board": [format!("RB{}", ".".repeat(30)), "#".repeat(32), format!("O{}", "#".repeat(31))], "moves": "RL".repeat(16_200)});
    for route in ["/candies/judge", "/candies/hint"] {
        assert!(rest_of(server.open(&post(route, &pacing.to_string()))).contains("overloaded"), "{route}");
    }
    drop(busy);
    server.comes_to(r#"route="/candies/generate",status="499"} 1"#);
    eventually(|| rest_of(server.open(&post("/candies/generate", "{}"))).starts_with("HTTP/1.1 200"));
}

#[test]
fn connections_past_the_cap_are_told_so_but_health_is_answered() {
    let server = Server::start(BINARY, &["--max-connections", "1"]);
    let only = server.open("");
    assert!(server.get("/candies/mistakes").starts_with("HTTP/1.1 503"));
    let _silent_crowd: Vec<TcpStream> = (0..300).map(|_| server.open("")).collect();
    assert!(server.get("/healthz").starts_with("HTTP/1.1 200"));
    server.comes_to(r#"gridjudge_refusals_total{cause="connections"} 1"#);
    eventually(|| server.log().lines().any(|line| line.contains("WARN") && line.contains(r#"cause="connections""#)));
    drop(only);
    eventually(|| server.solves());
}

#[test]
fn the_caps_fit_the_limit_on_open_files_so_that_health_is_still_answered() {
    let server = Server::of(Command::new("sh").args(["-c", "ulimit -n 256; exec \"$0\" --port 0", BINARY]));
    let _idle_crowd: Vec<TcpStream> = (0..300).map(|_| server.open("")).collect();
    assert!(server.get("/healthz").starts_with("HTTP/1.1 200"));
    eventually(|| server.log().contains("allows fewer connections open_files=256 asked=2048 max_connections=196"));
    assert!(!server.log().contains("cannot accept"));
}

#[test]
fn a_runtime_file_is_read_while_every_worker_is_busy() {
    let folder = crate::runtimes::folder();
    let server =
        Server::start(BINARY, &["--workers", "1", "--deadline", "600", "--runtimes", folder.path().to_str().unwrap()]);
    let _busy = server.open(&post("/candies/generate", r#"{"rows": 32, "min_shortest": 9999}"#));
    server.comes_to("gridjudge_heavy_requests 1\n");
    assert!(server.get("/runtimes/a.wasm").ends_with("plain"));
    assert!(server.get("/metrics").contains("gridjudge_heavy_requests 1\n"));
}

#[test]
fn a_client_that_leaves_during_its_upload_is_counted_as_gone_and_a_bad_chunk_as_its_fault() {
    let server = Server::start(BINARY, &[]);
    let leaving = server.open("POST /candies/solve HTTP/1.1\r\nContent-Length: 900\r\n\r\n{");
    server.comes_to("gridjudge_http_requests_in_flight 2\n");
    drop(leaving);
    server.comes_to(r#"route="/candies/solve",status="499"} 1"#);
    let _staying = server.open("POST /candies/judge HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n");
    server.comes_to(r#"route="/candies/judge",status="400"} 1"#);
    server.comes_to(r#"route="/candies/solve",status="400"} 0"#);
}

#[test]
fn http_2_is_closed_and_logged() {
    let server = Server::start(BINARY, &[]);
    assert_eq!(rest_of(server.open("PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n")), "");
    eventually(|| server.log().contains("spoke HTTP/2"));
}

#[test]
fn a_json_log_is_nothing_but_json_and_has_the_id_of_a_valid_trace() {
    let server = Server::logging_json(Command::new(BINARY).args(["--port", "0", "--log-format", "json"]));
    let (trace, parent) = ("4bf92f3577b34da6a3ce929d0e0e4736", "00f067aa0ba902b7");
    let valid = [format!("00-{trace}-{parent}-01"), format!("01-{trace}-{parent}-00-later")];
    let invalid =
        [valid[0].to_uppercase(), format!("{}-x", valid[0]), format!("00-{:032}-{parent}-01", 0), "00".into()];
    for (nth, traceparent) in valid.iter().chain(&invalid).enumerate() {
        rest_of(server.open(&format!("GET /docs HTTP/1.0\r\ntraceparent: {traceparent}\r\n\r\n")));
        eventually(|| server.log().matches('\n').count() == nth + 2);
        let lines: Vec<Value> = server.log().lines().map(|line| line.parse().unwrap()).collect();
        assert_eq!(lines[nth + 1]["trace_id"].as_str(), (nth < valid.len()).then_some(trace));
    }
    let taken = server.address.rsplit(':').next().unwrap();
    for flags in [["--port", taken], ["--workers", "0"], ["--runtimes", "absent"], ["--token-file", "absent"]] {
        let failure = gridjudge(&[&flags[..], &["--log-format=json"]].concat(), "");
        assert_eq!((failure.code, &failure.stderr.parse::<Value>().unwrap()["level"]), (2, &json!("ERROR")));
    }
    let by_variables = Exit::of(Command::new(BINARY).env("PORT", "x").env("GRIDJUDGE_LOG_FORMAT", "json"));
    assert!(by_variables.stderr.parse::<Value>().unwrap()["message"].as_str().unwrap().contains("--port"));
}

#[test]
fn any_token_in_the_file_is_accepted_and_a_file_with_none_is_an_error() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let flags = ["--port", "0", "--api-only", "--token-file", file.path().to_str().unwrap()];
    std::fs::write(&file, "\u{feff}old\r\n\r\n new \n#older\n").unwrap();
    let server = Server::start(BINARY, &flags[2..]);
    for (token, status) in [("old", 200), ("new", 200), ("", 401), ("other", 401), ("#older", 401)] {
        let reply = rest_of(server.open(&format!("GET /metrics HTTP/1.0\r\nAuthorization: Bearer {token}\r\n\r\n")));
        assert!(reply.starts_with(&format!("HTTP/1.0 {status}")), "{token}");
    }
    assert!(server.get("/").starts_with("HTTP/1.1 404"));
    std::fs::write(&file, " \n # none yet\n").unwrap();
    gridjudge(&flags, "").fails(2, "cannot take tokens");
    gridjudge(&["--token-file", "absent"], "").fails(2, "cannot take tokens");
    Exit::of(Command::new(BINARY).env("PORT", "0").env("GRIDJUDGE_TOKEN_FILE", "")).fails(2, "--token-file");
}

#[test]
fn running_out_of_descriptors_is_survived() {
    // The server cannot know of the descriptors that it inherits.
    let script = r#"ulimit -n 128; for n in {10..110}; do eval "exec $n< /dev/null"; done; exec "$0" --port 0"#;
    let server = Server::of(Command::new("bash").args(["-c", script, BINARY]));
    let crowd: Vec<TcpStream> = (0..40).map(|_| server.open("")).collect();
    eventually(|| server.log().contains("cannot accept"));
    drop(crowd);
    assert!(server.solves());
}

#[test]
fn shutdown_drains_finishes_accepted_requests_and_outlives_no_stalled_one() {
    let mut server = Server::start(BINARY, &["--drain-delay", "2", "--shutdown-timeout", "0", "--body-timeout", "600"]);
    let request = post("/candies/solve", FIVE_TILTS);
    let (start, end) = request.split_at(request.len() - 5);
    let (mut accepted, _stalled, _half_sent) = (server.open(start), server.open(start), server.open("POST /"));
    assert!(server.get("/readyz").starts_with("HTTP/1.1 200"));
    signal(&server.child, Signal::HUP);
    eventually(|| server.get("/readyz").starts_with("HTTP/1.1 503"));
    assert!(server.solves());
    eventually(|| TcpStream::connect(&server.address).is_err());
    accepted.write_all(end.as_bytes()).unwrap();
    assert!(rest_of(accepted).contains(r#""answer":5"#));
    assert!(server.child.wait().unwrap().success());
    let log = server.log();
    assert!(log.contains(r#"status=503 code="overloaded" cause="shutdown""#) && !log.contains("status=499"), "{log}");
}

#[test]
fn logs_hold_neither_the_token_nor_a_callers_text() {
    let mut command = Command::new(BINARY);
    command.envs([
        ("PORT", "0"),
        ("GRIDJUDGE_PORT", "tcp://x:1"),
        ("GRIDJUDGE_TOKEN", "s3cret"),
        ("GRIDJUDGE_LOG_FORMAT", "json"),
    ]);
    let mut server = Server::logging_json(&mut command);
    rest_of(
        server.open(
            "GET /forged%0aline?s3cret HTTP/1.0\r\nAuthorization: Bearer s3cret\r\nX-Request-Id: forged \"\r\n\r\n",
        ),
    );
    signal(&server.child, Signal::INT);
    assert!(server.child.wait().unwrap().success());
    let log = server.log();
    assert_contains(
        &log.lines().next().unwrap().parse().unwrap(),
        json!({"message": "started", "token": true, "queue": 64}),
    );
    assert_contains(
        &log.lines().nth(1).unwrap().parse().unwrap(),
        json!({"route": "unmatched", "status": 404, "code": "not_found"}),
    );
    assert!(!log.contains("s3cret") && !log.contains("forged"), "{log}");
    let help = Exit::of(Command::new(BINARY).args(["serve", "--help"]).env("GRIDJUDGE_TOKEN", "s3cret")).stdout;
    assert!(help.contains("GRIDJUDGE_TOKEN") && !help.contains("s3cret"));
}

#[test]
fn first_callers_of_a_suite_share_one_worker() {
    let server = Server::start(BINARY, &["--workers", "1", "--queue", "0", "--deadline", "600"]);
    let callers: Vec<_> = (0..30).map(|_| server.open("GET /candies/suite?seed=1 HTTP/1.0\r\n\r\n")).collect();
    for caller in callers {
        assert!(rest_of(caller).starts_with("HTTP/1.0 200"));
    }
}

#[test]
fn a_stderr_that_is_closed_full_or_unread_costs_only_log_lines() {
    let closed = || Stdio::from(std::io::pipe().unwrap().1);
    let full = std::fs::OpenOptions::new().write(true).open("/dev/full").map_or_else(|_| closed(), Stdio::from);
    for stderr in [closed(), full, Stdio::piped()] {
        let mut server = Server::logging_to(Command::new(BINARY).args(["--port", "0"]), stderr);
        let mut stream = server.open("");
        eventually(|| {
            stream.write_all("GET /docs HTTP/1.1\r\n\r\n".repeat(200).as_bytes()).unwrap();
            let _ = stream.read(&mut vec![0; 1 << 20]).unwrap();
            !server.get("/metrics").contains("gridjudge_log_lines_dropped_total 0\n")
        });
        assert!(server.solves());
        drop(stream);
        signal(&server.child, Signal::TERM);
        assert!(server.child.wait().unwrap().success());
    }
}

#[test]
fn settings_are_taken_as_deployment_tools_pass_them() {
    let mut command = Command::new(BINARY);
    let empty =
        ["GRIDJUDGE_HOST", "GRIDJUDGE_WORKERS", "GRIDJUDGE_DEADLINE", "GRIDJUDGE_LOG_FORMAT"].map(|name| (name, ""));
    command.envs(empty).envs([
        ("PORT", "0"),
        ("GRIDJUDGE_TOKEN", "s3cret\n"),
        ("GRIDJUDGE_CORS_ORIGIN", "https://*.example"),
    ]);
    let server = Server::of(&mut command);
    let metrics = rest_of(server.open("GET /metrics HTTP/1.0\r\nAuthorization: Bearer s3cret\r\n\r\n"));
    let resident = metrics.split_once("\ngridjudge_process_resident_memory_bytes ").unwrap().1.lines().next().unwrap();
    assert!(resident.parse::<u64>().unwrap() > 1 << 20);
    eventually(|| server.log().contains("no browser sends this CORS origin"));
    for token in ["", " \n"] {
        Exit::of(Command::new(BINARY).env("PORT", "0").env("GRIDJUDGE_TOKEN", token)).fails(2, "GRIDJUDGE_TOKEN");
    }
}

#[test]
fn healthcheck_follows_the_server() {
    let server = Server::start(BINARY, &["--token", "t"]);
    let port = server.address.rsplit_once(':').unwrap().1.to_owned();
    assert_eq!(gridjudge(&["healthcheck", "--host", "0.0.0.0", "--port", &port], "").code, 0);
    drop(server);
    gridjudge(&["healthcheck", "--port", &port], "").fails(1, "unhealthy");
}
