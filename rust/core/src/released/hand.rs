//! Hands of four sets.

use std::fmt;
use std::str::FromStr;

use super::{ArrayVec, Call, Error, Meld, Result, Rules, Tile};
use crate::engine::batch::Row;
use crate::engine::{self, Sets};
use crate::error::refuse;
use crate::hand::tiles_and_norths;

/// [`engine::parse_tiles`].
///
/// # Errors
///
/// As for that function, and if the text has a joker or an extracted north.
pub fn parse_tiles(text: &str) -> Result<Vec<Tile>> {
    let (tiles, norths) = tiles_and_norths(text)?;
    expect_released(tiles.contains(&Tile::JOKER), norths > 0).map(|()| tiles)
}

/// Refuses what release 0.1 had no tile or no place for.
#[inline]
fn expect_released(has_joker: bool, has_norths: bool) -> Result<()> {
    if has_joker || has_norths {
        let what = if has_joker { "a joker" } else { "an extracted north" };
        refuse!(Hand, "{what} needs the types of pungchow::engine");
    }
    Ok(())
}

/// An [`engine::Hand`] of four sets, whose methods these are. They also refuse a joker or an
/// extracted north.
///
/// ```
/// let hand: pungchow::Hand = "55z 406p 123m chow(789s) 15f".parse()?;
/// assert_eq!(hand.to_string(), "123m406p55z chow(789s) 15f");
/// # Ok::<(), pungchow::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(C)]
pub struct Hand(pub(super) engine::Hand);

impl Hand {
    #[inline]
    fn of(hand: engine::Hand) -> Result<Self> {
        expect_released(hand.jokers() > 0, hand.norths() > 0).map(|()| Self(hand))
    }

    /// The hand with these concealed and bonus tiles, and these melds.
    ///
    /// # Errors
    ///
    /// As for [`engine::Hand::from_tiles`].
    pub fn from_tiles(tiles: &[Tile], melds: &[Meld]) -> Result<Self> {
        engine::Hand::from_tiles(tiles, melds, Sets::Four).and_then(Self::of)
    }

    /// The hand with these counts of concealed kinds, and these melds.
    ///
    /// # Errors
    ///
    /// As for [`engine::Hand::with_melds`].
    pub fn with_melds(counts: &Row, melds: &[Meld]) -> Result<Self> {
        engine::Hand::with_melds(counts, melds, Sets::Four).map(Self)
    }

    /// The hand with these counts of concealed kinds, [filled](Hand::filled) with unknown melds.
    ///
    /// # Errors
    ///
    /// As for [`engine::Hand::from_counts`].
    #[inline]
    pub fn from_counts(counts: &Row) -> Result<Self> {
        engine::Hand::from_counts(counts, Sets::Four).map(Self)
    }

    /// This hand filled up to 13 or 14 with melds whose tiles are unknown.
    ///
    /// # Errors
    ///
    /// As for [`engine::Hand::filled`].
    pub fn filled(self) -> Result<Self> {
        self.0.filled().map(Self)
    }

    /// The concealed tiles plus three for each meld.
    #[inline]
    pub fn size(&self) -> u8 {
        self.0.size()
    }

    /// How many concealed tiles there are of each kind.
    #[inline]
    pub fn counts(&self) -> &Row {
        self.0.counts()
    }

    /// The concealed tiles, ascending.
    pub fn tiles(&self) -> ArrayVec<[Tile; 14]> {
        self.0.tiles().collect()
    }

    /// The melds, in the order made.
    #[inline]
    pub fn melds(&self) -> &[Meld] {
        self.0.melds()
    }

    /// The flowers and seasons, ascending.
    pub fn bonus(&self) -> ArrayVec<[Tile; 8]> {
        self.0.bonus().collect()
    }

    /// Whether every meld is a concealed kong.
    #[inline]
    pub fn is_concealed(&self) -> bool {
        self.0.is_concealed()
    }

    /// How many of exactly this tile are held outside the melds.
    #[inline]
    pub fn count(&self, tile: Tile) -> u8 {
        self.0.count(tile)
    }

    /// The hand with one more tile.
    ///
    /// # Errors
    ///
    /// As for [`engine::Hand::draw`].
    #[inline]
    pub fn draw(&self, tile: Tile) -> Result<Self> {
        self.0.draw(tile).and_then(Self::of)
    }

    /// The hand without one concealed tile.
    ///
    /// # Errors
    ///
    /// As for [`engine::Hand::discard`].
    #[inline]
    pub fn discard(&self, tile: Tile) -> Result<Self> {
        self.0.discard(tile).map(Self)
    }

    /// [`Hand::draw`] in place.
    ///
    /// # Errors
    ///
    /// As for [`engine::Hand::insert`].
    #[inline]
    pub fn insert(&mut self, tile: Tile) -> Result<()> {
        expect_released(tile == Tile::JOKER, false)?;
        self.0.insert(tile)
    }

    /// [`Hand::discard`] in place.
    ///
    /// # Errors
    ///
    /// As for [`engine::Hand::remove`].
    #[inline]
    pub fn remove(&mut self, tile: Tile) -> Result<()> {
        self.0.remove(tile)
    }

    /// The hand after a call.
    ///
    /// # Errors
    ///
    /// As for [`engine::Hand::apply`].
    pub fn apply(&self, call: &Call, rules: &Rules) -> Result<Self> {
        self.0.apply(&call.grown(), rules).and_then(Self::of)
    }
}

impl From<Hand> for engine::Hand {
    fn from(hand: Hand) -> Self {
        hand.0
    }
}

impl FromStr for Hand {
    type Err = Error;

    #[inline]
    fn from_str(text: &str) -> Result<Self> {
        text.parse().and_then(Self::of)
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.0, f)
    }
}
