//! What a flag needs of the hand and of the other facts. Each flag names its needs in `win`.

use super::{Flag, Win};
use crate::hand::Hand;
use crate::named::Named;
use crate::rules::Rules;
use crate::tile::Tile;

/// Something without which a flag cannot be true.
#[derive(Clone, Copy)]
pub enum Need {
    /// The tile was drawn.
    Draw,
    /// The tile was another player's.
    GivenTile,
    /// The hand has something that is replaced: a kong, or whatever else the rules replace.
    SomethingReplaced,
    TwoKongs,
    NoMeld,
    NoClaimedMeld,
    NoKita,
    /// The hand holds no other copy of the winning kind.
    OnlyCopy,
    /// It may hold others in its melds.
    OnlyConcealedCopy,
    /// Riichi of either sort.
    InRiichi,
    NotInRiichi,
    With(Flag),
    /// The flag is not set; and how to say so after "needs".
    Without(Flag, &'static str),
}

impl Need {
    #[inline]
    pub fn is_met(self, win: &Win, hand: &Hand, rules: &Rules) -> bool {
        let kind = || win.tile.filter(|tile| tile.has_kind()).map(Tile::kind);
        match self {
            Self::Draw => win.self_drawn(),
            Self::GivenTile => !win.self_drawn(),
            Self::SomethingReplaced => {
                let for_bonus = rules.customs().replaces_flowers && hand.bonus_bits() != 0;
                hand.kongs() > 0 || for_bonus || hand.norths() > 0
            }
            Self::TwoKongs => hand.kongs() >= 2,
            Self::NoMeld => hand.melds().is_empty(),
            Self::NoClaimedMeld => hand.is_concealed(),
            Self::NoKita => hand.norths() == 0,
            Self::OnlyCopy => kind().is_none_or(|kind| hand.held(kind) == 1),
            Self::OnlyConcealedCopy => kind().is_none_or(|kind| hand.concealed()[kind] == 1),
            Self::InRiichi => win.in_riichi(),
            Self::NotInRiichi => !win.in_riichi(),
            Self::With(flag) => win.has(flag),
            Self::Without(flag, _) => !win.has(flag),
        }
    }

    /// What is lacking, to go on a sentence that says "needs".
    pub fn words(self, rules: &Rules) -> &'static str {
        match self {
            Self::Draw => "self_drawn: a discard is no replacement",
            Self::GivenTile => "another player's tile, not self_drawn",
            Self::SomethingReplaced if rules.customs().replaces_flowers => {
                "a kong in the hand, or a bonus tile"
            }
            Self::SomethingReplaced if rules.table().norths => "a kong in the hand, or a kita",
            Self::SomethingReplaced => "a kong in the hand",
            Self::TwoKongs => "two kongs in the hand",
            Self::NoMeld => "a hand with no meld",
            Self::NoClaimedMeld => "a hand with no claimed meld",
            Self::NoKita => "a hand with no kita",
            Self::OnlyCopy => "a hand with no other copy of the winning tile",
            Self::OnlyConcealedCopy => "no other copy of the winning tile to be concealed",
            Self::InRiichi => "riichi",
            Self::NotInRiichi => "no riichi, which is declared with a discard",
            Self::With(flag) => flag.name(),
            Self::Without(_, words) => words,
        }
    }
}

impl Win {
    /// The facts that are left once the player has claimed a meld.
    pub(crate) fn after_a_claim(self) -> Self {
        let is_lost = |need| matches!(need, Need::NoMeld | Need::NoClaimedMeld | Need::InRiichi);
        self.without_ura().dropping(is_lost)
    }

    /// The facts that are left if the winning tile is a discard.
    pub(crate) fn on_a_discard(self) -> Self {
        self.with(Flag::SelfDrawn, false).dropping(|need| matches!(need, Need::Draw))
    }

    /// Without the flags that have a lost need, or that need a flag before them which has.
    fn dropping(self, is_lost: impl Fn(Need) -> bool) -> Self {
        self.flags().fold(self, |left, flag| {
            let fails = |&need: &Need| match need {
                Need::With(other) => !left.has(other),
                _ => is_lost(need),
            };
            left.with(flag, !flag.needs().iter().any(fails))
        })
    }
}
