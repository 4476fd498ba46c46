//! The `Hand` class.

use pungchow::engine::{ErrorKind, Hand, HandJson, Meld, Sets, Spelled};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};

use crate::classes::{PyHand, pydantic_hook};
use crate::error::{Result, wrong_type};
use crate::objects::objects;
use crate::{Object, add_functions, json, read};

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    add_functions!(
        module,
        parse_tile,
        hand_of,
        admitted,
        sizes,
        unknown_melds,
        tiles_of,
        spell,
        meld_text
    );
    module.add_class::<PyHand>()
}

#[pymethods]
impl PyHand {
    #[new]
    #[pyo3(signature = (text, *, partial = false, sets = None), text_signature = "(text, *, partial=False, sets=4)")]
    fn new(text: &Object, partial: bool, sets: Option<&Object>) -> Result<Self> {
        let Ok(text) = text.cast::<PyString>() else {
            return Err(wrong_type("text (see also Hand.from_tiles and Hand.from_counts)", text));
        };
        let hand = Hand::parse(&read::text(text)?, read::sets(sets)?)?;
        Ok(Self(if partial { hand.filled()? } else { hand }))
    }

    /// The hand with these counts of concealed tiles.
    ///
    /// Args:
    ///     counts: 34 integers, for 1m to 9m, 1p to 9p, 1s to 9s and 1z to 7z.
    ///     melds: `Meld`s or their text. If left out, a short hand is filled up with unknown ones.
    ///     norths: How many norths it has extracted, as it may among three players.
    ///     sets: How many sets it has when complete: 4, or 5 under Taiwanese rules.
    #[staticmethod]
    #[pyo3(
        signature = (counts, melds = None, *, norths = None, sets = None),
        text_signature = "(counts, melds=None, *, norths=0, sets=4)"
    )]
    fn from_counts(
        counts: &Object,
        melds: Option<&Object>,
        norths: Option<&Object>,
        sets: Option<&Object>,
    ) -> Result<Self> {
        let counts = read::counts(counts)?;
        let sets = read::sets(sets)?;
        let hand = match melds {
            Some(melds) => Hand::with_melds(&counts, &read::melds(melds)?, sets)?,
            None => Hand::from_counts(&counts, sets)?,
        };
        with_norths(hand, norths)
    }

    /// The hand with these tiles and melds.
    ///
    /// Args:
    ///     tiles: The concealed tiles, with any flowers and seasons, as `Tile`s or their texts.
    ///     melds: `Meld`s or their text, such as `"pung(555z)"`.
    ///     norths: How many norths it has extracted, as it may among three players.
    ///     sets: How many sets it has when complete: 4, or 5 under Taiwanese rules.
    #[staticmethod]
    #[pyo3(
        signature = (tiles, melds = None, *, norths = None, sets = None),
        text_signature = "(tiles, melds=(), *, norths=0, sets=4)"
    )]
    fn from_tiles(
        tiles: &Object,
        melds: Option<&Object>,
        norths: Option<&Object>,
        sets: Option<&Object>,
    ) -> Result<Self> {
        let mut melds = melds.map(read::melds).transpose()?.unwrap_or_default();
        // Text may bring melds of its own, which must not be taken for loose tiles.
        let hand = if tiles.is_instance_of::<PyString>() || tiles.is_instance_of::<Self>() {
            let given = read::hand(tiles, read::sets(sets)?)?;
            let sets = sets.map_or(Ok(given.sets()), |sets| read::sets(Some(sets)))?;
            melds.splice(..0, given.melds().iter().copied());
            let loose = Vec::from_iter(given.tiles().chain(given.bonus()));
            Hand::from_tiles(&loose, &melds, sets)?.with_norths(given.norths())?
        } else {
            Hand::from_tiles(&read::tiles(tiles, "tiles")?, &melds, read::sets(sets)?)?
        };
        with_norths(hand, norths)
    }

    /// The hand that `to_json` gave this `value` for, checked like any other input.
    #[staticmethod]
    fn from_json(value: &Object) -> Result<Self> {
        if value.is_instance_of::<PyString>() {
            return hand_of(value, None);
        }
        let json: HandJson = json::read(value, ErrorKind::Hand)
            .map_err(|why| why.about(value.py(), "not the JSON of a hand"))?;
        Ok(Self(json.try_into()?))
    }

    /// The hand as plain JSON values.
    fn to_json<'py>(slf: &Bound<'py, Self>) -> Result<Object<'py>> {
        json::write(slf.py(), &slf.get().0)
    }

    /// How many concealed tiles there are of each of the 34 kinds.
    #[getter]
    fn counts<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.counts())
    }

    /// The concealed tiles, ascending, with the jokers last.
    #[getter]
    fn tiles<'py>(&self, py: Python<'py>) -> Result<Object<'py>> {
        objects().tiles(py, self.0.tiles())
    }

    /// How many jokers it holds. They are the last of `tiles`, and are not among `counts`.
    #[getter]
    fn jokers(&self) -> u8 {
        self.0.jokers()
    }

    /// How many norths lie extracted beside it, as they may among three players.
    #[getter]
    fn norths(&self) -> u8 {
        self.0.norths()
    }

    /// The sets that lie on the table, in the order made.
    #[getter]
    fn melds<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyTuple>> {
        let melds = self.0.melds().iter().map(|&meld| meld_object(py, meld));
        Ok(PyTuple::new(py, melds.collect::<Result<Vec<_>>>()?)?)
    }

    /// The flowers and seasons, ascending.
    #[getter]
    fn bonus<'py>(&self, py: Python<'py>) -> Result<Object<'py>> {
        objects().tiles(py, self.0.bonus())
    }

    /// The concealed tiles, plus three for each meld, even a kong.
    #[getter]
    fn size(&self) -> u8 {
        self.0.size()
    }

    /// How many sets it has beside its pair when complete.
    #[getter]
    fn sets(&self) -> u8 {
        self.0.sets().count()
    }

    /// Whether every meld is a concealed kong. An unknown meld may have been claimed.
    #[getter]
    fn is_concealed(&self) -> bool {
        self.0.is_concealed()
    }

    /// The hand with `tile` added. A flower or a season goes aside, and adds no size.
    fn draw(&self, tile: &Object) -> Result<Self> {
        Ok(Self(self.0.draw(read::tile(tile)?)?))
    }

    /// The hand without the concealed `tile`. A red five is not a plain one.
    fn discard(&self, tile: &Object) -> Result<Self> {
        Ok(Self(self.0.discard(read::tile(tile)?)?))
    }

    /// The hand after a call. One that it could never make is a `CallError`.
    ///
    /// Args:
    ///     call: One that `claims` or `declarations` listed.
    ///     rules: `Rules`, or a preset's name such as `"riichi"`.
    fn apply(&self, call: &Object, rules: &Object) -> Result<Self> {
        Ok(Self(self.0.apply(&read::call(call)?, read::rules(rules)?)?))
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __format__<'py>(&self, spec: &Object<'py>) -> PyResult<Object<'py>> {
        PyString::new(spec.py(), &self.__str__()).call_method1("__format__", (spec,))
    }

    fn __repr__(&self) -> String {
        match self.0.sets() {
            Sets::Four => format!("Hand('{}')", self.0),
            sets => format!("Hand('{}', sets={})", self.0, sets.count()),
        }
    }

    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        let py = slf.py();
        match slf.get().0.sets() {
            Sets::Four => (slf.get_type(), (slf.get().__str__(),)).into_bound_py_any(py),
            _ => {
                py.import("pungchow._pickling")?.call_method1("by_name", (slf, Self::to_json(slf)?))
            }
        }
    }

    fn _repr_svg_<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        slf.py().import("pungchow.pictures")?.call_method1("svg", (slf,))
    }

    #[classattr]
    fn __get_pydantic_core_schema__(py: Python) -> PyResult<Object> {
        pydantic_hook(py, "__get_pydantic_core_schema__")
    }

    #[classattr]
    fn __get_pydantic_json_schema__(py: Python) -> PyResult<Object> {
        pydantic_hook(py, "__get_pydantic_json_schema__")
    }

    #[classattr]
    fn __pydantic_serializer__(py: Python) -> PyResult<Object> {
        pydantic_hook(py, "__pydantic_serializer__")
    }
}

