//! The real router, called in process. Every reply that it gives is held to openapi.yaml.

use std::time::Duration;

use axum::Router;
use axum::body::Body;
use axum::http::{HeaderMap, Request, Response};
use gridjudge::Config;
use gridjudge_testing::assert_contains;
use serde_json::Value;
use tower::ServiceExt;

use crate::schema;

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
        Self::with_deadline(600.0)
    }

    pub fn with_deadline(seconds: f64) -> Self {
        Self::with(|config| config.deadline = Duration::from_secs_f64(seconds))
    }

    pub fn with(change: impl FnOnce(&mut Config)) -> Self {
        let mut config = Config::default();
        change(&mut config);
        Self::of(gridjudge::router(config))
    }

    pub fn of(app: Router) -> Self {
        Self { app, runtime: tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap() }
    }

    /// A response whose body is not read yet.
    pub fn start(&self, request: Request<Body>) -> Response<Body> {
        self.runtime.block_on(self.app.clone().oneshot(request)).unwrap()
    }

    pub fn send(&self, request: Request<Body>) -> Reply {
        let (method, uri) = (request.method().clone(), request.uri().clone());
        let (head, body) = self.start(request).into_parts();
        let reply = self.runtime.block_on(async {
            let bytes = axum::body::to_bytes(body, usize::MAX).await.unwrap();
            let stated = head.headers.get("content-length").filter(|_| method != "HEAD");
            assert!(stated.is_none_or(|length| *length == *bytes.len().to_string()), "{stated:?} for {uri}");
            let text = String::from_utf8_lossy(&bytes).into_owned();
            Reply { status: head.status.as_u16(), headers: head.headers, json: text.parse().unwrap_or_default(), text }
        });
        schema::assert_is_described(
            method.as_str(),
            uri.path(),
            reply.status,
            reply.header("content-type"),
            &reply.json,
        );
        reply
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
        assert!(self.json["type"].as_str().unwrap().ends_with(&format!("problems/{code}")));
        self.has(serde_json::json!({"status": status}))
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
