//! Classical mahjong: every player's points are doubled up to a limit.

use super::account::{Account, ORDINARY, rating};
use super::holding::{Bonus, Held, Holding};
use super::tables::{Double, Limit, LoserDouble, Out, SuitDouble, WinDouble, dutch_pairs};
use super::{Classical, SevenPairsValue};
use crate::error::Result;
use crate::scoring::pattern::PatternId;
use crate::scoring::reading::{Case, Reading, best_reading};
use crate::scoring::sheet::Sheet;
use crate::scoring::tally::Sums;
use crate::scoring::win::Flags;
use crate::scoring::{Flag, Pattern, Rating, Role, Scorer, Unit, Win};
use crate::shape::{Form, Wait};
use crate::tile::Kinds;

/// The precedence of a limit hand.
const NAMED: usize = ORDINARY + 1;
/// The precedence of a reading in which a claimed tile earns points by completing the pair.
const CLAIMED_PAIR: usize = ORDINARY - 1;

impl Scorer for Classical {
    fn patterns(&self) -> Vec<&'static Pattern> {
        let tables: [&[Pattern]; 8] = [
            Held::patterns(),
            Bonus::patterns(),
            Out::patterns(),
            Double::patterns(),
            SuitDouble::patterns(),
            WinDouble::patterns(),
            Limit::patterns(),
            LoserDouble::patterns(),
        ];
        tables.into_iter().flatten().collect()
    }

    fn own_flags(&self) -> Flags {
        Flag::OriginalCall | Flag::ThirteenthWin
    }

    fn rate(&self, case: &Case, sheet: &mut Sheet) -> Result<Rating> {
        if case.win.tile.is_none() {
            return rate_loser(case, self, sheet);
        }
        let mut account = Account::new(sheet);
        let mut one_wait = None;
        let ((), split) = best_reading(case, |r| {
            if !r.has_common_form() {
                return None;
            }
            if let Some(row) = Limit::find(r).kept_in(r).rows().next() {
                account.add(row.at(self.limit));
                account.close_at(self.limit, NAMED);
            } else if r.form == Form::SevenPairs && self.seven_pairs_value == SevenPairsValue::Dutch
            {
                account.add(Out::SevenPairs.at(dutch_pairs(r.kinds)));
                account.close_at(self.limit, ORDINARY);
            } else {
                let one_wait = *one_wait.get_or_insert_with(|| r.had_one_wait(case.table));
                add_winner(r, one_wait, self, &mut account);
                // As in xmj, a claim is taken to be for the pair only if that raises the score.
                let for_pair =
                    self.pair_completion && r.wait == Some(Wait::Pair) && !r.win.self_drawn();
                account.close_at(self.limit, if for_pair { CLAIMED_PAIR } else { ORDINARY });
            }
            Some((account.rank(), ()))
        })?;
        let rating = account.into_rating(self.limit);
        sheet.split = Some(split);
        Ok(rating)
    }

    fn role(&self, pattern: &Pattern) -> Role {
        match pattern.unit {
            _ if Limit::named(pattern).is_some() => Role::Alone,
            Unit::Doubles => Role::Usual,
            _ => Role::Extra,
        }
    }

    fn add_up(&self, _: &Win, sheet: &mut Sheet) -> Rating {
        rating(&Sums::on(sheet), self.limit)
    }
}

fn rate_loser(
    &Case { hand, win, .. }: &Case,
    options: &Classical,
    sheet: &mut Sheet,
) -> Result<Rating> {
    let holding = at_table(Holding::of_loser(hand, win)?, options);
    let mut account = Account::new(sheet);
    holding.add_points(options.kong_factor, &mut account);
    account.add_all(Bonus::find(holding.bonus));
    account.add_all(Double::find(&holding, options));
    if options.losers_suit_doubles {
        account.add_all(SuitDouble::find(holding.kinds));
        if options.losers_pure_majors {
            account.add_all(LoserDouble::find(holding.kinds));
        }
    }
    account.close_at(options.limit, ORDINARY);
    Ok(account.into_rating(options.limit))
}

#[inline]
fn add_winner(r: &Reading, one_wait: bool, options: &Classical, account: &mut Account) {
    let holding = at_table(Holding::of_winner(r), options);
    holding.add_points(options.kong_factor, account);
    account.add_all(Bonus::find(holding.bonus));
    for row in Out::find(r, one_wait, options).rows() {
        let value = match row {
            Out::Going => options.going_out,
            Out::PairCompletion if Kinds::ORPHANS.has(r.winning) => 2 * row.pattern().value,
            _ => row.pattern().value,
        };
        account.add(row.at(value));
    }
    account.add_all(Double::find(&holding, options));
    account.add_all(SuitDouble::find(holding.kinds));
    account.add_all(WinDouble::find(r, &holding, options));
}

/// The holding, without the round's wind where that does not score.
#[inline]
fn at_table(holding: Holding, options: &Classical) -> Holding {
    Holding { round: if options.round_wind { holding.round } else { Kinds::NONE }, ..holding }
}
