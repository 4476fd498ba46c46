//! Knitting: seven couples, each one number in the same two suits.

use super::{Form, OUT_OF_REACH, Shape, Table, seven_pairs};
use crate::engine::{Hand, Split};

const TWO_SUITS: [[usize; 2]; 3] = [[0, 1], [0, 2], [1, 2]];

pub(super) struct Knitting;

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

    fn splits(&self, hand: &Hand, _: &Table, visit: &mut dyn FnMut(&Split)) {
        visit(&Split::of_singles(Form::Knitting, hand, hand.concealed().tiles()));
    }
}
