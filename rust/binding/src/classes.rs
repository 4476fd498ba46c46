//! The native classes as data, so that `read` can know them. `hand` and `rules` have their methods.

use pungchow::engine::{Hand, Rules};
use pyo3::prelude::*;

use crate::Object;

/// A legal hand: concealed tiles, melds, and flowers and seasons. It is immutable.
///
/// Args:
///     text: Such as `"123m406p55z chow(789s) 1f"`. `m`, `p` and `s` are the suits, `z` the winds
///         and dragons, `f` the flowers and seasons, and `0` a red five.
///     partial: Fill a short hand up with melds whose tiles are unknown.
///     sets: How many sets it has when complete: 4, or 5 under Taiwanese rules.
#[pyclass(name = "Hand", module = "pungchow", frozen, immutable_type, eq, ord, hash)]
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PyHand(pub Hand);

/// The rules of a table, such as `Rules("riichi", open_tanyao=False)`. They are immutable.
///
/// Args:
///     preset: The name of one of `PRESETS`, or other `Rules` to start from.
///     options: The options to change. `Rules(preset).options` has them all.
#[pyclass(name = "Rules", module = "pungchow", frozen, immutable_type, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct PyRules(pub Rules);

/// One of the hooks that pydantic looks for, from the class that Python's classes inherit them from.
pub fn pydantic_hook<'py>(py: Python<'py>, name: &str) -> PyResult<Object<'py>> {
    py.import("pungchow._pydantic")?.getattr("ForPydantic")?.getattr("__dict__")?.get_item(name)
}
