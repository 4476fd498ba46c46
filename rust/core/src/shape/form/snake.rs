//! The snake: 1-9 of one suit, the four winds, and one of those tiles twice.
//!
//! The Wriggling Snake doubles the 1 and has no melds. The Wriggly Snake doubles any tile, and
//! may lie partly in exposed chows.

use super::{Form, OUT_OF_REACH, Shape, Table};
use crate::hand::{Hand, MeldKind};
use crate::shape::target::{Quest, alike};
use crate::tile::{HONOURS, Kinds};

pub struct Snake;

impl Shape for Snake {
    #[inline]
    fn floor(&self, hand: &Hand) -> u8 {
        4u8.saturating_sub(hand.keys()[HONOURS].census().kinds())
    }

    fn missing(&self, hand: &Hand, table: &Table) -> u8 {
        let chows = if table.wriggly_snake { hand.melds_of(MeldKind::Chow) } else { 0 };
        let melded = hand.melded();
        let all = hand.all_counts();
        let repeated_in_melds = melded.at_least(2).len() + melded.at_least(3).len();
        if hand.meld_count() > chows || repeated_in_melds > 1 {
            return OUT_OF_REACH;
        }
        let suits = (0..3).filter(|&suit| melded.at_least(1).within(Kinds::suit(suit)));
        suits.fold(OUT_OF_REACH, |best, suit| {
            let (body, doubled) = parts(suit, table);
            best.min((body - all.at_least(1)).len() + u8::from(!doubled.meets(all.at_least(2))))
        })
    }

    fn targets(&self, quest: &mut Quest) {
        let melded = quest.hand.melded();
        for suit in 0..3 {
            let (body, doubled) = parts(suit, quest.table);
            let rest = quest.draft().with((body - melded.at_least(1), 1));
            let Some(rest) = rest.filter(|_| melded.at_least(1).within(body)) else { continue };
            // The melds may already hold the extra tile.
            let wanted = melded.at_least(2).is_empty().into();
            rest.choose(alike(doubled, 1), wanted, 1, &mut |draft| {
                quest.offer_singles(Form::Snake, draft)
            });
        }
    }
}

/// The kinds of the snake in one suit, and those of them that may be doubled.
fn parts(suit: usize, table: &Table) -> (Kinds, Kinds) {
    let body = Kinds::suit(suit) | Kinds::WINDS;
    (body, if table.wriggly_snake { body } else { Kinds::in_suit(suit, 1) })
}
