//! Runs the core's batch functions over an array, on several threads, with the GIL released.

use std::num::NonZero;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::{ptr, thread};

use pungchow::engine::batch::{self, BadRow, Row};
use pungchow::engine::{ErrorKind, Table, Tile};
use pyo3::buffer::{ElementType, PyUntypedBuffer};
use pyo3::prelude::*;

use crate::array::Array;
use crate::error::{Result, refusal};
use crate::{Object, add_functions, read, signals};

/// The rows copied and answered at a time: few enough for the processor to fetch all at once.
const BLOCK: usize = 32;
/// The rows that a thread takes at a time.
const CHUNK: usize = 128 * BLOCK;
/// The fewest rows that repay starting a thread.
const ROWS_PER_THREAD: usize = 4 * CHUNK;
/// The most threads started, however many are asked for.
const MAX_THREADS: usize = 256;

pub fn export(module: &Bound<PyModule>) -> PyResult<()> {
    add_functions!(module, batch_into);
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
    let counts = Array::new(PyUntypedBuffer::get(counts)?, 2)?;
    let threads = match read::optional(threads, |threads| read::number(threads, "threads"))? {
        Some(0) => return Err(refusal(ErrorKind::Argument, "threads must be at least 1")),
        _ if counts.rows() < 2 * ROWS_PER_THREAD => 1,
        Some(threads) => threads as usize,
        None => thread::available_parallelism().map_or(1, NonZero::get),
    };
    let job = Job {
        threads: threads.min(counts.rows() / ROWS_PER_THREAD).min(MAX_THREADS),
        counts,
        table: *read::rules(rules)?.table(),
        out: PyUntypedBuffer::get(out)?,
        next_row: AtomicUsize::new(0),
    };
    match question {
        "is_complete" => job.run(out.py(), batch::is_complete),
        "waits" => job.run(out.py(), batch::waits),
        "shanten" => job.run(out.py(), batch::shanten),
        "useful_tiles" => job.run(out.py(), batch::useful_tiles),
        _ => Err(refusal(ErrorKind::Argument, format_args!("unknown question {question:?}"))),
    }
}

/// What an answer is, in Rust and in an array.
trait Item: Copy + Default {
    const TYPE: ElementType;
}

impl Item for bool {
    const TYPE: ElementType = ElementType::Bool;
}

impl Item for i8 {
    const TYPE: ElementType = ElementType::SignedInteger { bytes: 1 };
}

impl Item for u64 {
    const TYPE: ElementType = ElementType::UnsignedInteger { bytes: 8 };
}

type Answer<T> = fn(&[Row], &Table, &mut [T]) -> std::result::Result<(), BadRow>;

struct Job {
    counts: Array,
    table: Table,
    out: PyUntypedBuffer,
    threads: usize,
    /// The first row that no thread has taken.
    next_row: AtomicUsize,
}

impl Job {
    /// The threads last only for the call. A pool would be left without them in a forked child.
    fn run<T: Item>(&self, py: Python, answer: Answer<T>) -> Result<()> {
        let format = self.out.format();
        let is_native = !format.to_bytes().iter().any(|code| b"<>!".contains(code));
        if ElementType::from_format(format) != T::TYPE || !is_native {
            let wanted = std::any::type_name::<T>();
            let message = format_args!("out must hold {wanted}, not items of format {format:?}");
            return Err(refusal(ErrorKind::Type, message));
        }
        let fits = self.out.len_bytes() == self.counts.rows() * size_of::<T>();
        if !fits || self.out.readonly() || !self.out.is_c_contiguous() {
            return Err(refusal(ErrorKind::Argument, "out must have one place for each row"));
        }
        let bad_row = signals::detached(py, |signals| {
            thread::scope(|scope| {
                // If the system gives fewer threads than asked for, the rest share the work.
                let spawn =
                    |_| thread::Builder::new().spawn_scoped(scope, || self.work(answer, || true));
                let helpers: Vec<_> = (1..self.threads).flat_map(spawn).collect();
                let own = self.work(answer, || signals.go_on());
                let others =
                    helpers.into_iter().map(|helper| helper.join().expect("no row panics"));
                others.chain([own]).flatten().min_by_key(|bad| bad.row)
            })
        })?;
        let Some(BadRow { row, error }) = bad_row else { return Ok(()) };
        let why = self.counts.check(row).err().unwrap_or_else(|| error.to_string());
        Err(refusal(error.kind(), format_args!("row {row}: {why}")))
    }

    /// Answers chunks until none is left or one has a bad row. They are taken in order and always
    /// finished, so the lowest bad row that any thread finds is the first of all.
    fn work<T: Item>(&self, answer: Answer<T>, mut go_on: impl FnMut() -> bool) -> Option<BadRow> {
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

    fn answer_chunk<T: Item>(
        &self,
        chunk: std::ops::Range<usize>,
        answer: Answer<T>,
    ) -> std::result::Result<(), BadRow> {
        let (mut rows, mut answers) = ([[0; Tile::KINDS]; BLOCK], [T::default(); BLOCK]);
        for first in chunk.clone().step_by(BLOCK) {
            let len = BLOCK.min(chunk.end - first);
            let (rows, answers) = (&mut rows[..len], &mut answers[..len]);
            self.counts.copy(first, rows);
            self.counts.prefetch(first + 2 * BLOCK, BLOCK);
            answer(rows, &self.table, answers)
                .map_err(|bad| BadRow { row: first + bad.row, ..bad })?;
            // SAFETY: `run` checked that `out` is writable and has a `T` for each row, and only
            // this thread took these rows. Copying bytes needs no alignment.
            unsafe {
                let out = self.out.buf_ptr().cast::<T>().add(first).cast::<u8>();
                ptr::copy_nonoverlapping(answers.as_ptr().cast(), out, size_of_val(answers));
            }
        }
        Ok(())
    }
}
