//! The core's errors as Python exceptions.

use std::fmt::Display;

use pungchow::engine::{self, ErrorKind};
use pyo3::exceptions::PyTypeError;
use pyo3::import_exception;
use pyo3::prelude::*;

use crate::Object;

macro_rules! exceptions {
    ($($name:ident)+) => {
        $(import_exception!(pungchow._errors, $name);)+

        /// Imports the exceptions now. Doing so on first use panics if the interpreter is shutting down.
        pub fn load(py: Python) {
            $(py.get_type::<$name>();)+
        }
    };
}

exceptions! {
    MahjongError NotationError HandError CallError MoveError RulesError TooLargeError LedgerError LogError
}

pub type Result<T> = std::result::Result<T, Error>;

/// A Python exception or a core error, so that `?` works on both. Boxed to keep results small.
pub struct Error(Box<PyErr>);

impl Error {
    /// The same error, saying first which of several things it is about.
    #[cold]
    pub fn about(self, py: Python, thing: impl Display) -> Self {
        let error = self.0.value(py);
        match error.setattr("args", (format!("{thing}: {error}"),)) {
            Ok(()) => self,
            Err(other) => other.into(),
        }
    }
}

impl From<PyErr> for Error {
    #[cold]
    fn from(error: PyErr) -> Self {
        Self(Box::new(error))
    }
}

impl From<engine::Error> for Error {
    #[cold]
    fn from(error: engine::Error) -> Self {
        refusal(error.kind(), error)
    }
}

impl From<Error> for PyErr {
    fn from(error: Error) -> Self {
        *error.0
    }
}

/// The exception for this kind of fault.
#[cold]
pub fn refusal(kind: ErrorKind, message: impl Display) -> Error {
    let message = message.to_string();
    Error::from(match kind {
        ErrorKind::Notation { position } => NotationError::new_err((message, position)),
        ErrorKind::Hand => HandError::new_err(message),
        ErrorKind::Call => CallError::new_err(message),
        ErrorKind::Move => MoveError::new_err(message),
        ErrorKind::Rules => RulesError::new_err(message),
        ErrorKind::Ledger => LedgerError::new_err(message),
        ErrorKind::Log => LogError::new_err(message),
        ErrorKind::Type => PyTypeError::new_err(message),
        ErrorKind::Argument => MahjongError::new_err(message),
        ErrorKind::TooLarge => TooLargeError::new_err(message),
    })
}

/// Returns such an exception: `refuse!(Hand, "no {tile} in the hand")`.
macro_rules! refuse {
    ($kind:ident, $($message:tt)+) => {
        return Err($crate::error::refusal(pungchow::engine::ErrorKind::$kind, format_args!($($message)+)))
    };
}
pub(crate) use refuse;

/// The `TypeError` for an object that is not what was `expected`.
#[cold]
pub fn wrong_type(expected: impl Display, found: &Object) -> Error {
    match found.get_type().name() {
        Ok(name) => refusal(ErrorKind::Type, format_args!("expected {expected}, not {name}")),
        Err(error) => error.into(),
    }
}
