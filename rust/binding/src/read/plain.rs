//! Texts, names, numbers and collections.

use std::borrow::Cow;

use pungchow::engine::{ErrorKind, MAX_TEXT, Named, Wind};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyInt, PyList, PyMapping, PyString, PyTuple};
use pyo3::{ffi, intern};

use crate::Object;
use crate::error::{Result, refusal, refuse, wrong_type};
use crate::objects::objects;

/// The longest sequence that is read.
const MAX_ITEMS: usize = 1000;

/// The text of a string, cut just past the length at which the core refuses it. A lone surrogate
/// becomes U+FFFD, which the core refuses too.
#[inline]
pub fn text<'a>(string: &'a Bound<PyString>) -> Result<Cow<'a, str>> {
    // SAFETY: it is a live string, and the thread is attached.
    let len = unsafe { ffi::PyUnicode_GET_LENGTH(string.as_ptr()) };
    if len as usize <= MAX_TEXT
        && let Ok(text) = string.to_str()
    {
        return Ok(text.into());
    }
    unusual_text(string).map(Cow::Owned)
}

/// PyO3's lossy conversion would make three characters of a surrogate, and so move the limit.
#[cold]
fn unusual_text(string: &Bound<PyString>) -> Result<String> {
    let characters = string.try_iter()?.take(MAX_TEXT + 1);
    characters.map(|one| Ok(one?.extract().unwrap_or(char::REPLACEMENT_CHARACTER))).collect()
}

/// A member of a `StrEnum`, or its value.
#[inline]
pub fn named<T: Named>(object: &Object, argument: &str) -> Result<T> {
    let Ok(string) = object.cast::<PyString>() else {
        return Err(wrong_type(format_args!("a {} for {argument}", T::WHAT), object));
    };
    T::from_name(&text(string)?)
        .map_err(|why| refusal(why.kind(), format_args!("{argument}: {why}")))
}

/// The same, for an argument that may be left out.
pub fn optional_name<T: Named>(object: Option<&Object>, argument: &str) -> Result<Option<T>> {
    object.map(|object| named(object, argument)).transpose()
}

/// One name, or a collection of them. Too many are a `HandError`, as in release 0.1.
pub fn several<T: Named>(object: &Object, argument: &str) -> Result<Vec<T>> {
    names(object, argument, ErrorKind::Hand)
}

/// The names of an argument that may be left out.
pub fn optional_names<T: Named>(object: Option<&Object>, argument: &str) -> Result<Vec<T>> {
    object.map_or(Ok(Vec::new()), |object| names(object, argument, ErrorKind::Argument))
}

fn names<T: Named>(object: &Object, argument: &str, too_many: ErrorKind) -> Result<Vec<T>> {
    if object.is_instance_of::<PyString>() {
        return Ok(vec![named(object, argument)?]);
    }
    items(object, argument, too_many)?.iter().map(|item| named(item, argument)).collect()
}

/// What `read` makes of an object, unless it is `None`.
pub fn optional<T>(object: &Object, read: impl FnOnce(&Object) -> Result<T>) -> Result<Option<T>> {
    (!object.is_none()).then(|| read(object)).transpose()
}

/// A whole number from 0 up.
pub fn number(object: &Object, argument: &str) -> Result<u32> {
    if !is_integer(object) {
        return Err(wrong_type(format_args!("a whole number for {argument}"), object));
    }
    object.extract().map_err(|_| {
        let most = u32::MAX;
        let found = digits(object);
        refusal(ErrorKind::Argument, format_args!("{argument} is from 0 to {most}, not {found}"))
    })
}

/// The same, for an argument that is `default` if left out.
pub fn number_or(default: u32, object: Option<&Object>, argument: &str) -> Result<u32> {
    object.map_or(Ok(default), |object| number(object, argument))
}

/// A mapping from seats, as one value for each seat. `None` is the same as no entry.
pub fn by_seat<T>(
    object: &Object,
    argument: &str,
    read: impl Fn(&Object) -> Result<T>,
) -> Result<[Option<T>; 4]> {
    let Ok(mapping) = object.cast::<PyMapping>() else {
        return Err(wrong_type(format_args!("a mapping from seats for {argument}"), object));
    };
    let mut values = [const { None }; 4];
    for item in mapping.items()? {
        let (seat, value): (Object, Object) = item.extract()?;
        let seat: Wind = named(&seat, argument)?;
        if values[seat.index()].is_some() {
            refuse!(Argument, "{argument} names {seat} twice");
        }
        values[seat.index()] = optional(&value, &read)?;
    }
    Ok(values)
}

/// The items of a sequence, set or iterator. A mapping is refused, as its values would be lost.
/// `too_many` is the fault of one that is longer than any that is read.
pub fn items<'py>(
    object: &Object<'py>,
    what: &str,
    too_many: ErrorKind,
) -> Result<Vec<Object<'py>>> {
    let is_plain = object.is_instance_of::<PyList>() || object.is_instance_of::<PyTuple>();
    let iterator =
        object.try_iter().ok().filter(|_| is_plain || object.cast::<PyMapping>().is_err());
    let iterator = iterator
        .ok_or_else(|| wrong_type(format_args!("text or a sequence for {what}"), object))?;
    let mut items = Vec::new();
    for item in iterator {
        if items.len() == MAX_ITEMS {
            let message = format_args!("{what} has more than the limit of 1,000 items");
            return Err(refusal(too_many, message));
        }
        items.push(item?);
    }
    Ok(items)
}

/// Whether it is an `int` or a NumPy integer, as opposed to a `Tile` or a `bool`.
pub fn is_integer(object: &Object) -> bool {
    object.is_exact_instance_of::<PyInt>()
        || !objects().is_tile(object)
            && !object.is_instance_of::<PyBool>()
            && object.get_type().hasattr(intern!(object.py(), "__index__")).unwrap_or(false)
}

/// An integer as text. Python refuses to print the very longest.
pub(super) fn digits(integer: &Object) -> String {
    integer.extract::<i128>().map_or_else(|_| "out of range".to_owned(), |n| n.to_string())
}
