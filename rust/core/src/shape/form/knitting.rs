//! Knitting: seven couples, each one number in the same two suits.

use super::{Form, OUT_OF_REACH, Shape, Table, seven_pairs};
use crate::hand::Hand;
use crate::shape::target::{Bundle, Quest};
use crate::tile::Kinds;

pub const TWO_SUITS: [[usize; 2]; 3] = [[0, 1], [0, 2], [1, 2]];

pub struct Knitting;

impl Shape for Knitting {
    #[inline]
    fn floor(&self, hand: &Hand) -> u8 {
        let kept = |suit: usize| hand.keys()[suit].tiles().min(7);
        TWO_SUITS.iter().fold(14, |best, &[a, b]| best.min(14 - kept(a) - kept(b)))
    }

    fn missing(&self, hand: &Hand, _: &Table) -> u8 {
        if hand.meld_count() > 0 {
            return OUT_OF_REACH;
        }
        TWO_SUITS.iter().fold(OUT_OF_REACH, |best, suits| {
            let [a, b] = suits.map(|suit| hand.concealed().suit(suit));
            let couples = (0..9).map(|rank| a[rank].min(b[rank])).sum();
            let begun = (0..9).map(|rank| a[rank].abs_diff(b[rank])).sum();
            best.min(seven_pairs::missing(couples, begun))
        })
    }

    fn targets(&self, quest: &mut Quest) {
        let draft = quest.draft();
        for suits in TWO_SUITS {
            draft.choose(across(&suits), 7, 7, &mut |draft| {
                quest.offer_singles(Form::Knitting, draft)
            });
        }
    }
}

/// A menu of each number, once in each of these suits.
pub fn across(suits: &[usize]) -> impl Iterator<Item = Bundle> {
    let ones = suits.iter().fold(Kinds::NONE, |ones, &suit| ones | Kinds::in_suit(suit, 1));
    (0..9).map(move |rank| (Kinds(ones.bits() << rank), 1))
}
