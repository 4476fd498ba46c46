//! A whole game: who sits where, the running totals, and when it is over.

mod placing;
mod rotation;
mod terms;

use std::sync::Arc;

pub use placing::Placing;
pub use rotation::{Deal, Outcome};
pub(crate) use terms::Conduct;
pub use terms::Terms;

use crate::error::Result;
use crate::named::Named;
use crate::rules::Rules;
use crate::rulesets::with_book;
use crate::settlement::Settler;
use crate::tile::Wind;

/// How a game stands between two hands. A *player* is a number: their seat in the first hand,
/// from 0 for East.
///
/// ```
/// use pungchow::engine::{Game, Outcome, Rules, Terms, Wind};
///
/// let mut terms = Terms::default();
/// terms.uma = vec![15000, 5000];
/// let game = Game::new(&Rules::RIICHI, terms)?
///     .after(Outcome::won(&[Wind::South]), &[], [0, 8000, -8000, 0])?;
/// assert_eq!(game.seating(), [1, 2, 3, 0]);
/// assert_eq!(game.placings()[0].result(), 23000);
/// # Ok::<(), pungchow::engine::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Arc<Setup>,
    deal: Deal,
    rounds_played: u32,
    /// Whether the last hand was the game's last, by its length.
    is_played_out: bool,
    totals: [i128; 4],
    fines: [i128; 4],
}

/// What stays the same from hand to hand.
#[derive(Debug, PartialEq, Eq)]
struct Setup {
    rules: Rules,
    terms: Terms,
    conduct: Conduct,
}

impl Game {
    /// A game before its first hand.
    ///
    /// # Errors
    ///
    /// If a game under these rules cannot have these terms.
    pub fn new(rules: &Rules, terms: Terms) -> Result<Self> {
        let conduct = with_book!(rules.book(), options => options.conduct());
        let terms = terms.checked(conduct, rules)?;
        Ok(Self {
            setup: Arc::new(Setup { rules: rules.clone(), terms, conduct }),
            deal: Deal::default(),
            rounds_played: 0,
            is_played_out: false,
            totals: [0; 4],
            fines: [0; 4],
        })
    }

    /// The game after a hand in which the seats in `riichi` put down sticks, and each seat gained
    /// so much in all.
    ///
    /// # Errors
    ///
    /// As for [`Deal::after`].
    pub fn after(&self, outcome: Outcome, riichi: &[Wind], gains: [i64; 4]) -> Result<Self> {
        let mut next = self.adjusted(gains, [0; 4]);
        next.deal = self.deal.after(outcome, riichi, &self.setup.rules)?;
        let ends_round = self.plays_on() || next.deal.round != self.deal.round;
        next.rounds_played = self.rounds_played.saturating_add(ends_round.into());
        next.is_played_out = self.is_last_before(&next, outcome);
        Ok(next)
    }

    /// The game after something that is no hand, such as a [`Penalty`](super::Penalty). Each seat
    /// gains so much now, and is fined so much at the end.
    #[must_use]
    pub fn adjusted(&self, gains: [i64; 4], fines: [u32; 4]) -> Self {
        let mut next = self.clone();
        for (seat, player) in self.seating().into_iter().enumerate() {
            next.totals[player] += i128::from(gains[seat]);
            next.fines[player] += i128::from(fines[seat]);
        }
        next
    }

    /// The terms, with an uma for every place if there is any.
    pub fn terms(&self) -> &Terms {
        &self.setup.terms
    }

    /// The hand to come. Where players are reseated, its `dealer` is a seat of this round's start.
    pub fn deal(&self) -> Deal {
        self.deal
    }

    /// The player in each seat for the hand to come, East first.
    pub fn seating(&self) -> Vec<usize> {
        let Setup { terms, conduct, .. } = &*self.setup;
        let mut players = match terms.reseat {
            true => conduct.seatings[self.deal.round.index()].to_vec(),
            false => Vec::from_iter(0..self.players()),
        };
        players.rotate_left(self.deal.dealer.index());
        players
    }

    /// What each player has gained or lost.
    pub fn totals(&self) -> &[i128] {
        &self.totals[..self.players()]
    }

    /// Whether a deal goes on after a win, as a [`SichuanDeal`](super::SichuanDeal) does. Such a
    /// game has no rounds.
    pub fn plays_on(&self) -> bool {
        self.setup.conduct.plays_on
    }

    /// Whether the rules end the game here. One with no number of rounds is never over.
    pub fn is_over(&self) -> bool {
        let Setup { terms, conduct, .. } = &*self.setup;
        let can_go_broke = conduct.ends_below_zero && terms.rounds.is_some() && terms.start > 0;
        self.is_played_out || can_go_broke && self.points().any(|points| points < 0)
    }

    /// The points that nobody has reached, if for that reason play goes on past the last round.
    pub fn unmet_goal(&self) -> Option<u32> {
        let is_late = self.terms().rounds.is_some_and(|rounds| self.rounds_played >= rounds);
        self.goal().filter(|&goal| is_late && !self.is_over() && !self.has_reached(goal))
    }

    /// Whether the hand that led to `next` ends a game of the agreed length.
    fn is_last_before(&self, next: &Self, outcome: Outcome) -> bool {
        let Some(rounds) = self.terms().rounds else { return false };
        let Some(goal) = self.goal() else { return next.rounds_played >= rounds };
        if next.deal.dealer != self.deal.dealer {
            let extra = next.rounds_played.checked_sub(rounds);
            return extra.is_some_and(|extra| extra > 0 || next.has_reached(goal));
        }
        // The last dealer stays on, unless they lead and have reached the goal.
        let deals_last = self.deal.dealer.index() + 1 == self.players();
        let is_due = self.rounds_played.saturating_add(deals_last.into()) >= rounds;
        let leads = next.ranking()[0] == self.seating()[0];
        is_due && outcome != Outcome::Aborted && leads && next.has_reached(goal)
    }

    /// A goal is in points held, so a game without starting points has none.
    fn goal(&self) -> Option<u32> {
        self.setup.conduct.goal.filter(|_| self.terms().start > 0)
    }

    fn has_reached(&self, goal: u32) -> bool {
        self.points().any(|points| points >= goal.into())
    }

    fn points(&self) -> impl Iterator<Item = i128> {
        self.totals().iter().map(|total| total + i128::from(self.terms().start))
    }

    /// The players from the highest total down, and in a tie the earlier dealer first.
    fn ranking(&self) -> Vec<usize> {
        let mut players = Vec::from_iter(0..self.players());
        players.sort_by_key(|&player| -self.totals[player]);
        players
    }

    fn players(&self) -> usize {
        self.setup.rules.seats().winds().len()
    }
}
