import pytest

from chessrate import InputError, fide, rate
from tests.lists.made_up import TEXT
from tests.samples import named, notes_of, text_of

TRF = text_of("event.trf")
MARCH = "2026-03-14"


def test_ids_stand_for_ratings_and_k(store):
    store()
    result = fide(900000003, "W900000001 D900000007", date=MARCH)
    assert (result.rating, result.k, result.change) == (1810, 40, 33.6)
    assert [(game.opponent, game.counted) for game in result.games] == [(2100, True), (None, False)]
    assert fide(900000003, "W2100", k=10, date=MARCH).k == 10


def test_each_event_takes_its_own_months_list(store):
    store()
    store(TEXT.replace("1810  0   40", "1900  0   20"), "list 2026-04.txt")
    result = fide(900000003, "W1900", events=[f"date={MARCH} W1810"], date="2026-04-02")
    assert ([game.change for game in result.games], result.new_rating) == ([20, 10], 1930)


def test_a_standard_rating_stands_in_for_rapid(store):
    store()
    result = fide(900000004, "W900000002", kind="rapid", date=MARCH)
    assert (result.rating, result.k, result.games[0].opponent) == (1650, 40, 1950)


def test_another_month_serves_only_for_games_from_today_on(store):
    store()
    assert "played on that of 2026-03" in " ".join(fide(900000003, "W1800").notes)
    with pytest.raises(InputError, match=r"2026-05 is not stored.* `date=` to 2026-03-01"):
        fide(900000003, "W1800", date="2026-05-01")


def test_unknown_ids(store):
    with pytest.raises(InputError, match="no standard list is stored"):
        fide(900000003, "W1800")
    store()
    with pytest.raises(InputError, match="123456 is not on the list"):
        fide(1800, "W123456")


def test_rate_fills_in_from_the_events_list_and_tells_of_differences(store):
    store()
    result = rate(TRF.encode())
    assert (named(result, "Cedar").rating, named(result, "Cedar").k) == (1810, 40)
    assert (named(result, "Elm").rating, named(result, "Elm").inputs.born) == (1500, "2014")
    assert "Cedar, Cy: 1800 in the file, 1810 on the list" in notes_of(result)
    assert "another name" not in notes_of(result)


def test_the_files_rating_stands_where_the_kind_of_list_is_a_guess(store):
    store()
    no_clock = "".join(line for line in TRF.splitlines(True) if line[:3] not in ("122", "222"))
    assert named(rate(no_clock.encode()), "Cedar").rating == 1800


def test_nothing_is_taken_from_another_players_row(store):
    store(TEXT.replace("Elm, Eve", "Elm, Bob"))
    result = rate(TRF.encode())
    assert (named(result, "Elm").rating, "another name" in notes_of(result)) == (None, True)


def test_the_players_table_overrules_the_list(store):
    store()
    result = rate(
        TRF.encode(), players=[{"number": 3, "k": 10}, {"number": 5, "rating": "unrated"}]
    )
    assert (named(result, "Cedar").k, named(result, "Elm").rating) == (10, None)


def test_ids_may_come_from_the_players_table(store):
    store()
    result = rate(text_of("vega.txt").encode(), players=[{"name": "Eve Elm", "id": 900000005}])
    assert named(result, "Elm").rating == 1500


@pytest.mark.parametrize("dates", ["042 2024/05/14\n052 2024/05/15", ""])
def test_an_old_or_undated_event_takes_no_rating_or_k_from_another_month(store, dates):
    store()
    result = rate(TRF.replace("042 2026/03/14\n052 2026/03/15", dates).encode())
    assert (named(result, "Elm").rating, named(result, "Cedar").k) == (None, 20)


def test_a_player_with_only_a_standard_rating_in_a_rapid_event(store):
    store()
    result = rate(TRF.encode(), kind="rapid")
    assert [(named(result, n).rating, named(result, n).k) for n in ("Dogwood", "Elm")] == [
        (1650, 40),
        (1500, 40),
    ]
