//! One program's run of the suite, as a mark.

use std::collections::{BTreeSet, VecDeque};
use std::io;

use gridjudge_hunt::cases::suite::{self, Group};
use gridjudge_hunt::{Contest, Excerpt, Isolation, Run, Trial, Verdict};
use gridjudge_solver::Count;
use gridjudge_solver::judge::Ending;
use gridjudge_words::{Message, causes};

use super::intake::Handin;
use super::mark::{Mark, Standing};
use crate::runner::{BuildError, Built, Session};

/// A run that reaches the limit of time or memory is slow, so after this many a group is given up at its first.
const MAX_STOPPED: usize = 3;
const NOTE_CHARS: usize = 200;
/// How Python and Node say that a module is not there.
const NO_MODULE: [&str; 3] = ["ModuleNotFoundError: ", "Cannot find module '", "Cannot find package '"];

causes! {
    enum Note {
        Failure { name: String, cause: Message } = "grade-failure",
        Said { note: Message, line: String } = "grade-said",
        NotRun { note: Message, boards: Count, runs: usize } = "grade-not-run",
        NotInstalled { line: String } = "grade-not-installed",
        NotPython { line: String } = "grade-notebook-not-python",
        RightButEnds { cause: Message } = "grade-right-but-ends",
    }
}

/// A suite, as a class sits it.
pub struct Exam<P: Contest>(pub suite::Exam<P>);

impl<P: Contest> Exam<P> {
    fn len(&self) -> usize {
        self.0.cases.len()
    }

    /// `None` unless the program is right on every board once other text round its answer is passed over. Then, whether
    /// there was any.
    pub fn right_but_for_text(&self, session: &mut Session<'_>) -> io::Result<Option<bool>> {
        let inputs: Vec<String> = self.0.cases.iter().map(|case| case.board.text()).collect();
        let (mut cases, mut excerpts, mut has_text) = (self.0.cases.iter(), Excerpt::ALL.to_vec(), false);
        let take = |run: Run| {
            let trial = Trial::judge(cases.next().expect("a run answers an input").board.clone(), self.0.variant, run);
            has_text |= trial.is_failure();
            excerpts.retain(|&excerpt| !trial.read_as(excerpt, self.0.variant).is_failure());
            !excerpts.is_empty()
        };
        session.run(&inputs, Isolation::Fresh, take)?;
        Ok((!excerpts.is_empty()).then_some(has_text))
    }

