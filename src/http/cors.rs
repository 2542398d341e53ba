//! Letting other sites' pages call the service.

use std::time::Duration;

use axum::http::Response;
use axum::http::header::{ACCESS_CONTROL_ALLOW_ORIGIN, RETRY_AFTER};
use axum::http::{HeaderName, HeaderValue, Method, Uri};
use tower_http::cors::{AllowHeaders, AllowOrigin, CorsLayer};
use tower_http::set_header::SetResponseHeaderLayer;

use super::observe::REQUEST_ID;
use super::work::SERVER_TIMING;

pub fn layer(origins: &[String]) -> Option<CorsLayer> {
    let allowed = match origins {
        [] => return None,
        _ if origins.iter().any(|origin| origin.trim() == "*") => AllowOrigin::any(),
        _ => AllowOrigin::list(origins.iter().filter_map(|written| {
            let origin = as_browsers_send(written);
            if origin.is_none() {
                tracing::warn!(origin = written, "no browser sends this CORS origin; give a scheme and one whole host");
            }
            origin
        })),
    };
    let layer = CorsLayer::new()
        .allow_origin(allowed)
        .allow_methods([Method::GET, Method::POST])
        .allow_headers(AllowHeaders::mirror_request())
        .expose_headers([SERVER_TIMING, REQUEST_ID, RETRY_AFTER])
        .max_age(Duration::from_hours(2));
    Some(layer)
}

/// A page that may read a reply may see its `Server-Timing` in the browser's own timing API too.
pub fn timing_layer<B>() -> SetResponseHeaderLayer<impl Fn(&Response<B>) -> Option<HeaderValue> + Clone> {
    SetResponseHeaderLayer::overriding(HeaderName::from_static("timing-allow-origin"), |response: &Response<B>| {
        response.headers().get(ACCESS_CONTROL_ALLOW_ORIGIN).cloned()
    })
}

/// Origins are compared byte for byte, and a browser's is in lower case, with no user, path or default port.
fn as_browsers_send(written: &str) -> Option<HeaderValue> {
    let uri: Uri = written.trim().to_ascii_lowercase().parse().ok()?;
    let (scheme, host) = (uri.scheme_str()?, uri.host()?);
    let has_bad_port = uri.port().is_none() && !uri.authority()?.as_str().trim_end_matches(':').ends_with(host);
    // No page is served over these.
    if host.is_empty() || host.contains('*') || has_bad_port || ["ws", "wss", "ftp", "file"].contains(&scheme) {
        return None;
    }
    let origin = match (scheme, uri.port_u16()) {
        (_, None) | ("http", Some(80)) | ("https", Some(443)) => format!("{scheme}://{host}"),
        (_, Some(port)) => format!("{scheme}://{host}:{port}"),
    };
    origin.try_into().ok()
}
