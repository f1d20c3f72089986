"""One made-up event, written in every format that is read. No player in it is real."""

from pathlib import Path

import pytest

from chessrate import history, rate

FOLDER = Path(__file__).parent
EXAMPLES = FOLDER.parent.parent / "examples"
FAULTS = FOLDER.parent / "faults"
CORPUS = FOLDER.parents[2] / "shared" / "corpus"
needs_corpus = pytest.mark.skipif(
    not CORPUS.is_dir(), reason="other people's files are not in ../shared/corpus"
)

RATINGS = {"Alder": 2100, "Brühl": 1950, "Cedar": 1800, "Dogwood": 1650, "Elm": None}
GAMES = [
    ("Alder", "Brühl", 0.5),
    ("Alder", "Cedar", 1),
    ("Alder", "Elm", 1),
    ("Brühl", "Cedar", 0),
    ("Brühl", "Dogwood", 0.5),
]


def text_of(name):
    return (FOLDER / name).read_text("utf-8")


def surname(name):
    return next(each for each in RATINGS if each.lower() in name.lower())


def games_of(event):
    """Each game once, in the form of GAMES, after checking that both sides list it."""
    sides = sorted(
        (surname(player.name), surname(game.opponent_name), game.score)
        for player in event.players
        for game in player.games
    )
    assert sides == sorted((other, own, 1 - score) for own, other, score in sides)
    return [side for side in sides if side[0] < side[1]]


def everyone(result):
    return [player for event in result.events for player in event.players]


def named(result, name):
    return next(player for player in everyone(result) if name in player.name)


def notes_of(result):
    return " ".join(note for event in result.events for note in event.notes)


def warnings_of(result):
    """Their codes, for a tournament's result or any other."""
    parts = getattr(result, "events", [result])
    return {note.code for part in parts for note in part.messages if note.level == "warning"}


both_ways = pytest.mark.parametrize("read", [rate, history])
