//! The vector code, for processors that have AVX2.
//!
//! [`Quick`](super::Quick) is its scalar twin. That answers whatever is left here, and everything on
//! other processors.

mod block;
mod bytes;
mod discards;

pub use block::{is_complete, shanten, waits};
pub use discards::for_each_discard;

use super::Table;

/// The rows in a block.
pub const ROWS: usize = 32;

/// Whether the processor has all the instructions used here, and the table is quick.
#[inline]
pub fn serve(table: &Table) -> bool {
    use std::is_x86_feature_detected as has;
    table.is_quick() && has!("avx2") && has!("bmi1") && has!("bmi2") && has!("popcnt")
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use crate::batches::{self, BadRow, Row};
    use crate::hand::{Hand, Meld, MeldKind};
    use crate::rules::Rules;
    use crate::shape::distance::missing_and_useful;
    use crate::shape::{self, FifthCopy, Form, NO_BOUND, Table, Void};
    use crate::tile::{Kinds, Tile};

    fn tables() -> Vec<Table> {
        let riichi = Rules::RIICHI.table();
        let preset = |name: &str| *name.parse::<Rules>().unwrap().table();
        let wild = riichi.changed(|table| table.wild = Kinds::of("5p7z"));
        vec![
            *riichi,
            riichi.changed(|table| table.four_alike_pairs = true),
            riichi.only(Form::Standard),
            wild.changed(|table| table.fifth_copy = FifthCopy::Always),
            wild,
            preset("sanma"),
            preset("taiwanese"),
            preset("sichuan").changed(|table| table.void = Void::Suit(1)),
        ]
    }

    /// A row of this size, at or near one of the forms.
    fn random_row(table: &Table, size: usize, rng: &mut Rng) -> Row {
        let kinds = Vec::from_iter(table.kinds);
        let mut tiles = Vec::new();
        let sort = rng.u8(..8);
        match sort {
            0 => tiles.extend(Kinds::ORPHANS & table.kinds),
            1 | 2 => (0..7).for_each(|_| tiles.extend([kinds[rng.usize(..12)]; 2])),
            _ => {
                // A few kinds make long suits, with many ways to split.
                let among = if sort < 5 { 9 } else { kinds.len() };
                tiles.extend([kinds[rng.usize(..among)]; 2]);
                while tiles.len() < size {
                    let low = kinds[rng.usize(..among)];
                    let step = u8::from(Kinds::CHOW_STARTS.has(low) && rng.u8(..3) > 0);
                    tiles.extend([low, low.up(step), low.up(2 * step)]);
                }
            }
        }
        rng.shuffle(&mut tiles);
        tiles.truncate(size.saturating_sub([0, 0, 1, 5][rng.usize(..4)]));
        let mut row = [0; Tile::KINDS];
        let mut tiles = tiles.into_iter();
        while usize::from(row.iter().sum::<u8>()) < size {
            let kind = tiles.next().unwrap_or_else(|| kinds[rng.usize(..kinds.len())]);
            row[kind.index()] += u8::from(table.kinds.has(kind) && row[kind.index()] < 4);
        }
        row
    }

    /// Rows that are this many tiles short of full; one in eight also has a meld or two.
    fn random_rows(table: &Table, short: usize) -> Vec<Row> {
        let rng = &mut Rng::with_seed(1);
        let size = usize::from(table.sets.full_size()) - short;
        let sizes = [size - 3, size - 6].into_iter().chain([size; 14]).cycle();
        sizes.take(4001).map(|size| random_row(table, size, rng)).collect()
    }

    type Batch<T> = fn(&[Row], &Table, &mut [T]) -> Result<(), BadRow>;

    fn answers<T: Clone + Default>(batch: Batch<T>, rows: &[Row], table: &Table) -> Vec<T> {
        let mut out = vec![T::default(); rows.len()];
        batch(rows, table, &mut out).unwrap();
        out
    }

    #[test]
    fn blocks_agree_with_single_hands() {
        for table in &tables() {
            for short in [0, 1] {
                let rows = random_rows(table, short);
                let complete = answers(batches::is_complete, &rows, table);
                let shanten = answers(batches::shanten, &rows, table);
                let waits = (short == 1).then(|| answers(batches::waits, &rows, table));
                assert!(shanten.iter().filter(|&&shanten| shanten < short as i8).count() > 200);
                for (at, row) in rows.iter().enumerate() {
                    let hand = &Hand::from_counts(row, table.sets).unwrap();
                    assert_eq!(Ok(complete[at]), shape::is_complete(hand, table), "{hand}");
                    assert_eq!(Ok(shanten[at]), shape::shanten(hand, table), "{hand}");
                    if let Some(waits) = &waits {
                        assert_eq!(Ok(Kinds(waits[at])), shape::waits(hand, table), "{hand}");
                    }
                }
            }
        }
    }

    #[test]
    fn a_bad_count_is_refused_in_any_lane() {
        let table = Rules::RIICHI.table();
        let good = &random_rows(table, 1)[..super::ROWS];
        for place in 0..super::ROWS * Tile::KINDS {
            for count in [5, 6, 7, 0x80, u8::MAX] {
                let mut rows = good.to_vec();
                rows.as_flattened_mut()[place] = count;
                let refusals = [
                    batches::is_complete(&rows, table, &mut [false; super::ROWS]),
                    batches::shanten(&rows, table, &mut [0; super::ROWS]),
                    batches::waits(&rows, table, &mut [0; super::ROWS]),
                ];
                assert_eq!(refusals.map(|it| it.unwrap_err().row), [place / Tile::KINDS; 3]);
            }
        }
    }

    #[test]
    fn discards_beside_melds_agree_with_drawing_each_kind() {
        let table = Rules::RIICHI.table();
        let rng = &mut Rng::with_seed(2);
        let mut tried = 0;
        for _ in 0..1500 {
            let low = Tile::at(rng.usize(..7));
            let melds = [
                Meld::new(MeldKind::Chow, &[low, low.up(1), low.up(2)]).unwrap(),
                Meld::new(MeldKind::Pung, &[Tile::at(rng.usize(..Tile::KINDS)); 3]).unwrap(),
            ];
            let row = random_row(table, 8, rng);
            let Ok(hand) = Hand::with_melds(&row, &melds, table.sets) else { continue };
            for discard in shape::discards(&hand, table, &[]).unwrap() {
                let rest = hand.minus(discard.tile);
                let shanten = shape::shanten(&rest, table).unwrap();
                let lowers = |&kind: &Tile| {
                    rest.draw(kind)
                        .is_ok_and(|hand| shape::shanten(&hand, table).unwrap() < shanten)
                };
                let useful = Kinds::ALL.iter().filter(lowers).collect();
                assert_eq!((discard.shanten, discard.useful), (shanten, useful), "{rest}");
            }
            tried += 1;
        }
        assert!(tried > 500);
    }

    #[test]
    fn discards_agree_with_making_each() {
        for table in tables().iter().filter(|table| table.is_plain()) {
            for row in random_rows(table, 0) {
                let hand = &Hand::from_counts(&row, table.sets).unwrap();
                let mut shanten = [[0; Tile::KINDS]];
                let mut live = [[0; Tile::KINDS]];
                batches::discards(&[row], &[[0; Tile::KINDS]], table, &mut shanten, &mut live)
                    .unwrap();
                let all = shape::discards(hand, table, &[]).unwrap();
                assert_eq!(all.len(), usize::from(hand.concealed_kinds().len()));
                for discard in all {
                    let (missing, useful) =
                        missing_and_useful(&hand.minus(discard.tile), table, NO_BOUND);
                    let at = discard.tile.index();
                    assert_eq!(
                        (discard.shanten + 1, discard.useful),
                        (missing as i8, useful),
                        "{hand}"
                    );
                    assert_eq!(
                        (shanten[0][at], live[0][at]),
                        (discard.shanten, discard.count),
                        "{hand}"
                    );
                }
            }
        }
    }
}
