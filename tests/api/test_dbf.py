"""US Chess's rating report. Expected values are from the description of format 2C."""

import base64
import json
import struct
from datetime import date

import pytest
from dbfread import DBF

from chessrate import InputError, dbf
from chessrate.web import routes
from tests.samples import CORPUS, FAULTS, FOLDER, needs_corpus, text_of, warnings_of

NAMES = ["THEXPORT.DBF", "TSEXPORT.DBF", "TDEXPORT.DBF"]
DETAILS = {"affiliate": "a1234567", "director": "12345678", "state": "or", "zip": "02134"}
TRF = text_of("event.trf")


def national(federation="USA", text=TRF):
    lines = (
        f"{federation} {n:4}{'':40}{1000 + 100 * n}{'':5}{90000000 + n:11}\n" for n in range(1, 6)
    )
    return (text + "".join(lines)).encode()


def games(*rows):
    return "\n".join(["white,black,result", *rows]).encode()


@pytest.fixture
def opened(tmp_path):
    """A report's three tables, as another reader sees them."""

    def read(report):
        for name, content in report.files.items():
            (tmp_path / name).write_bytes(base64.b64decode(content))
        return [DBF(tmp_path / name, encoding="ascii", load=True) for name in NAMES]

    return read


def cells(players):
    return [" ".join(v for k, v in row.items() if k.startswith("D_RND")) for row in players]


def layout(table):
    return [(field.name, field.type, field.length) for field in table.fields]


def test_every_field_of_a_whole_report(opened):
    report = dbf(national(), **DETAILS)
    (event,), (section,), players = opened(report)
    assert (report.missing, warnings_of(report)) == ((), set())
    assert "|".join(event.values()) == (
        "2C|CHESSRATE||Made-up Open|1|20260314|20260315|A1234567|Nowhere|OR|02134|USA|N|12345678||"
    )
    assert "|".join(section.values()) == (
        "|1|Made-up Open|R|G/90;+30|12345678||S|3|5|20260314|20260315||N|0|N"
    )
    assert "|".join(players.records[1].values()) == "|1|2|90000002|Bruhl, Ben||1200|D4B|L3W|D1B"
    assert cells(players) == ["W3W W5B D2W", "D4B L3W D1B", "L1B W2B U0", "D2W H0 X0", "B0 L1W F0"]
    assert "never-submitted" in {note.code for note in report.messages}


def test_the_container():
    data, today = base64.b64decode(dbf(national()).files["TDEXPORT.DBF"]), date.today()
    header, record = 33 + 32 * 10, 1 + 12 + 2 + 4 + 8 + 30 + 2 + 4 + 3 * 7
    assert data[:4] == bytes([3, today.year - 1900, today.month, today.day])
    assert data[4:32] == struct.pack("<IHH", 5, header, record) + bytes(20)
    assert data[32:64] == b"D_EVENT_ID\0C\0\0\0\0\x0c" + bytes(15)
    assert (data[header - 1 : header + 1], data[header + 5 * record :]) == (b"\r ", b"\x1a")


@needs_corpus
def test_the_fields_and_cells_are_those_of_a_real_report(opened):
    folder = CORPUS / "uschess" / "dbf"
    ours, real = opened(dbf(folder)), [DBF(folder / name) for name in NAMES]
    assert list(map(layout, ours)) == list(map(layout, real))
    assert cells(ours[2]) == cells(real[2])


def test_nothing_is_invented(opened):
    report = dbf(FOLDER / "swiss_perfect.txt")
    (event,), (section,), players = opened(report)
    assert [value for value in event.values() if value] == ["2C", "CHESSRATE", "1", "USA", "N"]
    assert section["S_R_SYSTEM"] == section["S_TIMECTL"] == section["S_BEG_DATE"] == ""
    assert {row["D_MEM_ID"] for row in players} == {"00000000"}
    words = "name|first day|last day|affiliate|director|city|state|ZIP|control|ID of 5|colours"
    assert [word for word in words.split("|") if word not in " ".join(report.missing)] == []


def test_another_federations_ids_are_not_us_chess_ids(opened):
    report = dbf(national("GER"), players=[{"number": 2, "id": "12345678"}])
    assert [row["D_MEM_ID"] for row in opened(report)[2]][:2] == ["00000000", "12345678"]
    assert "other-ratings" in warnings_of(report)


def test_several_files_make_one_report(opened):
    files = [national(), games("Ann,Bob,1-0")]
    report = dbf(files, name="Both", section_names="Open, Reserve")
    (event,), sections, players = opened(report)
    assert (event["H_NAME"], event["H_TOT_SECT"]) == ("Both", "2")
    assert [(s["S_SEC_NAME"], s["S_TOT_RNDS"]) for s in sections] == [
        ("Open", "3"),
        ("Reserve", "1"),
    ]
    assert cells(players)[5:] == ["W2W U0 U0", "L1B U0 U0"]
    assert "Section 2: The time control." in report.missing


