//! Requests to stop, from a terminal or a supervisor.

use std::io;

#[cfg(unix)]
use tokio::signal::unix::{Signal, SignalKind, signal};
#[cfg(windows)]
use tokio::signal::windows;

/// Some signals, caught from the moment this is made.
pub struct Signals {
    #[cfg(unix)]
    caught: Vec<(SignalKind, Signal)>,
    #[cfg(windows)]
    caught: (windows::CtrlC, windows::CtrlBreak, windows::CtrlClose),
}

#[cfg(unix)]
impl Signals {
    /// SIGINT, SIGTERM, and the SIGHUP of a terminal that is closed, unless `nohup` asked to outlive that.
    pub fn listen() -> io::Result<Self> {
        Self::with(None)
    }

    /// Those, and SIGQUIT.
    pub fn of_a_terminal() -> io::Result<Self> {
        Self::with(Some(SignalKind::quit()))
    }

    fn with(other: Option<SignalKind>) -> io::Result<Self> {
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        let ignored =
            status.lines().find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
        // SIGHUP is signal 1, and so the mask's lowest bit.
        let hangup = ignored.is_none_or(|mask| mask & 1 == 0).then(SignalKind::hangup);
        let kinds = [SignalKind::interrupt(), SignalKind::terminate()].into_iter().chain(hangup).chain(other);
        Ok(Self { caught: kinds.map(|kind| Ok((kind, signal(kind)?))).collect::<io::Result<_>>()? })
    }

    /// Waits for a signal, and returns the exit code that a shell gives for it.
    pub async fn next(&mut self) -> u8 {
        use std::task::Poll;

        std::future::poll_fn(|cx| {
            let came =
                self.caught.iter_mut().find_map(|(kind, signal)| signal.poll_recv(cx).is_ready().then_some(kind));
            came.map_or(Poll::Pending, |kind| Poll::Ready(128 + kind.as_raw_value() as u8))
        })
        .await
    }
}

#[cfg(windows)]
impl Signals {
    /// Ctrl-C, Ctrl-Break, and the closing of the console.
    pub fn listen() -> io::Result<Self> {
        Ok(Self { caught: (windows::ctrl_c()?, windows::ctrl_break()?, windows::ctrl_close()?) })
    }

    pub fn of_a_terminal() -> io::Result<Self> {
        Self::listen()
    }

    /// Waits for a signal, and returns the exit code that a Unix shell gives for Ctrl-C.
    pub async fn next(&mut self) -> u8 {
        tokio::select! {
            _ = self.caught.0.recv() => 130,
            _ = self.caught.1.recv() => 130,
            _ = self.caught.2.recv() => 130,
        }
    }
}
