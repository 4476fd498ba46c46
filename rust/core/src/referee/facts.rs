//! The win that a player could declare now: its facts, its worth, and what may bar it.

use super::outcome::Win;
use super::passing::ANY;
use super::play::{Phase, Play};
use super::stock::Cause;
use super::umpire::{Umpire, umpire};
use crate::calls::{Call, CallKind};
use crate::error::Result;
use crate::hand::Hand;
use crate::rules::PassedWin;
use crate::scoring::{self, Flag, rate, score};
use crate::shape::is_complete;
use crate::tile::{Kinds, Player, Tile};

/// East's wins in a row before the one that is a limit hand.
const BEFORE_THIRTEENTH: u32 = 12;

/// A complete hand, and how it would be won.
pub struct Candidate {
    pub hand: Hand,
    pub facts: scoring::Win,
    pub giver: Option<Player>,
}

/// Why a player may not win now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bar {
    Incomplete,
    AfterClaim,
    AfterClaimedKong,
    /// They wait on these kinds, which they have discarded.
    Furiten(Kinds),
    /// They let a win go by, which was worth this if only a better one is allowed.
    Passed(Option<u32>),
    /// The win does not count.
    Invalid,
}

impl Play {
    /// Whether a player may win now.
    pub(super) fn may_win(&self, player: Player) -> Result<(), Bar> {
        let candidate = self.candidate(player).ok_or(match self.phase {
            Phase::Turn if self.this_turn.cause.is_none() => Bar::AfterClaim,
            _ => Bar::Incomplete,
        })?;
        let passed = match self.phase {
            Phase::Turn if self.this_turn.began_with_kong && !self.flow().claimed_kong_wins => {
                return Err(Bar::AfterClaimedKong);
            }
            Phase::Offer(..) if !self.furiten_discards(player).is_empty() => {
                return Err(Bar::Furiten(self.furiten_discards(player)));
            }
            Phase::Offer(..) => self.sides[player].passed_total,
            Phase::Turn if self.flow().passed_win == PassedWin::All => {
                self.sides[player].passed_total
            }
            _ => None,
        };
        if passed == Some(ANY) {
            return Err(Bar::Passed(None));
        }
        let total = self.total_of(&candidate, player).ok_or(Bar::Invalid)?;
        if Some(total) <= passed { Err(Bar::Passed(passed)) } else { Ok(()) }
    }

    /// The total of the player's win now, barred or not, if it would count.
    pub(super) fn worth(&self, player: Player) -> Option<u32> {
        self.total_of(&self.candidate(player)?, player)
    }

    fn total_of(&self, candidate: &Candidate, player: Player) -> Option<u32> {
        let rating = rate(&candidate.hand, &candidate.facts, self.rules_of(player)).ok()?;
        rating.valid.then_some(rating.total)
    }

    /// The player's win now, scored with any indicators that have been shown under the dora.
    pub(super) fn scored_win(&self, player: Player) -> Option<Result<Win>> {
        let Candidate { hand, mut facts, giver } = self.candidate(player)?;
        if facts.in_riichi() {
            facts = facts.with_ura(&self.ura).ok()?;
        }
        Some(score(&hand, &facts, self.rules_of(player)).map(|score| {
            let mut win = Win { player, hand, facts, score, discarder: giver, liable: None };
            win.liable = umpire!(self, book => book.liable(self, &win));
            win
        }))
    }

    /// What a hand that did not win scores, where the rules score those.
    pub(super) fn losing_total(&self, player: Player) -> Result<u32> {
        Ok(rate(&self.sides[player].hand, &self.lasting_facts(player), self.rules_of(player))?
            .total)
    }

