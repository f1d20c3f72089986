"""One log, under several systems. With K at 20, a win against an equal gains 10 in each."""

import pytest

from chessrate import InputError, career, rate
from tests.careers.helpers import log

LOG = log(
    "2026-03-07,Open,1600,1850,win,",
    "2026-03-11,League,,1850,win,",
    "2026-03-21,Cup,1600,1850,win,no",
    "2026-03-28,Abroad,1600,,draw,",
    header="date,event,opponent_fide,opponent_ecf,result,fide_rated",
)
STARTS = {"rating": ["fide:1600", "ecf:1850"], "date": "2026-06-15"}


def ratings(files, **options):
    return [(each.system, each.rating) for each in career(files, **options).careers]


@pytest.mark.parametrize("system", [None, ["fide", "ecf"]])
def test_each_system_rates_its_own_games(system):
    assert ratings(LOG, system=system, **STARTS) == [("fide", 1610), ("ecf", 1880)]


@pytest.mark.parametrize(("cell", "games"), [(b"", 3), (b"-", 3), (b"0", 4)])
def test_a_blank_is_another_systems_game_and_0_is_an_unrated_opponent(cell, games):
    fide, _ = career(LOG.replace(b"League,", b"League," + cell), **STARTS).careers
    assert fide.games == games


def test_one_system_takes_its_own_column():
    assert ratings(LOG, system="ecf", rating=1850, date="2026-06-15") == [("ecf", 1880)]


def test_a_published_figure_is_its_own_systems():
    found = ratings(LOG, published=["ecf:2026-05=1862"], **STARTS)
    assert found == [("fide", 1610), ("ecf", 1862)]


def test_a_rating_that_may_be_either_systems_is_asked_about():
    with pytest.raises(InputError, match="FIDE's or ECF's"):
        career(LOG, rating=1600)
    assert ratings(LOG, **STARTS | {"rating": [1600, "ecf:1850"]})[0] == ("fide", 1610)


def test_a_log_for_each_system():
    logs = [
        log(f"2026-03-07,{rating},win", header=f"date,opponent_{system},result")
        for system, rating in (("fide", 1600), ("ecf", 1850))
    ]
    assert ratings(logs, **STARTS) == [("fide", 1610), ("ecf", 1860)]


def test_a_game_in_one_systems_log_too_counts_once():
    own = log("2026-03-07,1850,win", header="date,opponent_ecf,result")
    assert ratings([LOG, own], **STARTS) == [("fide", 1610), ("ecf", 1880)]


@pytest.mark.parametrize("cell", ["900000001", "yes"])
def test_a_systems_column_may_hold_something_else(cell):
    games = log(f"2026-03-07,1600,{cell},win", header="date,opponent_rating,opponent_fide,result")
    assert ratings(games, system="fide", rating=1600, date="2026-06-15") == [("fide", 1610)]


@pytest.mark.parametrize("system", [None, ["fide", "ecf"]])
def test_an_event_is_rated_under_each_system(system):
    games = log(
        "2026-03-07,Ada,Bo,1-0,1600,1600,1850,1850,yes",
        "2026-03-07,Bo,Ada,0-1,1600,1600,1850,1850,no",
        header="date,white,black,result,white_fide,black_fide,white_ecf,black_ecf,fide_rated",
    )
    events = rate(games, system=system).events
    assert [(e.system, e.players[0].new_rating) for e in events] == [("fide", 1610), ("ecf", 1870)]


GERMAN = log("10.07.2026;1806-44;1900;Sieg;1887-44", header="Datum;DWZ;Elo;Ergebnis;Meine DWZ")
FIDE_PGN = (
    b'[Event "Open"]\n[Date "2026.03.14"]\n[White "Ann"]\n[Black "Bob"]\n[Result "1-0"]\n'
    b'[WhiteElo "1600"]\n[BlackElo "1600"]\n[BlackFideId "900000002"]\n\n1-0\n'
)


def test_beside_a_national_rating_elo_is_fides():
    dwz, fide = career(GERMAN, rating="fide:1900", date="2026-09-15").careers
    assert (dwz.system, dwz.first_rating, fide.system, fide.rating) == ("dwz", 1887, "fide", 1910)
    assert ratings(GERMAN, system="elo", rating=1900, k=20) == [("elo", 1910)]


def test_a_pgn_with_fide_ids_is_fides_whichever_system_is_first():
    options = {"system": ["ecf", "fide"], "player": "Ann", **STARTS}
    assert ratings([LOG, FIDE_PGN], **options) == [("ecf", 1880), ("fide", 1620)]
    without_ids = FIDE_PGN.replace(b"FideId", b"Other")
    assert "Rated under ECF alone" in " ".join(career([LOG, without_ids], **options).notes)


def test_a_target_and_a_peak_may_name_their_system():
    games = LOG + b"2026-06-20,June,1610,1880,,\n"
    result = career(games, target="ecf:1890", peak="fide:2400", **STARTS)
    fide, ecf = result.careers
    assert (fide.outlook.target, ecf.outlook.target, fide.periods[0].k) == (None, 1890, 10)


def test_a_column_of_types_may_name_the_speed():
    rows = ["2026-03-07,1800,win,League", "2026-03-14,1800,win,Rapidplay"]
    games = log(*rows, header="date,opponent_fide,result,type")
    result = career(games, rating=["1800", "rapid:1800"], date="2026-06-15")
    assert {each.kind: each.rating for each in result.careers} == {"standard": 1810, "rapid": 1810}
