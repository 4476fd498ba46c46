//! Makes instances of slotted dataclasses without running their `__init__`.
//!
//! A frozen dataclass sets each field through `object.__setattr__`, which costs several times the
//! search whose result it holds.

use pyo3::exceptions::PyTypeError;
use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::types::PyType;

use crate::Object;
use crate::error::Result;

/// A dataclass of `N` fields, and where each lies in an instance.
pub struct Record<const N: usize> {
    class: Py<PyType>,
    offsets: [isize; N],
}

impl<const N: usize> Record<N> {
    /// Finds the slots of `fields`: all that the dataclass has, with spaces between them.
    pub fn new(class: Object, fields: &str) -> PyResult<Self> {
        let fields = Vec::from_iter(fields.split_whitespace());
        let class = class.cast_into::<PyType>()?;
        let mismatch = || PyTypeError::new_err(format!("{class} must have the slots {fields:?}"));
        let declared = class.py().import("dataclasses")?.call_method1("fields", (&class,))?;
        if declared.len()? != N || fields.len() != N {
            return Err(mismatch());
        }
        let mut offsets = [0; N];
        for (offset, field) in offsets.iter_mut().zip(&fields) {
            let slot = class.getattr(field)?;
            if slot.get_type_ptr() != &raw mut ffi::PyMemberDescr_Type {
                return Err(mismatch());
            }
            // SAFETY: `slot` is a live member descriptor, as just checked, and its definition
            // lives as long as the class does.
            *offset =
                unsafe { (*(*slot.as_ptr().cast::<ffi::PyMemberDescrObject>()).d_member).offset };
        }
        Ok(Self { class: class.unbind(), offsets })
    }

    /// An instance with these values, in the order given to [`Record::new`].
    #[inline]
    pub fn make<'py>(&self, values: [Object<'py>; N]) -> Result<Object<'py>> {
        let py = values[0].py();
        // SAFETY: the thread is attached, and the class is a Python class, whose allocator is the
        // generic one. It returns a new object with empty slots that no other thread can see. Each
        // offset is a different one of those slots, and each takes over one owned reference.
        unsafe {
            let object = ffi::PyType_GenericAlloc(self.class.as_ptr().cast(), 0);
            let object = Bound::from_owned_ptr_or_err(py, object)?;
            for (value, offset) in values.into_iter().zip(self.offsets) {
                let slot = object.as_ptr().byte_offset(offset).cast::<*mut ffi::PyObject>();
                slot.write(value.into_ptr());
            }
            Ok(object)
        }
    }

    /// Whether `object` is an instance.
    pub fn includes(&self, object: &Object) -> Result<bool> {
        Ok(object.is_instance(self.class.bind(object.py()))?)
    }
}
