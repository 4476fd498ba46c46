//! What one seat scored, as settling takes it.

use serde::{Deserialize, Serialize};

use crate::error::{Result, refuse};
use crate::hand::Hand;
use crate::rules::Rules;
use crate::scoring::{Score, Win, rate};
use crate::tile::Wind;

/// What one seat scored: a score, or a total alone. Its JSON is the total.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Scored {
    total: u32,
    #[serde(skip)]
    made: Option<Box<Made>>,
}

/// A score, with all that it was made from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Made {
    pub score: Score,
    pub hand: Hand,
    pub win: Win,
    pub rules: Rules,
}

impl Scored {
    /// A total alone, as a score-keeper would write it down.
    pub fn from_total(total: u32) -> Self {
        Self { total, made: None }
    }

    /// A score, with what it was made from.
    pub fn from_score(score: Score, hand: &Hand, win: &Win, rules: &Rules) -> Self {
        let made = Made { score, hand: *hand, win: *win, rules: rules.clone() };
        Self { total: made.score.total, made: Some(Box::new(made)) }
    }

    /// The total, in the rules' own unit.
    pub fn total(&self) -> u32 {
        self.total
    }

    /// The score, unless it is a total alone.
    pub fn score(&self) -> Option<&Score> {
        self.made.as_ref().map(|made| &made.score)
    }

    pub(crate) fn made(&self) -> Option<&Made> {
        self.made.as_deref()
    }
}

impl Made {
    /// Refuses a score that was made under other rules, if these would value its hand differently.
    pub fn check_worth(&self, seat: Wind, rules: &Rules) -> Result<()> {
        let Self { score, hand, win, rules: own } = self;
        if own == rules {
            return Ok(());
        }
        let worth =
            |rules: &Rules| rate(hand, win, rules).map(|rating| (rating.valid, rating.total));
        let why = match (worth(own), worth(&rules.in_the_deal_of(own))) {
            // A score that its own rules do not give has lost some facts, so nothing can be told.
            (there, here) if there == here || there != Ok((true, score.total)) => return Ok(()),
            (_, Ok((true, total))) => format!("it is worth {total}"),
            (_, Ok((false, _))) => "it is no valid win".to_owned(),
            (_, Err(refusal)) => refusal.to_string(),
        };
        refuse!(
            Argument,
            "{seat}'s score was made under other rules, and under these {why}: score it again"
        );
    }
}
