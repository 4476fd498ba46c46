//! Triple Knitting: four groups of one number in all three suits, and one number in two.

use super::knitting::{TWO_SUITS, across};
use super::{Form, OUT_OF_REACH, Shape, Table};
use crate::hand::Hand;
use crate::shape::target::Quest;

pub struct TripleKnitting;

impl Shape for TripleKnitting {
    #[inline]
    fn floor(&self, hand: &Hand) -> u8 {
        let kept: u8 = hand.keys()[..3].iter().map(|key| key.tiles().min(5)).sum();
        14 - kept
    }

    fn missing(&self, hand: &Hand, _: &Table) -> u8 {
        if hand.meld_count() > 0 {
            return OUT_OF_REACH;
        }
        // A number can begin as many groups as its longest suit has copies, give a second tile to
        // as many as its middle suit has, and so on. The five fullest groups are the best.
        let mut groups_with = [0; 3];
        for rank in 0..9 {
            let mut copies = [0, 1, 2].map(|suit| hand.concealed().suit(suit)[rank]);
            copies.sort_unstable();
            (0..3).for_each(|tile| groups_with[tile] += copies[tile]);
        }
        14 - groups_with.iter().map(|&groups: &u8| groups.min(5)).sum::<u8>()
    }

    fn targets(&self, quest: &mut Quest) {
        let draft = quest.draft();
        for couple in
            TWO_SUITS.iter().flat_map(|suits| across(suits)).filter_map(|two| draft.with(two))
        {
            couple.choose(across(&[0, 1, 2]), 4, 4, &mut |draft| {
                quest.offer_singles(Form::TripleKnitting, draft)
            });
        }
    }
}
