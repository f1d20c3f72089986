"""The event's file, which is never lost."""

import subprocess
import sys
from pathlib import Path

import pytest

import chessrate
from chessrate import InputError
from tests.running.helpers import event_of, played, player
from tests.samples import EXAMPLES

STORED = Path(__file__).parents[1] / "stored" / "event-1" / "open.trf"
COMMAND = [sys.executable, "-m", "chessrate", "tournament"]


@pytest.fixture
def event(cli, tmp_path):
    path = tmp_path / "open.trf"
    details = [
        "--name",
        "Club Open",
        "--city",
        "Leeds",
        "--federation",
        "ENG",
        "--arbiter",
        "A. Arbiter",
    ]
    details += ["--time-control", "90+30", "--round-dates", "2026-03-06,2026-03-07,2026-03-08"]
    assert (
        cli(
            "tournament", "new", EXAMPLES / "entries.csv", "-o", path, "--rounds", 3, *details
        ).status
        == 0
    )
    return path


def test_from_entries_to_a_report_that_passes(cli, event):
    for number in (1, 2, 3):
        paired = cli("tournament", "pair", event, "--json").json
        assert (paired["round"], len(paired["boards"]), paired["bye"] > 0) == (number, 4, True)
        assert (
            cli("tournament", "result", event, "1=1-0", "2=1/2-1/2", "3=0-1", "4=-/+").status == 0
        )
    assert cli("trf", "--check", event, "--json").json["faults"] == []
    assert cli("trf", event, "-o", event.with_name("report.trf")).status == 0
    assert "###" not in event.with_name("report.trf").read_text("utf-8")


def test_what_must_not_change_the_file(cli, event):
    before = event.read_bytes()
    assert "Alder, Ada" in cli("tournament", "pair", event, "--dry-run").out
    refused = [
        cli("tournament", "new", EXAMPLES / "entries.csv", "-o", event, "--rounds", 3),
        cli("tournament", "pair", event, "-o", event),
        cli("tournament", "pair", event, "-o", event.with_name("pairings.doc")),
        cli("tournament", "result", event, "1=1-0"),
        cli("tournament", "withdraw", event, "Nobody"),
    ]
    assert ({each.status for each in refused}, event.read_bytes()) == ({2}, before)


def test_every_step_can_be_undone_and_the_last_version_is_kept(cli, event):
    steps = [
        ["bye", 9],
        ["pair"],
        ["swap", 1, 2],
        ["result", "1=1-0", "2=0-0"],
        ["enter", "Late", "--rating", 2200],
        ["result", "1=0-1"],
        ["withdraw", "Late"],
    ]
    versions = []
    for step, *arguments in steps:
        versions.append(event.read_bytes())
        assert cli("tournament", step, event, *arguments).status == 0
        assert event.with_name("open.trf.bak").read_bytes() == versions[-1]
    for version in reversed(versions):
        assert (cli("tournament", "undo", event).status, event.read_bytes()) == (0, version)
    assert "Nothing can be undone" in cli("tournament", "undo", event).err


def test_undo_does_not_erase_another_programs_change():
    text = played(event_of(4, rounds=2)).text.replace("2390", "2391")
    with pytest.raises(InputError, match="Another program"):
        chessrate.tournament_undo(text.encode())


def test_an_earlier_result_is_corrected_and_the_boards_stay():
    state = chessrate.tournament_pair(played(event_of(8, rounds=3)))
    corrected = chessrate.tournament_result(state, "1=0-1", round=1)
    assert (player(corrected, "P1").points, chessrate.tournament_show(corrected).boards) == (
        0,
        state.boards,
    )


def test_commands_at_once_lose_no_result(cli, event):
    cli("tournament", "pair", event)
    running = [
        subprocess.Popen([*COMMAND, "result", event, f"{n}=1-0"], stdout=subprocess.DEVNULL)
        for n in range(1, 5)
    ]
    assert [each.wait() for each in running] == [0] * 4
    assert [board.result for board in chessrate.tournament_show(event).boards] == ["1-0"] * 4


@pytest.mark.parametrize("writes", [0, 1])
def test_a_command_that_is_killed_while_it_writes(cli, event, writes):
    cli("tournament", "pair", event)
    before = event.read_bytes()
    script = (
        f"import os, sys; from chessrate.cli.main import run; left = iter(range({writes}));"
        "os.fsync = lambda _: next(left, None) is None and os._exit(9); run(sys.argv[1:])"
    )
    killed = subprocess.run([sys.executable, "-c", script, "tournament", "result", event, "1=1-0"])
    assert (killed.returncode, event.read_bytes()) == (9, before)
    assert cli("tournament", "result", event, "1=1-0").status == 0
    assert list(event.parent.glob("*.part")) == []


def test_a_stored_event_carries_on():
    state = chessrate.tournament_show(STORED)
    assert (state.section, state.round, [board.result for board in state.boards]) == (
        "Open",
        2,
        ["1-0", None, None, None],
    )
    assert (player(state, "Alder, Ada").club, player(state, "Hazel, Hugo").withdrawn) == (
        "Northgate",
        True,
    )
    assert chessrate.tournament_undo(STORED).boards[0].result is None
    assert (
        chessrate.tournament_pair(chessrate.tournament_result(state, "2=1-0 3=1-0 4=0-1")).round
        == 3
    )


def test_a_later_version_is_rated_but_not_changed():
    text = played(event_of(4, rounds=2)).text.replace("### chessrate 2", "### chessrate 3").encode()
    assert len(chessrate.rate(text).events[0].players) == 4
    with pytest.raises(InputError, match="upgrade"):
        chessrate.tournament_pair(text)
