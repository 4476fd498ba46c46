//! The round of play: draws, discards, claims and kongs.

use crate::calls::{Call, CallKind, forbidden_after};
use crate::error::{Result, refuse};
use crate::referee::event::Tiles;
use crate::referee::play::{Phase, Play, ThisTurn};
use crate::referee::river::LONGEST;
use crate::referee::stock::Cause;
use crate::referee::umpire::{Umpire, umpire};
use crate::rules::Declaration;
use crate::settlement::{DealEvent, Kong, STICK};
use crate::tile::{Kinds, Player, Tile};

impl Play {
    #[inline]
    pub(super) fn draw(&mut self, player: Player, tile: Option<Tile>) -> Result<()> {
        self.lapse()?;
        let cause = match self.phase {
            Phase::Drawing(cause) if self.turn == player && !self.is_decided() => cause,
            _ => refuse!(Move, "it is not {player}'s draw"),
        };
        if !self.has_begun {
            let is_dealt = self.players().all(|player| self.sides[player].concealed > 0);
            self.expect(is_dealt, "not everyone has been dealt a hand")?;
            self.has_begun = cause == Cause::Turn;
        }
        self.stock.take(player, cause, self.hand_rules.of(None).flow());
        let side = &mut self.sides[player];
        side.concealed += 1;
        match (tile, side.is_known) {
            (Some(tile), true) => side.receive(tile)?,
            (None, true) => refuse!(Move, "{player}'s draw needs its tile"),
            (_, false) => {}
        }
        if !self.has_begun {
            self.refresh(player);
            self.turn = self.start.dealer;
            self.phase = Phase::Drawing(Cause::Turn);
            return Ok(());
        }
        if cause == Cause::Turn {
            self.this_turn = ThisTurn::default();
        }
        self.this_turn.drawn = tile;
        self.this_turn.cause = Some(cause);
        self.this_turn.forbidden = Kinds::NONE;
        self.new_flower = None;
        self.phase = Phase::Turn;
        self.lift_bar_on_draw(player);
        Ok(())
    }

    #[inline]
    pub(super) fn discard(
        &mut self,
        player: Player,
        tile: Tile,
        drawn: bool,
        declares: bool,
    ) -> Result<()> {
        self.expect_turn(player)?;
        let was_declared = self.sides[player].declared.is_some();
        let at = self.sides[player].river.tiles.len();
        self.expect(at < LONGEST, "nobody discards so often")?;
        if declares {
            let may_declare =
                !was_declared && self.rules().customs().declaration != Declaration::None;
            self.expect(may_declare, "there is nothing to declare")?;
            self.sides[player].declared = umpire!(self, book => book.declaration(self, drawn));
            self.sides[player].river.declared_at = Some(at as u8);
        }
        let side = &mut self.sides[player];
        side.release(tile)?;
        side.river.push(tile, drawn);
        side.discarded |= tile.into();
        side.ippatsu = false;
        if !drawn {
            side.passed = Kinds::NONE;
        }
        // A hand that lets go what it drew is as it was, unless tiles were exchanged after that draw.
        if self.this_turn.drawn != Some(tile) || at == 0 {
            self.refresh(player);
        }
        self.update_bar_on_discard(player, tile, was_declared);
        self.ask(Phase::Offer(tile, None));
        Ok(())
    }

    pub(super) fn put_stick(&mut self, player: Player) -> Result<()> {
        let side = &self.sides[player];
        let is_due = self.turn == player && side.declared.is_some() && !side.has_stick;
        self.expect(
            is_due && matches!(self.phase, Phase::Offer(_, None)),
            "no riichi has just been declared",
        )?;
        self.sides[player].has_stick = true;
        self.sides[player].ippatsu = true;
        self.points[player.index()] = self.points[player.index()].saturating_sub_unsigned(STICK);
        self.sticks = self.sticks.saturating_add(1);
        self.sides.0.iter_mut().for_each(|side| side.has_answered = true);
        Ok(())
    }

    pub(super) fn claim(
        &mut self,
        kind: CallKind,
        player: Player,
        giver: Player,
        tile: Tile,
        tiles: Tiles,
    ) -> Result<()> {
        let is_offered = self.phase == Phase::Offer(tile, None) && self.turn == giver;
        if !is_offered || self.winner.is_some() || self.sides[player].is_out {
            refuse!(Move, "{giver} has not just discarded {tile} for {player} to claim");
        }
        let source = self.seats().source(self.seat(giver), self.seat(player))?;
        let call = Call::checked(kind, tile, &tiles, Some(source))?;
        self.let_pass(tile, None);
        self.sides[player].make(&call)?;
        self.sides[player].passed = Kinds::NONE;
        self.sides[player].liable =
            umpire!(self, book => book.liable_after_claim(&self.sides[player], giver));
        self.sides[giver].river.claim_last();

        self.turn = player;
        self.this_turn =
            ThisTurn { began_with_kong: kind == CallKind::Kong, ..ThisTurn::default() };
        if kind == CallKind::Kong {
            self.stand(Some(Kong::Claimed(self.seat(giver))));
            return Ok(());
        }
        self.this_turn.forbidden = forbidden_after(tile, &tiles, self.rules());
        self.interrupt();
        self.phase = Phase::Turn;
        Ok(())
    }

    /// Begins a kong or a kita on one's own turn. It stands once it is past robbing.
    pub(super) fn declare(&mut self, kind: CallKind, player: Player, tiles: &[Tile]) -> Result<()> {
        self.expect_turn(player)?;
        self.update_bar_on_call(player, kind);
        let Some(&tile) = tiles.last() else {
            self.sides[player].make_hidden_kong()?;
            self.stand(Some(Kong::Concealed));
            return Ok(());
        };
        self.expect(
            kind != CallKind::Kita || self.rules().table().norths,
            "these rules have no kita",
        )?;
        let call = Call::checked(kind, tile, tiles, None)?;
        self.sides[player].make(&call)?;
        if kind == CallKind::AddedKong {
            self.sides[player].added.push(tile);
        }
        if kind == CallKind::ConcealedKong && self.flow().hidden_kongs {
            self.stand(Some(Kong::Concealed));
        } else {
            self.refresh(player);
            self.ask(Phase::Offer(tile, Some(call)));
        }
        Ok(())
    }

    /// A kong stands, or with `None` a kita.
    pub(super) fn stand(&mut self, kong: Option<Kong>) {
        self.interrupt();
        self.refresh(self.turn);
        if !self.sides[self.turn].is_fixed() {
            self.sides[self.turn].passed = Kinds::NONE;
        }
        self.phase = Phase::Drawing(if kong.is_some() { Cause::Kong } else { Cause::Kita });
        if let Some(kong) = kong {
            self.kongs += 1;
            self.this_turn.kongs += 1;
            self.deal_events.push(DealEvent::kong(self.seat(self.turn), kong));
        }
    }

    pub(super) fn interrupt(&mut self) {
        self.is_interrupted = true;
        self.sides.0.iter_mut().for_each(|side| side.ippatsu = false);
    }
}
