//! What gridjudge is measured against: the usual solutions, written well, and the usual handlers.

use std::collections::VecDeque;

use axum::body::Bytes;
use axum::routing::post;
use axum::serve::ListenerExt;
use axum::{Json, Router};
use tower::ServiceBuilder;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::request_id::{MakeRequestUuid, PropagateRequestIdLayer, SetRequestIdLayer};
use tower_http::trace::TraceLayer;

/// Breadth-first search over a padded flat array, with an array as its queue.
pub fn block_move(rows: &[Vec<u8>]) -> i64 {
    let (side, stride) = (rows.len(), rows.len() + 2);
    let mut free = vec![false; stride * stride];
    for (row, line) in rows.iter().enumerate() {
        for (free, &cell) in free[(row + 1) * stride + 1..].iter_mut().zip(line) {
            *free = cell == 0;
        }
    }
    let goal = side * stride + side;
    let mut distance = vec![-1_i32; 2 * free.len()];
    let mut queue: Vec<u32> = Vec::with_capacity(distance.len());
    distance[2 * (stride + 1)] = 0;
    queue.push(2 * (stride as u32 + 1));
    let mut head = 0;
    while let Some(&state) = queue.get(head) {
        head += 1;
        let (a, vertical, time) = (state as usize / 2, state as usize % 2, distance[state as usize]);
        let (along, across) = if vertical == 1 { (stride, 1) } else { (1, stride) };
        let b = a + along;
        if b == goal {
            return time.into();
        }
        let mut visit = |cell: usize, vertical: usize| {
            if distance[2 * cell + vertical] < 0 {
                distance[2 * cell + vertical] = time + 1;
                queue.push((2 * cell + vertical) as u32);
            }
        };
        if free[b + along] {
            visit(b, vertical);
        }
        if free[a - along] {
            visit(a - along, vertical);
        }
        if free[a + across] && free[b + across] {
            visit(a + across, vertical);
            visit(a, 1 - vertical);
            visit(b, 1 - vertical);
        }
        if free[a - across] && free[b - across] {
            visit(a - across, vertical);
            visit(a - across, 1 - vertical);
            visit(b - across, 1 - vertical);
        }
    }
    -1
}

/// The textbook search, from text to answer.
pub fn candies(text: &str) -> i64 {
    let grid: Vec<Vec<char>> = text.lines().skip(1).map(|line| line.chars().collect()).collect();
    let find =
        |piece| (0..grid.len()).find_map(|row| Some((row, grid[row].iter().position(|&cell| cell == piece)?))).unwrap();
    let roll = |(mut row, mut col): (usize, usize), (down, right): (isize, isize)| {
        let mut steps = 0;
        while grid[row][col] != 'O' && grid[row.wrapping_add_signed(down)][col.wrapping_add_signed(right)] != '#' {
            (row, col, steps) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right), steps + 1);
        }
        ((row, col), steps)
    };
    let mut visited = [[[[false; 10]; 10]; 10]; 10];
    let (red, blue) = (find('R'), find('B'));
    visited[red.0][red.1][blue.0][blue.1] = true;
    let mut queue = VecDeque::from([(red, blue, 1)]);
    while let Some((red, blue, count @ ..=10)) = queue.pop_front() {
        for way in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            let ((mut red, red_steps), (mut blue, blue_steps)) = (roll(red, way), roll(blue, way));
            if grid[blue.0][blue.1] == 'O' {
                continue;
            }
            if grid[red.0][red.1] == 'O' {
                return count;
            }
            if red == blue {
                let later = if red_steps > blue_steps { &mut red } else { &mut blue };
                *later = (later.0.wrapping_add_signed(-way.0), later.1.wrapping_add_signed(-way.1));
            }
            if !std::mem::replace(&mut visited[red.0][red.1][blue.0][blue.1], true) {
                queue.push_back((red, blue, count + 1));
            }
        }
    }
    -1
}

#[derive(serde::Deserialize)]
struct CandiesRequest {
    board: Vec<String>,
}

/// The textbook search in the usual handler, behind the layers that a service takes from tower-http.
fn candies_service() -> Router {
    let solve = async |Json(request): Json<CandiesRequest>| {
        Json(serde_json::json!({"answer": candies(&format!("\n{}", request.board.join("\n")))}))
    };
    let layers = ServiceBuilder::new()
        .layer(SetRequestIdLayer::x_request_id(MakeRequestUuid))
        .layer(PropagateRequestIdLayer::x_request_id())
        .layer(TraceLayer::new_for_http())
        .layer(CatchPanicLayer::new());
    Router::new().route("/textbook/candies", post(solve)).layer(layers)
}

#[tokio::main]
pub async fn serve() {
    let router = candies_service()
        .route(
            "/textbook",
            post(async |Json(rows): Json<Vec<Vec<u8>>>| Json(serde_json::json!({"answer": block_move(&rows)}))),
        )
        .route("/bare", post(async |_body: Bytes| ()));
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    println!("http://{}", listener.local_addr().unwrap());
    axum::serve(listener.tap_io(|stream| stream.set_nodelay(true).unwrap()), router).await.unwrap();
}
