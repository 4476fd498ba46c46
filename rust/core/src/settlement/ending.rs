//! How a hand was won, and the endings that no rule book allows.

use std::ops::RangeInclusive;

use tinyvec::ArrayVec;

use super::{Counters, DealEvent, Made, Scored, Settler};
use crate::error::{Result, refuse};
use crate::named::Named;
use crate::rules::{MultipleWins, Rules};
use crate::rulesets::with_book;
use crate::tile::{BySeat, Seats, Tile, Wind};

/// How a hand was won.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// What each wind scored, East first.
    pub scores: [Option<Scored>; 4],
    /// The winner; some rules allow several.
    pub winners: Vec<Wind>,
    /// Who gave the winning tile; `None` for a self-draw.
    pub discarder: Option<Wind>,
    /// The player who must pay for the others, where the rules have one.
    pub liable: Option<Wind>,
    /// Who is liable for each winner. With several, that says what `liable` alone may not.
    pub(crate) liable_for: BySeat<Option<Wind>>,
    /// The riichi counters.
    pub honba: u32,
    /// The riichi sticks on the table.
    pub sticks: u32,
    /// The seats that put down one of those sticks in this hand. A winner whose score says riichi
    /// need not be named.
    pub riichi: Vec<Wind>,
    /// The dealer's seat in this hand, where that need not be East. It is not
    /// [`Game::dealer`](crate::engine::Game::dealer), which is a player.
    pub dealer: Option<Wind>,
    /// How many times in a row the dealer has stayed, where that is paid for.
    pub streak: u32,
    /// The tiles turned after the win, where a rule file pays for those.
    pub birds: Vec<Tile>,
}

/// A seat that won, with what it scored.
#[derive(Clone, Copy)]
pub struct Winner<'a> {
    pub seat: Wind,
    pub scored: &'a Scored,
}

impl Winner<'_> {
    /// Refuses a total below the rules' minimum.
    pub fn expect_minimum(self, minimum: u32, unit: &str) -> Result<()> {
        let total = self.scored.total();
        if total < minimum {
            refuse!(Argument, "a total of {total} is below the minimum of {minimum} {unit}");
        }
        Ok(())
    }

    /// Refuses a plain total that no hand could have, and so is a slip of the pen.
    pub fn expect_plausible(self, totals: RangeInclusive<u32>, unit: &str) -> Result<()> {
        if self.scored.made().is_some() {
            return Ok(());
        }
        let total = self.scored.total();
        let least = *totals.start();
        if total < least {
            refuse!(
                Argument,
                "{}'s total of {total} is below the {least} {unit} of any win",
                self.seat
            );
        }
        self.expect_at_most(*totals.end(), unit)
    }

    /// Refuses a total above the most that a hand can have.
    pub fn expect_at_most(self, most: u32, unit: &str) -> Result<()> {
        let seat = self.seat;
        let total = self.scored.total();
        if total > most {
            refuse!(
                Argument,
                "{seat}'s total of {total} is above what any hand has, {most} {unit}"
            );
        }
        Ok(())
    }
}

impl Ending {
    /// A self-draw by one winner. The fields say the rest.
    pub fn won_by(winner: Wind, scored: Scored) -> Self {
        let mut ending = Self { winners: vec![winner], ..Self::default() };
        ending.scores[winner.index()] = Some(scored);
        ending
    }

    /// Its wins, as the events of a deal that goes on after them.
    pub(crate) fn events(&self) -> impl Iterator<Item = DealEvent> {
        let winners = Wind::ALL.iter().filter(|seat| self.winners.contains(seat));
        winners.enumerate().filter_map(|(at, &seat)| {
            let scored = self.scores[seat.index()].clone()?;
            Some(DealEvent { same_tile: at > 0, ..DealEvent::win(seat, scored, self.discarder) })
        })
    }

