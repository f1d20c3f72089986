import bz2
import gzip
import sys
from importlib import import_module

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chessrate import InputError, history
from chessrate.formats import detect
from chessrate.formats.games.dates import second_of_day, seconds_of_day
from chessrate.formats.pgn.scan import scan_pgn
from chessrate.formats.pgn.skim import skim_pgn, wanted_values
from chessrate.formats.tables.chunks import Chunk
from chessrate.formats.tables.grid import Row, tidy_rows
from tests.formats.test_every_format import SAMPLES, SAVED_AS
from tests.formats.test_pgn import game
from tests.replay.helpers import notes, ratings, table
from tests.samples import CORPUS, FOLDER, needs_corpus, text_of
from tests.samples.builders import dbf_report, workbook, zipped

DATED = "date,white,black,result"
ROWS = [
    "2026-01-13,Ann,Bö,1-0",
    "2026-01-13,Bö,Cy,1/2-1/2",
    "2026-02-03,Cy,Ann,1-0",
    "2026-02-03,Ann,Bö,0-1",
]
CLEAN = table(*ROWS, header=DATED)
TEXT = CLEAN.decode()
zstd = import_module("compression.zstd" if sys.version_info >= (3, 14) else "backports.zstd")


@pytest.fixture(params=[128 * 1024, 160], ids=["whole", "in pieces"])
def pieces(request, monkeypatch):
    monkeypatch.setattr(detect, "PIECE_BYTES", request.param)
    monkeypatch.setattr("chessrate.games.order.GAMES_IN_BATCH", request.param // 80)


LAYOUTS = {
    "no header": "\n".join(ROWS),
    "scores": "Ann,Bö,3,1\nBö,Cy,2,2\nCy,Ann,1,0\nAnn,Bö,0,4",
    "teams": "team1,score1,team2,score2\nAnn,3,Bö,1\nBö,2,Cy,2\nCy,1,Ann,0\nAnn,0,Bö,4",
    "winner and loser": "winner,loser,draw\nAnn,Bö,\nBö,Cy,yes\nCy,Ann,no\nBö,Ann,",
    "the winner's name": "white,black,winner\nAnn,Bö,Ann\nBö,Cy,draw\nCy,Ann,cy\nAnn,Bö,Bö",
    "other results": TEXT.replace("1/2-1/2", "½-½").replace("1-0", "1.0").replace("0-1", "0"),
    "semicolons": TEXT.replace(",", ";").replace("1/2-1/2", "0,5"),
    "quoted": "\n".join('"' + line.replace(",", '","') + '"' for line in TEXT.splitlines()),
    "titles and totals": f"Our club\n,,,\n{TEXT},,,\nTotal,,,4\n",
    "a header again": TEXT.replace("2026-02-03,Cy", f"{DATED}\n2026-02-03,Cy"),
    "day first": TEXT.replace("2026-01-13", "13/01/2026").replace("2026-02-03", "03/02/2026"),
    "month first": TEXT.replace("2026-01-13", "1/13/26").replace("2026-02-03", "2/3/26"),
    "year first": TEXT.replace("2026-", "26-"),
    "another heading": table(*ROWS[::-1], header="Game Date,white,black,result").decode(),
    "dates left blank": TEXT.replace("2026-01-13,Bö", ",Bö").replace("2026-02-03,Ann", ",Ann"),
    "newest first": table(*ROWS[::-1], header=DATED).decode(),
    "out of order": table(ROWS[2], *ROWS[:2], ROWS[3], header=DATED).decode(),
    "a remark on two lines": TEXT.replace("\n", ',"and\nso on"\n'),
    "games that do not count": TEXT
    + "2026-03-01,Ann,BYE,1-0\n2026-03-01,Ann,Cy,+/-\n2026-03-01,Cy,Bö,\n",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts(layout, pieces):
    assert ratings(LAYOUTS[layout].encode()) == ratings(CLEAN)


@pytest.mark.parametrize(
    "save",
    [*SAVED_AS.values(), lambda t: bz2.compress(t.encode()), lambda t: zstd.compress(t.encode())],
)
def test_however_it_was_saved(save, pieces):
    assert ratings(save(TEXT)) == ratings(CLEAN)


def test_a_workbook():
    assert ratings(workbook(line.split(",") for line in TEXT.splitlines())) == ratings(CLEAN)


@pytest.mark.parametrize("name", [name for name in SAMPLES if name != "round_robin.csv"])
def test_every_tournament_format(name):
    same = sorted(ratings(zipped(dbf_report())).values())
    assert sorted(ratings(FOLDER / name).values()) == same


@given(
    st.lists(
        st.lists(st.text(' ab",\n', max_size=3), min_size=2, max_size=4), min_size=1, max_size=5
    )
)
def test_the_quick_split_equals_its_reference(rows):
    chunk = Chunk("".join(",".join(row) + "\n" for row in rows), 1, ",")
    if columns := chunk.columns(3):
        quick = tidy_rows(Row(0, list(cells)) for cells in zip(*columns, strict=True))
        assert [row.cells for row in quick] == [row.cells for row in chunk.grid().rows]


def test_an_unknown_result_names_its_line(pieces):
    games = table(*ROWS * 5, "2026-03-01,Ann,Cy,maybe", header=DATED)
    with pytest.raises(InputError, match=r"line 22: 'maybe' is not a result.*skip_bad_rows="):
        history(games)
    assert history(games, skip_bad_rows=True).games == 20
    assert "Skipped 1 bad row" in notes(games, skip_bad_rows=True)


def test_dates_that_nothing_settles():
    games = table("03/04/2026,A,B,1-0", "04/03/2026,A,B,0-1", header=DATED)
    with pytest.raises(InputError, match="line 2: The date '03/04/2026' may be"):
        history(games)
    last_winner = [
        history(games, date_order=order).players[0].name for order in ("day-first", "month-first")
    ]
    assert last_winner == ["A", "B"]


@pytest.mark.parametrize("data", [CLEAN[:-9], gzip.compress(CLEAN)[:-9]], ids=["text", "gzip"])
def test_a_cut_off_file(data):
    with pytest.raises(InputError, match="cut off"):
        history(data)


def test_a_lichess_export_runs_newest_first(pieces):
    def played(result, time):
        return game("A", "B", result, UTCDate="2026.03.01", UTCTime=time)

    pgn = played("0-1", "12:00:00") + played("1/2-1/2", "11:00:00") + played("1-0", "11:00:00")
    assert ratings(pgn.encode()) == ratings(table("A,B,1-0", "A,B,0.5", "A,B,0-1"))


def test_a_game_repeats_across_files_and_not_within_one():
    twice = table(ROWS[0], ROWS[0], header=DATED)
    assert history(twice).games == 2
    assert history([table(ROWS[0], header=DATED), twice]).games == 2
    assert (
        ratings([table(*ROWS[1:], header=DATED), table(*ROWS[:3], header=DATED)]).keys()
        == ratings(CLEAN).keys()
    )
    assert "Counted once: 1 game" in notes([CLEAN, twice])
    assert history([CLEAN, CLEAN]).games == 4


def test_games_at_other_times_are_other_games():
    files = [
        game("A", "B", UTCDate="2026.03.01", UTCTime=time).encode()
        for time in ("10:00:00", "11:00:00")
    ]
    assert history(files).games == 2


def test_files_are_merged_by_date():
    assert ratings([table(*ROWS[2:], header=DATED), table(*ROWS[:2], header=DATED)]) == ratings(
        CLEAN
    )


def check_skim(text, size):
    def outcome(read):
        try:
            return read()
        except InputError:
            return "refused"

    pieces = [text[start : start + size] for start in range(0, len(text), size)]
    skimmed = outcome(
        lambda: [
            row
            for lines, columns in skim_pgn(pieces)
            for row in zip(lines, *columns.values(), strict=True)
        ]
    )
    assert skimmed == outcome(
        lambda: [(line, *wanted_values(tags)) for line, tags in scan_pgn([text])]
    )


ODD_GAMES = [
    game("A", "B"),
    game("C", "D", "0-1", UTCTime="10:00:00"),
    game("A", "B").replace("e4", '{quoting\n[Event "X"]\n[White "X"]\n}'),
    game("C", "D", WhiteFideId="1", UTCTime="10:00:00"),
    game("C", "D", UTCTime="11:00:00", WhiteFideId="2"),
    game("C", "D", utctime="12:00:00"),
    game("A", "B").replace("[White ", "[white "),
    game("A", "B").replace('[Result "1-0"]\n', ""),
    game("A", "B").replace("e4", "; {\n"),
    game("A", "B").replace("e4", "{never closed"),
    game("A", "B").replace("1. e4 1-0", ""),
    game("A", "B").replace('[Event "Made up"]\n', ""),
    game('A \\"The\\" Ace', "B").rstrip(),
    game("A\nA", "B"),
    game("A", "B").replace("e4", 'e4 {a "quiet" move}'),
    game("A", "B").replace("e4", 'e4 "'),
    game("A", "B").rstrip() + " {the end}\n" + game("C", "D").rstrip() + " 1-0\n\n",
    text_of("event.pgn"),
]


@pytest.mark.parametrize("odd", ODD_GAMES, ids=lambda _: "")
def test_an_odd_game_among_many_alike_is_read_as_the_plain_scan_reads_it(odd):
    plain = game("E", "F") * 200
    check_skim(plain + odd + plain, 100_000)


def test_a_name_that_runs_over_two_lines_is_refused_wherever_it_comes():
    with pytest.raises(InputError, match=r"line 1402: A tag is broken"):
        history((game("A", "B") * 200 + game("A\nA", "B") + game("A", "B")).encode())


@given(
    st.lists(st.sampled_from([ODD_GAMES[0]] * 6 + ODD_GAMES), min_size=1, max_size=12),
    st.integers(20, 900),
)
def test_the_skim_equals_the_plain_scan(games, size):
    check_skim("".join(games), size)
    check_skim("".join(games) * 20, 100 * size)


@needs_corpus
def test_the_skim_equals_the_plain_scan_on_real_files():
    for path in CORPUS.glob("pgn/*"):
        check_skim(path.read_text("utf-8-sig", "replace"), 20_000)


@pytest.mark.parametrize("order", [1, -1])
def test_a_long_match_is_noticed_in_a_large_pool(order):
    others = [f"P{number},Q{number},1-0" for number in range(200)]
    result = history(table(*[*["A,B,1-0", "B,A,1-0"] * 9000, *others][::order]))
    assert "long-match" in [note.code for note in result.messages]


def test_a_large_pool_loses_no_game_between_runs(pieces):
    result = history(table(*(f"P{number},Q{number},1-0" for number in range(301))))
    assert [player.rating for player in result.players] == [1516] * 301 + [1484] * 301


def as_table(games):
    return table(*map(",".join, games))


def as_pgn(games):
    return "".join(game(*each) for each in games).encode()


@pytest.mark.parametrize("write", [as_table, as_pgn])
def test_equal_ratings_are_listed_as_the_file_first_names_them(write, pieces):
    names = [f"Player {number}" for number in range(40)]
    draws = [(names[at], names[at + 1], "1/2-1/2") for at in range(0, 40, 2)]
    assert list(ratings(write(draws))) == names


@pytest.mark.parametrize("write", [as_table, as_pgn])
def test_a_name_is_spelt_as_the_file_first_spells_it(write, pieces):
    games = [("Ann", "Bo Ray", "1-0"), ("BO RAY", "ANN", "0-1")]
    assert list(ratings(write(games))) == ["Ann", "Bo Ray"]


def test_a_bad_game_in_a_pgn_names_its_line(pieces):
    pgn = (game("A", "B") * 3 + game("A", "B", "2-0") + game("A", "B")).encode()
    with pytest.raises(InputError, match="line 22: '2-0'"):
        history(pgn)
    assert history(pgn, skip_bad_rows=True).games == 4
    with pytest.raises(InputError, match="line 29: The file is cut off"):
        history(pgn[:-7], skip_bad_rows=True)


def test_the_recent_change_is_that_of_the_last_30_days_or_games(pieces):
    old = ["2026-01-01,A,B,1/2-1/2"] * 20 + ["2026-03-01,A,B,1-0"]
    dated = history(table(*old, "2026-03-02,C,D,1-0", "2026-03-31,E,F,1-0", header=DATED))
    undated = history(table("A,B,1-0", "C,D,1-0", *["X,Y,0.5"] * 28, "E,F,1-0"))
    for result in (dated, undated):
        changes = {player.name: player.recent_change for player in result.players}
        assert [changes[name] for name in "ACE"] == [0, 16, 16]


@pytest.mark.parametrize(
    "times",
    [("09:59:59", "10:00:00"), ("9:05", "10:00"), ("18.00", "19.30"), ("11:30 am", "1:15 PM")],
)
def test_times_of_day_order_the_games(times):
    rows = [
        f"2026-03-01,{time},A,B,{result}"
        for time, result in zip(times, ("1-0", "0-1"), strict=True)
    ]
    assert ratings(table(*rows[::-1], header="date,time,white,black,result")) == ratings(
        table("A,B,1-0", "A,B,0-1")
    )


def test_exact_times_are_read_as_any_others():
    times = ["00:00:01", "09:59:59", "23:59:59"]
    assert seconds_of_day(times) == list(map(second_of_day, times)) == [1, 35_999, 86_399]
