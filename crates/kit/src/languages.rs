//! The languages of the files that can be run, and the time and memory that each site gives them.

use std::path::Path;

use gridjudge_hunt::Site;
use gridjudge_words::Message;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum SourceLanguage {
    Python,
    Cpp,
    C,
    Java,
    JavaScript,
}

#[derive(Serialize)]
pub struct Terms {
    /// One that is listed as it is written wins, so `.C` is C++. Any other is looked up in lower case.
    pub extensions: &'static [&'static str],
    /// Of processor time, for one board.
    pub seconds: u64,
    /// Of memory, for a mark.
    pub mebibytes: u64,
    /// Where its drivers are.
    pub folder: &'static str,
    pub recording_lines: [String; 2],
}

impl SourceLanguage {
    pub const ALL: [Self; 5] = [Self::Python, Self::Cpp, Self::C, Self::Java, Self::JavaScript];

    pub fn of(file: &Path) -> Result<Self, Message> {
        let written = file.extension().unwrap_or_default().to_string_lossy();
        let with = |extension: &str| Self::ALL.into_iter().find(|language| language.extensions().contains(&extension));
        with(&written).or_else(|| with(&written.to_ascii_lowercase())).ok_or_else(|| {
            let known: Vec<_> = Self::ALL.iter().flat_map(|language| language.extensions()).copied().collect();
            crate::WORDS
                .message("build-unknown-language")
                .with("name", &file.display().to_string())
                .with("extensions", &format!(".{}", known.join(" .")))
        })
    }

    /// The two lines with which a program in this language shows its search.
    pub fn recording_lines(self) -> [String; 2] {
        ["@push", "@pop"].map(|kind| match self {
            Self::Python => format!(r#"print("{kind}", r1, c1, r2, c2, file=__import__("sys").stderr)"#),
            Self::Cpp | Self::C => format!(r#"fprintf(stderr, "{kind} %d %d %d %d\n", r1, c1, r2, c2);"#),
            Self::Java => format!(r#"System.err.printf("{kind} %d %d %d %d%n", r1, c1, r2, c2);"#),
            Self::JavaScript => format!(r#"console.error("{kind}", r1, c1, r2, c2);"#),
        })
    }

    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Python => &["py"],
            Self::Cpp => &["cpp", "cc", "cxx", "c++", "C"],
            Self::C => &["c"],
            Self::Java => &["java"],
            Self::JavaScript => &["js", "cjs", "mjs"],
        }
    }

    pub(super) fn terms(self, site: Site) -> Terms {
        let seconds = match (site, self) {
            (Site::Programmers, _) => 10,
            (Site::Baekjoon, Self::Python | Self::JavaScript) => 3 * 2 + 2,
            (Site::Baekjoon, Self::Java) => 2 * 2 + 1,
            (Site::Baekjoon, Self::Cpp | Self::C) => 2,
        };
        let mebibytes = match (site, self) {
            // It publishes no limit.
            (Site::Programmers, _) => 2048,
            (Site::Baekjoon, Self::Python) => 512 * 2 + 32,
            (Site::Baekjoon, Self::Java) => 512 * 2 + 16,
            (Site::Baekjoon, Self::JavaScript) => 512 * 2,
            (Site::Baekjoon, Self::Cpp | Self::C) => 512,
        };
        let folder = match self {
            Self::Python => "python/",
            Self::Cpp | Self::C => "c/",
            Self::Java => "java/",
            Self::JavaScript => "javascript/",
        };
        Terms { extensions: self.extensions(), seconds, mebibytes, folder, recording_lines: self.recording_lines() }
    }
}
