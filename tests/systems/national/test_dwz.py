"""The DWZ. Figures are published ones, or worked by hand from the rules."""

import pytest

from chessrate import (
    InputError,
    career,
    dwz,
    rate,
    tournament_new,
    tournament_pair,
    tournament_result,
)
from chessrate.systems.dwz.editions import raised
from tests.published import national
from tests.samples import named
from tests.samples.builders import crosstable

NEW, OLD = "2026-06-08", "2026-06-07"


def codes(result):
    return {note.code for note in result.messages}


def test_the_worked_example_step_by_step():
    for player, result in national.worked_example():
        published = player["published"]
        if player["rating"]:
            assert result.k == published["k"]
            # The example adds up a table of three decimals, and stops its iteration early.
            assert result.expected == pytest.approx(published["expected"], abs=0.004)
            assert result.performance == pytest.approx(published.get("performance"), abs=1)
        else:
            start = int(result.steps[0].text.split()[-1].rstrip("."))
            assert start == pytest.approx(published["start"], abs=1)
            assert result.performance == pytest.approx(published["iterated"], abs=1)


def test_a_real_scoresheets_performance():
    (case,) = national.cases("dwz/2026_event")
    assert national.dwz_result(case, national.NEW).performance == 2315


@pytest.mark.parametrize(
    ("rating", "age", "result", "k"),
    [
        ("1554-6", 15, "W", 56.9),
        ("1100-1", 10, "W", 80),
        ("1999-11", 21, "W", 32),
        ("2199-11", 25, "W", 32),
        ("2200-11", 25, "W", 25),
        ("1999-10", 26, "W", 30),
        ("2000-3", 26, "L", 41),
        ("1599-11", 21, "D", 36),
        ("1600-11", 26, "W", 28),
        ("1400-11", 26, "L", 25.7),
    ],
)
def test_k(rating, age, result, k):
    assert dwz(rating, result + rating, born=2026 - age, date=NEW).k == k


def test_the_last_day_chooses_the_edition():
    # E is 2^4 + 15, held to 30, so K is 800 / 31.
    assert [dwz("2000-20", "W2000", date=day).k for day in (OLD, NEW)] == [800 / 31, 25]


def test_the_floor():
    assert dwz("1105-20", "L1100", date=NEW).new_rating == 1100


@pytest.mark.parametrize(
    ("before", "after"), [(700, 1100), (1000, 1400), (2110, 2110), (2300, 2300)]
)
def test_the_rise(before, after):
    assert raised(before) == after


def test_the_index_may_be_written_either_way():
    assert dwz("1887-4", "W1900-12") == dwz(1887, "W1900", index=4)
    with pytest.raises(InputError, match="written with 4, not 5"):
        dwz("1887-4", "W1900", index=5)
    with pytest.raises(InputError, match="another federation's"):
        dwz("1887K", "W1900")
    with pytest.raises(InputError, match="not a game"):
        dwz("1887-4", "1900-1")


@pytest.mark.parametrize(
    ("games", "day", "first"),
    [
        ("D1500 " * 5, NEW, 1540),
        ("D1500 " * 5, OLD, 1500),
        ("D720 " * 5, OLD, 790),
        ("D1500 " * 4, NEW, None),
        ("L1500 " * 5, NEW, None),
        ("W1500 " * 5, OLD, None),
    ],
)
def test_a_first_rating(games, day, first):
    assert dwz(None, games, date=day).new_rating == first


def test_a_player_with_no_dwz_starts_from_fides_rating():
    table = crosstable({"Elo": [1700, 1800], "DWZ": ["1800-3", ""]}, [(1, 2, 1)])
    (event,) = rate(table, system="dwz", date=NEW).events
    assert [(p.rating, p.k, p.new_rating) for p in event.players] == [
        (1800, 44, 1822),
        (1800, 38, 1781),
    ]
    assert "started-from-fide" in codes(event)


def test_a_national_column_comes_before_fides():
    table = crosstable({"RtgI": [1700, 1900], "RtgN": [1800, 1800]}, [(1, 2, 1)])
    assert named(rate(table, system="dwz", date=NEW), "P1").new_rating == 1814


