"""A record with several systems, and with online games. Its people are made up."""

import base64
import json
from pathlib import Path

import pytest

import chessrate
from tests.careers.test_online import CHESSCOM, LICHESS
from tests.careers.test_several_systems import FIDE_PGN, GERMAN, LOG, STARTS
from tests.club.organiser import ask
from tests.player_record.keeper import Keeper, event

BACKUP = Path(__file__).parents[1] / "stored" / "player-record-3" / "backup.json"
BOARD = {("fide", "standard"): 1610, ("ecf", "standard"): 1880}
ONLINE = {
    ("lichess", "blitz"): 1599,
    ("lichess", "bullet"): 1908,
    ("chesscom", "daily"): 1030,
    ("chesscom", "rapid"): 800,
}


def file(content):
    return {"name": "games", "content": content.decode()}


def ratings(keeper):
    return {
        (c["system"], c["kind"]): c["rating"] for c in keeper.ask("record")["result"]["careers"]
    }


def exported(keeper):
    order = {"command": "log", "request": {"fields": keeper.fields}}
    return base64.b64decode(ask("download", order)["base64"])


def test_every_rating_outlasts_an_export_and_an_import():
    keeper, copy = (Keeper(rating="1600", rating_ecf="1850") for _ in range(2))
    for content in (LICHESS, LOG, CHESSCOM):
        keeper.drop(file(content))
    log = exported(keeper)
    copy.drop(file(log))
    careers = chessrate.career(log, **STARTS).careers
    assert {(each.system, each.kind): each.rating for each in careers} == BOARD | ONLINE
    assert ratings(keeper) == ratings(copy) == BOARD | ONLINE
    for content in (log, LICHESS, LOG, CHESSCOM):
        assert keeper.drop(file(content))["added"]["count"] == 0


def test_a_record_of_online_games_shows_only_the_sites_lists():
    keeper = Keeper()
    keeper.drop(file(LICHESS))
    assert {system for system, _ in ratings(keeper)} == {"lichess"}
    assert "player" not in keeper.fields


def test_an_online_game_is_not_taken_for_one_over_the_board():
    keeper = Keeper(rating="1600")
    keeper.enter(date="2026-03-01", opponent_rating="1700", result="win")
    assert keeper.drop(file(LICHESS))["added"]["count"] == 5
    assert ratings(keeper)["fide", "standard"] == 1613


def test_a_further_system_rates_only_the_games_that_name_it():
    keeper = Keeper(rating="1600", rating_ecf="1850", **{"also ecf": "yes"})
    keeper.enter(date="2026-03-01", opponent_rating="1600", result="win")
    assert list(ratings(keeper).values()) == [1610, 1850]
    keeper.enter(date="2026-03-02", opponent_ecf="1850", result="loss")
    assert list(ratings(keeper).values()) == [1610, 1840]


def test_one_systems_log_does_not_repeat_a_game_that_both_rate():
    keeper = Keeper(rating="1600", rating_ecf="1850", **{"also ecf": "yes"})
    keeper.enter(date="2026-03-07", opponent_rating="1600", opponent_ecf="1850", result="win")
    keeper.drop(file(b"date,opponent_ecf,result\n2026-03-07,1850,win\n"))
    assert list(ratings(keeper).values()) == [1610, 1860]


def test_a_new_record_takes_the_system_that_a_log_shows():
    keeper = Keeper()
    keeper.drop(file(b"date,opponent_ecf,result\n2026-03-07,1850,win\n"))
    keeper.fields["rating"] = "1850"
    assert ratings(keeper) == {("ecf", "standard"): 1860}


@pytest.mark.parametrize("system", ["elo", "uschess"])
@pytest.mark.parametrize(("answer", "live"), [("ours", 1800), ("theirs", 1900)])
def test_an_events_own_rating_is_asked_about(system, answer, live):
    keeper = Keeper(system=system)
    keeper.save(event("D1800"))
    later = event(f"D{live}", "Cup", "2026-01-20", "2026-01-20", rating="1900")
    saved = keeper.save(later, answers={"rating": answer})
    assert [question["key"] for question in saved["questions"]] == ["rating"]
    assert list(keeper.live().values()) == [live]


