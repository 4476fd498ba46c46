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

/// What a player may do with another's tile: chow, pung, kong or win.
///
/// A `win` says only that the shape is complete. Check `score(...).valid` before offering it.
///
/// Args:
///     hand: A `Hand`, its text, its tiles or 34 counts, of size 13 (16 with five sets).
///     tile: The tile that was given up.
///     source: Where its player sits: `"left"`, `"across"` or `"right"`. See `Rules.source`.
///     rules: `Rules`, or a preset's name such as `"riichi"`.
///     robbing: If the tile is no discard, what it is going into: `"added_kong"`,
///         `"concealed_kong"` or `"kita"`. Only a win can take it.
///     riichi: The player has declared riichi, and so may not change their waits.
///     frozen: The player has won and plays on, under Sichuan's `blood_river`.
///     allow: The kinds of call that the table still permits, such as `["win"]`. By default, all.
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
    let py = hand.py();
    let (hand, rules) = read::hand_and_rules(hand, rules)?;
    let calls = engine::claims(
        &hand,
        read::tile(tile)?,
        read::named(source, "source")?,
        read::optional_name(robbing, "robbing")?,
        situation(riichi, frozen, allow)?,
        rules,
    )?;
    call_objects(py, &calls)
}

/// What a player may declare after a draw: a kong, a kita, riichi or a win.
///
/// A `win` says only that the shape is complete. Check `score(...).valid` before offering it.
///
/// Args:
///     hand: A `Hand`, its text, its tiles or 34 counts, of size 14 (17 with five sets).
///     drawn: The tile just drawn, which the hand already holds.
///     rules: `Rules`, or a preset's name such as `"riichi"`.
///     riichi: The player has declared riichi, and so may not change their waits.
///     frozen: The player has won and plays on, under Sichuan's `blood_river`.
///     allow: The kinds of call that the table still permits, such as `["win"]`. By default, all.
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
    let py = hand.py();
    let (hand, rules) = read::hand_and_rules(hand, rules)?;
    let calls =
        engine::declarations(&hand, read::tile(drawn)?, situation(riichi, frozen, allow)?, rules)?;
    call_objects(py, &calls)
}

/// Whose claim on a discard stands. A win beats a pung or a kong, which beats a chow.
///
/// Args:
///     calls_by_seat: The `Call` that each other seat chose, or `None` for a pass.
///     discarder: The seat that gave the tile up, such as `"east"`.
///     rules: `Rules`, or a preset's name such as `"riichi"`.
#[pyfunction]
fn resolve<'py>(
    calls_by_seat: &Object<'py>,
    discarder: &Object,
    rules: &Object,
) -> Result<Object<'py>> {
    let py = calls_by_seat.py();
    let calls = read::by_seat(calls_by_seat, "calls_by_seat", read::call)?;
    let outcome =
        engine::resolve(&calls, read::named(discarder, "discarder")?, read::rules(rules)?)?;
    let seats = objects().winds.tuple(py, &outcome.seats)?;
    objects().resolution.make([seats, outcome.aborted.into_bound_py_any(py)?])
}

/// Whether the player has discarded one of their waits, and so may not win on a discard.
///
/// Only riichi rules have furiten. Under others it is false.
///
/// Args:
///     hand: A `Hand`, its text, its tiles or 34 counts, of size 13 (16 with five sets).
///     own_discards: Every tile that the player has discarded, claimed ones too.
///     rules: `Rules`, or a preset's name such as `"riichi"`.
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
        objects.tiles(py, call.consumed().iter().copied())?,
        objects.sources.optional(py, call.source),
        objects.tiles(py, call.forbidden)?,
    ])
}
