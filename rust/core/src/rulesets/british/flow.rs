//! British play, which is classical play but for the goulash.

use super::British;
use crate::referee::{Play, Umpire, Win};
use crate::rulesets::classical::Classical;
use crate::scoring::Flag;
use crate::tile::Player;

impl Umpire for British {
    fn may_declare(&self, play: &Play) -> bool {
        Classical::DEFAULT.may_declare(play)
    }

    fn declaration(&self, play: &Play, is_drawn: bool) -> Option<Flag> {
        Classical::DEFAULT.declaration(play, is_drawn)
    }

    fn is_first_discard_for(&self, play: &Play, player: Player) -> bool {
        Classical::DEFAULT.is_first_discard_for(play, player)
    }

    fn liable(&self, play: &Play, win: &Win) -> Option<Player> {
        Classical { cannon: self.cannon, ..Classical::DEFAULT }.liable(play, win)
    }
}
