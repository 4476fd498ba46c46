//! How tiles come to a hand other than in turn: the deal, flowers, exchanges and redeals.

use std::mem::take;

use crate::error::{Result, refuse};
use crate::hand::{Meld, MeldKind};
use crate::referee::action::Action;
use crate::referee::event::Tiles;
use crate::referee::passing::ANY;
use crate::referee::play::{Phase, Play};
use crate::referee::side::GIVEN;
use crate::referee::stock::Cause;
use crate::tile::{Player, Tile};

impl Play {
    pub(super) fn deal(&mut self, player: Player, tiles: Tiles) -> Result<()> {
        let size = self.rules().table().sets().waiting_size();
        self.expect(self.sides[player].concealed == 0, "that player has been dealt a hand")?;
        self.expect([0, size.into()].contains(&tiles.len()), "that is not the size of a hand")?;
        let side = &mut self.sides[player];
        side.concealed = size;
        side.is_known = !tiles.is_empty();
        tiles.into_iter().try_for_each(|tile| side.receive(tile))?;
        self.refresh(player);
        Ok(())
    }

    pub(super) fn turn_indicator(&mut self, tile: Tile) -> Result<()> {
        let has_dora = self.rules().customs().has_dora();
        let is_turned = has_dora && tile.has_kind() && self.dora.try_push(tile).is_none();
        self.expect(is_turned, "there is no such indicator to turn")
    }

    pub(super) fn show_flower(&mut self, player: Player, tile: Tile) -> Result<()> {
        let is_due = match self.phase {
            Phase::Turn => self.turn == player && self.this_turn.cause.is_some(),
            phase => !self.has_begun && phase == Phase::Drawing(Cause::Turn),
        };
        let side = &mut self.sides[player];
        let held =
            side.unshown.iter().position(|&own| own == tile).map(|at| side.unshown.remove(at));
        if !(is_due && tile.is_bonus() && side.concealed > 0 && held.is_some() == side.is_known) {
            refuse!(Move, "{player} has no {tile} to show");
        }
        side.concealed -= 1;
        side.hand.insert(tile)?;
        self.new_flower = Some((player, tile));
        self.turn = player;
        self.phase = Phase::Drawing(Cause::Flower);
        Ok(())
    }

    pub(super) fn offer_flowers(&mut self) -> Result<()> {
        let (Phase::Drawing(cause), Some(_)) = (self.phase, self.new_flower) else {
            refuse!(Move, "no bonus tile has just been shown");
        };
        self.ask(Phase::Flowers(cause));
        Ok(())
    }

    pub(super) fn prepare(&mut self, phase: Phase) -> Result<()> {
        let has_drawn = matches!(self.phase, Phase::Turn | Phase::Exchange | Phase::Voids);
        self.expect(
            self.is_preparing && has_drawn,
            "that comes only before the dealer's first discard",
        )?;
        self.expect(
            self.sides.0.iter().all(|side| side.given.is_empty()),
            "an exchange is under way",
        )?;
        self.ask(phase);
        Ok(())
    }

    pub(super) fn answer(&mut self, player: Player, action: Option<Action>) -> Result<()> {
        let side = &mut self.sides[player];
        match (self.phase, action) {
            _ if side.has_answered => refuse!(Move, "{player} has answered"),
            (Phase::Exchange, Some(Action::Give(tile))) if side.given.len() < GIVEN => {
                side.hand.remove(tile)?;
                side.given.push(tile);
                side.has_answered = side.given.len() == GIVEN;
            }
            (Phase::Voids, Some(Action::Void(_))) | (Phase::Offer(..) | Phase::Flowers(_), _) => {
                side.has_answered = true;
                side.answer = action;
            }
            _ => refuse!(Move, "{player} was not asked that"),
        }
        Ok(())
    }

    pub(super) fn receive(&mut self, player: Player, tiles: Tiles) -> Result<()> {
        let side = &mut self.sides[player];
        let is_even = !side.is_known || take(&mut side.given).len() == tiles.len();
        if self.phase != Phase::Exchange || !is_even {
            refuse!(Move, "{player} has not given as many tiles");
        }
        side.has_answered = true;
        if !side.is_known {
            return Ok(());
        }
        tiles.iter().try_for_each(|&tile| side.receive(tile))?;
        // The dealer needs some tile to have drawn, to win on it.
        if self.turn == player
            && self.this_turn.drawn.is_some_and(|drawn| side.hand.count(drawn) == 0)
        {
            self.this_turn.drawn = tiles.last().copied();
        }
        Ok(())
    }

    pub(super) fn replace_hidden(
        &mut self,
        player: Player,
        tiles: Tiles,
        drawn: Option<Tile>,
        kongs: &[Tile],
    ) -> Result<()> {
        let mut melds = self.sides[player].hand.melds().to_vec();
        let concealed = melds.iter_mut().filter(|meld| meld.kind() == MeldKind::ConcealedKong);
        for (meld, &kind) in concealed.zip(kongs) {
            let mut four = self.rules().tiles();
            four.retain(|tile| tile.kind() == kind);
            *meld = Meld::new(MeldKind::ConcealedKong, &four)?;
        }
        let side = &mut self.sides[player];
        if !side.is_known
            || tiles.len() != usize::from(side.concealed)
            || drawn.is_some_and(|tile| !tiles.contains(&tile))
        {
            refuse!(Move, "those tiles cannot replace {player}'s");
        }
        side.rebuild(tiles.to_vec(), &melds, side.hand.norths())?;
        side.given.clear();
        side.has_answered = false;
        side.answer = None;
        side.passed_total = None;
        let table = self.hand_rules.of(side.void).table();
        // The masks are those of the hand as it was before its draw.
        let hand = side.hand;
        side.hand = drawn.map_or(hand, |tile| hand.minus(tile));
        side.refresh(table);
        side.hand = hand;
        if side.declared.is_some()
            && side.waits.meets(side.passed)
            && self.hand_rules.of(None).has_furiten()
        {
            side.passed_total = Some(ANY);
        }
        if self.turn == player && drawn.is_some() {
            self.this_turn.drawn = drawn;
        }
        Ok(())
    }
}
