//! Each player's legal actions. Cheap masks say whether a call may be possible, and only then is the
//! one rule for it asked, in `calls`.

use super::action::{Action, Menu};
use super::play::{Phase, Play};
use super::side::GIVEN;
use super::umpire::{Umpire, umpire};
use crate::calls::{Call, CallKind, Situation, claims, declarations, ready_discards};
use crate::hand::{Meld, MeldKind, NORTH};
use crate::named::Named;
use crate::rules::{Declaration, LastClaims, Suit};
use crate::tile::{Kinds, Player, Tile};

impl Play {
    /// Adds a player's actions to an empty menu, the mildest first. It needs only what they know.
    #[inline]
    pub fn list(&self, player: Player, menu: &mut Menu) {
        let side = &self.sides[player];
        match self.phase {
            _ if !side.is_known || side.is_out || self.winner.is_some() => {}
            Phase::Turn if player == self.turn && !self.is_preparing && side.unshown.is_empty() => {
                self.list_turn(menu);
            }
            Phase::Turn | Phase::Drawing(_) | Phase::Over => {}
            _ if side.has_answered => {}
            Phase::Offer(tile, call) if player != self.turn => {
                self.list_claims(player, tile, call, menu)
            }
            Phase::Offer(..) => {}
            Phase::Flowers(_) if self.may_win(player).is_ok() => {
                menu.extend([Action::Pass, Action::Win])
            }
            Phase::Flowers(_) => {}
            Phase::Exchange => self.list_gifts(player, menu),
            Phase::Voids => menu.extend(Suit::ALL.iter().copied().map(Action::Void)),
        }
    }

    /// A bit for each player who may have a choice. Most discards have none, which this finds out
    /// with no branch to guess.
    #[inline]
    pub(super) fn may_be_asked(&self) -> u8 {
        let Phase::Offer(tile, _) = self.phase else { return (1 << self.seats().count()) - 1 };
        let bit = |kinds: Kinds, player: Player| u8::from(kinds.has(tile.kind())) << player.index();
        let next = self.seats().player_after(self.turn, 1);
        Player::ALL.into_iter().fold(bit(self.sides[next].chowable, next), |bits, player| {
            bits | bit(self.sides[player].waits | self.sides[player].pungable, player)
        }) & !(1 << self.turn.index())
    }

    fn list_turn(&self, menu: &mut Menu) {
        let player = self.turn;
        let side = &self.sides[player];
        let rules = self.rules_of(player);
        let drawn = self.this_turn.drawn;

        let discardable = self.discardable();
        let mildest = drawn.filter(|tile| discardable.has(tile.kind()));
        menu.extend(mildest.map(Action::Discard));
        if !side.is_fixed() {
            // Of a five, the other colour may be held too.
            let listed = Kinds::from_iter(mildest.filter(|tile| tile.red().is_none()));
            side.hand.for_each_variant(discardable - listed, |tile| {
                if Some(tile) != mildest {
                    menu.push(Action::Discard(tile));
                }
            });
        }
        self.list_calls_on_turn(menu);
        if !side.is_fixed() && self.may_declare() {
            let is_riichi = rules.customs().declaration == Declaration::Riichi;
            let declare = if is_riichi { Action::Riichi } else { Action::Ready };
            let kinds = ready_discards(&side.hand, discardable, rules.table());
            side.hand.for_each_variant(kinds, |tile| menu.push(declare(tile)));
        }
        // The dealer's waits are of the tiles dealt, which an exchange may have changed.
        let may_be_complete = drawn.is_some_and(|tile| side.waits.has(tile.kind()))
            || self.exchanges > 0 && side.river.tiles.is_empty();
        if may_be_complete && self.may_win(player).is_ok() {
            menu.push(Action::Win);
        }
        if self.is_first_turn(player) && umpire!(self, book => book.may_abort(&side.hand)) {
            menu.push(Action::Abort);
        }
    }

    /// The kinds that the player whose turn it is may discard, if their hand is not fixed.
    #[inline]
    pub(super) fn discardable(&self) -> Kinds {
        let table = self.rules_of(self.turn).table();
        let held = self.sides[self.turn].hand.concealed_kinds();
        match (held & table.void_kinds()) - table.wilds() {
            Kinds::NONE => held - self.this_turn.forbidden,
            void => void,
        }
    }

