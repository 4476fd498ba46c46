//! Every way to make some sets and a pair near a hand.
//!
//! Each suit's portions are listed by a depth-first search, as far as the memo says that the other suits
//! leave room for. Like portions are gathered into lots, so that a whole product of lots can be passed
//! over at once.

use std::array;

use tinyvec::ArrayVec;

use crate::hand::{Ranks, Sets};
use crate::shape::layout::{Distances, SLOTS, slot, slot_tiles};
use crate::shape::ruler::rest_of;
use crate::shape::search::Group;
use crate::shape::target::{Draft, Next, Quest, Target};
use crate::shape::{Set, SetKind, Split};
use crate::tile::{HONOURS, Kinds, Tile};

/// Offers the quest `draft` with each way to fill the slot `goal`. The pair is one of `pairs`, at
/// most `chows` sets are chows, and `finish` makes of those sets the split of the whole.
pub fn complete(
    quest: &mut Quest,
    draft: &Draft,
    goal: usize,
    pairs: Kinds,
    chows: u8,
    finish: impl Fn(&mut Split),
) {
    let ruler = quest.table.ruler();
    let spare = quest.most - draft.distance;
    let own = ruler.ids(&draft.left.keys());
    let others = ruler.others(own).map(|id| ruler.distances(id));
    let portions: [Vec<Portion>; 4] = array::from_fn(|suit| {
        // What each slot of this suit may lack, given what the others must.
        let may_lack = |share: usize| spare.checked_sub(others[suit][rest_of(goal, share)?]);
        let own = ruler.distances(own[suit]);
        let may_lack = array::from_fn(|share| may_lack(share).filter(|&most| own[share] <= most));
        Suit { suit, draft, may_lack, pairs: pairs.ranks(suit), chows, portions: Vec::new() }
            .portions()
    });
    let sz = ruler.merge(own[2], own[3]);
    let later = [ruler.merge(own[1], sz), sz, own[3]].map(|id| ruler.distances(id));
    let lots = portions.each_ref().map(|portions| lots(portions));
    let mut product = Product { quest, draft, lots: &lots, later, finish };
    product.choose_lots(&mut [&Lot::default(); 4], 0, goal, spare, chows);
}

/// What one suit gives to a target.
#[derive(Clone, Copy, Default)]
struct Portion {
    tiles: Ranks,
    sets: ArrayVec<[Set; Sets::MOST]>,
    pair: Option<Tile>,
    lacking: Kinds,
    sort: Sort,
}

/// What the portions of one lot have in common.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Sort {
    slot: u8,
    distance: u8,
    chows: u8,
    /// Honours are never alike, so each of their portions has a number of its own here.
    apart: u16,
}

/// The search through one suit.
struct Suit<'a> {
    suit: usize,
    draft: &'a Draft,
    /// The most tiles that a portion may lack, for each slot that is of any use.
    may_lack: [Option<u8>; SLOTS],
    pairs: u16,
    chows: u8,
    portions: Vec<Portion>,
}

impl Suit<'_> {
    fn portions(mut self) -> Vec<Portion> {
        let left = self.draft.left.suit(self.suit);
        self.extend(&Portion::default(), 0, left.iter().sum());
        self.portions.sort_unstable_by_key(|portion| portion.sort);
        self.portions
    }

    /// Lists a portion, and those with more groups from the choice `first` on: three for each rank.
    /// The hand has `usable` tiles that the portion does not use, from that rank up.
    fn extend(&mut self, portion: &Portion, first: usize, mut usable: u8) {
        let Sort { slot, distance, .. } = portion.sort;
        if self.may_lack[usize::from(slot)].is_some_and(|most| distance <= most) {
            let apart = if self.suit == HONOURS { self.portions.len() as u16 } else { 0 };
            self.portions.push(Portion { sort: Sort { apart, ..portion.sort }, ..*portion });
        }
        let Some(needed) = self.fewest_to_keep(portion) else { return };
        let left = self.draft.left.suit(self.suit);
        for choice in first..3 * usize::from(Kinds::suit(self.suit).len()) {
            let rank = choice / 3;
            let group = [Group::Pung, Group::Pair, Group::Chow][choice % 3];
            if choice % 3 == 0 && choice > first {
                usable -= left[rank - 1].saturating_sub(portion.tiles[rank - 1]);
            }
            if usable < needed {
                return;
            }
            if let Some(more) = self.with(portion, group, rank) {
                let kept = group.offsets().len() as u8 - (more.sort.distance - distance);
                self.extend(&more, choice, usable - kept);
            }
        }
    }

    /// The fewest more tiles of the hand that any larger portion must keep, if there can be one.
    fn fewest_to_keep(&self, portion: &Portion) -> Option<u8> {
        let now = usize::from(portion.sort.slot);
        let to_keep = |larger: usize| {
            let spare = self.may_lack[larger]?.checked_sub(portion.sort.distance)?;
            Some(slot_tiles(rest_of(larger, now)?).saturating_sub(spare))
        };
        (now + 1..SLOTS).filter_map(to_keep).min()
    }

    /// The portion with one more group, if that is allowed.
    #[inline]
    fn with(&self, portion: &Portion, group: Group, rank: usize) -> Option<Portion> {
        let mut more = *portion;
        let low = Tile::at(9 * self.suit + rank);
        let is_chow = group == Group::Chow;
        if group == Group::Pair {
            (portion.pair.is_none() && self.pairs >> rank & 1 != 0)
                .then(|| more.pair = Some(low))?;
        } else {
            (!is_chow || Kinds::CHOW_STARTS.has(low) && portion.sort.chows < self.chows)
                .then_some(())?;
            let set = Set::in_hand(if is_chow { SetKind::Chow } else { SetKind::Pung }, low);
            more.sets.try_push(set).is_none().then(|| more.sort.chows += u8::from(is_chow))?;
        }
        more.sort.slot = slot(more.sets.len(), more.pair.is_some().into()) as u8;
        for &up in group.offsets() {
            let kind = low.up(up as u8);
            let count = &mut more.tiles[rank + up];
            *count += 1;
            (*count <= self.draft.room[kind]).then_some(())?;
            if *count > self.draft.left[kind] {
                more.lacking |= kind.into();
                more.sort.distance += 1;
            }
        }
        Some(more)
    }
}

