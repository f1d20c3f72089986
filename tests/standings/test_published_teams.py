"""Tables of teams, against those that were published."""

import json
from pathlib import Path

import pytest

import chessrate
from tests.samples import CORPUS, needs_corpus
from tests.test_accuracy_table import documented, tally

OURS = Path(__file__).parent.parent / "published" / "teams"
# Their sources' licences do not let these be kept here.
ELSEWHERE = CORPUS.parent / "cases" / "teams"
CASES = [
    *(OURS / name for name in ("trf26_demonstration", "round_robin_league_013")),
    OURS / "swiss_manager_league_013",
    *(ELSEWHERE / name for name in ("fide_exercises", "swiss_manager_bye_wins", "olympiad_2022")),
    *(ELSEWHERE / name for name in ("school_section_a", "school_section_b")),
]


def ranked(stem, **more):
    if not stem.parent.is_dir():
        pytest.skip("this table is not in ../shared/cases/teams")
    case = json.loads(stem.with_suffix(".json").read_text("utf-8"))
    args = case["args"]
    file = next(path for suffix in (".trf", ".csv") if (path := stem.with_suffix(suffix)).exists())
    options = {"tiebreaks": args["tiebreaks"] or None, "system": args.get("system")}
    options |= {"top": args.get("top"), "rank_by": args.get("primary")}
    options["date"] = "2022-07-29" if "olympiad" in stem.name else None
    return case, chessrate.standings(file, **options, **more)


def comparisons(case, result):
    """Each published figure, with ours beside it."""
    ours = {team.name: team for team in result.teams}
    for team in case["teams"]:
        own = ours[team["name"]]
        yield from (
            (team["name"], key, team[key], getattr(own, key))
            for key in ("place", "match_points", "game_points")
        )
        for code, theirs, value in zip(
            result.team_tiebreaks, team["tiebreaks"], own.tiebreaks, strict=False
        ):
            # SSSC is printed to one decimal.
            is_rounded = code == "SSSC" and theirs and abs(value - theirs) <= 0.051
            yield team["name"], code, theirs, theirs if is_rounded else value


@pytest.mark.parametrize("stem", CASES, ids=lambda stem: stem.name)
def test_a_table_is_reproduced(stem):
    case, result = ranked(stem)
    known = [each for each in comparisons(case, result) if each[2] is not None]
    assert [each for each in known if each[2] != each[3]] == []
    assert len(known) >= 2 * len(case["teams"])
    counting = {team.name: list(team.players) for team in result.teams}
    assert all(counting[team["name"]] == team.get("players", []) for team in case["teams"])


def test_the_board_winners_of_an_olympiad():
    case, result = ranked(ELSEWHERE / "olympiad_2022", min_games=8)
    keys = ("board", "name", "points", "games", "performance")
    winners = [each for each in result.board_prizes if each.place == 1]
    assert [{key: getattr(each, key) for key in keys} for each in winners] == case["board_winners"]


@needs_corpus
def test_a_teams_bye_gives_its_players_nothing():
    result = chessrate.standings(CORPUS / "trf" / "sharly_trf26_team.trf")
    assert max(player.points for player in result.players) <= 2


@needs_corpus
def test_wins_against_empty_boards_are_found_in_the_points_column():
    result = chessrate.standings(CORPUS / "trf" / "crete_cup_2024_team.trf")
    assert "The points column shows 12 wins against an empty board." in result.notes


@pytest.mark.parametrize(
    ("label", "stem"),
    [
        ("FIDE's worked exercises", ELSEWHERE / "fide_exercises"),
        ("chess-results.com's sample Swiss", ELSEWHERE / "swiss_manager_bye_wins"),
        ("seven of the 2022 Olympiad", ELSEWHERE / "olympiad_2022"),
        ("the TRF26 demonstration file", OURS / "trf26_demonstration"),
    ],
)
def test_the_documented_counts(label, stem):
    known = [each for each in comparisons(*ranked(stem)) if each[2] is not None]
    assert documented(f"Teams: {label}") == tally(each[2] == each[3] for each in known)
