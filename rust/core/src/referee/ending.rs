//! The end of a hand: what is shown, and what is paid.

use std::mem::take;
use std::sync::Arc;

use super::event::Event;
use super::outcome::{Abort, Outcome, OutcomeKind};
use super::play::Play;
use super::umpire::{Umpire, umpire};
use super::{Finished, Referee, Win};
use crate::error::Result;
use crate::game::Entry;
use crate::hand::MeldKind;
use crate::named::Named;
use crate::settlement::{self, DealEvent, End, Ending, Scored, standing};
use crate::tile::{ByPlayer, Player, Tile, Wind};

impl Referee {
    /// Ends the hand: by its wins, for this reason, or else because the wall has run out.
    pub(super) fn finish(&mut self, reason: Option<Abort>) -> Result<()> {
        let play = &self.play;
        let mut outcome = Outcome {
            kind: match reason {
                Some(_) => OutcomeKind::Abort,
                None if self.wins.is_empty() => OutcomeKind::Draw,
                None => OutcomeKind::Win,
            },
            reason,
            wins: take(&mut self.wins),
            round: play.start.round,
            dealer: play.start.dealer,
            honba: play.start.honba,
            goulash: play.start.goulash,
            ..Outcome::default()
        };
        let mut events = play.deal_events.clone();
        if reason.is_none() && !play.is_decided() {
            play.judge_at_wall(&mut outcome, &mut events)?;
        }
        outcome.birds = self.birds(&outcome.wins);
        let end = match outcome.kind {
            OutcomeKind::Abort => End::Aborted,
            _ if play.rules().customs().plays_on => End::PlayedOut,
            OutcomeKind::Win => {
                End::Won(Ending { birds: outcome.birds.clone(), ..self.ending(&outcome.wins)? })
            }
            OutcomeKind::Draw => End::Drawn {
                ready: play.seats_of(outcome.ready),
                nagashi: play.seats_of(outcome.nagashi),
            },
        };
        let riichi = play.seats_of(play.players().filter(|&player| play.sides[player].has_stick));
        let last_draw = self.events.iter().rfind(|event| matches!(event, Event::Draw { .. }));
        let last_drawer = last_draw.and_then(Event::player).map(|player| play.seat(player));
        let entry = self.game.settle(settlement::Outcome { riichi, events, end, last_drawer })?;
        self.show_hands(&outcome)?;
        self.close(outcome, entry)
    }

    /// Records a settled hand, whose `net` and `points` are its entry's.
    pub(super) fn close(&mut self, mut outcome: Outcome, entry: Entry) -> Result<()> {
        self.game.record(&entry)?;
        outcome.turned = self.play.start.turned;
        let net = entry.net();
        let points = self.game.points();
        outcome.net = self.play.players().map(|player| net[player]).collect();
        outcome.points = self.play.players().map(|player| points[player]).collect();
        let outcome = Arc::new(outcome);
        self.emit(Event::End { outcome: outcome.clone() })?;

        let events = take(&mut self.events);
        let public = events.iter().filter(|event| event.is_seen_by(None)).count();
        let mut private = ByPlayer::default();
        for event in &events {
            if let Event::Answer { player, .. } = *event {
                private[player] += 1;
            }
        }
        Arc::make_mut(&mut self.finished).push(Arc::new(Finished {
            events,
            outcome,
            entry,
            public,
            private,
        }));
        Ok(())
    }

    /// The tiles that are turned after these wins.
    fn birds(&self, wins: &[Win]) -> Vec<Tile> {
        let Some((win, payments)) = wins.first().zip(self.rules().house_payments()) else {
            return Vec::new();
        };
        let count = self.rules().birds();
        let birds = self.wall.next_tiles(count);
        match win.facts.tile {
            Some(tile) if birds.is_empty() && payments.winning_tile_birds => vec![tile; count],
            _ => birds,
        }
    }

    fn ending(&self, wins: &[Win]) -> Result<Ending> {
        let play = &self.play;
        // The game's own rules stand for this hand's, so that a goulash is not scored again.
        let rules = self.game.rules();
        let mut ending = Ending::default();
        for win in wins {
            let seat = play.seat(win.player);
            ending.winners.push(seat);
            ending.discarder = win.discarder.map(|giver| play.seat(giver));
            ending.liable_for[seat] = win.liable.map(|liable| play.seat(liable));
            ending.liable = ending.liable.or(ending.liable_for[seat]);
            ending.scores[seat.index()] =
                Some(Scored::from_score(win.score.clone(), &win.hand, &win.facts, rules));
        }
        let losers = play.players().filter(|&player| play.sides[player].won.is_empty());
        for player in losers.filter(|_| rules.scores_losers()) {
            ending.scores[play.seat(player).index()] =
                Some(Scored::from_total(play.losing_total(player)?));
        }
        Ok(ending)
    }

    fn show_hands(&mut self, outcome: &Outcome) -> Result<()> {
        let shows_all = outcome.kind == OutcomeKind::Win && self.rules().scores_losers();
        let hidden_kongs = self.rules().flow().hidden_kongs;
        for player in self.play.players() {
            let side = &self.play.sides[player];
            let hand = side.hand;
            if shows_all || !side.won.is_empty() || outcome.ready.contains(&player) {
                self.emit(Event::Show {
                    player,
                    tiles: hand.tiles().chain(side.unshown).collect(),
                })?;
            }
            for meld in hand
                .melds()
                .iter()
                .filter(|meld| hidden_kongs && meld.kind() == MeldKind::ConcealedKong)
            {
                self.emit(Event::ShowKong { player, tiles: meld.tiles().into_iter().collect() })?;
            }
        }
        Ok(())
    }
}

impl Play {
    /// Finds who is ready, and who has nagashi mangan, now that the wall has run out.
    fn judge_at_wall(&self, outcome: &mut Outcome, events: &mut Vec<DealEvent>) -> Result<()> {
        if !umpire!(self, book => book.pays_ready_hands()) {
            return Ok(());
        }
        for player in self.players().filter(|&player| self.sides[player].won.is_empty()) {
            let side = &self.sides[player];
            let standing = standing(&side.hand, self.rules_of(player))?;
            if standing.fan().is_some() || side.has_stick {
                outcome.ready.push(player);
            }
            if umpire!(self, book => book.has_nagashi(side)) {
                outcome.nagashi.push(player);
            }
            if self.rules().customs().plays_on {
                events.extend(DealEvent::standing(self.seat(player), standing));
            }
        }
        Ok(())
    }

    fn seats_of(&self, players: impl IntoIterator<Item = Player>) -> Vec<Wind> {
        players.into_iter().map(|player| self.seat(player)).collect()
    }
}
