//! The options that a rule file adds to any base: the tiles, the turned wild and who deals next.

use super::class::Tiles;
use crate::error::Result;
use crate::game::Deal;
use crate::hand::NORTH;
use crate::named::{Named, named};
use crate::rules::Customs;
use crate::rules::option::{options, wrong_value};
use crate::settlement::{End, Outcome};
use crate::shape::Void;
use crate::tile::{Kinds, Seats, Wind};

/// The most kinds of the form `any_tiles`, so that wilds cannot make too many hands to list.
const MOST_ANY: u8 = 13;

named! {
    /// Who deals after a win.
    pub enum AfterWin: "choice" {
        Next = "next",
        /// The same player if they won, and otherwise the next.
        SameIfWon = "same_if_won",
        /// Of several winners, their discarder.
        Winner = "winner",
    }
}

named! {
    /// Who deals after a draw.
    pub enum AfterDraw: "choice" {
        Next = "next",
        Same = "same",
        LastDrawer = "last_drawer",
    }
}

options! {
    /// The defaults leave the base as it is.
    struct Layout {
        /// The kinds in play, if not the base's.
        tiles: Option<Tiles> = None,
        /// The kinds of which any tiles make the form `any_tiles`.
        any_tiles: Tiles = Tiles(Kinds::NONE),
        /// A tile is turned for each hand, and the next kind is wild.
        turned_wild: bool = false,
        /// Who deals after a win: the `next`, the `same_if_won`, or the `winner`.
        dealer_after_win: Option<AfterWin> = None,
        /// Who deals after a draw: the `next`, the `same`, or the `last_drawer`.
        dealer_after_draw: Option<AfterDraw> = None,
    }
}

impl Layout {
    pub(super) fn applied_to(&self, customs: Customs) -> Result<Customs> {
        let kinds = self.tiles.map_or(customs.table.kinds, |tiles| tiles.0);
        check_tiles(kinds, &customs).map_err(|why| wrong_value("tiles", why))?;
        let Tiles(any_tiles) = self.any_tiles;
        if !any_tiles.within(kinds) || any_tiles.len() > MOST_ANY {
            let why = format_args!("name at most {MOST_ANY} kinds, all of them in play");
            return Err(wrong_value("any_tiles", why));
        }
        let keeps_own_deal = customs.counters || customs.plays_on || customs.any_dealer;
        for (option, is_set) in [
            ("dealer_after_win", self.dealer_after_win.is_some()),
            ("dealer_after_draw", self.dealer_after_draw.is_some()),
        ] {
            if is_set && keeps_own_deal {
                let why = format_args!("{} rules pass the deal in their own way", customs.rule_set);
                return Err(wrong_value(option, why));
            }
        }
        let table = customs.table.changed(|table| {
            table.kinds = kinds;
            table.any_tiles = any_tiles;
        });
        Ok(Customs { table, ..customs })
    }

    /// The deal that follows one with this outcome, unless the base is left to say. A deal that jumps
    /// to a player ends no round.
    pub fn rotate(&self, deal: Deal, outcome: &Outcome, seats: Seats) -> Option<Deal> {
        let jump = |seat: Wind| Deal { dealer: seats.after(deal.dealer, seat.index()), ..deal };
        let End::Won(ending) = &outcome.end else {
            return Some(match self.dealer_after_draw? {
                AfterDraw::Next => deal.next(false, seats),
                AfterDraw::Same => deal,
                AfterDraw::LastDrawer => jump(outcome.last_drawer.unwrap_or_default()),
            });
        };
        Some(match (self.dealer_after_win?, &ending.winners[..]) {
            (AfterWin::Next, _) => deal.next(false, seats),
            (AfterWin::SameIfWon, _) => deal.next(outcome.keeps_east(false), seats),
            (AfterWin::Winner, &[winner]) => jump(winner),
            (AfterWin::Winner, _) => jump(ending.discarder.unwrap_or_default()),
        })
    }
}

/// Refuses a set for which distances are not exact, or that the base cannot play with.
fn check_tiles(kinds: Kinds, customs: &Customs) -> Result<(), &'static str> {
    let suits = || (0..3).map(Kinds::suit);
    let whole = suits().filter(|suit| suit.within(kinds)).count();
    let is_usual = |suit| [suit, suit & Kinds::TERMINALS, Kinds::NONE].contains(&(kinds & suit));
    if whole == 0 || !suits().all(is_usual) {
        Err("each suit is whole, only its 1 and 9, or absent; and at least one is whole")
    } else if customs.table.void != Void::None && whole < 3 {
        Err("a game with a void suit needs all three")
    } else if customs.table.norths && !kinds.has(NORTH) {
        Err("a game that extracts norths needs them")
    } else {
        Ok(())
    }
}
