//! A whole game: who sits where, the running totals, and when it is over.

mod entry;
mod placing;
mod rotation;
mod settling;
mod terms;

use std::sync::Arc;

pub use entry::{Entry, EntryKind};
pub use placing::Placing;
pub use rotation::{Deal, Rotation};
pub use terms::Terms;
use tinyvec::ArrayVec;

use crate::error::{Result, refuse};
use crate::named::Named;
use crate::rules::Rules;
use crate::settlement::{Counters, End, Outcome, pay_events};
use crate::tile::{ByPlayer, Player, Wind};

/// How a game stands between two hands. It is cheap to clone.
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
    fixed: Arc<Fixed>,
    deal: Deal,
    deals_played: u32,
    rounds_played: u32,
    /// Whether the last hand was the game's last, by its length.
    has_run_out: bool,
    totals: ByPlayer<i128>,
    fines: ByPlayer<i128>,
}

/// What stays the same from hand to hand.
#[derive(Debug, PartialEq, Eq)]
struct Fixed {
    rules: Rules,
    terms: Terms,
    /// The points at a total of 0, for the rules that turn on points held; `None` if none are held.
    start: Option<u32>,
    opening: Option<(Deal, ByPlayer<i64>)>,
}

impl Game {
    /// A game before its first hand.
    ///
    /// # Errors
    ///
    /// If a game under these rules cannot have these terms.
    pub fn new(rules: &Rules, terms: Terms) -> Result<Self> {
        let points = ByPlayer([terms.start.into(); 4]);
        Self::resumed(rules, terms, Deal::default(), points)
    }

    /// A game that is taken up at this deal, with these points. The rounds before it count as played.
    ///
    /// # Errors
    ///
    /// If a game under these rules cannot have these terms, or this deal.
    pub fn resumed(rules: &Rules, terms: Terms, deal: Deal, points: ByPlayer<i64>) -> Result<Self> {
        let terms = terms.checked(rules)?;
        rules.seats().admit(deal.round)?;
        rules.seats().admit(deal.dealer)?;
        Counters { honba: deal.honba, sticks: deal.sticks, streak: deal.streak }.check(rules)?;
        let mut totals = ByPlayer::default();
        for &player in rules.seats().players() {
            totals[player] = i128::from(points[player]) - i128::from(terms.start);
        }
        let is_level = totals == ByPlayer::default();
        // A game of an agreed length has a goal and a floor even if only gains are written down.
        let usual = || terms.rounds.map(|_| Terms::usual(rules).start).filter(|&start| start > 0);
        let start = if terms.start > 0 || !is_level { Some(terms.start) } else { usual() };
        let opening = (deal != Deal::default() || !is_level).then_some((deal, points));
        Ok(Self {
            deal,
            deals_played: 0,
            rounds_played: if rules.has_rounds() { deal.round.index() as u32 } else { 0 },
            has_run_out: false,
            totals,
            fines: ByPlayer::default(),
            fixed: Arc::new(Fixed { rules: rules.clone(), terms, start, opening }),
        })
    }

    /// Moves on past an entry that was made at this table. Its amounts are trusted, and its hand is
    /// not judged again, so that a stored game outlasts a correction of the rules.
    ///
    /// # Errors
    ///
    /// If it was made at another table, or no entry could be so. Nothing then changes.
    pub fn record(&mut self, entry: &Entry) -> Result<()> {
        let Deal { round, honba, sticks, .. } = self.deal;
        let should_be = |field, value: &dyn std::fmt::Display| -> Result<()> {
            refuse!(Ledger, "after the hands before it, {field} should be {value}")
        };
        if entry.round != round {
            return should_be("round", &round);
        } else if entry.players != self.players_by_seat() {
            return should_be("players", &format_args!("{:?}", self.seating()));
        } else if entry.honba != honba {
            return should_be("honba", &honba);
        } else if entry.sticks != sticks {
            return should_be("sticks", &sticks);
        }
        entry.check(self.rules())?;
        let outcome = entry.outcome(self.rules());
        outcome.check_shape(self.rules())?;
        if !entry.events.is_empty() {
            pay_events(&entry.events, true, self.rules())?;
        }
        let net = entry.net();
        for &player in &entry.players {
            self.totals[player] += i128::from(net[player]);
        }
        if let Some(seat) = entry.offender {
            self.fines[entry.players[seat.index()]] += i128::from(entry.fine);
        }
        if entry.kind == EntryKind::Hand {
            self.deal_after(&outcome);
        }
        Ok(())
    }

    /// The game after a hand that was settled elsewhere, in which the seats in `riichi` also put down
    /// sticks, and each seat gained so much in all.
    ///
    /// # Errors
    ///
    /// As for [`Deal::after`].
    pub fn after(&self, mut outcome: Outcome, riichi: &[Wind], gains: [i64; 4]) -> Result<Self> {
        outcome.riichi.extend(riichi);
        outcome.check(self.rules())?;
        let mut next = self.adjusted(gains, [0; 4]);
        next.deal_after(&outcome);
        Ok(next)
    }

    /// The game after something that is no hand, and was settled elsewhere. Each seat gains so much
    /// now, and is fined so much at the end.
    #[must_use]
    pub fn adjusted(&self, gains: [i64; 4], fines: [u32; 4]) -> Self {
        let mut next = self.clone();
        for (seat, player) in self.players_by_seat().into_iter().enumerate() {
            next.totals[player] += i128::from(gains[seat]);
            next.fines[player] += i128::from(fines[seat]);
        }
        next
    }