    #[inline]
    pub(super) fn may_declare(&self) -> bool {
        self.rules().customs().declaration != Declaration::None
            && self.sides[self.turn].hand.is_concealed()
            && umpire!(self, book => book.may_declare(self))
    }

    /// Whether the table has room for another kong, and a tile to replace it.
    #[inline]
    pub(super) fn allows_kong(&self) -> bool {
        self.flow().max_kongs.is_none_or(|most| u32::from(self.kongs) < most)
            && !self.is_last_tile()
    }

    #[inline]
    fn list_calls_on_turn(&self, menu: &mut Menu) {
        let side = &self.sides[self.turn];
        let rules = self.rules_of(self.turn);
        let counts = side.hand.concealed();
        let is_addable = |meld: &Meld| meld.kind() == MeldKind::Pung && counts[meld.low()] > 0;
        let has_north = rules.table().norths && counts[NORTH] > 0;
        if !has_north && counts.at_least(4).is_empty() && !side.hand.melds().iter().any(is_addable)
        {
            return;
        }
        let has_drawn = self.this_turn.drawn.is_some();
        let is_locked =
            side.declared.is_some() && rules.customs().declaration != Declaration::Riichi;
        if is_locked || self.is_last_tile() || self.stock.left_for(self.turn) == 0 {
            return;
        }
        let may_kong = self.allows_kong() && (has_drawn || self.flow().kong_after_claim);
        let allowed = [
            (CallKind::ConcealedKong, may_kong),
            (CallKind::AddedKong, may_kong),
            (CallKind::Kita, has_drawn),
        ];
        let situation = self.situation(self.turn, allowed);
        // After a claim no hand is fixed, so any tile may stand for the one drawn.
        let Some(drawn) = self.this_turn.drawn.or_else(|| side.hand.tiles().next()) else { return };
        menu.extend(
            declarations(&side.hand, drawn, situation, rules).iter().flatten().map(Action::from),
        );
    }

    #[inline]
    fn list_claims(&self, player: Player, tile: Tile, call: Option<Call>, menu: &mut Menu) {
        let side = &self.sides[player];
        let kind = tile.kind();
        let may_chow = self.flow().chow_claims && player == self.seats().player_after(self.turn, 1);
        menu.push(Action::Pass);
        if call.is_none()
            && side.declared.is_none()
            && (side.pungable.has(kind) || may_chow && side.chowable.has(kind))
        {
            self.list_melds(player, tile, menu);
        }
        if side.waits.has(kind) && self.may_win(player).is_ok() {
            menu.push(Action::Win);
        }
        if menu.len() == 1 {
            menu.clear();
        }
    }

    fn list_melds(&self, player: Player, tile: Tile, menu: &mut Menu) {
        if umpire!(self, book => book.abort_after_discard(self)).is_some() {
            return;
        }
        let is_last = self.is_last_tile();
        let may_pung = !is_last || self.flow().last_discard_claims == LastClaims::Pung;
        let allowed = [
            (CallKind::Chow, !is_last),
            (CallKind::Pung, may_pung),
            (CallKind::Kong, self.allows_kong()),
        ];
        let situation = self.situation(player, allowed);
        let Ok(source) = self.seats().source(self.seat(self.turn), self.seat(player)) else {
            return;
        };
        let calls =
            claims(&self.sides[player].hand, tile, source, None, situation, self.rules_of(player));
        menu.extend(calls.iter().flatten().map(Action::from));
    }

    fn situation(&self, player: Player, allowed: [(CallKind, bool); 3]) -> Situation {
        let side = &self.sides[player];
        Situation::default()
            .in_riichi(side.declared.is_some())
            .frozen(!side.won.is_empty())
            .allowing(
                allowed.into_iter().filter_map(|(kind, is_allowed)| is_allowed.then_some(kind)),
            )
    }

    /// In a goulash any tiles are given, and otherwise three of one suit.
    fn list_gifts(&self, player: Player, menu: &mut Menu) {
        let side = &self.sides[player];
        let may_give = |tile: Tile| match side.given.first() {
            _ if self.start.goulash => true,
            Some(first) => first.suit() == tile.suit(),
            None => side.hand.tiles().filter(|held| held.suit() == tile.suit()).count() >= GIVEN,
        };
        let kinds = side.hand.concealed_kinds().iter().filter(|&kind| may_give(kind)).collect();
        side.hand.for_each_variant(kinds, |tile| menu.push(Action::Give(tile)));
    }
}
