"""What results can do besides holding their fields."""

from typing import Any

from .._errors import MahjongError
from .._plain import fields_to_json
from .._pydantic import ForPydantic


class Result(ForPydantic):
    """What every result can do."""

    __slots__ = ()

    def to_json(self) -> dict[str, Any]:
        """The fields as plain JSON values: a tile is its text, and a tuple is a list."""
        return fields_to_json(self)

    def _check(self) -> None:
        """Refuses fields that the engine never puts together. It is asked of outside data only."""

    def _require(self, holds: object, what: str) -> None:
        if not holds:
            raise MahjongError(f"not a possible {type(self).__name__}: {what}")


class Summarised(Result):
    """A result whose fields would fill a screen, so that its `repr` is a one-line summary."""

    __slots__ = ()

    def _summary(self) -> str:
        raise NotImplementedError

    def __str__(self) -> str:
        return self._summary()

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self._summary()}>"


class Pictured(Summarised):
    """A result that draws itself in a notebook."""

    __slots__ = ()

    def _repr_svg_(self: Any) -> str:
        from ..pictures import svg  # It imports the results, so it cannot stand at the top.

        return svg(self)
