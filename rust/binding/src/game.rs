//! The `Game` and `Entry` classes, on which a ledger keeps its book. They know players by number.

use pungchow::engine::{
    BySeat, DealEvent, End, Ending, Entry, ErrorKind, Game, Outcome, Payment, Terms, Wind,
};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::classes::PyRules;
use crate::error::{Result, refusal, refuse, wrong_type};
use crate::objects::objects;
use crate::scored::read_scored;
use crate::{Object, add_functions, json, read, settlement};

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    add_functions!(module, stakes);
    module.add_class::<PyEntry>()?;
    module.add_class::<PyGame>()
}

/// A settled hand, penalty or adjustment.
#[pyclass(name = "Entry", module = "pungchow._native", frozen)]
struct PyEntry(Entry);

#[pymethods]
impl PyEntry {
    #[new]
    fn new(value: &Object) -> Result<Self> {
        Ok(Self(json::read(value, ErrorKind::Ledger)?))
    }

    fn to_json<'py>(&self, py: Python<'py>) -> Result<Object<'py>> {
        json::write(py, &self.0)
    }
}

/// How a game stands between two hands.
#[pyclass(name = "Game", module = "pungchow._native", frozen)]
struct PyGame(Game);

/// The fields of Python's `DealEvent`, with seats for its players.
type EventFields<'py> = (Object<'py>, Object<'py>, Object<'py>, Object<'py>, bool, bool);

#[pymethods]
impl PyGame {
    #[new]
    fn new(
        rules: &Object,
        start: &Object,
        rounds: Option<&Object>,
        uma: &Object,
        oka: &Object,
        reseat: bool,
        table_points: bool,
    ) -> Result<Self> {
        let mut terms = read_terms(Terms::default(), Some(start), rounds, Some(uma), Some(oka))?;
        terms.reseat = reseat;
        terms.table_points = table_points;
        Ok(Self(Game::new(read::rules(rules)?, terms)?))
    }

    /// A game on the same terms, taken up at this `opening`.
    fn resumed(&self, deal: &Object, points: &Object) -> Result<Self> {
        let deal = json::read(deal, ErrorKind::Ledger)?;
        let points = json::read(points, ErrorKind::Ledger)?;
        Ok(Self(Game::resumed(self.0.rules(), self.0.terms().clone(), deal, points)?))
    }

    fn after(&self, entry: &PyEntry) -> Result<Self> {
        let mut next = self.0.clone();
        next.record(&entry.0)?;
        Ok(Self(next))
    }

    #[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
    fn won(
        &self,
        scores: &Object,
        winners: &Object,
        discarder: &Object,
        liable: &Object,
        riichi: &Object,
        birds: &Object,
        kongs: Vec<EventFields>,
    ) -> Result<PyEntry> {
        let mut ending = Ending::default();
        ending.scores = read::by_seat(scores, "scores_by_seat", read_scored)?;
        ending.winners = read::several(winners, "winner")?;
        ending.discarder = read::optional(discarder, seat)?;
        ending.liable = read::optional(liable, seat)?;
        ending.birds = read::tiles(birds, "birds")?.to_vec();
        Ok(PyEntry(self.0.settle(read_outcome(End::Won(ending), Some(riichi), kongs)?)?))
    }

    fn drawn(
        &self,
        ready: &Object,
        nagashi: &Object,
        riichi: &Object,
        aborted: bool,
        last_drawer: &Object,
        kongs: Vec<EventFields>,
    ) -> Result<PyEntry> {
        let ready = read::several(ready, "ready")?;
        let nagashi = read::several(nagashi, "nagashi")?;
        if aborted && !ready.is_empty() {
            refuse!(
                Argument,
                "a hand is won, or drawn with some players ready, or aborted: only one"
            );
        }
        if aborted && !nagashi.is_empty() {
            refuse!(Ledger, "an aborted hand has no nagashi mangan");
        }
        let end = if aborted { End::Aborted } else { End::Drawn { ready, nagashi } };
        let mut outcome = read_outcome(end, Some(riichi), kongs)?;
        outcome.last_drawer = read::optional(last_drawer, seat)?;
        Ok(PyEntry(self.0.settle(outcome)?))
    }

    fn played_out(&self, events: Vec<EventFields>) -> Result<PyEntry> {
        let outcome = read_outcome(End::PlayedOut, None, events)?;
        Ok(PyEntry(self.0.settle(outcome)?))
    }

    fn penalised(&self, offender: &Object) -> Result<PyEntry> {
        Ok(PyEntry(self.0.penalise(seat(offender)?)?))
    }

    fn adjusted(&self, gains: &Object, balanced: bool) -> Result<PyEntry> {
        let gains = read::by_seat(gains, "changes", |gain| saturated(gain, "a change"))?;
        Ok(PyEntry(self.0.adjust(BySeat(gains.map(Option::unwrap_or_default)), balanced)?))
    }

    fn closing(&self) -> PyEntry {
        PyEntry(self.0.closing())
    }

