"""What the Run view asks of Python."""

import base64
import io
import json
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import chessrate
from chessrate.web.routes import respond
from tests.samples import EXAMPLES

IN_MID_ROUND = (Path(__file__).parents[1] / "stored" / "event-1" / "open.trf").read_bytes().decode()
ENTRIES = "name,rating,id,section\n" + "".join(
    f'Made-up {name},{2000 - 50 * n},{90000001 + n},"{section}"\n'
    for n, (name, section) in enumerate(
        zip("ABCDEF", ["Open", "Under 1800, Saturday", "OPEN"] * 2, strict=True)
    )
)


def ask(route, status=200, **request):
    code, text = respond(f"page/run/{route}", json.dumps(request))
    assert code == status, text
    return json.loads(text)


def started(**options):
    return ask("start", rounds="1", entries={"content": ENTRIES}, **options)["texts"]


def after(text, step, **options):
    return ask("step", event=text, step=step, options=options)["text"]


def test_each_section_of_the_entries_is_started():
    first, second = started()
    about = ask("sections", a=first, b=second, c="Not a TRF")
    assert [(about[key]["section"], len(about[key]["players"])) for key in "ab"] == [
        ("Open", 4),
        ("Under 1800, Saturday", 2),
    ]
    assert "not a TRF" in about["c"]["error"]
    assert len(started(section="open")) == 1


def test_a_warning_at_the_start_goes_to_its_own_section():
    remarks = ask("start", rounds="2", entries={"content": ENTRIES})["remarks"]
    assert [len(each["warnings"]) for each in remarks] == [0, 1]
    assert "With 2 players" in remarks[1]["warnings"][0]


def test_details_come_back_as_their_fields_would_take_them():
    details = {
        "name": "Made-up Open",
        "city": "Nowhere",
        "federation": "ENG",
        "arbiter": "Made-up Arbiter",
        "date": "2026-03-06",
        "end_date": "2026-03-07",
        "round_dates": "2026-03-06,2026-03-07",
        "time_control": "90+30",
        "section": "Major",
        "system": "elo",
        "pairing": "accelerated-swiss",
        "rounds": "2",
        "tiebreaks": "SB,BH",
        "clubs_apart": "yes",
        "top": "3",
        "live_forecast": "yes",
        "points": "3,1,0",
        "bye_points": "0",
        "share": "hort",
        "prizes": "place,amount,under\r\n1,200,\r\n1,12.5,1800\r\n",
    }
    assert ask("sections", a=after(started()[0], "set", **details))["a"]["details"] == details


@pytest.mark.parametrize(
    "seen",
    [
        {"paired": 2},
        {"undo": "Round 2: 1=1-0"},
        {"players": {"2": "Birch, Bruno"}},
        {"board": {"round": 2, "board": 3, "names": ["Birch, Bruno", "Cedar, Chandra"]}},
    ],
    ids=lambda seen: next(iter(seen)),
)
def test_a_step_is_refused_once_what_was_seen_has_changed(seen):
    step = {"step": "check-in", "options": {"all": True}, "seen": seen}
    assert ask("step", event=IN_MID_ROUND, **step)["done"].startswith("Checked in")
    changed = after(after(IN_MID_ROUND, "result", results="1=*"), "unpair")
    changed = after(changed, "enter", name="Made-up Latecomer", rating="2200")
    assert "changed before" in ask("step", 400, event=changed, **step)["error"]


def test_only_the_command_is_told_to_clear_a_result_with_a_star():
    assert ask("step", 400, event=IN_MID_ROUND, step="unpair")["error"].endswith("them first.")
    with pytest.raises(chessrate.InputError, match=r"1=\*"):
        chessrate.tournament_unpair(IN_MID_ROUND.encode())


def test_the_standings_are_those_of_the_last_complete_round():
    entries = {"content": "name,rating\nAda,2000\nBen,2000\nCy,2000\nDi,2000\nEve,2000\n"}
    text = after(ask("start", rounds="3", system="elo", entries=entries)["texts"][0], "pair")
    first = after(text, "result", results=["1=1-0", "2=1-0"])
    second = after(after(first, "pair"), "result", results=["1=1-0"])
    shown = ask("sheet", event=second, sheet="standings")
    assert shown["subtitle"] == "Standings after round 1, 5 players"
    assert shown["tables"] == ask("sheet", event=first, sheet="standings")["tables"]
    assert "after round 2" in ask("sheet", event=second, sheet="standings", round=2)["subtitle"]


def test_the_organisers_notes_are_not_published():
    notes = ask("sheet", event=IN_MID_ROUND, sheet="standings")["notes"]
    page = ask("live", events=[IN_MID_ROUND])["text"]
    assert notes
    assert not any(note[:25] in page for note in notes)


