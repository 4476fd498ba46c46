//! What a rule book says about play, where a number or a switch cannot say it.

use super::outcome::{Abort, Win};
use super::play::Play;
use super::side::Side;
use crate::error::Result;
use crate::hand::Hand;
use crate::rules::Rules;
use crate::scoring::Flag;
use crate::tile::{Player, Tile, Wind};

/// The hooks by which a book steers the referee. Each has the plainest game as its default.
pub trait Umpire {
    /// Whether the player whose turn it is may declare with a discard that leaves their hand ready.
    /// It is concealed, and not yet fixed.
    fn may_declare(&self, _play: &Play) -> bool {
        false
    }

    /// The fact that their declaration now adds to a score, given whether it goes with the tile drawn.
    fn declaration(&self, _play: &Play, _is_drawn: bool) -> Option<Flag> {
        None
    }

    /// Whether this hand may end the deal on its first turn.
    fn may_abort(&self, _hand: &Hand) -> bool {
        false
    }

    /// Why the hand ends, unless somebody wins on the discard that is on offer.
    fn abort_after_discard(&self, _play: &Play) -> Option<Abort> {
        None
    }

    /// Whether a win on the discard that is on offer has the fact `first_turn`.
    fn is_first_discard_for(&self, play: &Play, player: Player) -> bool {
        play.is_first_turn(player)
    }

    /// Whether letting a kita go by is like letting a discard go by.
    fn kita_counts_as_passed(&self) -> bool {
        true
    }

    /// The bonus tile that a player may win on, with its giver if it is another's.
    fn flower_win(&self, _play: &Play, _player: Player) -> Option<(Tile, Option<Player>)> {
        None
    }

    /// Who is liable for a side, now that it has made its last meld with `giver`'s discard.
    fn liable_after_claim(&self, _side: &Side, _giver: Player) -> Option<Player> {
        None
    }

    /// Who pays for the others in this win.
    fn liable(&self, _play: &Play, _win: &Win) -> Option<Player> {
        None
    }

    /// The rules of a goulash, where a drawn hand is followed by one.
    fn goulash_rules(&self, _usual: &Rules) -> Result<Option<Rules>> {
        Ok(None)
    }

    /// Whom a seat swaps with after so many of a goulash's exchanges, if there is another.
    fn goulash_partner(&self, _seat: Wind, _exchanges: u8) -> Option<Wind> {
        None
    }

    /// Whether hands that are ready when the wall runs out are shown and paid.
    fn pays_ready_hands(&self) -> bool {
        false
    }

    /// Whether a side is paid for its discards when the wall runs out.
    fn has_nagashi(&self, _side: &Side) -> bool {
        false
    }
}

/// Evaluates `$body` with `$book` bound to the [`Umpire`] of a hand in play.
macro_rules! umpire {
    ($play:expr, $book:ident => $body:expr) => {
        $crate::rulesets::with_book!($play.rules().book(), $book => $body)
    };
}
pub(super) use umpire;
