//! What building has in common in every language: the source, a folder, and the user's own tools.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use std::{fs, io};

use gridjudge_hunt::{Run, Site};
use gridjudge_kit::{Kit, SourceLanguage};
use gridjudge_solver::judge::Ending;
use gridjudge_solver::text;
use gridjudge_words::{Message, causes};
use tempfile::TempDir;

use super::launcher::Launcher;
use super::program::{Program, Role};
use super::project::Project;
use super::sandbox::Sandbox;
use super::start::SPARE_MEBIBYTES;
use super::system;

const BUILD_LIMIT: Duration = Duration::from_mins(2);
/// Where a file and its project are when they are not at home.
const HANDED_IN: &str = "alone";
/// How a driver's check says that the file lacks the function.
const NO_SOLUTION: &str = "gridjudge: no solution";
/// How the linkers of GNU, LLVM and Apple, and the Java driver, say that it lacks a `main`.
const NO_MAIN: [&str; 4] = [
    "undefined reference to `main'",
    "undefined symbol: main\n",
    "\"_main\", referenced",
    "no class has `static void main",
];

causes! {
    pub enum BuildFault {
        NoSolution { name: String } = "build-no-solution",
        Failed { name: String, output: String } = "build-failed",
        TooSlow { name: String, seconds: u64 } = "build-too-slow",
        TooLarge { name: String, mebibytes: u64 } = "build-too-large",
        MissingTool { cause: Message } = "build-missing-tool",
        NoPython { names: String } = "build-no-python",
        BrokenTool { name: String, output: String } = "build-broken-tool",
    }
}

#[derive(Debug)]
pub enum BuildError {
    /// The file is at fault. `output` is the tool's own words, if it had any.
    Rejected { cause: Message, output: String },
    /// It has no place at which to start, though it may be a part of a program.
    NoEntry { cause: Message, output: String },
    /// It is not, as when a tool is missing.
    Failed(Message),
}

impl From<io::Error> for BuildError {
    fn from(error: io::Error) -> Self {
        Self::Failed(error.into())
    }
}

impl From<Message> for BuildError {
    fn from(cause: Message) -> Self {
        Self::Failed(cause)
    }
}

impl From<BuildError> for Message {
    fn from(error: BuildError) -> Self {
        let (BuildError::Rejected { cause, .. } | BuildError::NoEntry { cause, .. } | BuildError::Failed(cause)) =
            error;
        cause
    }
}

/// Where a file is, and what a local file is to it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    /// In its owner's folder. The board stands for any local file that it reads, and it writes none.
    AtHome,
    /// A copy, with no siblings but its project. Each run has an empty folder, in which files are real.
    AsOnTheJudge,
    /// Such a copy, but with local files as at home.
    Excused,
}

/// How files are to be built and run.
#[derive(Clone)]
pub struct Manner {
    pub site: Site,
    pub setting: Setting,
    pub sandbox: Option<Arc<Sandbox>>,
    /// The user's own choice of interpreter.
    pub python: Option<OsString>,
}

impl Manner {
    pub fn of(site: Site) -> Self {
        Self { site, setting: Setting::AtHome, sandbox: None, python: None }
    }
}

pub struct Workbench<'a> {
    pub launcher: &'a Launcher,
    pub manner: Manner,
    pub kit: Kit,
    pub language: SourceLanguage,
    pub bytes: Vec<u8>,
    /// The bytes, decoded.
    pub source: String,
    /// The name that the tools' messages should use. The copy that they work on has a fixed name.
    pub path: String,
    /// The copies of the files that are built together with it.
    pub linked: Vec<String>,
    /// The copies of its project's folders, in any of which a header may be.
    pub folders: Vec<String>,
    folder: TempDir,
}

impl<'a> Workbench<'a> {
    /// A new folder, with the drivers of the file's language in it.
    pub fn new(launcher: &'a Launcher, project: &Project, manner: &Manner) -> Result<Self, BuildError> {
        let Project { entry, bytes, files, .. } = project;
        let (kit, language) = (Kit::of(manner.site), SourceLanguage::of(entry)?);
        let folder = TempDir::new_in(launcher.folder())?;
        let own = if files.is_empty() { Path::new(entry.file_name().unwrap_or_default()) } else { entry };
        let is_at_home = manner.setting == Setting::AtHome;
        let path = if is_at_home { std::path::absolute(entry)? } else { folder.path().join(HANDED_IN).join(own) };
        let (source, path) = (text::decode(bytes).into_owned(), path.to_string_lossy().replace(['\n', '\r'], " "));
        let (manner, bytes, linked) = (manner.clone(), bytes.clone(), Vec::new());
        let mut bench =
            Self { launcher, manner, kit, language, bytes, source, path, linked, folders: Vec::new(), folder };
        let folders: BTreeSet<&Path> = files.iter().flat_map(|(name, _)| name.ancestors().skip(1)).collect();
        bench.folders = folders.into_iter().map(|name| bench.copy_of(name)).collect();
        bench.kit.drivers(language).try_for_each(|(name, text)| bench.write(name, text))?;
        let all = files.iter().map(|(name, content)| (name.as_path(), &content[..])).chain([(own, &project.bytes[..])]);
        for (name, content) in all.filter(|_| !is_at_home) {
            // Java takes no byte order mark, and no byte that is not UTF-8. Python is given the file as it is.
            let text = text::decode(content);
            let content = if language == SourceLanguage::Python { content } else { text.as_bytes() };
            // A name that this system refuses is missed only by a program that needs that file.
            let _ = bench.write(Path::new(HANDED_IN).join(name), content);
        }
        Ok(bench)
    }

