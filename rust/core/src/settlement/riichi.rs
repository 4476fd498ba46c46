//! Riichi payments.

use super::{Deal, Ending, Outcome, Scored, Settlement, Settler, Winner, way_of_winning};
use crate::engine::{Detail, Result, Seats, Wind};
use crate::error::refuse;
use crate::rules::riichi::{Liability, Riichi};
use crate::rules::sanma::Sanma;
use crate::scoring::riichi::liable_yakuman;
use crate::scoring::riichi::points::{Base, Payers};

/// What each counter adds to a win, for each other player at the table.
const HONBA: u64 = 100;
/// What those who are not ready pay in all at an exhaustive draw, for each player but one.
const NOT_READY: u64 = 1000;

impl Settler for Riichi {
    fn pay_win(&self, ending: &Ending, winners: &[Winner], paid: &mut Settlement) -> Result<()> {
        self.pay_among(Payers::OF_FOUR, ending, winners, paid)
    }

    /// Each player who is not ready pays each who is an equal part of the whole.
    fn pay_draw(&self, ready: &[Wind], paid: &mut Settlement) -> Result<()> {
        let seats = paid.seats.winds();
        let whole = NOT_READY * (seats.len() as u64 - 1);
        let (payees, payers): (Vec<Wind>, Vec<Wind>) =
            seats.iter().partition(|seat| ready.contains(seat));
        for &payer in &payers {
            for &payee in &payees {
                paid.pay(payer, payee, whole / (payers.len() * payees.len()) as u64);
            }
        }
        Ok(())
    }

    fn rotate(&self, deal: Deal, outcome: Outcome, seats: Seats) -> Deal {
        let stays = match outcome {
            Outcome::Won { winners: kept } | Outcome::Drawn { ready: kept } => {
                kept.contains(&Wind::East)
            }
            Outcome::Aborted => true,
        };
        let counted = stays || outcome.winners().is_empty();
        Deal {
            honba: if counted { deal.honba.saturating_add(1) } else { 0 },
            ..deal.next(stays, seats)
        }
    }
}

impl Settler for Sanma {
    fn pay_win(&self, ending: &Ending, winners: &[Winner], paid: &mut Settlement) -> Result<()> {
        self.riichi.pay_among(Payers::of_three(self), ending, winners, paid)
    }

    fn pay_draw(&self, ready: &[Wind], paid: &mut Settlement) -> Result<()> {
        self.riichi.pay_draw(ready, paid)
    }

    fn rotate(&self, deal: Deal, outcome: Outcome, seats: Seats) -> Deal {
        self.riichi.rotate(deal, outcome, seats)
    }
}

impl Riichi {
    /// Pays each winner in turn. The first, who is nearest to the discarder, takes the honba and
    /// the sticks, unless the rules give the others theirs.
    fn pay_among(
        &self,
        payers: Payers,
        ending: &Ending,
        winners: &[Winner],
        paid: &mut Settlement,
    ) -> Result<()> {
        let self_drawn = ending.discarder.is_none();
        let read = |&winner| Won::read(winner, self_drawn, self, payers);
        let mut hands = winners.iter().map(read).collect::<Result<Vec<_>>>()?;
        if let Some(liable) = ending.liable {
            hand_fed_by(liable, &mut hands, self)?.charge_to(liable, self)?;
        }
        let (mut honba, mut sticks) = (u64::from(ending.honba), u64::from(ending.sticks));
        let mut own_sticks = [0; 4];
        if self.honba_for_each_winner {
            for (own, &winner) in own_sticks.iter_mut().zip(winners).skip(1) {
                *own = sticks.min(ending.has_stick(winner).into());
                sticks -= *own;
            }
        }
        own_sticks[0] = sticks;
        for (hand, sticks) in hands.iter().zip(own_sticks) {
            hand.pay_points(ending.discarder, paid);
            hand.pay_honba(honba, ending.discarder, self, paid);
            paid.pay(None, hand.seat, Deal::STICK * sticks);
            honba *= u64::from(self.honba_for_each_winner);
        }
        Ok(())
    }
}

