//! The state of one hand in play, as the referee knows it or as one player does.

use std::iter::repeat_n;
use std::sync::Arc;

use tinyvec::ArrayVec;

use super::event::{Amounts, Event, Start};
use super::side::Side;
use super::stock::{Cause, Stock};
use super::tables::{GameRules, HandRules};
use crate::calls::Call;
use crate::error::{Result, refuse};
use crate::hand::NORTH;
use crate::rules::{Exchange, Flow, Rules};
use crate::scoring::Indicators;
use crate::settlement::DealEvent;
use crate::tile::{ByPlayer, Kinds, Player, Seats, Tile, Wind};

/// What the table is waiting for. Each is said of the player whose `turn` it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// They are to draw.
    Drawing(Cause),
    /// They hold a full hand.
    Turn,
    /// They have given up this tile, which others may claim: as a discard, or else for this call.
    Offer(Tile, Option<Call>),
    /// A win on bonus tiles is offered, and after that they are to draw.
    Flowers(Cause),
    Exchange,
    Voids,
    Over,
}

/// What has happened in the turn so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct ThisTurn {
    /// The last tile drawn, if it is known.
    pub drawn: Option<Tile>,
    /// What that was drawn for; `None` after a chow or pung.
    pub cause: Option<Cause>,
    /// The kongs that have stood.
    pub kongs: u8,
    pub began_with_kong: bool,
    /// The kinds that may not be discarded.
    pub forbidden: Kinds,
}

#[derive(Clone, Debug)]
pub struct Play {
    pub(super) hand_rules: Arc<HandRules>,
    seats: Seats,
    pub start: Arc<Start>,
    pub sides: ByPlayer<Side>,
    pub phase: Phase,
    pub turn: Player,
    pub this_turn: ThisTurn,
    pub stock: Stock,
    pub points: Amounts,
    pub sticks: u32,
    pub dora: Indicators,
    pub ura: Indicators,
    /// The kongs that have stood.
    pub kongs: u8,
    /// The dealer has drawn.
    pub has_begun: bool,
    /// Exchanges or void suits are still to come.
    pub is_preparing: bool,
    pub exchanges: u8,
    /// Who receives each player's tiles in the exchange under way.
    pub receivers: ArrayVec<[Player; 4]>,
    /// There has been a claim, a kong or a kita.
    pub is_interrupted: bool,
    pub has_win: bool,
    /// The last bonus tile shown, until it has been offered for a win.
    pub new_flower: Option<(Player, Tile)>,
    /// The last to win on the tile in question.
    pub winner: Option<Player>,
    /// The tiles that lie face up in no hand and among no discards: won on, or turned for the wild.
    pub set_aside: Vec<Tile>,
    /// The kongs and wins that some rules pay for at once.
    pub deal_events: Vec<DealEvent>,
}

impl Play {
    /// A hand whose tiles have yet to be dealt.
    pub fn new(start: Arc<Start>, game: &GameRules) -> Result<Self> {
        let hand_rules = game.at(&start)?;
        let rules = hand_rules.of(None);
        let players = rules.seats().count();
        rules.seats().player(start.dealer.index())?;
        rules.seats().admit(start.round)?;
        if start.points.len() != players {
            refuse!(Move, "a hand starts with the points of {players} players");
        }
        Ok(Self {
            sides: ByPlayer([Side::new(rules.table().sets())?; 4]),
            seats: rules.seats(),
            phase: Phase::Drawing(Cause::Turn),
            turn: start.dealer,
            this_turn: ThisTurn::default(),
            stock: Stock::new(rules),
            points: start.points,
            sticks: start.sticks,
            dora: Indicators::new(),
            ura: Indicators::new(),
            kongs: 0,
            has_begun: false,
            is_preparing: start.goulash
                || hand_rules.has_voids()
                || rules.flow().exchange != Exchange::None,
            exchanges: 0,
            receivers: ArrayVec::new(),
            is_interrupted: false,
            has_win: false,
            new_flower: None,
            winner: None,
            set_aside: Vec::from_iter(start.turned),
            deal_events: Vec::new(),
            hand_rules,
            start,
        })
    }

