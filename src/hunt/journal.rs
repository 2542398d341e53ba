//! A hunt that can be put away between batches, for a server that stores nothing.
//!
//! A hunt is a function of its plan and of what the program did, so only those are kept, and it is played again from
//! them. Whatever a journal holds is then some program's honest story, and no forged one can break an invariant. Two
//! things are too slow to play again, and are kept as results: long runs of right answers, and designed experiments.

use serde::{Deserialize, Serialize};

use super::experiment::Round;
use super::plan::{Batch, Isolation, Stage};
use super::seek::Passes;
use super::stages::Hunt;
use super::trial::{KEPT_OUTPUT_BYTES, Run};
use crate::judge::{Ending, OUTPUT_LIMIT};
use crate::puzzles::Contest;
use crate::solver::text::is_blank;
use crate::solver::{Stop, Stopped};

/// A journal that holds this much ends its hunt with what it has. A usual one holds a tenth.
pub const FULL_BYTES: usize = 3 << 19;
/// Holds the lines of the longest record that is read.
const KEPT_LOG_BYTES: usize = 256 << 10;
/// About what an entry takes besides its texts.
const ENTRY_BYTES: usize = 32;

#[derive(Serialize, Deserialize)]
pub enum Entry {
    Run(Ending, String, String),
    /// Stands for any number of right answers, so that seeking costs the same to play again however long it was.
    Passes(Passes),
    Finish,
    CutShort,
}

impl Entry {
    fn bytes(&self) -> usize {
        // JSON spends up to six bytes on a control character.
        let escaped =
            |text: &str| text.len() + 5 * text.bytes().filter(|&byte| byte < b' ' || b"\"\\".contains(&byte)).count();
        match self {
            Self::Run(_, output, stderr) => ENTRY_BYTES + escaped(output) + escaped(stderr),
            _ => ENTRY_BYTES,
        }
    }
}

pub struct Journal<P: Contest> {
    pub hunt: Hunt<P>,
    pub entries: Vec<Entry>,
    bytes: usize,
    stop: Stop,
}

impl<P: Contest> Journal<P> {
    /// `hunt` must be as it was before the first entry.
    pub fn replay(
        mut hunt: Hunt<P>,
        entries: Vec<Entry>,
        rounds: Vec<Round<P::Flaw>>,
        stop: &Stop,
    ) -> Result<Self, Stopped> {
        hunt.rounds = rounds;
        let mut journal = Self { hunt: hunt.until(stop), entries: Vec::new(), bytes: 0, stop: stop.clone() };
        for entry in entries {
            journal.write(entry);
            stop.check()?;
        }
        Ok(journal)
    }

    pub fn rounds(&self) -> Vec<Round<P::Flaw>> {
        self.hunt.rounds.clone()
    }

    pub fn batch(&mut self) -> Result<Option<Batch<P>>, Stopped> {
        let batch = self.hunt.batch();
        self.stop.check().map(|()| batch)
    }

    /// Takes the runs of the first boards of `batch`, for as long as they are wanted.
    pub fn take(&mut self, batch: &Batch<P>, runs: Vec<Run>) {
        for run in runs {
            let (passes_before, entry) = (self.hunt.passes(), abridged(run, batch));
            let mut wants_more = self.write(entry);
            if let (Some(before), Some(after)) = (passes_before, self.hunt.passes())
                && after.is_one_more_than(&before)
            {
                self.unwrite();
                if matches!(self.entries.last(), Some(Entry::Passes(_))) {
                    self.unwrite();
                }
                self.keep(Entry::Passes(after));
            }
            if self.bytes > FULL_BYTES {
                self.finish();
                self.cut_short();
                wants_more = false;
            }
            if !wants_more {
                break;
            }
        }
    }

    pub fn finish(&mut self) {
        if !self.entries.iter().any(|entry| matches!(entry, Entry::Finish)) {
            self.write(Entry::Finish);
        }
    }

    pub fn cut_short(&mut self) {
        if !self.entries.iter().any(|entry| matches!(entry, Entry::CutShort)) {
            self.write(Entry::CutShort);
        }
    }

    /// Says whether the batch's next board is still wanted.
    fn write(&mut self, entry: Entry) -> bool {
        let mut wants_more = false;
        match &entry {
            Entry::Run(ending, output, stderr) => {
                let run = Run { ending: *ending, output: output.clone(), stderr: stderr.clone(), ..Run::default() };
                wants_more = self.hunt.deal() != Stage::Done && self.hunt.take(run);
            }
            Entry::Passes(passes) => self.hunt.skip_to(passes),
            Entry::Finish => self.hunt.finish(),
            Entry::CutShort => self.hunt.cut_short(),
        }
        self.keep(entry);
        wants_more
    }

    fn keep(&mut self, entry: Entry) {
        self.bytes += entry.bytes();
        self.entries.push(entry);
    }

    fn unwrite(&mut self) {
        self.bytes -= self.entries.pop().as_ref().map_or(0, Entry::bytes);
    }
}

/// The part of a run that a report can use. It gets the same verdict as the whole.
fn abridged<P>(run: Run, batch: &Batch<P>) -> Entry {
    let ending = if run.output.len() > OUTPUT_LIMIT { Ending::Flooded } else { run.ending };
    let mut output = run.output;
    if output.len() > KEPT_OUTPUT_BYTES {
        // It may be a right answer with much space round it.
        let lines = output.lines().map(|line| line.split(is_blank).filter(|word| !word.is_empty()).collect::<Vec<_>>());
        output = lines.filter(|words| !words.is_empty()).map(|words| words.join(" ") + "\n").collect();
    }
    let stderr_bytes = match batch.isolation {
        _ if batch.is_recorded => KEPT_LOG_BYTES,
        Isolation::Fresh => KEPT_OUTPUT_BYTES,
        // Only a fresh run is ever reported.
        Isolation::Warm | Isolation::Cool => return Entry::Run(ending, ends(output, KEPT_OUTPUT_BYTES), String::new()),
    };
    Entry::Run(ending, ends(output, KEPT_OUTPUT_BYTES), ends(run.stderr, stderr_bytes))
}

/// The two ends of a long text, with a line between them that no answer and no record can hold.
fn ends(text: String, bytes: usize) -> String {
    if text.len() <= bytes {
        return text;
    }
    let (head, tail) = (text.floor_char_boundary(bytes / 2), text.ceil_char_boundary(text.len() - bytes / 2));
    // Half a line could pass for an answer, so a cut line keeps the mark of its cut.
    format!("{}...\n[...]\n...{}", &text[..head], &text[tail..])
}
