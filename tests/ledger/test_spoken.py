"""Scores in the words that players use: read by a ledger, and said by a `Score`."""

import random

import pytest

from pungchow import PRESETS, Ledger, MahjongError, Rules, settle
from tests.support.shorthand import NAMES, scorer

score = scorer("riichi")


def heard(text, how, rules="riichi"):
    """`how` is the winner's seat, and `ron` or `tsumo`."""
    seat, way = how.split()
    ledger = Ledger(NAMES[: len(Rules(rules).seats)], rules)
    ledger.record({seat: text}, seat, discarder="west" if way == "ron" else None)
    return next(total for total in ledger.entries[0].scores if total is not None)


@pytest.mark.parametrize(
    ("texts", "how", "rules", "total"),
    [
        (
            "3han30fu|3 Han, 30 Fu|30fu3han|3han-30fu|3han/30fu|３翻３０符|3,900|3900点",
            "south ron",
            "riichi",
            3900,
        ),
        (
            "3han30fu|1000/2000|2000/1000|1,000 / 2,000|1000-2000|4000",
            "south tsumo",
            "riichi",
            4000,
        ),
        ("3han30fu|2000all|2,000 ALL|2000オール|6000 points", "east tsumo", "riichi", 6000),
        (
            "mangan|満貫|5han|4han40fu|3han70fu|5 han 30 fu: mangan, 12000",
            "east ron",
            "riichi",
            12000,
        ),
        ("haneman|6han|7han110fu|3000/6000", "south tsumo", "riichi", 12000),
        ("baiman|8han|10han", "south ron", "riichi", 16000),
        ("sanbaiman|11han|13han|kazoe yakuman", "south ron", "ema", 24000),
        ("yakuman|13han|counted yakuman|役満", "south ron", "riichi", 32000),
        ("double yakuman|double-yakuman|doubleyakuman|2yakuman", "south ron", "riichi", 64000),
        ("4han30fu|3han60fu", "south ron", "riichi", 7700),
        ("4han30fu|3han60fu", "south ron", "wrc", 8000),
        ("2han25fu", "south ron", "riichi", 1600),
        ("2han20fu|400/700", "south tsumo", "riichi", 1500),
        ("mangan|2000/4000", "south tsumo", "sanma", 6000),
        ("mangan|3000/5000", "south tsumo", Rules("sanma", self_draw_payment="split"), 8000),
        ("5faan|5 fan|5番|5|٥", "south ron", "hong_kong", 5),
        ("12 points|12pts|12分|12fan|12番", "south ron", "mcr", 12),
        ("limit| Limit ", "south ron", Rules("hong_kong", max_faan=8), 8),
        ("limit", "south ron", "british", 1000),
        ("kazoe|kazoe yakuman|13han", "south ron", "riichi", 32000),
        ("2fan", "south ron", "sichuan", 2),
        ("0tai|0台", "south ron", "taiwanese", 0),
    ],
)
def test_ways_of_saying_a_score(texts, how, rules, total):
    assert {text: heard(text, how, rules) for text in texts.split("|")} == dict.fromkeys(
        texts.split("|"), total
    )


@pytest.mark.parametrize(
    ("text", "how", "message"),
    [
        ("2000/4000", "east tsumo", "non-dealer's score.*4000all"),
        ("4000all", "south tsumo", "south is not the dealer"),
        ("2000/4000", "south ron", "won on a discard"),
        ("4000all", "east ron", "won on a discard"),
        ("2100/4100", "south tsumo", "leave out the honba"),
        ("3000/3000", "south tsumo", "no self-draw pays 3000/3000"),
        ("3han", "south ron", "say the fu too"),
        ("3han32fu", "south ron", "no hand has 3 han 32 fu"),
        ("0han30fu", "south ron", "no hand has 0 han"),
        ("2han20fu", "south ron", "20 fu for a win on a discard"),
        ("2han25fu", "south tsumo", "25 fu for a self-draw"),
        ("3han30fu mangan", "south ron", "3900 points, and another to 8000"),
        ("4294967295yakuman", "south ron", "stop at 4"),
        *(
            (text, "south ron", "such as 3han30fu")
            for text in [
                "",
                "mangn",
                "5faan",
                "-8000",
                "30fu",
                "2mangan",
                "8.5",
                "9" * 11,
                "1" + " " * 999 + "x",
            ]
        ),
    ],
)
def test_a_score_that_does_not_fit_is_refused(text, how, message):
    with pytest.raises(MahjongError, match=message):
        heard(text, how)


