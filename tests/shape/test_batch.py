"""NumPy batches."""

import signal
import threading
import tracemalloc

import numpy as np
import pytest

import pungchow
from pungchow import RIICHI, HandError, MahjongError, RulesError, batch
from pungchow._native import batch_into
from tests.support.hands import full_hands, sample, waiting_hands
from tests.support.platforms import posix_only
from tests.support.processes import run_python
from tests.support.tables import SHAPE_RULES

QUESTIONS = [batch.is_complete, batch.waits, batch.shanten, batch.useful_tiles]
each_question = pytest.mark.parametrize("ask", QUESTIONS)

MANY = 100_003  # Enough for several threads, and no multiple of a block.


def rows_of(hands):
    return np.array([hand.counts for hand in hands], np.uint8)


def rows_without_jokers(hands):
    return rows_of(hand for hand in hands if not hand.jokers)


def mask(kinds):
    return sum(1 << kind for kind in kinds)


@pytest.fixture(scope="module")
def rows():
    return rows_of(sample(200, 13))


@pytest.fixture
def many(rows):
    return np.resize(rows, (MANY, 34))


@pytest.mark.parametrize("rules", SHAPE_RULES, ids=repr)
def test_a_batch_equals_single_calls(rules):
    less = rows_without_jokers(waiting_hands(200, rules))
    both = np.concatenate([rows_without_jokers(full_hands(400, rules)), less])
    for name, counts, dtype, convert in [
        ("is_complete", both, np.bool_, bool),
        ("shanten", both, np.int8, int),
        ("waits", less, np.uint64, mask),
        ("useful_tiles", less, np.uint64, mask),
    ]:
        answers = getattr(batch, name)(counts, rules)
        assert answers.dtype == dtype
        assert answers.tolist() == [convert(getattr(pungchow, name)(row, rules)) for row in counts]


def unaligned(rows):
    return np.frombuffer(b"\0" + rows.tobytes(), rows.dtype, offset=1).reshape(rows.shape)


LAYOUTS = {
    "C": np.ascontiguousarray,
    "Fortran": np.asfortranarray,
    "every other row": lambda rows: np.repeat(rows, 2, axis=0)[::2],
    "every other column": lambda rows: np.repeat(rows, 2, axis=1)[:, ::2],
    "within wider rows": lambda rows: np.pad(rows, 3, constant_values=9)[3:-3, 3:-3],
    "backwards": lambda rows: np.flip(np.flip(rows).copy()),
    "unaligned and read-only": unaligned,
    "lists": np.ndarray.tolist,
}


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
def test_any_integer_type_and_layout(rows, layout):
    expected = batch.useful_tiles(rows, RIICHI)
    for code in np.typecodes["AllInteger"]:
        for order in "<>":
            counts = layout(rows.astype(np.dtype(code).newbyteorder(order)))
            assert np.array_equal(batch.useful_tiles(counts, RIICHI), expected), order + code


@each_question
def test_no_rows_one_row_and_one_row_repeated(ask, rows):
    assert ask(rows[:0], RIICHI).shape == (0,)
    repeated = np.broadcast_to(rows[0], (300, 34))
    assert ask(repeated, "riichi").tolist() == ask(rows[:1], RIICHI).tolist() * 300


@each_question
@pytest.mark.parametrize("threads", [None, 1, 2, 5, 10**6])
def test_any_number_of_threads(ask, threads, rows, many):
    assert np.array_equal(ask(many, RIICHI, threads=threads), np.resize(ask(rows, RIICHI), MANY))


@pytest.mark.parametrize("dtype", [np.uint8, np.int64])
def test_the_input_is_not_copied(many, dtype):
    counts = many.astype(dtype)
    tracemalloc.start()
    batch.shanten(counts, RIICHI)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert MANY <= peak < 2 * MANY


def test_unpack(rows):
    unpacked = batch.unpack(batch.useful_tiles(rows, RIICHI)[::2])
    assert (unpacked.shape, unpacked.dtype) == ((100, 34), np.bool_)
    expected = [list(pungchow.useful_tiles(row, RIICHI)) for row in rows[::2]]
    assert [np.flatnonzero(row).tolist() for row in unpacked] == expected


@each_question
@pytest.mark.parametrize(
    ("dtype", "count"),
    [("u1", 5), ("u1", 255), ("i1", -1), ("i2", 258), (">i4", -256), ("i8", 2**32), ("u8", 2**63)],
)
def test_a_bad_count_is_named_with_its_row(ask, rows, dtype, count):
    counts = rows.astype(dtype)
    counts[150, 33] = count
    with pytest.raises(HandError, match=f"row 150: the count of 7z is {count};"):
        ask(counts, RIICHI)


