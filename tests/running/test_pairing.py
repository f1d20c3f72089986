import random
from pathlib import Path

import pytest

import chessrate
from chessrate import InputError, tournament_pair
from tests.running.helpers import event_of, pairs, played, player
from tests.samples import warnings_of

CASES = Path(__file__).parents[1] / "published" / "pairing"


def cell_of(line, round_number):
    return line[81 + 10 * round_number : 89 + 10 * round_number]


def cut_back(text, round_number):
    """To before a round, with only the byes that were asked for in it."""
    lines = []
    for line in text.splitlines():
        if line.startswith("001"):
            cell = cell_of(line, round_number)
            is_asked = cell.startswith("0000") and cell[-1] in "HFZ"
            line = line[:80] + " " * 9 + line[89 : 79 + 10 * (round_number + is_asked)]
        lines.append(line)
    return "\n".join([*lines, ""]).encode()


def rounds_of_cases():
    for path in sorted(CASES.glob("[brs]*.trf")):
        lines = [line for line in path.read_text().splitlines() if line.startswith("001")]
        for round_number in range(1, (max(map(len, lines)) - 89) // 10 + 1):
            # The arbiter's pairings in that round are not the rules'.
            if (path.stem, round_number) != ("real_british_2026", 2):
                yield pytest.param(path, round_number, id=f"{path.stem}-{round_number}")


@pytest.mark.parametrize(("path", "round_number"), list(rounds_of_cases()))
def test_another_programs_event_is_paired_as_it_was(path, round_number):
    text = path.read_text()
    cells = {
        int(line[4:8]): cell_of(line, round_number)
        for line in text.splitlines()
        if line.startswith("001")
    }
    state = tournament_pair(cut_back(text, round_number))
    whites = {(number, int(cell[:4])) for number, cell in cells.items() if cell[5:6] == "w"}
    assert {(board.white, board.black) for board in state.boards} == whites
    assert state.bye == next((number for number, cell in cells.items() if cell.endswith("U")), None)


def test_baku_acceleration_is_worked_out_as_the_case_has_it():
    text = (CASES / "baku_21_7072.trf").read_text()
    state = tournament_pair(event_of(21, rounds=9, accelerate=True))
    assert [line for line in state.text.splitlines() if line[:3] == "250"] == [
        line for line in text.splitlines() if line[:3] == "250"
    ]
    assert (pairs(state)[0], player(state, "P1").points) == ("P1-P7", 0)


def test_where_no_pairing_is_legal_the_arbiter_pairs_by_hand():
    event = (CASES / "unpairable_round_4.trf").read_bytes()
    with pytest.raises(InputError, match=r"No legal pairing exists for round 4.*by_hand"):
        tournament_pair(event)
    numbers = [
        each.number
        for each in chessrate.tournament_show(event).players
        if each.byes[-1:] == () or each.byes[-1].round < 4
    ]
    by_hand = [
        f"{white}-{black}" for white, black in zip(numbers[::2], numbers[1::2], strict=False)
    ]
    state = tournament_pair(event, by_hand=by_hand)
    assert (state.round, bool(warnings_of(state))) == (4, True)


def test_it_does_not_pair_over_missing_results_or_past_the_last_round():
    state = chessrate.tournament_result(tournament_pair(event_of(6, rounds=1)), "2=1-0")
    with pytest.raises(InputError, match=r"lacks results \(board 1; 3\)"):
        tournament_pair(state)
    state = chessrate.tournament_result(state, "1=1-0 3=0-1")
    with pytest.raises(InputError, match="All 1 rounds are paired"):
        tournament_pair(state)
    assert tournament_pair(chessrate.tournament_set(state, rounds=2)).round == 2


def test_a_round_robin_follows_the_berger_table():
    state, rounds = event_of(4, round_robin=True), []
    for _ in range(state.rounds):
        rounds.append(pairs(state := played(state)))
    assert rounds == [["P1-P4", "P2-P3"], ["P4-P3", "P1-P2"], ["P2-P4", "P3-P1"]]


@pytest.mark.parametrize("players", [2, 5, 6, 8])
def test_a_double_round_robin(players):
    state, games = event_of(players, double_round_robin=True), []
    for _ in range(state.rounds):
        games += pairs(state := played(state, "1/2-1/2"))
    assert len(games) == len(set(games)) == players * (players - 1)
    assert {each.points for each in state.players} == {players - 1}
    for line in state.text.splitlines():
        colours = line[96::10] if line.startswith("001") else ""
        assert ("www" in colours, "bbb" in colours) == (False, False)


def test_pairs_and_clubs_are_kept_apart():
    state = chessrate.tournament_apart(event_of(6, rounds=3), ["P1", "P4"])
    state = chessrate.tournament_enter(state, "Top", rating=2500)
    state = chessrate.tournament_bye(state, "Top", points="zero")
    assert not {"P1-P4", "P4-P1"} & set(pairs(tournament_pair(state)))
    clubs = [{"name": name, "rating": 2000 - n, "club": "xyxy"[n]} for n, name in enumerate("ABCD")]
    state = tournament_pair(chessrate.tournament_new(clubs, rounds=2, clubs_apart=True))
    assert {frozenset(each.split("-")) for each in pairs(state)} == {
        frozenset("AD"),
        frozenset("BC"),
    }


def test_changing_a_pairing_by_hand_warns_of_a_rematch_and_a_third_colour():
    state = played(event_of(8, rounds=4))
    state = chessrate.tournament_result(
        tournament_pair(state, by_hand="1-2 5-6 3-4 7-8"), "1=1-0 2=1-0 3=1-0 4=1-0"
    )
    state = tournament_pair(state, by_hand="3-1 2-5")
    assert warnings_of(chessrate.tournament_swap(state, "P3", "P1")) == {"third-colour"}
    rematch = chessrate.tournament_swap(state, "P3", "P5")
    assert (pairs(rematch)[:2], "rematch" in warnings_of(rematch)) == (["P5-P1", "P2-P3"], True)


def test_a_late_arrival_plays_whoever_had_the_bye():
    state = chessrate.tournament_enter(tournament_pair(event_of(5, rounds=3)), "Late")
    state = chessrate.tournament_swap(state, "P5", "Late")
    assert (pairs(state)[-1], state.bye, player(state, "P5").points) == ("P5-Late", None, 0)


def test_three_points_for_a_win_are_kept():
    text = tournament_pair(event_of(6, rounds=3)).text.replace(
        "142 3", "142 3\r\n162  W 3.0    D 1.0"
    )
    state = chessrate.tournament_result(text.encode(), "1=1-0 2=1/2-1/2 3=0-1")
    assert sorted(each.points for each in tournament_pair(state).players) == [0, 0, 1, 1, 3, 3]


@pytest.mark.parametrize("seed", range(12))
def test_whole_events(seed):
    chance = random.Random(seed)
    state = event_of(chance.randint(13, 24), rounds=5, accelerate=seed % 3 == 0)
    met, byes = [], []
    for round_number in range(1, 6):
        if chance.random() < 0.6:
            state = chessrate.tournament_enter(
                state, f"Late{round_number}", rating=chance.randint(2100, 2500)
            )
        someone = chance.choice(state.players)
        if someone.withdrawn:
            state = chessrate.tournament_enter(state, someone.name)
        elif chance.random() < 0.5:
            state = chessrate.tournament_withdraw(state, someone.number)
        else:
            state = chessrate.tournament_bye(state, someone.number, points=chance.choice([0, 0.5]))
        state = tournament_pair(state)
        results = chance.choices(
            ["1-0", "0-1", "1/2-1/2", "+/-", "-/-", "1/2-0", "0-0"],
            [6, 6, 4, 1, 1, 1, 1],
            k=len(state.boards),
        )
        state = chessrate.tournament_result(
            state, [f"{n}={each}" for n, each in enumerate(results, start=1)]
        )
        assert [board.result for board in state.boards] == results
        met += [
            frozenset(pair.split("-"))
            for pair, result in zip(pairs(state), results, strict=True)
            if result[0] not in "+-"
        ]
        byes += [each.name for each in state.players if each.number == state.bye]
        assert not any(
            each.withdrawn and each.number in (b.white, b.black)
            for each in state.players
            for b in state.boards
        )
    assert (len(set(met)), len(set(byes))) == (len(met), len(byes))
    lines = {int(line[4:8]): line for line in state.text.splitlines() if line.startswith("001")}
    for number, line in lines.items():
        for round_number in range(1, 6):
            if opponent := int(cell_of(line, round_number)[:4]):
                theirs = cell_of(lines[opponent], round_number)
                assert (int(theirs[:4]), {theirs[5], cell_of(line, round_number)[5]}) == (
                    number,
                    {"w", "b"},
                )


def without_colours(state, *cells):
    text = state.text
    for cell in cells:
        text = text.replace(f" {cell}", f" -{cell[1:]}")
    return text.encode()


@pytest.mark.parametrize(
    ("result", "cells"), [("+/-", ["w +", "b -"]), ("1-0", ["b 0"]), ("1-0", ["w 1"])]
)
def test_colours_that_another_program_left_out(result, cells):
    state = played(event_of(8, rounds=3), result)
    taken_over = chessrate.tournament_pair(without_colours(state, *cells))
    assert pairs(taken_over) == pairs(chessrate.tournament_pair(state))


def test_a_game_with_no_colours_stops_the_pairing():
    with pytest.raises(InputError, match="P1 and P5 in round 1 has no colours"):
        chessrate.tournament_pair(without_colours(played(event_of(8, rounds=3)), "w 1", "b 0"))
