import random
import re
from datetime import date, timedelta

import pytest

from chessrate import InputError, career, fide
from tests.careers.helpers import HEADER, codes, lists_of, log, log_of, main_career
from tests.published import load
from tests.samples import EXAMPLES


@pytest.mark.parametrize("case", load("careers/fide.json"), ids=lambda case: case["id"])
def test_published_careers(case):
    options = {name: case[name] for name in ("rating", "k", "published")}
    assert (
        lists_of(main_career(log_of(case["games"]), **options)).items()
        >= case["first_published"].items()
    )


@pytest.mark.parametrize("case", load("careers/closing-dates.csv"), ids=lambda case: case["case"])
def test_an_event_lands_on_its_list_or_is_called_close(case):
    games = log(f"{case['start']},Open,1700,1", f"{case['end']},Open,1700,0")
    (landed,) = {game.list for game in main_career(games, rating=1700).log}
    assert landed == case["list"] or "close-call" in codes(games, rating=1700)


def test_the_list_column_settles_a_close_call():
    games = log("2026-03-29,Open,1700,1,2026-05", header=f"{HEADER},list")
    assert list(lists_of(main_career(games, rating=1700)).values())[:2] == [1700, 1710]
    assert "close-call" not in codes(games, rating=1700)
    with pytest.raises(InputError, match=r"line 2.*must come after"):
        main_career(games.replace(b"2026-05", b"2026-03"), rating=1700)


def test_the_live_rating_is_worked_from_official_ratings():
    games = log("2026-09-10,A,1700,1", "2026-10-03,B,1710,1", "2026-10-10,C,1610,0")
    found = main_career(games, rating=1700)
    # From 1710: +10 for beating an equal, and -12.8 for losing where 0.64 was expected.
    assert (found.rating, found.live_rating) == (1710, 1707.2)
    assert (found.next_list, found.next_rating) == (date(2026, 11, 1), 1707)
    assert list(lists_of(found)) == ["2026-10"]


def ks(found):
    return [period.k for period in found.periods if period.games]


def test_k_moves_with_games_age_and_2400():
    monthly = log(
        *(f"2025-{month}-10,E{month},1700,0.5" for month in (10, 11, 12)), "2026-01-10,F,1700,0.5"
    )
    assert ks(main_career(monthly, rating=1700, prior_games=28)) == [40, 40, 20, 20]
    assert ks(main_career(monthly, rating=1700, born=2007)) == [40, 40, 40, 20]
    there_and_back = log("2026-01-10,A,2395,1", *["2026-02-10,B,2405,0"] * 2, "2026-03-10,C,2395,0")
    assert ks(main_career(there_and_back, rating=2395)) == [20, 10, 10]
    assert ks(main_career(there_and_back, rating=2395, k=20)) == [20, 20, 20]
    own_k = log("2026-01-10,A,1700,1,40", header=f"{HEADER},k")
    assert ks(main_career(own_k, rating=1700, k=10)) == [40]


def test_a_later_event_shrinks_an_earlier_one_under_the_700_limit():
    games = log(*["2026-03-02,A,1700,1"] * 10, *["2026-03-20,B,1700,0.5"] * 10)
    assert lists_of(main_career(games, rating=1700, k=40))["2026-04"] == 1700 + 35 * 5


def test_a_newcomer_pools_results_to_a_first_rating():
    results = (
        "01-10,A,1902,0.5",
        "01-11,A,1877,0.5",
        "03-07,B,1884,1",
        "03-08,B,2012,0",
        "03-08,B,1832,1",
    )
    games = log(*(f"2026-{each}" for each in results), "2026-05-09,C,1922,1")
    found = lists_of(main_career(games, rating="unrated"))
    assert [found[f"2026-0{month}"] for month in (2, 3, 4, 6)] == [None, None, 1922, 1942]


def test_a_player_drops_off_the_list_and_starts_again():
    games = log("2026-01-10,A,1405,0", "2026-03-10,B,1500,1", *["2026-05-10,C,1800,0.5"] * 4)
    found = lists_of(main_career(games, rating=1405))
    # With two draws against 1800: an average of 1757, and 4 of 7 is 57%, worth 50.
    assert [found[f"2026-0{month}"] for month in (2, 4, 6)] == [None, None, 1807]


def test_the_three_lists_are_kept_apart():
    rows = (
        "2026-03-07,Open,1700,1,90+30",
        "2026-03-08,Open,1600,0,15+10",
        "2026-04-11,Cup,1710,1,3+2",
    )
    games = log(*rows, header=f"{HEADER},time_control")
    result = career(games, system="fide", rating=[1700, "rapid:1600"], date="2026-06-01")
    # Blitz starts from the standard rating of April, with K 40.
    assert [(each.kind, each.rating) for each in result.careers] == [
        ("standard", 1710),
        ("rapid", 1590),
        ("blitz", 1730),
    ]


def test_the_rise_of_march_2024_comes_with_no_games():
    assert lists_of(main_career(log("2023-11-10,A,1500,0.5"), rating=1500))["2024-03"] == 1700


