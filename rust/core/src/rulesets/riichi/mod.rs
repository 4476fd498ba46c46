//! The options and presets of Japanese riichi.

pub mod dora;
mod flow;
mod fu;
mod payments;
pub mod points;
mod scorer;
mod spoken;
mod yaku;
mod yakuman;

use enumset::enum_set;

use points::Payers;

use crate::named::named;
use crate::rules::option::options;
use crate::rules::{Customs, Declaration, Dora, Flow, MultipleWins, PassedWin};
use crate::rulesets::RuleSet;
use crate::scoring::Pattern;
use crate::shape::{Form, Table, TableSettings};

/// How play goes on Tenhou and under the WRC's rules.
pub const FLOW: Flow = Flow {
    forbid_swap_calls: true,
    dead_wall: 14,
    max_kongs: Some(4),
    passed_win: PassedWin::Furiten,
    ..Flow::DEFAULT
};
pub const FLOW_WITH_ROBBING: Flow = Flow { rob_concealed_kong: true, ..FLOW };

named! {
    /// What a liable player pays for when yakuman stack.
    pub enum Liability: "choice" {
        Whole = "whole",
        Part = "part",
    }
}

options! {
    /// The defaults are Tenhou's.
    struct Riichi {
        /// An open hand may score All Simples.
        open_tanyao: bool = true,
        /// Each red five is a han.
        red_fives: bool = true,
        /// 4 han 30 fu and 3 han 60 fu round up to mangan.
        round_up_mangan: bool = false,
        /// 13 han or more pay as a yakuman, not as sanbaiman.
        counted_yakuman: bool = true,
        /// Four forms count as two yakuman.
        double_yakuman: bool = false,
        /// Different yakuman add up.
        stack_yakuman: bool = true,
        /// The fu for a pair that is both the seat's and the round's wind: 2 or 4.
        double_wind_fu: u32 = 4 => [2, 4],
        /// A win on a discard before one's first turn is a mangan.
        renhou: bool = false,
        /// Wins on one discard: the `nearest` only, `two` (three abort the hand), or `all`.
        multiple_wins: MultipleWins = MultipleWins::Two,
        /// A liable player pays for the `whole` of stacked yakuman, or only the liable `part`.
        liability: Liability = Liability::Whole,
        /// A liable player pays all the honba, even where others pay for part of the hand.
        liable_pays_honba: bool = true,
        /// A hand is ready even if the last copies of its only wait lie in its own melds.
        ready_on_melded_wait: bool = true,
        /// A kong in riichi needs its three tiles to be a pung in every reading of the hand.
        riichi_kong_needs_pung: bool = false,
        /// Each of several winners gets the honba, and their own riichi stick back.
        honba_for_each_winner: bool = false,
        /// A player may be liable for Four Kongs.
        four_kongs_liability: bool = false,
        /// Blessing of Heaven takes whichever dealt tile scores best as the winning one.
        heaven_takes_best_tile: bool = false,
        /// A hand in riichi may be dead, and so not ready at a draw.
        dead_riichi: bool = false,
        /// Discarding only terminals and honours is paid as a mangan at a draw.
        nagashi_mangan: bool = true,
        /// The indicator for a claimed or added kong waits for the discard.
        late_kong_dora: bool = true,
        /// Nine terminals, four winds, four riichi and four kongs end a hand early.
        abortive_draws: bool = true,
        /// The fewest draws left with which riichi may be declared.
        riichi_min_left: u32 = 4 => 0..=70,
        /// Riichi needs the points for its stick.
        riichi_needs_points: bool = true,
        /// What a chombo takes off the final result. With none, the offender pays a mangan.
        chombo_fine: Option<u32> = None,
        /// The points that end a game on time. With none, there is no extra round or early stop.
        goal: Option<u32> = Some(30_000),
        /// A game ends when a player has less than no points.
        ends_below_zero: bool = true,
        /// Equal scores share their places. Otherwise whoever dealt earlier is ahead.
        shared_places: bool = false,
        /// The riichi sticks that are left at the end go to first place.
        sticks_to_first: bool = true,
    }
}

/// A riichi book for any number of players. Scoring, payments and play are written once for all such.
pub trait RiichiBook {
    fn options(&self) -> &Riichi;

    fn payers(&self) -> Payers {
        Payers::OF_FOUR
    }

    /// What scores here, but not among four.
    fn own_patterns(&self) -> &'static [Pattern] {
        &[]
    }

    /// Whether letting a kita go by that would win is furiten.
    fn kita_furiten(&self) -> bool {
        true
    }
}

impl RiichiBook for Riichi {
    fn options(&self) -> &Riichi {
        self
    }
}

impl Riichi {
    pub const MAHJONG_SOUL: Self = Self {
        double_yakuman: true,
        multiple_wins: MultipleWins::All,
        liability: Liability::Part,
        heaven_takes_best_tile: true,
        ..Self::DEFAULT
    };

    /// What the books for play at a real table have in common.
    const TOURNAMENT: Self = Self {
        nagashi_mangan: false,
        goal: None,
        ends_below_zero: false,
        shared_places: true,
        late_kong_dora: false,
        abortive_draws: false,
        riichi_needs_points: false,
        ..Self::DEFAULT
    };

    pub const WRC: Self = Self {
        red_fives: false,
        round_up_mangan: true,
        double_wind_fu: 2,
        renhou: true,
        multiple_wins: MultipleWins::Nearest,
        liable_pays_honba: false,
        ready_on_melded_wait: false,
        riichi_kong_needs_pung: true,
        liability: Liability::Part,
        four_kongs_liability: true,
        riichi_min_left: 1,
        chombo_fine: Some(30_000),
        sticks_to_first: false,
        ..Self::TOURNAMENT
    };

    pub const EMA: Self = Self {
        red_fives: false,
        counted_yakuman: false,
        stack_yakuman: false,
        renhou: true,
        multiple_wins: MultipleWins::All,
        liable_pays_honba: false,
        ready_on_melded_wait: false,
        riichi_kong_needs_pung: true,
        honba_for_each_winner: true,
        dead_riichi: true,
        chombo_fine: Some(20_000),
        ..Self::TOURNAMENT
    };

    pub const EMA_2025: Self =
        Self { round_up_mangan: true, double_wind_fu: 2, riichi_min_left: 1, ..Self::EMA };

    pub(crate) const fn customs(&self) -> Customs {
        let table = Table::new(TableSettings {
            forms: enum_set!(Form::Standard | Form::SevenPairs | Form::ThirteenOrphans),
            ready_on_melded_wait: self.ready_on_melded_wait,
            ..TableSettings::USUAL
        });
        Customs {
            red_fives: self.red_fives,
            flowers: false,
            multiple_wins: self.multiple_wins,
            counters: true,
            declaration: Declaration::Riichi,
            dora: if self.late_kong_dora { Dora::WithDiscard } else { Dora::BeforeReplacement },
            // Three wins abort a hand even where nothing else does.
            abortive_draws: self.abortive_draws || matches!(self.multiple_wins, MultipleWins::Two),
            riichi_kong_needs_pung: self.riichi_kong_needs_pung,
            dead_riichi: self.dead_riichi,
            riichi_needs_points: self.riichi_needs_points,
            step: 100,
            shared_places: self.shared_places,
            sticks_to_first: self.sticks_to_first,
            goal: self.goal,
            ends_below_zero: self.ends_below_zero,
            ..Customs::usual(RuleSet::Riichi, table)
        }
    }
}
