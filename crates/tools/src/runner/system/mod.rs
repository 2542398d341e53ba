//! Limits and clean-up that only some operating systems offer. Each is done where it can be.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(target_os = "linux"))]
mod other;

#[cfg(target_os = "linux")]
pub use linux::*;
#[cfg(not(target_os = "linux"))]
pub use other::*;

/// Is set, to this process's id, in every program that it starts.
pub const OWNER_VARIABLE: &str = "GRIDJUDGE_OWNER";
