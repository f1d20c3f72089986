"""Lists of several months and kinds, and links that do without them."""

import json

import pytest

from chessrate import fide
from chessrate.web.routes import respond
from tests.commands import find_players
from tests.samples import EXAMPLES

MARCH = (EXAMPLES / "standard_mar26frl.txt").read_text("utf-8")
# Only Alder, who is 2312 on the standard list, has a rapid rating.
APRIL = "\n".join(MARCH.replace("MAR26", "APR26").replace("2312", "2250").splitlines()[:2])


@pytest.fixture
def stored(cli, tmp_path):
    def store(name, text, *options):
        (tmp_path / name).write_text(text, "utf-8")
        return cli("players", "import", tmp_path / name, *options)

    store("standard.txt", MARCH)
    return store


def test_marchs_standard_list_works_beside_aprils_rapid_one(stored):
    stored("rapid.txt", APRIL)
    (alder,), (birch,) = find_players("alder").players, find_players("birch").players
    assert (alder.standard.rating, alder.rapid.rating) == (2312, 2250)
    assert (birch.standard.rating, birch.rapid) == (2188, None)
    result = fide(2000, ["D900000001", "D900000002"], kind="rapid", date="2026-04-10")
    assert [game.opponent for game in result.games] == [2250, 2188]
    assert "their standard one of 2026-03" in result.notes[0]


def test_aprils_list_never_overwrites_marchs(stored):
    ran = stored("standard.txt", APRIL, "--month", "2026-03")
    assert (ran.status, "list of 2026-04" in ran.err) == (2, True)
    assert find_players("alder").players[0].standard.rating == 2312


@pytest.mark.parametrize(
    ("fields", "shared"),
    [
        (
            {"rating": "900000003", "games": "W900000001 D1700@Ann 900000002"},
            {"rating": "2105", "k": "40", "born": "2010", "games": "W2312 D1700@Ann 2188"},
        ),
        (
            {"rating": "900000003", "k": "10", "opponent": "900000002"},
            {"rating": "2105", "k": "10", "opponent": "2188", "opponent_k": "20"},
        ),
        ({"games": "W900000001/?/? bye"}, {"games": "W2312/FM/ENG bye"}),
        (
            {"rating": "1900", "games": "W900000001", "events": "L900000002"},
            {"rating": "1900", "games": "W2312", "events": "L2188"},
        ),
    ],
    ids=["event", "game", "norm", "further-events"],
)
def test_a_shared_link_has_figures_in_place_of_ids(stored, fields, shared):
    status, text = respond("page/link", json.dumps(fields))
    assert (status, json.loads(text)) == (200, shared)
