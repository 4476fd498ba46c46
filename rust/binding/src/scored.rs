//! A `Score` read back, for the functions that settle it or say more of it.

use pungchow::engine::{Detail, Element, ErrorKind, Hand, Rules, Score, Scored, Win};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::error::{Result, refuse, wrong_type};
use crate::objects::objects;
use crate::{Object, facts, read};

/// A plain total, or a `Score`.
pub fn read_scored(object: &Object) -> Result<Scored> {
    if read::is_integer(object) {
        return Ok(Scored::from_total(read::number(object, "a total")?));
    }
    if !objects().score.includes(object)? {
        return Err(wrong_type("a Score or a plain total", object));
    }
    let (hand, win, rules) = read_origin(object)?;
    Ok(Scored::from_score(read_score(object, &rules)?, &hand, &win, &rules))
}

/// All that a `Score` was made from.
pub fn read_origin(object: &Object) -> Result<(Hand, Win, Rules)> {
    let rules = read::rules(&object.getattr("rules")?)?.clone();
    let facts = PyDict::from_sequence(&object.getattr("facts")?)?;
    for field in ["seat", "round", "self_drawn"] {
        facts.set_item(field, object.getattr(field)?)?;
    }
    let mut win = facts::read_dict(Some(&facts), "score")?;
    win.tile = read::optional(&object.getattr("winning")?, read::tile)?;
    let hand = read::hand(&object.getattr("hand")?, rules.table().sets())?;
    Ok((hand, win, rules))
}

/// The parts of a `Score` that settling reads.
fn read_score(object: &Object, rules: &Rules) -> Result<Score> {
    let number = |object: &Object, field| read::number(&object.getattr(field)?, field);
    let detail = if objects().riichi_score.includes(object)? {
        Detail::riichi(number(object, "han")?, number(object, "fu")?, number(object, "yakuman")?)
    } else if objects().classical_score.includes(object)? {
        Detail::classical(number(object, "points")?, number(object, "doubles")?)
    } else {
        Detail::Sum
    };
    let patterns = rules.patterns();
    let element = |element: &Object| {
        let id: String = element.getattr("id")?.extract()?;
        let Some(pattern) = patterns.iter().find(|pattern| pattern.id == id) else {
            refuse!(Argument, "unknown pattern {id:?} in a score");
        };
        Ok(Element {
            pattern: pattern.clone(),
            value: number(element, "value")?,
            count: number(element, "count")?,
        })
    };
    let reason = match object.getattr("valid")?.is_truthy()? {
        true => None,
        false => Some(object.getattr("reason")?.to_string()),
    };
    let elements = read::items(&object.getattr("elements")?, "elements", ErrorKind::Hand)?;
    let mut score = Score::default();
    score.total = number(object, "total")?;
    score.reason = reason.map(Into::into);
    score.elements = elements.iter().map(element).collect::<Result<_>>()?;
    score.detail = detail;
    Ok(score)
}
