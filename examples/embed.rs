//! gridjudge inside another axum app: `cargo run --example embed`, then open <http://127.0.0.1:3000/judge/>.

use std::time::Duration;

use axum::Router;
use axum::routing::get;

#[tokio::main]
async fn main() -> std::io::Result<()> {
    let mut config = gridjudge::Config::default();
    config.deadline = Duration::from_secs(2);

    let site = Router::new().route("/", get("A practice site. Its judge is at /judge/."));
    let app = site.nest("/judge/", gridjudge::router(config));
    axum::serve(tokio::net::TcpListener::bind("127.0.0.1:3000").await?, app).await
}
