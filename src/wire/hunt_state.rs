//! The `state` that a caller carries from one turn of a hunt to the next: its journal as JSON, zlib and base64.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use serde::{Deserialize, Serialize};

use super::json::Read;
use super::problem::{Code, Problem, RequestFault};
use crate::hunt::{Entry, FULL_BYTES, Hunt, Isolation, Plan, Round};
use crate::puzzles::Contest;

/// A full journal, and the few runs that conclude it.
const MAX_UNPACKED_BYTES: usize = 2 * FULL_BYTES + (1 << 20);
const FASTEST: u8 = 1;

/// What the first request asked for.
#[derive(Serialize, Deserialize)]
pub struct Opening {
    pub seed: u64,
    pub cases: usize,
    pub problem: String,
    pub board: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct State<P: Contest> {
    pub opening: Opening,
    pub entries: Vec<Entry>,
    pub rounds: Vec<Round<P::Flaw>>,
}

/// Another release may deal other boards for a seed, and would pair the runs with those.
pub fn stamp<P: Contest>() -> String {
    format!("{} {}\n", env!("CARGO_PKG_VERSION"), P::NAME)
}

fn damaged() -> Problem {
    Code::InvalidRequest.because(RequestFault::BadState).within("state")
}

impl<P: Contest> State<P> {
    pub fn pack(&self) -> String {
        let json = stamp::<P>() + &serde_json::to_string(self).expect("a journal is plain data");
        URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(json.as_bytes(), FASTEST))
    }

    /// zlib's checksum finds damage.
    pub fn unpack(packed: &str) -> Read<Self> {
        let compressed = URL_SAFE_NO_PAD.decode(packed).map_err(|_| damaged())?;
        let json = decompress_to_vec_zlib_with_limit(&compressed, MAX_UNPACKED_BYTES).map_err(|_| damaged())?;
        let state =
            json.strip_prefix(stamp::<P>().as_bytes()).and_then(|json| serde_json::from_slice::<Self>(json).ok());
        state.filter(|state| state.rounds.iter().all(Round::is_sound::<P>)).ok_or_else(damaged)
    }
}

impl Opening {
    pub fn hunt<P: Contest>(&self) -> Read<Hunt<P>> {
        let &(_, variant) = P::PROBLEMS.iter().find(|(number, _)| *number == self.problem).ok_or_else(damaged)?;
        // A caller has two ways to run a board, so its first disagreement leads straight to `fresh`.
        let plan = Plan { seed: self.seed, cases: self.cases, variant, isolation: Isolation::Cool };
        let Some(text) = &self.board else { return Ok(Hunt::new(plan)) };
        Ok(Hunt::on_board(P::parse(text).ok().filter(P::is_original).ok_or_else(damaged)?, plan))
    }
}
