//! Hands, their melds, and the text they are written in.

mod census;
mod counts;
mod json;
mod key;
mod meld;
mod notation;
mod parts;
mod pile;
pub(crate) mod row;
mod sets;

use std::fmt;
use std::iter::repeat_n;

use tinyvec::ArrayVec;

pub(crate) use census::Census;
pub(crate) use counts::{Copies, Counts};
pub use json::HandJson;
pub(crate) use key::{Key, MOST_TILES, Ranks};
pub use meld::{Meld, MeldKind};
use notation::KITA;
use pile::Pile;
use row::Row;

use crate::error::{Result, refuse};
use crate::tile::{BONUS, Spelled, Tile, Wind};
pub(crate) use notation::suit_named;
pub use notation::{MAX_TEXT, parse_melds, parse_tiles};
pub use sets::Sets;

/// A legal hand: concealed tiles, melds, extracted norths and bonus tiles.
///
/// It has at most four of a kind, melds included, and a [size](Hand::size) of at most that of
/// a complete hand.
///
/// ```
/// let hand: pungchow::engine::Hand = "55z 406p 123m chow(789s) 15f".parse()?;
/// assert_eq!(hand.to_string(), "123m406p55z chow(789s) 15f");
/// assert_eq!(hand.size(), 11);
/// # Ok::<(), pungchow::engine::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(C)] // What the common questions read comes first, to share a cache line.
pub struct Hand {
    keys: [Key; 4],
    sets: Sets,
    jokers: u8,
    norths: u8,
    melds: Melds,
    /// The concealed tiles, red fives counted as fives.
    counts: Counts,
    /// How many of each suit's concealed fives are red.
    reds: [u8; 3],
    /// Bit 0 is `1f`.
    bonus: u8,
}

/// The most wild tiles at any table.
pub const MAX_WILDS: u8 = 8;

/// The kind that three players may extract.
pub const NORTH: Tile = Wind::North.tile();

type Melds = ArrayVec<[Meld; Sets::MOST]>;

impl Hand {
    /// The hand with these concealed and bonus tiles, and these melds.
    ///
    /// # Errors
    ///
    /// If they make no legal hand.
    pub fn from_tiles(tiles: &[Tile], melds: &[Meld], sets: Sets) -> Result<Self> {
        let mut pile = Pile::new(Counts::EMPTY, sets);
        tiles.iter().for_each(|&tile| pile.add(tile));
        pile.with_melds(melds)
    }

    /// The hand with these counts of concealed kinds, and these melds.
    ///
    /// # Errors
    ///
    /// If they make no legal hand.
    pub fn with_melds(counts: &[u8; Tile::KINDS], melds: &[Meld], sets: Sets) -> Result<Self> {
        Pile::new(Counts::new(counts), sets).with_melds(melds)
    }

    /// The hand with these counts of concealed kinds, [filled](Hand::filled) with unknown melds.
    ///
    /// # Errors
    ///
    /// If a count is above 4, or the tiles are too many or a multiple of three.
    #[inline(always)]
    pub fn from_counts(counts: &Row, sets: Sets) -> Result<Self> {
        if !row::are_in_range(counts) {
            return Err(pile::fault(counts, sets));
        }
        let mut hand = Self::unfilled(counts, sets);
        let melds =
            sets.melds_to_fill(hand.census().tiles()).ok_or_else(|| pile::fault(counts, sets))?;
        hand.melds.set_len(melds.into());
        Ok(hand)
    }

    /// Just these concealed tiles. No count is above 4, and the caller checks the size.
    #[inline]
    pub(crate) fn unfilled(counts: &Row, sets: Sets) -> Self {
        let keys = row::keys(counts);
        let counts = Counts::new(counts);
        Self {
            keys,
            sets,
            jokers: 0,
            norths: 0,
            melds: Melds::new(),
            counts,
            reds: [0; 3],
            bonus: 0,
        }
    }

    /// The same hand with this many more norths extracted, which come from outside it.
    ///
    /// # Errors
    ///
    /// If that makes more than four of the kind.
    pub fn with_norths(mut self, norths: u8) -> Result<Self> {
        for _ in 0..norths {
            self.expect_room(NORTH)?;
            self.norths += 1;
        }
        Ok(self)
    }

    /// This hand filled up with melds whose tiles are unknown, until it is waiting or full.
    ///
    /// # Errors
    ///
    /// If its size is a multiple of three.
    pub fn filled(mut self) -> Result<Self> {
        let size = self.size();
        let waiting = self.sets.waiting_size();
        let full = self.sets.full_size();
        if size.is_multiple_of(3) {
            refuse!(
                Hand,
                "a hand of size {size} cannot be filled up to {waiting} or {full} with melds"
            );
        }
        self.melds.set_len(self.melds.len() + usize::from(full - size) / 3);
        Ok(self)
    }

