"""A file that comes into a record doubles no game and drops none unsaid."""

import pytest

from chessrate.games.review import CORRECTED, DELETED, UNMATCHED
from tests.player_record.keeper import Keeper

WEEKEND = [("17", "Birch, Bruno", 1700), ("18", "Cedar, Cy", 1750), ("18", "Dale, Di", 1850)]


def pgn(games=WEEKEND, names=("Berg, Anna",) * 3):
    tags = (
        {"Event": "Open", "Date": f"2026.01.{day}", "White": name, "Black": other}
        | {"BlackElo": rating, "Result": "1-0"}
        for name, (day, other, rating) in zip(names, games, strict=False)
    )
    texts = ("".join(f'[{k} "{v}"]\n' for k, v in each.items()) + "\n1-0\n\n" for each in tags)
    return {"name": "games.pgn", "content": "".join(texts)}


@pytest.mark.parametrize("day", ["2026-01-17", "2026-01-19"])
@pytest.mark.parametrize("has_names", [True, False])
def test_a_weekend_entered_under_one_day_is_not_doubled(day, has_names):
    record = Keeper(rating="1800")
    for _, name, rating in WEEKEND:
        opponent = name.partition(",")[0] * has_names
        record.enter(date=day, opponent=opponent, opponent_rating=str(rating), result="win")
    assert record.drop(pgn())["added"]["count"] == 0
    assert [game["date"][-2:] for game in record.games.values()] == ["17", "18", "18"]
    assert record.drop(pgn())["changes"] == {}


def test_a_game_entered_by_hand_that_matches_none_is_shown_and_kept():
    record = Keeper()
    record.enter(date="2026-01-18", opponent_rating="2100", result="loss")
    record.enter(date="2026-02-18", opponent_rating="1700", result="win")
    review = record.drop(pgn())
    assert review["others"][UNMATCHED]["games"] == ["loss against 2100 (2026-01-18)"]
    assert (review["needs_a_look"], len(record.games)) == (True, 5)


@pytest.mark.parametrize("player", ["", "Berg, Anna"])
def test_a_game_under_the_players_initial_is_theirs(player):
    record = Keeper(player=player)
    review = record.drop(pgn(names=["Berg, Anna", "Berg, A.", "Berg, Anna"]))
    assert (len(record.games), "Berg, A." in review["notes"][0]) == (3, True)


def test_the_file_undoes_no_correction_and_no_deletion():
    record = Keeper()
    record.drop(pgn())
    record.correct(1700, result="draw", date="2026-03-01")
    record.delete(1850)
    review = record.drop(pgn())
    assert (review["changes"], review["questions"]) == ({}, [])
    assert [*review["others"]] == [CORRECTED, DELETED]


def test_a_rematch_in_the_next_file_is_new():
    record = Keeper()
    record.drop(pgn())
    review = record.drop(pgn([("19", "Birch, Bruno", 1700)]))
    assert (review["outcome"], review["questions"]) == ("Added 1 game.", [])
