//! The rotation of the deal, for the ledger.

use pungchow::engine::{Deal, ErrorKind, Outcome, Rules};
use pyo3::prelude::*;

use crate::error::{Result, refusal};
use crate::objects::objects;
use crate::{Object, add_functions, read, settlement};

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    add_functions!(module, next_deal, sticks_with, stakes);
    Ok(())
}

/// The round wind, the dealer's first seat, the honba, the sticks and the dealer's streak.
type DealTuple<'py> = (Object<'py>, Object<'py>, u32, u32, u32);

/// The deal after a hand. One without winners was drawn.
#[pyfunction]
fn next_deal<'py>(
    deal: DealTuple<'py>,
    rules: &Object,
    winners: &Object,
    ready: &Object,
    riichi: &Object,
    aborted: bool,
) -> Result<DealTuple<'py>> {
    let (round, dealer, honba, sticks, streak) = deal;
    let py = round.py();
    let (round, dealer) = (read::named(&round, "round")?, read::named(&dealer, "dealer")?);
    let (winners, ready) = (read::several(winners, "winners")?, read::several(ready, "ready")?);
    let outcome = match (&winners[..], &ready[..], aborted) {
        ([], [], true) => Outcome::Aborted,
        ([], ready, false) => Outcome::Drawn { ready },
        (winners, [], false) => Outcome::Won { winners },
        _ => {
            let message = "a hand is won, or drawn with some players ready, or aborted: only one";
            return Err(refusal(ErrorKind::Argument, message));
        }
    };
    let (riichi, rules) = (read::several(riichi, "riichi")?, read::rules(rules)?);
    let mut deal = Deal::default();
    (deal.round, deal.dealer) = (round, dealer);
    (deal.honba, deal.sticks, deal.streak) = (honba, sticks, streak);
    let next = deal.after(outcome, &riichi, rules)?;
    let winds = &objects().winds;
    Ok((
        winds.get(py, next.round),
        winds.get(py, next.dealer),
        next.honba,
        next.sticks,
        next.streak,
    ))
}

/// The sticks that a winner takes, and what they are worth, once `riichi` have put theirs down.
#[pyfunction]
fn sticks_with(sticks: &Object, riichi: &Object) -> Result<(u32, u64)> {
    let mut deal = Deal::default();
    deal.sticks = read::number(sticks, "sticks")?;
    let sticks = deal.sticks_with(&read::several(riichi, "riichi")?);
    Ok((sticks, Deal::STICK * u64::from(sticks)))
}

/// What the seats in `riichi` put on the table, as payments.
#[pyfunction]
fn stakes<'py>(riichi: &Object<'py>) -> Result<Object<'py>> {
    let stakes = Deal::stakes(&read::several(riichi, "riichi")?, Rules::RIICHI.seats());
    settlement::settlement_object(riichi.py(), &stakes)
}
