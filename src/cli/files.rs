//! Reading the files that commands are given.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use super::console::Console;
use crate::puzzles;
use crate::solver::{BoardError, Puzzle, text};
use crate::wire::MAX_BODY_BYTES;
use crate::words::{Message, causes};

causes! {
    enum FileWords {
        Prompt = "file-prompt",
        TooLarge { name: String, mebibytes: usize } = "file-too-large",
        Unreadable { name: String, cause: Message } = "file-unreadable",
        Unwritable { name: String, cause: Message } = "file-unwritable",
        BadBoard { name: String, cause: Message } = "file-bad-board",
    }
}

/// Reads a file, or stdin for `-`. The limit is that of a request's body.
pub fn read_text(path: &Path, console: Console) -> Result<String, Message> {
    let mut bytes = Vec::new();
    let most = MAX_BODY_BYTES as u64 + 1;
    let outcome = if path == "-" {
        if io::stdin().is_terminal() {
            console.tell(&FileWords::Prompt);
        }
        io::stdin().take(most).read_to_end(&mut bytes)
    } else {
        File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes))
    };
    match outcome {
        Ok(..=MAX_BODY_BYTES) => Ok(text::decode(&bytes).into_owned()),
        Ok(_) => Err(FileWords::TooLarge { name: name(path), mebibytes: MAX_BODY_BYTES >> 20 }.into()),
        Err(error) => Err(FileWords::Unreadable { name: name(path), cause: error.into() }.into()),
    }
}

pub fn read_board<P: Puzzle>(path: &Path, console: Console) -> Result<P, Message> {
    puzzles::read(&read_text(path, console)?).map_err(|error| bad_board(path, &error))
}

pub fn bad_board(path: &Path, error: &BoardError) -> Message {
    FileWords::BadBoard { name: name(path), cause: error.with_place() }.into()
}

pub fn unwritable(path: &Path, error: io::Error) -> Message {
    FileWords::Unwritable { name: name(path), cause: error.into() }.into()
}

pub fn name(path: &Path) -> String {
    if path == "-" { "stdin".to_owned() } else { path.display().to_string() }
}
