//! The facts of a win that the tiles do not show.

use enumset::{EnumSet, EnumSetType};
use tinyvec::ArrayVec;

use super::need::Need;
use crate::error::{Result, refuse};
use crate::hand::Hand;
use crate::named::named;
use crate::rules::Rules;
use crate::tile::{Tile, Wind};

/// Declares each flag: its value in [`Flag`]; its name, which is also a method of [`Win`]; and each
/// [`Need`] without which it is refused.
macro_rules! flags {
    ($($(#[$doc:meta])+ $flag:ident = $name:ident $(needs [$($need:expr),+ $(,)?])?,)+) => {
        named! {
            /// Something that is true of a win.
            #[derive(EnumSetType)]
            #[enumset(no_super_impls)]
            #[non_exhaustive]
            pub enum Flag: "flag" {
                $($(#[$doc])+ $flag = stringify!($name),)+
            }
        }

        impl Flag {
            pub(crate) fn needs(self) -> &'static [Need] {
                use {Flag::*, Need::*};
                match self {
                    $($flag => &[$($($need),+)?],)+
                }
            }
        }

        impl Win {
            /// The first flag that is set and lacks something. It is spelt out flag by flag, which
            /// is quicker than a loop over [`Flag::needs`].
            #[inline]
            pub(crate) fn unmet_need(&self, hand: &Hand, rules: &Rules) -> Option<(Flag, Need)> {
                use {Flag::*, Need::*};
                $($($(if self.$name() && !$need.is_met(self, hand, rules) {
                    return Some(($flag, $need));
                })+)?)+
                None
            }

            $(
                $(#[$doc])+
                #[inline]
                pub fn $name(&self) -> bool {
                    self.has(Flag::$flag)
                }
            )+
        }
    };
}

flags! {
    /// The tile was drawn, not claimed.
    SelfDrawn = self_drawn,
    /// It was the last tile of the wall, or the discard after it.
    LastTile = last_tile,
    /// The other three of its kind were already visible.
    LastOfKind = last_of_kind needs [OnlyConcealedCopy],
    /// It was the replacement for a kong, or for whatever else the rules replace.
    Replacement = replacement needs [Draw, SomethingReplaced],
    /// It was robbed from another player's kong.
    RobbedKong = robbed_kong needs [GivenTile, OnlyCopy],
    /// It was the player's first draw, with no call made; or a discard before that draw, which
    /// under some rules must be East's first.
    FirstTurn = first_turn
        needs [NoMeld, NoKita, NotInRiichi, Without(LastTile, "a full wall, not last_tile")],
    /// It was the replacement for a second kong in one turn.
    DoubleKong = double_kong needs [With(Replacement), TwoKongs],
    /// The hand was ready from the first discard, and never changed.
    OriginalCall = original_call,
    /// It is East's thirteenth win in a row.
    ThirteenthWin = thirteenth_win,
    /// The player declared riichi.
    Riichi = riichi needs [NoClaimedMeld],
    /// The player declared riichi with the first discard.
    DoubleRiichi = double_riichi needs [NoClaimedMeld],
    /// The win came within one turn of the riichi.
    Ippatsu = ippatsu needs [InRiichi, Without(Replacement, "no replacement: the kong ends it")],
    /// The tile was given up straight after its player's kong.
    AfterKong = after_kong needs [GivenTile],
    /// The player declared ready on the dealt tiles.
    HeavenlyReady = heavenly_ready
        needs [Without(EarthlyReady, "no earthly_ready beside it"), LATER_WIN, NoClaimedMeld],
    /// The player declared ready within the table's first eight discards, before any call.
    EarthlyReady = earthly_ready needs [LATER_WIN, NoClaimedMeld],
}

const LATER_WIN: Need = Need::Without(Flag::FirstTurn, "a later win than first_turn");

/// A set of flags.
pub type Flags = EnumSet<Flag>;

/// The indicators of one sort: the first, and one for each kong.
pub type Indicators = ArrayVec<[Tile; 5]>;

/// How a hand ended. The default is East, in the East round, with no tile and no flag.
///
/// ```
/// use pungchow::engine::{Flag, Rules, Win, Wind, score};
///
/// let win = Win::new(Wind::South, Wind::East).on("2m".parse()?).with(Flag::Riichi, true);
/// assert_eq!(score(&"234567m345p23499s".parse()?, &win, &Rules::RIICHI)?.total, 2000);
/// # Ok::<(), pungchow::engine::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Win {
    /// The winning tile, which is in the hand. `None` scores a losing hand where the rules do.
    pub tile: Option<Tile>,
    /// The player's seat.
    pub seat: Wind,
    /// The wind of the round.
    pub round: Wind,
    /// The dealer's seat in this hand, where that need not be East. It is not
    /// [`Game::dealer`](crate::engine::Game::dealer), which is a player.
    pub dealer: Option<Wind>,
    pub(crate) flags: Flags,
    dora: Indicators,
    ura: Indicators,
}

impl Win {
    /// The facts for this seat and round, with no tile and no flag.
    #[inline]
    pub fn new(seat: Wind, round: Wind) -> Self {
        Self { seat, round, ..Self::default() }
    }

    /// The same, won on this tile.
    #[inline]
    pub fn on(self, tile: Tile) -> Self {
        Self { tile: Some(tile), ..self }
    }

    /// The same, with a flag set or not.
    #[inline]
    pub fn with(self, flag: Flag, holds: bool) -> Self {
        Self { flags: if holds { self.flags | flag } else { self.flags - flag }, ..self }
    }

    /// The same, with these dora indicators.
    ///
    /// # Errors
    ///
    /// If there are more than five, or one is no tile of a suit and no honour.
    pub fn with_dora(self, indicators: &[Tile]) -> Result<Self> {
        Ok(Self { dora: checked(indicators, "dora_indicators")?, ..self })
    }

    /// The same, with these indicators under the dora indicators.
    ///
    /// # Errors
    ///
    /// As for [`Win::with_dora`].
    pub fn with_ura(self, indicators: &[Tile]) -> Result<Self> {
        Ok(Self { ura: checked(indicators, "ura_indicators")?, ..self })
    }

    /// Whether a flag is set.
    #[inline]
    pub fn has(&self, flag: Flag) -> bool {
        self.flags.contains(flag)
    }

    /// The flags that are set.
    #[inline]
    pub fn flags(&self) -> impl Iterator<Item = Flag> + use<> {
        self.flags.iter()
    }

    /// The dora indicators.
    #[inline]
    pub fn dora_indicators(&self) -> &[Tile] {
        &self.dora
    }

    /// The indicators under them.
    #[inline]
    pub fn ura_indicators(&self) -> &[Tile] {
        &self.ura
    }

    pub(crate) fn without_ura(self) -> Self {
        Self { ura: Indicators::new(), ..self }
    }

    /// Whether the hand was won on the player's first draw, which for the dealer is the deal.
    #[inline]
    fn on_first_draw(&self) -> bool {
        self.first_turn() && self.self_drawn()
    }

    /// Whether the dealer won on the dealt tiles.
    #[inline]
    pub(crate) fn is_heavenly(&self) -> bool {
        self.on_first_draw() && self.is_dealers()
    }

    /// Whether another player won on their first draw.
    #[inline]
    pub(crate) fn is_earthly(&self) -> bool {
        self.on_first_draw() && !self.is_dealers()
    }

    /// Whether a player who is not the dealer won on a discard before their first draw.
    #[inline]
    pub(crate) fn on_first_discard(&self) -> bool {
        self.first_turn() && !self.self_drawn() && !self.is_dealers()
    }

    #[inline]
    pub(crate) fn is_dealers(&self) -> bool {
        self.seat == self.dealer.unwrap_or_default()
    }

    /// Whether riichi of either sort was declared.
    #[inline]
    pub(crate) fn in_riichi(&self) -> bool {
        self.riichi() || self.double_riichi()
    }
}

fn checked(tiles: &[Tile], name: &str) -> Result<Indicators> {
    if let Some(tile) = tiles.iter().find(|tile| !tile.has_kind()) {
        let what = if tile.is_bonus() { "bonus tile" } else { "joker" };
        refuse!(Argument, "{tile} is a {what}, and cannot be a dora indicator");
    }
    let Ok(indicators) = Indicators::try_from(tiles) else {
        refuse!(Argument, "{name} has {} tiles, but at most five are ever turned", tiles.len());
    };
    Ok(indicators)
}
