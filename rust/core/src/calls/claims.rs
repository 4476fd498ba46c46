//! Calls on another player's tile.

use std::iter::repeat_n;

use super::{Call, CallKind, Situation};
use crate::error::{Result, refuse};
use crate::hand::{Hand, NORTH};
use crate::rules::Rules;
use crate::shape::{Form, Table, waits};
use crate::tile::{Kinds, Source, Tile};

/// The calls that a waiting hand may make on `tile`: chows, pungs, a kong, a win, in that order.
/// There is none on a wild, or on the void suit.
///
/// `robbing` is the kind of kong or the kita that the tile is going into, if it is not a discard.
///
/// # Errors
///
/// If the hand is not waiting, or no player can have given it this tile in this situation.
#[inline]
pub fn claims(
    hand: &Hand,
    tile: Tile,
    source: Source,
    robbing: Option<CallKind>,
    situation: Situation,
    rules: &Rules,
) -> Result<Vec<Call>> {
    let table = rules.table();
    let kind = tile.kind();
    table.admit(hand)?;
    hand.expect_waiting("a claim")?;
    if tile.is_bonus() {
        refuse!(Call, "cannot claim {tile}: a bonus tile is never discarded");
    }
    table.admit_drawn(hand, tile)?;
    rules.seats().admit_source(source)?;
    situation.check(hand, rules)?;
    let robbers = robbing.map(|call| robbers(hand, tile, call, rules)).transpose()?;

    let mut calls = Vec::new();
    let claim = Claim { hand, tile, source, rules };
    if (table.wilds() | table.void_kinds()).has(kind) {
        return Ok(calls);
    }
    if robbing.is_none() && !situation.riichi {
        let may_chow = source == Source::Left && rules.flow().chow_claims;
        if may_chow && situation.allows(CallKind::Chow) && !situation.frozen {
            claim.chows(&mut calls)?;
        }
        if hand.concealed()[kind] >= 2 {
            claim.pungs_and_kong(situation, &mut calls)?;
        }
    }
    if situation.allows(CallKind::Win) && waits(hand, robbers.as_ref().unwrap_or(table))?.has(kind)
    {
        calls.push(claim.call(CallKind::Win, []));
    }
    Ok(calls)
}

/// Whether a waiting hand waits on a kind that its player has discarded. Only riichi rules have
/// furiten, so under others it is false.
///
/// # Errors
///
/// If the hand is not waiting, or the rules do not admit it or a discard.
pub fn is_furiten(hand: &Hand, own_discards: &[Tile], rules: &Rules) -> Result<bool> {
    rules.table().admit(hand)?;
    hand.expect_waiting("is_furiten")?;
    own_discards.iter().try_for_each(|&tile| rules.table().admit_tile(tile))?;
    let discarded = own_discards.iter().copied().collect();
    Ok(rules.has_furiten() && waits(hand, rules.table())?.meets(discarded))
}

/// The kinds that may not be discarded straight after a chow or pung of `tile`: where swap calls are
/// forbidden, those that would make the same meld with the two that it consumes.
#[inline]
pub fn forbidden_after(tile: Tile, consumed: &[Tile], rules: &Rules) -> Kinds {
    if !rules.flow().forbid_swap_calls {
        return Kinds::NONE;
    }
    let held = Kinds::from_iter(consumed.iter().copied()).bits();
    let lower = held & held >> 1;
    let starts = Kinds::CHOW_STARTS.bits();
    Kinds::from(tile) | Kinds::from_bits(lower >> 1 & starts | (lower & starts) << 2)
}

