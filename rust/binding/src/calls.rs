//! Claims, declarations, and whose claim stands.

use pungchow::engine::{self, Call, Situation};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use crate::error::Result;
use crate::objects::objects;
use crate::{Object, add_functions, read};

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    add_functions!(module, claims, declarations, resolve, is_furiten, checked_call);
    Ok(())
}

/// The calls that a hand of size 13 may make on another player's tile.
///
/// `robbing` is the kind of kong or the kita that the tile is going into. `riichi` says that the
/// player has declared it, and `frozen` that they have won and play on.
/// `allow` is the call kinds that the table's state still permits.
#[pyfunction]
#[pyo3(signature = (hand, tile, source, rules, *, robbing = None, riichi = false, frozen = false, allow = None))]
#[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
fn claims<'py>(
    hand: &Object<'py>,
    tile: &Object,
    source: &Object,
    rules: &Object,
    robbing: Option<&Object>,
    riichi: bool,
    frozen: bool,
    allow: Option<&Object>,
) -> Result<Vec<Object<'py>>> {
    let (py, (hand, rules)) = (hand.py(), read::hand_and_rules(hand, rules)?);
    let calls = engine::claims(
        &hand,
        read::tile(tile)?,
        read::named(source, "source")?,
        robbing.map(|kind| read::named(kind, "robbing")).transpose()?,
        situation(riichi, frozen, allow)?,
        rules,
    )?;
    call_objects(py, &calls)
}

/// The calls that a hand of size 14 may make after drawing `drawn`, which it already holds.
///
/// `riichi`, `frozen` and `allow` are as in `claims`.
#[pyfunction]
#[pyo3(signature = (hand, drawn, rules, *, riichi = false, frozen = false, allow = None))]
fn declarations<'py>(
    hand: &Object<'py>,
    drawn: &Object,
    rules: &Object,
    riichi: bool,
    frozen: bool,
    allow: Option<&Object>,
) -> Result<Vec<Object<'py>>> {
    let (py, (hand, rules)) = (hand.py(), read::hand_and_rules(hand, rules)?);
    let calls =
        engine::declarations(&hand, read::tile(drawn)?, situation(riichi, frozen, allow)?, rules)?;
    call_objects(py, &calls)
}

/// Whose claim on a discard stands, given the `Call` (or `None`) that each seat chose.
#[pyfunction]
fn resolve<'py>(
    calls_by_seat: &Object<'py>,
    discarder: &Object,
    rules: &Object,
) -> Result<Object<'py>> {
    let (py, calls) =
        (calls_by_seat.py(), read::by_seat(calls_by_seat, "calls_by_seat", read::call)?);
    let outcome =
        engine::resolve(&calls, read::named(discarder, "discarder")?, read::rules(rules)?)?;
    let seats = objects().winds.tuple(py, &outcome.seats)?;
    objects().resolution.make([seats, outcome.aborted.into_bound_py_any(py)?])
}

/// Whether a hand of size 13 waits on a kind among its player's own discards.
///
/// Only riichi rules have furiten; under others it is false.
#[pyfunction]
fn is_furiten(hand: &Object, own_discards: &Object, rules: &Object) -> Result<bool> {
    let discards = read::tiles(own_discards, "own_discards")?;
    let (hand, rules) = read::hand_and_rules(hand, rules)?;
    Ok(engine::is_furiten(&hand, &discards, rules)?)
}

/// The same call with its fields in their own types, if some hand could make it.
#[pyfunction]
fn checked_call<'py>(call: &Object<'py>) -> Result<Object<'py>> {
    call_object(call.py(), &read::call(call)?)
}

fn situation(riichi: bool, frozen: bool, allow: Option<&Object>) -> Result<Situation> {
    let situation = Situation::default().in_riichi(riichi).frozen(frozen);
    Ok(match allow {
        Some(kinds) => situation.allowing(read::several(kinds, "allow")?),
        None => situation,
    })
}

pub fn call_objects<'py>(py: Python<'py>, calls: &[Call]) -> Result<Vec<Object<'py>>> {
    calls.iter().map(|call| call_object(py, call)).collect()
}

pub fn call_object<'py>(py: Python<'py>, call: &Call) -> Result<Object<'py>> {
    let objects = objects();
    objects.call.make([
        objects.call_kinds.get(py, call.kind),
        objects.tile(py, call.tile),
        objects.tiles(py, call.consumed)?,
        objects.sources.optional(py, call.source),
        objects.tiles(py, call.forbidden)?,
    ])
}
