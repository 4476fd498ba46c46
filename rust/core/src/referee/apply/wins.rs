//! Wins, payments, and what is shown at the end.

use crate::error::{Result, refuse};
use crate::hand::{Meld, MeldKind};
use crate::referee::MOST_POINTS;
use crate::referee::action::Action;
use crate::referee::event::{Amounts, Tiles};
use crate::referee::play::{Phase, Play};
use crate::referee::stock::Cause;
use crate::settlement::{DealEvent, Scored};
use crate::tile::{Player, Tile};

impl Play {
    pub(super) fn pay(&mut self, net: &Amounts) -> Result<()> {
        self.lapse()?;
        self.expect(net.len() == self.points.len(), "its amounts are not one for each player")?;
        self.expect(net.iter().all(|gain| gain.unsigned_abs() <= MOST_POINTS), "it is too much")?;
        for (points, gain) in self.points.iter_mut().zip(net) {
            *points = points.saturating_add(*gain);
        }
        Ok(())
    }

    pub(super) fn win(
        &mut self,
        player: Player,
        giver: Option<Player>,
        tile: Tile,
        total: u32,
    ) -> Result<()> {
        let is_offered = match self.phase {
            Phase::Turn => self.expect_turn(player).is_ok() && giver.is_none() && !tile.is_bonus(),
            Phase::Offer(offered, _) => {
                offered == tile && giver == Some(self.turn) && player != self.turn
            }
            Phase::Flowers(_) => tile.is_bonus() && giver != Some(player),
            _ => false,
        };
        let side = &mut self.sides[player];
        if !is_offered
            || side.is_out
            || self.winner == Some(player)
            || side.won.try_push(tile).is_some()
        {
            refuse!(Move, "{player} has no {tile} to win on");
        }
        if self.rules().customs().plays_on {
            let mut event = DealEvent::win(
                self.seat(player),
                Scored::from_total(total),
                giver.map(|giver| self.seat(giver)),
            );
            event.after_kong = giver.is_some() && self.this_turn.kongs > 0;
            event.same_tile = self.winner.is_some();
            self.deal_events.push(event);
        }
        self.sides[player].answer = Some(Action::Win);
        self.sides.0.iter_mut().for_each(|side| side.has_answered = true);
        self.sides[player].is_out =
            self.rules().customs().plays_on && !self.rules().customs().winners_stay;
        self.winner = Some(player);
        self.has_win = true;
        Ok(())
    }

    /// Puts away the tile that has been won on, and passes the turn to whoever follows its last winner.
    pub(super) fn play_on_after(&mut self, winner: Player) -> Result<()> {
        match (self.phase, self.sides[winner].won.last()) {
            (Phase::Offer(tile, Some(call)), _) => {
                self.sides[self.turn].unmake(&call)?;
                self.set_aside.push(tile);
            }
            (Phase::Turn, Some(&tile)) if self.rules().customs().plays_on => {
                self.sides[winner].release(tile)?;
                self.set_aside.push(tile);
            }
            _ => {}
        }
        self.refresh(self.turn);
        // A self-draw is no claim, and so leaves the first go-round as it is.
        if self.phase != Phase::Turn {
            self.interrupt();
        }
        self.winner = None;
        self.new_flower = None;
        self.turn = self.after(winner);
        self.phase = Phase::Drawing(Cause::Turn);
        Ok(())
    }

    pub(super) fn show(&mut self, player: Player, tiles: Tiles) -> Result<()> {
        self.lapse()?;
        self.expect(
            tiles.len() == usize::from(self.sides[player].concealed),
            "that is not the size of their hand",
        )?;
        self.sides[player].shown = tiles;
        Ok(())
    }

    pub(super) fn show_kong(&mut self, player: Player, tiles: Tiles) -> Result<()> {
        let side = &mut self.sides[player];
        let mut melds = side.hand.melds().to_vec();
        if let Some(hidden) = melds.iter_mut().find(|meld| meld.kind() == MeldKind::Unknown) {
            *hidden = Meld::new(MeldKind::ConcealedKong, &tiles)?;
            side.rebuild(Vec::new(), &melds, side.hand.norths())?;
        }
        Ok(())
    }
}
