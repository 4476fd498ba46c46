//! The memo's distances: how far each suit vector is from the complete ones, and what lowers that.

use std::array;

use super::layout::{Distances, FAR, IDS, LANES, SLOTS};
use super::memo::table;
use crate::hand::{Counts, Key, MOST_TILES, row};
use crate::tile::Kinds;

const INDICES: usize = 1 << Key::INDEX_BITS;

/// The distances to one sort of complete hand. The tables lie within it, so one address finds all.
#[repr(C, align(64))]
pub struct Ruler {
    distances: [u8; IDS * LANES],
    reversed: [u8; IDS * 2 * LANES],
    merges: [u8; IDS * IDS * 2],
    ids: [u8; INDICES],
    useful_ids: [u8; INDICES * 2],
}

macro_rules! ruler {
    ($prefix:literal) => {
        Ruler {
            distances: *table!($prefix, "_distances"),
            reversed: *table!($prefix, "_reversed"),
            merges: *table!($prefix, "_merges"),
            ids: *table!($prefix, "_ids"),
            useful_ids: *table!($prefix, "_useful_ids"),
        }
    };
}

/// The first measures to hands with at most four of a kind, and the second to those with any number,
/// as wilds can make.
pub static RULERS: [Ruler; 2] = [ruler!("capped"), ruler!("uncapped")];

static USEFUL: &[StoredRanks] = table!("useful").as_chunks().0.as_chunks().0;

/// For each slot of one suit's distances, the ranks that would lower it.
pub type UsefulRanks = [u16; LANES];
/// The same as the memo keeps them, lowest byte first.
pub type StoredRanks = [[u8; 2]; LANES];

/// The distances of one or more suits. So few occur that they are merged by look-up.
#[derive(Clone, Copy)]
pub struct DistancesId(u16);

impl DistancesId {
    #[inline]
    fn index(self) -> usize {
        let index = self.0.into();
        // SAFETY: an id comes from a ruler's tables, and the build script checks that those are below
        // `IDS`. Without this, bounds checks are a tenth of shanten's instructions.
        unsafe { std::hint::assert_unchecked(index < IDS) };
        index
    }
}

impl Ruler {
    #[inline]
    pub fn id(&self, key: Key) -> DistancesId {
        DistancesId(self.ids[key.index()].into())
    }

    #[inline]
    pub fn ids(&self, &[m, p, s, z]: &[Key; 4]) -> [DistancesId; 4] {
        [self.id(m), self.id(p), self.id(s), self.id(z)]
    }

    #[inline]
    pub fn merge(&self, a: DistancesId, b: DistancesId) -> DistancesId {
        DistancesId(u16::from_le_bytes(self.merges.as_chunks().0[a.index() * IDS + b.index()]))
    }

    #[inline]
    pub fn distances(&self, id: DistancesId) -> &Distances {
        self.lanes(id).first_chunk().expect("the padding comes after the slots")
    }

    #[inline]
    pub fn lanes(&self, id: DistancesId) -> &[u8; LANES] {
        &self.distances.as_chunks().0[id.index()]
    }

    /// The tiles that four suits lack of a slot.
    #[inline]
    pub fn distance(&self, keys: &[Key; 4], goal: usize) -> u8 {
        let [m, p, s, z] = self.ids(keys);
        self.distances(self.merge(self.merge(m, p), self.merge(s, z)))[goal]
    }

    /// For each of four suits, the other three together.
    #[inline(always)]
    pub fn others(&self, [m, p, s, z]: [DistancesId; 4]) -> [DistancesId; 4] {
        let mp = self.merge(m, p);
        let sz = self.merge(s, z);
        [self.merge(p, sz), self.merge(m, sz), self.merge(mp, z), self.merge(mp, s)]
    }

