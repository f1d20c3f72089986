"""A name is found whether its umlauts are written, dropped or spelled out."""

import unicodedata

import pytest

from chessrate.model.names import matching_names
from tests.samples import EXAMPLES

NAMES = ["Mueller, Jan", "Müller, Michael", "Muller, Al", "Schröer, Jörg", "Jol, Kim"]


@pytest.fixture
def listed(cli, tmp_path):
    header, row = (EXAMPLES / "standard_mar26frl.txt").read_text("utf-8").splitlines()[:2]
    rows = [f"{900 + at:<15}{name:61}{row[76:]}" for at, name in enumerate(NAMES)]
    (tmp_path / "standard.txt").write_text("\n".join([header, *rows, ""]), "utf-8")
    assert cli("players", "import", tmp_path / "standard.txt").status == 0


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("Müller", NAMES[:3]),
        (unicodedata.normalize("NFD", "Müller"), NAMES[:3]),
        ("Mueller", NAMES[:2]),
        ("muell michael", NAMES[1:2]),
        ("Mueller M", NAMES[1:2]),
        ("schroeer joerg", NAMES[3:4]),
        ("Joel", []),
    ],
)
def test_in_a_stored_list(cli, listed, query, found):
    players = cli("players", "find", query, "--json").json["players"]
    assert sorted(player["name"] for player in players) == sorted(found)


@pytest.mark.parametrize(
    ("who", "found"),
    [
        ("Jan Müller", [0]),
        ("Michael Mueller", [1]),
        ("Müller", [0, 1, 2]),
        ("Mueller", [0, 1]),
        ("schroeer", [3]),
        ("Joel", []),
    ],
)
def test_among_an_events_players(who, found):
    assert matching_names(dict(enumerate(NAMES)), who) == found
