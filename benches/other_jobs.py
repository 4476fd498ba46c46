"""The jobs of the other tables and of `plan`, few of which have a peer that can be installed."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from random import Random

import xiangting

import pungchow as pc
import workloads
from pungchow import MCR, RIICHI, Hand, Rules, batch, plan
from runs import FOUR, OURS, SLOW, Job, as_bytes, run, scored, twins, whole
from workloads import many

# A program that is not run here, with its time for a job as a multiple of one call of xiangting's
# shanten from Python. It was timed on a 2 GHz Xeon, where that call took 290 ns.
STATED = {
    "batch.is_complete, wilds": ("HuPaiMJ", 70 / 290),
    "waits, wilds": ("HuPaiMJ", 2100 / 290),
}


def all_jobs() -> Iterator[Job]:
    for jobs in (wild_jobs, smaller_set_jobs, five_set_jobs, plan_jobs):
        yield from jobs()


def wild_jobs() -> Iterator[Job]:
    plain, rules = many(workloads.mixed), Rules("riichi", wild="7z")
    hands = workloads.with_wilds(plain)
    peer = {"xiangting": run(xiangting.calculate_replacement_number, as_bytes(plain), FOUR)}
    yield "is_complete, wilds", twins("is_complete", hands, rules) | peer
    yield "shanten, wilds", twins("shanten", hands, rules) | peer

    rules = Rules("mcr", forms={"standard"}, wild="7z", fifth_copy="always")
    ready = workloads.with_wilds(workloads.one_tile_short(many(workloads.complete)))
    yield "waits, wilds", {OURS: run(pc.waits, ready, rules)}
    yield "batch.is_complete, wilds", {OURS: whole(batch.is_complete, hands, rules)}


def smaller_set_jobs() -> Iterator[Job]:
    for name, rules, players in [
        ("three players", Rules("sanma"), xiangting.PlayerCount.THREE),
        ("Sichuan", Rules("sichuan", void="m"), FOUR),
    ]:
        hands = many(partial(workloads.dealt_under, rules))
        peer = {"xiangting": run(xiangting.calculate_replacement_number, as_bytes(hands), players)}
        yield f"shanten, {name}", twins("shanten", hands, rules) | peer


def five_set_jobs() -> Iterator[Job]:
    rules = Rules("taiwanese")
    hands = many(partial(workloads.complete, sets=5))
    yield "is_complete, 17 tiles", twins("is_complete", hands, rules)
    yield "waits, 16 tiles", twins("waits", workloads.one_tile_short(hands), rules)
    yield "shanten, 17 tiles", twins("shanten", many(partial(workloads.dealt_under, rules)), rules)
    yield "score, Taiwanese", {OURS: run(scored, hands, workloads.one_tile_of_each(hands), rules)}


def plan_jobs() -> Iterator[Job]:
    def at_shanten(shanten: int, count: int) -> list[Hand]:
        deals = iter(partial(workloads.dealt, Random(shanten)), None)
        return list(islice((hand for hand in deals if pc.shanten(hand, RIICHI) == shanten), count))

    hands = [hand for shanten in (1, 2, 3) for hand in at_shanten(shanten, 5)]
    for name, detours in [("no detour", 0), ("one detour", 1)]:
        odds = partial(plan.odds, draws=17, detours=detours, seat="south", round="east")
        yield f"plan.odds, {name}", {OURS: run(odds, hands, RIICHI)}
    short = workloads.one_tile_short(many(workloads.dealt, SLOW // 5))
    useful = partial(plan.useful_tiles, seat="south", round="east")
    yield "plan.useful_tiles, MCR", {OURS: run(useful, short, MCR)}
