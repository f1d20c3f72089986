"""Results that are typed one to a line."""

from datetime import date

import pytest

from chessrate import InputError, history, rate
from chessrate.formats.files.source import Reading
from chessrate.formats.typed_results import is_typed_results, read_typed_results
from chessrate.model.tournament import DRAW, FORFEIT_WIN, LOSS, PENDING, WIN
from tests.samples import EXAMPLES, everyone, text_of, warnings_of


def pairings(text):
    assert is_typed_results(text)
    return read_typed_results(text, Reading())[0].games


def games(text):
    return [(each.first.name, each.second.name, each.outcomes[0]) for each in pairings(text)]


@pytest.mark.parametrize(
    ("line", "outcome"),
    [
        ("Nora - Otto 0 - 1", LOSS),
        ("Nora \N{EN DASH} Otto 1\N{EN DASH}0", WIN),
        ("Nora-Otto 1:0", WIN),
        ("Nora v Otto: ½-½", DRAW),
        ("Nora vs. Otto, 1/2-1/2", DRAW),
        ("Nora : Otto 0,5 : 0,5", DRAW),
        ("Nora VS Otto (0-1)", LOSS),
        ("Nora - Otto\t1-0", WIN),
        ("Nora - Otto - draw", DRAW),
        ("Nora - Otto ½", DRAW),
        ("3. Nora - Otto 1-0 on time", WIN),
        ("Board 3: Nora 0-1 Otto", LOSS),
        ("12 Nora 1 Otto 0", WIN),
        ("- Nora 0.5 - Otto 0.5", DRAW),
        ("Nora beat Otto", WIN),
        ("Nora lost to Otto on time.", LOSS),
        ("Nora drew with Otto", DRAW),
        ("Nora - Otto +/-", FORFEIT_WIN),
        ("Nora - Otto + - -", FORFEIT_WIN),
        ("Nora - Otto 1-0 (forfeit)", FORFEIT_WIN),
        ("Nora - Otto 1-0 ff", FORFEIT_WIN),
        ("Nora 1-0 Otto (default)", FORFEIT_WIN),
        ("Nora 1-0 Otto by default", FORFEIT_WIN),
        ("Nora 1-0 Otto on time", WIN),
        ("Group A: GM Nora - Otto =", DRAW),
        ("Nora - Otto *", PENDING),
    ],
)
def test_ways_to_type_a_game(line, outcome):
    assert games(line) == [("Nora", "Otto", outcome)]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Lee-Smith, Ann - Birch, Jean-Luc 1-0", ("Lee-Smith, Ann", "Birch, Jean-Luc")),
        ("Alder,Ann - Birch,Bo 1-0", ("Alder,Ann", "Birch,Bo")),
        ("Ann-Marie 1-0 Jean-Luc", ("Ann-Marie", "Jean-Luc")),
        ("Ann-Marie-Otto 1-0\nOtto-Pia 0-1", ("Ann-Marie", "Otto")),
        ("Anand V - Otto 1-0", ("Anand V", "Otto")),
        ("Player 101 - Player 102 1-0", ("Player 101", "Player 102")),
        ("Ann-Marie 1-0 Otto on time", ("Ann-Marie", "Otto")),
    ],
)
def test_names(text, names):
    assert games(text)[0] == (*names, WIN)


def test_marks_of_colour():
    found = pairings("Nora (B) - Otto (W) 1-0\nNora - Otto (black) 1-0\nNora beat Otto (w)\n")
    assert {(each.first.name, each.second.name) for each in found} == {("Nora", "Otto")}
    assert [each.first_colour for each in found] == ["black", "white", "black"]


def test_a_date_with_no_year_follows_the_one_before():
    found = pairings("16 December 2025\nNora - Otto 1-0\nTuesday 6th January\nOtto - Nora 1-0\n")
    assert found[1].day == date(2026, 1, 6)


def test_ratings_beside_names():
    players = everyone(rate(b"Nora (1850) - Otto 1700 1-0\n"))
    assert [(each.name, each.rating) for each in players] == [("Nora", 1850), ("Otto", 1700)]


def test_dates_and_rounds_hold_for_the_lines_below():
    text = (
        "Club night - spring\nTuesday 3 March 2026\nRound 1\nNora - Otto 1-0\n\n"
        "Round 2 (17/03/2026, 19:30)\nOtto - Pia 0-1\n2026-03-24 Pia - Nora ½-½\nNora - Otto\n"
    )
    assert [(each.round, each.day, each.outcomes[0]) for each in pairings(text)] == [
        (1, date(2026, 3, 3), WIN),
        (2, date(2026, 3, 17), LOSS),
        (2, date(2026, 3, 24), DRAW),
        (2, date(2026, 3, 24), PENDING),
    ]
    assert (history(text.encode()).games, warnings_of(rate(text.encode()))) == (3, set())


@pytest.mark.parametrize("line", ["Pia went home"])
def test_a_line_that_is_left_out_is_named(line):
    result = history(f"Nora - Otto 1-0\n{line}\n".encode())
    assert (result.games, warnings_of(result)) == (1, {"unread-lines"})


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Ann-Marie-Luc 1-0", "'Ann' against 'Marie-Luc' or 'Ann-Marie' against 'Luc'"),
        ("Pia - Rafe 2-0", "not a game"),
        ("Pia - Rafe 1-1", "not a game"),
        ("Pia Rafe 1-0", "not a game"),
        ("Pia - Rafe 1-0, Sana - Teo 0-1", "not a game"),
        ("Pia - Rafe 1-0 0-1", "not a game"),
    ],
)
def test_what_cannot_be_told_is_asked(line, cause):
    with pytest.raises(InputError, match=f"line 2: .*{cause}"):
        rate(f"Nora - Otto 1-0\n{line}\n".encode())


@pytest.mark.parametrize(
    "text",
    [
        "Ann-Marie, Otto, 1-0\n",
        "Ann-Marie,Otto,1-0\n",
        "Ann-Marie\tOtto\t1-0\n",
        "Ann - Bo;Otto; 1-0\n",
        "Spring - Open, Ann, Otto, 1-0\n",
        text_of("pairings.txt"),
        text_of("team_boards.txt"),
        (EXAMPLES / "club-night.csv").read_text("utf-8"),
    ],
)
def test_a_table_is_left_to_its_own_reader(text):
    assert not is_typed_results(text)


def test_a_game_that_is_marked_as_not_rated():
    assert history(b"Nora - Otto 1-0\nPia - Nora 1-0 (not rated)\n").games == 1


def test_settings_are_not_draws():
    assert not is_typed_results("Name = Ashby, Nora\nRating = 1100\nTeam = North\n")