/// The portions of one sort, and every kind that any of them lacks.
#[derive(Default)]
struct Lot<'a> {
    sort: Sort,
    lacking: Kinds,
    portions: &'a [Portion],
}

fn lots(portions: &[Portion]) -> Vec<Lot<'_>> {
    let lot = |portions: &'_ [Portion]| {
        (portions[0].sort, portions.iter().fold(Kinds::NONE, |all, portion| all | portion.lacking))
    };
    let sorted =
        portions.chunk_by(|a, b| a.sort == b.sort).map(|portions| (lot(portions), portions));
    sorted.map(|((sort, lacking), portions)| Lot { sort, lacking, portions }).collect()
}

/// The ways to take one portion of each suit.
struct Product<'a, 'q, Finish> {
    quest: &'a mut Quest<'q>,
    draft: &'a Draft,
    lots: &'a [Vec<Lot<'a>>; 4],
    /// For each suit but the last, the distances of those after it.
    later: [&'static Distances; 3],
    finish: Finish,
}

impl<'a, Finish: Fn(&mut Split)> Product<'a, '_, Finish> {
    /// Chooses a lot of `suit` and of each after it, to fill `goal` and lack at most `spare` tiles.
    fn choose_lots<'l>(
        &mut self,
        chosen: &mut [&'l Lot<'l>; 4],
        suit: usize,
        goal: usize,
        spare: u8,
        chows: u8,
    ) where
        'a: 'l,
    {
        for lot in &self.lots[suit] {
            let Some(rest) = rest_of(goal, lot.sort.slot.into()) else { continue };
            let must_lack =
                self.later.get(suit).map_or(u8::from(rest > 0) << 7, |later| later[rest]);
            if self.quest.stopped || lot.sort.distance + must_lack > spare || lot.sort.chows > chows
            {
                continue;
            }
            chosen[suit] = lot;
            let spare = spare - lot.sort.distance;
            let chows = chows - lot.sort.chows;
            match suit {
                HONOURS => self.offer_all(chosen, self.quest.most - spare),
                _ => self.choose_lots(chosen, suit + 1, rest, spare, chows),
            }
        }
    }

    /// Offers each target that these lots make.
    fn offer_all(&mut self, [m, p, s, z]: &[&Lot; 4], distance: u8) {
        let given = self.draft.lacking | z.lacking;
        if !self.quest.wants(given | m.lacking | p.lacking | s.lacking, distance) {
            return;
        }
        for (m, p) in m.portions.iter().flat_map(|m| p.portions.iter().map(move |p| (m, p))) {
            for s in s.portions {
                let lacking = given | m.lacking | p.lacking | s.lacking;
                if self.quest.wants(lacking, distance)
                    && self.offer([m, p, s, &z.portions[0]], lacking, distance) != Next::Go
                {
                    return;
                }
            }
        }
    }

    fn offer(&mut self, portions: [&Portion; 4], lacking: Kinds, distance: u8) -> Next {
        let mut tiles = self.draft.tiles;
        let mut split = Split::default();
        for (suit, portion) in portions.into_iter().enumerate() {
            let given = self.draft.tiles.suit(suit);
            tiles.set_suit(suit, &array::from_fn(|rank| given[rank] + portion.tiles[rank]));
            split.sets.extend_from_slice(&portion.sets);
            split.pair = split.pair.or(portion.pair);
        }
        (self.finish)(&mut split);
        self.quest.show(Target { tiles, split, lacking, distance })
    }
}
