"""Seeded random riichi wins, built to make rare patterns common.

PUNGCHOW_HANDS sets how many are compared with the `mahjong` package.
"""

import os
import random
from collections import Counter
from dataclasses import dataclass, replace

import pytest

import pungchow as pc
from tests.support.shorthand import SEATS

HANDS = int(os.environ.get("PUNGCHOW_HANDS", "5000"))
OPTIONS = ("open_tanyao", "red_fives", "round_up_mangan", "counted_yakuman", "double_yakuman")

HONOURS = list(range(27, 34))
TERMINALS = [0, 8, 9, 17, 18, 26]
CHOWS = [kind for kind in range(27) if kind % 9 < 7]
# A tile is a number below 136, four to a kind. These three are the red fives.
REDS = (16, 52, 88)


@dataclass(frozen=True)
class Win:
    concealed: list
    melds: list
    winning: int
    dora: list
    ura: list
    facts: dict
    options: dict

    def score(self):
        melds = [f"{word}({spell(tiles)})" for word, tiles in self.melds]
        return pc.score(
            " ".join([spell(self.concealed), *melds]),
            spell([self.winning]),
            pc.Rules("riichi", **self.options),
            dora_indicators=spell(self.dora),
            ura_indicators=spell(self.ura),
            **self.facts,
        )


