//! The accept loop, from the first connection to a clean exit.

use std::collections::VecDeque;
use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use gridjudge_terminal::Signals;
use prometheus_client::metrics::gauge::Gauge;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::Semaphore;
use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep, timeout, timeout_at};

use super::connection::Connections;
use super::logging::Log;
use super::options::ServeOptions;
use super::places::Places;
use crate::http::AppState;

/// Files are read on the blocking threads too, and must not wait for heavy work.
const FILE_THREADS: usize = 2;
/// Takes a burst of connections without the kernel dropping any, which costs each a second.
const BACKLOG: u32 = 4096;
/// The wait after a failed accept: with no descriptors left, trying again at once would spin.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);
/// Accepted requests get at least this long after the drain delay.
const MIN_FINISH: Duration = Duration::from_secs(3);
/// The requests that are given up at the exit get this long to write their log lines.
const LAST_LINES: Duration = Duration::from_millis(200);

/// Serves until SIGTERM, SIGINT or SIGHUP. `listening` is told the address once there is one.
pub fn serve(options: &ServeOptions, listening: impl FnOnce(SocketAddr)) -> io::Result<()> {
    let log = Log::start(options.log_format);
    // Each thread that has done heavy work keeps some of the memory, so there are no more than can be busy.
    let mut runtime = tokio::runtime::Builder::new_multi_thread();
    let runtime = runtime.max_blocking_threads(options.config.workers + FILE_THREADS).enable_all().build()?;
    let outcome = runtime.block_on(run(options, listening));
    runtime.shutdown_timeout(LAST_LINES);
    log.finish();
    outcome
}

async fn listen(host: &str, port: u16) -> io::Result<TcpListener> {
    let address = tokio::net::lookup_host((host, port)).await?.min().ok_or(io::ErrorKind::AddrNotAvailable)?;
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows the same option would let another program take the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

struct Acceptor {
    listener: TcpListener,
    connections: Arc<Connections>,
    limits: Places,
    places: Arc<Semaphore>,
    /// The connections past the cap, oldest first.
    spares: VecDeque<JoinHandle<()>>,
}

/// Counts a connection until it ends or is closed to make room.
struct Open(Gauge);

impl Drop for Open {
    fn drop(&mut self) {
        self.0.dec();
    }
}

impl Acceptor {
    async fn admit(&mut self, stream: TcpStream) {
        let place = Arc::clone(&self.places).try_acquire_owned().ok();
        let is_past_the_cap = place.is_none();
        let connections = Arc::clone(&self.connections);
        let open = Open(connections.state.metrics.connections.clone());
        open.0.inc();
        let task = tokio::spawn(async move {
            connections.serve(stream, is_past_the_cap).await;
            drop((open, place));
        });
        if is_past_the_cap {
            self.spares.retain(|spare| !spare.is_finished());
            self.spares.push_back(task);
            let is_one_too_many = self.spares.len() > self.limits.spare;
            if let Some(oldest) = self.spares.pop_front_if(|_| is_one_too_many) {
                oldest.abort();
                // Its descriptor must be free before the next connection takes one.
                drop(oldest.await);
            }
        }
    }

    async fn accept_for_ever(&mut self) {
        loop {
            match self.listener.accept().await {
                Ok((stream, _)) => self.admit(stream).await,
                Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => {}
                Err(error) => {
                    tracing::warn!(%error, "cannot accept a connection");
                    sleep(ACCEPT_PAUSE).await;
                }
            }
        }
    }

    async fn drain(mut self, options: &ServeOptions) {
        let exit_at = Instant::now() + options.shutdown.max(options.drain_delay + MIN_FINISH);
        self.connections.state.draining.store(true, Relaxed);
        // Even with no delay this takes what the kernel has queued, which closing would reset.
        let _ = timeout(options.drain_delay, self.accept_for_ever()).await;
        drop(self.listener);
        self.connections.closing.store(true, Relaxed);
        if timeout_at(exit_at, self.places.acquire_many(self.limits.cap as u32)).await.is_err() {
            tracing::warn!("closing the connections that are still open");
        }
    }
}

fn log_start(address: SocketAddr, options: &ServeOptions, max_connections: usize) {
    let (config, timeouts) = (&options.config, options.timeouts);
    tracing::info!(
        version = env!("CARGO_PKG_VERSION"),
        %address,
        token = config.has_a_token(),
        api_only = config.api_only,
        cors_origins = config.cors_origins.join(","),
        workers = config.workers,
        queue = config.queue,
        max_connections,
        body_memory_mib = config.body_memory >> 20,
        reply_memory_mib = config.reply_memory >> 20,
        deadline = config.deadline.as_secs_f64(),
        queue_timeout = config.queue_timeout.as_secs_f64(),
        header_timeout = timeouts.headers.as_secs_f64(),
        body_timeout = config.body_timeout.as_secs_f64(),
        send_timeout = timeouts.send.as_secs_f64(),
        idle_timeout = timeouts.idle.as_secs_f64(),
        drain_delay = options.drain_delay.as_secs_f64(),
        shutdown_timeout = options.shutdown.as_secs_f64(),
        "started"
    );
}

async fn run(options: &ServeOptions, listening: impl FnOnce(SocketAddr)) -> io::Result<()> {
    let mut signals = Signals::listen()?;
    let limits @ Places { cap, .. } = Places::fitted(options);
    let state = AppState::new(options.config.clone());
    let mut acceptor = Acceptor {
        listener: listen(&options.host, options.port).await?,
        connections: Arc::new(Connections::new(Arc::clone(&state), options.timeouts, cap)),
        limits,
        places: Arc::new(Semaphore::new(cap)),
        spares: VecDeque::new(),
    };
    let address = acceptor.listener.local_addr()?;
    log_start(address, options, cap);
    listening(address);
    tokio::select! {
        () = acceptor.accept_for_ever() => {}
        _ = signals.next() => {}
    }
    tracing::info!("stopping");
    tokio::select! {
        () = acceptor.drain(options) => {}
        _ = signals.next() => tracing::warn!("stopping at once on a second signal"),
    }
    state.exiting.store(true, Relaxed);
    Ok(())
}
