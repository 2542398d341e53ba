//! Reading the files that commands are given, and writing to stdout.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

use super::Failure;
use crate::http::MAX_BODY_BYTES;
use crate::solver::{Puzzle, text};

/// Reads a file, or stdin for `-`. The limit is that of a request's body.
pub fn read_text(path: &Path) -> Result<String, String> {
    let mut bytes = Vec::new();
    let most = MAX_BODY_BYTES as u64 + 1;
    let outcome = if path == "-" {
        if io::stdin().is_terminal() {
            eprintln!("Paste a board, then press Ctrl-D on an empty line.");
        }
        io::stdin().take(most).read_to_end(&mut bytes)
    } else {
        File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes))
    };
    match outcome {
        Ok(..=MAX_BODY_BYTES) => Ok(text::decode(&bytes).into_owned()),
        Ok(_) => Err(format!("{} is over {} MiB", name(path), MAX_BODY_BYTES >> 20)),
        Err(error) => Err(format!("cannot read {}: {error}", name(path))),
    }
}

pub fn read_board<P: Puzzle>(path: &Path) -> Result<P, String> {
    P::parse(&read_text(path)?).map_err(|error| format!("{}: {}", name(path), error.with_place()))
}

fn name(path: &Path) -> String {
    if path == "-" { "stdin".to_owned() } else { path.display().to_string() }
}

/// A reader that has gone, as `head` does, is no error.
pub fn print(text: &str) -> Result<(), Failure> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
