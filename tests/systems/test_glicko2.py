import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from chessrate.systems import glicko2
from chessrate.systems.glicko2 import Rating

EXAMPLE = [(1400, 30, 1), (1550, 100, 0), (1700, 300, 0)]


def after(player, games):
    said = [
        glicko2.evidence(player.rating - other, deviation, score)
        for other, deviation, score in games
    ]
    return glicko2.updated(player, tuple(map(sum, zip(*said, strict=True))), tau=0.5)


@pytest.mark.parametrize(
    ("player", "games", "result"),
    [
        (Rating(1500, 200), EXAMPLE, (1464.050671, 151.516524, 0.05999598)),
        (Rating(2400, 50), [(2000, 50, 0)] * 10, (2274.319067, 49.376735, 0.06097090)),
    ],
)
def test_a_period(player, games, result):
    ours = after(player, games)
    assert ours[:2] == approx(result[:2], abs=1e-6)
    assert ours.volatility == approx(result[2], abs=1e-8)


def test_idleness():
    assert glicko2.aged_deviation(200, 0.06, 1) == approx(200.271417, abs=1e-6)
    assert glicko2.lichess_aged(Rating(1500, 60), 365).deviation == approx(110.0008, abs=1e-4)


@given(st.integers(-1000, 1000))
def test_only_differences_matter(shift):
    moved = after(Rating(1500 + shift, 200), [(r + shift, d, s) for r, d, s in EXAMPLE])
    assert moved[1:] == approx(after(Rating(1500, 200), EXAMPLE)[1:])


def test_a_certain_result_divides_by_no_zero():
    assert after(Rating(20_000, 50), [(0, 50, 1)]).rating == approx(20_000)
