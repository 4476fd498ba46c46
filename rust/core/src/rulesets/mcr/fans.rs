//! The 81 fans, in the rule book's order.

use super::Mcr;
use super::chows::{Chows, Group, Link};
use super::conditions::*;
use crate::scoring::features::{ALL_GREEN, is_mixed_suit, is_one_short, is_pure_suit, suits};
use crate::scoring::pattern::patterns;
use crate::scoring::reading::Reading;
use crate::shape::{Form, Wait};
use crate::tile::Kinds;

patterns! {
    /// A fan's number is its row, from 1.
    ///
    /// A row does not exclude what the conditions already keep apart: a count of kongs, dragon
    /// pungs or concealed pungs is exact, and [`Chows`] counts no chow fan within another.
    enum Fan, find(r: &Reading, chows: Chows, only_wait: Option<Wait>, options: &Mcr);

    // Fans 1-7.
    BigFourWinds: "big_four_winds", "Big Four Winds", "大四喜", 88 Points,
        Kinds::WINDS.within(r.pungs),
        excludes [BigThreeWinds, AllPungs, PrevalentWind, SeatWind, PungOfTerminalsOrHonours];
    BigThreeDragons: "big_three_dragons", "Big Three Dragons", "大三元", 88 Points,
        Kinds::DRAGONS.within(r.pungs);
    AllGreen: "all_green", "All Green", "绿一色", 88 Points,
        r.kinds.within(ALL_GREEN);
    NineGates: "nine_gates", "Nine Gates", "九莲宝灯", 88 Points,
        nine_gates(r),
        excludes [FullFlush, ConcealedHand, NoHonours];
    FourKongs: "four_kongs", "Four Kongs", "四杠", 88 Points,
        r.kongs.len() == 4,
        excludes [AllPungs, SingleWait];
    SevenShiftedPairs: "seven_shifted_pairs", "Seven Shifted Pairs", "连七对", 88 Points,
        seven_shifted_pairs(r),
        excludes [SevenPairs, FullFlush, ConcealedHand, NoHonours];
    ThirteenOrphans: "thirteen_orphans", "Thirteen Orphans", "十三幺", 88 Points,
        r.form == Form::ThirteenOrphans,
        excludes [AllTerminalsAndHonours, AllTypes, ConcealedHand];

    // Fans 8-13.
    AllTerminals: "all_terminals", "All Terminals", "清幺九", 64 Points,
        r.kinds.within(Kinds::TERMINALS),
        excludes [
            AllTerminalsAndHonours, AllPungs, OutsideHand, PungOfTerminalsOrHonours, NoHonours,
        ];
    LittleFourWinds: "little_four_winds", "Little Four Winds", "小四喜", 64 Points,
        is_one_short(Kinds::WINDS, r.pungs, r.pair),
        excludes [BigThreeWinds];
    LittleThreeDragons: "little_three_dragons", "Little Three Dragons", "小三元", 64 Points,
        is_one_short(Kinds::DRAGONS, r.pungs, r.pair),
        excludes [TwoDragonPungs];
    AllHonours: "all_honours", "All Honours", "字一色", 64 Points,
        r.kinds.within(Kinds::HONOURS),
        excludes [AllTerminalsAndHonours, AllPungs, OutsideHand, PungOfTerminalsOrHonours];
    FourConcealedPungs: "four_concealed_pungs", "Four Concealed Pungs", "四暗刻", 64 Points,
        r.concealed_pungs.len() == 4,
        excludes [AllPungs, ConcealedHand];
    PureTerminalChows: "pure_terminal_chows", "Pure Terminal Chows", "一色双龙会", 64 Points,
        chows.make(Group::PureTerminal),
        excludes [FullFlush, AllChows, NoHonours];

    // Fans 14-15.
    QuadrupleChow: "quadruple_chow", "Quadruple Chow", "一色四同顺", 48 Points,
        chows.make(Group::Quadruple),
        excludes [TileHog];
    FourPureShiftedPungs: "four_pure_shifted_pungs",
        "Four Pure Shifted Pungs", "一色四节高", 48 Points,
        pure_shifted_pungs(r, 4),
        excludes [PureShiftedPungs, AllPungs];

    // Fans 16-18.
    FourPureShiftedChows: "four_pure_shifted_chows",
        "Four Pure Shifted Chows", "一色四步高", 32 Points,
        chows.make(Group::FourShifted);
    ThreeKongs: "three_kongs", "Three Kongs", "三杠", 32 Points,
        r.kongs.len() == 3;
    AllTerminalsAndHonours: "all_terminals_and_honours",
        "All Terminals and Honours", "混幺九", 32 Points,
        r.kinds.within(Kinds::ORPHANS),
        excludes [AllPungs, OutsideHand, PungOfTerminalsOrHonours];

    // Fans 19-27.
    SevenPairs: "seven_pairs", "Seven Pairs", "七对", 24 Points,
        r.form == Form::SevenPairs,
        excludes [ConcealedHand];
    GreaterHonoursAndKnittedTiles: "greater_honours_and_knitted_tiles",
        "Greater Honours and Knitted Tiles", "七星不靠", 24 Points,
        knitted_honours(r) == 7,
        excludes [LesserHonoursAndKnittedTiles, AllTypes, ConcealedHand];
    AllEvenPungs: "all_even_pungs", "All Even Pungs", "全双刻", 24 Points,
        r.is_all_pungs() && r.kinds.within(EVEN),
        excludes [AllPungs, AllSimples, NoHonours];
    FullFlush: "full_flush", "Full Flush", "清一色", 24 Points,
        is_pure_suit(r.kinds),
        excludes [NoHonours];
    PureTripleChow: "pure_triple_chow", "Pure Triple Chow", "一色三同顺", 24 Points,
        chows.make(Group::PureTriple);
    PureShiftedPungs: "pure_shifted_pungs", "Pure Shifted Pungs", "一色三节高", 24 Points,
        pure_shifted_pungs(r, 3);
    UpperTiles: "upper_tiles", "Upper Tiles", "全大", 24 Points,
        r.kinds.within(UPPER),
        excludes [UpperFour, NoHonours];
    MiddleTiles: "middle_tiles", "Middle Tiles", "全中", 24 Points,
        r.kinds.within(MIDDLE),
        excludes [AllSimples, NoHonours];
    LowerTiles: "lower_tiles", "Lower Tiles", "全小", 24 Points,
        r.kinds.within(LOWER),
        excludes [LowerFour, NoHonours];

    // Fans 28-33.
    PureStraight: "pure_straight", "Pure Straight", "清龙", 16 Points,
        chows.make(Group::PureStraight);
    ThreeSuitedTerminalChows: "three_suited_terminal_chows",
        "Three-Suited Terminal Chows", "三色双龙会", 16 Points,
        chows.make(Group::ThreeSuitedTerminal),
        excludes [AllChows, NoHonours];
    PureShiftedChows: "pure_shifted_chows", "Pure Shifted Chows", "一色三步高", 16 Points,
        chows.make(Group::PureShifted);
    AllFives: "all_fives", "All Fives", "全带五", 16 Points,
        all_fives(r),
        excludes [AllSimples, NoHonours];
    TriplePung: "triple_pung", "Triple Pung", "三同刻", 16 Points,
        triple_pung(r),
        excludes [DoublePung];
    ThreeConcealedPungs: "three_concealed_pungs", "Three Concealed Pungs", "三暗刻", 16 Points,
        r.concealed_pungs.len() == 3;

    // Fans 34-38.
    LesserHonoursAndKnittedTiles: "lesser_honours_and_knitted_tiles",
        "Lesser Honours and Knitted Tiles", "全不靠", 12 Points,
        r.form == Form::HonoursKnitted,
        excludes [AllTypes, ConcealedHand];
    KnittedStraight: "knitted_straight", "Knitted Straight", "组合龙", 12 Points,
        r.form == Form::KnittedStraight || knitted_honours(r) == 5;
    UpperFour: "upper_four", "Upper Four", "大于五", 12 Points,
        r.kinds.within(UPPER_FOUR),
        excludes [NoHonours];
    LowerFour: "lower_four", "Lower Four", "小于五", 12 Points,
        r.kinds.within(LOWER_FOUR),
        excludes [NoHonours];
    BigThreeWinds: "big_three_winds", "Big Three Winds", "三风刻", 12 Points,
        pungs_of(r, Kinds::WINDS) >= 3;

    // Fans 39-48.
    MixedStraight: "mixed_straight", "Mixed Straight", "花龙", 8 Points,
        chows.make(Group::MixedStraight);
    ReversibleTiles: "reversible_tiles", "Reversible Tiles", "推不倒", 8 Points,
        r.kinds.within(REVERSIBLE),
        excludes [OneVoidedSuit];
    MixedTripleChow: "mixed_triple_chow", "Mixed Triple Chow", "三色三同顺", 8 Points,
        chows.make(Group::MixedTriple);
    MixedShiftedPungs: "mixed_shifted_pungs", "Mixed Shifted Pungs", "三色三节高", 8 Points,
        mixed_shifted_pungs(r);
    // Given by `judge`, when no other row stands.
    ChickenHand: "chicken_hand", "Chicken Hand", "无番和", 8 Points,
        false;
    LastTileDraw: "last_tile_draw", "Last Tile Draw", "妙手回春", 8 Points,
        r.win.last_tile() && r.win.self_drawn(),
        excludes [SelfDrawn];
    LastTileClaim: "last_tile_claim", "Last Tile Claim", "海底捞月", 8 Points,
        r.win.last_tile() && !r.win.self_drawn();
    OutWithReplacementTile: "out_with_replacement_tile",
        "Out with Replacement Tile", "杠上开花", 8 Points,
        r.win.replacement(),
        excludes [SelfDrawn];
    RobbingTheKong: "robbing_the_kong", "Robbing the Kong", "抢杠和", 8 Points,
        r.win.robbed_kong(),
        excludes [LastTile];
    TwoConcealedKongs: "two_concealed_kongs", "Two Concealed Kongs", "双暗杠", 6 Points,
        kongs(r) == (0, 2),
        excludes [TwoConcealedPungs];

    // Fans 49-54.
    AllPungs: "all_pungs", "All Pungs", "碰碰和", 6 Points,
        r.is_all_pungs();
    HalfFlush: "half_flush", "Half Flush", "混一色", 6 Points,
        is_mixed_suit(r.kinds) && (options.all_green_half_flush || !r.kinds.within(ALL_GREEN));
    MixedShiftedChows: "mixed_shifted_chows", "Mixed Shifted Chows", "三色三步高", 6 Points,
        chows.make(Group::MixedShifted);
    AllTypes: "all_types", "All Types", "五门齐", 6 Points,
        suits(r.kinds) == 3 && r.kinds.meets(Kinds::WINDS) && r.kinds.meets(Kinds::DRAGONS);
    MeldedHand: "melded_hand", "Melded Hand", "全求人", 6 Points,
        r.is_all_claimed(),
        excludes [SingleWait];
    TwoDragonPungs: "two_dragon_pungs", "Two Dragon Pungs", "双箭刻", 6 Points,
        pungs_of(r, Kinds::DRAGONS) == 2;

    // Fans 55-58.
    OutsideHand: "outside_hand", "Outside Hand", "全带幺", 4 Points,
        outside_hand(r);
    FullyConcealedHand: "fully_concealed_hand", "Fully Concealed Hand", "不求人", 4 Points,
        fully_concealed(r, options),
        excludes [SelfDrawn];
    TwoMeldedKongs: "two_melded_kongs", "Two Melded Kongs", "双明杠", 4 Points,
        kongs(r) == (2, 0);
    LastTile: "last_tile", "Last Tile", "和绝张", 4 Points,
        last_of_kind(r);

    // Fans 59-68.
    DragonPung: "dragon_pung", "Dragon Pung", "箭刻", 2 Points,
        pungs_of(r, Kinds::DRAGONS) == 1;
    PrevalentWind: "prevalent_wind", "Prevalent Wind", "圈风刻", 2 Points,
        r.pungs.has(r.win.round.tile());
    SeatWind: "seat_wind", "Seat Wind", "门风刻", 2 Points,
        r.pungs.has(r.win.seat.tile());
    ConcealedHand: "concealed_hand", "Concealed Hand", "门前清", 2 Points,
        !r.win.self_drawn() && r.hand.is_concealed();
    AllChows: "all_chows", "All Chows", "平和", 2 Points,
        all_chows(r),
        excludes [NoHonours];
    TileHog: "tile_hog", "Tile Hog", "四归一", 2 Points each,
        (r.counts.at_least(4) - r.kongs).len();
    DoublePung: "double_pung", "Double Pung", "双同刻", 2 Points each,
        double_pungs(r, options);
    TwoConcealedPungs: "two_concealed_pungs", "Two Concealed Pungs", "双暗刻", 2 Points,
        r.concealed_pungs.len() == 2;
    ConcealedKong: "concealed_kong", "Concealed Kong", "暗杠", 2 Points,
        kongs(r) == (0, 1);
    AllSimples: "all_simples", "All Simples", "断幺", 2 Points,
        !r.kinds.meets(Kinds::ORPHANS),
        excludes [NoHonours];

    // Fans 69-81.
    PureDoubleChow: "pure_double_chow", "Pure Double Chow", "一般高", 1 Points each,
        chows.count(Link::PureDouble);
    MixedDoubleChow: "mixed_double_chow", "Mixed Double Chow", "喜相逢", 1 Points each,
        chows.count(Link::MixedDouble);
    ShortStraight: "short_straight", "Short Straight", "连六", 1 Points each,
        chows.count(Link::ShortStraight);
    TwoTerminalChows: "two_terminal_chows", "Two Terminal Chows", "老少副", 1 Points each,
        chows.count(Link::TwoTerminal);
    PungOfTerminalsOrHonours: "pung_of_terminals_or_honours",
        "Pung of Terminals or Honours", "幺九刻", 1 Points each,
        terminal_pungs(r, options);
    MeldedKong: "melded_kong", "Melded Kong", "明杠", 1 Points,
        kongs(r) == (1, 0);
    OneVoidedSuit: "one_voided_suit", "One Voided Suit", "缺一门", 1 Points,
        suits(r.kinds) == 2;
    NoHonours: "no_honours", "No Honours", "无字", 1 Points,
        !has_honours(r);
    EdgeWait: "edge_wait", "Edge Wait", "边张", 1 Points,
        only_wait == Some(Wait::Edge);
    ClosedWait: "closed_wait", "Closed Wait", "嵌张", 1 Points,
        only_wait == Some(Wait::Closed);
    SingleWait: "single_wait", "Single Wait", "单钓将", 1 Points,
        only_wait == Some(Wait::Pair);
    SelfDrawn: "self_drawn", "Self-Drawn", "自摸", 1 Points,
        r.win.self_drawn();
    FlowerTiles: "flower_tiles", "Flower Tiles", "花牌", 1 Points each,
        flowers(r.hand, options);

    // The book gives this a value, but no number.
    MeldedAndConcealedKong: "melded_and_concealed_kong",
        "Melded and Concealed Kong", "明暗杠", 5 Points,
        kongs(r) == (1, 1);
}
