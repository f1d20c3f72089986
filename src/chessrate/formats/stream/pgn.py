"""A PGN of any length."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from chessrate.formats.fields import RATING_WORDS
from chessrate.formats.pgn.scan import scan_pgn
from chessrate.formats.pgn.skim import NO_RESULT, Columns, skim_pgn
from chessrate.formats.pgn.tags import day_of, outcomes_of, side_of, unescape, with_standard_names
from chessrate.formats.stream.context import Context, Memo, Sides, through
from chessrate.formats.stream.moments import Moments
from chessrate.model.errors import InputError, located
from chessrate.model.place import NOWHERE, Place
from chessrate.model.pool import Batch, moment

Pieces = Callable[[], Iterable[str]]
"""Reads the text afresh."""
_UNREADABLE = 9.0
"""In place of a score."""
_A_RATING = re.compile(rf'\[(?:White|Black)(?:{"|".join(RATING_WORDS)}) "[1-9]\d\d\d?\D', re.I)


def pgn_batches(pieces: Pieces, context: Context) -> Iterator[Batch]:
    """Lines are counted only to say where something is wrong."""
    context.has_ratings |= bool(_A_RATING.search(next(iter(pieces()))))
    moments = Moments(lambda text: moment(day_of(text)))

    def place_of(ordinal: int) -> Place:
        for line, tags in scan_pgn(pieces()):
            day = day_of(tags.get("UTCDate") or with_standard_names(tags).get("Date", ""))
            if day and day.toordinal() == ordinal:
                return Place(line=line)
        return NOWHERE

    yield from moments.checked(_batches(pieces, moments, context), place_of, context.notes)


def _batches(pieces: Pieces, moments: Moments, context: Context) -> Iterator[Batch]:
    def score(key: tuple[str, str]) -> float:
        try:
            return context.score_of(outcomes_of(None if key[0] == NO_RESULT else key[0], key[1]))
        except InputError:
            return _UNREADABLE

    sides, scores, ratings = (
        Sides(context, unescape, may_be_team=False),
        Memo(score),
        _ratings(pieces),
    )
    has_bad_games = False
    for first, second, results, endings, dates, utc_dates, times, *ids in _skimmed(pieces):
        points = through(scores, list(zip(results, endings, strict=True)))
        if not any(utc_dates):
            utc_dates = dates
        elif not all(utc_dates):
            utc_dates = [utc or local for utc, local in zip(utc_dates, dates, strict=True)]
        batch = Batch(
            *sides.of((first, second), ids),
            points,
            moments.of(utc_dates, times),
            ratings=list(islice(ratings, len(points))) if context.wants_ratings else None,
        )
        if _UNREADABLE in points:
            if not has_bad_games:
                _report_bad_games(pieces(), context)
            has_bad_games = True
            batch = batch.picked(at for at, each in enumerate(points) if each != _UNREADABLE)
        yield context.rated_only(batch)


def _ratings(pieces: Pieces) -> Iterator[tuple[float | None, float | None]]:
    for line, tags in scan_pgn(pieces()):
        tags = with_standard_names(tags)
        with located(Place(line=line)):
            white, black = (side_of(tags, side).with_plain_name() for side in ("White", "Black"))
        yield white.rating, black.rating


def _skimmed(pieces: Pieces) -> Iterator[Columns]:
    try:
        yield from skim_pgn(pieces())
    except InputError:
        for _ in scan_pgn(pieces()):
            pass  # It meets the same fault, and knows the line.
        raise


def _report_bad_games(pieces: Iterable[str], context: Context) -> None:
    for line, tags in scan_pgn(pieces):
        try:
            outcomes_of(with_standard_names(tags).get("Result"), "")
        except InputError as error:
            context.bad_row(Place(line=line), error)
