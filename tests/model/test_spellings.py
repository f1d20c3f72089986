from datetime import date

import pytest

from chessrate.model.dates import read_date
from chessrate.model.numbers import read_number
from chessrate.model.time_control import read_time_control


@pytest.mark.parametrize("text", ["1500", " 1500.0 ", "1,500", "1500,0", "1\xa0500", "1.500,00"])
def test_fifteen_hundred(text):
    assert read_number(text) == 1500


@pytest.mark.parametrize("text", ["0.5", ".5", "0,5", "0,500", "½", "1/2"])
def test_a_half(text):
    assert read_number(text) == 0.5


@pytest.mark.parametrize(
    "value", ["", "nan", "inf", "1e999", "1_500", "15OO", "11/2", True, 10**400]
)
def test_not_numbers(value):
    assert read_number(value) is None


@pytest.mark.parametrize(
    "text",
    [
        "2026-03-14",
        "2026/3/14",
        "2026.03.14",
        "20260314",
        "14.03.2026",
        "14. 03. 2026",
        "3/14/26",
        "14-Mar-2026",
        "March 14th, 2026",
        "Sat, 14 Mar 2026",
        "2026-03-14T18:30:00Z",
    ],
)
def test_dates(text):
    readings = read_date(text)
    assert (readings.likeliest, readings.is_ambiguous) == (date(2026, 3, 14), False)


def test_a_date_with_two_readings():
    assert read_date("03/04/2026") == (date(2026, 4, 3), date(2026, 3, 4))


@pytest.mark.parametrize(
    ("text", "minutes", "seconds"),
    [
        ("G/45;d5", [45], 5),
        ("G 90; d5", [90], 5),
        ("g/25 inc/10", [25], 10),
        ("G/5d0", [5], 0),
        ("G60", [60], 0),
        ("Game/30, 5 sec delay", [30], 5),
        ("40/90,SD/30;+30", [90, 30], 30),
        ("40/120 20/60 SD/30 d10", [120, 60, 30], 10),
        ("90+30", [90], 30),
        ("15 min + 10 sec", [15], 10),
    ],
)
def test_time_controls(text, minutes, seconds):
    control = read_time_control(text)
    assert ([p.minutes for p in control.periods], control.seconds_per_move) == (minutes, seconds)


@pytest.mark.parametrize(
    "text", ["", "G/", "G/4S;d5", "fast", "G/45;5", "G/0", "G/45;d5;+30", "-5"]
)
def test_mistyped_time_controls(text):
    assert read_time_control(text) is None
