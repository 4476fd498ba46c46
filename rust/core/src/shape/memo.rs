//! The memo: what the search found for each suit vector when the crate was built.
//!
//! It is read-only data, so it needs no lock and no warming up.

use std::hint::select_unpredictable;

use super::layout::{Distances, SLOTS, entry, split};
use super::{Set, SetKind};
use crate::engine::{Kinds, Tile};
use crate::hand::{Counts, Key, MOST_TILES};

macro_rules! table {
    ($($name:literal),+) => {
        include_bytes!(concat!(env!("OUT_DIR"), "/", $($name),+))
    };
}

static ENTRIES: &[[u8; 4]] = table!("entries").as_chunks().0;
static BRIEFS: &[u8] = table!("briefs");
static SPLITS: &[[u8; split::LEN]] = table!("splits").as_chunks().0;
static USEFUL: &[[[u8; 2]; SLOTS]] = table!("useful").as_chunks().0.as_chunks().0;

/// What the search found in one suit.
#[derive(Clone, Copy)]
pub(super) struct Entry(u32);

impl Entry {
    #[inline]
    pub fn of(key: Key) -> Self {
        Self(u32::from_le_bytes(ENTRIES[key.index()]))
    }

    /// Its `loose`, and the fewest chows, from a table that takes less of the cache.
    #[inline]
    pub fn brief(key: Key) -> Self {
        Self(BRIEFS[key.index()].into())
    }

    /// 0 for sets alone, 1 for sets and a pair, more for no split. A complete hand's sum to 1.
    #[inline]
    pub fn loose(self) -> u32 {
        self.0 >> entry::LOOSE & 0xf
    }

    /// The sum of four suits' [`Entry::loose`]. It is the lowest field, so one mask serves them all.
    #[inline]
    pub fn all_loose(entries: [Self; 4]) -> u32 {
        Self(entries.iter().fold(0, |sum, entry| entry.0.wrapping_add(sum))).loose()
    }

    /// The fewest chows in any split. Only a brief has it.
    #[inline]
    pub fn fewest_chows(self) -> u8 {
        (self.0 >> entry::CHOWS) as u8 & 0x7
    }

    /// The ranks that would give the suit a split.
    #[inline]
    pub fn waits(self) -> u16 {
        (self.0 >> entry::WAITS) as u16 & 0x1ff
    }

    /// The first split of a suit that has one.
    #[inline]
    pub fn first_split(self) -> SuitSplit {
        SuitSplit((self.0 >> entry::SPLITS) as usize)
    }
}

/// One way to split a suit.
#[derive(Clone, Copy)]
pub(super) struct SuitSplit(usize);

impl SuitSplit {
    /// Its first `count` sets, a byte each from the lowest, were the suit's 1 the tile `first`.
    /// [`unpack`] reads a byte.
    #[inline]
    pub fn sets(self, count: u8, first: Tile) -> u64 {
        let sets = u64::from_le_bytes(SPLITS[self.0]) + 0x01_0101_0101 * first.index() as u64;
        sets & ((1 << (8 * count)) - 1)
    }

    /// The pair, if the suit has it.
    #[inline]
    pub fn pair(self, first: Tile) -> Tile {
        first.up(SPLITS[self.0][split::PAIR])
    }

    /// The suit's next split.
    #[inline]
    pub fn next(self) -> Option<Self> {
        (SPLITS[self.0][split::MORE] != 0).then_some(Self(self.0 + 1))
    }
}

/// The set that one byte of [`SuitSplit::sets`] stands for.
#[inline]
pub(super) fn unpack(byte: u8) -> Set {
    let kind = if byte & split::CHOW == 0 { SetKind::Pung } else { SetKind::Chow };
    Set::in_hand(kind, Tile::at((byte & !split::CHOW).into()))
}

/// How far each suit vector is from the complete ones.
pub(super) struct Ruler {
    ids: &'static [u8; 1 << Key::INDEX_BITS],
    distances: &'static [Distances],
    merges: &'static [[u8; 2]],
    useful_ids: &'static [[u8; 2]],
}

macro_rules! ruler {
    ($prefix:literal) => {
        Ruler {
            ids: table!($prefix, "_ids"),
            distances: table!($prefix, "_distances").as_chunks().0,
            merges: table!($prefix, "_merges").as_chunks().0,
            useful_ids: table!($prefix, "_useful_ids").as_chunks().0,
        }
    };
}

/// It measures to hands with at most four of a kind.
pub(super) static CAPPED: Ruler = ruler!("capped");
/// It measures to hands with any number of a kind, as wilds can make.
pub(super) static UNCAPPED: Ruler = ruler!("uncapped");

/// The distances of one or more suits. So few occur that they are merged by look-up.
#[derive(Clone, Copy)]
pub(super) struct DistancesId(usize);

