//! The `Watcher` class.

use std::sync::{Mutex, MutexGuard, PoisonError};

use pungchow::engine::{ErrorKind, Player};
use pungchow::logs::MjaiClient;
use pungchow::referee::{Event, Watcher};
use pyo3::prelude::*;
use pyo3::sync::MutexExt;
use pyo3::types::{PyDict, PyString};

use super::{action, read_player, view};
use crate::classes::PyRules;
use crate::error::{Result, refusal, wrong_type};
use crate::logs::parsed;
use crate::{Object, json, read};

/// A client's side of a game. Fed one player's events, its `view` equals the referee's.
///
/// Args:
///     rules: `Rules`, or a preset's name such as `"riichi"`.
///     player: Whose side it is; `None` for a spectator's.
#[pyclass(name = "Watcher", module = "pungchow", frozen)]
pub struct PyWatcher(
    /// No Python code runs while it is locked.
    Mutex<MjaiClient>,
);

impl PyWatcher {
    fn lock(&self, py: Python) -> MutexGuard<'_, MjaiClient> {
        self.0.lock_py_attached(py).unwrap_or_else(PoisonError::into_inner)
    }
}

#[pymethods]
impl PyWatcher {
    #[new]
    fn new(rules: &Object, player: &Object) -> Result<Self> {
        let rules = read::rules(rules)?;
        let player = read::optional(player, |player| read_player(player, rules.seats()))?;
        Ok(Self(Mutex::new(Watcher::new(rules, player)?.into())))
    }

    /// Moves on by one `event`: an `Event`, its JSON, or an mjai event's, as values or as text.
    ///
    /// One that cannot follow is a `MoveError`, and changes nothing.
    fn feed(&self, event: &Object) -> Result<()> {
        let py = event.py();
        let value = if let Ok(text) = event.cast::<PyString>() {
            let value = serde_json::from_str(&text.to_string_lossy());
            value.map_err(|why| refusal(ErrorKind::Move, format_args!("no event's JSON: {why}")))?
        } else if event.is_instance_of::<PyDict>() {
            json::read(event, ErrorKind::Move)?
        } else if event.is_instance(&py.import("pungchow._results")?.getattr("Event")?)? {
            json::read(&event.call_method0("to_json")?, ErrorKind::Move)?
        } else {
            return Err(wrong_type("an Event, or the JSON of one", event));
        };
        let fed = match serde_json::Value::get(&value, "type") {
            Some(_) => self.lock(py).feed_mjai(value),
            None => {
                let event: Event = json::from_value(value, ErrorKind::Move)?;
                self.lock(py).feed(&event)
            }
        };
        fed.map_err(|why| refusal(ErrorKind::Move, json::printable(why)))
    }

    /// All that the player knows, with their legal actions.
    #[getter]
    fn view<'py>(&self, py: Python<'py>) -> Result<Object<'py>> {
        let view = self.lock(py).watcher().view();
        view::object(py, &view)
    }

    /// Whose side it is; `None` for a spectator's.
    #[getter]
    fn player(&self, py: Python) -> Option<usize> {
        self.lock(py).watcher().player().map(Player::index)
    }

    /// The rules of the game.
    #[getter]
    fn rules(&self, py: Python) -> PyRules {
        PyRules(self.lock(py).watcher().rules().clone())
    }

    /// An mjai bot's reply to the events so far: its move as an event, or `{"type": "none"}`.
    ///
    /// A riichi takes two replies, and `choose` is asked for the first alone.
    ///
    /// Args:
    ///     choose: Gives an action for a `View`, as `bots.planner` does. It is called only if the
    ///         player is asked.
    fn mjai_reply<'py>(&self, choose: &Object<'py>) -> Result<Object<'py>> {
        let py = choose.py();
        let question = self.lock(py).question();
        let chosen = question.map(|view| action::read(&choose.call1((view::object(py, &view)?,))?));
        let chosen = chosen.transpose()?;
        let reply = self.lock(py).reply(chosen)?;
        Ok(parsed(py, reply)?)
    }

    /// A watcher of its own, at the same moment.
    fn copy(&self, py: Python) -> Self {
        Self(Mutex::new(self.lock(py).clone()))
    }

    fn __copy__(&self, py: Python) -> Self {
        self.copy(py)
    }

    fn __deepcopy__(&self, py: Python, _memo: &Bound<PyDict>) -> Self {
        self.copy(py)
    }

    fn __repr__(&self, py: Python) -> String {
        let client = self.lock(py);
        let who = client.watcher().player().map_or("a spectator".into(), |own| own.to_string());
        format!("<Watcher {}, {who}>", client.watcher().rules().preset())
    }
}
