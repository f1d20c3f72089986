"""Tables and PGNs that are easy to misread, as `rate` and `history` both read them."""

import csv
import random
from datetime import date, timedelta

import pytest

from chessrate import InputError, history, rate
from tests.replay.helpers import notes, ratings, table
from tests.samples import EXAMPLES, FAULTS, both_ways, everyone, warnings_of
from tests.samples.builders import workbook


def tally(result):
    """Decisive games, and drawn ones."""
    if hasattr(result, "events"):
        scores = [
            game.score for player in everyone(result) for game in player.games if game.counted
        ]
        return scores.count(1), scores.count(0.5) // 2
    return sum(p.wins for p in result.players), sum(p.draws for p in result.players) // 2


def figures(result):
    if hasattr(result, "events"):
        return {player.name: round(player.change, 6) for player in everyone(result)}
    return {player.name: round(player.rating, 6) for player in result.players}


@both_ways
@pytest.mark.parametrize(
    ("name", "games"),
    [
        ("club-with-members.xlsx", (4, 2)),
        ("club-remark.csv", (3, 0)),
        ("club-sheets-overlap.xlsx", (6, 2)),
        ("results-in-words.csv", (2, 1)),
    ],
)
def test_clean_files_get_their_games_and_no_warning(read, name, games):
    result = read(FAULTS / name)
    assert (tally(result), warnings_of(result)) == (games, set())


@both_ways
def test_repeated_tags(read):
    assert sum(tally(read(FAULTS / "repeated-tags.pgn"))) == 2


@both_ways
def test_the_winner_may_be_a_colour_and_an_id_a_name(read):
    result = read(FAULTS / "winner-is-a-colour.csv")
    assert (tally(result), set(figures(result))) == ((2, 1), {"ada", "bruno", "chandra"})


@both_ways
@pytest.mark.parametrize(
    "name",
    [
        "result-turned-into-time.xlsx",
        "club-ladder.xls",
        "club-ladder.ods",
        "dates-half-swapped.xlsx",
    ],
)
def test_the_ladder_however_it_was_saved(read, name):
    result = read(FAULTS / name)
    assert figures(result) == figures(read(EXAMPLES / "club-ladder.csv"))
    assert warnings_of(result) == set()
    assert ("swapped back" in str(result.to_dict())) == ("swapped" in name)


NOT_GAMES = [
    "Name,Team,Notes\nAda,Reds,\nBruno,Blues,\nChandra,Reds,\n",
    "Name,Won,Drawn,Lost\nAda,3,0,1\nBruno,1,1,2\nChandra,1,2,1\n",
    "Player,White,Black,Score\nAda,3,2,1\nBruno,2,3,0.5\nChandra,1,1,1\n",
    "Ada,Alder,2024-01-08\nBruno,Birch,2025-03-09\nChandra,Cedar,2025-04-01\n",
    "1,Ada,Reds\n2,Bruno,Blues\n3,Chandra,Reds\n",
    "Ada,Reds,1\nBruno,Blues,0\nChandra,Reds,1\n",
    "Ada,Reds,12,3\nBruno,Blues,7,9\nChandra,Reds,30,2\n",
    "Year,Champion,Runner-up\n2023,Ada,Bruno\n2024,Bruno,Ada\n2025,Ada,Chandra\n",
    "Date,Opens up,Locks up\n2026-01-08,Ada,Bruno\n2026-01-15,Bruno,Ada\n2026-01-22,Ada,Cy\n",
]


@both_ways
@pytest.mark.parametrize("text", NOT_GAMES)
def test_other_tables_are_not_games(read, text):
    with pytest.raises(InputError, match="games"):
        read(text.encode())


@pytest.mark.parametrize(
    ("remark", "draws"), [("stalemate", 1), ("Draw agreed", 1), ("no draw!", 0), ("long", 0)]
)
def test_with_no_header_only_a_word_for_a_draw_marks_one(remark, draws):
    games = table("2026-01-09,B,C,", f"2026-01-15,A,C,{remark}", header="2026-01-08,A,B,")
    assert tally(history(games)) == (3 - draws, draws)


