"""The jobs that are timed: for each, pungchow's call and its rivals', on the same hands.

Every side gets its input ready-made, in the form that suits it best.
"""

import operator
from collections.abc import Iterator

import MahjongGB
import riichienv
import xiangting
from mahjong.agari import Agari
from mahjong.hand_calculating.divider import HandDivider
from mahjong.hand_calculating.hand import HandCalculator
from mahjong.hand_calculating.hand_config import HandConfig
from mahjong.shanten import Shanten

import game_jobs
import other_jobs
import pungchow as pc
import workloads
from pungchow import MCR, RIICHI, Hand, batch, interop
from runs import FOUR, OURS, SLOW, Job, Run, as_bytes, run, scored, twins, whole
from workloads import many


def all_jobs() -> Iterator[Job]:
    yield "an empty native call", {OURS: run(operator.is_, many(workloads.dealt), None)}
    for jobs in (shape_jobs, efficiency_jobs, batch_jobs, play_jobs, scoring_jobs):
        yield from jobs()
    yield from other_jobs.all_jobs()
    yield from game_jobs.all_jobs()


def shape_jobs() -> Iterator[Job]:
    for make in (workloads.dealt, workloads.complete, workloads.one_suit):
        hands, label = many(make), make.__name__.replace("_", " ")
        short, lists = workloads.one_tile_short(hands), _lists(hands[:SLOW])
        checks = twins("is_complete", hands, RIICHI) | {
            "xiangting": run(xiangting.calculate_replacement_number, as_bytes(hands), FOUR),
            "mahjong": run(Agari.is_agari, lists),
        }
        yield f"is_complete, {label}", checks
        necessary = run(xiangting.calculate_necessary_tiles, as_bytes(short), FOUR)
        yield f"waits, {label}", twins("waits", short, RIICHI) | {"xiangting": necessary}
        if make is not workloads.dealt:
            divide = {"mahjong": run(HandDivider.divide_hand, lists)}
            yield f"decompose, {label}", twins("decompose", hands, None, RIICHI) | divide
    texts = [str(hand) for hand in many(workloads.dealt)]
    yield "Hand(text)", {OURS: run(Hand, texts), "riichienv": run(riichienv.parse_hand, texts)}


def efficiency_jobs() -> Iterator[Job]:
    hands, melded = many(workloads.dealt), workloads.with_a_pung_melded(many(workloads.mixed))
    short, replacement = workloads.one_tile_short(hands), xiangting.calculate_replacement_number
    peer = {"xiangting": run(replacement, as_bytes(hands), FOUR)}
    others = {
        "riichienv": run(riichienv.calculate_shanten, _ids(hands)),
        "mahjong": run(Shanten.calculate_shanten, _lists(hands[:SLOW])),
    }
    yield "shanten", twins("shanten", hands, RIICHI) | peer | others
    yield "shanten, from bytes", {OURS: run(pc.shanten, as_bytes(hands), RIICHI)} | peer
    peer = {"xiangting": run(replacement, _lists(hands), FOUR), "riichienv": others["riichienv"]}
    yield "shanten, from a list", {OURS: run(pc.shanten, _lists(hands), RIICHI)} | peer
    peer = {"xiangting": run(replacement, as_bytes(melded), FOUR)}
    yield "shanten, with a meld", twins("shanten", melded, RIICHI) | peer
    judge = run(lambda codes: MahjongGB.MahjongShanten((), codes), _botzone(short[:SLOW]))
    yield "shanten, MCR", twins("shanten", short, MCR) | {"PyMahjongGB": judge}
    yield "shanten, British", twins("shanten", hands, pc.BRITISH)

    peer = {"xiangting": run(xiangting.calculate_necessary_tiles, as_bytes(short), FOUR)}
    yield "useful_tiles", {OURS: run(pc.useful_tiles, short, RIICHI)} | peer
    peer = {"xiangting": _masks(hands[:SLOW])}
    yield "discards", {OURS: run(pc.discards, hands[:SLOW], RIICHI)} | peer