def test_version_3_opens():
    (record,) = json.loads(BACKUP.read_text())["records"]
    assert ratings(Keeper(**record["fields"])) == BOARD | ONLINE


def test_a_german_sheets_elo_is_kept_for_fide_beside_the_dwz():
    keeper = Keeper(system="dwz", rating="1887-44", rating_fide="1900", date="2026-09-15")
    keeper.drop(file(GERMAN))
    assert ratings(keeper)["fide", "standard"] == 1910


def test_fides_games_go_to_fide_where_it_is_the_further_system():
    fields = {"system": "ecf", "rating": "1850", "rating_fide": "1600", "also fide": "yes"}
    keeper = Keeper(**fields, player="Ann", date="2026-06-15")
    keeper.drop(file(FIDE_PGN))
    assert ratings(keeper) == {("ecf", "standard"): 1850, ("fide", "standard"): 1610}
    entered = event("W1610", "May", "2026-05-02", "2026-05-03", system="fide", rating="1610")
    saved = keeper.save(entered)
    keeper.save(entered | {"event": "May Open"}, saved)
    assert ratings(keeper) == {("ecf", "standard"): 1850, ("fide", "standard"): 1620}
    other = {"fields": keeper.fields, "event": entered | {"system": "dwz"}, "id": "x"}
    refused = ask("record-event", other, 400)
    assert "Another rating of yours" in refused["error"]


def beside_ecf(system, **fields):
    return Keeper(system="ecf", rating="1850", **{f"also {system}": "yes"}, **fields)


@pytest.mark.parametrize("own", [{"k": "40"}, {"born": "2012"}, {"prior_games": "10"}])
def test_an_event_under_a_further_system_brings_its_rating_and_its_k(own):
    keeper = beside_ecf("fide")
    keeper.save(event("W1800", system="fide", **own))
    assert ratings(keeper) == {("ecf", "standard"): 1850, ("fide", "standard"): 1820}


def test_an_events_k_and_list_stay_with_their_system_in_a_game_that_two_rate():
    keeper = beside_ecf("fide", date="2026-02-15")
    cells = {"opponent_rating": "1850", "opponent_fide": "1800", "result": "win"}
    keeper.enter(date="2026-01-17", **cells)
    keeper.save(event("W1800", system="fide", k="40", list="2026-03"))
    copy = Keeper(system="fide", rating="1800", rating_ecf="1850", date="2026-02-15")
    copy.drop(file(exported(keeper)))
    for each in (keeper, copy):
        assert ratings(each) == {("ecf", "standard"): 1860, ("fide", "standard"): 1800}
        each.fields["date"] = "2026-03-15"
        assert ratings(each) == {("ecf", "standard"): 1860, ("fide", "standard"): 1820}


def test_the_main_systems_list_is_exported_as_its_own():
    keeper = beside_ecf("fide", rating_fide="1800")
    cells = {"opponent_rating": "1850", "opponent_fide": "1800", "result": "win"}
    keeper.enter(date="2026-01-17", list="2026-03", **cells)
    starts = {"rating": ["fide:1800", "ecf:1850"], "date": "2026-02-15"}
    careers = chessrate.career(exported(keeper), **starts).careers
    assert {each.system: each.rating for each in careers} == {"fide": 1810, "ecf": 1850}


@pytest.mark.parametrize("system", ["fide", "uschess"])
@pytest.mark.parametrize(("answer", "rating"), [("ours", 1800), ("theirs", 1900)])
def test_an_events_own_rating_is_asked_about_under_a_further_system(system, answer, rating):
    keeper = beside_ecf(system)
    keeper.save(event("D1800", system=system))
    later = event(f"D{rating}", "Cup", "2026-03-20", "2026-03-20", rating="1900", system=system)
    saved = keeper.save(later, answers={"rating": answer})
    assert [question["key"] for question in saved["questions"]] == ["rating"]
    assert list(ratings(keeper).values()) == [1850, rating]
