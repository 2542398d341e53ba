//! Ways to drive the product: the real router in process, and the real binary.

use std::io::{BufRead, BufReader, Read, Seek, Write};
use std::process::{Child, Command, Stdio};

use axum::Router;
use axum::body::Body;
use axum::http::{HeaderMap, Request, Response};
use clap::Parser;
use gridjudge::cli::Settings;
use serde_json::Value;
use tower::ServiceExt;

pub const BINARY: &str = env!("CARGO_BIN_EXE_gridjudge");

pub struct Client {
    app: Router,
    runtime: tokio::runtime::Runtime,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
    pub json: Value,
}

impl Client {
    pub fn new() -> Self {
        Self::with(&[])
    }

    pub fn with(flags: &[&str]) -> Self {
        Self::of(gridjudge::router(Settings::parse_from([&["serve"], flags].concat()).config()))
    }

    pub fn of(app: Router) -> Self {
        Self { app, runtime: tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap() }
    }

    /// A response whose body is not read yet.
    pub fn start(&self, request: Request<Body>) -> Response<Body> {
        self.runtime.block_on(self.app.clone().oneshot(request)).unwrap()
    }

    pub fn send(&self, request: Request<Body>) -> Reply {
        let (head, body) = self.start(request).into_parts();
        self.runtime.block_on(async {
            let text = String::from_utf8_lossy(&axum::body::to_bytes(body, usize::MAX).await.unwrap()).into_owned();
            Reply { status: head.status.as_u16(), headers: head.headers, json: text.parse().unwrap_or_default(), text }
        })
    }

    pub fn get(&self, path: &str) -> Reply {
        self.send(Request::get(path).body(Body::empty()).unwrap())
    }

    pub fn post_raw(&self, path: &str, body: impl Into<Vec<u8>>) -> Reply {
        self.send(Request::post(path).body(Body::from(body.into())).unwrap())
    }

    #[expect(clippy::needless_pass_by_value, reason = "every caller has a fresh json! value")]
    pub fn post(&self, path: &str, body: Value) -> Reply {
        self.post_raw(path, body.to_string())
    }
}

fn contains(whole: &Value, part: &Value) -> bool {
    match (whole, part) {
        (Value::Object(whole), Value::Object(part)) => {
            part.iter().all(|(key, value)| whole.get(key).is_some_and(|found| contains(found, value)))
        }
        (Value::Array(whole), Value::Array(part)) => {
            whole.len() == part.len() && whole.iter().zip(part).all(|(found, value)| contains(found, value))
        }
        _ => whole == part,
    }
}

#[track_caller]
#[expect(clippy::needless_pass_by_value, reason = "every caller has a fresh json! value")]
pub fn assert_contains(whole: &Value, part: Value) {
    assert!(contains(whole, &part), "wanted {part} in {:.2000}", whole.to_string());
}

impl Reply {
    #[track_caller]
    pub fn has(&self, part: Value) -> &Self {
        assert_contains(&self.json, part);
        self
    }

    #[track_caller]
    pub fn fails(&self, status: u16, code: &str) -> &Self {
        assert_eq!((self.status, self.json["code"].as_str()), (status, Some(code)), "{:.500}", self.text);
        assert_eq!(self.header("content-type"), "application/problem+json");
        self.has(serde_json::json!({"status": status, "type": format!("/problems/{code}")}))
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        assert!(self.text.contains(words), "wanted {words:?} in {:.2000}", self.text);
        self
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }
}

#[derive(Debug)]
pub struct Exit {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Exit {
    pub fn of(command: &mut Command) -> Self {
        // The tests read English, whatever the language of whoever runs them.
        if command.get_envs().all(|(name, _)| name != "LANGUAGE") {
            command.env("LANGUAGE", "en");
        }
        let output = command.output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { code: output.status.code().unwrap(), stdout, stderr }
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        self.stdout.parse().unwrap_or_else(|_| panic!("{self:?}"))
    }

    #[track_caller]
    pub fn fails(&self, code: i32, words: &str) {
        assert_eq!((self.code, self.stdout.as_str()), (code, ""), "{self:?}");
        assert!(self.stderr.contains(words), "wanted {words:?}: {self:?}");
    }
}

pub fn gridjudge(args: &[&str], stdin: impl AsRef<[u8]>) -> Exit {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(stdin.as_ref()).unwrap();
    file.rewind().unwrap();
    Exit::of(Command::new(BINARY).args(args).stdin(file))
}

/// The binary, serving on a free port until this is dropped.
pub struct Server {
    pub child: Child,
    pub address: String,
    log: Option<tempfile::NamedTempFile>,
}

impl Server {
    pub fn start(flags: &[&str]) -> Self {
        Self::from(Command::new(BINARY).args(["--port", "0"]).args(flags))
    }

    pub fn from(command: &mut Command) -> Self {
        let log = tempfile::NamedTempFile::new().unwrap();
        let mut server = Self::logging_to(command, log.reopen().unwrap().into());
        server.log = Some(log);
        server
    }

    pub fn logging_to(command: &mut Command, stderr: Stdio) -> Self {
        let mut child = command.env_remove("RUST_LOG").stdout(Stdio::piped()).stderr(stderr).spawn().unwrap();
        let banner = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { child, address: banner.split_once("http://").unwrap().1.to_owned(), log: None }
    }

    #[cfg_attr(windows, expect(dead_code, reason = "the tests that read it send signals"))]
    pub fn log(&self) -> String {
        let mut text = String::new();
        self.log.as_ref().unwrap().reopen().unwrap().read_to_string(&mut text).unwrap();
        text
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Waits for something that must come, however slow the machine.
#[track_caller]
#[cfg(unix)]
pub fn eventually(mut holds: impl FnMut() -> bool) {
    let held = (0..3000).any(|_| {
        holds() || {
            std::thread::sleep(std::time::Duration::from_millis(10));
            false
        }
    });
    assert!(held, "it never happened");
}