def spell(tiles):
    return "".join(str(pc.TILES[34 + REDS.index(t) if t in REDS else t // 4]) for t in tiles)


def theme(rng):
    """Choose the kinds that pungs and the pair are made of, and those that chows start on."""
    suit, rank = 9 * rng.randrange(3), rng.randrange(7)
    flush, flush_chows = list(range(suit, suit + 9)), list(range(suit, suit + 7))
    across = [rank, rank + 9, rank + 18]
    return rng.choice(
        [
            (range(34), CHOWS),
            (range(34), CHOWS),
            (flush, flush_chows),
            (flush + HONOURS, flush_chows),
            (range(34), [suit, suit + 3, suit + 6]),
            (range(34), across),
            ([*across, rng.randrange(34)], CHOWS),
            (range(suit + rank, min(suit + rank + 5, 34)), [suit + rank, suit + min(rank + 1, 6)]),
            (TERMINALS, [0, 6, 9, 15, 18, 24]),
            (TERMINALS + HONOURS, [0, 6, 9, 15, 18, 24]),
            (HONOURS, CHOWS),
            ([27, 28, 29, 30, rng.randrange(34)], CHOWS),
            ([31, 32, 33, rng.randrange(34)], CHOWS),
            ([19, 20, 21, 23, 25, 32], [19]),
        ]
    )


def shape(rng):
    """Choose the concealed kinds and the melds of a complete hand. It may need a fifth copy."""
    alike, chows = theme(rng)
    form = rng.random()
    if form < 0.02:
        return [*TERMINALS, *HONOURS, rng.choice(TERMINALS + HONOURS)], []
    if form < 0.04:
        suit = 9 * rng.randrange(3)
        return [suit + rank for rank in (0, 0, *range(9), 8, 8, rng.randrange(9))], []
    if form < 0.045:
        return 3 * HONOURS[:4] + 2 * [rng.randrange(34)], []
    if form < 0.14 and len(set(alike)) >= 7:
        return 2 * rng.sample(sorted(set(alike)), 7), []
    chow, kong, claim = (rng.choice(odds) for odds in ([0, 0.3, 0.7, 1], [0, 0.2, 0.8], [0, 0.5]))
    concealed, melds = [rng.choice(alike)] * 2, []
    for _ in range(4):
        claimed = rng.random() < claim
        if rng.random() < chow:
            low = rng.choice(chows)
            word, kinds = "chow", [low, low + 1, low + 2]
        elif rng.random() < kong:
            word, kinds = "kong" if claimed else "ckong", [rng.choice(alike)] * 4
        else:
            word, kinds = "pung", [rng.choice(alike)] * 3
        if claimed or word == "ckong":
            melds.append((word, kinds))
        else:
            concealed += kinds
    return concealed, melds


def random_facts(rng, melds, only_copy):
    def sometimes(possible, odds=0.1):
        return possible and rng.random() < odds

    words = {word for word, _ in melds}
    drawn = sometimes(True, 0.5)
    first = sometimes(drawn and not melds, 0.03)
    riichi = sometimes(words <= {"ckong"} and not first, 0.5)
    replacement = sometimes(drawn and bool(words & {"kong", "ckong"}), 0.3)
    robbed = sometimes(not drawn and only_copy)
    return {
        "seat": rng.choice(SEATS),
        "round": rng.choice(SEATS),
        "self_drawn": drawn,
        "first_turn": first,
        "riichi": riichi,
        "double_riichi": sometimes(riichi),
        "ippatsu": sometimes(riichi and not replacement, 0.2),
        "replacement": replacement,
        "robbed_kong": robbed,
        "last_tile": sometimes(not (first or replacement or robbed)),
    }


def random_win(rng):
    while True:
        concealed, melds = shape(rng)
        held = Counter(concealed + [kind for _, kinds in melds for kind in kinds])
        if max(held.values()) <= 4:
            break
    copies = {kind: rng.sample(range(4 * kind, 4 * kind + 4), n) for kind, n in held.items()}
    concealed = [copies[kind].pop() for kind in concealed]
    melds = [(word, [copies[kind].pop() for kind in kinds]) for word, kinds in melds]
    winning = rng.choice(concealed)
    facts = random_facts(rng, melds, held[winning // 4] == 1)
    wall = sorted(set(range(136)).difference(concealed, *(tiles for _, tiles in melds)))
    turned = rng.choice([0, 0, 1, 1, 2, 5])
    indicators = rng.sample(wall, 2 * turned if facts["riichi"] else turned)
    dora, ura = indicators[:turned], indicators[turned:]
    options = {option: rng.random() < 0.5 for option in OPTIONS}
    return Win(concealed, melds, winning, dora, ura, facts, options)


def random_wins(count, seed):
    rng = random.Random(seed)
    return (random_win(rng) for _ in range(count))


def peer_total(win):
    from mahjong.hand_calculating.hand import HandCalculator
    from mahjong.hand_calculating.hand_config import HandConfig, OptionalRules
    from mahjong.meld import Meld

    facts, options = win.facts, win.options
    drawn, dealer = facts["self_drawn"], facts["seat"] == "east"
    limit = HandConfig.KAZOE_LIMITED if options["counted_yakuman"] else HandConfig.KAZOE_SANBAIMAN
    config = HandConfig(
        is_tsumo=drawn,
        is_riichi=facts["riichi"],
        is_daburu_riichi=facts["double_riichi"],
        is_ippatsu=facts["ippatsu"],
        is_rinshan=facts["replacement"],
        is_chankan=facts["robbed_kong"],
        is_haitei=facts["last_tile"] and drawn,
        is_houtei=facts["last_tile"] and not drawn,
        is_tenhou=facts["first_turn"] and dealer,
        is_chiihou=facts["first_turn"] and not dealer,
        player_wind=27 + SEATS.index(facts["seat"]),
        round_wind=27 + SEATS.index(facts["round"]),
        options=OptionalRules(
            has_open_tanyao=options["open_tanyao"],
            has_aka_dora=options["red_fives"],
            has_double_yakuman=options["double_yakuman"],
            kiriage=options["round_up_mangan"],
            kazoe_limit=limit,
        ),
    )
    sorts = {"chow": Meld.CHI, "pung": Meld.PON, "kong": Meld.KAN, "ckong": Meld.KAN}
    result = HandCalculator.estimate_hand_value(
        win.concealed + [tile for _, tiles in win.melds for tile in tiles],
        win.winning,
        melds=[Meld(sorts[word], tiles, opened=word != "ckong") for word, tiles in win.melds],
        dora_indicators=win.dora,
        ura_dora_indicators=win.ura,
        config=config,
    )
    assert result.error in (None, "no_yaku"), win
    return 0 if result.error else result.cost["total"]


def test_totals_agree_with_the_mahjong_package():
    pytest.importorskip("mahjong")
    differing, seen = [], set()
    for win in random_wins(HANDS, seed=1):
        score = win.score()
        seen.update(element.id for element in score.elements)
        if score.total != peer_total(win):
            differing.append(win)
    assert differing == []
    # The peer adds renhou to other yaku, which no preset does.
    assert {pattern.id for pattern in pc.RIICHI.patterns} - seen == {"renhou"}


def test_elements_add_up_to_han_fu_and_yakuman():
    for win in random_wins(2000, seed=2):
        score, sums = win.score(), Counter()
        for element in score.elements:
            sums[element.unit] += element.value * element.count
        assert sums == Counter(han=score.han, fu=score.fu, yakuman=score.yakuman), win
        assert score.valid == (score.total > 0), win


def test_the_order_of_melds_plays_no_part():
    rng = random.Random(3)
    for win in random_wins(2000, seed=3):
        shuffled = replace(win, melds=rng.sample(win.melds, len(win.melds)))
        one, other = win.score(), shuffled.score()
        assert (one.total, one.elements) == (other.total, other.elements), win


def test_every_valid_score_settles_as_its_total_does():
    valid = [win for win in random_wins(2000, seed=4) if win.score().valid]
    assert len(valid) >= 1000
    for win in valid:
        score, seat = win.score(), win.facts["seat"]
        rules = pc.Rules("riichi", **win.options)
        discarder = None if win.facts["self_drawn"] else SEATS[SEATS.index(seat) - 1]
        ending = {"discarder": discarder, "honba": 2, "sticks": 1}
        net = pc.settle({seat: score}, seat, rules, **ending).net
        assert (net[seat], sum(net.values())) == (score.total + 1600, 1000), win
        assert net == pc.settle({seat: score.total}, seat, rules, **ending).net, win
