//! The playground: a page on which boards are drawn, played and solved, and a learner's code is tested in their own
//! browser. The page is in `web`, and [`file()`] gives a server each of its files with its type and security policy.

use std::sync::LazyLock;

use gridjudge_hunt::Site;
use gridjudge_kit::{DRIVERS, Kit};
use include_dir::{Dir, File, include_dir};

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

pub struct PageFile {
    pub contents: &'static [u8],
    pub content_type: &'static str,
    pub policy: &'static str,
}

/// The file at this path from the page's folder.
pub fn file(name: &str) -> Option<PageFile> {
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
    Some(PageFile { contents: contents_of(name)?, content_type, policy })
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
