//! From the rows that were handed in to their marks.

use std::io;

use gridjudge_hunt::{Huntable, Verdict};
use gridjudge_terminal::harmless;
use gridjudge_words::{Language, Message, causes};
use indicatif::ProgressBar;

use super::exam::{self, Exam};
use super::feedback;
use super::intake::{Handed, Handin, Room, Row};
use super::mark::{Mark, Standing};
use crate::commands::running::RunFlags;
use crate::runner::{self, BuildError, Built, Launcher, Manner, Session, Setting, in_order};

/// Rows are read and built so many at a time, or fewer if they hold so many bytes.
const ROWS_AT_ONCE: usize = 16;
const BYTES_AT_ONCE: usize = 16 << 20;

type Build<'a> = Result<Built<'a>, BuildError>;

causes! {
    enum Words {
        Interrupted = "grade-interrupted",
        RightButFor { what: &'static str } = "grade-right-but-for",
    }
}

pub struct Grader<'a, P: Huntable> {
    pub launcher: &'a Launcher,
    pub exam: Exam<P>,
    pub running: &'a RunFlags,
    pub manner: Manner,
    pub takes_the_best: bool,
    /// That of the feedback, if any is wanted.
    pub feedback: Option<Language>,
}

impl<'a, P: Huntable> Grader<'a, P> {
    /// A mark for every row. After a signal, those that are not finished have no verdict.
    pub fn marks(&self, mut rows: Vec<Row>, progress: &ProgressBar) -> Vec<Mark> {
        let (mut marks, mut room) = (Vec::new(), Room::for_an_export());
        while marks.len() < rows.len() && self.launcher.interruption().is_none() {
            let handed = read_some(&mut rows[marks.len()..], |row| row.read(P::SITE, &mut room));
            let mut builds = self.build_all(&handed).into_iter();
            for handed in handed {
                let row = &rows[marks.len()];
                progress.set_message(harmless(row.student.as_ref().unwrap_or(&row.file)));
                let own: Vec<Build<'_>> = builds.by_ref().take(handed.programs.len()).collect();
                match self.mark_row(row, handed, &own) {
                    Ok(mark) if self.launcher.interruption().is_none() => marks.push(mark),
                    _ => break,
                }
                progress.inc(1);
            }
        }
        let unfinished = |row: &Row| Mark::new(row.file.clone(), Standing::NotGraded, Some(Words::Interrupted.into()));
        marks.extend(rows[marks.len()..].iter().map(unfinished));
        marks.into_iter().zip(rows).map(|(mark, row)| Mark { student: row.student, ..mark }).collect()
    }

    /// Files are built side by side, but run one after another, so that what one leaves behind can be ended.
    fn build_all(&self, handed: &[Handed]) -> Vec<Build<'a>> {
        let programs: Vec<&Handin> = handed.iter().flat_map(|handed| &handed.programs).collect();
        let (launcher, manner, mut builds) = (self.launcher, &self.manner, Vec::new());
        let build = |_, index: usize, _: &_| runner::build(launcher, &programs[index].project, manner);
        let keep = |built| {
            builds.push(built);
            launcher.interruption().is_none()
        };
        in_order(self.running.jobs(), programs.len(), build, keep, |_| {});
        builds
    }

    /// Fails only on a signal.
    fn mark_row(&self, row: &Row, handed: Handed, builds: &[Build<'_>]) -> io::Result<Mark> {
        let mut sat = Vec::new();
        // A file with no place at which to start is no program, unless the student has none.
        let has_no_entry = |build: &Build<'_>| matches!(build, Err(BuildError::NoEntry { .. }));
        let has_no_program = builds.iter().all(has_no_entry);
        for (program, build) in handed.programs.iter().zip(builds) {
            let mark = match build {
                Ok(built) => self.exam.sit(program.file.clone(), built, &mut self.session(built))?,
                Err(_) if has_no_entry(build) && !has_no_program => continue,
                Err(error) => exam::unbuilt(program, error),
            };
            sat.push(((program, build), mark));
        }
        let best = sat.iter().filter(|(_, mark)| mark.score > 0).max_by_key(|(_, mark)| mark.score);
        if let Some(&((best, _), _)) = best {
            sat.retain(|((program, _), mark)| mark.score > 0 || !self.is_part_of(best, program));
        }
        let (programs, marks): (Vec<_>, Vec<_>) = sat.into_iter().unzip();
        let (place, mut mark) = Mark::of_row(marks, handed.untried, &row.file, self.takes_the_best);
        let has_failed = matches!(mark.standing, Standing::Ran(verdict) if verdict != Verdict::Accepted);
        let Some((program, Ok(built))) = place.filter(|_| has_failed).map(|nth| programs[nth]) else {
            return Ok(mark);
        };
        if let Some(excuse) = self.excuse(program, built, &mark) {
            (mark.note, mark.explanation) = (Some(excuse.clone()), Some(excuse));
        } else if let Some(language) = self.feedback.filter(|_| mark.explanation.is_none()) {
            // A hunt that cannot be run leaves its program with no report, and spoils nothing else.
            let report = feedback::report::<P>(built, self.session(built), self.exam.0.variant, language);
            mark.explanation = report.ok().flatten().map(Message::verbatim);
        }
        Ok(mark)
    }

    /// Whether a program that works stops working without this other file.
    fn is_part_of(&self, whole: &Handin, other: &Handin) -> bool {
        other.project.entry != whole.project.entry
            && match runner::build(self.launcher, &whole.project.without(&other.project.entry), &self.manner) {
                Ok(built) => self.exam.crashes(&mut self.session(&built)).unwrap_or_default(),
                Err(error) => matches!(error, BuildError::Rejected { .. }),
            }
    }

    /// What to say of a program that is right on every board but for other text, or a local file.
    fn excuse(&self, program: &Handin, built: &Built<'_>, mark: &Mark) -> Option<Message> {
        if mark.explanation.is_some() {
            return None;
        }
        let right_but_for_text = |built: &Built<'_>| self.exam.right_but_for_text(&mut self.session(built)).ok()?;
        // A run ends at the first board that other text does not account for, so trying again costs a class little.
        if mark.standing == Standing::Ran(Verdict::WrongAnswer) && right_but_for_text(built) == Some(true) {
            return Some(Words::RightButFor { what: "text" }.into());
        }
        if mark.score > 0 {
            return None;
        }
        // This build differs only in that the board stands for any local file.
        let manner = Manner { setting: Setting::Excused, ..self.manner.clone() };
        let has_text = right_but_for_text(&runner::build(self.launcher, &program.project, &manner).ok()?)?;
        Some(Words::RightButFor { what: if has_text { "both" } else { "file" } }.into())
    }

    fn session(&self, built: &Built<'_>) -> Session<'a> {
        self.running.session(self.launcher, built.runnable.clone())
    }
}

fn read_some(rows: &mut [Row], mut read: impl FnMut(&mut Row) -> Handed) -> Vec<Handed> {
    let (mut some, mut bytes) = (Vec::new(), 0);
    for row in rows.iter_mut().take(ROWS_AT_ONCE) {
        let projects = some.push_mut(read(row)).programs.iter().map(|program| &program.project);
        bytes += projects.flat_map(|project| &project.files).map(|(_, content)| content.len()).sum::<usize>();
        if bytes > BYTES_AT_ONCE {
            break;
        }
    }
    some
}
