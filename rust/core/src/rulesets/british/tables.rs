//! The British patterns, beyond the points that sets, pairs and bonus tiles earn classically.

use super::{British, Snake};
use crate::rulesets::classical::holding::Holding;
use crate::rulesets::classical::tables::{MOON, PLUM, is_all_drawn};
use crate::scoring::Win;
use crate::scoring::features::{ALL_GREEN, BonusTiles, is_mixed_suit, is_pure_suit};
use crate::scoring::pattern::patterns;
use crate::scoring::reading::Reading;
use crate::shape::Form;
use crate::tile::Kinds;

patterns! {
    /// Points for the winner.
    enum Out, find(from_wall: bool);

    Going: "going_out", "Going Out", "Going Out", 20 Points, true;
    SelfDrawn: "self_drawn", "Drawn from the Wall", "Drawn from the Wall", 2 Points, from_wall;
}

patterns! {
    /// Doubles for every player.
    enum Double, find(h: &Holding, win: &Win);

    DragonSet: "dragon_set", "Set of Dragons", "Set of Dragons", 1 Doubles each, (h.pungs & Kinds::DRAGONS).len();
    SeatWindSet: "seat_wind_set", "Set of Own Wind", "Set of Own Wind", 1 Doubles, h.pungs.meets(h.seat);
    RoundWindSet: "round_wind_set", "Set of the Round Wind", "Set of the Round Wind", 1 Doubles,
        h.pungs.meets(h.round);
    OriginalCall: "original_call", "Original Call", "Original Call", 1 Doubles, win.original_call();
}

patterns! {
    /// Doubles for every player's flowers and seasons.
    enum BonusDouble, find(bonus: BonusTiles);

    OwnFlower: "own_flower", "Own Flower", "Own Flower", 1 Doubles, bonus.own_flower();
    OwnSeason: "own_season", "Own Season", "Own Season", 1 Doubles, bonus.own_season();
    AllFlowers: "all_flowers", "All Flowers", "All Flowers", 2 Doubles, bonus.all_flowers(), excludes [OwnFlower];
    AllSeasons: "all_seasons", "All Seasons", "All Seasons", 2 Doubles, bonus.all_seasons(), excludes [OwnSeason];
}

patterns! {
    /// Doubles for the winner.
    enum WinDouble, find(r: &Reading);

    OriginalCallWin: "original_call_win", "Won on the Original Call", "Won on the Original Call", 1 Doubles,
        r.win.original_call();
    NoChows: "no_chows", "No Chows", "No Chows", 1 Doubles, r.is_all_pungs();
    OneSuitWithHonours: "one_suit_with_honours", "One Suit with Honours", "One Suit with Honours", 1 Doubles,
        is_mixed_suit(r.kinds);
    AllMajors: "all_majors", "All Majors", "All Majors", 1 Doubles,
        r.kinds.within(Kinds::ORPHANS) && r.kinds.meets(Kinds::TERMINALS) && r.kinds.meets(Kinds::HONOURS);
    ConcealedHand: "concealed_hand", "Concealed Hand", "Concealed Hand", 1 Doubles,
        is_all_drawn(r) && has_suit_set(r) && r.pungs.meets(Kinds::HONOURS);
    LooseTile: "loose_tile", "Loose Tile", "Loose Tile", 1 Doubles, r.win.replacement();
    LastTile: "last_tile", "Last Tile", "Last Tile", 1 Doubles, r.win.last_tile();
    RobbingKong: "robbing_kong", "Robbing the Kong", "Robbing the Kong", 1 Doubles, r.win.robbed_kong();
}

