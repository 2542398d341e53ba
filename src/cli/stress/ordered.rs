//! Parallel work whose results are taken in order, so that the number of threads changes nothing.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;

use tokio::sync::watch;

/// Lets work in progress notice that its result will not be taken.
#[derive(Clone)]
pub struct Wanted(watch::Receiver<()>);

impl Wanted {
    pub async fn no_longer(mut self) {
        let _ = self.0.changed().await;
    }
}

/// Gives `take` the result of `work` for 0, 1, 2 and so on, until it returns something.
pub fn first_in_order<T: Send, R>(
    jobs: usize,
    count: usize,
    work: impl Fn(usize, &Wanted) -> T + Sync,
    mut take: impl FnMut(usize, T) -> Option<R>,
) -> Option<R> {
    let next = AtomicUsize::new(0);
    std::thread::scope(|scope| {
        // Leaving this closure drops both channels, which is what stops the threads.
        let (_taking, wanted) = watch::channel(());
        let (sender, results) = mpsc::channel();
        for _ in 0..jobs.min(count) {
            let (sender, wanted, work, next) = (sender.clone(), Wanted(wanted.clone()), &work, &next);
            scope.spawn(move || {
                let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                indices
                    .take_while(|&index| index < count)
                    .all(|index| sender.send((index, work(index, &wanted))).is_ok())
            });
        }
        drop(sender);
        let mut early = HashMap::new();
        (0..count).find_map(|index| {
            while !early.contains_key(&index) {
                early.extend([results.recv().expect("a thread has panicked")]);
            }
            take(index, early.remove(&index)?)
        })
    })
}
