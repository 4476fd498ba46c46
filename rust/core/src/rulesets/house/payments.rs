//! The payments of a rule file: for a win, its birds, and kongs.

use super::class::Tiles;
use crate::error::{Result, refuse};
use crate::named::named;
use crate::rules::Value;
use crate::rules::option::{OptionType, options, wrong_type, wrong_value};
use crate::settlement::{DealEvent, Ending, Kong, Settlement, Winner};
use crate::tile::{Kinds, Seats, Tile, Wind};

/// The most of any one amount in a file.
const MOST: u32 = 1_000_000;
/// The most shares, and the greatest part of a ratio.
const MOST_TIMES: u32 = 100;

named! {
    /// What a total makes a share.
    pub enum Share: "choice" {
        Total = "total",
        PowerOfTwo = "power_of_two",
    }
}

named! {
    /// What a bird that hits does to a payment.
    pub enum BirdEffect: "choice" {
        Double = "double",
        Add = "add",
    }
}

/// A whole number, or a fraction such as `7/6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ratio(u32, u32);

options! {
    /// The defaults have the discarder pay the total, or everyone for a self-draw.
    struct Payments {
        /// A share is the `total`, or a `power_of_two` by it, times the stake.
        share: Share = Share::Total,
        /// What one point is paid.
        stake: u32 = 1 => 1..=MOST,
        /// The shares that each loser pays for a self-draw.
        self_draw_shares: u32 = 1 => 0..=MOST_TIMES,
        /// The shares that a discarder pays.
        discarder_shares: u32 = 1 => 0..=MOST_TIMES,
        /// The shares that each other loser pays for a win on a discard.
        bystander_shares: u32 = 0 => 0..=MOST_TIMES,
        /// The most that those come to, if there is a limit. The discarder pays the rest.
        bystander_most: Option<u32> = None,
        /// What every loser pays besides.
        flat_payment: u32 = 0 => 0..=MOST,
        /// A payment by or to the dealer is multiplied by this, such as 2 or `7/6`, and rounded up.
        dealer_times: Ratio = Ratio(1, 1),
        /// Then this is added to it.
        dealer_adds: u32 = 0 => 0..=MOST,
        /// Everyone who can win on a tile may. Otherwise only the nearest does.
        several_winners: bool = false,
        /// The tiles that are turned from the wall after a win.
        birds: u32 = 0 => 0..=12,
        /// The kinds that hit every payment. With none, a bird hits those of the seat that it points at.
        bird_hits: Tiles = Tiles(Kinds::NONE),
        /// Each hit will `double` a payment, or `add` the stake to it.
        bird_effect: BirdEffect = BirdEffect::Double,
        /// With no tile left to turn, the winning tile counts as every bird.
        winning_tile_birds: bool = false,
        /// What a discarder pays at once for a kong.
        claimed_kong_payment: u32 = 0 => 0..=MOST,
        /// What each pays at once for a concealed kong.
        concealed_kong_payment: u32 = 0 => 0..=MOST,
        /// What each pays at once for a kong that is added with the tile just drawn.
        added_kong_payment: u32 = 0 => 0..=MOST,
        /// The same, for one that is added with a tile drawn earlier.
        late_kong_payment: u32 = 0 => 0..=MOST,
        /// Kongs are refunded if nobody wins.
        refund_kongs: bool = false,
    }
}

impl Payments {
    /// Pays each winner. Their totals are no higher than [`Payments::greatest`] was checked for.
    pub fn pay_win(
        &self,
        ending: &Ending,
        winners: &[Winner],
        paid: &mut Settlement,
    ) -> Result<()> {
        ending.expect_no_liability("these")?;
        let seats = paid.seats;
        let dealer = ending.dealer.unwrap_or_default();
        for winner in winners {
            let share = self.share_of(winner.scored.total());
            let asked = share * u64::from(self.bystander_shares);
            let by_bystander = self.bystander_most.map_or(asked, |most| asked.min(most.into()));
            let losers = seats.others(winner.seat).filter(|seat| !ending.winners.contains(seat));
            let bystanders = losers.clone().count() as u64 - 1;
            for payer in losers {
                let shares = match ending.discarder {
                    None => share * u64::from(self.self_draw_shares),
                    Some(giver) if giver != payer => by_bystander,
                    Some(_) => {
                        share * u64::from(self.discarder_shares)
                            + bystanders * (asked - by_bystander)
                    }
                };
                let mut amount = shares + u64::from(self.flat_payment);
                if amount == 0 {
                    continue;
                }
                let parties = [payer, winner.seat];
                if parties.contains(&dealer) {
                    amount = self.for_dealer(amount);
                }
                let hits = |bird: &&Tile| match self.bird_hits.0 {
                    Kinds::NONE => {
                        pointed_at(**bird, dealer, seats).is_some_and(|at| parties.contains(&at))
                    }
                    kinds => kinds.meets((**bird).into()),
                };
                let hits = ending.birds.iter().filter(hits).count() as u32;
                paid.pay(payer, winner.seat, self.with_birds(amount, hits));
            }
        }
        Ok(())
    }

