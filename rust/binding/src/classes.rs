//! The native classes as data, so that `read` can know them. `hand` and `rules` have their methods.

use pungchow::engine::{Hand, Rules};
use pyo3::prelude::*;

use crate::Object;

/// A legal hand: concealed tiles, melds and bonus tiles. It is immutable.
///
/// `Hand("123m406p55z chow(789s) ckong(1111z) 15f")`. With `partial`, a short hand is filled up
/// with melds whose tiles are unknown. `sets` is 5 for a hand of up to 17 tiles.
#[pyclass(name = "Hand", module = "pungchow", frozen, immutable_type, eq, ord, hash)]
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PyHand(pub Hand);

/// The rules of a table: a preset, and options changed from it. They are immutable.
///
/// `Rules("riichi", open_tanyao=False)`. Given `Rules` for the preset, it starts from those.
#[pyclass(name = "Rules", module = "pungchow", frozen, immutable_type, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct PyRules(pub Rules);

/// One of the hooks that pydantic looks for, from the class that Python's classes inherit them from.
pub fn pydantic_hook<'py>(py: Python<'py>, name: &str) -> PyResult<Object<'py>> {
    py.import("pungchow._pydantic")?.getattr("ForPydantic")?.getattr("__dict__")?.get_item(name)
}
