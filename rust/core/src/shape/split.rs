//! Splits: the readings of a complete hand, and where the winning tile sits in them.

use std::fmt;
use std::hint::select_unpredictable;

use tinyvec::ArrayVec;

use super::{Form, Table};
use crate::hand::{Hand, MAX_WILDS, Meld, MeldKind, Sets};
use crate::named::named;
use crate::tile::{Kinds, Spelled, Tile};

named! {
    /// What a set is.
    pub enum SetKind: "set kind" {
        Chow = "chow",
        Pung = "pung",
        Kong = "kong",
        /// 147, 258 or 369 of one suit, in a knitted straight.
        Knit = "knit",
    }
}

named! {
    /// The part of a split that holds the winning tile.
    pub enum Part: "part" {
        Set = "set",
        Pair = "pair",
        Single = "single",
    }
}

named! {
    /// The wait that one place of the winning tile shows by itself.
    pub enum Wait: "wait" {
        /// The 3 of 123, or the 7 of 789.
        Edge = "edge",
        /// The middle of a chow.
        Closed = "closed",
        TwoSided = "two_sided",
        Pair = "pair",
        Pung = "pung",
        Single = "single",
        Knit = "knit",
    }
}

/// A set in a split.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Set {
    /// What it is.
    pub kind: SetKind,
    /// Its lowest kind.
    pub low: Tile,
    /// Whether it lies among the concealed tiles, or is a concealed kong.
    pub concealed: bool,
    /// Whether it is a meld.
    pub melded: bool,
}

impl Set {
    /// Every set that a split can hold.
    pub fn all() -> impl Iterator<Item = Self> {
        const KNIT_STARTS: Kinds = Kinds::of("123m123p123s");
        let sorts = [
            (SetKind::Chow, Kinds::CHOW_STARTS, true, false),
            (SetKind::Chow, Kinds::CHOW_STARTS, false, true),
            (SetKind::Pung, Kinds::ALL, true, false),
            (SetKind::Pung, Kinds::ALL, false, true),
            (SetKind::Kong, Kinds::ALL, true, true),
            (SetKind::Kong, Kinds::ALL, false, true),
            (SetKind::Knit, KNIT_STARTS, true, false),
        ];
        sorts.into_iter().flat_map(|(kind, lows, concealed, melded)| {
            lows.iter().map(move |low| Self { kind, low, concealed, melded })
        })
    }

    #[inline]
    pub(super) const fn in_hand(kind: SetKind, low: Tile) -> Self {
        Self { kind, low, concealed: true, melded: false }
    }

    #[inline]
    fn of_meld(meld: &Meld) -> Option<Self> {
        let kind = match meld.kind() {
            MeldKind::Unknown => return None,
            MeldKind::Chow => SetKind::Chow,
            MeldKind::Pung => SetKind::Pung,
            MeldKind::Kong | MeldKind::ConcealedKong => SetKind::Kong,
        };
        Some(Self { kind, low: meld.low(), concealed: !meld.is_claimed(), melded: true })
    }

    /// Its kinds, one for each tile, ascending.
    pub fn tiles(self) -> ArrayVec<[Tile; 4]> {
        let (len, step) = match self.kind {
            SetKind::Chow => (3, 1),
            SetKind::Pung => (3, 0),
            SetKind::Kong => (4, 0),
            SetKind::Knit => (3, 3),
        };
        (0..len).map(|at| self.low.up(at * step)).collect()
    }

    /// The kinds that would end this wait by completing it.
    pub fn ends(self, wait: Wait) -> Kinds {
        self.tiles().into_iter().filter(|&kind| self.wait_for(kind) == wait).collect()
    }

    /// Whether `kind` can have completed it: it is concealed, no meld, and holds that kind.
    #[inline]
    fn can_end_with(self, kind: Tile) -> bool {
        const RANKS: [u64; 4] = [0b111, 1, 1, 0b100_1001];
        let ranks = RANKS[self.kind as usize];
        Kinds(ranks << self.low.index()).has(kind) & !self.melded
    }

    /// The wait that `kind` ends by completing this set.
    #[inline]
    fn wait_for(self, kind: Tile) -> Wait {
        let above = kind.index() - self.low.index();
        let is_edge = matches!((above, kind.number()), (0, 7) | (2, 3));
        let at_end = select_unpredictable(is_edge, Wait::Edge, Wait::TwoSided);
        let in_chow = select_unpredictable(above == 1, Wait::Closed, at_end);
        [in_chow, Wait::Pung, Wait::Pung, Wait::Knit][self.kind as usize]
    }
}

/// Where the winning tile sits in a split.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    /// The part that holds it.
    pub part: Part,
    /// Its place in `sets` or in `singles`; 0 for the pair.
    pub index: u8,
    /// What that place alone says of the wait.
    pub wait: Wait,
}