/// The table with just the forms that may rob a call of its tile.
fn robbers(hand: &Hand, tile: Tile, call: CallKind, rules: &Rules) -> Result<Table> {
    let table = *rules.table();
    match call {
        CallKind::Kita if !table.norths => refuse!(Call, "{} rules have no kita", rules.preset()),
        CallKind::Kita if tile != NORTH => refuse!(Call, "a kita is of {NORTH}, not {tile}"),
        CallKind::AddedKong | CallKind::ConcealedKong if hand.held(tile.kind()) > 0 => {
            refuse!(
                Call,
                "a kong of {tile} cannot be robbed: it has all four, and {hand} holds one"
            )
        }
        CallKind::AddedKong | CallKind::Kita => Ok(table),
        CallKind::ConcealedKong if rules.flow().rob_concealed_kong => {
            Ok(table.only(table.forms & Form::ThirteenOrphans))
        }
        CallKind::ConcealedKong => Ok(table.only(enumset::EnumSet::empty())),
        other => refuse!(Call, "robbing is added_kong or concealed_kong (or kita), not {other}"),
    }
}

#[derive(Clone, Copy)]
struct Claim<'a> {
    hand: &'a Hand,
    tile: Tile,
    source: Source,
    rules: &'a Rules,
}

impl Claim<'_> {
    fn call(&self, kind: CallKind, consumed: impl IntoIterator<Item = Tile>) -> Call {
        Call { source: Some(self.source), ..Call::new(kind, self.tile, consumed) }
    }

    #[inline]
    fn chows(&self, calls: &mut Vec<Call>) -> Result<()> {
        let kind = self.tile.kind();
        let held = self.hand.concealed().present_in(kind.suit()) - self.rules.table().wild;
        let held = (held | kind.into()).bits();
        let runs = Kinds(held & held >> 1 & held >> 2) & Kinds::chows_through(kind);
        runs.iter().try_for_each(|low| self.chows_from(low, calls))
    }

    /// The chow that starts on `low`, once for each choice of a red or a plain five.
    fn chows_from(&self, low: Tile, calls: &mut Vec<Call>) -> Result<()> {
        let kind = self.tile.kind();
        let (first, second) = match kind.index() - low.index() {
            0 => (low.up(1), low.up(2)),
            1 => (low, low.up(2)),
            _ => (low, low.up(1)),
        };
        for first in self.hand.variants(first) {
            for second in self.hand.variants(second) {
                self.offer(self.call(CallKind::Chow, [first, second]), calls)?;
            }
        }
        Ok(())
    }

    fn pungs_and_kong(&self, situation: Situation, calls: &mut Vec<Call>) -> Result<()> {
        let Self { hand, source, rules, .. } = *self;
        let kind = self.tile.kind();
        let held = hand.concealed()[kind];
        let plain = hand.count(kind);
        if situation.allows(CallKind::Pung) && !situation.frozen {
            for plains in 2u8.saturating_sub(held - plain)..=plain.min(2) {
                let reds = hand.copies_of(kind).take(usize::from(2 - plains));
                let consumed = reds.chain(repeat_n(kind, plains.into()));
                self.offer(self.call(CallKind::Pung, consumed), calls)?;
            }
        }
        let may_kong = source != Source::Left || rules.flow().kong_from_left;
        if held == 3 && may_kong && situation.allows(CallKind::Kong) {
            let kong = self.call(CallKind::Kong, hand.copies_of(kind));
            let table = rules.table();
            if kong.leaves_a_form(hand, table)?
                && (!situation.frozen || kong.keeps_waits(hand, hand, table)?)
            {
                calls.push(kong);
            }
        }
        Ok(())
    }

    /// Lists a chow or pung, unless it leaves only tiles that may not be discarded.
    fn offer(&self, mut call: Call, calls: &mut Vec<Call>) -> Result<()> {
        call.forbidden = forbidden_after(call.tile, &call.consumed, self.rules);
        let mut left = *self.hand.concealed();
        call.consumed.iter().for_each(|tile| left[tile.kind()] -= 1);
        let can_discard = !left.at_least(1).within(call.forbidden) || self.hand.jokers() > 0;
        if can_discard && call.leaves_a_form(self.hand, self.rules.table())? {
            calls.push(call);
        }
        Ok(())
    }
}
