from datetime import date

import pytest

from chessrate import InputError, rate
from tests.samples import GAMES, games_of, named, notes_of, text_of

TRF = text_of("event.trf")


def rated(old, new, **options):
    assert old in TRF
    return rate(TRF.replace(old, new).encode(), **options)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        pytest.param("4 b -", "4 b -  0000   -", id="a cell beyond the last round"),
        pytest.param("Nowhere", "https://example.org/" + "x" * 300, id="a URL as the city"),
        pytest.param("Brühl, Ben ", "Brühl, Ben", id="padded by bytes"),
        pytest.param("0000 - H", "0000 - =", id="an old bye"),
        pytest.param("4 b =", "4 s =", id="German for black"),
        pytest.param("1650", "0951", id="a leading zero"),
    ],
)
def test_departures_from_the_standard(old, new):
    assert games_of(rated(old, new).events[0]) == GAMES


def test_a_game_in_progress_as_lichess_writes_it():
    text = TRF.replace("2 w =\n", "2 w Z\n").replace("1 b =\n", "1 b Z\n")
    alder = named(rate(text.encode(), player="Alder"), "Alder")
    assert (len(alder.games), [game.opponent for game in alder.pending]) == (2, [1950])


def test_points_that_include_a_bye_which_the_cells_lack():
    result = rated("0000 - H", "        ")
    assert named(result, "Dogwood").points == 2
    assert "points column differs" in notes_of(result)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("3 w 1", "3 w 7", "line 10: Round 1"),
        ("001    3", "001    2", "line 12: Number 2 is also on line 11"),
        ("001    3", "001     ", "line 12: Columns 5 to 8"),
        ("1800", "18OO", "line 12: The rating"),
        ("Cedar, Cy", "Cedar, Cyr", "line 12: The rating must be in columns 49 to 52"),
    ],
)
def test_errors_name_the_line(old, new, message):
    with pytest.raises(InputError, match=message):
        rated(old, new)


def test_an_opponent_who_is_not_in_the_file():
    result = rate(TRF[: TRF.index("001    5")].encode(), system="elo")
    assert [game.counted for game in named(result, "Alder").games] == [True, False, True]
    assert "not in the file" in notes_of(result)


@pytest.mark.parametrize(
    ("first", "last", "start"),
    [
        ("14.03.2026", "15.03.2026", date(2026, 3, 14)),
        ("03/04/2026", "03/15/2026", date(2026, 3, 4)),
        ("03/04/2026", "05/04/2026", date(2026, 4, 3)),
        ("10.09.13", "11.03.13", date(2010, 9, 13)),
        ("Mar 14, 2026", "", date(2026, 3, 14)),
    ],
)
def test_dates(first, last, start):
    result = rated("042 2026/03/14\n052 2026/03/15", f"042 {first}\n052 {last}")
    assert result.events[0].date == start


@pytest.mark.parametrize(
    ("record", "kind"),
    [
        ("122 15 minutes plus 10 sec per move", "rapid"),
        ("122 3'+2\"", "blitz"),
        ("122 1:30 + 10 from move 1", "standard"),
        ("122 2 hours each", "standard"),
        ("122 all day\n222 180+2", "blitz"),
        ("122 180+2", "blitz"),
        ("122 900+10", "rapid"),
        ("092 Swiss (rapid)", "rapid"),
    ],
)
def test_the_list_comes_from_the_file(record, kind):
    assert rated("122 90 min + 30 sec", record).events[0].kind == kind


def test_a_national_record_gives_the_us_chess_rating():
    national = f"USA    1{'':40}2222{'':5}{'90000001':>11}"
    alder = named(rated("XXR 3", national, system="uschess"), "Alder")
    assert (alder.rating, alder.id) == (2222, "90000001")
