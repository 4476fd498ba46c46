//! The wall as only the referee knows it: seeds, shuffling, and stacked hands.

use rand_chacha::ChaCha12Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use serde::{Deserialize, Serialize};

use super::event::Tiles;
use super::stock::{Cause, INDICATORS, Stock};
use crate::error::{Result, refuse};
use crate::rules::Rules;
use crate::scoring::Indicators;
use crate::tile::{ByPlayer, Player, Tile, Wind};

/// What all the walls of a game come from. It gives the same walls on every platform and in every
/// release, whatever is played. Where players must not guess the tiles, fill it from the system.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Seed(pub [u8; 32]);

impl From<u64> for Seed {
    /// The number, with its lowest byte first.
    fn from(number: u64) -> Self {
        let mut bytes = [0; 32];
        bytes[..8].copy_from_slice(&number.to_le_bytes());
        Self(bytes)
    }
}

impl Seed {
    /// The seed as a number, with this much added.
    #[must_use]
    pub fn plus(mut self, amount: u64) -> Self {
        let mut carry = u128::from(amount);
        for byte in &mut self.0 {
            carry += u128::from(*byte);
            *byte = carry as u8;
            carry >>= 8;
        }
        self
    }
}

/// Random numbers by a method that is this crate's own, so that no library's update changes a wall.
pub struct Chance(ChaCha12Rng);

/// Each use of a seed has a stream of its own, so none moves another.
#[derive(Clone, Copy)]
pub enum Stream {
    Wall,
    Dice,
    Round,
    Redeal,
}

impl Chance {
    pub fn new(seed: Seed, stream: Stream, hand: usize) -> Self {
        let mut rng = ChaCha12Rng::from_seed(seed.0);
        rng.set_stream((stream as u64) << 32 | hand as u64);
        Self(rng)
    }

    /// A number below `bound`, each as likely as another.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            let low = product as u32;
            // The first test spares nearly every call the division.
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as usize;
            }
        }
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    pub fn seed(&mut self) -> Seed {
        let mut seed = Seed::default();
        self.0.fill_bytes(&mut seed.0);
        seed
    }
}

/// A stacked first hand, for tests, puzzles and replays. What it leaves out comes from the seed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// Each player's dealt tiles, flowers among them.
    pub hands: Vec<Option<Vec<Tile>>>,
    /// The tiles drawn in turn, the dealer's first included.
    pub draws: Vec<Tile>,
    /// Those drawn for kongs, kitas and flowers.
    pub replacements: Vec<Tile>,
    /// The dora indicators, in the order that they are turned.
    pub dora: Vec<Tile>,
    /// The indicators under them.
    pub ura: Vec<Tile>,
    /// The round wind.
    pub round: Wind,
    /// Who deals.
    pub dealer: Player,
    /// The riichi counters.
    pub honba: u32,
    /// The riichi sticks on the table.
    pub sticks: u32,
    /// What each player holds; or none, for the usual start.
    pub points: Vec<i64>,
    /// The tile that is turned to show the wild, where one is.
    pub turned: Option<Tile>,
}

/// The tiles that are in no hand yet.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wall {
    /// Draws come off the end, and loose tiles off the start.
    pub tiles: Vec<Tile>,
    /// All five, whether turned or not.
    pub dora: Indicators,
    pub ura: Indicators,
    /// How many tiles at each end a [`Setup`] put there.
    stacked_draws: u8,
    stacked_replacements: u8,
}

impl Wall {
    /// Deals from `tiles`, the whole set in its order, which leaves the wall. Where a tile is turned
    /// to show the wild, that comes last.
    pub fn deal(
        mut tiles: Vec<Tile>,
        setup: &Setup,
        dealer: Player,
        rules: &Rules,
        chance: &mut Chance,
    ) -> Result<(Self, ByPlayer<Tiles>, Option<Tile>)> {
        setup.take_from(&mut tiles, rules)?;
        chance.shuffle(&mut tiles);
        let dora = indicators(&setup.dora, &mut tiles, rules)?;
        let ura = indicators(&setup.ura, &mut tiles, rules)?;
        let turned = match setup.turned {
            None if rules.turns_wild() => Some(indicator(&mut tiles, rules)?),
            given => given,
        };

        let size = rules.table().sets().waiting_size().into();
        let mut hands = ByPlayer::<Tiles>::default();
        for turns in 0..rules.seats().count() {
            let player = rules.seats().player_after(dealer, turns);
            if let Some(Some(stacked)) = setup.hands.get(player.index()) {
                hands[player].extend_from_slice(stacked);
            } else if let Some(rest) = tiles.len().checked_sub(size) {
                hands[player].extend(tiles.drain(rest..));
            } else {
                refuse!(Argument, "too few tiles are left to deal {player} a hand");
            }
        }
        tiles.splice(..0, setup.replacements.iter().copied());
        tiles.extend(setup.draws.iter().rev());
        let stacked_draws = setup.draws.len() as u8;
        let stacked_replacements = setup.replacements.len() as u8;
        Ok((Self { tiles, dora, ura, stacked_draws, stacked_replacements }, hands, turned))
    }

