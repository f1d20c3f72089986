"""A club's list from month to month, and fit to publish."""

import csv
import shutil

import pytest

from chessrate import InputError, history
from chessrate.systems.logistic import expected_score
from tests.replay.helpers import ratings, table
from tests.samples import EXAMPLES, FAULTS

LADDER = EXAMPLES / "club-ladder.csv"
HEADER, *ROWS = LADDER.read_text("utf-8").splitlines()
KEPT = (
    "rating",
    "deviation",
    "volatility",
    "peak",
    "career_games",
    "career_wins",
    "career_draws",
    "career_losses",
)


def figures(players):
    return {(each["name"], key): each[key] for each in players for key in KEPT}


@pytest.mark.parametrize(
    "options",
    [["--k", "tiers"], ["--system", "glicko2"], ["--system", "glicko2", "--period", "game"]],
    ids=" ".join,
)
def test_month_by_month_equals_all_at_once(cli, tmp_path, options):
    # With no games in March, so that a month passes between two lists.
    rows = [row for row in ROWS if row[5:7] != "03"]
    earlier = []
    for month in ("01", "02", "04", "05"):
        (tmp_path / "games.csv").write_bytes(
            table(*(row for row in rows if row[5:7] == month), header=HEADER)
        )
        latest = cli(
            "history",
            tmp_path / "games.csv",
            *earlier,
            *options,
            "--json",
            "-o",
            tmp_path / f"{month}.csv",
        )
        earlier = [tmp_path / f"{month}.csv"]
    (tmp_path / "all.csv").write_bytes(table(*rows, header=HEADER))
    whole = cli("history", tmp_path / "all.csv", *options, "--json")
    assert figures(latest.json["players"]) == pytest.approx(
        figures(whole.json["players"]), abs=0.01
    )


@pytest.mark.parametrize("name", ["list.csv", "list.xlsx"])
def test_a_list_given_with_the_games_is_the_starting_list(cli, tmp_path, name):
    cli("history", FAULTS / "club-january.csv", "-o", tmp_path / name)
    so_far = FAULTS / "club-so-far.csv"
    assert ratings([tmp_path / name, so_far]) == pytest.approx(ratings(so_far), abs=0.01)
    assert ratings([table("A,1600", header="name,rating"), table("A,B,1/2-1/2")])["A"] > 1590


def test_a_list_as_of_a_day():
    assert ratings(FAULTS / "club-so-far.csv", until="2026-01-22") == ratings(
        FAULTS / "club-january.csv"
    )
    with pytest.raises(InputError, match="needs games with dates"):
        history(table("A,B,1-0"), until="2026-01-22")


def test_movement_and_idle_members():
    games = table(
        "2026-01-08,A,B,1-0", "2026-01-08,C,D,1/2-1/2", "2026-02-05,C,A,1-0", header=HEADER
    )
    players = history(games, since="2026-02-05", k=32).players
    gain = 32 * (1 - expected_score(1500, 1516))
    assert [(p.name, p.places_gained, p.idle) for p in players] == [
        ("C", 1, False),
        ("D", 1, True),
        ("A", -2, False),
        ("B", 0, True),
    ]
    assert [p.points_gained for p in players] == pytest.approx([gain, 0, -gain, 0])


def test_those_with_few_games_are_not_ranked_but_are_carried_on(cli, tmp_path):
    (tmp_path / "games.csv").write_bytes(table("A,B,0-1", "A,C,1-0"))
    outputs = ["-o", tmp_path / "list.csv", "-o", tmp_path / "list.html"]
    ran = cli(
        "history",
        tmp_path / "games.csv",
        "--min-games",
        2,
        "--title",
        "<Spring>",
        "--json",
        *outputs,
    )
    assert [(each["name"], each["place"]) for each in ran.json["players"]] == [("A", 1)]
    assert len(history(table("A,B,1-0"), initial=tmp_path / "list.csv").players) == 3
    page = (tmp_path / "list.html").read_text("utf-8")
    assert ("&lt;Spring&gt;" in page, "<Spring>" in page, "Opponent" in page) == (True, False, True)


@pytest.mark.parametrize("order", [1, -1])
def test_each_game_is_written_once_with_the_ratings_before_it(cli, tmp_path, order):
    rows = ["2026-01-08,=A,B,1-0", "2026-01-09,B,=A,1/2-1/2"][::order]
    (tmp_path / "games.csv").write_bytes(table(*rows, header=HEADER))
    assert cli("history", tmp_path / "games.csv", "--games-out", tmp_path / "out.csv").status == 0
    header, first, second = csv.reader((tmp_path / "out.csv").read_text("utf-8").splitlines())
    assert header == [
        "date",
        "player1",
        "player2",
        "score",
        "rating1",
        "rating2",
        "expected",
        *("change", "line", "deviation1", "deviation2"),
    ]
    assert first[8:] == ["2" if order == 1 else "3", "", ""]
    assert first[:8] == ["2026-01-08", "'=A", "B", "1.0", "1500.0", "1500.0", "0.5", "16.0"]
    chance = expected_score(1484, 1516)
    assert list(map(float, second[4:8])) == pytest.approx([1484, 1516, chance, 32 * (0.5 - chance)])
    assert (
        "is an input"
        in cli("history", tmp_path / "games.csv", "--games-out", tmp_path / "games.csv").err
    )


