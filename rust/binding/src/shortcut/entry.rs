//! Puts a shortcut in front of a function that PyO3 made.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::OnceLock;
use std::{ptr, slice};

use pyo3::ffi::{self, PyObject};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple, PyType};

use crate::error::Result;
use crate::{Object, definition};

/// The arguments of one call.
pub struct Arguments<'a, 'py> {
    /// The instance, for a method.
    pub this: Option<Borrowed<'a, 'py, PyAny>>,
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
    /// The outcome; or `None`, having had no effect, to hand the call on.
    fn call<'py>(arguments: Arguments<'_, 'py>) -> Option<Result<Object<'py>>>;

    /// Where the function that PyO3 made is kept.
    fn general() -> &'static OnceLock<Py<PyAny>>;
}

/// Puts `S` in front of a module's function or a class's method, with the same name, signature and
/// docstring, and returns the one that it stands in front of. It must run during import.
pub fn install<'py, S: Shortcut>(owner: &Object<'py>, name: &str) -> PyResult<Object<'py>> {
    let general = owner.getattr(name)?;
    S::general().get_or_init(|| general.clone().unbind());
    // SAFETY: `function_entry` has the calling convention that the flags name.
    let quick = unsafe {
        definition::derive(&general, |definition| {
            definition.ml_flags = ffi::METH_FASTCALL | ffi::METH_KEYWORDS;
            definition.ml_meth.PyCFunctionFastWithKeywords = function_entry::<S>;
        })?
    };
    match owner.cast::<PyType>() {
        // SAFETY: the class is this module's own, so it has a dict, and it is not yet in use.
        // `setattr` would refuse, as the class is immutable.
        Ok(class) => unsafe {
            Bound::from_borrowed_ptr(class.py(), (*class.as_type_ptr()).tp_dict)
                .set_item(name, quick)?;
            ffi::PyType_Modified(class.as_type_ptr());
        },
        Err(_) => owner.setattr(name, quick)?,
    }
    Ok(general)
}

/// Puts `S` in front of a class's constructor. It too must run during import.
pub fn install_constructor<S: Shortcut>(class: &Bound<PyType>) {
    // SAFETY: the class is this module's own, cannot be subclassed, and is not yet in use.
    unsafe { (*class.as_type_ptr()).tp_vectorcall = Some(constructor_entry::<S>) }
}

unsafe extern "C" fn function_entry<S: Shortcut>(
    this: *mut PyObject,
    values: *const *mut PyObject,
    positional: ffi::Py_ssize_t,
    names: *mut PyObject,
) -> *mut PyObject {
    // SAFETY: CPython calls this attached, by the fast-call convention, and `install` set `general`
    // before it exposed this function.
    unsafe {
        match attempt::<S>(arguments(this, values, positional, names)) {
            Some(outcome) => returned(outcome),
            None => hand_on(S::general().get().unwrap_unchecked(), this, values, positional, names),
        }
    }
}

/// Calls the general function, first binding it to `this` if it is a method.
///
/// # Safety
///
/// As for [`arguments`].
#[inline(never)]
unsafe fn hand_on(
    general: &Py<PyAny>,
    this: *mut PyObject,
    values: *const *mut PyObject,
    positional: ffi::Py_ssize_t,
    names: *mut PyObject,
) -> *mut PyObject {
    // SAFETY: the caller's promise. Binding gives a new reference, or null with an error set.
    unsafe {
        let call =
            |function| ffi::PyObject_Vectorcall(function, values, positional as usize, names);
        let Some(bind) = (*ffi::Py_TYPE(general.as_ptr())).tp_descr_get else {
            return call(general.as_ptr());
        };
        let method = bind(general.as_ptr(), this, ffi::Py_TYPE(this).cast());
        let method = Bound::from_owned_ptr_or_opt(Python::assume_attached(), method);
        method.map_or(ptr::null_mut(), |method| call(method.as_ptr()))
    }
}

unsafe extern "C" fn constructor_entry<S: Shortcut>(
    class: *mut PyObject,
    values: *const *mut PyObject,
    flagged_count: usize,
    names: *mut PyObject,
) -> *mut PyObject {
    // SAFETY: CPython calls this attached, by the vectorcall convention.
    let arguments =
        || unsafe { arguments(class, values, ffi::PyVectorcall_NARGS(flagged_count), names) };
    let outcome = attempt::<S>(arguments()).unwrap_or_else(|| {
        // SAFETY: the thread is attached already. The checked way panics while the interpreter
        // shuts down, when a finaliser may still call this.
        Ok(unsafe { Python::attach_unchecked(|_| construct(arguments())) }?)
    });
    // SAFETY: the thread is attached.
    unsafe { returned(outcome) }
}

/// What an entry point returns to CPython.
///
/// # Safety
///
/// The thread is attached.
#[inline]
unsafe fn returned(outcome: Result<Object>) -> *mut PyObject {
    outcome.map_or_else(
        |error| {
            // SAFETY: the caller's promise.
            unsafe { Python::attach_unchecked(|py| PyErr::from(error).restore(py)) };
            ptr::null_mut()
        },
        Bound::into_ptr,
    )
}

/// `cls.__new__(cls, ...)`, which is PyO3's constructor.
#[cold]
fn construct<'py>(arguments: Arguments<'_, 'py>) -> PyResult<Object<'py>> {
    let class = arguments.this.expect("a constructor is called on its class");
    let (py, keywords) = (class.py(), PyDict::new(class.py()));
    for (name, value) in arguments.names.iter().zip(arguments.values) {
        keywords.set_item(name, value)?;
    }
    let positional = PyTuple::new(py, [&[class.to_owned()], arguments.positional].concat())?;
    class.call_method("__new__", positional, Some(&keywords))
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
    this: *mut PyObject,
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
            this: Borrowed::from_ptr_or_opt(Python::assume_attached(), this),
            positional: objects(values, positional),
            names,
            values: objects(values.wrapping_offset(positional), names.len() as ffi::Py_ssize_t),
        }
    }
}