@pytest.mark.parametrize(
    ("ask", "tiles", "cause"),
    [
        (batch.is_complete, 0, "size 0 cannot be filled"),
        (batch.shanten, 12, "size 12 cannot be filled"),
        (batch.is_complete, 16, "at most 14"),
        (batch.shanten, 34, "at most 14"),
        (batch.waits, 14, "size 13"),
        (batch.useful_tiles, 2, "size 13"),
    ],
)
def test_a_wrong_size_is_named_with_its_row(ask, tiles, cause, rows):
    counts = rows.copy()
    counts[7] = np.arange(34) < tiles
    with pytest.raises(HandError, match=f"row 7: .*{cause}"):
        ask(counts, RIICHI)


@pytest.mark.parametrize("threads", [1, 4])
@pytest.mark.parametrize("first", [0, 127, 128, 4095, 4096, 65_535, MANY - 1])
def test_the_first_bad_row_is_the_one_named(many, first, threads):
    many[first] = 0
    many[first + 1 :] = 9
    with pytest.raises(HandError, match=f"row {first}: a hand of size 0"):
        batch.shanten(many, RIICHI, threads=threads)


@pytest.mark.parametrize("shape", [(), (34,), (2, 33), (34, 2), (0, 35), (2, 34, 1)])
def test_a_wrong_shape_is_refused(shape):
    with pytest.raises(HandError, match=r"shape \[N, 34\]"):
        batch.shanten(np.zeros(shape, np.uint8), RIICHI)


@pytest.mark.parametrize("dtype", [np.float32, np.float64, np.bool_, np.str_, object])
def test_an_array_of_anything_but_integers_is_refused(rows, dtype):
    with pytest.raises(TypeError, match="integers"):
        batch.shanten(rows.astype(dtype), RIICHI)
    with pytest.raises(TypeError, match="integers"):
        batch.unpack(rows[0].astype(dtype))


@pytest.mark.parametrize(
    ("threads", "error"), [(0, MahjongError), (-1, MahjongError), (1.0, TypeError)]
)
def test_bad_threads_are_refused(rows, threads, error):
    with pytest.raises(error, match="threads"):
        batch.shanten(rows, RIICHI, threads=threads)


def test_unknown_rules_are_refused_even_with_no_rows(rows):
    with pytest.raises(RulesError, match="chess"):
        batch.shanten(rows[:0], "chess")


def test_other_threads_run_during_a_batch():
    # Every row is one and the same array. Only a thread that runs during the call can make the
    # answers differ, by taking away the pair's second tile and putting it back.
    row = rows_of([pungchow.Hand("11m")])[0]
    counts = np.broadcast_to(row, (2_000_000, 34))
    done = threading.Event()

    def change():
        while not done.is_set():
            row[0] = 3 - row[0]

    thread = threading.Thread(target=change)
    thread.start()
    try:
        tries = (batch.is_complete(counts, RIICHI, threads=1) for _ in range(50))
        assert any(answers.any() and not answers.all() for answers in tries)
    finally:
        done.set()
        thread.join()


@posix_only
@pytest.mark.parametrize("threads", [1, 2])
def test_ctrl_c_interrupts_a_long_run(threads):
    # Uninterrupted, these rows would take far longer than `run_python` waits.
    script = f"""
import os, signal, threading, numpy, pungchow.batch
signal.signal(signal.SIGINT, signal.default_int_handler)
row = numpy.array(pungchow.Hand("234567m234567p2s").counts, "u1")
counts = numpy.broadcast_to(row, (200_000_000, 34))
try:
    threading.Timer(0.2, os.kill, [os.getpid(), {int(signal.SIGINT)}]).start()
    pungchow.batch.useful_tiles(counts, "british", threads={threads})
except KeyboardInterrupt:
    print("interrupted")
"""
    assert run_python(script) == "interrupted\n"


@posix_only
def test_a_forked_child_can_use_threads():
    script = f"""
import os, signal, numpy, pungchow.batch
counts = numpy.tile(pungchow.Hand("11m").counts, ({MANY}, 1))
ask = lambda: pungchow.batch.is_complete(counts, "mcr", threads=2).all()
ask()
if os.fork() == 0:
    signal.alarm(60)
    os._exit(0 if ask() else 1)
print(os.wait()[1])
"""
    assert run_python(script) == "0\n"


def test_numpy_is_loaded_only_for_batches():
    script = """
import sys, pungchow, pungchow.pure
pungchow.shanten([2] + [0] * 33, "mcr")
print("numpy" in sys.modules, end=" ")
import pungchow.batch
print("numpy" in sys.modules)
"""
    assert run_python(script) == "False True\n"


def test_without_numpy_the_error_says_what_to_install():
    script = """
import sys
sys.modules["numpy"] = None
import pungchow
print(pungchow.is_complete(bytes([2] + [0] * 33)))
try:
    from pungchow import batch
except ImportError as error:
    print(error)
"""
    answer, message = run_python(script).splitlines()
    assert answer == "True"
    assert "pip install numpy" in message


