import shutil
from pathlib import Path

import pytest

from chessrate import fide
from tests.commands import find_players, stored_lists

STORED = sorted((Path(__file__).parents[1] / "stored").glob("version-*"))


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
