from datetime import date
from functools import partial

import pytest
from pytest import approx

import chessrate
from chessrate.systems.uschess import editions, floors, formulas
from chessrate.systems.uschess.entrant import Conditions

DAY = date(2026, 6, 1)
uschess = partial(chessrate.uschess, date=DAY)


@pytest.mark.parametrize(
    ("rating", "most"),
    {
        100: 7.3954,
        500: 8.7981,
        1000: 11.5150,
        1500: 16.5685,
        2000: 28.6084,
        2200: 38.7117,
        2355: 49.9892,
        2356: 50,
    }.items(),
)
def test_most_effective_games(rating, most):
    assert formulas.most_effective_games(rating, DAY) == approx(most, abs=5e-5)


def test_effective_games_are_the_lesser_of_two():
    assert formulas.effective_games(1700, 30, DAY) == approx(20.0, abs=0.05)
    assert formulas.effective_games(1700, 12, DAY) == 12


@pytest.mark.parametrize(
    ("effective", "ks"),
    [(6, [80, 66.67, 50]), (20, [33.33, 30.77, 26.67]), (50, [14.81, 14.29, 13.33])],
)
def test_k(effective, ks):
    conditions = Conditions("regular", DAY, DAY)
    assert [round(formulas.k_factor(1500, effective, m, conditions), 2) for m in (4, 6, 10)] == ks


@pytest.mark.parametrize(
    ("rating", "options", "k"),
    [
        (2400, {"time_control": "G/45;d5"}, 400 / 51),
        (2600, {"kind": "dual"}, 200 / 51),
        (2400, {"time_control": "G/90;d5"}, 800 / 51),
        (2400, {"time_control": "G/45;d5", "kind": "quick"}, 800 / 51),
        (2400, {"time_control": "G/45;d5", "online": True}, 800 / 51),
        (2200, {"time_control": "G/45;d5"}, 800 / 39.7117),
    ],
)
def test_dual_rated_k(rating, options, k):
    assert uschess(rating, "D2400", **options).k == approx(k, abs=1e-4)


@pytest.mark.parametrize(
    ("control", "online", "kind"),
    [
        ("G/5d0", False, "blitz"),
        ("G/3+2", False, "blitz"),
        ("G/7d3", False, "blitz"),
        ("G/8d3", False, "quick"),
        ("G/20+5", False, "quick"),
        ("G/26d3", False, "quick"),
        ("G/25;d5", False, "dual"),
        ("G/60;d5", False, "dual"),
        ("G/61;d5", False, "regular"),
        ("40/90,SD/30;d5", False, "regular"),
        ("G/25;d5", True, "online-regular"),
        ("G/3+2", True, "online-blitz"),
    ],
)
def test_system_from_time_control(control, online, kind):
    result = uschess(1500, "W1500", time_control=control, online=online)
    is_dual = any("dual-rated" in note for note in result.notes)
    assert (result.kind, is_dual) == (("regular", True) if kind == "dual" else (kind, False))


@pytest.mark.parametrize(
    ("games", "earns"),
    [
        ("W1700 W1710", False),
        ("W1700 W1710 W1720", True),
        ("W1700@a W1700@A W1720", False),
        ("W1700@a W1700@a W1720 W1730", True),
        ("W1700@a W1700@a W1700@a W1730", False),
    ],
)
def test_bonus_conditions(games, earns):
    assert (uschess(1500, games).bonus > 0) is earns


def test_bonus_size():
    # K is 800 / (16 + 4), so four wins against equals gain 80.
    four_wins = partial(uschess, 1500, ["W1500"] * 4, prior_games=16)
    assert four_wins().change == approx(80 + 60)
    assert four_wins(date="2024-12-31").change == approx(80 + 56)
    assert four_wins(bonus_threshold=14).change == approx(80 + 52)


@pytest.mark.parametrize(
    ("day", "before", "after"),
    [
        ("2008-06-06", 10, 6),
        ("2012-08-03", 6, 8),
        ("2014-03-20", 8, 10),
        ("2015-06-01", 10, 12),
        ("2017-06-01", 12, 14),
        ("2023-02-01", 14, 12),
        ("2025-01-01", 12, 10),
    ],
)
def test_bonus_threshold_by_date(day, before, after):
    day = date.fromisoformat(day)
    eve = date.fromordinal(day.toordinal() - 1)
    assert [editions.in_force(editions.BONUS_THRESHOLD, d) for d in (eve, day)] == [before, after]


def test_formula_goes_by_earlier_games():
    assert uschess(1500, "W1500", prior_games=8).k is None
    assert uschess(1500, "W1500", prior_games=9).k == 80
    assert uschess(1500, "W1500", prior_games=9, record="all-wins").k is None


@pytest.mark.parametrize(("stored", "shown"), [(1643.759, 1644), (1431.034, 1431), (336.5, 337)])
def test_rounding(stored, shown):
    assert uschess(stored, [(stored, 0.5)]).new_rating == shown


@pytest.mark.parametrize(
    ("peak", "floor"),
    [(1941, 1700), (1999.51, 1800), (1388, None), (1400, 1200), (1570.72, 1300), (2600, 2100)],
)
def test_earned_floor(peak, floor):
    assert floors.earned_floor(peak) == floor


@pytest.mark.parametrize(
    ("record", "floor"), [((3, 1, 10), 124), ((4, 1, 2), 120), ((20, 0, 0), 150)]
)
def test_personal_floor(record, floor):
    assert floors.personal_floor(*record) == floor


@pytest.mark.parametrize(
    ("rating", "options", "held_at"),
    [
        (1805, {"floor": 1800}, 1800),
        (1805, {"peak": 2010}, 1800),
        (1805, {"prize_under": 1800}, 1800),
        (1805, {"prize_under": 1750}, 1800),
        (2005, {"prize_under": 2200}, 2000),
        (2205, {"life_master": True}, 2200),
        (105, {}, 101),
        (105, {"online": True}, 100),
        (130, {"prior_wins": 3, "prior_draws": 1, "prior_events": 9}, 124),
    ],
)
def test_floors_hold(rating, options, held_at):
    assert uschess(rating, [(rating, 0)] * 3, **options).new_rating_exact == held_at


def test_floors_that_do_not_apply():
    assert uschess(2205, "L2205", life_master=True, kind="quick").new_rating < 2200
    assert uschess(1805, "L1805", peak=2010, prior_games=20).new_rating < 1800


@pytest.mark.parametrize(
    ("game", "options", "change"),
    [
        ("W1500", {}, 50),
        ("L1500", {}, -50),
        ("W1500", {"match_change_180_days": 70}, 30),
        ("L1500", {"match_change_180_days": 70}, -50),
        ("L1500", {"match_change_3_years": -190}, -10),
        ("L1500", {"floor": 1500}, -50),
    ],
)
def test_match_limits(game, options, change):
    result = uschess(1500, [game] * 6, match=True, **options)
    assert (result.change, result.bonus) == (change, 0)


def test_one_players_figure_is_called_an_estimate():
    result = uschess(554.22, "W572.53 W445.28 W202.66")
    assert result.new_rating_exact == approx(666.06, abs=0.01)
    assert "estimate" in result.notes[0]
    assert "established" in result.notes[1]


def test_a_floor_above_the_rating_is_questioned():
    assert "check it" in uschess(1500, "L1500", floor=1700).notes[0]
