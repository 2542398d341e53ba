//! What a hunt found, for a person or as JSON.

use serde::Serialize;

use super::hunt::{Finding, Hunt};
use super::trial::{Examiner, Verdict};
use crate::judge::Variant;
use crate::judge::mistakes::Explanation;
use crate::puzzles::Contest;
use crate::solver::{Count, Move, Puzzle};
use crate::words::{Language, Worded};

/// A suite board with more rows is named, not printed, if it only shows slowness.
const PRINTED_ROWS: usize = 30;
const SHOWN_LINES: usize = 12;

#[derive(Serialize)]
struct Json<'a> {
    found: bool,
    seed: u64,
    cases_run: usize,
    verdict: Option<Verdict>,
    input: Option<String>,
    expected: Option<String>,
    actual: Option<&'a str>,
    stderr: Option<&'a str>,
    suspects: Option<Vec<Explanation>>,
}

pub fn json<P: Puzzle>(hunt: &Hunt<P>, variant: Variant) -> String {
    let trial = hunt.finding.as_ref().map(|finding| &finding.trial);
    let report = Json {
        found: trial.is_some(),
        seed: hunt.seed,
        cases_run: hunt.cases_run,
        verdict: trial.map(|trial| trial.verdict),
        input: trial.map(|trial| trial.board.text()),
        expected: trial.map(|trial| variant.print(&trial.board.solve(variant.cap))),
        actual: trial.map(|trial| trial.output.as_str()),
        stderr: trial.map(|trial| trial.stderr.as_str()),
        suspects: hunt.finding.as_ref().map(|finding| {
            finding.suspects.iter().map(|suspect| Explanation::of::<P>(suspect.id, Language::English)).collect()
        }),
    };
    serde_json::to_string(&report).expect("a report is plain data") + "\n"
}

pub fn prose<P: Contest>(hunt: &Hunt<P>, examiner: &Examiner<'_>, repeat: &str) -> String {
    let mut paragraphs = match &hunt.finding {
        None => vec![format!(
            "No failure on {}: {} from the suite and {} fresh.\nThat does not prove the program correct; another \
             --seed or more --cases tries other boards.",
            Count::boards(hunt.cases_run).message(),
            hunt.suite_run,
            hunt.cases_run - hunt.suite_run
        )],
        Some(finding) => {
            let mut paragraphs = vec![headline(hunt, finding)];
            paragraphs.extend(board(finding));
            paragraphs.push(answers(finding, examiner));
            paragraphs.extend(suspects(finding));
            paragraphs
        }
    };
    paragraphs.push(format!("Repeat: {repeat}\n"));
    paragraphs.join("\n\n")
}

fn size(board: &impl Puzzle) -> String {
    format!("{}x{}", board.grid().rows(), board.grid().cols())
}

fn headline<P: Puzzle>(hunt: &Hunt<P>, finding: &Finding<P>) -> String {
    let (from, to) = (size(&finding.first), size(&finding.trial.board));
    let kind = match finding.trial.verdict {
        Verdict::TimeLimitExceeded => {
            return format!(
                "No wrong answer, but too slow: right on {}, and slow from {to}.\nSkipped {} of that size or larger. If \
                 it is not an endless loop, check that visited is a set or an array, not a list.",
                Count::boards(hunt.passed).message(),
                Count::boards(hunt.skipped).message()
            );
        }
        Verdict::RuntimeError => "Runtime error",
        Verdict::OutputLimitExceeded => "Too much output",
        Verdict::WrongAnswer | Verdict::Accepted => "Wrong answer",
    };
    let shrunk = if from == to { String::new() } else { format!(", shrunk from {from} to {to}") };
    format!("{kind} on board {}{shrunk}:", hunt.cases_run)
}

fn board<P: Contest>(finding: &Finding<P>) -> Vec<String> {
    let board = &finding.trial.board;
    if let Some(name) = finding.suite_name
        && finding.trial.verdict == Verdict::TimeLimitExceeded
        && board.grid().rows() > PRINTED_ROWS
    {
        return vec![format!("The board is {name}.in, from `gridjudge suite {} --out DIR`.", P::NAME)];
    }
    let mut forms = vec![board.text().trim_end().to_owned()];
    if P::TAKES_FUNCTION {
        let row = |line: &[u8]| format!("{:?}", line.iter().map(|digit| digit - b'0').collect::<Vec<_>>());
        forms.push(format!("[{}]", board.grid().lines().map(row).collect::<Vec<_>>().join(", ")));
    }
    forms
}

fn answers<P: Puzzle>(finding: &Finding<P>, examiner: &Examiner<'_>) -> String {
    const SHOWN_MOVES: usize = 60;
    let trial = &finding.trial;
    let solution = trial.board.solve(examiner.variant.cap);
    let moves = solution.moves().unwrap_or_default();
    let mut names: Vec<&str> = moves.iter().take(SHOWN_MOVES).map(|chosen| chosen.name()).collect();
    names.extend((moves.len() > SHOWN_MOVES).then_some("..."));
    let output = if trial.output.trim().is_empty() { "(nothing)" } else { &trial.output };
    let fields = [
        ("Expected", &examiner.variant.print(&solution)[..]),
        ("Yours", output),
        ("Moves", &names.join(" ")),
        ("Why", &trial.reason),
        ("Stderr", &trial.stderr),
    ];
    let lines = fields
        .iter()
        .filter(|(_, text)| !text.trim().is_empty())
        .map(|(label, text)| format!("{label:<9} {}", shown(text)));
    lines.collect::<Vec<_>>().join("\n")
}

/// The ends of a program's text, indented, and with nothing in it that a terminal would obey.
fn shown(text: &str) -> String {
    let mut lines: Vec<&str> = text.trim_end().lines().collect();
    if lines.len() > SHOWN_LINES {
        lines.splice(SHOWN_LINES / 2..lines.len() - SHOWN_LINES / 2, ["[...]"]);
    }
    let harmless =
        |mark: char| if mark.is_control() && mark != '\t' { mark.escape_default().to_string() } else { mark.into() };
    lines.iter().map(|line| line.chars().map(harmless).collect::<String>()).collect::<Vec<_>>().join("\n          ")
}

fn suspects<P: Puzzle>(finding: &Finding<P>) -> Vec<String> {
    if finding.suspects.is_empty() && finding.trial.verdict == Verdict::WrongAnswer && finding.failures > 0 {
        return vec!["No known mistake gives these answers; follow your program on this board by hand.".to_owned()];
    }
    let each = finding.suspects.iter().enumerate().map(|(rank, suspect)| {
        let Explanation { id, description, fix } = Explanation::of::<P>(suspect.id, Language::English);
        let label = match rank {
            0 if 2 * suspect.explains > finding.failures => "Likely mistake",
            0 => "A weak lead",
            _ => "Also possible",
        };
        let failures = format!("{} failures", finding.failures);
        format!("{label}: {id} (explains {} of {failures})\n  {description}\n  Fix: {fix}", suspect.explains)
    });
    each.collect()
}
