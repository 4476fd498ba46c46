"""A score as a plain total, however it was given."""

import re
from operator import index
from typing import TypeAlias
from unicodedata import normalize

from .._enums import Wind
from .._native import Rules, spoken_total
from .._results import Score

Given: TypeAlias = Score | int | str | None


def heard(score: Given, seat: Wind, self_drawn: bool, rules: Rules) -> Score | int | None:
    """The score itself, or the total of one that is in words."""
    if not isinstance(score, str):
        return score
    text = re.sub(r"\d", lambda digit: str(int(digit[0])), normalize("NFKC", score[:200]))
    return spoken_total(text if len(score) <= 200 else f"{text}…", seat, self_drawn, rules)


def total_of(score: Score | int | None) -> int | None:
    if score is None:
        return None
    return index(score.total if isinstance(score, Score) else score)