def test_any_text_is_a_score_or_is_refused():
    rng, totals = random.Random(18), set()
    parts = [*"0123459 ,/-:・翻符é\ud800", "han", "fu", "all", "000", "mangan", "yakuman", "double"]
    for _ in range(3000):
        try:
            totals.add(heard("".join(rng.choices(parts, k=rng.randrange(1, 5))), "south tsumo"))
        except MahjongError:
            continue
    assert {8000, 32000} <= totals


HAND = "234m067p23456788s"
ORPHANS = "19m19p19s12345677z"


@pytest.mark.parametrize(
    ("won", "counters", "limit", "shares", "said"),
    [
        (
            score(HAND, "2m self_drawn riichi"),
            {},
            "mangan",
            {"dealer": 4000, "others": 2000},
            "5 han 20 fu: mangan, 2000/4000",
        ),
        (
            score(HAND, "2m self_drawn riichi east"),
            {},
            "mangan",
            {"others": 4000},
            "5 han 20 fu: mangan, 4000 all",
        ),
        (score(HAND, "2m"), {}, None, {"discarder": 3900}, "3 han 30 fu: 3900 from the discarder"),
        (
            score(HAND, "2m self_drawn"),
            {"honba": 2, "sticks": 1},
            None,
            {"dealer": 2800, "others": 1500, "table": 1000},
            "4 han 20 fu: 1500/2800 with 2 honba, and 1000 in sticks",
        ),
        (
            score(ORPHANS, "7z", "mahjong_soul"),
            {},
            "double yakuman",
            {"discarder": 64000},
            "double yakuman, 64000 from the discarder",
        ),
        (
            score("123456789m234p55s", "5s", "mcr"),
            {},
            None,
            {"discarder": 29, "dealer": 8, "others": 8},
            "21 points: the discarder pays 29, the others 8 each",
        ),
        (
            score(ORPHANS, "7z self_drawn east", "hong_kong"),
            {},
            "limit",
            {"others": 768},
            "13 faan, the limit: each pays 768",
        ),
        (
            score("777m33344z pung(222m) pung(777z)", "4z west", "classical"),
            {},
            None,
            {"dealer": 640, "others": 320},
            "40 points, 3 doubles: 320; the dealer pays 640, the others 320 each",
        ),
        (
            score("123456m123456p123s55z", "5z", "taiwanese"),
            {"streak": 1},
            None,
            {"discarder": 50, "dealer_discarder": 80},
            "2 tai: the discarder pays 50 (80 if the dealer)",
        ),
    ],
)
def test_what_a_winner_announces(won, counters, limit, shares, said):
    assert (won.limit, won.shares(**counters), won.announcement(**counters)) == (
        limit,
        shares,
        said,
    )


@pytest.mark.parametrize("rules", PRESETS, ids=repr)
@pytest.mark.parametrize("seat", ["east", "south"])
def test_the_shares_are_what_settle_has_each_payer_pay(rules, seat):
    hand = "333555777999p22p" if rules.sets == 4 else "111333555777999p22p"
    givers = [other for other in rules.seats if other != seat and rules.preset != "red_centre"]
    for giver in [None, *givers]:
        won = score(hand, f"2p {seat} {'' if giver else 'self_drawn'}", rules)
        shares, net = won.shares(), settle({seat: won}, seat, rules, discarder=giver).net
        for payer in set(rules.seats) - {seat}:
            roles = ["dealer_discarder"] * (payer == giver == "east") + ["discarder"] * (
                payer == giver
            )
            roles.append("dealer" if payer == "east" else "others")
            assert -net[payer] == next((shares[role] for role in roles if role in shares), 0)


def test_only_a_valid_win_has_shares():
    with pytest.raises(MahjongError, match="no yaku"):
        score("234m55p234789s chow(678m)", "2m").shares()
    with pytest.raises(MahjongError, match="winning hand"):
        score("23m58p9s14z pung(777z) kong(2222z)", "lost", "classical").announcement()


def test_a_word_for_several_yakuman_is_no_number_under_other_rules():
    with pytest.raises(MahjongError, match="whole number of faan"):
        heard("triple", "south ron", "hong_kong")
