//! The terms of a game: what its players agree.

use serde::{Deserialize, Serialize};

use super::Rotation;
use crate::error::{Result, refuse};
use crate::rules::Rules;
use crate::rulesets::with_book;

/// What the players agree before a game. The default has none of it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Terms {
    /// The points that each starts with.
    pub start: u32,
    /// How many rounds are played; or how many deals, where the rules have no rounds.
    pub rounds: Option<u32>,
    /// The most hands that are played, whatever `rounds` says.
    pub deals: Option<u32>,
    /// What each place gains at the end, first place first. The upper half alone will do.
    pub uma: Vec<i32>,
    /// A prize for first place, to which every player gives an equal part.
    pub oka: u32,
    /// The players change seats between rounds, as the book says.
    pub reseat: bool,
    /// The places earn the book's table points.
    pub table_points: bool,
}

impl Terms {
    /// The game that is usually played under the preset or rule file that these rules start from.
    pub fn usual(rules: &Rules) -> Self {
        match rules.house() {
            Some(house) => house.terms(),
            None => with_book!(rules.book(), book => book.usual_terms(rules.preset())),
        }
    }

    /// The same, for a game of at most this many hands. Where a game's length is counted in deals,
    /// that is its length.
    #[must_use]
    pub fn lasting(self, deals: u32, rules: &Rules) -> Self {
        let rounds = if rules.customs().plays_on { Some(deals) } else { self.rounds };
        Self { rounds, deals: Some(deals), ..self }
    }

    /// The same terms with an uma for every place, unless a game cannot have them.
    pub(crate) fn checked(self, rules: &Rules) -> Result<Self> {
        let players = rules.seats().count();
        let preset = rules.preset();
        let customs = rules.customs();
        let step = customs.step;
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
        if self.rounds == Some(0) || self.deals == Some(0) {
            refuse!(Argument, "rounds and deals must be at least 1");
        }
        if self.reseat && customs.seatings.is_empty() {
            refuse!(Argument, "{preset} rules do not reseat the players");
        }
        if self.table_points && customs.table_points.is_empty() {
            refuse!(Argument, "{preset} rules have no table points");
        }
        Ok(Self { uma: uma_by_place(self.uma, players)?, ..self })
    }
}

fn uma_by_place(mut uma: Vec<i32>, players: usize) -> Result<Vec<i32>> {
    let given = uma.len();
    let half = players / 2;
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