    /// The hand that the tile in question completes for this player, whatever it is worth.
    pub(super) fn candidate(&self, player: Player) -> Option<Candidate> {
        let hand = self.sides[player].hand;
        match self.phase {
            Phase::Turn if player == self.turn => {
                let tile = self.this_turn.drawn?;
                is_complete(&hand, self.rules_of(player).table()).ok()?.then(|| Candidate {
                    hand,
                    facts: self.facts_of_draw(player, tile),
                    giver: None,
                })
            }
            Phase::Offer(tile, call)
                if player != self.turn && self.completes(player, tile, call) =>
            {
                let facts = self.facts_of_claim(player, tile, call);
                Some(Candidate { hand: hand.draw(tile).ok()?, facts, giver: Some(self.turn) })
            }
            Phase::Flowers(_) => {
                let (tile, giver) = umpire!(self, book => book.flower_win(self, player))?;
                let facts = scoring::Win::new(self.seat(player), self.start.round).on(tile);
                let hand = if giver.is_some() { hand.draw(tile).ok()? } else { hand };
                Some(Candidate { hand, facts: facts.with(Flag::SelfDrawn, giver.is_none()), giver })
            }
            _ => None,
        }
    }

    fn facts_of_draw(&self, player: Player, tile: Tile) -> scoring::Win {
        let cause = self.this_turn.cause;
        let is_replacement = match cause {
            Some(Cause::Kong | Cause::Kita) => true,
            Some(Cause::Flower) => self.rules().customs().replaces_flowers,
            Some(Cause::Turn) | None => false,
        };
        self.facts_of_any_win(player, tile, 0)
            .with(Flag::SelfDrawn, true)
            .with(Flag::Replacement, is_replacement)
            .with(Flag::DoubleKong, cause == Some(Cause::Kong) && self.this_turn.kongs > 1)
            .with(Flag::FirstTurn, self.is_first_turn(player) && !self.is_last_tile())
    }

    fn facts_of_claim(&self, player: Player, tile: Tile, call: Option<Call>) -> scoring::Win {
        let is_early =
            call.is_none() && umpire!(self, book => book.is_first_discard_for(self, player));
        let is_robbed = call.is_some_and(|call| call.kind != CallKind::Kita);
        let after_kong = self.this_turn.kongs > 0 && self.rules().takes_flag(Flag::AfterKong);
        self.facts_of_any_win(player, tile, 1)
            .with(Flag::RobbedKong, is_robbed)
            .with(Flag::AfterKong, after_kong)
            .with(Flag::FirstTurn, is_early && !self.is_last_tile())
    }

    /// `on_table` is 1 if the winning tile itself lies among the discards or in a meld.
    fn facts_of_any_win(&self, player: Player, tile: Tile, on_table: usize) -> scoring::Win {
        let is_thirteenth =
            player == self.start.dealer && self.start.dealer_wins == BEFORE_THIRTEENTH;
        let facts = self
            .lasting_facts(player)
            .on(tile)
            .with(Flag::Ippatsu, self.sides[player].ippatsu)
            .with(Flag::LastTile, self.is_last_tile())
            .with(
                Flag::LastOfKind,
                tile.has_kind() && self.exposed_copies(tile.kind()) == 3 + on_table,
            )
            .with(
                Flag::ThirteenthWin,
                is_thirteenth && self.rules().takes_flag(Flag::ThirteenthWin),
            );
        facts.with_dora(&self.dora).unwrap_or(facts)
    }

    /// What is true of a player's hand however it ends.
    fn lasting_facts(&self, player: Player) -> scoring::Win {
        let facts = scoring::Win::new(self.seat(player), self.start.round);
        self.sides[player].declared.map_or(facts, |flag| facts.with(flag, true))
    }

    /// The copies of a kind in discards and exposed melds.
    fn exposed_copies(&self, kind: Tile) -> usize {
        let of_side = |player| {
            let side = &self.sides[player];
            let exposed = side.hand.melds().iter().filter(|meld| meld.is_claimed());
            let melded: usize = exposed.map(|meld| usize::from(meld.copies(kind))).sum();
            melded + side.river.unclaimed().filter(|tile| tile.kind() == kind).count()
        };
        self.players().map(of_side).sum()
    }
}
