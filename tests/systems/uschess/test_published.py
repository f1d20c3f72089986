from datetime import date

import pytest

from chessrate.model.game import Game
from chessrate.systems.uschess.entrant import Conditions, Entrant
from chessrate.systems.uschess.section import five_steps
from tests.published import SCORES, USCHESS_SECTIONS, agrees, load, rate_uschess_section


@pytest.mark.parametrize("name", USCHESS_SECTIONS)
def test_every_official_result(name):
    section = load(f"uschess/{name}.json")
    results = rate_uschess_section(section, with_inferred=True)
    assert [p["pair"] for p in section["players"] if not agrees(results[p["pair"]], p)] == []


def test_both_passes_of_a_real_section():
    players = load("uschess/2026-08-30-scholastic-R.json")["players"]
    entrants = {p["pair"]: Entrant(p["pre"], p["prior_games"]) for p in players}
    games = {
        p["pair"]: [
            Game(None, SCORES[c["result"]], None, c["opponent"])
            for c in p["rounds"]
            if c["result"] in SCORES
        ]
        for p in players
    }
    day = date(2026, 8, 30)
    outcomes = five_steps(entrants, games, Conditions("regular", day, day, dual=True))

    first = [outcome.first_pass.rating for outcome in outcomes.values()]
    second = [outcome.last_pass.rating for outcome in outcomes.values()]
    assert first == pytest.approx([666.06, 494.53, 139.51, 499.22, 186.74, 142.69], abs=0.01)
    assert second == pytest.approx([656.85, 500.21, 133.82, 514.33, 188.04, 148.72], abs=0.01)
    winner = outcomes[1].last_pass
    working = (winner.effective_games, winner.k, sum(winner.expected), winner.bonus)
    assert working == pytest.approx((9.0298, 66.5013, 2.0780, 41.315), abs=0.001)
