//! The key by which a caller names a suite that it was given.

use base64::Engine as _;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use gridjudge_solver::judge::Variant;
use xxhash_rust::xxh3::xxh3_64;

use crate::Contest;
use crate::cases::MAX_SEED;

/// Stands in a key for the fixed suite, which has no seed.
const NO_SEED: u64 = u64::MAX;

/// Which suite, and for which problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SuiteName {
    /// The fixed suite has none.
    pub seed: Option<u64>,
    /// The problem's number, which also tells the puzzle.
    pub problem: &'static str,
    pub variant: Variant,
}

/// All that is needed to make a suite again, and to tell that it came out the same. It is not signed or encrypted:
/// it is as secret as the seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    pub name: SuiteName,
    /// That of the [`Exam`](super::Exam).
    pub fingerprint: u64,
}

impl Key {
    /// The seed, the fingerprint, and a checksum of both and of the problem's number.
    pub fn encode(self) -> String {
        let numbers = [self.name.seed.unwrap_or(NO_SEED), self.fingerprint].map(u64::to_le_bytes);
        let checksum = xxh3_64(&[numbers.as_flattened(), self.name.problem.as_bytes()].concat());
        URL_SAFE_NO_PAD.encode([numbers.as_flattened(), &checksum.to_le_bytes()].concat())
    }

    /// `None` if the key is damaged or of another puzzle. That is known without making any suite.
    pub fn decode<P: Contest>(text: &str) -> Option<Self> {
        let bytes: [u8; 24] = URL_SAFE_NO_PAD.decode(text).ok()?.try_into().ok()?;
        let [seed, fingerprint] = [0, 1].map(|nth| u64::from_le_bytes(bytes.as_chunks().0[nth]));
        let seed = Some(seed).filter(|&seed| seed <= MAX_SEED);
        let names = P::PROBLEMS.iter().map(|&(problem, variant)| SuiteName { seed, problem, variant });
        names.map(|name| Self { name, fingerprint }).find(|key| key.encode() == text)
    }
}
