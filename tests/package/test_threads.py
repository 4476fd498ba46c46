"""Life inside a server: threads, forks, process pools, shutdown, and references.

A fault here may kill the process, so most tests run a function of this file in a fresh one.
"""

import gc
import multiprocessing
import os
import sys
import sysconfig
import threading
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from random import Random

import pytest

import pungchow as pc
from pungchow import Hand, MahjongError, Tile, batch
from tests.support import hands
from tests.support.platforms import linux_only
from tests.support.processes import in_fresh_process, run_python

FREE_THREADED = bool(sysconfig.get_config_var("Py_GIL_DISABLED"))
THREADS = 16
COMPLETE = "234m234p23455s pung(777z)"
READY = "23m456p789s11122z"


def questions():
    """A call of each function, and of each kind of refusal. Making them calls nothing native."""
    win = {"seat": "east", "round": "south", "self_drawn": True}
    call = pc.Call(pc.CallKind.PUNG, Tile.SOUTH, (Tile.SOUTH,) * 2, pc.Source.LEFT)
    return [
        *(partial(pc.score, COMPLETE, "2m", rules, **win) for rules in pc.PRESETS),
        partial(Hand, COMPLETE),
        partial(Hand, "1234m", partial=True),
        partial(Hand.from_json, {"tiles": ["1m"]}),
        partial(pc.Rules, "riichi", open_tanyao=False),
        partial(pc.is_complete, [3, 1, 1, 1, 2, 1, 1, 1, 3] + [0] * 25),
        partial(pc.decompose, "11122233344455m", Tile.M3),
        partial(pc.waits, READY),
        partial(pc.is_ready, READY, pc.BRITISH),
        partial(pc.shanten, READY, pc.RIICHI),
        partial(pc.useful_tiles, READY, pc.MCR, seen="1m"),
        partial(pc.discards, COMPLETE, pc.MCR),
        partial(pc.claims, READY, Tile.M1, "left", pc.MCR),
        partial(pc.declarations, COMPLETE, Tile.M2, pc.RIICHI),
        partial(pc.resolve, {"south": call}, "east", pc.MCR),
        partial(pc.is_furiten, READY, "4m", pc.RIICHI),
        partial(pc.scored_waits, READY, pc.RIICHI, **win),
        partial(pc.settle, {"east": 8}, "east", pc.MCR),
        partial(pc.settle_draw, ["east"], pc.RIICHI),
        partial(Hand, "12x"),
        partial(pc.waits, COMPLETE),
        partial(pc.Call.from_json, {}),
        partial(pc.Rules, "chess"),
        partial(pc.shanten, None, pc.MCR),
    ]


def answer(question):
    try:
        return question()
    except (MahjongError, TypeError) as error:
        return type(error), str(error)


def at_once(work):
    """What `work` returns in each of many threads that start together."""
    start = threading.Barrier(THREADS)

    def when_all_are_ready(_):
        start.wait()
        return work()

    sys.setswitchinterval(1e-5)
    with ThreadPoolExecutor(THREADS) as pool:
        return list(pool.map(when_all_are_ready, range(THREADS)))


@contextmanager
def meanwhile(change):
    """Runs `change(rng)` over and over in another thread."""
    done, rng = threading.Event(), Random(0)

    def keep_changing():
        while not done.is_set():
            change(rng)

    sys.setswitchinterval(1e-5)
    with ThreadPoolExecutor(1) as pool:
        changing = pool.submit(keep_changing)
        try:
            yield
        finally:
            done.set()
        changing.result()


def until_both_outcomes(call, least):
    """Calls at least so often, and until some call was answered and some refused."""
    outcomes, calls = set(), 0
    while calls < least or len(outcomes) < 2:
        calls += 1
        try:
            call()
            outcomes.add("answered")
        except (MahjongError, TypeError):
            outcomes.add("refused")


def many_rows():
    """Enough rows for a batch to start threads."""
    import numpy as np

    return np.tile(np.array([hand.counts for hand in hands.sample(100, 13)], np.uint8), (700, 1))


@in_fresh_process
def test_threads_agree_from_the_first_call_on():
    answers = at_once(lambda: [answer(question) for question in questions() * 20])
    assert answers == [[answer(question) for question in questions() * 20]] * THREADS


@in_fresh_process
def test_threads_share_hands_and_the_elements_of_scores():
    rng = Random(0)
    won = [hands.complete(rng) for _ in range(100)]

    def scores():
        return [
            pc.score(hand, hand.tiles[0], rules, seat="east", round="east")
            for hand in won
            for rules in (pc.MCR, pc.RIICHI, pc.HONG_KONG, pc.CLASSICAL)
        ]

    assert at_once(scores) == [scores()] * THREADS


@in_fresh_process
def test_threads_run_batches_over_one_array():
    rows = many_rows()
    answers = at_once(lambda: batch.shanten(rows, pc.MCR, threads=3).tolist())
    assert answers == [[pc.shanten(row, pc.MCR) for row in rows[:100]] * 700] * THREADS


