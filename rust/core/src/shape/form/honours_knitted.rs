//! Honours and knitted tiles: 14 different kinds from the honours and one knitted straight.

use super::knits::Knits;
use super::{Form, OUT_OF_REACH, Shape, Table};
use crate::hand::Hand;
use crate::shape::target::{Quest, alike};
use crate::tile::{HONOURS, Kinds};

pub struct HonoursKnitted;

impl Shape for HonoursKnitted {
    #[inline]
    fn floor(&self, hand: &Hand) -> u8 {
        5u8.saturating_sub(hand.keys()[HONOURS].census().kinds())
    }

    #[inline]
    fn missing(&self, hand: &Hand, _: &Table) -> u8 {
        let missing = 14 - hand.keys()[HONOURS].census().kinds() - Knits::most_held(hand);
        if hand.meld_count() > 0 { OUT_OF_REACH } else { missing }
    }

    fn useful(&self, hand: &Hand, _: &Table) -> Kinds {
        let most = Knits::most_held(hand);
        let best = Knits::ALL.into_iter().filter(|knits| knits.held(hand) == most);
        best.fold(Kinds::HONOURS, |kinds, knits| kinds | knits.kinds())
            - hand.concealed().at_least(1)
    }

    fn targets(&self, quest: &mut Quest) {
        let draft = quest.draft();
        for knits in Knits::ALL {
            let menu = alike(knits.kinds() | Kinds::HONOURS, 1);
            draft
                .choose(menu, 14, 1, &mut |draft| quest.offer_singles(Form::HonoursKnitted, draft));
        }
    }
}
