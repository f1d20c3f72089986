"""FIDE's rating list downloads, in TXT or XML, read in batches of rows."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import chain, cycle
from typing import NamedTuple
from xml.etree import ElementTree

from chessrate.formats.files.decoding import line_too_long
from chessrate.formats.files.source import Unrecognised, cut_off
from chessrate.model import limits
from chessrate.model.dates import read_month
from chessrate.model.errors import InputError
from chessrate.model.place import Place

Rows = Sequence[Sequence[str]]
"""ID, name, federation, sex, two titles, a rating and K for each list in the file, and the year of
birth. A name may be padded with spaces, and a value that is not known is empty."""

_MOST_SKIPPED_ROWS = 10_000
_LONGEST_TITLES = 60


class FideList(NamedTuple):
    is_combined: bool
    month: date | None
    batches: Iterator[Rows]
    skipped: list[int]
    """The lines of the rows that could not be read. It fills as `batches` is read."""


def read_fide_list(pieces: Iterator[str]) -> FideList:
    head = next(pieces, "")
    skipped: list[int] = []
    if "<playerslist" in head[:1000]:
        batches = _xml_batches(head, pieces, skipped)
        return FideList("<rapid_rating" in head, None, _mostly_read(batches, skipped), skipped)
    header = re.search(r"^ID Number .*Name .*", head[:2000], re.MULTILINE | re.IGNORECASE)
    if header is None:
        what = "a web page" if re.match(r"\s*<(?:!doctype|html)", head, re.I) else "something else"
        raise Unrecognised(f"This is {what}, and not FIDE's rating list as TXT or XML.")
    layout = _Layout(header[0])
    body = chain([head[header.end() + 1 :]], pieces)
    batches = _text_batches(body, layout, head.count("\n", 0, header.end()) + 2, skipped)
    return FideList(layout.is_combined, layout.month, _mostly_read(batches, skipped), skipped)


def _mostly_read(batches: Iterable[Rows], skipped: list[int]) -> Iterator[Rows]:
    """A few odd rows cost only themselves. Many mean a damaged file, which must replace nothing."""
    read = 0
    for rows in batches:
        read += len(rows)
        if len(skipped) > _MOST_SKIPPED_ROWS:
            break
        yield rows
    if len(skipped) > min(max(3, read // 10), read, _MOST_SKIPPED_ROWS):
        raise InputError(
            f"This row and {len(skipped) - 1:,} more cannot be read: download the list again.",
            place=Place(line=skipped[0]),
        )


class _Layout:
    """The columns, taken from the header, because older lists have fewer."""

    def __init__(self, header: str) -> None:
        headings = list(re.finditer(r"id number|\S+", header.lower()))
        names = [heading[0] for heading in headings]
        self.is_combined = "srtng" in names
        ratings = ["srtng", "sk", "rrtng", "rk", "brtng", "bk"]
        self.month = None
        if not self.is_combined:
            ratings = [names[names.index("gms") - 1] if "gms" in names else "rating", "k"]
            self.month = read_month(ratings[0])
        wanted = ["id number", "name", "fed", "sex", "tit", "wtit", *ratings, "b-day"]
        if [name for name in names if name in wanted] != wanted or "otit" not in names[:-1]:
            raise InputError(
                f"The header must have {', '.join(wanted)} and otit, in order.", place=Place(line=1)
            )

        starts = [heading.start() for heading in headings]
        ends = [*starts[1:], len(header) + 1]
        spans = dict(zip(names, zip(starts, ends, strict=True), strict=True))
        self.name_span, self.officials_span = spans["name"], spans["otit"]
        self.born_start = spans["b-day"][0]
        digits = dict(zip(ratings, cycle((4, 2))))
        fields = "".join(
            _field_pattern(name, end - start, digits.get(name))
            for name, (start, end) in spans.items()
            if start < self.born_start
        )
        self.row = re.compile(rf"^{fields}(\d{{4}}|0?) *[wiWI]{{0,2}} *$", re.MULTILINE)

    def repaired(self, line: str) -> Sequence[str] | None:
        """A row that was trimmed, padded by bytes, or pushed right by a long list of titles."""
        start, end = self.name_span
        extra_bytes = len(line[start:end].encode()) - len(line[start:end])
        padded = line[: end - extra_bytes] + " " * extra_bytes + line[end - extra_bytes :]
        start, end = self.officials_span
        for text in (line, padded):
            # The next field may follow with no space, so only the figures show the true shift.
            run = len(text[end - 1 :].partition(" ")[0])
            for shift in range(min(run, _LONGEST_TITLES) + 1):
                straight = text[:start] + " " * (end - start) + text[end + shift :]
                if match := self.row.match(straight.ljust(self.born_start)):
                    return match.groups("")
        return None


def _field_pattern(name: str, width: int, digits: int | None) -> str:
    """Matches a whole field, and captures its value where that is wanted.

    Spaces end every field but the name, which is what gives a shifted row away.
    """
    if name == "id number":
        return rf"(\d+) +(?<=^.{{{width}}})"
    if name == "name":
        return f"(.{{{width}}})"
    if digits:
        return rf"(?:(\d{{{digits}}})|[0 ]{{{digits}}}) {{{max(0, width - digits)}}}"
    if letters := {"fed": 3, "sex": 1}.get(name):
        return f"(?:([A-Za-z]{{{letters}}})| {{{letters}}}) {{{max(0, width - letters)}}}"
    title = "(?=([A-Za-z]*))" if name in ("tit", "wtit") else ""
    return f"{title}.{{{max(0, width - 1)}}} "


def _text_batches(
    pieces: Iterable[str], layout: _Layout, line: int, skipped: list[int]
) -> Iterator[Rows]:
    rest = ""
    for piece in pieces:
        text, _, rest = (rest + piece).rpartition("\n")
        if len(rest) > limits.LINE_LENGTH:
            raise line_too_long(line + text.count("\n"))
        if text:
            rows = layout.row.findall(text)
            lines = text.count("\n") + 1
            yield rows if len(rows) == lines else list(_line_by_line(text, layout, line, skipped))
            line += lines
    if rest.strip() and not (len(rest) > layout.born_start and layout.repaired(rest)):
        raise cut_off(Place(line=line))
    yield list(_line_by_line(rest, layout, line, skipped))


def _line_by_line(
    text: str, layout: _Layout, first_line: int, skipped: list[int]
) -> Iterator[Sequence[str]]:
    for number, line in enumerate(text.split("\n"), start=first_line):
        if match := layout.row.match(line):
            yield match.groups("")
        elif row := layout.repaired(line):
            yield row
        elif line.strip():
            skipped.append(number)


_DETAILS = ("fideid", "name", "country", "sex", "title", "w_title", "rating", "k")
_OTHER_LISTS = ("rapid_rating", "rapid_k", "blitz_rating", "blitz_k")


def _xml_batches(head: str, pieces: Iterable[str], skipped: list[int]) -> Iterator[Rows]:
    """Runs of whole players are parsed on their own, so no document type or entity is ever read."""
    tags = (*_DETAILS, *(_OTHER_LISTS if "<rapid_rating" in head else ()), "birthday")
    start = head.find(">", head.index("<playerslist")) + 1
    rest, line = "", head.count("\n", 0, start) + 1
    for piece in chain([head[start:]], pieces):
        text, closing, rest = (rest + piece).rpartition("</player>")
        if len(rest) > limits.LINE_LENGTH:
            raise line_too_long(line)
        yield _xml_rows(text + closing, tags) or list(_player_by_player(text, tags, line, skipped))
        line += text.count("\n")
    if rest.strip() != "</playerslist>":
        raise cut_off(Place(line=line))


def _xml_rows(text: str, tags: Sequence[str]) -> Rows:
    """None of the rows, if any of them cannot be read."""
    try:
        players = ElementTree.fromstring(f"<list>{text}</list>")
    except ElementTree.ParseError:
        return []
    rows = [[(player.findtext(tag) or "").strip() for tag in tags] for player in players]
    are_numbers = all(row[0].isdecimal() and f"0{''.join(row[6:])}".isdecimal() for row in rows)
    return rows if are_numbers else []


def _player_by_player(
    text: str, tags: Sequence[str], line: int, skipped: list[int]
) -> Iterator[Sequence[str]]:
    for player in text.split("</player>") if text else ():
        rows = _xml_rows(f"{player}</player>", tags)
        if not rows:
            skipped.append(line + player.count("\n", 0, player.find("<")))
        yield from rows
        line += player.count("\n")
