from functools import partial

import pytest

import chessrate

fide = partial(chessrate.fide, date="2026-06-01")


def notes(result):
    return " ".join(result.notes)


def test_win_draw_and_loss_against_a_stronger_player():
    game = fide(1600, "1700", k=20).pending[0]
    assert game.expected == 0.36
    assert (game.win.change, game.draw.change, game.loss.change) == (12.8, 2.8, -7.2)


@pytest.mark.parametrize(("k", "change"), [(40, 20), (20, 10), (10, 5)])
def test_win_against_an_equal(k, change):
    assert fide(2000, "W2000", k=k).change == change


@pytest.mark.parametrize(
    ("rating", "facts", "k"),
    [
        (2399, {}, 20),
        (2400, {}, 10),
        (2350, {"peak": 2400, "prior_games": 12, "born": 2012}, 10),
        (2299, {"born": 2008}, 40),
        (2299, {"born": "2008-01-01"}, 40),
        (2299, {"born": "2007-12-31"}, 20),
        (2300, {"born": 2012}, 20),
        (2250, {"born": 2012, "peak": 2300}, 20),
        (2350, {"born": 2012, "prior_games": 20}, 40),
        (1800, {"prior_games": 29}, 40),
        (1800, {"prior_games": 30}, 20),
        (2500, {"k": 20}, 20),
        (1800, {"born": 2000, "date": "2018-12-31"}, 40),
        (1800, {"born": 2000, "date": "2019-01-01"}, 20),
        (1800, {"date": "2014-06-30"}, 15),
        (1800, {"date": "2011-06-30", "prior_games": 9}, 25),
        (1800, {"date": "2011-07-01", "prior_games": 9}, 30),
        (1800, {"date": "2014-06-30", "prior_games": 9}, 30),
        (1800, {"date": "2014-07-01", "prior_games": 9}, 40),
        (2500, {"kind": "rapid", "date": "2022-09-30"}, 20),
        (2500, {"kind": "rapid", "date": "2022-10-01"}, 10),
    ],
)
def test_k(rating, facts, k):
    assert fide(rating, "D2000", **facts).k == k


def test_an_assumed_k_is_noted_and_a_given_one_is_not():
    assert "assuming an adult and 30 or more earlier games" in notes(fide(1800, "W1800"))
    assert fide(1800, "W1800", k=20).notes == ()


@pytest.mark.parametrize(
    ("k", "games", "used"),
    [
        (40, 17, 40),
        (40, 18, 38),
        (20, 35, 20),
        (20, 36, 19),
        (10, 70, 10),
        (10, 71, 9),
        (20, 39, 17),
    ],
)
def test_k_times_games_stays_within_700(k, games, used):
    assert fide(2000, ["D2000"] * games + ["Wunr"], k=k).k == used


def test_the_700_limit_came_in_2017():
    assert fide(2000, ["D2000"] * 18, k=40, date="2016-01-01").k == 40


@pytest.mark.parametrize(
    ("rating", "date", "kind", "expected"),
    [
        (2700, "2009-06-30", "standard", [0.89, 0.89]),
        (2700, "2009-07-01", "standard", [0.92, 0.92]),
        (2700, "2021-12-31", "standard", [0.92, 0.92]),
        (2700, "2022-01-01", "standard", [0.96, 0.92]),
        (2700, "2024-02-29", "standard", [0.96, 0.92]),
        (1600, "2024-02-29", "standard", [0.08, 0.08]),
        (2700, "2024-03-01", "standard", [0.92, 0.92]),
        (2700, "2025-09-30", "standard", [0.92, 0.92]),
        (2700, "2025-10-01", "standard", [0.96, 0.98]),
        (2650, "2025-10-01", "standard", [0.94, 0.97]),
        (2649, "2025-10-01", "standard", [0.92, 0.92]),
        (2700, "2025-10-01", "rapid", [0.92, 0.92]),
        (2700, "2021-06-01", "blitz", [0.96, 0.98]),
    ],
)
def test_cap_by_date(rating, date, kind, expected):
    result = fide(rating, "W2200 W2110", date=date, kind=kind)
    assert [row.expected for row in result.games] == expected


def test_the_two_sides_of_a_game_can_differ():
    assert (fide(2813, "W2400").change, fide(2400, "L2813").change) == (0.7, -0.8)


def test_a_win_that_earns_nothing_still_counts():
    row = fide(2800, "W2064").games[0]
    assert (row.change, row.counted) == (0, True)


@pytest.mark.parametrize(
    ("rating", "opponent", "date", "counted"),
    [
        (2601, 2001, "2024-12-01", False),
        (2001, 2601, "2024-12-01", False),
        (2601, 2002, "2024-12-01", True),
        (2600, 1900, "2024-12-01", True),
        (2601, 2001, "2024-11-30", True),
    ],
)
def test_rapid_mismatch(rating, opponent, date, counted):
    assert fide(rating, f"W{opponent}", kind="rapid", date=date).games[0].counted is counted