    /// Refuses what the rules do not allow, and returns the winners, nearest to the discarder first.
    pub(crate) fn check(&self, rules: &Rules) -> Result<Vec<Winner<'_>>> {
        let scorers = Wind::ALL.iter().filter(|seat| self.scores[seat.index()].is_some());
        let mut named = scorers.chain(&self.winners).chain(&self.discarder).chain(&self.liable);
        named.try_for_each(|&seat| rules.seats().admit(seat))?;
        let seats = self.winning_seats(rules)?;
        // With several winners, one of them may be liable for another's hand.
        let liable = self.liable.filter(|_| seats.len() == 1);
        for (role, seat) in [("discarder", self.discarder), ("liable player", liable)] {
            if let Some(seat) = seat.filter(|seat| seats.contains(seat)) {
                refuse!(Argument, "{seat} cannot be both the winner and the {role}");
            }
        }
        check_declarers(&self.riichi, rules)?;
        self.check_birds(rules)?;
        Counters { honba: self.honba, sticks: self.sticks, streak: self.streak }.check(rules)?;
        if !rules.customs().any_dealer && self.dealer.is_some() {
            refuse!(Argument, "dealer and streak have no meaning under {} rules", rules.preset());
        }
        for &seat in rules.seats().winds() {
            self.check_score(seat, rules)?;
        }
        let winner = |&seat: &Wind| match &self.scores[seat.index()] {
            Some(scored) => Ok(Winner { seat, scored }),
            None => refuse!(Argument, "the winner, {seat}, has no score"),
        };
        let winners = seats.iter().map(winner).collect::<Result<Vec<_>>>()?;
        for &winner in &winners {
            with_book!(rules.book(), book => book.check_total(winner, self))?;
            rules.house().map_or(Ok(()), |house| house.check_winner(winner, self, rules))?;
        }
        Ok(winners)
    }

    /// The discarder; or for a self-draw every other seat, in turn order from the winner.
    pub(crate) fn payers(&self, winner: Wind, seats: Seats) -> impl Iterator<Item = Wind> + use<> {
        let discarder = self.discarder;
        seats.others(winner).filter(move |&seat| discarder.is_none_or(|giver| giver == seat))
    }

    pub(crate) fn expect_no_liability(&self, book: &str) -> Result<()> {
        if self.liable.is_some() {
            refuse!(Argument, "liable has no meaning under {book} rules");
        }
        Ok(())
    }

    fn check_birds(&self, rules: &Rules) -> Result<()> {
        let name = rules.name();
        match (self.birds.len(), rules.birds()) {
            (1.., 0) => refuse!(Argument, "birds have no meaning under {name} rules"),
            (given, most) if given > most => {
                refuse!(Argument, "{given} birds, but {name} rules turn {most}")
            }
            _ => self.birds.iter().try_for_each(|&bird| rules.table().admit_tile(bird)),
        }
    }

    fn winning_seats(&self, rules: &Rules) -> Result<ArrayVec<[Wind; 4]>> {
        let giver = self.discarder.unwrap_or_default();
        let in_turn = rules.seats().others(giver).chain([giver]);
        let seats = ArrayVec::from_iter(in_turn.filter(|seat| self.winners.contains(seat)));
        let most = match self.discarder.and(Some(rules.customs().multiple_wins)) {
            None | Some(MultipleWins::Nearest) => 1,
            Some(MultipleWins::Two) => 2,
            Some(MultipleWins::All) => 3,
        };
        if seats.len() < self.winners.len() {
            refuse!(Argument, "a winner is named twice");
        }
        if seats.is_empty() {
            refuse!(Argument, "there is no winner; settle_draw settles a drawn hand");
        }
        if seats.len() > most {
            let how = way_of_winning(self.discarder.is_none());
            let preset = rules.preset();
            refuse!(Argument, "{} winners, but {preset} rules allow {most} {how}", seats.len());
        }
        Ok(seats)
    }

    fn check_score(&self, seat: Wind, rules: &Rules) -> Result<()> {
        let Some(scored) = &self.scores[seat.index()] else { return Ok(()) };
        let won = self.winners.contains(&seat).then_some(self.discarder.is_none());
        if won.is_none() && !rules.scores_losers() && *scored != Scored::from_total(0) {
            let preset = rules.preset();
            refuse!(Argument, "{seat} has a score, but only a winner has under {preset} rules");
        }
        let Some(made @ Made { score, win, .. }) = scored.made() else { return Ok(()) };
        let rule_set = made.rules.rule_set();
        if rule_set != rules.rule_set() {
            let own = rules.rule_set();
            refuse!(Argument, "a score made under {rule_set} rules cannot be settled under {own}");
        }
        if let Some(reason) = &score.reason {
            refuse!(Argument, "{seat}'s score is not valid: {reason}");
        }
        if win.seat != seat {
            refuse!(Argument, "{seat}'s score was made for the seat {}", win.seat);
        }
        let dealer = self.dealer.unwrap_or_default();
        if let Some(own) = win.dealer.filter(|&own| own != dealer) {
            refuse!(Argument, "{seat}'s score was made with {own} as dealer, not {dealer}");
        }
        // Where the payments do not turn on the discarder, none need be named.
        let any_way = with_book!(rules.book(), options => options.pays_either_way(score))
            || rules.scores_losers() && self.discarder.is_none();
        let self_drawn = win.tile.map(|_| win.self_drawn());
        let fits = if any_way { self_drawn.is_some() == won.is_some() } else { self_drawn == won };
        if !fits {
            let [made, ended] =
                [self_drawn, won].map(|how| how.map_or("for a loser", way_of_winning));
            refuse!(Argument, "{seat}'s score was made {made}, but is settled {ended}");
        }
        made.check_worth(seat, rules)
    }
}

/// Refuses seats that cannot all have declared riichi in one hand.
pub fn check_declarers(riichi: &[Wind], rules: &Rules) -> Result<()> {
    for (at, &seat) in riichi.iter().enumerate() {
        if !rules.customs().has_riichi() {
            refuse!(Argument, "riichi has no meaning under {} rules", rules.preset());
        }
        if riichi[..at].contains(&seat) {
            refuse!(Argument, "{seat} cannot declare riichi twice in one hand");
        }
        rules.seats().admit(seat)?;
    }
    Ok(())
}

pub fn way_of_winning(self_drawn: bool) -> &'static str {
    if self_drawn { "for a self-draw" } else { "for a win on a discard" }
}
