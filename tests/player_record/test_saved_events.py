"""An event that is saved to a record is that event."""

import json
from pathlib import Path

import pytest

import chessrate
from chessrate.games.review import CORRECTED, DELETED
from tests.player_record.keeper import Keeper, event, log

FIVE = "W1700 D1750 L1850 W1900 D1950"
STORED = Path(__file__).parents[1] / "stored"


def answers(review):
    return [question["answer"] for question in review["questions"]]


def test_saving_again_updates_it_whatever_was_renamed_or_redated():
    record, corrected = Keeper(), FIVE.replace("L1850", "W1850")
    saved = record.save(event(FIVE))
    assert saved["outcome"] == "Added 5 games."
    again = event(corrected, "Spring Open", "2026-03-06", "2026-03-08")
    assert record.save(again, saved)["outcome"] == "Changed 5 games."
    assert record.results == corrected
    assert [(e["event"], e["games"]) for e in record.ask("record")["events"]] == [
        ("Spring Open", 5)
    ]
    review = record.save(again, saved)
    assert (review["changes"], review["outcome"]) == ({}, "No game is new or changed.")


@pytest.mark.parametrize("name", ["Open", "Opne", ""])
def test_rounds_that_were_logged_become_part_of_it(name):
    record = Keeper()
    record.enter(
        date="2026-01-16", event=name, opponent_rating="1700", result="win", colour="white"
    )
    record.enter(date="2026-01-17", event=name, opponent_rating="1750", result="draw")
    saved = record.save(event(FIVE))
    record.save(event(FIVE.replace("D1750", "L1755"), "Winter Open"), saved)
    assert record.results == FIVE.replace("D1750", "L1755")
    assert record.fields[record.key(1700)]["colour"] == "white"
    assert {game["event"] for game in record.games.values()} == {"Winter Open"}


def test_the_next_tournament_under_the_same_name_erases_nothing():
    record = Keeper()
    saved = record.save(event("W1700 D1750 L1850"))
    review = record.save(event("W1910 D1920 L1930"), saved)
    assert (answers(review), review["outcome"]) == (["new"], "Added 3 games.")
    record.save(event("W1910 D1920 W1930"), review)
    assert record.results == "W1700 D1750 L1850 W1910 D1920 W1930"


def test_opponents_who_are_given_by_id_tell_two_events_apart():
    record = Keeper()
    saved = record.save(event("W1503014 D4100018"))
    assert record.save(event("W2016192 D5000017"), saved)["outcome"] == "Added 2 games."


def test_a_round_that_was_taken_out_is_deleted_after_a_look():
    record = Keeper()
    review = record.save(event("W1700 L1850 W1900 D1950"), record.save(event(FIVE)))
    assert (review["needs_a_look"], review["outcome"]) == (True, "Deleted 1 game.")
    assert record.results == "W1700 L1850 W1900 D1950"


def test_what_was_corrected_or_deleted_in_the_record_stays_so():
    record = Keeper()
    saved = record.save(event("W1700 D1750 L1850"))
    record.correct(1700, result="loss", opponent_rating="1705")
    record.delete(1850)
    review = record.save(event("W1700 D1750 L1850 W1900"), saved)
    assert record.results == "L1705 D1750 W1900"
    assert (review["outcome"], [*review["others"]]) == ("Added 1 game.", [CORRECTED, DELETED])


@pytest.mark.parametrize("entered", [event(FIVE), None], ids=["from the event", "from the record"])
def test_it_moves_whole_with_its_corrections_and_its_rating(entered):
    wrong, right = Keeper(), Keeper()
    wrong.enter(date="2026-01-16", opponent_rating="1700", result="win")
    own = wrong.games
    saved = wrong.save(event(FIVE))
    wrong.correct(1850, result="win")
    wrong.enter(date="2026-01-18", event="Open", opponent_rating="2000", result="loss")
    moved = right.save(entered, saved, wrong)
    assert (wrong.games, wrong.ask("record")["from_events"]) == (own, {})
    right.save(event(FIVE), moved)
    assert right.results == FIVE.replace("L1850", "W1850") + " L2000"
    assert right.ask("record")["from_events"] == {"rating": "1800"}
    right.change("record-event-deleted", saved_as=moved["saved_as"])
    assert right.games == {}


