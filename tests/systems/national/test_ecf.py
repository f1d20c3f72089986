"""The ECF's rating. Figures are worked by hand from the rules."""

import pytest

from chessrate import career, ecf, rate
from tests.samples import named
from tests.samples.builders import crosstable

DAY = "2026-03-14"


@pytest.mark.parametrize(
    ("gap", "expected"), [(3, 0.5), (289, 0.84), (290, 0.85), (391, 0.91), (392, 0.92), (900, 0.92)]
)
def test_the_table(gap, expected):
    assert ecf(1000 + gap, "D1000").expected == expected


@pytest.mark.parametrize(
    ("games", "born", "k"),
    [
        ("W1500", 2012, 40),
        ("L1500", 2012, 20),
        ("W1500 L1500 L1500", 2012, 20),
        ("W1500", "2008-03-02", 40),
        ("W1500", "2008-03-01", 20),
        ("W1500", 2007, 20),
        ("W1500 " * 20, 2012, 35),
        ("L1500 " * 50, 1980, 14),
    ],
)
def test_k(games, born, k):
    assert ecf("1500K", games, born=born, date=DAY).k == k


def test_the_floor():
    assert ecf(105, "L100").new_rating == 100


@pytest.mark.parametrize("arguments", [["unrated"], ["1850P"], ["1850", "--date", "2019-05-01"]])
def test_what_is_not_covered_gets_no_figure(cli, arguments):
    out = cli("ecf", *arguments, "W1700", "1800").out
    assert "No figure is given" in out
    assert "-> no figure" in out
    assert cli("ecf", *arguments, "W1700", "--json").json["new_rating"] is None


def test_a_crosstable_headed_ecf(cli, tmp_path):
    table = crosstable({"ECF": ["1850K", "1850A", "1850P"]}, [(1, 2, 1), (1, 3, 1), (2, 3, 0.5)])
    result = rate(table, date=DAY)
    assert [named(result, name).new_rating for name in ("P1", "P2", "P3")] == [1870, 1840, None]
    (tmp_path / "table.csv").write_bytes(table)
    assert "no figure" in cli("rate", tmp_path / "table.csv").out


LOG = b"""date,event,opponent_rating,result
2026-01-10,League,1500,1
2026-01-20,Cup,1500,1
2026-02-10,League,1520,0
2026-03-10,League,1510,1
2026-03-25,League,1510,
"""


def test_a_career_goes_by_the_month_whatever_the_events():
    (found,) = career(LOG, system="ecf", rating="1500K", date=DAY).careers
    assert [(p.list, p.events, p.new_rating) for p in found.periods] == [
        ("2026-02", ("Cup", "League"), 1520),
        ("2026-03", ("League",), 1510),
    ]
    assert (found.rating, found.live_rating, found.next_rating) == (1510, 1520, 1520)
    assert found.pending[0].win.new_rating == 1530
    assert [(each.name, each.change) for each in found.by_event] == [("Cup", 10), ("League", 10)]


def test_a_newcomers_career_starts_at_a_published_figure():
    options = {"system": "ecf", "rating": "1500P", "date": DAY}
    assert career(LOG, **options).careers[0].live_rating is None
    assert career(LOG, published=["2026-03=1510K"], **options).careers[0].live_rating == 1520


def test_a_long_event_is_rated_month_by_month():
    games = b"date,white,black,result,white_ecf,black_ecf\n"
    games += b"2026-01-31,Ann,Bo,1-0,1500K,1500A\n2026-02-01,Bo,Ann,0-1,1500A,1500K\n"
    ann = named(rate(games, system="ecf"), "Ann")
    # 1510 against 1490 expects 0.53.
    assert (ann.rating, ann.change, ann.new_rating, ann.expected) == (1500, 19, 1519, 1.03)


def test_a_list_of_games_may_show_a_partial_rating():
    games = b"white,black,result,white_ecf,black_ecf\nAnn,Bo,1-0,1500K,1500P\n"
    assert [each.new_rating for each in rate(games, system="ecf").events[0].players] == [1510, None]
