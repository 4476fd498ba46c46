//! The terms of a game: what its players agree, and what their rule book lays down.

use crate::error::{Result, refuse};
use crate::rules::Rules;

/// What the players agree before a game. The default has none of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Terms {
    /// The points that each starts with.
    pub start: u32,
    /// How many rounds are played; or how many deals, where the rules have no rounds.
    pub rounds: Option<u32>,
    /// What each place gains at the end, first place first. The upper half alone will do.
    pub uma: Vec<i32>,
    /// A prize for first place, to which every player gives an equal part.
    pub oka: u32,
    /// The players change seats between rounds, as the book says.
    pub reseat: bool,
    /// The places earn the book's table points.
    pub table_points: bool,
}

/// What a rule book says about a whole game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conduct {
    /// Every payment is a multiple of this.
    pub step: u32,
    /// A deal goes on after a win, and there are no rounds.
    pub plays_on: bool,
    /// Equal scores share their places. Otherwise whoever dealt earlier is ahead.
    pub shared_places: bool,
    pub sticks_to_first: bool,
    /// The points that somebody needs, for the game to end on time.
    pub goal: Option<u32>,
    pub ends_below_zero: bool,
    /// Who takes each seat as each round starts, by their seat in the first.
    pub seatings: &'static [[usize; 4]],
    /// What each place earns.
    pub table_points: &'static [u32],
}

impl Conduct {
    pub const USUAL: Self = Self {
        step: 1,
        plays_on: false,
        shared_places: true,
        sticks_to_first: true,
        goal: None,
        ends_below_zero: false,
        seatings: &[],
        table_points: &[],
    };
}

impl Terms {
    /// The same terms with an uma for every place, unless a game cannot have them.
    pub(crate) fn checked(self, conduct: Conduct, rules: &Rules) -> Result<Self> {
        let (players, preset, step) = (rules.seats().winds().len(), rules.preset(), conduct.step);
        let uma = self.uma.iter().map(|amount| ("uma", amount.unsigned_abs()));
        let mut amounts = uma.chain([("start", self.start), ("oka", self.oka)]);
        if let Some((name, amount)) = amounts.find(|(_, amount)| amount % step != 0) {
            refuse!(Argument, "{name} is in points, so {amount} must be a multiple of {step}");
        }
        if !self.oka.is_multiple_of(players as u32) {
            refuse!(
                Argument,
                "{players} players cannot give equal parts of an oka of {}",
                self.oka
            );
        }
        if self.rounds == Some(0) {
            refuse!(Argument, "rounds must be at least 1");
        }
        if self.reseat && conduct.seatings.is_empty() {
            refuse!(Argument, "{preset} rules do not reseat the players");
        }
        if self.table_points && conduct.table_points.is_empty() {
            refuse!(Argument, "{preset} rules have no table points");
        }
        Ok(Self { uma: uma_by_place(self.uma, players)?, ..self })
    }
}

fn uma_by_place(mut uma: Vec<i32>, players: usize) -> Result<Vec<i32>> {
    let (given, half) = (uma.len(), players / 2);
    if given == half && uma.iter().all(|&amount| amount >= 0) {
        // It is called 5-15 as often as 15-5.
        uma.sort_by(|one, other| other.cmp(one));
        let lower = Vec::from_iter(uma.iter().rev().map(|amount| -amount));
        uma.resize(players - half, 0);
        uma.extend(lower);
    }
    if ![0, players].contains(&uma.len()) {
        refuse!(
            Argument,
            "uma is an amount for all {players} places, or a gain for the top {half}"
        );
    }
    let sum: i64 = uma.iter().copied().map(i64::from).sum();
    if sum != 0 {
        refuse!(Argument, "uma must sum to zero, not to {sum}");
    }
    if !uma.iter().rev().is_sorted() {
        refuse!(Argument, "uma goes from first place down, so it cannot rise");
    }
    Ok(uma)
}
