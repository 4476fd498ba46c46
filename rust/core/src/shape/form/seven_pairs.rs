//! Seven pairs.

use super::{Form, OUT_OF_REACH, Shape, Table};
use crate::engine::{Hand, Kinds, Split};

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
        let counts = hand.concealed();
        let mut useful = counts.at_least(1) - counts.at_least(2);
        let (pairs, singles) = pairs_and_singles(hand, table);
        if table.four_alike_pairs {
            useful |= counts.at_least(3) - counts.at_least(4);
        } else if pairs + singles < 7 {
            useful |= Kinds::ALL - counts.at_least(1);
        }
        useful
    }

    fn splits(&self, hand: &Hand, _: &Table, visit: &mut dyn FnMut(&Split)) {
        visit(&split(Form::SevenPairs, hand));
    }
}

/// The pairs held, and the tiles that could each start another.
#[inline]
fn pairs_and_singles(hand: &Hand, table: &Table) -> (u8, u8) {
    let census = hand.census();
    if table.four_alike_pairs {
        let pairs = census.pairs() + census.fours();
        (pairs, census.tiles() - 2 * pairs)
    } else {
        (census.pairs(), census.kinds() - census.pairs())
    }
}

/// The tiles missing from seven pairs, given those made and those begun.
#[inline]
pub(super) fn missing(pairs: u8, begun: u8) -> u8 {
    14 - 2 * pairs - begun.min(7 - pairs)
}

/// The split of a hand of pairs, with one entry for each.
pub(super) fn split(form: Form, hand: &Hand) -> Split {
    Split::of_singles(form, hand, hand.concealed().tiles().step_by(2))
}
