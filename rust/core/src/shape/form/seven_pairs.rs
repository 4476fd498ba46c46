//! Seven pairs.

use super::{Form, OUT_OF_REACH, Shape, Table};
use crate::engine::{Hand, Kinds, Sets, Split};
use crate::hand::{Counts, NORTH};
use crate::shape::target::{Draft, Quest, alike};

pub(super) struct SevenPairs;

impl Shape for SevenPairs {
    #[inline]
    fn missing(&self, hand: &Hand, table: &Table) -> u8 {
        let (pairs, singles) = pairs_and_singles(hand, table);
        if hand.meld_count() > 0 { OUT_OF_REACH } else { missing(pairs, singles) }
    }

    #[inline]
    fn is_complete(&self, hand: &Hand, table: &Table) -> bool {
        pairs_and_singles(hand, table).0 == 7
    }

    #[inline]
    fn waits(&self, hand: &Hand, table: &Table) -> Kinds {
        // Six pairs leave no room for a meld. The odd tile is the wait, unless it is a third copy.
        let ready = pairs_and_singles(hand, table) == (6, 1);
        if ready { self.useful(hand, table) } else { Kinds::NONE }
    }

    fn useful(&self, hand: &Hand, table: &Table) -> Kinds {
        let (counts, (pairs, singles)) = (hand.concealed(), pairs_and_singles(hand, table));
        let odd = |copies| counts.at_least(copies) - counts.at_least(copies + 1);
        let mut useful = odd(1) | if table.four_alike_pairs { odd(3) } else { Kinds::NONE };
        if pairs + singles < 7 {
            useful |= Kinds::ALL - counts.at_least(if table.four_alike_pairs { 4 } else { 1 });
        }
        if lacks_north_pair(hand, table) { useful - NORTH.into() } else { useful }
    }

    fn splits(&self, hand: &Hand, _: &Table, visit: &mut dyn FnMut(&Split)) {
        visit(&split(Form::SevenPairs, hand.concealed()));
    }

    fn targets(&self, quest: &mut Quest) {
        offer(Form::SevenPairs, &quest.draft(), Kinds::ALL, quest.table.four_alike_pairs, quest);
    }

    fn fits(&self, table: &Table) -> bool {
        table.sets == Sets::Four
    }
}

/// The pairs held, and the tiles that could each start another.
#[inline]
fn pairs_and_singles(hand: &Hand, table: &Table) -> (u8, u8) {
    let census = hand.census();
    if table.four_alike_pairs {
        let pairs = census.pairs() + census.fours();
        (pairs, census.tiles() - 2 * pairs)
    } else if lacks_north_pair(hand, table) {
        (census.pairs(), census.kinds() - census.pairs() - hand.concealed()[NORTH])
    } else {
        (census.pairs(), census.kinds() - census.pairs())
    }
}

/// Whether so many norths are extracted that no pair of them is left.
#[inline]
fn lacks_north_pair(hand: &Hand, table: &Table) -> bool {
    hand.norths() > 2 && table.room(hand, NORTH) < 2
}

/// The tiles missing from seven pairs, given those made and those begun.
#[inline]
pub(super) fn missing(pairs: u8, begun: u8) -> u8 {
    let pairs = pairs.min(7);
    14 - 2 * pairs - begun.min(7 - pairs)
}

/// Offers the draft with each choice of seven pairs of these kinds.
pub(super) fn offer(form: Form, draft: &Draft, kinds: Kinds, four_alike: bool, quest: &mut Quest) {
    let repeats = if four_alike { 7 } else { 1 };
    draft.choose(alike(kinds, 2), 7, repeats, &mut |draft| {
        quest.offer(draft, |tiles| split(form, tiles))
    });
}

/// The split of some pairs, with one entry for each.
pub(super) fn split(form: Form, tiles: &Counts) -> Split {
    Split::of_singles(form, tiles.tiles().step_by(2))
}
