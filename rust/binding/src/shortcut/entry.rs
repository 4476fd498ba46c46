//! Puts a shortcut in front of a function that PyO3 made.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::OnceLock;
use std::{ptr, slice};

use pyo3::ffi::{self, PyObject};
use pyo3::prelude::*;

use crate::error::Result;
use crate::{Object, definition};

/// The arguments of one call.
pub struct Arguments<'a, 'py> {
    pub positional: &'a [Object<'py>],
    /// The names and the values of the keyword arguments.
    pub names: &'a [Object<'py>],
    pub values: &'a [Object<'py>],
}

impl<'a, 'py> Arguments<'a, 'py> {
    /// The arguments, unless any came by keyword.
    #[inline]
    pub fn plain(&self) -> Option<&'a [Object<'py>]> {
        self.names.is_empty().then_some(self.positional)
    }
}

/// A quick way through the usual calls of one function.
pub trait Shortcut {
    /// The outcome; or `None`, having had no effect, to hand the call on. An answer must drop no
    /// `PyErr` or `Py` on its way, except within [`attached`].
    fn call<'py>(arguments: Arguments<'_, 'py>) -> Option<Result<Object<'py>>>;

    /// Where the function that PyO3 made is kept.
    fn general() -> &'static OnceLock<Py<PyAny>>;
}

/// Puts `S` in front of a module's function, with the same name, signature and docstring, and
/// returns the one that it stands in front of. It must run during import.
pub fn install<'py, S: Shortcut>(
    module: &Bound<'py, PyModule>,
    name: &str,
) -> PyResult<Object<'py>> {
    let general = module.getattr(name)?;
    S::general().get_or_init(|| general.clone().unbind());
    // SAFETY: `function_entry` has the calling convention that the flags name.
    let quick = unsafe {
        definition::derive(&general, |definition| {
            definition.ml_flags = ffi::METH_FASTCALL | ffi::METH_KEYWORDS;
            definition.ml_meth.PyCFunctionFastWithKeywords = function_entry::<S>;
        })?
    };
    module.setattr(name, quick)?;
    Ok(general)
}

/// Runs `work` with PyO3 told that the thread is attached. A shortcut is entered behind its back,
/// so it would put off freeing a `PyErr` or a `Py` until some other function is called.
#[inline]
pub fn attached<T>(_proof: Python, work: impl FnOnce() -> T) -> T {
    // SAFETY: the thread is attached already. The checked way panics while the interpreter shuts
    // down, when a finaliser may still call this.
    unsafe { Python::attach_unchecked(|_| work()) }
}

unsafe extern "C" fn function_entry<S: Shortcut>(
    _module: *mut PyObject,
    values: *const *mut PyObject,
    positional: ffi::Py_ssize_t,
    names: *mut PyObject,
) -> *mut PyObject {
    // SAFETY: CPython calls this attached, by the fast-call convention, and `install` set `general`
    // before it exposed this function.
    unsafe {
        match attempt::<S>(arguments(values, positional, names)) {
            Some(Ok(answer)) => answer.into_ptr(),
            Some(Err(error)) => {
                let py = Python::assume_attached();
                attached(py, || PyErr::from(error).restore(py));
                ptr::null_mut()
            }
            None => {
                let general = S::general().get().unwrap_unchecked();
                ffi::PyObject_Vectorcall(general.as_ptr(), values, positional as usize, names)
            }
        }
    }
}

/// A panic cannot cross into CPython; the general function meets it again and raises it.
#[inline]
fn attempt<'py, S: Shortcut>(arguments: Arguments<'_, 'py>) -> Option<Result<Object<'py>>> {
    catch_unwind(AssertUnwindSafe(
        #[inline(always)]
        || S::call(arguments),
    ))
    .ok()
    .flatten()
}

/// # Safety
///
/// The thread is attached and these are the live arguments of a fast call: `values` holds
/// `positional` objects, and then one for each name in the tuple `names`, if that is not null.
#[inline]
unsafe fn arguments<'a, 'py>(
    values: *const *mut PyObject,
    positional: ffi::Py_ssize_t,
    names: *mut PyObject,
) -> Arguments<'a, 'py> {
    // SAFETY: the caller's promise; and a `Bound` is laid out as a pointer.
    unsafe {
        let objects = |first: *const *mut PyObject, len: ffi::Py_ssize_t| match len {
            0 => &[][..],
            _ => slice::from_raw_parts(first.cast::<Object>(), len as usize),
        };
        let names = match names.cast::<ffi::PyTupleObject>() {
            tuple if tuple.is_null() => &[][..],
            tuple => objects((&raw const (*tuple).ob_item).cast(), ffi::PyTuple_GET_SIZE(names)),
        };
        Arguments {
            positional: objects(values, positional),
            names,
            values: objects(values.wrapping_offset(positional), names.len() as ffi::Py_ssize_t),
        }
    }
}
