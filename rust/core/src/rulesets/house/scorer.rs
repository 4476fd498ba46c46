//! Scoring under a rule file. Each reading is judged by its patterns, and by any base's.

use std::cmp::Reverse;
use std::ptr;

use super::book::House;
use super::facts::Facts;
use super::patterns::{Patterns, Row, Test};
use super::rows::Rows;
use crate::error::Result;
use crate::rulesets::{Book, with_book};
use crate::scoring::reading::{Case, best_placed};
use crate::scoring::sheet::Sheet;
use crate::scoring::{Element, Pattern, Rating, Role, Scorer, Unit};
use crate::shape::Split;
use crate::tile::{Kinds, Tile};

/// A book as a file amends it.
pub struct Amended<'a> {
    pub book: &'a Book,
    pub patterns: &'a Patterns,
    /// The kinds that are wild. A case has them read as others.
    pub wild: Kinds,
}

/// What the base lists for a reading: each element, with its row.
type Listed = [(usize, Element)];

impl Amended<'_> {
    /// As [`Scorer::rate`].
    pub fn rate(&self, case: &Case, sheet: &mut Sheet) -> Result<Rating> {
        match self.book {
            Book::House(book) => self.rate_from_nothing(book, case, sheet),
            book => with_book!(book, book => self.rate_beside(book, case, sheet)),
        }
    }

    /// With no base to ask, nothing is allocated.
    fn rate_from_nothing(&self, book: &House, case: &Case, sheet: &mut Sheet) -> Result<Rating> {
        let patterns = self.patterns;
        let mut leader = None;
        let ((total, unmet), split) = best_placed(case, |reading, split| {
            let judge =
                Judge { patterns, facts: Facts::of(reading, split, self.wild), listed: &[] };
            let standing = judge.standing();
            let unmet = judge.unmet(&standing);
            let mut rows = standing - patterns.alone;
            let sum = rows.iter().map(|at| judge.worth(at)).sum();
            let mut total = book.capped(sum);
            let alone = judge.highest(standing & patterns.alone);
            let alone = alone.filter(|&at| judge.worth(at) >= total);
            if let Some(at) = alone {
                rows = Rows::from_iter([at]);
                total = judge.worth(at);
            }
            let rank = (unmet.is_none() && total >= book.min_total, total, alone.is_some(), sum);
            if Some(rank) > leader {
                leader = Some(rank);
                sheet.write(|elements| {
                    elements.clear();
                    elements.extend(judge.elements(rows));
                });
            }
            Some((rank, (total, unmet)))
        })?;
        sheet.split = Some(split);
        Ok(with_needs(book.rating(total, sheet), unmet, sheet))
    }

    /// Has the base list each reading, amends the lists, and has the base add them up again.
    fn rate_beside(&self, book: &dyn Scorer, case: &Case, sheet: &mut Sheet) -> Result<Rating> {
        if case.win.tile.is_none_or(|tile| tile.is_bonus()) {
            return self.rate_without_reading(book, case, sheet);
        }
        let ((rating, mut best), split) = best_placed(case, |reading, split| {
            // A base may take another of the dealer's dealt tiles as the winning one.
            let unplaced = Split { placement: None, ..*split };
            let asked = if case.win.is_heavenly() { &unplaced } else { split };
            let mut best = None;
            for (listed, origin) in self.lists(book, &Case { split: Some(asked), ..*case }) {
                let facts = Facts::of(reading, split, self.wild);
                let judge = Judge { patterns: self.patterns, facts, listed: &listed };
                let standing = judge.standing();
                for rows in judge.candidates(standing) {
                    let mut sheet = Sheet::kept();
                    sheet.elements.extend(judge.elements(rows));
                    sheet.split = origin.split.filter(|_| origin.chosen_tile.is_some());
                    sheet.chosen_tile = origin.chosen_tile;
                    let rating = book.add_up(case.win, &mut sheet);
                    let rating = with_needs(rating, judge.unmet(&standing), &mut sheet);
                    let is_alone = |at: usize| self.patterns.rows[at].role == Role::Alone;
                    let sum: u32 = sheet.elements.iter().map(Element::worth).sum();
                    let rank = (rating.valid, rating.total, rows.iter().any(is_alone), rating, sum);
                    if best.as_ref().is_none_or(|(leader, _)| rank > *leader) {
                        best = Some((rank, (rating, sheet)));
                    }
                }
            }
            best
        })?;
        best.split.get_or_insert(split);
        *sheet = best;
        Ok(rating)
    }

    /// A loser or a flower win has only the base's patterns.
    fn rate_without_reading(
        &self,
        book: &dyn Scorer,
        case: &Case,
        sheet: &mut Sheet,
    ) -> Result<Rating> {
        let mut own = Sheet::kept();
        let dropped = Some(&self.patterns.dropped[..]);
        let usual = book.rate(&Case { dropped, ..*case }, &mut own)?;
        let listed = self.with_rows(&own.elements, case);
        let amended = Vec::from_iter(listed.into_iter().map(|(_, element)| element));
        let is_as_usual =
            amended.iter().map(Element::worth).eq(own.elements.iter().map(Element::worth));
        own.elements = amended;
        let mut rating = if is_as_usual { usual } else { book.add_up(case.win, &mut own) };
        let scores = case.win.tile.is_none() || !own.elements.is_empty();
        rating.valid &= own.require(scores, || "these rules have dropped that flower win");
        *sheet = own;
        Ok(rating)
    }

    /// Each way in which the base can list one reading, and what else it says of it. A
    /// pattern that scores alone hides the others, so the base is asked again without it.
    fn lists(&self, book: &dyn Scorer, case: &Case) -> Vec<(Vec<(usize, Element)>, Origin)> {
        let rows = &self.patterns.rows;
        let mut dropped = self.patterns.dropped.clone();
        let closed_only = rows.iter().filter(|row| row.is_barred(case.hand.is_concealed()));
        dropped.extend(closed_only.filter_map(Row::compiled));
        let mut lists = Vec::new();
        loop {
            let mut sheet = Sheet::kept();
            sheet.beaten = Some(Vec::new());
            // A form that the base does not score has only the file's patterns.
            let _ = book.rate(&Case { dropped: Some(&dropped), ..*case }, &mut sheet);
            let origin = Origin { split: sheet.split, chosen_tile: sheet.chosen_tile };
            let known = dropped.len();
            for elements in [sheet.elements].into_iter().chain(sheet.beaten.unwrap_or_default()) {
                let listed = self.with_rows(&elements, case);
                let alone =
                    listed.iter().map(|(at, _)| &rows[*at]).filter(|row| row.role == Role::Alone);
                for pattern in alone.filter_map(Row::compiled) {
                    if !dropped.contains(&pattern) {
                        dropped.push(pattern);
                    }
                }
                lists.push((listed, origin));
            }
            if dropped.len() == known {
                return lists;
            }
        }
    }

    /// The base's elements that the file keeps, at the file's values, each with its row.
    fn with_rows(&self, elements: &[Element], case: &Case) -> Vec<(usize, Element)> {
        let closed = case.hand.is_concealed();
        let amended = |element: &Element| {
            let is_its =
                |row: &Row| row.compiled().is_some_and(|own| ptr::eq(own, &*element.pattern));
            let at = self.patterns.rows.iter().position(is_its)?;
            let row = Some(&self.patterns.rows[at]).filter(|row| !row.is_barred(closed))?;
            let value = row.value_if(closed).unwrap_or(element.value);
            Some((at, Element { pattern: row.pattern.clone(), value, count: element.count }))
        };
        elements.iter().filter_map(amended).collect()
    }
}

