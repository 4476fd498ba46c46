//! The yakuman. A hand that has one scores nothing else.

use super::Riichi;
use crate::scoring::Element;
use crate::scoring::features::{ALL_GREEN, is_nine_gates, waited_on_nine};
use crate::scoring::pattern::{Found, PatternId, patterns};
use crate::scoring::reading::Reading;
use crate::shape::{Form, Wait};
use crate::tile::Kinds;

patterns! {
    /// Where yakuman do not stack, the first one found scores. So those that may count double come
    /// first, and then those that a player may be liable for.
    enum Yakuman, find(r: &Reading);

    Daisuushii: "daisuushii", "Big Four Winds", "大四喜", 1 Yakuman, Kinds::WINDS.within(r.pungs), excludes [Shousuushii];
    SuuankouTanki: "suuankou_tanki", "Four Concealed Pungs, Pair Wait", "四暗刻単騎", 1 Yakuman, has_four_concealed_pungs(r) && r.wait == Some(Wait::Pair), excludes [Suuankou];
    KokushiJuusanmen: "kokushi_juusanmen", "Thirteen Orphans, Thirteen Waits", "国士無双十三面", 1 Yakuman, r.form == Form::ThirteenOrphans && r.wait == Some(Wait::Pair), excludes [Kokushi];
    JunseiChuuren: "junsei_chuuren_poutou", "Nine Gates, Nine Waits", "純正九蓮宝燈", 1 Yakuman, is_nine_gates(r) && waited_on_nine(r), excludes [Chuuren];

    Daisangen: "daisangen", "Big Three Dragons", "大三元", 1 Yakuman, Kinds::DRAGONS.within(r.pungs);
    Suukantsu: "suukantsu", "Four Kongs", "四槓子", 1 Yakuman, r.kongs.len() == 4;

    Shousuushii: "shousuushii", "Little Four Winds", "小四喜", 1 Yakuman, Kinds::WINDS.within(r.pungs | r.pair);
    Suuankou: "suuankou", "Four Concealed Pungs", "四暗刻", 1 Yakuman, has_four_concealed_pungs(r);
    Kokushi: "kokushi_musou", "Thirteen Orphans", "国士無双", 1 Yakuman, r.form == Form::ThirteenOrphans;
    Chuuren: "chuuren_poutou", "Nine Gates", "九蓮宝燈", 1 Yakuman, is_nine_gates(r);
    Tsuuiisou: "tsuuiisou", "All Honours", "字一色", 1 Yakuman, r.kinds.within(Kinds::HONOURS);
    Chinroutou: "chinroutou", "All Terminals", "清老頭", 1 Yakuman, r.kinds.within(Kinds::TERMINALS);
    Ryuuiisou: "ryuuiisou", "All Green", "緑一色", 1 Yakuman, r.kinds.within(ALL_GREEN);
    Tenhou: "tenhou", "Blessing of Heaven", "天和", 1 Yakuman, r.win.is_heavenly();
    Chiihou: "chiihou", "Blessing of Earth", "地和", 1 Yakuman, r.win.is_earthly();
}

/// The yakuman that score, each at its value under these options.
#[inline]
pub fn elements(found: Found<Yakuman>, options: &Riichi) -> impl Iterator<Item = Element> {
    use Yakuman::*;
    let most = if options.stack_yakuman { Yakuman::ROWS } else { 1 };
    found.rows().take(most).map(|yakuman| {
        let doubles =
            matches!(yakuman, Daisuushii | SuuankouTanki | KokushiJuusanmen | JunseiChuuren);
        yakuman.at(1 + u32::from(doubles && options.double_yakuman))
    })
}

/// The value of the yakuman among `elements` that feeding its last meld makes a player liable for.
pub fn liable_yakuman(elements: &[Element], options: &Riichi) -> Option<u32> {
    let liable = [Yakuman::Daisuushii, Yakuman::Daisangen, Yakuman::Suukantsu];
    let liable = &liable[..if options.four_kongs_liability { 3 } else { 2 }];
    let is_liable = |element: &&Element| liable.iter().any(|row| row.is(&element.pattern));
    elements.iter().find(is_liable).map(|element| element.value)
}

#[inline]
fn has_four_concealed_pungs(r: &Reading) -> bool {
    r.is_all_pungs() && r.concealed_pungs == r.pungs
}
