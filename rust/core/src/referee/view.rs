//! All that one player may know of a hand in play, and nothing else.

use std::sync::Arc;

use tinyvec::ArrayVec;

use super::action::{Action, Menu};
use super::event::{Amounts, Tiles};
use super::play::{Phase, Play};
use super::river::{LONGEST, River};
use crate::calls::{Call, CallKind, pung_of};
use crate::error::{Result, refuse};
use crate::hand::{Hand, Meld, MeldKind, NORTH, Sets};
use crate::rules::{Rules, Suit};
use crate::scoring::Indicators;
use crate::shape::Live;
use crate::tile::{ByPlayer, Kinds, Player, Source, Tile, Wind};

/// The table as a player or a spectator sees it. Making one allocates nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    /// Whose view it is; `None` for a spectator's.
    pub player: Option<Player>,
    /// The rules of this hand, with this player's void suit.
    pub rules: Arc<Rules>,
    /// The round wind.
    pub round: Wind,
    /// Who deals.
    pub dealer: Player,
    /// The riichi counters.
    pub honba: u32,
    /// The riichi sticks on the table.
    pub sticks: u32,
    /// How many times in a row the dealer has stayed, where that is paid for.
    pub streak: u32,
    /// What each player holds.
    pub points: Amounts,
    /// Whose turn it is, or who gave up the tile on offer.
    pub turn: Player,
    /// The tile that may be claimed or robbed.
    pub offered: Option<Tile>,
    /// The player's hand, with any drawn tile in it.
    pub hand: Option<Hand>,
    /// The tile that they have just drawn.
    pub drawn: Option<Tile>,
    /// The tiles that they have given so far in an exchange.
    pub given: ArrayVec<[Tile; 3]>,
    /// A discard of their own or a passed win bars some wins.
    pub furiten: bool,
    /// The draws to come.
    pub left: u8,
    /// The dora indicators.
    pub dora: Indicators,
    /// How many of each tile are visible outside the hand, by index. Bonus tiles are not counted.
    pub seen: [u8; Tile::COUNT],
    /// The player's legal actions.
    pub legal: Menu,
    /// What everyone shows.
    pub players: ByPlayer<PlayerView>,
}

/// What one player shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PlayerView {
    /// Their discards.
    pub river: River,
    /// Their melds. Another's hidden kong is a meld of unknown tiles.
    pub melds: ArrayVec<[Meld; Sets::MOST]>,
    /// The tiles that made kongs of their pungs.
    pub added: ArrayVec<[Tile; Sets::MOST]>,
    /// Their flowers and seasons.
    pub bonus: ArrayVec<[Tile; 8]>,
    /// How many norths they have set aside.
    pub norths: u8,
    /// How many concealed tiles they hold.
    pub concealed: u8,
    /// Their void suit, once all are named.
    pub void: Option<Suit>,
    /// The draws in their own wall, where walls are private.
    pub left: Option<u8>,
    /// The kinds that they have let go by since their hand last changed.
    pub passed: Kinds,
    /// The tiles that they have won on.
    pub won: ArrayVec<[Tile; LONGEST]>,
    /// Their concealed tiles, if those are shown at the end.
    pub shown: Tiles,
}

impl PlayerView {
    /// Whether they have declared riichi, or declared ready.
    #[inline]
    pub fn has_declared(&self) -> bool {
        self.river.declared_at.is_some()
    }
}

impl View {
    /// Where a player sits.
    #[inline]
    pub fn seat_of(&self, player: Player) -> Wind {
        self.rules.seats().seat_of(player, self.dealer)
    }

    /// The tiles that are [seen](View::seen), ascending.
    pub fn seen_tiles(&self) -> impl Iterator<Item = Tile> {
        Tile::all()
            .zip(self.seen)
            .flat_map(|(tile, copies)| std::iter::repeat_n(tile, copies.into()))
    }

    /// Refuses a view that was put together by hand, if its parts do not agree.
    ///
    /// # Errors
    ///
    /// If it has a player or a tile that the rules lack, or a legal action that its hand cannot take.
    pub fn check(&self) -> Result<()> {
        let seats = self.rules.seats();
        let table = self.rules.table();
        for player in [self.dealer, self.turn].into_iter().chain(self.player) {
            seats.player(player.index())?;
        }
        if self.points.len() != seats.count() {
            refuse!(
                Argument,
                "the view has {} points, for {} players",
                self.points.len(),
                seats.count()
            );
        }
        if let Some(tile) = self.dora.iter().find(|tile| !tile.has_kind()) {
            refuse!(Argument, "{tile} cannot be a dora indicator");
        }
        match &self.hand {
            Some(hand) if self.player.is_some() => {
                table.admit(hand)?;
                self.legal.iter().try_for_each(|&action| self.check_action(hand, action))
            }
            None if self.legal.is_empty() => Ok(()),
            _ => refuse!(
                Argument,
                "a view with a hand or with actions needs both a hand and a player"
            ),
        }
    }

