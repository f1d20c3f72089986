import csv
import io

import pandas as pd
import polars as pl
import pyarrow.csv
import pytest

from chessrate import career, fit, history, rate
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
