"""Riichi scoring: each pattern, the limits and the options."""

import pytest

import pungchow as pc

PINFU = "234567m345p23499s"
PLAIN = "123m456p789s44466z"  # no yaku of its own
WITH_KONG = "123m456p789s33z ckong(9999m)"
ORPHANS = "19m19p19s12345677z"
PAIRS = "1144m2277p3388s44z"

DRAWN = {"self_drawn": True}
RIICHI = {"riichi": True}
FIRST = {"first_turn": True}
LAST = {"last_tile": True}


def score(hand, winning, facts=(), **options):
    """Score South's win in the East round, unless `facts` say otherwise."""
    facts = {"rules": "riichi", "seat": "south", "round": "east", **dict(facts)}
    return pc.score(hand, winning, pc.Rules(facts.pop("rules"), **options), **facts)


def worth(result):
    return {element.id: element.value * element.count for element in result.elements}


def with_meld(meld):
    return f"123m456p789s33z {meld}", "1m"


# id: what it is worth, a win that has it, and one that nearly does.
CASES = {
    "double_riichi": (2, (PLAIN, "1m", {"double_riichi": True}), (PLAIN, "1m", RIICHI)),
    "riichi": (1, (PLAIN, "1m", RIICHI), (PLAIN, "1m", RIICHI | {"double_riichi": True})),
    "ippatsu": (1, (PLAIN, "1m", RIICHI | {"ippatsu": True}), (PLAIN, "1m", RIICHI)),
    "menzen_tsumo": (1, (WITH_KONG, "1m", DRAWN), (*with_meld("kong(9999m)"), DRAWN)),
    "rinshan_kaihou": (
        1,
        (WITH_KONG, "1m", DRAWN | {"replacement": True}),
        (WITH_KONG, "1m", DRAWN),
    ),
    "chankan": (1, (PLAIN, "1m", {"robbed_kong": True}), (PLAIN, "1m", {"last_of_kind": True})),
    "haitei": (
        1,
        (WITH_KONG, "1m", DRAWN | LAST),
        (WITH_KONG, "1m", DRAWN | LAST | {"replacement": True}),
    ),
    "houtei": (1, (PLAIN, "1m", LAST), (PLAIN, "1m", LAST | {"robbed_kong": True})),
    "renhou": (
        5,
        (PLAIN, "1m", FIRST | {"rules": "ema"}),
        (PLAIN, "1m", FIRST | {"rules": "ema", "seat": "east"}),
    ),
    "pinfu": (1, (PINFU, "2m"), (PINFU, "3m")),
    "ryanpeikou": (3, ("112233m556677p44z", "1m"), ("112233m456567p44z", "1m")),
    "iipeikou": (1, ("112233m567p44z ckong(9999s)", "1m"), ("112233m567p44z kong(9999s)", "1m")),
    "sanshoku_doujun": (2, ("234m234p234789s44z", "2m"), ("234m234p345789s44z", "2m")),
    "ittsu": (2, ("123456789m234p44z", "1m"), ("123456678m234p44z", "1m")),
    "haku": (1, with_meld("pung(555z)"), ("123m456p789s44455z", "1m")),
    "hatsu": (1, with_meld("kong(6666z)"), (PLAIN, "1m")),
    "chun": (1, ("123m456p789s44777z", "7z"), ("123m456p789s44477z", "7z")),
    "jikaze": (1, with_meld("pung(222z)"), with_meld("pung(111z)")),
    "bakaze": (1, with_meld("pung(111z)"), with_meld("pung(222z)")),
    "shousangen": (2, ("123m456p55566677z", "1m"), ("123m456p44555666z", "1m")),
    "toitoi": (2, ("111m444p77s444z pung(999s)", "1m"), ("123m444p77s444z pung(999s)", "1m")),
    "sanankou": (2, ("111m444p123777s44z", "1m", DRAWN), ("111m444p123777s44z", "1m")),
    "sanshoku_doukou": (2, ("222m222p222789s44z", "2m"), ("222m222p22789s444z", "2m")),
    "sankantsu": (
        2,
        ("123m44z kong(2222p) kong(7777p) ckong(9999s)", "1m"),
        ("123m44z kong(2222p) pung(777p) ckong(9999s)", "1m"),
    ),
    "chiitoitsu": (2, (PAIRS, "1m"), ("112233m556677p44z", "1m")),
    "tanyao": (1, ("234567m345p23488s", "2m"), (PINFU, "2m")),
    "honroutou": (2, ("1199m1199p11s1144z", "1m"), ("1199m1199p22s1144z", "1m")),
    "junchan": (3, ("123789m111p78999s", "1m"), ("123789m111p789s44z", "1m")),
    "chanta": (2, ("123789m111p789s44z", "1m"), ("111999m111p999s44z", "1m")),
    "chinitsu": (6, ("12323455567899m", "1m"), ("123234555678m44z", "1m")),
    "honitsu": (3, ("123234555678m44z", "1m"), ("12323455567899m", "1m")),
    "daisuushii": (1, ("55m111222333444z", "1z"), ("555m11122233344z", "1z")),
    "suuankou_tanki": (1, ("111m444p777999s44z", "4z"), ("111m444p777999s44z", "1m", DRAWN)),
    "kokushi_juusanmen": (1, (ORPHANS, "7z"), (ORPHANS, "1m")),
    "junsei_chuuren_poutou": (1, ("11123455678999m", "5m"), ("11123455678999m", "1m")),
    "daisangen": (1, ("123m44555666777z", "1m"), ("123m44455566677z", "1m")),
    "suukantsu": (
        1,
        ("44z kong(1111m) kong(2222p) kong(7777p) ckong(9999s)", "4z"),
        ("44z pung(111m) kong(2222p) kong(7777p) ckong(9999s)", "4z"),
    ),
    "shousuushii": (1, ("123m11122233344z", "1m"), ("123m11122233355z", "1m")),
    "suuankou": (1, ("111m444p777999s44z", "1m", DRAWN), ("111m444p777999s44z", "1m")),
    "kokushi_musou": (1, (ORPHANS, "1m"), (ORPHANS, "7z")),
    "chuuren_poutou": (1, ("11123455678999m", "2m"), ("23455678999m ckong(1111m)", "2m")),
    "tsuuiisou": (1, ("11223344556677z", "1z"), ("11m223344556677z", "2z")),
    "chinroutou": (1, ("111999m111p11999s", "1m"), ("111999m111p999s44z", "1m")),
    "ryuuiisou": (1, ("22334466688s666z", "2s"), ("22334466688s555z", "2s")),
    "tenhou": (
        1,
        (PLAIN, "1m", FIRST | DRAWN | {"seat": "east"}),
        (PLAIN, "1m", FIRST | DRAWN),
    ),
    "chiihou": (1, (PLAIN, "1m", FIRST | DRAWN), (PLAIN, "1m", FIRST)),
    "dora": (2, (PINFU, "2m", {"dora_indicators": "8s"}), (PINFU, "2m", {"dora_indicators": "9s"})),
    "ura_dora": (
        2,
        (PINFU, "2m", RIICHI | {"ura_indicators": "8s"}),
        (PINFU, "2m", RIICHI | {"dora_indicators": "8s"}),
    ),
    "aka_dora": (2, ("234067m340p23499s", "2m"), (PINFU, "2m")),
    "chiitoitsu_fu": (25, (PAIRS, "1m"), ("112233m556677p44z", "1m")),
    "fuutei": (20, (PINFU, "2m"), (PAIRS, "1m")),
    "menzen_kafu": (10, (WITH_KONG, "1m"), with_meld("kong(9999m)")),
    "tsumo_fu": (2, (PINFU, "3m", DRAWN), (PINFU, "2m", DRAWN)),
    "kui_pinfu": (2, with_meld("chow(234s)"), (*with_meld("chow(234s)"), DRAWN)),
    "chunchan_minkou": (2, with_meld("pung(888m)"), with_meld("pung(999m)")),
    "yaochuu_minkou": (4, (PLAIN, "4z"), (PLAIN, "4z", DRAWN)),
    "chunchan_ankou": (4, ("123888m456p789s33z", "1m"), ("123888m456p789s33z", "8m")),
    "yaochuu_ankou": (8, (PLAIN, "1m"), (PLAIN, "4z")),
    "chunchan_minkan": (8, with_meld("kong(8888m)"), with_meld("ckong(8888m)")),
    "yaochuu_minkan": (16, with_meld("kong(9999m)"), with_meld("kong(8888m)")),
    "chunchan_ankan": (16, with_meld("ckong(8888m)"), with_meld("ckong(9999m)")),
    "yaochuu_ankan": (32, with_meld("ckong(9999m)"), with_meld("kong(9999m)")),
    "sangenpai_jantou": (2, (PLAIN, "1m"), (WITH_KONG, "1m")),
    "jikaze_jantou": (2, (WITH_KONG, "1m", {"seat": "west"}), (WITH_KONG, "1m", {"round": "west"})),
    "bakaze_jantou": (2, (WITH_KONG, "1m", {"round": "west"}), (WITH_KONG, "1m", {"seat": "west"})),
    "penchan": (2, (PLAIN, "3m"), (PLAIN, "1m")),
    "kanchan": (2, (PLAIN, "2m"), (PLAIN, "3m")),
    "tanki": (2, (PLAIN, "6z"), (PAIRS, "1m")),
    "kiriage_fu": (8, (PINFU, "3m"), (PINFU, "2m")),
}