    fn check_action(&self, hand: &Hand, action: Action) -> Result<()> {
        let copies = |kind: Tile| if kind.has_kind() { hand.concealed()[kind.kind()] } else { 0 };
        let may_claim = |kind: Tile| {
            hand.is_waiting() && self.offered.is_some_and(|tile| tile.kind() == kind.kind())
        };
        let can_take = match action {
            Action::Pass | Action::Win | Action::Abort | Action::Void(_) => true,
            Action::Give(tile) => hand.discard(tile).is_ok(),
            Action::Discard(tile) | Action::Riichi(tile) | Action::Ready(tile) => {
                hand.is_full() && hand.discard(tile).is_ok()
            }
            Action::Chow(tile, [first, second]) | Action::Pung(tile, [first, second]) => {
                may_claim(tile)
                    && hand.expect_room(tile).is_ok()
                    && hand.discard(first).and_then(|rest| rest.discard(second)).is_ok()
            }
            Action::Kong(kind) => may_claim(kind) && copies(kind) == 3 && hand.laid(kind) == 0,
            Action::ConcealedKong(kind) => hand.is_full() && copies(kind) == 4,
            Action::AddedKong(kind) => {
                hand.is_full() && pung_of(hand, kind).is_some() && copies(kind) == 1
            }
            Action::Kita => hand.is_full() && copies(NORTH) > 0,
        };
        if !can_take {
            refuse!(Argument, "the view lists {action}, which {hand} cannot do");
        }
        Ok(())
    }

    /// The player and their hand, if they have a choice to make.
    pub(crate) fn chooser(&self) -> Result<(Player, &Hand)> {
        match (self.player, &self.hand) {
            (Some(player), Some(hand)) if !self.legal.is_empty() => Ok((player, hand)),
            (Some(player), _) => refuse!(Move, "{player} has nothing to choose now"),
            (None, _) => refuse!(Move, "a spectator has nothing to choose"),
        }
    }

    /// The tiles that can still come to a player with this hand.
    #[inline]
    pub(crate) fn live(&self, hand: &Hand) -> Result<Live> {
        let mut seen = [0u8; Tile::KINDS];
        for tile in Tile::all().filter(|tile| tile.has_kind()) {
            let kind = tile.kind().index();
            seen[kind] = seen[kind].saturating_add(self.seen[tile.index()]);
        }
        Live::beside_hand(hand, self.rules.table(), &seen)
    }

    /// The hand after one of its legal calls; for any other action, the hand as it is.
    pub(crate) fn after_call(&self, hand: &Hand, action: Action) -> Result<Hand> {
        let held = |kind| ArrayVec::<[Tile; 4]>::from_iter(hand.copies_of(kind));
        // A view that was put together by hand may not say who gave the tile.
        let source = |taker| self.rules.seats().source(self.seat_of(self.turn), taker).ok();
        let claim = |kind, tile, consumed: &[Tile]| {
            let taker = self.player.filter(|_| kind != CallKind::Chow);
            let source = taker.and_then(|player| source(self.seat_of(player)));
            Call::checked(kind, tile, consumed, source.or(Some(Source::Left)))
        };
        let own = |kind, consumed: &[Tile]| Call::checked(kind, consumed[0], consumed, None);
        hand.apply_unchecked(&match action {
            Action::Chow(tile, consumed) => claim(CallKind::Chow, tile, &consumed)?,
            Action::Pung(tile, consumed) => claim(CallKind::Pung, tile, &consumed)?,
            Action::Kong(kind) => claim(CallKind::Kong, self.offered.unwrap_or(kind), &held(kind))?,
            Action::ConcealedKong(kind) => own(CallKind::ConcealedKong, &held(kind))?,
            Action::AddedKong(kind) => own(CallKind::AddedKong, &held(kind))?,
            Action::Kita => own(CallKind::Kita, &[NORTH])?,
            _ => return Ok(*hand),
        })
    }
}

