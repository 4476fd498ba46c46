//! The classical patterns, beyond the points that every player's sets earn.

use super::holding::Holding;
use super::{Classical, LEAST_DUTCH, OwnBonusDouble};
use crate::scoring::features::{
    ALL_GREEN, is_mixed_suit, is_nine_gates, is_one_short, is_pure_suit, waited_on_nine,
};
use crate::scoring::pattern::patterns;
use crate::scoring::reading::Reading;
use crate::shape::{Form, Wait};
use crate::tile::{Kinds, Wind};

/// The plum blossom.
pub const PLUM: Kinds = Kinds::of("5p");
/// The moon.
pub const MOON: Kinds = Kinds::of("1p");
const POLE: Kinds = Kinds::of("2s");

patterns! {
    /// Points for the winner.
    enum Out, find(r: &Reading, one_wait: bool, options: &Classical);

    Going: "going_out", "Going Out", "Going Out", 20 Points, true;
    SelfDrawn: "self_drawn", "Drawn from the Wall", "Drawn from the Wall", 2 Points,
        r.win.self_drawn() & !r.win.replacement();
    OnlyWay: "only_way", "Only Way", "Only Way", 2 Points, one_wait & (r.form == Form::Standard);
    PairCompletion: "pair_completion", "Completing the Pair", "Completing the Pair", 2 Points,
        options.pair_completion && r.form == Form::Standard && r.wait == Some(Wait::Pair);
    SevenPairs: "seven_pairs", "Seven Pairs", "Seven Pairs", 20 Points, r.form == Form::SevenPairs;
}

patterns! {
    /// Doubles for every player.
    enum Double, find(h: &Holding, options: &Classical);

    DragonSet: "dragon_set", "Set of Dragons", "Set of Dragons", 1 Doubles each, (h.pungs & Kinds::DRAGONS).len();
    SeatWindSet: "seat_wind_set", "Set of Own Wind", "Set of Own Wind", 1 Doubles, h.pungs.meets(h.seat);
    RoundWindSet: "round_wind_set", "Set of the Round Wind", "Set of the Round Wind", 1 Doubles,
        h.pungs.meets(h.round);
    LittleThreeDragons: "little_three_dragons", "Little Three Dragons", "Little Three Dragons", 1 Doubles,
        is_one_short(Kinds::DRAGONS, h.pungs, h.pairs);
    BigThreeDragons: "big_three_dragons", "Big Three Dragons", "Big Three Dragons", 2 Doubles,
        Kinds::DRAGONS.within(h.pungs);
    LittleFourWinds: "little_four_winds", "Little Four Winds", "Little Four Winds", 1 Doubles,
        is_one_short(Kinds::WINDS, h.pungs, h.pairs);
    BigFourWinds: "big_four_winds", "Big Four Winds", "Big Four Winds", 2 Doubles, h.pungs == Kinds::WINDS;
    ThreeConcealedSets: "three_concealed_sets", "Three Concealed Sets", "Three Concealed Sets", 1 Doubles,
        h.concealed.len() >= 3;
    OwnFlowerAndSeason: "own_flower_and_season", "Own Flower and Season", "Own Flower and Season", 1 Doubles,
        options.own_bonus_double == OwnBonusDouble::Both && h.bonus.own_flower() & h.bonus.own_season();
    OwnFlower: "own_flower", "Own Flower", "Own Flower", 1 Doubles,
        options.own_bonus_double == OwnBonusDouble::Each && h.bonus.own_flower();
    OwnSeason: "own_season", "Own Season", "Own Season", 1 Doubles,
        options.own_bonus_double == OwnBonusDouble::Each && h.bonus.own_season();
    AllFlowers: "all_flowers", "All Flowers", "All Flowers", 1 Doubles, h.bonus.all_flowers();
    AllSeasons: "all_seasons", "All Seasons", "All Seasons", 1 Doubles, h.bonus.all_seasons();
}

patterns! {
    /// Doubles for the winner's kinds of tile, which some tables give to losers too.
    enum SuitDouble, find(kinds: Kinds);

    OneSuitWithHonours: "one_suit_with_honours", "One Suit with Honours", "One Suit with Honours", 1 Doubles,
        is_mixed_suit(kinds);
    OneSuit: "one_suit", "One Suit", "One Suit", 3 Doubles, is_pure_suit(kinds);
    AllMajors: "all_majors", "All Majors", "All Majors", 1 Doubles, kinds.within(Kinds::ORPHANS);
}

patterns! {
    /// Doubles that some tables give to a loser for what would be a winner's limit hand.
    enum LoserDouble, find(kinds: Kinds);

    OnlyHonours: "only_honours", "Only Honours", "Only Honours", 2 Doubles, kinds.within(Kinds::HONOURS);
    OnlyTerminals: "only_terminals", "Only Terminals", "Only Terminals", 2 Doubles,
        kinds.within(Kinds::TERMINALS);
}