def test_the_same_event_typed_again_is_not_another():
    record = Keeper()
    record.save(event("W1700 D1750 L1850"))
    record.save(event(FIVE, "The Open"))
    assert (record.results, len(record.ask("record")["events"])) == (FIVE, 1)


@pytest.mark.parametrize("order", [1, -1])
def test_each_event_has_its_own_list_rating_and_birth_year(order):
    record = Keeper()
    rapid = event("W1700 W1750", "Quickplay", kind="rapid", rating="1680")
    standard = event("W1800 W1800", start="2026-02-06", end="2026-02-08", born="2012")
    for each in (rapid, standard)[::order]:
        record.save(each)
    # K is 40 for a junior. Table 8.1.2 expects 0.47 at 20 points below, and 0.40 at 70.
    assert record.live() == {"standard": 1800 + 40, "rapid": 1680 + round(40 * (0.53 + 0.60))}


@pytest.mark.parametrize(("answer", "live"), [(None, 1811), ("theirs", 1860)])
def test_a_rating_that_is_not_the_records_is_asked_about(answer, live):
    record = Keeper(rating="1801")
    record.enter(date="2025-10-04", opponent_rating="1801", result="draw")
    review = record.save(event("W1801", rating="1851"), answers={"rating": answer})
    assert "1851" in review["questions"][0]["text"]
    # Table 8.1.2 expects 0.57 at 50 points above.
    assert record.live() == {"standard": live}


def test_a_provisional_rating_on_another_list_keeps_its_games():
    record = Keeper(system="uschess")
    record.save(event("W1300 W1400", kind="quick", rating="1200P6"))
    own = b"date,opponent_rating,result,event\n2026-01-16,1300,win,Open\n2026-01-18,1400,win,Open\n"
    true = chessrate.career(own, system="uschess", kind="quick", rating=1200, prior_games=6)
    assert record.live() == {"quick": true.careers[0].live_rating}


def test_the_rest_of_an_event_may_come_in_a_file():
    record = Keeper()
    record.save(event("W1700 D1750"))
    games = [("16", "1700", "win"), ("17", "1750", "draw"), ("18", "1850", "loss")]
    headings = ("date", "opponent_rating", "result", "event")
    record.drop(
        log(
            *(
                dict(zip(headings, (f"2026-01-{d}", *g, "22nd Open"), strict=True))
                for d, *g in games
            )
        )
    )
    assert [(e["event"], e["games"]) for e in record.ask("record")["events"]] == [("Open", 3)]


def test_an_event_with_the_wrong_days_takes_a_files_and_then_its_own():
    record = Keeper()
    saved = record.save(event("W1700", start="2026-01-26", end="2026-01-26"))
    game = {"date": "2026-01-17", "event": "Open", "opponent_rating": "1700", "result": "win"}
    record.drop(log(game))
    assert record.live() == {"standard": 1807}
    record.save(event("W1700", start="2026-02-06", end="2026-02-06"), saved)
    assert record.live() == {"standard": 1807}


def test_correcting_its_days_finds_the_rounds_that_were_logged():
    record = Keeper()
    record.enter(date="2026-01-17", opponent_rating="1750", result="draw")
    saved = record.save(event(FIVE, start="2026-03-01", end="2026-03-01"))
    assert record.save(event(FIVE), saved)["outcome"] == "Changed 5 games and deleted 1 game."
    assert record.results == FIVE


def test_a_stored_record_with_an_event_opens():
    (stored,) = json.loads((STORED / "player-record-2" / "backup.json").read_text("utf-8"))[
        "records"
    ]
    record = Keeper(**stored["fields"])
    (saved,) = record.ask("record")["events"]
    # K is 20, for two wins and a draw against three who are rated as the player is.
    assert record.live() == {"standard": 1820}
    entered = event("W1800 L1800", saved["event"])
    assert record.save(entered, {"saved_as": saved["id"]})["changes"] == {}