    fn again(&self, entry: &PyEntry) -> Result<PyEntry> {
        Ok(PyEntry(self.0.again(&entry.0)?))
    }

    fn placings<'py>(&self, py: Python<'py>, names: Vec<Object<'py>>) -> Result<Object<'py>> {
        placing_objects(py, &self.0, &names)
    }

    #[getter]
    fn rules(&self) -> PyRules {
        PyRules(self.0.rules().clone())
    }

    /// The terms, by the names of the arguments.
    #[getter]
    fn terms<'py>(&self, py: Python<'py>) -> Result<Object<'py>> {
        let terms = json::write(py, self.0.terms())?;
        terms.del_item("deals")?;
        Ok(terms)
    }

    /// The JSON of the deal and the points that it was resumed with, if it was.
    #[getter]
    fn opening<'py>(&self, py: Python<'py>) -> Result<Object<'py>> {
        json::write(py, &self.0.opening().map(|(deal, points)| (deal, points.0.to_vec())))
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

fn read_outcome(end: End, riichi: Option<&Object>, events: Vec<EventFields>) -> Result<Outcome> {
    let mut outcome = Outcome::from(end);
    outcome.riichi = read::optional_names(riichi, "riichi")?;
    for (kind, player, score, discarder, after_kong, same_tile) in events {
        let mut event = DealEvent::default();
        let kind = kind.str()?;
        event.kind = read::text(&kind)?.parse().map_err(|why| refusal(ErrorKind::Ledger, why))?;
        event.seat = seat(&player)?;
        event.score = read::optional(&score, read_scored)?;
        event.discarder = read::optional(&discarder, seat)?;
        event.after_kong = after_kong;
        event.same_tile = same_tile;
        outcome.events.push(event);
    }
    Ok(outcome)
}

/// These `terms`, changed by the arguments that are given.
pub fn read_terms(
    mut terms: Terms,
    start: Option<&Object>,
    rounds: Option<&Object>,
    uma: Option<&Object>,
    oka: Option<&Object>,
) -> Result<Terms> {
    terms.start = read::number_or(terms.start, start, "start")?;
    terms.oka = read::number_or(terms.oka, oka, "oka")?;
    if let Some(rounds) = rounds {
        terms.rounds = Some(read::number(rounds, "rounds")?);
        terms.deals = None;
    }
    if let Some(uma) = uma {
        let too_large =
            |_| refusal(ErrorKind::Argument, format!("an amount of uma is at most {}", i32::MAX));
        let amount = |amount| saturated(amount, "uma")?.try_into().map_err(too_large);
        let amounts = read::items(uma, "uma", ErrorKind::Argument)?;
        terms.uma = amounts.iter().map(amount).collect::<Result<_>>()?;
    }
    Ok(terms)
}

/// A `Placing` for each player, first place first. `names` has each player's, by their number.
pub fn placing_objects<'py>(
    py: Python<'py>,
    game: &Game,
    names: &[Object<'py>],
) -> Result<Object<'py>> {
    let class = py.import("pungchow._ledger.entry")?.getattr("Placing")?;
    let mut placings = Vec::new();
    for placing in game.placings() {
        let fields = PyDict::new(py);
        fields.set_item("name", names.get(placing.player.index()))?;
        fields.set_item("player", placing.player.index())?;
        fields.set_item("place", placing.place)?;
        fields.set_item("total", placing.total)?;
        fields.set_item("sticks", placing.sticks)?;
        fields.set_item("uma", placing.uma)?;
        fields.set_item("oka", placing.oka)?;
        fields.set_item("fines", placing.fines)?;
        fields.set_item("final", placing.result())?;
        fields.set_item("table_points", placing.table_points)?;
        placings.push(class.call((), Some(&fields))?);
    }
    Ok(PyTuple::new(py, placings)?.into_any())
}

/// A `Ledger` for these `names`, with the entries that led to `game`. It is ended if the game is over.
pub fn ledger_object<'py, 'a>(
    names: &Object<'py>,
    game: &Game,
    entries: impl IntoIterator<Item = &'a Entry>,
) -> Result<Object<'py>> {
    let entries = Vec::from_iter(entries.into_iter().cloned().map(PyEntry));
    let module = names.py().import("pungchow._ledger")?;
    Ok(module.call_method1("ledger_of", (names, PyGame(game.clone()), entries))?)
}

fn seat(seat: &Object) -> Result<Wind> {
    read::named(seat, "a seat")
}

/// A whole number of either sign. One that does not fit becomes one that is past every limit.
pub fn saturated(number: &Object, argument: &str) -> Result<i64> {
    if !read::is_integer(number) {
        return Err(wrong_type(format_args!("a whole number for {argument}"), number));
    }
    Ok(number.extract().unwrap_or(i64::MAX))
}

/// What the seats in `riichi` put on the table, as payments.
#[pyfunction]
fn stakes<'py>(riichi: &Object<'py>) -> Result<Object<'py>> {
    let stakes = read::several(riichi, "riichi")?.into_iter().map(Payment::stake);
    settlement::payment_tuple(riichi.py(), &Vec::from_iter(stakes))
}
