//! Events and outcomes as Python objects.

use pungchow::engine::Player;
use pungchow::referee::{Event, GameRules, Outcome, Win};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyTuple};

use super::action::players_tuple;
use crate::classes::{PyHand, PyRules};
use crate::error::Result;
use crate::objects::objects;
use crate::scoring::score_object;
use crate::{Object, json};

/// A list of `Event`s. Their fields are the keys of their JSON, so Python makes them from that.
pub fn events<'py>(py: Python<'py>, events: &[Event], rules: &GameRules) -> Result<Object<'py>> {
    let make = py.import("pungchow._results")?.getattr("Event")?.getattr("_of")?;
    let list = PyList::empty(py);
    for event in events {
        let fields = json::write(py, event)?;
        if let Event::End { outcome: ended } = event {
            fields.set_item("outcome", outcome(py, ended, rules)?)?;
        }
        list.append(make.call1((fields,))?)?;
    }
    Ok(list.into_any())
}

/// An `Outcome`.
pub fn outcome<'py>(py: Python<'py>, outcome: &Outcome, rules: &GameRules) -> Result<Object<'py>> {
    let objects = objects();
    let rules = Bound::new(py, PyRules(rules.of_outcome(outcome).clone()))?;
    let wins = outcome.wins.iter().map(|win| win_object(win, &rules));
    objects.outcome.make([
        outcome.kind.to_string().into_bound_py_any(py)?,
        PyTuple::new(py, wins.collect::<Result<Vec<_>>>()?)?.into_any(),
        PyTuple::new(py, outcome.net)?.into_any(),
        PyTuple::new(py, outcome.points)?.into_any(),
        objects.winds.get(py, outcome.round),
        outcome.dealer.index().into_bound_py_any(py)?,
        outcome.honba.into_bound_py_any(py)?,
        objects.tiles(py, outcome.birds.iter().copied())?,
        outcome.reason.map(|reason| reason.to_string()).into_bound_py_any(py)?,
        players_tuple(py, outcome.ready.into_iter())?,
        players_tuple(py, outcome.nagashi.into_iter())?,
        outcome.goulash.into_bound_py_any(py)?,
    ])
}

fn win_object<'py>(win: &Win, rules: &Bound<'py, PyRules>) -> Result<Object<'py>> {
    let py = rules.py();
    objects().win.make([
        win.player.index().into_bound_py_any(py)?,
        score_object(&win.score, Bound::new(py, PyHand(win.hand))?, &win.facts, rules)?,
        win.discarder.map(Player::index).into_bound_py_any(py)?,
        win.liable.map(Player::index).into_bound_py_any(py)?,
    ])
}
