"""The CFC's rating. Figures are published ones, or worked by hand from the rules."""

import pytest

from chessrate import career, cfc, rate
from tests.published import national
from tests.samples import named
from tests.samples.builders import crosstable

FOUR_WINS = "W1500 " * 4


def test_published_performances():
    missed = [
        case["date"]
        for case in national.cases("cfc/events")[1:]
        if round(national.cfc_result(case).performance) != case["published"]["performance"]
    ]
    assert missed == ["2023-11-27"]


@pytest.mark.parametrize(("gap", "expected"), [(290, 0.84), (734, 0.99), (735, 1)])
def test_the_table(gap, expected):
    assert cfc(1000 + gap, "D1000").expected == expected


@pytest.mark.parametrize(
    ("rating", "games", "peak", "new"),
    [
        (1500, FOUR_WINS, 1600, 1631),  # 64, and 1.75 x (64 - 26)
        (1500, FOUR_WINS, 1564, 1631),
        (1500, FOUR_WINS, 1563, 1651),
        (1500, FOUR_WINS, None, 1631),
        (1500, "W1500 " * 3, 1500, 1548),
        (1500, "D1500 " * 4, 1400, 1500),
        (2200, "W2200 " * 4, 2200, 2259),  # 32, 10, and 0.875 x (32 - 13)
    ],
)
def test_the_bonus(rating, games, peak, new):
    assert cfc(rating, games, peak=peak).new_rating == new


@pytest.mark.parametrize(("rating", "new"), [(None, None), ("1500P24", None), ("1500/25", 1516)])
def test_only_established_players_get_a_figure(rating, new):
    assert cfc(rating, "W1500").new_rating == new


def test_a_crosstable_with_two_federations_ratings():
    table = crosstable({"FIDE": [1900, 1700], "CFC": [1500, "1500P9"]}, [(1, 2, 1)])
    result = rate(table, system="cfc")
    assert [named(result, name).new_rating for name in ("P1", "P2")] == [1516, None]


def test_a_career_carries_its_lifetime_high_and_keeps_blitz_apart():
    log = (
        "date,event,opponent_rating,result\n"
        + "2026-01-10,Open,1500,1\n" * 4
        + "2026-02-10,Match,1651,0\n2026-02-20,Club Blitz,1400,1\n"
        + "".join(f"2026-03-10,Cup,1635,{score}\n" for score in (1, 0.5, 0.5, 0.5))
    )
    regular, quick = career(
        log.encode(), system="cfc", rating=[1500, "quick:1400"], peak=1500
    ).careers
    assert [period.new_rating for period in regular.periods] == [1651, 1635, 1651]
    assert quick.rating == 1416
