//! One file's run of the suite, as a mark.

use std::io;
use std::time::Duration;

use indicatif::ProgressBar;

use crate::cases::suite::Case;
use crate::hunt::{Isolation, Run, Trial, Verdict};
use crate::judge::Variant;
use crate::puzzles::Contest;
use crate::runner::{BuildError, Built, Session};
use crate::solver::Count;
use crate::words::{Message, causes};

/// Each costs a whole time limit, so after this many a file's other boards are not run.
const MAX_TIMEOUTS: usize = 3;
const NOTE_CHARS: usize = 200;

causes! {
    enum Note {
        Failure { name: String, cause: Message } = "grade-failure",
        Said { note: Message, line: String } = "grade-said",
        NotRun { note: Message, boards: Count, timeouts: usize } = "grade-not-run",
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    /// That of the first board that failed, as a judge gives it.
    Ran(Verdict),
    CompileError,
    /// Through no fault of the file, such as a missing compiler.
    NotGraded,
}

pub struct Mark {
    pub file: String,
    pub standing: Standing,
    pub passed: usize,
    pub total: usize,
    /// With the start of its process.
    pub slowest: Option<Duration>,
    pub note: Option<Message>,
}

impl Mark {
    pub fn is_graded(&self) -> bool {
        self.standing != Standing::NotGraded
    }
}

pub struct Exam<P> {
    cases: Vec<Case<P>>,
    inputs: Vec<String>,
    variant: Variant,
}

impl<P: Contest> Exam<P> {
    pub fn new(cases: Vec<Case<P>>, variant: Variant) -> Self {
        Self { inputs: cases.iter().map(|case| case.board.text()).collect(), cases, variant }
    }

    pub fn len(&self) -> usize {
        self.cases.len()
    }

    fn mark(&self, file: String, standing: Standing, note: Option<Message>) -> Mark {
        Mark { file, standing, passed: 0, total: self.len(), slowest: None, note }
    }

    pub fn unbuilt(&self, file: String, error: BuildError) -> Mark {
        match error {
            BuildError::Rejected { output, .. } if !output.is_empty() => {
                self.mark(file, Standing::CompileError, Some(Message::verbatim(telling_line(&output))))
            }
            BuildError::Rejected { cause, .. } => self.mark(file, Standing::CompileError, Some(cause)),
            BuildError::Failed(cause) => self.mark(file, Standing::NotGraded, Some(cause)),
        }
    }

    /// Every board gets a process of its own, as on the original judge.
    pub fn sit(
        &self,
        file: String,
        built: &Built<'_>,
        session: &mut Session<'_>,
        progress: &ProgressBar,
    ) -> io::Result<Mark> {
        let mut mark = self.mark(file, Standing::Ran(Verdict::Accepted), None);
        let (mut run_so_far, mut timeouts) = (0, 0);
        let take = |run: Run| {
            let case = &self.cases[run_so_far];
            run_so_far += 1;
            mark.slowest = mark.slowest.max(Some(run.took));
            let trial = Trial::judge(case.board.clone(), self.variant, run);
            mark.passed += usize::from(!trial.is_failure());
            timeouts += usize::from(trial.verdict == Verdict::TimeLimitExceeded);
            if trial.is_failure() && mark.note.is_none() {
                (mark.standing, mark.note) = (Standing::Ran(trial.verdict), Some(note_on(&case.name, trial)));
            }
            progress.inc(1);
            timeouts < MAX_TIMEOUTS
        };
        match session.run(&self.inputs, Isolation::Fresh, take) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Err(error),
            Err(error) => return Ok(self.mark(mark.file, Standing::NotGraded, Some(error.into()))),
            Ok(()) => {}
        }
        if let (0, Standing::Ran(verdict)) = (mark.passed, mark.standing)
            && let Err(cause) = built.vouch_for_tools(verdict)
        {
            return Ok(self.mark(mark.file, Standing::NotGraded, Some(cause)));
        }
        if run_so_far < self.len() {
            let boards = Count::boards(self.len() - run_so_far);
            mark.note = mark.note.map(|note| Note::NotRun { note, boards, timeouts }.into());
        }
        Ok(mark)
    }
}

fn note_on<P>(name: &str, trial: Trial<P>) -> Message {
    let cause = trial.reason.unwrap_or_else(|| Message::verbatim(""));
    let note = Note::Failure { name: name.to_owned(), cause }.into();
    let has_said_why = trial.verdict == Verdict::RuntimeError && !trial.stderr.trim().is_empty();
    if has_said_why { Note::Said { note, line: telling_line(&trial.stderr) }.into() } else { note }
}

/// The line of a tool's output that names the error, or else its last.
fn telling_line(output: &str) -> String {
    let lines = || output.lines().map(str::trim).filter(|line| !line.is_empty());
    let with = |signs: &[&str]| lines().find(|line| signs.iter().any(|sign| line.contains(sign)));
    // A linker's last words, which have "error" in them, do not name the symbol. Those of macOS name it after them.
    let unlinked = with(&["undefined reference", "undefined symbol", "unresolved external", ", referenced from"]);
    let naming = unlinked.or_else(|| with(&["error: ", "Error: ", "Exception"]));
    let line = naming.or_else(|| lines().next_back()).unwrap_or_default();
    // A compiler starts with the file's whole path, which the mark has already.
    let place = line.split(": ").next().unwrap_or_default().rfind(['/', '\\']).map_or(0, |at| at + 1);
    line[place..].chars().take(NOTE_CHARS).collect()
}
