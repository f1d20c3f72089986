"""The values in an OpenDocument spreadsheet."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import repeat
from typing import IO
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import parse

from chessrate.model import limits
from chessrate.model.errors import over_limit

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "style", "table", "text")
)


def ods_sheets(content: IO[bytes]) -> Iterator[tuple[str, Iterator[Sequence[object]]]]:
    document = parse(content)
    hidden = {
        style.get(f"{_STYLE}name")
        for style in document.iter(f"{_STYLE}style")
        if any(each.get(f"{_TABLE}display") == "false" for each in style)
    }
    for table in document.iter(f"{_TABLE}table"):
        if table.get(f"{_TABLE}style-name") not in hidden:
            yield table.get(f"{_TABLE}name", ""), _rows(table)


def _rows(table: Element) -> Iterator[Sequence[object]]:
    """A run of equal rows or cells is stored once, and a million empty rows may end the sheet."""
    empty_rows = cells = 0
    for row in table.iter(f"{_TABLE}table-row"):
        values: list[object] = []
        for cell in row:
            times = int(cell.get(f"{_TABLE}number-columns-repeated", 1))
            values += [_value(cell)] * min(times, limits.TABLE_COLUMNS - len(values))
        while values and values[-1] in (None, ""):
            values.pop()
        times = int(row.get(f"{_TABLE}number-rows-repeated", 1))
        if not values:
            empty_rows += times
            continue
        cells += times * len(values)
        if cells > limits.TABLE_CELLS:
            raise over_limit(limits.TABLE_CELLS, "cells in a table")
        yield from repeat((), empty_rows)
        yield from repeat(values, times)
        empty_rows = 0


def _value(cell: Element) -> object:
    text = " ".join("".join(_texts(paragraph)) for paragraph in cell.findall(f"{_TEXT}p"))
    if day := cell.get(f"{_OFFICE}date-value"):
        return datetime.fromisoformat(day)
    if clock := re.match(r"PT(\d+)H(\d+)M(\d+)", cell.get(f"{_OFFICE}time-value", "")):
        return ":".join(clock.groups())
    # A formula's error is stored with a value of 0.
    if (number := cell.get(f"{_OFFICE}value")) and not text.startswith(("#", "Err:")):
        return float(number)
    return text


def _texts(element: Element) -> Iterator[str]:
    yield element.text or ""
    for child in element:
        yield from [" "] if child.tag in (f"{_TEXT}s", f"{_TEXT}tab") else _texts(child)
        yield child.tail or ""
