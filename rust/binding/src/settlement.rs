//! Settlements.

use pungchow::engine::{self, Ending, Payment, Settlement};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::error::Result;
use crate::objects::objects;
use crate::scored::read_scored;
use crate::{Object, add_functions, read};

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    add_functions!(module, settle, settle_draw);
    Ok(())
}

/// Who pays whom for a hand that was won.
///
/// Args:
///     scores_by_seat: A `Score`, or a plain total, for each seat that scores.
///     winner: A seat, such as `"south"`, or a list of those who won on one discard.
///     rules: `Rules`, or a preset's name such as `"riichi"`.
///     discarder: The seat that gave the winning tile. Without one, the win is a self-draw.
///     liable: The seat that pays for the others, where the rules have one.
///     honba: Riichi: the counters on this hand, each of which raises the payment.
///     sticks: Riichi: the 1,000-point deposits on the table, this hand's included.
///     riichi: Riichi: the seats that put down one of those in this hand.
///     dealer: Taiwanese: the dealer's seat, by default East.
///     streak: Taiwanese: how many times in a row the dealer has stayed.
///     birds: The tiles turned after the win, where the rules pay for those.
#[pyfunction]
#[pyo3(
    signature = (scores_by_seat, winner, rules, *, discarder = None, liable = None, honba = None, sticks = None, riichi = None, dealer = None, streak = None, birds = None),
    text_signature = "(scores_by_seat, winner, rules, *, discarder=None, liable=None, honba=0, sticks=0, riichi=(), dealer=None, streak=0, birds=())"
)]
#[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
fn settle<'py>(
    scores_by_seat: &Object<'py>,
    winner: &Object,
    rules: &Object,
    discarder: Option<&Object>,
    liable: Option<&Object>,
    honba: Option<&Object>,
    sticks: Option<&Object>,
    riichi: Option<&Object>,
    dealer: Option<&Object>,
    streak: Option<&Object>,
    birds: Option<&Object>,
) -> Result<Object<'py>> {
    let rules = read::rules(rules)?;
    let mut ending = Ending::default();
    ending.scores = read::by_seat(scores_by_seat, "scores_by_seat", read_scored)?;
    ending.winners = read::several(winner, "winner")?;
    ending.discarder = read::optional_name(discarder, "discarder")?;
    ending.liable = read::optional_name(liable, "liable")?;
    ending.honba = read::number_or(0, honba, "honba")?;
    ending.sticks = read::number_or(0, sticks, "sticks")?;
    ending.riichi = read::optional_names(riichi, "riichi")?;
    ending.dealer = read::optional_name(dealer, "dealer")?;
    ending.streak = read::number_or(0, streak, "streak")?;
    ending.birds = read::optional_tiles(birds, "birds")?.to_vec();
    settlement_object(scores_by_seat.py(), &engine::settle(&ending, rules)?)
}

/// Who pays whom when the tiles run out with no winner. Only riichi rules have payments.
///
/// Args:
///     ready: The seats for whose hands `is_ready` is true.
///     rules: `Rules`, or a preset's name such as `"riichi"`.
#[pyfunction]
fn settle_draw<'py>(ready: &Object<'py>, rules: &Object) -> Result<Object<'py>> {
    let settlement = engine::settle_draw(&read::several(ready, "ready")?, read::rules(rules)?)?;
    settlement_object(ready.py(), &settlement)
}

pub fn settlement_object<'py>(py: Python<'py>, settlement: &Settlement) -> Result<Object<'py>> {
    let seats = objects().winds.tuple(py, settlement.seats.winds())?;
    objects().settlement.make([payment_tuple(py, &settlement.payments)?, seats])
}

pub fn payment_tuple<'py>(py: Python<'py>, payments: &[Payment]) -> Result<Object<'py>> {
    let objects = objects();
    let payments = payments.iter().map(|payment| {
        objects.payment.make([
            objects.winds.optional(py, payment.payer),
            objects.winds.optional(py, payment.payee),
            payment.amount.into_bound_py_any(py)?,
        ])
    });
    Ok(PyTuple::new(py, payments.collect::<Result<Vec<_>>>()?)?.into_any())
}
