"""The three dBASE files of a director's rating report (format 2C)."""

import struct
from collections.abc import Sequence
from typing import NamedTuple

from chessrate.formats import fields
from chessrate.formats.mirror import check_crosstable
from chessrate.formats.schedule import described_time_control, with_dates
from chessrate.formats.source import cut_off
from chessrate.formats.uschess.cells import SYSTEM_LETTERS, read_uschess_cells, us_chess_event
from chessrate.model import checks, limits
from chessrate.model.errors import InputError, Place, located
from chessrate.model.names import tidy
from chessrate.model.tournament import Listing, Player, Tournament
from chessrate.model.words import series

_FILES = {"H_": "THEXPORT.DBF", "S_": "TSEXPORT.DBF", "D_": "TDEXPORT.DBF"}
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
    control = described_time_control(section.get("S_TIMECTL", ""))
    letters = SYSTEM_LETTERS | {"D": "dual"}
    tournament = with_dates(
        us_chess_event(event.get("H_NAME"), section.get("S_SEC_NAME")),
        section.get("S_BEG_DATE") or event.get("H_BEG_DATE", ""),
        section.get("S_END_DATE") or event.get("H_END_DATE", ""),
    )._replace(
        city=event.get("H_CITY"),
        time_control=control,
        # US Chess goes by the time control, so the letter counts only where there is none.
        kind=None if control else letters.get(section.get("S_R_SYSTEM", "")),
        is_match=section.get("S_TRN_TYPE") == "M",
        is_round_robin=section.get("S_TRN_TYPE") == "R",
    )
    rounds = section.get("S_TOT_RNDS", "")
    players = []
    for index, record in records:
        texts = [text for name, text in record.items() if name.startswith("D_RND")]
        while rounds.isdecimal() and len(texts) > int(rounds) and texts[-1] in ("", "U0", "U"):
            texts.pop()
        with located(Place(row=index)):
            player = Player(
                checks.whole(record.get("D_PAIR_NUM", ""), "The pairing number", 1),
                record.get("D_NAME", ""),
                Place(row=index),
                Listing(fields.read_rating(record.get("D_RATING", ""))),
                read_uschess_cells(texts, is_grid=tournament.is_round_robin),
                national_id=fields.read_member_id(record.get("D_MEM_ID", "")),
            )
        players.append(player)
    return check_crosstable(tournament, players)
