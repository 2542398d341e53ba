//! A program's `@push` and `@pop` lines.

/// The drivers are told to stop here too.
pub const MAX_LOG_LINES: usize = 8000;
/// A driver's sign that it has stopped recording, and the runner's that it has dropped some of stderr.
const CUTS: [&str; 2] = ["@cut", "[...]"];
/// A driver's sign that what came before was the file's own test, on another board.
const BEGIN: &str = "\n@begin\n";
const MAX_STARTS: usize = 2;

/// One line, such as `@push:41/2 0 0 0 1`: on line 41 those numbers entered queue 2. The line and the queue may be left out.
#[derive(Clone)]
pub struct Event {
    pub is_push: bool,
    pub line: Option<usize>,
    /// Tells the queues of one run apart.
    pub queue: usize,
    pub numbers: Vec<i64>,
}

impl Event {
    fn read(text: &str) -> Option<Self> {
        let (head, rest) = text.split_once(char::is_whitespace)?;
        let (head, queue) = head.split_once('/').unwrap_or((head, ""));
        let (kind, line) = head.split_once(':').unwrap_or((head, ""));
        let is_push = [("@push", true), ("@pop", false)].iter().find(|(name, _)| *name == kind)?.1;
        // Brackets and commas are passed over, so that a tuple can be printed as it is.
        let words = rest.split(|mark: char| !mark.is_ascii_digit() && mark != '-');
        let numbers: Vec<i64> = words.filter_map(|word| word.parse::<i32>().ok()).map(i64::from).collect();
        let (line, queue) = (line.parse().ok().filter(|&line| line > 0), queue.parse().unwrap_or_default());
        (!numbers.is_empty()).then_some(Self { is_push, line, queue, numbers })
    }
}

pub fn is_log_line(line: &str) -> bool {
    ["@push", "@pop", "@begin", "@cut"].iter().any(|start| line.starts_with(start))
}

/// The lines of one run.
pub struct Log {
    pub events: Vec<Event>,
    pub is_cut: bool,
}

impl Log {
    pub fn read(stderr: &str) -> Self {
        let lines: Vec<&str> = stderr.rsplit(BEGIN).next().unwrap_or_default().lines().collect();
        // The line before a cut may be half a line.
        let end = lines.iter().position(|line| CUTS.contains(line)).map(|cut| cut.saturating_sub(1));
        let events: Vec<Event> = lines[..end.unwrap_or(lines.len())]
            .iter()
            .filter_map(|line| Event::read(line))
            .take(MAX_LOG_LINES)
            .collect();
        Self { is_cut: end.is_some() || events.len() == MAX_LOG_LINES, events }
    }

    /// A program may keep its input in a queue, which is filled once. A search sets out from a position or two, and
    /// queues the rest after it has taken one out.
    pub fn shows_a_search(&self) -> bool {
        let starts = self.events.iter().take_while(|event| event.is_push).count();
        !self.events.is_empty() && starts <= MAX_STARTS || self.events[starts..].iter().any(|event| event.is_push)
    }
}
