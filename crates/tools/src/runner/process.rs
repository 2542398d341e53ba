//! Running a program once, within limits of time and output, and leaving nothing behind.

use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::{ExitStatus, Stdio};
use std::time::{Duration, Instant};

use gridjudge_hunt::Run;
use gridjudge_solver::judge::{self, OUTPUT_LIMIT};
use gridjudge_solver::text;
use gridjudge_words::{Message, causes};
use process_wrap::tokio::{ChildWrapper, CommandWrap};
use tempfile::NamedTempFile;
use tokio::io::{AsyncRead, AsyncReadExt};

use super::program::Program;
use super::start::Start;
use super::stopwatch::{LOOK_EVERY, Overrun, Stopwatch};
use super::tree::{Excess, Scales, WEIGH_EVERY};
use super::{exit, sandbox, system};

/// The part of a long stream that is kept from each end: compilers lead with the cause, and Python ends with it.
const KEPT_BYTES: usize = 2 << 10;
const TALKATIVE_KEPT_BYTES: usize = 1 << 20;
/// After the program's end its pipes close at once, unless something that escaped its group holds them.
const PIPE_GRACE: Duration = Duration::from_millis(50);

causes! {
    enum Mishap {
        TimedOut { seconds: String } = "run-timed-out",
        Waited { seconds: String } = "run-waited",
        Flooded { mebibytes: usize } = "run-flooded",
        OutOfMemory { mebibytes: u64 } = "run-out-of-memory",
        TooManyProcesses { most: usize } = "run-too-many-processes",
        Starved = "run-starved",
    }
}

#[derive(Clone, Copy)]
enum Ending {
    Exited(ExitStatus),
    TimedOut(Overrun),
    Flooded,
    Overgrown(Excess),
}

/// Kills the whole process group when dropped.
struct Group(Box<dyn ChildWrapper>);

impl Drop for Group {
    fn drop(&mut self) {
        let _ = self.0.start_kill();
    }
}

/// Temporary files go in `folder`.
pub async fn run(program: &Program, input: &str, limit: Duration, folder: &Path) -> io::Result<Run> {
    // A file, as on a judge: a program that never reads it blocks nobody.
    let mut stdin = NamedTempFile::new_in(folder)?;
    stdin.write_all(input.as_bytes())?;
    stdin.rewind()?;
    let answer = program.answers_in_file.then(|| NamedTempFile::new_in(folder)).transpose()?;
    let files: Vec<&Path> = answer.iter().chain([&stdin]).map(NamedTempFile::path).collect();
    let (start, mut command) = Start::of(program, &files)?;
    command.env("GRIDJUDGE_INPUT", stdin.path()).envs(answer.iter().map(|file| ("GRIDJUDGE_ANSWER", file.path())));
    command.stdin(stdin.as_file().try_clone()?).stderr(Stdio::piped());
    command.stdout(if answer.is_some() { Stdio::null() } else { Stdio::piped() });
    let mut command = CommandWrap::from(tokio::process::Command::from(command));
    #[cfg(unix)]
    command.wrap(process_wrap::tokio::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::tokio::JobObject);
    let started = Instant::now();
    let group = Group(command.spawn().map_err(|error| start.failure(error))?);
    start.limit(group.0.id().unwrap_or_default());
    let kept_bytes = if program.is_talkative { TALKATIVE_KEPT_BYTES } else { KEPT_BYTES };
    let (ending, mut output, stderr) = supervise(group, limit, program.mebibytes, kept_bytes).await?;
    let took = started.elapsed();
    if let Some(file) = answer {
        file.take(OUTPUT_LIMIT as u64).read_to_end(&mut output)?;
    }
    let [output, stderr] = [output, stderr].map(|bytes| text::decode(&bytes).into_owned());
    let ending = match ending {
        Ending::Exited(status) if program.sandbox.is_some() && !status.success() => {
            if let Some(complaint) = sandbox::own_failure(&stderr) {
                return Err(start.failure(Message::verbatim(complaint)));
            }
            Ending::Exited(system::through_a_sandbox(status))
        }
        other => other,
    };
    let (ending, cause) = ending.judged(limit)?;
    Ok(Run { ending, output, stderr, cause, took })
}

