"""The recursion of `plan.odds`, written plainly and in double precision, with its best play."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

from pungchow import Hand, MahjongError, Rules, Tile, is_complete, score, shanten, waits


class Draw(NamedTuple):
    """A kind that keeps a hand in range, the total of winning on it, and what a discard leaves."""

    live: int
    total: int | None
    kept: list[Hand]


class Model:
    """The hands here have no red fives, which are put back only to score."""

    def __init__(
        self,
        hand: Hand,
        rules: Rules,
        *,
        draws: int,
        seen: Iterable[Tile] = (),
        detours: int = 0,
        **facts: Any,
    ) -> None:
        self.rules, self.draws = rules, draws
        self.facts: dict[str, Any] = facts | {"self_drawn": True}
        self.reds = [tile for tile in hand.tiles if tile.is_red]
        for red in self.reds:
            hand = hand.discard(red).draw(red.kind)
        self.start, self.reach = hand, max(shanten(hand, rules), 0) + detours
        melded = [tile for meld in hand.melds for tile in meld.tiles]
        self.wall = Counter(tile.kind for tile in rules.tiles if not tile.is_bonus)
        self.wall -= Counter(t.kind for t in [*hand.tiles, *melded, *seen])
        self.wall -= Counter({Tile.NORTH: hand.norths})
        self.worth, self.draws_for = cache(self._worth), cache(self._draws_for)
        self.gained = cache(self._gained)

    def is_in_range(self, hand: Hand) -> bool:
        return self.gained(hand) + shanten(hand, self.rules) <= self.reach

    def after(self, hand: Hand, kind: Tile, drawn: int) -> Hand | None:
        """What the best play for `win` keeps of the hand and its next draw; `None` if it wins."""
        draw = self.draws_for(hand).get(kind)
        if draw is None:
            return hand
        if draw.total is not None:
            return None
        return max(draw.kept, key=lambda kept: self.worth("win", kept, drawn + 1))

    def _gained(self, hand: Hand) -> int:
        return sum(max(a - b, 0) for a, b in zip(hand.counts, self.start.counts, strict=True))

    def _worth(self, figure: str, hand: Hand, drawn: int) -> float:
        if figure == "ready" and waits(hand, self.rules):
            return 1
        if drawn == self.draws:
            return 0
        idle = best = self.worth(figure, hand, drawn + 1)
        gain = 0.0
        for live, total, kept in self.draws_for(hand).values():
            prize = 0 if total is None else {"ready": 0, "win": 1, "value": total}[figure]
            then = max(prize, *(self.worth(figure, one, drawn + 1) for one in kept))
            gain, best = gain + live * (then - idle), max(best, then)
        return min(idle + gain / (self.wall.total() - drawn), best)

    def _draws_for(self, hand: Hand) -> dict[Tile, Draw]:
        found, counts, first = {}, hand.counts, self.start.counts
        for kind, copies in self.wall.items():
            live = copies - max(counts[kind] - first[kind], 0)
            if live > 0 and self.is_in_range(full := hand.draw(kind)):
                kept = filter(self.is_in_range, map(full.discard, dict.fromkeys(full.tiles)))
                found[kind] = Draw(live, self._total(full, kind), list(kept))
        return found

    def _total(self, hand: Hand, kind: Tile) -> int | None:
        if is_complete(hand, self.rules):
            for red in self.reds:
                hand = hand.discard(red.kind).draw(red) if red.kind in hand.tiles else hand
            with suppress(MahjongError):
                if (won := score(hand, kind, self.rules, **self.facts)).valid:
                    return won.total
        return None