def test_a_period_is_rounded_once():
    # Each event earns 0.4, which alone would round to nothing.
    assert fide(2000, "D2015", k=20, events=["D2015"]).new_rating == 2001


def test_each_event_has_its_own_rating_and_k():
    result = fide(2010, "W2010", k=20, events=["rating=1900 k=40 W2000"])
    assert [row.change for row in result.games] == [25.6, 10]
    assert result.new_rating == 2046


@pytest.mark.parametrize(("month", "new_rating"), [("2018-07", 1998), ("2018-11", 1997)])
def test_negative_halves_by_list(month, new_rating):
    assert fide(2000, "L2000", k=5, date="2018-06-01", list_month=month).new_rating == new_rating


def test_dropping_under_the_floor():
    assert fide(1410, "L1410", k=20).new_rating == 1400
    assert fide(1409, "L1409", k=20).new_rating is None
    assert fide(1409, "L1409", k=20, date="2023-06-01").new_rating == 1399


def test_a_rating_under_1400_is_a_note():
    assert "no rating under 1400" in notes(fide(1500, "W1350"))


def test_the_rise_of_march_2024():
    february = partial(fide, 1808, "W1880", k=20, date="2024-02-10")
    assert february(list_month="2024-03").new_rating == 1892
    assert february().new_rating == 1892
    assert february(list_month="2024-04").new_rating == 1808 + 77 + 12


@pytest.mark.parametrize(
    ("games", "options", "first_rating"),
    [
        ("D1800 D1800 D1800 D1800 Wunr", {}, None),
        ("D1800 D1800 D1800 D1800 D1800", {}, 1800),
        ("W2400 W2400 W2400 W2400 W2400", {}, 2200),
        ("D1400 L1400 L1400 L1400 L1400", {}, None),
        ("L2400 L2400 L2400 L2400 L2400", {}, None),
        ("D1800 D1800 D1800 D1800 D1800", {"events": ["date=2026-01-01 L1800 L1800"]}, 1800),
        ("L1800", {"events": ["date=2026-01-01 W1800 D1800 D1800 D1800"]}, 1800),
        ("D1800", {"events": ["date=2024-05-01 D1800 D1800 D1800 D1800"]}, 1800),
        ("D1800", {"events": ["date=2024-04-30 D1800 D1800 D1800 D1800"]}, None),
        ("W1500 W1500 W1500 D1500 L1500", {"date": "2023-01-01"}, 1540),
        ("W1500 W1500 L1500 L1500 L1500", {"date": "2023-01-01"}, 1428),
        ("W1500 W1500 W1500 D1500 L1500", {"date": "2021-01-01"}, None),
    ],
)
def test_first_rating(games, options, first_rating):
    assert fide("unrated", games, **options).new_rating == first_rating


def test_a_standard_rating_stands_in_for_rapid():
    result = fide(None, "W1800 D1800", kind="rapid", standard_rating=1800)
    assert (result.k, result.new_rating) == (40, 1820)


@pytest.mark.parametrize(
    ("rating", "control", "counted"),
    [
        (2400, "90+30", True),
        (2400, "89+30", False),
        (2399, "60+30", True),
        (1900, "45+30", False),
        (1799, "30+30", True),
        (1700, "29/60,SD/60", False),
        (2400, "40/90,SD/30", True),
        (2400, "60/90,SD/30", False),
    ],
)
def test_standard_time_limits(rating, control, counted):
    assert fide(1500, f"W{rating}", time_control=control).games[0].counted is counted


def test_an_approved_fast_event_is_standard():
    assert fide(2700, "W2700", time_control="45+30", approved_fast=True).change == 5


@pytest.mark.parametrize(
    ("control", "kind"),
    [
        ("3+2", "blitz"),
        ("G/10", "blitz"),
        ("10+1", "rapid"),
        ("49+10", "rapid"),
        ("60", "standard"),
    ],
)
def test_list_from_time_control(control, kind):
    assert fide(1500, "W1500", time_control=control).kind == kind


def test_a_match_ends_when_it_is_decided():
    result = fide(2000, "W2000 W2000 D2000 L2000", match_length=4)
    assert [row.counted for row in result.games] == [True, True, True, False]


@pytest.mark.parametrize(("games", "rp"), [("W2000", 2800), ("L2000", 1200), ("D2000 D2001", 2001)])
def test_performance(games, rp):
    assert fide(1500, games).performance == rp


def test_an_earlier_events_rating_is_a_peak_for_k():
    result = fide(2390, "W2390", events=["rating=2405 date=2026-05-27 W2405"])
    assert [row.change for row in result.games] == [5, 5]


def test_a_list_cannot_rate_a_later_event():
    with pytest.raises(chessrate.InputError, match="cannot come before"):
        fide(1600, "W1700", list_month="2024-03")
