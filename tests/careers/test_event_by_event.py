"""US Chess and Elo, in which each event starts from the one before."""

import random
from datetime import date, timedelta
from statistics import median

import pytest

from chessrate import career, elo, rate, uschess
from tests.careers.helpers import HEADER, codes, log, log_of, main_career
from tests.published import load
from tests.samples import FOLDER, named
from tests.test_accuracy_table import PAGE


def random_events(chance):
    day = date(2025, 1, 1)
    for _ in range(chance.randint(1, 12)):
        day += timedelta(chance.randint(3, 40))
        yield (
            day,
            [
                (chance.randint(900, 2100), chance.choice([0, 0.5, 1]))
                for _ in range(chance.randint(1, 7))
            ],
        )


def log_with(events):
    return log(
        *(
            f"{day},E{n},{rating},{score}"
            for n, (day, games) in enumerate(events)
            for rating, score in games
        )
    )


@pytest.mark.parametrize("seed", range(25))
def test_it_agrees_with_uschess_called_event_by_event(seed):
    chance = random.Random(seed)
    events, rating, games = (
        list(random_events(chance)),
        chance.randint(1300, 2000),
        chance.choice([4, 12, 60]),
    )
    found, peak = main_career(log_with(events), "uschess", rating=rating, prior_games=games), None
    for period, (day, played) in zip(found.periods, events, strict=True):
        result = uschess(rating, played, date=day, prior_games=games, peak=peak)
        peak = max(peak or 0, rating) if games > 25 else None
        rating, games = result.new_rating_exact, games + len(played)
        assert period.new_rating_exact == pytest.approx(rating)


@pytest.mark.parametrize("seed", range(10))
def test_it_agrees_with_elo_called_event_by_event(seed):
    events, rating = list(random_events(random.Random(seed))), 1500
    for _, played in events:
        rating = elo(rating, played, k=24).new_rating_exact
    assert main_career(log_with(events), "elo", rating=1500, k=24).live_rating == pytest.approx(
        rating
    )


def test_elo_goes_game_by_game_where_there_are_no_events():
    found = main_career(
        log("1500,1", "1516,0", header="opponent_rating,result"), "elo", rating=1500
    )
    assert [period.new_rating for period in found.periods] == [1516, 1500]


def test_the_peak_gives_a_floor_that_is_carried_on():
    games = log(
        "2026-01-10,A,1805,0.5",
        *(f"2026-0{month}-10,E{month},1300,0" for month in range(2, 8) for _ in range(5)),
    )
    assert main_career(games, "uschess", rating=1805).rating == 1600


def test_the_supplement_closes_on_the_third_wednesday():
    games = log("2026-10-21,A,1500,1", "2026-10-22,B,1500,1")
    found = main_career(games, "uschess", rating=1500, date="2026-10-25")
    first, second = found.periods
    assert (first.list, second.list, found.next_list) == ("2026-11", "2026-12", date(2026, 11, 1))
    assert (found.next_rating, found.rating) == (first.new_rating, second.new_rating)


def test_a_supplement_is_carried_on_from():
    games = log("2026-03-07,A,1500,1", "2026-04-11,B,1600,0.5")
    first, second = main_career(games, "uschess", rating=1500, published={"2026-04": 1600}).periods
    assert (first.published, second.new_rating, "estimate" in first.cause) == (1600, 1600, True)


def test_a_dual_rated_event_moves_both_lists():
    games = log("2026-03-07,A,1500,1,G/45;d5", header=f"{HEADER},time_control")
    result = career(games, system="uschess", rating=[1500, "quick:1400"], date="2026-04-01")
    assert [(each.kind, each.rating) for each in result.careers] == [
        (kind, uschess(rating, "W1500", kind=kind, date="2026-03-07").new_rating)
        for kind, rating in (("regular", 1500), ("quick", 1400))
    ]


def test_opponents_later_ratings_are_preferred():
    games = log("2026-03-07,A,1200,0.5,1500", header=f"{HEADER},opponent_post")
    assert main_career(games, "uschess", rating=1500).rating == 1500


def test_a_crosstable_gives_the_two_pass_figure():
    file = FOLDER / "msa.txt"
    found = main_career(file, "uschess", player="Cedar")
    assert found.live_rating == pytest.approx(named(rate(file), "CEDAR").new_rating_exact)
    assert (found.is_estimate, "estimate" in codes(file, "uschess", player="Cedar")) == (
        False,
        False,
    )
    assert main_career(log("2026-03-07,A,1500,1"), "uschess", rating=1500).is_estimate


def test_the_documented_drift_of_a_newcomers_log():
    first, *sections = [each for each in load("careers/uschess.json") if each["games"]]
    games = [
        {"event": f"S{n}", "start": each["start"], "end": each["end"], "opponent": game["opponent"]}
        | {"opponent_rating": game["logged"], "result": game["score"]}
        for n, each in enumerate(sections)
        for game in each["games"]
    ]
    found = main_career(
        log_of(games), "uschess", rating=first["post"], prior_games=len(first["games"])
    )
    ours = {period.events[0]: period.new_rating_exact for period in found.periods}
    misses = [abs(ours[f"S{n}"] - each["post"]) for n, each in enumerate(sections)]
    assert (
        f"| {len(misses)} | {median(misses):.0f} | {max(misses):.0f} | {misses[-1]:.0f} |"
        in PAGE.read_text("utf-8")
    )


@pytest.mark.parametrize("system", ["uschess", "elo"])
def test_a_league_game_that_a_published_figure_has_is_not_counted_again(system):
    games = log("2025-11-10,County,1800,1", "2025-12-05,County,1816,0.5")
    assert main_career(games, system, rating=1800, published={"2025-12": 1816}).rating == 1816


@pytest.mark.parametrize(
    ("floor", "published", "cause"),
    [
        (1600, {"2026-04": 1516}, "a wrong floor: 1600"),
        (1600, {"2026-05": 1540}, "a wrong floor: 1600"),
        (1400, {"2026-04": 1600}, "a floor of 1600"),
        (None, {"2026-04": 1600}, "a floor of 1600"),
        (1400, {"2026-04": 1540}, "the estimate"),
    ],
)
def test_a_floor_as_the_cause_of_a_difference(floor, published, cause):
    games = log(*["2026-03-07,A,1500,0"] * 4, "2026-04-11,B,1600,1")
    found = main_career(games, "uschess", rating=1610, floor=floor, published=published)
    assert next(each.cause for each in found.periods if each.published).startswith(cause)
