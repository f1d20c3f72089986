"""Changing and emptying the details of an event and of its players."""

from itertools import permutations

import pytest

from chessrate import (
    InputError,
    tournament_bye,
    tournament_correct,
    tournament_new,
    tournament_pair,
    tournament_set,
    tournament_unpair,
)
from tests.running.helpers import event_of, pairs
from tests.samples import EXAMPLES

OF_THE_EVENT = {
    "name": "Made-up Open",
    "city": "Nowhere",
    "federation": "ENG",
    "arbiter": "Made-up Arbiter",
    "date": "2026-03-06",
    "end_date": "2026-03-07",
    "time_control": "90+30",
    "section": "Major",
    "tiebreaks": "SB,BH",
    "prizes": b"place,amount\n1,200",
    "share": "hort",
    "clubs_apart": True,
}
OF_A_PLAYER = {
    "rating": 2312,
    "id": 90000001,
    "title": "FM",
    "federation": "ENG",
    "born": 1994,
    "sex": "w",
    "club": "Northgate",
    "k": 20,
    "prior_games": 10,
}


def lines(state):
    return sorted(line for line in state.text.splitlines() if " undo " not in line)


def but(details, name):
    return {key: value for key, value in details.items() if key != name}


@pytest.mark.parametrize("name", OF_THE_EVENT)
def test_none_leaves_the_event_as_if_the_detail_had_never_been_given(name):
    emptied = tournament_set(event_of(4, rounds=2, **OF_THE_EVENT), **{name: "none"})
    assert lines(emptied) == lines(event_of(4, rounds=2, **but(OF_THE_EVENT, name)))


def test_the_round_dates_are_emptied_and_the_first_and_last_days_stay():
    emptied = tournament_set(
        event_of(4, rounds=2, round_dates="2026-03-06,2026-03-07"), round_dates="None", city="Leeds"
    )
    expected = event_of(4, rounds=2, date="2026-03-06", end_date="2026-03-07", city="Leeds")
    assert lines(emptied) == lines(expected)
    assert emptied.done == "Changed the city. Removed the round dates"


@pytest.mark.parametrize("system", ["fide", "uschess"])
@pytest.mark.parametrize("name", OF_A_PLAYER)
def test_none_leaves_a_player_as_if_the_detail_had_never_been_given(name, system):
    def started(details):
        entries = [{"name": "Ann", **details}, {"name": "Bo", "rating": 1500}]
        return tournament_new(entries, rounds=1, system=system, first_colour="white")

    emptied = tournament_correct(started(OF_A_PLAYER), "Ann", **{name: "none"})
    assert lines(emptied) == lines(started(but(OF_A_PLAYER, name)))


def test_a_name_and_a_swisss_rounds_cannot_be_emptied():
    with pytest.raises(InputError, match="needs a name"):
        tournament_correct(event_of(4, rounds=2), "P1", name="none")
    with pytest.raises(InputError, match="needs its number of rounds"):
        tournament_set(event_of(4, rounds=2), rounds="none")


def test_the_command_does_not_take_none_for_a_file(cli, tmp_path):
    path = tmp_path / "open.trf"
    path.write_bytes(event_of(4, rounds=2, **OF_THE_EVENT).text.encode())
    assert "Removed the prizes" in cli("tournament", "set", path, "--prizes", "none").out


KINDS = {
    "swiss": {"rounds": 3},
    "accelerated-swiss": {"rounds": 3, "accelerate": True},
    "round-robin": {"round_robin": True},
    "double-round-robin": {"double_round_robin": True},
}


@pytest.mark.parametrize(("old", "new"), list(permutations(KINDS, 2)))
def test_another_kind_of_pairing_is_as_if_the_event_had_started_so(old, new):
    taken_back = tournament_unpair(tournament_pair(event_of(8, **KINDS[old])))
    changed = tournament_set(taken_back, pairing=new, rounds=KINDS[new].get("rounds"))
    expected = event_of(8, **KINDS[new])
    assert lines(changed) == lines(expected)
    assert pairs(tournament_pair(changed)) == pairs(tournament_pair(expected))


@pytest.mark.parametrize(("old", "new"), list(permutations(["fide", "uschess", "elo"], 2)))
def test_another_system_is_as_if_the_event_had_started_so(old, new):
    def started(system):
        entries = EXAMPLES / "entries.csv"
        return tournament_new(entries, rounds=3, system=system, first_colour="white")

    changed = tournament_set(started(old), system=new)
    assert lines(changed) == lines(started(new))
    assert ("check them" in "".join(changed.notes)) == ("uschess" in (old, new))


def test_a_round_robin_drops_the_byes_aloud():
    changed = tournament_set(tournament_bye(event_of(6, rounds=3), "P1"), pairing="round-robin")
    assert (changed.rounds, changed.players[0].byes) == (5, ())
    assert [note.code for note in changed.messages] == ["byes-dropped"]


@pytest.mark.parametrize("change", [{"system": "elo"}, {"pairing": "round-robin"}], ids=str)
def test_neither_changes_once_round_1_is_paired(change):
    state = tournament_pair(event_of(6, rounds=3))
    with pytest.raises(InputError, match="once round 1 is paired"):
        tournament_set(state, **change)
    assert lines(tournament_set(state, system="fide", pairing="swiss")) == lines(state)


def test_a_bye_goes_with_the_round_that_is_cut():
    state = tournament_set(tournament_bye(event_of(8, rounds=5), "P1", round=5), rounds=4)
    assert lines(state) == lines(event_of(8, rounds=4))
    assert [note.code for note in state.messages] == ["byes-dropped"]