    /// The rules that every hand is settled by.
    pub fn rules(&self) -> &Rules {
        &self.fixed.rules
    }

    /// The terms, with an uma for every place if there is any.
    pub fn terms(&self) -> &Terms {
        &self.fixed.terms
    }

    /// The deal and the points that it was [resumed](Self::resumed) with, unless a game starts so.
    pub fn opening(&self) -> Option<(Deal, ByPlayer<i64>)> {
        self.fixed.opening
    }

    /// The hand to come.
    pub fn deal(&self) -> Deal {
        self.deal
    }

    /// Who deals the hand to come.
    pub fn dealer(&self) -> Player {
        self.player_at(Wind::East)
    }

    /// Who has this seat in the hand to come.
    fn player_at(&self, seat: Wind) -> Player {
        let first = self.rules().seats().after(self.deal.dealer, seat.index()).index();
        match self.terms().reseat {
            true => Player::ALL[self.rules().customs().seatings[self.deal.round.index()][first]],
            false => Player::ALL[first],
        }
    }

    /// Where a player sits in the hand to come.
    pub fn seat_of(&self, player: Player) -> Wind {
        let mut seats = Wind::ALL.iter().copied();
        seats.find(|&seat| self.player_at(seat) == player).unwrap_or(Wind::North)
    }

    /// The number of the player in each seat for the hand to come, East first.
    pub fn seating(&self) -> Vec<usize> {
        self.players_by_seat().into_iter().map(Player::index).collect()
    }

    /// What each player has gained or lost.
    pub fn totals(&self) -> &[i128] {
        &self.totals.0[..self.rules().seats().count()]
    }

    /// What each player holds: the starting points, and their total.
    pub fn points(&self) -> ByPlayer<i64> {
        let mut points = ByPlayer::default();
        for &player in self.rules().seats().players() {
            points[player] = entry::clamped(self.totals[player] + i128::from(self.terms().start));
        }
        points
    }

    /// Whether this seat has what points the rules ask of one who declares riichi.
    fn can_stake(&self, seat: Wind) -> bool {
        let is_short =
            self.held(self.player_at(seat)).is_some_and(|held| held < Deal::STICK.into());
        !(is_short && self.rules().customs().riichi_needs_points)
    }

    /// Whether a deal goes on after a win. Such a game has no rounds.
    pub fn plays_on(&self) -> bool {
        self.rules().customs().plays_on
    }

    /// Whether the rules end the game here. One with no number of rounds or deals is never over.
    pub fn is_over(&self) -> bool {
        let can_go_broke = self.rules().customs().ends_below_zero && self.terms().rounds.is_some();
        self.has_run_out || can_go_broke && self.all_held().any(|held| held < 0)
    }

    /// The points that nobody has reached, if for that reason play goes on past the last round.
    pub fn unmet_goal(&self) -> Option<u32> {
        let is_late = self.terms().rounds.is_some_and(|rounds| self.rounds_played >= rounds);
        self.goal().filter(|&goal| is_late && !self.is_over() && !self.has_reached(goal))
    }

    /// Moves on to the next deal, once this one's gains are in.
    fn deal_after(&mut self, outcome: &Outcome) {
        let last = self.deal;
        self.deal = last.after_unchecked(outcome, self.rules());
        let ends_round = !self.rules().has_rounds() || self.deal.round != last.round;
        self.rounds_played = self.rounds_played.saturating_add(ends_round.into());
        self.deals_played = self.deals_played.saturating_add(1);
        self.has_run_out = self.terms().deals.is_some_and(|deals| self.deals_played >= deals)
            || self.has_played_its_rounds(last, outcome);
    }

    fn has_played_its_rounds(&self, last: Deal, outcome: &Outcome) -> bool {
        let Some(rounds) = self.terms().rounds else { return false };
        let Some(goal) = self.goal() else { return self.rounds_played >= rounds };
        if self.deal.dealer != last.dealer {
            let extra = self.rounds_played.checked_sub(rounds);
            return extra.is_some_and(|extra| extra > 0 || self.has_reached(goal));
        }
        // The last dealer stays on, unless they lead and have reached the goal.
        let deals_last = last.dealer.index() + 1 == self.rules().seats().count();
        let is_due = self.rounds_played.saturating_add(deals_last.into()) >= rounds;
        let leads = self.ranking()[0] == self.dealer();
        is_due && outcome.end != End::Aborted && leads && self.has_reached(goal)
    }

    fn goal(&self) -> Option<u32> {
        self.fixed.start.and(self.rules().customs().goal)
    }

    fn has_reached(&self, goal: u32) -> bool {
        self.all_held().any(|held| held >= goal.into())
    }

    fn held(&self, player: Player) -> Option<i128> {
        Some(self.totals[player] + i128::from(self.fixed.start?))
    }

    fn all_held(&self) -> impl Iterator<Item = i128> {
        self.rules().seats().players().iter().filter_map(|&player| self.held(player))
    }

    fn players_by_seat(&self) -> ArrayVec<[Player; 4]> {
        self.rules().seats().winds().iter().map(|&seat| self.player_at(seat)).collect()
    }

    /// The players from the highest total down, and in a tie the earlier dealer first.
    fn ranking(&self) -> ArrayVec<[Player; 4]> {
        let mut players = ArrayVec::from_iter(self.rules().seats().players().iter().copied());
        players.sort_by_key(|&player| -self.totals[player]);
        players
    }
}
