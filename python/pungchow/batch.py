"""The shape questions over many hands at once, as NumPy arrays.

An array of counts may have any integer type and layout. Its rows are read as by `Hand.from_counts`,
so a short one is filled up with unknown melds. The GIL is released, and an error names the first
bad row.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from ._errors import HandError
from ._native import Hand, Rules, batch_into, discards_into, packed_counts
from ._types import HandLike

try:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray
except ImportError as error:
    raise ImportError(
        "pungchow.batch needs NumPy: `pip install numpy`, or install pungchow's `numpy` extra"
    ) from error

__all__ = ["counts", "discards", "is_complete", "shanten", "unpack", "useful_tiles", "waits"]


def is_complete(
    counts: ArrayLike, rules: Rules | str, *, threads: int | None = None
) -> NDArray[np.bool_]:
    """Whether each row has a winning shape.

    Args:
        counts: An `(N, 34)` array of integers, with a hand of size 13 or 14 (16 or 17 with five
            sets) in each row.
        rules: `Rules`, or a preset's name such as `"riichi"`.
        threads: How many to spread a large array over. By default, one for each core.
    """
    return _ask("is_complete", np.bool_, counts, rules, threads)


def waits(
    counts: ArrayLike, rules: Rules | str, *, threads: int | None = None
) -> NDArray[np.uint64]:
    """The tiles that would complete each row, as a mask in which bit `k` is `TILES[k]`.

    Args:
        counts: An `(N, 34)` array of integers, with a hand of size 13 (16 with five sets) in each
            row.
        rules: `Rules`, or a preset's name such as `"riichi"`.
        threads: How many to spread a large array over. By default, one for each core.
    """
    return _ask("waits", np.uint64, counts, rules, threads)


def shanten(
    counts: ArrayLike, rules: Rules | str, *, threads: int | None = None
) -> NDArray[np.int8]:
    """How far each row is from ready: 0 is ready, and -1 complete.

    Args:
        counts: An `(N, 34)` array of integers, with a hand of size 13 or 14 (16 or 17 with five
            sets) in each row.
        rules: `Rules`, or a preset's name such as `"riichi"`.
        threads: How many to spread a large array over. By default, one for each core.
    """
    return _ask("shanten", np.int8, counts, rules, threads)


def useful_tiles(
    counts: ArrayLike, rules: Rules | str, *, threads: int | None = None
) -> NDArray[np.uint64]:
    """The tiles that would lower each row's shanten, as a mask like those of `waits`.

    Args:
        counts: An `(N, 34)` array of integers, with a hand of size 13 (16 with five sets) in each
            row.
        rules: `Rules`, or a preset's name such as `"riichi"`.
        threads: How many to spread a large array over. By default, one for each core.
    """
    return _ask("useful_tiles", np.uint64, counts, rules, threads)


def discards(
    counts: ArrayLike,
    rules: Rules | str,
    *,
    seen: ArrayLike | None = None,
    threads: int | None = None,
) -> tuple[NDArray[np.int8], NDArray[np.uint8]]:
    """Two `(N, 34)` arrays: the shanten after discarding each kind, and the useful copies left.

    A kind that a row cannot discard has `UNREACHABLE` and 0.

    Args:
        counts: An `(N, 34)` array of integers, with a hand of size 14 (17 with five sets) in each
            row.
        rules: `Rules`, or a preset's name such as `"riichi"`.
        seen: Counts of the tiles visible outside the hands: 34 for them all, or a row for each.
        threads: How many to spread a large array over. By default, one for each core.
    """
    rows = np.atleast_1d(_integers(counts, "counts"))
    if seen is not None:
        seen = _integers(seen, "seen")
        if seen.shape not in {(34,), (len(rows), 34)}:
            wanted = f"[34] or [{len(rows)}, 34]"
            raise HandError(f"seen must have the shape {wanted}, not {list(seen.shape)}")
        seen = np.broadcast_to(seen, (len(rows), 34))
    after = np.empty((len(rows), 34), np.int8)
    live = np.empty((len(rows), 34), np.uint8)
    discards_into(after, live, rows, seen, rules, threads)
    return after, live


def counts(
    hands: Iterable[HandLike], *, sets: int = 4, concealed_only: bool = False
) -> NDArray[np.uint8]:
    """The concealed counts of `N` hands, as an `(N, 34)` array.

    A hand with a joker, a known meld or an extracted north is refused, as a row cannot hold those.

    Args:
        hands: Each is a `Hand`, its text, its tiles or 34 counts.
        sets: 5 to read text and tiles as hands of up to 17, under Taiwanese rules.
        concealed_only: Leave melds and extracted norths out. A row then stands for unknown melds,
            so its answers may differ from the hand's.
    """
    if isinstance(hands, str | bytes | Hand | Mapping):
        raise TypeError(f"hands must be a sequence of hands, not one {type(hands).__name__}")
    return np.frombuffer(packed_counts(hands, sets, concealed_only), np.uint8).reshape(-1, 34)


def unpack(masks: ArrayLike) -> NDArray[np.bool_]:
    """`N` `masks` as an `(N, 34)` array of booleans, one for each kind. The joker is left out."""
    words = _integers(masks, "masks").astype("<u8", order="C", copy=False)
    octets = words[..., np.newaxis].view(np.uint8)
    return np.unpackbits(octets, axis=-1, count=34, bitorder="little").view(np.bool_)


def _ask(
    question: str, answer: type, counts: ArrayLike, rules: Rules | str, threads: int | None
) -> NDArray[Any]:
    rows = np.atleast_1d(_integers(counts, "counts"))
    out: NDArray[Any] = np.empty(len(rows), answer)
    batch_into(out, question, rows, rules, threads)
    return out


def _integers(values: ArrayLike, name: str) -> NDArray[Any]:
    if isinstance(values, Mapping):  # NumPy would read only the keys of some.
        raise TypeError(f"{name} must be an array, not a mapping ({type(values).__name__})")
    array = np.asarray(values)
    if array.dtype.kind not in "iu":
        raise TypeError(f"{name} must be an array of integers, not of {array.dtype}")
    return array
