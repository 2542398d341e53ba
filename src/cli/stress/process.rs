//! Running a program once, within limits of time and output, and leaving nothing behind.

use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{ExitStatus, Stdio};
use std::time::Duration;

use process_wrap::tokio::{ChildWrapper, CommandWrap};
use tempfile::{NamedTempFile, TempDir};
use tokio::io::{AsyncRead, AsyncReadExt};
use tokio::runtime::Runtime;
use tokio::sync::watch;

use super::system;
use crate::signals::Signals;
use crate::solver::text;

/// A right output is a line or two.
pub const OUTPUT_LIMIT: usize = 1 << 20;
/// The part of a long stream that is kept from each end: compilers lead with the cause, and Python ends with it.
const KEPT_BYTES: usize = 2 << 10;
/// After the program's end its pipes close at once, unless something that escaped its group holds them.
const PIPE_GRACE: Duration = Duration::from_millis(50);
/// Where a driver writes what `solution` returned.
const ANSWER_VARIABLE: &str = "GRIDJUDGE_ANSWER";

#[derive(Clone, Default)]
pub struct Program {
    pub words: Vec<OsString>,
    pub folder: Option<PathBuf>,
    pub environment: &'static [(&'static str, &'static str)],
    /// The answer comes in a file, so that the program's own prints cannot spoil it.
    pub answers_in_file: bool,
    pub limits_memory: bool,
}

impl Program {
    pub fn new(words: &[impl Into<OsString> + Clone]) -> Self {
        Self { words: words.iter().cloned().map(Into::into).collect(), ..Self::default() }
    }
}

#[derive(Clone, Copy)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

pub struct Run {
    pub ending: Ending,
    pub output: String,
    pub stderr: String,
}

/// Owns the temporary folder, and ends every run on Ctrl-C so that all is cleaned up on the way out.
pub struct Launcher {
    runtime: Runtime,
    folder: TempDir,
    interruption: watch::Receiver<Option<u8>>,
}

impl Drop for Launcher {
    fn drop(&mut self) {
        system::end_orphans();
    }
}

/// Kills the whole process group when dropped.
struct Group(Box<dyn ChildWrapper>);

impl Drop for Group {
    fn drop(&mut self) {
        let _ = self.0.start_kill();
    }
}

impl Launcher {
    pub fn new() -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
        let mut signals = runtime.block_on(async { Signals::listen() })?;
        let (interrupt, interruption) = watch::channel(None);
        runtime.spawn(async move { interrupt.send(Some(signals.next().await)) });
        system::prepare_to_launch();
        Ok(Self { runtime, folder: TempDir::with_prefix("gridjudge-")?, interruption })
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// The exit code for the signal that has come, if any has.
    pub fn interruption(&self) -> Option<u8> {
        *self.interruption.borrow()
    }

    /// Runs `program` on `input`, unless it is interrupted or `unwanted` ends first.
    pub fn run(&self, program: &Program, input: &str, limit: Duration, unwanted: impl Future) -> io::Result<Run> {
        let mut interruption = self.interruption.clone();
        self.runtime.block_on(async {
            tokio::select! {
                biased;
                _ = interruption.wait_for(Option::is_some) => Err(io::ErrorKind::Interrupted.into()),
                _ = unwanted => Err(io::ErrorKind::Interrupted.into()),
                run = self.launch(program, input, limit) => run,
            }
        })
    }

    async fn launch(&self, program: &Program, input: &str, limit: Duration) -> io::Result<Run> {
        // A file, as on a judge: a program that never reads it blocks nobody.
        let mut stdin = tempfile::tempfile_in(self.folder())?;
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let answer = program.answers_in_file.then(|| NamedTempFile::new_in(self.folder())).transpose()?;
        let mut command = CommandWrap::with_new(&program.words[0], |command| {
            command.args(&program.words[1..]).envs(program.environment.iter().copied());
            command.envs(answer.iter().map(|file| (ANSWER_VARIABLE, file.path())));
            command
                .stdin(stdin)
                .stdout(if answer.is_some() { Stdio::null() } else { Stdio::piped() })
                .stderr(Stdio::piped());
            if let Some(folder) = &program.folder {
                // What a killed compiler leaves behind then goes with the folder.
                command.current_dir(folder).env("TMPDIR", folder);
            }
        });
        #[cfg(unix)]
        command.wrap(process_wrap::tokio::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::tokio::JobObject);
        let group = Group(command.spawn().map_err(|error| {
            io::Error::new(error.kind(), format!("cannot run `{}`: {error}", program.words[0].display()))
        })?);
        if let Some(id) = group.0.id().filter(|_| program.limits_memory) {
            system::limit_memory(id);
        }
        let (ending, mut output, stderr) = supervise(group, limit).await?;
        if let Some(file) = answer {
            file.take(OUTPUT_LIMIT as u64).read_to_end(&mut output)?;
        }
        Ok(Run { ending, output: text::decode(&output).into_owned(), stderr: text::decode(&stderr).into_owned() })
    }
}

async fn supervise(mut group: Group, limit: Duration) -> io::Result<(Ending, Vec<u8>, Vec<u8>)> {
    let (stdout, stderr) = (group.0.stdout().take(), group.0.stderr().take());
    let (mut output, mut errors) = (Vec::new(), Vec::new());
    let read_all = async {
        let read_output = async {
            if let Some(stdout) = stdout {
                let _ = stdout.take(OUTPUT_LIMIT as u64 + 1).read_to_end(&mut output).await;
            }
            if output.len() > OUTPUT_LIMIT { Err(Ending::Flooded) } else { Ok(()) }
        };
        let read_errors = async {
            keep_ends(stderr.expect("stderr is piped"), &mut errors).await;
            Ok(())
        };
        tokio::try_join!(read_output, read_errors)
    };
    let ending = {
        let mut read_all = std::pin::pin!(read_all);
        let mut all_read = false;
        let mut deadline = std::pin::pin!(tokio::time::sleep(limit));
        let ending = loop {
            tokio::select! {
                biased;
                // The group's own `wait` would also wait for the program's children.
                status = group.0.inner_mut().wait() => break Ending::Exited(status?),
                () = &mut deadline => break Ending::TimedOut,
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

async fn keep_ends(mut stream: impl AsyncRead + Unpin, kept: &mut Vec<u8>) {
    const GAP: &[u8] = b"\n[...]\n";
    kept.reserve(32 * KEPT_BYTES);
    while let Ok(1..) = stream.read_buf(kept).await {
        if kept.len() > 2 * KEPT_BYTES + GAP.len() {
            kept.splice(KEPT_BYTES..kept.len() - KEPT_BYTES, GAP.iter().copied());
        }
    }
}
