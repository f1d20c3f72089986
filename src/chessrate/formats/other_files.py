"""Chess files that are not read: what each is, and what to give in its place."""

import re

from chessrate.formats.files.source import Source, Unrecognised

_HEAD = 128 * 1024
_JSON = r'\A\s*\{\s*"'
_RATING_LIST = re.compile(r"<playerslist|^ID Number +Name +Fed", re.MULTILINE | re.IGNORECASE)
_LIST_HEAD = 2000
# A file is known by having all of its signs.
_KINDS = (
    (
        (
            _JSON,
            r'"(?:perf|speed|username)"\s*:',
            r'"(?:createdAt|lastMoveAt|rank)"\s*:',
            r'\A\s*\{\s*"(?:id|rank)"',
        ),
        "This is Lichess's JSON (ndjson) export, which is not read: "
        "export the games as PGN, or a Swiss as TRF.",
    ),
    (
        (_JSON, r'"(?:byeValue|avoidPairs|roundList)"\s*:'),
        "This is a backup from Coronate, which is not read: "
        "give its games as a table with the columns white, black and result.",
    ),
    (
        # A row breaks off after the points, and each score and opponent has a line of its own.
        (r"\d[.,]\d\t\n ?[01½] ?\n ?(?:\d+|[A-Z]{3}) *\n",),
        "This is a paste of Vega's crosstable, which does not show the forfeits: "
        "save the page, and give that file.",
    ),
    (
        (
            r"\A\s*<|Opp\. ?name",
            r"(?i)class=.?calc_table|opp\. ?name|<title>\s*(?:FIDE Ratings|Tournament report)",
            r"(?i)ratings\.fide\.com|International Chess Federation|Opp\. ?Fed",
        ),
        "This is a page of FIDE's own rating report, which is not read: "
        "give the event's TRF or PGN, or its crosstable from chess-results.com.",
    ),
)


def refuse_other_file(text: str) -> None:
    _refuse_rating_list(text[:_LIST_HEAD])
    head = text[:_HEAD]
    for signs, reason in _KINDS:
        if all(re.search(sign, head) for sign in signs):
            raise Unrecognised(reason)


def refuse_rating_list(source: Source) -> None:
    """A whole list is far too large to load, so it is told by its first bytes."""
    _refuse_rating_list(source.head(_LIST_HEAD).decode("utf-8-sig", "replace"))


def _refuse_rating_list(head: str) -> None:
    if _RATING_LIST.search(head):
        raise Unrecognised(
            "This is FIDE's rating list, which holds no games: give a tournament's file.",
            remedy="To store the list, use {chessrate players import}.",
        )
