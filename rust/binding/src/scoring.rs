//! Scores.

use std::borrow::Cow;
use std::ptr;
use std::sync::OnceLock;

use pungchow::engine::{self, Detail, Score, Win};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::sync::OnceLockExt;
use pyo3::types::{PyDict, PyString};

use crate::classes::{PyHand, PyRules};
use crate::error::Result;
use crate::objects::{objects, or_none};
use crate::scored::read_origin;
use crate::{Object, add_functions, definition, elements, facts, read, shape};

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    add_functions!(module, score, rate, scored_waits, tile_won_on);
    for name in ["score", "rate", "scored_waits"] {
        definition::reword(module, name, "**facts", &facts::keywords())?;
    }
    Ok(())
}

/// What a complete hand is worth, by its best reading. It wins only if the score is `valid`.
///
/// A hand that is not complete is a `HandError`, and a fact that cannot be true of it is refused.
///
/// Args:
///     hand: A `Hand`, its text or its tiles, with the winning tile and any flowers and seasons.
///     winning: The tile that completed it. `None` scores a loser, where `rules.scores_losers`.
///     rules: `Rules`, or a preset's name such as `"riichi"`.
///     seat: The player's wind: `"east"`, `"south"`, `"west"` or `"north"`.
///     round: The wind of the round.
///     self_drawn: The tile was drawn, not taken from another player.
///     last_tile: It was the wall's last tile, or the discard after it.
///     last_of_kind: Its other three copies were visible.
///     replacement: It was the extra tile drawn after a kong or a kita; under British and Taiwanese
///         rules, also after a flower or a season.
///     robbed_kong: It was going into another player's kong.
///     first_turn: The win came on or before the player's first draw, with no call made.
///     double_kong: The tile was the `replacement` for a second kong in one turn.
///     original_call: Classical and British: the hand was ready from its first discard, unchanged.
///     thirteenth_win: Classical: it is East's thirteenth win in a row.
///     riichi: Riichi: the player declared it.
///     double_riichi: Riichi: they did so with their first discard.
///     ippatsu: Riichi: the win came within a turn of that, with no call made.
///     after_kong: Sichuan: the tile was given up straight after its player's kong.
///     heavenly_ready: Taiwanese: the player declared ready on the dealt tiles.
///     earthly_ready: Taiwanese: they did so within the first eight discards, before any call.
///     dora_indicators: Riichi: the tiles turned over. Each makes the next kind a dora.
///     ura_indicators: Riichi: the tiles under those, for a player who declared riichi.
///     dealer: Taiwanese: the dealer's seat, by default East.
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

/// The `total` of `score`, or `None` if that is not `valid`. It is quicker than `score`.
///
/// Args:
///     hand: A `Hand`, its text or its tiles, with the winning tile and any flowers and seasons.
///     winning: The tile that completed it. `None` rates a loser, where `rules.scores_losers`.
///     rules: `Rules`, or a preset's name such as `"riichi"`.
///     facts: The keywords of `score`, of which `seat` and `round` are required.
#[pyfunction]
#[pyo3(signature = (hand, winning, rules, **facts))]
fn rate<'py>(
    hand: &Object<'py>,
    winning: &Object,
    rules: &Object,
    facts: Option<&Bound<PyDict>>,
) -> Result<Object<'py>> {
    rated(hand, winning, rules, facts::read_dict(facts, "rate")?)
}

/// `rate`, once its keywords are read.
#[inline]
pub fn rated<'py>(
    hand: &Object<'py>,
    winning: &Object,
    rules: &Object,
    mut win: Win,
) -> Result<Object<'py>> {
    let py = hand.py();
    let (hand, rules) = read::hand_and_rules(hand, rules)?;
    win.tile = read::optional(winning, read::tile)?;
    let rating = engine::rate(&hand, &win, rules)?;
    Ok(rating.valid.then_some(rating.total).into_bound_py_any(py)?)
}

/// Each tile that would complete the hand, with the score for winning on it.
///
/// Args:
///     hand: A `Hand`, its text, its tiles or 34 counts, of size 13 (16 with five sets).
///     rules: `Rules`, or a preset's name such as `"riichi"`.
///     facts: The keywords of `score`, of which `seat` and `round` are required.
#[pyfunction]
#[pyo3(signature = (hand, rules, **facts))]
fn scored_waits<'py>(
    hand: &Object<'py>,
    rules: &Object<'py>,
    facts: Option<&Bound<PyDict>>,
) -> Result<Bound<'py, PyDict>> {
    let win = facts::read_dict(facts, "scored_waits")?;
    let rules = read::rules_object(rules)?;
    let py = hand.py();
    let (hand, _) = read::hand_and_rules(hand, rules)?;
    let scores = PyDict::new(py);
    for (tile, score) in engine::scored_waits(&hand, &win, &rules.get().0)? {
        let won = Bound::new(py, PyHand(hand.draw(tile)?))?;
        scores
            .set_item(objects().tile(py, tile), score_object(&score, won, &win.on(tile), rules)?)?;
    }
    Ok(scores)
}

/// The tile that a score's split is won on: the one given, unless the rules chose another.
#[pyfunction]
fn tile_won_on<'py>(score: &Object<'py>) -> Result<Object<'py>> {
    let (hand, win, rules) = read_origin(score)?;
    let chosen = engine::score(&hand, &win, &rules).ok().and_then(|again| again.chosen_tile);
    Ok(objects().optional_tile(score.py(), chosen.or(win.tile)))
}

pub fn score_object<'py>(
    score: &Score,
    hand: Bound<'py, PyHand>,
    win: &Win,
    rules: &Bound<'py, PyRules>,
) -> Result<Object<'py>> {
    let py = hand.py();
    let objects = objects();
    let split = score.split.as_ref().map(|split| shape::split_object(py, split)).transpose()?;
    let number = |number: u32| number.into_bound_py_any(py);
    macro_rules! with_fields {
        ($($more:expr),*) => {
            [
                number(score.total)?,
                score.is_valid().into_bound_py_any(py)?,
                or_none(py, score.reason.as_ref().map(|reason| reason_object(py, reason))),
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
        Detail::Riichi { han, fu, yakuman, .. } => {
            objects.riichi_score.make(with_fields![han, fu, yakuman])
        }
        Detail::Classical { points, doubles, .. } => {
            objects.classical_score.make(with_fields![points, doubles])
        }
        _ => objects.score.make(with_fields![]),
    }
}

/// Most hands are no valid win, so each of the rule books' few fixed reasons is made only once.
#[expect(clippy::ptr_arg, reason = "only a borrowed one is fixed")]
fn reason_object<'py>(py: Python<'py>, reason: &Cow<'static, str>) -> Object<'py> {
    static MADE: [OnceLock<(&str, Py<PyString>)>; 8] = [const { OnceLock::new() }; 8];
    let make = || PyString::new(py, reason);
    if let Cow::Borrowed(fixed) = *reason {
        for place in &MADE {
            let (known, object) = place.get_or_init_py_attached(py, || (fixed, make().unbind()));
            if ptr::eq(*known, fixed) {
                return object.bind(py).clone().into_any();
            }
        }
    }
    make().into_any()
}