    /// A wall of these tiles, which are shuffled, with the indicators that have been turned.
    pub fn rebuilt(mut tiles: Vec<Tile>, turned: &[Tile], rules: &Rules) -> Result<Self> {
        let dora = indicators(turned, &mut tiles, rules)?;
        let ura = indicators(&[], &mut tiles, rules)?;
        Ok(Self { tiles, dora, ura, ..Self::default() })
    }

    /// So many of the tiles that would be drawn next, or as many as there are.
    pub fn next_tiles(&self, count: usize) -> Vec<Tile> {
        self.tiles.iter().rev().take(count).copied().collect()
    }

    /// The next tile for this player, if there is any.
    #[inline]
    pub fn take(
        &mut self,
        player: Player,
        cause: Cause,
        stock: &Stock,
        rules: &Rules,
    ) -> Option<Tile> {
        let last = self.tiles.len().checked_sub(1)?;
        let at = if cause != Cause::Turn && self.stacked_replacements > 0 {
            self.stacked_replacements -= 1;
            0
        } else if cause == Cause::Turn && self.stacked_draws > 0 {
            self.stacked_draws -= 1;
            last
        } else if cause != Cause::Turn && self.stacked_draws > 0
            || stock.own.is_none() && cause.is_loose(rules.flow())
        {
            0
        } else {
            // Private walls lie end to end, so one player's draws never move another's.
            let before = stock.own.map_or(0, |own| own.0[..player.index()].iter().sum());
            last.saturating_sub(before.into()).max(self.stacked_replacements.into()).min(last)
        };
        Some(self.tiles.remove(at))
    }
}

/// The indicators that are given, and then the last of `tiles` that can be one.
fn indicators(given: &[Tile], tiles: &mut Vec<Tile>, rules: &Rules) -> Result<Indicators> {
    let mut chosen = Indicators::from_iter(given.iter().copied());
    while rules.customs().has_dora() && chosen.len() < INDICATORS {
        chosen.push(indicator(tiles, rules)?);
    }
    Ok(chosen)
}

/// Takes the last of `tiles` that can be an indicator.
fn indicator(tiles: &mut Vec<Tile>, rules: &Rules) -> Result<Tile> {
    let Some(at) = tiles.iter().rposition(|tile| rules.table().kinds().has(tile.kind())) else {
        refuse!(Argument, "too few tiles are left for the indicators");
    };
    Ok(tiles.remove(at))
}

impl Setup {
    /// Takes the tiles that it names out of the set, unless that cannot supply them.
    fn take_from(&self, set: &mut Vec<Tile>, rules: &Rules) -> Result<()> {
        let players = rules.seats().count();
        let size = usize::from(rules.table().sets().waiting_size());
        if ![0, players].contains(&self.hands.len()) {
            refuse!(Argument, "the setup has {} hands, for {players} players", self.hands.len());
        }
        for (player, hand) in self.hands.iter().enumerate() {
            if let Some(dealt) = hand.as_ref().map(Vec::len).filter(|&dealt| dealt != size) {
                refuse!(Argument, "the setup deals player {player} {dealt} tiles, not {size}");
            }
        }
        for (name, tiles) in [("dora", &self.dora), ("ura", &self.ura)] {
            if !tiles.is_empty() && !rules.customs().has_dora() {
                refuse!(Argument, "the setup has {name}, but {} rules have none", rules.preset());
            }
            if tiles.len() > INDICATORS || tiles.iter().any(|tile| !tile.has_kind()) {
                refuse!(Argument, "the setup's {name} must be at most five suit or honour tiles");
            }
        }
        let others = [&self.draws, &self.replacements, &self.dora, &self.ura];
        for &tile in self.hands.iter().flatten().chain(others).flatten().chain(&self.turned) {
            let Some(at) = set.iter().position(|&own| own == tile) else {
                let whole = rules.tiles();
                let copies = whole.iter().filter(|&&own| own == tile).count();
                let red = tile.red().filter(|red| *red != tile && whole.contains(red));
                let red = red.map(|red| format!(", and one {red}")).unwrap_or_default();
                refuse!(Argument, "the setup needs more {tile} than the set's {copies}{red}");
            };
            set.remove(at);
        }
        Ok(())
    }
}
