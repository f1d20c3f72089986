import dataclasses

import pytest

from chessrate import InputError, elo, fide, uschess


@pytest.mark.parametrize(
    "games",
    [
        "W1700 D1650 L1800",
        "w1700,d1650, l1800",
        ["1700:1", "1650:½", "1800:0"],
        "1700:1 1650:0,5 1800:0.0",
        [(1700, 1), (1650, 0.5), (1800, 0)],
    ],
)
def test_spellings_of_games(games):
    rows = elo(1500, games).games
    assert [(row.opponent, row.score) for row in rows] == [(1700, 1), (1650, 0.5), (1800, 0)]


@pytest.mark.parametrize("calculate", [elo, fide, uschess])
def test_a_game_against_an_unrated_player_is_listed_and_not_counted(calculate):
    result = calculate(1500, "Wunr")
    assert [(row.counted, row.reason) for row in result.games] == [(False, "unrated opponent")]
    assert result.new_rating == 1500


@pytest.mark.parametrize("calculate", [elo, fide, uschess])
def test_a_pending_game_shows_what_playing_it_gives(calculate):
    game = calculate(1500, "W1550 W1580 1600").pending[0]
    played = [calculate(1500, f"W1550 W1580 {letter}1600").new_rating for letter in "WDL"]
    assert [game.win.new_rating, game.draw.new_rating, game.loss.new_rating] == played


def test_results_are_frozen():
    with pytest.raises(dataclasses.FrozenInstanceError):
        elo(1500, "W1500").change = 100


@pytest.mark.parametrize("calculate", [elo, fide, uschess])
@pytest.mark.parametrize("bad", [float("nan"), float("inf"), 0, 4001, "x", True, [], {}, object()])
def test_the_library_raises_one_error_type(calculate, bad):
    with pytest.raises(InputError) as caught:
        calculate(bad, "W1500")
    assert caught.value.field == "rating"
    with pytest.raises(InputError) as caught:
        calculate(1500, [bad])
    assert caught.value.field == "games"
