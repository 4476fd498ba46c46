//! What each event does to a hand in play.
//!
//! This is the one place where the state changes. It refuses an event that cannot follow, such as a
//! draw out of turn or the discard of a tile not held, but it judges no rule: the menus do that. So
//! a saved game outlasts a correction of the rules. After a refusal the state is of no further use.

use std::mem::take;

use super::action::Action;
use super::event::{Amounts, Event, Tiles};
use super::play::{Phase, Play, ThisTurn};
use super::side::LONGEST;
use super::stock::Cause;
use super::umpire::{Umpire, umpire};
use crate::calls::{Call, CallKind, swap_kinds};
use crate::error::{Result, refuse};
use crate::hand::{Meld, MeldKind, NORTH};
use crate::rules::{Declaration, Dora};
use crate::settlement::{DealEvent, Kong, STICK, Scored};
use crate::tile::{Kinds, Player, Tile};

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
                self.sticks *= u32::from(self.sides.0.iter().all(|side| side.won.is_empty()));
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

    fn deal(&mut self, player: Player, tiles: Tiles) -> Result<()> {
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

    fn turn_indicator(&mut self, tile: Tile) -> Result<()> {
        let has_dora = self.rules().customs().dora != Dora::None;
        let is_turned = has_dora && tile.has_kind() && self.dora.try_push(tile).is_none();
        self.expect(is_turned, "there is no such indicator to turn")
    }

    #[inline]
    fn draw(&mut self, player: Player, tile: Option<Tile>) -> Result<()> {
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

    fn show_flower(&mut self, player: Player, tile: Tile) -> Result<()> {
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

    fn offer_flowers(&mut self) -> Result<()> {
        let (Phase::Drawing(cause), Some(_)) = (self.phase, self.new_flower) else {
            refuse!(Move, "no bonus tile has just been shown");
        };
        self.ask(Phase::Flowers(cause));
        Ok(())
    }

    fn prepare(&mut self, phase: Phase) -> Result<()> {
        let has_drawn = matches!(self.phase, Phase::Turn | Phase::Exchange | Phase::Voids);
        self.expect(
            self.is_preparing && has_drawn,
            "that comes only before the dealer's first discard",
        )?;
        self.ask(phase);
        Ok(())
    }

    fn answer(&mut self, player: Player, action: Option<Action>) -> Result<()> {
        let side = &mut self.sides[player];
        match (self.phase, action) {
            _ if side.has_answered => refuse!(Move, "{player} has answered"),
            (Phase::Exchange, Some(Action::Give(tile))) if side.given.len() < 3 => {
                side.hand.remove(tile)?;
                side.given.push(tile);
                side.has_answered = side.given.len() == 3;
            }
            (Phase::Voids, Some(Action::Void(_))) | (Phase::Offer(..) | Phase::Flowers(_), _) => {
                side.has_answered = true;
                side.answer = action;
            }
            _ => refuse!(Move, "{player} was not asked that"),
        }
        Ok(())
    }

    fn receive(&mut self, player: Player, tiles: Tiles) -> Result<()> {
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

    #[inline]
    fn discard(&mut self, player: Player, tile: Tile, drawn: bool, declares: bool) -> Result<()> {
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
        side.river.tiles.push(tile);
        side.river.drawn |= u64::from(drawn) << at;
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

    fn put_stick(&mut self, player: Player) -> Result<()> {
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

    fn claim(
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
        let river = &mut self.sides[giver].river;
        river.claimed |= 1 << (river.tiles.len() - 1);

        self.turn = player;
        self.this_turn =
            ThisTurn { began_with_kong: kind == CallKind::Kong, ..ThisTurn::default() };
        if kind == CallKind::Kong {
            self.stand(Some(Kong::Claimed(self.seat(giver))));
            return Ok(());
        }
        if self.flow().forbid_swap_calls {
            self.this_turn.forbidden = swap_kinds(tile, &tiles);
        }
        self.interrupt();
        self.phase = Phase::Turn;
        Ok(())
    }

    /// Begins a kong or a kita on one's own turn. It stands once it is past robbing.
    fn declare(&mut self, kind: CallKind, player: Player, tiles: &[Tile]) -> Result<()> {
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
            self.ask(Phase::Offer(tile, Some(call)));
        }
        Ok(())
    }

    /// A kong stands, or with `None` a kita.
    fn stand(&mut self, kong: Option<Kong>) {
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

    fn interrupt(&mut self) {
        self.is_interrupted = true;
        self.sides.0.iter_mut().for_each(|side| side.ippatsu = false);
    }

    fn pay(&mut self, net: &Amounts) -> Result<()> {
        self.lapse()?;
        self.expect(net.len() == self.points.len(), "its amounts are not one for each player")?;
        for (points, gain) in self.points.iter_mut().zip(net) {
            *points = points.saturating_add(*gain);
        }
        Ok(())
    }

    fn win(&mut self, player: Player, giver: Option<Player>, tile: Tile, total: u32) -> Result<()> {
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
        Ok(())
    }

    /// Puts away the tile that has been won on, and passes the turn to whoever follows its last winner.
    fn play_on_after(&mut self, winner: Player) -> Result<()> {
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
        self.interrupt();
        self.winner = None;
        self.new_flower = None;
        self.turn = self.after(winner);
        self.phase = Phase::Drawing(Cause::Turn);
        Ok(())
    }

    fn show(&mut self, player: Player, tiles: Tiles) -> Result<()> {
        self.lapse()?;
        self.expect(
            tiles.len() == usize::from(self.sides[player].concealed),
            "that is not the size of their hand",
        )?;
        self.sides[player].shown = tiles;
        Ok(())
    }

    fn show_kong(&mut self, player: Player, tiles: Tiles) -> Result<()> {
        let side = &mut self.sides[player];
        let mut melds = side.hand.melds().to_vec();
        if let Some(hidden) = melds.iter_mut().find(|meld| meld.kind() == MeldKind::Unknown) {
            *hidden = Meld::new(MeldKind::ConcealedKong, &tiles)?;
            side.rebuild(Vec::new(), &melds, side.hand.norths())?;
        }
        Ok(())
    }

    fn replace_hidden(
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
        if self.turn == player && drawn.is_some() {
            self.this_turn.drawn = drawn;
        }
        Ok(())
    }
}