fn with_norths(hand: Hand, norths: Option<&Object>) -> Result<PyHand> {
    let norths = read::number_or(0, norths, "norths")?;
    Ok(PyHand(hand.with_norths(norths.try_into().unwrap_or(u8::MAX))?))
}

pub fn meld_object(py: Python, meld: Meld) -> Result<Object> {
    let objects = objects();
    let (claimed, source) = meld.claim().unzip();
    objects.meld.make([
        objects.meld_kinds.get(py, meld.kind()),
        objects.tiles(py, meld.tiles())?,
        objects.optional_tile(py, claimed),
        objects.sources.optional(py, source),
    ])
}

/// The tile that a text names.
#[pyfunction]
fn parse_tile<'py>(text: &Object<'py>) -> Result<Object<'py>> {
    Ok(objects().tile(text.py(), read::tile(text)?))
}

/// The hand that something in any of a hand's forms stands for, under these rules if any. Without
/// them, its size says how many sets it has.
#[pyfunction]
#[pyo3(signature = (hand, rules = None))]
fn hand_of(hand: &Object, rules: Option<&Object>) -> Result<PyHand> {
    Ok(PyHand(match rules {
        Some(rules) => read::hand_and_rules(hand, rules)?.0,
        None => {
            read::hand(hand, Sets::Four).or_else(|refusal| of_five_sets(hand).ok_or(refusal))?
        }
    }))
}