    /// The table's rules in this hand.
    #[inline]
    pub fn rules(&self) -> &Rules {
        self.hand_rules.of(None)
    }

    /// The same, with a player's void suit.
    #[inline]
    pub fn rules_of(&self, player: Player) -> &Rules {
        self.hand_rules.of(self.sides[player].void)
    }

    #[inline]
    pub fn flow(&self) -> &Flow {
        self.rules().flow()
    }

    #[inline]
    pub fn seats(&self) -> Seats {
        self.seats
    }

    #[inline]
    pub fn players(&self) -> impl Iterator<Item = Player> + Clone + use<> {
        self.seats().players().iter().copied()
    }

    /// Every player in turn order, from this one.
    #[inline]
    pub fn in_order_from(&self, player: Player) -> impl Iterator<Item = Player> + Clone + use<> {
        let seats = self.seats();
        (0..seats.count()).map(move |turns| seats.player_after(player, turns))
    }

    /// The next player who is still in.
    #[inline]
    pub fn after(&self, player: Player) -> Player {
        self.in_order_from(player).skip(1).find(|&next| !self.sides[next].is_out).unwrap_or(player)
    }

    #[inline]
    pub fn seat(&self, player: Player) -> Wind {
        self.seats().seat_of(player, self.start.dealer)
    }

    /// Whether the tile in question is the last: nobody can draw after the player whose turn it is.
    #[inline]
    pub fn is_last_tile(&self) -> bool {
        self.stock.left_for(self.after(self.turn)) == 0
    }

    /// Whether a player has yet to discard, and nothing has disturbed the first go-round.
    #[inline]
    pub fn is_first_turn(&self, player: Player) -> bool {
        let side = &self.sides[player];
        !self.is_interrupted && side.river.tiles.is_empty() && side.won.is_empty()
    }

    /// Whether the tile on offer is the dealer's first discard, with no call made before it.
    pub fn is_first_discard(&self) -> bool {
        self.discards() == 1 && !self.is_interrupted
    }

    /// How many discards there have been.
    pub fn discards(&self) -> usize {
        self.sides.0.iter().map(|side| side.river.tiles.len()).sum()
    }

    /// Whether wins have ended the hand.
    #[inline]
    pub fn is_decided(&self) -> bool {
        let are_few_left =
            || self.players().filter(|&player| !self.sides[player].is_out).count() < 2;
        self.has_win && (!self.rules().customs().plays_on || are_few_left())
    }

    /// The showing of the next bonus tile that somebody holds, the dealer's first.
    #[inline]
    pub fn unshown_flower(&self) -> Option<Event> {
        let show =
            |player| Some(Event::Flower { player, tile: *self.sides[player].unshown.first()? });
        self.in_order_from(self.start.dealer).find_map(show)
    }

    /// Refuses a state that has more of a tile than the set.
    pub fn check_tiles(&self) -> Result<()> {
        let mut left = [0i16; Tile::COUNT];
        self.rules().tiles().into_iter().for_each(|tile| left[tile.index()] += 1);
        self.known_tiles().for_each(|tile| left[tile.index()] -= 1);
        if let Some((tile, _)) = Tile::all().zip(left).find(|&(_, left)| left < 0) {
            refuse!(Move, "there would be more {tile} than the set has");
        }
        Ok(())
    }

    /// Every tile whose place this state knows.
    pub fn known_tiles(&self) -> impl Iterator<Item = Tile> {
        let of_sides = self.players().flat_map(|player| {
            let side = &self.sides[player];
            let shown = side.shown.into_iter().filter(|_| !side.is_known);
            let melded = side.hand.melds().iter().flat_map(|meld| meld.tiles());
            let norths = repeat_n(NORTH, side.hand.norths().into());
            let loose = side.unshown.into_iter().chain(side.given).chain(shown);
            side.hand
                .tiles()
                .chain(melded)
                .chain(norths)
                .chain(side.hand.bonus())
                .chain(loose)
                .chain(side.river.unclaimed())
        });
        of_sides.chain(self.dora).chain(self.ura).chain(self.set_aside.iter().copied())
    }
}
