//! Runs the core's batch functions over an array, on several threads, with the GIL released.

use std::num::NonZero;
use std::ops::Range;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use pungchow::engine::batch::{self, BadRow, Row};
use pungchow::engine::{ErrorKind, Hand, Meld, MeldKind, Table, Tile};
use pyo3::buffer::PyUntypedBuffer;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::array::{Array, Item, Out};
use crate::classes::PyHand;
use crate::error::{Error, Result, refusal, refuse};
use crate::{Object, add_functions, read, signals};

/// The rows copied and answered at a time: few enough for the processor to fetch all at once.
const BLOCK: usize = 32;
/// The rows that a thread takes at a time.
const CHUNK: usize = 128 * BLOCK;
/// The fewest rows that repay starting a thread.
const ROWS_PER_THREAD: usize = 4 * CHUNK;
/// The most threads started, however many are asked for.
const MAX_THREADS: usize = 256;
/// The hands that are read between two looks for Ctrl-C.
const BETWEEN_SIGNALS: usize = 1024;

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    add_functions!(module, batch_into, discards_into, packed_counts);
    Ok(())
}

/// Answers `question` for each row of `counts`, into `out`: a new array of the answer's type.
#[pyfunction]
fn batch_into(
    out: &Object,
    question: &str,
    counts: &Object,
    rules: &Object,
    threads: &Object,
) -> Result<()> {
    let job = Job::new(counts, threads)?;
    let table = read::rules(rules)?.table();
    match question {
        "is_complete" => job.fill(out, table, batch::is_complete),
        "waits" => job.fill(out, table, batch::waits),
        "shanten" => job.fill(out, table, batch::shanten),
        "useful_tiles" => job.fill(out, table, batch::useful_tiles),
        _ => refuse!(Argument, "unknown question {question:?}"),
    }
}

/// Writes the shanten and the live copies after each discard from each row, into two new arrays.
#[pyfunction]
fn discards_into(
    shanten: &Object,
    live: &Object,
    counts: &Object,
    seen: &Object,
    rules: &Object,
    threads: &Object,
) -> Result<()> {
    let py = counts.py();
    let job = Job::new(counts, threads)?;
    let table = read::rules(rules)?.table();
    let rows = job.counts.rows();
    let seen = read::optional(seen, |seen| Array::new(PyUntypedBuffer::get(seen)?, 2))?;
    if seen.as_ref().is_some_and(|seen| seen.rows() != rows) {
        refuse!(Argument, "seen must have one row for each of counts");
    }
    let shanten = Out::new(shanten, rows)?;
    let live = Out::new(live, rows)?;
    let bad_row = job.run(py, |first, rows| {
        let mut visible = [[0; Tile::KINDS]; BLOCK];
        let mut copies = [[0; Tile::KINDS]; BLOCK];
        let mut after = [[0; Tile::KINDS]; BLOCK];
        let len = rows.len();
        if let Some(seen) = &seen {
            seen.copy(first, &mut visible[..len]);
        }
        batch::discards(rows, &visible[..len], table, &mut after[..len], &mut copies[..len])?;
        // SAFETY: `run` gives each row to one thread.
        unsafe {
            shanten.write(first, &after[..len]);
            live.write(first, &copies[..len]);
        }
        Ok(())
    })?;
    let Some(bad) = bad_row else { return Ok(()) };
    match seen.map(|seen| seen.check(bad.row)) {
        Some(Err(why)) => {
            Err(refusal(ErrorKind::Hand, format_args!("row {} of seen: {why}", bad.row)))
        }
        _ => Err(job.refusal(&bad)),
    }
}

/// The concealed counts of each hand, end to end.
#[pyfunction]
fn packed_counts<'py>(
    hands: &Object<'py>,
    sets: &Object,
    concealed_only: bool,
) -> Result<Bound<'py, PyByteArray>> {
    let py = hands.py();
    let sets = read::sets(Some(sets))?;
    let mut rows = Vec::new();
    for (at, hand) in hands.try_iter()?.enumerate() {
        if at % BETWEEN_SIGNALS == 0 {
            py.check_signals()?;
        }
        let hand = &hand?;
        let row = match hand.cast_exact::<PyHand>() {
            Ok(hand) => row_of(&hand.get().0, concealed_only),
            Err(_) => read::hand(hand, sets).and_then(|hand| row_of(&hand, concealed_only)),
        };
        rows.push(row.map_err(|error| error.about(py, format_args!("hand {at}")))?);
    }
    Ok(PyByteArray::new(py, rows.as_flattened()))
}

