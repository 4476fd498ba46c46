//! Arguments in: the many forms that a tile, a hand or a name may come in.

mod plain;
mod tiles;
mod values;

pub use plain::{
    by_seat, is_integer, items, named, number, number_or, optional, optional_name, optional_names,
    several, text,
};
pub use tiles::{
    Tiles, counts, hand, meld, melds, optional_tiles, plain_counts, tile, tile_member, tiles,
};
pub use values::{call, hand_and_rules, rules, rules_object, sets};
