//! The steps of the search, as plain tuples for `pungchow._explain`.

use pungchow::engine::Named;
use pungchow::engine::explain::{Explanation, Step};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use crate::error::Result;
use crate::objects::objects;
use crate::{Object, add_functions, read};

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    add_functions!(module, search_steps);
    Ok(())
}

/// The groups in a hand, the steps of the search, and the tiles missing from each form.
#[pyfunction]
fn search_steps<'py>(hand: &Object<'py>, rules: &Object) -> Result<Object<'py>> {
    let py = hand.py();
    let objects = objects();
    let (hand, rules) = read::hand_and_rules(hand, rules)?;
    let Explanation { groups, steps, missing, .. } = Explanation::new(&hand, rules.table())?;
    let groups = groups.into_iter().map(|tiles| objects.tiles(py, tiles));
    let steps = steps.into_iter().map(|Step { depth, taken, wilds, left, lead, .. }| {
        Ok((depth, objects.tiles(py, taken)?, objects.tiles(py, wilds)?, left, lead.name()))
    });
    let missing = missing.into_iter().map(|(form, tiles)| (objects.forms.get(py, form), tiles));
    let groups = groups.collect::<Result<Vec<_>>>()?;
    let steps = steps.collect::<Result<Vec<_>>>()?;
    Ok((groups, steps, Vec::from_iter(missing)).into_bound_py_any(py)?)
}
