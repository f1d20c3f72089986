import csv
import json
import subprocess
import sys

import openpyxl
import pytest

import chessrate


def test_the_headline_comes_first(cli):
    assert cli("fide", 1600, "W1700").out.startswith("1600 -> 1613  (+12.8)\n")


def test_json_is_the_librarys_result(cli):
    assert cli("elo", 1500, "W1600", "--json").json == chessrate.elo(1500, "W1600").to_dict()


def test_the_working_has_the_users_numbers_and_the_clause(cli):
    out = cli("fide", 1600, "W2200", "--explain").out
    assert "1600 - 2200 = -600, counted as -400" in out
    assert "B.02 8.3.1" in out


@pytest.mark.parametrize(
    ("line", "remedy"),
    [
        ("elo abc W1500", "a number from 1 to 4000"),
        ("elo nan W1500", "a number from 1 to 4000"),
        ("elo -5 W1500", "from 1 to 4000"),
        ("elo 1500 W4001", "from 1 to 4000"),
        ("players", "see chessrate players --help"),
        ("elo 1500", "at least one game"),
        ("elo unrated W1500", "1500 is usual"),
        ("elo 1500 W1500 --k 0", "above 0"),
        ("elo 1500 W1500 --k expert", "new, established or master"),
        ("elo 1500 W1500 --floor 1501", "at most the rating"),
        ("elo 1500 X1500", "like W1700"),
        ("elo 1500 W1500:1", "like W1700"),
        ("elo 1500 1500:2", "1, 0.5 or 0"),
        ("elo 1500 W1500 -o out.pdf", ".csv, .xlsx, .html or .json"),
        ("elo 1500 W1500 -o no/such/folder.csv", "Cannot write"),
        ("fide 1500.5 W1500", "a whole number"),
        ("fide 1500 W1500 --date 2026-02-30", "a real day"),
        ("fide 1500 W1500 --date 03/04/2026", "2026-04-03 or 2026-03-04"),
        ("fide 1500 W1500 --born 2030 --date 2026-01-01", "before the event"),
        ("fide 1500 W1500 --kind bullet", "standard, rapid or blitz"),
        ("fide 1500 W1500 --kind blitz --time-control 90+30", "is standard, not blitz"),
        ("fide 1500 W1500 --event 1600", "each with a result"),
        ("fide 1500 W1500 --colour", "--help"),
        ("uschess 99 W1500", "from 100 to 4000"),
        ("uschess 1500 W1500 --time-control G/4S", "like G/45;d5"),
        ("uschess 1500 W1500 --time-control G/2+1", "must reach 5"),
        ("uschess 1500 W1901 --match", "400 points apart"),
        ("uschess 1500 W1500 --match --prior-games 25", "established"),
        ("uschess unrated W1500 --other-rating 1800", "like fide:1850"),
    ],
)
def test_bad_input_gets_one_line_with_the_remedy(cli, line, remedy):
    status, out, err = cli(*line.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert remedy in err


def test_output_files(cli, tmp_path):
    for extension in ("csv", "xlsx", "html", "json"):
        assert cli("fide", 1600, "W1700", "-o", tmp_path / f"r.{extension}").status == 0
    assert next(csv.DictReader((tmp_path / "r.csv").read_text().splitlines()))["change"] == "12.8"
    assert openpyxl.load_workbook(tmp_path / "r.xlsx")["Result"]["G2"].value == 1613
    assert "1600 -&gt; 1613" in (tmp_path / "r.html").read_text()
    assert json.loads((tmp_path / "r.json").read_text())["new_rating"] == 1613


def test_runs_as_a_module():
    command = [sys.executable, "-m", "chessrate", "--version"]
    assert (
        subprocess.check_output(command, text=True)
        == f"chessrate {chessrate.__version__} (not compiled)\n"
    )
