//! What a score is called, and what it costs each sort of payer.

use super::spoken::Speaker;
use super::{Ending, Made, Scored, Settler, settle};
use crate::error::{Result, refuse};
use crate::rules::Rules;
use crate::rulesets::with_book;
use crate::tile::Wind;

/// What earlier hands add to the payments for a win. The default is nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Counters {
    /// The riichi counters.
    pub honba: u32,
    /// The riichi sticks on the table, this hand's included.
    pub sticks: u32,
    /// How many times in a row the dealer has stayed, where that is paid for.
    pub streak: u32,
}

impl Counters {
    /// Refuses those that these rules do not have.
    pub(crate) fn check(self, rules: &Rules) -> Result<()> {
        if !rules.customs().counters && (self.honba, self.sticks) != (0, 0) {
            refuse!(Argument, "honba and sticks have no meaning under {} rules", rules.preset());
        }
        if !rules.customs().any_dealer && self.streak != 0 {
            refuse!(Argument, "dealer and streak have no meaning under {} rules", rules.preset());
        }
        Ok(())
    }
}

/// What each sort of payer pays for a win, whoever they turn out to be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shares {
    /// The discarder, where that changes what a player pays.
    pub discarder: Option<u64>,
    /// The dealer as the discarder, where that is neither a discarder's share nor a dealer's.
    pub dealer_discarder: Option<u64>,
    /// The dealer, who has not won or discarded.
    pub dealer: Option<u64>,
    /// Each of the rest.
    pub others: Option<u64>,
    /// The table, for its riichi sticks.
    pub table: Option<u64>,
}

impl Scored {
    /// The name of the limit that it reaches: `mangan` and so on up, or under other rules `limit`.
    /// A total alone has none.
    pub fn limit(&self) -> Option<&'static str> {
        let Made { win, rules, .. } = self.made()?;
        let speaker = Speaker { seat: win.seat, self_drawn: win.self_drawn() };
        with_book!(rules.book(), options => options.limit_name(self.total(), speaker))
    }

    /// Each payer's share, with what the `counters` add.
    ///
    /// # Errors
    ///
    /// If it is a total alone, or no valid win, or the rules have no such counters.
    pub fn shares(&self, counters: Counters) -> Result<Shares> {
        let Some(Made { win, rules, .. }) = self.made().filter(|made| made.win.tile.is_some())
        else {
            refuse!(Argument, "only the score of a winning hand has shares");
        };
        let winner = win.seat;
        let dealer = win.dealer.unwrap_or_default();
        let pays = |payer: Option<Wind>, discarder: Wind| -> Result<Option<u64>> {
            let ending = Ending {
                discarder: Some(discarder).filter(|_| !win.self_drawn()),
                honba: counters.honba,
                sticks: counters.sticks,
                streak: counters.streak,
                dealer: win.dealer,
                ..Ending::won_by(winner, self.clone())
            };
            let paid = settle(&ending, rules)?.payments;
            Ok(paid.iter().find(|payment| payment.payer == payer).map(|payment| payment.amount))
        };
        let mut losers = Vec::from_iter(rules.seats().others(winner));
        losers.sort_by_key(|&seat| seat == dealer);
        let plain = losers[0];
        let last = losers[losers.len() - 1];
        let discarder = pays(Some(plain), plain)?;
        let others = pays(Some(plain), last)?;
        let mut shares = Shares {
            discarder: discarder.filter(|_| discarder != others),
            others,
            table: pays(None, plain)?,
            ..Shares::default()
        };
        if winner != dealer {
            shares.dealer = pays(Some(dealer), plain)?;
            let both = pays(Some(dealer), dealer)?;
            shares.dealer_discarder = both.filter(|_| ![discarder, shares.dealer].contains(&both));
        }
        Ok(shares)
    }
}
