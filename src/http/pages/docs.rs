//! The viewer of the spec.

use std::sync::LazyLock;

use axum::http::Uri;
use axum::http::header::{CONTENT_SECURITY_POLICY, CONTENT_TYPE};
use axum::response::{IntoResponse, Redirect, Response};
use miniz_oxide::inflate::decompress_to_vec;
use rawzip::ZipArchive;

use crate::http::error::ApiError;
use crate::http::spec::first_made_aside;

static VIEWER_SCRIPT: LazyLock<String> = LazyLock::new(|| swagger_ui_file("swagger-ui-bundle.js"));
static VIEWER_STYLE: LazyLock<String> = LazyLock::new(|| swagger_ui_file("swagger-ui.css"));

/// Swagger UI styles its elements inline and embeds its icons.
const VIEWER_POLICY: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; \
                             frame-ancestors 'none'";

/// Relative, like every link in the pages, so that the service may be mounted under a prefix.
pub async fn redirect() -> Redirect {
    Redirect::to("docs/")
}

pub async fn viewer(uri: Uri) -> Result<Response, ApiError> {
    let (content_type, contents) = match uri.path().trim_start_matches("/docs/") {
        "" | "index.html" => ("text/html; charset=utf-8", include_str!("viewer/index.html")),
        "start.js" => ("text/javascript", include_str!("viewer/start.js")),
        "swagger-ui-bundle.js" => ("text/javascript; charset=utf-8", first_made_aside(&VIEWER_SCRIPT).await),
        "swagger-ui.css" => ("text/css; charset=utf-8", first_made_aside(&VIEWER_STYLE).await),
        _ => return Err(ApiError::no_file()),
    };
    Ok(([(CONTENT_TYPE, content_type), (CONTENT_SECURITY_POLICY, VIEWER_POLICY)], contents).into_response())
}

fn swagger_ui_file(name: &str) -> String {
    let unpack = || {
        let archive = ZipArchive::from_slice(utoipa_swagger_ui_vendored::SWAGGER_UI_VENDORED).ok()?;
        let path = format!("/dist/{name}");
        let record =
            archive.entries().flatten().find(|record| record.file_path().as_ref().ends_with(path.as_bytes()))?;
        String::from_utf8(decompress_to_vec(archive.get_entry(record.wayfinder()).ok()?.data()).ok()?).ok()
    };
    unpack().expect("a test fetches each file of the viewer")
}