/// One reading of a complete hand. It holds plain kinds, never red fives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Split {
    /// The winning form.
    pub form: Form,
    pub(crate) sets: ArrayVec<[Set; Sets::MOST]>,
    /// The pair, in a form that has one.
    pub pair: Option<Tile>,
    pub(crate) singles: ArrayVec<[Tile; 14]>,
    /// Where the winning tile sits, if one was given.
    pub placement: Option<Placement>,
    pub(crate) wilds: ArrayVec<[Tile; MAX_WILDS as usize]>,
}

impl Split {
    /// The concealed sets, ascending, and then the known melds in the order made.
    #[inline]
    pub fn sets(&self) -> &[Set] {
        &self.sets
    }

    /// The tiles in no set; for a form made of pairs, one for each pair.
    #[inline]
    pub fn singles(&self) -> &[Tile] {
        &self.singles
    }

    /// The kinds that the hand's wilds stand for, ascending. The other parts hold them as those.
    #[inline]
    pub fn wilds(&self) -> &[Tile] {
        &self.wilds
    }

    /// A split of loose tiles.
    pub(super) fn of_singles(form: Form, singles: impl Iterator<Item = Tile>) -> Self {
        Self { form, singles: singles.collect(), ..Self::default() }
    }

    #[inline]
    pub(super) fn with_melds(mut self, hand: &Hand) -> Self {
        self.sets.extend(hand.melds().iter().filter_map(Set::of_meld));
        self
    }

    /// Whether each of `singles` stands for a pair.
    pub(crate) fn is_of_pairs(&self) -> bool {
        matches!(self.form, Form::SevenPairs | Form::AllPairHonours | Form::EightPairs)
    }

    /// What orders the splits of one hand. A pung comes before the chow that starts on its kind.
    pub(super) fn order(&self) -> impl Ord + use<> {
        let code = |set: &Set| 4 * set.low.index() as u64 + [1, 0, 0, 2][set.kind as usize];
        let sets = self.sets.iter().fold(0, |sets, set| sets << 8 | code(set));
        let singles = self.singles.iter().fold(0, |kinds, kind| kinds << 8 | kind.index() as u128);
        (self.form, sets, self.pair, singles)
    }

    /// The kinds that one of a hand's tiles may be in this split; none if it is only in a meld.
    pub(crate) fn read_as(&self, tile: Tile, hand: &Hand, table: &Table) -> Kinds {
        match hand.concealed_kinds() & tile.into() {
            held if held.meets(table.wilds()) => self.wilds.iter().copied().collect(),
            held => held,
        }
    }

    /// Shows `visit` this split once for each different placement of any of these kinds.
    pub(super) fn place_any(&self, kinds: Kinds, visit: &mut dyn FnMut(&Self)) {
        // Both ends of a chow may be wild, and a placement does not tell them apart.
        let mut seen = ArrayVec::<[Option<Placement>; Sets::MOST_TILES]>::new();
        for kind in kinds {
            self.place(kind, |placed| {
                if !seen.contains(&placed.placement) {
                    seen.push(placed.placement);
                    visit(placed);
                }
            });
        }
    }

    /// Shows `visit` this split once for each place that `kind` can sit, or once unplaced.
    #[inline]
    pub(crate) fn place(&self, kind: Tile, mut visit: impl FnMut(&Self)) {
        let mut placed = *self;
        let mut at = |part, index: usize, wait| {
            placed.placement = Some(Placement { part, index: index as u8, wait });
            visit(&placed);
        };
        // Which sets hold the tile is unpredictable, so gather them first and branch only once.
        let holds = |bits: u8, set: &Set| bits << 1 | u8::from(set.can_end_with(kind));
        let mut holding = self.sets.iter().rev().fold(0, holds);
        while holding != 0 {
            let index = holding.trailing_zeros() as usize;
            at(Part::Set, index, self.sets[index].wait_for(kind));
            holding &= holding - 1;
        }
        if self.pair == Some(kind) {
            at(Part::Pair, 0, Wait::Pair);
        } else if let Some(index) = self.singles.iter().position(|&single| single == kind) {
            match self.is_of_pairs() {
                true => at(Part::Pair, index, Wait::Pair),
                false => at(Part::Single, index, Wait::Single),
            }
        }
        if placed.placement.is_none() {
            visit(self);
        }
    }
}

impl fmt::Display for Split {
    /// Prints `standard: 123m 555p [789s] [1111z] 22z`, with the melds in brackets.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:", self.form)?;
        for set in &self.sets {
            let (open, close) = if set.melded { ("[", "]") } else { ("", "") };
            write!(f, " {open}{}{close}", Spelled(&set.tiles()))?;
        }
        if let Some(pair) = self.pair {
            write!(f, " {}", Spelled(&[pair; 2]))?;
        }
        if self.is_of_pairs() {
            self.singles.iter().try_for_each(|&kind| write!(f, " {}", Spelled(&[kind; 2])))?;
        } else if !self.singles.is_empty() {
            write!(f, " {}", Spelled(&self.singles))?;
        }
        if !self.wilds.is_empty() {
            write!(f, ", wilds as {}", Spelled(&self.wilds))?;
        }
        Ok(())
    }
}
