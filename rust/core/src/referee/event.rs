//! What happens at a table, and how much of it each player sees.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use super::action::Action;
use super::outcome::Outcome;
use crate::game::Deal;
use crate::hand::Sets;
use crate::rules::Suit;
use crate::tile::{ByPlayer, Player, Seats, Tile, Wind};

/// The tiles of one hand, or fewer.
pub type Tiles = ArrayVec<[Tile; Sets::MOST_TILES]>;
/// An amount for each player at the table, player 0's first.
pub type Amounts = ArrayVec<[i64; 4]>;

/// How the table stands as a hand is dealt.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Start {
    /// The round wind.
    pub round: Wind,
    /// Who deals, and so sits East.
    pub dealer: Player,
    /// The riichi counters.
    pub honba: u32,
    /// The riichi sticks left from earlier hands.
    pub sticks: u32,
    /// How many times in a row the dealer has stayed, where that is paid for.
    pub streak: u32,
    /// How many hands in a row the dealer has won, draws aside.
    pub dealer_wins: u32,
    /// The hand is a goulash.
    pub goulash: bool,
    /// The tile that is turned to show the wild, where one is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turned: Option<Tile>,
    /// What each player holds.
    pub points: Amounts,
}

impl Start {
    /// The deal and the points, as the accounts have them.
    pub(super) fn opening(&self, seats: Seats) -> (Deal, ByPlayer<i64>) {
        let Self { round, honba, sticks, streak, .. } = *self;
        let dealer = seats.after(Wind::East, self.dealer.index());
        let points = std::array::from_fn(|at| self.points.get(at).copied().unwrap_or(0));
        (Deal { round, dealer, honba, sticks, streak }, ByPlayer(points))
    }
}

/// One thing that happens. A hand is nothing but its events: the referee, a saved game, a log and a
/// client all change their state by these alone. Tiles that are hidden from a player are left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant says what its fields are")]
pub enum Event {
    /// A hand begins.
    Start(Arc<Start>),
    /// A player is dealt their tiles.
    Deal {
        player: Player,
        #[serde(default)]
        tiles: Tiles,
    },
    /// A dora indicator is turned.
    Indicator { tile: Tile },
    /// A player draws, in turn or as a replacement.
    Draw { player: Player, tile: Option<Tile> },
    /// A player shows a flower or a season.
    Flower { player: Player, tile: Tile },
    /// Enough bonus tiles are shown for a win, which their holder may take or pass.
    FlowerOffer,
    /// Everyone is to give three tiles. `players` has who receives each player's.
    Exchange { players: ArrayVec<[Player; 4]> },
    /// A player receives the tiles of an exchange.
    Receive {
        player: Player,
        #[serde(default)]
        tiles: Tiles,
    },
    /// Everyone is to name a void suit.
    NameVoids,
    /// A void suit is made known, once all are named.
    Void { player: Player, suit: Suit },
    /// Exchanges and void suits are done, and the dealer plays.
    Begin,
    /// A player has answered where several may be asked. Nobody else sees it, and of a claim even
    /// they see only that it was answered: a claim that stands has an event of its own.
    Answer { player: Player, action: Option<Action> },
    /// A discard: whether it is the tile just `drawn`, and whether it `declares` riichi or ready.
    Discard {
        player: Player,
        tile: Tile,
        #[serde(default)]
        drawn: bool,
        #[serde(default)]
        declares: bool,
    },
    /// A riichi stands, and its stick is put down.
    Stick { player: Player },
    /// A discard is claimed for a chow, with these `tiles` from the hand.
    Chow { player: Player, giver: Player, tile: Tile, tiles: Tiles },
    /// Likewise, for a pung.
    Pung { player: Player, giver: Player, tile: Tile, tiles: Tiles },
    /// Likewise, for a kong.
    Kong { player: Player, giver: Player, tile: Tile, tiles: Tiles },
    /// A concealed kong is declared. If a win follows, it was robbed.
    ConcealedKong {
        player: Player,
        #[serde(default)]
        tiles: Tiles,
    },
    /// A tile is added to a pung. If a win follows, it was robbed.
    AddedKong { player: Player, tile: Tile },
    /// A north is set aside. If a win follows, it was robbed.
    Kita { player: Player },
    /// Points change hands in mid-hand.
    Pay { net: Arc<Amounts> },
    /// The indicators under the dora are shown, for a win in riichi.
    Ura { tiles: Tiles },
    /// A player wins on a tile, which is self-drawn unless it has a `giver`.
    Win { player: Player, giver: Option<Player>, tile: Tile, total: u32 },
    /// A player's concealed tiles are shown at the end.
    Show { player: Player, tiles: Tiles },
    /// One of a player's hidden kongs is shown at the end.
    ShowKong { player: Player, tiles: Tiles },
    /// The hand ends.
    End { outcome: Arc<Outcome> },
    /// In a copy made for search, a player's concealed `tiles`, drawn `tile` and the kinds of their
    /// hidden `kongs` are replaced. Nobody sees it.
    Redeal {
        player: Player,
        tiles: Tiles,
        tile: Option<Tile>,
        #[serde(default)]
        kongs: ArrayVec<[Tile; Sets::MOST]>,
    },
}

impl Event {
    /// The player whom it is about, if it is about one.
    pub fn player(&self) -> Option<Player> {
        use Event::*;
        match *self {
            Deal { player, .. }
            | Draw { player, .. }
            | Flower { player, .. }
            | Receive { player, .. }
            | Void { player, .. }
            | Answer { player, .. }
            | Discard { player, .. }
            | Stick { player }
            | Chow { player, .. }
            | Pung { player, .. }
            | Kong { player, .. }
            | ConcealedKong { player, .. }
            | AddedKong { player, .. }
            | Kita { player }
            | Win { player, .. }
            | Show { player, .. }
            | ShowKong { player, .. }
            | Redeal { player, .. } => Some(player),
            _ => None,
        }
    }

    /// Whether a player, or with `None` a spectator, sees that it happened.
    #[inline]
    pub(super) fn is_seen_by(&self, viewer: Option<Player>) -> bool {
        match *self {
            Self::Answer { player, .. } => viewer == Some(player),
            Self::Redeal { .. } => false,
            _ => true,
        }
    }

    /// The event without what is hidden from one who sees it.
    pub(super) fn as_seen_by(&self, viewer: Option<Player>, hidden_kongs: bool) -> Self {
        let is_hidden = |player| viewer != Some(player);
        let tiles = Tiles::new();
        match *self {
            Self::Deal { player, .. } if is_hidden(player) => Self::Deal { player, tiles },
            Self::Receive { player, .. } if is_hidden(player) => Self::Receive { player, tiles },
            Self::Draw { player, .. } if is_hidden(player) => Self::Draw { player, tile: None },
            Self::ConcealedKong { player, .. } if hidden_kongs && is_hidden(player) => {
                Self::ConcealedKong { player, tiles }
            }
            Self::Answer { player, action } => {
                let is_kept = |action: &Action| matches!(action, Action::Give(_) | Action::Void(_));
                Self::Answer { player, action: action.filter(is_kept) }
            }
            _ => self.clone(),
        }
    }
}
