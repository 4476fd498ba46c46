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
    table.resize(1 << key::Key::INDEX_BITS, T::default());
    table
}

fn main() -> io::Result<()> {
    // Cargo runs this again whenever one of its sources changes; nothing else is an input.
    println!("cargo::rerun-if-changed=build");
    let folder = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    let write = |name: &str, bytes: &[u8]| fs::write(Path::new(&folder).join(name), bytes);

    let mut vectors = vector::all();
    let found = splits::find(&vectors);
    write("entries", padded(found.entries).as_flattened())?;
    write("briefs", &padded(found.briefs))?;
    write("splits", found.splits.as_flattened())?;

    vectors.sort_by_cached_key(|vector| vector.key().tiles());
    let mut useful = distances::Numbering::default();
    for (prefix, most_copies) in [("capped", 4), ("uncapped", u8::MAX)] {
        let measured = distances::measure(&vectors, most_copies, &mut useful);
        let write = |name, bytes: &[u8]| write(&format!("{prefix}_{name}"), bytes);
        write("ids", &padded(measured.ids))?;
        write("distances", measured.distances.as_flattened())?;
        write("reversed", measured.reversed.as_flattened())?;
        write("merges", measured.merges.as_flattened())?;
        write("useful_ids", padded(measured.useful_ids).as_flattened())?;
    }
    write("useful", useful.values.as_flattened().as_flattened())
}
