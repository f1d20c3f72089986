import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

import chessrate
from chessrate import elo
from chessrate.systems.logistic import expected_score, performance


@pytest.mark.parametrize(
    ("rating", "game", "expected", "change", "new_rating"),
    [
        (1500, "W1500", 0.500, 16.0, 1516),
        (1500, "D1700", 0.240, 8.3, 1508),
        (1500, "W1600", 0.360, 20.5, 1520),
        (1613, "W1609", 0.506, 15.8, 1629),
    ],
)
def test_one_game(rating, game, expected, change, new_rating):
    result = elo(rating, game)
    assert (round(result.expected, 3), round(result.change, 1)) == (expected, change)
    assert result.new_rating == new_rating


def test_each_side_has_its_own_k():
    assert elo(1500, "W1600").opponent.new_rating == 1580
    result = elo(1500, "W1500", k="established", opponent_k="master")
    assert (result.change, result.opponent.change) == (12, -8)


def test_games_are_all_rated_from_the_rating_before():
    assert elo(1500, "W1500 W1500").change == 32


def test_halves_go_up():
    assert elo(1500, "W1500", k=1).new_rating == 1501


def test_the_floor_gives_the_change_that_was_applied():
    result = elo(1405, "L1405", floor=1400)
    assert (result.change, result.new_rating) == (-5, 1400)


def test_no_performance_at_either_extreme():
    assert (elo(1500, "W1500").performance, elo(1500, "L1500").performance) == (None, None)


@given(st.lists(st.integers(1, 4000), min_size=1, max_size=12), st.data())
def test_performance_expects_the_score(opponents, data):
    score = data.draw(st.integers(1, 2 * len(opponents) - 1)) / 2
    rating = performance(opponents, score)
    assert sum(expected_score(rating, each) for each in opponents) == approx(score)


@given(st.integers(1, 4000), st.integers(1, 4000), st.sampled_from([0, 0.5, 1]), st.integers(1, 99))
def test_one_k_is_zero_sum(rating, opponent, score, k):
    result = elo(rating, [(opponent, score)], k=k)
    assert result.change + result.opponent.change == approx(0, abs=1e-9)


def test_a_long_match_gives_the_fitted_difference():
    # 75% is 400 x log10(3), or 191 points.
    games = [{"white": "A", "black": "B", "result": "0-1" if n % 4 else "1-0"} for n in range(100)]
    (event,) = chessrate.rate(games, system="elo").events
    assert "100 games put B 191 points above A" in event.notes[0]
    typed = chessrate.elo(1500, ["W1500"] * 75 + ["L1500"] * 25)
    assert "put the player 191 points above the opponent" in typed.notes[0]
