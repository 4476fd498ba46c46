//! What the referee does between choices: it decides which event comes next.

use std::sync::Arc;

use tinyvec::ArrayVec;

use super::action::{Action, Move};
use super::event::{Amounts, Event, Start, Tiles};
use super::outcome::{Abort, OutcomeKind};
use super::play::{Phase, Play};
use super::stock::Cause;
use super::umpire::{Umpire, umpire};
use super::wall::{Chance, Setup, Stream, Wall};
use super::{Finished, Referee};
use crate::calls::{Call, CallKind, standing_claims};
use crate::error::{Result, refuse};
use crate::game::Game;
use crate::named::Named;
use crate::rules::{Dora, Exchange};
use crate::settlement::{DealEventKind, STICK};
use crate::tile::{Player, Tile};

/// Room for the events of nearly any hand.
const EVENTS: usize = 256;

/// The table for the hand that follows these.
pub(super) fn start_of(game: &Game, finished: &[Arc<Finished>]) -> Start {
    let deal = game.deal();
    let dealer = game.dealer();
    let outcomes = finished.iter().rev().map(|hand| &hand.outcome);
    let won = outcomes
        .clone()
        .take_while(|hand| hand.dealer == dealer)
        .filter(|hand| hand.kind == OutcomeKind::Win);
    let follows_draw = outcomes.clone().next().is_some_and(|last| last.kind == OutcomeKind::Draw);
    Start {
        round: deal.round,
        dealer,
        honba: deal.honba,
        sticks: deal.sticks,
        streak: deal.streak,
        dealer_wins: won.take_while(|hand| hand.wins.iter().any(|win| win.player == dealer)).count()
            as u32,
        goulash: follows_draw && game.rules().customs().goulash,
        turned: None,
        points: game
            .rules()
            .seats()
            .players()
            .iter()
            .map(|&player| game.points()[player])
            .collect(),
    }
}

impl Referee {
    #[inline(always)]
    pub(super) fn emit(&mut self, event: Event) -> Result<()> {
        self.play.apply(&event)?;
        self.events.push(event);
        Ok(())
    }

    /// Begins the next hand, with no tile dealt.
    pub(super) fn begin(&mut self, start: Arc<Start>) -> Result<()> {
        self.play = Play::new(start.clone(), &self.fixed.rules)?;
        self.events.reserve(EVENTS);
        self.events.push(Event::Start(start));
        Ok(())
    }

    pub(super) fn deal(&mut self, setup: &Setup) -> Result<()> {
        let start = start_of(&self.game, &self.finished);
        let dealer = start.dealer;
        let mut chance = Chance::new(self.seed, Stream::Wall, self.finished.len());
        let (wall, mut hands, turned) =
            Wall::deal(self.fixed.set.clone(), setup, dealer, self.rules(), &mut chance)?;
        self.begin(Arc::new(Start { turned, ..start }))?;
        self.wall = wall;
        for player in self.play.in_order_from(dealer) {
            hands[player].sort_unstable_by_key(|tile| tile.text_order());
            self.emit(Event::Deal { player, tiles: hands[player] })?;
        }
        self.turn_indicators(0)
    }

    /// Enters a legal answer.
    #[inline]
    pub(super) fn take(&mut self, player: Player, Move { action, held }: Move) -> Result<()> {
        self.menus[player].clear();
        if self.play.phase != Phase::Turn {
            return self.enter_answer(player, Some(action));
        }
        let hand = &self.play.sides[player].hand;
        match action {
            Action::Discard(tile) | Action::Riichi(tile) | Action::Ready(tile) => {
                let drawn = !held && self.play.this_turn.drawn == Some(tile);
                let declares = action != Action::Discard(tile);
                self.turn_indicators(0)?;
                self.emit(Event::Discard { player, tile, drawn, declares })
            }
            Action::ConcealedKong(kind) => {
                self.emit(Event::ConcealedKong { player, tiles: hand.copies_of(kind).collect() })
            }
            Action::AddedKong(kind) => {
                self.emit(Event::AddedKong { player, tile: hand.plainest(kind) })
            }
            Action::Kita => self.emit(Event::Kita { player }),
            Action::Win => self.award(&[player]),
            _ => self.finish(Some(Abort::NineTerminals)),
        }
    }

    /// Answers are kept in the players' order, so that it never matters which came first.
    pub(super) fn enter_answer(&mut self, player: Player, action: Option<Action>) -> Result<()> {
        let event = Event::Answer { player, action };
        self.play.apply(&event)?;
        let open = &self.events[self.events.len() - self.open_answers()..];
        let later = open.iter().filter(|answer| answer.player() > Some(player)).count();
        self.events.insert(self.events.len() - later, event);
        Ok(())
    }

