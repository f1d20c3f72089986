import io

import openpyxl
import pytest

from chessrate import InputError, career, history, rate
from tests.careers.helpers import HEADER, codes, log, main_career
from tests.samples import CORPUS, EXAMPLES, FOLDER, needs_corpus, warnings_of
from tests.samples.builders import workbook

LOG = EXAMPLES / "my-games.csv"
OPTIONS = {"system": "fide", "rating": 1712, "date": "2026-05-02"}


@needs_corpus
@pytest.mark.parametrize("system", ["elo", "fide", "uschess"])
@pytest.mark.parametrize(
    ("name", "games"),
    [
        ("chesscom_colour_outcome.csv", 150),
        ("hand_grade_result.csv", 8),
        ("lichess_own_export.pgn", 60),
        ("otb_career_partial_dates.pgn", 168),
        ("otb_lichess_study_uschess.pgn", 63),
    ],
)
def test_real_logs(system, name, games):
    careers = career(CORPUS / "logs" / name, system=system).careers
    assert len({game.where for each in careers for game in each.log}) == games


def test_a_clean_log_and_what_a_coach_looks_for():
    result = career(LOG, **OPTIONS)
    (found,) = result.careers
    assert (found.games, found.score, warnings_of(result)) == (11, 7.5, set())
    assert [(each.games, each.score) for each in found.splits[:2]] == [(6, 4), (5, 3.5)]
    # 3.5 of 5 against an average of 1756 is 70%, worth 149.
    assert (found.by_event[0].performance, found.best_wins[0].opponent) == (1905, "Kofi Kapok")
    assert (found.milestone.rating, [year.name for year in found.by_year]) == (1800, ["2026"])


@pytest.mark.parametrize(
    ("header", "rows", "score"),
    [
        ("opponent_rating,result", ["1500,1-0", "1500,W", "1500,=", "1500,loss"], 2.5),
        (
            "opponent_rating,colour,result",
            ["1500,B,1-0", "1500,black,0-1", "1500,B,1", "1500,B,W"],
            3,
        ),
        ("Opponent's Elo,Res", ["1500,+", "1500,-", "1500,="], 1.5),
        ("opponent,rating,result", ["A,1500,1", "bye,,1", "B,1500,forfeit"], 1),
    ],
)
def test_results_are_the_owners(header, rows, score):
    assert main_career(log(*rows, header=header), "elo").score == score


def test_newest_first_and_a_workbook_give_the_same():
    header, *rows = LOG.read_text("utf-8").splitlines()
    book = workbook([["Members"], ["Ada"]], [line.split(",") for line in (header, *rows)])
    files = (LOG, log(*rows[::-1], header=header), book)
    assert len({career(file, **OPTIONS).careers[0].live_rating for file in files}) == 1


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ("2026-03-07,A,17x0,1", "rating"),
        ("2026-03-07,A,1700,2", "not a result"),
        ("soon,A,1700,1", "not a date"),
        ("2026-03-07,A,B,1700,1", "more cells"),
    ],
)
def test_a_bad_row_is_named(row, words):
    with pytest.raises(InputError, match=f"line 3.*{words}"):
        main_career(log("2026-03-07,A,1700,1", row))


def test_a_game_with_no_date_or_rating_is_listed_and_not_guessed_at():
    games = log("2026-03-07,A,1700,1", "2026.??.??,A,1700,1", "2026-03-08,A,UNR,1")
    found = main_career(games, rating=1700)
    assert (found.rating, found.games) == (1710, 3)
    assert [game.reason for game in found.log] == [None, "unrated opponent", "no date"]


def test_games_after_the_date_are_left_out():
    assert career(LOG, **OPTIONS | {"date": "2026-01-31"}).careers[0].games == 5


@pytest.mark.parametrize("name", ["event.trf", "event.pgn", "games.csv"])
def test_a_tournament_gives_what_rate_gives(name):
    (expected,) = rate(FOLDER / name, system="fide", player="Cedar").events[0].players
    assert main_career(FOLDER / name, player="Cedar").rating == expected.new_rating


def test_a_game_in_two_files_counts_once_but_two_in_one_do_not():
    own = log(
        "2026-03-14,Open,Ann Alder,2100,0",
        *["2026-04-04,Match,Hugo,1800,1"] * 2,
        header="date,event,opponent,opponent_rating,result",
    )
    files = [own, FOLDER / "event.pgn", FOLDER / "event.trf"]
    assert main_career(files, player="Cedar").games == 4
    assert "repeated-games" in codes(files, player="Cedar")


def test_the_owner_is_found_or_asked_for():
    games = log("2026-03-07,Ann,Bo,1-0", "2026-03-08,Cy,Ann,1-0", header="date,white,black,result")
    assert career(games).player == "Ann"
    with pytest.raises(InputError, match=r"whose record.*player="):
        career(FOLDER / "event.trf")
    coach = log("Ann,Bo,1500,1", "Cy,Bo,1500,0", header="player,opponent,opponent_rating,result")
    assert main_career(coach, "elo", player="cy").rating == 1484


def test_one_name_for_two_editions_and_two_spellings_for_one_event():
    rows = (
        "2025-03-07,City Open",
        "2026-03-07,City Open",
        "2026-03-08,City Opne",
        "2026-03-09,City Open B",
    )
    found = main_career(log(*(f"{row},1700,1" for row in rows)), rating=1700)
    assert [event.games for event in found.by_event] == [1, 2, 1]


@pytest.mark.parametrize("read", [rate, history])
@pytest.mark.parametrize(
    "file", [LOG, workbook([HEADER.split(","), ["2026-03-07", "A", 1700, 1]])], ids=["csv", "xlsx"]
)
def test_rate_and_history_point_here(read, file):
    with pytest.raises(InputError, match=r"log of one player.*career"):
        read(file)


def test_a_setting_of_another_system_is_a_warning():
    assert "unused-option" in codes(LOG, rating=1712, floor=1500)


def test_the_command_and_its_reports(cli, tmp_path):
    (tmp_path / "log.csv").write_bytes(log("2026-03-07,<b>=A1,1700,1", "2026-04-07,=B1,1710,1"))
    outputs = [word for name in ("r.html", "r.xlsx", "r.csv") for word in ("-o", tmp_path / name)]
    ran = cli(
        "career",
        tmp_path / "log.csv",
        "--system",
        "fide",
        "--rating",
        1700,
        "--rating",
        "blitz:1500",
        "--date",
        "2026-04-20",
        "--explain",
        *outputs,
    )
    assert "FIDE standard: 1710, live 1720, 1720 on the list of 2026-05-01" in ran.out
    assert "B.02 8.3.4" in ran.out
    page = (tmp_path / "r.html").read_text("utf-8")
    assert ("<b>=A1" in page, "<circle" in page, "--k" in page) == (False, True, False)
    book = openpyxl.load_workbook(io.BytesIO((tmp_path / "r.xlsx").read_bytes()))
    assert book["Games"]["C3"].data_type == "s"
