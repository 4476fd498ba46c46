//! A bot's side of mjai: the events that it is sent, and its replies.

use std::sync::Arc;

use super::message::{Kind, Message, Pai};
use super::write::{Claim, Line, spelt};
use crate::error::{Error, ErrorKind, Result, refuse};
use crate::hand::NORTH;
use crate::logs::riichi::expect_riichi;
use crate::referee::{Action, Event, Move, Outcome, Phase, View, Watcher};
use crate::tile::{Player, Tile};

/// A [`Watcher`] that is also fed mjai's events, and words its player's replies.
#[derive(Clone, Debug)]
pub struct MjaiClient {
    watcher: Watcher,
    /// Who has called riichi, and has yet to discard.
    declaring: Option<Player>,
    /// The discard that goes with our own `reach`, which is sent once that is echoed.
    promised: Option<Move>,
    has_replied: bool,
    /// A win has been told, so the hand ends with the next event that is none.
    is_won: bool,
}

impl From<Watcher> for MjaiClient {
    fn from(watcher: Watcher) -> Self {
        Self { watcher, declaring: None, promised: None, has_replied: false, is_won: false }
    }
}

impl MjaiClient {
    /// The watcher, for its view.
    pub fn watcher(&self) -> &Watcher {
        &self.watcher
    }

    /// Moves on by one of our own events.
    ///
    /// # Errors
    ///
    /// As for [`Watcher::feed`].
    pub fn feed(&mut self, event: &Event) -> Result<()> {
        self.watcher.feed(event)?;
        self.has_replied &= matches!(event, Event::Indicator { .. });
        Ok(())
    }

    /// Moves on by the JSON of one mjai event.
    ///
    /// # Errors
    ///
    /// If it cannot be read, or cannot follow. Nothing then changes.
    pub fn feed_mjai(&mut self, json: serde_json::Value) -> Result<()> {
        let mut next = self.clone();
        let message =
            serde_json::from_value(json).map_err(|why| Error::new(ErrorKind::Move, why))?;
        next.take(&message).map_err(|why| Error::new(ErrorKind::Move, why))?;
        *self = next;
        Ok(())
    }

    fn take(&mut self, message: &Message) -> Result<()> {
        if self.is_won && matches!(message.kind, Kind::EndKyoku | Kind::StartKyoku) {
            self.end()?;
        }
        let tiles = Pai::all_shown(&message.consumed)?;
        let event = match message.kind {
            Kind::StartGame => {
                *self = Watcher::new(self.watcher.rules(), self.watcher.player())?.into();
                return Ok(());
            }
            Kind::StartKyoku => return self.deal(message),
            Kind::Hora => return self.win(message),
            Kind::Ryukyoku => {
                self.pay(message);
                return self.end();
            }
            Kind::Reach => return self.declare(message.actor()?),
            Kind::EndKyoku | Kind::EndGame | Kind::Other => return Ok(()),
            Kind::Dora => Event::Indicator { tile: message.indicator()? },
            Kind::Tsumo => {
                Event::Draw { player: message.actor()?, tile: message.pai.unwrap_or_default().0 }
            }
            Kind::Dahai => self.discard(message.actor()?, message.tile()?, message.tsumogiri),
            Kind::ReachAccepted => Event::Stick { player: message.actor()? },
            Kind::Chi | Kind::Pon | Kind::Daiminkan => {
                let player = message.actor()?;
                let giver = message.target()?;
                let tile = message.tile()?;
                match message.kind {
                    Kind::Chi => Event::Chow { player, giver, tile, tiles },
                    Kind::Pon => Event::Pung { player, giver, tile, tiles },
                    _ => Event::Kong { player, giver, tile, tiles },
                }
            }
            Kind::Kakan => Event::AddedKong { player: message.actor()?, tile: message.tile()? },
            Kind::Ankan => Event::ConcealedKong { player: message.actor()?, tiles },
            Kind::Kita => Event::Kita { player: message.actor()? },
        };
        self.feed(&event)
    }

    fn deal(&mut self, message: &Message) -> Result<()> {
        expect_riichi(self.watcher.rules(), "mjai")?;
        let mut start = message.start()?;
        let last = &self.watcher.play;
        let players = message.dealt().count();
        if players != last.points.len() {
            refuse!(Move, "{players} hands are dealt, but the rules seat {}", last.points.len());
        }
        if start.points.is_empty() {
            start.points = last.points;
        }
        start.sticks = message.kyotaku.unwrap_or(last.sticks);
        self.declaring = None;
        self.feed(&Event::Start(Arc::new(start)))?;
        for (player, hand) in Player::ALL.into_iter().zip(message.dealt()) {
            let tiles = Pai::all_shown(hand).unwrap_or_default();
            self.feed(&Event::Deal { player, tiles })?;
        }
        self.feed(&Event::Indicator { tile: message.indicator()? })
    }

    fn declare(&mut self, player: Player) -> Result<()> {
        let play = &self.watcher.play;
        if play.phase != Phase::Turn || play.turn != player {
            refuse!(Move, "it is not {player}'s turn");
        }
        self.declaring = Some(player);
        self.has_replied = false;
        Ok(())
    }

