//! Every action that some rules can allow, in a fixed order.

use crate::named::Named;
use crate::referee::Action;
use crate::rules::{Declaration, Exchange, Rules, Suit};
use crate::shape::Void;
use crate::tile::{Kinds, Tile};

/// It turns on nothing that changes from hand to hand, such as a void suit or a goulash's wilds.
pub fn all(rules: &Rules) -> Vec<Action> {
    let table = rules.table();
    let customs = rules.customs();
    let mut tiles = rules.tiles();
    tiles.retain(|tile| !tile.is_bonus());
    tiles.dedup();
    let of_kind = |kind: Tile| tiles.iter().copied().filter(move |tile| tile.kind() == kind);
    let kinds = || table.kinds().iter();

    let mut actions = vec![Action::Pass, Action::Win];
    actions.extend(tiles.iter().copied().map(Action::Discard));
    match customs.declaration {
        Declaration::None => {}
        Declaration::Riichi => actions.extend(tiles.iter().copied().map(Action::Riichi)),
        Declaration::Ready => actions.extend(tiles.iter().copied().map(Action::Ready)),
    }
    for low in (table.kinds() & Kinds::CHOW_STARTS).iter().filter(|_| rules.flow().chow_claims) {
        for [claimed, first, second] in [[0, 1, 2], [1, 0, 2], [2, 0, 1]] {
            for tile in of_kind(low.up(claimed)) {
                for first in of_kind(low.up(first)) {
                    actions.extend(
                        of_kind(low.up(second)).map(|second| Action::Chow(tile, [first, second])),
                    );
                }
            }
        }
    }
    for kind in kinds() {
        actions.extend(of_kind(kind).map(|tile| Action::Pung(tile, [kind, kind])));
        actions.extend(
            of_kind(kind).filter(|tile| tile.is_red()).map(|red| Action::Pung(kind, [red, kind])),
        );
    }
    actions.extend(kinds().map(Action::Kong));
    actions.extend(kinds().map(Action::ConcealedKong));
    actions.extend(kinds().map(Action::AddedKong));
    actions.extend(table.norths.then_some(Action::Kita));
    actions.extend(customs.abortive_draws.then_some(Action::Abort));
    if table.void != Void::None {
        actions.extend(Suit::ALL.iter().copied().map(Action::Void));
    }
    if customs.goulash || rules.flow().exchange != Exchange::None {
        actions.extend(tiles.iter().copied().map(Action::Give));
    }
    actions
}
