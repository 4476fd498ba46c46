//! How a hand came out: all that its payments and the next deal depend on.

use super::ending::check_declarers;
use super::{DealEvent, Ending};
use crate::error::{Result, refuse};
use crate::rules::Rules;
use crate::tile::Wind;

/// How a hand came out, by seat.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The seats that put down a riichi stick.
    pub riichi: Vec<Wind>,
    /// What happened on the way, in order. Rules that pay nothing for kongs ignore them.
    pub events: Vec<DealEvent>,
    /// How it ended.
    pub end: End,
    /// Who drew the last tile, where they deal after a draw. With none, the dealer stays.
    pub last_drawer: Option<Wind>,
}

/// How a hand ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum End {
    /// By a win. A game fills in its `honba`, `sticks`, `riichi` and `streak`.
    Won(Ending),
    /// The wall ran out.
    Drawn {
        /// The seats that were ready.
        ready: Vec<Wind>,
        /// The seats that have nagashi mangan.
        nagashi: Vec<Wind>,
    },
    /// By one of riichi's abortive draws.
    Aborted,
    /// As its events say, where a deal goes on after a win.
    PlayedOut,
}

impl From<End> for Outcome {
    fn from(end: End) -> Self {
        Self { riichi: Vec::new(), events: Vec::new(), end, last_drawer: None }
    }
}

impl Outcome {
    /// A win by these seats, with no scores: enough to say who deals next.
    pub fn won(winners: &[Wind]) -> Self {
        End::Won(Ending { winners: winners.to_vec(), ..Ending::default() }).into()
    }

    /// A draw with these seats ready.
    pub fn drawn(ready: &[Wind]) -> Self {
        End::Drawn { ready: ready.to_vec(), nagashi: Vec::new() }.into()
    }

    /// The seats whose win ended the hand.
    pub(crate) fn winners(&self) -> &[Wind] {
        if let End::Won(ending) = &self.end { &ending.winners } else { &[] }
    }

    /// Whether East won, or else nobody did and that keeps the dealer.
    pub(crate) fn keeps_east(&self, on_draw: bool) -> bool {
        self.winners().contains(&Wind::East) || self.winners().is_empty() && on_draw
    }

    /// Refuses what these rules have no word for, however their details may be corrected.
    pub(crate) fn check_shape(&self, rules: &Rules) -> Result<()> {
        let named = if let End::Drawn { ready, .. } = &self.end { ready } else { self.winners() };
        named.iter().chain(&self.last_drawer).try_for_each(|&seat| rules.seats().admit(seat))?;
        check_declarers(&self.riichi, rules)?;
        let customs = rules.customs();
        let preset = rules.preset();
        match self.end {
            End::Aborted if !customs.has_riichi() => {
                refuse!(Argument, "{preset} rules have no abortive draws")
            }
            End::Won(_) if customs.plays_on => {
                refuse!(Argument, "a win ends no deal under {preset} rules, which play it out")
            }
            End::PlayedOut if !customs.plays_on => {
                refuse!(Rules, "no deal is played out under {preset} rules, where a win ends it")
            }
            _ => Ok(()),
        }
    }

    /// Refuses what these rules do not allow.
    pub(crate) fn check(&self, rules: &Rules) -> Result<()> {
        self.check_shape(rules)?;
        let customs = rules.customs();
        match &self.end {
            End::Aborted if !customs.abortive_draws => {
                refuse!(Argument, "{} rules have no abortive draws", rules.preset())
            }
            End::Drawn { ready, .. } if !customs.dead_riichi => {
                if let Some(seat) = self.riichi.iter().find(|seat| !ready.contains(seat)) {
                    refuse!(Argument, "{seat} declared riichi, and so must be among the ready");
                }
            }
            _ => {}
        }
        Ok(())
    }
}
