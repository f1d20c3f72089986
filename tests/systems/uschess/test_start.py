from datetime import date

import pytest

from chessrate.model.dates import Birth
from chessrate.systems.uschess.entrant import Conditions, Entrant, OtherRating
from chessrate.systems.uschess.start import convert, starting_point

DAY = date(2026, 7, 1)


def start(kind="regular", day=DAY, **facts):
    return starting_point(Entrant(None, **facts), Conditions(kind, day, day))


@pytest.mark.parametrize(
    ("facts", "rating"),
    [
        ({}, 1300),
        ({"adult": False}, 750),
        ({"born": Birth(2014, date(2014, 7, 1))}, 600),
        ({"born": Birth(2014)}, 600),
        ({"born": Birth(1990)}, 1300),
        ({"born": Birth(2025)}, 750),
    ],
)
def test_by_age(facts, rating):
    assert start(**facts)[:2] == (pytest.approx(rating), 0)


def test_the_papers_blend():
    blended = start(
        "online-blitz",
        date(2020, 9, 1),
        born=Birth(2000, date(2000, 7, 1)),
        other_ratings=(
            OtherRating("regular", 1759, date(2018, 3, 25)),
            OtherRating("quick", 1643, date(2018, 1, 13)),
            OtherRating("blitz", 1658, date(2016, 7, 16)),
        ),
    )
    assert [round(source.weight, 2) for source in blended.blend] == [5.98, 2.74, 4.15]
    assert (round(blended.rating), blended.games) == (1702, 10)


@pytest.mark.parametrize(
    ("other", "games"),
    [
        (OtherRating("regular", 1400, games=9), 9),
        (OtherRating("regular", 1400), 10),
        (OtherRating("blitz", 1400), 5),
        (OtherRating("fide", 2000), 5),
        (OtherRating("fide", 2001), 10),
        (OtherRating("cfc", 2200), 5),
    ],
)
def test_games_credited(other, games):
    assert start("quick", other_ratings=(other,)).games == games


@pytest.mark.parametrize(
    ("source", "rating", "day", "converted"),
    [
        ("fide", 2000, DAY, 2060.4),
        ("fide", 2100, DAY, 2162),
        ("fide", 1500, date(2024, 2, 29), 1590),
        ("cfc", 1000, DAY, 700),
        ("cfc", 1150, DAY, 822),
        ("cfc", 1610, DAY, 1414.1),
        ("cfc", 2000, DAY, 1960),
        ("cfc", 1500, date(2024, 12, 31), 1410),
        ("cfc", 1600, date(2024, 12, 31), 1520),
    ],
)
def test_conversions(source, rating, day, converted):
    assert convert(OtherRating(source, rating), day) == pytest.approx(converted)
