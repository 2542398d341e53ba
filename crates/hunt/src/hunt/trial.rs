//! One run of the program on one board, judged.

use std::time::Duration;

use gridjudge_solver::judge::{Claim, Ending, Printout, Unreadable, Variant};
use gridjudge_solver::{Puzzle, Solution};
use gridjudge_words::{Message, Worded};
use serde::{Serialize, Serializer};

use super::excerpt::{Excerpt, KEPT_OUTPUT_BYTES, ends};
use super::{line_log, queue_log};
use crate::mistakes::{Behaviour, Mistakes};

/// What a function gives in one language or another when it ends without a `return`, or starts from infinity.
const NO_VALUE: [&str; 5] = ["None", "undefined", "null", "inf", "Infinity"];

/// What the program did.
#[derive(Clone, Debug, Default)]
pub struct Run {
    pub ending: Ending,
    pub output: String,
    pub stderr: String,
    /// What more is known of a bad ending, such as the exit code.
    pub cause: Option<Message>,
    /// Zero if that is not known. A hunt wants processor time, where its caller can tell it.
    pub took: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    OutputLimitExceeded,
    TimeLimitExceeded,
    MemoryLimitExceeded,
}

impl Verdict {
    /// Whether the program was not let run to its end.
    pub(super) fn was_stopped(self) -> bool {
        matches!(self, Self::TimeLimitExceeded | Self::OutputLimitExceeded | Self::MemoryLimitExceeded)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong_answer",
            Self::RuntimeError => "runtime_error",
            Self::OutputLimitExceeded => "output_limit_exceeded",
            Self::TimeLimitExceeded => "time_limit_exceeded",
            Self::MemoryLimitExceeded => "memory_limit_exceeded",
        }
    }
}

impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

#[derive(Clone)]
pub struct Trial<P> {
    pub board: P,
    pub verdict: Verdict,
    /// Why it failed.
    pub reason: Option<Message>,
    pub output: String,
    pub stderr: String,
    /// The count, or the yes or no, if the output is an answer.
    pub(super) number: Option<i64>,
    /// `None` for what no known mistake models, such as junk, wrong moves or a timeout.
    pub(super) behaviour: Option<Behaviour>,
    /// A wrong output has a right one among its text.
    pub(super) buries_the_answer: bool,
}

impl<P: Mistakes> Trial<P> {
    pub fn judge(board: P, variant: Variant, run: Run) -> Self {
        Self::judge_by(None, board, variant, run)
    }

    /// With an excerpt, only that part of the output is judged.
    pub(super) fn judge_by(excerpt: Option<Excerpt>, board: P, variant: Variant, run: Run) -> Self {
        let (mut number, mut buries_the_answer) = (None, false);
        let (verdict, reason, behaviour) = match run.ending {
            Ending::TimedOut => (Verdict::TimeLimitExceeded, run.cause, None),
            Ending::Flooded => (Verdict::OutputLimitExceeded, run.cause, None),
            Ending::OutOfMemory => (Verdict::MemoryLimitExceeded, run.cause, None),
            Ending::Crashed => (Verdict::RuntimeError, run.cause, Some(Behaviour::Crashes)),
            Ending::Exited => {
                let answer = excerpt.map_or(run.output.as_str(), |excerpt| excerpt.of(&run.output, variant));
                let expected = board.solve(variant.cap);
                let claim = variant.read(answer);
                number = claim.as_ref().ok().map(Claim::number);
                let (reason, behaviour) = judge_output(&board, variant, &expected, answer, claim);
                buries_the_answer = number.is_none() && holds_a_right_answer(&board, variant, &expected, answer);
                (if reason.is_some() { Verdict::WrongAnswer } else { Verdict::Accepted }, reason, behaviour)
            }
        };
        let output = if verdict == Verdict::OutputLimitExceeded {
            run.output[..run.output.floor_char_boundary(KEPT_OUTPUT_BYTES / 2)].to_owned()
        } else {
            ends(&run.output, KEPT_OUTPUT_BYTES)
        };
        let stderr = if verdict == Verdict::Accepted { String::new() } else { without_log(&run.stderr) };
        Self { board, verdict, reason, output, stderr, number, behaviour, buries_the_answer }
    }

