"""A kept club's members, its list, and its workbook."""

import io
import json
from pathlib import Path

import openpyxl
import pytest

from chessrate import InputError, fit, history
from tests.club.organiser import Organiser, ask, sheet
from tests.replay.helpers import ratings
from tests.samples import EXAMPLES

LADDER = (EXAMPLES / "club-ladder.csv").read_bytes()
STORED = Path(__file__).parents[1] / "stored" / "club-1"
FIGURES = ("place", "name", "rating", "deviation", "peak", "career_games", "places_gained", "idle")


def listed(players):
    return [player[key] for player in players for key in FIGURES]


def used_club(**options):
    club = Organiser(LADDER, **options)
    club.edit("Ada Alder", name="=Ada Ash", rating="1810")
    club.edit(None, name="Ivy Ilex")
    club.edit(None, name="I. Ilex", rating="1400")
    club.edit(None, name="Newt Nettle")
    club.play("2026-06-04,Ivy Ilex,Bruno Birch,1-0")
    club.play("2026-06-04,I. Ilex,Hugo Hazel,1/2-0")
    club.mark("I. Ilex", into=club.key("Ivy Ilex"))
    club.mark("Hugo Hazel", hidden=True)
    club.correct(0, result="0-1")
    club.delete(1)
    return club


def edited(content, edit):
    book, saved = openpyxl.load_workbook(io.BytesIO(content)), io.BytesIO()
    edit(book)
    book.save(saved)
    return saved.getvalue()


def test_a_game_entered_by_hand_is_in_the_season_under_way():
    header = "date,white,black,result,season"
    rows = ["2025-03-01,Ann,Bob,1-0,2024/25", "2025-10-01,Ann,Bob,1-0,2025/26"]
    club = Organiser(sheet(*rows, header=header), regress="0.5")
    club.play("2025-10-08,Bob,Ann,1-0")
    whole = sheet(*rows, "2025-10-08,Bob,Ann,1-0,2025/26", header=header)
    assert club.ratings() == pytest.approx(ratings(whole, regress=0.5))


def test_the_list_is_that_of_the_games_as_they_now_stand():
    club = used_club(k="24")
    start = sheet("=Ada Ash,1810", "Ivy Ilex,1400", header="name,rating")
    expected = ratings(sheet(*club.rows()), initial=start, k=24)
    del expected["Hugo Hazel"]
    assert club.ratings() == pytest.approx(expected)
    assert [each["place"] for each in club.result()["players"]] == list(range(1, 9))


@pytest.mark.parametrize(
    "options",
    [
        {"k": "24", "k_new": "40", "start": "1400", "compare_k": True},
        {"system": "glicko2", "period": "week", "advantage": "-20"},
        {"title": "=Spring", "since": "2026-04-01", "until": "2026-05-14", "min_games": "15"},
    ],
    ids=["elo", "glicko2", "published"],
)
def test_the_workbook_gives_the_same_list_to_history_and_to_the_page(options):
    club = used_club(**options)
    expected, book = pytest.approx(listed(club.result()["players"])), club.workbook()
    read = history(book).to_dict()
    assert listed(read["players"]) == expected
    assert [each for each in read["messages"] if each["level"] == "warning"] == []

    reopened = Organiser()
    assert reopened.drop(book)["name"] == "Made-up club"
    reopened.options = {name: reopened.fields[name] for name in options}
    reopened.options["compare_k"] = reopened.fields.get("compare_k") == "yes"
    assert listed(reopened.result()["players"]) == expected
    assert len(reopened.kept("member")) == 10
    # It still knows what was corrected, deleted and renamed.
    assert reopened.offer(LADDER)["changes"] == club.offer(book)["changes"] == {}


def test_a_workbook_carries_its_starting_list():
    header, *rows = LADDER.decode().splitlines()
    exported = Organiser(sheet(*rows[:30], header=header)).download("history", "xlsx")
    book = Organiser(exported, LADDER).workbook()
    assert ratings(book) == pytest.approx(ratings(LADDER))
    assert Organiser(book).ratings() == pytest.approx(ratings(LADDER))


def test_options_and_more_files_go_with_a_workbook():
    club = Organiser(LADDER, k="24")
    club.edit("Ada Alder", name="Ada Ash")
    book, june = club.workbook(), sheet("2026-06-04,Ada Alder,Hugo Hazel,0-1")
    for options in ({"k": 16}, {"system": "glicko2"}):
        expected = ratings([LADDER, june], **options)["Ada Alder"]
        assert ratings([book, june], **options)["Ada Ash"] == pytest.approx(expected)
    assert fit(book).players[0].rating == pytest.approx(fit(LADDER).players[0].rating)