@pytest.mark.parametrize(
    ("given", "written", "letter"),
    [
        ("G/45 d5", "G/45;d5", "D"),
        ("90+30", "G/90;+30", "R"),
        ("40/90, SD/30 d5", "40/90,SD/30;d5", "R"),
        ("40/90,SD/30", "40/90,SD/30", "R"),
        ("G/15;inc5", "G/15;+5", "Q"),
        ("G/5d0", "G/5;d0", "D"),
    ],
)
def test_time_controls(opened, given, written, letter):
    (section,) = opened(dbf(national(), time_control=given))[1]
    assert (section["S_TIMECTL"], section["S_R_SYSTEM"]) == (written, letter)


def test_a_delay_survives_a_trfs_coded_record(opened):
    source = TRF.replace("122 90 min + 30 sec", "122 G/45;d5\n222 2700+5")
    assert opened(dbf(source.encode()))[1].records[0]["S_TIMECTL"] == "G/45;d5"


def test_names_that_do_not_fit(opened):
    report = dbf(games("Łukasz Groß,Иван Li,1-0", f"{'Ab' * 20},Łukasz Groß,0-1"))
    assert {row["D_NAME"] for row in opened(report)[2]} == {"Lukasz Gross", "???? Li", "Ab" * 15}
    assert {"letters-lost", "names-cut"} <= warnings_of(report)


def test_a_penalty_is_written_with_a_warning(opened):
    report = dbf(TRF.replace("1 b =", "1 b 0").encode())
    assert cells(opened(report)[2])[:2] == ["W3W W5B R2W", "D4B L3W S1B"]
    assert "unconfirmed-letters" in warnings_of(report)


def test_an_unfinished_event_is_listed(opened):
    source = TRF.replace("2 w =\n", "2 w  \n").replace("1 b =", "1 b  ").replace("XXR 3", "XXR 5")
    report = dbf(national(text=source), **DETAILS)
    assert cells(opened(report)[2])[:2] == ["W3W W5B U0", "D4B L3W U0"]
    games_left, rounds_left = report.missing
    assert "unfinished games of 2 players" in games_left
    assert "2 more rounds" in rounds_left


def test_gaps_in_the_numbers_are_closed(opened):
    source = TRF.replace("001    5", "001    9").replace(" 5 b", " 9 b").replace(" 5 w +", " 9 w +")
    assert cells(opened(dbf(source.encode()))[2])[0] == "W3W W5B D2W"


@pytest.mark.parametrize(
    ("source", "options", "words"),
    [
        (TRF[: TRF.index("001    5")].encode(), {}, "whole section"),
        (games(*["Ann,Bob,1-0"] * 33), {}, "33 rounds"),
        (national(), {"state": "XX"}, "postal code"),
        (national(), {"zip": 2134}, "97225"),
        (national(), {"affiliate": "1234567"}, "seven digits"),
        (national(), {"director": "00000000"}, "eight digits"),
        (national(), {"end_date": "2026-03-01"}, "before the first"),
        (national(), {"time_control": "G/1"}, "does not rate"),
        ([national(), games("Ann,Bob,1-0")], {"section_names": "Open"}, "2 names"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(source, options, words):
    with pytest.raises(InputError, match=words):
        dbf(source, **options)


def test_the_command_and_the_route_give_the_librarys_report(cli, tmp_path):
    folder, source = tmp_path / "new" / "report", FOLDER / "event.trf"
    printed = cli("dbf", source, "-o", folder, "--json").json
    written = {path.name: base64.b64encode(path.read_bytes()).decode() for path in folder.iterdir()}
    _, answer = routes.respond("api/dbf", json.dumps({"files": TRF}))
    assert printed == dbf(source).to_dict() == json.loads(answer)
    assert written == printed["files"]
    assert "submitted" in cli("dbf", source, "-o", folder).out
    assert cli("dbf", source).status == 2


def test_no_input_is_overwritten_and_no_report_half_replaced(cli, tmp_path):
    assert cli("dbf", FAULTS / "dbf-double-games", "-o", tmp_path).status == 0
    assert "is an input" in cli("dbf", tmp_path, "-o", tmp_path).err
    (tmp_path / NAMES[2]).unlink()
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    (tmp_path / NAMES[2]).mkdir()
    assert "Cannot write" in cli("dbf", FOLDER / "event.trf", "-o", tmp_path).err
    assert {path: path.read_bytes() for path in tmp_path.iterdir() if path.is_file()} == before
    assert "Cannot write" in cli("dbf", FOLDER / "event.trf", "-o", tmp_path / NAMES[0]).err
