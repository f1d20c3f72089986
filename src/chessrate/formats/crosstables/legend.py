"""The list of tie-breaks under a chess-results.com table, where it is in English."""

import re
from collections.abc import Sequence

from chessrate.formats.tables.grid import Row

LEGEND_ENTRY = re.compile(r"Tie Break\d: ")
_CODE = re.compile(r"\((DE|WIN|WON|BPG|BWG|PS|KS|ARO|APRO|APPO|TPR|PTP|AOB|REP)\)")
_VARIABLE = re.compile(r"(Buchholz|Sonneborn Berger) Tie-Break Variable \((2023|2026)\)")
_MODIFIER = re.compile(r"\b(?:(C)ut|(M)edian)([1-9])\b")
_UNRATED = re.compile(r"\(([1-3]\d{3})[,)]")


def legend_codes(rows: Sequence[Row]) -> str:
    """Separated by commas. An entry that is not understood stays, so that the list is refused."""
    texts = (cell for row in rows if row.is_caption for cell in row.cells)
    entries = [entry.strip() for text in texts for entry in LEGEND_ENTRY.split(text)[1:]]
    return ",".join(
        _code(entry) for entry in dict.fromkeys(entries) if not entry.startswith("points")
    )


def _code(entry: str) -> str:
    cuts = [f"{cut or median}{number}" for cut, median, number in _MODIFIER.findall(entry)]
    if variable := _VARIABLE.match(entry):
        edition = "V2026" if variable[2] == "2026" else "V2024"
        return "/".join(["BH" if variable[1] == "Buchholz" else "SB", *cuts, edition])
    code = _CODE.search(entry)
    if code is None or (code[1] == "KS" and "Limit 50" not in entry):
        return "".join(entry.split("(")[0].split())
    return "/".join([code[1], *cuts, *(f"U{rating}" for rating in _UNRATED.findall(entry))])
