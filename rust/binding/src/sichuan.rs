//! The `SichuanDeal` class.

use pungchow::engine::{
    CallKind, Ending, ErrorKind, Named, SichuanDeal, SichuanEvent, SichuanKong, Standing, Wind,
};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};

use crate::classes::PyRules;
use crate::error::{Result, refusal};
use crate::objects::objects;
use crate::scored::read_scored;
use crate::settlement::settlement_object;
use crate::{Object, read};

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
        let discarder = discarder.map(|seat| read::named(seat, "discarder")).transpose()?;
        let kong = match (read::named(kind, "kind")?, discarder) {
            (CallKind::Kong, Some(giver)) => SichuanKong::Claimed(giver),
            (CallKind::ConcealedKong, None) => SichuanKong::Concealed,
            (CallKind::AddedKong, None) if just_drawn => SichuanKong::Added,
            (CallKind::AddedKong, None) => SichuanKong::AddedLate,
            _ => {
                let message =
                    "kind is kong with a discarder, or concealed_kong or added_kong with none";
                return Err(refusal(ErrorKind::Argument, message));
            }
        };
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
        ending.discarder = discarder.map(|seat| read::named(seat, "discarder")).transpose()?;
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
        let pigs = read::optional_names::<Wind>(pigs, "pigs")?
            .into_iter()
            .map(|seat| (seat, Standing::Pig));
        let fined = read::optional_names::<Wind>(fined, "fined")?
            .into_iter()
            .map(|seat| (seat, Standing::FinedPig));
        for (seat, pig) in pigs.chain(fined) {
            if let Some(Standing::Ready(_)) = standings[seat.index()].replace(pig) {
                let message = format_args!("{seat} cannot be both ready and a flower pig");
                return Err(refusal(ErrorKind::Argument, message));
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

    /// A pickle holds the rules and the calls that make the deal again, whose names cannot change.
    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        let (py, deal) = (slf.py(), &slf.try_borrow()?.0);
        let calls = deal.events().iter().map(|&event| call_for(py, event));
        let calls = calls.collect::<PyResult<Vec<_>>>()?;
        (slf.get_type(), (PyRules(deal.rules().clone()),), calls).into_bound_py_any(py)
    }

    fn __setstate__(slf: &Bound<Self>, calls: Vec<(String, Bound<PyDict>)>) -> PyResult<()> {
        calls
            .iter()
            .try_for_each(|(method, named)| slf.call_method(method, (), Some(named)).map(drop))
    }
}

/// The method that gives a deal an event, with its keywords as plain values.
fn call_for(py: Python, event: SichuanEvent) -> PyResult<(&'static str, Bound<PyDict>)> {
    let keywords = PyDict::new(py);
    let seats = || Wind::ALL.iter().map(|seat| seat.name());
    let set_fan = |keyword: &str, fan: [Option<u32>; 4]| {
        keywords.set_item(keyword, seats().zip(fan).into_py_dict(py)?)
    };
    let method = match event {
        SichuanEvent::Kong(seat, kong) => {
            let (kind, discarder) = match kong {
                SichuanKong::Claimed(giver) => (CallKind::Kong, Some(giver)),
                SichuanKong::Concealed => (CallKind::ConcealedKong, None),
                _ => (CallKind::AddedKong, None),
            };
            keywords.set_item("seat", seat.name())?;
            keywords.set_item("kind", kind.name())?;
            keywords.set_item("discarder", discarder.map(Wind::name))?;
            keywords.set_item("just_drawn", kong != SichuanKong::AddedLate)?;
            "kong"
        }
        SichuanEvent::Win { fan, discarder, after_kong } => {
            set_fan("scores_by_seat", fan)?;
            keywords.set_item("discarder", discarder.map(Wind::name))?;
            keywords.set_item("after_kong", after_kong)?;
            "win"
        }
        SichuanEvent::End(standings) => {
            set_fan("fan_by_seat", standings.map(|standing| standing?.fan()))?;
            for (keyword, pig) in [("pigs", Standing::Pig), ("fined", Standing::FinedPig)] {
                let pigs = seats().zip(standings).filter(|&(_, own)| own == Some(pig));
                keywords.set_item(keyword, Vec::from_iter(pigs.map(|(seat, _)| seat)))?;
            }
            "end_as_told"
        }
    };
    Ok((method, keywords))
}
