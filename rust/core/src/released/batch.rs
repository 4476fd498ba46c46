//! The shape questions over many hands at once, as in [`engine::batch`](crate::engine::batch).

use super::Forms;
use crate::engine::batch;
pub use crate::engine::batch::{BadRow, Row};

/// [`batch::is_complete`].
///
/// # Errors
///
/// As for that function.
pub fn is_complete(rows: &[Row], forms: Forms, out: &mut [bool]) -> Result<(), BadRow> {
    batch::is_complete(rows, &forms.table(), out)
}

/// [`batch::waits`].
///
/// # Errors
///
/// As for that function.
pub fn waits(rows: &[Row], forms: Forms, out: &mut [u64]) -> Result<(), BadRow> {
    batch::waits(rows, &forms.table(), out)
}

/// [`batch::shanten`].
///
/// # Errors
///
/// As for that function.
pub fn shanten(rows: &[Row], forms: Forms, out: &mut [i8]) -> Result<(), BadRow> {
    batch::shanten(rows, &forms.table(), out)
}

/// [`batch::useful_tiles`].
///
/// # Errors
///
/// As for that function.
pub fn useful_tiles(rows: &[Row], forms: Forms, out: &mut [u64]) -> Result<(), BadRow> {
    batch::useful_tiles(rows, &forms.table(), out)
}
