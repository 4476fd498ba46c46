//! Thirteen orphans: each terminal and honour, and one of them twice.

use super::{Form, OUT_OF_REACH, Shape, Table};
use crate::engine::{Hand, Kinds, Split};

pub(super) struct ThirteenOrphans;

impl Shape for ThirteenOrphans {
    #[inline]
    fn missing(&self, hand: &Hand, _: &Table) -> u8 {
        let census = hand.census();
        let missing = 14 - census.orphans() - census.orphan_pairs().min(1);
        if hand.meld_count() > 0 { OUT_OF_REACH } else { missing }
    }

    #[inline]
    fn is_complete(&self, hand: &Hand, _: &Table) -> bool {
        hand.census().orphans() == 13 && hand.census().orphan_pairs() == 1
    }

    #[inline]
    fn waits(&self, hand: &Hand, table: &Table) -> Kinds {
        let ready = hand.census().orphans() >= 12 && self.missing(hand, table) == 1;
        if ready { self.useful(hand, table) } else { Kinds::NONE }
    }

    fn useful(&self, hand: &Hand, _: &Table) -> Kinds {
        match hand.census().orphan_pairs() {
            0 => Kinds::ORPHANS,
            _ => Kinds::ORPHANS - hand.concealed().at_least(1),
        }
    }

    fn splits(&self, hand: &Hand, _: &Table, visit: &mut dyn FnMut(&Split)) {
        let pair = hand.concealed().at_least(2).iter().next();
        visit(&Split {
            pair,
            ..Split::of_singles(Form::ThirteenOrphans, hand, Kinds::ORPHANS.iter())
        });
    }
}