def test_the_trial_of_k_scores_the_expectations_that_are_reported():
    games = []
    result = history(LADDER, k=24, advantage=30, compare_k=True, on_game=games.append)
    (trial,) = [each for each in result.k_trials if each.k == 24]
    assert trial.brier == pytest.approx(
        sum((game.score - game.expected) ** 2 for game in games) / 68
    )
    plainly = history(LADDER, k=24, advantage=30, compare_k=True, floor=1)
    assert [each.log_loss for each in result.k_trials] == pytest.approx(
        [each.log_loss for each in plainly.k_trials]
    )


def test_files_that_follow_one_another_are_streamed(monkeypatch):
    monkeypatch.setattr("chessrate.model.limits.SORTED_GAMES", 0)
    months = [table(*(row for row in ROWS if row[6] == month), header=HEADER) for month in "12345"]
    assert ratings(months) == ratings(LADDER)


def codes(result, level="warning"):
    return [note.code for note in result.messages if note.level == level]


@pytest.fixture
def folder(cli, tmp_path):
    """June's games, beside the list that the spring ended with."""
    cli("history", EXAMPLES / "club-ladder.csv", "-o", tmp_path / "spring.csv")
    shutil.copy(EXAMPLES / "club-june.csv", tmp_path)
    return tmp_path


def test_a_list_in_the_folder_is_the_starting_list(folder):
    named = history(folder / "club-june.csv", initial=folder / "spring.csv")
    assert history(folder).rows() == named.rows()
    (folder / "winter.csv").write_text("name,rating\nAda Alder,1600\n")
    with pytest.raises(InputError, match=r"Both spring\.csv and winter\.csv"):
        history(folder)


def test_slips_in_the_second_month(folder):
    assert "other-system" in codes(history(folder, system="glicko2"), "assumption")
    with pytest.raises(InputError, match="give a later day"):
        history(folder, until="2026-02-01")
    with pytest.raises(InputError, match="is a rating list"):
        history(folder / "spring.csv")


def test_an_export_has_the_movement_and_still_carries_on(cli, tmp_path):
    path = tmp_path / "list.csv"
    cli("history", EXAMPLES / "club-ladder.csv", "--since", "2026-05-01", "-o", path)
    assert "points_gained,places_gained" in path.read_text("utf-8")
    assert codes(history(EXAMPLES / "club-june.csv", initial=path)) == []


def test_many_games_with_no_result():
    assert codes(history(b"white,black,result\n" + b"A,B,1-0\nB,C,\n" * 10)) == ["many-unrated"]


def test_a_game_keeps_the_day_of_its_own_zone():
    games = b"date,white,black,result\n2026-03-31T20:00:00-04:00,A,B,1-0\n"
    assert history(games, until="2026-03-31").last_day.isoformat() == "2026-03-31"


def test_a_hidden_player_has_no_place_and_a_wrong_name_is_reported():
    result = history(table("A,B,1-0", "C,D,1/2-1/2"), hide=["a", "Z"])
    assert [(each.place, each.name) for each in result.players] == [(1, "C"), (2, "D"), (3, "B")]
    assert [(each.name, each.rating) for each in result.hidden] == [("A", 1516)]
    assert (result.messages[0].code, "'Z'" in result.notes[0]) == ("unused-hide", True)


def test_the_published_page_has_its_day_its_newcomers_and_its_idle(cli, tmp_path):
    rows = ["2026-01-08,A,B,1-0", "2026-02-05,C,A,1-0", "2026-03-05,B,A,1-0"]
    (tmp_path / "games.csv").write_bytes(table(*rows, header=HEADER))
    days = ["--since", "2026-02-01", "--until", "2026-02-28"]
    cli("history", tmp_path / "games.csv", *days, "--title", "Club", "-o", tmp_path / "list.html")
    page = (tmp_path / "list.html").read_text("utf-8").partition("<body>")[2]
    assert [page.count(each) for each in (">Club<", "As of 2026-02-28", ">new<", ">idle<")] == [
        1
    ] * 4


def test_part_of_a_name_to_hide_is_asked_about():
    with pytest.raises(InputError, match="fits Ada Alder"):
        history(LADDER, hide=["Ada"])
