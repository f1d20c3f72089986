"""Lichess's variant of Glicko-2, against the changes that the site published."""

import pytest

from chessrate import history
from tests.published import load
from tests.replay.helpers import table
from tests.test_accuracy_table import documented, tally


def change(case, header="date,white,black,result", **options):
    (game,) = case["games"]
    row = (
        f"Own,Other,{game['score']}"
        if game["colour"] == "white"
        else f"Other,Own,{1 - game['score']}"
    )
    initial = table(
        f"Own,{case['rating']},{case['inferred']['deviation']},0.06",
        f"Other,{game['opponent']},50,0.06",
        header="name,rating,deviation,volatility",
    )
    games = table(f"{case['date']}-15,{row}", header=header)
    players = history(games, system="glicko2", speed="blitz", initial=initial, **options).players
    return next(each.rating for each in players if each.name == "Own") - case["rating"]


def test_the_published_changes_from_december_2025():
    cases = load("lichess_blitz.json")["cases"]
    # The site shows truncated ratings, so either neighbouring whole number agrees.
    assert documented("Lichess") == tally(
        abs(change(c) - c["published"]["change"]) < 1 for c in cases
    )


def test_white_has_an_advantage_from_december_2025_and_only_where_colours_are_known():
    game = {"opponent": 1800, "score": 0.5, "colour": "white"}
    before, after = (
        {"date": month, "rating": 1800, "inferred": {"deviation": 45}, "games": [game]}
        for month in ("2025-11", "2025-12")
    )
    assert change(after) == pytest.approx(change(before, advantage=11.782457))
    assert change(after) < 0
    assert (
        change(before)
        == change(after, advantage=0)
        == change(after, "date,player1,player2,result")
        == 0
    )
