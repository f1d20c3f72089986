"""Who is who in a club, whose ratings they start from, and what older versions stored."""

import json
from pathlib import Path

import pytest

from tests.club.organiser import DATED, Organiser, ask, sheet
from tests.replay.helpers import ratings

STORED = Path(__file__).parents[1] / "stored"
WITH_IDS = f"{DATED},white_fide_id,black_fide_id"
RATED = sheet("2026-01-08,Ann,Bob,1-0,1800,1800", header=f"{DATED},white_elo,black_elo")


def everywhere(club):
    """The page's list, which the workbook must give to `history` and to the page too."""
    book, reopened = club.workbook(), Organiser()
    reopened.drop(book)
    reopened.options = {"file_ratings": reopened.fields.get("file_ratings")}
    assert club.ratings() == pytest.approx(ratings(book))
    assert club.ratings() == pytest.approx(reopened.ratings())
    assert club.offer(book)["changes"] == {}
    return club.ratings()


@pytest.mark.parametrize(
    ("one", "other", "listed"),
    [
        ("Ada Alder", "Alder, Ada", "Alder, Ada"),
        ("Jo Müller", "Jo Mueller", "Jo Mueller"),
        ("Sam (2012)", "Sam (2014)", "Sam (2014)"),
        ("Sam", "Sam (2014)", "Sam (2014)"),
        ("Ann", "Ann", "Ann (no. 2)"),
    ],
)
def test_two_members_stay_two_however_alike_their_names(one, other, listed):
    club = Organiser(sheet("2026-01-08,A,Bob,1-0", "2026-01-08,B,Cy,0-1"))
    club.mark("A", name=one)
    club.mark("B", name=other)
    assert everywhere(club) == {one: 1516, "Cy": 1516, "Bob": 1484, listed: 1484}
    summary = club.drop(sheet(f'2026-02-05,"{listed}",Bob,1-0'))
    assert (summary["newcomers"], club.ratings()[listed]) == ([], 1500)


def test_a_year_in_a_members_name_is_never_a_rating():
    games = sheet("2026-01-08,Sam (2012),Sam (2014),1-0")
    club = Organiser(games)
    assert club.offer(games)["changes"] == {}
    club.edit("Sam (2014)", name="Sam (2015)")
    club.edit("Sam (2015)", name="Samuel")
    assert everywhere(club) == {"Sam (2012)": 1516, "Samuel": 1484}
    assert club.offer(games)["changes"] == {}


@pytest.mark.parametrize("written", ["Müller, Jo", "Jo Mueller", "JO MULLER"])
def test_a_name_is_put_to_its_member_as_history_would(written):
    first, later = sheet("2026-01-08,Jo Müller,Bob,1-0"), sheet(f'2026-02-05,"{written}",Cy,1-0')
    club = Organiser(first)
    assert club.drop(later)["newcomers"] == ["Cy"]
    assert everywhere(club) == pytest.approx(ratings([first, later]))


def test_a_name_that_fits_two_members_is_asked_about():
    club = Organiser(sheet("2026-01-08,Ann,Bob,1-0,1001,1002", header=WITH_IDS))
    club.drop(sheet("2026-01-15,Ann,Bob,1-0,1001,1003", header=WITH_IDS))
    later, second = sheet("2026-02-05,Bob,Cy,1-0"), club.key("Bob (ID 1003)")
    assert club.offer(later)["names"] == [["Bob", club.key("Bob")], ["Cy", ""]]
    club.drop(later, names={"Bob": second})
    assert club.rows()[-1] == "2026-02-05,Bob (ID 1003),Cy,1-0"
    assert len(everywhere(club)) == 4
    assert club.offer(later)["changes"] == {}


NAMESAKES = [
    "2026-01-08,Ann,Bob,1-0,,1002",
    "2026-01-15,Ann,Bob,1-0,,1003",
    "2026-01-22,Cy,Bob,1-0,,",
]
MIRRORED = [
    f"2026-01-{day:02},{row}" for day in (1, 2, 3) for row in ("Ann,Bob,win", "Bob,Ann,loss")
]
UNDATED = ["Ann,Bob,1-0", "Bob,Cy,1-0", "Cy,Ann,1-0"]


@pytest.mark.parametrize(
    ("files", "field", "answer", "games"),
    [
        ([sheet("03/04/2026,Ann,Bob,1-0")], "date_order", "month-first", 1),
        ([sheet(*MIRRORED[:5], header="date,player,opponent,result")], "both_sides", "yes", 3),
        ([sheet(*MIRRORED[:5], header="date,player,opponent,result")], "both_sides", "no", 5),
        (
            [sheet(*r, header="white,black,result") for r in (UNDATED, UNDATED[:1])],
            "repeats",
            "no",
            4,
        ),
        ([sheet(*NAMESAKES, header=WITH_IDS)], "alias", ["Bob=Bob (ID 1003)"], 3),
    ],
)
def test_a_readers_question_is_answered_by_a_field(files, field, answer, games):
    club = Organiser()
    assert club.offer(*files, status=400)["field"] == field
    assert club.drop(*files, **{field: answer})["added"]["count"] == games
    assert club.offer(*files, **{field: answer})["changes"] == {}
    everywhere(club)


