//! The playground's files, from the binary.

use std::sync::{Arc, LazyLock};

use axum::Router;
use axum::extract::{OriginalUri, Path};
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use include_dir::{Dir, File, include_dir};

use crate::http::error::Error;
use crate::http::state::AppState;
use crate::kit::{DRIVERS, Kit};
use crate::puzzles::Site;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web");
static BAEKJOON_KIT: LazyLock<Vec<u8>> = LazyLock::new(|| kit_of(Site::Baekjoon));
static PROGRAMMERS_KIT: LazyLock<Vec<u8>> = LazyLock::new(|| kit_of(Site::Programmers));

/// The hash is that of the one script inside `index.html`, which must run when no other file can be loaded.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
                      script-src-elem 'self' 'sha256-W9/bDdXNh6aIjNUOGM9kukGIuAzXPCBmQzKfBm0lbAc='; \
                      base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// For a worker that runs a learner's program. It may make code from text, and can load and call nothing.
const SEALED_POLICY: &str = "default-src 'none'; script-src blob: 'unsafe-eval'";
/// For the one that compiles C++, and runs none of it.
const COMPILER_POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'";

pub const TEMPLATES: &[&str] = &["/", "/playground/{file}"];

pub fn routes() -> Router<Arc<AppState>> {
    Router::new().route("/", get(home)).route("/index.html", get(async || file("index.html"))).route(
        "/playground/{*file}",
        get(async |name: Result<Path<String>, _>| file(&name.map_err(|_| Error::not_found())?)),
    )
}

/// The page's links are relative, so under a prefix with no last slash they would lead out of it.
async fn home(OriginalUri(uri): OriginalUri) -> Result<Response, Error> {
    match uri.path().rsplit('/').next() {
        Some("") | None => file("index.html"),
        Some(prefix) => Ok(Redirect::temporary(&format!("./{prefix}/index.html")).into_response()),
    }
}

fn file(name: &str) -> Result<Response, Error> {
    let content_type = match name.rsplit_once('.').unwrap_or_default().1 {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" | "mjs" => "text/javascript; charset=utf-8",
        "json" => "application/json",
        "svg" => "image/svg+xml",
        _ => "text/plain; charset=utf-8",
    };
    let policy = match name {
        "workers/compiler.js" => COMPILER_POLICY,
        "workers/start.js" => SEALED_POLICY,
        _ => POLICY,
    };
    let contents = contents_of(name).ok_or_else(Error::not_found)?;
    let headers = [
        (CONTENT_TYPE, content_type),
        (CONTENT_SECURITY_POLICY, policy),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (CACHE_CONTROL, "no-cache"),
    ];
    Ok((headers, contents).into_response())
}

fn contents_of(name: &str) -> Option<&'static [u8]> {
    match name {
        "kits/program.json" => Some(&BAEKJOON_KIT),
        "kits/function.json" => Some(&PROGRAMMERS_KIT),
        _ => name
            .strip_prefix("drivers/")
            .map_or_else(|| FILES.get_file(name), |path| DRIVERS.get_file(path))
            .map(File::contents),
    }
}

fn kit_of(site: Site) -> Vec<u8> {
    serde_json::to_vec(&Kit::of(site)).expect("a kit is plain data")
}
