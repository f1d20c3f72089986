import csv
import io

import pandas as pd
import polars as pl
import pyarrow.csv
import pytest

from chessrate import career, fit, history, rate, tournament_new
from tests.samples import EXAMPLES

READERS = {
    "pandas": pd.read_csv,
    "pandas with dates": lambda path: pd.read_csv(
        path, parse_dates=[0] if path.name != "club-night.csv" else [1]
    ),
    "polars": lambda path: pl.read_csv(path, try_parse_dates=True),
    "arrow": pyarrow.csv.read_csv,
    "dicts": lambda path: list(csv.DictReader(path.read_text("utf-8").splitlines())),
    "pandas records": lambda path: pd.read_csv(path).to_dict("records"),
    "text": lambda path: io.StringIO(path.read_text("utf-8")),
}


@pytest.mark.parametrize("reader", READERS)
@pytest.mark.parametrize(
    ("function", "name"),
    [(history, "club-ladder"), (fit, "club-ladder"), (rate, "club-night"), (career, "my-games")],
)
def test_a_frame_gives_what_its_file_gives(reader, function, name):
    path = EXAMPLES / f"{name}.csv"
    assert function(READERS[reader](path)).rows() == function(path).rows() != []


def test_starting_ratings_and_a_players_table():
    rows = [{"name": "Ada Alder", "rating": 1900}]
    for table in (rows, pd.DataFrame(rows), pl.DataFrame(rows)):
        assert history(EXAMPLES / "club-june.csv", initial=table).players[0].rating > 1880
        assert (
            rate(EXAMPLES / "club-night.csv", players=table, player="Ada").rows()[0]["rating"]
            == 1900
        )


def test_rows_make_a_frame_and_a_notebook_shows_names_as_text():
    result = history([{"white": "<b>A", "black": "B", "result": "1-0"}])
    assert pl.DataFrame(result.rows())["rating"].to_list() == [1516, 1484]
    assert "<td>&lt;b&gt;A</td>" in result._repr_html_()


LADDER = EXAMPLES / "club-ladder.csv"


def dated():
    return pd.read_csv(LADDER, parse_dates=["date"])


SHAPES = {
    "dates as the index": lambda: dated().set_index("date"),
    "an index with no name": lambda: dated().set_index("date").rename_axis(None),
    "a zone": lambda: dated().assign(date=dated().date.dt.tz_localize("Europe/Berlin")),
    "a zone, in Arrow": lambda: pyarrow.table(SHAPES["a zone"]()),
    "dates headed time": lambda: dated().rename(columns={"date": "time"}),
    "lazy": lambda: pl.scan_csv(LADDER),
    "nested": lambda: pl.read_csv(LADDER).with_columns(extra=pl.struct("white")),
    "a batch": lambda: pyarrow.csv.read_csv(LADDER).to_batches()[0],
    "a reader of batches": lambda: pyarrow.csv.read_csv(LADDER).to_reader(),
    "a generator": lambda: (row for row in dated().to_dict("records")),
    "a reader of rows": lambda: csv.DictReader(LADDER.read_text("utf-8").splitlines()),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_frames_as_analysts_have_them(shape):
    result, expected = (history(each, system="glicko2") for each in (SHAPES[shape](), LADDER))
    assert (result.rows(), result.last_day) == (expected.rows(), expected.last_day)


def test_numbered_players_from_0_and_as_floats():
    games = pd.DataFrame({"white": [0.0, 1.0, 2.0], "black": [1, 2, 0], "result": [1, 0, 1]})
    assert sorted((p.name, p.games) for p in history(games).players) == [
        ("0", 2),
        ("1", 2),
        ("2", 2),
    ]


def test_a_gap_in_a_row_is_no_value():
    rows = [{"name": "Ada Alder", "rating": float("nan"), "k": 10}]
    assert rate(EXAMPLES / "club-night.csv", players=rows, player="Ada").rows()[0]["k"] == 10


@pytest.mark.parametrize("system", ["elo", "glicko2"])
def test_a_result_is_carried_on(system):
    march = history(LADDER, system=system, until="2026-03-31", min_games=9)
    carried, whole = history(LADDER, system=system, initial=march), history(LADDER, system=system)
    for key in ("rating", "peak", "career_games", "career_wins"):
        assert [row[key] for row in carried.rows()] == pytest.approx([r[key] for r in whole.rows()])


def test_a_notebook_shows_a_warning_first():
    shown = history([{"white": "A", "black": "B", "result": 1}] * 100)._repr_html_()
    assert shown.startswith("<p><b>Warning:</b> Elo ratings from so long a match")


@pytest.mark.parametrize("library", ["pandas", "polars", "pyarrow"])
def test_a_column_of_bytes_is_text(library):
    module = pytest.importorskip(library)
    columns = {"name": [b"Farid Fir", "Élise Elm".encode()], "rating": [1900, 1800]}
    frame = module.table(columns) if library == "pyarrow" else module.DataFrame(columns)
    state = tournament_new(frame, rounds=1)
    assert [player.name for player in state.players] == ["Farid Fir", "Élise Elm"]