@pytest.mark.parametrize(
    ("published", "cause"),
    [(1710, None), (1720, "another K"), (1711, "revised"), (1750, "missing event")],
)
def test_a_published_figure_is_explained_and_carried_on_from(published, cause):
    games = log("2026-03-10,A,1700,1", f"2026-04-10,B,{published},0")
    april, may, *_ = main_career(games, rating=1700, published=[f"2026-04={published}"]).periods
    assert (april.new_rating, april.published, may.new_rating) == (1710, published, published - 10)
    assert cause in april.cause if cause else april.cause is None


def test_stored_lists_supply_figures_by_id(cli):
    cli("players", "import", EXAMPLES / "standard_mar26frl.txt")
    games = log("2026-02-10,A,1600,0.5", "2026-03-10,B,900000010,1", "2026-05-10,C,900000010,1")
    found = main_career(games, rating=1600, player=900000011)
    march, april, *_ = found.periods
    # The list has 1540 with K 40, and 1615 for the opponent: 0.40 is expected.
    assert (march.new_rating, march.published, april.new_rating) == (1600, 1540, 1564)
    assert "no stored list" in found.log[-1].reason


def test_the_outlook_counts_the_rest_of_the_period():
    games = log("2026-10-03,A,1700,1", "2026-10-14,B,1700,0.5", "2026-10-16,B,1700,", ",B,1700,")
    outlook = main_career(games, rating=1700, target=1720).outlook
    assert [finish.new_rating for finish in outlook.finishes] == [1690, 1700, 1710, 1720, 1730]
    assert (outlook.target_score, outlook.break_even) == (1.5, 0.5)


@pytest.mark.parametrize("seed", range(25))
def test_it_agrees_with_fide_called_period_by_period(seed):
    chance, day, events = random.Random(seed), date(2024, 4, 1), []
    for _ in range(chance.randint(1, 14)):
        day += timedelta(chance.randint(1, 40))
        end = day + timedelta(chance.randint(0, 9))
        games = [
            (chance.randint(1600, 2500), chance.choice([0, 0.5, 1]))
            for _ in range(chance.randint(1, 9))
        ]
        events.append((day, end, games))
    rows = [
        f"{start},E{n},{rating},{score},{start},{end}"
        for n, (start, end, games) in enumerate(events)
        for rating, score in games
    ]
    first, k = chance.randint(1900, 2300), chance.choice([10, 20, 40])
    found = main_career(log(*rows, header=f"{HEADER},start,end"), rating=first, k=k)

    ratings, latest = {f"{events[0][0]:%Y-%m}": first}, first
    for period in found.periods:
        closes = period.date - timedelta(3)
        due = [event for event in events if event[1] <= closes]
        events = [event for event in events if event not in due]
        others = [
            f"date={start} rating={ratings[f'{start:%Y-%m}']} "
            + " ".join(f"{r}:{s}" for r, s in games)
            for start, _, games in due
        ]
        latest = fide(latest, [], k=k, events=others).new_rating if due else latest
        assert period.new_rating == latest
        ratings[period.list] = latest
    assert events == []


@pytest.mark.parametrize("published", [{}, {"2025-12": 1810}])
@pytest.mark.parametrize(
    ("name", "days"),
    [
        ("County", ["11-10", "12-05"]),
        ("County League", ["11-25", "12-02"]),
        ("Tuesdays", ["11-18", "11-25", "12-02"]),
    ],
)
def test_a_later_league_game_leaves_a_list_as_it_came_out(name, days, published):
    first, *middle, last = (f"2025-{day},{name}" for day in days)
    games = log(f"{first},1800,1", *(f"{each},1800,0.5" for each in middle), f"{last},1810,0")
    found = main_career(games, rating=1800, published=published, date="2025-12-10")
    assert (found.rating, found.live_rating) == (1810, 1800)
    assert "monthly-sections" in codes(games, rating=1800)


def test_an_event_with_stated_days_lands_whole():
    rows = (f"2025-{day},League,1800,1,2025-12-05" for day in ("11-10", "12-05"))
    found = lists_of(main_career(log(*rows, header=f"{HEADER},end"), rating=1800))
    assert (found["2025-12"], found["2026-01"]) == (1800, 1820)


def test_another_k_is_found_from_the_latest_figure_alone():
    games = log("2026-01-10,A,1700,1", "2026-03-10,B,1720,1")
    latest = main_career(games, rating=1700, published={"2026-10": 1740}).periods[-1]
    assert latest.cause == "another K: 40 gives this figure"


@pytest.mark.parametrize("day", ["2023-11-10", "2024-02-10"])
def test_the_rise_of_march_2024_has_a_row(cli, tmp_path, day):
    (path := tmp_path / "games.csv").write_bytes(log(f"{day},A,1500,1"))
    output = cli("career", path, "--system", "fide", "--rating", "1500").out
    # 0.4 x (2000 - 1510)
    assert re.search(r"2024-03 .*rise of 196 points.* 1706", output)
