"""What the wilds of a complete hand can stand for.

The lowest real tile must go into some group of the form. Choose which, and fewer tiles are left to
search in the same way. Whatever the groups lack is what the wilds stand for.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from ._held import Counts, listed

Kinds = tuple[int, ...]
"""Some tiles, ascending."""


class Pick(NamedTuple):
    """So many groups from a menu of groups of one size. One may be taken several times."""

    times: int
    menu: tuple[Kinds, ...]


Recipe = tuple[Pick, ...]


def alike(kinds: Iterable[int], copies: int) -> tuple[Kinds, ...]:
    """A menu of each of these kinds by itself, this many times."""
    return tuple((kind,) * copies for kind in kinds)


def lacking(counts: Counts, recipe: Recipe) -> set[Kinds]:
    """What these tiles lack of each hand that follows the recipe and holds them all."""

    @cache
    def search(real: Kinds, times: tuple[int, ...]) -> set[Kinds]:
        if len(real) > sum(n * len(pick.menu[0]) for n, pick in zip(times, recipe, strict=True)):
            return set()
        if not any(times):
            return {()}
        found = set()
        for at, group in next_groups(real, times):
            left, lacks = _taken(real, group)
            fewer = (*times[:at], times[at] - 1, *times[at + 1 :])
            found |= {tuple(sorted(lacks + more)) for more in search(left, fewer)}
        return found

    def next_groups(real: Kinds, times: tuple[int, ...]) -> Iterator[tuple[int, Kinds]]:
        for at, pick in enumerate(recipe):
            if times[at]:
                yield from ((at, group) for group in pick.menu if not real or real[0] in group)

    return search(listed(counts), tuple(pick.times for pick in recipe))


def _taken(real: Kinds, group: Kinds) -> tuple[Kinds, Kinds]:
    """The real tiles that a group leaves, and those of its own that it does not find there."""
    left, lacks = list(real), []
    for kind in group:
        if kind in left:
            left.remove(kind)
        else:
            lacks.append(kind)
    return tuple(left), tuple(lacks)
