"""`chessrate fit`."""

import re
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
from chessrate.replay.fitting.match import SprtSettings
from chessrate.replay.fitting.pool import FitSettings, fit_pool
from chessrate.replay.plan import read_pool
from chessrate.systems.match_statistics import LOGISTIC, NORMALIZED, WIDEST_HYPOTHESIS

_WIDEST = 10_000


def _anchor(value: object, what: str) -> tuple[str, float]:
    name, _, rating = checks.text(value, what).rpartition("=")
    if not name.strip():
        raise InputError(f"{quoted(value)} is not an anchor: write it like Ada=1800.")
    return name, checks.number(rating, "The anchor's rating", -_WIDEST, _WIDEST)


def _anchors(value: object, what: str) -> object:
    if isinstance(value, Mapping):
        value = [f"{name}={rating}" for name, rating in value.items()]
    return _EACH_ANCHOR.check(value, what)


def _hypotheses(value: object, what: str) -> tuple[float, float]:
    parts = re.split(r"[,;\s]+", value.strip("[]<>{} ")) if isinstance(value, str) else value
    if not isinstance(parts, (list, tuple)) or len(parts) != 2:
        raise checks.refusal(what, "two differences, like 0,5", value)
    low, high = (checks.number(each, what, -WIDEST_HYPOTHESIS, WIDEST_HYPOTHESIS) for each in parts)
    if low >= high:
        raise checks.refusal(what, "two differences with the lower first, like 0,5", value)
    return low, high


_EACH_ANCHOR = options.list_of(_anchor, "NAME=R")
_ERROR_RATE = options.number_between(0.0001, 0.49, "RATE")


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
            _EACH_ANCHOR._replace(check=_anchors),
            "A player's fixed rating, in place of the mean. There may be several.",
            "Ada=1800",
        ),
        Option(
            "sprt",
            "Sequential test",
            ValueType(_hypotheses, "ELO0,ELO1"),
            "For a match of two: test whether one engine is ELO0 or ELO1 stronger.",
            "0,5",
        ),
        Option(
            "engine",
            "Engine under test",
            options.TEXT._replace(metavar="NAME"),
            "The one that a match's counts and test are for. Default: the first in the file.",
            "The first",
        ),
        Option(
            "sprt_model",
            "The test's model",
            options.one_of({NORMALIZED: "Normalised Elo", LOGISTIC: "Logistic Elo"}, "MODEL"),
            "normalized, the default, or logistic.",
            "Normalised, as usual",
        ),
        Option("alpha", "Alpha", _ERROR_RATE, "The chance of a false pass. Default: 0.05.", "0.05"),
        Option("beta", "Beta", _ERROR_RATE, "The chance of a false fail. Default: 0.05.", "0.05"),
        *READING,
    ]
    run = in_either_date_order(lambda given: _fit(with_club_book(given)), lambda fit: fit.players)
    return Command(declared, run, limits.STREAMED_BYTES)


def _fit(given: Values) -> FitResult:
    club = given.get("club")
    pool, _ = read_pool(given["files"], reading_of(given), [], club=club)
    return fit_pool(pool, fit_settings(given)._replace(hidden=club.hidden() if club else ()))


def fit_settings(given: Values) -> FitSettings:
    test = settings_of(SprtSettings, given)
    if not test.sprt and test != SprtSettings():
        raise InputError("There is no test to set up.", "sprt", remedy="Give {sprt} too.")
    return settings_of(FitSettings, given)._replace(test=test)


def fit(
    files: Files,
    *,
    mean: float | str | None = None,
    anchor: str | Sequence[str] | Mapping[str, float] | None = None,
    sprt: str | Sequence[float] | None = None,
    engine: str | None = None,
    sprt_model: str | None = None,
    alpha: float | str | None = None,
    beta: float | str | None = None,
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

    `sprt` runs the sequential test on a match of two, for `engine` or else the first in the file.

    >>> games = [{"white": "A", "black": "B", "result": each} for each in (1, 1, 1, 0)]
    >>> round(fit(games).match.difference)
    191
    """
    return fit_command().answer(locals(), local_sources)