    /// Every board gets a process of its own, as on the original judge.
    pub fn sit(&self, file: String, built: &Built<'_>, session: &mut Session<'_>) -> io::Result<Mark> {
        let mut mark = Mark::new(file, Standing::Ran(Verdict::Accepted), None);
        mark.is_silent = true;
        let (mut passed, mut stopped) = (vec![false; self.len()], Vec::new());
        let (mut waiting, mut run_so_far): (VecDeque<usize>, _) = ((0..self.len()).collect(), 0);
        let (mut right_answers, mut first_cause, mut missing_module) = (0, None, None);
        while !waiting.is_empty() {
            let inputs: Vec<String> = waiting.iter().map(|&board| self.0.cases[board].board.text()).collect();
            let take = |run: Run| {
                let board = waiting.pop_front().expect("a run answers an input");
                mark.slowest = mark.slowest.max(Some(run.took));
                mark.is_silent &= run.ending == Ending::Exited && run.output.is_empty();
                if run.ending == Ending::Crashed {
                    first_cause = first_cause.take().or_else(|| run.cause.clone());
                    missing_module = line_on_a_missing_module(&run.stderr);
                }
                right_answers += usize::from(self.has_the_right_answer(board, &run));
                let trial = Trial::judge(self.0.cases[board].board.clone(), self.0.variant, run);
                let was_stopped = matches!(trial.verdict, Verdict::TimeLimitExceeded | Verdict::MemoryLimitExceeded);
                (passed[board], run_so_far) = (!trial.is_failure(), run_so_far + 1);
                stopped.extend(was_stopped.then_some(board));
                if trial.is_failure() && mark.note.is_none() {
                    // No hunt would show it, since a driver that serves many boards may take more.
                    mark.explanation = trial.reason.clone().filter(|_| trial.verdict == Verdict::MemoryLimitExceeded);
                    (mark.standing, mark.note) =
                        (Standing::Ran(trial.verdict), Some(note_on(&self.0.cases[board].name, trial)));
                }
                missing_module.is_none() && (!was_stopped || stopped.len() < MAX_STOPPED)
            };
            match session.run(&inputs, Isolation::Fresh, take) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => return Err(error),
                Err(error) => return Ok(Mark::new(mark.file, Standing::NotGraded, Some(error.into()))),
                Ok(()) => {}
            }
            if let Some(line) = missing_module {
                return Ok(Mark::new(mark.file, Standing::NotGraded, Some(Note::NotInstalled { line }.into())));
            }
            let open = self.0.groups.iter().filter(|group| !stopped.iter().any(|board| group.boards().contains(board)));
            let wanted: BTreeSet<usize> = open.flat_map(Group::boards).collect();
            waiting.retain(|board| wanted.contains(board));
        }
        mark.groups = self.0.marks(&passed);
        (mark.passed, mark.score) = (passed.iter().filter(|&&is_passed| is_passed).count(), suite::score(&mark.groups));
        if let (0, Standing::Ran(verdict)) = (mark.passed, mark.standing)
            && let Err(cause) = built.vouch_for_tools(verdict)
        {
            return Ok(Mark::new(mark.file, Standing::NotGraded, Some(cause)));
        }
        if let Some(cause) = first_cause.filter(|_| right_answers == self.len()) {
            let note = Message::from(Note::RightButEnds { cause });
            (mark.note, mark.explanation) = (Some(note.clone()), Some(note));
        }
        if run_so_far < self.len() {
            let boards = Count::boards(self.len() - run_so_far);
            let runs = stopped.len();
            mark.note = mark.note.map(|note| Note::NotRun { note, boards, runs }.into());
        }
        Ok(mark)
    }

    /// Whatever its exit code.
    fn has_the_right_answer(&self, board: usize, run: &Run) -> bool {
        let printed = Run { output: run.output.clone(), ..Run::default() };
        matches!(run.ending, Ending::Exited | Ending::Crashed)
            && !Trial::judge(self.0.cases[board].board.clone(), self.0.variant, printed).is_failure()
    }

    /// Whether a program crashes on the first board.
    pub fn crashes(&self, session: &mut Session<'_>) -> io::Result<bool> {
        let mut has_crashed = false;
        session.run(&[self.0.cases[0].board.text()], Isolation::Fresh, |run| {
            has_crashed = run.ending == Ending::Crashed;
            true
        })?;
        Ok(has_crashed)
    }
}

pub fn unbuilt(program: &Handin, error: &BuildError) -> Mark {
    let file = program.file.clone();
    match error {
        // Jupyter runs much that Python does not, and goes on after a cell that fails.
        BuildError::Rejected { output, .. } if program.is_a_notebook() => {
            Mark::new(file, Standing::NotGraded, Some(Note::NotPython { line: telling_line(output) }.into()))
        }
        BuildError::Rejected { output, cause } | BuildError::NoEntry { output, cause } => {
            let note = if output.is_empty() { cause.clone() } else { Message::verbatim(telling_line(output)) };
            Mark { explanation: Some(cause.clone()), ..Mark::new(file, Standing::CompileError, Some(note)) }
        }
        BuildError::Failed(cause) => Mark::new(file, Standing::NotGraded, Some(cause.clone())),
    }
}

fn line_on_a_missing_module(stderr: &str) -> Option<String> {
    stderr.lines().find(|line| NO_MODULE.iter().any(|sign| line.contains(sign))).map(telling_line)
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
    // Java says what it cannot find on a later line.
    let symbol = lines().find_map(|line| line.strip_prefix("symbol:")).filter(|_| line.ends_with("cannot find symbol"));
    let whole =
        symbol.map_or_else(|| line[place..].to_owned(), |symbol| format!("{}: {}", &line[place..], symbol.trim()));
    whole.chars().take(NOTE_CHARS).collect()
}
