"""Ratings that other people published, reproduced from their games."""

import csv
import json

import pytest
from pytest import approx

from chessrate import history
from tests.replay.helpers import table
from tests.samples import CORPUS, needs_corpus


@needs_corpus
def test_the_office_ladder():
    games = (CORPUS / "history/office_chess_games.csv").read_bytes().splitlines(keepends=True)
    published = json.loads((CORPUS / "history/office_chess_published.json").read_text())
    players = history(b"".join(games[:143]), courses=99).players
    assert {player.name for player in players} == set(published)
    for player in players:
        ours = [1500, *(point.rating for point in player.course)]
        assert ours == approx(published[player.name], abs=1e-4)


@needs_corpus
def test_fivethirtyeights_from_2000():
    header, *lines = (CORPUS / "history/nfl_games.csv").read_text().splitlines()
    lines = [line for line in lines if line.split(",")[1] >= "2000"]
    published = {}
    for row in csv.DictReader([header, *lines]):
        for side in "12":
            published.setdefault(row[f"team{side}"], []).append(float(row[f"elo{side}"]))
    initial = table(
        *(f"{team},{each[0]}" for team, each in published.items()), header="name,rating"
    )
    options = {"k": 20, "advantage": 65, "margin": True, "regress": "1/3", "regress_to": 1505}
    result = history(table(*lines, header=header), initial=initial, courses=99, **options)
    assert result.games == 5593
    for team in result.players:
        before = [point.rating - point.change for point in team.course]
        assert before == approx(published[team.name], abs=0.01)


@needs_corpus
@pytest.mark.parametrize(
    ("name", "games", "players", "draws"),
    [
        ("tables/club_games_2023.csv", 70, 23, 8),
        ("tables/school_ladder.csv", 104, 33, 5),
        ("history/international_football.csv", 49_520, 337, 11_258),
        ("history/engine_gauntlet_2016.pgn", 270, 28, 87),
    ],
)
def test_real_records_load(name, games, players, draws):
    result = history(CORPUS / name)
    assert (result.games, len(result.players)) == (games, players)
    assert sum(player.draws for player in result.players) == 2 * draws


@pytest.mark.parametrize(
    ("white", "black", "score", "advantage", "white_after", "black_after"),
    [
        (
            "1500,350,.06",
            "1500,350,.06",
            1,
            0,
            (1662.2120, 290.2305, 0.0599993),
            (1337.7880, 290.2305),
        ),
        (
            "1500,350,.06",
            "1500,350,.06",
            1,
            11.782457,
            (1658.5575, 290.2538, 0.0599992),
            (1341.4425, 290.2538),
        ),
        (
            "1500,350,.06",
            "1500,350,.06",
            1,
            20.30966,
            (1655.9454, 290.2998, 0.0599992),
            (1344.0546, 290.2998),
        ),
        (
            "1400,79,.06",
            "1550,110,.065",
            1,
            0,
            (1422.6260, 77.4956, 0.0600065),
            (1506.3191, 105.8706),
        ),
        (
            "1200,60,.053",
            "1850,200,.062",
            1,
            0,
            (1216.7280, 59.9006, 0.0530131),
            (1635.9907, 196.9873),
        ),
        (
            "1200,60,.053",
            "1850,200,.062",
            0.5,
            0,
            (1208.0088, 59.9006, 0.0530025),
            (1745.7061, 196.9873),
        ),
        ("1500,,", "1500,,", 1, 0, (1741.4759, 396.6898, 0.0899983), (1258.5241, 396.6898)),
    ],
)
def test_lichess_vectors(white, black, score, advantage, white_after, black_after):
    initial = table(f"W,{white}", f"B,{black}", header="name,rating,deviation,volatility")
    result = history(
        table(f"W,B,{score}"), system="glicko2", period="game", initial=initial, advantage=advantage
    )
    b, w = sorted(result.players, key=lambda player: player.name)
    assert (w.rating, w.deviation, b.rating, b.deviation) == approx(
        (*white_after[:2], *black_after), abs=1e-4
    )
    assert w.volatility == approx(white_after[2], abs=1e-7)


def test_glickmans_example_as_a_record():
    initial = table(
        "A,1500,200", "B,1400,30", "C,1550,100", "D,1700,300", "E,1500,200", header="name,rating,rd"
    )
    games = table(
        "2026-03-01,A,B,1-0",
        "2026-03-02,C,A,1-0",
        "2026-03-31,A,D,0-1",
        header="date,white,black,result",
    )
    players = {
        each.name: each for each in history(games, system="glicko2", initial=initial).players
    }
    assert (players["A"].rating, players["A"].deviation) == approx((1464.050671, 151.516524))
    assert players["E"].deviation == approx(200.271417)
    assert (players["A"].provisional, players["B"].provisional) == (True, False)