    /// Plays on until somebody is asked, or the game is over.
    #[inline]
    pub(super) fn run(&mut self) -> Result<()> {
        loop {
            let phase = self.play.phase;
            match phase {
                Phase::Over if self.game.is_over() => return Ok(()),
                Phase::Over => self.deal(&Setup::default())?,
                Phase::Drawing(cause) => self.draw(cause)?,
                _ if self.ask() => return Ok(()),
                _ => self.move_on()?,
            }
        }
    }

    /// Does what follows once nobody owes an answer.
    #[inline]
    pub(super) fn move_on(&mut self) -> Result<()> {
        match self.play.phase {
            Phase::Turn => self.before_turn(),
            Phase::Offer(tile, call) => self.close_offer(tile, call),
            Phase::Flowers(_) => self.close_flower_offer(),
            Phase::Exchange => self.exchange(),
            Phase::Voids => self.make_voids_known(),
            Phase::Drawing(_) | Phase::Over => Ok(()),
        }
    }

    /// Lists the actions of all who have yet to answer, and says whether there are any.
    #[inline]
    pub(super) fn ask(&mut self) -> bool {
        if self.play.phase == Phase::Turn {
            self.play.list(self.play.turn, &mut self.menus[self.play.turn]);
            return !self.menus[self.play.turn].is_empty();
        }
        let mut is_asked = false;
        let mut bits = self.play.may_be_asked();
        while let Some(&player) = Player::ALL.get(bits.trailing_zeros() as usize) {
            bits &= bits - 1;
            if self.menus[player].is_empty() {
                self.play.list(player, &mut self.menus[player]);
            }
            is_asked |= !self.menus[player].is_empty();
        }
        is_asked
    }

    #[inline]
    fn draw(&mut self, cause: Cause) -> Result<()> {
        if !self.reach_draw(cause)? {
            return Ok(());
        }
        let player = self.play.turn;
        match self.wall.take(player, cause, &self.play.stock, self.play.rules()) {
            Some(tile) => self.emit(Event::Draw { player, tile: Some(tile) }),
            None => self.finish(None),
        }
    }

    /// Does what comes before a draw, or instead of it, and says whether a tile is now to be drawn.
    #[inline]
    pub(super) fn reach_draw(&mut self, cause: Cause) -> Result<bool> {
        let play = &self.play;
        if !play.has_begun
            && cause == Cause::Turn
            && let Some(flower) = play.unshown_flower()
        {
            return self.emit(flower).and(Ok(false));
        }
        let is_all_shown = play.has_begun || cause == Cause::Turn;
        if play.new_flower.is_some()
            && is_all_shown
            && play.players().any(|any| umpire!(play, book => book.flower_win(play, any)).is_some())
        {
            return self.emit(Event::FlowerOffer).and(Ok(false));
        }
        if play.is_decided() {
            return self.finish(None).and(Ok(false));
        }
        if matches!(cause, Cause::Kong | Cause::Kita) {
            self.follow_call(cause)?;
        }
        let play = &self.play;
        if !play.stock.has_tile(play.turn, cause, play.flow()) {
            return self.finish(None).and(Ok(false));
        }
        Ok(true)
    }

    /// What a kong or a kita brings once it stands: indicators and payments.
    fn follow_call(&mut self, cause: Cause) -> Result<()> {
        let last = self.play.deal_events.last();
        let is_open_kong = cause == Cause::Kong
            && last.is_some_and(|kong| kong.kind != DealEventKind::ConcealedKong);
        let waits = is_open_kong && self.play.rules().customs().dora == Dora::WithDiscard;
        self.turn_indicators(waits.into())?;
        self.pay()
    }

    /// Turns the first indicator and one for each kong, less those that must still wait.
    #[inline]
    pub(super) fn turn_indicators(&mut self, waiting: usize) -> Result<()> {
        let due = (1 + usize::from(self.play.kongs) - waiting).min(self.wall.dora.len());
        for at in self.play.dora.len()..due {
            self.emit(Event::Indicator { tile: self.wall.dora[at] })?;
        }
        Ok(())
    }

    /// Pays what the kongs and wins so far have earned, and has not yet been paid.
    fn pay(&mut self) -> Result<()> {
        let play = &self.play;
        let paid = self.game.paid_so_far(&play.deal_events)?;
        let due = |player: Player| {
            let staked = if play.sides[player].has_stick { STICK as i64 } else { 0 };
            let gained = play.points[player.index()] - play.start.points[player.index()] + staked;
            paid.net(play.seat(player)) as i64 - gained
        };
        let net: Amounts = play.players().map(due).collect();
        if net.iter().any(|&gain| gain != 0) {
            self.emit(Event::Pay { net: Arc::new(net) })?;
        }
        Ok(())
    }

    /// The player has a full hand and no choice yet: a flower is to be shown, or the hand prepared.
    fn before_turn(&mut self) -> Result<()> {
        match self.play.unshown_flower() {
            Some(flower) => self.emit(flower),
            None => self.prepare(),
        }
    }

