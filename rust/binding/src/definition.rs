//! Functions that are defined like one that PyO3 made, but for a detail.

use std::ffi::{CStr, CString};

use pyo3::exceptions::PyImportError;
use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::types::PyCFunction;

use crate::Object;

/// A new function or method of the same owner, made from a changed copy of this one's definition.
///
/// # Safety
///
/// The changed definition must be valid, and point only to what is immortal.
pub unsafe fn derive<'py>(
    function: &Object<'py>,
    change: impl FnOnce(&mut ffi::PyMethodDef),
) -> PyResult<Object<'py>> {
    let changed = |mut definition: ffi::PyMethodDef| {
        change(&mut definition);
        Box::into_raw(Box::new(definition))
    };
    // SAFETY: each cast follows a check of the type, and the new definition is never freed.
    unsafe {
        let made = if function.is_instance_of::<PyCFunction>() {
            let old = &*function.as_ptr().cast::<ffi::PyCFunctionObject>();
            ffi::PyCFunction_NewEx(changed(*old.m_ml), old.m_self, old.m_module)
        } else if function.get_type_ptr() == &raw mut ffi::PyMethodDescr_Type {
            let old = &*function.as_ptr().cast::<ffi::PyMethodDescrObject>();
            ffi::PyDescr_NewMethod(old.d_common.d_type, changed(*old.d_method))
        } else {
            return Err(PyImportError::new_err(format!("{function} is not a native function")));
        };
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