impl Ruler {
    #[inline]
    pub fn id(&self, key: Key) -> DistancesId {
        DistancesId(self.ids[key.index()].into())
    }

    #[inline]
    pub fn merge(&self, a: DistancesId, b: DistancesId) -> DistancesId {
        DistancesId(u16::from_le_bytes(self.merges[a.0 * self.distances.len() + b.0]).into())
    }

    #[inline]
    pub fn distances(&self, id: DistancesId) -> &'static Distances {
        &self.distances[id.0]
    }

    /// The tiles that four suits lack of a slot.
    #[inline]
    pub fn distance(&self, &[m, p, s, z]: &[Key; 4], goal: usize) -> u8 {
        let [m, p, s, z] = [self.id(m), self.id(p), self.id(s), self.id(z)];
        self.distances(self.merge(self.merge(m, p), self.merge(s, z)))[goal]
    }

    /// For each of four suits, the other three together.
    #[inline]
    pub fn others(&self, [m, p, s, z]: [DistancesId; 4]) -> [DistancesId; 4] {
        let (mp, sz) = (self.merge(m, p), self.merge(s, z));
        [self.merge(p, sz), self.merge(m, sz), self.merge(mp, z), self.merge(mp, s)]
    }

    /// The kinds that lower [`Ruler::distance`] for these counts, whose keys these are.
    #[inline]
    pub fn useful(&self, counts: &Counts, keys: &[Key; 4], goal: usize) -> Kinds {
        let own = [self.id(keys[0]), self.id(keys[1]), self.id(keys[2]), self.id(keys[3])];
        let others = self.others(own);
        let best = self.distances(self.merge(own[0], others[0]))[goal];
        (0..4).fold(Kinds::NONE, |useful, suit| {
            let ranks = self.useful_ranks(counts, keys[suit], suit);
            let (own, others) = (self.distances(own[suit]), self.distances(others[suit]));
            useful | Kinds::in_suit(suit, best_ranks(&ranks, own, others, goal, best))
        })
    }

    /// The kinds of which these counts can lose one and still be at the distance `fewest`.
    #[inline]
    pub fn spare(&self, counts: &Counts, keys: &[Key; 4], goal: usize, fewest: u8) -> Kinds {
        let others = self.others(keys.map(|key| self.id(key)));
        counts.at_least(1).iter().fold(Kinds::NONE, |spare, kind| {
            let without = self.merge(self.id(counts.key_with(kind, -1)), others[kind.suit() % 4]);
            spare | Kinds(u64::from(self.distances(without)[goal] == fewest) << kind.index())
        })
    }

    /// For each slot of one suit's distances, the ranks that would lower it.
    #[inline]
    pub fn useful_ranks(&self, counts: &Counts, key: Key, suit: usize) -> [u16; SLOTS] {
        match usize::from(u16::from_le_bytes(self.useful_ids[key.index()])).checked_sub(1) {
            Some(stored) => USEFUL[stored].map(u16::from_le_bytes),
            None => self.ranks_by_trial(counts, key, suit),
        }
    }

    /// [`Ruler::useful_ranks`] of a suit too long to have them stored.
    #[inline(never)]
    fn ranks_by_trial(&self, counts: &Counts, key: Key, suit: usize) -> [u16; SLOTS] {
        let drawable = (Kinds::suit(suit) - counts.at_least(4)).iter();
        let drawn = drawable.filter(|_| key.tiles() < MOST_TILES);
        let after = |kind| (kind, *self.distances(self.id(counts.key_with(kind, 1))));
        lowering(self.distances(self.id(key)), drawn.map(after))
    }
}

/// For each slot, the ranks of those kinds after which its distance is less than `before`.
#[inline]
pub(super) fn lowering(
    before: &Distances,
    drawn: impl Iterator<Item = (Tile, Distances)>,
) -> [u16; SLOTS] {
    drawn.fold([0; SLOTS], |ranks, (kind, after)| {
        let rank = 1 << (kind.number() - 1);
        std::array::from_fn(|slot| ranks[slot] | if after[slot] < before[slot] { rank } else { 0 })
    })
}

/// Joins a suit's useful `ranks` over each share of the goal that it has in some best hand.
#[inline]
pub(super) fn best_ranks(
    ranks: &[u16; SLOTS],
    own: &Distances,
    others: &Distances,
    goal: usize,
    best: u8,
) -> u16 {
    let mut joined = 0;
    for share in 1..SLOTS {
        let Some(rest) = goal.checked_sub(share) else { break };
        // A pair in each would be two, which is not the goal.
        let is_best = (own[share] + others[rest] == best) & (share % 2 <= goal % 2);
        joined |= select_unpredictable(is_best, ranks[share], 0);
    }
    joined
}
