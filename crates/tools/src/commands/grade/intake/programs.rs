//! The programs among one student's files.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gridjudge_hunt::Site;
use gridjudge_kit::SourceLanguage;
use gridjudge_solver::text;
use gridjudge_words::{Message, causes};

use super::uploads::{Content, Room, Upload};
use super::{Handed, Handin, notebook};
use crate::commands::files;
use crate::runner::Project;

/// Each costs a run of the whole suite.
const MAX_PROGRAMS: usize = 8;
/// A student's zip may hold a zip that holds one, but there it ends.
const MAX_NESTING: usize = 3;
/// What tools leave in a project. None of it is the student's own code.
const LEFT_BY_TOOLS: [&str; 6] =
    ["node_modules", "site-packages", "venv", "__pycache__", "CMakeFiles", "cmake-build-debug"];

causes! {
    enum Remark {
        Nothing = "grade-nothing",
        NoProgram { names: String } = "grade-no-program",
        OnlineText = "grade-online-text",
        BadNotebook { name: String } = "grade-bad-notebook",
        TooDeep { name: String } = "grade-zip-too-deep",
        TooMany { most: usize, names: String } = "grade-too-many",
    }
}

struct Source {
    /// From the top of the student's files.
    path: PathBuf,
    shown: String,
    bytes: Arc<[u8]>,
    text: String,
    /// A header has none.
    language: Option<SourceLanguage>,
}

/// One student's files, read.
struct Gathered<'a> {
    own_room: Room,
    export_room: &'a mut Room,
    sources: Vec<Source>,
    others: Vec<PathBuf>,
    /// Why something that may have been a program was not read.
    untried: Vec<Message>,
}

pub fn of(uploads: Vec<Upload>, site: Site, export_room: &mut Room) -> Handed {
    let (sources, others, untried) = (Vec::new(), Vec::new(), Vec::new());
    let mut gathered = Gathered { own_room: Room::for_a_student(), export_room, sources, others, untried };
    gathered.add(uploads, 0);
    let Gathered { mut sources, mut others, mut untried, .. } = gathered;
    restore_names(&mut sources);

    let (entries, helpers) = candidates_and_helpers(&sources, site);
    let mut by_path: BTreeMap<&Path, Vec<&Source>> = BTreeMap::new();
    for source in &sources {
        by_path.entry(&source.path).or_default().push(source);
    }
    // Files with one name are attempts: the first of each name go together, then the second, and so on.
    let attempts = by_path.values().map(Vec::len).max().unwrap_or_default();
    let source_at = |path: &Path, attempt: usize| by_path[path][attempt.min(by_path[path].len() - 1)];
    let mut starts = entries.iter().flat_map(|&path| (0..attempts).map(move |attempt| (path, attempt)));
    let handin = |(path, attempt): (&Path, usize)| {
        let entry = source_at(path, attempt);
        let linkable = |paths: &[&Path]| -> Vec<PathBuf> {
            let others = paths.iter().filter(|&&other| other != path && entry.links_with(by_path[other][0]));
            others.map(PathBuf::from).collect()
        };
        // A file that only mentions `main` may be a helper too.
        let mut linked = vec![linkable(&helpers), [linkable(&helpers), linkable(&entries)].concat()];
        linked.dedup();
        linked.retain(|others| !others.is_empty());
        let project = Project {
            files: by_path.keys().map(|&path| (path.into(), Arc::clone(&source_at(path, attempt).bytes))).collect(),
            linked,
            ..Project::of_file(path, entry.bytes.to_vec())
        };
        Handin { file: entry.shown.clone(), project }
    };
    let programs: Vec<Handin> = starts.by_ref().take(MAX_PROGRAMS).map(handin).collect();
    let left: Vec<PathBuf> = starts.take(MAX_PROGRAMS).map(|(path, _)| path.into()).collect();
    if !left.is_empty() {
        untried.push(Remark::TooMany { most: MAX_PROGRAMS, names: files::some_of(left) }.into());
    }
    if programs.is_empty() && untried.is_empty() {
        others.extend(sources.iter().map(|header| header.path.clone()));
        untried.push(why_no_program(others).into());
    }
    Handed { programs, untried }
}

impl Gathered<'_> {
    /// Whatever is wrong is noted, so that it costs nobody else a row.
    fn add(&mut self, uploads: Vec<Upload>, nesting: usize) {
        let is_own = |upload: &Upload| !upload.parts.iter().any(|part| LEFT_BY_TOOLS.contains(&part.as_str()));
        for upload in uploads.into_iter().filter(|upload| !upload.is_folder() && is_own(upload)) {
            if !upload.is_source() && !upload.is_zip() && !matches!(upload.content, Content::Unreadable(_)) {
                self.others.push(upload.name().into());
            } else if let Err(cause) = self.read(&upload, nesting) {
                // Past a budget every other file would say the same.
                self.untried.extend((self.untried.len() < MAX_PROGRAMS).then_some(cause));
            }
        }
    }

    fn read(&mut self, upload: &Upload, nesting: usize) -> Result<(), Message> {
        if nesting == 0 {
            self.own_room.take([upload].into_iter(), &upload.shown)?;
        }
        if !upload.is_zip() {
            self.sources.push(Source::of(upload)?);
        } else if nesting >= MAX_NESTING {
            return Err(Remark::TooDeep { name: files::name(&upload.shown) }.into());
        } else {
            let inner = upload.unzipped()?;
            self.own_room.take(inner.iter(), &upload.shown)?;
            let to_read = inner.iter().filter(|upload| upload.is_source() || upload.is_zip());
            self.export_room.take(to_read, &upload.shown)?;
            self.add(inner, nesting + 1);
        }
        Ok(())
    }
}