    /// Begins the next exchange, or else the naming of void suits, or else play.
    fn prepare(&mut self) -> Result<()> {
        let has_voids = self.play.hand_rules.has_voids() && self.play.phase != Phase::Voids;
        match self.next_exchange() {
            Some(players) => self.emit(Event::Exchange { players }),
            None if has_voids => self.emit(Event::NameVoids),
            None => self.emit(Event::Begin),
        }
    }

    /// Who receives each player's tiles in the next exchange, if one is due.
    fn next_exchange(&self) -> Option<ArrayVec<[Player; 4]>> {
        let play = &self.play;
        let seats = play.seats();
        if play.start.goulash {
            let partner = |player| {
                let seat =
                    umpire!(play, book => book.goulash_partner(play.seat(player), play.exchanges))?;
                Some(seats.player_after(play.start.dealer, seat.index()))
            };
            return play.players().map(partner).collect();
        }
        let turns = match play.flow().exchange {
            _ if play.exchanges > 0 => return None,
            Exchange::None => return None,
            Exchange::Dice => {
                1 + Chance::new(self.seed, Stream::Dice, self.finished.len())
                    .below(seats.count() - 1)
            }
            Exchange::Next => 1,
            Exchange::Across => 2,
            Exchange::Previous => seats.count() - 1,
        };
        Some(play.players().map(|player| seats.player_after(player, turns)).collect())
    }

    fn exchange(&mut self) -> Result<()> {
        let gifts = self.play.sides.0.each_ref().map(|side| Tiles::from_iter(side.given));
        for (player, tiles) in self.play.receivers.into_iter().zip(gifts) {
            self.emit(Event::Receive { player, tiles })?;
        }
        self.prepare()
    }

    fn make_voids_known(&mut self) -> Result<()> {
        for player in self.play.players() {
            if let Some(Action::Void(suit)) = self.play.sides[player].answer {
                self.emit(Event::Void { player, suit })?;
            }
        }
        self.prepare()
    }

    fn close_flower_offer(&mut self) -> Result<()> {
        match self
            .play
            .players()
            .find(|&player| self.play.sides[player].answer == Some(Action::Win))
        {
            Some(winner) => self.award(&[winner]),
            None => self.play.lapse(),
        }
    }

    /// Everyone who was asked about a tile has answered.
    #[inline]
    fn close_offer(&mut self, tile: Tile, call: Option<Call>) -> Result<()> {
        let giver = self.play.turn;
        let claim_of = |player| Some((player, self.play.sides[player].answer?.claim()?));
        let mut standing = ArrayVec::new();
        if self.play.sides.0.iter().any(|side| side.has_answered) {
            let claims = self.play.in_order_from(giver).filter_map(claim_of);
            match standing_claims(claims, self.play.rules()) {
                Some(players) => standing = players,
                None => return self.finish(Some(Abort::ThreeWins)),
            }
        }
        let claim = standing.first().and_then(|&player| claim_of(player));
        if let Some((_, CallKind::Win)) = claim {
            return self.award(&standing);
        }
        if call.is_none() {
            let side = &self.play.sides[giver];
            if side.declared.is_some()
                && !side.has_stick
                && self.play.rules().customs().has_riichi()
            {
                self.emit(Event::Stick { player: giver })?;
            }
            if let Some(reason) = umpire!(self.play, book => book.abort_after_discard(&self.play)) {
                return self.finish(Some(reason));
            }
        }
        let Some((player, _)) = claim else { return self.play.lapse() };
        let side = &self.play.sides[player];
        self.emit(match side.answer {
            Some(Action::Chow(_, two)) => {
                Event::Chow { player, giver, tile, tiles: two.into_iter().collect() }
            }
            Some(Action::Pung(_, two)) => {
                Event::Pung { player, giver, tile, tiles: two.into_iter().collect() }
            }
            _ => Event::Kong {
                player,
                giver,
                tile,
                tiles: side.hand.copies_of(tile.kind()).collect(),
            },
        })
    }

    /// These players win on the tile in question.
    fn award(&mut self, winners: &[Player]) -> Result<()> {
        let has_ura = !self.wall.ura.is_empty();
        if has_ura && winners.iter().any(|&player| self.play.sides[player].declared.is_some()) {
            let tiles = self.wall.ura.into_iter().take(self.play.dora.len()).collect();
            self.emit(Event::Ura { tiles })?;
        }
        for &player in winners {
            let Some(win) = self.play.scored_win(player).transpose()? else {
                refuse!(Move, "{player} has no win");
            };
            let tile = win.facts.tile.unwrap_or_default();
            self.emit(Event::Win { player, giver: win.discarder, tile, total: win.score.total })?;
            self.wins.push(win);
        }
        self.play.lapse()?;
        if self.play.is_decided() { Ok(()) } else { self.pay() }
    }
}
