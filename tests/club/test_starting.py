"""A club that starts from a list rates no game twice."""

import pytest

from chessrate import history
from tests.club.organiser import Organiser, sheet
from tests.club.test_importing import JANUARY, LADDER, LATER, answers
from tests.replay.helpers import ratings


@pytest.fixture
def january():
    return Organiser(sheet(*JANUARY)).download("history", "csv")


@pytest.mark.parametrize("options", [{"k": 24}, {"system": "glicko2"}])
@pytest.mark.parametrize("is_whole_sheet", [True, False])
def test_last_months_list_is_the_starting_list(options, is_whole_sheet):
    header, *rows = LADDER.decode().splitlines()
    early = [row for row in rows if row < "2026-04"]
    exported = Organiser(sheet(*early, header=header), **options).download("history", "csv")
    games = LADDER if is_whole_sheet else sheet(*rows[len(early) :], header=header)
    carried = Organiser(games, exported, **options).result()["players"]
    keys = ("rating", "deviation", "peak", "career_games", "career_wins")
    for ours, whole in zip(carried, history(LADDER, **options).players, strict=True):
        expected = [getattr(whole, key) for key in keys]
        assert [ours[key] for key in keys] == pytest.approx(expected, abs=0.01)


def test_a_list_alone_is_offered_as_starting_ratings():
    club = Organiser(sheet(*JANUARY))
    typed = sheet("Ann,1800,12", "Eve,1400,0", header="name,rating,games")
    assert club.offer(typed, answers={"list": "leave"})["changes"] == {}
    assert club.drop(typed)["newcomers"] == ["Eve"]
    assert club.ratings() == pytest.approx(ratings(sheet(*JANUARY), initial=typed))


@pytest.mark.parametrize("has_last_day", [True, False])
def test_a_clubs_own_list_is_left_out(january, has_last_day):
    club = Organiser(sheet(*JANUARY))
    plain = sheet("Ann,1531,2", "Bob,1469,2", header="name,rating,games")
    assert answers(club.drop(january if has_last_day else plain, sheet(LATER))) == ["leave"]
    club.correct(0, result="0-1")
    corrected = sheet("2026-01-08,Ann,Bob,0-1", *JANUARY[1:], LATER)
    assert club.ratings() == pytest.approx(ratings(corrected))


def test_only_a_list_with_more_games_replaces_the_one_in_use(january):
    club = Organiser(january, sheet(LATER))
    club.edit("Ann", rating="1900")
    assert answers(club.offer(january)) == ["leave"]
    march = Organiser(sheet(*JANUARY, LATER, "2026-03-05,Ann,Di,1-0")).download("history", "csv")
    assert answers(club.offer(march)) == ["take"]


@pytest.mark.parametrize("where", ["on the page", "in the file"])
def test_a_corrected_game_of_the_lists_last_day_is_not_rated_twice(january, where):
    club = Organiser(january, sheet(*JANUARY, LATER))
    before = club.ratings()
    if where == "on the page":
        club.correct(3, result="1-0")
    else:
        summary = club.drop(sheet(*JANUARY[:3], "2026-01-15,Di,Ann,1-0", LATER))
        assert "1 new or changed game. To rate them" in summary["notes"][0]
    assert club.ratings() == before == Organiser(club.workbook()).ratings()
    club.play("2026-01-15,Di,Ann,0-1")
    assert club.result()["games"] == 2


def test_a_list_that_ends_inside_a_period_is_carried_on_exactly():
    header, *rows = LADDER.decode().splitlines()
    early = [row for row in rows if row < "2026-04-15"]
    exported = Organiser(sheet(*early, header=header), system="glicko2").download("history", "csv")
    club = Organiser(sheet(*rows[len(early) :], header=header), exported, system="glicko2")
    whole = ratings(LADDER, system="glicko2")
    assert {p["name"]: p["rating"] for p in club.result()["players"]} == pytest.approx(whole)
    assert ratings(club.download("club", "xlsx")) == pytest.approx(whole)
    club.options = {}
    assert club.result()["system"] == "elo"
