//! The questions of `pungchow.plan`, which gives them their signatures and their documentation.

use pungchow::bots::{Advice, Adviser};
use pungchow::engine::{self, Choice, Hand, Live, Named, Odds, Plan, Rules, Win};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::classes::{PyHand, PyRules};
use crate::error::Result;
use crate::objects::{objects, or_none};
use crate::read::Tiles;
use crate::referee::{action, view};
use crate::{Object, add_functions, calls, facts, read, scoring, shape, signals};

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    add_functions!(module, advise, danger, weak_waits);
    module.add_class::<Question>()
}

/// A hand, and the terms on which to plan for it.
#[pyclass(module = "pungchow._native", frozen)]
struct Question {
    hand: Hand,
    rules: Py<PyRules>,
    win: Win,
    seen: Tiles,
    most: Option<u32>,
}

#[pymethods]
impl Question {
    /// `function` is the name to give in an error about `facts`.
    #[new]
    fn new(
        function: &str,
        hand: &Object,
        rules: &Object,
        seen: &Object,
        most: &Object,
        facts: &Bound<PyDict>,
    ) -> Result<Self> {
        let rules = read::rules_object(rules)?;
        Ok(Self {
            hand: read::hand_and_rules(hand, rules)?.0,
            rules: rules.clone().unbind(),
            win: facts::read_dict(Some(facts), function)?,
            seen: read::optional_tiles(Some(seen), "seen")?,
            most: read::optional(most, |most| read::number(most, "most"))?,
        })
    }

    fn shanten(&self, py: Python) -> Result<i8> {
        self.ask(py, |plan| plan.shanten(&self.hand))
    }

    fn useful_tiles<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyDict>> {
        let live = Live::new(&self.hand, self.rules().table(), &self.seen)?;
        shape::live_copies(py, self.ask(py, |plan| plan.useful_tiles(&self.hand))?, &live)
    }

    fn targets<'py>(&self, limit: &Object<'py>) -> Result<Vec<Object<'py>>> {
        let py = limit.py();
        let limit = read::number(limit, "limit")?;
        let targets = self.ask(py, |plan| plan.targets(&self.hand, limit as usize))?;
        let object = |(hand, tile, score)| {
            let hand = Bound::new(py, PyHand(hand))?;
            scoring::score_object(&score, hand, &self.win.on(tile), self.rules.bind(py))
        };
        targets.into_iter().map(object).collect()
    }

    fn discards<'py>(&self, py: Python<'py>) -> Result<Vec<Object<'py>>> {
        shape::discard_objects(py, &self.ask(py, |plan| plan.discards(&self.hand))?)
    }

    fn calls<'py>(&self, tile: &Object<'py>, source: &Object) -> Result<Vec<Object<'py>>> {
        let py = tile.py();
        let tile = read::tile(tile)?;
        let source = read::named(source, "source")?;
        let object = |Choice { call, discard, shanten, useful, count, .. }| {
            objects().choice.make([
                or_none(py, call.map(|call| calls::call_object(py, &call)).transpose()?),
                objects().optional_tile(py, discard),
                shanten.into_bound_py_any(py)?,
                objects().tiles(py, useful)?,
                count.into_bound_py_any(py)?,
            ])
        };
        self.ask(py, |plan| plan.calls(&self.hand, tile, source))?.into_iter().map(object).collect()
    }

    fn odds<'py>(&self, draws: &Object<'py>, detours: &Object) -> Result<Vec<Object<'py>>> {
        let py = draws.py();
        let detours = read::number(detours, "detours")?;
        let draws = read::number(draws, "draws")?;
        let object = |Odds { tile, shanten, ready, win, value, .. }| {
            objects().odds.make([
                objects().optional_tile(py, tile),
                shanten.into_bound_py_any(py)?,
                ready.into_bound_py_any(py)?,
                win.into_bound_py_any(py)?,
                value.into_bound_py_any(py)?,
            ])
        };
        let odds = self.ask(py, |plan| plan.odds(&self.hand, draws, detours))?;
        odds.into_iter().map(object).collect()
    }
}

impl Question {
    fn rules(&self) -> &Rules {
        &self.rules.get().0
    }

