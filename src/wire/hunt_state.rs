//! The `state` that a caller carries from one turn of a hunt to the next: its journal as JSON, zlib and base64.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use serde::{Deserialize, Serialize};

use super::json::Read;
use super::problem::{Code, Problem, RequestFault};
use crate::hunt::{Hunt, Isolation, Plan, Story};
use crate::puzzles::Contest;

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
    pub story: Story<P>,
}

/// A build from other source may deal other boards for a seed, and would pair the runs with those.
pub fn stamp<P: Contest>() -> String {
    format!("{} {}\n", env!("GRIDJUDGE_SOURCE"), P::NAME)
}

pub fn damaged() -> Problem {
    Code::InvalidRequest.because(RequestFault::BadState).within("state")
}

impl<P: Contest> State<P> {
    pub fn pack(&self) -> String {
        let mut stamped = stamp::<P>().into_bytes();
        serde_json::to_writer(&mut stamped, self).expect("a journal is plain data");
        URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&stamped, FASTEST))
    }

    /// zlib's checksum finds damage. A few bytes of JSON can decode to many times as many, so its values are counted
    /// before any is made.
    pub fn unpack(packed: &str) -> Read<Self> {
        let compressed = URL_SAFE_NO_PAD.decode(packed).map_err(|_| damaged())?;
        let stamped = decompress_to_vec_zlib_with_limit(&compressed, Story::<P>::MAX_BYTES).map_err(|_| damaged())?;
        let json =
            stamped.strip_prefix(stamp::<P>().as_bytes()).filter(|json| values_in(json) <= Story::<P>::MAX_VALUES);
        let state = json.and_then(|json| serde_json::from_slice::<Self>(json).ok());
        state.filter(|state| state.story.is_sound()).ok_or_else(damaged)
    }
}

/// Every value but the outermost follows a bracket, a comma or a colon.
fn values_in(json: &[u8]) -> usize {
    let (mut values, mut is_in_string, mut bytes) = (0, false, json.iter());
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' => _ = bytes.next(),
            b'"' => is_in_string = !is_in_string,
            b'[' | b',' | b':' if !is_in_string => values += 1,
            _ => {}
        }
    }
    values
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
