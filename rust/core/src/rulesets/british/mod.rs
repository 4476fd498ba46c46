//! The options and presets of British mahjong.

mod payments;
mod scorer;
mod tables;

use crate::named::named;
use crate::rules::Customs;
use crate::rules::option::options;
use crate::rulesets::RuleSet;
use crate::rulesets::classical::MAX_LIMIT;
use crate::shape::{Form, Table};

pub const TABLE: Table = {
    use Form::*;
    Table::of(&[
        Standard,
        ThirteenOrphans,
        AllPairHonours,
        GatesOfHeaven,
        Snake,
        Knitting,
        TripleKnitting,
    ])
};

named! {
    /// Which snake is played.
    pub enum Snake: "choice" {
        Wriggling = "wriggling",
        Wriggly = "wriggly",
    }
}

options! {
    /// The defaults are the British Mah-Jong Association's.
    struct British {
        /// The most that a hand scores.
        limit: u32 = 1000 => 1..=MAX_LIMIT,
        /// The most chows in an ordinary hand.
        max_chows: u32 = 1 => 0..=4,
        /// The extra tile of the Gates of Heaven may be a 1 or a 9.
        gates_any_extra: bool = false,
        /// The `wriggling` snake pairs its 1 and has no melds; the `wriggly` pairs any tile, and
        /// may have exposed chows.
        snake: Snake = Snake::Wriggling,
    }
}

impl British {
    pub const MULTIMAHJONG: Self = Self { max_chows: 4, snake: Snake::Wriggly, ..Self::DEFAULT };

    pub(crate) const fn customs(&self) -> Customs {
        let mut table = TABLE.limiting_chows(self.max_chows as u8);
        table.gates_any_extra = self.gates_any_extra;
        table.wriggly_snake = matches!(self.snake, Snake::Wriggly);
        let usual = Customs::usual(RuleSet::British, table);
        Customs { replaces_flowers: true, scores_losers: true, ..usual }
    }
}