def batch_jobs() -> Iterator[Job]:
    dealt, ready = many(workloads.dealt), workloads.one_tile_short(many(workloads.complete))
    for function, hands, peer in [
        (batch.is_complete, many(workloads.mixed), xiangting.calculate_replacement_number),
        (batch.waits, ready, xiangting.calculate_necessary_tiles),
        (batch.shanten, dealt, xiangting.calculate_replacement_number),
        (batch.useful_tiles, workloads.one_tile_short(dealt), xiangting.calculate_necessary_tiles),
    ]:
        sides = {
            OURS: whole(function, hands, RIICHI),
            "xiangting": run(peer, as_bytes(hands), FOUR),
        }
        yield f"batch.{function.__name__}", sides
    yield "batch.shanten, 2 threads", {OURS: whole(batch.shanten, dealt, RIICHI, threads=2)}
    sides = {OURS: whole(batch.discards, dealt[:SLOW], RIICHI), "xiangting": _masks(dealt[:SLOW])}
    yield "batch.discards", sides
    yield "batch.counts", {OURS: run(batch.counts, [dealt], hands=len(dealt))}


def play_jobs() -> Iterator[Job]:
    hands = many(workloads.dealt)
    tiles, short = workloads.one_tile_of_each(hands), workloads.one_tile_short(hands)
    yield "draw", {OURS: run(Hand.draw, short, tiles)}
    yield "discard", {OURS: run(Hand.discard, hands, tiles)}
    pairs = [pair for pair in zip(short, tiles, strict=True) if not pc.claims(*pair, "left", MCR)]
    columns = map(list, zip(*pairs, strict=True))
    yield "claims, finding none", {OURS: run(pc.claims, *columns, pc.Source.LEFT, RIICHI)}


def scoring_jobs() -> Iterator[Job]:
    hands = many(workloads.complete)
    tiles, short = workloads.one_tile_of_each(hands), workloads.one_tile_short(hands)

    calculate = MahjongGB.MahjongFanCalculator

    def judge(held: tuple[str, ...], winning: str) -> object:
        return calculate((), held, winning, 0, False, False, False, False, 1, 0)

    peer = run(judge, _botzone(short[:SLOW]), list(map(interop.to_botzone, tiles)))
    yield "score, MCR", {OURS: run(scored, hands, tiles, MCR), "PyMahjongGB": peer}

    def rated(hand: Hand, tile: pc.Tile) -> object:
        return pc.rate(hand, tile, MCR, seat="south", round="east")

    yield "rate, MCR", {OURS: run(rated, hands, tiles), "PyMahjongGB": peer}

    def in_riichi(hand: Hand, tile: pc.Tile) -> object:
        return pc.score(hand, tile, RIICHI, seat="south", round="east", riichi=True)

    def rated_in_riichi(hand: Hand, tile: pc.Tile) -> object:
        return pc.rate(hand, tile, RIICHI, seat="south", round="east", riichi=True)

    ids = _ids(hands)
    won = [held[hand.tiles.index(tile)] for held, hand, tile in zip(ids, hands, tiles, strict=True)]
    native, config = riichienv._riichienv, HandConfig(is_riichi=True)
    facts = native.Conditions(riichi=True, player_wind=native.Wind.South)
    evaluators = [native.HandEvaluator(held, []) for held in ids]
    estimate = HandCalculator.estimate_hand_value
    sides = {
        OURS: run(in_riichi, hands, tiles),
        "riichienv": run(lambda hand, tile: hand.calc(tile, [], [], facts), evaluators, won),
        "mahjong": run(lambda held, tile: estimate(held, tile, config=config), ids[:200], won),
    }
    yield "score, riichi", sides
    yield "rate, riichi", sides | {OURS: run(rated_in_riichi, hands, tiles)}

    # The same hands for each rule set, so only those within the British limit.
    hands = many(lambda random: workloads.complete(random, chows=0.3))
    hands = [hand for hand in hands if pc.is_complete(hand, pc.BRITISH)]
    tiles = workloads.one_tile_of_each(hands)
    for rules in (MCR, pc.HONG_KONG, pc.CLASSICAL, pc.BRITISH, pc.Rules("zung_jung")):
        yield f"score, one chow at most, {rules.preset}", {OURS: run(scored, hands, tiles, rules)}


def _masks(hands: list[Hand]) -> Run:
    """xiangting's necessary tiles after each discard."""
    after = [hand.discard(tile) for hand in hands for tile in set(hand.tiles)]
    return run(xiangting.calculate_necessary_tiles, as_bytes(after), FOUR, hands=len(hands))


def _lists(hands: list[Hand]) -> list[list[int]]:
    return [list(hand.counts) for hand in hands]


def _ids(hands: list[Hand]) -> list[list[int]]:
    return [interop.to_136(hand.tiles, red_fives=False) for hand in hands]


def _botzone(hands: list[Hand]) -> list[tuple[str, ...]]:
    return [tuple(map(interop.to_botzone, hand.tiles)) for hand in hands]