    fn discard(&mut self, player: Player, tile: Tile, tsumogiri: Option<bool>) -> Event {
        self.promised = None;
        let drawn = tsumogiri.unwrap_or(self.watcher.play.this_turn.drawn == Some(tile));
        Event::Discard { player, tile, drawn, declares: self.declaring.take() == Some(player) }
    }

    fn win(&mut self, message: &Message) -> Result<()> {
        let play = &self.watcher.play;
        let player = message.actor()?;
        let giver = Some(message.target()?).filter(|&giver| giver != player);
        let told = message.pai.unwrap_or_default().0;
        let tile = match play.phase {
            Phase::Offer(tile, _) => Some(tile),
            _ => play.this_turn.drawn.or(told),
        };
        let ura = Pai::all_shown(&message.ura_markers.unwrap_or_default()).unwrap_or_default();
        let is_own_draw = giver.is_none() && play.phase == Phase::Turn && play.turn == player;
        if ura.len() == play.dora.len() && play.sides[player].declared.is_some() {
            self.feed(&Event::Ura { tiles: ura })?;
        }
        match tile {
            Some(tile) => self.feed(&Event::Win { player, giver, tile, total: 0 })?,
            // Another's winning draw need not be shown.
            None if is_own_draw => {}
            None => refuse!(Move, "{player} has no tile to win on"),
        }
        self.pay(message);
        self.watcher.play.sticks = 0;
        self.is_won = true;
        Ok(())
    }

    fn pay(&mut self, message: &Message) {
        let deltas = message.deltas.as_deref().copied().unwrap_or_default();
        for (points, delta) in self.watcher.play.points.iter_mut().zip(deltas) {
            *points = points.saturating_add(delta);
        }
    }

    fn end(&mut self) -> Result<()> {
        self.is_won = false;
        let outcome = Outcome { points: self.watcher.play.points, ..Outcome::default() };
        self.feed(&Event::End { outcome: Arc::new(outcome) })
    }

    /// The view to choose from, if the player is asked and has yet to choose.
    pub fn question(&self) -> Option<View> {
        let mut view = self.watcher.view();
        if self.declaring.is_some() {
            view.legal.retain(|action| matches!(action, Action::Riichi(_)));
        }
        let is_open = !self.has_replied && self.promised.is_none();
        (is_open && !view.legal.is_empty()).then_some(view)
    }

    /// The JSON of the reply to the events so far, given what is `chosen` if there is a
    /// [question](Self::question). A riichi takes two replies, of which the second needs no choice.
    ///
    /// # Errors
    ///
    /// If the choice is not legal. Nothing then changes.
    pub fn reply(&mut self, chosen: Option<Move>) -> Result<String> {
        let line = match (chosen, self.promised) {
            (Some(chosen), _) => match self.question() {
                Some(view) if view.legal.contains(&chosen.action) => self.line_for(chosen, &view),
                _ => refuse!(Move, "{chosen} is not legal now"),
            },
            (None, Some(promised)) if self.declaring.is_some() && !self.has_replied => {
                self.line_for(promised, &self.watcher.view())
            }
            (None, _) => Line::None,
        };
        if let Line::Reach { .. } = line {
            self.promised = chosen;
        }
        self.has_replied = true;
        Ok(line.to_json())
    }

    fn line_for(&self, Move { action, held }: Move, view: &View) -> Line<'static> {
        let actor = view.player.unwrap_or_default();
        let hand = view.hand.unwrap_or_default();
        let target = view.turn;
        let pai = Pai(view.offered.or(view.drawn));
        let claim = |consumed| Claim { actor, target, pai, consumed };
        match action {
            Action::Riichi(_) if self.declaring.is_none() => Line::Reach { actor },
            Action::Discard(tile) | Action::Riichi(tile) => {
                let held = held && hand.count(tile) > 1;
                Line::Dahai {
                    actor,
                    pai: tile.into(),
                    tsumogiri: !held && view.drawn == Some(tile),
                }
            }
            Action::Chow(_, two) => Line::Chi(claim(spelt(two))),
            Action::Pung(_, two) => Line::Pon(claim(spelt(two))),
            Action::Kong(kind) => Line::Daiminkan(claim(spelt(hand.copies_of(kind)))),
            Action::ConcealedKong(kind) => {
                Line::Ankan { actor, consumed: spelt(hand.copies_of(kind)) }
            }
            Action::AddedKong(kind) => {
                let melded = hand.melds().iter().filter(|meld| meld.copies(kind) == 3);
                let consumed = spelt(melded.flat_map(|meld| meld.tiles()));
                Line::Kakan { actor, pai: hand.plainest(kind).into(), consumed }
            }
            Action::Kita => Line::Kita { actor, pai: NORTH.into() },
            Action::Win => Line::Winning { actor, target, pai },
            Action::Abort => Line::Aborting { actor, reason: "kyushukyuhai" },
            Action::Pass | Action::Ready(_) | Action::Void(_) | Action::Give(_) => Line::None,
        }
    }
}
