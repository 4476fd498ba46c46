//! One Sichuan deal, event by event.

use super::{Sichuan, Standing};
use crate::error::{Result, refuse};
use crate::named::Named;
use crate::rules::{Rules, Value};
use crate::rulesets::Book;
use crate::scoring::Win;
use crate::settlement::{Ending, Payment, Settlement};
use crate::tile::Wind;

/// How a kong was made, which decides what it earns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SichuanKong {
    /// With this seat's discard. That seat pays 2.
    Claimed(Wind),
    /// Each player pays 2.
    Concealed,
    /// By adding the tile just drawn to a pung. Each player pays 1.
    Added,
    /// By adding a tile that was drawn earlier. Nobody pays.
    AddedLate,
}

/// Something that a [`SichuanDeal`] was given, with all that it needs to be given again.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SichuanEvent {
    Kong(Wind, SichuanKong),
    Win { fan: [Option<u32>; 4], discarder: Option<Wind>, after_kong: bool },
    End([Option<Standing>; 4]),
}

/// The payments of one Sichuan deal. Give it the kongs, the wins and the end of the wall as they
/// happen; each returns what is paid for it. One that is refused changes nothing.
///
/// ```
/// use pungchow::engine::{Ending, Scored, SichuanDeal, SichuanKong, Wind};
///
/// let mut deal = SichuanDeal::new(&"sichuan".parse()?)?;
/// deal.kong(Wind::East, SichuanKong::Concealed)?;
/// deal.win(&Ending::won_by(Wind::South, Scored::from_total(2)), false)?;
/// assert_eq!(deal.settlement().net(Wind::South), 15 - 2);
/// assert_eq!(deal.playing(), [Wind::East, Wind::West, Wind::North]);
/// # Ok::<(), pungchow::engine::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SichuanDeal {
    pub(crate) rules: Rules,
    pub(crate) options: Sichuan,
    pub(crate) paid: Settlement,
    /// Each seat that has won, in the order of their first wins.
    pub(crate) winners: Vec<Wind>,
    /// What each kong earned and has not given back.
    pub(crate) incomes: Vec<Income>,
    events: Vec<SichuanEvent>,
    next_dealer: Option<Wind>,
    last_winner: Option<Wind>,
    pub(crate) is_over: bool,
}

/// What one kong earned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Income {
    pub seat: Wind,
    pub payments: Vec<Payment>,
}

impl Income {
    /// Gives it back to those who paid it, or else all to `taker`.
    pub fn give_up(&self, taker: Option<Wind>, paid: &mut Settlement) {
        for payment in &self.payments {
            paid.pay(self.seat, taker.or(payment.payer), payment.amount);
        }
    }
}

impl SichuanDeal {
    /// A deal in which nothing has happened.
    ///
    /// # Errors
    ///
    /// If the rules are not Sichuan.
    pub fn new(rules: &Rules) -> Result<Self> {
        let &Book::Sichuan(options) = rules.book() else {
            refuse!(Rules, "a Sichuan deal needs Sichuan rules, not {}", rules.preset());
        };
        Ok(Self {
            // The void suit is one player's, and no concern of the table's.
            rules: rules.with(&[("void", Value::NONE)])?,
            options: Sichuan { void: None, ..options },
            paid: Settlement::among(rules.seats()),
            winners: Vec::new(),
            incomes: Vec::new(),
            events: Vec::new(),
            next_dealer: None,
            last_winner: None,
            is_over: false,
        })
    }

    /// Pays for a kong that stands. One that is robbed is no kong, so give only the win.
    ///
    /// # Errors
    ///
    /// If the deal is over, or a seat has left it.
    pub fn kong(&mut self, seat: Wind, kong: SichuanKong) -> Result<Settlement> {
        self.expect_playing(seat)?;
        let others = Vec::from_iter(self.playing().into_iter().filter(|&other| other != seat));
        let (payers, amount) = match kong {
            SichuanKong::Claimed(giver) if giver == seat => {
                refuse!(Argument, "{seat} cannot claim its own discard for a kong")
            }
            SichuanKong::Claimed(giver) => self.expect_playing(giver).map(|()| (vec![giver], 2))?,
            SichuanKong::Concealed => (others, 2),
            SichuanKong::Added => (others, 1),
            SichuanKong::AddedLate => (others, 0),
        };
        let mut paid = Settlement::among(self.paid.seats);
        payers.into_iter().for_each(|payer| paid.pay(payer, seat, amount));
        self.incomes.push(Income { seat, payments: paid.payments.clone() });
        Ok(self.enter(SichuanEvent::Kong(seat, kong), paid))
    }

