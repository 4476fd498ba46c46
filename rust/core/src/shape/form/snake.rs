//! The snake: 1-9 of one suit, the four winds, and one of those tiles twice.
//!
//! The Wriggling Snake doubles the 1 and has no melds. The Wriggly Snake doubles any tile, and
//! may lie partly in exposed chows.

use super::{Form, OUT_OF_REACH, Shape, Table};
use crate::engine::{Hand, Kinds, MeldKind, Split};
use crate::tile::HONOURS;

pub(super) struct Snake;

impl Shape for Snake {
    #[inline]
    fn floor(&self, hand: &Hand) -> u8 {
        4u8.saturating_sub(hand.keys()[HONOURS].census().kinds())
    }

    fn missing(&self, hand: &Hand, table: &Table) -> u8 {
        let chows = if table.wriggly_snake { hand.melds_of(MeldKind::Chow) } else { 0 };
        let (melded, all) = (hand.melded(), hand.all_counts());
        let repeated_in_melds = melded.at_least(2).len() + melded.at_least(3).len();
        if hand.meld_count() > chows || repeated_in_melds > 1 {
            return OUT_OF_REACH;
        }
        let suits = (0..3).filter(|&suit| melded.at_least(1).within(Kinds::suit(suit)));
        suits.fold(OUT_OF_REACH, |best, suit| {
            let body = Kinds::suit(suit) | Kinds::WINDS;
            let doubled = if table.wriggly_snake { body } else { Kinds::in_suit(suit, 1) };
            best.min((body - all.at_least(1)).len() + u8::from(!doubled.meets(all.at_least(2))))
        })
    }

    fn splits(&self, hand: &Hand, _: &Table, visit: &mut dyn FnMut(&Split)) {
        visit(&Split::of_singles(Form::Snake, hand, hand.concealed().tiles()));
    }
}
