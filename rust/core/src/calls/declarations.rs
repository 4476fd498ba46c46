//! Calls on one's own turn.

use super::{Call, CallKind, Situation, pung_of};
use crate::engine::{Form, Hand, Result, Rules, Set, SetKind, Tile};
use crate::shape::{decompose, is_complete, is_ready, waits};

/// The calls that a hand of size 14 may make after drawing `drawn`, which it holds: kongs, riichi
/// with each discard that allows it, and a win, in that order.
pub fn declarations(
    hand: &Hand,
    drawn: Tile,
    situation: Situation,
    rules: &Rules,
) -> Result<Vec<Call>> {
    hand.expect_full("a declaration")?;
    hand.expect_held(drawn)?;
    situation.check(&hand.minus(drawn), rules)?;

    let (mut calls, table) = (Vec::new(), rules.table());
    for kind in hand.concealed().at_least(4) {
        let last = hand.copies_of(kind).last().unwrap_or(kind);
        let call = Call::new(CallKind::ConcealedKong, last, hand.copies_of(kind));
        if !situation.riichi || kind == drawn.kind() && keeps_riichi(hand, &call, rules)? {
            calls.push(call);
        }
    }

    let held = || hand.concealed().at_least(1).iter().flat_map(|kind| hand.variants(kind));
    let addable = held().filter(|tile| pung_of(hand, tile.kind()).is_some());
    calls.extend(addable.map(|tile| Call::new(CallKind::AddedKong, tile, [tile])));

    if rules.customs().riichi && !situation.riichi && hand.is_concealed() {
        let spare = held().filter(|&tile| is_ready(&hand.minus(tile), table) == Ok(true));
        calls.extend(spare.map(|tile| Call::new(CallKind::Riichi, tile, [tile])));
    }
    if is_complete(hand, table)? {
        calls.push(Call::new(CallKind::Win, drawn, []));
    }
    calls.retain(|call| situation.allows(call.kind));
    Ok(calls)
}

/// In riichi the hand is fixed, so a kong of the drawn tile must leave it ready on the same waits.
fn keeps_riichi(hand: &Hand, kong: &Call, rules: &Rules) -> Result<bool> {
    let (table, before, after) = (rules.table(), hand.minus(kong.tile), kong.made(hand)?);
    let kinds = waits(&before, table)?;
    let mut keeps = kinds == waits(&after, table)? && is_ready(&after, table)?;
    if rules.customs().riichi_kong_needs_pung {
        let is_the_pung = |set: &Set| (set.kind, set.low) == (SetKind::Pung, kong.tile.kind());
        // Nine Gates is a reading too, and one in which the three are no pung.
        let mut readings = table.with(Form::GatesOfHeaven, true);
        readings.gates_any_extra = true;
        for wait in kinds {
            let splits = decompose(&before.plus(wait), None, &readings)?;
            keeps &= splits.iter().all(|split| split.sets().iter().any(is_the_pung));
        }
    }
    Ok(keeps)
}
