//! The operating system's errors, of which the usual ones are translated.

use std::io::{Error, ErrorKind};

use super::message::Message;

impl From<Error> for Message {
    fn from(error: Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound => Self::new("os-not-found"),
            ErrorKind::PermissionDenied => Self::new("os-denied"),
            ErrorKind::IsADirectory => Self::new("os-is-a-folder"),
            ErrorKind::AddrInUse => Self::new("os-address-in-use"),
            ErrorKind::ConnectionRefused => Self::new("os-refused"),
            _ => error.downcast().unwrap_or_else(Self::verbatim),
        }
    }
}
