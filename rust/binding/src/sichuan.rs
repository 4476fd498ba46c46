//! The `SichuanDeal` class.

use pungchow::engine::{
    CallKind, DealEvent, Ending, ErrorKind, Kong, Named, SichuanDeal, Standing, Wind,
};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::classes::PyRules;
use crate::error::{Result, refuse};
use crate::objects::objects;
use crate::scored::read_scored;
use crate::settlement::settlement_object;
use crate::{Object, json, read};

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_class::<PySichuanDeal>()
}

/// The payments of one Sichuan deal, which goes on after a win.
///
/// Give it the kongs, the wins and the end of the wall as they happen. Each returns what is paid
/// for it, and `settlement` has it all. An event that is refused changes nothing.
///
/// Args:
///     rules: Sichuan `Rules`, or a preset's name such as `"sichuan"`.
#[pyclass(name = "SichuanDeal", module = "pungchow", eq)]
#[derive(PartialEq)]
struct PySichuanDeal(SichuanDeal);

#[pymethods]
impl PySichuanDeal {
    #[new]
    fn new(rules: &Object) -> Result<Self> {
        Ok(Self(SichuanDeal::new(read::rules(rules)?)?))
    }

    /// Pays for a kong that stands. One that is robbed is no kong, so give only the win.
    ///
    /// Args:
    ///     seat: Who made it.
    ///     kind: `"kong"`, of a discard; `"concealed_kong"`; or `"added_kong"`.
    ///     discarder: Who gave the tile of a `"kong"`.
    ///     just_drawn: The added tile was the one just drawn. Otherwise the kong earns nothing.
    #[pyo3(signature = (seat, kind, *, discarder = None, just_drawn = true))]
    fn kong<'py>(
        &mut self,
        seat: &Object<'py>,
        kind: &Object,
        discarder: Option<&Object>,
        just_drawn: bool,
    ) -> Result<Object<'py>> {
        let kong = read_kong(kind, discarder, just_drawn)?;
        settlement_object(seat.py(), &self.0.kong(read::named(seat, "seat")?, kong)?)
    }

    /// Pays the winners of one tile.
    ///
    /// Args:
    ///     scores_by_seat: Each winner's `Score`, or their fan as a number.
    ///     discarder: Who gave the tile. Without one, the win is a self-draw.
    ///     after_kong: They gave it straight after their kong. A `Score` says so by itself.
    #[pyo3(signature = (scores_by_seat, *, discarder = None, after_kong = false))]
    fn win<'py>(
        &mut self,
        scores_by_seat: &Object<'py>,
        discarder: Option<&Object>,
        after_kong: bool,
    ) -> Result<Object<'py>> {
        let mut ending = Ending::default();
        ending.scores = read::by_seat(scores_by_seat, "scores_by_seat", read_scored)?;
        let has_score = |seat: &Wind| ending.scores[seat.index()].is_some();
        ending.winners = Wind::ALL.iter().copied().filter(has_score).collect();
        ending.discarder = read::optional_name(discarder, "discarder")?;
        settlement_object(scores_by_seat.py(), &self.0.win(&ending, after_kong)?)
    }

    /// Ends the deal when the tiles run out, and pays those who are ready.
    ///
    /// Args:
    ///     hands_by_seat: The hand of each who has not won.
    ///     voids_by_seat: The void suit of each: `"m"`, `"p"` or `"s"`.
    ///     strayed: The seats that have ever discarded a tile of another suit than their void one.
    #[pyo3(
        signature = (hands_by_seat, voids_by_seat, *, strayed = None),
        text_signature = "($self, hands_by_seat, voids_by_seat, *, strayed=())"
    )]
    fn end<'py>(
        &mut self,
        hands_by_seat: &Object<'py>,
        voids_by_seat: &Object,
        strayed: Option<&Object>,
    ) -> Result<Object<'py>> {
        let sets = self.0.rules().table().sets();
        let hands = read::by_seat(hands_by_seat, "hands_by_seat", |hand| read::hand(hand, sets))?;
        let void = |suit: &Object| read::named(suit, "voids_by_seat");
        let voids = read::by_seat(voids_by_seat, "voids_by_seat", void)?;
        let strayed = read::optional_names(strayed, "strayed")?;
        settlement_object(hands_by_seat.py(), &self.0.end_with_hands(&hands, &voids, &strayed)?)
    }

    /// Ends the deal as `end` does, with no hands to look at. Anyone not named is unready.
    ///
    /// Args:
    ///     fan_by_seat: The fan of each ready player's best wait.
    ///     pigs: The seats that still hold their void suit.
    ///     fined: The seats that still hold it, and have discarded another suit too.
    #[pyo3(
        signature = (fan_by_seat, *, pigs = None, fined = None),
        text_signature = "($self, fan_by_seat, *, pigs=(), fined=())"
    )]
    fn end_as_told<'py>(
        &mut self,
        fan_by_seat: &Object<'py>,
        pigs: Option<&Object>,
        fined: Option<&Object>,
    ) -> Result<Object<'py>> {
        let ready = |fan: &Object| read::number(fan, "fan").map(Standing::Ready);
        let mut standings = read::by_seat(fan_by_seat, "fan_by_seat", ready)?;
        let pigs: Vec<Wind> = read::optional_names(pigs, "pigs")?;
        let fined: Vec<Wind> = read::optional_names(fined, "fined")?;
        let pigs = pigs.into_iter().map(|seat| (seat, Standing::Pig));
        for (seat, pig) in pigs.chain(fined.into_iter().map(|seat| (seat, Standing::FinedPig))) {
            if let Some(Standing::Ready(_)) = standings[seat.index()].replace(pig) {
                refuse!(Argument, "{seat} cannot be both ready and a flower pig");
            }
        }
        settlement_object(fan_by_seat.py(), &self.0.end(&standings)?)
    }

    /// The fan that `end` gives a hand for its best wait; `None` if it is not ready.
    ///
    /// Args:
    ///     hand: A `Hand`, its text, its tiles or 34 counts, of size 13.
    ///     void: Its player's void suit: `"m"`, `"p"` or `"s"`.
    fn best_wait(&self, hand: &Object, void: &Object) -> Result<Option<u32>> {
        let hand = read::hand(hand, self.0.rules().table().sets())?;
        Ok(self.0.standing(&hand, read::named(void, "void")?)?.fan())
    }

    /// The next after `seat` who is still in.
    fn after<'py>(&self, seat: &Object<'py>) -> Result<Object<'py>> {
        Ok(objects().winds.get(seat.py(), self.0.after(read::named(seat, "seat")?)))
    }

    /// Every payment so far. Those between the same two seats are joined.
    #[getter]
    fn settlement<'py>(&self, py: Python<'py>) -> Result<Object<'py>> {
        settlement_object(py, self.0.settlement())
    }

    /// The seats that are still in, East first.
    #[getter]
    fn playing<'py>(&self, py: Python<'py>) -> Result<Object<'py>> {
        objects().winds.tuple(py, &self.0.playing())
    }

    /// The seats that have won, in the order of their first wins.
    #[getter]
    fn winners<'py>(&self, py: Python<'py>) -> Result<Object<'py>> {
        objects().winds.tuple(py, self.0.winners())
    }

    /// Who draws after the last win; `None` before any.
    #[getter]
    fn next_to_draw<'py>(&self, py: Python<'py>) -> Object<'py> {
        objects().winds.optional(py, self.0.next_to_draw())
    }

    /// Who deals next: the first winner; the discarder, if several won first; or else East.
    #[getter]
    fn next_dealer<'py>(&self, py: Python<'py>) -> Object<'py> {
        objects().winds.get(py, self.0.next_dealer())
    }

    /// Whether three have won and left, or the wall has ended.
    #[getter]
    fn is_over(&self) -> bool {
        self.0.is_over()
    }

    fn __repr__(&self) -> String {
        let net = |&seat: &Wind| format!("{seat} {:+}", self.0.settlement().net(seat));
        let nets = Vec::from_iter(self.0.rules().seats().winds().iter().map(net)).join(", ");
        format!("<SichuanDeal {nets}{}>", if self.0.is_over() { "; over" } else { "" })
    }

    /// A pickle holds the rules, the events and whether the deal is over.
    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        let deal = &slf.try_borrow()?.0;
        let state = json::write(slf.py(), &(deal.events(), deal.is_over()))?;
        (slf.get_type(), (PyRules(deal.rules().clone()),), state).into_bound_py_any(slf.py())
    }

    fn __setstate__(slf: &Bound<Self>, state: &Object) -> PyResult<()> {
        let replay = |events: &[DealEvent], ends| -> Result<()> {
            Ok(slf.try_borrow_mut().map_err(PyErr::from)?.0.replay(events, ends)?)
        };
        if state.is_instance_of::<PyTuple>() {
            let (events, is_over): (Object, bool) = state.extract()?;
            return Ok(replay(&json::read::<Vec<_>>(&events, ErrorKind::Argument)?, is_over)?);
        }
        // Version 0.2 stored calls to the methods, and `kong` would now refuse a fifth.
        for (method, named) in state.extract::<Vec<(String, Bound<PyDict>)>>()? {
            if method != "kong" {
                slf.call_method(method, (), Some(&named))?;
                continue;
            }
            let item = |key| named.as_any().get_item(key);
            let discarder = Some(item("discarder")?).filter(|seat| !seat.is_none());
            let kong =
                read_kong(&item("kind")?, discarder.as_ref(), item("just_drawn")?.extract()?)?;
            replay(&[DealEvent::kong(read::named(&item("seat")?, "seat")?, kong)], false)?;
        }
        Ok(())
    }
}

fn read_kong(kind: &Object, discarder: Option<&Object>, just_drawn: bool) -> Result<Kong> {
    let discarder = read::optional_name(discarder, "discarder")?;
    Ok(match (read::named(kind, "kind")?, discarder) {
        (CallKind::Kong, Some(giver)) => Kong::Claimed(giver),
        (CallKind::ConcealedKong, None) => Kong::Concealed,
        (CallKind::AddedKong, None) if just_drawn => Kong::Added,
        (CallKind::AddedKong, None) => Kong::AddedLate,
        _ => {
            refuse!(
                Argument,
                "kind is kong with a discarder, or concealed_kong or added_kong with none"
            );
        }
    })
}