@pytest.mark.parametrize("alias", ["Ann | Juniors", "Ann || B", "Ann |"])
def test_an_alias_with_a_bar_survives_the_workbook(alias):
    club = Organiser(sheet("2026-01-08,Ann,Bob,1-0"))
    club.edit("Ann", aliases=f"{alias}\nAnnie")
    reopened = Organiser(club.workbook())
    assert reopened.fields[reopened.key("Ann")]["aliases"] == [alias, "Annie"]
    assert set(ratings([club.workbook(), sheet(f"2026-02-05,{alias},Bob,1-0")])) == {"Ann", "Bob"}


def test_merged_members_keep_the_games_of_both():
    header = "name,rating,games,wins,draws,losses"
    start = sheet("Ann,1600,10,5,3,2", "Annie,1400,4,1,1,2", "Bob,1600,0,0,0,0", header=header)
    club = Organiser(start, sheet("2026-01-08,Annie,Bob,1-0"))
    club.mark("Annie", into=club.key("Ann"))
    totals = ("rating", "career_games", "career_wins", "career_draws", "career_losses")
    for each in club, Organiser(club.workbook()):
        assert [each.result()["players"][0][key] for key in totals] == [1616, 15, 7, 4, 4]
    # A later list has them as one, with all those games.
    club.drop(sheet("Ann,1700,20,10,5,5", header=header))
    assert club.result()["players"][0]["career_games"] == 21


@pytest.mark.parametrize(
    ("version", "setting", "rating"),
    [(2, each, 1816) for each in (None, "", "yes", True)]
    + [(2, each, 1516) for each in ("no", False)]
    + [(1, each, 1516) for each in (None, "", False)]
    + [(1, each, 1816) for each in ("yes", True)],
)
def test_only_a_new_club_uses_its_files_ratings_unasked(version, setting, rating):
    club = Organiser(RATED, file_ratings=setting)
    club.fields["version"] = version
    assert everywhere(club)["Ann"] == rating
    club.drop(sheet("2026-02-05,Cy,Di,1-0,1800,1800", header=f"{DATED},white_elo,black_elo"))
    assert everywhere(club)["Cy"] == rating


def test_a_list_as_of_a_day_has_nobody_who_came_later():
    later = RATED + b"2026-02-05,Cy,Di,1-0,2000,2000\n"
    assert Organiser(later, until="2026-01-31").ratings() == {"Ann": 1816, "Bob": 1784}


def test_the_version_1_workbook_does_not_use_a_files_ratings():
    book = STORED / "club-1" / "club.xlsx"
    later = sheet("2026-02-05,Eve,Fay,1-0,1800,1800", header=f"{DATED},white_elo,black_elo")
    assert ratings([book, later])["Eve"] == 1510
    assert ratings([book, later], file_ratings=True)["Eve"] == 1810
    assert Organiser(book.read_bytes()).fields["file_ratings"] == "no"


def test_version_2_opens():
    """With K 20, Ann beats Bob, and their file gave both 1800."""
    folder, club = STORED / "club-2", Organiser(k="20")
    club.fields = json.loads((folder / "backup.json").read_text("utf-8"))["records"][0]["fields"]
    assert club.ratings() == ratings(folder / "club.xlsx") == {"Ann": 1810, "Bob": 1790}
    reopened = Organiser((folder / "club.xlsx").read_bytes())
    assert reopened.fields[reopened.key("Ann")]["aliases"] == ["Ann | Juniors", "Annie"]


def test_the_contents_give_the_order_of_play_and_the_survivors():
    club = Organiser(sheet("2026-01-15,Ann,Bob,1-0"))
    club.edit(None, name="Cy")
    club.edit(None, name="Di")
    club.play("2026-01-08,Cy,Bob,1-0")
    ann, bob, cy, di = map(club.key, ("Ann", "Bob", "Cy", "Di"))
    # Two tabs each merged one into the other.
    club.mark("Ann", into=cy)
    club.mark("Cy", into=ann)
    survivor = min(ann, cy)
    contents = ask("club-contents", club.request())
    assert [game["id"] for game in contents["games"]] == [key for key, _ in club.kept("game")][::-1]
    assert {game["white"] for game in contents["games"]} == {survivor}
    members = {each["id"]: (each["games"], each["can_be_deleted"]) for each in contents["members"]}
    assert members == {survivor: (2, False), bob: (2, False), di: (0, True)}
