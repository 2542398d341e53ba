//! What a hunt found, for a person at a terminal.

use gridjudge_hunt::{Contest, Finding, Paragraph, Report, Site, Topic, Verdict, cells, link};
use gridjudge_solver::{Count, Move, Puzzle};
use gridjudge_terminal::harmless;
use gridjudge_words::{Language, Message, Worded, causes};
use unicode_width::UnicodeWidthStr;

use super::drawing::Pen;
use crate::runner::Built;

/// A suite board with more rows is named, not printed, if it only shows slowness.
const PRINTED_ROWS: usize = 30;
const SHOWN_LINES: usize = 12;
const SHOWN_MOVES: usize = 60;
const LABEL_COLUMNS: usize = 10;

causes! {
    enum Line {
        NoFailure { boards: Count, from_suite: usize, fresh: usize } = "stress-no-failure",
        RightOnBoard = "stress-right-on-board",
        Slow { passed: usize, skipped: usize, size: String } = "stress-slow",
        SlowOnBoard = "stress-slow-on-board",
        WrongAnswer = "stress-wrong-answer",
        RuntimeError = "stress-runtime-error",
        Flood = "stress-flood",
        Memory = "stress-memory",
        OnThisBoard { kind: Message } = "stress-on-this-board",
        OnBoard { kind: Message, number: usize } = "stress-on-board",
        OnShrunkBoard { kind: Message, number: usize, from: String, to: String } = "stress-on-shrunk-board",
        OnOtherBoard { kind: Message, number: usize } = "stress-on-other-board",
        OfOtherKind { first: Message, number: usize, kind: Message } = "stress-of-other-kind",
        SuiteBoard { name: String, puzzle: &'static str } = "stress-suite-board",
        Expected = "stress-expected",
        Yours = "stress-yours",
        Nothing = "stress-nothing",
        Moves = "stress-moves",
        Why = "stress-why",
        Stderr = "stress-stderr",
        Play { link: String } = "stress-play",
        Retry { command: String } = "stress-retry",
        Repeat { command: String } = "stress-repeat",
    }
}

/// What is shown beside a report.
#[derive(Default)]
pub struct Layout<'a> {
    /// To quote from.
    pub built: Option<&'a Built<'a>>,
    pub pen: Pen,
    pub is_of_one_board: bool,
    /// The reader did not run the hunt: they saw none of its boards, and cannot run it again with a record.
    pub is_feedback: bool,
    /// The reader may have a server on this machine to link to.
    pub has_link: bool,
    /// The commands that try the failing board alone, and that give the whole run again.
    pub retry: Option<String>,
    pub repeat: Option<String>,
}

pub fn prose<P: Contest>(report: &Report<P>, layout: &Layout<'_>, language: Language) -> String {
    let built = layout.built;
    let say = |line: Line| line.say(language);
    let mut paragraphs = vec![say(headline(report, layout))];
    if let Some(finding) = &report.finding {
        paragraphs.extend(board(finding, language));
        paragraphs.push(answers(report, finding, language));
    }
    for Paragraph { topic, text, lines, places } in report.account(language) {
        if topic == Topic::Recording && layout.is_feedback {
            continue;
        }
        let mut text = harmless(&text);
        if topic == Topic::Recording {
            let plain = || ["@push", "@pop"].map(|kind| format!("{kind} r1 c1 r2 c2"));
            text.extend(
                built.map_or_else(plain, |built| built.language.recording_lines()).map(|line| format!("\n  {line}")),
            );
        }
        if let Some(built) = built.filter(|_| matches!(topic, Topic::Lines | Topic::SlowLine)) {
            text.extend(lines.iter().map(|&line| format!("\n{line:>6} | {}", harmless(&built.quote(line)))));
        }
        paragraphs.push(text);
        let drawn = report.finding.as_ref().zip(places);
        paragraphs.extend(drawn.map(|(finding, places)| layout.pen.step(&finding.trial.board, places)));
    }
    let linked = report
        .finding
        .as_ref()
        .map(|finding| &finding.trial.board)
        .filter(|board| layout.has_link && board.rows() <= PRINTED_ROWS);
    let commands = [
        linked.map(|board| Line::Play { link: link(board, report.variant.cap) }),
        layout.retry.clone().map(|command| Line::Retry { command }),
        layout.repeat.clone().map(|command| Line::Repeat { command }),
    ];
    paragraphs.extend(commands.into_iter().flatten().map(say).reduce(|above, line| format!("{above}\n{line}")));
    paragraphs.join("\n\n") + "\n"
}

