from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chessrate import InputError, history, rate
from chessrate.formats.tables.grid import Row, tidy_cell, tidy_rows
from tests.samples import GAMES, everyone, games_of, named, notes_of, text_of
from tests.samples.builders import workbook

CROSSTABLE = text_of("crosstable.csv")
GAME_LIST = text_of("games.csv")


def test_a_player_card_is_audited():
    card = text_of("card.txt").encode()
    player = named(rate(card), "Brühl")
    # The table expects 0.85, 0.70 and 0.30, and one point was scored.
    assert (player.rating, player.change, player.audit.agrees) == (1950, -17, False)
    assert "fits 40" in player.audit.cause
    assert [game.colour for game in player.games] == ["black", "white", "black"]
    assert named(rate(card, k=40), "Brühl").audit.agrees


def test_b_is_white_in_french():
    french = (
        CROSSTABLE.replace("b1", "n1").replace("b½", "n½").replace("b0", "n0").replace("w1", "b1")
    )
    alder = named(rate(french.encode()), "Alder")
    assert [game.colour for game in alder.games[:2]] == ["white", "black"]


def test_a_later_page_of_a_crosstable():
    lines = CROSSTABLE.splitlines()
    result = rate("\n".join(lines[:2] + lines[4:]).encode(), system="elo")
    counted = {p.number: [game.counted for game in p.games] for p in everyone(result)}
    assert counted == {3: [False, True, False], 4: [False, True], 5: [False]}


def test_rounds_go_by_their_headings_and_not_their_order():
    backwards = "\n".join(";".join(line.split(";")[::-1]) for line in CROSSTABLE.splitlines())
    assert games_of(rate(backwards.encode()).events[0]) == GAMES


def test_a_starting_list():
    result = rate(b"No.,Name,FideID,Rtg\n1,Ann Alder,900000001,2100\n2,Eve Elm,,0\n")
    assert [player.new_rating for player in everyone(result)] == [2100, None]
    assert "No game has been finished" in notes_of(result)


def test_a_double_round_robin():
    result = rate("No.,Name,Rtg,1,2\n1,A,2000,*,1 ½\n2,B,2000,0 ½,*\n".encode())
    assert [game.score for game in named(result, "A").games] == [1, 0.5]


@pytest.mark.parametrize(
    "text",
    [
        GAME_LIST.replace(",", ";").replace("1/2-1/2", "0,5"),
        GAME_LIST.replace(",", "\t").upper(),
        "Club games\n,,\n" + GAME_LIST + "Total,,,,6,,\n",
        GAME_LIST.replace("2100", '"2,100"').replace("1950", "1950.0"),
        GAME_LIST.replace("2026-03-14", "14/03/2026").replace("2026-03-15", "15 March 2026"),
        GAME_LIST.replace("1-0", "Jan-00"),
        GAME_LIST.replace("\n", "\n(day),,,,,(Elo),(Elo)\n", 1),
        GAME_LIST.replace("Ann Alder", "\x1b[32mAnn Alder\x1b[0m", 1),
    ],
)
def test_game_lists_as_people_save_them(text):
    result = rate(text.encode())
    assert games_of(result.events[0]) == GAMES
    assert sorted(player.rating for player in everyone(result)) == [1500, 1650, 1800, 1950, 2100]


def test_a_result_that_became_a_date_is_named():
    rows = [["white", "black", "result"], ["A", "B", "1-0"], ["A", "B", datetime(2026, 1, 2)]]
    with pytest.raises(InputError, match=r"line 3: .* a spreadsheet converted"):
        rate(workbook(rows))


def test_a_stray_quote_does_not_swallow_rows():
    with pytest.raises(InputError, match="line 3: A quotation mark"):
        rate(GAME_LIST.replace("Di Dogwood", '"Di Dogwood', 1).encode())


@pytest.mark.parametrize("read", [rate, history])
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("white,black,result\nA,B,0,5\n", "line 2: The row has more cells"),
        ("white,black,result\nA,B,1-0\nA,C,1", "line 3: The file is cut off"),
        ("white,black,result,blackelo\nA,B,1-0,1800\nA,C,1-0,175", "line 3: The file is cut off"),
        ("white,black,winner,result\nA,B,B,1-0\n", "line 2: .* disagree"),
        ("winner,loser,result\nA,B,later\n", "line 2: 'later' is not a result"),
        (CROSSTABLE.replace("3.Rd", "Final"), "'Final' holds games"),
    ],
)
def test_tables_that_must_not_be_guessed_at(read, text, cause):
    with pytest.raises(InputError, match=cause):
        read(text.encode())


@pytest.mark.parametrize(
    ("text", "scores"),
    [
        ("winner,loser,result\nA,B,+/-\nA,B,*\nA,B,0-1\nA,B,21-15\nA,B,stalemate\n", [1, 1, 0.5]),
        ("winner,loser,score1,score2\nA,B,0.5,0.5\nGames played,1,,\n", [0.5]),
        ("white,black,winner,result\nA,B,B,win\nA,B,A,+/-\nA,B,,draw\n", [0, 0.5]),
        ("white,black,whitescore,blackscore\nA,B,0,0\nA,B,1,0\n", [1]),
        ("date,white,black,result\n2026-01-01,A,Sum,1-0\nTotal,1 game,2 players,\n", [1]),
    ],
)
def test_columns_that_qualify_a_result(text, scores):
    assert [game.score for game in named(rate(text.encode()), "A").games] == scores
    result = history(text.encode(), player="A")
    assert ([point.score for point in result.players[0].course], result.games) == (
        scores,
        len(scores),
    )


def test_the_pages_of_a_crosstable_are_joined():
    lines = CROSSTABLE.splitlines(keepends=True)
    pages = [
        {"name": "1", "content": "".join(lines[:4])},
        {"name": "2", "content": "".join(lines[:2] + lines[4:])},
    ]
    result = rate([pages[1], pages[0]])
    assert [games_of(event) for event in result.events] == [GAMES]
    assert "not in the file" not in notes_of(result)


def test_columns_by_name_or_position():
    text = b"Him,Her,How\nA,B,0-1\n"
    for columns in (
        "white=Him,black=Her,result=How",
        "white,black,result",
        "black=2,white=1,result=3",
    ):
        assert named(rate(text, columns=columns), "B").change == 16


@given(st.lists(st.text("a '=\t\x1f\u0301\u200b", max_size=4), max_size=3))
def test_a_row_is_tidied_as_each_of_its_cells_would_be(cells):
    (row,) = tidy_rows([Row(1, [*cells, "x"])])
    assert row.cells == [*map(tidy_cell, cells), "x"]
