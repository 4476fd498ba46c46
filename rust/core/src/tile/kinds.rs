//! Sets of kinds, as bit masks.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::{SUIT_LETTERS, Spelled, Tile};

/// A set of tile kinds: bit `k` is kind `k`. It iterates in ascending order.
///
/// Waits and useful tiles may also hold the joker, at its own index.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Kinds(pub(crate) u64);

impl Kinds {
    /// No kind.
    pub const NONE: Self = Self(0);
    /// All 34 kinds.
    pub const ALL: Self = Self((1 << Tile::KINDS) - 1);
    /// The joker alone.
    pub const JOKER: Self = Self(1 << Tile::JOKER.index());
    /// The four winds.
    pub const WINDS: Self = Self::of("1234z");
    /// The three dragons.
    pub const DRAGONS: Self = Self::of("567z");
    /// Winds and dragons.
    pub const HONOURS: Self = Self::of("1234567z");
    /// The ones and nines.
    pub const TERMINALS: Self = Self::of("19m19p19s");
    /// Terminals and honours.
    pub const ORPHANS: Self = Self::of("19m19p19s1234567z");
    /// The twos, fives and eights of the suits.
    pub(crate) const TWO_FIVE_EIGHT: Self = Self::of("258m258p258s");
    /// The kinds on which a chow with a terminal starts.
    pub(crate) const END_CHOWS: Self = Self::of("17m17p17s");
    /// The kinds that a chow can start on.
    pub(crate) const CHOW_STARTS: Self = Self::of("1234567m1234567p1234567s");

    /// The kinds in a literal such as `"19m567z"`, for constants.
    pub(crate) const fn of(text: &str) -> Self {
        let text = text.as_bytes();
        let mut bits = 0;
        let mut ranks = 0u64;
        let mut at = 0;
        while at < text.len() {
            if text[at].is_ascii_digit() {
                ranks |= 1 << (text[at] - b'1');
            } else {
                let mut suit = 0;
                while SUIT_LETTERS[suit] != text[at] {
                    suit += 1;
                }
                bits |= ranks << (9 * suit);
                ranks = 0;
            }
            at += 1;
        }
        Self(bits)
    }

    /// The kinds of one suit (0-3) whose ranks are the bits of `ranks`.
    #[inline]
    pub(crate) const fn in_suit(suit: usize, ranks: u16) -> Self {
        Self((ranks as u64) << (9 * suit))
    }

    /// Every kind of one suit (0-3).
    #[inline]
    pub(crate) const fn suit(suit: usize) -> Self {
        Self(Self::in_suit(suit, 0x1ff).0 & Self::ALL.0)
    }

    /// The ranks held of one suit (0-3): bit 0 is its 1.
    #[inline]
    pub(crate) const fn ranks(self, suit: usize) -> u16 {
        (self.0 >> (9 * suit)) as u16 & 0x1ff
    }

    /// The kinds on which a chow that holds `kind` can start.
    #[inline]
    pub(crate) const fn chows_through(kind: Tile) -> Self {
        Self(0b111 << kind.index() >> 2 & Self::CHOW_STARTS.0)
    }

    /// `self - other`, for constants.
    pub(crate) const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The mask itself.
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// The set with these [`bits`](Kinds::bits). Any that stand for no kind or joker are dropped.
    #[inline]
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits & (Self::ALL.0 | Self::JOKER.0))
    }

    /// Whether this plain tile is in the set.
    #[inline]
    pub const fn has(self, kind: Tile) -> bool {
        self.0 >> kind.index() & 1 != 0
    }

    /// Whether every kind of this set is in `other`.
    #[inline]
    pub const fn within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    /// Whether the two sets share a kind.
    #[inline]
    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// How many kinds there are.
    #[inline]
    pub const fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    /// Whether there are none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The kinds, ascending.
    #[inline]
    pub fn iter(self) -> KindsIter {
        KindsIter(self.0)
    }
}

/// The kinds of a [`Kinds`], ascending.
#[derive(Clone, Debug)]
pub struct KindsIter(u64);

impl Iterator for KindsIter {
    type Item = Tile;

    #[inline]
    fn next(&mut self) -> Option<Tile> {
        let lowest = (self.0 != 0).then(|| Tile::at(self.0.trailing_zeros() as usize));
        self.0 &= self.0.wrapping_sub(1);
        lowest
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.count_ones() as usize;
        (len, Some(len))
    }
}

impl ExactSizeIterator for KindsIter {}

impl IntoIterator for Kinds {
    type Item = Tile;
    type IntoIter = KindsIter;

    #[inline]
    fn into_iter(self) -> KindsIter {
        self.iter()
    }
}

impl From<Tile> for Kinds {
    /// The tile's kind alone; nothing for a bonus tile.
    #[inline]
    fn from(tile: Tile) -> Self {
        Self(1 << tile.kind().index()) & (Self::ALL | Self::JOKER)
    }
}

impl FromIterator<Tile> for Kinds {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Self {
        tiles.into_iter().fold(Self::NONE, |kinds, tile| kinds | tile.into())
    }
}

impl BitOr for Kinds {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Kinds {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for Kinds {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Kinds {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.without(other)
    }
}

impl fmt::Display for Kinds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Spelled(&Vec::from_iter(*self)).fmt(f)
    }
}

impl fmt::Debug for Kinds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Kinds({self})")
    }
}
