"""A PGN of any length."""

from collections.abc import Callable, Iterable, Iterator

from chessrate.formats.pgn import day_of, outcomes_of, unescape, with_standard_names
from chessrate.formats.pgn_scan import scan_pgn
from chessrate.formats.stream.context import Context, Memo, through
from chessrate.formats.stream.moments import Moments
from chessrate.formats.stream.pgn_skim import NO_RESULT, Values, skim_pgn
from chessrate.model.errors import InputError, Place
from chessrate.model.pool import Batch, moment

_GAMES_IN_BATCH = 2000


def pgn_batches(pieces: Callable[[], Iterable[str]], context: Context) -> Iterator[Batch]:
    """`pieces` reads the text afresh. Lines are counted only to say where something is wrong."""
    sides = Memo[str, int](lambda name: context.side(unescape(name), may_be_team=False))
    moments = Moments(lambda text: moment(day_of(text)))

    def score(key: tuple[str, str]) -> float | None:
        try:
            return context.score_of(outcomes_of(None if key[0] == NO_RESULT else key[0], key[1]))
        except InputError:
            return None

    scores = Memo(score)
    has_bad_games = False
    for rows in _runs(pieces):
        columns = list(zip(*rows, strict=True))
        results = through(scores, list(zip(columns[2], columns[3], strict=True)))
        if None in results:
            if not has_bad_games:
                _report_bad_games(pieces(), context)
            has_bad_games = True
            good = [row for row, result in zip(rows, results, strict=True) if result is not None]
            columns = list(zip(*good, strict=True))
        if columns:
            first, second, _, _, dates, utc_dates, times = columns
            if "" in utc_dates:
                utc_dates = tuple(utc or local for utc, local in zip(utc_dates, dates, strict=True))
            known = [result for result in results if result is not None]
            when = moments.of(utc_dates, times)
            yield context.rated_only(
                Batch(through(sides, first), through(sides, second), known, when)
            )


def _runs(pieces: Callable[[], Iterable[str]]) -> Iterator[list[Values]]:
    run: list[Values] = []
    try:
        for rows in skim_pgn(pieces()):
            run += rows
            if len(run) >= _GAMES_IN_BATCH:
                yield run
                run = []
    except InputError:
        for _ in scan_pgn(pieces()):
            pass  # It meets the same fault, and knows the line.
        raise
    if run:
        yield run


def _report_bad_games(pieces: Iterable[str], context: Context) -> None:
    for line, tags in scan_pgn(pieces):
        try:
            outcomes_of(with_standard_names(tags).get("Result"), "")
        except InputError as error:
            context.bad_row(Place(line=line), error)
