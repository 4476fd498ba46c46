//! Splits, waits and shanten.

use pungchow::engine::{self, Discard, Hand, Kinds, Live, Rules, Set, Split, Table, Tile};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyTuple};

use crate::error::{Result, refuse};
use crate::objects::{objects, or_none};
use crate::{Object, add_functions, read};

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    add_functions!(
        module,
        is_complete,
        decompose,
        waits,
        is_ready,
        shanten,
        useful_tiles,
        discards,
        set_ends,
        all_sets
    );
    module.add("UNREACHABLE", engine::UNREACHABLE)
}

/// An argument that may be left out. Unlike with `Option`, `None` does not stand for that.
struct Defaulted<'a, 'py>(Option<Borrowed<'a, 'py, PyAny>>);

impl<'a, 'py> FromPyObject<'a, 'py> for Defaulted<'a, 'py> {
    type Error = PyErr;

    fn extract(object: Borrowed<'a, 'py, PyAny>) -> PyResult<Self> {
        Ok(Self(Some(object)))
    }
}

impl Defaulted<'_, '_> {
    /// The table of these rules, and a hand that is read for it.
    fn read(&self, hand: &Object) -> Result<(Hand, &Table)> {
        let (hand, rules) = match self.0.as_deref() {
            Some(rules) => read::hand_and_rules(hand, rules)?,
            None => (read::hand(hand, Rules::MCR.table().sets())?, &Rules::MCR),
        };
        Ok((hand, rules.table()))
    }
}

/// Whether the tiles have a winning shape, such as four sets and a pair.
///
/// Most rules also ask a win for a minimum score: see `score(...).valid`.
///
/// Args:
///     hand: A `Hand`, its text, its tiles or 34 counts. Unless its size is 14 (17 with five sets),
///         it is not complete.
///     rules: `Rules`, or a preset's name. The default is MCR, whose forms are not riichi's.
#[pyfunction]
#[pyo3(signature = (hand, rules = Defaulted(None)), text_signature = "(hand, rules='mcr')")]
fn is_complete(hand: &Object, rules: Defaulted) -> Result<bool> {
    let (hand, table) = rules.read(hand)?;
    Ok(engine::is_complete(&hand, table)?)
}

/// Every way to read a complete hand, as a `Split` each; `[]` if it is not complete.
///
/// Args:
///     hand: A `Hand`, its text, its tiles or 34 counts.
///     winning: The tile that completed it. A split then comes back once for each place where that
///         tile can sit.
///     rules: `Rules`, or a preset's name. The default is MCR, whose forms are not riichi's.
#[pyfunction]
#[pyo3(
    signature = (hand, winning = None, rules = Defaulted(None)),
    text_signature = "(hand, winning=None, rules='mcr')"
)]
fn decompose<'py>(
    hand: &Object<'py>,
    winning: Option<&Object>,
    rules: Defaulted,
) -> Result<Object<'py>> {
    let names_rules =
        |winning: &&Object| read::tile(winning).is_err() && read::rules(winning).is_ok();
    if winning.filter(names_rules).is_some() {
        refuse!(Type, "the second argument is winning; pass rules by keyword");
    }
    let winning = winning.map(read::tile).transpose()?;
    let py = hand.py();
    let (hand, table) = rules.read(hand)?;
    split_list(py, &hand, winning, table)
}

/// The tiles that would complete the hand, ascending.
///
/// They are `Tile`s, which equal no text, and none is red: test `Tile("1m").kind in waits(hand)`.
///
/// Args:
///     hand: A `Hand`, its text, its tiles or 34 counts, of size 13 (16 with five sets).
///     rules: `Rules`, or a preset's name. The default is MCR, whose forms are not riichi's.
#[pyfunction]
#[pyo3(signature = (hand, rules = Defaulted(None)), text_signature = "(hand, rules='mcr')")]
fn waits<'py>(hand: &Object<'py>, rules: Defaulted) -> Result<Object<'py>> {
    let py = hand.py();
    let (hand, table) = rules.read(hand)?;
    kind_list(py, engine::waits(&hand, table)?)
}

/// Whether the hand is one tile from complete (tenpai, fishing).
///
/// Unlike `waits`, some rules count a tile whose last copies lie in the hand's own melds.
///
/// Args:
///     hand: A `Hand`, its text, its tiles or 34 counts. Unless its size is 13 (16 with five sets),
///         it is not ready.
///     rules: `Rules`, or a preset's name such as `"riichi"`.
#[pyfunction]
fn is_ready(hand: &Object, rules: &Object) -> Result<bool> {
    let (hand, rules) = read::hand_and_rules(hand, rules)?;
    Ok(engine::is_ready(&hand, rules.table())?)
}

/// How many tiles must be changed to make the hand ready: 0 is ready, and -1 complete.
///
/// It is `UNREACHABLE` if no complete hand has these melds.
///
/// Args:
///     hand: A `Hand`, its text, its tiles or 34 counts, of size 13 or 14 (16 or 17 with five
///         sets).
///     rules: `Rules`, or a preset's name such as `"riichi"`.
#[pyfunction]
fn shanten(hand: &Object, rules: &Object) -> Result<i8> {
    let (hand, rules) = read::hand_and_rules(hand, rules)?;
    Ok(engine::shanten(&hand, rules.table())?)
}

