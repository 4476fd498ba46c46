//! What one seat scored, as settling takes it.

use crate::error::{Result, refuse};
use crate::hand::Hand;
use crate::rules::Rules;
use crate::rulesets::RuleSet;
use crate::scoring::{Score, Win, rate};
use crate::tile::Wind;

/// What one seat scored: a score, or a total alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scored {
    pub(crate) total: u32,
    pub(crate) made: Option<Made>,
}

/// A score, with the facts that it was made for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Made {
    pub score: Score,
    pub rule_set: RuleSet,
    pub seat: Wind,
    /// How the hand was won; `None` for a losing hand.
    pub self_drawn: Option<bool>,
    /// All that it was made from, where that is known.
    pub origin: Option<Box<(Hand, Win, Rules)>>,
}

impl Scored {
    /// A total alone, as a score-keeper would write it down.
    pub fn from_total(total: u32) -> Self {
        Self { total, made: None }
    }

    /// A score, with what it was made from.
    pub fn from_score(score: Score, hand: &Hand, win: &Win, rules: &Rules) -> Self {
        let (total, self_drawn) = (score.total, win.tile.map(|_| win.self_drawn()));
        let origin = Some(Box::new((*hand, *win, rules.clone())));
        let made = Made { score, rule_set: rules.rule_set(), seat: win.seat, self_drawn, origin };
        Self { total, made: Some(made) }
    }

    /// The total, in the rules' own unit.
    pub fn total(&self) -> u32 {
        self.total
    }

    /// The score, unless it is a total alone.
    pub fn score(&self) -> Option<&Score> {
        self.made.as_ref().map(|made| &made.score)
    }

    pub(crate) fn origin(&self) -> Option<&(Hand, Win, Rules)> {
        self.made.as_ref()?.origin.as_deref()
    }

    /// The facts that it was scored for, where they are known.
    pub(crate) fn win(&self) -> Option<&Win> {
        self.origin().map(|(_, win, _)| win)
    }

    /// Refuses a score that was made under other rules, if these would value its hand differently.
    pub(crate) fn check_worth(&self, seat: Wind, rules: &Rules) -> Result<()> {
        let Some((hand, win, own)) = self.origin().filter(|origin| origin.2 != rules.clone())
        else {
            return Ok(());
        };
        let worth =
            |rules: &Rules| rate(hand, win, rules).map(|rating| (rating.valid, rating.total));
        let why = match (worth(own), worth(&rules.in_the_deal_of(own))) {
            // A score that its own rules do not give has lost some facts, so nothing can be told.
            (there, here) if there == here || there != Ok((true, self.total)) => return Ok(()),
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
