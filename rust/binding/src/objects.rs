//! The package's Python classes, and the values that are made once and shared by every result.

use std::marker::PhantomData;
use std::sync::OnceLock;

use pungchow::engine::{
    CallKind, Flag, Form, MeldKind, Named, Part, Placement, Rules, Set, SetKind, Source, Tile,
    Unit, Wait, Wind,
};
use pungchow::referee::ActionKind;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyString, PyTuple};

use crate::Object;
use crate::classes::PyRules;
use crate::error::Result;
use crate::record::Record;

/// Filled at import and never changed, so reading it takes no lock.
static OBJECTS: OnceLock<Objects> = OnceLock::new();

#[inline]
pub fn objects() -> &'static Objects {
    OBJECTS.get().expect("importing the module loads its objects")
}

pub fn are_loaded() -> bool {
    OBJECTS.get().is_some()
}

pub struct Objects {
    tile_class: Py<PyAny>,
    /// One object for each of the core's presets, in its order.
    pub presets: Vec<Py<PyRules>>,
    /// The `int`s 0 to 4, of which CPython has one each.
    pub counts: [Py<PyAny>; 5],
    tiles: [Py<PyAny>; Tile::JOKER.index() + 1],
    empty: Py<PyAny>,
    /// For each flag, the `Score.facts` that has nothing else.
    pub flags_alone: Vec<Py<PyTuple>>,
    sets: Vec<Py<PyAny>>,
    placements: Vec<Py<PyAny>>,

    pub action_kinds: Members<ActionKind>,
    pub call_kinds: Members<CallKind>,
    pub forms: Members<Form>,
    pub meld_kinds: Members<MeldKind>,
    pub sources: Members<Source>,
    pub units: Members<Unit>,
    pub winds: Members<Wind>,

    pub meld: Record<4>,
    pub split: Record<6>,
    pub discard: Record<5>,
    pub choice: Record<5>,
    pub advice: Record<15>,
    pub odds: Record<5>,
    pub call: Record<5>,
    pub resolution: Record<2>,
    pub element: Record<6>,
    pub score: Record<12>,
    pub riichi_score: Record<15>,
    pub classical_score: Record<14>,
    pub payment: Record<3>,
    pub settlement: Record<2>,
    pub action: Record<5>,
    pub view: Record<20>,
    pub player_view: Record<15>,
    pub outcome: Record<12>,
    pub win: Record<4>,
    pub decision: Record<5>,
}

/// The members of the Python enum that mirrors `T`, each with its name as an interned string.
pub struct Members<T>(Vec<[Py<PyAny>; 2]>, PhantomData<T>);

impl<T: Named> Members<T> {
    fn new(class: Object) -> PyResult<Self> {
        let members = T::ALL.iter().map(|value| {
            let name = PyString::intern(class.py(), value.name()).into_any();
            Ok([class.call1((&name,))?.unbind(), name.unbind()])
        });
        Ok(Self(members.collect::<PyResult<_>>()?, PhantomData))
    }

    #[inline]
    pub fn get<'py>(&self, py: Python<'py>, value: T) -> Object<'py> {
        self.0[value.index()][0].bind(py).clone()
    }

    /// The value of a member, or of its name as written in source code, known by its address.
    #[inline]
    pub fn value(&self, object: &Object) -> Option<T> {
        let is_it = |[member, name]: &[Py<PyAny>; 2]| object.is(member) || object.is(name);
        T::ALL.get(self.0.iter().position(is_it)?).copied()
    }

    pub fn tuple<'py>(&self, py: Python<'py>, values: &[T]) -> Result<Object<'py>> {
        Ok(PyTuple::new(py, values.iter().map(|&value| self.get(py, value)))?.into_any())
    }

    #[inline]
    pub fn optional<'py>(&self, py: Python<'py>, value: Option<T>) -> Object<'py> {
        or_none(py, value.map(|value| self.get(py, value)))
    }
}

/// The object, or else `None`.
#[inline]
pub fn or_none<'py>(py: Python<'py>, object: Option<Object<'py>>) -> Object<'py> {
    object.unwrap_or_else(|| py.None().into_bound(py))
}

impl Objects {
    #[inline]
    pub fn is_tile(&self, object: &Object) -> bool {
        object.get_type_ptr().cast() == self.tile_class.as_ptr()
    }

    #[inline]
    pub fn tile<'py>(&self, py: Python<'py>, tile: Tile) -> Object<'py> {
        self.tiles[tile.index()].bind(py).clone()
    }

    /// A count of copies.
    #[inline]
    pub fn count<'py>(&self, py: Python<'py>, count: u8) -> Object<'py> {
        let known = self.counts.get(usize::from(count));
        known.map_or_else(|| PyInt::new(py, count).into_any(), |count| count.bind(py).clone())
    }

    #[inline]
    pub fn optional_tile<'py>(&self, py: Python<'py>, tile: Option<Tile>) -> Object<'py> {
        or_none(py, tile.map(|tile| self.tile(py, tile)))
    }

    /// A tuple of tiles.
    #[inline]
    pub fn tiles<'py>(
        &self,
        py: Python<'py>,
        tiles: impl IntoIterator<Item = Tile, IntoIter: ExactSizeIterator>,
    ) -> Result<Object<'py>> {
        let tiles = tiles.into_iter();
        if tiles.len() == 0 {
            return Ok(self.empty.bind(py).clone());
        }
        Ok(PyTuple::new(py, tiles.map(|tile| self.tile(py, tile)))?.into_any())
    }

    #[inline]
    pub fn set<'py>(&self, py: Python<'py>, set: Set) -> Object<'py> {
        self.sets[set_place(set)].bind(py).clone()
    }

    #[inline]
    pub fn placement<'py>(&self, py: Python<'py>, placement: Placement) -> Object<'py> {
        self.placements[placement_place(placement)].bind(py).clone()
    }

    fn share_sets(&mut self, class: Object, kinds: &Members<SetKind>) -> Result<()> {
        let py = class.py();
        let record = Record::new(class, "kind tiles concealed melded")?;
        self.sets.resize_with(SetKind::ALL.len() * 4 * Tile::KINDS, || py.None());
        for set in Set::all() {
            let made = record.make([
                kinds.get(py, set.kind),
                self.tiles(py, set.tiles())?,
                set.concealed.into_bound_py_any(py)?,
                set.melded.into_bound_py_any(py)?,
            ])?;
            self.sets[set_place(set)] = made.unbind();
        }
        Ok(())
    }

    fn share_placements(
        &mut self,
        class: Object,
        parts: &Members<Part>,
        waits: &Members<Wait>,
    ) -> Result<()> {
        let py = class.py();
        let record = Record::new(class, "part index wait")?;
        for index in 0..14u8 {
            for &part in Part::ALL {
                for &wait in Wait::ALL {
                    let values =
                        [parts.get(py, part), index.into_bound_py_any(py)?, waits.get(py, wait)];
                    self.placements.push(record.make(values)?.unbind());
                }
            }
        }
        Ok(())
    }
}