fn size(board: &impl Puzzle) -> String {
    format!("{}x{}", board.rows(), board.cols())
}

fn headline<P: Contest>(report: &Report<P>, layout: &Layout<'_>) -> Line {
    let is_one_board = layout.is_of_one_board;
    let sought = report.seek_counts;
    let Some(finding) = &report.finding else {
        let (boards, from_suite) = (Count::boards(sought.run), sought.from_suite);
        return if is_one_board {
            Line::RightOnBoard
        } else {
            Line::NoFailure { boards, from_suite, fresh: sought.run - from_suite }
        };
    };
    let (number, first, shown) = (sought.run, &finding.first, &finding.trial);
    let (from, to) = (size(&first.board), size(&shown.board));
    let name = |verdict| {
        Message::from(match verdict {
            Verdict::RuntimeError => Line::RuntimeError,
            Verdict::OutputLimitExceeded => Line::Flood,
            Verdict::MemoryLimitExceeded => Line::Memory,
            _ => Line::WrongAnswer,
        })
    };
    let kind = name(shown.verdict);
    match shown.verdict {
        Verdict::TimeLimitExceeded if is_one_board || layout.is_feedback => Line::SlowOnBoard,
        Verdict::TimeLimitExceeded => {
            Line::Slow { passed: sought.passed, skipped: sought.dealt - sought.run, size: to }
        }
        _ if layout.is_feedback => Line::OnThisBoard { kind },
        verdict if verdict != first.verdict => Line::OfOtherKind { first: name(first.verdict), number, kind },
        _ if from == to => Line::OnBoard { kind, number },
        _ if cells(&shown.board) < cells(&first.board) => Line::OnShrunkBoard { kind, number, from, to },
        _ => Line::OnOtherBoard { kind, number },
    }
}

fn board<P: Contest>(finding: &Finding<P>, language: Language) -> Vec<String> {
    let board = &finding.trial.board;
    if let Some(name) = finding.suite_name.clone()
        && finding.trial.verdict == Verdict::TimeLimitExceeded
        && board.rows() > PRINTED_ROWS
    {
        return vec![Line::SuiteBoard { name, puzzle: P::NAME }.say(language)];
    }
    let mut forms = vec![board.text().trim_end().to_owned()];
    if P::SITE == Site::Programmers {
        let row = |line: &[u8]| format!("{:?}", line.iter().map(|digit| digit - b'0').collect::<Vec<_>>());
        forms.push(format!("[{}]", board.grid().lines().map(row).collect::<Vec<_>>().join(", ")));
    }
    forms
}

fn answers<P: Contest>(report: &Report<P>, finding: &Finding<P>, language: Language) -> String {
    let (trial, solution) = (&finding.trial, finding.trial.board.solve(report.variant.cap));
    // The way through a board says nothing of why a program is slow on it.
    let moves = solution.moves().filter(|_| trial.verdict != Verdict::TimeLimitExceeded).unwrap_or_default();
    let mut names: Vec<&str> = moves.iter().take(SHOWN_MOVES).map(|chosen| chosen.name()).collect();
    names.extend((moves.len() > SHOWN_MOVES).then_some("..."));
    let legend = P::legend(moves).map(|legend| format!("\n{}", legend.say(language))).unwrap_or_default();
    let fields = [
        (Line::Expected, report.variant.print(&solution)),
        (Line::Yours, if trial.output.trim().is_empty() { Line::Nothing.say(language) } else { trial.output.clone() }),
        (Line::Moves, names.join(" ") + &legend),
        (Line::Why, trial.reason.as_ref().map(|reason| reason.say(language)).unwrap_or_default()),
        (Line::Stderr, trial.stderr.clone()),
    ];
    let lines = fields.iter().filter(|(_, text)| !text.trim().is_empty()).map(|(label, text)| {
        let label = label.say(language);
        format!("{label}{}{}", " ".repeat(LABEL_COLUMNS.saturating_sub(label.width())), shown(text))
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// The ends of a program's text, indented.
fn shown(text: &str) -> String {
    let mut lines: Vec<&str> = text.trim_end().lines().collect();
    if lines.len() > SHOWN_LINES {
        lines.splice(SHOWN_LINES / 2..lines.len() - SHOWN_LINES / 2, ["[...]"]);
    }
    harmless(&lines.join(&format!("\n{:LABEL_COLUMNS$}", "")))
}
