"""The three dBASE files of a director's rating report (format 2C)."""

import re
import struct
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from chessrate.formats import fields
from chessrate.formats.crosstables.mirror import check_crosstable
from chessrate.formats.files.source import cut_off
from chessrate.formats.schedule import with_dates, with_time_control
from chessrate.formats.uschess.cells import SYSTEM_LETTERS, read_uschess_cells, us_chess_event
from chessrate.model import checks, limits
from chessrate.model.errors import InputError, located
from chessrate.model.ids import USA, ids_of, read_member_id
from chessrate.model.names import tidy
from chessrate.model.place import Place
from chessrate.model.tournament import Listing, Player, Tournament
from chessrate.model.words import series

_FILES = {"H_": "THEXPORT.DBF", "S_": "TSEXPORT.DBF", "D_": "TDEXPORT.DBF"}
# SwissSys writes the two games of a double round in one cell.
_DOUBLE_GAMES = {"$": "WW", "#": "WD", "W": "WL", "%": "DD", "D": "LD", "L": "LL"}
_FIELD_SIZE, _DELETED = 32, b"*"

DbfRecord = dict[str, str]


class DbfFile(NamedTuple):
    file: str
    prefix: str
    """Of its fields' names, which says which of the three it is."""
    records: list[DbfRecord]


def is_dbf(data: bytes) -> bool:
    return data[:1] in (b"\x03", b"\x83", b"\x30") and data[32:34].decode("latin-1") in _FILES


def read_dbf(data: bytes, file: str) -> DbfFile:
    total, header_size, record_size = struct.unpack_from("<IHH", data, 4)
    if len(data) < header_size + total * record_size:
        raise cut_off(Place(row=max(0, len(data) - header_size) // (record_size or 1) + 1))
    columns, position = [], 1
    for start in range(_FIELD_SIZE, header_size - _FIELD_SIZE, _FIELD_SIZE):
        if data[start] == 0x0D:
            break
        name = data[start : start + 11].partition(b"\0")[0].decode("latin-1").upper()
        columns.append((name, position, position + data[start + 16]))
        position += data[start + 16]
    if position > record_size or total * len(columns) > limits.TABLE_CELLS or not columns:
        raise InputError("The DBF file's header is damaged: export the report again.")
    rows = (
        data[start : start + record_size]
        for start in range(header_size, header_size + total * record_size, record_size)
    )
    records = [
        {name: tidy(row[a:b].decode("cp1252", "replace").strip("\0")) for name, a, b in columns}
        for row in rows
        if row[:1] != _DELETED
    ]
    return DbfFile(file, data[32:34].decode(), records)


def join_report(files: Sequence[DbfFile]) -> list[Tournament]:
    by_prefix = {file.prefix: file for file in files}
    if missing := [name for prefix, name in _FILES.items() if prefix not in by_prefix]:
        raise InputError(
            f"The report also needs {series(missing)}: "
            "give all three files, or their folder or zip.",
            place=Place(files[0].file),
        )
    if len(files) > len(_FILES):
        raise InputError(
            "Keep each report's three files in a folder of its own.", place=Place(files[0].file)
        )
    event = next(iter(by_prefix["H_"].records), {})
    players = by_prefix["D_"]
    by_section: dict[str, list[tuple[int, DbfRecord]]] = {}
    for index, record in enumerate(players.records, start=1):
        by_section.setdefault(record.get("D_SEC_NUM", "").lstrip("0"), []).append((index, record))
    tournaments = []
    with located(Place(players.file)):
        for section in by_prefix["S_"].records:
            if records := by_section.pop(section.get("S_SEC_NUM", "").lstrip("0"), None):
                tournaments.append(_section(event, section, records)._replace(file=players.file))
        if by_section:
            raise InputError(
                f"Section {min(by_section)} is not in TSEXPORT.DBF: export them again."
            )
    return tournaments


def _section(
    event: DbfRecord, section: DbfRecord, records: list[tuple[int, DbfRecord]]
) -> Tournament:
    tournament = with_dates(
        us_chess_event(event.get("H_NAME"), section.get("S_SEC_NAME")),
        section.get("S_BEG_DATE") or event.get("H_BEG_DATE", ""),
        section.get("S_END_DATE") or event.get("H_END_DATE", ""),
    )
    tournament = with_time_control(tournament, [section.get("S_TIMECTL", "")])
    letter, layout = section.get("S_R_SYSTEM", ""), section.get("S_TRN_TYPE")
    tournament = tournament._replace(
        city=event.get("H_CITY"),
        # US Chess goes by the time control, so the letter counts only where there is none.
        kind=None if tournament.time_control else (SYSTEM_LETTERS | {"D": "dual"}).get(letter),
        is_match=layout == "M",
        is_round_robin=layout == "R",
    )

    rows = []
    for index, record in records:
        with located(Place(row=index)):
            number = checks.whole(record.get("D_PAIR_NUM", ""), "The pairing number", 1)
        rows.append((number, _round_texts(record, section.get("S_TOT_RNDS", ""))))
    is_double = _holds_double_games(dict(rows), is_declared=layout == "2")
    is_grid = layout == "R" and not is_double and _columns_are_opponents(dict(rows))
    players = []
    for (index, record), (number, texts) in zip(records, rows, strict=True):
        if is_double:
            texts = [game for text in texts for game in _two_games(text, number)]
        with located(Place(row=index)):
            player = Player(
                number,
                record.get("D_NAME", ""),
                Place(row=index),
                Listing(fields.read_rating(record.get("D_RATING", ""))),
                read_uschess_cells(texts, is_grid=is_grid),
                ids=ids_of(USA, read_member_id(record.get("D_MEM_ID", ""))),
            )
        players.append(player)
    return check_crosstable(tournament, players)


def _round_texts(record: DbfRecord, rounds: str) -> list[str]:
    """Without the padding that a longer section of the report makes necessary."""
    texts = [text.upper() for name, text in record.items() if name.startswith("D_RND")]
    while rounds.isdecimal() and len(texts) > int(rounds) and texts[-1] in ("", "U0", "U"):
        texts.pop()
    return texts


def _opponent(text: str) -> int:
    digits = re.search(r"\d{1,5}", text)
    return int(digits[0]) if digits else 0


def _columns_are_opponents(rows: Mapping[int, Sequence[str]]) -> bool:
    """So says the format for a round robin, but SwissSys writes one in round order."""
    return all(
        _opponent(text) in (0, column) and not (column == number and text[:1] in tuple("WDLXF"))
        for number, texts in rows.items()
        for column, text in enumerate(texts, start=1)
    )


def _holds_double_games(rows: Mapping[int, Sequence[str]], *, is_declared: bool) -> bool:
    """A section of double rounds may also have a column for each game, where W never faces W."""
    cells = {(own, at): text for own, texts in rows.items() for at, text in enumerate(texts)}
    return any(
        text[:1] in tuple("$#%")
        or (is_declared and text[:1] == cells.get((_opponent(text), at), "")[:1] == "W")
        for (_, at), text in cells.items()
    )


def _two_games(text: str, own: int) -> list[str]:
    """The order is not recorded, so one is chosen in which the opponent's cells mirror these."""
    if text[:1] not in _DOUBLE_GAMES:
        return [text, text]
    opponent, results = _opponent(text), _DOUBLE_GAMES[text[0]]
    if results == "WL" and own > opponent:
        results = "LW"
    colours = {"W": "WB", "B": "BW"}.get(text[-1] if len(text) > 1 else "", "  ")
    return [f"{result}{opponent}{colour}" for result, colour in zip(results, colours, strict=True)]
