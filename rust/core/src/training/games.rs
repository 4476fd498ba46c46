//! Many games that step together, each of which starts again when it ends.

use std::thread;

use super::Encoder;
use crate::error::{Result, refuse};
use crate::game::Terms;
use crate::referee::{Action, Referee, Seed};
use crate::rules::Rules;
use crate::tile::Player;

/// Fewer games than this are not worth a thread's start.
const LEAST_FOR_A_THREAD: usize = 128;

/// Games that step together. Where several players are asked, they come one after another.
#[derive(Clone, Debug)]
pub struct Games {
    encoder: Encoder,
    rules: Rules,
    terms: Terms,
    threads: usize,
    tables: Vec<Table>,
}

#[derive(Clone, Debug)]
struct Table {
    game: Referee,
    seed: Seed,
}

/// What [`Games`] writes: a row for each game, into slices that hold zeros.
#[derive(Debug)]
pub struct Step<'a> {
    /// Who is to act.
    pub player: &'a mut [u8],
    /// Their [planes](Encoder::encode).
    pub planes: &'a mut [u8],
    /// A 1 for each of their legal actions.
    pub mask: &'a mut [u8],
    /// Each player's net of a hand that ended in this step.
    pub rewards: &'a mut [i64],
    /// A 1 if the game ended in this step, so that the rest is of the next game.
    pub done: &'a mut [u8],
}

impl Games {
    /// The most games at once.
    pub const MOST: usize = 1 << 20;

    /// `count` games. Game `i` has the seed `seed + i`, and `count` more each time that it starts again.
    ///
    /// # Errors
    ///
    /// As for [`Referee::new`]; and if there are no games or threads, or too many games.
    pub fn new(
        rules: &Rules,
        terms: Terms,
        count: usize,
        seed: Seed,
        threads: usize,
    ) -> Result<Self> {
        if !(1..=Self::MOST).contains(&count) {
            refuse!(Argument, "the number of games is from 1 to {}, not {count}", Self::MOST);
        }
        if threads == 0 {
            refuse!(Argument, "threads must be at least 1");
        }
        let table = |number| {
            let seed = seed.plus(number);
            Ok(Table { game: Referee::new(rules, terms.clone(), seed)?, seed })
        };
        let tables = (0..count as u64).map(table).collect::<Result<_>>()?;
        Ok(Self { encoder: Encoder::new(rules), rules: rules.clone(), terms, threads, tables })
    }

    /// How their views and actions become numbers.
    pub fn encoder(&self) -> &Encoder {
        &self.encoder
    }

    /// Each game as it stands.
    pub fn games(&self) -> impl ExactSizeIterator<Item = &Referee> {
        self.tables.iter().map(|table| &table.game)
    }

    /// Takes one action's index for each game, or with `None` none, and writes how they then stand.
    ///
    /// # Errors
    ///
    /// If an index is not legal, or a slice has the wrong length. No game is then stepped.
    pub fn step(&mut self, indices: Option<&[i64]>, mut out: Step) -> Result<()> {
        let count = self.tables.len();
        let widths = self.widths();
        if out.lengths() != widths.map(|width| width * count) {
            refuse!(Argument, "the arrays must have a row for each of the {count} games");
        }
        let actions = indices.map_or(Ok(vec![None; count]), |indices| self.chosen(indices))?;
        let each = count.div_ceil(self.threads).max(LEAST_FOR_A_THREAD);
        let Self { encoder, rules, terms, tables, .. } = self;
        let run = |tables: &mut [Table], actions: &[Option<Action>], mut out: Step| {
            tables.iter_mut().zip(actions).try_for_each(|(table, &action)| {
                let row = out.split_off(1, widths);
                if let Some(action) = action
                    && table.act(action, row.rewards)?
                {
                    row.done[0] = 1;
                    table.seed = table.seed.plus(count as u64);
                    table.game = Referee::new(rules, terms.clone(), table.seed)?;
                }
                let player = table.player();
                row.player[0] = player.index() as u8;
                encoder.encode(&table.game.view(Some(player)), row.planes, row.mask)
            })
        };
        if count <= each {
            return run(tables, &actions, out);
        }
        thread::scope(|scope| {
            let parts =
                tables.chunks_mut(each).zip(actions.chunks(each)).map(|(tables, actions)| {
                    let out = out.split_off(tables.len(), widths);
                    scope.spawn(move || run(tables, actions, out))
                });
            let threads = Vec::from_iter(parts);
            threads.into_iter().try_for_each(|thread| {
                thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })
        })
    }

    /// How many numbers one game has in each of a [`Step`]'s slices, in their order.
    pub fn widths(&self) -> [usize; 5] {
        [1, self.encoder.planes_len(), self.encoder.actions().len(), self.rules.seats().count(), 1]
    }

    fn chosen(&self, indices: &[i64]) -> Result<Vec<Option<Action>>> {
        let count = self.tables.len();
        if indices.len() != count {
            refuse!(Argument, "there are {} actions for {count} games", indices.len());
        }
        let actions = self.encoder.actions();
        let choose = |(number, (table, &index)): (usize, (&Table, &i64))| {
            let Some(&action) = usize::try_from(index).ok().and_then(|index| actions.get(index))
            else {
                refuse!(
                    Move,
                    "game {number}: there is no action {index}, as they are 0 to {}",
                    actions.len() - 1
                );
            };
            if !table.game.legal(table.player()).contains(&action) {
                refuse!(Move, "game {number}: action {index}, {action}, is masked");
            }
            Ok(Some(action))
        };
        self.tables.iter().zip(indices).enumerate().map(choose).collect()
    }
}

impl Table {
    #[inline]
    fn player(&self) -> Player {
        self.game.to_act().next().unwrap_or_default()
    }

    /// Takes a legal action, and says whether that ends the game.
    #[inline]
    fn act(&mut self, action: Action, rewards: &mut [i64]) -> Result<bool> {
        let before = self.game.outcomes().len();
        self.game.act_unchecked(self.player(), action.into())?;
        let ended = self.game.outcomes().len() - before;
        for outcome in self.game.outcomes().rev().take(ended) {
            rewards.iter_mut().zip(outcome.net).for_each(|(reward, net)| *reward += net);
        }
        Ok(self.game.is_over())
    }
}

impl Step<'_> {
    fn lengths(&self) -> [usize; 5] {
        [self.player.len(), self.planes.len(), self.mask.len(), self.rewards.len(), self.done.len()]
    }

    /// Takes the rows of the first so many games off the front.
    #[inline]
    fn split_off(&mut self, games: usize, widths: [usize; 5]) -> Self {
        let [player, planes, mask, rewards, done] = widths.map(|width| ..width * games);
        Self {
            player: self.player.split_off_mut(player).unwrap_or_default(),
            planes: self.planes.split_off_mut(planes).unwrap_or_default(),
            mask: self.mask.split_off_mut(mask).unwrap_or_default(),
            rewards: self.rewards.split_off_mut(rewards).unwrap_or_default(),
            done: self.done.split_off_mut(done).unwrap_or_default(),
        }
    }
}
