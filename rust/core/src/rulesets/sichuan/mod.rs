//! The options and presets of Sichuan Bloody mahjong.

mod deal;
mod flow;
mod payments;
mod scorer;
mod wall;

pub use deal::SichuanDeal;

use enumset::enum_set;

use crate::named::named;
use crate::rules::option::options;
use crate::rules::{Customs, Exchange, Flow, LastClaims, MultipleWins, PassedWin, Suit};
use crate::rulesets::RuleSet;
use crate::shape::{Form, Table, TableSettings, Void};
use crate::tile::Kinds;

pub const FLOW: Flow = Flow {
    chow_claims: false,
    last_discard_claims: LastClaims::Pung,
    passed_win: PassedWin::MoreFan,
    ..Flow::DEFAULT
};
pub const ONLINE_FLOW: Flow = Flow { exchange: Exchange::Dice, ..FLOW };

named! {
    /// What a self-draw adds.
    pub enum SelfDraw: "choice" {
        AddBase = "add_base",
        AddFan = "add_fan",
    }
}

named! {
    /// What a player pays who still holds the void suit when the wall ends.
    pub enum FlowerPig: "choice" {
        Penalty = "penalty",
        PaysTable = "pays_table",
    }
}

options! {
    /// The defaults are the Mahjong International League's.
    struct Sichuan {
        /// This player's void suit: `m`, `p` or `s`. With none, whichever serves a hand best.
        void: Option<Suit> = None,
        /// The cap on fan.
        max_fan: u32 = 3 => 1..=16,
        /// A self-draw adds one point from each payer (`add_base`), or one fan (`add_fan`).
        self_draw: SelfDraw = SelfDraw::AddBase,
        /// All Simples, Outside Hand, 2-5-8 Pungs, and Heavenly and Earthly Hands score.
        extra_patterns: bool = false,
        /// A sole winner on the discard after a kong takes its income, which is otherwise refunded.
        kong_transfer: bool = false,
        /// A flower pig pays a `penalty` to nobody, or `pays_table`.
        flower_pig: FlowerPig = FlowerPig::Penalty,
        /// Winners stay in, and may win again until the wall ends.
        blood_river: bool = false,
    }
}

impl Sichuan {
    pub const ONLINE: Self = Self {
        max_fan: 7,
        self_draw: SelfDraw::AddFan,
        extra_patterns: true,
        kong_transfer: true,
        flower_pig: FlowerPig::PaysTable,
        ..Self::DEFAULT
    };

    pub(crate) const fn customs(&self) -> Customs {
        let table = Table::new(TableSettings {
            forms: enum_set!(Form::Standard | Form::SevenPairs),
            kinds: Kinds::ALL.without(Kinds::HONOURS),
            bonus: false,
            four_alike_pairs: true,
            ready_on_melded_wait: true,
            void: if let Some(suit) = self.void { Void::Suit(suit as u8) } else { Void::Any },
            ..TableSettings::USUAL
        });
        Customs {
            flowers: false,
            multiple_wins: MultipleWins::All,
            plays_on: true,
            winners_stay: self.blood_river,
            ..Customs::usual(RuleSet::Sichuan, table)
        }
    }
}
