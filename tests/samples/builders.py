"""The binary forms of the samples, built when they are needed."""

import io
import struct
import zipfile

import openpyxl

from tests.samples import RATINGS

_ROUNDS = ["W3W W5B D2W", "D4B L3W D1B", "L1B W2B U0", "D2W H0 X5", "B0 L1W F4"]


def dbf(records):
    widths = {name: max(len(record[name]) for record in records) + 1 for name in records[0]}
    sizes = (len(records), 33 + 32 * len(widths), 1 + sum(widths.values()))
    data = struct.pack("<B3xIHH20x", 3, *sizes)
    data += b"".join(struct.pack("<11sc4xB15x", n.encode(), b"C", w) for n, w in widths.items())
    rows = [" " + "".join(record[n].ljust(w) for n, w in widths.items()) for record in records]
    return data + b"\r" + "".join(rows).encode("cp1252") + b"\x1a"


def dbf_report(time_control="G/90;d5", sections=1):
    """The made-up event, played once for each section by the same members."""
    numbers = [str(number + 1) for number in range(sections)]
    players = [
        {"D_SEC_NUM": section, "D_PAIR_NUM": str(n), "D_MEM_ID": f"9000000{n}", "D_NAME": name}
        | {"D_RATING": str(rating or 0)}
        | {f"D_RND0{r}": cell for r, cell in enumerate(_ROUNDS[n - 1].split(), start=1)}
        for section in numbers
        for n, (name, rating) in enumerate(RATINGS.items(), start=1)
    ]
    about = {"S_R_SYSTEM": "R", "S_TIMECTL": time_control}
    return {
        "THEXPORT.DBF": dbf([{"H_NAME": "Made-up Open", "H_BEG_DATE": "20260314"}]),
        "TSEXPORT.DBF": dbf([{"S_SEC_NUM": n, "S_SEC_NAME": f"Part {n}"} | about for n in numbers]),
        "TDEXPORT.DBF": dbf(players),
    }


def zipped(files):
    """With no time in it, so that a test named by its bytes keeps its name."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def workbook(*sheets):
    book, buffer = openpyxl.Workbook(), io.BytesIO()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet() if number else book.active
        for row in rows:
            sheet.append(row)
    book.save(buffer)
    return buffer.getvalue()


def crosstable(columns, games):
    """A grid of made-up players, P1 and on. A game is two numbers and the first one's score."""
    numbers = range(1, len(next(iter(columns.values()))) + 1)
    scores = {(a, b): s for a, b, s in games} | {(b, a): 1 - s for a, b, s in games}
    rows = [["No", "Name", *columns, *numbers]] + [
        [own, f"P{own}", *(cells[own - 1] for cells in columns.values())]
        + ["X" if other == own else scores.get((own, other), "") for other in numbers]
        for own in numbers
    ]
    return "".join(",".join(map(str, row)) + "\n" for row in rows).encode()
