import csv
import shutil
import subprocess
import sys

import openpyxl
import pytest

from chessrate import rate
from tests.samples import FOLDER, text_of
from tests.samples.builders import dbf_report, zipped

TRF = FOLDER / "event.trf"


@pytest.fixture
def hostile(tmp_path):
    path = tmp_path / "games.csv"
    path.write_text("white,black,result\n=1+1,<b>x</b>\x1b[2J,1-0\n")
    return path


def test_names_stay_text_in_every_output(cli, hostile, tmp_path):
    for extension in ("csv", "xlsx", "html"):
        assert "\x1b" not in cli("rate", hostile, "-o", tmp_path / f"out.{extension}").out
    assert next(csv.DictReader((tmp_path / "out.csv").read_text().splitlines()))["name"] == "'=1+1"
    sheet = openpyxl.load_workbook(tmp_path / "out.xlsx")["Standings"]
    assert (sheet["C2"].value, sheet["C2"].data_type, sheet.freeze_panes) == ("=1+1", "s", "A2")
    assert sheet["I2"].value == 1516
    page = (tmp_path / "out.html").read_text()
    assert "&lt;b&gt;x" in page
    assert "<b>x" not in page
    assert "<svg" in page


@pytest.mark.parametrize("extension", ["csv", "xlsx"])
@pytest.mark.parametrize("name", ["event.trf", "msa.txt", "games.csv", "hostile", "sections"])
def test_the_written_players_file_changes_nothing(cli, hostile, tmp_path, name, extension):
    (tmp_path / "sections").write_bytes(zipped(dbf_report("G/45;d5", sections=2)))
    file = {"hostile": hostile, "sections": tmp_path / "sections"}.get(name, FOLDER / name)
    table = tmp_path / f"players.{extension}"
    runs = [
        cli("rate", file, option, table, "--json").json
        for option in ("--write-players", "--players")
    ]
    first, second = (
        [p["new_rating_exact"] for e in run["events"] for p in e["players"]] for run in runs
    )
    assert first == second


def test_a_fact_added_to_the_written_table_is_not_overruled_by_an_assumption(cli, tmp_path):
    path = tmp_path / "players.csv"
    cli("rate", TRF, "--write-players", path)
    rows = csv.DictReader(path.read_text("utf-8-sig").splitlines())
    result = rate(TRF, players=[row | {"born": "2012"} for row in rows])
    assert {player.k for player in result.events[0].players if player.rating} == {40}


def test_an_input_is_never_overwritten(cli, tmp_path):
    games = shutil.copy(FOLDER / "games.csv", tmp_path)
    for arguments in (
        [games, "-o", games],
        [tmp_path, "-o", games],
        [games, "--write-players", games],
    ):
        assert "is an input" in cli("rate", *arguments).err
    assert (tmp_path / "games.csv").read_text("utf-8") == text_of("games.csv")


def test_a_card_with_the_working(cli):
    out = cli("rate", TRF, "--player", "ben bruhl", "--explain").out
    assert "Brühl, Ben: 1950 -> 1916  (-34.0)" in out
    assert "1950 - 1650 = +300" in out


def test_standard_input():
    command = [sys.executable, "-m", "chessrate", "rate", "-"]
    assert b"Made-up Open" in subprocess.check_output(command, input=TRF.read_bytes())


def test_a_missing_file(cli):
    status, _, err = cli("rate", "nowhere.trf")
    assert (status, err.startswith("Error: nowhere.trf: No such file")) == (2, True)
