//! Elements as Python objects. Equal ones are one object, made when it first occurs.

use std::ptr;
use std::sync::OnceLock;

use pungchow::engine::{Element, PatternRef};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::Object;
use crate::error::{Error, Result};
use crate::objects::objects;

type Place = OnceLock<(Element, Py<PyAny>)>;

/// A hash table that only grows. A few hundred elements occur; one with no room is made afresh.
static SHARED: [Place; (1 << HASH_BITS) + PROBES] =
    [const { OnceLock::new() }; (1 << HASH_BITS) + PROBES];
const HASH_BITS: u32 = 11;
const PROBES: usize = 4;

/// A tuple of elements.
#[inline]
pub fn tuple<'py>(py: Python<'py>, elements: &[Element]) -> Result<Object<'py>> {
    Ok(PyTuple::new(py, elements.iter().map(Shared))?.into_any())
}

struct Shared<'a>(&'a Element);

impl<'py> IntoPyObject<'py> for Shared<'_> {
    type Target = PyAny;
    type Output = Object<'py>;
    type Error = Error;

    #[inline]
    fn into_pyobject(self, py: Python<'py>) -> Result<Object<'py>> {
        let &Element { pattern: PatternRef::Compiled(pattern), value, count } = self.0 else {
            // The table would keep a rule file's patterns alive for ever.
            return make(py, self.0);
        };
        let key = ptr::from_ref(pattern).addr() as u64 ^ u64::from(value ^ count << 16) << 32;
        let home = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - HASH_BITS)) as usize;
        found(py, &SHARED[home], self.0).map_or_else(|| find_or_make(py, home, self.0), Ok)
    }
}

#[inline]
fn found<'py>(py: Python<'py>, place: &Place, wanted: &Element) -> Option<Object<'py>> {
    let (known, object) = place.get()?;
    let same = ptr::eq(&*known.pattern, &*wanted.pattern)
        && (known.value, known.count) == (wanted.value, wanted.count);
    same.then(|| object.bind(py).clone())
}

#[inline(never)]
fn find_or_make<'py>(py: Python<'py>, home: usize, element: &Element) -> Result<Object<'py>> {
    let places = &SHARED[home..home + PROBES];
    if let Some(object) = places.iter().find_map(|place| found(py, place, element)) {
        return Ok(object);
    }
    let made = make(py, element)?;
    if let Some(free) = places.iter().find(|place| place.get().is_none()) {
        // If another thread takes the place first, this object just goes unshared.
        free.get_or_init(|| (element.clone(), made.clone().unbind()));
    }
    Ok(made)
}

fn make<'py>(py: Python<'py>, element: &Element) -> Result<Object<'py>> {
    let Element { pattern, value, count } = element;
    objects().element.make([
        (&pattern.id).into_bound_py_any(py)?,
        (&pattern.name).into_bound_py_any(py)?,
        (&pattern.native_name).into_bound_py_any(py)?,
        value.into_bound_py_any(py)?,
        count.into_bound_py_any(py)?,
        objects().units.get(py, pattern.unit),
    ])
}
