import pytest

from chessrate import InputError, rate
from chessrate.formats.pgn.scan import scan_pgn
from tests.samples import GAMES, everyone, games_of, named, notes_of, text_of

PGN = text_of("event.pgn")


def game(white, black, result="1-0", **tags):
    tags = {"Event": "Made up", "White": white, "Black": black, "Result": result} | tags
    return (
        "".join(f'[{name} "{value}"]\n' for name, value in tags.items()) + f"\n1. e4 {result}\n\n"
    )


@pytest.mark.parametrize("size", [1, 7, 100])
def test_the_scan_does_not_depend_on_where_pieces_end(size):
    pieces = [PGN[start : start + size] for start in range(0, len(PGN), size)]
    assert list(scan_pgn(pieces)) == list(scan_pgn([PGN]))


def test_each_event_is_rated_apart():
    result = rate((game("A", "B") + game("A", "C", Event="Other") + game("B", "C")).encode())
    assert [(e.name, len(e.players)) for e in result.events] == [("Made up", 3), ("Other", 2)]


def test_files_of_one_event_are_joined_and_overlaps_read_once():
    middle = PGN.index('[Event "Made-up Open"]\n[Date "2026.03.15"]')
    result = rate([PGN[:middle].encode(), PGN.encode()])
    assert games_of(result.events[0]) == GAMES
    assert "more than one file" in notes_of(result)


def test_the_same_file_twice():
    result = rate([PGN.encode(), PGN.encode()])
    assert games_of(result.events[0]) == GAMES
    assert "is read once" in notes_of(result)


@pytest.mark.parametrize("names", [("Ann", "ann "), ("?", "?"), ("", "Ann")])
def test_a_game_with_one_name_or_none_is_listed_and_not_counted(names):
    rows = [row for player in everyone(rate(game(*names).encode())) for row in player.games]
    assert sorted((row.score, row.counted) for row in rows) == [(0, False), (1, False)]


def test_a_fide_id_joins_spellings_and_parts_namesakes():
    text = game("Alder,A", "Birch", WhiteFideId=1, BlackFideId=2)
    text += game("Alder, Ann", "Birch", WhiteFideId=1, BlackFideId=3)
    result = rate(text.encode())
    assert [len(player.games) for player in everyone(result)] == [2, 1, 1]
    assert result.events[0].system == "fide"


def test_the_earliest_rating_is_used():
    text = game("A", "B", Date="2026.02.02", WhiteElo=1620) + game(
        "A", "B", Date="2026.02.01", WhiteElo=1600
    )
    assert named(rate(text.encode()), "A").rating == 1600


def test_unfinished_games_leave_everyone_unchanged():
    result = rate(game("A", "B", "*", WhiteElo=1600, BlackElo=1700).encode())
    assert [player.new_rating for player in everyone(result)] == [1600, 1700]
    assert "No game has been finished" in notes_of(result)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (game("A", "B") + game("A", "B", "2-0") + game("A", "B"), "line 8: '2-0' is not a result"),
        (game("A", "B") + game("A", "B")[:-6], "line 8: The file is cut off"),
        (
            game("A", "B").replace("e4", "{oh") + game("A", "B").replace("e4", "{b}"),
            "line 6: A comment",
        ),
        (game("A", "B") + game("A", "B").replace('"A"]', '"A'), "line 9: A tag is broken"),
    ],
)
def test_errors_name_the_line(text, message):
    with pytest.raises(InputError, match=message):
        rate(text.encode())
