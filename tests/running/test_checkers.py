"""FIDE's two checkers find each round and each place to be as the file's own records demand."""

import json
import random
import subprocess
import sys

import pytest

import chessrate

SCHOOLS = ["Oak"] * 7 + ["Elm", "Elm", "Ash", "Ash", "Fir", "Fir"]
FIDE_TIEBREAKS = "BH/C1,BH,SB"


def nothing(state):
    return state


def comings_and_goings(state):
    if state.paired == 0:
        return chessrate.tournament_bye(state, "P2")
    if state.paired == 2:
        return chessrate.tournament_withdraw(chessrate.tournament_enter(state, "Late"), "P5")
    return state


def penalties(state):
    if state.paired in (1, 3):
        return chessrate.tournament_deduct(state, f"P{state.paired}", 1)
    return state


def apart_for_a_while(state):
    if state.paired in (1, 3):
        return chessrate.tournament_apart(state, ["P1", "P2", "P3", "P7"], lift=state.paired == 3)
    return state


KINDS = {
    "swiss": (13, {"rounds": 5}, comings_and_goings),
    "baku": (13, {"rounds": 5, "accelerate": True}, comings_and_goings),
    "three points": (13, {"rounds": 5, "points": "3,1,0", "bye_points": 1}, nothing),
    "penalties": (13, {"rounds": 5}, penalties),
    "kept apart": (13, {"rounds": 5}, apart_for_a_while),
    "clubmates": (13, {"rounds": 5, "clubs_apart": "yes"}, nothing),
    "where needed": (12, {"rounds": 5, "clubs_apart": "where-needed"}, nothing),
    "us chess": (
        13,
        {"rounds": 5, "system": "uschess", "clubs_apart": "yes", "tiebreaks": FIDE_TIEBREAKS},
        nothing,
    ),
    "round robin": (6, {"round_robin": True}, nothing),
    "odd round robin": (5, {"round_robin": True}, nothing),
    "double round robin": (4, {"double_round_robin": True}, nothing),
    "quad": (4, {"quads": True}, nothing),
}


def finished(players, options, between, seed):
    dice = random.Random(seed)
    entries = [
        {"name": f"P{n}", "rating": 2000 - 50 * n if n < 12 else None, "club": club}
        for n, club in enumerate(dice.sample(SCHOOLS, players), start=1)
    ]
    state = chessrate.tournament_new(entries, first_colour="white", date="2026-06-06", **options)
    while state.paired < state.rounds:
        state = chessrate.tournament_pair(between(state))
        results = [f"{b.board}={dice.choice(['1-0', '0-1', '1/2-1/2'])}" for b in state.boards]
        state = chessrate.tournament_result(state, results)
    return state


def verdict(checker, path):
    command = [sys.executable, "-m", f"gacrux.{checker}", "-b", "utf-8", "-i", path, "-c"]
    status = json.loads(subprocess.run(command, capture_output=True, text=True).stdout)["status"]
    return status["code"], status["error"]


@pytest.mark.parametrize("kind", KINDS)
def test_both_checkers_accept_the_file(kind, tmp_path):
    path = tmp_path / "event.trf"
    path.write_bytes(finished(*KINDS[kind], seed=1).text.encode())
    # gacrux does not have US Chess's table for quads, which the file calls a custom one.
    checkers = ["tiebreakchecker", *["pairingchecker"] * (kind != "quad")]
    assert {each: verdict(each, path) for each in checkers} == dict.fromkeys(checkers, (0, []))


def test_the_checker_needs_the_records(tmp_path):
    path = tmp_path / "event.trf"
    lines = finished(*KINDS["clubmates"], seed=1).text.splitlines(keepends=True)
    path.write_text("".join(line for line in lines if not line.startswith("260")), newline="")
    assert verdict("pairingchecker", path)[0] == 1
