//! Ctrl-C during long work that runs without the GIL.

use std::cell::{Cell, OnceCell};
use std::time::{Duration, Instant};

use pyo3::prelude::*;

/// How often the calling thread looks for a signal.
const INTERVAL: Duration = Duration::from_millis(50);

/// Looks for signals now and then, and keeps the exception that a handler raised.
#[derive(Default)]
pub struct Signals {
    looked: Cell<Option<Instant>>,
    raised: OnceCell<PyErr>,
}

impl Signals {
    /// Whether the work may go on.
    pub fn go_on(&self) -> bool {
        if self.looked.get().is_some_and(|looked| looked.elapsed() < INTERVAL) {
            return self.raised.get().is_none();
        }
        // A daemon thread may outlive the interpreter, and then cannot attach.
        if self.looked.get().is_some()
            && let Some(Err(raised)) = Python::try_attach(|py| py.check_signals())
        {
            self.raised.get_or_init(|| raised);
        }
        self.looked.set(Some(Instant::now()));
        self.raised.get().is_none()
    }
}

/// Runs `work` with the GIL released. If a signal's handler raises meanwhile, that is the outcome.
pub fn detached<T: Send>(py: Python, work: impl FnOnce(&Signals) -> T + Send) -> PyResult<T> {
    py.detach(|| {
        let signals = Signals::default();
        let outcome = work(&signals);
        signals.raised.into_inner().map_or(Ok(outcome), Err)
    })
}
