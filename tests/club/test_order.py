"""A day's games are rated in the order that their file has."""

import pytest

from tests.club.organiser import DATED, UNDATED, Organiser, sheet
from tests.replay.helpers import ratings

NIGHT = ["2026-01-08,Ann,Bob,1-0", "2026-01-08,Bob,Cy,1-0", "2026-01-08,Cy,Ann,1/2-1/2"]
FORGOTTEN = "2026-01-08,Ann,Cy,0-1"


def expect_order(club, *rows):
    expected = pytest.approx(ratings(sheet(*rows)))
    assert club.ratings() == expected
    assert ratings(club.workbook()) == expected


@pytest.mark.parametrize("header", [DATED, UNDATED])
def test_an_inserted_row_is_rated_where_it_stands(header):
    def file(*rows):
        return sheet(*(row if header == DATED else row[11:] for row in rows), header=header)

    club = Organiser(file(*NIGHT))
    club.drop(file(FORGOTTEN, *NIGHT))
    club.play("2026-01-08,Bob,Ann,1-0")
    expect_order(club, FORGOTTEN, *NIGHT, "2026-01-08,Bob,Ann,1-0")
    assert club.offer(file(FORGOTTEN, *NIGHT))["changes"] == {}


def test_games_that_the_file_lacks_keep_their_places():
    club = Organiser(sheet(*NIGHT))
    club.play("2026-01-08,Bob,Ann,1-0")
    club.drop(sheet(NIGHT[0], FORGOTTEN, *NIGHT[1:]))
    expect_order(club, NIGHT[0], FORGOTTEN, *NIGHT[1:], "2026-01-08,Bob,Ann,1-0")


def test_games_that_were_entered_by_hand_take_the_files_order():
    club = Organiser(sheet(*NIGHT[:2]))
    club.play(FORGOTTEN)
    club.play(NIGHT[2])
    assert club.drop(sheet(*NIGHT, FORGOTTEN))["questions"] == []
    expect_order(club, *NIGHT, FORGOTTEN)


@pytest.mark.parametrize(("answer", "rows"), [(None, NIGHT), ("theirs", NIGHT[::-1])])
def test_rows_that_were_only_sorted_are_asked_about(answer, rows):
    club = Organiser(sheet(*NIGHT))
    summary = club.drop(sheet(*NIGHT[::-1]), answers={"order": answer})
    assert summary["questions"][0]["games"] == ["2026-01-08"]
    expect_order(club, *rows)


def test_a_game_with_no_time_follows_those_that_have_one():
    timed = [f"{row},{hour}:00" for hour, row in enumerate(NIGHT, 18)]
    club = Organiser(sheet(*timed, header=f"{DATED},time"))
    club.play(FORGOTTEN)
    expect_order(club, *NIGHT, FORGOTTEN)
    assert club.offer(club.workbook())["changes"] == {}
