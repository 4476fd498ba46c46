//! The core's values as plain JSON values in Python, and back.

use pungchow::engine::ErrorKind;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyFloat, PyInt, PyList, PyString};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::Object;
use crate::error::{Result, refusal};

/// Deeper than any of the core's values, and than any list that holds itself may be followed.
const MOST_DEPTH: usize = 16;
/// How much of a message is kept, as serde quotes what it refuses in full.
const MOST_QUOTED: usize = 300;

/// A value as dicts, lists, text and numbers. A Rust tuple or array becomes a tuple.
pub fn write<'py>(py: Python<'py>, value: &impl Serialize) -> Result<Object<'py>> {
    Ok(pythonize::pythonize(py, value).map_err(PyErr::from)?)
}

/// The value that `object` is the JSON of. Every fault is of one `kind`, and says where it lies.
pub fn read<T: DeserializeOwned>(object: &Object, kind: ErrorKind) -> Result<T> {
    let value = plain(object, MOST_DEPTH).map_err(|why| refusal(kind, why))?;
    from_value(value, kind)
}

/// The same, for JSON that has been read.
pub fn from_value<T: DeserializeOwned>(value: Value, kind: ErrorKind) -> Result<T> {
    serde_path_to_error::deserialize(value).map_err(|why| refusal(kind, printable(why)))
}

/// A message that may quote any text, cut short and with its control characters spelt out.
pub fn printable(message: impl ToString) -> String {
    let spelt = |letter: char| match letter {
        '"' | '\'' | '\\' => letter.to_string(),
        _ => letter.escape_debug().to_string(),
    };
    message.to_string().chars().take(MOST_QUOTED).map(spelt).collect()
}

/// `pythonize` would take any object for a flag, and a flag for a number.
fn plain(object: &Object, depth: usize) -> std::result::Result<Value, String> {
    let depth = depth.checked_sub(1).ok_or("it is nested too deeply")?;
    let text = |object: &Object| object.extract().map_err(|_| "a key or a string is not text");
    if object.is_none() {
        Ok(Value::Null)
    } else if let Ok(flag) = object.cast::<PyBool>() {
        Ok(flag.is_true().into())
    } else if object.is_instance_of::<PyInt>() {
        Ok(object.extract::<i64>().map_err(|_| "a number is too large")?.into())
    } else if let Ok(number) = object.cast::<PyFloat>() {
        Ok(serde_json::Number::from_f64(number.value()).ok_or("a number is not finite")?.into())
    } else if object.is_instance_of::<PyString>() {
        Ok(Value::String(text(object)?))
    } else if let Ok(list) = object.cast::<PyList>() {
        list.iter().map(|item| plain(&item, depth)).collect()
    } else if let Ok(dict) = object.cast::<PyDict>() {
        dict.iter().map(|(key, item)| Ok((text(&key)?, plain(&item, depth)?))).collect()
    } else {
        Err(format!("{} is no JSON value", object.get_type()))
    }
}
