//! One Sichuan deal, event by event.

use std::iter::{from_fn, once};

use super::Sichuan;
use crate::error::{Result, refuse};
use crate::named::Named;
use crate::rules::{Rules, Value};
use crate::rulesets::Book;
use crate::settlement::{DealEvent, Ending, Kong, Payment, Settlement, check_kongs};
use crate::tile::Wind;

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
    pub(super) rules: Rules,
    pub(super) options: Sichuan,
    pub(super) paid: Settlement,
    /// Each seat that has won, in the order of their first wins.
    pub(super) winners: Vec<Wind>,
    /// What each kong earned and has not given back.
    pub(super) incomes: Vec<Income>,
    events: Vec<DealEvent>,
    last_winner: Option<Wind>,
    pub(super) is_over: bool,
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
            rules: match options.void {
                Some(_) => rules.with(&[("void", Value::NONE)])?,
                None => rules.clone(),
            },
            options: Sichuan { void: None, ..options },
            paid: Settlement::among(rules.seats()),
            winners: Vec::new(),
            incomes: Vec::new(),
            events: Vec::new(),
            last_winner: None,
            is_over: false,
        })
    }

    /// Pays for a kong that stands: 2 from its discarder, 2 from each if it is concealed, and 1 from each
    /// if the tile just drawn is added. One that is robbed is no kong, so give only the win.
    ///
    /// # Errors
    ///
    /// If the deal is over, a seat has left it, or the hand has no room for another kong.
    pub fn kong(&mut self, seat: Wind, kong: Kong) -> Result<Settlement> {
        let event = DealEvent::kong(seat, kong);
        check_kongs(
            self.events.iter().filter(|old| old.seat == seat).chain([&event]),
            &self.rules,
        )?;
        self.pay_kong(seat, kong)
    }

    fn pay_kong(&mut self, seat: Wind, kong: Kong) -> Result<Settlement> {
        self.expect_playing(seat)?;
        let others = Vec::from_iter(self.playing().into_iter().filter(|&other| other != seat));
        let (payers, amount) = match kong {
            Kong::Claimed(giver) if giver == seat => {
                refuse!(Argument, "{seat} cannot claim its own discard for a kong")
            }
            Kong::Claimed(giver) => self.expect_playing(giver).map(|()| (vec![giver], 2))?,
            Kong::Concealed => (others, 2),
            Kong::Added => (others, 1),
            Kong::AddedLate => (others, 0),
        };
        let mut paid = Settlement::among(self.paid.seats);
        payers.into_iter().for_each(|payer| paid.pay(payer, seat, amount));
        self.incomes.push(Income { seat, payments: paid.payments.clone() });
        Ok(self.enter([DealEvent::kong(seat, kong)], paid))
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

        let after_kong = after_kong || ending.events().any(|win| win.follows_kong());
        if after_kong {
            let is_last = self.events.last().and_then(DealEvent::as_kong).is_some();
            let is_theirs = |income: &mut Income| is_last && Some(income.seat) == ending.discarder;
            let Some(income) = self.incomes.pop_if(is_theirs) else {
                refuse!(Argument, "after_kong needs the discarder's kong to be the last event");
            };
            let is_sole = self.options.kong_transfer && winners.len() == 1;
            income.give_up(is_sole.then(|| winners[0].seat), &mut paid);
        }

        for winner in winners {
            self.last_winner = Some(winner.seat);
            if !self.winners.contains(&winner.seat) {
                self.winners.push(winner.seat);
            }
        }
        self.is_over = self.playing().len() < 2;
        Ok(self.enter(ending.events().map(|win| DealEvent { after_kong, ..win }), paid))
    }

    /// Gives it these events, the standings last, and if it `ends` with them, the end of the wall. Kongs
    /// are not counted, as a stored deal may have too many.
    #[doc(hidden)]
    pub fn replay(&mut self, events: &[DealEvent], ends: bool) -> Result<()> {
        let mut in_play = events.iter().filter(|event| event.as_standing().is_none()).peekable();
        while let Some(first) = in_play.next() {
            if first.same_tile {
                refuse!(Ledger, "a win on the same_tile follows a win with the same discarder");
            }
            if let Some(kong) = first.as_kong() {
                self.pay_kong(first.seat, kong)?;
                continue;
            }
            let mut ending = Ending { discarder: first.discarder, ..Ending::default() };
            let mut after_kong = false;
            let is_joint = |next: &&DealEvent| next.same_tile && next.discarder == first.discarder;
            for win in once(first).chain(from_fn(|| in_play.next_if(is_joint))) {
                if ending.winners.contains(&win.seat) {
                    refuse!(Ledger, "{} is named twice", win.seat);
                }
                ending.scores[win.seat.index()].clone_from(&win.score);
                ending.winners.push(win.seat);
                after_kong |= win.after_kong;
            }
            self.win(&ending, after_kong)?;
        }
        let mut standings = [None; 4];
        for event in events {
            if let Some(standing) = event.as_standing()
                && standings[event.seat.index()].replace(standing).is_some()
            {
                refuse!(Ledger, "{} is named twice", event.seat);
            }
        }
        if standings != [None; 4] || ends && !self.is_over {
            self.end(&standings)?;
        }
        Ok(())
    }

    /// The table's rules, which name no void suit.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// What has happened, in order.
    pub fn events(&self) -> &[DealEvent] {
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
        next_dealer(&self.events)
    }

    /// Whether three have won and left, or the wall has ended.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    pub(super) fn expect_open(&self) -> Result<()> {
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

    /// Adds some events and their payments to the deal's.
    pub(super) fn enter(
        &mut self,
        events: impl IntoIterator<Item = DealEvent>,
        paid: Settlement,
    ) -> Settlement {
        for mut event in events {
            event.forget_tiles();
            self.events.push(event);
        }
        self.paid.add(paid.clone());
        paid
    }
}

/// As [`SichuanDeal::next_dealer`], for a deal with these events.
pub fn next_dealer(events: &[DealEvent]) -> Wind {
    let mut wins = events.iter().filter(|event| event.is_win());
    match (wins.next(), wins.next()) {
        (Some(first), Some(second)) if second.same_tile => first.discarder.unwrap_or_default(),
        (first, _) => first.map_or(Wind::East, |win| win.seat),
    }
}
