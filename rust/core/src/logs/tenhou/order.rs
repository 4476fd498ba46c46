//! The order of the turns, which tenhou.net/6 does not store.
//!
//! A call names its tile and its giver, but may fit an earlier discard of that tile too. So each is
//! tried as early as it fits, and put off if the columns then cannot all be used up.

use std::cmp::Reverse;

use crate::error::{Result, refuse};
use crate::referee::{Action, Step};
use crate::tile::{ByPlayer, Player, Seats, Tile};

/// Real hands need a few hundred.
const MOST_TRIES: u32 = 20_000;

/// One player's takes, and what they did after each. A claimed kong is followed by nothing.
#[derive(Default)]
pub struct Column {
    pub takes: Vec<Step>,
    pub moves: Vec<Option<Step>>,
}

struct Search<'a> {
    columns: &'a ByPlayer<Column>,
    seats: Seats,
    /// Who makes the last move, if the result says.
    last: Option<Player>,
    taken: ByPlayer<usize>,
    steps: Vec<Step>,
    tries: u32,
}

/// Every step of the columns, in the order that they were played.
pub fn in_order(
    columns: &ByPlayer<Column>,
    seats: Seats,
    dealer: Player,
    last: Option<Player>,
) -> Result<Vec<Step>> {
    let is_even = |Column { takes, moves }: &Column| {
        takes.len() == moves.len() || takes.len() == moves.len() + 1
    };
    let taken = ByPlayer::default();
    let mut search = Search { columns, seats, last, taken, steps: Vec::new(), tries: 0 };
    if !(columns.0.iter().all(is_even) && (search.is_used_up() || search.draw(dealer))) {
        refuse!(Log, "no order of turns fits its draws, calls and discards");
    }
    Ok(search.steps)
}

impl Search<'_> {
    fn next_take(&self, player: Player) -> Option<Step> {
        self.columns[player].takes.get(self.taken[player]).copied()
    }

    fn is_used_up(&self) -> bool {
        Player::ALL.into_iter().all(|player| self.next_take(player).is_none())
    }

    /// Whether all the rest can follow a draw by this player.
    fn draw(&mut self, player: Player) -> bool {
        matches!(self.next_take(player), Some(Step::Draw(..))) && self.take(player)
    }

    /// Whether all the rest can follow this player's next take. If not, nothing has changed.
    fn take(&mut self, player: Player) -> bool {
        self.tries += 1;
        let before = self.steps.len();
        let made = self.columns[player].moves.get(self.taken[player]).copied();
        self.steps.extend(self.next_take(player).into_iter().chain(made.flatten()));
        self.taken[player] += 1;
        let fits = match made {
            _ if self.is_used_up() => self.last.is_none_or(|last| last == player),
            _ if self.tries > MOST_TRIES => false,
            None => false,
            Some(Some(Step::Turn(_, made))) => match made.action.discarded() {
                Some(tile) => self.after_discard(player, tile),
                None => self.draw(player),
            },
            Some(_) => self.draw(player),
        };
        if !fits {
            self.taken[player] -= 1;
            self.steps.truncate(before);
        }
        fits
    }

    fn after_discard(&mut self, giver: Player, tile: Tile) -> bool {
        let claim = |player| match self.next_take(player)? {
            Step::Answer(_, action, from) if from == Some(giver) => {
                let fits = action.tile() == Some(tile) || action == Action::Kong(tile.kind());
                fits.then_some(!matches!(action, Action::Chow(..)))
            }
            _ => None,
        };
        let mut claims = Player::ALL.map(|player| (player, claim(player)));
        claims.sort_by_key(|&(_, beats_chow)| Reverse(beats_chow));
        claims.into_iter().any(|(player, claim)| claim.is_some() && self.take(player))
            || self.draw(self.seats.player_after(giver, 1))
    }
}
