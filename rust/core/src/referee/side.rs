//! One player's side of the table.

use tinyvec::ArrayVec;

use super::action::Action;
use super::event::Tiles;
use super::river::{LONGEST, River};
use crate::calls::Call;
use crate::error::{Result, refuse};
use crate::hand::{Hand, Meld, MeldKind, Sets};
use crate::rules::Suit;
use crate::scoring::Flag;
use crate::shape::{Table, may_be_within, waits};
use crate::tile::{Kinds, Player, Tile};

/// How many tiles each gives in an exchange.
pub const GIVEN: usize = 3;

#[derive(Clone, Copy, Debug, Default)]
pub struct Side {
    /// Unless it is known, just what lies on the table.
    pub hand: Hand,
    pub is_known: bool,
    /// How many tiles the others see it to hold concealed.
    pub concealed: u8,
    /// Bonus tiles that it holds and has yet to show.
    pub unshown: ArrayVec<[Tile; 8]>,
    pub river: River,
    /// The tiles that made kongs of its pungs.
    pub added: ArrayVec<[Tile; Sets::MOST]>,
    /// The tiles that it has won on.
    pub won: ArrayVec<[Tile; LONGEST]>,
    /// Its concealed tiles, once they are shown at the end.
    pub shown: Tiles,
    pub void: Option<Suit>,
    /// The fact that its declaration adds to a score.
    pub declared: Option<Flag>,
    pub has_stick: bool,
    pub ippatsu: bool,
    /// It has won, and left the hand.
    pub is_out: bool,
    /// Who fed the claim that makes them liable for its win.
    pub liable: Option<Player>,
    /// The best total that it has let go by, while that bars a win.
    pub passed_total: Option<u32>,
    /// The kinds that have gone by since its hand last changed.
    pub passed: Kinds,

    pub has_answered: bool,
    pub answer: Option<Action>,
    pub given: ArrayVec<[Tile; GIVEN]>,

    // Most tiles are of no use to a player, and these say so at once.
    pub discarded: Kinds,
    pub waits: Kinds,
    pub pungable: Kinds,
    pub chowable: Kinds,
}

impl Side {
    pub fn new(sets: Sets) -> Result<Self> {
        Ok(Self { hand: Hand::from_tiles(&[], &[], sets)?, ..Self::default() })
    }

    /// Whether it may part only with the tile that it draws.
    #[inline]
    pub fn is_fixed(&self) -> bool {
        self.declared.is_some() || !self.won.is_empty()
    }

    #[inline]
    pub fn is_full(&self) -> bool {
        self.concealed + 3 * self.hand.meld_count() == self.hand.sets().full_size()
    }

    /// Works out the masks again, for a hand that waits for its next turn.
    #[inline]
    pub fn refresh(&mut self, table: &Table) {
        if !self.is_known || !self.hand.is_waiting() {
            return;
        }
        let held = self.hand.concealed().at_least(1).bits();
        let starts = Kinds::CHOW_STARTS.bits();
        let low = held >> 1 & held >> 2 & starts;
        let middle = (held & held >> 2 & starts) << 1;
        let high = (held & held >> 1 & starts) << 2;
        self.chowable = Kinds::from_bits(low | middle | high);
        self.pungable = self.hand.concealed().at_least(2);
        let may_wait = table.is_plain_for(&self.hand) || may_be_within(1, &self.hand, table);
        self.waits =
            if may_wait { waits(&self.hand, table).unwrap_or_default() } else { Kinds::NONE };
    }

    /// Takes in a tile from the wall or from another player.
    #[inline]
    pub fn receive(&mut self, tile: Tile) -> Result<()> {
        if !tile.is_bonus() {
            return self.hand.insert(tile);
        }
        if self.unshown.try_push(tile).is_some() {
            refuse!(Move, "{tile} would be a ninth bonus tile");
        }
        Ok(())
    }

    /// Lets a concealed tile go, for all to see.
    #[inline]
    pub fn release(&mut self, tile: Tile) -> Result<()> {
        if self.concealed == 0 || tile.is_bonus() {
            refuse!(Move, "{tile} is not among the concealed tiles");
        }
        self.concealed -= 1;
        if self.is_known { self.hand.remove(tile) } else { Ok(()) }
    }

    /// Lays down the meld or the north of a call.
    pub fn make(&mut self, call: &Call) -> Result<()> {
        let consumed = call.consumed();
        if usize::from(self.concealed) <= consumed.len() {
            refuse!(Move, "too few tiles are concealed for a {}", call.kind);
        }
        self.concealed -= consumed.len() as u8;
        if !self.is_known {
            consumed.iter().try_for_each(|&tile| self.hand.insert(tile))?;
        }
        consumed.iter().try_fold(self.hand, |rest, &tile| rest.discard(tile))?;
        if call.source.is_some() {
            self.hand.expect_room(call.tile)?;
        }
        self.hand = self.hand.apply_unchecked(call)?;
        Ok(())
    }

    /// Lays down a concealed kong whose kind is not seen.
    pub fn make_hidden_kong(&mut self) -> Result<()> {
        if self.is_known || self.concealed < 5 {
            refuse!(Move, "that concealed kong needs its four tiles");
        }
        self.concealed -= 4;
        self.hand = self.hand.melding(self.hand.melds().len(), Meld::default());
        Ok(())
    }

    /// Takes back a kong or a kita, less the tile that it was robbed of.
    pub fn unmake(&mut self, call: &Call) -> Result<()> {
        let mut tiles = Vec::from_iter(self.hand.tiles());
        let mut melds = self.hand.melds().to_vec();
        let mut norths = self.hand.norths();
        let kong = melds.iter().position(|meld| meld.is_kong() && meld.low() == call.tile.kind());
        match kong.map(|at| (at, melds[at])) {
            None => norths = norths.saturating_sub(1),
            Some((at, kong)) => {
                let mut three = kong.tiles();
                three.remove(three.iter().position(|&tile| tile == call.tile).unwrap_or(0));
                if let Some((claimed, source)) = kong.claim() {
                    melds[at] = Meld::new(MeldKind::Pung, &three)?.claimed(claimed, source)?;
                    self.added.pop();
                } else {
                    melds.remove(at);
                    tiles.extend(three.into_iter().filter(|_| self.is_known));
                    self.concealed += 3;
                }
            }
        }
        self.rebuild(tiles, &melds, norths)
    }

    /// Gives the hand these concealed tiles, melds and norths, beside its bonus tiles.
    pub fn rebuild(&mut self, mut tiles: Vec<Tile>, melds: &[Meld], norths: u8) -> Result<()> {
        tiles.extend(self.hand.bonus());
        self.hand = Hand::from_tiles(&tiles, melds, self.hand.sets())?.with_norths(norths)?;
        Ok(())
    }
}
