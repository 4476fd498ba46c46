//! The `Game` class, on which a ledger keeps its book.

use pungchow::engine::{Deal, ErrorKind, Game, Outcome, Terms};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::error::{Result, refusal, wrong_type};
use crate::objects::objects;
use crate::{Object, add_functions, read, settlement};

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    add_functions!(module, sticks_with, stakes);
    module.add_class::<PyGame>()
}

/// How a game stands between two hands. A player is a number: their seat in the first hand.
#[pyclass(name = "Game", module = "pungchow._native", frozen)]
struct PyGame(Game);

/// The player, place, sticks, uma, oka, fines, result and table points.
type PlacingTuple = (usize, usize, i128, i128, i128, i128, i128, Option<f64>);

#[pymethods]
impl PyGame {
    #[new]
    fn new(
        rules: &Object,
        start: &Object,
        rounds: &Object,
        uma: &Object,
        oka: &Object,
        reseat: bool,
        table_points: bool,
    ) -> Result<Self> {
        let mut terms = Terms::default();
        (terms.start, terms.oka) = (read::number(start, "start")?, read::number(oka, "oka")?);
        terms.rounds = read::optional(rounds, |rounds| read::number(rounds, "rounds"))?;
        let uma = read::items(uma, "uma", ErrorKind::Argument)?;
        terms.uma = uma.iter().map(uma_amount).collect::<Result<_>>()?;
        (terms.reseat, terms.table_points) = (reseat, table_points);
        Ok(Self(Game::new(read::rules(rules)?, terms)?))
    }

    /// The game after a hand, with each seat's gain. One without winners was drawn.
    fn after(
        &self,
        winners: &Object,
        ready: &Object,
        riichi: &Object,
        aborted: bool,
        gains: Vec<i64>,
    ) -> Result<Self> {
        let (winners, ready) = (read::several(winners, "winners")?, read::several(ready, "ready")?);
        let outcome = match (&winners[..], &ready[..], aborted) {
            ([], [], true) => Outcome::Aborted,
            ([], ready, false) => Outcome::drawn(ready),
            (winners, [], false) => Outcome::won(winners),
            _ => {
                let message =
                    "a hand is won, or drawn with some players ready, or aborted: only one";
                return Err(refusal(ErrorKind::Argument, message));
            }
        };
        Ok(Self(self.0.after(outcome, &read::several(riichi, "riichi")?, by_seat(&gains))?))
    }

    /// The game after a deal that went on after its wins, with each seat's gain.
    fn played_out(&self, next_dealer: &Object, gains: Vec<i64>) -> Result<Self> {
        let outcome = Outcome::played_out(read::named(next_dealer, "next_dealer")?);
        Ok(Self(self.0.after(outcome, &[], by_seat(&gains))?))
    }

    /// The game after something that is no hand, with each seat's gain and fine.
    fn adjusted(&self, gains: Vec<i64>, fines: Vec<u32>) -> Self {
        Self(self.0.adjusted(by_seat(&gains), by_seat(&fines)))
    }

    /// How the players finish if the game ends here, first place first.
    fn placings(&self) -> Vec<PlacingTuple> {
        let placings = self.0.placings().into_iter();
        placings
            .map(|p| {
                (p.player, p.place, p.sticks, p.uma, p.oka, p.fines, p.result(), p.table_points)
            })
            .collect()
    }

    /// The terms, by the names of the arguments.
    #[getter]
    fn terms<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyDict>> {
        let (terms, named) = (self.0.terms(), PyDict::new(py));
        named.set_item("start", terms.start)?;
        named.set_item("rounds", terms.rounds)?;
        named.set_item("uma", &terms.uma)?;
        named.set_item("oka", terms.oka)?;
        named.set_item("reseat", terms.reseat)?;
        named.set_item("table_points", terms.table_points)?;
        Ok(named)
    }

    /// The round wind, the honba, the sticks and the dealer's streak.
    #[getter]
    fn deal<'py>(&self, py: Python<'py>) -> (Object<'py>, u32, u32, u32) {
        let deal = self.0.deal();
        (objects().winds.get(py, deal.round), deal.honba, deal.sticks, deal.streak)
    }

    #[getter]
    fn seating(&self) -> Vec<usize> {
        self.0.seating()
    }

    #[getter]
    fn totals(&self) -> Vec<i128> {
        self.0.totals().to_vec()
    }

    #[getter]
    fn plays_on(&self) -> bool {
        self.0.plays_on()
    }

    #[getter]
    fn is_over(&self) -> bool {
        self.0.is_over()
    }

    #[getter]
    fn unmet_goal(&self) -> Option<u32> {
        self.0.unmet_goal()
    }
}

fn uma_amount(amount: &Object) -> Result<i32> {
    if !read::is_integer(amount) {
        return Err(wrong_type("whole numbers for uma", amount));
    }
    let too_large = format_args!("an amount of uma is at most {}", i32::MAX);
    amount.extract().map_err(|_| refusal(ErrorKind::Argument, too_large))
}

/// A value for each wind, from those of the seats that play.
fn by_seat<T: Copy + Default>(values: &[T]) -> [T; 4] {
    std::array::from_fn(|seat| values.get(seat).copied().unwrap_or_default())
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
    settlement::payment_tuple(riichi.py(), &Deal::stakes(&read::several(riichi, "riichi")?))
}