    /// How many sets it has when complete.
    #[inline]
    pub fn sets(&self) -> Sets {
        self.sets
    }

    /// Whether it has the size of a complete hand, as after a draw: 14 with four sets.
    #[inline]
    pub fn is_full(&self) -> bool {
        self.size() == self.sets.full_size()
    }

    /// Whether it is one tile short of [full](Hand::is_full), as between turns.
    #[inline]
    pub fn is_waiting(&self) -> bool {
        self.size() == self.sets.waiting_size()
    }

    /// The concealed tiles, jokers too, plus three for each meld.
    #[inline]
    pub fn size(&self) -> u8 {
        self.census().tiles() + self.jokers + 3 * self.meld_count()
    }

    /// How many concealed tiles there are of each kind.
    #[inline]
    pub fn counts(&self) -> &[u8; Tile::KINDS] {
        self.counts.as_array()
    }

    /// The concealed tiles, ascending, with the jokers last.
    pub fn tiles(&self) -> impl ExactSizeIterator<Item = Tile> + use<> {
        let tiles = self.counts.at_least(1).iter().flat_map(|kind| self.copies_of(kind));
        let tiles = tiles.chain(repeat_n(Tile::JOKER, self.jokers.into()));
        ArrayVec::<[Tile; Sets::MOST_TILES]>::from_iter(tiles).into_iter()
    }

    /// How many jokers it holds.
    #[inline]
    pub fn jokers(&self) -> u8 {
        self.jokers
    }

    /// How many norths lie extracted beside it, as they may among three players.
    #[inline]
    pub fn norths(&self) -> u8 {
        self.norths
    }

    /// The melds, in the order made.
    #[inline]
    pub fn melds(&self) -> &[Meld] {
        &self.melds
    }

    /// The flowers and seasons, ascending.
    pub fn bonus(&self) -> impl ExactSizeIterator<Item = Tile> + use<> {
        let held = (1..=8).filter(|number| self.bonus >> (number - 1) & 1 != 0);
        let tiles = held.filter_map(|number| Tile::written(number, BONUS));
        ArrayVec::<[Tile; 8]>::from_iter(tiles).into_iter()
    }

    /// Whether every meld is a concealed kong. An unknown meld may have been claimed.
    #[inline]
    pub fn is_concealed(&self) -> bool {
        self.melds.iter().all(|meld| meld.kind() == MeldKind::ConcealedKong)
    }

    /// How many of exactly this tile are held outside the melds: a red five is not a plain one.
    #[inline]
    pub fn count(&self, tile: Tile) -> u8 {
        if !tile.has_kind() {
            return if tile.is_bonus() {
                self.bonus >> (tile.number() - 1) & 1
            } else {
                self.jokers
            };
        }
        // No branch asks whether it is a five, as none could foresee that.
        let reds = self.reds[tile.suit().min(2)] * u8::from(tile.red().is_some());
        if tile.is_red() { reds } else { self.counts[tile.kind()] - reds }
    }

    /// The hand with one more tile. A bonus tile goes aside and leaves the size as it is.
    ///
    /// # Errors
    ///
    /// If the hand is [full](Hand::is_full), or already holds every copy of the tile.
    #[inline]
    pub fn draw(&self, tile: Tile) -> Result<Self> {
        let mut hand = *self;
        hand.insert(tile).map(|()| hand)
    }

    /// The hand without one concealed tile.
    ///
    /// # Errors
    ///
    /// If the tile is not among the concealed ones.
    #[inline]
    pub fn discard(&self, tile: Tile) -> Result<Self> {
        let mut hand = *self;
        hand.remove(tile).map(|()| hand)
    }

    /// [`Hand::draw`] in place. If it is refused, the hand stays as it was.
    ///
    /// ```
    /// let mut hand: pungchow::engine::Hand = "111m".parse()?;
    /// hand.insert("1m".parse()?)?;
    /// assert!(hand.insert("1m".parse()?).is_err());
    /// assert_eq!(hand.to_string(), "1111m");
    /// # Ok::<(), pungchow::engine::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`Hand::draw`].
    #[inline]
    pub fn insert(&mut self, tile: Tile) -> Result<()> {
        if self.is_full() {
            refuse!(Hand, "cannot draw {tile}: the hand already has size {}", self.size());
        }
        if tile.is_bonus() {
            if self.count(tile) > 0 {
                return Err(pile::second_bonus(tile));
            }
            self.bonus |= 1 << (tile.number() - 1);
        } else {
            self.expect_room(tile)?;
            self.change(tile, 1);
        }
        Ok(())
    }