    /// Asks the plan, with the GIL released.
    fn ask<T: Send>(
        &self,
        py: Python,
        ask: impl FnOnce(Plan) -> engine::Result<T> + Send,
    ) -> Result<T> {
        Ok(signals::detached(py, |signals| {
            let plan = Plan::new(self.rules(), self.win).seeing(&self.seen);
            ask(plan.within(self.most.unwrap_or(u32::MAX)).watched_by(&|| signals.go_on()))
        })??)
    }
}

/// For each concealed kind, the ways in which an opponent can wait on it.
#[pyfunction]
fn danger<'py>(
    hand: &Object<'py>,
    rules: &Object,
    seen: &Object,
    safe: &Object,
) -> Result<Bound<'py, PyDict>> {
    let py = hand.py();
    let (hand, rules) = read::hand_and_rules(hand, rules)?;
    let seen = read::optional_tiles(Some(seen), "seen")?;
    let safe = read::optional_tiles(Some(safe), "safe")?;
    let ways = PyDict::new(py);
    for (kind, count) in engine::danger(&hand, rules, &seen, &safe)? {
        ways.set_item(objects().tile(py, kind), count)?;
    }
    Ok(ways)
}

/// Every legal action of a view, best first.
#[pyfunction]
fn advise<'py>(
    view: &Object<'py>,
    detours: &Object,
    most: &Object,
    no_riichi: bool,
    facts: &Bound<PyDict>,
) -> Result<Vec<Object<'py>>> {
    let py = view.py();
    let view = view::read(view)?;
    let bound = |object, name| {
        read::optional(object, |number| {
            Ok(read::number(number, name)?.try_into().unwrap_or(u8::MAX))
        })
    };
    let mut adviser = Adviser::default();
    adviser.detours = bound(detours, "detours")?;
    adviser.most = bound(most, "most")?;
    adviser.no_riichi = no_riichi;
    if !facts.is_empty() {
        facts.set_item("seat", "east")?;
        facts.set_item("round", "east")?;
        adviser.facts = facts::read_dict(Some(facts), "advise")?;
    }
    let rules = Bound::new(py, PyRules(Rules::clone(&view.rules)))?;
    let ranked = py.detach(|| adviser.advise(&view))?;
    ranked.into_iter().map(|advice| advice_object(advice, &rules)).collect()
}

fn advice_object<'py>(advice: Advice, rules: &Bound<'py, PyRules>) -> Result<Object<'py>> {
    let py = rules.py();
    let objects = objects();
    let target = advice.target.map(|(hand, win, score)| {
        scoring::score_object(&score, Bound::new(py, PyHand(hand))?, &win, rules)
    });
    objects.advice.make([
        action::object(py, advice.action)?,
        advice.why.into_bound_py_any(py)?,
        advice.worth.into_bound_py_any(py)?,
        advice.ready.into_bound_py_any(py)?,
        advice.win.into_bound_py_any(py)?,
        advice.value.into_bound_py_any(py)?,
        objects.optional_tile(py, advice.discard),
        PyTuple::new(py, &advice.dangers.0[..rules.get().0.seats().count()])?.into_any(),
        advice.shanten.into_bound_py_any(py)?,
        objects.tiles(py, advice.useful)?,
        advice.count.into_bound_py_any(py)?,
        advice.furiten.into_bound_py_any(py)?,
        advice.folds.into_bound_py_any(py)?,
        objects.forms.optional(py, advice.form),
        or_none(py, target.transpose()?),
    ])
}

/// Each wait that may not win on a discard: its tile, the ways in which it can, and why it may not.
#[pyfunction]
fn weak_waits<'py>(hand: &Object<'py>, rules: &Object) -> Result<Vec<Object<'py>>> {
    let py = hand.py();
    let (hand, rules) = read::hand_and_rules(hand, rules)?;
    let needs = |&(flag, winds): &(Option<engine::Flag>, bool)| {
        Vec::from_iter(flag.map(Named::name).into_iter().chain(winds.then_some("winds")))
    };
    let object = |weak: engine::WeakWait| {
        let ways = Vec::from_iter(weak.ways.iter().map(needs));
        Ok((objects().tile(py, weak.wait), ways, weak.reason).into_bound_py_any(py)?)
    };
    py.detach(|| engine::weak_waits(&hand, rules))?.into_iter().map(object).collect()
}