def test_the_standings_have_the_changes_that_rate_gives():
    (table,) = ask("sheet", event=IN_MID_ROUND, sheet="standings", round=9)["tables"]
    titles = [column["title"] for column in table["columns"]]
    shown = {row[titles.index("Name")]: float(row[titles.index("Change")]) for row in table["rows"]}
    (event,) = chessrate.rate(IN_MID_ROUND.encode()).events
    assert shown == {player.name: player.change for player in event.players}


def test_the_prizes_wait_for_an_earlier_rounds_result_too():
    def has_prizes(text):
        (table,) = ask("sheet", event=text, sheet="standings")["tables"]
        return "Prize" in [column["title"] for column in table["columns"]]

    text = after(started()[0], "set", rounds="2", prizes="place,amount\n1,90")
    for _ in range(2):
        text = after(after(text, "pair"), "result", results="1=1-0 2=1-0")
    assert has_prizes(text)
    assert not has_prizes(after(text, "result", round="1", results="1=*"))


def test_an_earlier_rounds_pairings_can_be_printed():
    sheet = ask("sheet", event=IN_MID_ROUND, sheet="names", round="1")
    assert sheet["subtitle"] == "Round 1 of 4"
    assert sheet["tables"][0]["rows"][0] == ["Alder, Ada", "1", "White", "Elm, Élise"]


@pytest.mark.parametrize("sheet", ["boards", "names", "standings", "crosstable", "entries"])
def test_a_section_with_nobody_in_it_has_empty_sheets(sheet):
    (text,) = ask("start", round_robin=True)["texts"]
    assert ask("sheet", event=text, sheet=sheet)["tables"] == []


def test_the_trf_report_is_checked_and_holds_nothing_private():
    report = ask("trf", event=IN_MID_ROUND)
    assert "Record 022, the city, is missing." in report["faults"]
    assert "Northgate" in IN_MID_ROUND and "Northgate" not in report["text"]


def test_the_dbf_files_name_the_event_and_each_section():
    texts = [after(text, "pair") for text in started(system="uschess", name="Made-up Swiss")]
    texts = [
        after(texts[0], "result", results="1=1-0 2=0-1"),
        after(texts[1], "result", results="1=1-0"),
    ]
    report = ask("dbf", events=texts, details={"state": "OR"})
    files = [{"name": name, "base64": content} for name, content in report["files"].items()]
    assert {event.name for event in chessrate.rate(files).events} == {
        "Made-up Swiss: Open",
        "Made-up Swiss: Under 1800 Saturday",
    }
    assert b"OR" in base64.b64decode(report["files"]["THEXPORT.DBF"])
    with zipfile.ZipFile(io.BytesIO(base64.b64decode(report["archive"]))) as archive:
        zipped = {name: archive.read(name) for name in archive.namelist()}
    assert zipped == {name: base64.b64decode(each) for name, each in report["files"].items()}
    assert any("affiliate" in fault for fault in report["faults"])
    assert "--" not in "".join(report["faults"])


@pytest.mark.parametrize(
    ("route", "request_"),
    [
        ("start", {"rounds": "3", "entries": {"path": str(EXAMPLES / "entries.csv")}}),
        ("start", {"rounds": "3", "publish": "live"}),
        ("open", {"files": [str(EXAMPLES / "spring-open.trf")]}),
        ("open", {"files": {}}),
        ("step", {"event": IN_MID_ROUND, "step": "set", "options": {"publish": "live"}}),
        ("step", {"event": IN_MID_ROUND, "step": "new"}),
        ("step", {"event": IN_MID_ROUND, "step": "undo", "seen": {"board": {"round": []}}}),
        ("step", {"event": [], "step": "undo"}),
        ("sheet", {"event": IN_MID_ROUND, "sheet": "boards", "round": "x"}),
        ("live", {"events": []}),
        ("dbf", {"events": [IN_MID_ROUND], "details": "x"}),
    ],
    ids=range(11),
)
def test_a_path_or_a_malformed_request_is_refused(route, request_):
    assert ask(route, 400, **request_)["error"]


def test_a_step_is_a_public_route_too():
    status, text = respond("api/tournament/show", json.dumps({"event": IN_MID_ROUND}))
    assert (status, json.loads(text)["round"]) == (200, 2)


def test_neither_building_the_page_nor_another_view_imports_the_engine():
    """In the browser, an import is a download."""
    script = """
import json, sys
from chessrate.web.assets import app_files
from chessrate.web.routes import respond
app_files(None)
files = {"files": [sys.stdin.read()]}
for route, request in {"rate": files, "trf": files, "club": files, "record": {}}.items():
    assert respond(f"page/{route}", json.dumps(request))[0] == 200, route
print([name for name in ("gacrux", "networkx") if name in sys.modules])
"""
    text = (EXAMPLES / "spring-open.trf").read_text("utf-8").encode("ascii", "replace")
    ran = subprocess.run([sys.executable, "-c", script], input=text, capture_output=True)
    assert (ran.stdout.strip(), ran.stderr) == (b"[]", b"")
