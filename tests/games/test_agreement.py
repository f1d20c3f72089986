"""Every command finds the same people and the same games, which are the true ones."""

import random

import pytest

from chessrate import career, fit, history, rate
from chessrate.formats import detect
from tests.club.organiser import Organiser, ask
from tests.games.tables import NAMESAKES, SPELLINGS, random_games, true_records, written


def by_rate(files, people):
    (event,) = rate(files).events
    return [(sum(game.counted for game in each.games), each.score) for each in event.players]


def by_history(files, people):
    return [(each.games, each.wins + each.draws / 2) for each in history(files).players]


def by_fit(files, people):
    return [(each.games, each.score) for each in fit(files).players]


def by_career(files, people):
    names = [*(spellings[0] for spellings in SPELLINGS), *NAMESAKES.values()][:people]
    logs = [career(files, player=name, rating=1500).careers[0].log for name in names]
    scores = [[game.score for game in log if not game.reason] for log in logs]
    return [(len(each), sum(each)) for each in scores]


def by_club(files, people):
    listed = ask("club", {"club": Organiser(*files).fields})["result"]["players"]
    return [(each["games"], each["wins"] + each["draws"] / 2) for each in listed]


COMMANDS = [by_rate, by_history, by_fit, by_career, by_club]


@pytest.mark.parametrize("seed", range(30))
def test_one_table(seed, monkeypatch):
    chance = random.Random(seed)
    monkeypatch.setattr(detect, "PIECE_BYTES", chance.choice((1000, 100_000)))
    monkeypatch.setattr("chessrate.games.order.GAMES_IN_BATCH", 1)
    people = chance.choice((4, 6, 8))
    games = random_games(chance, people)
    files = [written(chance, games, has_ids=people == 8)]
    for command in COMMANDS:
        assert sorted(command(files, people)) == true_records(games), command.__name__


@pytest.mark.parametrize("seed", range(30))
def test_two_tables_that_overlap(seed):
    chance = random.Random(seed)
    people = chance.choice((4, 6, 8))
    games = random_games(chance, people)
    parts = games[: people + 8], games[chance.randrange(people + 3) :]
    files = [written(chance, each, has_ids=people == 8) for each in parts]
    for command in COMMANDS:
        assert sorted(command(files, people)) == true_records(games), command.__name__
