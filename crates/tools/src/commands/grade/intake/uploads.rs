//! The files in a folder or a zip, as one list. Making the list reads none of them.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use gridjudge_api::MAX_BODY_BYTES;
use gridjudge_kit::SourceLanguage;
use gridjudge_words::{Message, causes};
use rawzip::{FileReader, ReaderAt};
use unicode_normalization::UnicodeNormalization;

use super::archive::{self, Entry};
use crate::commands::files;

/// What a program may include, besides the files of a known language.
const OTHER_SOURCES: [&str; 3] = ["h", "hpp", "ipynb"];
/// What macOS puts in a zip beside each file, and what Gradescope puts beside the students.
const NOBODYS: [&str; 2] = ["__MACOSX", "submission_metadata.yml"];

causes! {
    enum Refusal {
        Broken { name: String, cause: String } = "grade-zip-broken",
        Encrypted { name: String } = "grade-zip-encrypted",
        TooLarge { name: String, files: usize, mebibytes: u64 } = "grade-zip-too-large",
    }
}

/// How much may be unpacked, and how much has been.
pub struct Room {
    most: (usize, u64),
    files: usize,
    bytes: u64,
}

impl Room {
    pub fn for_an_export() -> Self {
        Self { most: (50_000, 1 << 30), files: 0, bytes: 0 }
    }

    pub fn for_a_student() -> Self {
        Self { most: (10_000, 100 << 20), files: 0, bytes: 0 }
    }

    /// Goes by the sizes that are stated, so nothing is unpacked to be refused. `whose` is named in the refusal.
    pub fn take<'a>(&mut self, uploads: impl Iterator<Item = &'a Upload>, whose: &Path) -> Result<(), Message> {
        let add = |(files, bytes): (usize, u64), upload: &Upload| (files + 1, bytes.saturating_add(upload.size()));
        let (files, bytes) = uploads.fold((self.files, self.bytes), add);
        if files > self.most.0 || bytes > self.most.1 {
            return Err(Refusal::TooLarge {
                name: files::name(whose),
                files: self.most.0,
                mebibytes: self.most.1 >> 20,
            }
            .into());
        }
        (self.files, self.bytes) = (files, bytes);
        Ok(())
    }
}

pub enum Content {
    Folder,
    File(PathBuf),
    Zipped(Entry),
    /// A folder that could not be listed.
    Unreadable(Message),
}

/// An entry of a zip or a folder, before its name is read.
struct Listed {
    path: Vec<u8>,
    /// Whether the zip says so.
    is_utf8: bool,
    content: Content,
}

pub struct Upload {
    /// Its path from the top of what was given. A zip that was opened is a folder in it.
    pub parts: Vec<String>,
    /// Its path as the teacher would find it.
    pub shown: PathBuf,
    pub content: Content,
}

