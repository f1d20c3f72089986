"""The fields of a rating report's three files (format 2C), and their bytes in dBASE III."""

import struct
from collections.abc import Mapping, Sequence
from datetime import date

EVENT_FILE, SECTIONS_FILE, PLAYERS_FILE = "THEXPORT.DBF", "TSEXPORT.DBF", "TDEXPORT.DBF"
FILE_NAMES = (EVENT_FILE, SECTIONS_FILE, PLAYERS_FILE)
MOST_SECTIONS, MOST_PLAYERS, MOST_ROUNDS = 99, 9999, 32

# Each field's width, in the order of the file.
EVENT_FIELDS = {
    "H_FORMAT": 5,
    "H_PROGRAM": 10,
    "H_EVENT_ID": 12,
    "H_NAME": 35,
    "H_TOT_SECT": 2,
    "H_BEG_DATE": 8,
    "H_END_DATE": 8,
    "H_AFF_ID": 8,
    "H_CITY": 21,
    "H_STATE": 2,
    "H_ZIPCODE": 10,
    "H_COUNTRY": 21,
    "H_SENDCROS": 1,
    "H_CTD_ID": 8,
    "H_ATD_ID": 8,
    # The format says 255. SwissSys writes 254, which is the most that dBASE III allows.
    "H_OTHER_TD": 254,
}
SECTION_FIELDS = {
    "S_EVENT_ID": 12,
    "S_SEC_NUM": 2,
    "S_SEC_NAME": 30,
    "S_R_SYSTEM": 1,
    "S_TIMECTL": 40,
    "S_CTD_ID": 8,
    "S_ATD_ID": 8,
    "S_TRN_TYPE": 1,
    "S_TOT_RNDS": 2,
    "S_LST_PAIR": 4,
    "S_BEG_DATE": 8,
    "S_END_DATE": 8,
    "S_SCH_LVL": 1,
    "S_GR_PRIX": 1,
    "S_GP_PTS": 3,
    "S_FIDE": 1,
}
PLAYER_FIELDS = {
    "D_EVENT_ID": 12,
    "D_SEC_NUM": 2,
    "D_PAIR_NUM": 4,
    "D_MEM_ID": 8,
    "D_NAME": 30,
    "D_STATE": 2,
    "D_RATING": 4,
}


def round_fields(rounds: int) -> dict[str, int]:
    return {f"D_RND{number:02}": 7 for number in range(1, rounds + 1)}


def table_bytes(widths: Mapping[str, int], records: Sequence[Mapping[str, str]]) -> bytes:
    """Every field is text, as in accepted reports. Values must be ASCII, and must fit."""
    today = date.today()
    sizes = (len(records), 33 + 32 * len(widths), 1 + sum(widths.values()))
    header = struct.pack("<4BIHH20x", 3, today.year - 1900, today.month, today.day, *sizes)
    fields = (struct.pack("<11sc4xB15x", name.encode(), b"C", n) for name, n in widths.items())
    rows = "".join(
        " " + "".join(record.get(name, "").ljust(width) for name, width in widths.items())
        for record in records
    )
    assert len(rows) == len(records) * sizes[2]
    return header + b"".join(fields) + b"\r" + rows.encode("ascii") + b"\x1a"
