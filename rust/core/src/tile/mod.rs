//! Tiles, sets of kinds, and the seats round the table.

mod kinds;
mod player;
mod seat;

use std::fmt;

pub use kinds::{Kinds, KindsIter};
pub use player::{ByPlayer, BySeat, Player};
pub use seat::{Seats, Source, Wind};

use crate::named::serde_as_text;

/// A tile: one of the 34 kinds, a red five, a flower, a season or the joker.
///
/// Indices 0-33 are 1m-9m, 1p-9p, 1s-9s and 1z-7z (East, South, West, North, white, green, red).
/// 34-36 are the red fives `0m 0p 0s`, 37-44 the bonus tiles `1f`-`8f`, and 45 the joker `1j`.
///
/// ```
/// let red: pungchow::engine::Tile = "0p".parse()?;
/// assert_eq!((red.index(), red.kind().to_string()), (35, "5p".to_owned()));
/// # Ok::<(), pungchow::engine::Error>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(u8);

/// The letters of the three suits, the honours, the bonus tiles and the joker.
pub const SUIT_LETTERS: [u8; 6] = *b"mpszfj";
/// The honours' place among the suits.
pub const HONOURS: usize = 3;
/// The bonus tiles' place among the suits.
pub const BONUS: usize = 4;
/// The joker's place among the suits.
pub const JOKERS: usize = 5;

/// How many different tiles there are.
const TILES: usize = 46;
const FIRST_RED: u8 = 34;
const FIRST_BONUS: u8 = 37;
const JOKER: u8 = 45;

/// Looked up, since working them out takes a division and branches that no processor can predict.
#[derive(Clone, Copy)]
#[repr(align(4))]
struct Facts {
    kind: u8,
    suit: u8,
    number: u8,
    /// The red five of its kind, or 0.
    red: u8,
}

impl Facts {
    const fn new(kind: u8, suit: usize, number: u8) -> Self {
        let is_five = suit < HONOURS && number == 5;
        Self {
            kind,
            suit: suit as u8,
            number,
            red: if is_five { FIRST_RED + suit as u8 } else { 0 },
        }
    }
}

const FACTS: &[Facts; 64] = &{
    let mut facts = [Facts::new(0, 0, 0); 64];
    let mut index = 0;
    while index < TILES as u8 {
        facts[index as usize] = match index {
            ..FIRST_RED => Facts::new(index, index as usize / 9, index % 9 + 1),
            FIRST_RED..FIRST_BONUS => facts[9 * (index - FIRST_RED) as usize + 4],
            JOKER => Facts::new(index, JOKERS, 1),
            _ => Facts::new(index, BONUS, index - FIRST_BONUS + 1),
        };
        index += 1;
    }
    facts
};

impl Tile {
    /// How many kinds there are: the tiles that make up a hand.
    pub const KINDS: usize = 34;
    /// How many different tiles there are.
    pub const COUNT: usize = TILES;
    /// The joker, which is wild wherever the rules have any.
    pub const JOKER: Self = Self(JOKER);

    /// The tile with this index, if there is one.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < TILES { Some(Self(index as u8)) } else { None }
    }

    /// Every tile, by index.
    pub fn all() -> impl ExactSizeIterator<Item = Self> {
        (0..TILES).map(Self::at)
    }

    /// The tile at an index that is known to be one.
    #[inline]
    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index < TILES);
        Self(index as u8)
    }

    /// The tile written as this digit and suit, if there is one.
    #[inline]
    pub(crate) const fn written(digit: u8, suit: usize) -> Option<Self> {
        match (suit, digit) {
            (0..=2, 1..=9) | (HONOURS, 1..=7) => Some(Self(9 * suit as u8 + digit - 1)),
            (0..=2, 0) => Some(Self(FIRST_RED + suit as u8)),
            (BONUS, 1..=8) => Some(Self(FIRST_BONUS + digit - 1)),
            (JOKERS, 1) => Some(Self::JOKER),
            _ => None,
        }
    }

    /// The tile's place in [`Tile::all`].
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The plain tile: a five for a red five, otherwise the tile itself.
    #[inline]
    pub const fn kind(self) -> Self {
        Self(self.facts().kind)
    }

    /// The red five of this kind, if it is a five.
    #[inline]
    pub const fn red(self) -> Option<Self> {
        match self.facts().red {
            0 => None,
            red => Some(Self(red)),
        }
    }

    /// Whether it is a red five.
    #[inline]
    pub const fn is_red(self) -> bool {
        self.0 >= FIRST_RED && self.0 < FIRST_BONUS
    }

    /// Whether it is a flower or a season.
    #[inline]
    pub const fn is_bonus(self) -> bool {
        self.0 >= FIRST_BONUS && self.0 < JOKER
    }

    /// Whether it is of one of the 34 kinds: no bonus tile, and no joker.
    #[inline]
    pub const fn has_kind(self) -> bool {
        self.0 < FIRST_BONUS
    }

    /// Whether it is a wind or a dragon.
    #[inline]
    pub const fn is_honour(self) -> bool {
        Kinds::HONOURS.has(self)
    }

    /// The suit: 0-2 for `m p s`, 3 for honours, 4 for bonus tiles, 5 for the joker.
    #[inline]
    pub const fn suit(self) -> usize {
        self.facts().suit as usize
    }

    /// The number within the suit, from 1. A red five's is 5.
    #[inline]
    pub const fn number(self) -> u8 {
        self.facts().number
    }

    #[inline]
    const fn facts(self) -> Facts {
        FACTS[self.index() % FACTS.len()]
    }

    /// The kind `steps` above this one.
    #[inline]
    pub(crate) const fn up(self, steps: u8) -> Self {
        Self(self.0 + steps)
    }

    /// The key that sorts tiles as text does: a red five just before the plain ones.
    pub(crate) const fn text_order(self) -> u8 {
        2 * self.kind().0 + !self.is_red() as u8
    }

    /// The digit it is written with.
    pub(crate) const fn digit(self) -> u8 {
        if self.is_red() { 0 } else { self.number() }
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.digit(), char::from(SUIT_LETTERS[self.suit()]))
    }
}

serde_as_text!(Tile);

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Prints tiles in the order given, with one letter for each run of a suit: `123m55z`.
pub struct Spelled<'a>(pub &'a [Tile]);

impl fmt::Display for Spelled<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for run in self.0.chunk_by(|a, b| a.suit() == b.suit()) {
            for tile in run {
                write!(f, "{}", tile.digit())?;
            }
            write!(f, "{}", char::from(SUIT_LETTERS[run[0].suit()]))?;
        }
        Ok(())
    }
}
