//! Fills the memo: runs the search on every suit vector and writes the tables that
//! `src/shape/memo.rs` includes.

#[allow(dead_code, reason = "the library uses the rest")]
#[path = "../src/hand/census.rs"]
mod census;
#[allow(dead_code, reason = "the library uses the rest")]
#[path = "../src/hand/key.rs"]
mod key;
#[allow(dead_code, reason = "the library uses the rest")]
#[path = "../src/shape/layout.rs"]
mod layout;
#[path = "../src/shape/search.rs"]
mod search;

mod distances;
mod splits;
mod vector;

use std::path::Path;
use std::{env, fs, io};

/// A table with a place for every index that a key can hold needs no bounds check.
fn padded<T: Clone + Default>(mut table: Vec<T>) -> Vec<T> {
    table.resize(1 << (u64::BITS - key::INDEX), T::default());
    table
}

fn main() -> io::Result<()> {
    // Cargo runs this again whenever one of its sources changes; nothing else is an input.
    println!("cargo::rerun-if-changed=build");
    let folder = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    let write = |name: &str, bytes: &[u8]| fs::write(Path::new(&folder).join(name), bytes);

    let vectors = vector::all();
    let found = splits::find(&vectors);
    let entries = padded(found.entries);
    write("entries", entries.as_flattened())?;
    write("low_bytes", &Vec::from_iter(entries.iter().map(|entry| entry[0])))?;
    write("splits", found.splits.as_flattened())?;

    let distances = distances::measure(&vectors, &found.complete);
    write("row_ids", &padded(distances.row_ids))?;
    write("rows", distances.rows.as_flattened())?;
    write("merges", distances.merges.as_flattened())?;
    write("useful_ids", distances.useful_ids.as_flattened())?;
    write("useful", distances.useful.as_flattened().as_flattened())
}
