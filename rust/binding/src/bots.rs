//! The players of `pungchow.bots`.

use pungchow::bots;
use pyo3::prelude::*;

use crate::error::Result;
use crate::referee::{action, view};
use crate::{Object, add_functions};

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    add_functions!(module, quick_action, planner_action);
    Ok(())
}

#[pyfunction]
fn quick_action<'py>(view: &Object<'py>) -> Result<Object<'py>> {
    action::object(view.py(), bots::quick(&view::read(view)?)?)
}

#[pyfunction]
fn planner_action<'py>(view: &Object<'py>) -> Result<Object<'py>> {
    let py = view.py();
    let view = view::read(view)?;
    action::object(py, py.detach(|| bots::planner(&view))?)
}
