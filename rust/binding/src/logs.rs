//! The `Log` class, and the reading of one game's text.

use std::sync::{Mutex, PoisonError};

use pungchow::engine::{ErrorKind, Named};
use pungchow::logs::{self, Decisions, Format, Log, MAX_LOG_BYTES};
use pungchow::referee::Referee;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyTuple};
use pyo3::{IntoPyObjectExt, intern};

use crate::classes::PyRules;
use crate::error::{Result, wrong_type};
use crate::objects::objects;
use crate::referee::{PyReferee, action, read_player, story, view};
use crate::{Object, add_functions, read};

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    add_functions!(module, read_log, restore_log, split_games, mjai_events);
    module.add("MAX_LOG_BYTES", MAX_LOG_BYTES)?;
    module.add_class::<PyLog>()
}

/// One game as the referee has judged it, from `logs.read`, `logs.loads` or `Referee.log`.
#[pyclass(name = "Log", module = "pungchow.logs", frozen)]
pub struct PyLog(pub Log);

/// The core's log in a `Log`.
pub fn log_of<'a>(object: &'a Object) -> Result<&'a Log> {
    Ok(&object.cast::<PyLog>().map_err(|_| wrong_type("a Log", object))?.get().0)
}

impl PyLog {
    pub fn of_game(game: &Referee, names: Option<&Object>) -> Result<Self> {
        let name = |name: &Object| name.extract().map_err(|_| wrong_type("a name", name));
        let all = |names: &Object| {
            if names.is_instance_of::<pyo3::types::PyString>() {
                return Err(wrong_type("a list of names", names));
            }
            read::items(names, "names", ErrorKind::Argument)?.iter().map(name).collect()
        };
        Ok(Self(Log::of(game, names.map(all).transpose()?)?))
    }
}

#[pymethods]
impl PyLog {
    /// What it was read from: `mjlog`, `tenhou`, `mjai`, `botzone`, `ijcai` or `pungchow`.
    #[getter]
    fn format(&self) -> &'static str {
        self.0.format().name()
    }

    /// The rules that it was checked by.
    #[getter]
    fn rules(&self) -> PyRules {
        PyRules(self.0.rules().clone())
    }

    /// The players' names, which may repeat; or their numbers, where it has none.
    #[getter]
    fn names<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.names())
    }

    /// How each finished hand came out, by the referee's own reckoning.
    #[getter]
    fn outcomes<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyTuple>> {
        let rules = self.0.hand_rules();
        let outcomes = self.0.outcomes().map(|outcome| story::outcome(py, outcome, rules));
        Ok(PyTuple::new(py, outcomes.collect::<Result<Vec<_>>>()?)?)
    }

    /// What each holds after the finished hands, with any sticks left at the game's end.
    #[getter]
    fn points<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.points())
    }

    /// Whether it goes on to the game's end.
    #[getter]
    fn is_whole(&self) -> bool {
        self.0.is_whole()
    }

    /// Every time that a player was asked, passes included, as `Decision`s made one by one.
    fn decisions(&self) -> PyDecisions {
        PyDecisions(Mutex::new(self.0.decisions()))
    }

    /// Where the file's scores or payments differ from the referee's, in words.
    fn mismatches(&self) -> Vec<String> {
        self.0.mismatches().to_vec()
    }

    /// The log in our own format, which holds any rules, as plain JSON values.
    fn to_json<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        parsed(py, self.0.to_json())
    }

    /// A riichi log as mjai's JSON Lines. They do not name the rules.
    fn to_mjai(&self) -> Result<String> {
        Ok(self.0.to_mjai()?)
    }

    /// A riichi log as tenhou.net/6, which review sites take, in plain JSON values.
    fn to_tenhou<'py>(&self, py: Python<'py>) -> Result<Object<'py>> {
        Ok(parsed(py, self.0.to_tenhou()?)?)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let restore = py.import("pungchow.logs")?.getattr("_unpickle")?;
        (restore, (self.0.to_json(), self.format(), self.mismatches())).into_bound_py_any(py)
    }

    fn __repr__(&self) -> String {
        let hands = self.0.outcomes().len();
        let preset = self.0.rules().preset();
        format!("<Log {preset} after hand {hands}: {:?}>", &self.0.points()[..])
    }
}

/// No Python code runs while it is locked.
#[pyclass(name = "Decisions", module = "pungchow.logs", frozen)]
struct PyDecisions(Mutex<Decisions>);

#[pymethods]
impl PyDecisions {
    fn __iter__(this: Bound<Self>) -> Bound<Self> {
        this
    }

    fn __next__<'py>(&self, py: Python<'py>) -> Result<Option<Object<'py>>> {
        let next = self.0.lock().unwrap_or_else(PoisonError::into_inner).next();
        let Some(decision) = next else { return Ok(None) };
        let view = view::object(py, &decision.view)?;
        let legal = view.getattr(intern!(py, "legal"))?;
        let chosen = decision.chosen.map(|chosen| action::object(py, chosen)).transpose()?;
        let made = objects().decision.make([
            decision.player.index().into_bound_py_any(py)?,
            view,
            legal,
            chosen.into_bound_py_any(py)?,
            decision.hand_number.into_bound_py_any(py)?,
        ]);
        made.map(Some)
    }
}

pub fn parsed(py: Python<'_>, json: String) -> PyResult<Object<'_>> {
    py.import("json")?.call_method1("loads", (json,))
}

#[pyfunction]
fn read_log(py: Python, text: &[u8], rules: Option<&Object>) -> Result<PyLog> {
    let rules = rules.map(read::rules).transpose()?;
    Ok(PyLog(py.detach(|| Log::read(text, rules))?))
}

#[pyfunction]
fn restore_log(text: &str, format: &str, mismatches: Vec<String>) -> Result<PyLog> {
    let log = Log::read(text.as_bytes(), None)?;
    Ok(PyLog(log.restored(Format::from_name(format)?, mismatches)))
}

#[pyfunction]
fn split_games<'py>(text: &Bound<'py, PyBytes>) -> Vec<Bound<'py, PyBytes>> {
    let whole = text.as_bytes();
    let part = |game: &[u8]| match game.len() == whole.len() {
        true => text.clone(),
        false => PyBytes::new(text.py(), game),
    };
    logs::games(whole).map(part).collect()
}

#[pyfunction]
fn mjai_events(game: &Bound<PyReferee>, player: &Object, hand: usize) -> Result<Vec<String>> {
    let game = game.get().snapshot(game.py());
    Ok(logs::mjai_events(&game, read_player(player, game.rules().seats())?, hand)?)
}