/// What the base says of a reading besides its elements.
#[derive(Clone, Copy)]
struct Origin {
    split: Option<Split>,
    chosen_tile: Option<Tile>,
}

/// A rating that is not valid if a need is unmet.
fn with_needs(rating: Rating, unmet: Option<&str>, sheet: &mut Sheet) -> Rating {
    let is_met = sheet.require(unmet.is_none(), || unmet.unwrap_or_default().to_owned());
    Rating { valid: rating.valid && is_met, ..rating }
}

impl Row {
    fn compiled(&self) -> Option<&'static Pattern> {
        if let Test::Compiled(pattern) = self.test { Some(pattern) } else { None }
    }

    #[inline]
    fn is_barred(&self, closed: bool) -> bool {
        self.open == Some(0) && !closed
    }

    #[inline]
    fn value_if(&self, closed: bool) -> Option<u32> {
        self.open.filter(|_| !closed).or(self.value)
    }
}

/// One reading, and one of the base's lists for it.
struct Judge<'a, 'r> {
    patterns: &'a Patterns,
    facts: Facts<'r>,
    listed: &'r Listed,
}

impl<'a> Judge<'a, '_> {
    /// The rows that the reading has, less those that give way to others.
    #[inline]
    fn standing(&self) -> Rows {
        let Patterns { rows, to_judge, to_exclude, series, .. } = self.patterns;
        let facts = &self.facts;
        let mut found = Rows::from_iter(self.listed.iter().map(|(at, _)| *at));
        for &at in to_judge {
            let holds = match &rows[at].test {
                Test::Once(when) => when.holds(facts, &found),
                Test::Each(counter, counts, when) => {
                    let count = counter.count(facts);
                    count > 0 && counts.contains(&count) && when.holds(facts, &found)
                }
                Test::Compiled(_) | Test::Dropped => false,
            };
            if holds && !rows[at].is_barred(facts.r.hand.is_concealed()) {
                found.insert(at);
            }
        }
        for &at in to_exclude {
            if found.has(at) {
                found = found - rows[at].excludes;
            }
        }
        for &series in series {
            if (found & series).iter().nth(1).is_some() {
                found = (found - series) | Rows::from_iter(self.highest(found & series));
            }
        }
        found
    }

    /// Why the reading is no win, if it fails a need.
    #[inline]
    fn unmet(&self, standing: &Rows) -> Option<&'a str> {
        let mut needs = self.patterns.needs.iter();
        needs.find(|(need, _)| !need.holds(&self.facts, standing)).map(|(_, why)| why.as_str())
    }

    /// The ways to score the standing rows under a base: together, and each that scores alone.
    fn candidates(&self, standing: Rows) -> impl Iterator<Item = Rows> {
        let Patterns { rows, alone, .. } = self.patterns;
        let those = |test: &dyn Fn(&Row) -> bool| -> Rows {
            standing.iter().filter(|&at| test(&rows[at])).collect()
        };
        let own = those(&|row| row.compiled().is_none()) - *alone;
        let mut together = standing - *alone;
        if those(&|row| row.role == Role::Alone).meets(&together) {
            // Yakuman stack. Nothing else joins a limit hand of the base's.
            together = together - (own - those(&|row| row.pattern.unit == Unit::Yakuman));
        } else if own != Rows::NONE {
            together = together - those(&|row| row.role == Role::Otherwise);
        }
        let fu = those(&|row| row.pattern.unit == Unit::Fu);
        let apart = (standing & *alone).iter().map(move |at| fu | Rows::from_iter([at]));
        [together].into_iter().chain(apart)
    }

    /// The row that is worth most. Of equal ones it is the first.
    #[inline]
    fn highest(&self, rows: Rows) -> Option<usize> {
        rows.iter().min_by_key(|&at| Reverse(self.worth(at)))
    }

    #[inline]
    fn worth(&self, at: usize) -> u32 {
        match self.own(at) {
            Some((value, count)) => value * count,
            None => self.listed.iter().filter(|own| own.0 == at).map(|own| own.1.worth()).sum(),
        }
    }

    /// The value and the count of a row that is found, unless it is the base's.
    #[inline]
    fn own(&self, at: usize) -> Option<(u32, u32)> {
        let row = &self.patterns.rows[at];
        let count = match &row.test {
            Test::Once(_) => 1,
            Test::Each(counter, ..) => counter.count(&self.facts),
            Test::Compiled(_) | Test::Dropped => return None,
        };
        Some((row.value_if(self.facts.r.hand.is_concealed())?, count))
    }

    /// The elements of some rows: the base's, and then the file's.
    fn elements(&self, rows: Rows) -> impl Iterator<Item = Element> {
        let listed = self.listed.iter().filter(move |(at, _)| rows.has(*at));
        let own = rows.iter().filter_map(|at| {
            let (value, count) = self.own(at)?;
            Some(Element { pattern: self.patterns.rows[at].pattern.clone(), value, count })
        });
        listed.map(|(_, element)| element.clone()).chain(own)
    }
}
