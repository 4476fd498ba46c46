//! Settlement: who pays whom for the outcome of one hand.

mod ending;
mod events;
mod outcome;
mod payments;
mod penalty;
mod scored;
mod shares;
pub mod spoken;

pub use ending::{Ending, Winner, way_of_winning};
pub use events::{DealEvent, DealEventKind, Kong, Standing, check_kongs};
pub use outcome::{End, Outcome};
pub use payments::{Payment, STICK, Settlement};
pub use penalty::{Penalty, penalty};
pub use scored::{Made, Scored};
pub use shares::{Counters, Shares};
pub use spoken::{Speaker, spoken_total};

use crate::error::{Result, refuse};
use crate::hand::Hand;
use crate::rules::Rules;
use crate::rulesets::with_book;
use crate::scoring::Score;
use crate::shape::is_ready;
use crate::tile::Wind;

/// What the limit is called where a book has only one.
const LIMIT: &str = "limit";

/// What a rule book says about payments.
pub trait Settler {
    /// Refuses a winner's total that is too low to win with, or that can only be a slip of the pen.
    fn check_total(&self, winner: Winner, ending: &Ending) -> Result<()>;

    /// Makes the payments for a checked ending. The winners come nearest to the discarder first,
    /// and there are no more than the book allows.
    fn pay_win(&self, ending: &Ending, winners: &[Winner], paid: &mut Settlement) -> Result<()>;

    /// Whether a score is paid alike for a self-draw and for a discard, and so fits either ending.
    fn pays_either_way(&self, _score: &Score) -> bool {
        false
    }

    /// Makes the payments when the wall runs out. Most books have none.
    fn pay_draw(&self, _ready: &[Wind], _paid: &mut Settlement) -> Result<()> {
        Ok(())
    }

    /// Makes the payments for the checked events of a deal, which either `ends` with them or goes on.
    /// Most books pay nothing for a kong, and have no other events.
    fn pay_events(&self, events: &[DealEvent], _ends: bool, rules: &Rules) -> Result<Settlement> {
        if events.iter().any(|event| event.as_kong().is_none()) {
            refuse!(Rules, "a win ends the deal under {} rules", rules.preset());
        }
        Ok(Settlement::among(rules.seats()))
    }

    /// How a waiting hand stands at the end of the wall.
    fn standing(&self, hand: &Hand, rules: &Rules) -> Result<Standing> {
        Ok(if is_ready(hand, rules.table())? { Standing::Ready(0) } else { Standing::Unready })
    }

    /// Makes the payments to a seat that has discarded only terminals and honours.
    fn pay_nagashi(&self, _seat: Wind, _paid: &mut Settlement) -> Result<()> {
        refuse!(Argument, "only riichi rules have nagashi mangan");
    }

    /// Says what a false win costs.
    fn penalise(&self, _offender: Wind, _penalty: &mut Penalty) -> Result<()> {
        refuse!(Argument, "these rules fix no penalty: adjust the totals by what the table agrees");
    }

    /// The name of the limit that a total reaches.
    fn limit_name(&self, total: u32, _speaker: Speaker) -> Option<&'static str> {
        (total >= self.limit()?).then_some(LIMIT)
    }

    /// The highest total, where the book has just one limit.
    fn limit(&self) -> Option<u32> {
        None
    }

    /// The total of a score, in lower case, that is more than a number and its unit; `None` if it is
    /// no score.
    fn hear(&self, text: &str, _speaker: Speaker) -> Result<Option<u32>> {
        Ok(self.limit().filter(|_| text.trim() == LIMIT))
    }

    /// What [`Settler::hear`] takes, to go on a sentence that says "a whole number".
    fn spoken_examples(&self) -> &'static str {
        ""
    }

    /// What a total comes to for a winner in another seat.
    fn total_in_seat(&self, total: u32, _speaker: Speaker, _to: Wind) -> Result<u32> {
        Ok(total)
    }
}

/// The payments for a hand that was won.
///
/// ```
/// use pungchow::engine::{Ending, Rules, Scored, Wind, settle};
///
/// let ending = Ending::won_by(Wind::South, Scored::from_total(12));
/// assert_eq!(settle(&ending, &Rules::MCR)?.net(Wind::South), 60);
/// # Ok::<(), pungchow::engine::Error>(())
/// ```
///
/// # Errors
///
/// If no hand can end so under these rules, or a score is not valid or was made for another ending.
pub fn settle(ending: &Ending, rules: &Rules) -> Result<Settlement> {
    let winners = ending.check(rules)?;
    let mut paid = Settlement::among(rules.seats());
    match rules.house_payments() {
        Some(payments) => payments.pay_win(ending, &winners, &mut paid)?,
        None => with_book!(rules.book(), options => options.pay_win(ending, &winners, &mut paid))?,
    }
    Ok(paid)
}

/// The payments when the wall runs out with these seats ready. Only riichi rules have any.
///
/// # Errors
///
/// If a seat is not in play, or the rules pay a ready hand by its fan.
pub fn settle_draw(ready: &[Wind], rules: &Rules) -> Result<Settlement> {
    ready.iter().try_for_each(|&seat| rules.seats().admit(seat))?;
    let mut paid = Settlement::among(rules.seats());
    with_book!(rules.book(), options => options.pay_draw(ready, &mut paid))?;
    Ok(paid)
}

/// The payments when the wall runs out and these seats have nagashi mangan. They replace those of
/// [`settle_draw`], and the deal goes on as after any draw.
///
/// # Errors
///
/// If a seat is not in play, or the rules have no nagashi mangan.
pub fn settle_nagashi(seats: &[Wind], rules: &Rules) -> Result<Settlement> {
    seats.iter().try_for_each(|&seat| rules.seats().admit(seat))?;
    let mut paid = Settlement::among(rules.seats());
    for &seat in rules.seats().winds().iter().filter(|seat| seats.contains(seat)) {
        with_book!(rules.book(), options => options.pay_nagashi(seat, &mut paid))?;
    }
    Ok(paid)
}

/// How a waiting hand stands at the end of the wall, under rules that name its void suit if it has one.
/// The tiles alone cannot show a [`Standing::FinedPig`].
///
/// # Errors
///
/// If the hand is not waiting, or is not one of these rules.
pub fn standing(hand: &Hand, rules: &Rules) -> Result<Standing> {
    with_book!(rules.book(), book => book.standing(hand, rules))
}

/// The payments for the events of a deal, which either `ends` with them or goes on.
pub fn pay_events(events: &[DealEvent], ends: bool, rules: &Rules) -> Result<Settlement> {
    events.iter().try_for_each(|event| event.check(rules))?;
    let mut paid = with_book!(rules.book(), book => book.pay_events(events, ends, rules))?;
    if let Some(payments) = rules.house_payments() {
        payments.pay_kongs(events, &mut paid)?;
    }
    Ok(paid)
}
