//! `pungchow._native`: converts between Python and the core, and holds no rule of the game.

// What the rest is made with. Each of these uses only those above it.
mod error;

mod array;
mod classes;
mod definition;
mod json;
mod record;
mod signals;

mod objects;

mod elements;
mod read;

mod facts;

mod scored;

mod announcement;
mod batch;
mod bots;
mod calls;
mod explain;
mod game;
mod hand;
mod logs;
mod plan;
mod referee;
mod rules;
mod scoring;
mod settlement;
mod shape;
mod sichuan;
mod training;

mod shortcut;

use pyo3::exceptions::PyImportError;
use pyo3::prelude::*;

/// Any Python object.
type Object<'py> = Bound<'py, PyAny>;

#[pymodule(gil_used = false)]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    if objects::are_loaded() {
        return Err(PyImportError::new_err(
            "pungchow cannot be imported twice in one process, as its native module is bound to \
             the classes of the first import: keep it in sys.modules, and out of subinterpreters",
        ));
    }
    error::load(module.py());
    objects::load(module.py())?;
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    hand::export(module)?;
    rules::export(module)?;
    shape::export(module)?;
    explain::export(module)?;
    batch::export(module)?;
    calls::export(module)?;
    scoring::export(module)?;
    settlement::export(module)?;
    plan::export(module)?;
    sichuan::export(module)?;
    announcement::export(module)?;
    game::export(module)?;
    referee::export(module)?;
    bots::export(module)?;
    training::export(module)?;
    logs::export(module)?;
    shortcut::install(module)?;
    // What is public is for `pungchow/__init__.py` to say.
    module.delattr("__all__")
}

/// Adds these `#[pyfunction]`s to a module.
macro_rules! add_functions {
    ($module:expr, $($function:ident),+) => {
        $($module.add_function(wrap_pyfunction!($function, $module)?)?;)+
    };
}
use add_functions;
