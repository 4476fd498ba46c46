//! Any tiles of some kinds, melds included, with no need of sets or a pair.

use super::{Form, OUT_OF_REACH, Shape, Table};
use crate::hand::{Hand, Sets};
use crate::shape::Split;
use crate::shape::target::{Quest, alike};
use crate::tile::Kinds;

pub struct AnyTiles;

/// How many concealed tiles a complete hand has beside these melds.
fn wanted(hand: &Hand) -> u8 {
    Sets::Four.full_size() - 3 * hand.meld_count()
}

impl Shape for AnyTiles {
    fn missing(&self, hand: &Hand, table: &Table) -> u8 {
        if !hand.melded_kinds().within(table.any_tiles) {
            return OUT_OF_REACH;
        }
        let mut room = 0;
        let mut held = 0;
        for kind in table.any_tiles {
            let most = table.room(hand, kind);
            room += most;
            held += most.min(hand.concealed()[kind]);
        }
        if room < wanted(hand) { OUT_OF_REACH } else { wanted(hand).saturating_sub(held) }
    }

    fn useful(&self, hand: &Hand, table: &Table) -> Kinds {
        table
            .any_tiles
            .iter()
            .filter(|&kind| hand.concealed()[kind] < table.room(hand, kind))
            .collect()
    }

    fn splits(&self, hand: &Hand, _: &Table, visit: &mut dyn FnMut(&Split)) {
        visit(&Split::of_singles(Form::AnyTiles, hand.concealed().tiles()).with_melds(hand));
    }

    fn targets(&self, quest: &mut Quest) {
        let count = wanted(quest.hand);
        quest.draft().choose(alike(quest.table.any_tiles, 1), count, count, &mut |draft| {
            quest.offer_singles(Form::AnyTiles, draft)
        });
    }

    /// Only a rule file names its kinds. Elsewhere no hand has it, but a program that allows every
    /// form must keep working.
    fn fits(&self, table: &Table) -> bool {
        table.sets == Sets::Four
    }
}
