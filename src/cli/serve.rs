//! `gridjudge serve`: every setting of the service. The doc comments are the help text.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};

use axum::http::Uri;
use clap::builder::BoolishValueParser;
use clap::{Parser, value_parser};
use gridjudge_solver::text::decode;
use gridjudge_terminal::{Console, Outcome, Seconds, Shell};
use gridjudge_words::{Message, Worded, causes};

use crate::http::{Config, Runtimes};
use crate::server::{self, LogFormat, ServeOptions, Timeouts};

const MEBIBYTE: usize = 1 << 20;
const CANDIES_EXAMPLE: &str = r#######"["######","#..RB#","#.####","#...O#","######"]"#######;
const BLOCK_MOVE_EXAMPLE: &str = "[[0,0,0,1,1],[0,0,0,1,0],[0,1,0,1,1],[1,1,0,0,1],[0,0,0,0,0]]";

causes! {
    enum ServeWords {
        CannotListen { host: String, port: u16, cause: Message } = "serve-cannot-listen",
        Origin = "usage-origin",
        Token = "usage-token",
        TokenFile { name: String, cause: Message } = "serve-token-file",
        NoTokens = "serve-no-tokens",
        NoRuntimes { cause: Message } = "serve-no-runtimes",
        Playground { url: String } = "serve-playground",
        Docs { url: String } = "serve-docs",
        Try { command: String } = "serve-try",
    }
}

#[derive(Clone, Parser)]
pub struct Settings {
    /// The address to listen on; 0.0.0.0 opens the service to other machines
    #[arg(long, env = "GRIDJUDGE_HOST", default_value = "127.0.0.1")]
    host: String,

    /// The port to listen on; 0 picks a free one
    // Not GRIDJUDGE_PORT, which Kubernetes sets to a URL for a Service named gridjudge.
    #[arg(long, env = "PORT", default_value_t = 8080)]
    port: u16,

    /// An origin whose pages may call the service, or * for any; repeat it or separate with commas
    #[arg(long, env = "GRIDJUDGE_CORS_ORIGIN", value_name = "ORIGIN", value_delimiter = ',', value_parser = origin)]
    cors_origin: Vec<String>,

    /// Require this bearer token on the puzzle routes and /metrics
    // Checked after parsing, since a usage error would print it.
    #[arg(long, env = "GRIDJUDGE_TOKEN", hide_env_values = true)]
    token: Option<String>,

    /// Require one of the tokens in this file, which has one on each line; a line that starts with # is a comment
    #[arg(long, env = "GRIDJUDGE_TOKEN_FILE", value_name = "FILE")]
    token_file: Option<PathBuf>,

    /// Serve no playground, /docs or runtimes
    #[arg(long, env = "GRIDJUDGE_API_ONLY", value_parser = BoolishValueParser::new())]
    api_only: bool,

    /// Serve the playground's Python and C++ runtimes from this folder, which `npm ci --prefix runtimes` makes
    #[arg(long, env = "GRIDJUDGE_RUNTIMES", value_name = "DIR", value_parser = runtimes)]
    runtimes: Option<Runtimes>,

    /// How log lines are written to stderr; `RUST_LOG` sets the level
    #[arg(long, env = "GRIDJUDGE_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    log_format: LogFormat,

    #[command(flatten, next_help_heading = "Limits")]
    limits: Limits,

    #[command(flatten, next_help_heading = "Deadlines, in seconds")]
    deadlines: Deadlines,
}

#[derive(Clone, Copy, clap::Args)]
struct Limits {
    /// Heavy requests worked on at once [default: one for each core]
    #[arg(long, env = "GRIDJUDGE_WORKERS", value_name = "N", value_parser = value_parser!(u16).range(1..))]
    workers: Option<u16>,

    /// Heavy requests that may wait for a worker
    #[arg(long, env = "GRIDJUDGE_QUEUE", value_name = "N", default_value_t = Config::default().queue as u16)]
    queue: u16,

    /// Open connections
    #[arg(long, env = "GRIDJUDGE_MAX_CONNECTIONS", value_name = "N", default_value_t = 2048)]
    #[arg(value_parser = value_parser!(u32).range(1..=1_000_000))]
    max_connections: u32,

