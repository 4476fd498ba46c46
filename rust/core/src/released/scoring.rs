//! Scoring.

use std::borrow::Cow;

use super::{Element, Hand, Result, Rules, Split, Tile, Wind};
use crate::engine::{self, Flag};

/// How a hand ended: an [`engine::Win`]. The default is East, in the East round, with no flag set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Win<'a> {
    /// The winning tile, which is in the hand. `None` scores a losing hand where the rules do.
    pub tile: Option<Tile>,
    /// The player's seat.
    pub seat: Wind,
    /// The wind of the round.
    pub round: Wind,
    /// [`Flag::SelfDrawn`].
    pub self_drawn: bool,
    /// [`Flag::LastTile`].
    pub last_tile: bool,
    /// [`Flag::LastOfKind`].
    pub last_of_kind: bool,
    /// [`Flag::Replacement`].
    pub replacement: bool,
    /// [`Flag::RobbedKong`].
    pub robbed_kong: bool,
    /// [`Flag::FirstTurn`].
    pub first_turn: bool,
    /// [`Flag::DoubleKong`].
    pub double_kong: bool,
    /// [`Flag::OriginalCall`].
    pub original_call: bool,
    /// [`Flag::ThirteenthWin`].
    pub thirteenth_win: bool,
    /// [`Flag::Riichi`].
    pub riichi: bool,
    /// [`Flag::DoubleRiichi`].
    pub double_riichi: bool,
    /// [`Flag::Ippatsu`].
    pub ippatsu: bool,
    /// The dora indicators.
    pub dora_indicators: &'a [Tile],
    /// The indicators under them.
    pub ura_indicators: &'a [Tile],
}

impl Win<'_> {
    #[inline]
    fn grown(&self) -> Result<engine::Win> {
        let mut win = engine::Win::new(self.seat, self.round);
        win.tile = self.tile;
        win.with(Flag::SelfDrawn, self.self_drawn)
            .with(Flag::LastTile, self.last_tile)
            .with(Flag::LastOfKind, self.last_of_kind)
            .with(Flag::Replacement, self.replacement)
            .with(Flag::RobbedKong, self.robbed_kong)
            .with(Flag::FirstTurn, self.first_turn)
            .with(Flag::DoubleKong, self.double_kong)
            .with(Flag::OriginalCall, self.original_call)
            .with(Flag::ThirteenthWin, self.thirteenth_win)
            .with(Flag::Riichi, self.riichi)
            .with(Flag::DoubleRiichi, self.double_riichi)
            .with(Flag::Ippatsu, self.ippatsu)
            .with_dora(self.dora_indicators)?
            .with_ura(self.ura_indicators)
    }
}

/// What a hand is worth: an [`engine::Score`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    /// In the rules' own unit.
    pub total: u32,
    /// Why the hand may not be declared a win; `None` if it may.
    pub reason: Option<Cow<'static, str>>,
    /// What scores.
    pub elements: Vec<Element>,
    /// The reading that scores best; `None` for a losing hand or a flower win.
    pub split: Option<Split>,
    /// The figures that the total comes from.
    pub detail: Detail,
}

/// The figures behind a total, in the rule sets that have any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// The total is the sum of the elements, up to any cap.
    Sum,
    /// Riichi.
    Riichi {
        /// The han, dora included.
        han: u32,
        /// The fu, rounded up.
        fu: u32,
        /// How many true yakuman.
        yakuman: u32,
    },
    /// Classical and British.
    Classical {
        /// The points before doubling.
        points: u32,
        /// How many times they are doubled.
        doubles: u32,
    },
}

impl Score {
    /// Whether the hand reaches the rules' minimum.
    pub fn is_valid(&self) -> bool {
        self.reason.is_none()
    }

    #[inline]
    fn of(engine::Score { total, reason, elements, split, detail, .. }: engine::Score) -> Self {
        let detail = match detail {
            engine::Detail::Sum => Detail::Sum,
            engine::Detail::Riichi { han, fu, yakuman } => Detail::Riichi { han, fu, yakuman },
            engine::Detail::Classical { points, doubles } => Detail::Classical { points, doubles },
        };
        Self { total, reason, elements, split: split.as_ref().map(Split::of), detail }
    }

    /// The parts that settling reads.
    pub(super) fn grown(self) -> engine::Score {
        let Self { total, reason, elements, detail, .. } = self;
        let detail = match detail {
            Detail::Sum => engine::Detail::Sum,
            Detail::Riichi { han, fu, yakuman } => engine::Detail::Riichi { han, fu, yakuman },
            Detail::Classical { points, doubles } => engine::Detail::Classical { points, doubles },
        };
        engine::Score { total, reason, elements, detail, ..Default::default() }
    }
}

/// [`engine::score`].
///
/// # Errors
///
/// As for that function.
pub fn score(hand: &Hand, win: &Win, rules: &Rules) -> Result<Score> {
    engine::score(&hand.0, &win.grown()?, rules).map(Score::of)
}

/// [`engine::scored_waits`].
///
/// # Errors
///
/// As for that function.
pub fn scored_waits(hand: &Hand, win: &Win, rules: &Rules) -> Result<Vec<(Tile, Score)>> {
    let scores = engine::scored_waits(&hand.0, &win.grown()?, rules)?;
    Ok(scores.into_iter().map(|(tile, score)| (tile, Score::of(score))).collect())
}
