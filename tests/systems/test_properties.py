import pytest
from hypothesis import given
from hypothesis import strategies as st

from chessrate import elo, fide, uschess

RATINGS = st.integers(1000, 2850)
GAMES = st.lists(st.tuples(RATINGS, st.sampled_from([0, 0.5, 1])), min_size=1, max_size=20)
CALCULATORS = {
    "elo": lambda rating, games: elo(rating, games),
    "fide": lambda rating, games: fide(rating, games, date="2026-01-01"),
    "fide in 2023": lambda rating, games: fide(rating, games, date="2023-01-01"),
    "fide newcomer": lambda _, games: fide(None, games, date="2026-01-01"),
    "uschess": lambda rating, games: uschess(rating, games),
    "uschess provisional": lambda rating, games: uschess(rating, games, prior_games=4),
    "uschess newcomer": lambda _, games: uschess(None, games),
}
every_system = pytest.mark.parametrize("calculate", CALCULATORS.values(), ids=CALCULATORS)


@every_system
@given(rating=RATINGS, games=GAMES, opponent=RATINGS)
def test_a_better_result_never_gives_a_lower_rating(calculate, rating, games, opponent):
    loss, draw, win = (
        calculate(rating, [*games, (opponent, score)]).new_rating_exact or 0
        for score in (0, 0.5, 1)
    )
    assert loss - 1e-6 <= draw <= win + 1e-6


@every_system
@given(rating=RATINGS, games=GAMES, data=st.data())
def test_the_order_of_games_does_not_matter(calculate, rating, games, data):
    shuffled = data.draw(st.permutations(games))
    assert calculate(rating, shuffled).new_rating_exact == calculate(rating, games).new_rating_exact
