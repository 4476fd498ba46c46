//! The Hong Kong patterns, in four tables: the hand, its bonus tiles, the way it was won, and the
//! limit hands.

use super::HongKong;
use crate::scoring::features::{
    BonusTiles, is_mixed_suit, is_nine_gates, is_one_short, is_pure_suit, waited_on_nine,
};
use crate::scoring::pattern::{PatternId, patterns};
use crate::scoring::reading::Reading;
use crate::shape::Form;
use crate::tile::Kinds;

patterns! {
    /// What the tiles make. Chicken Hand is left standing only when it stands alone.
    enum Tiles, find(r: &Reading);

    ChickenHand: "chicken_hand", "Chicken Hand", "雞糊", 0 Faan, r.form == Form::Standard;
    CommonHand: "common_hand", "Common Hand", "平糊", 1 Faan, r.chows.len() == 4;
    AllInTriplets: "all_in_triplets", "All in Triplets", "對對糊", 3 Faan, r.is_all_pungs();
    MixedOrphans: "mixed_orphans", "Mixed Orphans", "花么九", 1 Faan,
        r.is_all_pungs() & r.kinds.within(Kinds::ORPHANS);
    MixedOneSuit: "mixed_one_suit", "Mixed One Suit", "混一色", 3 Faan, is_mixed_suit(r.kinds);
    AllOneSuit: "all_one_suit", "All One Suit", "清一色", 7 Faan, is_pure_suit(r.kinds);
    SmallDragons: "small_dragons", "Small Dragons", "小三元", 3 Faan,
        is_one_short(Kinds::DRAGONS, r.pungs, r.pair);
    GreatDragons: "great_dragons", "Great Dragons", "大三元", 5 Faan, Kinds::DRAGONS.within(r.pungs);
    SmallWinds: "small_winds", "Small Winds", "小四喜", 6 Faan,
        is_one_short(Kinds::WINDS, r.pungs, r.pair), excludes [MixedOneSuit];
    SevenPairs: "seven_pairs", "Seven Pairs", "七對子", 4 Faan, r.form == Form::SevenPairs;

    DragonTriplet: "dragon_triplet", "Dragon Triplet", "三元牌", 1 Faan each, (r.pungs & Kinds::DRAGONS).len();
    SeatWind: "seat_wind", "Seat Wind", "門風", 1 Faan, r.pungs.has(r.win.seat.tile());
    PrevailingWind: "prevailing_wind", "Prevailing Wind", "圈風", 1 Faan, r.pungs.has(r.win.round.tile());
}

patterns! {
    /// Flowers and seasons.
    enum Bonus, find(bonus: BonusTiles);

    NoFlowers: "no_flowers", "No Flowers", "無花", 1 Faan, bonus.count() == 0;
    OwnFlower: "own_flower", "Own Flower", "正花", 1 Faan, bonus.own_flower();
    OwnSeason: "own_season", "Own Season", "正花", 1 Faan, bonus.own_season();
    AllFlowers: "all_flowers", "All Flowers", "一台花", 2 Faan, bonus.all_flowers(), excludes [OwnFlower];
    AllSeasons: "all_seasons", "All Seasons", "一台花", 2 Faan, bonus.all_seasons(), excludes [OwnSeason];
    SevenFlowers: "seven_flowers", "Flower Hand", "花糊", 3 Faan, bonus.count() == 7,
        excludes [OwnFlower, OwnSeason, AllFlowers, AllSeasons];
    GreatFlowers: "great_flowers", "Great Flowers", "大花糊", 8 Faan, bonus.count() == 8,
        excludes [OwnFlower, OwnSeason, AllFlowers, AllSeasons];
}

patterns! {
    /// Ways of winning.
    enum Way, find(r: &Reading, options: &HongKong);

    SelfPick: "self_pick", "Self-Pick", "自摸", 1 Faan, r.win.self_drawn();
    FromWall: "win_from_wall", "Win from Wall", "門前清", 1 Faan,
        r.form == Form::Standard && is_unmelded(r, options);
    RobbingKong: "robbing_kong", "Robbing the Kong", "搶槓", 1 Faan, r.win.robbed_kong();
    LastCatch: "win_by_last_catch", "Win by Last Catch", "海底撈月", 1 Faan,
        r.win.last_tile() && (r.win.self_drawn() || options.last_catch_on_discard);
    Kong: "win_by_kong", "Win by Kong", "槓上自摸", 1 Faan, r.win.replacement();
    DoubleKong: "win_by_double_kong", "Win by Double Kong", "槓上槓自摸", 8 Faan,
        r.win.double_kong(), excludes [Kong];
}

patterns! {
    /// Limit hands. Only the highest counts, and only ways of winning add to it.
    enum Limit, find(r: &Reading, options: &HongKong);

    SelfTriplets: "self_triplets", "Self Triplets", "坎坎糊", 10 Faan,
        r.is_all_pungs() && r.concealed_pungs == r.pungs && is_unmelded(r, options);
    AllHonours: "all_honours", "All Honour Tiles", "字一色", 10 Faan, r.kinds.within(Kinds::HONOURS);
    Orphans: "orphans", "Orphans", "清么九", 10 Faan,
        r.kinds.within(Kinds::TERMINALS) && r.form == Form::Standard;
    NineGates: "nine_gates", "Nine Gates", "九子連環", 10 Faan,
        is_nine_gates(r) && (!options.strict_nine_gates || r.win.self_drawn() || waited_on_nine(r));
    GreatWinds: "great_winds", "Great Winds", "大四喜", 13 Faan, r.pungs == Kinds::WINDS;
    ThirteenOrphans: "thirteen_orphans", "Thirteen Orphans", "十三么", 13 Faan,
        r.form == Form::ThirteenOrphans;
    AllKongs: "all_kongs", "All Kongs", "十八羅漢", 13 Faan, r.kongs.len() == 4;
    HeavenlyHand: "heavenly_hand", "Heavenly Hand", "天糊", 13 Faan,
        r.win.is_heavenly();
    EarthlyHand: "earthly_hand", "Earthly Hand", "地糊", 13 Faan,
        r.win.on_first_discard();
}

#[inline]
fn is_unmelded(r: &Reading, options: &HongKong) -> bool {
    r.hand.melds().is_empty()
        || options.concealed_kong_keeps_hand_concealed && r.hand.is_concealed()
}

/// A row of one of the four tables, which has a place among all the patterns.
pub trait Placed: PatternId {
    /// The place of its table's first row.
    const FIRST: usize;
}

impl Placed for Tiles {
    const FIRST: usize = 0;
}

impl Placed for Bonus {
    const FIRST: usize = Tiles::ROWS;
}

impl Placed for Way {
    const FIRST: usize = Bonus::FIRST + Bonus::ROWS;
}

impl Placed for Limit {
    const FIRST: usize = Way::FIRST + Way::ROWS;
}
