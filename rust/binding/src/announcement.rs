//! Scores as players say them: read, named, and split into shares.

use pungchow::engine::{self, Counters};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::error::Result;
use crate::scored::read_scored;
use crate::{Object, add_functions, read};

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    add_functions!(module, spoken_total, limit_of, shares_of);
    Ok(())
}

/// The total that a player in this seat means.
#[pyfunction]
fn spoken_total(
    text: &Bound<PyString>,
    seat: &Object,
    self_drawn: bool,
    rules: &Object,
) -> Result<u32> {
    let text = read::text(text)?;
    Ok(engine::spoken_total(&text, read::named(seat, "seat")?, self_drawn, read::rules(rules)?)?)
}

/// The name of the limit that a score reaches, if any.
#[pyfunction]
fn limit_of(score: &Object) -> Result<Option<&'static str>> {
    Ok(read_scored(score)?.limit())
}

/// Each sort of payer who pays for a score, with their share.
#[pyfunction]
fn shares_of(
    score: &Object,
    honba: &Object,
    sticks: &Object,
    streak: &Object,
) -> Result<Vec<(&'static str, u64)>> {
    let mut counters = Counters::default();
    counters.honba = read::number(honba, "honba")?;
    counters.sticks = read::number(sticks, "sticks")?;
    counters.streak = read::number(streak, "streak")?;
    let shares = read_scored(score)?.shares(counters)?;
    let named = [
        ("discarder", shares.discarder),
        ("dealer_discarder", shares.dealer_discarder),
        ("dealer", shares.dealer),
        ("others", shares.others),
        ("table", shares.table),
    ];
    Ok(named.into_iter().filter_map(|(payer, share)| Some((payer, share?))).collect())
}
