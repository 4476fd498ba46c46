//! Actions as Python objects. Each is made once and shared, so it is known again by its address.

use std::sync::OnceLock;

use pungchow::engine::{ErrorKind, Named, Player};
use pungchow::referee::{Action, Move};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple};
use pyo3::{IntoPyObjectExt, intern};

use crate::error::{Result, refusal, wrong_type};
use crate::objects::objects;
use crate::{Object, add_functions, read};

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    add_functions!(module, checked_action, action_text);
    Ok(())
}

#[inline]
fn shared(Move { action, held }: Move) -> &'static OnceLock<Py<PyAny>> {
    static SHARED: [OnceLock<Py<PyAny>>; 2 * Action::CODES] =
        [const { OnceLock::new() }; 2 * Action::CODES];
    &SHARED[usize::from(held) * Action::CODES + action.code()]
}

/// The `Action` for a move.
#[inline]
pub fn object(py: Python<'_>, played: impl Into<Move>) -> Result<Object<'_>> {
    let played = played.into();
    match shared(played).get() {
        Some(object) => Ok(object.bind(py).clone()),
        None => make(py, played),
    }
}

#[cold]
fn make(py: Python<'_>, played: Move) -> Result<Object<'_>> {
    let objects = objects();
    let action = played.action;
    let made = objects.action.make([
        objects.action_kinds.get(py, action.kind()),
        objects.optional_tile(py, action.tile()),
        objects.tiles(py, action.consumed().iter().copied())?,
        action.suit().map(Named::name).into_bound_py_any(py)?,
        played.held.into_bound_py_any(py)?,
    ])?;
    Ok(shared(played).get_or_init(|| made.unbind()).bind(py).clone())
}

/// The `Action`s of a menu.
#[inline]
pub fn objects_of<'py>(
    py: Python<'py>,
    menu: &[Action],
) -> Result<impl ExactSizeIterator<Item = &'static Py<PyAny>>> {
    for &action in menu.iter().filter(|&&action| shared(action.into()).get().is_none()) {
        make(py, action.into())?;
    }
    Ok(menu.iter().map(|&action| shared(action.into()).get().expect("it has just been made")))
}

/// The action of a menu that `object` is the shared object of. This runs no Python code.
#[inline]
pub fn find_in(menu: &[Action], object: &Object) -> Option<Action> {
    menu.iter()
        .copied()
        .find(|&action| shared(action.into()).get().is_some_and(|own| object.is(own)))
}

/// An `Action`, its text or its JSON.
pub fn read(object: &Object) -> Result<Move> {
    let py = object.py();
    if let Ok(text) = object.cast::<PyString>() {
        return Ok(read::text(text)
            .map_err(|_| refusal(ErrorKind::Move, "that text is no action"))?
            .parse()?);
    }
    if object.is_instance_of::<PyDict>() {
        return read(
            &py.import("pungchow._results")?
                .getattr("Action")?
                .call_method1("from_json", (object,))?,
        );
    }
    if !objects().action.includes(object)? {
        return Err(wrong_type("an Action, its text or its JSON", object));
    }
    let kind = object.getattr(intern!(py, "kind"))?;
    let action = Action::new(
        objects().action_kinds.value(&kind).map_or_else(|| read::named(&kind, "kind"), Ok)?,
        read::optional(&object.getattr(intern!(py, "tile"))?, read::tile)?,
        &read::tiles(&object.getattr(intern!(py, "consumed"))?, "consumed")?,
        read::optional(&object.getattr(intern!(py, "suit"))?, |suit| read::named(suit, "suit"))?,
    )?;
    Ok(Move::new(action, object.getattr(intern!(py, "held"))?.extract()?)?)
}

/// A tuple of some players. There are only sixteen, so they are shared too.
#[inline]
pub fn players_tuple(py: Python<'_>, players: impl Iterator<Item = Player>) -> Result<Object<'_>> {
    static TUPLES: [OnceLock<Py<PyAny>>; 16] = [const { OnceLock::new() }; 16];
    let bits = players.fold(0, |bits, player| bits | 1 << player.index());
    if let Some(tuple) = TUPLES[bits].get() {
        return Ok(tuple.bind(py).clone());
    }
    let made = PyTuple::new(py, Vec::from_iter((0..4usize).filter(|at| bits >> at & 1 != 0)))?;
    Ok(TUPLES[bits].get_or_init(|| made.into_any().unbind()).bind(py).clone())
}

/// The shared `Action` for one that was made by hand, or for its text.
#[pyfunction]
fn checked_action<'py>(action: &Object<'py>) -> Result<Object<'py>> {
    object(action.py(), read(action)?)
}

#[pyfunction]
fn action_text(action: &Object) -> Result<String> {
    Ok(read(action)?.to_string())
}
