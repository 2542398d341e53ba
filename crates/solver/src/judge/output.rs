//! What a submitted program prints, in each variant of a problem.

use gridjudge_words::{Message, Worded, causes, quoted};
use serde::{Deserialize, Serialize};

use super::fault::{Cause, Fault, Reason};
use super::verdict::{Submission, judge_answer, judge_until, judge_yes_or_no};
use crate::text::is_blank;
use crate::{Cap, Move, MoveError, Puzzle, Solution, Stop, Stopped, read_moves};

/// A right output is a line or two.
pub const OUTPUT_LIMIT: usize = 1 << 20;
/// No right output comes near this many moves: the variant that prints them has a cap of 10.
const MAX_PRINTED_MOVES: usize = 100_000;

/// How a program's run came to its end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    #[default]
    Exited,
    Crashed,
    TimedOut,
    Flooded,
    OutOfMemory,
}

impl Ending {
    pub const NAMED: [(&str, Self); 5] = [
        ("exited", Self::Exited),
        ("crashed", Self::Crashed),
        ("timed_out", Self::TimedOut),
        ("flooded", Self::Flooded),
        ("out_of_memory", Self::OutOfMemory),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Printout {
    /// The fewest moves, or -1.
    Count,
    /// 1 if there is a way, else 0.
    YesOrNo,
    /// The count and then the moves as one word, or -1 alone.
    CountAndMoves,
}

/// One of the problems set on a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variant {
    pub cap: Cap,
    pub printout: Printout,
}

/// A program's output, read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Claim<M> {
    YesOrNo(i64),
    Submission(Submission<M>),
}

causes! {
    /// Why an output is no answer at all.
    pub enum Unreadable {
        Empty = "output-empty",
        NotANumber { shown: String } = "output-not-a-number",
        LacksMoves { count: i64 } = "output-lacks-moves",
        SeparatedMoves { shown: String } = "output-separated-moves",
        Moves { text: MoveError } = "as-given",
        Extra { shown: String } = "output-extra",
    }
}

impl<M> Claim<M> {
    /// The number that was printed.
    pub fn number(&self) -> i64 {
        match self {
            Self::YesOrNo(number) => *number,
            Self::Submission(submission) => submission.answer(),
        }
    }

    pub fn moves(&self) -> &[M] {
        match self {
            Self::YesOrNo(_) => &[],
            Self::Submission(submission) => submission.moves(),
        }
    }

    pub fn judge<P: Puzzle<Move = M>>(&self, board: &P, expected: &Solution<M>) -> Result<(), Fault> {
        self.judge_until(board, expected, &Stop::default()).expect("the default stop never fires")
    }

    pub fn judge_until<P: Puzzle<Move = M>>(
        &self,
        board: &P,
        expected: &Solution<M>,
        stop: &Stop,
    ) -> Result<Result<(), Fault>, Stopped> {
        match self {
            Self::YesOrNo(said) => Ok(judge_yes_or_no(expected, *said)),
            Self::Submission(submission) => judge_until(board, expected, submission, stop),
        }
    }
}

impl Variant {
    /// The problem as it is usually set.
    pub fn original<P: Puzzle>() -> Self {
        Self { cap: P::CAP, printout: Printout::Count }
    }

    /// The number that this variant prints for a count of moves or -1.
    pub fn number(self, answer: i64) -> i64 {
        if self.printout == Printout::YesOrNo { i64::from(answer >= 0) } else { answer }
    }

    /// What an accepted program prints.
    pub fn print<M: Move>(self, solution: &Solution<M>) -> String {
        let mut text = format!("{}\n", self.number(solution.answer()));
        if let (Printout::CountAndMoves, Some(moves)) = (self.printout, solution.moves()) {
            text.extend(moves.iter().map(|chosen| chosen.name()));
            text.push('\n');
        }
        text
    }

    /// Reads an output by tokens, so that line ends and spacing never matter.
    pub fn read<M: Move>(self, output: &str) -> Result<Claim<M>, Unreadable> {
        let mut tokens = output.split(is_blank).filter(|token| !token.is_empty());
        let first = tokens.next().ok_or(Unreadable::Empty)?;
        // A judge that compares text would refuse `+5` and `05` too.
        let number = (first.parse::<i64>().ok().filter(|number| number.to_string() == first))
            .ok_or_else(|| Unreadable::NotANumber { shown: quoted(first) })?;
        let claim = match self.printout {
            Printout::YesOrNo => Claim::YesOrNo(number),
            Printout::CountAndMoves if number != -1 => {
                let moves = match tokens.next() {
                    Some(word) => read_move_word(word)?,
                    None if number <= 0 => Vec::new(),
                    None => return Err(Unreadable::LacksMoves { count: number }),
                };
                Claim::Submission(Submission::Moves { moves, answer: Some(number) })
            }
            Printout::Count | Printout::CountAndMoves => Claim::Submission(Submission::Answer(number)),
        };
        match tokens.next() {
            Some(extra) => Err(Unreadable::Extra { shown: quoted(extra) }),
            None => Ok(claim),
        }
    }

    /// What a run claims, or why it fails on any board. A bad ending fails whatever was printed before it.
    pub fn read_run<M: Move>(self, ending: Ending, output: &str) -> Result<Claim<M>, Fault> {
        let flood = || Reason::OutputLimitExceeded.because(Cause::Flooded);
        match ending {
            Ending::Crashed => Err(Reason::RuntimeError.because(Cause::Crashed)),
            Ending::TimedOut => Err(Reason::TimeLimitExceeded.because(Cause::TimedOut)),
            Ending::OutOfMemory => Err(Reason::MemoryLimitExceeded.because(Cause::OutOfMemory)),
            Ending::Flooded => Err(flood()),
            Ending::Exited if output.len() > OUTPUT_LIMIT => Err(flood()),
            Ending::Exited => self.read(output).map_err(|unreadable| Reason::UnreadableOutput.because(unreadable)),
        }
    }

    /// Checks a contest's answer file, which may leave the moves out since they are never compared.
    pub fn check_answer_file<P: Puzzle>(
        self,
        board: &P,
        expected: &Solution<P::Move>,
        text: &str,
    ) -> Result<(), Message> {
        let verdict = match (self.read(text), text.trim_matches(is_blank).parse()) {
            (Ok(claim), _) => claim.judge(board, expected),
            (Err(_), Ok(count)) if self.printout == Printout::CountAndMoves => judge_answer(expected, count),
            (Err(unreadable), _) => return Err(unreadable.into()),
        };
        verdict.map_err(|fault| fault.message())
    }
}

fn read_move_word<M: Move>(word: &str) -> Result<Vec<M>, Unreadable> {
    if word.contains([',', ';']) {
        return Err(Unreadable::SeparatedMoves { shown: quoted(word) });
    }
    read_moves(word, MAX_PRINTED_MOVES).map_err(|text| Unreadable::Moves { text })
}
