//! Calls on one's own turn.

use super::{Call, CallKind, Situation, pung_of};
use crate::error::Result;
use crate::hand::{Hand, NORTH};
use crate::rules::Rules;
use crate::shape::{
    Form, Set, SetKind, Table, decompose, is_complete, is_ready, may_be_within, waits,
};
use crate::tile::{Kinds, Tile};

/// The calls that a full hand may make after drawing `drawn`, which it holds: kongs, a kita, riichi
/// with each discard that allows it, and a win, in that order. None uses a wild or the void suit.
///
/// # Errors
///
/// If the hand is not full, lacks `drawn`, or cannot be in this situation.
pub fn declarations(
    hand: &Hand,
    drawn: Tile,
    situation: Situation,
    rules: &Rules,
) -> Result<Vec<Call>> {
    let table = rules.table();
    table.admit(hand)?;
    hand.expect_full("a declaration")?;
    hand.expect_held(drawn)?;
    let before = hand.minus(drawn);
    situation.check(&before, rules)?;

    let usable = hand.concealed().at_least(1) - table.wild - table.void_kinds();
    // A hand that is fixed can part only with the tile that it drew.
    let usable = if situation.is_fixed() { usable & drawn.into() } else { usable };
    let held = || usable.iter().flat_map(|kind| hand.variants(kind));
    let concealed = (usable & hand.concealed().at_least(4))
        .iter()
        .map(|kind| Call::new(CallKind::ConcealedKong, hand.plainest(kind), hand.copies_of(kind)));
    let addable = held().filter(|tile| pung_of(hand, tile.kind()).is_some());
    let added = addable.map(|tile| Call::new(CallKind::AddedKong, tile, [tile]));

    let mut calls = Vec::new();
    for kong in concealed.chain(added) {
        let is_barred = situation.is_fixed() && !kong.keeps_waits(hand, &before, table)?
            || situation.riichi && !is_pung_if_needed(&before, kong.tile.kind(), rules)?;
        if !is_barred && kong.leaves_a_form(hand, table)? {
            calls.push(kong);
        }
    }
    if table.norths && usable.has(NORTH) {
        calls.push(Call::new(CallKind::Kita, NORTH, [NORTH]));
    }
    let may_declare = rules.customs().has_riichi() && !situation.riichi && hand.is_concealed();
    if may_declare && situation.allows(CallKind::Riichi) {
        let spare = ready_discards(hand, usable, table);
        hand.for_each_variant(spare, |tile| calls.push(Call::new(CallKind::Riichi, tile, [tile])));
    }
    if situation.allows(CallKind::Win) && is_complete(hand, table)? {
        calls.push(Call::new(CallKind::Win, drawn, []));
    }
    calls.retain(|call| situation.allows(call.kind));
    Ok(calls)
}

/// The kinds, `among` those that a full hand holds, whose discard leaves it ready. No call uses a wild.
#[inline]
pub fn ready_discards(hand: &Hand, among: Kinds, table: &Table) -> Kinds {
    let among = if may_be_within(1, hand, table) { among - table.wilds() } else { Kinds::NONE };
    among
        .iter()
        .filter(|&kind| is_ready(&hand.minus(hand.plainest(kind)), table) == Ok(true))
        .collect()
}

/// Whether a ready hand's three of a kind are a pung in every reading, where the rules ask that.
fn is_pung_if_needed(hand: &Hand, kind: Tile, rules: &Rules) -> Result<bool> {
    if !rules.customs().riichi_kong_needs_pung {
        return Ok(true);
    }
    // Nine Gates is a reading too, and one in which the three are no pung.
    let table = rules.table().changed(|table| {
        table.forms |= Form::GatesOfHeaven;
        table.gates_any_extra = true;
    });
    let is_the_pung = |set: &Set| (set.kind, set.low) == (SetKind::Pung, kind);
    let is_always_a_pung = |whole: Hand| -> Result<bool> {
        Ok(decompose(&whole, None, &table)?
            .iter()
            .all(|split| split.sets().iter().any(is_the_pung)))
    };
    let readings = waits(hand, rules.table())?.iter().map(|wait| hand.plus(wait));
    for whole in readings.chain(beside_a_fifth_copy(hand)) {
        if !is_always_a_pung(whole)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The waiting hand with a meld of unknown tiles in place of each chow or pung that only a fifth copy
/// would finish. Such a tile cannot come, but its readings count.
fn beside_a_fifth_copy(hand: &Hand) -> impl Iterator<Item = Hand> {
    let spent = hand.all_counts().at_least(4);
    let sets =
        Set::all().filter(|set| matches!(set.kind, SetKind::Chow | SetKind::Pung) && !set.melded);
    let finished = sets.flat_map(move |set| spent.iter().map(move |fifth| (set, fifth)));
    finished.filter_map(|(set, fifth)| {
        let place = set.tiles().into_iter().position(|kind| kind == fifth)?;
        let mut others = set.tiles().into_iter().enumerate().filter(|&(at, _)| at != place);
        let less = |rest: Hand, (_, kind)| rest.discard(rest.plainest(kind)).ok();
        others.try_fold(*hand, less)?.filled().ok()
    })
}