def test_every_pattern_has_one_case():
    assert sorted(CASES) == sorted(pattern.id for pattern in pc.RIICHI.patterns)


@pytest.mark.parametrize("pattern", CASES)
def test_pattern_is_found(pattern):
    value, win, _ = CASES[pattern]
    assert worth(score(*win)).get(pattern) == value


@pytest.mark.parametrize("pattern", CASES)
def test_near_miss_is_not(pattern):
    assert pattern not in worth(score(*CASES[pattern][2]))


@pytest.mark.parametrize(
    ("pattern", "han", "hand"),
    [
        ("sanshoku_doujun", 1, "123m123p123s44z"),
        ("ittsu", 1, "123456789m44z"),
        ("chanta", 1, "123789m111p44z"),
        ("junchan", 2, "123789m11199p"),
        ("honitsu", 2, "123234555s44z"),
        ("chinitsu", 5, "12323455599s"),
        ("sanankou", 2, "111m444p222s44z"),
        ("pinfu", None, "123m456p123s44z"),
    ],
)
def test_value_in_an_open_hand(pattern, han, hand):
    first = pc.Hand(hand).tiles[0]
    assert worth(score(f"{hand} chow(789s)", first, DRAWN)).get(pattern) == han


def making(han):
    """The facts that bring `PINFU` to this many han. An 8s shows two dora, and the others one."""
    if han == 1:
        return {}
    twos = min(4, (han - 2) // 2)
    shown = ["8s"] * twos + ["1m", "2m", "3m", "4m", "5m"][: han - 2 - 2 * twos]
    return {"riichi": True, "dora_indicators": shown[:5], "ura_indicators": shown[5:]}


@pytest.mark.parametrize(
    ("han", "total"),
    {1: 1000, 2: 2000, 3: 3900, 4: 7700, 5: 8000, 6: 12000, 7: 12000, 8: 16000, 10: 16000,
     11: 24000, 12: 24000, 13: 32000, 15: 32000}.items(),
)  # fmt: skip
def test_limits(han, total):
    result = score(PINFU, "2m", making(han))
    assert (result.han, result.fu, result.yakuman, result.total) == (han, 30, 0, total)


@pytest.mark.parametrize(
    ("indicator", "dora"),
    [("9m", "1m"), ("9s", "1s"), ("0p", "6p"), ("3z", "4z"), ("4z", "1z"), ("7z", "5z")],
)
def test_dora_is_the_next_kind(indicator, dora):
    result = score(
        f"234567m22p345s ckong({dora * 4})", "2m", RIICHI | {"ura_indicators": indicator}
    )
    assert worth(result)["ura_dora"] == 4


def test_dora_make_no_yaku():
    result = score("123m406p789s44466z", "1m", {"dora_indicators": "3z"})
    assert (result.valid, result.total, result.han) == (False, 0, 0)
    assert "no yaku" in result.reason


def test_a_yakuman_scores_nothing_else():
    result = score("11223344556677z", "1z", RIICHI | {"dora_indicators": "1z"})
    assert worth(result) == {"tsuuiisou": 1}
    assert (result.han, result.fu, result.yakuman, result.total) == (0, 0, 1, 32000)


def test_a_true_yakuman_outranks_a_counted_one():
    result = score("11122233344455m", "5m", DRAWN | RIICHI | {"dora_indicators": "1m2m3m"})
    assert worth(result) == {"suuankou_tanki": 1}


@pytest.mark.parametrize(
    ("win", "han", "fu"),
    [
        (("234789m12345666p", "6p"), 1, 30),  # only the chow's end gives a yaku
        (("88m667778889s444z", "8s", DRAWN), 2, 40),  # the closed wait gives more fu
        (("33m223344p667788s", "3m", DRAWN), 5, 30),  # not seven pairs
        (("111444m455556s33z", "5s"), 2, 50),  # the discard goes in the chow, not the pung
    ],
)
def test_the_best_reading_wins(win, han, fu):
    result = score(*win)
    assert (result.han, result.fu) == (han, fu)


@pytest.mark.parametrize(
    ("option", "win", "totals"),
    [
        ("open_tanyao", ("234567m345p88s chow(234s)", "2m"), {True: 1000, False: 0}),
        ("red_fives", ("234067m345p23499s", "2m"), {True: 2000, False: 1000}),
        ("round_up_mangan", (PINFU, "2m", {"dora_indicators": "8s1m"}), {True: 8000, False: 7700}),
        (
            "counted_yakuman",
            (PINFU, "2m", making(13)),
            {True: 32000, False: 24000},
        ),
        ("double_yakuman", (ORPHANS, "7z"), {True: 64000, False: 32000}),
        ("double_yakuman", ("11123456789999m", "9m"), {True: 64000, False: 32000}),
        ("double_yakuman", ("55m111222333444z", "1z"), {True: 64000, False: 32000}),
        ("double_yakuman", ("111m444p777999s44z", "4z"), {True: 64000, False: 32000}),
        ("stack_yakuman", ("11122555666777z", "1z"), {True: 64000, False: 32000}),
        (
            "double_wind_fu",
            ("123999m456p789s22z", "1m", RIICHI | {"round": "south"}),
            {2: 1300, 4: 1600},
        ),
        ("renhou", (PINFU, "2m", FIRST), {True: 8000, False: 1000}),
    ],
)
def test_option(option, win, totals):
    assert {value: score(*win, **{option: value}).total for value in totals} == totals


@pytest.mark.parametrize(
    ("win", "ema", "ema_2025"),
    [
        (("12333m123456789s", "9s", RIICHI), 7700, 8000),
        (("999m234567p234s11z", "4s", RIICHI | {"seat": "east"}), 2400, 2000),
    ],
)
def test_emas_2025_book(win, ema, ema_2025):
    hand, winning, facts = win
    totals = [score(hand, winning, facts | {"rules": rules}).total for rules in ("ema", "ema_2025")]
    assert totals == [ema, ema_2025]


@pytest.mark.parametrize(
    ("hand", "as_given", "at_best"),
    [
        (ORPHANS, "kokushi_musou", "kokushi_juusanmen"),
        ("11123455678999m", "chuuren_poutou", "junsei_chuuren_poutou"),
        ("111m444p777999s44z", "suuankou", "suuankou_tanki"),
    ],
)
def test_mahjong_souls_blessing_of_heaven_takes_the_best_tile(hand, as_given, at_best):
    earth = FIRST | DRAWN | {"rules": "mahjong_soul"}
    heaven = earth | {"seat": "east"}
    assert worth(score(hand, "1m", heaven)) == {at_best: 2, "tenhou": 1}
    assert worth(score(hand, "1m", earth)) == {as_given: 1, "chiihou": 1}
    assert worth(score(hand, "1m", heaven, heaven_takes_best_tile=False)) == {
        as_given: 1,
        "tenhou": 1,
    }


def test_without_stacking_the_greatest_yakuman_scores():
    result = score("11122555666777z", "2z", stack_yakuman=False, double_yakuman=True)
    assert worth(result) == {"suuankou_tanki": 2}


def test_renhou_joins_nothing_and_yields_to_a_better_hand():
    with_dora = score(PINFU, "2m", FIRST | {"dora_indicators": "8s"}, renhou=True)
    assert (with_dora.han, with_dora.total) == (5, 8000)
    flush = score("12323455567899m", "1m", FIRST, renhou=True)
    assert (flush.han, flush.total) == (6, 12000)


def test_bonus_tiles_score_nothing():
    assert score(f"{PINFU} 26f", "2m").elements == score(PINFU, "2m").elements


def test_a_form_of_other_rules_has_no_score():
    with pytest.raises(pc.RulesError, match="honours_knitted"):
        score("147m258p369s12345z", "1m", forms={"standard", "honours_knitted"})


def test_scored_waits_show_which_wait_has_a_yaku():
    waits = pc.scored_waits("23m567p345s88s pung(222p)", "riichi", seat="south", round="east")
    assert {str(tile): result.total for tile, result in waits.items()} == {"1m": 0, "4m": 1000}
