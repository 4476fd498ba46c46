//! A block of rows at once, with a row in each lane of a vector.
//!
//! The block is transposed into one vector for each kind, so a sum or a test over a hand's tiles costs
//! a few instructions for all the rows together.

use super::ROWS;
use super::bytes::{Bytes, base_5, base_25, transposed};
use crate::hand::row::Row;
use crate::hand::{Key, Sets};
use crate::shape::form::{OUT_OF_REACH, standard};
use crate::shape::layout::slot;
use crate::shape::{Form, Table};
use crate::tile::{HONOURS, Kinds, Tile};

/// Writes whether each row is complete. Like the other questions it is for a table that is
/// [quick](Table::is_quick), and returns a bit for each row that it has left unanswered.
#[target_feature(enable = "avx2")]
pub fn is_complete(rows: &[Row; ROWS], table: &Table, out: &mut [bool; ROWS]) -> u32 {
    let mut block = Block::new(table);
    block.read(rows);
    let complete = if table.is_plain() {
        block.is_standard() | block.special().equals(0)
    } else {
        block.missing().equals(0)
    };
    for (out, complete) in out.iter_mut().zip(complete.to_array()) {
        *out = complete != 0;
    }
    block.unusual.bits()
}

/// Writes the shanten of each row.
#[target_feature(enable = "avx2")]
pub fn shanten(rows: &[Row; ROWS], table: &Table, out: &mut [i8; ROWS]) -> u32 {
    let mut block = Block::new(table);
    block.read(rows);
    for (out, missing) in out.iter_mut().zip(block.missing().to_array()) {
        *out = missing.wrapping_sub(1) as i8;
    }
    block.unusual.bits()
}

/// Writes the waits of each row, as bits. It leaves those that wait in a special form.
#[target_feature(enable = "avx2")]
pub fn waits(rows: &[Row; ROWS], table: &Table, out: &mut [u64; ROWS]) -> u32 {
    if !table.is_plain() {
        return u32::MAX;
    }
    let mut block = Block::new(table);
    block.read(rows);
    let digits = block.digits();
    for (at, out) in out.iter_mut().enumerate() {
        *out = standard::waits(&digits.keys(at)).bits();
    }
    (block.unusual | block.tiles.modulo_3().equals(2) | block.special().equals(1)).bits()
}

/// The rows, by kind.
struct Block<'a> {
    table: &'a Table,
    /// The real tiles. The honours are padded to nine ranks like the suits.
    kinds: [Bytes; 36],
    tiles: Bytes,
    wilds: Bytes,
    /// The rows that make no hand, or no quick one. Their other lanes mean nothing.
    unusual: Bytes,
}

impl<'a> Block<'a> {
    #[target_feature(enable = "avx2")]
    #[inline]
    fn new(table: &'a Table) -> Self {
        let zero = Bytes::all(0);
        Self { table, kinds: [zero; 36], tiles: zero, wilds: zero, unusual: zero }
    }

    /// Fills it in place, as it is too large to move.
    #[target_feature(enable = "avx2")]
    #[inline]
    fn read(&mut self, rows: &[Row; ROWS]) {
        // Each covers 16 kinds. Of the first only two are needed, and the compiler drops the rest.
        self.kinds[32..34].copy_from_slice(&transposed(rows, 18)[14..]);
        self.kinds[..16].copy_from_slice(&transposed(rows, 0));
        self.kinds[16..32].copy_from_slice(&transposed(rows, 16));
        let mut most = Bytes::all(0);
        for &count in &self.kinds[..Tile::KINDS] {
            self.tiles = self.tiles + count;
            most = most.max(count);
        }
        self.unusual = most.exceeds(4)
            | self.tiles.exceeds(self.table.sets.full_size())
            | self.tiles.modulo_3().equals(0);
        if !self.table.is_plain() {
            self.set_aside();
        }
    }

    /// Leaves just the real tiles.
    #[target_feature(enable = "avx2")]
    fn set_aside(&mut self) {
        let table = self.table;
        let unreal = Kinds::ALL - (table.usable() - table.wild);
        for at in (unreal | table.stranded()).iter().map(Tile::index) {
            self.unusual = self.unusual | self.kinds[at].exceeds(table.most_quick()[at]);
        }
        for kind in table.wild {
            self.wilds = self.wilds + self.kinds[kind.index()];
        }
        for kind in unreal {
            self.kinds[kind.index()] = Bytes::all(0);
        }
    }

    #[inline]
    fn suit(&self, suit: usize) -> &[Bytes; 9] {
        &self.kinds.as_chunks().0[suit]
    }

    /// The tiles missing.
    #[target_feature(enable = "avx2")]
    #[inline]
    fn missing(&self) -> Bytes {
        let ruler = self.table.ruler();
        let digits = self.digits();
        let goals = self
            .tiles
            .to_array()
            .map(|tiles| slot(usize::from(tiles / 3).min(Sets::MOST), 1) as u8);
        let mut missing = [0; ROWS];
        for at in 0..ROWS {
            missing[at] = ruler.distance(&digits.keys(at), goals[at].into());
        }
        Bytes::from_array(missing).min(self.special()) - self.wilds
    }

