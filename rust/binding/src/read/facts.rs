//! The keywords of `score`, and of each function that takes the same facts.
//!
//! The flags are the core's [`Flag`]s, by name. Any other keyword is a line of [`OTHERS`].

use pungchow::engine::{ErrorKind, Flag, Named, Win};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use super::plain::{named, text};
use super::tiles::optional_tiles;
use crate::Object;
use crate::error::{Result, refusal, wrong_type};
use crate::objects::objects;

/// Adds the fact that a keyword's value gives.
type Reader = fn(Win, &Object, &str) -> Result<Win>;

/// Each keyword that is no flag and may be left out, with its default as Python writes it.
const OTHERS: [(&str, &str, Reader); 2] = [
    ("dora_indicators", "()", |win, value, name| Ok(win.with_dora(&indicators(value, name)?)?)),
    ("ura_indicators", "()", |win, value, name| Ok(win.with_ura(&indicators(value, name)?)?)),
];

/// The keywords, as in a signature.
pub fn keywords() -> String {
    let flags = Flag::ALL.iter().map(|flag| format!("{flag}=False"));
    let others = OTHERS.iter().map(|(name, default, _)| format!("{name}={default}"));
    format!("*, seat, round, {}", Vec::from_iter(flags.chain(others)).join(", "))
}

/// The facts in the `**facts` of a call to `function`.
pub fn facts_in(keywords: Option<&Bound<PyDict>>, function: &str) -> Result<Win> {
    let (names, values): (Vec<_>, Vec<_>) = keywords.into_iter().flatten().unzip();
    facts(&names, &values, function)
}

/// The facts in the keyword arguments of a call to `function`.
#[inline]
pub fn facts(names: &[Object], values: &[Object], function: &str) -> Result<Win> {
    let (objects, mut win, mut seat, mut round) = (objects(), Win::default(), None, None);
    let wind = |value, name| objects.winds.value(value).map_or_else(|| named(value, name), Ok);
    for (name, value) in names.iter().zip(values) {
        let name = text(name.cast::<PyString>().map_err(PyErr::from)?)?;
        match &*name {
            "seat" => seat = Some(wind(value, "seat")?),
            "round" => round = Some(wind(value, "round")?),
            name => win = with_fact(win, name, value, function)?,
        }
    }
    let missing = |name| {
        let message = format_args!("{function}() missing the required keyword argument '{name}'");
        refusal(ErrorKind::Type, message)
    };
    win.seat = seat.ok_or_else(|| missing("seat"))?;
    win.round = round.ok_or_else(|| missing("round"))?;
    Ok(win)
}

#[inline]
fn with_fact(win: Win, name: &str, value: &Object, function: &str) -> Result<Win> {
    if let Some(&flag) = Flag::ALL.iter().find(|flag| flag.name() == name) {
        let holds =
            value.extract().map_err(|_| wrong_type(format_args!("a bool for {flag}"), value));
        return Ok(win.with(flag, holds?));
    }
    match OTHERS.iter().find(|other| other.0 == name) {
        Some((_, _, read)) => read(win, value, name),
        None => Err(refusal(
            ErrorKind::Type,
            format_args!("{function}() got an unexpected keyword argument '{name}'"),
        )),
    }
}

fn indicators(value: &Object, name: &str) -> Result<super::tiles::Tiles> {
    optional_tiles(Some(value).filter(|value| !value.is_none()), name)
}