    /// Memory for all request bodies, in MiB
    #[arg(long, env = "GRIDJUDGE_BODY_MEMORY", value_name = "MIB", value_parser = value_parser!(u16).range(8..))]
    #[arg(default_value_t = (Config::default().body_memory / MEBIBYTE) as u16)]
    body_memory: u16,

    /// Memory for all replies not yet sent, in MiB
    #[arg(long, env = "GRIDJUDGE_REPLY_MEMORY", value_name = "MIB", value_parser = value_parser!(u16).range(32..))]
    #[arg(default_value_t = (Config::default().reply_memory / MEBIBYTE) as u16)]
    reply_memory: u16,
}

#[derive(Clone, Copy, clap::Args)]
struct Deadlines {
    /// For the work on one request
    #[arg(long, env = "GRIDJUDGE_DEADLINE", value_name = "S", default_value_t = Seconds(Config::default().deadline))]
    deadline: Seconds,

    /// For a heavy request to get a worker
    #[arg(long, env = "GRIDJUDGE_QUEUE_TIMEOUT", value_name = "S")]
    #[arg(default_value_t = Seconds(Config::default().queue_timeout))]
    queue_timeout: Seconds,

    /// For a request's headers to arrive
    #[arg(long, env = "GRIDJUDGE_HEADER_TIMEOUT", value_name = "S", default_value = "10")]
    header_timeout: Seconds,

    /// For a whole body to arrive
    #[arg(long, env = "GRIDJUDGE_BODY_TIMEOUT", value_name = "S")]
    #[arg(default_value_t = Seconds(Config::default().body_timeout))]
    body_timeout: Seconds,

    /// For a client to take a whole reply
    #[arg(long, env = "GRIDJUDGE_SEND_TIMEOUT", value_name = "S", default_value = "20")]
    send_timeout: Seconds,

    /// For the next request on an open connection
    #[arg(long, env = "GRIDJUDGE_IDLE_TIMEOUT", value_name = "S", default_value = "75")]
    idle_timeout: Seconds,

    /// How long to go on serving after SIGTERM while /readyz says 503
    #[arg(long, env = "GRIDJUDGE_DRAIN_DELAY", value_name = "S", default_value = "0")]
    drain_delay: Seconds,

    /// From SIGTERM to exit; at least 3 s are left after the drain delay
    #[arg(long, env = "GRIDJUDGE_SHUTDOWN_TIMEOUT", value_name = "S", default_value = "8")]
    shutdown_timeout: Seconds,
}

/// Refuses what is no origin at all. The router normalises the rest, and warns of any that can never match.
fn origin(text: &str) -> Result<String, Message> {
    let origin = text.trim().trim_end_matches('/');
    let is_origin = origin.parse::<Uri>().is_ok_and(|uri| uri.scheme().is_some() && uri.path() == "/");
    if is_origin || ["*", ""].contains(&origin) { Ok(origin.to_owned()) } else { Err(ServeWords::Origin.into()) }
}

fn runtimes(folder: &str) -> Result<Runtimes, Message> {
    Runtimes::open(folder).map_err(|error| ServeWords::NoRuntimes { cause: error.into() }.into())
}

/// A header cannot carry an empty token or a control character, so no request could ever match such a token.
fn is_usable_token(token: &str) -> bool {
    !token.trim().is_empty() && !token.trim().contains(|mark: char| mark.is_control() && mark != '\t')
}

fn tokens_in(file: &Path) -> Result<Vec<String>, Message> {
    let unfit = |cause| ServeWords::TokenFile { name: file.display().to_string(), cause }.into();
    let bytes = std::fs::read(file).map_err(|error| unfit(error.into()))?;
    let is_a_token = |line: &&str| !line.is_empty() && !line.starts_with('#');
    let tokens: Vec<String> = decode(&bytes).lines().map(str::trim).filter(is_a_token).map(String::from).collect();
    let are_usable = !tokens.is_empty() && tokens.iter().all(|token| is_usable_token(token));
    if are_usable { Ok(tokens) } else { Err(unfit(ServeWords::NoTokens.into())) }
}

