//! The Gates of Heaven: 1112345678999 of one suit, and one more tile of it.

use super::{Form, OUT_OF_REACH, Shape, Table};
use crate::hand::{Hand, Ranks};
use crate::shape::target::{Quest, alike};
use crate::tile::Kinds;

const GATES: Ranks = [3, 1, 1, 1, 1, 1, 1, 1, 3];

pub struct GatesOfHeaven;

impl Shape for GatesOfHeaven {
    #[inline]
    fn floor(&self, hand: &Hand) -> u8 {
        let [m, p, s, _] = hand.keys();
        14 - m.tiles().max(p.tiles()).max(s.tiles())
    }

    fn missing(&self, hand: &Hand, table: &Table) -> u8 {
        if hand.meld_count() > 0 {
            return OUT_OF_REACH;
        }
        let extras = if table.gates_any_extra { 0..9 } else { 1..8 };
        (0..3).fold(OUT_OF_REACH, |best, suit| {
            let held = hand.concealed().suit(suit);
            let lacking: u8 = (0..9).map(|rank| GATES[rank].saturating_sub(held[rank])).sum();
            let has_extra = extras.clone().any(|rank| held[rank] > GATES[rank]);
            best.min(lacking + u8::from(!has_extra))
        })
    }

    fn targets(&self, quest: &mut Quest) {
        for suit in 0..3 {
            let ends = Kinds::suit(suit) & Kinds::TERMINALS;
            let extras =
                Kinds::suit(suit) - if quest.table.gates_any_extra { Kinds::NONE } else { ends };
            let gates =
                quest.draft().with((Kinds::suit(suit), 1)).and_then(|all| all.with((ends, 2)));
            let Some(gates) = gates else { continue };
            gates.choose(alike(extras, 1), 1, 1, &mut |draft| {
                quest.offer_singles(Form::GatesOfHeaven, draft)
            });
        }
    }
}