    /// Pays for the kongs among some events.
    pub fn pay_kongs(&self, events: &[DealEvent], paid: &mut Settlement) -> Result<()> {
        for event in events {
            let (giver, amount) = match event.as_kong() {
                Some(Kong::Claimed(giver)) if giver == event.seat => {
                    refuse!(Argument, "{giver} cannot claim a kong from themselves")
                }
                Some(Kong::Claimed(giver)) => (Some(giver), self.claimed_kong_payment),
                Some(Kong::Concealed) => (None, self.concealed_kong_payment),
                Some(Kong::Added) => (None, self.added_kong_payment),
                Some(Kong::AddedLate) => (None, self.late_kong_payment),
                None => continue,
            };
            for payer in paid.seats.others(event.seat) {
                if giver.is_none_or(|giver| giver == payer) {
                    paid.pay(payer, event.seat, amount.into());
                }
            }
        }
        Ok(())
    }

    /// An amount that no payment for this total is above.
    pub(super) fn greatest(&self, total: u32) -> u64 {
        let shares = self.self_draw_shares.max(self.discarder_shares + 2 * self.bystander_shares);
        let amount = self.share_of(total).saturating_mul(shares.max(1).into());
        let amount = amount.saturating_add(self.flat_payment.into());
        self.with_birds(self.for_dealer(amount).max(amount), self.birds)
    }

    fn share_of(&self, total: u32) -> u64 {
        let points = match self.share {
            Share::Total => total.into(),
            Share::PowerOfTwo => 2u64.saturating_pow(total),
        };
        points.saturating_mul(self.stake.into())
    }

    fn for_dealer(&self, amount: u64) -> u64 {
        let Ratio(times, per) = self.dealer_times;
        let scaled = amount.saturating_mul(times.into()).div_ceil(per.into());
        scaled.saturating_add(self.dealer_adds.into())
    }

    fn with_birds(&self, amount: u64, hits: u32) -> u64 {
        match self.bird_effect {
            BirdEffect::Double => amount.saturating_mul(1 << hits),
            BirdEffect::Add => amount.saturating_add((hits * self.stake).into()),
        }
    }
}

/// A suit tile or a wind counts round the table, with 1 for the dealer.
fn pointed_at(bird: Tile, dealer: Wind, seats: Seats) -> Option<Wind> {
    let counts = bird.has_kind() && !Kinds::DRAGONS.has(bird.kind());
    counts.then(|| seats.after(dealer, usize::from(bird.kind().number()) - 1))
}

impl OptionType for Ratio {
    fn to_value(&self) -> Value {
        match *self {
            Self(times, 1) => Value::Number(times.into()),
            Self(times, per) => Value::Name(format!("{times}/{per}")),
        }
    }

    fn from_value(option: &str, value: &Value) -> Result<Self> {
        let text = match value {
            Value::Number(number) => number.to_string(),
            Value::Name(text) => text.clone(),
            _ => return Err(wrong_type(option, "a whole number, or a fraction such as \"7/6\"")),
        };
        let (times, per) = text.split_once('/').unwrap_or((&text, "1"));
        let part = |part: &str| part.trim().parse().ok().filter(|n| (1..=MOST_TIMES).contains(n));
        let why = format_args!("use numbers from 1 to {MOST_TIMES}, as in 2 or \"7/6\"");
        let (times, per) = part(times).zip(part(per)).ok_or_else(|| wrong_value(option, why))?;
        Ok(Self(times, per))
    }
}