def test_a_players_table_may_hold_the_index_in_the_dwz():
    table = crosstable({"Elo": [1700, 1800]}, [(1, 2, 1)])
    result = rate(table, system="dwz", date=NEW, players=b"Name,Elo,DWZ\nP1,1700,1800-3\n")
    assert named(result, "P1").new_rating == 1822


def test_an_event_is_run_on_an_entry_lists_dwz():
    entries = b"Name,Elo,DWZ\nAnn,1500,1800-3\nBo,1600,1800-40\n"
    state = tournament_pair(tournament_new(entries, system="dwz", round_robin=True))
    result = rate(tournament_result(state, "1=1/2-1/2").text.encode(), date=NEW)
    assert [(named(result, n).rating, named(result, n).k) for n in ("Ann", "Bo")] == [
        (1800, 44),
        (1800, 28),
    ]


def test_an_event_that_spans_the_rise():
    games = (
        b"date,white,black,result,white_dwz,black_dwz\n"
        b"2026-05-01,Ann,Bo,1/2-1/2,1200,1200\n2026-06-20,Bo,Ann,1/2-1/2,1200,1200\n"
    )
    assert named(rate(games, system="dwz"), "Ann").new_rating == 1528


def card(log, **options):
    text = "date,event,opponent_rating,result\n" + log
    (found,) = career(text.encode(), system="dwz", date="2026-09-01", **options).careers
    return [period.new_rating for period in found.periods]


def test_a_real_card_across_the_rise():
    games = zip((1806, 1907, 1954, 2025, 2212, 2061, 1944), "1111011", strict=True)
    log = "2026-04-26,League,2009,0.5\n" + "".join(f"2026-07-19,Open,{o},{s}\n" for o, s in games)
    assert card(log, rating="2065-14") == [2063, 2080, 2121]


def test_a_league_that_spans_the_rise_is_rated_after_it():
    log = "2026-05-20,League,1200,0.5\n2026-06-20,League,1528,0.5\n"
    assert card(log, rating="1200-20") == [1528, 1528]


def test_a_figure_from_before_the_rise_is_raised():
    assert card("2026-07-19,Open,1528,0.5\n", published=["2026-05=1200-20"]) == [1528, 1528]
    assert card("2026-07-19,Open,1528,0.5\n", rating="1528-21") == [1528]


def test_a_newcomers_games_are_stored_for_two_years():
    later = "2026-07-01,B,1500,0.5\n" * 2 + "2026-08-01,C,1540,0\n"
    # At index 1, K is 60 x (1540 + 800) / 2400.
    assert card("2026-06-10,A,1500,0.5\n" * 3 + later, rating="unrated") == [None, 1540, 1511]
    assert set(card("2024-06-10,A,1500,0.5\n" * 3 + later, rating="unrated")) == {None}


def test_blitz_counts_for_nothing():
    log = b"date,opponent_rating,result,kind,time_control\n"
    log += b"2026-07-01,1800,1,blitz,\n2026-07-09,1800,1,,15+10\n"
    (found,) = career(log, system="dwz", rating="1800-20", date="2026-09-01").careers
    assert (found.rating, [bool(game.reason) for game in found.log]) == (1800, [True, True])


def test_a_log_may_show_the_first_index():
    log = b"date,my_dwz,opponent_dwz,result\n2026-07-01,1800-3,1800-40,1\n"
    assert career(log, system="dwz", date="2026-09-01").careers[0].rating == 1822


def test_a_career_takes_the_sonderwertung_from_a_crosstable():
    games = [(1, other, 0.5) for other in range(2, 7)]
    table = b"Round 1 on 2026/07/01\n" + crosstable({"DWZ": ["1400-20", *["1800-3"] * 5]}, games)
    # P1 performs at 1800, so a draw is just what P2 expects.
    (found,) = career(table, player="P2", date="2026-09-01").careers
    assert [(period.k, period.new_rating) for period in found.periods] == [(44, 1800)]
