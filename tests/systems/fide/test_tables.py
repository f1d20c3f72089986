from statistics import NormalDist

import pytest

from chessrate.systems.expected_table import expected_hundredths
from chessrate.systems.fide.tables import dp, halves_away, halves_up

GAPS = range(801)


def test_table_departs_from_the_normal_curve_at_six_known_gaps():
    curve = NormalDist(0, 2000 / 7)
    odd = [gap for gap in GAPS if expected_hundredths(gap) != round(100 * curve.cdf(gap))]
    assert odd == [54, 343, 344, 358, 392, 620]


def test_table_departs_from_the_logistic_curve_at_134_gaps():
    logistic = [round(100 / (1 + 10 ** (-gap / 400))) for gap in range(401)]
    assert sum(expected_hundredths(gap) != logistic[gap] for gap in range(401)) == 134


def test_two_sides_expect_one_point():
    assert {expected_hundredths(gap) + expected_hundredths(-gap) for gap in GAPS} == {100}


@pytest.mark.parametrize(
    ("percentage", "difference"),
    [(0, -800), (1, -677), (13, -322), (35, -110), (50, 0), (57, 50), (78, 220), (100, 800)],
)
def test_dp(percentage, difference):
    assert dp(percentage) == difference


def test_each_dp_expects_its_own_percentage():
    assert [expected_hundredths(dp(percentage)) for percentage in range(101)] == list(range(101))


@pytest.mark.parametrize(
    ("tenths", "away", "up"), [(25, 3, 3), (-25, -3, -2), (-5, -1, 0), (24, 2, 2), (-26, -3, -3)]
)
def test_roundings(tenths, away, up):
    assert (halves_away(tenths, 10), halves_up(tenths, 10)) == (away, up)
