//! Functions that are defined like one that PyO3 made, but for a detail.

use std::ffi::{CStr, CString};

use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::types::PyCFunction;

use crate::Object;

/// A new function of the same module, made from a changed copy of this one's definition.
///
/// # Safety
///
/// The changed definition must be valid, and point only to what is immortal.
pub unsafe fn derive<'py>(
    function: &Object<'py>,
    change: impl FnOnce(&mut ffi::PyMethodDef),
) -> PyResult<Object<'py>> {
    let function = function.cast::<PyCFunction>()?;
    // SAFETY: the cast follows a check of the type, and the new definition is never freed.
    unsafe {
        let old = &*function.as_ptr().cast::<ffi::PyCFunctionObject>();
        let definition = Box::leak(Box::new(*old.m_ml));
        change(definition);
        let made = ffi::PyCFunction_NewEx(definition, old.m_self, old.m_module);
        Bound::from_owned_ptr_or_err(function.py(), made)
    }
}

/// Replaces some words in the docstring of a module's function. It starts with the signature that
/// `inspect` reads, which PyO3 can only take as a literal.
pub fn reword(module: &Bound<PyModule>, name: &str, old: &str, new: &str) -> PyResult<()> {
    // SAFETY: PyO3 gives each function a docstring, and the new one is never freed.
    let reworded = unsafe {
        derive(&module.getattr(name)?, |definition| {
            let text = CStr::from_ptr(definition.ml_doc).to_string_lossy().replacen(old, new, 1);
            definition.ml_doc = CString::new(text).unwrap_or_default().into_raw();
        })
    };
    module.setattr(name, reworded?)
}
