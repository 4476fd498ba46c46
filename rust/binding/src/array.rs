//! Arrays, through the buffer protocol: rows of counts of any integer type and layout, and answers.

use std::fmt::Display;
use std::marker::PhantomData;
use std::{array, hint, ptr};

use pungchow::engine::batch::Row;
use pungchow::engine::{ErrorKind, Tile};
use pyo3::buffer::{ElementType, PyUntypedBuffer};

use crate::Object;
use crate::error::{Error, Result, refusal, refuse};

/// An array of shape `(34,)` or `(N, 34)`.
pub struct Array {
    buffer: PyUntypedBuffer,
    rows: usize,
    /// The bytes from one row to the next, and from one count to the next.
    strides: [isize; 2],
    signed: bool,
    big_endian: bool,
}

impl Array {
    pub fn new(buffer: PyUntypedBuffer, dimensions: usize) -> Result<Self> {
        let format = buffer.format();
        let signed = match ElementType::from_format(format) {
            ElementType::SignedInteger { .. } => Some(true),
            ElementType::UnsignedInteger { .. } => Some(false),
            _ => None,
        };
        let plain = buffer.suboffsets().is_none() && [1, 2, 4, 8].contains(&buffer.item_size());
        let Some(signed) = signed.filter(|_| plain) else {
            refuse!(Type, "counts must be integers, not items of format {format:?}");
        };
        let (rows, strides) = match (dimensions, buffer.shape(), buffer.strides()) {
            (1, &[Tile::KINDS], &[count]) => (1, [0, count]),
            (2, &[rows, Tile::KINDS], &[row, count]) => (rows, [row, count]),
            (_, shape, _) => {
                let wanted = if dimensions == 1 { "[34]" } else { "[N, 34]" };
                refuse!(Hand, "counts must have the shape {wanted}, not {shape:?}");
            }
        };
        let big_endian = match format.to_bytes()[0] {
            b'<' => false,
            b'>' | b'!' => true,
            _ => cfg!(target_endian = "big"),
        };
        Ok(Self { buffer, rows, strides, signed, big_endian })
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    /// Copies the rows from `first` on. A count that is negative or huge comes out above 4.
    ///
    /// The core sees only the copy, so another thread that writes to the array can change the
    /// answers, but cannot change a row between its check and its use.
    pub fn copy(&self, first: usize, out: &mut [Row]) {
        assert!(first + out.len() <= self.rows);
        match self.buffer.item_size() {
            // SAFETY: the rows are adjacent, within the buffer as asserted, and apart from `out`.
            1 if self.is_packed() => unsafe {
                let rows = self.buffer.buf_ptr().cast::<Row>().add(first);
                ptr::copy_nonoverlapping(rows, out.as_mut_ptr(), out.len());
            },
            1 => self.narrow::<1>(first, out),
            2 => self.narrow::<2>(first, out),
            4 => self.narrow::<4>(first, out),
            _ => self.narrow::<8>(first, out),
        }
        // Keeps the optimiser from reading the shared array in place of the copy.
        hint::black_box(out);
    }

    /// Starts to bring these rows into the cache, so that copying them later need not wait.
    #[cfg(target_arch = "x86_64")]
    #[inline]
    pub fn prefetch(&self, first: usize, rows: usize) {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        const CACHE_LINE: usize = 64;
        if self.is_packed() {
            let start = self.buffer.buf_ptr().cast::<Row>().wrapping_add(first).cast::<i8>();
            for offset in (0..rows * size_of::<Row>()).step_by(CACHE_LINE) {
                // SAFETY: every x86-64 has SSE, and a prefetch faults at no address.
                unsafe { _mm_prefetch::<_MM_HINT_T0>(start.wrapping_add(offset)) }
            }
        }
    }

    #[cfg(not(target_arch = "x86_64"))]
    pub fn prefetch(&self, _first: usize, _rows: usize) {}

    /// Refuses a row that has a count outside 0 to 4, naming its true value.
    pub fn check(&self, row: usize) -> std::result::Result<(), String> {
        let bits = 8 * self.buffer.item_size() as u32;
        (0..Tile::KINDS).try_for_each(|kind| {
            let unsigned = i128::from(match bits {
                8 => self.item::<1>(row, kind),
                16 => self.item::<2>(row, kind),
                32 => self.item::<4>(row, kind),
                _ => self.item::<8>(row, kind),
            });
            let negative = self.signed && unsigned >> (bits - 1) != 0;
            match unsigned - (i128::from(negative) << bits) {
                0..=4 => Ok(()),
                count => Err(out_of_range(kind, count)),
            }
        })
    }

    /// The counts of an array of one row.
    pub fn only_row(&self) -> Result<Row> {
        let mut rows = [[0; Tile::KINDS]];
        self.copy(0, &mut rows);
        if rows[0].iter().any(|&count| count > 4) {
            self.check(0).map_err(|why| refusal(ErrorKind::Hand, why))?;
        }
        Ok(rows[0])
    }

    /// Whether the counts are a byte apart, with no gap between rows.
    #[inline]
    fn is_packed(&self) -> bool {
        self.strides == [Tile::KINDS as isize, 1]
    }

    fn narrow<const SIZE: usize>(&self, first: usize, out: &mut [Row]) {
        for (row, counts) in (first..).zip(out) {
            *counts = array::from_fn(|kind| self.item::<SIZE>(row, kind).min(255) as u8);
        }
    }

    /// The bits of one item, which is `SIZE` bytes long.
    #[inline]
    fn item<const SIZE: usize>(&self, row: usize, kind: usize) -> u64 {
        assert!(row < self.rows && kind < Tile::KINDS && SIZE == self.buffer.item_size());
        let offset = row as isize * self.strides[0] + kind as isize * self.strides[1];
        // SAFETY: the item is within the shape, so the strides lead to `SIZE` bytes of the buffer,
        // which stays exported while `self` lives. A byte array needs no alignment.
        let mut item =
            unsafe { self.buffer.buf_ptr().byte_offset(offset).cast::<[u8; SIZE]>().read() };
        if self.big_endian {
            item.reverse();
        }
        let mut bytes = [0; 8];
        bytes[..SIZE].copy_from_slice(&item);
        u64::from_le_bytes(bytes)
    }
}

fn out_of_range(kind: usize, count: impl Display) -> String {
    let tile = Tile::from_index(kind).unwrap_or_default();
    format!("the count of {tile} is {count}; a count is from 0 to 4")
}

/// The error for a count outside 0 to 4.
pub fn bad_count(kind: usize, count: impl Display) -> Error {
    refusal(ErrorKind::Hand, out_of_range(kind, count))
}

/// What the answer for one row is, in Rust and in an array.
pub trait Item: Copy + Sync {
    const TYPE: ElementType;
}

impl Item for bool {
    const TYPE: ElementType = ElementType::Bool;
}

impl Item for i8 {
    const TYPE: ElementType = ElementType::SignedInteger { bytes: 1 };
}

impl Item for u8 {
    const TYPE: ElementType = ElementType::UnsignedInteger { bytes: 1 };
}

impl Item for u64 {
    const TYPE: ElementType = ElementType::UnsignedInteger { bytes: 8 };
}

impl<T: Item> Item for [T; Tile::KINDS] {
    const TYPE: ElementType = T::TYPE;
}

/// A writable array with one `T` for each row.
pub struct Out<T>(PyUntypedBuffer, PhantomData<T>);

impl<T: Item> Out<T> {
    pub fn new(array: &Object, rows: usize) -> Result<Self> {
        let buffer = PyUntypedBuffer::get(array)?;
        let format = buffer.format();
        let is_native = !format.to_bytes().iter().any(|code| b"<>!".contains(code));
        if ElementType::from_format(format) != T::TYPE || !is_native {
            let wanted = std::any::type_name::<T>();
            refuse!(Type, "out must hold {wanted}, not items of format {format:?}");
        }
        let fits = buffer.len_bytes() == rows * size_of::<T>();
        if !fits || buffer.readonly() || !buffer.is_c_contiguous() {
            refuse!(Argument, "out must have one place for each row");
        }
        Ok(Self(buffer, PhantomData))
    }

    /// Writes the answers of the rows from `first` on.
    ///
    /// # Safety
    ///
    /// No other thread writes the same rows.
    #[inline]
    pub unsafe fn write(&self, first: usize, answers: &[T]) {
        let start = first * size_of::<T>();
        let len = size_of_val(answers);
        assert!(start + len <= self.0.len_bytes());
        // SAFETY: the buffer is writable, and the bytes lie within it as asserted. Copying bytes
        // needs no alignment, Rust holds no reference to them, and the caller rules out a race.
        unsafe {
            let out = self.0.buf_ptr().cast::<u8>().add(start);
            ptr::copy_nonoverlapping(answers.as_ptr().cast(), out, len);
        }
    }
}
