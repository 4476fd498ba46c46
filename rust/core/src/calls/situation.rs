//! What the table knows about a player's choices that the hand does not.

use enumset::EnumSet;

use super::CallKind;
use crate::error::{Result, refuse};
use crate::hand::Hand;
use crate::rules::Rules;
use crate::shape::is_ready;

/// What the table knows that the hand does not. The default allows everything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Situation {
    pub(super) riichi: bool,
    pub(super) frozen: bool,
    /// The calls that the table's state rules out.
    barred: EnumSet<CallKind>,
}

impl Situation {
    /// The same, saying whether the player has declared riichi.
    pub fn in_riichi(self, riichi: bool) -> Self {
        Self { riichi, ..self }
    }

    /// The same, saying whether the player has won and plays on. Such a hand may only win again,
    /// or make a kong that keeps its waits.
    pub fn frozen(self, frozen: bool) -> Self {
        Self { frozen, ..self }
    }

    /// The same, allowing only these kinds of call.
    pub fn allowing(self, kinds: impl IntoIterator<Item = CallKind>) -> Self {
        Self { barred: !EnumSet::from_iter(kinds), ..self }
    }

    #[inline]
    pub(super) fn allows(self, kind: CallKind) -> bool {
        !self.barred.contains(kind)
    }

    /// Whether the hand must stay as it is.
    #[inline]
    pub(super) fn is_fixed(self) -> bool {
        self.riichi || self.frozen
    }

    /// Refuses what cannot be true of a player who holds `hand` between turns.
    #[inline]
    pub(super) fn check(self, hand: &Hand, rules: &Rules) -> Result<()> {
        if !self.is_fixed() {
            return Ok(());
        }
        if self.riichi && !rules.customs().has_riichi() {
            refuse!(Call, "riichi is set, but {} rules have no riichi", rules.preset());
        }
        if self.frozen && !rules.customs().winners_stay {
            refuse!(Call, "frozen is set, but under these rules no winner plays on");
        }
        if self.riichi && hand.melds().iter().any(|meld| meld.is_claimed()) {
            refuse!(Call, "riichi is set, but {hand} has a claimed meld");
        }
        if !is_ready(hand, rules.table())? {
            let flag = if self.riichi { "riichi" } else { "frozen" };
            refuse!(Call, "{flag} is set, but {hand} is not ready");
        }
        Ok(())
    }
}