@pytest.mark.parametrize("dtype", [object, np.float64, np.int64, ">u8"])
def test_an_output_of_another_type_is_refused(dtype):
    out = np.zeros(2, dtype)
    with pytest.raises(TypeError, match="out must hold u64"):
        batch_into(out, "waits", np.zeros((2, 34), np.uint8), "mcr", None)
    assert not out.any()


@each_question
def test_a_row_gets_the_same_answer_whatever_rows_lie_beside_it(ask, rows):
    # One unusual row sends its neighbours another way through the core.
    alone = [ask(rows[at : at + 1], RIICHI)[0] for at in range(len(rows))]
    assert ask(rows, RIICHI).tolist() == alone


@pytest.mark.parametrize("rules", SHAPE_RULES, ids=repr)
def test_discards_equal_those_of_single_calls(rules):
    hands = [
        pungchow.Hand.from_counts(hand.counts, sets=rules.sets)
        for hand in full_hands(40, rules)
        if not hand.jokers
    ]
    rows = batch.counts(hands)
    in_play = np.isin(range(34), list(map(int, rules.tiles)))
    seen = np.random.default_rng(1).integers(0, 5 - rows) * in_play
    after, live = batch.discards(rows, rules, seen=seen)
    assert (after.dtype, live.dtype, after.shape) == (np.int8, np.uint8, (len(hands), 34))
    for hand, visible, *answers in zip(hands, seen, after, live, strict=True):
        expected = [(pungchow.UNREACHABLE, 0)] * 34
        for discard in pungchow.discards(hand, rules, seen=visible):
            expected[discard.tile] = discard.shanten, discard.count
        assert list(zip(*answers, strict=True)) == expected


def test_discards_take_one_row_seen_for_all_and_any_threads():
    rows = np.tile(batch.counts(["123456m3457p1189s", "19m19p19s12345677z"]), (20_000, 1))
    seen = batch.counts(["77s"])[0]
    after, live = batch.discards(rows, "riichi", seen=seen, threads=2)
    seven = int(pungchow.Tile("7p"))
    assert (after[0, seven], live[0, seven]) == (0, 2)
    assert batch.discards(rows[:1], "riichi")[1][0, seven] == 4
    assert (after == np.tile(after[:2], (20_000, 1))).all()
    assert (live == np.tile(live[:2], (20_000, 1))).all()


@pytest.mark.parametrize(
    ("second", "seen", "message"),
    [
        ("123456m345p1189s", None, "row 1: discards"),
        ("111456m3457p1189s", [2] + [0] * 33, "row 1: the hand and seen hold more than four of 1m"),
        ("123456m3457p1189s", [[0] * 34, [-1] + [0] * 33], "row 1 of seen: the count of 1m is -1"),
        ("123456m3457p1189s", [[0] * 34] * 3, r"seen must have the shape \[34\] or \[2, 34\]"),
    ],
)
def test_discards_name_what_is_wrong(second, seen, message):
    with pytest.raises(HandError, match=message):
        batch.discards(batch.counts(["123456m3457p1189s", second]), "riichi", seen=seen)


def test_counts_are_the_concealed_tiles_of_hands_in_any_form():
    hand = pungchow.Hand("1230m55z chow(123p) pung(999s) 1f")
    rows = batch.counts(iter([hand, str(hand), hand.tiles]), concealed_only=True)
    assert rows.tolist() == [list(hand.counts)] * 3
    assert (rows.dtype, rows.flags.writeable, batch.counts([]).shape) == (np.uint8, True, (0, 34))
    assert batch.counts(["123456789m123456p11s"], sets=5).sum() == 17


@pytest.mark.parametrize(
    ("hands", "error", "message"),
    [
        (["1m", "1x"], pungchow.NotationError, "^hand 1: "),
        (["1m1j"], HandError, "^hand 0: 1m1j has a joker"),
        (["234m555p111s11z chow(789s)"], HandError, "^hand 0: .* has melds, .* concealed_only"),
        (["1m meld(?)", "4z kita(4z)"], HandError, "^hand 1: .* has extracted norths"),
        ([3], TypeError, "^hand 0: expected"),
        ("123m", TypeError, "a sequence of hands, not one str"),
    ],
)
def test_counts_name_the_hand_at_fault(hands, error, message):
    with pytest.raises(error, match=message):
        batch.counts(hands)


@posix_only
def test_a_signal_interrupts_counts():
    script = """
import itertools, operator, signal, pungchow
from pungchow import batch
hands = itertools.repeat(pungchow.Hand("123m"), 10**7)
signal.signal(signal.SIGVTALRM, signal.default_int_handler)
signal.setitimer(signal.ITIMER_VIRTUAL, 0.005)
try:
    batch.counts(hands)
except KeyboardInterrupt:
    print(operator.length_hint(hands) > 0)
"""
    assert run_python(script) == "True\n"
