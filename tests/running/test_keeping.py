"""No step leaves a file that cannot be opened, loses a change, or publishes what is private."""

import os
import shutil

import pytest

import chessrate
from chessrate import InputError
from chessrate.running import steps
from tests.running.helpers import event_of, played, player
from tests.running.test_command import STORED
from tests.samples import EXAMPLES


@pytest.mark.parametrize("name", ["Al\x1b[31mBo", "Al\x1aBo", "Al\0Bo", "Ж" * 17_000], ids=range(4))
def test_a_name_that_would_not_read_back_is_refused(name):
    with pytest.raises(InputError, match=r"control character|too long"):
        chessrate.tournament_enter(event_of(4, rounds=2), name)


def test_prizes_that_would_not_read_back_are_refused():
    prizes = [{"place": n, "amount": 1, "category": "Ж" * 30, "under": 900} for n in range(1, 601)]
    with pytest.raises(InputError, match="too long"):
        chessrate.tournament_set(event_of(4, rounds=2), prizes=prizes)


def test_a_long_step_can_be_undone(monkeypatch):
    monkeypatch.setattr("chessrate.formats.running.undo._LONGEST_LINE", 100)
    start = event_of(20, rounds=3)
    before = played(start)
    state = chessrate.tournament_undo(chessrate.tournament_enter(before, "Late", rating=2600))
    assert state.text == before.text
    assert chessrate.tournament_undo(chessrate.tournament_undo(state)).text == start.text


def test_the_history_of_version_1_outlasts_a_step():
    undone = chessrate.tournament_undo(chessrate.tournament_result(STORED, "2=1-0"))
    assert undone.text.splitlines() == STORED.read_text("utf-8").splitlines()


def test_a_name_corrected_by_hand_keeps_its_details():
    state = chessrate.tournament_correct(event_of(4, rounds=2), "P2", club="Oak", k=40)
    text = chessrate.tournament_withdraw(state, "P2").text.replace(" P2 ", " Q2 ")
    kept = player(chessrate.tournament_show(text.encode()), "Q2")
    assert (kept.club, kept.k, kept.withdrawn) == ("Oak", 40, True)


def test_what_could_never_be_paired_is_refused_at_once():
    with pytest.raises(InputError, match="2,000 players"):
        chessrate.tournament_new([{"name": f"P{n}"} for n in range(2001)], rounds=5)
    with pytest.raises(InputError, match="500 rounds"):
        chessrate.tournament_new([{"name": f"P{n}"} for n in range(502)], round_robin=True)


@pytest.fixture
def start(cli, tmp_path):
    def start(file, *more):
        path = tmp_path / file
        path.parent.mkdir(exist_ok=True)
        return path, cli(
            "tournament", "new", EXAMPLES / "entries.csv", "-o", path, "--rounds", 3, *more
        )

    return start


def test_an_edit_during_a_step_is_not_written_over(cli, start, monkeypatch):
    path, written = start("e.trf")[0], steps.written

    def edited_meanwhile(event):
        path.write_bytes(b"022 Leeds\r\n" + path.read_bytes())
        return written(event)

    monkeypatch.setattr(steps, "written", edited_meanwhile)
    assert "edited meanwhile" in cli("tournament", "pair", path).err
    assert (path.read_bytes()[:9], chessrate.tournament_show(path).paired) == (b"022 Leeds", 0)


def test_an_output_that_cannot_be_written(cli, start, tmp_path):
    path, _ = start("e.trf")
    assert cli("tournament", "pair", path, "-o", tmp_path / "nowhere" / "r.html").status == 2
    assert chessrate.tournament_show(path).paired == 0
    (tmp_path / "r.html").mkdir()
    assert "taken all the same" in cli("tournament", "pair", path, "-o", tmp_path / "r.html").err


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such modes")
def test_the_backup_is_as_private_as_the_event(cli, start):
    path, _ = start("e.trf")
    cli("tournament", "pair", path)
    path.chmod(0o600)
    cli("tournament", "unpair", path)
    assert path.with_name("e.trf.bak").stat().st_mode & 0o777 == 0o600


def test_only_the_events_own_sections_are_published(cli, start, tmp_path):
    page = tmp_path / "www" / "index.html"
    path, _ = start("e.trf", "--name", "First", "--publish", page.parent)
    shutil.copy(path, tmp_path / "backup.trf")
    cli("tournament", "pair", path)
    assert "backup" not in page.read_text("utf-8")
    for file in ("other.trf", "elsewhere/e.trf"):
        assert "another event" in " ".join(
            start(file, "--name", "Second", "--publish", page.parent)[1].out.split()
        )
    renamed = path.rename(tmp_path / "renamed.trf")
    cli("tournament", "result", renamed, "1=+/-")
    assert ("Second" in page.read_text("utf-8"), "+/-" in page.read_text("utf-8")) == (False, True)


def test_the_events_own_folder_is_never_the_one_to_upload(start, tmp_path):
    path, refused = start("e.trf", "--publish", tmp_path)
    assert ("birth dates" in refused.err, path.exists()) == (True, False)


@pytest.mark.parametrize(("system", "secret"), [("fide", "2033"), ("uschess", "11.5")])
def test_a_report_with_the_working_gives_no_childs_age(cli, tmp_path, system, secret):
    state = event_of(1, rounds=1, system=system, date="2026-07-01")
    state = chessrate.tournament_enter(
        state, "Child", born="2015-01-01", rating=1500 * (system == "fide") or None
    )
    (tmp_path / "e.trf").write_text(played(state).text, newline="")
    cli("rate", tmp_path / "e.trf", "--explain", "-o", tmp_path / "e.html")
    page = (tmp_path / "e.html").read_text("utf-8")
    assert ("18th birthday" in page or "50 x the age" in page, secret in page, "2015" in page) == (
        True,
        False,
        False,
    )


def test_a_workbook_holds_no_character_that_xml_forbids(cli, tmp_path):
    (tmp_path / "e.csv").write_text("name\nAl\uffffBo\nCy\n", "utf-8")
    cli(
        "tournament",
        "new",
        tmp_path / "e.csv",
        "--rounds",
        1,
        "-o",
        tmp_path / "e.trf",
        "-o",
        tmp_path / "e.xlsx",
    )
    assert chessrate.tournament_new(tmp_path / "e.xlsx", rounds=1).players[0].name == "Al Bo"
