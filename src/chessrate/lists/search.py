"""Looking players up in one month's lists."""

import re
import sqlite3
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from datetime import date
from itertools import islice, product
from typing import Any, NamedTuple

from chessrate.lists.store import ROW_BITS, ListFile, reading, stored_files
from chessrate.model.dates import months_between
from chessrate.model.list_results import ListedPlayer, ListedRating
from chessrate.model.names import SPELLED_OUT, begins_words, name_words, read_title, spelled_out
from chessrate.model.time_control import LIST_KINDS

_UMLAUT = re.compile(f"({'|'.join(SPELLED_OUT.values())})")
_BY_NAME = f"""
    SELECT players.* FROM names JOIN players ON players.rowid = names.rowid & {2**ROW_BITS - 1}
    WHERE names MATCH ? {{}} ORDER BY names.rowid
"""
_HAS_ACCENTS = "AND length(players.name) < length(CAST(players.name AS BLOB))"


class Month(NamedTuple):
    name: str
    files: Sequence[ListFile]
    stand_ins: Sequence[ListFile] = ()
    """For each list that this month lacks, the nearest month's."""

    def has(self, kind: str) -> bool:
        return any(kind in file.kinds for file in self.files)

    def source_of(self, kind: str) -> str:
        """The month whose list gives the ratings of this kind."""
        files = (*self.files, *reversed(self.stand_ins))
        return next((file.month for file in files if kind in file.kinds), self.name)

    def look_up(self, ids: Collection[int]) -> dict[int, ListedPlayer]:
        found: dict[int, ListedPlayer] = {}
        for file in (*self.stand_ins, *self.files):
            kinds = [kind for kind in file.kinds if file in self.files or not self.has(kind)]
            with reading(file) as database:
                for fide_id in ids:
                    for row in database.execute("SELECT * FROM players WHERE id = ?", [fide_id]):
                        player = _player(row)
                        ratings: dict[str, Any] = {kind: player.on(kind) for kind in kinds}
                        blank: dict[str, Any] = dict.fromkeys(LIST_KINDS)
                        known = found.get(fide_id, replace(player, **blank))
                        found[fide_id] = replace(known, **ratings)
        return found

    def find(self, name: str, most: int) -> list[ListedPlayer]:
        """Whole words first, then beginnings of words; the strongest players first in each."""
        spellings = dict.fromkeys(tuple(name_words(text)[:8]) for text in (name, spelled_out(name)))
        ids: dict[int, None] = {}
        for ending in ("", "*"):
            matches: list[ListedPlayer] = []
            for file in (*self.stand_ins, *self.files):
                with reading(file) as database:
                    for words in filter(None, spellings):
                        matches += islice(_matching(database, words, ending), 2 * most)
                        matches += islice(_with_umlauts(database, words, ending), 2 * most)
            ids |= dict.fromkeys(player.id for player in sorted(matches, key=_weakness))
        wanted = list(ids)[:most]
        players = self.look_up(wanted)
        return [players[fide_id] for fide_id in wanted]


def stored_months() -> list[Month]:
    files = stored_files()
    names = dict.fromkeys(file.month for file in files)
    return [_month(name, files) for name in names]


def _month(name: str, files: Sequence[ListFile]) -> Month:
    month, day = Month(name, [file for file in files if file.month == name]), _first_day(name)
    by_distance = sorted(files, key=lambda file: abs(months_between(day, _first_day(file.month))))
    lacking = (kind for kind in LIST_KINDS if not month.has(kind))
    nearest = {next((each for each in by_distance if kind in each.kinds), None) for kind in lacking}
    return month._replace(stand_ins=[file for file in reversed(by_distance) if file in nearest])


def _first_day(month: str) -> date:
    return date.fromisoformat(f"{month}-01")


def nearest_month(day: date, kind: str | None = None) -> Month | None:
    """The month of `day` if it is stored; else the closest, and the earlier of two as close."""
    months = [month for month in stored_months() if kind is None or month.has(kind)]
    return min(
        months, key=lambda month: abs(months_between(day, _first_day(month.name))), default=None
    )


def _matching(
    database: sqlite3.Connection, words: Sequence[str], ending: str
) -> Iterator[ListedPlayer]:
    # An initial begins so many names that it is quicker to check than to look up.
    indexed = [word for word in words if len(word) > 1 or not ending] or words
    initials = set(words) - set(indexed)
    # The words hold only letters and digits, so quoting them leaves no query syntax.
    query = " ".join(f'"{word}"{ending}' for word in indexed)
    for row in database.execute(_BY_NAME.format(""), [query]):
        own = [word for word in name_words(row[1]) if not word.startswith(tuple(indexed))]
        if initials <= {word[0] for word in own}:
            yield _player(row)


def _with_umlauts(
    database: sqlite3.Connection, words: Sequence[str], ending: str
) -> Iterator[ListedPlayer]:
    """Müller for mueller. The index holds muller, so the name itself has to confirm it."""
    # Two letters would shorten to an initial, which is too slow to look up.
    indexed = [word for word in words if len(word) > 2]
    if not any(map(_UMLAUT.search, indexed)):
        return
    choices = (" OR ".join(f'"{form}"{ending}' for form in _shortened(word)) for word in indexed)
    query = " AND ".join(f"({choice})" for choice in choices)
    for row in database.execute(_BY_NAME.format(_HAS_ACCENTS), [query]):
        if begins_words(" ".join(words), row[1]):
            yield _player(row)


def _shortened(word: str) -> list[str]:
    """The word with each pair of letters that may stand for an umlaut kept, or cut to one."""
    parts = _UMLAUT.split(word, maxsplit=3)
    choices = ((part, part[0]) if at % 2 else (part,) for at, part in enumerate(parts))
    return ["".join(choice) for choice in product(*choices)]


def _weakness(player: ListedPlayer) -> int:
    return -max(
        each.rating if each else 0 for each in (player.standard, player.rapid, player.blitz)
    )


def _player(row: Sequence[Any]) -> ListedPlayer:
    fide_id, name, federation, sex, title = row[:5]
    born, womens_title = row[11], read_title("".join(row[12:]))
    standard, rapid, blitz = (
        ListedRating(row[at], row[at + 1] or None) if row[at] else None for at in (5, 7, 9)
    )
    return ListedPlayer(
        fide_id,
        name,
        federation or None,
        read_title(title) or womens_title or None,
        {"M": "m", "F": "w"}.get(sex.upper()),
        born or None,
        standard,
        rapid,
        blitz,
        womens_title or None,
    )
