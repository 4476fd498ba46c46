"""The tables that the property tests visit, and what a test needs to know of each."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from pungchow import PRESETS, TILES, Form, Rules, Source

KINDS = range(34)
SUITS = (range(9), range(9, 18), range(18, 27))
HONOURS = range(27, 34)
ORPHANS = (0, 8, 9, 17, 18, 26, *HONOURS)

COMMON_OPTIONS = {"wild", "jokers", "fifth_copy", "pair_258", "chow_claims"}
FORMS_OF_14 = tuple(form for form in Form if form not in (Form.EIGHT_PAIRS, Form.ANY_TILES))
EVERY_FORM = Rules("british", forms=FORMS_OF_14, gates_any_extra=True, snake="wriggly")
EIGHT_PAIRS = Rules("taiwanese", forms={"eight_pairs"})

PLAIN_RULES = (
    *PRESETS,
    *(Rules("mcr", forms={form}) for form in FORMS_OF_14),
    *(Rules("british", max_chows=chows) for chows in (0, 2, 3)),
    *(Rules("british", forms={"standard"}, max_chows=chows) for chows in range(4)),
    Rules("riichi", forms={"seven_pairs"}),
    Rules("hong_kong", seven_pairs=True),
    Rules("classical", seven_pairs=True),
    Rules("british", forms={"gates_of_heaven"}, gates_any_extra=True),
    Rules("multimahjong", forms={"snake"}),
    EVERY_FORM,
    Rules("mcr", pair_258=True),
    Rules("sanma", forms={"seven_pairs", "thirteen_orphans"}),
    Rules("sichuan", void="p"),
    Rules("taiwanese", eight_pairs=True),
    EIGHT_PAIRS,
)
"""Every preset, every form alone, and every option that changes the shape of a hand."""

WILD_RULES = (
    Rules("hong_kong", wild="7z"),
    Rules("riichi", wild="5p", jokers=2, fifth_copy="melds"),
    Rules("mcr", jokers=3, fifth_copy="always"),
    Rules("classical", wild="2m9s", pair_258=True),
    Rules(EVERY_FORM, wild="1s", jokers=1),
    Rules("sanma", wild="5m"),
    Rules("sichuan", wild="7z", fifth_copy="always"),
    Rules("sichuan_online", wild="3s", void="s"),
    Rules("taiwanese", eight_pairs=True, jokers=4),
)
"""Each rule set with wilds: of a suit, of an honour, from outside the set, and jokers."""

SCORED_WILD_RULES = tuple(
    Rules(rules, forms=Rules("british").forms) if rules.preset == "british" else rules
    for rules in WILD_RULES
)
"""The same, with no form that the rule set has no score for."""

SHAPE_RULES = (*PLAIN_RULES, *WILD_RULES)


class Table(NamedTuple):
    """What decides which hands can be held, and which are worth trying."""

    forms: tuple[Form, ...]
    sets: int
    kinds: tuple[int, ...]
    """Those in play, which a wild may stand for."""
    wilds: tuple[int, ...]
    """Every wild tile of the set, the jokers too."""
    voids: tuple[range, ...]
    """The suits of which a complete hand must lack one."""
    chows: bool
    """Whether a chow can be a meld."""
    norths: bool
    bonus: bool
    sources: tuple[Source, ...]


@lru_cache(256)
def table_of(rules):
    tame = Rules(rules, wild=None, forms=[Form.STANDARD])
    kinds = sorted({tile.kind for tile in tame.tiles} & {*KINDS})
    void = rules.options.get("void", "")
    makeable = rules.forms if rules.sets == 5 else rules.forms - {Form.EIGHT_PAIRS}
    if rules.options.get("any_tiles") != "258m258p258s":  # The only such form that is generated.
        makeable -= {Form.ANY_TILES}
    return Table(
        forms=tuple(sorted(makeable)) or (Form.STANDARD,),
        sets=rules.sets,
        kinds=tuple(kinds),
        wilds=tuple(tile.kind for tile in rules.tiles if tile.kind in rules.wilds),
        voids=SUITS if void is None else tuple(SUITS["mps".index(suit)] for suit in void),
        chows=rules.options["chow_claims"],
        norths=len(rules.seats) == 3 and not rules.toml,
        bonus=len(kinds) == len(KINDS) and (not rules.toml or rules.options.get("flowers", True)),
        sources=tuple(rules.source(seat, rules.seats[0]) for seat in rules.seats[:0:-1]),
    )


@lru_cache(256)
def supply(rules):
    """How many the set has of each kind, and of jokers, ascending."""
    return Counter(TILES[tile.kind] for tile in rules.tiles if not tile.is_bonus)


# The options that only the referee and the calls read, which `tests/referee` and `tests/calls` try.
PLAY_OPTIONS = {
    *("kong_from_left", "forbid_swap_calls", "rob_added_kong", "rob_concealed_kong", "dead_wall"),
    *("refill", "flowers_from_wall", "private_walls", "max_kongs", "kong_after_claim", "exchange"),
    *("claimed_kong_wins", "hidden_kongs", "last_discard_claims", "passed_win", "any_round"),
    *("flower_wins", "ready", "cannon", "goulash"),
}