    /// Pays the winners of one tile. `after_kong` says that the discarder gave it up straight after
    /// their kong, which a score made with that flag says too.
    ///
    /// # Errors
    ///
    /// As for [`settle`](crate::engine::settle); if the deal is over or a seat has left it; and if
    /// there was no such kong.
    pub fn win(&mut self, ending: &Ending, after_kong: bool) -> Result<Settlement> {
        if ending.winners.is_empty() {
            refuse!(Argument, "a win needs a winner; if the wall has run out, end the deal");
        }
        let winners = ending.check(&self.rules)?;
        let mut named = ending.winners.iter().chain(&ending.discarder);
        named.try_for_each(|&seat| self.expect_playing(seat))?;
        let mut paid = Settlement::among(self.paid.seats);
        self.options.pay_from(&self.playing(), ending, &winners, &mut paid)?;

        let after_kong = after_kong
            || winners.iter().any(|winner| winner.scored.win().is_some_and(Win::after_kong));
        if after_kong {
            let is_last = matches!(self.events.last(), Some(SichuanEvent::Kong(..)));
            let is_theirs = |income: &mut Income| is_last && Some(income.seat) == ending.discarder;
            let Some(income) = self.incomes.pop_if(is_theirs) else {
                refuse!(Argument, "after_kong needs the discarder's kong to be the last event");
            };
            let is_sole = self.options.kong_transfer && winners.len() == 1;
            income.give_up(is_sole.then(|| winners[0].seat), &mut paid);
        }

        let first = if winners.len() > 1 { ending.discarder } else { Some(winners[0].seat) };
        self.next_dealer = self.next_dealer.or(first);
        let mut fan = [None; 4];
        for winner in winners {
            fan[winner.seat.index()] = Some(winner.scored.total());
            self.last_winner = Some(winner.seat);
            if !self.winners.contains(&winner.seat) {
                self.winners.push(winner.seat);
            }
        }
        self.is_over = self.playing().len() < 2;
        Ok(self.enter(SichuanEvent::Win { fan, discarder: ending.discarder, after_kong }, paid))
    }

    /// The table's rules, which name no void suit.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// What has happened, in order.
    #[doc(hidden)]
    pub fn events(&self) -> &[SichuanEvent] {
        &self.events
    }

    /// Every payment so far, those between the same two joined.
    pub fn settlement(&self) -> &Settlement {
        &self.paid
    }

    /// The seats that are still in, East first.
    pub fn playing(&self) -> Vec<Wind> {
        let is_in = |seat: &Wind| self.options.blood_river || !self.winners.contains(seat);
        self.paid.seats.winds().iter().copied().filter(is_in).collect()
    }

    /// The seats that have won, in the order of their first wins.
    pub fn winners(&self) -> &[Wind] {
        &self.winners
    }

    /// The next seat after this one that is still in.
    pub fn after(&self, seat: Wind) -> Wind {
        let playing = self.playing();
        self.paid.seats.others(seat).find(|other| playing.contains(other)).unwrap_or(seat)
    }

    /// Who draws after the last win, if there has been one.
    pub fn next_to_draw(&self) -> Option<Wind> {
        self.last_winner.map(|seat| self.after(seat))
    }

    /// Who deals next: the first winner; the discarder, if several won first; or else East again.
    pub fn next_dealer(&self) -> Wind {
        self.next_dealer.unwrap_or(Wind::East)
    }

    /// Whether three have won and left, or the wall has ended.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    pub(crate) fn expect_open(&self) -> Result<()> {
        if self.is_over {
            refuse!(Argument, "the deal is over");
        }
        Ok(())
    }

    fn expect_playing(&self, seat: Wind) -> Result<()> {
        self.expect_open()?;
        if !self.playing().contains(&seat) {
            refuse!(Argument, "{seat} has won and left the deal");
        }
        Ok(())
    }

    /// Adds an event and its payments to the deal's.
    pub(crate) fn enter(&mut self, event: SichuanEvent, paid: Settlement) -> Settlement {
        self.events.push(event);
        for &Payment { payer, payee, amount } in &paid.payments {
            self.paid.pay(payer, payee, amount);
        }
        paid
    }
}
