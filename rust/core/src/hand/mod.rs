//! Hands, their melds, and the text they are written in.

mod bare;
mod census;
mod counts;
mod key;
mod meld;
mod notation;
mod pile;
pub(crate) mod row;
mod sets;
mod view;

use std::fmt;
use std::iter::repeat_n;

use tinyvec::ArrayVec;

pub(crate) use census::Census;
pub(crate) use counts::{Copies, Counts};
pub(crate) use key::{Digits, Key, MOST_TILES, Ranks};
pub use meld::{Meld, MeldKind};
use notation::KITA;
pub use notation::{MAX_TEXT, parse_melds, parse_tiles};
use pile::Pile;
pub use sets::Sets;

use crate::engine::{Kinds, Result, Spelled, Tile, Wind};
use crate::error::refuse;
use crate::tile::BONUS;

/// A legal hand: concealed tiles, melds, extracted norths and bonus tiles.
///
/// It has at most four of a kind, melds included, and a [size](Hand::size) of at most that of
/// a complete hand.
///
/// ```
/// let hand: pungchow::engine::Hand = "55z 406p 123m chow(789s) 15f".parse()?;
/// assert_eq!(hand.to_string(), "123m406p55z chow(789s) 15f");
/// assert_eq!(hand.size(), 11);
/// # Ok::<(), pungchow::Error>(())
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
pub(crate) const NORTH: Tile = Wind::North.tile();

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
        let (size, waiting, full) = (self.size(), self.sets.waiting_size(), self.sets.full_size());
        if size.is_multiple_of(3) {
            refuse!(
                Hand,
                "a hand of size {size} cannot be filled up to {waiting} or {full} with melds"
            );
        }
        self.melds.set_len(self.melds.len() + usize::from(full - size) / 3);
        Ok(self)
    }

    /// Refuses a hand of five sets that has the size of a whole hand of four. Read from a text that
    /// did not say how many sets it has, it was meant for other rules.
    ///
    /// # Errors
    ///
    /// If it is such a hand.
    pub fn expect_meant(&self) -> Result<()> {
        let (size, sets, usual) = (self.size(), self.sets, Sets::Four);
        if sets != usual && (usual.waiting_size()..=usual.full_size()).contains(&size) {
            let (waiting, full, sets) = (sets.waiting_size(), sets.full_size(), sets.count());
            refuse!(
                Hand,
                "{self} has size {size}, and these rules play with {waiting} or {full}: pass the \
                 other tiles, or meld(?) for each meld not given, or a Hand made with sets={sets}"
            );
        }
        Ok(())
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
    pub fn bonus(&self) -> ArrayVec<[Tile; 8]> {
        let held = (1..=8).filter(|number| self.bonus >> (number - 1) & 1 != 0);
        held.filter_map(|number| Tile::written(number, BONUS)).collect()
    }

    /// Whether every meld is a concealed kong. An unknown meld may have been claimed.
    #[inline]
    pub fn is_concealed(&self) -> bool {
        self.melds.iter().all(|meld| meld.kind() == MeldKind::ConcealedKong)
    }

    /// How many of exactly this tile are held outside the melds: a red five is not a plain one.
    #[inline]
    pub fn count(&self, tile: Tile) -> u8 {
        match tile.red() {
            Some(red) if red == tile => self.reds[tile.suit()],
            Some(_) => self.counts[tile] - self.reds[tile.suit()],
            None if tile.is_bonus() => self.bonus >> (tile.number() - 1) & 1,
            None if tile == Tile::JOKER => self.jokers,
            None => self.counts[tile],
        }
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
    /// # Ok::<(), pungchow::Error>(())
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

/// What the layers above build on.
impl Hand {
    #[inline]
    pub(crate) fn keys(&self) -> &[Key; 4] {
        &self.keys
    }

    /// The census of all the concealed tiles.
    #[inline]
    pub(crate) fn census(&self) -> Census {
        Key::census_of(&self.keys)
    }

    #[inline]
    pub(crate) fn concealed(&self) -> &Counts {
        &self.counts
    }

    /// The concealed tiles and the melds' together, jokers aside.
    #[inline]
    pub(crate) fn all_counts(&self) -> Counts {
        self.with_melded(self.counts)
    }

    /// The melds' tiles alone.
    #[inline]
    pub(crate) fn melded(&self) -> Counts {
        self.with_melded(Counts::EMPTY)
    }

    #[inline]
    fn with_melded(&self, mut counts: Counts) -> Counts {
        for meld in self.melds() {
            meld.kinds().for_each(|kind| counts[kind] += 1);
        }
        counts
    }

    /// Every copy that it holds: [`Hand::all_counts`], and the extracted norths.
    #[inline]
    pub(crate) fn all_held(&self) -> Counts {
        let mut counts = self.all_counts();
        if self.norths > 0 {
            counts[NORTH] += self.norths;
        }
        counts
    }

    /// The kinds in its melds.
    #[inline]
    pub(crate) fn melded_kinds(&self) -> Kinds {
        self.melds.iter().fold(Kinds::NONE, |kinds, meld| kinds | meld.distinct_kinds())
    }

    /// The concealed kinds, and the joker if it holds any.
    #[inline]
    pub(crate) fn concealed_kinds(&self) -> Kinds {
        self.counts.at_least(1) | if self.jokers > 0 { Kinds::JOKER } else { Kinds::NONE }
    }

    /// The copies of a kind that lie on the table, in melds or extracted.
    #[inline]
    pub(crate) fn laid(&self, kind: Tile) -> u8 {
        let extracted = if kind == NORTH { self.norths } else { 0 };
        extracted + self.melds.iter().map(|meld| meld.copies(kind)).sum::<u8>()
    }

    /// The copies of a kind, or the jokers, wherever they lie.
    #[inline]
    pub(crate) fn held(&self, kind: Tile) -> u8 {
        if kind == Tile::JOKER { self.jokers } else { self.counts[kind] + self.laid(kind) }
    }

    /// The concealed tiles of one kind, red fives first.
    pub(crate) fn copies_of(&self, kind: Tile) -> impl Iterator<Item = Tile> + use<> {
        let red = kind.red().map_or((kind, 0), |red| (red, self.count(red)));
        (0..self.counts[kind]).map(move |copy| if copy < red.1 { red.0 } else { kind })
    }

    /// A concealed tile of a kind that it holds: a plain five, unless all its fives are red.
    #[inline]
    pub(crate) fn plainest(&self, kind: Tile) -> Tile {
        kind.red().filter(|_| self.count(kind) == 0).unwrap_or(kind)
    }

    /// The different concealed tiles of one kind: a red five and a plain one are two.
    pub(crate) fn variants(&self, kind: Tile) -> impl Iterator<Item = Tile> {
        kind.red().into_iter().chain([kind]).filter(|&tile| self.count(tile) > 0)
    }

    #[inline]
    pub(crate) fn meld_count(&self) -> u8 {
        self.melds.len() as u8
    }

    /// How many melds are of this kind.
    #[inline]
    pub(crate) fn melds_of(&self, kind: MeldKind) -> u8 {
        self.melds.iter().filter(|meld| meld.kind() == kind).count() as u8
    }

    /// How many red fives there are, melds included.
    pub(crate) fn red_fives(&self) -> u8 {
        self.reds.into_iter().chain(self.melds.iter().map(|meld| meld.reds())).sum()
    }

    /// The bonus tiles as a mask: bit 0 is `1f`.
    #[inline]
    pub(crate) fn bonus_bits(&self) -> u8 {
        self.bonus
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
        let (size, waiting) = (self.size(), self.sets.waiting_size());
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

    /// The hand with one more concealed tile, for which there is room.
    #[inline]
    pub(crate) fn plus(mut self, tile: Tile) -> Self {
        self.change(tile, 1);
        self
    }

    /// The hand without one concealed tile, which it holds.
    #[inline]
    pub(crate) fn minus(mut self, tile: Tile) -> Self {
        self.change(tile, -1);
        self
    }

    #[inline(always)]
    fn change(&mut self, tile: Tile, by: i8) {
        if tile == Tile::JOKER {
            self.jokers = self.jokers.wrapping_add_signed(by);
            return;
        }
        let (kind, suit) = (tile.kind(), tile.suit());
        self.keys[suit] = self.counts.key_with(kind, by);
        self.counts[kind] = self.counts[kind].wrapping_add_signed(by);
        if tile.is_red() {
            self.reds[suit] = self.reds[suit].wrapping_add_signed(by);
        }
    }

    /// The hand with a meld at `place`: a new one after the last, or else in place of the old.
    /// The tiles that it takes from the hand are already gone.
    pub(crate) fn melding(mut self, place: usize, meld: Meld) -> Self {
        match self.melds.get_mut(place) {
            Some(old) => *old = meld,
            None => self.melds.push(meld),
        }
        self
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut words = vec![Spelled(&Vec::from_iter(self.tiles())).to_string()];
        words.extend(self.melds.iter().map(Meld::to_string));
        words.extend(repeat_n(format!("{KITA}({NORTH})"), self.norths.into()));
        words.push(Spelled(&self.bonus()).to_string());
        words.retain(|word| !word.is_empty());
        f.pad(&words.join(" "))
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Hand({self})")
    }
}