    /// [`Hand::discard`] in place. If it is refused, the hand stays as it was.
    ///
    /// # Errors
    ///
    /// As for [`Hand::discard`].
    #[inline]
    pub fn remove(&mut self, tile: Tile) -> Result<()> {
        if tile.is_bonus() {
            refuse!(Hand, "cannot discard {tile}: a bonus tile stays aside");
        }
        self.expect_held(tile)?;
        self.change(tile, -1);
        Ok(())
    }
}

/// The refusals of a legal hand that is the wrong one for a question.
impl Hand {
    /// Refuses a hand of five sets that has the size of a whole hand of four. Read from a text that
    /// did not say how many sets it has, it was meant for other rules.
    ///
    /// # Errors
    ///
    /// If it is such a hand.
    #[doc(hidden)]
    pub fn expect_meant(&self) -> Result<()> {
        let size = self.size();
        let sets = self.sets;
        let usual = Sets::Four;
        if sets != usual && (usual.waiting_size()..=usual.full_size()).contains(&size) {
            let waiting = sets.waiting_size();
            let full = sets.full_size();
            let sets = sets.count();
            refuse!(
                Hand,
                "{self} has size {size}, and these rules play with {waiting} or {full}: pass the \
                 other tiles, or meld(?) for each meld not given, or a Hand made with sets={sets}"
            );
        }
        Ok(())
    }

    /// Refuses to put `question` to a hand that is not [waiting](Hand::is_waiting).
    #[inline]
    pub(crate) fn expect_waiting(&self, question: &str) -> Result<()> {
        self.expect_size(self.sets.waiting_size(), question)
    }

    /// Refuses to put `question` to a hand that is not [full](Hand::is_full).
    #[inline]
    pub(crate) fn expect_full(&self, question: &str) -> Result<()> {
        self.expect_size(self.sets.full_size(), question)
    }

    /// Refuses to put `question` to a hand that is neither waiting nor full.
    #[inline]
    pub(crate) fn expect_whole(&self, question: &str) -> Result<()> {
        let size = self.size();
        let waiting = self.sets.waiting_size();
        if size < waiting {
            let full = waiting + 1;
            refuse!(
                Hand,
                "{question} needs a hand of size {waiting} or {full}, and this one has {size}"
            );
        }
        Ok(())
    }

    #[inline]
    fn expect_size(&self, size: u8, question: &str) -> Result<()> {
        let actual = self.size();
        if actual != size {
            refuse!(Hand, "{question} needs a hand of size {size}, and this one has {actual}");
        }
        Ok(())
    }

    /// Refuses to do `what` to a hand that has a meld of unknown tiles.
    #[inline]
    pub(crate) fn expect_known(&self, what: &str) -> Result<()> {
        if self.melds_of(MeldKind::Unknown) > 0 {
            refuse!(Hand, "cannot {what} {self}: the tiles of a meld(?) are not known");
        }
        Ok(())
    }

    /// Refuses a tile that is not among the concealed ones.
    #[inline]
    pub(crate) fn expect_held(&self, tile: Tile) -> Result<()> {
        if tile.is_bonus() || self.count(tile) == 0 {
            refuse!(Hand, "{tile} is not among the concealed tiles of {self}");
        }
        Ok(())
    }

    /// Refuses a tile that would be a fifth copy, or a joker too many.
    #[inline]
    pub(crate) fn expect_room(&self, tile: Tile) -> Result<()> {
        if tile == Tile::JOKER {
            return pile::check_jokers(self.jokers + 1);
        }
        if self.held(tile.kind()) == 4 {
            refuse!(Hand, "{tile} would be a fifth copy: the hand already holds all four");
        }
        Ok(())
    }
}

impl Default for Hand {
    /// The hand of four sets that holds nothing yet.
    #[inline]
    fn default() -> Self {
        Self::unfilled(&[0; Tile::KINDS], Sets::Four)
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut words = vec![Spelled(&Vec::from_iter(self.tiles())).to_string()];
        words.extend(self.melds.iter().map(Meld::to_string));
        words.extend(repeat_n(format!("{KITA}({NORTH})"), self.norths.into()));
        words.push(Spelled(&Vec::from_iter(self.bonus())).to_string());
        words.retain(|word| !word.is_empty());
        f.pad(&words.join(" "))
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Hand({self})")
    }
}
