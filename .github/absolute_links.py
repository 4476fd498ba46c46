"""Makes a page's relative links absolute, in place, so that they work on PyPI.

Usage: absolute_links.py PAGE REPOSITORY_URL COMMIT, where PAGE is at the repository's root.
"""

import re
import sys
from pathlib import Path

PICTURES = (".svg", ".png", ".jpg", ".gif")
# Code comes first, so that what only looks like a link in it is passed over.
CODE_OR_LINK = re.compile(
    r"""
    (?s:^```.*?^```) | `[^`\n]*`
    | (?P<before> \]\( | \b(?:src|href)=" | ^\[[^\]\n]+\]:[ ]+ )
      (?! [a-z]+: | \# | // ) (?P<path> [^\s)"]+ )
    """,
    re.MULTILINE | re.VERBOSE,
)


def absolute(text: str, repository: str, commit: str) -> str:
    def replace(match: re.Match[str]) -> str:
        if (path := match["path"]) is None:
            return match[0]
        view = "raw" if path.lower().endswith(PICTURES) else "blob"
        return f"{match['before']}{repository}/{view}/{commit}/{path.removeprefix('./')}"

    return CODE_OR_LINK.sub(replace, text)


if __name__ == "__main__":
    _, name, repository, commit = sys.argv
    page = Path(name)
    page.write_text(absolute(page.read_text("utf-8"), repository, commit), "utf-8", newline="\n")
