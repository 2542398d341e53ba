//! Reading the files that commands are given, and writing those that they make.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use gridjudge_api::MAX_BODY_BYTES;
use gridjudge_solver::{BoardError, BoardErrorExt, Puzzle, registry, text};
use gridjudge_terminal::{Console, harmless};
use gridjudge_words::{Message, causes};

causes! {
    enum FileWords {
        Prompt { system: &'static str } = "file-prompt",
        TooLarge { name: String, mebibytes: usize } = "file-too-large",
        Unreadable { name: String, cause: Message } = "file-unreadable",
        Unwritable { name: String, cause: Message } = "file-unwritable",
        BadBoard { name: String, cause: Message } = "file-bad-board",
    }
}

/// Reads a file, or stdin for `-`. The limit is that of a request's body.
pub fn read_text(path: &Path, console: Console) -> Result<String, Message> {
    Ok(text::decode(&read_source(path, console)?).into_owned())
}

/// Reads a file or stdin as bytes, in whatever encoding it has.
pub fn read_source(path: &Path, console: Console) -> Result<Vec<u8>, Message> {
    if path != "-" {
        return read_at_most(File::open(path).map_err(|error| unreadable(path, error))?, MAX_BODY_BYTES, path);
    }
    if io::stdin().is_terminal() {
        console.tell(&FileWords::Prompt { system: std::env::consts::FAMILY });
    }
    read_at_most(io::stdin(), MAX_BODY_BYTES, path)
}

/// `path` names the file in an error.
pub fn read_at_most(file: impl Read, most: usize, path: &Path) -> Result<Vec<u8>, Message> {
    let mut bytes = Vec::new();
    match file.take(most as u64 + 1).read_to_end(&mut bytes) {
        Ok(length) if length <= most => Ok(bytes),
        Ok(_) => Err(FileWords::TooLarge { name: name(path), mebibytes: most >> 20 }.into()),
        Err(error) => Err(unreadable(path, error)),
    }
}

pub fn read_board<P: Puzzle>(path: &Path, console: Console) -> Result<P, Message> {
    registry::read(&read_text(path, console)?).map_err(|error| bad_board(path, &error))
}

pub fn bad_board(path: &Path, error: &BoardError) -> Message {
    FileWords::BadBoard { name: name(path), cause: error.with_place() }.into()
}

pub fn unreadable(path: &Path, error: io::Error) -> Message {
    FileWords::Unreadable { name: name(path), cause: error.into() }.into()
}

pub fn unwritable(path: &Path, error: io::Error) -> Message {
    FileWords::Unwritable { name: name(path), cause: error.into() }.into()
}

pub fn name(path: &Path) -> String {
    if path == "-" { "stdin".to_owned() } else { path.display().to_string() }
}

/// In any case of letters.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// The first few names.
pub fn some_of(mut paths: Vec<PathBuf>) -> String {
    const SHOWN: usize = 3;
    paths.sort();
    let names = paths.iter().take(SHOWN).map(|path| harmless(&name(path)));
    names.chain((paths.len() > SHOWN).then(|| "...".to_owned())).collect::<Vec<_>>().join(", ")
}

/// Every file in a folder or below it, by its path from there, in order. No link to a folder is followed.
pub fn under(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in folder.read_dir()? {
        let (entry, is_folder) = entry.and_then(|entry| entry.file_type().map(|kind| (entry, kind.is_dir())))?;
        let own = PathBuf::from(entry.file_name());
        if is_folder {
            found.extend(under(&entry.path())?.into_iter().map(|inner| own.join(inner)));
        } else {
            found.push(own);
        }
    }
    found.sort();
    Ok(found)
}

/// Writes each text at its path from `folder`, making folders as need be.
pub fn write_all(folder: &Path, contents: &[(String, String)]) -> Result<(), Message> {
    let write = |(name, text): &(String, String)| {
        let path = folder.join(name);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, text)
    };
    contents.iter().try_for_each(write).map_err(|error| unwritable(folder, error))
}