impl Ending {
    /// Fails if nothing can fairly be said of the program.
    fn judged(self, limit: Duration) -> io::Result<(judge::Ending, Option<Message>)> {
        let seconds = limit.as_secs_f64().to_string();
        let (ending, mishap) = match self {
            Self::Exited(status) if status.success() => return Ok((judge::Ending::Exited, None)),
            Self::Exited(status) => return Ok((judge::Ending::Crashed, Some(exit::cause(status)))),
            Self::TimedOut(Overrun::Starved) => {
                return Err(io::Error::new(io::ErrorKind::TimedOut, Message::from(Mishap::Starved)));
            }
            Self::TimedOut(Overrun::Worked) => (judge::Ending::TimedOut, Mishap::TimedOut { seconds }),
            Self::TimedOut(Overrun::Waited) => (judge::Ending::TimedOut, Mishap::Waited { seconds }),
            Self::Flooded => (judge::Ending::Flooded, Mishap::Flooded { mebibytes: OUTPUT_LIMIT >> 20 }),
            Self::Overgrown(Excess::Memory { mebibytes }) => {
                (judge::Ending::OutOfMemory, Mishap::OutOfMemory { mebibytes })
            }
            Self::Overgrown(Excess::Processes) => {
                (judge::Ending::Crashed, Mishap::TooManyProcesses { most: sandbox::MAX_PROCESSES })
            }
        };
        Ok((ending, Some(mishap.into())))
    }
}

async fn supervise(
    mut group: Group,
    limit: Duration,
    mebibytes: Option<u64>,
    kept_bytes: usize,
) -> io::Result<(Ending, Vec<u8>, Vec<u8>)> {
    let (stdout, stderr) = (group.0.stdout().take(), group.0.stderr().take());
    let id = group.0.id().unwrap_or_default();
    let (mut output, mut errors) = (Vec::new(), Vec::new());
    let read_all = async {
        let read_output = async {
            if let Some(stdout) = stdout {
                let _ = stdout.take(OUTPUT_LIMIT as u64 + 1).read_to_end(&mut output).await;
            }
            if output.len() > OUTPUT_LIMIT { Err(Ending::Flooded) } else { Ok(()) }
        };
        let read_errors = async {
            keep_ends(stderr.expect("stderr is piped"), &mut errors, kept_bytes).await;
            Ok(())
        };
        tokio::try_join!(read_output, read_errors)
    };
    let ending = {
        let mut read_all = std::pin::pin!(read_all);
        let mut all_read = false;
        let mut overrun = std::pin::pin!(overrun(id, limit));
        let mut overgrowth = std::pin::pin!(overgrowth(id, mebibytes.unwrap_or_default()));
        let ending = loop {
            tokio::select! {
                biased;
                // The group's own `wait` would also wait for the program's children.
                status = group.0.inner_mut().wait() => break Ending::Exited(status?),
                overrun = &mut overrun => break Ending::TimedOut(overrun),
                excess = &mut overgrowth, if mebibytes.is_some() => break Ending::Overgrown(excess),
                read = &mut read_all, if !all_read => {
                    all_read = true;
                    if let Err(flooded) = read {
                        break flooded;
                    }
                }
            }
        };
        drop(group);
        match if all_read { None } else { tokio::time::timeout(PIPE_GRACE, read_all).await.ok() } {
            Some(Err(flooded)) => flooded,
            _ => ending,
        }
    };
    Ok((ending, output, errors))
}

async fn overrun(id: u32, limit: Duration) -> Overrun {
    let mut stopwatch = Stopwatch::of_new_process(id, limit);
    loop {
        tokio::time::sleep(LOOK_EVERY).await;
        if let Some(overrun) = stopwatch.look() {
            return overrun;
        }
    }
}

async fn overgrowth(id: u32, mebibytes: u64) -> Excess {
    let mut scales = Scales::new(id, mebibytes);
    loop {
        tokio::time::sleep(WEIGH_EVERY).await;
        if let Some(excess) = scales.look() {
            return excess;
        }
    }
}

async fn keep_ends(mut stream: impl AsyncRead + Unpin, kept: &mut Vec<u8>, each_end: usize) {
    const GAP: &[u8] = b"\n[...]\n";
    kept.reserve(32 * KEPT_BYTES);
    while let Ok(1..) = stream.read_buf(kept).await {
        if kept.len() > 2 * each_end + GAP.len() {
            kept.splice(each_end..kept.len() - each_end, GAP.iter().copied());
        }
    }
}
