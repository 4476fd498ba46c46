//! A reading, laid out for a rule file's conditions, and what those can count in it.

use super::class::{Class, Varying};
use super::template::{KONGS, Layers, PAIRS, PUNGS, Template};
use crate::hand::{MAX_WILDS, Sets};
use crate::scoring::features::suits;
use crate::scoring::reading::Reading;
use crate::shape::{Form, Part, SetKind, Split, Table};
use crate::tile::Kinds;

// What a set is. These bits lie above those of its kinds.
pub const CHOW: u64 = 1 << 56;
pub const PUNG: u64 = 1 << 57;
pub const KONG: u64 = 1 << 58;
pub const MELD: u64 = 1 << 59;
pub const CONCEALED: u64 = 1 << 60;
pub const CLAIMED: u64 = 1 << 61;

pub struct Facts<'a> {
    pub r: &'a Reading<'a>,
    split: &'a Split,
    /// The kinds that are wild.
    wild: Kinds,
    /// Each set's kinds and what it is; 0 where there is none.
    sets: [u64; Sets::MOST],
    layers: Layers,
    varying: Varying,
}

impl<'a> Facts<'a> {
    #[inline]
    pub fn of(r: &'a Reading<'a>, split: &'a Split, wild: Kinds) -> Self {
        let in_set = split.placement.filter(|place| place.part == Part::Set && !r.win.self_drawn());
        let finished_by_claim = in_set.map(|place| usize::from(place.index));
        let mut sets = [0; Sets::MOST];
        for (at, (set, bits)) in split.sets().iter().zip(&mut sets).enumerate() {
            let (ranks, sort) = match set.kind {
                SetKind::Chow => (0b111, CHOW),
                SetKind::Pung => (1, PUNG),
                SetKind::Kong => (1, PUNG | KONG),
                SetKind::Knit => (0b100_1001, 0),
            };
            let is_concealed = set.concealed && finished_by_claim != Some(at);
            *bits = ranks << set.low.index()
                | sort
                | if set.melded { MELD } else { 0 }
                | if is_concealed { CONCEALED } else { CLAIMED };
        }

        let mut layers = Layers::default();
        let mut layer = 0;
        for (at, &low) in r.chows.iter().enumerate() {
            layer = if at > 0 && r.chows[at - 1] == low { layer + 1 } else { 0 };
            layers[layer] |= low.into();
        }
        layers[PUNGS] = r.pungs;
        layers[KONGS] = r.kongs;
        layers[PAIRS] =
            if split.is_of_pairs() { split.singles().iter().copied().collect() } else { r.pair };
        Self { r, split, wild, sets, layers, varying: Varying::of(r) }
    }

    #[inline]
    pub fn kinds(&self, class: Class) -> Kinds {
        class.kinds(&self.varying)
    }

    /// Whether it is sets and a pair, each of which holds one of these kinds.
    #[inline]
    pub fn touch_every_set(&self, kinds: Kinds) -> bool {
        self.r.form == Form::Standard
            && self.r.pair.meets(kinds)
            && self.sets.iter().all(|&set| set == 0 || set & kinds.0 != 0)
    }
}

/// Something that a reading has a number of.
#[derive(Clone, Debug)]
pub enum Counter {
    /// The sets that have these bits, and lie within the class.
    Sets(u64, Class),
    FourAlike(Class),
    Tiles(Class),
    Suits,
    Flowers,
    Wilds,
    /// The wilds that stand for a kind that is not wild.
    Substitutes,
    Template(Template),
}

impl Counter {
    #[inline]
    pub fn count(&self, facts: &Facts) -> u32 {
        let Facts { r, split, wild, .. } = facts;
        match *self {
            Self::Sets(sort, class) => {
                let tested = sort | (Kinds::ALL - facts.kinds(class)).0;
                facts.sets.iter().map(|set| u32::from(set & tested == sort)).sum()
            }
            Self::FourAlike(class) => (r.counts.at_least(4) & facts.kinds(class)).len().into(),
            Self::Tiles(class) => {
                (r.kinds & facts.kinds(class)).iter().map(|kind| u32::from(r.counts[kind])).sum()
            }
            Self::Suits => suits(r.kinds).into(),
            Self::Flowers => r.hand.bonus_bits().count_ones(),
            Self::Wilds => split.wilds().len() as u32,
            Self::Substitutes => split.wilds().iter().map(|&kind| u32::from(!wild.has(kind))).sum(),
            Self::Template(ref template) => template.count(&facts.layers),
        }
    }

    /// A number that no count at this table is above.
    pub fn most(&self, table: &Table) -> u32 {
        let sets = u32::from(table.sets().count());
        match *self {
            Self::Sets(_, class) | Self::FourAlike(class) | Self::Tiles(class)
                if !class.widest().meets(table.kinds) =>
            {
                0
            }
            Self::Sets(..) | Self::FourAlike(_) => sets,
            Self::Tiles(_) => 4 * sets + 2,
            Self::Suits => suits(table.kinds).into(),
            Self::Flowers => 8 * u32::from(table.bonus),
            // The wild may be chosen for each deal.
            Self::Wilds | Self::Substitutes => MAX_WILDS.into(),
            // The most is three of eight pairs, chosen in any way.
            Self::Template(_) => 56,
        }
    }
}
