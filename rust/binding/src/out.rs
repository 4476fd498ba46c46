//! The array that a batch writes its answers to.

use std::marker::PhantomData;
use std::ptr;

use pungchow::engine::{ErrorKind, Tile};
use pyo3::buffer::{ElementType, PyUntypedBuffer};

use crate::Object;
use crate::error::{Result, refusal};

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
            let message = format_args!("out must hold {wanted}, not items of format {format:?}");
            return Err(refusal(ErrorKind::Type, message));
        }
        let fits = buffer.len_bytes() == rows * size_of::<T>();
        if !fits || buffer.readonly() || !buffer.is_c_contiguous() {
            return Err(refusal(ErrorKind::Argument, "out must have one place for each row"));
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
        let (start, len) = (first * size_of::<T>(), size_of_val(answers));
        assert!(start + len <= self.0.len_bytes());
        // SAFETY: the buffer is writable, and the bytes lie within it as asserted. Copying bytes
        // needs no alignment, Rust holds no reference to them, and the caller rules out a race.
        unsafe {
            let out = self.0.buf_ptr().cast::<u8>().add(start);
            ptr::copy_nonoverlapping(answers.as_ptr().cast(), out, len);
        }
    }
}
