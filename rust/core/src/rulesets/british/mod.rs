//! The options and presets of British mahjong.

mod flow;
mod payments;
mod scorer;
mod tables;

use enumset::enum_set;

use crate::named::named;
use crate::rules::option::options;
use crate::rules::{Customs, Flow, Refill};
use crate::rulesets::RuleSet;
use crate::rulesets::classical::{MAX_LIMIT, Ready};
use crate::shape::{Form, Table, TableSettings};

pub const TABLE: Table = {
    use Form::*;
    Table::new(TableSettings {
        forms: enum_set!(
            Standard
                | ThirteenOrphans
                | AllPairHonours
                | GatesOfHeaven
                | Snake
                | Knitting
                | TripleKnitting
        ),
        ..TableSettings::USUAL
    })
};

pub const FLOW: Flow = Flow { dead_wall: 14, refill: Refill::Never, ..Flow::DEFAULT };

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
        /// A hand may be declared ready with its first discard, as an `original` call, or `none` may.
        ready: Ready = Ready::Original,
        /// Whoever gives the winning tile to a hand that shows its danger pays for all.
        cannon: bool = true,
        /// The hand after a drawn one has no chows, wild 2s and three exchanges of tiles.
        goulash: bool = true,
    }
}

impl British {
    pub const MULTIMAHJONG: Self =
        Self { max_chows: 4, snake: Snake::Wriggly, goulash: false, ..Self::DEFAULT };

    pub(crate) const fn customs(&self) -> Customs {
        let table = Table::new(TableSettings {
            max_chows: Some(self.max_chows as u8),
            gates_any_extra: self.gates_any_extra,
            wriggly_snake: matches!(self.snake, Snake::Wriggly),
            ..TABLE.settings()
        });
        let usual = Customs::usual(RuleSet::British, table);
        Customs {
            replaces_flowers: true,
            scores_losers: true,
            declaration: self.ready.declaration(),
            goulash: self.goulash,
            ..usual
        }
    }
}
