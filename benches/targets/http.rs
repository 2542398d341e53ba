//! The real binary over loopback: throughput with wrk, and resident memory from /proc.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use gridjudge::{Candies, Cap, Puzzle};
use serde_json::{Value, json};

use crate::boards;
use crate::measure::Target::{AtLeast, AtMost};
use crate::measure::{median, row};

pub const BASELINE_ROLE: &str = "baseline-server";
const ROUNDS: usize = 11;

struct Server {
    child: Child,
    address: String,
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Server {
    fn start(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let banner = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { child, address: banner.split_once("http://").unwrap().1.to_owned() }
    }

    fn ours(log_level: &str) -> Self {
        Self::start(Command::new(env!("CARGO_BIN_EXE_gridjudge")).args(["--port", "0"]).env("RUST_LOG", log_level))
    }

    fn post(&self, path: &str, body: &Value) -> Value {
        let (body, mut stream, mut reply) =
            (body.to_string(), TcpStream::connect(&self.address).unwrap(), String::new());
        let head = format!("POST {path} HTTP/1.0\r\nContent-Type: application/json\r\nContent-Length: {}", body.len());
        stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes()).unwrap();
        stream.read_to_string(&mut reply).unwrap();
        reply.split_once("\r\n\r\n").unwrap().1.parse().unwrap()
    }

    /// Requests a second, going round `bodies`.
    fn rate(&self, path: &str, bodies: &[Value]) -> f64 {
        let mut script = tempfile::NamedTempFile::new().unwrap();
        let listed: Vec<String> = bodies.iter().map(|body| format!("[==[{body}]==]")).collect();
        let lua = "local requests, turn = {}, 0
            function init()
              for i, body in ipairs(bodies) do
                requests[i] = wrk.format('POST', nil, {['Content-Type'] = 'application/json'}, body)
              end
            end
            function request() turn = turn % #requests + 1; return requests[turn] end";
        write!(script, "local bodies = {{{}}}\n{lua}", listed.join(",")).unwrap();
        let url = format!("http://{}{path}", self.address);
        let output = Command::new("wrk").args(["-t1", "-c32", "-d1s", &url, "-s"]).arg(script.path()).output();
        let report = String::from_utf8(output.expect("wrk must be installed").stdout).unwrap();
        assert!(!report.contains("Non-2xx") && !report.contains("Socket errors"), "{report}");
        report.split_once("Requests/sec:").unwrap().1.split_whitespace().next().unwrap().parse().unwrap()
    }

    fn megabytes(&self, field: &str) -> f64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).unwrap();
        status.split_once(field).unwrap().1.split_whitespace().next().unwrap().parse::<f64>().unwrap() * 1024.0 / 1e6
    }
}

/// Gives the median rate of each, and the median ratio of the rounds, in which a slow spell of the machine cancels out.
fn compare(what: &str, ours: impl Fn() -> f64, baseline: impl Fn() -> f64, target: f64) {
    let rounds: Vec<(f64, f64)> = (0..ROUNDS).map(|_| (ours(), baseline())).collect();
    let of = |part: fn(&(f64, f64)) -> f64| median(rounds.iter().map(part).collect());
    let [ours, baseline] = [of(|round| round.0), of(|round| round.1)].map(|rate| format!("{rate:.0}/s"));
    row(what, ours, baseline, (of(|round| round.0 / round.1), "x"), AtLeast(target));
}

pub fn throughput() {
    let (ours, usual) =
        (Server::ours("warn"), Server::start(Command::new(std::env::current_exe().unwrap()).arg(BASELINE_ROLE)));

    let bare: Vec<Value> = boards::solvable(100, 15, 16).iter().map(|board| json!(boards::numbers(board))).collect();
    let wrapped: Vec<Value> = bare.iter().map(|rows| json!({"board": rows})).collect();
    for (bare, wrapped) in bare.iter().zip(&wrapped) {
        assert_eq!(ours.post("/block-move/solve", wrapped)["answer"], usual.post("/textbook", bare)["answer"]);
    }
    let what = "Block move 100x100, 15% walls, against the textbook handler";
    compare(what, || ours.rate("/block-move/solve", &wrapped), || usual.rate("/textbook", &bare), 3.5);

    let boards = boards::candies(1000);
    let cases: Vec<Value> =
        boards.iter().map(|board| json!({"board": board.text().lines().skip(1).collect::<Vec<_>>()})).collect();
    let batch = [json!({"cases": cases})];
    let results = ours.post("/candies/solve/batch", &batch[0]);
    for (index, board) in boards.iter().enumerate() {
        assert_eq!(results["results"][index]["result"]["answer"], crate::baselines::candies(&board.text()));
        assert_eq!(ours.post("/candies/solve", &cases[index])["answer"], board.solve(Candies::CAP).answer());
    }
    let singles = || ours.rate("/candies/solve", &cases);
    let bare_route = || usual.rate("/bare", &cases);
    compare("Candies 10x10, against a route that only reads the body", singles, bare_route, 0.6);
    let textbook = || usual.rate("/textbook/candies", &cases);
    compare("Candies 10x10, against the textbook handler behind tower-http's layers", singles, textbook, 0.8);
    compare(
        "Boards in batches of 1,000, against single requests",
        || 1000.0 * ours.rate("/candies/solve/batch", &batch),
        singles,
        3.0,
    );
    let suite = ours.post("/candies/suite", &json!({"seed": 1}));
    let of_each = |make: fn(&Value) -> Value| suite["cases"].as_array().unwrap().iter().map(make).collect::<Vec<_>>();
    let score = [json!({"key": suite["key"], "runs": of_each(|case| json!({"output": case["output"]}))})];
    let judged = [json!({"cases": of_each(|case| json!({"board": case["board"], "output": case["output"]}))})];
    let judging = || ours.rate("/candies/judge/batch", &judged);
    compare("A score, against a judged batch of 100", || ours.rate("/candies/score", &score), judging, 1.0);
    let logging = Server::ours("info");
    compare(
        "Candies 10x10 with a log line for each, against none",
        || logging.rate("/candies/solve", &cases),
        singles,
        0.7,
    );
}

pub fn memory() {
    let server = Server::ours("warn");
    let idle = server.megabytes("VmRSS:");
    row("Resident when idle", "", "", (idle, " MB"), AtMost(15.0));
    let maze = boards::winding(500, 1);
    let reply =
        server.post("/block-move/solve", &json!({"board": boards::numbers(&maze), "trace": true, "echo": true}));
    assert_eq!(reply["answer"], maze.solve(Cap::Unlimited).answer());
    row(
        "Added at the peak by a 500x500 maze with `trace` and `echo`",
        "",
        "",
        (server.megabytes("VmHWM:") - idle, " MB"),
        AtMost(32.0),
    );
    let server = Server::ours("warn");
    let wrong = |board: &Candies| json!({"board": board.text(), "answer": if board.solve(Candies::CAP).answer() < 0 { 1 } else { -1 }});
    for board in ["#####\n#RO.#\n#.#B#\n#####", "#####\n#BOR#\n#####"] {
        let cases = vec![wrong(&board.parse().unwrap()); 1000];
        assert_eq!(server.post("/candies/judge/batch", &json!({"cases": cases, "diagnose": true}))["passed"], 0);
    }
    let added = server.megabytes("VmHWM:") - idle;
    row("Added at the peak by 1,000 wrong answers with `diagnose`", "", "", (added, " MB"), AtMost(20.0));
}