impl Play {
    /// The view of a player whose actions these are.
    pub fn view(&self, viewer: Option<Player>, legal: Menu) -> View {
        let viewer = viewer.filter(|player| player.index() < self.seats().count());
        let own = viewer.map(|player| &self.sides[player]);
        let shown = |number: usize| self.shown_by(Player::ALL[number], viewer);
        View {
            player: viewer,
            rules: self.hand_rules.of(own.and_then(|side| side.void)).clone(),
            round: self.start.round,
            dealer: self.start.dealer,
            honba: self.start.honba,
            sticks: self.sticks,
            streak: self.start.streak,
            points: self.points,
            turn: self.turn,
            offered: if let Phase::Offer(tile, _) = self.phase { Some(tile) } else { None },
            hand: own.map(|side| side.hand),
            drawn: viewer.and_then(|player| self.drawn_by(player)),
            given: own.map(|side| side.given).unwrap_or_default(),
            furiten: viewer.is_some_and(|player| self.is_barred(player)),
            left: self.stock.left,
            dora: self.dora,
            seen: self.seen_by(viewer),
            legal,
            // Spelled out, they are built in place; `map` would copy them twice.
            players: ByPlayer([shown(0), shown(1), shown(2), shown(3)]),
        }
    }

    /// How many of each tile are visible outside the viewer's hand.
    #[inline]
    fn seen_by(&self, viewer: Option<Player>) -> [u8; Tile::COUNT] {
        let mut seen = [0; Tile::COUNT];
        // A client may be fed more of a tile than there is, so no sum may overflow.
        let rivers = self.sides.0.each_ref().map(|side| &side.river.tally.lying);
        for (at, seen) in seen.iter_mut().enumerate() {
            *seen = rivers.iter().fold(0, |sum: u8, lying| sum.saturating_add(lying[at]));
        }
        let mut see = |tile: Tile, copies: u8| {
            seen[tile.index()] = seen[tile.index()].saturating_add(copies);
        };
        for &tile in self.dora.iter().chain(&self.ura).chain(&self.set_aside) {
            see(tile, 1);
        }
        let seats = self.seats();
        for turns in usize::from(viewer.is_some())..seats.count() {
            let player = seats.player_after(viewer.unwrap_or_default(), turns);
            let side = &self.sides[player];
            let hides_kongs = self.hides_kongs(player, viewer);
            let is_seen = |meld: &&Meld| !hides_kongs || meld.kind() != MeldKind::ConcealedKong;
            side.hand.melds().iter().filter(is_seen).for_each(|meld| meld.tally(&mut see));
            side.shown.iter().filter(|tile| !tile.is_bonus()).for_each(|&tile| see(tile, 1));
            see(NORTH, side.hand.norths());
        }
        seen
    }

    #[inline]
    fn hides_kongs(&self, player: Player, viewer: Option<Player>) -> bool {
        self.flow().hidden_kongs && viewer != Some(player) && self.phase != Phase::Over
    }

    fn drawn_by(&self, player: Player) -> Option<Tile> {
        let holds_it = matches!(self.phase, Phase::Turn | Phase::Exchange | Phase::Voids)
            && self.turn == player;
        self.this_turn.drawn.filter(|&tile| holds_it && self.sides[player].hand.count(tile) > 0)
    }

    fn is_barred(&self, player: Player) -> bool {
        self.sides[player].passed_total.is_some() || !self.furiten_discards(player).is_empty()
    }

    #[inline(always)]
    fn shown_by(&self, player: Player, viewer: Option<Player>) -> PlayerView {
        let side = &self.sides[player];
        let hides_kongs = self.hides_kongs(player, viewer);
        PlayerView {
            river: side.river,
            melds: if hides_kongs {
                with_kongs_hidden(&side.hand)
            } else {
                side.hand.owned_melds()
            },
            added: side.added,
            bonus: if side.hand.bonus_bits() == 0 {
                ArrayVec::new()
            } else {
                side.hand.bonus().collect()
            },
            norths: side.hand.norths(),
            concealed: side.concealed,
            void: side.void,
            left: self.stock.own.map(|own| own[player]),
            passed: side.passed,
            won: side.won,
            shown: side.shown,
        }
    }
}

fn with_kongs_hidden(hand: &Hand) -> ArrayVec<[Meld; Sets::MOST]> {
    let is_hidden = |meld: &Meld| meld.kind() == MeldKind::ConcealedKong;
    hand.melds().iter().map(|meld| if is_hidden(meld) { Meld::default() } else { *meld }).collect()
}
