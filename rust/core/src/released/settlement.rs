//! Settlement, and the rotation of the deal.

use super::{Result, RuleSet, Rules, Score, Wind};
use crate::engine::{self, Seats};
use crate::settlement::Made;

/// What one seat scored: an [`engine::Scored`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scored {
    /// A total alone, as a score-keeper would write it down.
    Total(u32),
    /// A score, with the facts that it was made for.
    Score {
        /// The score.
        score: Score,
        /// The rule set that it was made under.
        rule_set: RuleSet,
        /// The seat that it was made for.
        seat: Wind,
        /// How the hand was won; `None` for a losing hand.
        self_drawn: Option<bool>,
    },
}

impl Scored {
    /// The total, in the rules' own unit.
    pub fn total(&self) -> u32 {
        match self {
            Self::Total(total) => *total,
            Self::Score { score, .. } => score.total,
        }
    }

    fn grown(self) -> engine::Scored {
        let mut grown = engine::Scored::from_total(self.total());
        if let Self::Score { score, rule_set, seat, self_drawn } = self {
            grown.made =
                Some(Made { score: score.grown(), rule_set, seat, self_drawn, origin: None });
        }
        grown
    }
}

/// How a hand was won: an [`engine::Ending`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ending {
    /// What each seat scored, East first.
    pub scores: [Option<Scored>; 4],
    /// The winner; under riichi rules there may be several.
    pub winners: Vec<Wind>,
    /// Who gave the winning tile; `None` for a self-draw.
    pub discarder: Option<Wind>,
    /// The player who must pay for the others, where the rules have one.
    pub liable: Option<Wind>,
    /// The riichi counters.
    pub honba: u32,
    /// The riichi sticks on the table.
    pub sticks: u32,
}

/// One debt to a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Payment {
    /// Who pays; `None` for the riichi sticks, which come from the table.
    pub payer: Option<Wind>,
    /// Who is paid.
    pub payee: Wind,
    /// How much; never 0.
    pub amount: u64,
}

/// Every payment for one hand: an [`engine::Settlement`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Settlement {
    /// The payments.
    pub payments: Vec<Payment>,
}

impl Settlement {
    /// What each seat gains or loses, East first. It sums to zero, sticks aside.
    pub fn net(&self) -> [i128; 4] {
        let grown = |&Payment { payer, payee, amount }| engine::Payment {
            payer,
            payee: Some(payee),
            amount,
        };
        let payments = self.payments.iter().map(grown).collect();
        let grown = engine::Settlement { payments, seats: Seats::FOUR };
        std::array::from_fn(|at| grown.net(Wind::East.after(at)))
    }

    fn of(settlement: engine::Settlement) -> Self {
        let to_player = |engine::Payment { payer, payee, amount }| {
            Some(Payment { payer, payee: payee?, amount })
        };
        Self { payments: settlement.payments.into_iter().filter_map(to_player).collect() }
    }
}

/// [`engine::settle`].
///
/// # Errors
///
/// As for that function.
pub fn settle(ending: &Ending, rules: &Rules) -> Result<Settlement> {
    let Ending { scores, winners, discarder, liable, honba, sticks } = ending.clone();
    let scores = scores.map(|scored| scored.map(Scored::grown));
    let ending =
        engine::Ending { scores, winners, discarder, liable, honba, sticks, ..Default::default() };
    engine::settle(&ending, rules).map(Settlement::of)
}

/// [`engine::settle_draw`]. What that refuses has no payments.
pub fn settle_draw(ready: &[Wind], rules: &Rules) -> Settlement {
    engine::settle_draw(ready, rules).map(Settlement::of).unwrap_or_default()
}

/// How a table stands when a hand is dealt: an [`engine::Deal`]. The default is a game's first hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Deal {
    /// The round wind. After North it is East again.
    pub round: Wind,
    /// The player who is East now, known by the seat that they had in the first hand.
    pub dealer: Wind,
    /// The riichi counters.
    pub honba: u32,
    /// The riichi sticks left from earlier hands.
    pub sticks: u32,
}

/// How a hand ended, as far as the next deal depends on it: an [`engine::Outcome`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome<'a> {
    /// The hand was won.
    Won {
        /// The seats that won.
        winners: &'a [Wind],
    },
    /// The wall ran out.
    Drawn {
        /// The seats that were ready.
        ready: &'a [Wind],
    },
    /// One of riichi's abortive draws.
    Aborted,
}

impl Deal {
    /// What a player puts on the table to declare riichi.
    pub const STICK: u64 = engine::Deal::STICK;

    /// The deal that follows this one, in which the seats in `riichi` each put down a stick.
    ///
    /// # Errors
    ///
    /// As for [`engine::Deal::after`].
    pub fn after(self, outcome: Outcome, riichi: &[Wind], rules: &Rules) -> Result<Self> {
        let outcome = match outcome {
            Outcome::Won { winners } => engine::Outcome::won(winners),
            Outcome::Drawn { ready } => engine::Outcome::drawn(ready),
            Outcome::Aborted => engine::Outcome::Aborted,
        };
        let Self { round, dealer, honba, sticks } = self;
        let engine::Deal { round, dealer, honba, sticks, .. } =
            engine::Deal { round, dealer, honba, sticks, streak: 0 }
                .after(outcome, riichi, rules)?;
        Ok(Self { round, dealer, honba, sticks })
    }
}
