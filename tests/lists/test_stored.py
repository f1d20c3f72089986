import shutil
import sys
from pathlib import Path, PureWindowsPath

import pytest

from chessrate import fide
from chessrate.lists.store import count_players, stored_files
from tests.commands import find_players, stored_lists

STORED = sorted(
    each.parent for each in (Path(__file__).parents[1] / "stored").glob("version-*/lists")
)


@pytest.mark.parametrize("folder", STORED, ids=lambda folder: folder.name)
def test_a_stored_database_still_opens(home, folder):
    shutil.copytree(folder / "lists", home / "lists")
    (cedar,) = find_players("cy ced").players
    assert stored_lists().lists[0].players == 7
    assert (cedar.id, cedar.standard.rating, cedar.rapid.k, cedar.blitz.rating) == (
        900000003,
        1810,
        40,
        1650,
    )
    assert fide(900000003, "W900000001", date="2026-03-14").change == 33.6


@pytest.mark.skipif(sys.platform == "win32", reason="Windows allows no ? in a name")
@pytest.mark.parametrize("name", ["why?mode=rw", "club #1", "100%41", "Шахматы"])
def test_a_home_whose_name_means_something_in_a_uri(store, tmp_path, monkeypatch, name):
    monkeypatch.setenv("CHESSRATE_HOME", str(tmp_path / name))
    store()
    assert stored_lists().lists[0].players == 7


@pytest.mark.skipif(sys.platform == "win32", reason="there it would ask the network")
@pytest.mark.parametrize("name", [r"\\server\share\a.sqlite", r"\\?\UNC\server\share\a.sqlite"])
def test_a_windows_network_path_reaches_sqlite_as_it_is(store, tmp_path, monkeypatch, name):
    store()
    (file,) = stored_files()
    # Here the whole path is one file's name.
    file.path.rename(tmp_path / name)
    monkeypatch.chdir(tmp_path)
    assert count_players(file._replace(path=PureWindowsPath(name))) == 7
