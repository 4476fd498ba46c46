//! Knitted straight: 147, 258 and 369 in three suits, one more set (which may be a meld), and a pair.

use super::knits::Knits;
use super::{Form, OUT_OF_REACH, Shape, Table, by_trial, standard};
use crate::hand::{Hand, Key};
use crate::shape::layout::slot;
use crate::shape::target::Quest;
use crate::shape::{Set, SetKind};
use crate::tile::{Kinds, Tile};

/// What the tiles beside the straight must make. Where four of a kind is the most, they use at most
/// three, so the straight never takes a copy that they need.
const SET_AND_PAIR: usize = slot(1, 1);

pub struct KnittedStraight;

impl Shape for KnittedStraight {
    #[inline(always)]
    fn floor(&self, hand: &Hand) -> u8 {
        9 - Knits::most_held(hand)
    }

    fn missing(&self, hand: &Hand, table: &Table) -> u8 {
        self.missing_below(hand, table, OUT_OF_REACH)
    }

    #[inline(always)]
    fn missing_below(&self, hand: &Hand, table: &Table, mut bound: u8) -> u8 {
        // What a straight leaves over is no nearer to the set and pair than all the tiles are.
        let beside = table.ruler().distance(hand.keys(), slot((hand.meld_count() == 0).into(), 1));
        for knits in Knits::holding(hand, (10 + beside).saturating_sub(bound)) {
            bound = bound.min(missing(hand, table, knits));
        }
        bound
    }

    fn useful(&self, hand: &Hand, table: &Table) -> Kinds {
        if hand.meld_count() > 0 {
            return by_trial(hand, table, |hand| self.missing(hand, table));
        }
        let fewest = self.missing(hand, table);
        let held = hand.concealed().at_least(1);
        let best = Knits::ALL.into_iter().filter(|&knits| missing(hand, table, knits) == fewest);
        best.fold(Kinds::NONE, |useful, knits| {
            let mut left = *hand.concealed();
            (knits.kinds() & held).iter().for_each(|kind| left[kind] -= 1);
            useful
                | (knits.kinds() - held)
                | table.ruler().useful(&left.keys(), SET_AND_PAIR, || left).1
        })
    }

    fn targets(&self, quest: &mut Quest) {
        let empty = quest.draft();
        let goal = slot((quest.hand.meld_count() == 0).into(), 1);
        for knits in Knits::ALL {
            let Some(straight) = empty.with((knits.kinds(), 1)) else { continue };
            standard::complete(quest, &straight, goal, Kinds::ALL, 1, |split| {
                let lows = (0..3).map(|suit| Tile::at(9 * suit + knits.0[suit]));
                split.sets.extend(lows.map(|low| Set::in_hand(SetKind::Knit, low)));
                split.sets.sort_by_key(|set| set.tiles());
                split.form = Form::KnittedStraight;
            });
        }
    }
}

fn missing(hand: &Hand, table: &Table, knits: Knits) -> u8 {
    let beside = match hand.meld_count() {
        0 => table.ruler().distance(&rest(hand, knits), SET_AND_PAIR),
        1 => missing_from_pair(hand, table, knits.kinds()),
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
fn missing_from_pair(hand: &Hand, table: &Table, straight: Kinds) -> u8 {
    let room = |kind| table.room(hand, kind).checked_sub(straight.has(kind).into());
    let melded = hand.melded_kinds();
    if melded.iter().any(|kind| room(kind).is_none()) {
        return OUT_OF_REACH;
    }
    let no_pair = Kinds::from_iter(melded.iter().filter(|&kind| room(kind) < Some(2)));
    let counts = hand.concealed();
    let left = |copy| (counts.at_least(copy) - straight) | counts.at_least(copy + 1);
    u8::from(left(1).within(no_pair)) + u8::from(left(2).within(no_pair))
}