@linux_only  # No other system forks safely after threads.
@in_fresh_process
def test_a_forked_child_answers_as_its_parent_did():
    def everything():
        return [*map(answer, questions()), batch.waits(rows, pc.MCR, threads=4).tolist()]

    rows = many_rows()
    expected = everything()
    child = multiprocessing.get_context("fork").Process(
        target=lambda: os._exit(everything() != expected), daemon=True
    )
    child.start()
    child.join(120)
    assert child.exitcode == 0


def test_functions_results_and_errors_cross_a_process_pool():
    rows = many_rows()
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        futures = [pool.submit(question) for question in questions()]
        assert [answer(future.result) for future in futures] == list(map(answer, questions()))
        assert pool.submit(Hand, "12x").exception().position == 2
        assert pool.submit(Hand(READY).draw, Tile.M1).result() == Hand(READY + "1m")
        masks = pool.submit(batch.waits, rows, pc.MCR).result()
        assert (masks == batch.waits(rows, pc.MCR)).all()


@in_fresh_process
def test_an_array_changed_during_a_batch_is_answered_or_refused():
    def check(rows):
        good = rows.copy()

        def scribble(rng):
            row = rng.choice([0, rng.randrange(len(rows))])
            rows[row, rng.randrange(34) :] = rng.choice([0, 4, 5, 127])
            time.sleep(0)
            rows[row] = good[row]
            time.sleep(rng.choice([0, 0, 0.002]))

        with meanwhile(scribble):
            for name in ("is_complete", "waits", "shanten", "useful_tiles"):
                ask = getattr(batch, name)
                until_both_outcomes(partial(ask, rows, pc.MCR, threads=2), least=10)
            until_both_outcomes(partial(pc.waits, rows[0]), least=1000)
            until_both_outcomes(partial(Hand.from_counts, rows[0], melds=()), least=1000)

    check(many_rows())
    check(many_rows().astype("int64", order="F"))


@in_fresh_process
def test_a_list_changed_during_a_call_is_answered_or_refused():
    def check(items, call):
        good = items.copy()

        def scribble(rng):
            # A list that is emptied or much lengthened frees the memory that held its items.
            items[rng.randrange(len(good)) :] = rng.choice([[], [10**30], [None] * 500])
            time.sleep(0)
            items.clear()
            items.extend(good)
            time.sleep(0)

        with meanwhile(scribble):
            until_both_outcomes(partial(call, items), least=20_000)

    hand, win = Hand(COMPLETE), {"seat": "east", "round": "east"}
    check(list(Hand(READY).counts), pc.waits)
    check(list(Hand(READY).tiles), pc.waits)
    check(
        [Tile.M1] * 2, lambda dora: pc.score(hand, Tile.M2, pc.RIICHI, dora_indicators=dora, **win)
    )


@pytest.mark.skipif(not FREE_THREADED, reason="needs a free-threaded Python")
def test_the_gil_stays_off():
    assert run_python("import sys, pungchow; print(sys._is_gil_enabled())") == "False\n"


def test_a_finaliser_may_call_while_the_interpreter_shuts_down():
    code = """
from pungchow import Hand, MahjongError
class Table:
    def __del__(self):
        print(Hand("11m", partial=True).size)
        try:
            Hand("x")
        except MahjongError as error:
            print(error.position)
table = Table()
"""
    assert run_python(code) == "14\n0\n"


def test_a_daemon_thread_may_be_in_a_batch_at_shutdown():
    code = f"""
import sys, threading, time, numpy
from pungchow import Hand, batch
rows = numpy.broadcast_to(numpy.array(Hand({READY!r}).counts), (10**8, 34))
threading.Thread(target=batch.shanten, args=(rows, "mcr"), daemon=True).start()
class Slow:
    def __del__(self):
        time.sleep(0.2)  # Long enough for the batch to look for Ctrl-C.
        print(sys.is_finalizing())
slow = Slow()
time.sleep(0.01)
"""
    assert run_python(code) == "True\n"


@in_fresh_process
def test_calls_leave_reference_counts_as_they_were():
    def ask_everything():
        for question in asked:
            answer(question)
        gc.collect()

    asked, hand, ready = questions(), Hand(COMPLETE), Hand(READY)
    win = {"seat": pc.Wind.EAST, "round": pc.Wind.EAST, "dora_indicators": [Tile.M1]}
    asked += [  # These take the shortcuts, and the last of them falls back.
        partial(pc.score, hand, Tile.M2, pc.RIICHI, **win),
        partial(pc.decompose, hand, Tile.M2),
        partial(pc.claims, ready, Tile.M1, pc.Source.LEFT, pc.MCR),
        partial(pc.waits, ready),
        partial(ready.draw, Tile.M1),
        partial(hand.discard, Tile.M2),
        partial(pc.score, hand, Tile.M9, pc.RIICHI, **win),
    ]
    score = pc.score(hand, Tile.M2, pc.RIICHI, **win)
    public = [getattr(pc, name) for name in pc.__all__]
    shared = [hand, ready, *win.values(), *score.elements, *score.split.sets, score.split.placement]
    shared += [*pc.TILES, *pc.PRESETS, *pc.Form, *pc.Wind, *pc.Source, *pc.CallKind]
    shared += [value for value in public if isinstance(value, type)]

    ask_everything()
    before = list(map(sys.getrefcount, shared))
    asked *= 50
    ask_everything()
    assert list(map(sys.getrefcount, shared)) == before
