//! Rewrites the suite's files in `src/cases/suite`. Run it after changing a mistake or a generator.

use std::path::Path;

use gridjudge::cases::{Generate, suite};
use gridjudge::{BlockMove, Candies};

fn rebuild<P: Generate>() -> std::io::Result<()> {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("src/cases/suite/{}.txt", P::NAME));
    std::fs::write(&file, suite::build::<P>())?;
    println!("wrote {}", file.display());
    Ok(())
}

fn main() -> std::io::Result<()> {
    let rebuilding = [rebuild::<Candies>, rebuild::<BlockMove>].map(std::thread::spawn);
    rebuilding.into_iter().try_for_each(|thread| thread.join().expect("building a suite does not panic"))
}
