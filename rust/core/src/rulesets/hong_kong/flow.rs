//! Hong Kong play: flower wins and liability.

use super::HongKong;
use crate::referee::{Play, Side, Umpire, Win};
use crate::tile::{Kinds, Player, Tile};

impl Umpire for HongKong {
    fn is_first_discard_for(&self, play: &Play, _: Player) -> bool {
        play.is_first_discard()
    }

    fn flower_win(&self, play: &Play, player: Player) -> Option<(Tile, Option<Player>)> {
        let bonus = play.sides[player].hand.bonus();
        let (shower, shown) = play.new_flower?;
        if !self.flower_wins || bonus.len() < 7 {
            None
        } else if shower == player {
            Some((shown, None))
        } else {
            // Dealt tiles are offered only once everyone's are shown.
            bonus.last().filter(|_| !play.has_begun).map(|tile| (tile, None))
        }
    }

    /// The last to feed the third dragon or the fourth meld is liable.
    fn liable_after_claim(&self, side: &Side, giver: Player) -> Option<Player> {
        let melds = side.hand.melds();
        let is_dragon = melds.last().is_some_and(|meld| Kinds::DRAGONS.has(meld.low()));
        let feeds =
            melds.len() == 4 || is_dragon && Kinds::DRAGONS.within(side.hand.melded_kinds());
        feeds.then_some(giver).or(side.liable)
    }

    fn liable(&self, play: &Play, win: &Win) -> Option<Player> {
        let pays = |&liable: &Player| win.discarder.is_none_or(|discarder| discarder == liable);
        play.sides[win.player].liable.filter(|_| self.liability).filter(pays)
    }
}
