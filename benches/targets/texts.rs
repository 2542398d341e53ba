//! Board text that is built from one repeated piece, against a plain board of as many bytes.

use std::fmt::Write;
use std::time::Instant;

use axum::body::Body;
use axum::http::Request;
use gridjudge::{Config, router};
use tower::ServiceExt;

use crate::boards;
use crate::measure::Target::AtMost;
use crate::measure::{median, row, time};

/// Each text repeats one or two of these.
const PIECES: [&str; 24] = [
    "[",
    "]",
    "(",
    "{",
    "[0]",
    "[0,0,0]",
    "[]",
    "0",
    "1",
    "000",
    "#",
    "/*",
    "\n",
    " ",
    ",",
    "=",
    "+",
    "\"",
    "'",
    "\"0\\n\"",
    "x",
    "int<",
    "list(",
    "solution(",
];
const STARTS: [&str; 2] = ["x\n", "[[0]"];
const TRIED_AT_FULL_SIZE: usize = 12;

/// A board as `numpy.savetxt` writes it, the only kind of notation in which one fills the largest body.
fn plain_board(bytes: usize) -> String {
    const CELL: &str = ".000000000e+00";
    let side = (bytes / (CELL.len() + 2)).isqrt();
    boards::numbers(&boards::solvable(side, 10, 1)[0]).iter().fold(String::new(), |mut text, row| {
        for cell in row {
            write!(text, "{cell}{CELL} ").unwrap();
        }
        text + "\n"
    })
}

fn repeated(start: &str, piece: &str, bytes: usize) -> String {
    start.to_owned() + &piece.repeat(bytes / piece.len())
}

fn peak_bytes() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    1e3 * kilobytes.trim_end_matches("kB").trim().parse::<f64>().unwrap()
}

pub fn run() {
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let service = runtime.block_on(async { router(Config::default()) });
    let seconds = |route: &str, text: &str| {
        let once = |_| {
            let request = Request::post(route).body(Body::from(text.to_owned())).unwrap();
            let started = Instant::now();
            assert!(!runtime.block_on(service.clone().oneshot(request)).unwrap().status().is_server_error());
            started.elapsed().as_secs_f64()
        };
        median((0..5).map(once).collect())
    };
    let pairs = PIECES.iter().flat_map(|one| PIECES.map(|other| format!("{one}{other}")));
    let mut kinds: Vec<_> = pairs
        .flat_map(|piece| STARTS.map(|start| (start, piece.clone())))
        .flat_map(|(start, piece)| {
            ["/candies/solve", "/block-move/solve"].map(|route| (0.0, route, start, piece.clone()))
        })
        .collect();
    for (bytes, size) in [(30_000, "30 KB"), (4_000_000, "4 MB")] {
        let board = plain_board(bytes);
        let plain = median((0..9).map(|_| seconds("/block-move/solve", &board)).collect());
        // This sets the peak of the process's memory back to what it holds now.
        std::fs::write("/proc/self/clear_refs", "5").unwrap();
        let held = peak_bytes();
        for (cost, route, start, piece) in &mut kinds {
            *cost = seconds(route, &repeated(start, piece, bytes));
        }
        kinds.sort_by(|one, other| other.0.total_cmp(&one.0));
        let (worst, _, _, piece) = &kinds[0];
        let what = format!("The costliest text of {size}, of {piece:?} repeated, against a plain board");
        row(&what, time(*worst), time(plain), (worst / plain, "x"), AtMost(10.0));
        kinds.truncate(TRIED_AT_FULL_SIZE);
        // These make the most rows, names and strings for the reader to keep.
        kinds.extend(
            ["[]", "[[0]]\n", "b=[[0]]\n", "\"0\\n\"+"].map(|piece| (0.0, "/block-move/solve", "[[0]", piece.into())),
        );
        let added = (peak_bytes() - held) / 1e6;
        row(&format!("Memory that any text of {size} adds"), "", "", (added, " MB"), AtMost(20.0));
    }
}
