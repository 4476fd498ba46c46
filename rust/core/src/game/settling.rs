//! The entries that a game makes: for a hand, a penalty, an adjustment or its end.

use std::mem::{replace, take};

use super::entry::MOST_AMOUNT;
use super::{Entry, EntryKind, Game};
use crate::error::{Result, refuse};
use crate::named::Named;
use crate::rulesets::with_book;
use crate::settlement::{
    DealEvent, End, Ending, Outcome, Scored, Settlement, Settler, Speaker, check_kongs, pay_events,
    penalty, settle, settle_draw, settle_nagashi,
};
use crate::tile::{BySeat, Seats, Wind};

impl Game {
    /// Settles the hand being played. [`Game::record`] then moves on.
    ///
    /// ```
    /// use pungchow::engine::{End, Ending, Game, Outcome, Rules, Scored, Terms, Wind};
    ///
    /// let mut game = Game::new(&Rules::RIICHI, Terms::usual(&Rules::RIICHI))?;
    /// let mut ending = Ending::won_by(Wind::South, Scored::from_total(8000));
    /// ending.discarder = Some(Wind::West);
    /// let mut outcome = Outcome::from(End::Won(ending));
    /// outcome.riichi.push(Wind::East);
    /// game.record(&game.settle(outcome)?)?;
    /// assert_eq!(game.points().0, [24000, 34000, 17000, 25000]);
    /// # Ok::<(), pungchow::engine::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`settle`]; and if this hand cannot come out so.
    pub fn settle(&self, mut outcome: Outcome) -> Result<Entry> {
        let rules = self.rules();
        let mut entry = self.blank(EntryKind::Hand);
        if self.plays_on() {
            self.play_out(&mut outcome)?;
        }
        outcome.check(rules)?;
        check_kongs(outcome.events.iter(), rules)?;
        if let Some(seat) = outcome.riichi.iter().find(|&&seat| !self.can_stake(seat)) {
            refuse!(Argument, "{seat} cannot declare riichi without the points for its stick");
        }
        let mut paid = pay_events(&outcome.events, true, rules)?;
        let refunds = rules.house_payments().is_some_and(|payments| payments.refund_kongs);
        let is_drawn = outcome.winners().is_empty();
        if refunds && is_drawn {
            paid.payments.clear();
        }
        if self.plays_on() || !paid.payments.is_empty() {
            entry.keep_events(outcome.events);
        }
        entry.last_drawer = outcome.last_drawer.filter(|_| is_drawn && rules.last_drawer_deals());
        entry.riichi = outcome.riichi;
        match outcome.end {
            End::Won(ending) => paid.add(self.settle_win(ending, &mut entry)?),
            End::Drawn { ready, nagashi } => {
                paid.add(match nagashi.is_empty() {
                    true => settle_draw(&ready, rules)?,
                    false => settle_nagashi(&nagashi, rules)?,
                });
                entry.ready = ready;
                entry.nagashi = nagashi;
            }
            End::Aborted => entry.aborted = true,
            End::PlayedOut => {}
        }
        for seats in [&mut entry.ready, &mut entry.riichi, &mut entry.nagashi] {
            seats.sort();
        }
        Ok(Entry { payments: paid.payments, ..entry })
    }

    /// What has been paid for these events while the hand goes on. Most rules pay nothing.
    ///
    /// # Errors
    ///
    /// If they cannot happen in one deal.
    pub fn paid_so_far(&self, events: &[DealEvent]) -> Result<Settlement> {
        check_kongs(events.iter(), self.rules())?;
        pay_events(events, false, self.rules())
    }

    /// Settles a false win by this seat.
    ///
    /// # Errors
    ///
    /// As for [`penalty`].
    pub fn penalise(&self, offender: Wind) -> Result<Entry> {
        let penalty = penalty(offender, self.rules())?;
        Ok(Entry {
            offender: Some(offender),
            fine: penalty.fine,
            payments: penalty.paid.payments,
            ..self.blank(EntryKind::Penalty)
        })
    }

    /// An entry in which each seat gains so much from the table.
    ///
    /// # Errors
    ///
    /// If it changes nothing, or too much for JSON; or is to be `balanced`, and is not.
    pub fn adjust(&self, gains: BySeat<i64>, balanced: bool) -> Result<Entry> {
        if gains.0.iter().any(|gain| gain.unsigned_abs() > MOST_AMOUNT) {
            refuse!(Ledger, "a change is at most {MOST_AMOUNT}");
        }
        if gains == BySeat::default() {
            refuse!(Ledger, "the adjustment changes nobody's total");
        }
        let rest: i64 = gains.0.iter().sum();
        if balanced && rest != 0 {
            refuse!(Ledger, "the changes sum to {rest:+}, not to zero");
        }
        Ok(self.through_the_table(EntryKind::Adjustment, gains))
    }

    /// The end of the game as an entry, which pays out the sticks that are left.
    pub fn closing(&self) -> Entry {
        let mut sticks = BySeat::default();
        for placing in self.placings() {
            sticks[self.seat_of(placing.player)] = placing.sticks as i64;
        }
        self.through_the_table(EntryKind::End, sticks)
    }

