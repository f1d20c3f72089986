"""Records as clubs keep them, which `rate` and `history` must read alike."""

from itertools import permutations

import pytest

from chessrate import InputError, history, rate
from chessrate.model import limits
from tests.formats.test_game_lists import both_ways, figures, tally
from tests.replay.helpers import table
from tests.samples import everyone, warnings_of
from tests.samples.builders import workbook

HEADER = ["date", "white", "black", "result"]
GAMES = [HEADER, ["2026-01-08", "Ada", "Bob", "1-0"], ["2026-01-15", "Ada", "Cy", "1/2-1/2"]]
FIXTURES = [["2026-02-05", "Bob", "Cy"], ["2026-02-12", "Cy", "Ada"]]
GRID = [["", "Ada", "Bob", "Cy"], ["Ada", "X", 1, 0.5], ["Bob", 0, "X", ""], ["Cy", 0.5, "", "X"]]


@both_ways
@pytest.mark.parametrize(
    "other", [GRID, [HEADER], FIXTURES], ids=["summary", "template", "fixtures"]
)
def test_a_sheet_with_no_new_games_adds_none(read, other):
    result = read(workbook(GAMES, other))
    assert tally(result) == (1, 1)
    assert not warnings_of(result)


@both_ways
def test_a_grid_of_other_games_is_rated(read):
    assert tally(read(workbook([HEADER, ["2026-01-08", "Bob", "Ada", "1-0"]], GRID))) == (2, 1)


@both_ways
def test_a_game_on_both_players_sheets_is_rated_once(read):
    header = ["date", "player", "opponent", "result"]
    book = workbook(
        [header, ["2026-01-08", "Ada", "Bob", "win"]],
        [header, ["2026-01-08", "Bob", "Ada", "loss"]],
    )
    assert tally(read(book)) == (1, 0)


@both_ways
@pytest.mark.parametrize(
    "header",
    [
        "Datum,Wit,Zwart,Uitslag",
        "Date,Blanc,Noir,Résultat",
        "Data,Bianco,Nero,Risultato",
        "Data,Białe,Czarne,Wynik",
        "Data,Brancas,Pretas,Resultado",
        "Дата,Белые,Черные,Результат",
    ],
)
def test_headings_in_other_languages(read, header):
    result = read(table("2026-01-08,Ada,Bob,1-0", header=header))
    assert tally(result) == (1, 0)
    assert not warnings_of(result)


@both_ways
def test_results_show_that_numbers_are_players(read):
    assert tally(read(table("0,1,1-0", "2,3,0-1"))) == (2, 0)
    assert tally(read(table("Hall,11,12,1-0", header="venue,white,black,result"))) == (1, 0)


@both_ways
def test_results_in_words_need_no_header(read):
    assert tally(read(b"Ada,Bob,win\nCy,Di,loss\nEd,Flo,draw\n")) == (2, 1)


@pytest.mark.parametrize("grades", [("5", "3"), ("K", "3rd")])
def test_a_grade_at_school_is_not_a_rating(grades):
    file = table("Ada,{},Bob,{},1-0".format(*grades), header="white,grade,black,grade,result")
    assert figures(rate(file)) == {"Ada": 16, "Bob": -16}


@pytest.mark.parametrize(("word", "mark"), [("grade", "A"), ("ECF", "K"), ("DWZ", "-23")])
def test_a_national_rating_keeps_its_mark(word, mark):
    file = table(f"Ada,1850{mark},Bob,1400{mark},1-0", header=f"white,{word},black,{word},result")
    assert [player.rating for player in everyone(rate(file))] == [1850, 1400]


@both_ways
def test_ratings_headed_fide_are_not_passed_over(read):
    file = table("Ada,Bob,1-0,1850,1400", header="white,black,result,White FIDE,Black FIDE")
    known = table("Ada,Bob,1-0,1850,1400", header="white,black,result,white_elo,black_elo")
    # For `rate`, such headings also show the system.
    options = {"system": "fide"} if read is rate else {}
    assert figures(read(file)) == figures(read(known, **options))


@both_ways
@pytest.mark.parametrize(("result", "expected"), [("1-0", "Bob"), ("0-1", "Ada"), ("win", "Ada")])
def test_whose_result_it_is_with_black(read, result, expected):
    file = table(f"Ada,Bob,Black,{result}", header="player,opponent,colour,result")
    assert figures(read(file)) == figures(read(table(f"Bob,Ada,{int(expected == 'Bob')}")))


@both_ways
def test_to_flag_someone_is_not_to_lose(read):
    assert tally(read(table("Ada,Bob,Ada flagged"))) == (1, 0)
    with pytest.raises(InputError, match="not a result"):
        read(table("Ada,Bob,Ada flagged Bob"))


def test_a_penalty_in_two_columns_of_scores():
    file = table("Ada,Bob,0.5,0", header="white,black,white_score,black_score")
    assert figures(rate(file)) == {"Ada": 0, "Bob": -16}
    assert figures(history(file)) == {"Ada": 1500, "Bob": 1484}


@both_ways
def test_a_remark_may_tell_of_a_forfeit(read):
    file = table("Ada,Bob,by forfeit", "Bob,Cy,time forfeit", header="winner,loser,remark")
    assert tally(read(file)) == (1, 0)


@both_ways
def test_a_slip_in_an_id_does_not_join_two_people(read):
    rows = "Ada,Bob,1-0,9001,9002", "Cy,Bob,1-0,9001,9002"
    result = read(table(*rows, header="white,black,result,white_id,black_id"))
    assert set(figures(result)) == {"Ada", "Bob", "Cy"}
    assert warnings_of(result) == {"shared-id"}


def adas_games(ids):
    rows = (f"Ada,Bob,1-0,{each},9009" for each in ids)
    return table(*rows, header="white,black,result,white_id,black_id")


@both_ways
@pytest.mark.parametrize("ids", list(permutations(["", 9001, 9002])))
def test_a_namesake_with_no_id_is_asked_about_wherever_the_game_stands(read, ids):
    with pytest.raises(InputError, match=r"may be ID 900\d or ID 900\d") as caught:
        read(adas_games(ids))
    assert caught.value.place.line == ids.index("") + 2
    answered = read(adas_games(ids), alias=["Ada=Ada (ID 9002)"])
    assert figures(answered) == figures(read(adas_games([each or 9002 for each in ids])))


@both_ways
@pytest.mark.parametrize("ids", [("", 9001), (9001, ""), (9001, 9002, 9001)])
def test_a_name_with_one_id_or_always_with_its_id_is_clear(read, ids):
    assert not warnings_of(read(adas_games(ids)))


def test_the_limit_on_games_covers_all_the_files(monkeypatch):
    monkeypatch.setattr(limits, "TOURNAMENT_GAMES", 100)
    first, second = table(*["Ada,Bob,1-0"] * 50), table(*["Cy,Di,1-0"] * 51)
    with pytest.raises(InputError, match="limit of 100 games"):
        rate([first, second])
