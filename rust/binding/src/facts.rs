//! The keywords of `score`, and of each function that takes the same facts.
//!
//! The flags are the core's [`Flag`]s, by name. Any other keyword is an item of [`OTHERS`].

use pungchow::engine::{ErrorKind, Flag, Named, Tile, Win};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple};

use crate::Object;
use crate::error::{Result, refusal, refuse, wrong_type};
use crate::objects::objects;
use crate::read::{named, optional, optional_tiles, text};

/// A keyword that is no flag, and may be left out.
struct Keyword {
    name: &'static str,
    /// As Python writes it.
    default: &'static str,
    /// Adds the fact that its value gives.
    read: fn(Win, &Object, &str) -> Result<Win>,
    /// Its value again, unless that is the default.
    write: for<'py> fn(&Win, Python<'py>) -> Option<Result<Object<'py>>>,
}

const OTHERS: [Keyword; 3] = [
    Keyword {
        name: "dora_indicators",
        default: "()",
        read: |win, value, name| Ok(win.with_dora(&optional_tiles(Some(value), name)?)?),
        write: |win, py| any_tiles(py, win.dora_indicators()),
    },
    Keyword {
        name: "ura_indicators",
        default: "()",
        read: |win, value, name| Ok(win.with_ura(&optional_tiles(Some(value), name)?)?),
        write: |win, py| any_tiles(py, win.ura_indicators()),
    },
    Keyword {
        name: "dealer",
        default: "None",
        read: |mut win, value, name| {
            win.dealer = optional(value, |seat| named(seat, name))?;
            Ok(win)
        },
        write: |win, py| win.dealer.map(|seat| Ok(objects().winds.get(py, seat))),
    },
];

/// The keywords, as in a signature.
pub fn keywords() -> String {
    let flags = Flag::ALL.iter().map(|flag| format!("{flag}=False"));
    let others = OTHERS.iter().map(|other| format!("{}={}", other.name, other.default));
    format!("*, seat, round, {}", Vec::from_iter(flags.chain(others)).join(", "))
}

/// The facts in the `**facts` of a call to `function`.
pub fn read_dict(keywords: Option<&Bound<PyDict>>, function: &str) -> Result<Win> {
    let (names, values): (Vec<_>, Vec<_>) = keywords.into_iter().flatten().unzip();
    read(&names, &values, function)
}

/// The facts in the keyword arguments of a call to `function`.
#[inline]
pub fn read(names: &[Object], values: &[Object], function: &str) -> Result<Win> {
    let objects = objects();
    let mut win = Win::default();
    let mut seat = None;
    let mut round = None;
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
    match OTHERS.iter().find(|other| other.name == name) {
        Some(other) => (other.read)(win, value, name),
        None => refuse!(Type, "{function}() got an unexpected keyword argument '{name}'"),
    }
}

#[inline]
fn any_tiles<'py>(py: Python<'py>, tiles: &[Tile]) -> Option<Result<Object<'py>>> {
    (!tiles.is_empty()).then(|| objects().tiles(py, tiles.iter().copied()))
}

/// `Score.facts`: a pair for each keyword that is not at its default and has no field of its own.
#[inline]
pub fn pairs<'py>(py: Python<'py>, win: &Win) -> Result<Object<'py>> {
    let mut flags = win.with(Flag::SelfDrawn, false).flags();
    let mut others = OTHERS.iter().filter_map(|other| Some((other.name, (other.write)(win, py)?)));
    let alone = |flag: Flag| objects().flags_alone[flag.index()].bind(py);
    match (flags.next(), flags.next(), others.next()) {
        (None, _, None) => Ok(PyTuple::empty(py).into_any()),
        (Some(flag), None, None) => Ok(alone(flag).clone().into_any()),
        (first, second, other) => {
            let flags = first.into_iter().chain(second).chain(flags);
            let mut pairs = Vec::from_iter(flags.flat_map(alone));
            for (name, value) in other.into_iter().chain(others) {
                pairs.push((name, value?).into_bound_py_any(py)?);
            }
            Ok(PyTuple::new(py, pairs)?.into_any())
        }
    }
}