def test_a_mark_that_may_be_a_draw_is_asked_about():
    games = table("2026-01-09,Bo,Cy,", "2026-01-15,Al,Cy,x", header="2026-01-08,Al,Bo,")
    with pytest.raises(InputError, match="may or may not mean a draw"):
        history(games)
    assert history(games, columns="date,winner,loser,draw").players[0].draws == 1


@both_ways
@pytest.mark.parametrize("name", ["placeholders.csv", "error-cell-as-name.xlsx"])
def test_a_placeholder_is_not_a_player(read, name):
    result = read(FAULTS / name)
    assert not {"Bye 1", "n/a", "TBD", "#N/A"} & set(figures(result))
    assert (sum(tally(result)), bool(warnings_of(result))) == (1 if "csv" in name else 66, True)


def test_a_formula_with_no_saved_value():
    with pytest.raises(InputError, match=r"(row|line) 2.*NO SAVED VALUE"):
        rate(FAULTS / "formula-not-calculated.xlsx")


@both_ways
def test_a_record_kept_from_both_sides(read):
    file = FAULTS / "club-both-sides.csv"
    for result in read(file), read(file, both_sides=True):
        assert (tally(result), warnings_of(result)) == ((1, 1), set())
    assert tally(read(file, both_sides=False)) == (2, 2)


@both_ways
def test_a_slip_in_a_date_is_a_warning_with_its_line(read):
    def texts(file):
        result = read(file)
        return " ".join(result.events[0].notes if read is rate else result.notes)

    assert f"2016-01-15 at {FAULTS / 'club-year-typo.csv'}: line 5" in texts(
        FAULTS / "club-year-typo.csv"
    )
    later = date.today() + timedelta(days=30)
    rows = ("2026-01-08,A,B,1-0", f"{later},A,B,0-1")
    assert f"{later} at input: line 3" in texts(table(*rows, header="date,white,black,result"))
    game = '[Event "x"]\n[Date "{}"]\n[White "A"]\n[Black "B"]\n[Result "1-0"]\n\n1-0\n\n'
    assert f"{later} at input: line 9" in texts(
        (game.format("2026.01.08") + game.format(later)).encode()
    )


def test_a_fide_id_says_who_a_player_is():
    names = sorted(ratings(FAULTS / "namesakes.pgn"))
    assert [sum(word in name for name in names) for word in ("Li, Wei", "Alder")] == [2, 1]


WITH_RATINGS = [
    *(FAULTS / name for name in ("elo1-elo2.csv", "club-with-ratings.csv")),
    *(FAULTS / f"{name}.pgn" for name in ("rating-in-name", "rating-tags", "uscf-tags")),
    table("Ada,1850,Bruno,1400,1-0", header="White,Elo,Black,Elo,Result"),
    table("Bruno,1400,Ada,1850,1-0", header="Black,Rating,White,Rating.1,Result"),
    table("Ada,Bruno,1400,1850", header="winner,loser,loser_elo,winner_elo"),
    table("Ada (1850),Bruno (1400),1-0"),
]


@pytest.mark.parametrize("file", WITH_RATINGS, ids=str)
def test_the_files_ratings(file):
    assert [player.rating for player in everyone(rate(file))] == [1850, 1400]
    assert sum(player.rating for player in history(file, file_ratings=False).players) == 3000
    result = history(file, courses=2)
    starts = [p.course[0].rating - p.course[0].change for p in result.players]
    assert (starts, warnings_of(result)) == (pytest.approx([1850, 1400]), set())


def test_a_starting_list_comes_before_the_files_ratings():
    initial = table("Ada Alder,1400", header="name,rating")
    found = ratings(FAULTS / "club-with-ratings.csv", initial=initial, file_ratings=True)
    assert found == {"Ada Alder": 1416, "Bruno Birch": 1384}


