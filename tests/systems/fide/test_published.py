from decimal import Decimal
from statistics import mean

import pytest

from chessrate import fide
from chessrate.model.numbers import round_half_up
from tests.published import load, rate_calculator_row, rate_period


@pytest.mark.parametrize("period", load("fide/periods.json"), ids=lambda period: period["case"])
def test_calculation_pages(period):
    result = rate_period(period)
    published = [
        float(event["k"] * Decimal(game["chg"]))
        for event in period["events"]
        for game in event["games"]
    ]
    assert [row.change for row in result.games] == published
    assert result.change == float(period["total"])
    assert result.k == period["events"][-1]["k"]
    if period["published_change"] is not None and not period["note"]:
        assert result.new_rating - result.rating == period["published_change"]
    if period["next_list_rating"] and not period["note"]:
        assert result.new_rating == period["next_list_rating"]


@pytest.mark.parametrize("case", load("fide/first_ratings.json"), ids=lambda case: case["case"])
def test_first_ratings(case):
    result = fide(None, case["games"], date=f"{case['list']}-01")
    assert result.new_rating == case["first_rating"]


@pytest.mark.parametrize("row", load("fide/negative_halves.csv"))
def test_negative_halves(row):
    # A loss to an equal costs half of K, so K chooses the total.
    k = int(-2 * float(row["total"]))
    result = fide(2000, "L2000", k=k, date=f"{row['list']}-01", list_month=row["list"])
    assert result.new_rating == 2000 + int(row["published_change"])


# Where the calculator is wrong: it still caps the gap from 2650 up. These are from table 8.1.2.
UNCAPPED = {(2650, 2150): 0.4, (2700, 2200): 0.4, (2700, 1964): 0.0, (2700, 1900): -10.0}


@pytest.mark.parametrize("row", load("fide/official_calculator_2026-10.csv"))
def test_official_calculator(row):
    right = UNCAPPED.get((int(row["own"]), int(row["opponent"])), float(row["calculator_says"]))
    assert rate_calculator_row(row).change == right


@pytest.mark.parametrize(
    "case", load("fide/rapid_blitz_next_list.json") + load("fide/first_ratings_club.json")
)
def test_club_events_reach_the_next_list(case):
    borrowed = case["own_source"] == "standard"
    result = fide(
        None if borrowed else case["own"],
        [(game["opponent"], game["score"]) for game in case["games"]],
        standard_rating=case["own"] if borrowed else None,
        born=2014 if case["junior"] else 1980,
        kind=case["kind"],
        date=case["start"],
    )
    assert result.k == case.get("k_assumed")
    assert result.new_rating == case["next_list_rating"]


def test_performance_as_vega_prints_it():
    cases = load("fide/performance.json")
    ours = [fide(case["own"], case["games"]).performance for case in cases]
    assert ours == [case["rp"] for case in cases]


def test_opponents_performance_as_swiss_manager_prints_it():
    players = [player for player in load("fide/swiss_2026_open.json") if player["games"]]
    performances = {
        player["row"]: fide(
            2000, [(g["opponent"] or None, g["score"]) for g in player["games"]], unrated_as=1400
        ).performance
        for player in players
    }
    ours = [
        round_half_up(mean(performances[game["opponent_row"]] for game in player["games"]))
        for player in players
    ]
    assert ours == [player["published_apro"] for player in players]
