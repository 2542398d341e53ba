//! Requests as they are sent, and the checked cases made from them.

use super::board::Board;
use super::body::{self, FromBody};
use super::fields::{BatchCase, CaseId, Cases, MaxMoves, Moves, ProblemNumber, cap_of, within_case};
use super::json::{Read, object};
use super::problem::{Code, MAX_MOVES, Problem, RequestFault};
use super::refs;
use crate::cases::{GenerateOptions, MAX_SEED, random_seed};
use crate::judge::{Claim, Ending, Fault, Printout, Submission, Variant};
use crate::puzzles::{self, Contest};
use crate::solver::{BoardFault, MoveError, Puzzle};

/// Declares a request about one board.
macro_rules! board_request {
    ($(#[$($meta:tt)*])* $name:ident<$puzzle:ident> { $($fields:tt)* }) => {
        object! {
            $(#[$($meta)*])*
            pub struct $name<$puzzle> {
                #[schema(value_type = refs::Board)]
                pub board: Board<$puzzle>,
                #[schema(value_type = Option<refs::MaxMoves>)]
                pub max_moves: Option<MaxMoves<$puzzle>>,
                $($fields)*
            }
        }
    };
}

board_request! {
    SolveCase<P> {
        #[schema(value_type = Option<refs::Id>)]
        pub id: Option<CaseId>,
    }
}

board_request! {
    SolveRequest<P> {
        /// Adds the positions along the moves.
        pub trace: Option<bool>,
        /// Adds the board as it was read.
        pub echo: Option<bool>,
    }
}

/// Declares a request with something to judge.
macro_rules! judge_request {
    ($name:ident<$puzzle:ident> { $($fields:tt)* }) => {
        board_request! {
            /// It needs `answer`, `moves` or both; or in their place a program's `output`, its `ending` or both.
            $name<$puzzle> {
                /// The fewest moves, or -1; for a `variant`, the number that it prints.
                pub answer: Option<i64>,
                #[schema(value_type = Option<refs::Moves>)]
                pub moves: Option<Moves<$puzzle::Move>>,
                /// All that the program printed.
                pub output: Option<String>,
                #[schema(value_type = Option<refs::Ending>)]
                pub ending: Option<Ending>,
                #[schema(value_type = Option<refs::Variant>)]
                pub variant: Option<ProblemNumber>,
                $($fields)*
            }
        }
    };
}

judge_request! {
    JudgeCase<P> {
        #[schema(value_type = Option<refs::Id>)]
        pub id: Option<CaseId>,
    }
}

impl<P: Puzzle> BatchCase for SolveCase<P> {
    fn id(&self) -> Option<CaseId> {
        self.id.clone()
    }
}

impl<P: Puzzle> BatchCase for JudgeCase<P> {
    fn id(&self) -> Option<CaseId> {
        self.id.clone()
    }
}

judge_request! {
    JudgeRequest<P> {
        /// Adds the positions along the submitted moves, as far as they are legal.
        pub trace: Option<bool>,
        /// Fills `suspects`.
        pub diagnose: Option<bool>,
    }
}

board_request! {
    HintRequest<P> {
        /// The moves played so far.
        #[schema(value_type = Option<refs::Moves>)]
        pub moves: Option<Moves<P::Move>>,
    }
}

object! {
    pub struct SolveBatch<P> {
        #[schema(value_type = Vec<refs::SolveCase>, min_items = 1, max_items = 1000)]
        pub cases: Cases<P, SolveCase<P>>,
    }
}

object! {
    pub struct JudgeBatch<P> {
        #[schema(value_type = Vec<refs::JudgeCase>, min_items = 1, max_items = 1000)]
        pub cases: Cases<P, JudgeCase<P>>,
        /// Fills `suspects`, for each case and for the whole.
        pub diagnose: Option<bool>,
    }
}

object! {
    /// At most 1,000,000 cells in all. Without bounds, the boards are ones that the original judge calls solved.
    pub struct GenerateRequest {
        /// Random if absent.
        #[schema(maximum = 9_007_199_254_740_991_u64)]
        pub seed: Option<u64>,
        /// 1 if absent.
        #[schema(minimum = 1, maximum = 100)]
        pub count: Option<usize>,
        /// As `cols` if absent, or else 10.
        pub rows: Option<usize>,
        /// As `rows` if absent.
        pub cols: Option<usize>,
        /// The least that the shortest win may take.
        pub min_shortest: Option<usize>,
        /// The most that the shortest win may take.
        pub max_shortest: Option<usize>,
    }
}

/// A case that has something to judge.
pub struct Submitted<P: Puzzle> {
    pub board: P,
    pub variant: Variant,
    /// Or why a program's run fails on any board.
    pub claim: Result<Claim<P::Move>, Fault>,
}

impl<P: Puzzle> Submitted<P> {
    pub fn moves(&self) -> &[P::Move] {
        self.claim.as_ref().map_or(&[], Claim::moves)
    }
}

/// A [`JudgeRequest`], checked.
pub struct JudgeOne<P: Puzzle> {
    pub case: Submitted<P>,
    pub trace: bool,
    pub diagnose: bool,
}

/// A [`JudgeBatch`], checked.
pub struct JudgeMany<P: Puzzle> {
    pub cases: Vec<(Option<CaseId>, Read<Submitted<P>>)>,
    pub diagnose: bool,
}

impl<P: Contest> JudgeCase<P> {
    fn checked(self) -> Read<Submitted<P>> {
        let conflict =
            |field, other| Err(Code::InvalidRequest.because(RequestFault::Conflict { field, other }).within(field));
        let variant = match (&self.variant, self.max_moves) {
            (Some(_), Some(_)) => return conflict("max_moves", "variant"),
            (None, max_moves) => Variant { cap: cap_of(max_moves), ..Variant::original::<P>() },
            (number, None) => ProblemNumber::of::<P>(number.as_ref())?.1,
        };
        let of_a_run = self.output.as_ref().map(|_| "output").or(self.ending.map(|_| "ending"));
        let claim = match (of_a_run, self.answer, self.moves.map(|moves| moves.0)) {
            (Some(_), None, None) => {
                variant.read_run(self.ending.unwrap_or_default(), &self.output.unwrap_or_default())
            }
            (Some(field), answer, _) => return conflict(field, if answer.is_some() { "answer" } else { "moves" }),
            (None, Some(said), None) if variant.printout == Printout::YesOrNo => Ok(Claim::YesOrNo(said)),
            (None, _, Some(_)) if variant.printout == Printout::YesOrNo => return conflict("moves", "variant"),
            (None, answer, moves) => Ok(Claim::Submission(
                Submission::new(answer, moves)
                    .ok_or_else(|| Code::InvalidRequest.because(RequestFault::NothingToJudge))?,
            )),
        };
        Ok(Submitted { board: self.board.0, variant, claim })
    }
}

impl<P: Puzzle> FromBody for SolveRequest<P> {
    fn from_body(body: &str) -> Read<Self> {
        if body::is_object(body) {
            return body::read::<P, _>(body);
        }
        match puzzles::read(body) {
            Ok(board) => Ok(Self { board: Board(board), max_moves: None, trace: None, echo: None }),
            Err(error) if *error.fault == BoardFault::OneLine => Err(error.because(BoardFault::OneLineInBody).into()),
            Err(error) => Err(error.into()),
        }
    }
}

impl<P: Contest> FromBody for JudgeOne<P> {
    fn from_body(body: &str) -> Read<Self> {
        let JudgeRequest { board, max_moves, answer, moves, output, ending, variant, trace, diagnose } =
            body::read::<P, _>(body)?;
        let case = JudgeCase { board, max_moves, answer, moves, output, ending, variant, id: None }.checked()?;
        Ok(Self { case, trace: trace == Some(true), diagnose: diagnose == Some(true) })
    }
}

impl<P: Puzzle> FromBody for HintRequest<P> {
    fn from_body(body: &str) -> Read<Self> {
        body::read::<P, _>(body)
    }
}

impl<P: Puzzle> FromBody for SolveBatch<P> {
    fn from_body(body: &str) -> Read<Self> {
        body::read::<P, _>(body)
    }
}

impl<P: Contest> FromBody for JudgeMany<P> {
    /// A case fails alone, unless it takes the batch past the limit on moves.
    fn from_body(body: &str) -> Read<Self> {
        let batch: JudgeBatch<P> = body::read::<P, _>(body)?;
        let mut moves = 0;
        let check = |(index, (id, case)): (usize, (_, Read<JudgeCase<P>>))| {
            let case = case.and_then(|case| case.checked().map_err(|problem| within_case(problem, index)));
            moves += case.as_ref().map_or(0, |case| case.moves().len());
            match case {
                Err(problem) if problem.code() == Code::TooManyMoves => Err(problem),
                _ if moves > MAX_MOVES => Err(within_case(Problem::from(MoveError::TooMany).within("moves"), index)),
                case => Ok((id, case)),
            }
        };
        let cases = batch.cases.0.into_iter().enumerate().map(check).collect::<Read<_>>()?;
        Ok(Self { cases, diagnose: batch.diagnose == Some(true) })
    }
}

impl FromBody for GenerateOptions {
    fn from_body(body: &str) -> Read<Self> {
        let GenerateRequest { seed, count, rows, cols, min_shortest, max_shortest } = body::read_options(body)?;
        Ok(Self { seed: seed.unwrap_or_else(random_seed), count, rows, cols, min_shortest, max_shortest })
    }
}

/// Which suite, and for which problem.
pub struct SuiteQuery {
    pub seed: Option<u64>,
    pub problem: (&'static str, Variant),
}

impl SuiteQuery {
    /// Any other parameter is ignored, as it was before there were these.
    pub fn read<P: Contest>(query: &str) -> Read<Self> {
        let value = |name: &'static str| {
            let mut values = form_urlencoded::parse(query.as_bytes()).filter(|(key, _)| key == name).map(|pair| pair.1);
            let first = values.next();
            let repeated = || Code::InvalidRequest.because(RequestFault::Repeated { name }).within(name);
            if values.next().is_some() { Err(repeated()) } else { Ok(first) }
        };
        let out_of_range =
            || Code::InvalidRequest.because(RequestFault::Range { field: "`seed`", min: 0, max: MAX_SEED });
        let seed = value("seed")?.map(|text| text.parse().ok().filter(|&seed| seed <= MAX_SEED));
        let seed = seed.map(|seed| seed.ok_or_else(|| out_of_range().within("seed"))).transpose()?;
        let variant = value("variant")?.map(|number| ProblemNumber(number.into_owned()));
        Ok(Self { seed, problem: ProblemNumber::of::<P>(variant.as_ref())? })
    }
}
