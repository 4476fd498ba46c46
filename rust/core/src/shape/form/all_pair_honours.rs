//! All Pair Honours: seven pairs of terminals and honours, four alike being two pairs.

use super::{Form, OUT_OF_REACH, Shape, Table, seven_pairs};
use crate::hand::Hand;
use crate::shape::target::Quest;
use crate::tile::Kinds;

pub struct AllPairHonours;

impl Shape for AllPairHonours {
    #[inline]
    fn floor(&self, hand: &Hand) -> u8 {
        // Each kind that is no orphan is at least one tile to replace.
        hand.census().kinds() - hand.census().orphans()
    }

    fn missing(&self, hand: &Hand, _: &Table) -> u8 {
        if hand.meld_count() > 0 {
            return OUT_OF_REACH;
        }
        let counts = Kinds::ORPHANS.iter().map(|kind| hand.concealed()[kind]);
        let (pairs, odd) = counts.fold((0, 0), |(pairs, odd), n| (pairs + n / 2, odd + n % 2));
        seven_pairs::missing(pairs, odd)
    }

    fn targets(&self, quest: &mut Quest) {
        seven_pairs::offer(Form::AllPairHonours, &quest.draft(), Kinds::ORPHANS, true, quest);
    }
}
