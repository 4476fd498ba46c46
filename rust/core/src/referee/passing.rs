//! Passed wins: what letting a winning tile go by costs, and when that is lifted.

use super::action::Action;
use super::play::Play;
use super::umpire::{Umpire, umpire};
use crate::calls::{Call, CallKind, Situation, claims};
use crate::rules::PassedWin;
use crate::scoring::{Win, rate};
use crate::shape::is_complete;
use crate::tile::{Kinds, Player, Source, Tile};

/// Stands for any total, where a pass bars wins whatever they are worth.
pub const ANY: u32 = u32::MAX;

impl Play {
    /// Whether a tile that is given up completes a player's hand, and may be taken from where it is.
    #[inline]
    pub(super) fn completes(&self, player: Player, tile: Tile, call: Option<Call>) -> bool {
        let side = &self.sides[player];
        if !side.waits.has(tile.kind()) || self.rules().table().wilds().has(tile.kind()) {
            return false;
        }
        match call.map(|call| call.kind) {
            Some(CallKind::AddedKong) => self.flow().rob_added_kong,
            robbing @ Some(CallKind::ConcealedKong) => {
                let rules = self.rules_of(player);
                let calls =
                    claims(&side.hand, tile, Source::Left, robbing, Situation::default(), rules);
                calls.is_ok_and(|calls| !calls.is_empty())
            }
            _ => true,
        }
    }

    /// The tile on offer goes by all who have not won on it.
    #[inline]
    pub(super) fn let_pass(&mut self, tile: Tile, call: Option<Call>) {
        let counts = match call.map(|call| call.kind) {
            Some(CallKind::Kita) => umpire!(self, book => book.kita_counts_as_passed()),
            _ => true,
        };
        let is_safe = counts && call.is_none_or(|call| call.kind != CallKind::ConcealedKong);
        for player in self.players() {
            if is_safe {
                self.sides[player].passed |= Kinds::from(tile);
            }
            if counts && self.completes(player, tile, call) && player != self.turn {
                self.pass_win(player);
            }
        }
    }

    #[cold]
    fn pass_win(&mut self, player: Player) {
        let side = &self.sides[player];
        if side.is_out || self.winner.is_some() && side.answer == Some(Action::Win) {
            return;
        }
        let total = match self.flow().passed_win {
            PassedWin::Free => None,
            PassedWin::Furiten | PassedWin::All => Some(ANY),
            PassedWin::MoreFan | PassedWin::Higher => self.worth(player),
        };
        self.sides[player].passed_total = side.passed_total.max(total);
    }

    #[inline]
    pub(super) fn lift_bar_on_draw(&mut self, player: Player) {
        if self.flow().passed_win == PassedWin::MoreFan {
            self.sides[player].passed_total = None;
        }
    }

    /// `was_declared` says whether the hand was fixed before this discard.
    #[inline]
    pub(super) fn update_bar_on_discard(&mut self, player: Player, tile: Tile, was_declared: bool) {
        let side = &self.sides[player];
        let was_complete = side.waits.has(tile.kind());
        self.sides[player].passed_total = match self.flow().passed_win {
            PassedWin::Furiten if was_declared => side.passed_total,
            PassedWin::Free | PassedWin::Furiten | PassedWin::Higher => None,
            PassedWin::All => was_complete.then_some(ANY),
            PassedWin::MoreFan if was_complete => {
                let facts = Win::new(self.seat(player), self.start.round).on(tile);
                let rating = rate(&side.hand.plus(tile), &facts, self.rules_of(player));
                side.passed_total.max(rating.ok().map(|rating| rating.total))
            }
            PassedWin::MoreFan => side.passed_total,
        };
    }

    /// For a kong or a kita that a player is about to make on their own turn.
    pub(super) fn update_bar_on_call(&mut self, player: Player, kind: CallKind) {
        if self.flow().passed_win != PassedWin::All {
            return;
        }
        if kind == CallKind::AddedKong {
            self.sides[player].passed_total = None;
        } else if is_complete(&self.sides[player].hand, self.rules_of(player).table()) == Ok(true) {
            self.sides[player].passed_total = Some(ANY);
        }
    }

    /// The player's own discards that make them furiten.
    #[inline]
    pub(super) fn furiten_discards(&self, player: Player) -> Kinds {
        let side = &self.sides[player];
        match self.flow().passed_win {
            PassedWin::Furiten => (side.waits & side.discarded) - self.rules().table().wilds(),
            _ => Kinds::NONE,
        }
    }
}