/// A hand's counts, unless they would lose something that can change an answer.
fn row_of(hand: &Hand, concealed_only: bool) -> Result<Row> {
    let is_known = |meld: &Meld| meld.kind() != MeldKind::Unknown;
    let lost = if hand.jokers() > 0 {
        "a joker, and counts have no place for one"
    } else if !concealed_only && hand.melds().iter().any(is_known) {
        "melds, which counts cannot hold; concealed_only=True leaves them out"
    } else if !concealed_only && hand.norths() > 0 {
        "extracted norths, which counts cannot hold; concealed_only=True leaves them out"
    } else {
        return Ok(*hand.counts());
    };
    Err(refusal(ErrorKind::Hand, format_args!("{hand} has {lost}")))
}

type Answered = std::result::Result<(), BadRow>;

struct Job {
    counts: Array,
    threads: usize,
    /// The first row that no thread has taken.
    next_row: AtomicUsize,
}

impl Job {
    fn new(counts: &Object, threads: &Object) -> Result<Self> {
        let counts = Array::new(PyUntypedBuffer::get(counts)?, 2)?;
        let threads = match read::optional(threads, |threads| read::number(threads, "threads"))? {
            Some(0) => refuse!(Argument, "threads must be at least 1"),
            _ if counts.rows() < 2 * ROWS_PER_THREAD => 1,
            Some(threads) => threads as usize,
            None => thread::available_parallelism().map_or(1, NonZero::get),
        };
        let threads = threads.min(counts.rows() / ROWS_PER_THREAD).min(MAX_THREADS);
        Ok(Self { counts, threads, next_row: AtomicUsize::new(0) })
    }

    /// Writes one answer for each row to `out`.
    fn fill<T: Item + Default>(
        &self,
        out: &Object,
        table: &Table,
        answer: fn(&[Row], &Table, &mut [T]) -> Answered,
    ) -> Result<()> {
        let py = out.py();
        let out = Out::new(out, self.counts.rows())?;
        let bad_row = self.run(py, |first, rows| {
            let answers = &mut [T::default(); BLOCK][..rows.len()];
            // SAFETY: `run` gives each row to one thread.
            answer(rows, table, answers).map(|()| unsafe { out.write(first, answers) })
        })?;
        bad_row.map_or(Ok(()), |bad| Err(self.refusal(&bad)))
    }

    fn refusal(&self, BadRow { row, error }: &BadRow) -> Error {
        let why = self.counts.check(*row).err().unwrap_or_else(|| error.to_string());
        refusal(error.kind(), format_args!("row {row}: {why}"))
    }

    /// Shows `answer` each block of rows with the place of its first, and gives the first bad row.
    ///
    /// The threads last only for the call. A pool would be left without them in a forked child.
    fn run(
        &self,
        py: Python,
        answer: impl Fn(usize, &[Row]) -> Answered + Sync,
    ) -> PyResult<Option<BadRow>> {
        signals::detached(py, |signals| {
            thread::scope(|scope| {
                // If the system gives fewer threads than asked for, the rest share the work.
                let spawn =
                    |_| thread::Builder::new().spawn_scoped(scope, || self.work(&answer, || true));
                let helpers: Vec<_> = (1..self.threads).flat_map(spawn).collect();
                let own = self.work(&answer, || signals.go_on());
                let others =
                    helpers.into_iter().map(|helper| helper.join().expect("no row panics"));
                others.chain([own]).flatten().min_by_key(|bad| bad.row)
            })
        })
    }

    /// Answers chunks until none is left or one has a bad row. They are taken in order and always
    /// finished, so the lowest bad row that any thread finds is the first of all.
    fn work(
        &self,
        answer: &dyn Fn(usize, &[Row]) -> Answered,
        mut go_on: impl FnMut() -> bool,
    ) -> Option<BadRow> {
        let rows = self.counts.rows();
        let mut bad_row = None;
        while bad_row.is_none() && go_on() {
            let start = self.next_row.fetch_add(CHUNK, Relaxed);
            if start >= rows {
                return None;
            }
            bad_row = self.answer_chunk(start..rows.min(start + CHUNK), answer).err();
        }
        self.next_row.fetch_max(rows, Relaxed);
        bad_row
    }

    fn answer_chunk(
        &self,
        chunk: Range<usize>,
        answer: &dyn Fn(usize, &[Row]) -> Answered,
    ) -> Answered {
        let mut rows = [[0; Tile::KINDS]; BLOCK];
        for first in chunk.clone().step_by(BLOCK) {
            let rows = &mut rows[..BLOCK.min(chunk.end - first)];
            self.counts.copy(first, rows);
            self.counts.prefetch(first + 2 * BLOCK, BLOCK);
            answer(first, rows).map_err(|bad| BadRow { row: first + bad.row, ..bad })?;
        }
        Ok(())
    }
}