    /// Has the file built together with these others of its project.
    #[must_use]
    pub fn linking(self, others: &[PathBuf]) -> Self {
        Self { linked: others.iter().map(|name| self.copy_of(name)).collect(), ..self }
    }

    fn copy_of(&self, name: &Path) -> String {
        self.file(HANDED_IN).join(name).to_string_lossy().into_owned()
    }

    /// A tool's words, with each handed-in file named as its owner knows it.
    pub fn without_folder(&self, text: &str) -> String {
        text.replace(&format!("{}{}", self.file(HANDED_IN).display(), std::path::MAIN_SEPARATOR), "")
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn is_function(&self) -> bool {
        self.manner.site == Site::Programmers
    }

    /// Where the file's sibling headers and modules are. It is only ever read.
    pub fn siblings(&self) -> String {
        Path::new(&self.path).parent().unwrap_or(Path::new(".")).to_string_lossy().into_owned()
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder().join(name)
    }

    pub fn write(&self, name: impl AsRef<Path>, content: impl AsRef<[u8]>) -> io::Result<()> {
        let path = self.folder().join(name);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, content)
    }

    /// A command that runs in the temporary folder.
    pub fn program(&self, words: &[&str]) -> Program {
        let (folder, sandbox) = (Some(self.folder().to_owned()), self.manner.sandbox.clone());
        let mebibytes = sandbox.is_some().then_some(SPARE_MEBIBYTES);
        let mut program = Program { folder, sandbox, mebibytes, ..Program::new(words) };
        let switches = [("GRIDJUDGE_STRICT", self.is_strict()), ("GRIDJUDGE_SMALL_STACK", !system::has_large_stack())];
        program.environment.extend(switches.iter().filter(|(_, is_on)| *is_on).map(|&(name, _)| (name, "1".into())));
        program
    }

    /// Makes a program run as the submission does.
    pub fn as_a_run(&self, program: Program) -> Program {
        let role = if self.is_strict() { Role::SubmissionApart } else { Role::Submission };
        let mebibytes = Some(self.kit.languages[&self.language].mebibytes).filter(|_| self.is_strict());
        let mebibytes = mebibytes.or(program.mebibytes);
        Program { answers_in_file: self.is_function(), role, mebibytes, ..program }
    }

    /// The way from where a run works to this folder, as the start of a path. Unlike the whole path, it is in ASCII.
    pub fn way_here(&self) -> String {
        let name = self.folder().file_name().filter(|_| self.is_strict());
        name.map(|name| format!("../{}/", name.display())).unwrap_or_default()
    }

    fn is_strict(&self) -> bool {
        self.manner.setting == Setting::AsOnTheJudge
    }

    /// Makes a program serve many boards in the way that its driver knows by this name.
    pub fn warm(&self, program: &Program, way: &str) -> Program {
        program.clone().with("GRIDJUDGE_WARM", way).with("GRIDJUDGE_OUTPUT_BYTES", self.kit.output_bytes.to_string())
    }

    pub fn no_solution(&self) -> BuildError {
        BuildError::NoEntry { cause: BuildFault::NoSolution { name: self.shown_name() }.into(), output: String::new() }
    }

    fn shown_name(&self) -> String {
        let alone = Path::new(&self.path).file_name().filter(|_| self.manner.setting != Setting::AtHome);
        alone.map_or_else(|| self.path.clone(), |name| name.to_string_lossy().into_owned())
    }

    /// Runs a compiler or a check on the user's file, and fails with its message.
    pub fn compile(&self, tool: &Program, input: &str) -> Result<Run, BuildError> {
        let run = self.launcher.run(tool, input, BUILD_LIMIT).map_err(|error| match error.kind() {
            io::ErrorKind::Other => BuildFault::MissingTool { cause: error.into() }.into(),
            _ => Message::from(error),
        })?;
        let (name, output) = (self.shown_name(), self.without_folder(run.stderr.trim_end()));
        let (fault, output) = match run.ending {
            Ending::Exited => return Ok(run),
            Ending::TimedOut => (BuildFault::TooSlow { name, seconds: BUILD_LIMIT.as_secs() }, String::new()),
            Ending::OutOfMemory => (BuildFault::TooLarge { name, mebibytes: SPARE_MEBIBYTES }, String::new()),
            _ if output.ends_with(NO_SOLUTION) => return Err(self.no_solution()),
            _ => (BuildFault::Failed { name, output: output.clone() }, output),
        };
        let (lacks_main, cause) = (NO_MAIN.iter().any(|words| output.contains(words)), fault.into());
        Err(if lacks_main { BuildError::NoEntry { cause, output } } else { BuildError::Rejected { cause, output } })
    }

    /// Runs a compiler on a file of the driver's, where a failure is the tool's. macOS has stubs that only say to install it.
    pub fn compile_own(&self, tool: &Program) -> Result<Run, BuildError> {
        self.compile(tool, "").map_err(|error| match error {
            BuildError::Rejected { output, .. } | BuildError::NoEntry { output, .. } => {
                BuildError::Failed(BuildFault::BrokenTool { name: tool.words[0].display().to_string(), output }.into())
            }
            failed @ BuildError::Failed(_) => failed,
        })
    }
}
