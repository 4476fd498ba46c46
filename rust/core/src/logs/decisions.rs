//! Every time that a player was asked, found by playing a log's events again.

use super::Log;
use crate::referee::{Abort, Action, Event, Menu, Move, Phase, Play, View};
use crate::rules::Declaration;
use crate::tile::Player;

/// One time that a player was asked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decision {
    /// Who was asked.
    pub player: Player,
    /// All that they could know, with their legal actions.
    pub view: View,
    /// What they did; `None` if another's claim won, and the log does not say.
    pub chosen: Option<Move>,
    /// In which hand of the log, from 1.
    pub hand_number: usize,
}

/// The [`Decision`]s of a [`Log`], in order. Those who are asked together come in the order of their
/// numbers.
#[derive(Clone, Debug)]
pub struct Decisions {
    log: Log,
    hand: usize,
    /// The next event of that hand, and the state before it.
    at: usize,
    play: Option<Play>,
}

impl Decisions {
    pub(super) fn new(log: Log) -> Self {
        Self { log, hand: 0, at: 0, play: None }
    }
}

impl Iterator for Decisions {
    type Item = Decision;

    fn next(&mut self) -> Option<Decision> {
        loop {
            let rest = &self.log.hand(self.hand)?[self.at..];
            self.at += 1;
            match (rest.first(), &mut self.play) {
                (Some(Event::Start(start)), play) => {
                    *play = Some(Play::new(start.clone(), &self.log.rules).ok()?);
                }
                (Some(_), Some(play)) => {
                    // What a move turns up comes before its own event, but after its choice.
                    let is_turned = |event: &Event| {
                        matches!(event, Event::Indicator { .. } | Event::Ura { .. })
                    };
                    let turned = match play.phase {
                        Phase::Turn => rest.iter().position(|event| !is_turned(event))?,
                        _ => 0,
                    };
                    let decision = choice(play, &rest[turned]).and_then(|(player, chosen)| {
                        let mut legal = Menu::new();
                        play.list(player, &mut legal);
                        let view = (!legal.is_empty()).then(|| play.view(Some(player), legal))?;
                        Some(Decision { player, view, chosen, hand_number: self.hand + 1 })
                    });
                    for event in &rest[..=turned] {
                        play.apply(event).expect("the referee has applied these events before");
                    }
                    self.at += turned;
                    if decision.is_some() {
                        return decision;
                    }
                }
                _ => {
                    self.hand += 1;
                    self.at = 0;
                }
            }
        }
    }
}

/// Who chose what, if this event is the result of a choice.
fn choice(play: &Play, event: &Event) -> Option<(Player, Option<Move>)> {
    if let Event::Answer { player, action } = *event {
        return Some((player, action.map(Move::from)));
    }
    if play.phase != Phase::Turn {
        return None;
    }
    let mut chosen = move_on_turn(event, play.rules().customs().declaration)?;
    chosen.held &= chosen.action.discarded() == play.this_turn.drawn;
    Some((play.turn, Some(chosen)))
}

/// The move that an event tells of, given that it is somebody's turn. Any discard but the tile just
/// drawn is `held`.
pub(super) fn move_on_turn(event: &Event, declaration: Declaration) -> Option<Move> {
    let action = match *event {
        Event::Discard { tile, drawn, declares, .. } => {
            let action = match declaration {
                _ if !declares => Action::Discard(tile),
                Declaration::Riichi => Action::Riichi(tile),
                _ => Action::Ready(tile),
            };
            return Some(Move { action, held: !drawn });
        }
        Event::ConcealedKong { tiles, .. } => Action::ConcealedKong(tiles.first()?.kind()),
        Event::AddedKong { tile, .. } => Action::AddedKong(tile.kind()),
        Event::Kita { .. } => Action::Kita,
        Event::Win { .. } => Action::Win,
        Event::End { ref outcome } if outcome.reason == Some(Abort::NineTerminals) => Action::Abort,
        _ => return None,
    };
    Some(action.into())
}
