"""Nothing that an arbiter has entered is lost or doubled without a word."""

import pytest

import chessrate
from chessrate import (
    InputError,
    tournament_apart,
    tournament_bye,
    tournament_enter,
    tournament_new,
    tournament_pair,
    tournament_result,
    tournament_withdraw,
)
from tests.running.helpers import event_of, played, player
from tests.samples import EXAMPLES


def codes(state):
    return [note.code for note in state.messages]


@pytest.fixture
def club():
    return tournament_new(EXAMPLES / "entries.csv", rounds=4)


def test_a_name_brings_a_player_back_with_their_new_details(club):
    gone = tournament_withdraw(club, "Fir")
    assert tournament_enter(gone, "fir").done == "Brought back Fir, Farid"
    with pytest.raises(InputError, match="may be Fir, Farid, who withdrew, or a newcomer"):
        tournament_enter(gone, "fir", rating=900)
    back = tournament_enter(gone, "Farid Fir", rating=2400, club="Quay")
    top = back.players[0]
    assert (len(back.players), top.name, top.withdrawn, top.club) == (
        9,
        "Fir, Farid",
        False,
        "Quay",
    )
    assert codes(tournament_enter(club, "Fir")) == ["similar-name"]


def test_a_namesake_with_another_id_is_a_new_player(club):
    state = tournament_enter(tournament_withdraw(club, "Fir"), "Fir, Farid", id=900000099)
    assert [each.withdrawn for each in state.players if each.name == "Fir, Farid"] == [True, False]


def test_one_id_on_two_rows():
    with pytest.raises(InputError, match="Bo and Ann have the same ID, 900000001"):
        tournament_new(b"name,id\nAnn,900000001\nBo,900000001\n", rounds=1)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Cy Young (unr)", ("Cy Young", None, None, None)),
        ("Cy Young unrated", ("Cy Young", None, None, None)),
        ("Cy Young (Jr)", ("Cy Young (Jr)", None, None, None)),
        ("FM Cy Young 2300", ("Cy Young", 2300, "FM", None)),
        ("Cy Young 1400/10", ("Cy Young", 1400, None, 10)),
        ("name,rating,id\nCy Young,1200 (P12),NEW", ("Cy Young", 1200, None, 12)),
    ],
)
def test_entries_as_people_write_them(line, expected):
    (entry,) = tournament_new(f"{line}\n".encode(), rounds=1, system="uschess").players
    assert (entry.name, entry.rating, entry.title, entry.prior_games) == expected


def test_k_and_earlier_games_reach_the_ratings():
    def new_rating(system, **details):
        entries = [{"name": "Ann", "rating": 1500} | details, {"name": "Bo", "rating": 1500}]
        state = played(tournament_new(entries, round_robin=True, system=system))
        ann = next(
            p for p in chessrate.rate(state.text.encode()).events[0].players if p.number == 1
        )
        return ann.new_rating

    assert new_rating("fide", k=40) == 1500 + 40 / 2
    # The special formula, against the loser's intermediate rating, for which K is 45.5.
    assert new_rating("uschess", rating="1500P4") == round((4 * 1500 + 1477.2 + 400) / 5)


def test_a_bye_is_taken_back_when_its_player_is_swapped_in():
    state = tournament_pair(tournament_bye(event_of(5, rounds=2), "P1"))
    state = chessrate.tournament_swap(state, "P1", "P5")
    assert (codes(state), "240 H" in state.text) == (["byes-dropped"], False)
    assert codes(tournament_withdraw(tournament_bye(state, "P5"), "P5")) == ["byes-dropped"]


def test_a_result_needs_its_round_while_two_are_open():
    state = tournament_pair(played(event_of(6, rounds=3)))
    cleared = tournament_result(state, "2=*", round=1)
    assert [note.level for note in cleared.messages] == ["warning"]
    with pytest.raises(InputError, match="Round 1 lacks a result"):
        tournament_result(cleared, "1=0-1")


def test_a_forfeit_is_not_lost_with_its_round():
    state = tournament_result(tournament_pair(event_of(4, rounds=2)), "1=+/-")
    with pytest.raises(InputError, match="has results"):
        chessrate.tournament_unpair(state)


def test_two_of_a_group_may_meet_again():
    state = tournament_apart(event_of(6, rounds=3), ["P1", "P2", "P3"])
    lifted = tournament_apart(state, ["P1", "P2"], lift=True)
    assert [player(lifted, f"P{n}").apart_from for n in (1, 2, 3)] == [(3,), (3,), (1, 2)]
    with pytest.raises(InputError, match="not being kept apart"):
        tournament_apart(lifted, ["P1", "P2"], lift=True)


def test_a_round_robin_that_leaves_its_table_gets_no_rematch():
    # The table for four has 1-4 2-3, and then 4-3 1-2.
    state = tournament_pair(event_of(4, round_robin=True), by_hand="1-2 3-4")
    assert codes(state) == ["left-the-table"]
    with pytest.raises(InputError, match="P4 and P3 would meet again"):
        tournament_pair(tournament_result(state, "1=1-0 2=1-0"))


def test_dates_for_only_some_rounds(cli, tmp_path):
    state = played(played(event_of(6, rounds=2, date="2026-11-01", end_date="2026-11-02")))
    text = chessrate.tournament_set(state, round_dates="2026-11-01").text
    (tmp_path / "open.trf").write_text(text, newline="")
    assert "052 2026/11/02" in text
    assert "has 1 date, for 2 rounds" in cli("trf", "--check", tmp_path / "open.trf").out


def test_each_step_says_plainly_what_it_did():
    state = event_of(4, rounds=2)
    assert tournament_enter(state, "Ann").done == "Entered Ann"
    assert tournament_enter(state, entries=b"Ann\nBo").done == "Entered 2 players (Ann; Bo)"
    assert chessrate.tournament_check_in(state, ["P2"]).done == "Checked in P2"
    assert chessrate.tournament_check_in(state, all=True).done == "Checked in everyone"
    taken_back = tournament_bye(tournament_bye(state, 1), 1, points="none")
    assert taken_back.done == "Took back the bye of P1 in round 1"
    state = tournament_result(tournament_pair(state), "2=0-1")
    assert state.done == "Round 1, board 2: P4 0-1 P2"
    assert tournament_result(state, "2=*").done == "Cleared the result of round 1, board 2"


def test_check_in_goes_by_those_who_are_still_in_the_event():
    state = chessrate.tournament_check_in(event_of(5, rounds=2), ["P1"])
    with pytest.raises(InputError, match="checked in"):
        tournament_pair(state)
    state = tournament_withdraw(state, "P1")
    assert len(tournament_pair(state).boards) == 2
    # Coming back must not leave everyone else out.
    assert len(tournament_pair(tournament_enter(state, "P1")).boards) == 2


def test_a_player_who_comes_back_is_checked_in_as_a_late_entry_is():
    state = tournament_withdraw(event_of(4, rounds=2), "P4")
    state = chessrate.tournament_check_in(state, ["P1", "P2", "P3"])
    assert len(tournament_pair(tournament_enter(state, "P4")).boards) == 2
