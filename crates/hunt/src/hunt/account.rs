//! What a report says of a failure's cause, as paragraphs. The terminal and the playground only lay these out.

use gridjudge_words::{Language, Message, Worded, causes};

use super::lines::{RankedLine, named};
use super::observation::{Bearing, Topic};
use super::report::{Finding, Report};
use super::trial::Verdict;
use super::watch::{NoStep, Reading};
use crate::puzzles::{Contest, Place};

causes! {
    enum Words {
        Mistake { id: &'static str, description: String, fix: String, explains: usize, failures: usize, predicted: usize, tested: usize } = "stress-mistake",
        Lines { is_first: bool, lines: Message, count: usize, failures: usize, in_passes: usize, passes: usize } = "stress-lines",
        NoKnownMistake = "stress-no-known-mistake",
        CutShort = "stress-cut-short",
        LinesGivenUp = "stress-lines-given-up",
        ShowYourSearch = "stress-show-your-search",
    }
}

pub struct Paragraph {
    pub topic: Topic,
    pub text: String,
    /// In the program's source.
    pub lines: Vec<usize>,
    /// To be drawn on the failing board: before a move, and after it.
    pub places: Option<[Place; 2]>,
}

impl<P: Contest> Report<P> {
    /// In the order in which it is to be read.
    pub fn account(&self, language: Language) -> Vec<Paragraph> {
        let plain =
            |topic, words: &dyn Worded| Paragraph { topic, text: words.say(language), lines: Vec::new(), places: None };
        let mut account = Vec::new();
        if let Some((finding, step)) = self.finding.as_ref().zip(self.departure()) {
            let topic = if step.is_illegal() { Topic::IllegalStep } else { Topic::MissingStep };
            let words = plain(topic, &step.words(&finding.trial.board));
            account.push(Paragraph {
                lines: step.line().into_iter().collect(),
                places: Some([step.from, step.to]),
                ..words
            });
        }
        let observed = |topic: Topic| {
            let of_topic = self.observations.iter().filter(move |seen| seen.topic == topic);
            of_topic.map(move |seen| Paragraph {
                lines: seen.lines.clone(),
                places: seen.places,
                ..plain(topic, &seen.message)
            })
        };
        // A step says the same, and more closely.
        account.extend(observed(Topic::Contradiction).filter(|_| self.departure().is_none()));
        account.extend(self.of_lines().map(|(lines, words)| Paragraph { lines, ..plain(Topic::Lines, &words) }));
        account.extend(observed(Topic::SlowLine).chain(observed(Topic::Fact)));
        let Some(finding) = &self.finding else { return account };
        account.extend(self.mistake(finding, language).map(|mistake| plain(Topic::Mistake, &mistake)));
        let is_wrong = finding.trial.verdict == Verdict::WrongAnswer;
        if !self.shows_a_cause() {
            if finding.was_diagnosed && is_wrong {
                account.push(plain(Topic::Note, &Words::NoKnownMistake));
            } else if !finding.was_diagnosed && self.was_cut_short {
                account.push(plain(Topic::Note, &Words::CutShort));
            }
        }
        account.extend(self.no_step().map(|why| plain(Topic::Note, &why.message)));
        let is_settled = account.iter().any(|paragraph| paragraph.topic == Topic::Mistake)
            || self.observations.iter().any(|seen| seen.bearing == Bearing::WholeCause);
        if finding.were_lines_given_up && !is_settled && self.departure().is_none() {
            account.push(plain(Topic::Note, &Words::LinesGivenUp));
        }
        if is_wrong && !is_settled && self.may_have_a_queue && finding.reading == Reading::NoStep(NoStep::NoQueue) {
            account.push(plain(Topic::Recording, &Words::ShowYourSearch));
        }
        account
    }

    /// Lines that ran on the same number of boards are told of together.
    fn of_lines(&self) -> impl Iterator<Item = (Vec<usize>, Words)> {
        let ranked = self.finding.as_ref().map_or(&[][..], |finding| &finding.lines);
        ranked.chunk_by(|one, other| one.in_passes == other.in_passes).enumerate().map(|(nth, alike)| {
            let RankedLine { failures, in_passes, passes, .. } = alike[0];
            let lines: Vec<usize> = alike.iter().map(|ranked| ranked.line).collect();
            let (is_first, count) = (nth == 0, lines.len());
            let words = Words::Lines { is_first, lines: named(&lines), count, failures, in_passes, passes };
            (lines, words)
        })
    }

    fn mistake(&self, finding: &Finding<P>, language: Language) -> Option<Words> {
        let (lead, confirmed) = (self.suspect(language)?, finding.confirmed?);
        Some(Words::Mistake {
            id: lead.explanation.id,
            description: lead.explanation.description,
            fix: lead.explanation.fix,
            explains: lead.explains,
            failures: lead.failures,
            predicted: confirmed.predicted,
            tested: confirmed.tested,
        })
    }
}
