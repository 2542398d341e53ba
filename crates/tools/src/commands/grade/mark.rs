//! What a row of the sheet says, and which of a student's programs it is about.

use std::path::Path;
use std::time::Duration;

use gridjudge_hunt::Verdict;
use gridjudge_hunt::cases::suite::GroupMark;
use gridjudge_words::{Message, causes};

causes! {
    enum Note {
        FailedGroups { groups: Message } = "grade-failed-groups",
        Others { programs: Message } = "grade-others",
        Other { file: String, score: usize } = "grade-other",
        Ungraded { file: String, cause: Message } = "grade-ungraded",
        Undecided { programs: Message } = "grade-undecided",
        Then { first: Message, second: Message } = "grade-then",
        Comma { list: Message, next: Message } = "list-comma",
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
    pub student: Option<String>,
    pub file: String,
    pub standing: Standing,
    pub passed: usize,
    pub score: u8,
    /// It has none unless its program was run.
    pub groups: Vec<GroupMark>,
    /// With the start of its process.
    pub slowest: Option<Duration>,
    /// It ended cleanly and printed nothing on every board, as a module that is run by itself does.
    pub is_silent: bool,
    /// Why it is not accepted. It may hold a secret board's answer.
    pub note: Option<Message>,
    /// On the student's other files.
    pub remarks: Vec<Message>,
    /// What the student may be told of the cause.
    pub explanation: Option<Message>,
}

fn listed(items: &[Message]) -> Message {
    items
        .iter()
        .cloned()
        .reduce(|list, next| Note::Comma { list, next }.into())
        .unwrap_or_else(|| Message::verbatim(""))
}

impl Mark {
    pub fn is_graded(&self) -> bool {
        self.standing != Standing::NotGraded
    }

    /// Whose row it is.
    pub fn owner(&self) -> &str {
        self.student.as_ref().unwrap_or(&self.file)
    }

    /// Without its folders.
    pub fn file_name(&self) -> String {
        Path::new(&self.file).file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn failed_groups(&self) -> Vec<Message> {
        self.groups.iter().filter(|group| group.passed < group.total).map(|group| group.name.clone()).collect()
    }

    pub fn whole_note(&self) -> Message {
        let failed = self.failed_groups();
        let groups = (!failed.is_empty()).then(|| Note::FailedGroups { groups: listed(&failed) });
        let parts = self.note.clone().into_iter().chain(groups.map(Into::into)).chain(self.remarks.iter().cloned());
        parts.reduce(|first, second| Note::Then { first, second }.into()).unwrap_or_else(|| Message::verbatim(""))
    }

    pub fn new(file: String, standing: Standing, note: Option<Message>) -> Self {
        let (student, slowest, explanation, groups, remarks) = (None, None, None, Vec::new(), Vec::new());
        Self {
            student,
            file,
            standing,
            passed: 0,
            score: 0,
            groups,
            slowest,
            is_silent: false,
            note,
            remarks,
            explanation,
        }
    }

    /// The mark that counts among one student's, with its place. Unless the best is asked for, one counts only if all
    /// were tried and agree. Otherwise the row is left to the teacher, and names `file`.
    pub fn of_row(
        mut marks: Vec<Self>,
        untried: Vec<Message>,
        file: &str,
        takes_the_best: bool,
    ) -> (Option<usize>, Self) {
        let agree = marks.iter().all(|mark| mark.is_graded() && mark.score == marks[0].score) || marks.len() == 1;
        // One that could not be graded might have been the best, so only full marks come before it.
        let merit = |mark: &Self| {
            (mark.score == 100, !mark.is_graded(), mark.score, mark.passed, !mark.is_silent, mark.slowest.is_some())
        };
        let best = (0..marks.len()).rev().max_by_key(|&nth| merit(&marks[nth]));
        let place = best.filter(|_| takes_the_best || agree && untried.is_empty());
        let mut row = place.map_or_else(|| Self::new(file.into(), Standing::NotGraded, None), |nth| marks.remove(nth));
        if !marks.is_empty() {
            let programs = listed(&marks.iter().map(Self::in_brief).collect::<Vec<_>>());
            row.remarks
                .push(if place.is_some() { Note::Others { programs } } else { Note::Undecided { programs } }.into());
        }
        row.remarks.extend(untried);
        (place, row)
    }

    fn in_brief(&self) -> Message {
        let file = self.file_name();
        if self.is_graded() {
            Note::Other { file, score: self.score.into() }.into()
        } else {
            Note::Ungraded { file, cause: self.whole_note() }.into()
        }
    }
}
