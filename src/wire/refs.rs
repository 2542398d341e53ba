//! Names by which wire types refer to a schema that is defined in `schemas`.
//!
//! Wire types are generic over the puzzle, and utoipa would merge their instances into one schema. So
//! they refer to each other by these bare names, which each puzzle's copy then gets its prefix on.

use utoipa::openapi::{Ref, RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

macro_rules! refs {
    ($($name:ident)+) => {$(
        pub struct $name;

        impl PartialSchema for $name {
            fn schema() -> RefOr<Schema> {
                Ref::from_schema_name(stringify!($name)).into()
            }
        }

        impl ToSchema for $name {}
    )+};
}

refs!(Cell ErrorCode Lead MaxMoves Mistake Outcome Problem Reason State Warning);
refs!(Board Case HintOption JudgeCase JudgeResult Judgement Move Moves Position Rows Solution SolveCase SolveResult SuiteCase);
refs!(Departure Ending Id Observation Paragraph Place RankedLine Recording Run Stage StressBoard StressReport StressVerdict Variant);
