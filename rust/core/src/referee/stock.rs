//! The wall as everyone knows it: how many tiles are left, and for what.

use crate::rules::{Flow, Refill, Rules};
use crate::tile::{ByPlayer, Player};

/// The indicators of one sort: the first, and one for each of four kongs.
pub const INDICATORS: usize = 5;

/// What a tile is drawn for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Turn,
    Kong,
    Kita,
    Flower,
}

impl Cause {
    /// Whether the tile comes from the far end of the wall.
    #[inline]
    pub fn is_loose(self, flow: &Flow) -> bool {
        self != Self::Turn && !(self == Self::Flower && flow.flowers_from_wall)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stock {
    /// The draws to come.
    pub left: u8,
    /// Each player's part of those, where walls are private.
    pub own: Option<ByPlayer<u8>>,
    /// The tiles in the wall, indicators aside.
    pub tiles: u8,
    /// How many loose tiles have been taken.
    loose: u8,
}

impl Stock {
    /// The wall once the hands are dealt.
    pub fn new(rules: &Rules) -> Self {
        let players = rules.seats().count() as u8;
        let undealt = (rules.tile_count() as u8)
            .saturating_sub(players * rules.table().sets().waiting_size())
            .saturating_sub(rules.turns_wild().into());
        let indicators = if rules.customs().has_dora() { 2 * INDICATORS as u8 } else { 0 };
        let tiles = undealt.saturating_sub(indicators);
        let left = undealt.saturating_sub(rules.flow().dead_wall as u8).min(tiles);
        if !rules.flow().private_walls {
            return Self { left, own: None, tiles, loose: 0 };
        }
        let each = left / players;
        let own =
            ByPlayer(std::array::from_fn(|player| if player < players.into() { each } else { 0 }));
        Self { left: each * players, own: Some(own), tiles, loose: 0 }
    }

    /// The draws that this player could still make.
    #[inline]
    pub fn left_for(&self, player: Player) -> u8 {
        self.own.map_or(self.left, |own| own[player])
    }

    #[inline]
    pub fn has_tile(&self, player: Player, cause: Cause, flow: &Flow) -> bool {
        match self.refill(cause, flow) {
            Refill::Each => self.left_for(player) > 0,
            Refill::Pairs => self.tiles > 0,
            Refill::Never => self.tiles > 0 && u32::from(self.loose) < flow.dead_wall,
        }
    }

    #[inline]
    pub fn take(&mut self, player: Player, cause: Cause, flow: &Flow) {
        self.loose = self.loose.saturating_add(cause.is_loose(flow).into());
        let lost = match self.refill(cause, flow) {
            Refill::Each => 1,
            Refill::Pairs if self.loose.is_multiple_of(2) => 2,
            Refill::Pairs | Refill::Never => 0,
        };
        self.tiles = self.tiles.saturating_sub(1);
        self.left = self.left.saturating_sub(lost).min(self.tiles);
        if let Some(own) = &mut self.own {
            own[player] = own[player].saturating_sub(1);
        }
    }

    /// An ordinary draw, and any from a private wall, costs what a refill of `each` does.
    #[inline]
    fn refill(&self, cause: Cause, flow: &Flow) -> Refill {
        if cause.is_loose(flow) && self.own.is_none() { flow.refill } else { Refill::Each }
    }
}