    #[target_feature(enable = "avx2")]
    #[inline]
    fn digits(&self) -> Digits {
        let of = |suit| {
            let &[a, b, c, d, e, f, g, h, ninth] = self.suit(suit);
            [
                base_25(base_5(a, b), base_5(c, d)),
                base_25(base_5(base_5(ninth, e), f), base_5(g, h)),
            ]
        };
        Digits([of(0), of(1), of(2), of(3)])
    }

    /// The tiles missing from the nearer of seven pairs and thirteen orphans.
    #[target_feature(enable = "avx2")]
    #[inline]
    fn special(&self) -> Bytes {
        let zero = Bytes::all(0);
        let one = Bytes::all(1);
        let seven = Bytes::all(7);
        let fourteen = Bytes::all(14);
        // Seven pairs keeps one tile of each pair that is begun, and another of each that is made.
        let mut begun = zero;
        let mut kept = zero;
        for &count in &self.kinds {
            begun = begun + count.min(one);
            kept = kept + count.min(one + one);
        }
        if self.table.four_alike_pairs {
            for &count in &self.kinds {
                begun = begun + (count.exceeds(2) & one);
                kept = kept + count - count.min(one + one);
            }
        }
        let mut orphans = zero;
        let mut most = zero;
        for kind in Kinds::ORPHANS.iter().map(Tile::index) {
            orphans = orphans + self.kinds[kind].min(one);
            most = most.max(self.kinds[kind]);
        }
        let mut fewest = Bytes::all(OUT_OF_REACH);
        if self.table.has(Form::SevenPairs) {
            fewest = fourteen - begun.min(seven) - (kept - begun).min(seven);
        }
        if self.table.has(Form::ThirteenOrphans) {
            fewest = fewest.min(fourteen - orphans - (most.exceeds(1) & one));
        }
        let is_closed = self.tiles.exceeds(self.table.sets.waiting_size() - 1);
        is_closed.choose(fewest, Bytes::all(OUT_OF_REACH))
    }

    /// Whether the tiles are sets and one pair. In lanes, working it out is quicker than the memo.
    #[target_feature(enable = "avx2")]
    #[inline]
    fn is_standard(&self) -> Bytes {
        let zero = Bytes::all(0);
        let one = Bytes::all(1);
        let mut faults = zero;
        let mut pairs = zero;
        for &count in self.suit(HONOURS) {
            faults = faults | count.equals(1) | count.equals(4);
            pairs = pairs + (count.equals(2) & one);
        }
        // The suit that must hold the pair; empty if the honours do.
        let mut paired = [zero; 9];
        let mut is_paired = zero;
        for suit in 0..HONOURS {
            let ranks = self.suit(suit);
            let has_pair = ranks.iter().fold(zero, |sum, &count| sum + count).modulo_3().equals(2);
            faults = faults | has_pair.choose(zero, is_not_sets(ranks));
            pairs = pairs + (has_pair & one);
            is_paired = is_paired | has_pair;
            for (paired, &count) in paired.iter_mut().zip(ranks) {
                *paired = *paired | (count & has_pair);
            }
        }
        (faults | (is_paired & is_not_sets_and_pair(&paired))).equals(0) & pairs.equals(1)
    }
}

/// The two [digits](crate::hand::row::digits) of each suit, for each row.
struct Digits([[[u16; ROWS]; 2]; 4]);

impl Digits {
    #[inline(always)]
    fn keys(&self, row: usize) -> [Key; 4] {
        let key = |suit: usize| {
            let [low, high] = &self.0[suit];
            Key::of_digits(&[low[row].into(), high[row].into()], suit == HONOURS)
        };
        [key(0), key(1), key(2), key(3)]
    }
}

/// Whether a suit is anything but sets. Three equal chows are also three pungs, so what earlier chows
/// leave of a rank, modulo 3, must begin chows.
#[target_feature(enable = "avx2")]
#[inline]
fn is_not_sets(ranks: &[Bytes; 9]) -> Bytes {
    let mut ending = Bytes::all(0);
    let mut going = Bytes::all(0);
    // Where a rank has too few, its count wraps round to a large one.
    let mut most_left = Bytes::all(0);
    for &count in ranks {
        let left = count - ending - going;
        most_left = most_left.max(left);
        ending = going;
        going = left.less_if_it_has(3);
    }
    most_left.exceeds(4) | (ending | going).exceeds(0)
}

/// Whether a suit is anything but sets and a pair. Modulo 3, a set adds the same to the tiles of 147,
/// of 258 and of 369. So the pair is in the one that differs, and has three places to try.
#[target_feature(enable = "avx2")]
#[inline]
fn is_not_sets_and_pair(ranks: &[Bytes; 9]) -> Bytes {
    let third = |at: usize| (ranks[at % 3] + ranks[at % 3 + 3] + ranks[at % 3 + 6]).modulo_3();
    let pair = |at: usize| (third(at + 1) - third(at + 2)).equals(0) & Bytes::all(2);
    let pairs = [pair(0), pair(1), pair(2)];
    let fails_from = |first: usize| {
        let mut rest = *ranks;
        for at in 0..3 {
            rest[first + at] = rest[first + at] - pairs[at];
        }
        is_not_sets(&rest)
    };
    fails_from(0) & fails_from(3) & fails_from(6)
}
