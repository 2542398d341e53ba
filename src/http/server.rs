//! The accept loop, from the first connection to a clean exit.

use std::io::{self, IsTerminal, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep, timeout, timeout_at};
use tracing_subscriber::EnvFilter;
use tracing_subscriber::filter::LevelFilter;

use super::settings::LogFormat;
use super::{App, Served, Settings, connection};
use crate::signals::Signals;
use crate::solver::Candies;

/// Connections past the cap that may be open at once to be told so. Any more are closed unanswered.
const REFUSAL_PLACES: u32 = 256;
/// Takes a burst of connections without the kernel dropping any, which costs each a second.
const BACKLOG: u32 = 4096;
/// The wait after a failed accept: with no descriptors left, trying again at once would spin.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);
/// Accepted requests get at least this long after the drain delay.
const MIN_FINISH: Duration = Duration::from_secs(3);

/// Serves until SIGTERM or SIGINT.
pub fn serve(settings: &Settings) -> io::Result<()> {
    start_logging(settings.log_format);
    raise_descriptor_limit();
    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(run(settings));
    runtime.shutdown_background();
    outcome
}

fn start_logging(format: LogFormat) {
    let filter = EnvFilter::builder().with_default_directive(LevelFilter::INFO.into()).from_env_lossy();
    let logs = tracing_subscriber::fmt().with_env_filter(filter).with_target(false).with_writer(io::stderr);
    match format {
        LogFormat::Text => logs.with_ansi(io::stderr().is_terminal()).init(),
        LogFormat::Json => logs.json().flatten_event(true).init(),
    }
    std::panic::set_hook(Box::new(|panic| tracing::error!(panic = panic.to_string(), "panicked")));
}

/// The usual soft limit of 1,024 is below the cap on connections. Failing to raise it is survivable.
fn raise_descriptor_limit() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let maximum = getrlimit(Resource::Nofile).maximum;
        let _ = setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum });
    }
}

async fn listen(host: &str, port: u16) -> io::Result<TcpListener> {
    let address = tokio::net::lookup_host((host, port)).await?.min().ok_or(io::ErrorKind::AddrNotAvailable)?;
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows the same option would let another program take the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

fn announce(address: SocketAddr, needs_token: bool) {
    let local = if address.ip().is_unspecified() { IpAddr::from(Ipv4Addr::LOCALHOST) } else { address.ip() };
    let url = format!("http://{}", SocketAddr::new(local, address.port()));
    let bearer = if needs_token { r#" -H "Authorization: Bearer $GRIDJUDGE_TOKEN""# } else { "" };
    let board = Candies::EXAMPLE_BOARD;
    // A closed stdout is no reason not to serve.
    let _ = writeln!(
        io::stdout(),
        "gridjudge is listening on http://{address}\n  playground  {url}/\n  API docs    {url}/docs\n  \
         try         curl{bearer} {url}/candies/solve -d '{{\"board\":{board}}}'"
    );
}

struct Server {
    app: App,
    places: Arc<Semaphore>,
    refusal_places: Arc<Semaphore>,
    /// Set once no more connections are accepted.
    closing: AtomicBool,
}

impl Server {
    fn admit(self: &Arc<Self>, stream: TcpStream) {
        let take = |places: &Arc<Semaphore>| Arc::clone(places).try_acquire_owned().ok();
        let place = take(&self.places);
        let refused = place.is_none();
        let Some(place) = place.or_else(|| take(&self.refusal_places)) else { return };
        let server = Arc::clone(self);
        tokio::spawn(async move {
            let open = &server.app.shared.metrics.connections;
            open.inc();
            connection::serve(stream, &server.app, refused, &server.closing).await;
            open.dec();
            drop(place);
        });
    }

    async fn accept_for_ever(self: &Arc<Self>, listener: &TcpListener) {
        loop {
            match listener.accept().await {
                Ok((stream, _)) => self.admit(stream),
                Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => {}
                Err(error) => {
                    tracing::warn!(%error, "cannot accept a connection");
                    sleep(ACCEPT_PAUSE).await;
                }
            }
        }
    }
}

async fn run(settings: &Settings) -> io::Result<()> {
    let (host, port, deadlines) = (&settings.host, settings.port, settings.deadlines);
    let mut signals = Signals::listen()?;
    let listener = listen(host, port).await.map_err(|error| {
        io::Error::new(
            error.kind(),
            format!("cannot listen on {host}:{port}: {error}; choose another --host or --port"),
        )
    })?;
    let server = Arc::new(Server {
        app: App::new(settings),
        places: Arc::new(Semaphore::new(settings.limits.max_connections as usize)),
        refusal_places: Arc::new(Semaphore::new(REFUSAL_PLACES as usize)),
        closing: AtomicBool::new(false),
    });
    announce(listener.local_addr()?, settings.token.is_some());
    tokio::select! {
        () = server.accept_for_ever(&listener) => {}
        _ = signals.next() => {}
    }

    tracing::info!("stopping");
    let exit_at = Instant::now() + deadlines.shutdown.max(deadlines.drain_delay + MIN_FINISH);
    server.app.shared.draining.store(true, Relaxed);
    let finish = async {
        // Even with no delay this takes what the kernel has queued, which closing would reset.
        let _ = timeout(deadlines.drain_delay, server.accept_for_ever(&listener)).await;
        drop(listener);
        server.closing.store(true, Relaxed);
        let all_closed = timeout_at(exit_at, server.places.acquire_many(settings.limits.max_connections)).await;
        if all_closed.is_err() {
            tracing::warn!("closing the connections that are still open");
        }
    };
    tokio::select! {
        () = finish => {}
        _ = signals.next() => tracing::warn!("stopping at once on a second signal"),
    }
    Ok(())
}
