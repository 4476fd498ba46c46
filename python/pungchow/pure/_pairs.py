"""The forms that are made of pairs."""

from collections.abc import Iterable, Iterator, Sequence

from .._enums import Form, SetKind
from .._results import Split
from ._held import KINDS, Held, counted, without
from ._search import concealed_set
from ._shape import Shape, fullest
from ._wilds import Pick, Recipe, alike


class Pairs(Shape):
    """Seven pairs of some kinds. With `four_alike`, a kind may make more than one."""

    def __init__(self, form: Form, kinds: Sequence[int], four_alike: bool) -> None:
        self.form, self.kinds, self.four_alike = form, kinds, four_alike

    def missing(self, held: Held) -> Iterable[int]:
        return [14 - fullest(7, self._begun(held))]

    def _begun(self, held: Held) -> Iterator[int]:
        """The tiles held of the first, second... pair of each kind, where it has room."""
        for kind in filter(held.counts.__getitem__, self.kinds):
            for before in range(0, held.counts[kind], 2):
                if before + 2 <= held.room[kind] and (self.four_alike or not before):
                    yield min(held.counts[kind] - before, 2)

    def recipes(self, held: Held) -> Iterable[Recipe]:
        return [(Pick(7, alike(self.kinds, 2)),)]

    def is_near(self, held: Held) -> bool:
        return held.counts.count(1) + held.counts.count(3) <= 1

    def likely_waits(self, held: Held) -> Iterable[int]:
        return [kind for kind in super().likely_waits(held) if held.counts[kind] % 2]

    def layout(self, held: Held) -> Split:
        return Split(self.form, (), None, held.tiles()[::2], None)


class EightPairs(Shape):
    """A pung, and seven pairs in which four alike are two."""

    SETS = 5
    form = Form.EIGHT_PAIRS
    _pairs = Pairs(form, KINDS, four_alike=True)

    def missing(self, held: Held) -> Iterator[int]:
        # Kinds of which the hand holds equally many serve equally well as the pung.
        for count, kind in dict(zip(held.counts, KINDS, strict=True)).items():
            for more in self._pairs.missing(_beside_pung(held, kind)):
                yield max(3 - count, 0) + more

    def recipes(self, held: Held) -> Iterable[Recipe]:
        return [(Pick(1, alike(KINDS, 3)), Pick(7, alike(KINDS, 2)))]

    def is_near(self, held: Held) -> bool:
        return sum(count % 2 for count in held.counts) <= 2

    def layout(self, held: Held) -> Split:
        [kind] = (kind for kind in KINDS if held.counts[kind] % 2)
        pung = concealed_set(SetKind.PUNG, kind, kind, kind)
        return Split(self.form, (pung,), None, _beside_pung(held, kind).tiles()[::2], None)


def _beside_pung(held: Held, kind: int) -> Held:
    pung = counted([kind] * 3)
    return held._replace(counts=without(held.counts, pung), room=without(held.room, pung))
