//! Shortcuts for the hottest functions.
//!
//! PyO3's general argument handling costs more than these questions do. A shortcut answers a call
//! whose arguments are of the usual types and in order, and hands any other to the general
//! function. So it changes the speed and nothing else. One is kept only if it saves a fifth of the
//! call, which `benches/shortcuts.py` measures.

mod entry;

use std::sync::OnceLock;

use entry::{Arguments, Shortcut};
use pungchow::engine::batch::{self, Row};
use pungchow::engine::{self, Hand, Kinds, Rules, Situation};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyDict, PyList};

use crate::classes::{PyHand, PyRules};
use crate::error::Result;
use crate::objects::objects;
use crate::{Object, calls, facts, read, scoring, shape};

/// Installs every shortcut, and lists the functions' twins without one as `WITHOUT_SHORTCUT`.
pub fn install(module: &Bound<PyModule>) -> PyResult<()> {
    let twins = PyDict::new(module.py());
    let shortcuts: [(_, fn(&_, _) -> _); 7] = [
        ("is_complete", entry::install::<IsComplete>),
        ("waits", entry::install::<Waits>),
        ("decompose", entry::install::<Decompose>),
        ("shanten", entry::install::<Shanten>),
        ("claims", entry::install::<Claims>),
        ("score", entry::install::<Score>),
        ("rate", entry::install::<Rate>),
    ];
    for (name, install) in shortcuts {
        twins.set_item(name, install(module, name)?)?;
    }
    module.add("WITHOUT_SHORTCUT", twins)
}

macro_rules! shortcuts {
    ($($name:ident($arguments:ident) $body:block)+) => {$(
        struct $name;

        impl Shortcut for $name {
            #[inline]
            fn call<'py>($arguments: Arguments<'_, 'py>) -> Option<Result<Object<'py>>> $body

            fn general() -> &'static OnceLock<Py<PyAny>> {
                static GENERAL: OnceLock<Py<PyAny>> = OnceLock::new();
                &GENERAL
            }
        }
    )+};
}

/// Asks `of_hand` about a `Hand` where it lies, or `of_row` about plain counts.
#[inline]
fn ask<T>(
    object: &Object,
    of_hand: impl FnOnce(&Hand) -> engine::Result<T>,
    of_row: impl FnOnce(&Row) -> engine::Result<T>,
) -> Option<T> {
    if let Ok(hand) = object.cast_exact::<PyHand>() {
        return of_hand(&hand.get().0).ok();
    }
    let listed;
    let row = match object.cast_exact::<PyBytes>() {
        Ok(bytes) => bytes.as_bytes().try_into().ok()?,
        Err(_) => {
            listed = read::plain_counts(object)?;
            &listed
        }
    };
    of_row(row).ok()
}

shortcuts! {
    IsComplete(arguments) {
        let (object, rest) = arguments.plain()?.split_first()?;
        let table = rules_or_default(rest)?.table();
        let complete = ask(object, |hand| engine::is_complete(hand, table), |row| batch::row_is_complete(row, table))?;
        Some(Ok(PyBool::new(object.py(), complete).to_owned().into_any()))
    }

    Waits(arguments) {
        let (object, rest) = arguments.plain()?.split_first()?;
        let table = rules_or_default(rest)?.table();
        let of_row = |row: &Row| batch::row_waits(row, table).map(Kinds::from_bits);
        Some(shape::kind_list(object.py(), ask(object, |hand| engine::waits(hand, table), of_row)?))
    }

    Decompose(arguments) {
        let (object, rest) = arguments.plain()?.split_first()?;
        let winning = match rest.first() {
            Some(tile) if !tile.is_none() => Some(read::tile_member(tile)?),
            _ => None,
        };
        let rules = rules_or_default(rest.get(1..).unwrap_or_default())?;
        let hand = &object.cast_exact::<PyHand>().ok()?.get().0;
        Some(shape::split_list(object.py(), hand, winning, rules.table()))
    }

    Shanten(arguments) {
        let [object, rules] = arguments.plain()? else { return None };
        let table = exact_rules(rules)?.table();
        let shanten = ask(object, |hand| engine::shanten(hand, table), |row| batch::row_shanten(row, table))?;
        Some(Ok(shanten.into_pyobject(object.py()).ok()?.into_any()))
    }

    Claims(arguments) {
        let [object, tile, source, rules] = arguments.plain()? else { return None };
        let hand = &object.cast_exact::<PyHand>().ok()?.get().0;
        let source = objects().sources.value(source)?;
        let tile = read::tile_member(tile)?;
        let rules = exact_rules(rules)?;
        let found = engine::claims(hand, tile, source, None, Situation::default(), rules).ok()?;
        if found.is_empty() {
            return Some(Ok(PyList::empty(object.py()).into_any()));
        }
        calls::call_objects(object.py(), &found).ok()?.into_pyobject(object.py()).ok().map(Ok)
    }

    Score(arguments) {
        let [hand, winning, rules] = arguments.positional else { return None };
        // These are the general readers, which may meet an error and go on.
        Some(entry::attached(hand.py(), || {
            let win = facts::read(arguments.names, arguments.values, "score")?;
            scoring::scored(hand, winning, rules, win)
        }))
    }

    Rate(arguments) {
        let [hand, winning, rules] = arguments.positional else { return None };
        Some(entry::attached(hand.py(), || {
            let win = facts::read(arguments.names, arguments.values, "rate")?;
            scoring::rated(hand, winning, rules, win)
        }))
    }
}

#[inline]
fn exact_rules<'a>(object: &'a Object) -> Option<&'a Rules> {
    Some(&object.cast_exact::<PyRules>().ok()?.get().0)
}

/// The last argument of a function whose rules are MCR by default.
#[inline]
fn rules_or_default<'a>(rest: &'a [Object]) -> Option<&'a Rules> {
    match rest {
        [] => Some(&Rules::MCR),
        [rules] => exact_rules(rules),
        _ => None,
    }
}
