//! What each event does to a hand in play.
//!
//! This is the one place where the state changes. It refuses an event that cannot follow, such as a
//! draw out of turn or the discard of a tile not held, but it judges no rule: the menus do that. So
//! a saved game outlasts a correction of the rules. After a refusal the state is of no further use.

mod opening;
mod turns;
mod wins;

use crate::calls::CallKind;
use crate::error::{Result, refuse};
use crate::hand::NORTH;
use crate::referee::event::Event;
use crate::referee::play::{Phase, Play};
use crate::referee::stock::Cause;
use crate::settlement::Kong;
use crate::tile::Player;

impl Play {
    /// Moves on by any event but the [`Event::Start`] of another hand.
    #[inline(always)]
    pub fn apply(&mut self, event: &Event) -> Result<()> {
        match *event {
            Event::Draw { player, tile } => self.draw(player, tile),
            Event::Discard { player, tile, drawn, declares } => {
                self.discard(player, tile, drawn, declares)
            }
            _ => self.apply_rarer(event),
        }
    }

    fn apply_rarer(&mut self, event: &Event) -> Result<()> {
        if self.phase == Phase::Over {
            refuse!(Move, "the hand is over");
        }
        if let Some(player) = event.player() {
            self.seats().player(player.index())?;
        }
        match *event {
            Event::Start(_) => refuse!(Move, "a hand cannot start before the last has ended"),
            Event::Draw { .. } | Event::Discard { .. } => self.apply(event),
            Event::Deal { player, tiles } => self.deal(player, tiles),
            Event::Indicator { tile } => self.turn_indicator(tile),
            Event::Flower { player, tile } => self.show_flower(player, tile),
            Event::FlowerOffer => self.offer_flowers(),
            Event::Exchange { players } => {
                let is_fair = players.len() == self.seats().count()
                    && self.players().all(|player| players.contains(&player));
                self.expect(is_fair, "each player receives from one other")?;
                self.receivers = players;
                self.exchanges = self.exchanges.saturating_add(1);
                self.prepare(Phase::Exchange)
            }
            Event::Receive { player, tiles } => self.receive(player, tiles),
            Event::NameVoids => self.prepare(Phase::Voids),
            Event::Void { player, suit } => {
                self.expect(self.phase == Phase::Voids, "no void suit is being named")?;
                self.sides[player].void = Some(suit);
                self.sides[player].has_answered = true;
                Ok(())
            }
            Event::Begin => {
                self.prepare(Phase::Turn)?;
                self.is_preparing = false;
                self.players().for_each(|player| self.refresh(player));
                Ok(())
            }
            Event::Answer { player, action } => self.answer(player, action),
            Event::Stick { player } => self.put_stick(player),
            Event::Chow { player, giver, tile, tiles } => {
                self.claim(CallKind::Chow, player, giver, tile, tiles)
            }
            Event::Pung { player, giver, tile, tiles } => {
                self.claim(CallKind::Pung, player, giver, tile, tiles)
            }
            Event::Kong { player, giver, tile, tiles } => {
                self.claim(CallKind::Kong, player, giver, tile, tiles)
            }
            Event::ConcealedKong { player, tiles } => {
                self.declare(CallKind::ConcealedKong, player, &tiles)
            }
            Event::AddedKong { player, tile } => self.declare(CallKind::AddedKong, player, &[tile]),
            Event::Kita { player } => self.declare(CallKind::Kita, player, &[NORTH]),
            Event::Pay { ref net } => self.pay(net),
            Event::Ura { tiles } => {
                self.expect(
                    tiles.len() == self.dora.len(),
                    "each indicator has one tile under it",
                )?;
                self.ura = tiles.into_iter().collect();
                Ok(())
            }
            Event::Win { player, giver, tile, total } => self.win(player, giver, tile, total),
            Event::Show { player, tiles } => self.show(player, tiles),
            Event::ShowKong { player, tiles } => self.show_kong(player, tiles),
            Event::End { ref outcome } => {
                self.lapse()?;
                self.expect(
                    outcome.points.len() == self.points.len(),
                    "its points are not one for each player",
                )?;
                self.points = outcome.points;
                self.sticks *= u32::from(!self.has_win);
                self.phase = Phase::Over;
                Ok(())
            }
            Event::Redeal { player, tiles, tile, kongs } => {
                self.replace_hidden(player, tiles, tile, &kongs)
            }
        }
    }

    /// Closes an offer that nobody else will answer. The event after it does that too.
    #[inline]
    pub fn lapse(&mut self) -> Result<()> {
        if let Phase::Offer(tile, call) = self.phase {
            self.let_pass(tile, call);
        }
        if let Some(winner) = self.winner {
            return self.play_on_after(winner);
        }
        match self.phase {
            Phase::Offer(_, None) => {
                self.turn = self.after(self.turn);
                self.phase = Phase::Drawing(Cause::Turn);
            }
            Phase::Offer(tile, Some(call)) => self.stand(match call.kind {
                CallKind::Kita => None,
                CallKind::AddedKong if self.this_turn.drawn == Some(tile) => Some(Kong::Added),
                CallKind::AddedKong => Some(Kong::AddedLate),
                _ => Some(Kong::Concealed),
            }),
            Phase::Flowers(cause) => {
                self.new_flower = None;
                self.phase = Phase::Drawing(cause);
            }
            _ => {}
        }
        Ok(())
    }

    #[inline]
    fn expect(&self, holds: bool, otherwise: &'static str) -> Result<()> {
        if !holds {
            refuse!(Move, "{otherwise}");
        }
        Ok(())
    }

    #[inline]
    fn expect_turn(&self, player: Player) -> Result<()> {
        let is_free =
            !self.is_preparing && self.sides[player].unshown.is_empty() && self.winner.is_none();
        if !(self.phase == Phase::Turn && self.turn == player && is_free) {
            refuse!(Move, "it is not {player}'s turn");
        }
        Ok(())
    }

    #[inline]
    fn refresh(&mut self, player: Player) {
        let side = &mut self.sides[player];
        side.refresh(self.hand_rules.of(side.void).table());
    }

    /// Enters a phase in which nobody has answered yet.
    #[inline]
    fn ask(&mut self, phase: Phase) {
        self.phase = phase;
        for side in &mut self.sides.0 {
            side.has_answered = false;
            side.answer = None;
        }
    }
}
