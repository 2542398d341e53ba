//! What was seen of a program that is too slow: where its time goes, and how that time grows.

use std::time::Duration;

use gridjudge_words::{Message, causes};

use super::named;
use crate::hunt::line_log::{LineSet, Tick, ticks};
use crate::hunt::observation::{Observation, Topic};

const MIN_TICKS: usize = 15;
/// A loop may have its time spread over a few lines in a row.
const MAX_SPAN: usize = 3;
/// Recording changes a program's pace, so a bare majority of the ticks would not show that it is most of the time.
const MIN_PERCENT: usize = 60;
/// A system may count processor time in hundredths of a second.
const MIN_TIME: Duration = Duration::from_millis(30);

causes! {
    enum Fact {
        SlowLine { lines: Message, percent: usize, searches_a_list: bool } = "fact-slow-line",
        Grows { side: usize, seconds: String, double: usize, more_seconds: String, times: String } = "fact-time-grows",
    }
}

/// The lines that had most of a run's ticks: those that search a list, wherever they are, or else the fewest in a row.
pub fn slow_line(stderr: &str) -> Option<Observation> {
    let ticks = Some(ticks(stderr)).filter(|ticks| ticks.len() >= MIN_TICKS)?;
    let firsts: LineSet = ticks.iter().filter_map(|tick| tick.lines.first().copied()).collect();
    let within = |first: usize, span: usize| -> Vec<&Tick> {
        let is_inside = |line: &usize| (first..first + span).contains(line);
        ticks.iter().filter(|tick| !tick.lines.is_empty() && tick.lines.iter().all(is_inside)).collect()
    };
    let percent = |some: &[&Tick]| 100 * some.len() / ticks.len();
    let fullest = |span| firsts.iter().map(|&first| within(first, span)).max_by_key(Vec::len);
    let searching = ticks.iter().filter(|tick| tick.searches_a_list && !tick.lines.is_empty()).collect();
    let most = std::iter::once(searching)
        .chain((1..=MAX_SPAN).filter_map(fullest))
        .find(|some| percent(some) >= MIN_PERCENT)?;
    let lines: LineSet = most.iter().flat_map(|tick| &tick.lines).copied().collect();
    let lines: Vec<usize> = lines.into_iter().collect();
    let searches_a_list = 2 * most.iter().filter(|tick| tick.searches_a_list).count() > ticks.len();
    let fact = Fact::SlowLine { lines: named(&lines), percent: percent(&most), searches_a_list };
    Some(Observation { topic: Topic::SlowLine, lines, ..Observation::new("slow_line", &fact) })
}

/// What a right answer took on a board with no walls.
pub struct Rung {
    pub side: usize,
    pub took: Duration,
}

/// The last rung, beside the one of half its side.
pub fn growth(rungs: &[Rung]) -> Option<Observation> {
    let last = rungs.last()?;
    let half = rungs.iter().find(|rung| 2 * rung.side == last.side && (MIN_TIME..last.took).contains(&rung.took))?;
    let [seconds, more_seconds] = [half, last].map(|rung| format!("{:.2}", rung.took.as_secs_f64()));
    let times = format!("{:.0}", last.took.div_duration_f64(half.took));
    let fact = Fact::Grows { side: half.side, seconds, double: last.side, more_seconds, times };
    Some(Observation::new("time_grows", &fact))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn told(ticks: &[(&str, usize)]) -> Option<(Vec<usize>, String)> {
        let stderr: String = ticks.iter().map(|(tick, count)| ["@time ", tick, "\n"].concat().repeat(*count)).collect();
        slow_line(&stderr).map(|seen| (seen.lines, seen.message.to_string()))
    }

    #[test]
    fn time_is_placed_on_the_fewest_lines_that_had_most_of_it() {
        let (lines, message) = told(&[("48 list", 90), ("49", 10)]).unwrap();
        assert!(lines == [48] && message.contains("90%") && message.contains("a long list"), "{message}");
        let (lines, message) = told(&[("85", 40), ("86", 40), ("20 list", 20)]).unwrap();
        assert!(lines == [85, 86] && message.contains("80%") && !message.contains("list"), "{message}");
        let (lines, message) = told(&[("16 list", 45), ("23 list", 45), ("9", 10)]).unwrap();
        assert!(lines == [16, 23] && message.contains("90%") && message.contains("a long list"), "{message}");
        for ticks in [&[("5", 50), ("9", 50)][..], &[("5 9", 100)], &[("5", 14)], &[("0", 100)]] {
            assert_eq!(told(ticks), None, "{ticks:?}");
        }
    }
}
