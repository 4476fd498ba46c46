//! The yaku that are counted in han.

use super::scorer::Facts;
use crate::scoring::features::{is_mixed_suit, is_pure_suit};
use crate::scoring::pattern::{PatternId, patterns};
use crate::scoring::reading::Reading;
use crate::shape::Form;
use crate::tile::Kinds;

const WHITE: Kinds = Kinds::of("5z");
const GREEN: Kinds = Kinds::of("6z");
const RED: Kinds = Kinds::of("7z");

patterns! {
    /// The values are those of a closed hand.
    enum Yaku, find(r: &Reading, f: &Facts);

    DoubleRiichi: "double_riichi", "Double Riichi", "ダブル立直", 2 Han, r.win.double_riichi(), excludes [Riichi];
    Riichi: "riichi", "Riichi", "立直", 1 Han, r.win.riichi();
    Ippatsu: "ippatsu", "One Shot", "一発", 1 Han, r.win.ippatsu();
    MenzenTsumo: "menzen_tsumo", "Fully Concealed Hand", "門前清自摸和", 1 Han, f.closed && r.win.self_drawn();
    Rinshan: "rinshan_kaihou", "After a Kong", "嶺上開花", 1 Han, r.win.replacement(), excludes [Haitei];
    Chankan: "chankan", "Robbing a Kong", "槍槓", 1 Han, r.win.robbed_kong(), excludes [Houtei];
    Haitei: "haitei", "Under the Sea", "海底摸月", 1 Han, r.win.last_tile() && r.win.self_drawn();
    Houtei: "houtei", "Under the River", "河底撈魚", 1 Han, r.win.last_tile() && !r.win.self_drawn();
    Renhou: "renhou", "Blessing of Man", "人和", 5 Han, is_renhou(r, f);

    Pinfu: "pinfu", "Pinfu", "平和", 1 Han, f.closed && f.all_plain;
    Ryanpeikou: "ryanpeikou", "Twice Pure Double Chow", "二盃口", 3 Han, f.closed && has_two_double_chows(r), excludes [Iipeikou];
    Iipeikou: "iipeikou", "Pure Double Chow", "一盃口", 1 Han, f.closed && !f.repeated_chows.is_empty();
    SanshokuDoujun: "sanshoku_doujun", "Mixed Triple Chow", "三色同順", 2 Han, in_every_suit(f.chows);
    Ittsu: "ittsu", "Pure Straight", "一気通貫", 2 Han, has_straight(f.chows);

    Haku: "haku", "White Dragon", "役牌 白", 1 Han, r.pungs.meets(WHITE);
    Hatsu: "hatsu", "Green Dragon", "役牌 發", 1 Han, r.pungs.meets(GREEN);
    Chun: "chun", "Red Dragon", "役牌 中", 1 Han, r.pungs.meets(RED);
    Jikaze: "jikaze", "Seat Wind", "自風牌", 1 Han, r.pungs.has(r.win.seat.tile());
    Bakaze: "bakaze", "Round Wind", "場風牌", 1 Han, r.pungs.has(r.win.round.tile());
    Shousangen: "shousangen", "Little Three Dragons", "小三元", 2 Han, Kinds::DRAGONS.within(r.pungs | r.pair);

    Toitoi: "toitoi", "All Pungs", "対々和", 2 Han, r.is_all_pungs();
    Sanankou: "sanankou", "Three Concealed Pungs", "三暗刻", 2 Han, r.concealed_pungs.len() == 3;
    SanshokuDoukou: "sanshoku_doukou", "Triple Pung", "三色同刻", 2 Han, in_every_suit(r.pungs);
    Sankantsu: "sankantsu", "Three Kongs", "三槓子", 2 Han, r.kongs.len() == 3;
    Chiitoitsu: "chiitoitsu", "Seven Pairs", "七対子", 2 Han, r.form == Form::SevenPairs;

    Tanyao: "tanyao", "All Simples", "断么九", 1 Han, !r.kinds.meets(Kinds::ORPHANS) && (f.closed || f.options.open_tanyao);
    Honroutou: "honroutou", "All Terminals and Honours", "混老頭", 2 Han, r.kinds.within(Kinds::ORPHANS);
    Junchan: "junchan", "Terminals in All Sets", "純全帯么九", 3 Han, is_outside(r, f, Kinds::TERMINALS), excludes [Chanta];
    Chanta: "chanta", "Outside Hand", "混全帯么九", 2 Han, is_outside(r, f, Kinds::ORPHANS);
    Chinitsu: "chinitsu", "Full Flush", "清一色", 6 Han, is_pure_suit(r.kinds);
    Honitsu: "honitsu", "Half Flush", "混一色", 3 Han, is_mixed_suit(r.kinds);
}

impl Yaku {
    /// Its value in a closed or an open hand.
    #[inline]
    pub(crate) fn han(self, closed: bool) -> u32 {
        use Yaku::*;
        let less_when_open =
            matches!(self, SanshokuDoujun | Ittsu | Junchan | Chanta | Chinitsu | Honitsu);
        self.pattern().value - u32::from(less_when_open && !closed)
    }
}

/// A win on a discard before the player's first draw. East draws before anyone discards.
#[inline]
fn is_renhou(r: &Reading, f: &Facts) -> bool {
    r.win.on_first_discard() && f.options.renhou
}

#[inline]
fn has_two_double_chows(r: &Reading) -> bool {
    matches!(r.chows[..], [a, b, c, d] if a == b && c == d)
}

/// Whether some number is there in all three suits.
#[inline]
fn in_every_suit(kinds: Kinds) -> bool {
    kinds.ranks(0) & kinds.ranks(1) & kinds.ranks(2) != 0
}

#[inline]
fn has_straight(chows: Kinds) -> bool {
    const STRAIGHTS: [Kinds; 3] = [Kinds::of("147m"), Kinds::of("147p"), Kinds::of("147s")];
    STRAIGHTS.iter().any(|straight| straight.within(chows))
}

/// Whether there is a chow, and every set and the pair holds one of `ends`.
#[inline]
fn is_outside(r: &Reading, f: &Facts, ends: Kinds) -> bool {
    f.chows.within(Kinds::END_CHOWS) && !f.chows.is_empty() && (r.pungs | r.pair).within(ends)
}
