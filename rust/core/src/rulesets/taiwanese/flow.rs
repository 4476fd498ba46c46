//! Taiwanese play: flower wins, and declaring ready.

use super::Taiwanese;
use crate::referee::{Play, Umpire};
use crate::scoring::Flag;
use crate::tile::{Player, Tile};

/// The table's discards among which a hand may be declared ready.
const EARLY: usize = 8;

impl Umpire for Taiwanese {
    fn may_declare(&self, play: &Play) -> bool {
        !play.is_interrupted && play.discards() < EARLY
    }

    fn declaration(&self, play: &Play, is_drawn: bool) -> Option<Flag> {
        let is_as_dealt =
            play.is_first_turn(play.turn) && (is_drawn || play.turn == play.start.dealer);
        Some(if is_as_dealt { Flag::HeavenlyReady } else { Flag::EarthlyReady })
    }

    /// All eight win, and so do seven when another player has the eighth.
    fn flower_win(&self, play: &Play, player: Player) -> Option<(Tile, Option<Player>)> {
        let (_, shown) = play.new_flower.filter(|_| self.flower_wins)?;
        let bonus = |player| play.sides[player].hand.bonus();
        match bonus(player).len() {
            8 => Some((shown, None)),
            7 => {
                let mut others = play.players().filter(|&other| other != player);
                others.find_map(|other| Some((bonus(other).next()?, Some(other))))
            }
            _ => None,
        }
    }
}