/// A winning hand, in the parts that are paid differently.
struct Won<'a> {
    seat: Wind,
    scored: &'a Scored,
    /// What is paid in the usual way.
    base: Base,
    payers: Payers,
    /// The player who is liable for the rest.
    liable: Option<Wind>,
}

impl<'a> Won<'a> {
    /// Finds the total in the scoring table. Rows with the same total have the same shares.
    fn read(
        Winner { seat, scored }: Winner<'a>,
        self_drawn: bool,
        options: &Riichi,
        payers: Payers,
    ) -> Result<Self> {
        if let Some(score) = scored.score()
            && !matches!(score.detail, Detail::Riichi { .. })
        {
            refuse!(Argument, "{seat}'s score was not made under riichi rules");
        }
        let total = scored.total();
        let pays_total = |base: &Base| base.total(seat, self_drawn, payers) == total;
        let Some(base) = Base::all(self_drawn, options).find(pays_total) else {
            let how = way_of_winning(self_drawn);
            refuse!(
                Argument,
                "no hand pays {seat} {total} {how} under these rules (a total leaves out honba and sticks)"
            );
        };
        Ok(Self { seat, scored, base, payers, liable: None })
    }

    /// Whether a player can be liable for it. A plain total is trusted if it is a yakuman's.
    fn allows_liability(&self, options: &Riichi) -> bool {
        match self.scored.score() {
            Some(score) => liable_yakuman(&score.elements, options).is_some(),
            None => self.base.in_yakuman() > 0,
        }
    }

    fn charge_to(&mut self, liable: Wind, options: &Riichi) -> Result<()> {
        let (whole, total) = (self.base.in_yakuman(), self.scored.total());
        let part = match (options.liability, self.scored.score()) {
            (Liability::Whole, _) => whole,
            (_, Some(score)) => {
                liable_yakuman(&score.elements, options).map_or(whole, |part| part.min(whole))
            }
            (_, None) if whole > 1 && options.double_yakuman => refuse!(
                Argument,
                "a total of {total} does not say what part {liable} is liable for: pass the score"
            ),
            (_, None) => 1,
        };
        self.base = Base::yakuman(whole - part);
        self.liable = Some(liable);
        Ok(())
    }

    fn pay_points(&self, discarder: Option<Wind>, paid: &mut Settlement) {
        let (&Self { seat, base, payers, .. }, others) = (self, paid.seats.others(self.seat));
        let mut pay = |payer, amount: u32| paid.pay(payer, seat, amount.into());
        let usual = base.total(seat, discarder.is_none(), payers);
        match discarder {
            Some(discarder) => pay(discarder, usual),
            None => others.for_each(|payer| pay(payer, base.share(payer, seat, payers))),
        }
        if let Some(liable) = self.liable {
            let half = (self.scored.total() - usual) / 2;
            pay(liable, half);
            pay(discarder.unwrap_or(liable), half);
        }
    }

    fn pay_honba(
        &self,
        honba: u64,
        discarder: Option<Wind>,
        options: &Riichi,
        paid: &mut Settlement,
    ) {
        let liable = self.liable;
        let alone =
            if options.liable_pays_honba { liable.or(discarder) } else { discarder.or(liable) };
        for other in paid.seats.others(self.seat) {
            paid.pay(alone.unwrap_or(other), self.seat, HONBA * honba);
        }
    }
}

/// The one winning hand that `liable` can be liable for.
fn hand_fed_by<'h, 'a>(
    liable: Wind,
    hands: &'h mut [Won<'a>],
    options: &Riichi,
) -> Result<&'h mut Won<'a>> {
    let mut fed =
        hands.iter_mut().filter(|hand| hand.seat != liable && hand.allows_liability(options));
    match (fed.next(), fed.next()) {
        (Some(hand), None) => Ok(hand),
        (None, _) => refuse!(
            Argument,
            "{liable} cannot be liable: no other winner has Big Three Dragons{}",
            if options.four_kongs_liability {
                ", Big Four Winds or Four Kongs"
            } else {
                " or Big Four Winds"
            }
        ),
        (Some(one), Some(other)) => refuse!(
            Argument,
            "{liable} could be liable for {}'s hand or for {}'s: settle them one at a time",
            one.seat,
            other.seat
        ),
    }
}
