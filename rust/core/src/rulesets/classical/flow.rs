//! Classical play: the original call, and the cannon.

use super::Classical;
use crate::hand::{Hand, Meld};
use crate::referee::{Play, Umpire, Win};
use crate::scoring::Flag;
use crate::scoring::features::ALL_GREEN;
use crate::tile::{Kinds, Player};

impl Umpire for Classical {
    fn may_declare(&self, play: &Play) -> bool {
        let side = &play.sides[play.turn];
        side.river.tiles.is_empty() && side.hand.melds().is_empty()
    }

    fn declaration(&self, _: &Play, _: bool) -> Option<Flag> {
        Some(Flag::OriginalCall)
    }

    fn is_first_discard_for(&self, play: &Play, _: Player) -> bool {
        play.is_first_discard()
    }

    /// One who held nothing but dangerous tiles is excused.
    fn liable(&self, play: &Play, win: &Win) -> Option<Player> {
        let giver = win.discarder.filter(|_| self.cannon)?;
        let dangerous = dangerous_kinds(&win.hand);
        let had_choice = !play.sides[giver].hand.concealed_kinds().within(dangerous);
        (dangerous.has(win.facts.tile?.kind()) && had_choice).then_some(giver)
    }
}

/// The kinds that a hand's exposed melds warn the others against.
fn dangerous_kinds(hand: &Hand) -> Kinds {
    let exposed = || hand.melds().iter().copied().filter(|meld| meld.is_claimed());
    let melded = exposed().map(Meld::distinct_kinds).fold(Kinds::NONE, |all, kinds| all | kinds);
    let mut dangerous = Kinds::NONE;
    for sort in [
        Kinds::suit(0),
        Kinds::suit(1),
        Kinds::suit(2),
        Kinds::TERMINALS,
        Kinds::HONOURS,
        ALL_GREEN,
    ] {
        if exposed().filter(|meld| meld.distinct_kinds().within(sort)).count() >= 3 {
            dangerous |= sort;
        }
    }
    for honours in [Kinds::DRAGONS, Kinds::WINDS] {
        if (honours - melded).len() == 1 {
            dangerous |= honours - melded;
        }
    }
    dangerous
}
