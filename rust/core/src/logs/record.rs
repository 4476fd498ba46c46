//! What a file tells of a game, whatever its format, and the check of that against the referee.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{self, Deserialize, Deserializer, SeqAccess, Visitor};

use super::{Format, Log};
use crate::error::{Error, ErrorKind, Result, refuse};
use crate::game::Terms;
use crate::referee::{Amounts, Finished, MAX_DEALS, Referee, Script, Start, Step};
use crate::rules::Rules;
use crate::scoring::Detail;
use crate::tile::{ByPlayer, Player};

/// More draws and choices than any hand has.
const MOST_STEPS: usize = 2000;

/// One game as a file tells it.
pub struct Record {
    pub format: Format,
    pub rules: Rules,
    pub terms: Terms,
    pub names: Vec<String>,
    pub hands: Hands,
    pub is_whole: bool,
    /// The points at the end, with the sticks that were left.
    pub final_points: Option<Amounts>,
}

/// The hands so far, of which the last is being read.
#[derive(Default)]
pub struct Hands(pub Vec<ToldHand>);

/// One hand as a file tells it.
#[derive(Default)]
pub struct ToldHand {
    /// Its points are empty if the file leaves them to be carried on.
    pub start: Start,
    pub carries_sticks: bool,
    pub script: Script,
    /// What each player is paid: the sticks won, but not those put down.
    pub paid: Option<Amounts>,
    /// The points after it.
    pub points: Option<Amounts>,
    pub worth: ByPlayer<Option<Worth>>,
}

/// What a file says that a win is worth.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Worth {
    Total(u32),
    Counted { han: u32, fu: u32 },
}

impl fmt::Display for Worth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Total(total) => write!(f, "{total}"),
            Self::Counted { han, fu } => write!(f, "{han} han {fu} fu"),
        }
    }
}

impl Hands {
    pub fn begin(&mut self, start: Start) -> Result<&mut ToldHand> {
        if self.0.len() == MAX_DEALS as usize {
            refuse!(Log, "a game has at most {MAX_DEALS} hands");
        }
        let script = Script { steps: Vec::with_capacity(192), ..Script::default() };
        self.0.push(ToldHand { start, script, ..ToldHand::default() });
        self.last()
    }

    #[inline]
    pub fn last(&mut self) -> Result<&mut ToldHand> {
        match self.0.last_mut() {
            Some(hand) => Ok(hand),
            None => refuse!(Log, "play begins before any hand is dealt"),
        }
    }

    /// Says where in the game a reader found a fault.
    pub fn place(&self, why: Error) -> Error {
        let Some(hand) = self.0.last() else { return why };
        let number = hand.script.move_number(hand.script.steps.len());
        damaged(format_args!("hand {}, move {number}: {why}", self.0.len()))
    }
}

impl ToldHand {
    #[inline]
    pub fn push(&mut self, step: Step) -> Result<()> {
        if self.script.steps.len() == MOST_STEPS {
            refuse!(Log, "no hand has so many moves");
        }
        self.script.steps.push(step);
        Ok(())
    }

    /// Ends the hand with these payments, or adds a further winner's.
    pub fn pay(&mut self, changes: impl IntoIterator<Item = i64>) {
        let paid = self.paid.get_or_insert(Amounts::from([0; 4]));
        paid.iter_mut().zip(changes).for_each(|(sum, change)| *sum = sum.saturating_add(change));
        self.script.has_end = true;
    }
}

impl Record {
    /// A game of no hands yet, on the rules' usual terms.
    pub fn new(format: Format, rules: Rules) -> Self {
        Self {
            format,
            terms: Terms::usual(&rules),
            rules,
            names: Vec::new(),
            hands: Hands::default(),
            is_whole: false,
            final_points: None,
        }
    }

    /// Plays every hand through the referee.
    pub fn check(self) -> Result<Log> {
        let mut game = Referee::following(&self.rules, self.terms)?;
        let mut found = Mismatches::default();
        let count = self.hands.0.len();
        if count == 0 && self.format != Format::Own {
            refuse!(Log, "it has no hands");
        }
        for (number, told) in (1..).zip(&self.hands.0) {
            found.hand = number;
            let start = found.start_of(told, &game);
            game.follow(start, &told.script).map_err(|why| in_hand(number, why))?;
            match game.story().0.get(number - 1) {
                Some(hand) => found.compare(told, hand),
                None if number == count && !self.is_whole => {}
                None => refuse!(Log, "hand {number}: it has no end"),
            }
        }
        let log = Log { is_whole: self.is_whole, ..Log::new(&game, self.format, self.names)? };
        found.compare_totals("the game ends at", self.final_points, log.points());
        Ok(Log { mismatches: found.words, ..log })
    }
}

#[derive(Default)]
struct Mismatches {
    hand: usize,
    words: Vec<String>,
}

