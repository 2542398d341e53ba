//! Every sentence that a user reads, in English and Korean.
//!
//! Code holds a typed cause, declared with `causes!`, and words it only when it is shown. The sentences are
//! in `en/` and `ko/`, in [Fluent](https://projectfluent.org/fluent/guide/) syntax.

mod catalogue;
mod language;
mod message;
mod system;

pub use language::Language;
pub use message::{Argument, Message, ToArgument, Worded};

#[cfg(test)]
pub(crate) use catalogue::tests::assert_worded;

/// Declares an enum of causes, each with the key of its sentence. A variant's fields are the sentence's variables.
/// It comes with a test that every language has each sentence, and asks for no other variable.
macro_rules! causes {
    (
        $(#[$meta:meta])*
        $visibility:vis enum $name:ident {
            $($(#[$doc:meta])* $variant:ident $({ $($field:ident: $kind:ty),+ $(,)? })? = $key:literal,)+
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        $visibility enum $name {
            $($(#[$doc])* $variant $({ $($field: $kind),+ })?,)+
        }

        impl $crate::words::Worded for $name {
            fn message(&self) -> $crate::words::Message {
                match self {
                    $(Self::$variant $({ $($field),+ })? => {
                        $crate::words::Message::new($key) $($(.with(stringify!($field), $field))+)?
                    })+
                }
            }
        }

        impl From<$name> for $crate::words::Message {
            fn from(cause: $name) -> Self {
                $crate::words::Worded::message(&cause)
            }
        }

        #[test]
        #[allow(non_snake_case)]
        fn $name() {
            $($crate::words::assert_worded($key, &[$($(stringify!($field)),+)?]);)+
        }
    };
}
pub(crate) use causes;

/// The start of a user's text, escaped and in quotes, fit to stand in a sentence.
pub fn quoted(text: &str) -> String {
    const SHOWN_CHARS: usize = 24;
    let mut chars = text.chars();
    let start: String = chars.by_ref().take(SHOWN_CHARS).collect();
    let more = if chars.next().is_some() { "..." } else { "" };
    format!("'{}{more}'", start.escape_debug())
}
