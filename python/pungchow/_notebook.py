"""Lets a notebook draw the lists that `decompose` and `discards` return.

They are plain lists, which can have no `_repr_svg_`, so IPython is given a formatter for `list`.
"""

import sys
from typing import Any

from ._results import Discard, Split


def draw_lists() -> None:
    """Does nothing unless IPython is running, and never imports it."""
    get_shell = getattr(sys.modules.get("IPython"), "get_ipython", None)
    if (shell := get_shell and get_shell()) is None:
        return

    def formatted(items: list[Any]) -> object:
        if items and any(all(type(item) is kind for item in items) for kind in (Split, Discard)):
            from .pictures import svg  # It loads only when it is needed.

            return svg(items)
        # Any other list is shown as it was: IPython asks a formatter in place of the method.
        other = earlier or getattr(type(items), "_repr_svg_", None)
        return other and other(items)

    earlier = shell.display_formatter.formatters["image/svg+xml"].for_type(list, formatted)