patterns! {
    /// The other doubles for the winner.
    enum WinDouble, find(r: &Reading, h: &Holding, options: &Classical);

    NoScoreHand: "no_score_hand", "No-Score Hand", "No-Score Hand", 1 Doubles,
        (h.chows == 4) & !h.has_scoring_pair();
    NoChows: "no_chows", "No Chows", "No Chows", 1 Doubles, options.no_chows_double && r.is_all_pungs();
    ConcealedHand: "concealed_hand", "Concealed Hand", "Concealed Hand", 1 Doubles, is_all_drawn(r);
    LooseTile: "loose_tile", "Loose Tile", "Loose Tile", 1 Doubles, r.win.replacement();
    LastTile: "last_tile", "Last Tile", "Last Tile", 1 Doubles, r.win.last_tile();
    RobbingKong: "robbing_kong", "Robbing the Kong", "Robbing the Kong", 1 Doubles, r.win.robbed_kong();
    OriginalCall: "original_call", "Original Call", "Original Call", 1 Doubles, r.win.original_call();
}

patterns! {
    /// Limit hands, at the usual limit.
    enum Limit, find(r: &Reading);

    ThirteenUniqueWonders: "thirteen_unique_wonders", "Thirteen Unique Wonders", "Thirteen Unique Wonders",
        1000 Limit, r.form == Form::ThirteenOrphans;
    NineGates: "nine_gates", "Nine Gates", "Nine Gates", 1000 Limit, is_nine_gates(r) && waited_on_nine(r);
    SquirmingSnake: "squirming_snake", "Squirming Snake", "Squirming Snake", 1000 Limit, is_snake(r);
    BuriedTreasure: "buried_treasure", "Buried Treasure", "Buried Treasure", 1000 Limit,
        r.is_all_pungs() && is_all_drawn(r);
    ConcealedClearSuit: "concealed_clear_suit", "Concealed Clear Suit", "Concealed Clear Suit", 1000 Limit,
        is_pure_suit(r.kinds) && is_all_drawn(r);
    ThreeGreatScholars: "three_great_scholars", "Three Great Scholars", "Three Great Scholars", 1000 Limit,
        Kinds::DRAGONS.within(r.pungs) && r.is_all_pungs();
    FourBlessings: "four_blessings", "Four Blessings", "Four Blessings", 1000 Limit, r.pungs == Kinds::WINDS;
    AllHonours: "all_honours", "All Honours", "All Honours", 1000 Limit, r.kinds.within(Kinds::HONOURS);
    HeadsAndTails: "heads_and_tails", "Heads and Tails", "Heads and Tails", 1000 Limit,
        r.kinds.within(Kinds::TERMINALS);
    ImperialJade: "imperial_jade", "Imperial Jade", "Imperial Jade", 1000 Limit, r.kinds.within(ALL_GREEN);
    FourKongs: "four_kongs", "Four Kongs", "Four Kongs", 1000 Limit, r.kongs.len() == 4;
    HeavensBlessing: "heavens_blessing", "Heaven's Blessing", "Heaven's Blessing", 1000 Limit,
        r.win.is_heavenly();
    EarthsBlessing: "earths_blessing", "Earth's Blessing", "Earth's Blessing", 1000 Limit,
        r.win.on_first_discard();
    PlumBlossom: "plum_blossom", "Plum Blossom", "Plum Blossom", 1000 Limit,
        r.win.replacement() && PLUM.has(r.winning);
    MoonFromTheSea: "moon_from_the_sea", "Moon from the Sea", "Moon from the Sea", 1000 Limit,
        r.win.last_tile() && MOON.has(r.winning);
    CarryingPole: "carrying_pole", "Carrying Pole", "Carrying Pole", 1000 Limit,
        r.win.robbed_kong() && POLE.has(r.winning);
    KongUponKong: "kong_upon_kong", "Kong upon Kong", "Kong upon Kong", 1000 Limit, r.win.double_kong();
    ThirteenthEastWin: "thirteenth_east_win", "East's Thirteenth Win", "East's Thirteenth Win", 1000 Limit,
        r.win.thirteenth_win() && r.win.seat == Wind::East;
}

/// No exposed meld, and self-drawn.
#[inline]
pub fn is_all_drawn(r: &Reading) -> bool {
    r.win.self_drawn() && r.hand.is_concealed()
}

/// Sets of a suit's 1 and 9, and its other seven numbers. Only two chows and a pair of 2, 5 or 8
/// can hold those.
#[inline]
fn is_snake(r: &Reading) -> bool {
    is_pure_suit(r.kinds) && r.kinds.len() == 9 && r.pungs == r.kinds & Kinds::TERMINALS
}

/// The fixed Dutch score for seven pairs of these kinds.
pub fn dutch_pairs(kinds: Kinds) -> u32 {
    if kinds.within(Kinds::HONOURS) {
        2000
    } else if is_pure_suit(kinds) || is_mixed_suit(kinds) && kinds.within(Kinds::ORPHANS) {
        1000
    } else if is_mixed_suit(kinds) {
        500
    } else {
        LEAST_DUTCH
    }
}
