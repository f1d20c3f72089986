"""Each reader gives the same event, however the file was saved."""

import gzip
import unicodedata

import pytest

from chessrate import InputError, rate
from tests.samples import GAMES, RATINGS, games_of, surname, text_of
from tests.samples.builders import dbf_report, workbook, zipped

SAMPLES = {
    "event.trf": "fide",
    "event.pgn": "elo",
    "crosstable.csv": "fide",
    "crosstable.html": "fide",
    "round_robin.csv": "fide",
    "pairings.txt": "fide",
    "swiss_perfect.txt": "elo",
    "vega.txt": "fide",
    "games.csv": "elo",
    "msa.txt": "uschess",
    "rating_report.txt": "uschess",
    "wintd.txt": "uschess",
    "standings.json": "uschess",
    "swisssys.sjson": "uschess",
}
SAVED_AS = {
    "clean": str.encode,
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16, big-endian": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "no final newline": lambda text: text.rstrip("\n").encode(),
    "empty lines": lambda text: ("\n" + text.replace("\n", "\n\n")).encode(),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text).encode(),
    "non-breaking spaces": lambda text: (
        text.replace(", A", ",\xa0A").replace("n A", "n\xa0A").encode()
    ),
    "gzip": lambda text: gzip.compress(text.encode()),
    "zip": lambda text: zipped({"event": text, "__MACOSX/._event": b"\0"}),
}


def check_is_the_event(data):
    event = rate(data, system="fide").events[0]
    assert games_of(event) == GAMES
    assert {surname(player.name): player.rating for player in event.players} == RATINGS


@pytest.mark.parametrize("saved_as", SAVED_AS)
@pytest.mark.parametrize("name", SAMPLES)
def test_text_formats(name, saved_as):
    check_is_the_event(SAVED_AS[saved_as](text_of(name)))


@pytest.mark.parametrize(("name", "system"), SAMPLES.items())
def test_the_usual_system(name, system):
    assert rate(text_of(name).encode()).events[0].system == system


def test_dbf_files_in_a_zip_or_a_folder(tmp_path):
    check_is_the_event(zipped(dbf_report() | {"readme.txt": "Hello"}))
    for name, data in dbf_report().items():
        (tmp_path / name).write_bytes(data)
    check_is_the_event(tmp_path)


def test_a_crosstable_that_excel_has_turned_into_numbers():
    rows = [line.split(";") for line in text_of("crosstable.csv").splitlines()]
    numeric = [[float(c) if c.lstrip("-").isdigit() else c or None for c in row] for row in rows]
    check_is_the_event(workbook(numeric))


def test_a_pasted_crosstable_with_the_page_around_it():
    table = text_of("crosstable.csv").replace(";", "\t")
    check_is_the_event(
        f"Home, Search, Login\nLanguages\n{table}Annotation:\nTie Break1: Points\n".encode()
    )


@pytest.mark.parametrize("name", SAMPLES)
def test_a_file_cut_inside_its_last_record_is_refused(name):
    text = text_of(name).rstrip("-\n").removesuffix("</table></body></html>").rstrip()
    last_line = text.rfind("\n") + 1
    cut = {
        "event.pgn": text.rfind("[Result") + 9,
        "msa.txt": text.rfind("Unrated->1300P1   |     |     |W"),
    }
    with pytest.raises(InputError, match=r"line \d+"):
        rate(text[: cut.get(name, (last_line + len(text)) // 2)].encode())


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("event.trf", "1 b 0", "1 b ="),
        ("event.trf", "3 w 1", "4 w 1"),
        ("event.trf", "3 w 1", "3 w +"),
        ("crosstable.csv", "4w1", "4w0"),
        ("round_robin.csv", "*,½,1", "*,½,0"),
        ("swiss_perfect.txt", "3:W", "3:D"),
        ("vega.txt", "+W3", "-W3"),
        ("msa.txt", "W   3", "D   3"),
        ("rating_report.txt", "W---3", "L---3"),
        ("wintd.txt", "W3", "D3"),
    ],
)
def test_cells_that_do_not_mirror_name_both_lines(name, right, wrong):
    with pytest.raises(InputError, match=r"^input: line \d+: .* line \d+"):
        rate(text_of(name).replace(right, wrong, 1).encode())


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"Dear all,\nthe results are attached.\n", "not a kind of file that is known"),
        (b"%PDF-1.7 \0", "PDF"),
        (bytes(range(256)), "not a text file"),
        (b'{"ratings": []}', "not known"),
        (zipped({"a.txt": "x" * 99})[:50], "damaged"),
        (dbf_report()["TDEXPORT.DBF"], "also needs THEXPORT.DBF and TSEXPORT.DBF"),
        (dbf_report()["TDEXPORT.DBF"][:-20], "cut off"),
    ],
)
def test_files_of_no_use(data, cause):
    with pytest.raises(InputError, match=cause):
        rate(data)
