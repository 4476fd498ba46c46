//! Views as Python objects.

use pungchow::engine::{Named, Player, Rules};
use pungchow::referee::{PlayerView, View};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::action;
use crate::Object;
use crate::classes::{PyHand, PyRules};
use crate::error::Result;
use crate::hand::meld_object;
use crate::objects::objects;

/// A `View`.
pub fn object<'py>(py: Python<'py>, view: &View) -> Result<Object<'py>> {
    let objects = objects();
    let players =
        view.rules.seats().players().iter().map(|&player| player_object(py, &view.players[player]));
    objects.view.make([
        view.player.map(Player::index).into_bound_py_any(py)?,
        PyRules(Rules::clone(&view.rules)).into_bound_py_any(py)?,
        objects.winds.optional(py, view.player.map(|player| view.seat_of(player))),
        objects.winds.get(py, view.round),
        view.dealer.index().into_bound_py_any(py)?,
        PyTuple::new(py, view.points)?.into_any(),
        view.hand.map(PyHand).into_bound_py_any(py)?,
        objects.optional_tile(py, view.drawn),
        view.left.into_bound_py_any(py)?,
        objects.tiles(py, view.dora)?,
        objects.tiles(py, Vec::from_iter(view.seen_tiles()))?,
        PyTuple::new(py, action::objects_of(py, &view.legal)?)?.into_any(),
        PyTuple::new(py, players.collect::<Result<Vec<_>>>()?)?.into_any(),
        view.honba.into_bound_py_any(py)?,
        view.sticks.into_bound_py_any(py)?,
        view.streak.into_bound_py_any(py)?,
        view.turn.index().into_bound_py_any(py)?,
        objects.optional_tile(py, view.offered),
        objects.tiles(py, view.given)?,
        view.furiten.into_bound_py_any(py)?,
    ])
}

fn player_object<'py>(py: Python<'py>, player: &PlayerView) -> Result<Object<'py>> {
    let objects = objects();
    let melds = player.melds.iter().map(|&meld| meld_object(py, meld));
    objects.player_view.make([
        objects.tiles(py, player.river.tiles)?,
        PyTuple::new(py, melds.collect::<Result<Vec<_>>>()?)?.into_any(),
        objects.tiles(py, player.bonus)?,
        player.concealed.into_bound_py_any(py)?,
        player.has_declared().into_bound_py_any(py)?,
        player.void.map(Named::name).into_bound_py_any(py)?,
        player.left.into_bound_py_any(py)?,
        places(py, player.river.claimed)?,
        places(py, player.river.drawn)?,
        player.river.declared_at.into_bound_py_any(py)?,
        objects.tiles(py, player.added)?,
        player.norths.into_bound_py_any(py)?,
        objects.tiles(py, player.passed)?,
        objects.tiles(py, player.won)?,
        objects.tiles(py, player.shown)?,
    ])
}

/// The places of a mask's bits, as a tuple.
fn places(py: Python<'_>, mut mask: u64) -> Result<Object<'_>> {
    let places = (0..mask.count_ones()).map(|_| {
        let lowest = mask.trailing_zeros();
        mask &= mask - 1;
        lowest
    });
    Ok(PyTuple::new(py, places)?.into_any())
}
