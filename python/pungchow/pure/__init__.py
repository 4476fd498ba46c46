"""The shape questions in plain Python: the algorithm to read, and the baseline to measure against.

Each function takes the arguments of its native twin, and gives equal results and the same errors.
Only the reading and checking of those arguments is native.

>>> from pungchow import pure
>>> pure.waits("23m456p789s11122z")
[Tile('1m'), Tile('4m')]
"""

from ._questions import decompose, is_complete, shanten, waits

__all__ = ["decompose", "is_complete", "shanten", "waits"]
