//! Riichi play: the declaration, abortive draws, liability and nagashi mangan.

use super::RiichiBook;
use super::yakuman::liable_yakuman;
use crate::hand::Hand;
use crate::referee::{Abort, Play, Side, Umpire, Win};
use crate::scoring::Flag;
use crate::settlement::STICK;
use crate::tile::{Kinds, Player};

impl<B: RiichiBook> Umpire for B {
    fn may_declare(&self, play: &Play) -> bool {
        let options = self.options();
        let can_stake = play.points[play.turn.index()] >= STICK as i64;
        u32::from(play.stock.left) >= options.riichi_min_left
            && (can_stake || !options.riichi_needs_points)
    }

    fn declaration(&self, play: &Play, _: bool) -> Option<Flag> {
        Some(if play.is_first_turn(play.turn) { Flag::DoubleRiichi } else { Flag::Riichi })
    }

    fn may_abort(&self, hand: &Hand) -> bool {
        self.options().abortive_draws && (hand.concealed_kinds() & Kinds::ORPHANS).len() >= 9
    }

    #[inline]
    fn abort_after_discard(&self, play: &Play) -> Option<Abort> {
        // Among three the spare side never discards, so there is no four riichi and no four winds.
        let sides = &play.sides.0;
        let made_all = |side: &Side| side.hand.kongs() == play.kongs;
        let first = sides[0].discarded;
        let began_alike = |side: &Side| side.river.tiles.len() == 1 && side.discarded == first;
        if !self.options().abortive_draws {
            None
        } else if play.kongs >= 4 && !sides.iter().any(made_all) {
            Some(Abort::FourKongs)
        } else if sides.iter().all(|side| side.declared.is_some()) {
            Some(Abort::FourRiichi)
        } else if !play.is_interrupted
            && first.within(Kinds::WINDS)
            && sides.iter().all(began_alike)
        {
            Some(Abort::FourWinds)
        } else {
            None
        }
    }

    fn kita_counts_as_passed(&self) -> bool {
        self.kita_furiten()
    }

    /// The first to feed a yakuman stays liable.
    fn liable_after_claim(&self, side: &Side, giver: Player) -> Option<Player> {
        let melds = side.hand.melds();
        let completes = |kinds: Kinds| {
            kinds.within(side.hand.melded_kinds())
                && melds.last().is_some_and(|meld| kinds.has(meld.low()))
        };
        let feeds = completes(Kinds::DRAGONS)
            || completes(Kinds::WINDS)
            || side.hand.kongs() == 4 && self.options().four_kongs_liability;
        side.liable.or(feeds.then_some(giver))
    }

    fn liable(&self, play: &Play, win: &Win) -> Option<Player> {
        liable_yakuman(&win.score.elements, self.options()).and(play.sides[win.player].liable)
    }

    fn pays_ready_hands(&self) -> bool {
        true
    }

    fn has_nagashi(&self, side: &Side) -> bool {
        let is_clean = side.river.claimed == 0 && side.discarded.within(Kinds::ORPHANS);
        self.options().nagashi_mangan && is_clean && !side.river.tiles.is_empty()
    }
}
