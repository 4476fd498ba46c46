//! Settlement: who pays whom when a hand ends, who deals next, and how a game comes out.

pub mod ending;
mod payments;
mod penalty;
mod scored;
mod shares;
pub mod spoken;

pub use ending::Ending;
pub use ending::{Winner, way_of_winning};
pub use payments::{Payment, Settlement};
pub use penalty::{Penalty, penalty};
pub(crate) use scored::Made;
pub use scored::Scored;
pub use shares::{Counters, Shares};
pub use spoken::Speaker;
pub use spoken::{spoken_total, total_in_seat};

use crate::error::{Result, refuse};
use crate::game::Conduct;
use crate::game::{Deal, Outcome};
use crate::rules::Rules;
use crate::rulesets::with_book;
use crate::scoring::Score;
use crate::tile::{Seats, Wind};

/// What the limit is called where a book has only one.
const LIMIT: &str = "limit";

/// What a rule book says about payments, the deal and the game.
pub trait Settler {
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

    /// The deal that follows one with this outcome, sticks aside.
    fn rotate(&self, deal: Deal, outcome: Outcome, seats: Seats) -> Deal;

    /// Makes the payments to a seat that has discarded only terminals and honours.
    fn pay_nagashi(&self, _seat: Wind, _paid: &mut Settlement) -> Result<()> {
        refuse!(Argument, "only riichi rules have nagashi mangan");
    }

    /// Says what a false win costs.
    fn penalise(&self, _offender: Wind, _penalty: &mut Penalty) -> Result<()> {
        refuse!(Argument, "these rules fix no penalty: adjust the totals by what the table agrees");
    }

    /// How a whole game is played and ranked.
    fn conduct(&self) -> Conduct {
        Conduct::USUAL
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
    let (winners, mut paid) = (ending.check(rules)?, Settlement::among(rules.seats()));
    with_book!(rules.book(), options => options.pay_win(ending, &winners, &mut paid))?;
    Ok(paid)
}

/// The payments when the wall runs out with these seats ready. Only riichi rules have any.
///
/// # Errors
///
/// If a seat is not in play.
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
