//! What is told of a program beyond the hunt's report: the marks that a driver leaves, and a compiler's warnings.

use gridjudge_words::{Language, Message, Worded};
use serde::Serialize;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Note {
    ReadsFile,
    WritesFile,
    OwnTest,
    MissingReturn,
    VoidMain,
    NeedsCpp14,
    NeedsCpp20,
}

/// A note as the page gets it.
#[derive(Serialize)]
pub struct Template {
    code: &'static str,
    /// In English and Korean, with `{line}` for the line's number.
    sentences: [String; 2],
}

impl Note {
    pub const ALL: [Self; 7] = [
        Self::ReadsFile,
        Self::WritesFile,
        Self::OwnTest,
        Self::MissingReturn,
        Self::VoidMain,
        Self::NeedsCpp14,
        Self::NeedsCpp20,
    ];

    /// The name of a driver's mark, Clang's flag for a warning, or the standard as which a file was built.
    pub fn sign(self) -> &'static str {
        self.terms().0
    }

    /// The code of its observation in a report.
    pub fn code(self) -> &'static str {
        self.terms().1
    }

    pub fn about(self, line: &str) -> Message {
        crate::WORDS.message(self.terms().2).with("line", line)
    }

    pub(super) fn template(self) -> Template {
        Template { code: self.code(), sentences: Language::ALL.map(|language| self.about("{line}").say(language)) }
    }

    fn terms(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::ReadsFile => ("reads", "reads_file", "fact-reads-file"),
            Self::WritesFile => ("writes", "writes_file", "fact-writes-file"),
            Self::OwnTest => ("tests", "own_test", "fact-own-test"),
            Self::MissingReturn => ("-Wreturn-type", "compiler_warning", "fact-missing-return"),
            Self::VoidMain => ("-Wmain-return-type", "compiler_warning", "fact-void-main"),
            Self::NeedsCpp14 => ("gnu++14", "other_standard", "fact-needs-cpp14"),
            Self::NeedsCpp20 => ("gnu++20", "other_standard", "fact-needs-cpp20"),
        }
    }
}