    /// [`Ruler::distance`], and the kinds that lower it. The counts of these keys are seldom needed.
    #[inline(always)]
    pub fn useful(&self, keys: &[Key; 4], goal: usize, counts: impl Fn() -> Counts) -> (u8, Kinds) {
        let own = self.ids(keys);
        let others = self.others(own);
        let best = self.distances(self.merge(own[0], others[0]))[goal];
        let mut useful = Kinds::NONE;
        for suit in 0..4 {
            let ranks = self.useful_ranks(keys[suit], suit, &counts);
            let rests = self.rests(others[suit], goal);
            useful |= Kinds::in_suit(suit, best_ranks(&ranks, self.lanes(own[suit]), &rests, best));
        }
        (best, useful)
    }

    /// Those of some kinds of which these counts can lose one and still be at the distance `fewest`.
    #[inline]
    pub fn spare(
        &self,
        counts: &Counts,
        keys: &[Key; 4],
        goal: usize,
        fewest: u8,
        among: Kinds,
    ) -> Kinds {
        let others = self.others(self.ids(keys));
        let digits = row::digits(counts.as_array());
        among.iter().fold(Kinds::NONE, |spare, kind| {
            let without =
                self.merge(self.id(row::key_without(&digits, kind)), others[kind.suit() % 4]);
            spare | Kinds(u64::from(self.distances(without)[goal] == fewest) << kind.index())
        })
    }

    /// The useful ranks of one suit.
    #[inline]
    pub fn useful_ranks(&self, key: Key, suit: usize, counts: impl Fn() -> Counts) -> UsefulRanks {
        match self.stored_ranks(key) {
            Some(stored) => {
                let mut ranks = UsefulRanks::default();
                ranks.iter_mut().zip(stored).for_each(|(to, &from)| *to = u16::from_le_bytes(from));
                ranks
            }
            None => self.ranks_by_trial(key, suit, &counts()),
        }
    }

    /// The same, unless the suit is too long to have them stored.
    #[inline]
    pub fn stored_ranks(&self, key: Key) -> Option<&'static StoredRanks> {
        let id = u16::from_le_bytes(self.useful_ids.as_chunks().0[key.index()]);
        USEFUL.get(usize::from(id).wrapping_sub(1))
    }

    /// The useful ranks of a suit too long to have them stored.
    #[cold]
    #[inline(never)]
    fn ranks_by_trial(&self, key: Key, suit: usize, counts: &Counts) -> UsefulRanks {
        let drawable = (Kinds::suit(suit) - counts.at_least(4)).iter();
        let before = self.distances(self.id(key));
        let mut ranks = UsefulRanks::default();
        for kind in drawable.filter(|_| key.tiles() < MOST_TILES) {
            let after = self.distances(self.id(counts.key_with(kind, 1)));
            for slot in 0..SLOTS {
                ranks[slot] |= u16::from(after[slot] < before[slot]) << (kind.number() - 1);
            }
        }
        ranks
    }

    /// [`rests`], looked up where the goal has the pair.
    #[inline(always)]
    pub fn rests(&self, others: DistancesId, goal: usize) -> [u8; LANES] {
        let reversed: &[u8; 2 * LANES] = &self.reversed.as_chunks().0[others.index()];
        match reversed[SLOTS - 1 - goal.min(SLOTS - 1)..].first_chunk() {
            Some(&rests) if goal % 2 == 1 => rests,
            _ => rests(self.distances(others), goal),
        }
    }
}

/// For each share of a goal that one suit may take, what the other suits lack of the rest.
#[cold]
pub fn rests(others: &Distances, goal: usize) -> [u8; LANES] {
    array::from_fn(|share| rest_of(goal, share).map_or(FAR, |rest| others[rest]))
}

/// The slot that is left of `goal` beside `share`, if that is a part of it.
#[inline]
pub fn rest_of(goal: usize, share: usize) -> Option<usize> {
    goal.checked_sub(share).filter(|_| share % 2 <= goal % 2)
}

/// Joins a suit's useful `ranks` over each share of the goal that it has in some best hand.
#[inline]
pub fn best_ranks(ranks: &UsefulRanks, own: &[u8; LANES], rests: &[u8; LANES], best: u8) -> u16 {
    let is_best = |share: usize| own[share].wrapping_add(rests[share]) == best;
    (0..LANES)
        .fold(0, |joined, share| joined | ranks[share] & u16::from(is_best(share)).wrapping_neg())
}
