//! Rules and calls.

use pungchow::engine::{Call, Hand, Rules, Sets};
use pyo3::intern;
use pyo3::prelude::*;

use super::plain::{named, number, optional, text};
use super::tiles::{hand, tile, tiles};
use crate::Object;
use crate::classes::{PyHand, PyRules};
use crate::error::{Result, refuse, wrong_type};
use crate::objects::objects;

/// A `Rules`, or a preset's name.
#[inline]
pub fn rules<'a>(object: &'a Object) -> Result<&'a Rules> {
    Ok(&rules_object(object)?.get().0)
}

#[inline]
pub fn rules_object<'a, 'py>(object: &'a Object<'py>) -> Result<&'a Bound<'py, PyRules>> {
    object.cast_exact().or_else(|_| preset(object))
}

fn preset<'a, 'py>(name: &Object<'py>) -> Result<&'a Bound<'py, PyRules>> {
    let string = name.cast().map_err(|_| wrong_type("Rules or a preset's name", name))?;
    let preset = text(string)?.parse::<Rules>()?.preset();
    let found = objects().presets.iter().find(|rules| rules.get().0.preset() == preset);
    Ok(found.expect("importing the module makes every preset").bind(name.py()))
}

/// Rules, and a hand that is read with as many sets as they have.
#[inline]
pub fn hand_and_rules<'a>(held: &Object, under: &'a Object) -> Result<(Hand, &'a Rules)> {
    let rules = rules(under)?;
    let hand = hand(held, rules.table().sets())?;
    if !held.is_exact_instance_of::<PyHand>() {
        hand.expect_meant()?;
    }
    Ok((hand, rules))
}

/// The keyword `sets`, which is 4 if left out.
pub fn sets(object: Option<&Object>) -> Result<Sets> {
    object.map_or(Ok(Sets::Four), |sets| Ok(Sets::new(number(sets, "sets")?)?))
}

/// A `Call`.
pub fn call(object: &Object) -> Result<Call> {
    if !objects().call.includes(object)? {
        return Err(wrong_type("a Call", object));
    }
    let py = object.py();
    let forbidden = tiles(&object.getattr(intern!(py, "forbidden"))?, "forbidden")?;
    if let Some(tile) = forbidden.iter().find(|tile| tile.is_bonus()) {
        refuse!(Call, "forbidden holds the bonus tile {tile}");
    }
    let mut call = Call::checked(
        named(&object.getattr(intern!(py, "kind"))?, "kind")?,
        tile(&object.getattr(intern!(py, "tile"))?)?,
        &tiles(&object.getattr(intern!(py, "consumed"))?, "consumed")?,
        optional(&object.getattr(intern!(py, "source"))?, |source| named(source, "source"))?,
    )?;
    call.forbidden = forbidden.into_iter().collect();
    Ok(call)
}
