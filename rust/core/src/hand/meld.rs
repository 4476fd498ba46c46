//! Melds: the sets that lie on the table.

use std::fmt;

use tinyvec::ArrayVec;

use crate::error::{Result, refuse};
use crate::named::named;
use crate::tile::{Kinds, Source, Spelled, Tile};

named! {
    /// What a meld is.
    pub enum MeldKind: "meld kind" {
        /// A meld whose tiles are not known, written `meld(?)`.
        Unknown = "unknown",
        Chow = "chow",
        Pung = "pung",
        /// An exposed kong.
        Kong = "kong",
        ConcealedKong = "concealed_kong",
    }
}

impl MeldKind {
    /// The word it is written with.
    pub(super) fn keyword(self) -> &'static str {
        ["meld", "chow", "pung", "kong", "ckong"][self as usize]
    }

    #[inline]
    fn len(self) -> u8 {
        const LENGTHS: [u8; 5] = [0, 3, 3, 4, 4];
        LENGTHS[self as usize]
    }
}

/// A real chow, pung or kong, or a meld of unknown tiles.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Meld {
    kind: MeldKind,
    low: Tile,
    reds: u8,
    claim: Option<(Tile, Source)>,
}

impl Meld {
    /// The meld of these tiles, in any order.
    ///
    /// # Errors
    ///
    /// If they make no meld of this kind, or one is a joker.
    pub fn new(kind: MeldKind, tiles: &[Tile]) -> Result<Self> {
        if tiles.contains(&Tile::JOKER) {
            refuse!(
                Hand,
                "{}({}) is no meld: jokers stay concealed",
                kind.keyword(),
                Spelled(tiles)
            );
        }
        let low = tiles.iter().map(|tile| tile.kind()).min().unwrap_or_default();
        let reds = tiles.iter().filter(|tile| tile.is_red()).count() as u8;
        let meld = Self { kind, low, reds, claim: None };
        let fits = tiles.len() == usize::from(kind.len())
            && tiles.iter().all(|tile| tile.has_kind())
            && (kind != MeldKind::Chow || Kinds::CHOW_STARTS.has(low))
            && Kinds::from_iter(tiles.iter().copied()) == meld.distinct_kinds();
        if !fits {
            let needs = match kind {
                MeldKind::Unknown => "no tiles",
                MeldKind::Chow => "three numbers in a row of one suit",
                MeldKind::Pung => "three of a kind",
                MeldKind::Kong | MeldKind::ConcealedKong => "four of a kind",
            };
            refuse!(Hand, "{}({}) is no meld: it takes {needs}", kind.keyword(), Spelled(tiles));
        }
        Ok(meld)
    }

    /// The same meld, recording which tile was claimed and who gave it.
    ///
    /// # Errors
    ///
    /// If it is concealed or unknown, lacks `tile`, or is a chow that is not from the left.
    pub fn claimed(self, tile: Tile, source: Source) -> Result<Self> {
        if !self.is_claimed() {
            refuse!(Hand, "{self} cannot record a claimed tile");
        }
        if !self.tiles().contains(&tile) {
            refuse!(Hand, "the claimed tile {tile} is not in {self}");
        }
        if self.kind == MeldKind::Chow && source != Source::Left {
            refuse!(Hand, "{self} can be claimed only from the left, not from {source}");
        }
        Ok(Self { claim: Some((tile, source)), ..self })
    }

    /// This pung made a kong by one more `tile`.
    pub(crate) fn extended(self, tile: Tile) -> Self {
        Self { kind: MeldKind::Kong, reds: self.reds + u8::from(tile.is_red()), ..self }
    }

    /// What it is.
    #[inline]
    pub fn kind(self) -> MeldKind {
        self.kind
    }

    /// The tile claimed and who gave it, where that was recorded.
    pub fn claim(self) -> Option<(Tile, Source)> {
        self.claim
    }

    /// Whether it is known to hold another player's tile.
    #[inline]
    pub fn is_claimed(self) -> bool {
        matches!(self.kind, MeldKind::Chow | MeldKind::Pung | MeldKind::Kong)
    }

    /// Whether it is a kong, exposed or concealed.
    #[inline]
    pub fn is_kong(self) -> bool {
        self.kind.len() == 4
    }

    /// Its tiles, ascending.
    pub fn tiles(self) -> ArrayVec<[Tile; 4]> {
        let mut tiles: ArrayVec<[Tile; 4]> = self.kinds().collect();
        let fives = tiles.iter_mut().filter_map(|tile| Some((tile.red()?, tile)));
        for (red, five) in fives.take(self.reds.into()) {
            *five = red;
        }
        tiles
    }

    /// The kind of each of its tiles, ascending.
    #[inline]
    pub(crate) fn kinds(self) -> impl Iterator<Item = Tile> {
        let step = u8::from(self.kind == MeldKind::Chow);
        (0..self.kind.len()).map(move |at| self.low.up(at * step))
    }

    /// Shows `add` its tiles, each with a number of copies that may be 0. Unlike [`Meld::tiles`], it
    /// takes the same steps for most melds, and so is quick.
    #[inline]
    pub(crate) fn tally(self, mut add: impl FnMut(Tile, u8)) {
        if self.reds > 0 {
            return self.tiles().into_iter().for_each(|tile| add(tile, 1));
        }
        let step = u8::from(self.kind == MeldKind::Chow);
        let len = self.kind.len();
        add(self.low, len - 2 * step);
        add(self.low.up(step), step);
        add(self.low.up(2 * step), step);
    }

    /// Its kinds as a set.
    #[inline]
    pub(crate) fn distinct_kinds(self) -> Kinds {
        const RANKS: [u64; 5] = [0, 0b111, 1, 1, 1];
        Kinds(RANKS[self.kind as usize] << self.low.index())
    }

    /// How many of its tiles are of this kind.
    #[inline]
    pub(crate) fn copies(self, kind: Tile) -> u8 {
        let above = kind.index().wrapping_sub(self.low.index());
        match self.kind {
            MeldKind::Chow => u8::from(above < 3),
            alike => u8::from(above == 0) * alike.len(),
        }
    }

    /// Its lowest kind.
    #[inline]
    pub(crate) fn low(self) -> Tile {
        self.low
    }

    /// How many red fives it holds.
    #[inline]
    pub(crate) fn reds(self) -> u8 {
        self.reds
    }
}

impl fmt::Display for Meld {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = self.kind.keyword();
        let tiles = self.tiles();
        match self.claim {
            _ if tiles.is_empty() => write!(f, "{word}(?)"),
            None => write!(f, "{word}({})", Spelled(&tiles)),
            Some((tile, source)) => write!(f, "{word}({}: {tile} from {source})", Spelled(&tiles)),
        }
    }
}

impl fmt::Debug for Meld {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
