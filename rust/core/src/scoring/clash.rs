//! Facts of a win that cannot go with each other, with the hand, or with the rules.

use super::Scorer;
use super::win::Flags;
use crate::engine::{Flag, Hand, MeldKind, Result, Rules, Tile, Win};
use crate::error::refuse;
use crate::rules::with_book;

/// The flags that have a meaning under any rules.
const COMMON: Flags = {
    use Flag::*;
    Flags::of(&[SelfDrawn, LastTile, LastOfKind, Replacement, RobbedKong, FirstTurn, DoubleKong])
};

const NO_REPLACEMENT: &str = "no replacement: the kong ends it";

impl Win {
    /// Refuses what cannot have happened with this hand, or has no meaning under these rules.
    #[inline]
    pub(crate) fn check(&self, hand: &Hand, rules: &Rules) -> Result<()> {
        rules.table().admit(hand)?;
        rules.seats().admit(self.seat)?;
        if !rules.seats().winds().contains(&self.round) {
            refuse!(Argument, "{} rules have no {} round", rules.preset(), self.round);
        }
        if hand.melds_of(MeldKind::Unknown) > 0 {
            refuse!(Hand, "cannot score {hand}: the tiles of a meld(?) are not known");
        }
        if !rules.customs().chow_claims && hand.melds_of(MeldKind::Chow) > 0 {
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
        for kind in shown().map(|tile| tile.kind()) {
            rules.table().admit_tile(kind)?;
            let copies = shown().filter(|tile| tile.kind() == kind).count() as u8;
            if hand.held(kind) + copies > 4 {
                refuse!(Argument, "the hand and the indicators hold more than four of {kind}");
            }
        }
        Ok(())
    }

    #[inline]
    fn check_meaning(&self, rules: &Rules) -> Result<()> {
        let own = with_book!(rules.book(), options => options.own_flags());
        let preset = rules.preset();
        if let Some(flag) = self.flags.without(COMMON).without(own).iter().next() {
            refuse!(Argument, "{flag} has no meaning under {preset} rules");
        }
        if self.dealer.is_some() && !rules.customs().any_dealer {
            refuse!(Argument, "dealer has no meaning under {preset} rules, where East deals");
        }
        for (name, tiles) in [("dora", self.dora_indicators()), ("ura", self.ura_indicators())] {
            if !tiles.is_empty() && !rules.customs().riichi {
                refuse!(Argument, "{name}_indicators has no meaning under {preset} rules");
            }
        }
        Ok(())
    }

    #[inline]
    fn check_flags(&self, hand: &Hand, rules: &Rules) -> Result<()> {
        let kongs = || hand.melds().iter().filter(|meld| meld.is_kong()).count();
        let kind = self.tile.filter(|tile| tile.has_kind()).map(Tile::kind);
        if self.replacement() {
            let for_bonus = rules.customs().replaces_flowers && hand.bonus_bits() != 0;
            needs(self.self_drawn(), "replacement", "self_drawn: a discard is no replacement")?;
            let what = match (rules.customs().replaces_flowers, rules.table().norths) {
                (true, _) => "a kong in the hand, or a bonus tile",
                (_, true) => "a kong in the hand, or a kita",
                _ => "a kong in the hand",
            };
            needs(kongs() > 0 || for_bonus || hand.norths() > 0, "replacement", what)?;
        }
        if self.double_kong() {
            needs(self.replacement(), "double_kong", "replacement")?;
            needs(kongs() >= 2, "double_kong", "two kongs in the hand")?;
        }
        if self.robbed_kong() {
            let alone = kind.is_none_or(|kind| hand.held(kind) == 1);
            needs(!self.self_drawn(), "robbed_kong", "another player's tile, not self_drawn")?;
            needs(alone, "robbed_kong", "a hand with no other copy of the winning tile")?;
        }
        if self.last_of_kind() {
            let alone = kind.is_none_or(|kind| hand.concealed()[kind] == 1);
            needs(alone, "last_of_kind", "no other copy of the winning tile to be concealed")?;
        }
        if self.first_turn() {
            needs(hand.melds().is_empty(), "first_turn", "a hand with no meld")?;
            needs(hand.norths() == 0, "first_turn", "a hand with no kita")?;
            needs(!self.in_riichi(), "first_turn", "no riichi, which is declared with a discard")?;
            needs(!self.last_tile(), "first_turn", "a full wall, not last_tile")?;
        }
        if self.after_kong() {
            needs(!self.self_drawn(), "after_kong", "another player's tile, not self_drawn")?;
        }
        if self.heavenly_ready() || self.earthly_ready() {
            let flag = if self.heavenly_ready() { "heavenly_ready" } else { "earthly_ready" };
            needs(
                self.heavenly_ready() != self.earthly_ready(),
                flag,
                "no earthly_ready beside it",
            )?;
            needs(!self.first_turn(), flag, "a later win than first_turn")?;
            needs(hand.is_concealed(), flag, "a hand with no claimed meld")?;
        }
        if self.in_riichi() {
            let flag = if self.riichi() { "riichi" } else { "double_riichi" };
            needs(!(self.ippatsu() && self.replacement()), "ippatsu", NO_REPLACEMENT)?;
            needs(hand.is_concealed(), flag, "a hand with no claimed meld")
        } else {
            needs(!self.ippatsu(), "ippatsu", "riichi")?;
            needs(self.ura_indicators().is_empty(), "ura_indicators", "riichi")
        }
    }
}

#[inline]
fn needs(holds: bool, flag: &str, what: &str) -> Result<()> {
    if !holds {
        refuse!(Argument, "{flag} needs {what}");
    }
    Ok(())
}
