//! From a hand to a win that counts. It names no rule set: it asks the scorer.

mod advice;
mod bag;
mod calls;
mod danger;
mod graph;
mod nearest;
mod odds;
pub(crate) mod opening;
mod weak;
mod work;

pub(crate) use advice::best_action;
pub use advice::{Advice, Adviser};
pub use calls::Choice;
pub use danger::danger;
pub use odds::Odds;
pub use weak::{WeakWait, weak_waits};

use crate::error::{Result, refuse};
use crate::hand::Hand;
use crate::rules::Rules;
use crate::scoring::{Rating, Win, rate_checked};
use crate::shape::Split;
use crate::tile::Tile;

/// The terms on which to look for a valid win: the rules, and the facts that it will be scored with.
///
/// No claim or kong is made on the way. A later hand that the facts rule out is no win.
///
/// ```
/// use pungchow::engine::{Plan, Rules, Win, Wind, shanten};
///
/// // It is ready, but on a discard neither wait has a yaku.
/// let hand = "234m567p2399s chow(789s)".parse()?;
/// assert_eq!(shanten(&hand, Rules::RIICHI.table())?, 0);
/// let plan = Plan::new(&Rules::RIICHI, Win::new(Wind::South, Wind::East));
/// assert_eq!(plan.shanten(&hand)?, 2);
/// # Ok::<(), pungchow::engine::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Plan<'a> {
    rules: &'a Rules,
    win: Win,
    seen: &'a [Tile],
    most: u8,
    go_on: &'a dyn Fn() -> bool,
}

impl<'a> Plan<'a> {
    /// A plan with no tile seen and no bound on the distance. `win.tile` is not read.
    pub fn new(rules: &'a Rules, mut win: Win) -> Self {
        win.tile = None;
        Self { rules, win, seen: &[], most: u8::MAX, go_on: &|| true }
    }

    /// The same, with these tiles visible outside the hand, any dora indicators among them.
    pub fn seeing(self, seen: &'a [Tile]) -> Self {
        Self { seen, ..self }
    }

    /// The same, looking for no target beyond this shanten.
    pub fn within(self, most: u32) -> Self {
        Self { most: most.try_into().unwrap_or(u8::MAX), ..self }
    }

    /// The same, asking `go_on` every millisecond or so of a search, and giving up if it says no.
    pub fn watched_by(self, go_on: &'a dyn Fn() -> bool) -> Self {
        Self { go_on, ..self }
    }

    /// Refuses a hand that cannot be planned for on these terms.
    fn admit(&self, hand: &Hand) -> Result<()> {
        admit(hand, self.rules)?;
        self.win.check(hand, self.rules)
    }

    /// The rating of a later hand won on `kind`, by one split or by its best, unless the facts rule
    /// it out or the rules have no score for its form.
    #[inline]
    fn rate(&self, hand: &Hand, kind: Tile, split: Option<&Split>) -> Option<Rating> {
        let win = self.win.on(kind);
        win.suits(hand, self.rules).then(|| rate_checked(hand, &win, split, self.rules).ok())?
    }
}

/// Refuses a hand whose tiles are not all known for what they are.
fn admit(hand: &Hand, rules: &Rules) -> Result<()> {
    if rules.table().has_wilds() {
        refuse!(
            Rules,
            "plan does not take rules with wilds, and here {} is wild",
            rules.table().wilds()
        );
    }
    rules.table().admit(hand)?;
    hand.expect_known("plan for")
}
