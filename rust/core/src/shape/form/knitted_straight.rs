//! Knitted straight: 147, 258 and 369 in three suits, one more set (which may be a meld), and a pair.

use super::knits::Knits;
use super::{Form, OUT_OF_REACH, Shape, Table, by_trial, standard};
use crate::engine::{Hand, Kinds, Set, SetKind, Split, Tile};
use crate::hand::Key;
use crate::shape::layout::slot;

/// What the tiles beside the straight must make. They use at most three of a kind, so the straight
/// never takes a copy that they need.
const SET_AND_PAIR: usize = slot(1, 1);

pub(super) struct KnittedStraight;

impl Shape for KnittedStraight {
    #[inline(always)]
    fn floor(&self, hand: &Hand) -> u8 {
        9 - Knits::most_held(hand)
    }

    fn missing(&self, hand: &Hand, table: &Table) -> u8 {
        self.missing_below(hand, table, OUT_OF_REACH)
    }

    #[inline(always)]
    fn missing_below(&self, hand: &Hand, _: &Table, mut bound: u8) -> u8 {
        // What a straight leaves over is no nearer to the set and pair than all the tiles are.
        let beside = standard::distance(hand.keys(), slot((hand.meld_count() == 0).into(), 1));
        let floors = Knits::ALL.map(|knits| 9 - knits.held(hand) + beside);
        // Which straights are hopeful is unpredictable, so gather them first and branch only once.
        let below = |bound| {
            floors.iter().rev().fold(0u8, |bits, &floor| bits << 1 | u8::from(floor < bound))
        };
        let mut hopeful = below(bound);
        while hopeful != 0 {
            bound = bound.min(missing(hand, Knits::ALL[hopeful.trailing_zeros() as usize]));
            hopeful &= (hopeful - 1) & below(bound);
        }
        bound
    }

    fn useful(&self, hand: &Hand, table: &Table) -> Kinds {
        if hand.meld_count() > 0 {
            return by_trial(hand, |hand| self.missing(hand, table));
        }
        let (fewest, held) = (self.missing(hand, table), hand.concealed().at_least(1));
        let best = Knits::ALL.into_iter().filter(|&knits| missing(hand, knits) == fewest);
        best.fold(Kinds::NONE, |useful, knits| {
            useful | (knits.kinds() - held) | standard::useful(&rest(hand, knits), SET_AND_PAIR)
        })
    }

    fn splits(&self, hand: &Hand, _: &Table, visit: &mut dyn FnMut(&Split)) {
        for knits in Knits::ALL.into_iter().filter(|&knits| missing(hand, knits) == 0) {
            standard::concealed_splits(&rest(hand, knits), |mut split| {
                let lows = (0..3).map(|suit| Tile::at(9 * suit + knits.0[suit]));
                split.sets.extend(lows.map(|low| Set::in_hand(SetKind::Knit, low)));
                split.sets.sort_by_key(|set| set.tiles());
                visit(&Split { form: Form::KnittedStraight, ..split }.with_melds(hand));
            });
        }
    }
}

fn missing(hand: &Hand, knits: Knits) -> u8 {
    let beside = match hand.meld_count() {
        0 => standard::distance(&rest(hand, knits), SET_AND_PAIR),
        1 => missing_from_pair(hand, knits.kinds()),
        _ => OUT_OF_REACH,
    };
    9 - knits.held(hand) + beside
}

/// The keys of the tiles that the straight leaves over.
#[inline]
fn rest(hand: &Hand, knits: Knits) -> [Key; 4] {
    let mut keys = *hand.keys();
    for (suit, knit) in knits.0.into_iter().enumerate() {
        let [eight @ .., ninth] = *hand.concealed().suit(suit);
        // Takes one from each rank of the knit that is held, all at once.
        let counts = u64::from_le_bytes(eight);
        let held = (counts | counts >> 1 | counts >> 2) & (0x0001_0000_0100_0001 << (8 * knit));
        let mut ranks = [ninth.saturating_sub(u8::from(knit == 2)); 9];
        ranks[..8].copy_from_slice(&(counts - held).to_le_bytes());
        keys[suit] = Key::new(&ranks, false);
    }
    keys
}

/// Beside a meld only the pair is left to make, of a kind with two copies to spare.
fn missing_from_pair(hand: &Hand, straight: Kinds) -> u8 {
    let (mut left, mut used) = (*hand.concealed(), hand.melded());
    for kind in straight {
        left[kind] = left[kind].saturating_sub(1);
        used[kind] += 1;
    }
    if used.overfull().is_some() {
        return OUT_OF_REACH;
    }
    let lacks = |copy| u8::from(left.at_least(copy).within(used.at_least(3)));
    lacks(1) + lacks(2)
}