/// Canvas calls a file `board-1.h` if the student once sent a `board.h`. The other files still use the old name.
fn restore_names(sources: &mut [Source]) {
    let names = |text| str::split(text, |mark: char| !mark.is_alphanumeric() && !"_-".contains(mark));
    let mentioned: HashSet<&str> = sources.iter().flat_map(|source| names(&source.text)).collect();
    let paths: HashSet<&Path> = sources.iter().map(|source| source.path.as_path()).collect();
    let restored = |source: &Source| {
        let (stem, number) = source.stem().rsplit_once('-')?;
        let path = source.path.with_file_name(stem).with_added_extension(source.path.extension()?);
        let is_meant =
            mentioned.contains(stem) && !mentioned.contains(source.stem()) && !paths.contains(path.as_path());
        (number.parse::<u8>().is_ok() && is_meant).then_some(path)
    };
    let restored: Vec<Option<PathBuf>> = sources.iter().map(restored).collect();
    for (source, path) in sources.iter_mut().zip(restored) {
        source.path = path.unwrap_or_else(|| source.path.clone());
    }
}

/// The files at which a program could start, the shallowest first, and those at which none can. Which of the first
/// are programs is found out by building and running them.
fn candidates_and_helpers(sources: &[Source], site: Site) -> (Vec<&Path>, Vec<&Path>) {
    let code = || sources.iter().filter(|source| source.language.is_some());
    let could_start = |source: &&Source| match source.language {
        _ if site == Site::Programmers => source.text.contains("solution"),
        Some(SourceLanguage::Python | SourceLanguage::JavaScript) => !source.text.trim().is_empty(),
        _ => source.text.contains("main"),
    };
    let (mut entries, helpers): (Vec<_>, Vec<_>) = code().filter(|source| !source.is_a_test()).partition(could_start);
    if entries.is_empty() {
        // The compiler will say what is missing.
        return (distinct_paths(&mut code().collect::<Vec<_>>()), Vec::new());
    }
    let paths = distinct_paths(&mut entries);
    let taken: HashSet<&Path> = paths.iter().copied().collect();
    let mut helpers: Vec<&Source> =
        helpers.into_iter().filter(|helper| !taken.contains(helper.path.as_path())).collect();
    (paths, distinct_paths(&mut helpers))
}

fn distinct_paths<'a>(sources: &mut [&'a Source]) -> Vec<&'a Path> {
    sources.sort_by_key(|&source| (source.path.iter().count(), &source.path));
    sources.chunk_by(|one, other| one.path == other.path).map(|same| same[0].path.as_path()).collect()
}

fn why_no_program(others: Vec<PathBuf>) -> Remark {
    match &others[..] {
        [] => Remark::Nothing,
        [only] if ["onlinetext.html", "text.html"].iter().any(|&name| *only == *name) => Remark::OnlineText,
        _ => Remark::NoProgram { names: files::some_of(others) },
    }
}

impl Source {
    fn of(upload: &Upload) -> Result<Self, Message> {
        // On Windows a colon would name a drive.
        let mut path: PathBuf = upload.parts.iter().map(|part| part.replace(':', "_")).collect();
        let (shown, mut bytes) = (files::name(&upload.shown), upload.read_source()?);
        if files::has_extension(&path, "ipynb") {
            bytes = notebook::code_of(&text::decode(&bytes))
                .ok_or_else(|| Remark::BadNotebook { name: shown.clone() })?
                .into();
            path.add_extension("py");
        }
        Ok(Self {
            language: SourceLanguage::of(&path).ok(),
            text: text::decode(&bytes).into_owned(),
            path,
            shown,
            bytes: bytes.into(),
        })
    }

    fn stem(&self) -> &str {
        self.path.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
    }

    fn links_with(&self, other: &Self) -> bool {
        use SourceLanguage::{C, Cpp, Java};
        matches!((self.language, other.language), (Some(C | Cpp), Some(C | Cpp)) | (Some(Java), Some(Java)))
    }

    fn is_a_test(&self) -> bool {
        let is_named_so = self.stem().starts_with("test_") || self.stem().ends_with("Test");
        is_named_so && self.text.contains("assert") || self.stem().ends_with("-info")
    }
}