def test_a_workbook_that_was_edited_is_read_as_it_stands():
    def add(book):
        book["Games"].append(["2026-06-04", "Ada Alder", "Hugo Hazel", "0-1"])
        book["Games"]["D2"] = "1/2-1/2"
        book.create_sheet("June").append(["Ann", "Bob", "1-0"])

    club = Organiser(LADDER)
    book = edited(club.workbook(), add)
    assert "The sheet June is not read" in history(book).notes[0]
    club.drop(book)
    assert (len(club.rows()), club.rows()[0][-7:]) == (69, "1/2-1/2")
    assert club.ratings() == pytest.approx(ratings(book))


@pytest.mark.parametrize(
    ("title", "cell", "value", "message"),
    [
        ("Games", "D5", "maybe", "sheet Games: line 5"),
        ("Club settings", "B2", "3", "A later chessrate"),
        ("Club settings", "B4", "high", "sheet Club settings: K must"),
    ],
)
def test_a_fault_in_a_workbook_is_pointed_to(title, cell, value, message):
    book = edited(
        Organiser(LADDER, k="24").workbook(), lambda book: book[title].__setitem__(cell, value)
    )
    with pytest.raises(InputError, match=message):
        history(book)


def test_names_stay_text_and_a_hidden_member_is_not_published():
    club = used_club(title="<b>June</b>")
    book = openpyxl.load_workbook(io.BytesIO(club.workbook()))
    assert "f" not in {cell.data_type for each in book for row in each for cell in row}
    page = club.download("history", "html").decode()
    assert ("Hugo" in page, "<b>June" in page, page.count(">&lt;b&gt;June")) == (False, False, 2)
    assert b"Hugo Hazel" in club.download("history", "csv")
    assert "Hugo Hazel" not in json.dumps(ask("club-fit", club.request()))


def test_fitted_ratings_and_head_to_head():
    club = Organiser(sheet(*["2026-01-08,Ann,Bob,1-0"] * 3, "2026-01-08,Ann,Bob,0-1"), k="24")
    # Three quarters is 400 x log10(3) points.
    assert ask("club-fit", club.request())["verdict"].startswith("Ann leads by 190.8")
    assert ask("club", club.request() | {"player": "Bob"})["opponents"] == [["Ann", 1, 0, 3]]


@pytest.mark.parametrize(
    ("typed", "field"),
    [({"name": name}, "name") for name in ("", "bye", "TBD", "A+B", "Total", "ada  alder")]
    + [({"name": "Ivy", "rating": "high"}, "rating"), ({"name": "Ivy (1500)"}, "name")]
    + [({"name": name}, "name") for name in ("'=Ivy", "I\x01vy")]
    + [({"name": "Ivy", "aliases": "Hugo Hazel"}, "aliases")],
)
def test_a_member_who_would_spoil_the_list_is_refused(typed, field):
    assert Organiser(LADDER).edit(None, status=400, **typed)["field"] == field


@pytest.mark.parametrize(
    "route", ["club", "club-fit", "club-contents", "club-import", "club-member"]
)
@pytest.mark.parametrize(
    "club",
    [[], {"version": 3}, {"member a": 1}, {"game a": {"result": []}}, {"last day": "today"}],
)
def test_a_damaged_club_is_refused(route, club):
    assert ask(route, {"club": club}, 400)["field"] == "club"


def test_a_path_is_never_opened():
    for file in (str(EXAMPLES / "club-ladder.csv"), {"path": str(EXAMPLES / "club-ladder.csv")}):
        assert "A file" in ask("club-import", {"club": {}, "files": [file]}, 400)["error"]


def test_version_1_opens():
    """With K 20, Ann (1600) beats Bob (1600), and Cy and Di draw. Di is hidden."""
    expected = {"Ann Alder": 1610, "Bob Birch": 1590, "Cy Cedar": 1500}
    club = Organiser(k="20")
    club.fields = json.loads((STORED / "backup.json").read_text("utf-8"))["records"][0]["fields"]
    assert club.ratings() == ratings(STORED / "club.xlsx") == expected
    reopened = Organiser((STORED / "club.xlsx").read_bytes())
    games = (STORED / "games.csv").read_bytes()
    assert club.offer(games)["changes"] == reopened.offer(games)["changes"] == {}


def test_the_command_reads_a_workbook_with_its_system(cli, tmp_path):
    (tmp_path / "club.xlsx").write_bytes(Organiser(LADDER, system="glicko2").workbook())
    players = cli("history", tmp_path / "club.xlsx", "--json").json["players"]
    assert listed(players) == listed(history(LADDER, system="glicko2").to_dict()["players"])
    assert history(tmp_path / "club.xlsx", system="elo").system == "elo"


def test_a_setting_is_known_however_it_is_typed_and_an_unknown_one_is_asked_about():
    def with_setting(*row):
        return edited(Organiser(LADDER).workbook(), lambda book: book["Club settings"].append(row))

    assert ratings(with_setting("K", 20)) == pytest.approx(ratings(LADDER, k=20))
    with pytest.raises(InputError, match="Not among a club's settings: 'k_factor'"):
        history(with_setting("K factor", 20))
