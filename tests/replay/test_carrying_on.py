"""A list that is exported, and given back as the starting ratings."""

from pathlib import Path

import pytest

from chessrate import InputError, history
from tests.replay.helpers import ratings, table
from tests.samples import FAULTS, warnings_of

JANUARY, SO_FAR = FAULTS / "club-january.csv", FAULTS / "club-so-far.csv"
STORED = Path(__file__).parents[1] / "stored"
DATED = "date,white,black,result"


@pytest.fixture
def export(cli, tmp_path):
    def run(games, *arguments, name="list.csv"):
        if isinstance(games, bytes):
            (tmp_path / "games").write_bytes(games)
            games = tmp_path / "games"
        assert cli("history", games, "-o", tmp_path / name, *arguments).status == 0
        return tmp_path / name

    return run


@pytest.mark.parametrize("name", ["list.csv", "list.xlsx"])
def test_the_whole_record_can_be_given_again(export, name):
    result = history(SO_FAR, initial=export(JANUARY, name=name))
    assert (result.games, round(result.players[0].rating), warnings_of(result)) == (2, 1527, set())
    assert {p.name: p.rating for p in result.players} == pytest.approx(ratings(SO_FAR), abs=0.01)


def test_a_game_of_the_last_day_that_the_list_lacks_is_rated_once(export):
    later = JANUARY.read_bytes() + b"2026-01-22,Dmitri Dogwood,Ada Alder,0-1\n"
    first = export(JANUARY)
    assert history(later, initial=first).games == 1
    assert history(later, initial=export(later, "--initial", first, name="next.csv")).games == 0


def test_a_run_with_nothing_new_keeps_the_last_day(export):
    again = export(JANUARY, "--initial", export(JANUARY), name="again.csv")
    assert history(SO_FAR, initial=again).games == 2


def test_an_earlier_game_that_the_list_cannot_have_is_a_warning(export):
    late = SO_FAR.read_bytes() + b"2026-01-09,Ada Alder,Bruno Birch,0-1\n"
    assert warnings_of(history(late, initial=export(JANUARY))) == {"before-last-day"}


def test_namesakes_and_teams_carry_on(export):
    namesakes = FAULTS / "namesakes.pgn"
    assert ratings(namesakes, initial=export(namesakes)) == pytest.approx(
        ratings(namesakes), abs=0.01
    )
    teams = table("2026-01-08,A+B,C+D,1-0", header=DATED)
    assert history(teams, initial=export(teams)).games == 0


@pytest.mark.parametrize("name", ["elo.csv", "elo.xlsx", "glicko2.csv"])
def test_a_list_of_version_1_is_known_by_its_totals(name):
    initial = STORED / "version-1" / "exports" / name
    result = history(SO_FAR, initial=initial)
    assert result.games == 2
    assert {p.name: p.rating for p in result.players} == pytest.approx(
        ratings(SO_FAR, system=initial.stem), abs=0.01
    )
    header, *rows = SO_FAR.read_text("utf-8").splitlines()
    result = history(table(*rows[-2:], header=header), initial=initial)
    assert (result.games, "no-last-day" in [note.code for note in result.messages]) == (2, True)


def test_a_list_of_version_2():
    result = history(SO_FAR, initial=STORED / "version-2" / "exports" / "elo.csv")
    assert (result.games, round(result.players[0].rating)) == (2, 1527)


@pytest.mark.parametrize(
    ("cells", "words"), [("[[,2", "were altered"), ("[1],2", "were altered"), (",4", "upgrade")]
)
def test_a_list_that_cannot_be_trusted(cells, words):
    initial = table(f"Ann,1500,{cells}", header="name,rating,last day games,list version")
    with pytest.raises(InputError, match=f"line 2.*{words}"):
        history(SO_FAR, initial=initial)


def test_an_alias_may_not_join_two_rows(export):
    with pytest.raises(InputError, match=r"line 5.*Dmitri Dogwood and Ada Alder, on line 2"):
        history(SO_FAR, initial=export(JANUARY), alias=["Dmitri Dogwood=Ada Alder"])


def test_an_alias_that_fits_nobody():
    assert warnings_of(history(SO_FAR, alias=["Dimitri=Dmitri Dogwood"])) == {"unused-alias"}