impl Mismatches {
    /// The file's table, with the referee's own points unless the file leaves hands out.
    fn start_of(&mut self, told: &ToldHand, game: &Referee) -> Start {
        let due = game.next_start();
        let mut start = told.start.clone();
        if told.carries_sticks {
            start.sticks = due.sticks;
        }
        let place = |start: &Start| (start.round, start.dealer, start.honba);
        let follows_on = self.hand > 1 && place(&start) == place(&due);
        if self.hand > 1 && !start.points.is_empty() {
            self.compare_totals("it starts at", Some(start.points), due.points);
        }
        if follows_on || start.points.is_empty() {
            start.points = due.points;
        }
        start
    }

    fn compare(&mut self, told: &ToldHand, hand: &Finished) {
        for win in &hand.outcome.wins {
            let Some(theirs) = told.worth[win.player] else { continue };
            let ours = match (theirs, win.score.detail) {
                (Worth::Counted { .. }, Detail::Riichi { han, fu, .. }) => {
                    Worth::Counted { han, fu }
                }
                _ => Worth::Total(win.score.total),
            };
            if ours != theirs {
                self.note(format_args!("{} wins", win.player), theirs, ours);
            }
        }
        self.compare_amounts("the payments are", told.paid, hand.paid(None));
        self.compare_totals("it ends at", told.points, hand.outcome.points);
    }

    /// Running totals are bound to differ once anything has, and so then go unsaid.
    fn compare_totals(&mut self, what: &str, theirs: Option<Amounts>, ours: Amounts) {
        if self.words.is_empty() {
            self.compare_amounts(what, theirs, ours);
        }
    }

    /// A file may have a fourth amount among three players.
    fn compare_amounts(&mut self, what: &str, theirs: Option<Amounts>, ours: Amounts) {
        let Some(mut theirs) = theirs else { return };
        theirs.truncate(ours.len());
        if theirs != ours {
            self.note(what, format_args!("{:?}", &theirs[..]), format_args!("{:?}", &ours[..]));
        }
    }

    fn note(
        &mut self,
        what: impl fmt::Display,
        theirs: impl fmt::Display,
        ours: impl fmt::Display,
    ) {
        let hand = self.hand;
        self.words
            .push(format!("hand {hand}: {what} {theirs} in the log, but {ours} by the rules"));
    }
}

impl Finished {
    /// What each player gains by the payments to one of them, or by all. As in the logs, that has the
    /// sticks that are won, but not those that are put down.
    pub(super) fn paid(&self, payee: Option<Player>) -> Amounts {
        let players = &self.entry.players;
        let mut paid = Amounts::from_iter(players.iter().map(|_| 0));
        for payment in &self.entry.payments {
            let [from, to] =
                [payment.payer, payment.payee].map(|seat| Some(players[seat? as usize]));
            if payee.is_none() || payee == to {
                from.into_iter().for_each(|from| paid[from.index()] -= payment.amount as i64);
                to.into_iter().for_each(|to| paid[to.index()] += payment.amount as i64);
            }
        }
        paid
    }
}

pub fn damaged(why: impl fmt::Display) -> Error {
    Error::new(ErrorKind::Log, why)
}

pub fn bad_json(why: serde_json::Error) -> Error {
    bad_json_after(0, &why)
}

/// For a parser that began so many lines into the text.
pub fn bad_json_after(lines: usize, why: &serde_json::Error) -> Error {
    let fault = if why.is_eof() { "cut off" } else { "damaged" };
    // What serde quotes may be long, and the place comes after it.
    let place = |line| format!(" at line {line} column {}", why.column());
    let words = why.to_string();
    let words = words.trim_end_matches(&place(why.line()));
    damaged(format_args!("its JSON is {fault}{}: {words}", place(lines + why.line())))
}

pub fn in_hand(number: usize, why: Error) -> Error {
    let joint = if why.to_string().starts_with("move ") { ',' } else { ':' };
    damaged(format_args!("hand {number}{joint} {why}"))
}

/// A JSON array that is refused as soon as it passes `MOST` items, so that memory stays bounded.
pub struct AtMost<T, const MOST: usize>(pub Vec<T>);

impl<'de, T: Deserialize<'de>, const MOST: usize> Deserialize<'de> for AtMost<T, MOST> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        struct Items<T, const MOST: usize>(PhantomData<T>);

        impl<'de, T: Deserialize<'de>, const MOST: usize> Visitor<'de> for Items<T, MOST> {
            type Value = Vec<T>;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                write!(f, "an array of at most {MOST} items")
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<Vec<T>, A::Error> {
                let mut items = Vec::new();
                while let Some(item) = seq.next_element()? {
                    if items.len() == MOST {
                        return Err(de::Error::invalid_length(MOST + 1, &self));
                    }
                    items.push(item);
                }
                Ok(items)
            }
        }

        from.deserialize_seq(Items::<T, MOST>(PhantomData)).map(Self)
    }
}

impl<T, const MOST: usize> Default for AtMost<T, MOST> {
    fn default() -> Self {
        Self(Vec::new())
    }
}
