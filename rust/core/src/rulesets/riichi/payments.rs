//! Riichi payments.

use super::points::{Base, Payers};
use super::yakuman::liable_yakuman;
use super::{Liability, Riichi, RiichiBook, spoken};
use crate::error::{Result, refuse};
use crate::game::{Deal, Rotation, Terms};
use crate::scoring::Detail;
use crate::settlement::{
    End, Ending, Outcome, Penalty, STICK, Scored, Settlement, Settler, Speaker, Winner,
    way_of_winning,
};
use crate::tile::{Seats, Wind};

/// What each counter adds to a win, for each other player at the table.
const HONBA: u64 = 100;
/// What those who are not ready pay in all at an exhaustive draw, for each player but one.
const NOT_READY: u64 = 1000;

/// The row of the scoring table that has this total. Rows with one total have the same shares.
fn row(book: &impl RiichiBook, total: u32, Speaker { seat, self_drawn }: Speaker) -> Result<Base> {
    let pays_total = |base: &Base| base.total(seat, self_drawn, book.payers()) == total;
    let Some(base) = Base::all(self_drawn, book.options()).find(pays_total) else {
        let how = way_of_winning(self_drawn);
        refuse!(
            Argument,
            "no hand pays {seat} {total} {how} under these rules (a total leaves out honba and sticks)"
        );
    };
    Ok(base)
}

impl<B: RiichiBook> Rotation for B {
    fn rotate(&self, deal: Deal, outcome: &Outcome, seats: Seats) -> Deal {
        let stays = match &outcome.end {
            End::Drawn { ready, .. } => ready.contains(&Wind::East),
            _ => outcome.keeps_east(true),
        };
        let counted = stays || outcome.winners().is_empty();
        Deal {
            honba: if counted { deal.honba.saturating_add(1) } else { 0 },
            ..deal.next(stays, seats)
        }
    }

    fn usual_terms(&self, preset: &str) -> Terms {
        let (start, uma, oka) = match preset {
            "riichi" => (25_000, vec![20_000, 10_000], 20_000),
            "mahjong_soul" => (25_000, vec![15_000, 5_000], 0),
            "sanma" => (35_000, vec![20_000], 15_000),
            "mahjong_soul_sanma" => (35_000, vec![15_000], 0),
            _ => (30_000, vec![15_000, 5_000], 0),
        };
        Terms { start, rounds: Some(2), uma, oka, ..Terms::default() }
    }
}

impl<B: RiichiBook> Settler for B {
    /// Whether a total is in the scoring table shows when its row is looked up, to be paid.
    fn check_total(&self, Winner { seat, scored }: Winner, ending: &Ending) -> Result<()> {
        let Some(made) = scored.made() else { return Ok(()) };
        if !matches!(made.score.detail, Detail::Riichi { .. }) {
            refuse!(Argument, "{seat}'s score was not made under riichi rules");
        }
        if ending.riichi.contains(&seat) && !made.hand.is_concealed() {
            refuse!(
                Argument,
                "{seat} cannot have declared riichi: {} has a claimed meld",
                made.hand
            );
        }
        Ok(())
    }

    fn pay_win(&self, ending: &Ending, winners: &[Winner], paid: &mut Settlement) -> Result<()> {
        let read = |&winner| Won::read(winner, ending.discarder.is_none(), self);
        let hands = winners.iter().map(read).collect::<Result<_>>()?;
        self.options().pay_hands(hands, ending, winners, paid)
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

    /// It is paid as a self-drawn mangan, without honba or sticks.
    fn pay_nagashi(&self, seat: Wind, paid: &mut Settlement) -> Result<()> {
        if !self.options().nagashi_mangan {
            refuse!(
                Argument,
                "these rules have no nagashi mangan: it needs the option nagashi_mangan"
            );
        }
        for payer in paid.seats.others(seat) {
            paid.pay(payer, seat, Base::MANGAN.share(payer, seat, self.payers()).into());
        }
        Ok(())
    }

    /// A chombo is fined, or else paid as a self-drawn mangan in reverse.
    fn penalise(&self, offender: Wind, penalty: &mut Penalty) -> Result<()> {
        let share = |payee| Base::MANGAN.share(payee, offender, self.payers()).into();
        match self.options().chombo_fine {
            Some(fine) => penalty.fine = fine,
            None => penalty.pay_each(offender, share),
        }
        Ok(())
    }

    fn limit_name(&self, total: u32, speaker: Speaker) -> Option<&'static str> {
        row(self, total, speaker).ok()?.name()
    }

