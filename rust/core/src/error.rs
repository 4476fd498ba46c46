//! The one error type.

use std::fmt;

/// A result whose error is [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What sort of input was at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// Text that cannot be read.
    Notation {
        /// Where reading stopped, in characters from 0.
        position: usize,
    },
    /// Tiles that make no legal hand, or the wrong hand for the question.
    Hand,
    /// A call that may not be made.
    Call,
    /// A move that the referee does not allow, or an event that cannot follow.
    Move,
    /// An unknown preset or option, or a value that an option does not take.
    Rules,
    /// An option's value of the wrong type.
    Type,
    /// An entry that a game's record cannot take.
    Ledger,
    /// A log that is damaged, of no known format, or has a move that the rules forbid.
    Log,
    /// Any other argument, such as flags that contradict each other.
    Argument,
    /// A sound question whose search would pass its limit of steps.
    TooLarge,
}

/// Refused input. The message names the tile, limit or flag at fault.
// Boxed, so that a `Result` of a small value comes back in registers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<(ErrorKind, String)>);

impl Error {
    /// An error of this kind with this message.
    #[cold]
    #[inline(never)]
    pub fn new(kind: ErrorKind, message: impl fmt::Display) -> Self {
        Self(Box::new((kind, message.to_string())))
    }

    /// The same, with one more sentence.
    pub(crate) fn and(self, sentence: &str) -> Self {
        let stop = if self.0.1.ends_with('?') { "" } else { "." };
        Self::new(self.kind(), format_args!("{self}{stop} {sentence}"))
    }

    /// What sort of input was at fault.
    pub fn kind(&self) -> ErrorKind {
        self.0.0
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.1)
    }
}

impl std::error::Error for Error {}

/// Keeps the making of a message, and the laying out of its parts, off the path of good input.
#[cold]
#[inline(never)]
pub fn out_of_line(make: impl FnOnce() -> Error) -> Error {
    make()
}

/// Returns an error: `refuse!(Hand, "no {tile} in the hand")`.
macro_rules! refuse {
    ($kind:ident, $($message:tt)+) => {
        return Err($crate::error::out_of_line(move || {
            $crate::error::Error::new($crate::error::ErrorKind::$kind, format_args!($($message)+))
        }))
    };
}
pub(crate) use refuse;