#[inline]
fn set_place(set: Set) -> usize {
    let sort = 4 * set.kind.index() + 2 * usize::from(set.concealed) + usize::from(set.melded);
    sort * Tile::KINDS + set.low.index()
}

#[inline]
fn placement_place(Placement { part, index, wait }: Placement) -> usize {
    (usize::from(index) * Part::ALL.len() + part.index()) * Wait::ALL.len() + wait.index()
}

const SCORE_FIELDS: &str =
    "total valid reason elements split hand winning seat round self_drawn rules facts";

pub fn load(py: Python) -> Result<()> {
    let tiles = py.import("pungchow._tiles")?;
    let enums = py.import("pungchow._enums")?;
    let results = py.import("pungchow._results")?;
    let class = |name| results.getattr(name);
    let presets = Rules::presets().iter().map(|rules| Py::new(py, PyRules(rules.clone())));
    let alone = |flag: &Flag| PyTuple::new(py, [(flag.name(), true)]).map(Bound::unbind);
    let mut objects = Objects {
        tile_class: tiles.getattr("Tile")?.unbind(),
        presets: presets.collect::<PyResult<_>>()?,
        counts: [0, 1, 2, 3, 4].into_bound_py_any(py)?.extract()?,
        tiles: tiles.getattr("TILES")?.extract()?,
        empty: PyTuple::empty(py).into_any().unbind(),
        flags_alone: Flag::ALL.iter().map(alone).collect::<PyResult<_>>()?,
        sets: Vec::new(),
        placements: Vec::new(),

        action_kinds: Members::new(enums.getattr("ActionKind")?)?,
        call_kinds: Members::new(enums.getattr("CallKind")?)?,
        forms: Members::new(enums.getattr("Form")?)?,
        meld_kinds: Members::new(enums.getattr("MeldKind")?)?,
        sources: Members::new(enums.getattr("Source")?)?,
        units: Members::new(enums.getattr("Unit")?)?,
        winds: Members::new(enums.getattr("Wind")?)?,

        meld: Record::new(class("Meld")?, "kind tiles claimed source")?,
        split: Record::new(class("Split")?, "form sets pair singles placement wilds")?,
        discard: Record::new(class("Discard")?, "tile shanten useful count form")?,
        choice: Record::new(class("Choice")?, "call discard shanten useful count")?,
        advice: Record::new(
            class("Advice")?,
            "action why worth ready win value discard dangers shanten useful count furiten \
             folds form target",
        )?,
        odds: Record::new(class("Odds")?, "tile shanten ready win value")?,
        call: Record::new(class("Call")?, "kind tile consumed source forbidden")?,
        resolution: Record::new(class("Resolution")?, "seats aborted")?,
        element: Record::new(class("Element")?, "id name native_name value count unit")?,
        score: Record::new(class("Score")?, SCORE_FIELDS)?,
        riichi_score: Record::new(
            class("RiichiScore")?,
            &format!("{SCORE_FIELDS} han fu yakuman"),
        )?,
        classical_score: Record::new(
            class("ClassicalScore")?,
            &format!("{SCORE_FIELDS} points doubles"),
        )?,
        payment: Record::new(class("Payment")?, "payer payee amount")?,
        settlement: Record::new(class("Settlement")?, "payments seats")?,
        action: Record::new(class("Action")?, "kind tile consumed suit held")?,
        view: Record::new(
            class("View")?,
            "player rules seat round dealer points hand drawn left dora seen legal players \
             honba sticks streak turn offered given furiten",
        )?,
        player_view: Record::new(
            class("PlayerView")?,
            "discards melds bonus concealed riichi void left claimed just_drawn declared_at \
             added norths passed won shown",
        )?,
        outcome: Record::new(
            class("Outcome")?,
            "kind wins net points round dealer honba birds reason ready nagashi goulash",
        )?,
        win: Record::new(class("Win")?, "player score discarder liable")?,
        decision: Record::new(class("Decision")?, "player view legal action hand_number")?,
    };
    objects.share_sets(class("Set")?, &Members::new(enums.getattr("SetKind")?)?)?;
    let parts = Members::new(enums.getattr("Part")?)?;
    let waits = Members::new(enums.getattr("Wait")?)?;
    objects.share_placements(class("Placement")?, &parts, &waits)?;
    OBJECTS.get_or_init(|| objects);
    Ok(())
}