    fn hear(&self, text: &str, speaker: Speaker) -> Result<Option<u32>> {
        spoken::hear(text, speaker, self.options(), self.payers())
    }

    fn spoken_examples(&self) -> &'static str {
        ", or such as 3han30fu, mangan, 2000/4000 or 4000all"
    }

    fn total_in_seat(&self, total: u32, speaker: Speaker, to: Wind) -> Result<u32> {
        Ok(row(self, total, speaker)?.total(to, speaker.self_drawn, self.payers()))
    }
}

impl Riichi {
    /// Pays each winner in turn. The first, who is nearest to the discarder, takes the honba and
    /// the sticks, unless the rules give the others theirs.
    fn pay_hands(
        &self,
        mut hands: Vec<Won>,
        ending: &Ending,
        winners: &[Winner],
        paid: &mut Settlement,
    ) -> Result<()> {
        if ending.riichi.len() > ending.sticks as usize {
            refuse!(
                Argument,
                "sticks is {}, but it counts those of the seats in riichi, which names {} seats",
                ending.sticks,
                ending.riichi.len()
            );
        }
        for hand in &mut hands {
            ending.liable_for[hand.seat].map_or(Ok(()), |liable| hand.charge_to(liable, self))?;
        }
        if let Some(liable) =
            ending.liable.filter(|_| hands.iter().all(|hand| hand.liable.is_none()))
        {
            hand_fed_by(liable, &mut hands, self)?.charge_to(liable, self)?;
        }
        let mut honba = u64::from(ending.honba);
        let mut sticks = u64::from(ending.sticks);
        let mut own_sticks = [0; 4];
        if self.honba_for_each_winner {
            for (own, &winner) in own_sticks.iter_mut().zip(winners).skip(1) {
                let scored_riichi = winner.scored.made().is_some_and(|made| made.win.in_riichi());
                *own = sticks.min((scored_riichi || ending.riichi.contains(&winner.seat)).into());
                sticks -= *own;
            }
        }
        own_sticks[0] = sticks;
        for (hand, sticks) in hands.iter().zip(own_sticks) {
            hand.pay_points(ending.discarder, paid);
            hand.pay_honba(honba, ending.discarder, self, paid);
            paid.pay(None, hand.seat, STICK * sticks);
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
    fn read(
        Winner { seat, scored }: Winner<'a>,
        self_drawn: bool,
        book: &impl RiichiBook,
    ) -> Result<Self> {
        let base = row(book, scored.total(), Speaker { seat, self_drawn })?;
        Ok(Self { seat, scored, base, payers: book.payers(), liable: None })
    }

    /// Whether a player can be liable for it. A plain total is trusted if it is a yakuman's.
    fn allows_liability(&self, options: &Riichi) -> bool {
        match self.scored.score() {
            Some(score) => liable_yakuman(&score.elements, options).is_some(),
            None => self.base.in_yakuman() > 0,
        }
    }

    fn charge_to(&mut self, liable: Wind, options: &Riichi) -> Result<()> {
        let whole = self.base.in_yakuman();
        let total = self.scored.total();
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
        let &Self { seat, base, payers, .. } = self;
        let others = paid.seats.others(self.seat);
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
        let alone = match options.liable_pays_honba {
            true => self.liable.or(discarder),
            // If part of a self-draw is paid as usual, so are the honba.
            false => discarder.or(self.liable.filter(|_| self.base == Base::NONE)),
        };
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
