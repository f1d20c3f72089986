"""A league's sheet as its secretary keeps it. The teams and players are made up."""

import pytest

import chessrate
from chessrate import InputError

HEADER = "Round,Home Team,Away Team,Board,Home Player,Away Player,Result"
# Ely draw with Corby, and Ashby beat Corby.
PLAYED = [
    "1,Ely,Corby,1,Al East,Al Cole,1-0",
    "1,Ely,Corby,2,Bo East,Bo Cole,0-1",
    "2,Ashby,Corby,1,Al Ash,Al Cole,1-0",
    "2,Ashby,Corby,2,Bo Ash,Bo Cole,1/2-1/2",
]


def sheet(*rows):
    return "\n".join([HEADER, *rows, ""]).encode()


def table(*rows):
    teams = chessrate.standings(sheet(*rows)).teams
    return [(team.name, team.match_points, team.game_points) for team in teams]


@pytest.mark.parametrize(
    "rows",
    [
        ["3,Ely,Ashby,1,,,+/-", "3,Ely,Ashby,2,,,+/-"],
        ["3,Ely,Ashby,,,,+/-"],
        ["3,Ely,Ashby,,,,2-0 (default)"],
        ["3,Ashby,Ely,,,,0-2 def"],
        ["3,Ashby,Ely,,,,Ely won by default"],
    ],
)
def test_a_defaulted_match_needs_no_players(rows):
    assert table(*PLAYED, *rows) == [("Ely", 3, 3), ("Ashby", 2, 1.5), ("Corby", 1, 1.5)]
    assert len(chessrate.rate(sheet(*PLAYED, *rows)).events[0].players) == 6


@pytest.mark.parametrize("result", ["1.5-0.5", "2-0", "w/o"])
def test_any_other_result_with_no_players_is_asked_about(result):
    with pytest.raises(InputError, match="Ely v Ashby has no players") as error:
        table(*PLAYED, f"3,Ely,Ashby,,,,{result}")
    assert error.value.place.line == 6


def test_a_matchs_score_may_head_its_boards():
    rows = [
        *("1,Ely,Corby,,,,1-1", ",,,1,Al East,Al Cole,1-0", ",,,2,Bo East,Bo Cole,0-1"),
        *("2,Ashby,Corby,,,,1.5-0.5", ",,,1,Al Ash,Al Cole,1-0", ",,,2,Bo Ash,Bo Cole,1/2-1/2"),
    ]
    assert table(*rows) == table(*PLAYED) == [("Ashby", 2, 1.5), ("Corby", 1, 1.5), ("Ely", 1, 1)]


@pytest.mark.parametrize("result", ["postponed", ""])
def test_a_match_in_hand_is_named(result):
    standings = chessrate.standings(sheet(*PLAYED, f"3,Ely,Ashby,,,,{result}"))
    assert "Not played yet: 1 match (Ely v Ashby, round 3)" in " ".join(standings.notes)


@pytest.mark.parametrize("again", [PLAYED[2:], ["1,Ely,Corby,2,Bo East,Bo Cole,1-0"]])
def test_a_board_is_never_counted_twice(again):
    with pytest.raises(InputError, match="is there twice") as error:
        table(*PLAYED, *again)
    assert error.value.place.line == 6


def test_two_games_on_every_board_are_two_games():
    assert table(*PLAYED, *PLAYED)[0] == ("Ashby", 2, 3)


def test_a_misspelled_team_is_not_another():
    rows = ["3,Ely,Ashbey,1,Al East,Al Ash,0-1", "3,Ely,Ashbey,2,Bo East,Bo Ash,0-1"]
    with pytest.raises(InputError, match="Ashbey has the players of Ashby"):
        table(*PLAYED, *rows)
