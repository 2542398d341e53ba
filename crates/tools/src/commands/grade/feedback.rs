//! A file to hand back to each student.
//!
//! A report comes from a hunt with a seed of its own. A confined program can keep nothing from one run to the next, so
//! it cannot get a board of the secret suite into its report.

use std::collections::HashSet;
use std::io;
use std::path::Path;
use std::time::Duration;

use gridjudge_hunt::cases::random_seed;
use gridjudge_hunt::{Hunt, Huntable};
use gridjudge_solver::judge::Variant;
use gridjudge_terminal::harmless;
use gridjudge_words::{Language, Message, Worded, causes};
use indicatif::ProgressBar;

use super::mark::Mark;
use crate::commands::files;
use crate::commands::stress::{Layout, Search, prose};
use crate::runner::{Built, Session};

/// A class may have many wrong programs, so the seeking is short.
const CASES: usize = 1000;
const SEEKING: Duration = Duration::from_secs(1);
/// Leaves room for a number and an extension within the 255 bytes of a name.
const MAX_NAME_BYTES: usize = 200;

causes! {
    enum Words {
        Heading { name: String } = "feedback-heading",
        Score { score: usize } = "feedback-score",
        Group { name: Message, points: usize, worth: usize } = "feedback-group",
        OnlySecret = "feedback-only-secret",
        NotGraded { cause: Message } = "feedback-not-graded",
    }
}

/// What `stress` says of the program, if it finds a failure.
pub fn report<P: Huntable>(
    built: &Built<'_>,
    mut session: Session<'_>,
    variant: Variant,
    language: Language,
) -> io::Result<Option<String>> {
    let hunt = Hunt::<P>::new(Search::plan(&built.runnable, random_seed(), CASES, variant));
    let search = Search { built: Some(built), seeking: Some(SEEKING), progress: &ProgressBar::hidden(), language };
    let report = search.run(hunt, &mut session)?;
    let layout = Layout { built: Some(built), is_feedback: true, ..Layout::default() };
    Ok(report.finding.is_some().then(|| built.without_its_folder(&prose(&report, &layout, language))))
}

pub fn write(folder: &Path, marks: &[Mark], language: Language) -> Result<(), Message> {
    let mut taken = HashSet::new();
    let file = |mark: &Mark| (unused_name(mark.owner(), &mut taken), text(mark, language));
    files::write_all(folder, &marks.iter().map(file).collect::<Vec<_>>())
}

fn text(mark: &Mark, language: Language) -> String {
    let say = |words: &dyn Worded| harmless(words.say(language).trim_end());
    let own_file = mark.file_name();
    let name = if own_file.is_empty() { mark.owner().into() } else { own_file };
    let mut paragraphs = vec![say(&Words::Heading { name })];
    if mark.is_graded() {
        let groups = mark.groups.iter().map(|group| {
            let (points, worth) = (group.points.into(), group.worth.into());
            format!("\n  {}", say(&Words::Group { name: group.name.clone(), points, worth }))
        });
        paragraphs.push(say(&Words::Score { score: mark.score.into() }) + &groups.collect::<String>());
        let only_secret = (!mark.failed_groups().is_empty()).then(|| Words::OnlySecret.into());
        paragraphs.extend(mark.explanation.clone().or(only_secret).map(|explanation| say(&explanation)));
    } else {
        paragraphs.push(say(&Words::NotGraded { cause: mark.whole_note() }));
    }
    paragraphs.join("\n\n") + "\n"
}

/// One that any system allows. Some take two names that differ in case for one.
fn unused_name(owner: &str, taken: &mut HashSet<String>) -> String {
    let plain = owner.replace(|mark: char| mark.is_control() || r#"/\:*?"<>|"#.contains(mark), "_");
    let plain = plain.trim_start_matches(['.', '_']);
    let stem = &plain[plain.ceil_char_boundary(plain.len().saturating_sub(MAX_NAME_BYTES))..];
    let mut names = (1..).map(|nth| if nth == 1 { format!("{stem}.txt") } else { format!("{stem} ({nth}).txt") });
    names.find(|name| taken.insert(name.to_lowercase())).expect("the numbers never end")
}
