//! Thirteen orphans: each terminal and honour, and one of them twice.

use super::{Form, OUT_OF_REACH, Shape, Table};
use crate::hand::{Census, Hand, NORTH, Sets};
use crate::shape::Split;
use crate::shape::target::{Quest, alike};
use crate::tile::Kinds;

pub struct ThirteenOrphans;

impl Shape for ThirteenOrphans {
    #[inline]
    fn missing(&self, hand: &Hand, table: &Table) -> u8 {
        // With every north extracted there is none to be had.
        let has_north = hand.norths() < 4 || table.room(hand, NORTH) > 0;
        if hand.meld_count() == 0 && has_north { missing(hand.census()) } else { OUT_OF_REACH }
    }

    #[inline]
    fn is_complete(&self, hand: &Hand, _: &Table) -> bool {
        missing(hand.census()) == 0
    }

    #[inline]
    fn waits(&self, hand: &Hand, table: &Table) -> Kinds {
        let ready = hand.census().orphans() >= 12 && self.missing(hand, table) == 1;
        if ready { self.useful(hand, table) } else { Kinds::NONE }
    }

    fn useful(&self, hand: &Hand, _: &Table) -> Kinds {
        useful(hand.census(), hand.concealed().at_least(1))
    }

    fn targets(&self, quest: &mut Quest) {
        let Some(each) = quest.draft().with((Kinds::ORPHANS, 1)) else { return };
        each.choose(alike(Kinds::ORPHANS, 1), 1, 1, &mut |draft| {
            quest.offer(draft, |tiles| Split {
                pair: tiles.at_least(2).iter().next(),
                ..Split::of_singles(Form::ThirteenOrphans, Kinds::ORPHANS.iter())
            })
        });
    }

    fn fits(&self, table: &Table) -> bool {
        table.sets == Sets::Four && Kinds::ORPHANS.within(table.kinds)
    }
}

/// The tiles that a hand with no meld lacks.
#[inline]
pub fn missing(census: Census) -> u8 {
    14 - census.orphans() - census.orphan_pairs().min(1)
}

/// The kinds that lower [`missing`], for a hand that holds these.
#[inline]
pub fn useful(census: Census, held: Kinds) -> Kinds {
    if census.orphan_pairs() == 0 { Kinds::ORPHANS } else { Kinds::ORPHANS - held }
}