impl Settings {
    fn config(&self) -> Result<Config, Message> {
        if !self.token.as_deref().is_none_or(is_usable_token) {
            return Err(ServeWords::Token.into());
        }
        let (limits, deadlines) = (self.limits, self.deadlines);
        Ok(Config {
            token: self.token.clone(),
            tokens: self.token_file.as_deref().map_or(Ok(Vec::new()), tokens_in)?,
            api_only: self.api_only,
            cors_origins: self.cors_origin.iter().filter(|origin| !origin.is_empty()).cloned().collect(),
            runtimes: self.runtimes.clone(),
            workers: limits.workers.map_or_else(|| Config::default().workers, usize::from),
            queue: limits.queue.into(),
            body_memory: usize::from(limits.body_memory).saturating_mul(MEBIBYTE),
            reply_memory: usize::from(limits.reply_memory).saturating_mul(MEBIBYTE),
            deadline: deadlines.deadline.0,
            queue_timeout: deadlines.queue_timeout.0,
            body_timeout: deadlines.body_timeout.0,
        })
    }

    pub(super) fn run(&self, console: Console) -> Outcome {
        let (host, port, deadlines) = (self.host.clone(), self.port, self.deadlines);
        let options = ServeOptions {
            host: host.clone(),
            port,
            log_format: self.log_format,
            max_connections: self.limits.max_connections,
            timeouts: Timeouts {
                headers: deadlines.header_timeout.0,
                send: deadlines.send_timeout.0,
                idle: deadlines.idle_timeout.0,
            },
            drain_delay: deadlines.drain_delay.0,
            shutdown: deadlines.shutdown_timeout.0,
            config: self.config()?,
        };
        server::serve(&options, |address| announce(&options, address, console))
            .map_err(|error| ServeWords::CannotListen { host, port, cause: error.into() })?;
        Ok(0)
    }
}

fn announce(options: &ServeOptions, address: SocketAddr, console: Console) {
    // A log collector reads stdout too. The log's first line has the address.
    if options.log_format == LogFormat::Json {
        return;
    }
    let local = if address.ip().is_unspecified() { IpAddr::from(Ipv4Addr::LOCALHOST) } else { address.ip() };
    let url = format!("http://{}", SocketAddr::new(local, address.port()));
    let command = example_call(&url, options.config.has_a_token(), Shell::current());
    let pages = [ServeWords::Playground { url: url.clone() }, ServeWords::Docs { url }];
    let lines = pages.into_iter().filter(|_| !options.config.api_only).chain([ServeWords::Try { command }]);
    let lines = lines.map(|line| line.say(console.language)).collect::<Vec<_>>().join("\n  ");
    // Scripts read the address from the first line, so it has one language. A closed stdout is no reason not to serve.
    let _ = Console::print(&format!("gridjudge is listening on http://{address}\n  {lines}\n"));
}

fn example_call(url: &str, has_token: bool, shell: Shell) -> String {
    let bearer = format!(r#" -H "Authorization: Bearer {}""#, shell.variable("GRIDJUDGE_TOKEN"));
    let bearer = if has_token { &bearer } else { "" };
    if shell == Shell::Posix {
        format!(r#"curl{bearer} {url}/candies/solve -d '{{"board":{CANDIES_EXAMPLE}}}'"#)
    } else {
        // No way to write a quote within an argument works in every PowerShell, and there `curl` is another command.
        format!(r#"curl.exe{bearer} {url}/block-move/solve -d "{BLOCK_MOVE_EXAMPLE}""#)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use gridjudge_solver::{BlockMove, Puzzle};

    #[test]
    fn the_example_call_for_windows_has_no_quote_within_an_argument() {
        for (shell, token) in [(Shell::Cmd, "%GRIDJUDGE_TOKEN%"), (Shell::PowerShell, "$env:GRIDJUDGE_TOKEN")] {
            let call = example_call("http://h", true, shell);
            let start = format!(r#"curl.exe -H "Authorization: Bearer {token}" http://h/block-move/solve -d ""#);
            assert!(BlockMove::parse(call.strip_prefix(&start).unwrap().strip_suffix('"').unwrap()).is_ok(), "{call}");
        }
    }
}
