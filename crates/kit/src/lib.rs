//! How a submitted file is built and run: the drivers that go round it, and the judges' flags and limits.
//!
//! The command reads this directly. The playground and its `run_suite.py` get the same as JSON, so all three build
//! a file alike and give one run the same limits.

mod compilers;
mod languages;
mod notes;

use std::collections::BTreeMap;

use include_dir::{Dir, File, include_dir};
use serde::Serialize;

pub use compilers::{Compiler, Flags};
pub use languages::{SourceLanguage, Terms};
pub use notes::Note;

use gridjudge_hunt::Site;
use gridjudge_hunt::{MAX_LOG_LINES, Recording};
use gridjudge_solver::judge::OUTPUT_LIMIT;
use gridjudge_words::Catalogue;

static WORDS: Catalogue = Catalogue::new(include_str!("../words/en.ftl"), include_str!("../words/ko.ftl"));

/// A folder for each language. Its files are put in the folder where a submission is built and run.
pub static DRIVERS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/drivers");

/// The judges let the stack use all of a program's memory.
pub const STACK_BYTES: u64 = 512 << 20;

/// The terms of one site.
#[derive(Serialize)]
pub struct Kit {
    /// What the drivers are told that the file is: a `program`, or a `function`.
    pub mode: &'static str,
    pub languages: BTreeMap<SourceLanguage, Terms>,
    /// For a command, whose language is not known.
    pub command_seconds: u64,
    pub output_bytes: usize,
    /// For each, the environment variable that asks a driver for it, and that variable's value.
    pub recordings: BTreeMap<Recording, (&'static str, usize)>,
    pub stack_bytes: u64,
    pub compilers: BTreeMap<SourceLanguage, Compiler>,
    pub driver_flags: [&'static str; 9],
    pub compiler_flags: Vec<Flags>,
    pub java_options: Vec<String>,
    pub python_environment: BTreeMap<&'static str, &'static str>,
    /// A source with none of these, in lower case, gets no advice on showing a queue of its own making.
    pub queue_signs: &'static [&'static str],
    notes: BTreeMap<&'static str, notes::Template>,
    /// The text of each of [`DRIVERS`], by its path.
    files: BTreeMap<String, &'static str>,
}

impl Kit {
    pub fn of(site: Site) -> Self {
        let is_function = site == Site::Programmers;
        let macros: &[&str] = if is_function { &["ONLINE_JUDGE"] } else { &["ONLINE_JUDGE", "BOJ"] };
        let mut java_options =
            vec![format!("-Xss{}m", STACK_BYTES >> 20), "-Xmx1920m".into(), "-Dfile.encoding=UTF-8".into()];
        java_options.extend(macros.iter().filter(|_| !is_function).map(|name| format!("-D{name}=1")));
        Self {
            mode: if is_function { "function" } else { "program" },
            languages: SourceLanguage::ALL.map(|language| (language, language.terms(site))).into(),
            command_seconds: SourceLanguage::C.terms(site).seconds,
            output_bytes: OUTPUT_LIMIT,
            recordings: BTreeMap::from([
                (Recording::Queue, ("GRIDJUDGE_RECORD", MAX_LOG_LINES)),
                (Recording::Lines, ("GRIDJUDGE_LINES", 1)),
                (Recording::Time, ("GRIDJUDGE_TIME", 1)),
            ]),
            stack_bytes: STACK_BYTES,
            compilers: compilers::compilers(is_function),
            driver_flags: compilers::driver_flags(is_function),
            compiler_flags: compilers::flags(is_function, macros),
            java_options,
            // A fixed hash seed keeps the order of a set of strings, and so the answers, the same on each run.
            // The user's own `PYTHONSAFEPATH` would hide the driver's modules from it.
            python_environment: [
                ("PYTHONUTF8", "1"),
                ("PYTHONDONTWRITEBYTECODE", "1"),
                ("PYTHONHASHSEED", "0"),
                ("PYTHONSAFEPATH", ""),
            ]
            .into(),
            queue_signs: &["bfs", "queue[", "queue.", "q[", "q.", "shift(", "pop(0)", "front", "head++", "tail++"],
            notes: Note::ALL.map(|note| (note.sign(), note.template())).into(),
            files: files_under(&DRIVERS).into_iter().filter_map(path_and_text).collect(),
        }
    }

    /// The drivers of a language, by their paths inside its folder.
    pub fn drivers(&self, language: SourceLanguage) -> impl Iterator<Item = (&str, &'static str)> {
        let folder = self.languages[&language].folder;
        self.files.iter().filter_map(move |(path, &text)| Some((path.strip_prefix(folder)?, text)))
    }
}

fn files_under(folder: &'static Dir<'static>) -> Vec<&'static File<'static>> {
    folder.files().chain(folder.dirs().flat_map(files_under)).collect()
}

fn path_and_text(file: &'static File<'static>) -> Option<(String, &'static str)> {
    Some((file.path().to_str()?.to_owned(), file.contents_utf8()?))
}
