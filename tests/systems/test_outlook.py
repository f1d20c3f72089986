from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chessrate import elo, fide, rate, uschess
from tests.samples import named, text_of

RATINGS = st.integers(1400, 2400)
CALCULATORS = {
    "elo with a floor": lambda rating, games, **more: elo(rating, games, floor=rating - 20, **more),
    "fide": lambda rating, games, **more: fide(rating, games, k=40, date="2026-01-01", **more),
    "fide newcomer": lambda _, games, **more: fide(None, games, date="2026-01-01", **more),
    "uschess": uschess,
    "uschess provisional": lambda rating, games, **more: uschess(
        rating, games, prior_games=3, **more
    ),
}


@pytest.mark.parametrize("calculate", CALCULATORS.values(), ids=CALCULATORS)
@settings(max_examples=25)
@given(
    rating=RATINGS,
    played=st.lists(st.tuples(RATINGS, st.sampled_from([0, 0.5, 1])), max_size=5),
    pending=st.lists(RATINGS, min_size=1, max_size=4),
    gain=st.integers(-30, 60),
)
def test_agrees_with_brute_force(calculate, rating, played, pending, gain):
    every_way = {
        (sum(scores), calculate(rating, [*played, *zip(pending, scores, strict=True)]).new_rating)
        for scores in product((0, 0.5, 1), repeat=len(pending))
    }
    result = calculate(rating, [*played, *pending], target=rating + gain)

    def least(wanted):
        return min((score for score, new in every_way if new and new >= wanted), default=None)

    assert {(each.score, each.new_rating) for each in result.outlook.finishes} == every_way
    assert result.outlook.target_score == least(rating + gain)
    assert result.outlook.break_even == (least(rating) if result.rating else None)


def test_a_game_that_will_not_count_is_no_part_of_the_score():
    assert fide(2000, "2000 2000 unr").outlook.games == 2


def test_a_target_out_of_reach(cli):
    out = cli("fide", 2000, 2000, 2000, "--k", 20, "--target", 2025).out
    assert "To break even: 1 from 2 games." in out
    assert "no score is enough. A perfect finish gives 2020, 5 short." in out


def test_from_a_files_pending_games():
    text = text_of("event.trf").replace("2 w =\n", "2 w\n").replace("1 b =\n", "1 b\n")
    # After +3.0 so far, the table expects 0.70 of the last game.
    outlook = named(rate(text.encode(), player=1, target=2105), "Alder").outlook
    assert [each.new_rating for each in outlook.finishes] == [2089, 2099, 2109]
    assert (outlook.break_even, outlook.target_score) == (1, 1)
