"""Whether text is a PGN. Other files are spared the wait for the scanner's patterns."""

import re

from chessrate.model import limits

_FIRST_TAG = re.compile(
    r'^[ \t]*\[[ \t]*(?:Event|Site|Date|White|Black|Result)[ \t]*"', re.M | re.I
)


def is_pgn(text: str) -> bool:
    return bool(_FIRST_TAG.search(text, 0, limits.LINE_LENGTH))
