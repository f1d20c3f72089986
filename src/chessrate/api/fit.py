"""`chessrate fit`."""

from collections.abc import Mapping, Sequence

from chessrate.api.club_book import with_club_book
from chessrate.api.command import Command
from chessrate.api.files import FILES, File, Files, local_sources
from chessrate.api.reading import READING, in_either_date_order, reading_of
from chessrate.model import checks, limits, options
from chessrate.model.errors import InputError
from chessrate.model.fit_results import FitResult
from chessrate.model.options import Option, Values, ValueType, settings_of
from chessrate.model.words import quoted
from chessrate.replay.fit import FitSettings, fit_pool
from chessrate.replay.plan import read_pool

_WIDEST = 10_000


def _anchor(value: object, what: str) -> tuple[str, float]:
    if isinstance(value, Mapping) and len(value) == 1:
        value = "=".join(map(str, *value.items()))
    name, _, rating = checks.text(value, what).rpartition("=")
    if not name.strip():
        raise InputError(f"{quoted(value)} is not an anchor: write it like Ada=1800.")
    return name, checks.number(rating, "The anchor's rating", -_WIDEST, _WIDEST)


def fit_command() -> Command[FitResult]:
    declared = [
        FILES,
        Option(
            "mean",
            "Mean",
            options.number_between(-_WIDEST, _WIDEST, "R"),
            "The mean rating. Default: 1500.",
            "1500",
        ),
        Option(
            "anchor",
            "Anchor",
            ValueType(_anchor, "NAME=R"),
            "One player's rating, in place of the mean.",
            "Ada=1800",
        ),
        *READING,
    ]
    run = in_either_date_order(lambda given: _fit(with_club_book(given)), lambda fit: fit.players)
    return Command(declared, run, limits.STREAMED_BYTES)


def _fit(given: Values) -> FitResult:
    pool, _ = read_pool(given["files"], reading_of(given), [], club=given.get("club"))
    return fit_pool(pool, settings_of(FitSettings, given))


def fit(
    files: Files,
    *,
    mean: float | str | None = None,
    anchor: str | Mapping[str, float] | None = None,
    columns: str | None = None,
    both_sides: bool | None = None,
    repeats: bool | None = None,
    date_order: str | None = None,
    encoding: str | None = None,
    alias: Sequence[str] = (),
    aliases: File | None = None,
    skip_bad_rows: bool = False,
) -> FitResult:
    """Ratings that do not depend on the order of the games, each with a 95% margin.

    >>> games = [{"white": "A", "black": "B", "result": each} for each in (1, 1, 1, 0)]
    >>> round(fit(games).match.difference)
    191
    """
    return fit_command().answer(locals(), local_sources)
