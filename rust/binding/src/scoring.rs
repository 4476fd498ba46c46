//! Scores.

use pungchow::engine::{self, Detail, Score, Win};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::classes::{PyHand, PyRules};
use crate::error::Result;
use crate::objects::{objects, or_none};
use crate::{Object, add_functions, definition, elements, facts, read, shape};

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    add_functions!(module, score, scored_waits);
    for name in ["score", "scored_waits"] {
        definition::reword(module, name, "**facts", &facts::keywords())?;
    }
    Ok(())
}

/// What a hand is worth, by the best of its readings. It includes the winning tile.
///
/// `winning=None` scores a losing hand where the rules do that.
#[pyfunction]
#[pyo3(signature = (hand, winning, rules, **facts))]
fn score<'py>(
    hand: &Object<'py>,
    winning: &Object,
    rules: &Object<'py>,
    facts: Option<&Bound<PyDict>>,
) -> Result<Object<'py>> {
    scored(hand, winning, rules, facts::read_dict(facts, "score")?)
}

/// `score`, once its keywords are read.
#[inline]
pub fn scored<'py>(
    hand: &Object<'py>,
    winning: &Object,
    rules: &Object<'py>,
    mut win: Win,
) -> Result<Object<'py>> {
    let rules = read::rules_object(rules)?;
    let hand = match hand.cast_exact::<PyHand>() {
        Ok(hand) => hand.clone(),
        Err(_) => Bound::new(hand.py(), PyHand(read::hand_and_rules(hand, rules)?.0))?,
    };
    win.tile = read::optional(winning, read::tile)?;
    score_object(&engine::score(&hand.get().0, &win, &rules.get().0)?, hand, &win, rules)
}

/// Each wait of a hand of size 13, with the score for winning on it. Keywords are as in `score`.
#[pyfunction]
#[pyo3(signature = (hand, rules, **facts))]
fn scored_waits<'py>(
    hand: &Object<'py>,
    rules: &Object<'py>,
    facts: Option<&Bound<PyDict>>,
) -> Result<Bound<'py, PyDict>> {
    let (win, rules) = (facts::read_dict(facts, "scored_waits")?, read::rules_object(rules)?);
    let (py, (hand, _)) = (hand.py(), read::hand_and_rules(hand, rules)?);
    let scores = PyDict::new(py);
    for (tile, score) in engine::scored_waits(&hand, &win, &rules.get().0)? {
        let won = Bound::new(py, PyHand(hand.draw(tile)?))?;
        scores
            .set_item(objects().tile(py, tile), score_object(&score, won, &win.on(tile), rules)?)?;
    }
    Ok(scores)
}

pub fn score_object<'py>(
    score: &Score,
    hand: Bound<'py, PyHand>,
    win: &Win,
    rules: &Bound<'py, PyRules>,
) -> Result<Object<'py>> {
    let (py, objects) = (hand.py(), objects());
    let split = score.split.as_ref().map(|split| shape::split_object(py, split)).transpose()?;
    let number = |number: u32| number.into_bound_py_any(py);
    macro_rules! with_fields {
        ($($more:expr),*) => {
            [
                number(score.total)?,
                score.is_valid().into_bound_py_any(py)?,
                score.reason.as_deref().into_bound_py_any(py)?,
                elements::tuple(py, &score.elements)?,
                or_none(py, split),
                hand.into_any(),
                objects.optional_tile(py, win.tile),
                objects.winds.get(py, win.seat),
                objects.winds.get(py, win.round),
                win.self_drawn().into_bound_py_any(py)?,
                rules.clone().into_any(),
                facts::pairs(py, win)?,
                $(number($more)?),*
            ]
        };
    }
    match score.detail {
        Detail::Riichi { han, fu, yakuman } => {
            objects.riichi_score.make(with_fields![han, fu, yakuman])
        }
        Detail::Classical { points, doubles } => {
            objects.classical_score.make(with_fields![points, doubles])
        }
        _ => objects.score.make(with_fields![]),
    }
}
