"""The model of a game's chances, and one player's outlook under it."""

import csv
from math import log, sqrt
from statistics import mean

import pytest

import chessrate
from chessrate.systems.chances import BLITZ, SCORES, STANDARD, speed_of
from tests.samples import CORPUS
from tests.test_accuracy_table import documented

GAMES = CORPUS.parent / "cases" / "forecast" / "games.csv"
EIGHT = "W2400/GM/IND W2400/GM/FRA W2400/GM/ESP " + "D2400/IM/NOR " * 5


@pytest.mark.parametrize(
    ("speed", "ratings", "at_the_means", "forecast", "after_a_win"),
    [
        (
            STANDARD,
            (1600, 1600),
            (0.412, 0.208, 0.380),
            (0.425, 0.176, 0.398),
            (1632.5, 1567.5, 96.8, 96.8),
        ),
        (
            STANDARD,
            (2000, 2200),
            (0.125, 0.288, 0.588),
            (0.143, 0.278, 0.580),
            (2031.6, 2175.9, 75.7, 66.4),
        ),
        (
            STANDARD,
            (2750, 2750),
            (0.225, 0.636, 0.139),
            (0.233, 0.620, 0.147),
            (2760.5, 2739.5, 46.0, 46.0),
        ),
        (
            BLITZ,
            (2400, 2300),
            (0.571, 0.189, 0.240),
            (0.565, 0.178, 0.257),
            (2413.2, 2284.8, 76.7, 81.9),
        ),
    ],
)
def test_the_worked_rows(speed, ratings, at_the_means, forecast, after_a_win):
    white, black = map(speed.strength, ratings)
    chances = speed.chances(mean(ratings), ratings[0] - ratings[1], "white")
    assert chances == pytest.approx(at_the_means, abs=0.0005)
    assert speed.forecast(white, black, "white") == pytest.approx(forecast, abs=0.0005)
    assert speed.forecast(black, white, "black")[::-1] == pytest.approx(forecast, abs=0.0005)
    both = speed.learnt(white, black, "white", 1)
    figures = (*(each.mean for each in both), *(sqrt(each.variance) for each in both))
    assert figures == pytest.approx(after_a_win, abs=0.05)


@pytest.mark.skipif(not GAMES.exists(), reason="the games are not in ../shared/cases/forecast")
def test_the_log_loss_on_real_games():
    losses, draws = [], []
    for row in csv.DictReader(GAMES.read_text("utf-8").splitlines()):
        speed = speed_of(row["speed"])
        white, black = (speed.strength(float(row[f"{c}_rating"])) for c in ("white", "black"))
        chances = speed.forecast(white, black, "white")
        losses.append(-log(chances[SCORES.index(float(row["result"]))]))
        draws.append(chances[1])
    assert (f"{mean(losses):.4f}", round(mean(draws), 3)) == (
        documented("Forecasts: log loss"),
        0.346,
    )


def test_one_game_with_no_colour_is_the_mean_of_the_worked_row():
    outlook = chessrate.fide(1600, "1600", k=20, target=1605).outlook
    even = (0.425 + 0.398) / 2
    assert [each.chance for each in outlook.finishes] == pytest.approx(
        [even, 0.176, even], abs=0.002
    )
    assert outlook.target_chance == outlook.finishes[2].chance


def test_a_target_is_certain_or_impossible_only_by_arithmetic():
    chances = [
        chessrate.elo(2800, "200 200", target=each).outlook.target_chance
        for each in (2700, 2800, 2900)
    ]
    assert (chances[0], 0.99 < chances[1] < 1, chances[2]) == (1, True, 0)


def test_the_games_so_far_move_the_chances():
    good, bad = (
        chessrate.fide(1800, f"{result}1800 " * 4 + "1800 1800").outlook for result in "WL"
    )
    assert sum(each.chance for each in good.finishes) == pytest.approx(1)
    assert good.finishes[-1].chance == pytest.approx(bad.finishes[0].chance)
    assert good.finishes[-1].chance > 2 * good.finishes[0].chance


def test_a_norms_chance_is_that_of_the_results_that_make_it():
    # 5 from 9 against 2400 is 2443, and 5.5 is 2480: so with 5 from 8, a draw makes the IM norm.
    games = EIGHT.replace("W2400/GM/ESP", "D2400/GM/ESP") + "2400/IM/NOR"
    gm, im = chessrate.norm(games, rounds=9, federation="GER", rating=2400).norms
    finishes = chessrate.fide(2400, "W2400 W2400 " + "D2400 " * 6 + "2400").outlook.finishes
    assert (gm.chance, im.chance) == (0, pytest.approx(1 - finishes[0].chance))
    assert chessrate.norm(EIGHT + "D2400/IM/NOR", rounds=9, federation="GER").norms[1].chance == 1


def test_a_norms_chance_says_what_it_assumed():
    result = chessrate.norm("W2400/GM/IND D2500/GM/FRA", rounds=9, federation="GER")
    assert 0 < result.norms[0].chance < result.norms[1].chance < 1
    assert any("paired at 2450" in note for note in result.notes)
    assert {"assumed-opponents", "assumed-strength"} <= {note.code for note in result.messages}
