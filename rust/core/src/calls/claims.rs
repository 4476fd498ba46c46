//! Calls on another player's tile.

use std::iter::repeat_n;

use super::{Call, CallKind, Situation};
use crate::engine::{Form, Hand, Kinds, MeldKind, Result, Rules, Source, Table, Tile, waits};
use crate::error::refuse;
use crate::shape::is_reachable;

/// The calls that a hand of size 13 may make on `tile`: chows, pungs, a kong, a win, in that order.
///
/// `robbing` is the kind of kong that the tile is going into, if it is not a discard.
#[inline]
pub fn claims(
    hand: &Hand,
    tile: Tile,
    source: Source,
    robbing: Option<CallKind>,
    situation: Situation,
    rules: &Rules,
) -> Result<Vec<Call>> {
    hand.expect_waiting("a claim")?;
    if tile.is_bonus() {
        refuse!(Call, "cannot claim {tile}: a bonus tile is never discarded");
    }
    hand.expect_room(tile)?;
    situation.check(hand, rules)?;

    let (mut calls, claim) = (Vec::new(), Claim { hand, tile, source, rules });
    if robbing.is_none() && !situation.riichi {
        if source == Source::Left && situation.allows(CallKind::Chow) {
            claim.chows(&mut calls)?;
        }
        if hand.concealed()[tile.kind()] >= 2 {
            claim.pungs_and_kong(situation, &mut calls);
        }
    }
    let table = winning_table(robbing, rules)?;
    if robbing.is_some() && hand.held(tile.kind()) > 0 {
        refuse!(Call, "a kong of {tile} cannot be robbed: it has all four, and {hand} holds one");
    }
    if waits(hand, &table)?.has(tile.kind()) && situation.allows(CallKind::Win) {
        calls.push(claim.call(CallKind::Win, []));
    }
    Ok(calls)
}

/// Whether a hand of size 13 waits on a kind that its player has discarded. Only riichi rules have
/// furiten, so under others it is false.
pub fn is_furiten(hand: &Hand, own_discards: &[Tile], rules: &Rules) -> Result<bool> {
    hand.expect_waiting("is_furiten")?;
    let discarded = own_discards.iter().copied().collect();
    Ok(rules.customs().riichi && waits(hand, rules.table())?.meets(discarded))
}

/// The table with just the forms that may win on the tile.
#[inline]
fn winning_table(robbing: Option<CallKind>, rules: &Rules) -> Result<Table> {
    let table = *rules.table();
    match robbing {
        None | Some(CallKind::AddedKong) => Ok(table),
        Some(CallKind::ConcealedKong) => {
            let orphans = rules.customs().rob_concealed_kong && table.has(Form::ThirteenOrphans);
            Ok(table.only(&[]).with(Form::ThirteenOrphans, orphans))
        }
        Some(other) => refuse!(Call, "robbing is added_kong or concealed_kong, not {other}"),
    }
}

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
        let held = (self.hand.concealed().present_in(kind.suit()) | kind.into()).bits();
        let runs = Kinds(held & held >> 1 & held >> 2) & Kinds::chows_through(kind);
        runs.iter().try_for_each(|low| self.chows_from(low, calls))
    }

    /// The chow that starts on `low`, once for each choice of a red or a plain five.
    fn chows_from(&self, low: Tile, calls: &mut Vec<Call>) -> Result<()> {
        let kind = self.tile.kind();
        let (first, second, other_end) = match kind.index() - low.index() {
            0 => (low.up(1), low.up(2), (kind.number() < 7).then(|| low.up(3))),
            1 => (low, low.up(2), None),
            _ => (low, low.up(1), (kind.number() > 3).then(|| Tile::at(low.index() - 1))),
        };
        for first in self.hand.variants(first) {
            for second in self.hand.variants(second) {
                let call = self.call(CallKind::Chow, [first, second]);
                if self.is_within_chow_limit(&call)? {
                    self.offer(call, other_end.into_iter().chain([kind]).collect(), calls);
                }
            }
        }
        Ok(())
    }

    /// A chow past the limit is still legal if a special hand can hold it.
    fn is_within_chow_limit(&self, call: &Call) -> Result<bool> {
        let table = self.rules.table();
        Ok(table.allows_chows(|| self.hand.melds_of(MeldKind::Chow) + 1)
            || is_reachable(&call.made(self.hand)?, table))
    }

    fn pungs_and_kong(&self, situation: Situation, calls: &mut Vec<Call>) {
        let kind = self.tile.kind();
        let (held, plain) = (self.hand.concealed()[kind], self.hand.count(kind));
        if situation.allows(CallKind::Pung) {
            for plains in 2u8.saturating_sub(held - plain)..=plain.min(2) {
                let reds = self.hand.copies_of(kind).take(usize::from(2 - plains));
                let consumed = reds.chain(repeat_n(kind, plains.into()));
                self.offer(self.call(CallKind::Pung, consumed), kind.into(), calls);
            }
        }
        if held == 3 && situation.allows(CallKind::Kong) {
            calls.push(self.call(CallKind::Kong, self.hand.copies_of(kind)));
        }
    }

    /// Lists a chow or pung, unless the rules forbid discarding `swaps` and nothing else is left.
    fn offer(&self, mut call: Call, swaps: Kinds, calls: &mut Vec<Call>) {
        if self.rules.customs().forbid_swap_calls {
            call.forbidden = swaps;
        }
        let mut left = *self.hand.concealed();
        call.consumed.iter().for_each(|tile| left[tile.kind()] -= 1);
        if !left.at_least(1).within(call.forbidden) {
            calls.push(call);
        }
    }
}