/// Each tile that would lower the hand's shanten, with how many copies of it are left.
///
/// Args:
///     hand: A `Hand`, its text, its tiles or 34 counts, of size 13 (16 with five sets).
///     rules: `Rules`, or a preset's name such as `"riichi"`.
///     seen: The tiles visible outside the hand, which cannot be drawn.
#[pyfunction]
#[pyo3(signature = (hand, rules, *, seen = None), text_signature = "(hand, rules, *, seen=())")]
fn useful_tiles<'py>(
    hand: &Object<'py>,
    rules: &Object,
    seen: Option<&Object>,
) -> Result<Bound<'py, PyDict>> {
    let py = hand.py();
    let (hand, rules) = read::hand_and_rules(hand, rules)?;
    let useful = engine::useful_tiles(&hand, rules.table())?;
    let live = Live::new(&hand, rules.table(), &read::optional_tiles(seen, "seen")?)?;
    live_copies(py, useful, &live)
}

/// A dict of each kind's live copies.
#[inline]
pub fn live_copies<'py>(py: Python<'py>, kinds: Kinds, live: &Live) -> Result<Bound<'py, PyDict>> {
    let copies = PyDict::new(py);
    let objects = objects();
    for kind in kinds {
        copies.set_item(objects.tile(py, kind), objects.count(py, live.copies(kind)))?;
    }
    Ok(copies)
}

/// What discarding each concealed kind leaves, best first.
///
/// They rank by shanten, then by the copies left of their useful tiles.
///
/// Args:
///     hand: A `Hand`, its text, its tiles or 34 counts, of size 14 (17 with five sets).
///     rules: `Rules`, or a preset's name such as `"riichi"`.
///     seen: The tiles visible outside the hand, which cannot be drawn.
#[pyfunction]
#[pyo3(signature = (hand, rules, *, seen = None), text_signature = "(hand, rules, *, seen=())")]
fn discards<'py>(
    hand: &Object<'py>,
    rules: &Object,
    seen: Option<&Object>,
) -> Result<Vec<Object<'py>>> {
    let py = hand.py();
    let seen = read::optional_tiles(seen, "seen")?;
    let (hand, rules) = read::hand_and_rules(hand, rules)?;
    discard_objects(py, &engine::discards(&hand, rules.table(), &seen)?)
}

#[inline]
pub fn discard_objects<'py>(py: Python<'py>, discards: &[Discard]) -> Result<Vec<Object<'py>>> {
    let mut made = Vec::with_capacity(discards.len());
    for &Discard { tile, shanten, useful, count, form } in discards {
        made.push(objects().discard.make([
            objects().tile(py, tile),
            shanten.into_bound_py_any(py)?,
            objects().tiles(py, useful)?,
            count.into_bound_py_any(py)?,
            objects().forms.optional(py, form),
        ])?);
    }
    Ok(made)
}

/// Every set that a split can have.
#[pyfunction]
fn all_sets(py: Python) -> PyResult<Bound<PyTuple>> {
    PyTuple::new(py, Vec::from_iter(Set::all().map(|set| objects().set(py, set))))
}

/// The kinds that would end this wait by completing a set, given as its kind and lowest tile.
#[pyfunction]
fn set_ends<'py>(kind: &Object<'py>, low: &Object, wait: &Object) -> Result<Object<'py>> {
    let py = kind.py();
    let kind = read::named(kind, "kind")?;
    let low = read::tile(low)?.kind();
    let Some(set) = Set::all().find(|set| (set.kind, set.low) == (kind, low)) else {
        refuse!(Hand, "no {kind} starts on {low}");
    };
    kind_list(py, set.ends(read::named(wait, "wait")?))
}

#[inline]
pub fn kind_list(py: Python, kinds: Kinds) -> Result<Object> {
    let objects = objects();
    Ok(PyList::new(py, kinds.iter().map(|kind| objects.tile(py, kind)))?.into_any())
}

#[inline]
pub fn split_list<'py>(
    py: Python<'py>,
    hand: &Hand,
    winning: Option<Tile>,
    table: &Table,
) -> Result<Object<'py>> {
    let list = PyList::empty(py);
    let mut outcome = Ok(());
    let mut last = None;
    let mut append = |split: &Split| {
        // With wilds, each of thousands of splits has many placements. They share its tuples.
        if split.placement.is_none() || split.wilds().is_empty() {
            return Ok(list.append(split_object(py, split)?)?);
        }
        let mut unplaced = *split;
        unplaced.placement = None;
        let known = last.take().filter(|(known, _)| *known == unplaced);
        let (_, parts) = last.insert(match known {
            Some(known) => known,
            None => (unplaced, tuples(py, split)?),
        });
        Ok(list.append(with_tuples(py, split, parts.clone())?)?)
    };
    engine::for_each_split(hand, winning, table, |split| {
        if outcome.is_ok() {
            outcome = append(split);
        }
    })?;
    outcome.map(|()| list.into_any())
}

#[inline]
pub fn split_object<'py>(py: Python<'py>, split: &Split) -> Result<Object<'py>> {
    with_tuples(py, split, tuples(py, split)?)
}

/// The sets, the singles and the wilds.
#[inline]
fn tuples<'py>(py: Python<'py>, split: &Split) -> Result<[Object<'py>; 3]> {
    let objects = objects();
    Ok([
        PyTuple::new(py, split.sets().iter().map(|&set| objects.set(py, set)))?.into_any(),
        objects.tiles(py, split.singles().iter().copied())?,
        objects.tiles(py, split.wilds().iter().copied())?,
    ])
}

#[inline]
fn with_tuples<'py>(
    py: Python<'py>,
    split: &Split,
    [sets, singles, wilds]: [Object<'py>; 3],
) -> Result<Object<'py>> {
    let objects = objects();
    let placement = or_none(py, split.placement.map(|placement| objects.placement(py, placement)));
    let form = objects.forms.get(py, split.form);
    let pair = objects.optional_tile(py, split.pair);
    objects.split.make([form, sets, pair, singles, placement, wilds])
}
