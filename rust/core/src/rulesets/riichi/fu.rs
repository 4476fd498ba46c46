//! Fu, item by item.

use super::scorer::Facts;
use crate::scoring::pattern::{Found, PatternId, patterns};
use crate::scoring::reading::Reading;
use crate::scoring::{Element, Pattern, Unit};
use crate::shape::{Form, Wait};
use crate::tile::Kinds;

patterns! {
    enum Fu, find(r: &Reading, f: &Facts);

    SevenPairs: "chiitoitsu_fu", "Seven Pairs, Fixed Fu", "七対子の符", 25 Fu, r.form == Form::SevenPairs, excludes [Base, ClosedRon, SelfDraw, PairWait];
    Base: "fuutei", "Winning", "副底", 20 Fu, true;
    ClosedRon: "menzen_kafu", "Closed Hand on a Discard", "門前加符", 10 Fu, f.closed && !r.win.self_drawn();
    SelfDraw: "tsumo_fu", "Self-Draw", "自摸符", 2 Fu, r.win.self_drawn() && !(f.closed && f.all_plain);
    OpenPinfu: "kui_pinfu", "Open Pinfu", "喰い平和", 2 Fu, !f.closed && f.all_plain && !r.win.self_drawn();

    DragonPair: "sangenpai_jantou", "Pair of Dragons", "三元牌の雀頭", 2 Fu, r.pair.meets(Kinds::DRAGONS);
    SeatPair: "jikaze_jantou", "Pair of the Seat Wind", "自風の雀頭", 2 Fu, r.pair.has(r.win.seat.tile());
    RoundPair: "bakaze_jantou", "Pair of the Round Wind", "場風の雀頭", 2 Fu, r.pair.has(r.win.round.tile()) && (r.win.seat != r.win.round || f.options.double_wind_fu == 4);

    EdgeWait: "penchan", "Edge Wait", "辺張待ち", 2 Fu, r.wait == Some(Wait::Edge);
    ClosedWait: "kanchan", "Closed Wait", "嵌張待ち", 2 Fu, r.wait == Some(Wait::Closed);
    PairWait: "tanki", "Pair Wait", "単騎待ち", 2 Fu, r.wait == Some(Wait::Pair);
}

/// A pung is worth 2. That doubles for terminals or honours, doubles if it is concealed, and is
/// four times as much for a kong: the bits of a pattern's index, from the lowest.
static SETS: [Pattern; 8] = [
    item("chunchan_minkou", "Open Pung of Simples", "中張牌の明刻", 2),
    item("yaochuu_minkou", "Open Pung of Terminals or Honours", "么九牌の明刻", 4),
    item("chunchan_ankou", "Concealed Pung of Simples", "中張牌の暗刻", 4),
    item("yaochuu_ankou", "Concealed Pung of Terminals or Honours", "么九牌の暗刻", 8),
    item("chunchan_minkan", "Open Kong of Simples", "中張牌の明槓", 8),
    item("yaochuu_minkan", "Open Kong of Terminals or Honours", "么九牌の明槓", 16),
    item("chunchan_ankan", "Concealed Kong of Simples", "中張牌の暗槓", 16),
    item("yaochuu_ankan", "Concealed Kong of Terminals or Honours", "么九牌の暗槓", 32),
];

/// What takes the fu up to a multiple of ten: 2, 4, 6 or 8.
static ROUNDING: Pattern = item("kiriage_fu", "Rounding Up", "符の切り上げ", 2);

const fn item(
    id: &'static str,
    name: &'static str,
    native_name: &'static str,
    value: u32,
) -> Pattern {
    Pattern::new([id, name, native_name], value, Unit::Fu)
}

pub fn patterns() -> impl Iterator<Item = &'static Pattern> {
    Fu::patterns().iter().chain(&SETS).chain([&ROUNDING])
}

/// The fu of a reading.
#[derive(Clone, Copy)]
pub struct FuCount {
    items: Found<Fu>,
    /// Four bits for each of [`SETS`]: how many there are.
    sets: u32,
    /// Before rounding.
    exact: u32,
}

impl FuCount {
    #[inline]
    pub fn of(r: &Reading, f: &Facts) -> Self {
        let items = Fu::find(r, f).without_excluded();
        let mut sets = 0;
        let mut exact = items.rows().map(|fu| fu.pattern().value).sum();
        for kind in r.pungs {
            let bit = |kinds: Kinds| usize::from(kinds.has(kind));
            let sort = bit(Kinds::ORPHANS) | bit(r.concealed_pungs) << 1 | bit(r.kongs) << 2;
            sets += 1 << (4 * sort);
            exact += SETS[sort].value;
        }
        Self { items, sets, exact }
    }

    #[inline]
    pub fn rounded(self) -> u32 {
        if self.items.has(Fu::SevenPairs) { self.exact } else { self.exact.div_ceil(10) * 10 }
    }

    #[inline]
    pub fn list(self, elements: &mut Vec<Element>) {
        self.items.rows().for_each(|fu| elements.push(fu.times(1)));
        let mut sets = self.sets;
        while sets != 0 {
            let sort = sets.trailing_zeros() as usize / 4;
            let count = sets >> (4 * sort) & 0xf;
            elements.push(SETS[sort].times(count));
            sets -= count << (4 * sort);
        }
        let rounding = self.rounded() - self.exact;
        if rounding > 0 {
            elements.push(Element { value: rounding, ..ROUNDING.times(1) });
        }
    }
}
