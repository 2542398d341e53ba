//! One run of an operation: where it runs, when it must stop, and how long its parts took.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::http::HeaderValue;
use serde::Serialize;

use super::admission::Budget;
use super::metrics::Metrics;
use super::problem::Problem;
use super::reply::Reply;
use super::wire::responses::Solved;
use crate::solver::{Cap, Puzzle, Stop};

/// Boards with no more positions than this (block move 102x102, candies 12x12) are searched in a fraction
/// of a millisecond at worst, which an I/O thread can spare.
const LIGHT_POSITIONS: usize = 21_000;

/// Why an operation gave no reply.
#[derive(Debug)]
pub enum Halt {
    Failed(Problem),
    /// The request turned out heavy, and must be run again on a worker.
    NeedsWorker,
}

impl<E: Into<Problem>> From<E> for Halt {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

#[derive(Clone, Copy, Default)]
pub struct Timing {
    parse: Duration,
    solve: Duration,
}

impl Timing {
    pub fn header(self) -> HeaderValue {
        let (parse, solve) = (self.parse.as_micros() as u64, self.solve.as_micros() as u64);
        let text =
            format!("parse;dur={}.{:03}, solve;dur={}.{:03}", parse / 1000, parse % 1000, solve / 1000, solve % 1000);
        HeaderValue::try_from(text).expect("digits and letters make a header")
    }
}

pub struct Call<'a> {
    pub stop: Stop,
    pub metrics: &'a Metrics,
    pub replies: &'a Arc<Budget>,
    pub on_worker: bool,
    pub timing: Timing,
}

impl Call<'_> {
    pub fn parse<T>(&mut self, read: impl FnOnce() -> T) -> T {
        let started = Instant::now();
        let request = read();
        self.timing.parse += started.elapsed();
        request
    }

    pub fn work<T>(&mut self, work: impl FnOnce(&Stop) -> T) -> T {
        let started = Instant::now();
        let result = work(&self.stop);
        self.timing.solve += started.elapsed();
        result
    }

    /// Leaves an I/O thread if the board is large or `more` than a search is asked for.
    pub fn weigh(&self, board: &impl Puzzle, more: bool) -> Result<(), Halt> {
        if !self.on_worker && (more || board.position_count() > LIGHT_POSITIONS) {
            Err(Halt::NeedsWorker)
        } else {
            Ok(())
        }
    }

    pub fn solve<P: Puzzle>(&mut self, board: &P, cap: Cap) -> Result<Solved<P>, Problem> {
        let (solved, took) = Solved::timed(board, cap, &self.stop)?;
        self.timing.solve += took;
        self.metrics.solved(P::NAME, solved.outcome, took);
        Ok(solved)
    }

    pub fn reply(&self, value: &impl Serialize) -> Result<Reply, Halt> {
        Ok(Reply::of(value, self.replies)?)
    }
}
