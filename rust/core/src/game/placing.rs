//! The end of a game: the places, and what each is worth.

use super::{Deal, Game};
use crate::tile::Player;

/// How one player finishes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Placing {
    /// The player.
    pub player: Player,
    /// Their place, from 1. Those who share places all have the best of them.
    pub place: usize,
    /// What they gained or lost in play.
    pub total: i128,
    /// Their part of the riichi sticks that were left on the table.
    pub sticks: i128,
    /// What their place gains or loses.
    pub uma: i128,
    /// Their part of the oka, less what they gave to it.
    pub oka: i128,
    /// What their penalties take off.
    pub fines: i128,
    /// Their table points, if the terms have any.
    pub table_points: Option<f64>,
}

impl Placing {
    /// What they gain or lose in all.
    pub fn result(&self) -> i128 {
        self.total + self.sticks + self.uma + self.oka - self.fines
    }
}

impl Game {
    /// What each player holds if the game ends here, with their part of the sticks that are left.
    pub(crate) fn final_points(&self) -> impl Iterator<Item = i64> {
        let mut points = self.points();
        for placing in self.placings() {
            points[placing.player] += placing.sticks as i64;
        }
        points.0.into_iter().take(self.rules().seats().count())
    }

    /// How the players finish if the game ends here, first place first.
    pub fn placings(&self) -> Vec<Placing> {
        let terms = self.terms();
        let customs = self.rules().customs();
        let ranking = self.ranking();
        let oka = i128::from(terms.oka);
        let left = if customs.sticks_to_first { self.deal.sticks } else { 0 };
        let is_tie = |&one: &Player, &other: &Player| {
            customs.shared_places && self.totals[one] == self.totals[other]
        };
        let mut placings = Vec::new();
        for tied in ranking.chunk_by(is_tie) {
            let places = placings.len()..placings.len() + tied.len();
            let if_first = |prize: i128| if places.start == 0 { prize } else { 0 };
            let uma = terms.uma.get(places.clone()).unwrap_or_default();
            let earned = customs.table_points.get(places.clone()).filter(|_| terms.table_points);
            for (at, &player) in tied.iter().enumerate() {
                // What does not divide goes to the earlier dealers, so that no point is lost.
                let part = |whole: i128| {
                    (whole + (tied.len() - 1 - at) as i128).div_euclid(tied.len() as i128)
                };
                placings.push(Placing {
                    player,
                    place: places.start + 1,
                    total: self.totals[player],
                    sticks: part(if_first(i128::from(left) * i128::from(Deal::STICK))),
                    uma: part(uma.iter().copied().map(i128::from).sum()),
                    oka: part(if_first(oka)) - oka / ranking.len() as i128,
                    fines: self.fines[player],
                    table_points: earned
                        .map(|points| f64::from(points.iter().sum::<u32>()) / tied.len() as f64),
                });
            }
        }
        placings
    }
}
