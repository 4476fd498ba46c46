//! The games that cannot be played: nobody can deal or win them, or their payments are too great.

use super::condition::Known;
use super::patterns::{Patterns, Row, Test};
use super::rows::Rows;
use super::{HouseRules, Payments};
use crate::error::{Result, refuse};
use crate::named::Named;
use crate::rules::Rules;
use crate::rules::option::wrong_value;
use crate::rulesets::{Book, with_book};
use crate::scoring::sheet::Sheet;
use crate::scoring::{Element, Flag, Scorer, Win};
use crate::settlement::{Ending, Winner, way_of_winning};
use crate::shape::Form;

/// The greatest payment. Thousands of them still sum to a number that JSON holds exactly.
const MOST_PAYMENT: u64 = 1_000_000_000_000;
/// More times than a hand has any pattern of a compiled book.
const MOST_COMPILED: u32 = 20;

/// The best that can be said of the wins under some rules, without trying any hand.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reach {
    /// Whether a hand may win on a discard, and by a self-draw.
    may_win: [bool; 2],
    /// No total is higher.
    most_total: u32,
}

impl HouseRules {
    /// The same, fit for the rules that it is part of, unless they cannot be played.
    pub fn checked(&self, rules: &Rules) -> Result<Self> {
        check_deal(rules)?;
        let patterns = &self.file.patterns;
        let bests = [false, true].map(|self_drawn| best_total(patterns, rules, self_drawn));
        let most_total = match &bests {
            [Err(_), Err(why)] => return Err(why.clone()),
            _ => bests.iter().flatten().copied().max().unwrap_or_default(),
        };
        if self.payments.unwrap_or(Payments::DEFAULT).greatest(most_total) > MOST_PAYMENT {
            refuse!(
                Rules,
                "payments: a total of {most_total} could cost over {MOST_PAYMENT}; cap the total, or \
                 lower the stake"
            );
        }
        let reach = Reach { may_win: bests.map(|best| best.is_ok()), most_total };
        Ok(Self { reach, ..self.clone() })
    }

    /// Whether any hand might win in this way.
    #[inline]
    pub fn may_win(&self, self_drawn: bool) -> bool {
        self.reach.may_win[usize::from(self_drawn)]
    }

    /// Refuses a way of winning, or a total, that no hand can have.
    pub fn check_winner(&self, winner: Winner, ending: &Ending, rules: &Rules) -> Result<()> {
        let self_drawn = ending.discarder.is_none();
        // Where losers score too, no discarder need be named.
        let is_untold = self_drawn && rules.scores_losers();
        if !self.may_win(self_drawn) && !is_untold {
            let way = way_of_winning(self_drawn);
            refuse!(Argument, "{} rules pay nothing {way}, as no hand wins so", rules.name());
        }
        if self.payments.is_some() || self.unit().is_some() {
            winner.expect_at_most(self.reach.most_total, rules.unit().name())?;
        }
        Ok(())
    }
}

fn check_deal(rules: &Rules) -> Result<()> {
    let table = rules.table();
    let turned = usize::from(rules.turns_wild());
    let dealt = rules.seats().count() * usize::from(table.sets().waiting_size());
    let needed = dealt + 1 + turned + rules.flow().dead_wall as usize;
    let tiles = rules.tiles().iter().filter(|tile| !tile.is_bonus()).count();
    if tiles < needed {
        let why = format_args!("{tiles} are too few: the deal and any dead wall take {needed}");
        return Err(wrong_value("tiles", why));
    }
    if table.forms == Form::AnyTiles && !table.can_fill_a_hand(table.any_tiles) {
        return Err(wrong_value("any_tiles", "nobody can win, as they are too few for a hand"));
    }
    Ok(())
}

/// The total of a hand that has every pattern which cannot be ruled out, if even that wins.
fn best_total(patterns: &Patterns, rules: &Rules, self_drawn: bool) -> Result<u32> {
    let table = rules.table();
    let is_compiled = |(_, row): &(usize, &Row)| matches!(row.test, Test::Compiled(_));
    let possible = patterns.listed().filter(is_compiled).map(|(at, _)| at).collect();
    let mut known = Known { table, self_drawn, possible };
    for &at in &patterns.to_judge {
        if let Test::Once(when) | Test::Each(.., when) = &patterns.rows[at].test
            && when.verdict(&known) != Some(false)
        {
            known.possible.insert(at);
        }
    }
    if let Some(at) = patterns.needs.iter().position(|need| need.0.verdict(&known) == Some(false)) {
        refuse!(
            Rules,
            "needs[{}]: nobody can win, as no hand meets it and the other needs",
            at + 1
        );
    }

    let at_best = |at: usize| {
        let row = &patterns.rows[at];
        let count = match &row.test {
            Test::Compiled(_) => MOST_COMPILED,
            Test::Each(counter, ..) => counter.most(table),
            Test::Once(_) | Test::Dropped => 1,
        };
        // An option may revalue one of the base's, and none gives more than a byte holds.
        let value = row.value.unwrap_or(row.pattern.value.max(u8::MAX.into()));
        Element { pattern: row.pattern.clone(), value: value.max(row.open.unwrap_or(0)), count }
    };
    let has_no_base = matches!(rules.book(), Book::House(_));
    let uncapped = if has_no_base { known.possible & patterns.alone } else { Rows::NONE };
    let mut sheet = Sheet::kept();
    sheet.elements.extend((known.possible - uncapped).iter().map(at_best));
    let win = Win::default().with(Flag::SelfDrawn, self_drawn);
    let mut best = with_book!(rules.book(), book => book.add_up(&win, &mut sheet));
    if let Book::House(book) = rules.book() {
        let alone = uncapped.iter().map(|at| book.rating(at_best(at).worth(), &mut sheet));
        best = alone.fold(best, Ord::max);
    }
    if !best.valid {
        let total = best.total;
        refuse!(
            Rules,
            "patterns: nobody can win, as all of them come to {total}, below the minimum"
        );
    }
    Ok(best.total)
}
