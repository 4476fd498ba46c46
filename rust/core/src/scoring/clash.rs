//! Facts of a win that cannot go with each other, with the hand, or with the rules.

use super::win::Flags;
use super::{Flag, Win};
use crate::error::{Result, refuse};
use crate::hand::{Hand, MeldKind};
use crate::rules::Rules;

/// The flags that have a meaning under any rules.
const COMMON: Flags = {
    use Flag::*;
    enumset::enum_set!(
        SelfDrawn | LastTile | LastOfKind | Replacement | RobbedKong | FirstTurn | DoubleKong
    )
};

impl Win {
    /// Refuses what cannot have happened with this hand, or has no meaning under these rules.
    #[inline]
    pub(crate) fn check(&self, hand: &Hand, rules: &Rules) -> Result<()> {
        rules.table().admit(hand)?;
        rules.seats().admit(self.seat)?;
        if !rules.seats().winds().contains(&self.round) {
            refuse!(Argument, "{} rules have no {} round", rules.preset(), self.round);
        }
        hand.expect_known("score")?;
        if !rules.flow().chow_claims && hand.melds_of(MeldKind::Chow) > 0 {
            refuse!(Hand, "cannot score {hand}: no chow can be claimed, as chow_claims is off");
        }
        if let Some(tile) = self.tile {
            // A plain five may stand for a red one, but a red one that the hand lacks is a lost han.
            let held = if !tile.has_kind() || tile.is_red() {
                hand.count(tile)
            } else {
                hand.concealed()[tile]
            };
            if held == 0 {
                let part = if tile.is_bonus() { "bonus" } else { "concealed" };
                refuse!(Hand, "the winning tile {tile} is not among the {part} tiles of {hand}");
            }
        }
        self.check_meaning(rules)?;
        self.check_flags(hand, rules)?;
        self.check_indicators(hand, rules)
    }

    /// Whether facts that suit one hand suit another with the same melds, won on a concealed tile.
    #[inline]
    pub(crate) fn suits(&self, hand: &Hand, rules: &Rules) -> bool {
        let turns_on_tiles = self.robbed_kong() || self.last_of_kind();
        (!turns_on_tiles || self.check_flags(hand, rules).is_ok())
            && self.check_indicators(hand, rules).is_ok()
    }

    #[inline]
    fn check_indicators(&self, hand: &Hand, rules: &Rules) -> Result<()> {
        if self.dora_indicators().is_empty() && self.ura_indicators().is_empty() {
            return Ok(());
        }
        self.check_shown(hand, rules)
    }

    fn check_shown(&self, hand: &Hand, rules: &Rules) -> Result<()> {
        let shown = || self.dora_indicators().iter().chain(self.ura_indicators());
        for &tile in shown() {
            rules.table().admit_tile(tile)?;
            let kind = tile.kind();
            let copies = shown().filter(|tile| tile.kind() == kind).count() as u8;
            if hand.held(kind) + copies > 4 {
                refuse!(Argument, "the hand and the indicators hold more than four of {kind}");
            }
        }
        Ok(())
    }

    #[inline]
    fn check_meaning(&self, rules: &Rules) -> Result<()> {
        let own = rules.own_flags();
        let preset = rules.preset();
        if let Some(flag) = (self.flags - COMMON - own).iter().next() {
            refuse!(Argument, "{flag} has no meaning under {preset} rules");
        }
        if self.dealer.is_some() && !rules.customs().any_dealer {
            refuse!(Argument, "dealer has no meaning under {preset} rules, where East deals");
        }
        for (name, tiles) in [("dora", self.dora_indicators()), ("ura", self.ura_indicators())] {
            if !tiles.is_empty() && !rules.customs().has_dora() {
                refuse!(Argument, "{name}_indicators has no meaning under {preset} rules");
            }
        }
        Ok(())
    }

    #[inline]
    fn check_flags(&self, hand: &Hand, rules: &Rules) -> Result<()> {
        if let Some((flag, need)) = self.unmet_need(hand, rules) {
            refuse!(Argument, "{flag} needs {}", need.words(rules));
        }
        if !self.ura_indicators().is_empty() && !self.in_riichi() {
            refuse!(Argument, "ura_indicators needs riichi");
        }
        Ok(())
    }
}
