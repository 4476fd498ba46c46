//! The Taiwanese patterns.

use super::Taiwanese;
use crate::scoring::features::{BonusTiles, is_mixed_suit, is_one_short, is_pure_suit};
use crate::scoring::pattern::patterns;
use crate::scoring::reading::Reading;
use crate::shape::{Form, Wait};
use crate::tile::Kinds;

patterns! {
    /// A row excludes what it replaces.
    enum Tai, find(r: &Reading, bonus: BonusTiles, one_wait: bool, options: &Taiwanese);

    ConcealedHand: "concealed_hand", "Concealed Hand", "門清", 1 Tai, r.hand.is_concealed();
    SelfDraw: "self_draw", "Self-Draw", "自摸", 1 Tai, r.win.self_drawn();
    FullyConcealed: "fully_concealed", "Fully Concealed", "不求人", 1 Tai,
        r.win.self_drawn() && r.hand.is_concealed();
    SeatWind: "seat_wind", "Seat Wind", "門風", 1 Tai, r.pungs.has(r.win.seat.tile());
    RoundWind: "round_wind", "Round Wind", "圈風", 1 Tai, r.pungs.has(r.win.round.tile());
    DragonPung: "dragon_pung", "Dragon Pung", "三元牌", 1 Tai each, (r.pungs & Kinds::DRAGONS).len();
    OwnFlower: "own_flower", "Own Flower", "正花", 1 Tai each,
        u8::from(bonus.own_flower() & !bonus.all_flowers()) + u8::from(bonus.own_season() & !bonus.all_seasons());
    SingleWait: "single_wait", "Single Wait", "獨聽", 1 Tai, one_wait;
    RobbingKong: "robbing_kong", "Robbing a Kong", "搶槓", 1 Tai, r.win.robbed_kong(), excludes [LastDiscard];
    ReplacementWin: "replacement_win", "Replacement Win", "槓上開花", 1 Tai, r.win.replacement();
    LastDraw: "last_draw", "Last Draw", "海底撈月", 1 Tai, r.win.last_tile() && r.win.self_drawn();
    LastDiscard: "last_discard", "Last Discard", "河底撈魚", 1 Tai, r.win.last_tile() && !r.win.self_drawn();

    FlowerSet: "flower_set", "Flower Set", "花槓", 2 Tai each,
        u8::from(bonus.all_flowers()) + u8::from(bonus.all_seasons());
    AllChows: "all_chows", "All Chows", "平胡", 2 Tai, is_all_chows(r, bonus, options);
    AllClaimed: "all_claimed", "All Claimed", "全求人", 2 Tai, r.is_all_claimed(), excludes [SingleWait];
    ThreeConcealedPungs: "three_concealed_pungs", "Three Concealed Pungs", "三暗刻", 2 Tai,
        r.concealed_pungs.len() == 3;
    FourConcealedPungs: "four_concealed_pungs", "Four Concealed Pungs", "四暗刻", 5 Tai,
        r.concealed_pungs.len() == 4;
    FiveConcealedPungs: "five_concealed_pungs", "Five Concealed Pungs", "五暗刻", 8 Tai,
        r.concealed_pungs.len() == 5;
    AllPungs: "all_pungs", "All Pungs", "碰碰胡", 4 Tai, r.is_all_pungs();
    HalfFlush: "half_flush", "Half Flush", "混一色", 4 Tai, is_mixed_suit(r.kinds);
    FullFlush: "full_flush", "Full Flush", "清一色", 8 Tai, is_pure_suit(r.kinds);
    AllHonours: "all_honours", "All Honours", "字一色", 8 Tai, r.kinds.within(Kinds::HONOURS);
    SmallDragons: "small_dragons", "Small Dragons", "小三元", 4 Tai,
        is_one_short(Kinds::DRAGONS, r.pungs, r.pair), excludes [DragonPung];
    GreatDragons: "great_dragons", "Great Dragons", "大三元", 8 Tai, Kinds::DRAGONS.within(r.pungs),
        excludes [DragonPung];
    SmallWinds: "small_winds", "Small Winds", "小四喜", 8 Tai, is_one_short(Kinds::WINDS, r.pungs, r.pair);
    GreatWinds: "great_winds", "Great Winds", "大四喜", 16 Tai, Kinds::WINDS.within(r.pungs),
        excludes [SeatWind, RoundWind];
    EightPairs: "eight_pairs", "Eight Pairs", "嚦咕嚦咕", 8 Tai, r.form == Form::EightPairs;
    EightFlowers: "eight_flowers", "Eight Flowers", "八仙過海", 8 Tai, bonus.count() == 8,
        excludes [FlowerSet];
    // Only a flower win has it.
    SevenRobOne: "seven_rob_one", "Seven Rob One", "七搶一", 8 Tai, false;

    EarthlyReady: "earthly_ready", "Earthly Ready", "地聽", 8 Tai, r.win.earthly_ready();
    HeavenlyReady: "heavenly_ready", "Heavenly Ready", "天聽", 16 Tai, r.win.heavenly_ready();
    HumanHand: "human_hand", "Human Hand", "人胡", 16 Tai, r.win.first_turn() && !r.win.self_drawn(),
        excludes [ConcealedHand, FullyConcealed];
    EarthlyHand: "earthly_hand", "Earthly Hand", "地胡", 16 Tai, r.win.is_earthly(),
        excludes [ConcealedHand, FullyConcealed];
    HeavenlyHand: "heavenly_hand", "Heavenly Hand", "天胡", 24 Tai, r.win.is_heavenly(),
        excludes [ConcealedHand, FullyConcealed, SingleWait, ReplacementWin];
}

/// Only chows, no honour or bonus tile, and a two-sided wait ended by another player's tile.
#[inline]
fn is_all_chows(r: &Reading, bonus: BonusTiles, options: &Taiwanese) -> bool {
    (r.pungs.is_empty() & (r.wait == Some(Wait::TwoSided)))
        && !r.kinds.meets(Kinds::HONOURS)
        && bonus.count() == 0
        && !r.win.self_drawn()
        && (options.concealed_all_chows || !r.hand.is_concealed())
}
