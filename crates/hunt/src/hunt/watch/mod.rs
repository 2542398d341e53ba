//! Watching a wrong program's queue, for the step at which its search leaves the rules.
//!
//! A `queue_log` is the lines of one run. A `view` picks the search's own lines out of it, and makes a `tree` of them. A
//! `layout` says which numbers are the position. A `search` is then held beside the rules, and trusted only as far as
//! the program's `habits` on other boards allow.
//!
//! A false step is worse than none, so one is given only if it accounts for the failure and all of these hold:
//!
//! - The same numbers of each queue item stand for the position on many boards.
//! - Where the program is right, its queue leads from the start to the goal one move at a time. So a search from the
//!   goal or from both ends gets no step, and nor does one that never queues its start.
//! - No other position that the search had taken up could have led to an illegal step's end.
//! - A candies program that is started at the step makes an illegal step from there too.
//! - The recorded run fails as the plain one did.

mod blame;
mod departure;
mod fitting;
mod habits;
mod layout;
mod reading;
mod recordings;
mod search;
mod searches;
mod tree;
mod view;

pub use departure::Departure;
pub use reading::{Conclusion, NoStep, Reading};
pub use recordings::Recordings;
