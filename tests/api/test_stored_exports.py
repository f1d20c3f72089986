from pathlib import Path

from chessrate import rate
from tests.samples import EXAMPLES, everyone

EXPORTS = Path(__file__).parents[1] / "stored" / "version-1" / "exports"
RATINGS = {"Ada Alder": 1720, "Bruno Birch": 1655, "Chandra Cedar": 1540}


def test_a_players_table():
    result = rate(EXAMPLES / "club-night.csv", players=EXPORTS / "players.csv", system="fide")
    assert {p.name: p.rating for p in everyone(result) if p.rating} == RATINGS


def test_a_trf():
    players = everyone(rate(EXPORTS / "report.trf"))
    assert {p.name: p.rating for p in players if p.rating} == RATINGS
    assert [len(player.games) for player in players] == [3] * 4
