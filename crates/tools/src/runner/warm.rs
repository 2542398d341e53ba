//! A driver that stays alive from board to board.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, Write};
use std::process::{ChildStdin, ChildStdout, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use gridjudge_hunt::Run;
use gridjudge_solver::judge::{Ending, OUTPUT_LIMIT};
use gridjudge_solver::text;
use process_wrap::std::{ChildWrapper, CommandWrap};

use super::launcher::Launcher;
use super::program::Program;
use super::start::{SPARE_MEBIBYTES, Start};
use super::stopwatch::Stopwatch;
use super::system;
use super::tree::Scales;

/// A driver's first board pays for starting it too.
const START_UP: Duration = Duration::from_secs(1);

/// One job's driver, started when it is first needed and again if it dies. Its thread blocks on the pipes, which is
/// the quickest way to wait, so another must call [`Worker::end_if`] to stop it.
#[derive(Default)]
pub struct Worker {
    pipes: Mutex<Option<Pipes>>,
    life: Mutex<Life>,
}

struct Pipes {
    requests: ChildStdin,
    replies: BufReader<ChildStdout>,
    /// What a talkative driver has written to stderr since its last reply.
    stderr: Option<File>,
    _start: Start,
}

#[derive(Default)]
struct Life {
    group: Option<Box<dyn ChildWrapper>>,
    /// Set while a board is being run.
    stopwatch: Option<Stopwatch>,
    has_timed_out: bool,
    /// A confined driver has these.
    scales: Option<Scales>,
}

impl Life {
    fn end(&mut self) {
        if let Some(mut group) = self.group.take() {
            let _ = group.start_kill();
            let _ = group.inner_mut().wait();
        }
    }
}

impl Drop for Life {
    fn drop(&mut self) {
        self.end();
    }
}

impl Worker {
    fn life(&self) -> MutexGuard<'_, Life> {
        self.life.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn id(&self) -> Option<u32> {
        self.life().group.as_ref().map(|group| group.id())
    }

    pub fn end(&self) {
        self.life().end();
    }

    /// Ends the driver if it is running a board, and that is past a limit or not wanted.
    pub fn end_if(&self, is_unwanted: bool) {
        let mut life = self.life();
        let Some(stopwatch) = &mut life.stopwatch else { return };
        life.has_timed_out |= stopwatch.look().is_some();
        if is_unwanted || life.has_timed_out || life.scales.as_mut().and_then(Scales::look).is_some() {
            life.end();
        }
    }

    pub fn run(&self, launcher: &Launcher, program: &Program, input: &str, mut limit: Duration) -> io::Result<Run> {
        let mut slot = self.pipes.lock().unwrap_or_else(PoisonError::into_inner);
        let running = slot.take().filter(|_| self.id().is_some());
        if running.is_none() {
            limit += START_UP;
        }
        let mut pipes = running.map_or_else(|| self.start(launcher, program), Ok)?;
        let stopwatch = self.id().map(|id| Stopwatch::of_running_process(id, limit));
        self.life().stopwatch = stopwatch;
        let reply = pipes.exchange(input);
        let stderr = pipes.take_stderr()?;
        let mut life = self.life();
        life.stopwatch = None;
        let has_timed_out = std::mem::take(&mut life.has_timed_out);
        let Some((ending, output)) = reply else {
            life.end();
            let ending = if has_timed_out { Ending::TimedOut } else { Ending::Crashed };
            return Ok(Run { ending, stderr, ..Run::default() });
        };
        *slot = Some(pipes);
        Ok(Run { ending, output: text::decode(&output).into_owned(), stderr, ..Run::default() })
    }

    fn start(&self, launcher: &Launcher, program: &Program) -> io::Result<Pipes> {
        let (start, mut command) = Start::of(program, &[])?;
        let stderr = program.is_talkative.then(tempfile::tempfile).transpose()?;
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        command.stderr(stderr.as_ref().map(File::try_clone).transpose()?.map_or_else(Stdio::null, Stdio::from));
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        // A sandbox ends with the thread that started it, and this one lasts only for a batch.
        let mut group = launcher.on_a_lasting_thread(move || command.spawn()).map_err(|error| start.failure(error))?;
        system::limit_file_size(group.id());
        start.limit(group.id());
        self.life().scales = program.sandbox.is_some().then(|| Scales::new(group.id(), SPARE_MEBIBYTES));
        let (requests, replies) = group.stdin().take().zip(group.stdout().take()).expect("both are piped");
        self.life().group = Some(group);
        Ok(Pipes { requests, replies: BufReader::new(replies), stderr, _start: start })
    }
}

impl Pipes {
    /// The driver shares this file's position, and so writes from its start again.
    fn take_stderr(&mut self) -> io::Result<String> {
        let mut written = Vec::new();
        if let Some(file) = &mut self.stderr {
            file.rewind()?;
            file.read_to_end(&mut written)?;
            file.rewind()?;
            file.set_len(0)?;
        }
        Ok(text::decode(&written).into_owned())
    }

    /// `None` if the driver has died, or says what it should not.
    fn exchange(&mut self, input: &str) -> Option<(Ending, Vec<u8>)> {
        self.requests.write_all(format!("{}\n{input}", input.len()).as_bytes()).ok()?;
        let mut head = String::new();
        self.replies.by_ref().take(32).read_line(&mut head).ok()?;
        let (status, length) = head.trim_end().split_once(' ')?;
        let mut output = vec![0; length.parse().ok().filter(|&length| length <= OUTPUT_LIMIT + 1)?];
        self.replies.read_exact(&mut output).ok()?;
        let ending = match status {
            _ if output.len() > OUTPUT_LIMIT => Ending::Flooded,
            "0" => Ending::Exited,
            _ => Ending::Crashed,
        };
        Some((ending, output))
    }
}
