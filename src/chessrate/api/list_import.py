"""`chessrate players import` and `update`."""

import datetime
import re
import tempfile
from collections.abc import Callable
from pathlib import Path, PurePath

from chessrate.api.files import File, sources_of
from chessrate.formats.archives import unpack
from chessrate.formats.decoding import Decoder
from chessrate.formats.fide_list import read_fide_list
from chessrate.formats.source import Source, Unrecognised
from chessrate.lists.importing import store_list
from chessrate.lists.store import COMBINED, KINDS, list_file
from chessrate.model import checks, limits
from chessrate.model.dates import read_month
from chessrate.model.errors import InputError, located
from chessrate.model.list_results import StoredList, StoredLists
from chessrate.model.words import count, first_few

FIDE_URL = "https://ratings.fide.com/download/players_list.zip"

Progress = Callable[[str, int, int | None], None]
"""Told what is being done, how far it has got, and the total if that is known."""

_MONTH_IN_NAME = re.compile(
    r"(?<![a-z])(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}[- ]?(?:20)?\d\d(?!\d)"
    r"|20\d\d-\d\d(?!\d)"
)


def import_list(
    file: File, progress: Progress, *, month: str | None = None, kind: str | None = None
) -> StoredLists:
    return _import(sources_of(file, "file", limits.LIST_BYTES), month, kind, progress)


def update_list(
    url: str, progress: Progress, *, month: str | None = None, kind: str | None = None
) -> StoredLists:
    from chessrate.lists.download import download

    with tempfile.TemporaryDirectory(prefix="chessrate-") as folder:
        target = Path(folder) / "list"
        download(url, target, lambda size, total: progress("Downloading", size, total))
        return _import(
            [Source(url, lambda: target.open("rb"), target.stat().st_size)], month, kind, progress
        )


def _import(sources: list[Source], month: object, kind: object, progress: Progress) -> StoredLists:
    given_month = checks.optional(checks.month, month, "month")
    given_kind = None if kind is None else checks.choice(kind, "kind", KINDS)
    stored = []
    notes: list[str] = []
    for source in unpack(sources):
        try:
            with located(source.name):
                stored.append(_import_one(source, given_month, given_kind, progress, notes))
        except Unrecognised:
            if not source.bundled:
                raise
    if not stored:
        raise InputError("No FIDE rating list was found in it, as TXT or XML.", "file")
    return StoredLists(tuple(stored), tuple(notes))


def _import_one(
    source: Source,
    month: datetime.date | None,
    kind: str | None,
    progress: Progress,
    notes: list[str],
) -> StoredList:
    found = read_fide_list(Decoder().pieces(source.chunks()))
    # The member of a zip is asked first, and then the zip. The folders above say nothing.
    *above, own = PurePath(source.name.lower().replace("_", " ")).parts
    names = " / ".join([own, *(name for name in above[-1:] if name.endswith(".zip"))])
    kind = COMBINED if found.is_combined else kind or _kind_in(names)
    month = (
        month
        or found.month
        or next(filter(None, map(read_month, _MONTH_IN_NAME.findall(names))), None)
    )
    if month is None:
        month = datetime.date.today()
        notes.append(f"The file gives no month, so it is stored as {month:%Y-%m}; --month sets it.")
    file = list_file(f"{month:%Y-%m}", kind)
    players = store_list(file, found.batches, lambda rows: progress("Storing players", rows, None))
    if found.skipped:
        lines = first_few([f"line {line}" for line in found.skipped])
        notes.append(f"Skipped {count(len(found.skipped), 'unreadable row')} ({lines}).")
    return StoredList(file.month, kind, players)


def _kind_in(names: str) -> str:
    if named := re.search("|".join(KINDS), names):
        return named[0]
    raise InputError(
        "Nothing says which list this is: give --kind standard, rapid or blitz.", "kind"
    )