    /// An entry of this game settled afresh at this table, with the same players in the same parts.
    ///
    /// # Errors
    ///
    /// If it is damaged or needs its tiles, or the rules refuse it here.
    pub fn again(&self, entry: &Entry) -> Result<Entry> {
        let rules = self.rules();
        entry.check(rules)?;
        if entry.needs_tiles {
            refuse!(Ledger, "it was settled from tiles that the ledger does not keep");
        }
        let net = entry.net();
        let mut moved = Entry { scores: [None; 4].into(), ..entry.clone() };
        let mut gains = BySeat::default();
        let mut seat_now = BySeat::default();
        for ((&seat, &player), &total) in Wind::ALL.iter().zip(&entry.players).zip(&entry.scores) {
            let now = self.seat_of(player);
            let speaker = Speaker { seat, self_drawn: entry.discarder.is_none() };
            // A riichi dealer's total is greater.
            let worth = |total| match seat != now && entry.winners.contains(&seat) {
                true => with_book!(rules.book(), book => book.total_in_seat(total, speaker, now)),
                false => Ok(total),
            };
            moved.scores[now.index()] = total.map(worth).transpose()?;
            gains[now] = net[player];
            seat_now[seat] = now;
        }
        moved.seats_mut().for_each(|seat| *seat = seat_now[*seat]);
        match (entry.kind, moved.offender) {
            (EntryKind::Adjustment, _) => self.adjust(gains, false),
            (_, Some(offender)) => self.penalise(offender),
            _ => self.settle(moved.outcome(rules)),
        }
    }

    /// Where a deal goes on after a win, an ending is that deal's last win.
    fn play_out(&self, outcome: &mut Outcome) -> Result<()> {
        if let End::Won(ending) = &outcome.end {
            self.check_round(ending)?;
            settle(ending, self.rules())?;
            outcome.events.extend(ending.events());
            outcome.end = End::PlayedOut;
        }
        Ok(())
    }

    fn settle_win(&self, mut ending: Ending, entry: &mut Entry) -> Result<Settlement> {
        self.check_round(&ending)?;
        ending.honba = self.deal.honba;
        ending.sticks = self.deal.sticks_with(&entry.riichi);
        ending.streak = self.deal.streak;
        ending.riichi = take(&mut entry.riichi);
        let paid = settle(&ending, self.rules())?;
        let mut has_tiles = false;
        for (total, scored) in entry.scores.iter_mut().zip(&mut ending.scores) {
            let Some(scored) = scored else { continue };
            *total = Some(scored.total());
            has_tiles |= replace(scored, Scored::from_total(scored.total())).score().is_some();
        }
        ending.liable_for = BySeat::default();
        let is_alike =
            |plain: Settlement| Wind::ALL.iter().all(|&at| plain.net(at) == paid.net(at));
        entry.needs_tiles = has_tiles && !settle(&ending, self.rules()).is_ok_and(is_alike);
        entry.winners = ending.winners;
        entry.winners.sort();
        entry.discarder = ending.discarder;
        entry.liable = ending.liable;
        entry.birds = ending.birds;
        entry.riichi = ending.riichi;
        Ok(paid)
    }

    fn check_round(&self, ending: &Ending) -> Result<()> {
        let round = self.deal.round;
        let mut made = ending.scores.iter().flatten().filter_map(Scored::made);
        match made.find(|made| made.win.round != round) {
            Some(made) => {
                refuse!(Ledger, "a score for the {} round, in the {round} round", made.win.round)
            }
            None => Ok(()),
        }
    }

    fn through_the_table(&self, kind: EntryKind, gains: BySeat<i64>) -> Entry {
        let mut paid = Settlement::among(self.rules().seats());
        for &seat in Wind::ALL {
            paid.pay(seat, None, gains[seat].min(0).unsigned_abs());
        }
        for &seat in Wind::ALL {
            paid.pay(None, seat, gains[seat].max(0).unsigned_abs());
        }
        Entry { payments: paid.payments, ..self.blank(kind) }
    }

    /// An entry with nothing but the table as it stands.
    fn blank(&self, kind: EntryKind) -> Entry {
        let players = self.players_by_seat();
        Entry {
            kind,
            round: self.deal.round,
            players,
            honba: self.deal.honba,
            sticks: self.deal.sticks,
            scores: players.iter().map(|_| None).collect(),
            ..Entry::default()
        }
    }
}

impl Entry {
    /// Takes a deal's events, with plain totals and the wall's end last, and names its winners.
    fn keep_events(&mut self, mut events: Vec<DealEvent>) {
        events.sort_by_key(|event| event.as_standing().is_some());
        events.iter_mut().for_each(DealEvent::forget_tiles);
        for on_one_tile in events.chunk_by(|_, next| next.same_tile) {
            let giver = on_one_tile[0].discarder.unwrap_or_default();
            for seat in Seats::FOUR.others(giver).chain([giver]) {
                let win = on_one_tile.iter().find(|event| event.is_win() && event.seat == seat);
                if let Some(win) = win.filter(|_| !self.winners.contains(&seat)) {
                    self.winners.push(seat);
                    self.scores[seat.index()] = win.total();
                }
            }
        }
        self.events = events;
    }
}
