//! One run of the program on one board, judged.

use std::io;
use std::process::ExitStatus;
use std::time::Duration;

use serde::Serialize;

use super::ordered::Wanted;
use super::process::{Ending, Launcher, OUTPUT_LIMIT, Program};
use crate::judge::mistakes::Behaviour;
use crate::judge::{Evidence, Variant};
use crate::solver::Puzzle;
use crate::words::Worded;

/// Enough of an output to see what went wrong.
const KEPT_OUTPUT_BYTES: usize = 2000;

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    OutputLimitExceeded,
    TimeLimitExceeded,
}

#[derive(Clone)]
pub struct Trial<P> {
    pub board: P,
    pub verdict: Verdict,
    /// Why it failed, in words.
    pub reason: String,
    pub output: String,
    pub stderr: String,
    /// The number that should have been printed.
    right: i64,
    /// `None` for what no known mistake models, such as junk or a timeout.
    behaviour: Option<Behaviour>,
}

impl<P: Puzzle> Trial<P> {
    pub fn evidence(&self, variant: Variant) -> Option<Evidence<'_, P>> {
        Some(Evidence { board: &self.board, variant, right: self.right, behaviour: self.behaviour? })
    }
}

pub struct Examiner<'a> {
    pub launcher: &'a Launcher,
    pub program: Program,
    pub variant: Variant,
    pub time_limit: Duration,
    pub jobs: usize,
}

impl Examiner<'_> {
    pub fn examine<P: Puzzle>(&self, board: P, wanted: &Wanted) -> io::Result<Trial<P>> {
        let run = self.launcher.run(&self.program, &board.text(), self.time_limit, wanted.clone().no_longer())?;
        let expected = board.solve(self.variant.cap);
        let (verdict, reason, behaviour) = match run.ending {
            Ending::TimedOut => {
                (Verdict::TimeLimitExceeded, format!("it was stopped after {:?}", self.time_limit), None)
            }
            Ending::Flooded => {
                (Verdict::OutputLimitExceeded, format!("it printed over {} MiB", OUTPUT_LIMIT >> 20), None)
            }
            Ending::Exited(status) if !status.success() => {
                (Verdict::RuntimeError, crash(status), Some(Behaviour::Crashes))
            }
            Ending::Exited(_) => match self.variant.read(&run.output) {
                Err(unreadable) => (Verdict::WrongAnswer, unreadable.message().to_string(), None),
                Ok(claim) => {
                    let behaviour = Some(Behaviour::Answers(claim.number()));
                    match claim.judge(&board, &expected) {
                        Ok(()) => (Verdict::Accepted, String::new(), behaviour),
                        Err(fault) => (Verdict::WrongAnswer, fault.to_string(), behaviour),
                    }
                }
            },
        };
        let output = run.output[..run.output.floor_char_boundary(KEPT_OUTPUT_BYTES)].to_owned();
        let stderr = if verdict == Verdict::Accepted { String::new() } else { run.stderr };
        Ok(Trial { board, verdict, reason, output, stderr, right: self.variant.number(expected.answer()), behaviour })
    }
}

fn crash(status: ExitStatus) -> String {
    status.code().map_or_else(|| format!("it was ended by {status}"), |code| format!("it exited with code {code}"))
}
