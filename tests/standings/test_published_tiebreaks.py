"""Published tie-breaks and places, and their counts in docs/accuracy.md."""

import json

import pytest

import chessrate
from tests.published import FOLDER
from tests.samples import CORPUS
from tests.test_accuracy_table import documented, tally

CASES = sorted((FOLDER / "tiebreaks").glob("*.json"))
USCHESS_CASES = sorted((CORPUS.parent / "cases" / "tiebreaks").glob("uschess_*.json"))
# Where the published value is not that of the rules.
KNOWN_DIFFERENCES = {
    "arad_2026": {
        *((121, code) for code in ("APRO/U1400", "ARO/C1/U1400")),  # An empty average, as 0.
        *((140, code) for code in ("BH/C1", "BH/M1/V2024")),  # A full-point bye, cut as voluntary.
    },
    "fide_exercise_swiss": {(12, "ARO/C1")},  # An empty average, as 0.
    "ussa_2026_round_robin": {(2, "SB")},  # 20, where the games give 17.5.
}


def compared(path, **options):
    """Whether each published value agrees, and each published row beside ours."""
    case = json.loads(path.read_text("utf-8"))
    options = options or {"tiebreaks": case["order"]}
    result = chessrate.standings(path.with_suffix(".trf"), **options)
    assert list(result.tiebreaks) == case["order"]
    players = {player.number: player for player in result.players}
    rows = [(row, players[row["no"]]) for row in case["rows"]]
    values = {
        (row["no"], code): theirs == ours
        for row, player in rows
        for code, theirs, ours in zip(
            case["order"], row["tiebreaks"], player.tiebreaks, strict=True
        )
        if theirs is not None
    }
    return values, rows


def assert_places(rows, *, splits_ties):
    for row, player in rows:
        level = sum(other.place == player.place for _, other in rows) if splits_ties else 1
        assert player.points == row["points"]
        assert player.place <= row["rank"] < player.place + level


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_fide(path):
    values, rows = compared(path)
    differences = {key for key, agrees in values.items() if not agrees}
    assert differences == KNOWN_DIFFERENCES.get(path.stem, set())
    assert_places(rows, splits_ties=path.stem == "frome_2026_open")


def test_the_documented_counts():
    exercises, events, places = [], [], []
    for path in CASES:
        values, rows = compared(path)
        (exercises if "exercise" in path.stem else events).extend(values.values())
        places += [row["rank"] == player.place for row, player in rows]
    assert documented("Tie-breaks: FIDE's") == tally(exercises)
    assert documented("Tie-breaks: three events") == tally(events)
    assert documented("Places: those") == tally(places)


@pytest.mark.skipif(not USCHESS_CASES, reason="other people's files are not in ../shared/cases")
def test_uschess():
    verdicts = []
    for path in USCHESS_CASES:
        values, rows = compared(path, system="uschess")
        assert_places(rows, splits_ties=True)
        verdicts += values.values()
    assert all(verdicts)
    assert documented("Tie-breaks: US Chess's") == tally(verdicts)
