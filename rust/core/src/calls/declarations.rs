//! Calls on one's own turn.

use super::{Call, CallKind, Situation, pung_of};
use crate::engine::{Hand, Result, Rules, Tile, is_complete, is_ready, waits};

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
    situation.check(hand, rules)?;

    let (mut calls, table) = (Vec::new(), rules.table());
    for kind in hand.concealed().at_least(4) {
        let last = hand.copies_of(kind).last().unwrap_or(kind);
        let call = Call::new(CallKind::ConcealedKong, last, hand.copies_of(kind));
        // In riichi the hand is fixed: only the drawn tile may make a kong, and the waits must stay.
        if !situation.riichi
            || kind == drawn.kind()
                && waits(&hand.minus(drawn), table)? == waits(&call.made(hand)?, table)?
        {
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