/// A whole hand of five sets. One that is short is more likely four sets with a tile too many.
fn of_five_sets(hand: &Object) -> Option<Hand> {
    read::hand(hand, Sets::Five).ok().filter(|hand| hand.is_waiting() || hand.is_full())
}

/// The same, refusing a hand that cannot be held under these rules.
#[pyfunction]
fn admitted(hand: &Object, rules: &Object) -> Result<PyHand> {
    let (hand, rules) = read::hand_and_rules(hand, rules)?;
    rules.table().admit(&hand)?;
    Ok(PyHand(hand))
}

/// The sizes of a hand of this many sets: between turns, and after a draw.
#[pyfunction]
fn sizes(sets: u32) -> Result<(u8, u8)> {
    let sets = Sets::new(sets)?;
    Ok((sets.waiting_size(), sets.full_size()))
}

/// How many melds a split leaves out if its sets, pair and singles come to this size. Without
/// `sets`, its hand has the fewest that hold it.
#[pyfunction]
#[pyo3(signature = (size, sets = None))]
fn unknown_melds(size: u8, sets: Option<u32>) -> Result<u8> {
    let sets = sets.map_or(Ok(Sets::holding(size)), Sets::new)?;
    Ok(sets.full_size().saturating_sub(size) / 3)
}

/// Every tile of something in any form that a hand takes, at any size.
#[pyfunction]
fn tiles_of<'py>(tiles: &Object<'py>) -> Result<Object<'py>> {
    objects().tiles(tiles.py(), read::tiles(tiles, "tiles")?.iter().copied())
}

/// Tiles as text, in the order given: `123m55z`.
#[pyfunction]
fn spell(tiles: &Object) -> Result<String> {
    Ok(Spelled(&read::tiles(tiles, "tiles")?).to_string())
}

/// A meld as text.
#[pyfunction]
fn meld_text(meld: &Object) -> Result<String> {
    Ok(read::meld(meld)?.to_string())
}
