//! The best of several ways to score a hand, found while listing each only once.

use super::pattern::{Found, PatternId};
use super::sheet::Sheet;
use super::{Element, Unit};
use crate::named::Named;

/// What some elements come to, in each unit.
#[derive(Clone, Copy, Default)]
pub struct Sums([u32; Unit::ALL.len()]);

impl Sums {
    pub fn on(sheet: &Sheet) -> Self {
        Self(std::array::from_fn(|unit| sheet.sum(|pattern| pattern.unit.index() == unit)))
    }

    #[inline]
    pub fn of(&self, unit: Unit) -> u32 {
        self.0[unit.index()]
    }
}

/// Takes one candidate's elements after another's, and keeps those of the highest rank.
pub struct Tally<'a, Rank> {
    /// It has the leader's elements, and then those of the candidate being listed.
    sheet: &'a mut Sheet,
    /// How many of the elements are the leader's.
    kept: usize,
    rank: Option<Rank>,
    leader: Sums,
    candidate: Sums,
}

impl<'a, Rank: Ord + Copy> Tally<'a, Rank> {
    #[inline]
    pub fn new(sheet: &'a mut Sheet) -> Self {
        let none = Sums::default();
        Self { sheet, kept: 0, rank: None, leader: none, candidate: none }
    }

    #[inline]
    pub fn add(&mut self, element: Element) {
        self.candidate.0[element.pattern.unit.index()] += element.worth();
        self.sheet.write(|elements| elements.push(element));
    }

    /// Adds each row at its usual value.
    #[inline]
    pub fn add_all<R: PatternId>(&mut self, rows: Found<R>) {
        rows.iter().for_each(|(row, count)| self.add(row.times(count)));
    }

    /// What the candidate being listed comes to so far.
    #[inline]
    pub fn sums(&self) -> &Sums {
        &self.candidate
    }

    /// Ends a candidate. Of equal ones the first is kept.
    #[inline]
    pub fn close(&mut self, rank: Rank) {
        let Sheet { elements, beaten, .. } = &mut self.sheet;
        let leads = Some(rank) > self.rank;
        if let Some(beaten) = beaten.as_mut().filter(|_| self.rank.is_some()) {
            let (leader, candidate) = elements.split_at(self.kept);
            beaten.push(if leads { leader } else { candidate }.to_vec());
        }
        if leads {
            if self.kept > 0 {
                elements.drain(..self.kept);
            }
            self.kept = elements.len();
            self.rank = Some(rank);
            self.leader = self.candidate;
        } else {
            elements.truncate(self.kept);
        }
        self.candidate = Sums::default();
    }

    /// The leader's rank. As a reading's rank it rises just when that reading takes the lead.
    #[inline]
    pub fn rank(&self) -> Option<Rank> {
        self.rank
    }

    /// What the leader's elements come to.
    #[inline]
    pub fn finish(self) -> Sums {
        self.leader
    }
}
