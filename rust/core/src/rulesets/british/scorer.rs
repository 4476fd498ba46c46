//! British mahjong: classical points with other doubles, unless a special hand is worth more.

use super::tables::{Aside, BonusDouble, Double, Out, Special, WinDouble};
use super::{British, TABLE};
use crate::error::Result;
use crate::rulesets::classical::account::{Account, ORDINARY, rating};
use crate::rulesets::classical::holding::{Bonus, Held, Holding};
use crate::scoring::pattern::PatternId;
use crate::scoring::reading::{Case, Reading, best_reading};
use crate::scoring::sheet::Sheet;
use crate::scoring::tally::Sums;
use crate::scoring::win::Flags;
use crate::scoring::{Flag, Pattern, Rating, Role, Scorer, Unit, Win};
use crate::shape::{Form, waits};
use crate::tile::Kinds;

/// A kong earns this many times the points of a pung.
const KONG_FACTOR: u32 = 4;
/// The limit at which the special hands' values are listed.
const USUAL_LIMIT: u64 = British::DEFAULT.limit as u64;

impl Scorer for British {
    fn patterns(&self) -> Vec<&'static Pattern> {
        let tables: [&[Pattern]; 8] = [
            Held::patterns(),
            Bonus::patterns(),
            Out::patterns(),
            Double::patterns(),
            BonusDouble::patterns(),
            WinDouble::patterns(),
            Special::patterns(),
            Aside::patterns(),
        ];
        tables.into_iter().flatten().collect()
    }

    fn own_flags(&self) -> Flags {
        Flag::OriginalCall.into()
    }

    fn rate(&self, case: &Case, sheet: &mut Sheet) -> Result<Rating> {
        if case.win.tile.is_none() {
            return rate_loser(case, self, sheet);
        }
        let mut account = Account::new(sheet);
        let ((), split) = best_reading(case, |r| {
            if !TABLE.has(r.form) {
                return None;
            }
            let basis = Basis { holding: Holding::of_winner(r), win: case.win, options: self };
            if r.form == Form::Standard {
                basis.add_ordinary(&mut account);
                account.add_all(WinDouble::find(r));
                account.close_at(self.limit, ORDINARY);
            }
            basis.try_specials(r, &mut account);
            Some((account.rank(), ()))
        })?;
        let rating = account.into_rating(self.limit);
        sheet.split = Some(split);
        Ok(rating)
    }

    fn role(&self, pattern: &Pattern) -> Role {
        match pattern.unit {
            _ if Special::named(pattern).is_some() => Role::Alone,
            Unit::Doubles => Role::Usual,
            _ => Role::Extra,
        }
    }

    fn add_up(&self, _: &Win, sheet: &mut Sheet) -> Rating {
        rating(&Sums::on(sheet), self.limit)
    }
}

/// A loser scores the hand as it lies, or a special hand that one more tile would make.
fn rate_loser(
    &Case { hand, win, table, dropped, .. }: &Case,
    options: &British,
    sheet: &mut Sheet,
) -> Result<Rating> {
    let mut holding = Holding::of_loser(hand, win)?;
    holding.kongs |= hand.concealed().at_least(4);
    let basis = Basis { holding, win, options };
    let mut account = Account::new(sheet);
    basis.add_ordinary(&mut account);
    account.close_at(options.limit, ORDINARY);
    // A loser's jokers stand for nothing, so a hand that holds one is not fishing.
    for kind in if hand.jokers() == 0 { waits(hand, table)? } else { Kinds::NONE } {
        // With no flag set, the hands that turn on how they are won cannot come up.
        let hand = &hand.plus(kind);
        let win = &Win::default().on(kind);
        best_reading(&Case { dropped, ..Case::new(hand, win, table) }, |r| {
            basis.try_specials(r, &mut account);
            Some(((), ()))
        })?;
    }
    Ok(account.into_rating(options.limit))
}

/// What every way of scoring one player's hand starts from.
struct Basis<'a> {
    holding: Holding,
    win: &'a Win,
    options: &'a British,
}

impl Basis<'_> {
    #[inline]
    fn has_won(&self) -> bool {
        self.win.tile.is_some()
    }

    #[inline]
    fn on_final_discard(&self) -> bool {
        self.has_won() && self.win.last_tile() && !self.win.self_drawn()
    }

    /// The points, and the doubles that are for every player.
    #[inline]
    fn add_ordinary(&self, account: &mut Account) {
        let Self { holding, win, .. } = self;
        holding.add_points(KONG_FACTOR, account);
        account.add_all(Bonus::find(holding.bonus));
        if self.has_won() {
            account.add_all(Out::find(win.self_drawn() && !win.replacement()));
        }
        account.add_all(Double::find(holding, win));
        account.add_all(BonusDouble::find(holding.bonus).without_excluded());
    }

    /// Makes a candidate of each special hand in a reading. In a tie the first listed is kept.
    #[inline]
    fn try_specials(&self, r: &Reading, account: &mut Account) {
        for row in Special::find(r, self.options).kept_in(r).rows() {
            match row {
                Special::Purity => self.add_purity(account),
                _ => self.add_fixed(row, account),
            }
            account.close_at(self.options.limit, ORDINARY + Special::ROWS - row.index());
        }
    }

    /// Purity doubles the hand's points but not the bonus part, which is therefore one element.
    fn add_purity(&self, account: &mut Account) {
        self.holding.add_points(KONG_FACTOR, account);
        if self.has_won() {
            account.add_all(Out::find(self.win.self_drawn()));
        }
        account.add(Special::Purity.times(1));
        if self.on_final_discard() {
            account.add(WinDouble::LastTile.times(1));
        }
        let mut aside = Sheet::discarded();
        let mut bonus = Account::new(&mut aside);
        self.add_bonus_part(&mut bonus);
        let bonus = bonus.sums().of(Unit::Points) << bonus.sums().of(Unit::Doubles);
        for row in Aside::find(!self.has_won(), bonus > 0).rows() {
            account.add(row.at(if row == Aside::BonusPart { bonus } else { 0 }));
        }
    }

    /// A share of the limit, of which fishing earns two fifths, and the bonus part.
    fn add_fixed(&self, row: Special, account: &mut Account) {
        let listed = u64::from(row.pattern().value);
        let listed = if self.has_won() { listed } else { listed * 2 / 5 };
        account.add(row.at((listed * u64::from(self.options.limit) / USUAL_LIMIT) as u32));
        account.add_all(Aside::find(!self.has_won(), false));
        self.add_bonus_part(account);
    }

    /// What flowers and seasons add to a special hand.
    fn add_bonus_part(&self, account: &mut Account) {
        let bonus = self.holding.bonus;
        account.add_all(Bonus::find(bonus));
        account.add_all(BonusDouble::find(bonus).without_excluded());
        if bonus.count() > 0 && self.on_final_discard() {
            account.add(WinDouble::LastTile.times(1));
        }
    }
}
