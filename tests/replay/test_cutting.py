"""A record that is cut in two, and carried on from its list, gives what one run gives."""

import csv
import io
import random
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from chessrate import InputError, history
from chessrate.replay.periods import PERIODS
from chessrate.reports.history import history_document
from chessrate.reports.spreadsheet import render_csv, render_xlsx
from tests.replay.helpers import ratings, table

HEADER = "date,time,season,white,black,result"
KEPT = ("rating", "deviation", "volatility", "peak", "career_games", "career_wins", "career_draws")
GLICKO = {"system": "glicko2"}
SETTINGS = [
    {"k": "tiers", "new_games": 5},
    {"regress": "1/3"},
    *(GLICKO | {"period": period} for period in PERIODS),
]
STORED = Path(__file__).parents[1] / "stored"


def record(seed, size=24):
    chance, when, rows = random.Random(seed), datetime(2024, 11, 20, 9), []
    for _ in range(size):
        when += timedelta(days=chance.choice([0, 0, 0, 1, 5, 70]), minutes=7)
        white, black = chance.sample(["Ada", "Bo", "Cy", "Di", "Ed"], 2)
        result = chance.choice(["1-0", "0-1", "1/2-1/2"])
        rows.append(f"{when:%F,%T,%Y}-{when.month // 7},{white},{black},{result}")
    return rows


def games(rows):
    return table(*rows, header=HEADER)


def as_csv(result):
    return render_csv(history_document(result).sheets()[0])


def as_xlsx(result):
    return render_xlsx(history_document(result).sheets())


def edited(result, change):
    rows = [change(row) for row in csv.DictReader(io.StringIO(as_csv(result).decode("utf-8-sig")))]
    return [{key: value for key, value in row.items() if value} for row in rows]


def as_version_2(result):
    return edited(result, lambda row: row | {"saved_state": "", "list_version": "2"})


def figures(result):
    return {(each.name, key): getattr(each, key) or 0 for each in result.players for key in KEPT}


def same(one, other):
    return figures(one) == pytest.approx(figures(other), rel=1e-7)


@pytest.mark.parametrize("export", [as_csv, as_xlsx, lambda result: result])
@pytest.mark.parametrize("settings", SETTINGS, ids=str)
def test_cutting_a_record_anywhere_changes_nothing(settings, export):
    for seed in range(6):
        rows, chance = record(seed), random.Random(seed)
        initial, done = None, 0
        for cut in [*sorted(chance.choices(range(1, len(rows)), k=3)), len(rows)]:
            # The games that the list covers may be given again.
            first = chance.choice([0, done]) if cut > done else 0
            result = history(games(rows[first:cut]), initial=initial, **settings)
            initial, done = export(result), cut
        assert same(result, history(games(rows), **settings)), seed


@pytest.mark.parametrize("period", ["game", "all"])
def test_a_record_with_no_dates(period):
    rows = ["A,B,1-0", "B,C,1-0", "C,D,1/2-1/2", "D,A,0-1", "C,A,1-0"]
    settings = GLICKO | {"period": period}
    initial = as_csv(history(table(*rows[:4]), **settings))
    for given in rows[4:], rows:
        assert same(history(table(*given), initial=initial), history(table(*rows), **settings))


def test_totals_that_may_agree_by_chance_are_asked_about():
    first, again = history(table("A,B,1-0", "A,B,0-1")), table("A,B,0-1", "A,B,1-0")
    with pytest.raises(InputError, match="or they may be new"):
        history(again, initial=first)
    typed = edited(first, lambda row: row | {"list_version": "", "recent_change": ""})
    assert history(again, initial=typed).games == 2


MARCH = ["2026-03-02,,2026,Ada,Bo,1-0", "2026-03-03,,2026,Bo,Cy,1-0", "2026-03-20,,2026,Bo,Cy,0-1"]


def test_the_list_shows_its_system_and_its_period():
    initial = history(games(MARCH[:2]), period="year", **GLICKO)
    assert same(
        history(games(MARCH), initial=initial), history(games(MARCH), period="year", **GLICKO)
    )
    assert history(games(MARCH), initial=initial, system="elo").players[0].deviation is None
    with pytest.raises(InputError, match="has deviations"):
        history(games(MARCH), initial=initial, k=20)


def test_an_edited_rating_wins_over_the_saved_state():
    first = history(games(MARCH[:2]), **GLICKO)
    initial = edited(first, lambda row: row | {"rating": "1900"} if row["name"] == "Ada" else row)
    ada = history(games(MARCH[2:]), initial=initial).players[0]
    assert (ada.rating, ada.deviation) == pytest.approx((1900, first.players[0].deviation))


def test_figures_that_a_spreadsheet_rounded_are_not_edits():
    first = history(games(MARCH[:2]), **GLICKO)
    initial = edited(first, lambda row: row | {"rating": str(round(float(row["rating"])))})
    assert same(history(games(MARCH[2:]), initial=initial), history(games(MARCH), **GLICKO))


@pytest.mark.parametrize("cell", ["{", "[1]", '{"period": "month"}', "null"])
def test_an_altered_state(cell):
    initial = [{"name": "Ada", "rating": 1500, "saved_state": cell}]
    with pytest.raises(InputError, match="saved state was altered"):
        history(games(MARCH), initial=initial)


@pytest.mark.parametrize("period", ["month", "season", "all"])
def test_an_older_list_is_worked_out_from_its_games_or_asked_about(period):
    settings = GLICKO | {"period": period}
    initial = as_version_2(history(games(MARCH[:2]), **settings))
    result = history(games(MARCH), initial=initial, **settings)
    assert (result.games, same(result, history(games(MARCH), **settings))) == (1, True)
    for rows in MARCH[2:], MARCH[1:]:
        with pytest.raises(InputError, match="deleting its columns 'List version'"):
            history(games(rows), initial=initial, **settings)
    typed = [row | {"list_version": None, "recent_change": None} for row in initial]
    assert history(games(MARCH[2:]), initial=typed, **settings).games == 1


def test_an_older_list_and_a_new_season():
    rows = ["2025-03-02,,2025,Ada,Bo,1-0", "2026-03-02,,2026,Ada,Bo,1/2-1/2"]
    initial = as_version_2(history(games(rows[:1]), regress=1))
    level = pytest.approx({"Ada": 1500, "Bo": 1500})
    assert ratings(games(rows), initial=initial, regress=1) == level
    with pytest.raises(InputError, match="add a season column"):
        history(games(rows[1:]), initial=initial, regress=1)
    typed = [row | {"season": "2025"} for row in initial]
    assert ratings(games(rows[1:]), initial=typed, regress=1) == level
    assert ratings(games(rows[1:]), initial=history(games(rows[:1])), regress=1) == level


@pytest.mark.parametrize("name", ["glicko2.csv", "glicko2.xlsx", "elo.csv"])
def test_a_list_of_version_3(name):
    rows = [*MARCH[2:], "2027-01-04,,2027,Ada,Cy,1-0"]
    settings = {"regress": "1/3"} if name == "elo.csv" else GLICKO
    result = history(games(rows), initial=STORED / "version-3" / "exports" / name, **settings)
    assert same(result, history(games([*MARCH[:2], *rows]), **settings))