def test_a_column_of_ratings_that_is_not_used():
    result = rate(table("A,B,1-0,1850,7", header="white,black,result,Host's Elo,Elo change"))
    assert [n.text for n in result.events[0].messages if n.level == "warning"] == [
        'What look like ratings are not used: "Host\'s Elo".'
    ]


@pytest.mark.parametrize(("result", "after"), [("1/2-0", (1500, 1484)), ("0-1/2", (1484, 1500))])
def test_each_side_of_a_penalty_has_its_own_score(result, after):
    games = table(f"A,B,{result}")
    assert (ratings(games)["A"], ratings(games)["B"]) == after
    assert "penalty" in notes(games)
    assert sorted(ratings(games, system="glicko2").values())[1] == pytest.approx(1500)


@pytest.mark.parametrize("name", ["penalty.pgn", "penalty.trf"])
def test_history_scores_a_penalty_as_rate_does(name):
    scores = {p.name: sum(game.score for game in p.games) for p in everyone(rate(FAULTS / name))}
    assert {p.name: p.wins + p.draws / 2 for p in history(FAULTS / name).players} == scores


def random_games(chance, *, is_dated=True):
    names = ["Ada", "Bruno", "Chandra", "Dmitri", "Élise"]
    days = sorted(
        date(2026, 1, 1) + timedelta(chance.randrange(20)) for _ in range(chance.randint(3, 25))
    )
    rows = [
        [str(day), *chance.sample(names, 2), chance.choice(["1-0", "0-1", "½-½"])] for day in days
    ]
    return [row[not is_dated :] for row in [["Date", "White", "Black", "Result"], *rows]]


@both_ways
@pytest.mark.parametrize("seed", range(12))
def test_a_sheet_of_other_things_changes_nothing(read, seed):
    chance = random.Random(seed)
    games = random_games(chance)
    sheets = [games, *(list(csv.reader(text.splitlines())) for text in chance.sample(NOT_GAMES, 2))]
    chance.shuffle(sheets)
    assert figures(read(workbook(*sheets))) == figures(read(workbook(games)))


@both_ways
@pytest.mark.parametrize("seed", range(12))
def test_a_repeated_sheet_never_changes_a_rating_in_silence(read, seed):
    chance = random.Random(seed)
    games = random_games(chance, is_dated=seed % 2)
    copy = games if seed % 3 == 0 else [games[0], *games[chance.randrange(2, len(games)) :]]
    book, once = workbook(games, copy), figures(read(workbook(games)))
    # With no dates, a game or two may be the same results again.
    if seed % 2 or len(copy) > 3:
        assert figures(read(book)) == once
    else:
        with pytest.raises(InputError, match="Every game here is also in"):
            read(book)
    assert figures(read(book, repeats=True)) == once
    assert sum(tally(read(book, repeats=False))) == len(games) + len(copy) - 2


HEADERS = [
    "Datum Weiß Schwarz Ergebnis",
    "Fecha Blancas Negras Resultado",
    "Date Blancs Noirs Résultat",
]


@both_ways
@pytest.mark.parametrize("seed", range(12))
def test_language_and_column_order_change_nothing(read, seed):
    chance = random.Random(seed)
    games = random_games(chance)
    order = chance.sample(range(4), 4)
    changed = [[row[at] for at in order] for row in [chance.choice(HEADERS).split(), *games[1:]]]
    assert figures(read(workbook(changed))) == figures(read(workbook(games)))


@pytest.mark.parametrize(
    "word", ["Forfeit", "No show", "absent", "Descansa", "Err:502", "#¡REF!", "#Н/Д"]
)
def test_other_words_for_nobody(word):
    assert set(ratings(table("A,B,1-0", f"A,{word},1-0"))) == {"A", "B"}