patterns! {
    /// The special hands, at the usual limit. The two snakes are one hand under two rules.
    enum Special, find(r: &Reading, options: &British);

    Purity: "purity", "Purity", "Purity", 3 Doubles, r.is_all_pungs() && is_pure_suit(r.kinds);
    AllPairHonours: "all_pair_honours", "All Pair Honours", "All Pair Honours", 500 Limit,
        r.form == Form::AllPairHonours;
    Knitting: "knitting", "Knitting", "Knitting", 500 Limit, r.form == Form::Knitting;
    TripleKnitting: "triple_knitting", "Triple Knitting", "Triple Knitting", 500 Limit,
        r.form == Form::TripleKnitting;
    BuriedTreasure: "buried_treasure", "Buried Treasure", "Buried Treasure", 1000 Limit,
        r.is_all_pungs() && r.hand.melds().is_empty() && has_one_suit_at_most(r.kinds);
    FourfoldPlenty: "fourfold_plenty", "Fourfold Plenty", "Fourfold Plenty", 1000 Limit,
        r.kongs.len() == 4;
    HeadsAndTails: "heads_and_tails", "Heads and Tails", "Heads and Tails", 1000 Limit,
        r.is_all_pungs() && r.kinds.within(Kinds::TERMINALS);
    AllWindsAndDragons: "all_winds_and_dragons", "All Winds and Dragons", "All Winds and Dragons", 1000 Limit,
        r.is_all_pungs() && r.kinds.within(Kinds::HONOURS);
    ImperialJade: "imperial_jade", "Imperial Jade", "Imperial Jade", 1000 Limit,
        r.is_all_pungs() && r.kinds.within(ALL_GREEN);
    ThreeGreatScholars: "three_great_scholars", "Three Great Scholars", "Three Great Scholars", 1000 Limit,
        r.is_all_pungs() && Kinds::DRAGONS.within(r.pungs);
    FourBlessings: "four_blessings", "Four Blessings Hovering over the Door",
        "Four Blessings Hovering over the Door", 1000 Limit, r.pungs == Kinds::WINDS;
    ThirteenUniqueWonders: "thirteen_unique_wonders", "The Thirteen Unique Wonders",
        "The Thirteen Unique Wonders", 1000 Limit, r.form == Form::ThirteenOrphans;
    GatesOfHeaven: "gates_of_heaven", "The Gates of Heaven", "The Gates of Heaven", 1000 Limit,
        r.form == Form::GatesOfHeaven;
    WrigglingSnake: "wriggling_snake", "The Wriggling Snake", "The Wriggling Snake", 1000 Limit,
        r.form == Form::Snake && options.snake == Snake::Wriggling;
    WrigglySnake: "wriggly_snake", "Wriggly Snake", "Wriggly Snake", 1000 Limit,
        r.form == Form::Snake && options.snake == Snake::Wriggly;
    HeavensBlessing: "heavens_blessing", "Heaven's Blessing", "Heaven's Blessing", 1000 Limit,
        r.win.is_heavenly();
    EarthsBlessing: "earths_blessing", "Earth's Blessing", "Earth's Blessing", 1000 Limit,
        r.win.on_first_discard();
    PlumBlossom: "plum_blossom", "Gathering the Plum Blossom from the Roof",
        "Gathering the Plum Blossom from the Roof", 1000 Limit, r.win.replacement() && PLUM.has(r.winning);
    MoonFromTheSea: "moon_from_the_sea", "Plucking the Moon from the Bottom of the Sea",
        "Plucking the Moon from the Bottom of the Sea", 1000 Limit,
        r.win.last_tile() && r.win.self_drawn() && MOON.has(r.winning);
    TwofoldFortune: "twofold_fortune", "Twofold Fortune", "Twofold Fortune", 1000 Limit, r.win.double_kong();
}

patterns! {
    /// What may stand beside a special hand, to explain its score.
    enum Aside, find(fishing: bool, bonus_apart: bool);

    Fishing: "fishing", "Fishing", "Fishing", 0 Limit, fishing;
    BonusPart: "bonus_part", "Bonus Part", "Bonus Part", 0 Limit, bonus_apart;
}

/// A chow, pung or kong of a suit.
#[inline]
fn has_suit_set(r: &Reading) -> bool {
    !r.chows.is_empty() || !r.pungs.within(Kinds::HONOURS)
}

#[inline]
fn has_one_suit_at_most(kinds: Kinds) -> bool {
    (0..3).any(|suit| kinds.within(Kinds::suit(suit) | Kinds::HONOURS))
}