impl Upload {
    pub fn name(&self) -> &str {
        self.parts.last().map_or("", String::as_str)
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.content, Content::Folder)
    }

    pub fn is_zip(&self) -> bool {
        !self.is_folder() && archive::is_zip(&self.shown)
    }

    pub fn is_source(&self) -> bool {
        let is_other = OTHER_SOURCES.iter().any(|extension| files::has_extension(&self.shown, extension));
        !self.is_folder() && (is_other || SourceLanguage::of(&self.shown).is_ok())
    }

    fn size(&self) -> u64 {
        match &self.content {
            Content::File(path) => path.metadata().map_or(0, |file| file.len()),
            Content::Zipped(entry) => entry.size(),
            Content::Folder | Content::Unreadable(_) => 0,
        }
    }

    pub fn read_source(&self) -> Result<Vec<u8>, Message> {
        self.read(MAX_BODY_BYTES)
    }

    fn read(&self, most: usize) -> Result<Vec<u8>, Message> {
        let unreadable = |error| files::unreadable(&self.shown, error);
        match &self.content {
            Content::File(path) => files::read_at_most(File::open(path).map_err(unreadable)?, most, &self.shown),
            Content::Zipped(entry) => files::read_at_most(entry.open().map_err(unreadable)?, most, &self.shown),
            Content::Folder => Ok(Vec::new()),
            Content::Unreadable(cause) => Err(cause.clone()),
        }
    }

    /// What is in this zip, which must have been given room.
    pub fn unzipped(&self) -> Result<Vec<Self>, Message> {
        let zip: Box<dyn ReaderAt> = match &self.content {
            Content::File(path) => {
                Box::new(FileReader::from(File::open(path).map_err(|error| files::unreadable(path, error))?))
            }
            _ => Box::new(self.read(self.size() as usize)?),
        };
        let broken =
            |error: rawzip::Error| Refusal::Broken { name: files::name(&self.shown), cause: error.to_string() };
        let entries = archive::entries(zip, self.size(), Room::for_an_export().most.0 + 1).map_err(broken)?;
        if entries.iter().any(|entry| entry.flags.is_encrypted()) {
            return Err(Refusal::Encrypted { name: files::name(&self.shown) }.into());
        }
        // Windows PowerShell writes backslashes.
        let listed = entries.into_iter().map(|entry| {
            let is_folder = matches!(entry.path.last(), Some(b'/' | b'\\'));
            let (path, is_utf8) = (entry.path.clone(), entry.flags.is_utf8());
            Listed { path, is_utf8, content: if is_folder { Content::Folder } else { Content::Zipped(entry) } }
        });
        Ok(self.holding(listed.collect()))
    }

    /// The uploads at these paths below this one, in order. None of them leads upwards.
    fn holding(&self, listed: Vec<Listed>) -> Vec<Self> {
        // Korean Windows writes code page 949. One such name may pass for UTF-8, so those with no flag decide together.
        let are_all_utf8 = listed.iter().all(|entry| entry.is_utf8 || str::from_utf8(&entry.path).is_ok());
        let upload = |Listed { path, is_utf8, content }| {
            // macOS writes each letter of a syllable apart.
            let path: String = decoded(&path, is_utf8 || are_all_utf8).nfc().collect();
            let names: Vec<&str> = path.split(['/', '\\']).filter(|name| !matches!(*name, "" | "." | "..")).collect();
            let parts = self.parts.iter().cloned().chain(names.iter().map(|&name| name.into())).collect();
            let is_wanted = !names.is_empty() && !names.iter().any(|name| is_hidden(name));
            is_wanted.then(|| Self { parts, shown: self.shown.join(names.join("/")), content })
        };
        let mut uploads: Vec<Self> = listed.into_iter().filter_map(upload).collect();
        uploads.sort_by(|one, other| one.parts.cmp(&other.parts));
        uploads
    }
}

/// No byte is lost, or two students' names could become one.
fn decoded(path: &[u8], is_utf8: bool) -> String {
    let korean = encoding_rs::EUC_KR.decode_without_bom_handling_and_without_replacement(path).filter(|_| !is_utf8);
    let readable = korean.map(String::from).or_else(|| String::from_utf8(path.into()).ok());
    readable.unwrap_or_else(|| path.escape_ascii().to_string().replace(r"\x", "%"))
}

pub fn is_a_collection(path: &Path) -> bool {
    path.is_dir() || archive::is_zip(path)
}

fn is_hidden(name: &str) -> bool {
    name.starts_with('.') || NOBODYS.contains(&name)
}

/// All that is at `path` or below it, but for the paths in `own`. A zip that is found in it is not opened.
pub fn within(path: &Path, own: &[PathBuf]) -> Result<Vec<Upload>, Message> {
    let top = Upload { parts: Vec::new(), shown: path.into(), content: Content::File(path.into()) };
    if path.is_dir() {
        let mut listed = Vec::new();
        list(path, &[], own, &mut listed).map_err(|error| files::unreadable(path, error))?;
        Ok(top.holding(listed))
    } else if archive::is_zip(path) {
        let uploads = top.unzipped()?;
        Room::for_an_export().take(uploads.iter(), path)?;
        Ok(uploads)
    } else {
        Ok(vec![Upload { parts: vec![path.file_name().unwrap_or_default().to_string_lossy().nfc().collect()], ..top }])
    }
}

/// A link is followed only at the top, where the teacher made it. A student's could lead to a classmate's file.
fn list(folder: &Path, above: &[u8], own: &[PathBuf], listed: &mut Vec<Listed>) -> io::Result<()> {
    for entry in folder.read_dir()? {
        let entry = entry?;
        let (path, name, kind) = (entry.path(), entry.file_name(), entry.file_type()?);
        if is_hidden(&name.to_string_lossy()) || path.canonicalize().is_ok_and(|path| own.contains(&path)) {
            continue;
        }
        let inner = [above, b"/", name.as_encoded_bytes()].concat();
        let content = if kind.is_dir() {
            let unreadable = |error| Content::Unreadable(files::unreadable(&path, error));
            list(&path, &inner, own, listed).map_or_else(unreadable, |()| Content::Folder)
        } else if kind.is_file() || above.is_empty() {
            Content::File(path)
        } else {
            Content::Unreadable(crate::WORDS.message("grade-link").with("name", &files::name(&path)))
        };
        listed.push(Listed { path: inner, is_utf8: false, content });
    }
    Ok(())
}
