//! Why a move is not legal, in a player's words. It tells them nothing that they may not know.

use super::Referee;
use super::action::{Action, Move};
use super::facts::Bar;
use super::play::{Phase, Play};
use crate::error::{Error, ErrorKind};
use crate::rules::Declaration;
use crate::shape::is_ready;
use crate::tile::{Player, Tile};

impl Referee {
    #[cold]
    pub(super) fn refusal(&self, player: Player, answer: Move) -> Error {
        let menu = &self.menus[player];
        let why = if let Err(unknown) = self.rules().seats().player(player.index()) {
            unknown.to_string()
        } else if self.is_over() {
            "the game is over".to_owned()
        } else if let Some(why) = self.play.why_not(player, answer, !menu.is_empty()) {
            why
        } else {
            format!("you may {}", Vec::from_iter(menu.iter().map(Action::to_string)).join(", "))
        };
        Error::new(ErrorKind::Move, format_args!("{player} cannot {answer}: {why}"))
    }
}

impl Play {
    /// Whether a legal discard can be of a tile that was held before this turn's draw.
    pub(super) fn holds_twin(&self, action: Action) -> bool {
        let side = &self.sides[self.turn];
        let is_spare = |tile| side.hand.count(tile) > u8::from(self.this_turn.drawn == Some(tile));
        !side.is_fixed() && action.discarded().is_some_and(is_spare)
    }

    /// `None` if there is no more to say than what is legal.
    fn why_not(
        &self,
        player: Player,
        Move { action, held }: Move,
        is_asked: bool,
    ) -> Option<String> {
        let side = &self.sides[player];
        let is_own_turn = self.phase == Phase::Turn && self.turn == player;
        let is_offered = matches!(self.phase, Phase::Offer(..)) && self.turn != player;
        if side.is_out {
            return Some("you have won, and left this hand".into());
        }
        if side.has_answered && self.phase != Phase::Turn {
            return Some("you have answered, and the others have yet to".into());
        }
        if action == Action::Win && (is_own_turn || is_offered) {
            return self.may_win(player).err().map(|bar| self.explain(bar, player));
        }
        if !is_asked {
            return Some(
                if is_offered && action.claim().is_some() {
                    "you have no claim on this tile"
                } else {
                    "it is not your turn"
                }
                .into(),
            );
        }
        match action {
            _ if !is_own_turn => None,
            Action::Discard(tile) | Action::Riichi(tile) | Action::Ready(tile) => {
                self.why_not_discard(tile, held).or_else(|| self.why_not_declare(action, tile))
            }
            Action::ConcealedKong(_) | Action::AddedKong(_) | Action::Kita => {
                self.why_not_call(action).map(str::to_owned)
            }
            Action::Pass => Some("it is your turn, and you must discard".into()),
            _ => None,
        }
    }

    fn explain(&self, bar: Bar, player: Player) -> String {
        match bar {
            Bar::Incomplete => "your hand is not complete".into(),
            Bar::AfterClaim => "after a claim you must discard".into(),
            Bar::AfterClaimedKong => "the replacement for a claimed kong cannot win".into(),
            Bar::Furiten(kinds) => format!("you are furiten: you discarded {kinds}"),
            Bar::Passed(Some(total)) => {
                format!("you let a win of {total} go by, and this is worth no more")
            }
            Bar::Passed(None) if self.rules().has_furiten() => {
                "you are furiten: you let a winning tile go by".into()
            }
            Bar::Passed(None) => {
                "you let a win go by, and must first discard from an incomplete hand".into()
            }
            Bar::Invalid => match self.scored_win(player) {
                Some(Ok(win)) => win.score.reason.unwrap_or_default().into_owned(),
                Some(Err(why)) => why.to_string(),
                None => "the win does not count".into(),
            },
        }
    }

    fn why_not_discard(&self, tile: Tile, held: bool) -> Option<String> {
        let side = &self.sides[self.turn];
        let is_drawn = self.this_turn.drawn == Some(tile);
        Some(if tile.is_bonus() || side.hand.count(tile) == 0 {
            format!("you hold no {tile}")
        } else if side.is_fixed() && (held || !is_drawn) {
            "your hand is fixed, so you may discard only the tile that you drew".into()
        } else if held && is_drawn && side.hand.count(tile) == 1 {
            format!("you held no {tile} before this draw")
        } else if self.this_turn.forbidden.has(tile.kind()) {
            format!("{tile} may not be discarded straight after that claim")
        } else if !self.discardable().has(tile.kind()) {
            "you must discard your void suit first".into()
        } else {
            return None;
        })
    }

    fn why_not_declare(&self, action: Action, tile: Tile) -> Option<String> {
        let hand = &self.sides[self.turn].hand;
        let declaration =
            if action == Action::Riichi(tile) { Declaration::Riichi } else { Declaration::Ready };
        Some(if self.rules().customs().declaration != declaration {
            format!("these rules have no {}", action.kind())
        } else if self.sides[self.turn].is_fixed() {
            "your hand is fixed already".into()
        } else if !hand.is_concealed() {
            "your hand has a claimed meld".into()
        } else if is_ready(&hand.minus(tile), self.rules_of(self.turn).table()) != Ok(true) {
            format!("your hand is not ready without {tile}")
        } else if declaration == Declaration::Riichi {
            let points = self.points[self.turn.index()];
            format!(
                "you have too few points ({points}), or too few draws are left ({})",
                self.stock.left
            )
        } else {
            "it is too late to declare".into()
        })
    }

    fn why_not_call(&self, action: Action) -> Option<&'static str> {
        if self.this_turn.drawn.is_none() && !self.flow().kong_after_claim {
            Some("after a claim you must discard")
        } else if self.is_last_tile() || self.stock.left_for(self.turn) == 0 {
            Some("no tile is left to replace it")
        } else if action != Action::Kita && !self.allows_kong() {
            Some("the table has all the kongs that it may")
        } else {
            None
        }
    }
}
