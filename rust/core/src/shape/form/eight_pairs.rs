//! Eight pairs: seven pairs and a pung, four alike being two pairs.

use super::{Form, OUT_OF_REACH, Shape, Table, seven_pairs};
use crate::hand::{Hand, Sets};
use crate::shape::target::{Next, Quest, alike};
use crate::shape::{FifthCopy, Set, SetKind};
use crate::tile::Kinds;

pub struct EightPairs;

impl Shape for EightPairs {
    fn missing(&self, hand: &Hand, table: &Table) -> u8 {
        if hand.meld_count() > 0 || table.sets != Sets::Five {
            return OUT_OF_REACH;
        }
        let census = hand.census();
        let pairs = census.pairs() + census.fours();
        let odd = census.tiles() - 2 * pairs;
        // The pung is of a kind held this many times, and the pairs are of what that leaves.
        let with_pung_of = |held: u8| {
            let spare = held == 4 && table.fifth_copy == FifthCopy::Always;
            let pairs = pairs - held / 2;
            let odd = odd - held % 2 + u8::from(spare);
            3 - held.min(3) + seven_pairs::missing(pairs, odd)
        };
        let counts = hand.concealed();
        let occurs = |&held: &u8| counts.at_least(held) != counts.at_least(held + 1);
        (1..=4).filter(occurs).map(with_pung_of).fold(with_pung_of(0), u8::min)
    }

    #[inline]
    fn floor(&self, hand: &Hand) -> u8 {
        // A complete hand has eight pairs, if its pung counts as one.
        8u8.saturating_sub(hand.census().pairs() + hand.census().fours())
    }

    fn targets(&self, quest: &mut Quest) {
        let empty = quest.draft();
        for kind in Kinds::ALL {
            let Some(pung) = empty.with((kind.into(), 3)) else { continue };
            let next = pung.choose(alike(Kinds::ALL, 2), 7, 7, &mut |draft| {
                quest.offer(draft, |tiles| {
                    let mut split =
                        seven_pairs::split(Form::EightPairs, &tiles.beyond(&pung.tiles));
                    split.sets.push(Set::in_hand(SetKind::Pung, kind));
                    split
                })
            });
            if next == Next::Stop {
                return;
            }
        }
    }

    /// No hand of four sets has it, but a program that allows every form there must keep working.
    fn fits(&self, table: &Table) -> bool {
        table.kinds == Kinds::ALL
    }
}