    /// This trial as it would be if only that part of its output had been judged.
    #[must_use]
    pub fn read_as(&self, excerpt: Excerpt, variant: Variant) -> Self {
        if self.verdict != Verdict::WrongAnswer {
            return self.clone();
        }
        let run = Run { output: self.output.clone(), stderr: self.stderr.clone(), ..Run::default() };
        Self::judge_by(Some(excerpt), self.board.clone(), variant, run)
    }

    pub fn is_failure(&self) -> bool {
        self.verdict != Verdict::Accepted
    }

    /// Whether two runs of one board tell the same story.
    pub(super) fn agrees_with(&self, other: &Self) -> bool {
        (self.verdict, self.behaviour) == (other.verdict, other.behaviour)
    }

    pub(super) fn is_right_for(&self, variant: Variant) -> bool {
        let exited = matches!(self.verdict, Verdict::Accepted | Verdict::WrongAnswer);
        exited && accepts(&self.board, variant, &self.board.solve(variant.cap), &self.output)
    }
}

/// Why the output is wrong, if it is, and what a model would have to do to match it.
fn judge_output<P: Mistakes>(
    board: &P,
    variant: Variant,
    expected: &Solution<P::Move>,
    output: &str,
    claim: Result<Claim<P::Move>, Unreadable>,
) -> (Option<Message>, Option<Behaviour>) {
    match claim {
        Err(unreadable) => {
            let found_no_way = P::ALWAYS_WINNABLE && NO_VALUE.contains(&output.trim());
            (Some(unreadable.message()), found_no_way.then_some(Behaviour::Answers(-1)))
        }
        Ok(claim) => {
            let fault = claim.judge(board, expected).err();
            let errs_in_moves_alone = fault.is_some() && claim.number() == variant.number(expected.answer());
            let behaviour = Behaviour::Answers(board.as_modelled(claim.number()));
            (fault.map(|fault| fault.message()), (!errs_in_moves_alone).then_some(behaviour))
        }
    }
}

fn accepts<P: Puzzle>(board: &P, variant: Variant, expected: &Solution<P::Move>, output: &str) -> bool {
    variant.read(output).is_ok_and(|claim| claim.judge(board, expected).is_ok())
}

/// As some of its lines, or as its first or last number, which may share its line with a prompt.
fn holds_a_right_answer<P: Puzzle>(board: &P, variant: Variant, expected: &Solution<P::Move>, output: &str) -> bool {
    let lines: Vec<&str> = output.lines().filter(|line| !line.trim().is_empty()).collect();
    let length = if variant.printout == Printout::CountAndMoves && expected.moves().is_some() { 2 } else { 1 };
    let is_right = |part: &str| accepts(board, variant, expected, part);
    lines.windows(length).any(|some| is_right(&some.join("\n")))
        || Excerpt::ALL.iter().any(|excerpt| is_right(excerpt.of(output, variant)))
}

fn without_log(stderr: &str) -> String {
    let is_log_line = |line: &str| queue_log::is_log_line(line) || line_log::is_log_line(line);
    // A recorder starts each of its lines with a line break, in case the program left one open.
    let is_recorded = stderr.lines().any(is_log_line);
    // A record that was too long to keep has a sign where it was cut, and half a line after that.
    let is_left_by_it = |line: &str| matches!(line, "\n" | "[...]\n") || line.starts_with("...");
    stderr.split_inclusive('\n').filter(|line| !(is_log_line(line) || is_recorded && is_left_by_it(line))).collect()
}

/// Every candies board is this small. No program is slow on such a board for its size alone.
pub const SMALL_CELLS: usize = 100;
/// Models run slowly on a board with more cells, so none is bred, or weighed for a right answer.
pub const MODELLED_CELLS: usize = 1600;

pub fn cells(board: &impl Puzzle) -> usize {
    board.rows() * board.cols()
}

pub fn side(board: &impl Puzzle) -> usize {
    board.rows().max(board.cols())
}
