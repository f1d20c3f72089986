"""A record of games, fitted as a whole, so that their order plays no part."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import zip_longest
from math import inf
from typing import NamedTuple

from chessrate.games.pool import Pool
from chessrate.model.errors import InputError
from chessrate.model.fit_results import FitResult, FittedPlayer
from chessrate.model.names import fits_several, matching_names
from chessrate.model.notes import Note, assumption, warning
from chessrate.model.words import count, figure, first_few, quoted
from chessrate.replay.fitting import margins
from chessrate.replay.fitting.groups import groups, perfect_scorers, points_between
from chessrate.replay.fitting.match import SprtSettings, match_of
from chessrate.replay.fitting.meetings import Rows, split, totals
from chessrate.replay.fitting.ratings import fitted, white_advantage
from chessrate.replay.fitting.tally import tally
from chessrate.replay.notes import name_notes
from chessrate.systems.elo import DEFAULT_START
from chessrate.systems.logistic import performance
from chessrate.systems.match_statistics import Z_95, normal_chance

_ABOUT_ORDER = ("odd-date", "future-date", "order-of-files", "guessed-dates")


class FitSettings(NamedTuple):
    mean: float | None = None
    anchor: Sequence[tuple[str, float]] = ()
    """Players' names and ratings."""
    engine: str | None = None
    test: SprtSettings = SprtSettings()
    hidden: Collection[str] = ()
    """A club's members whose games count, but who are not shown."""


class _Fitted(NamedTuple):
    rating: float | None
    group: int | None
    bound: str | None = None
    errors: margins.Errors | None = None
    seat: int = 0
    """The player's index in `errors`."""


def fit_pool(pool: Pool, settings: FitSettings) -> FitResult:
    if settings.anchor and settings.mean is not None:
        raise InputError("The scale is set by a mean or by an anchor, and not both.", "anchor")
    pool = replace(pool, has_teams=False, uses_ratings=False)
    tallied = pool.read(tally, with_occasions=True)
    rows, people = tallied.rows, tallied.reader.people
    played, scored = totals(rows, len(people.names))
    # By name, so that nothing depends on the order of the file.
    players = sorted((p for p, games in enumerate(played) if games), key=people.names.__getitem__)
    shown = [player for player in players if people.names[player] not in settings.hidden]
    names = ["a hidden member" if name in settings.hidden else name for name in people.names]
    if settings.test.sprt and len(players) != 2:
        message = (
            f"The sequential test is for a match of two, but there are {len(players)} players."
        )
        raise InputError(message, "sprt")
    named = {player: people.names[player] for player in players}
    anchors = _anchors(settings.anchor, named)
    engine = _called(settings.engine, named, "engine") if settings.engine else None
    points = points_between(rows, len(names), list(anchors))
    aside = perfect_scorers(points, players)
    scales = groups(points, players, aside)
    del points  # It is as large as the rows.
    mean = DEFAULT_START if settings.mean is None else settings.mean
    found, advantage = _fit_groups(split(rows, scales, len(names)), scales, anchors, mean)
    if lost := [p for p in anchors if p not in found or found[p].rating is None]:
        message = f"{names[lost[0]]} has no finite rating, so cannot be the anchor."
        raise InputError(message, "anchor")
    _add_bounds(found, aside, rows)

    notes = [note for note in pool.all_notes(tallied.reader) if note.code not in _ABOUT_ORDER]
    notes += name_notes(people, shown) if players else [warning("no-games", "No game was rated.")]
    notes += _notes(scales, aside, names, settings)
    set_aside = {player: at for at, player in enumerate(aside)}

    def order(player: int) -> tuple[float, ...]:
        """With no figure to go by, only a player who won everything comes before the rest."""
        own, share = found[player], scored[player] / played[player]
        group = own.group or (0 if share == 1 else inf)
        return group, -round(own.rating or 0, 4), -share, set_aside.get(player, 0)

    shown.sort(key=order)

    def row(place: int, player: int, below: int | None) -> FittedPlayer:
        own = found[player]
        return FittedPlayer(
            names[player],
            own.rating,
            Z_95 * own.errors.of(own.seat) if own.errors else None,
            round(played[player]),
            scored[player],
            own.bound,
            own.group,
            place=place,
            percentage=100 * scored[player] / played[player],
            likelihood=_chance_of_being_better(own, None if below is None else found[below]),
        )

    standing = [row(at, *two) for at, two in enumerate(zip_longest(shown, shown[1:]), start=1)]
    games = sum(tallied.results)
    match = None
    if len(players) == len(shown) == 2:
        match = match_of(tallied, names, engine, settings.test, notes)
        standing[0] = replace(standing[0], likelihood=match.likelihood)
    return FitResult(
        games=games,
        players=tuple(standing),
        match=match,
        advantage=advantage,
        draw_rate=tallied.results[1] / games if games else None,
        messages=tuple(notes),
    )


def _fit_groups(
    parts: Sequence[Rows],
    scales: Sequence[Sequence[int]],
    anchors: Mapping[int, float],
    mean: float,
) -> tuple[dict[int, _Fitted], float | None]:
    """White's advantage is that in the largest group."""
    found, advantage = {}, None
    for number, (rows, members) in enumerate(zip(parts, scales, strict=True), start=1):
        if len(members) == 1:
            found[members[0]] = _Fitted(None, number)
            continue
        held = {seat: anchors[player] for seat, player in enumerate(members) if player in anchors}
        ratings = fitted(rows, len(members), held, mean)
        errors = margins.Errors(rows, ratings, held)
        for seat, player in enumerate(members):
            found[player] = _Fitted(ratings[seat], number, None, errors, seat)
        if number == 1:
            advantage = white_advantage(rows, ratings, held)
    return found, advantage


def _add_bounds(found: dict[int, _Fitted], aside: Sequence[int], rows: Rows) -> None:
    """Each is the rating that half a point less, or more, would have given."""
    met: dict[int, list[tuple[int, int, float]]] = {player: [] for player in aside}
    results = zip(rows.first, rows.second, rows.games, rows.score, strict=True)
    for first, second, games, score in results if aside else ():
        if first in met:
            met[first].append((second, round(games), score))
        if second in met:
            met[second].append((first, round(games), games - score))
    for player in reversed(aside):
        own = met[player]
        rated = [each for each in own if each[0] in found and found[each[0]].rating is not None]
        opponents = [found[other].rating or 0.0 for other, games, _ in rated for _ in range(games)]
        has_won = any(score for _, _, score in rated or own)
        is_mixed = not rated and has_won and any(score < games for _, games, score in own)
        found[player] = _Fitted(
            performance(opponents, len(opponents) - 0.5 if has_won else 0.5),
            min((found[other].group or 0 for other, _, _ in rated), default=None),
            None if is_mixed else "at least" if has_won else "at most",
        )


def _chance_of_being_better(own: _Fitted, below: _Fitted | None) -> float | None:
    if not (own.errors and below and below.errors is own.errors):
        return None
    error = own.errors.between(own.seat, below.seat)
    return normal_chance(((own.rating or 0) - (below.rating or 0)) / error) if error else None


def _called(name: str, names: Mapping[int, str], option: str) -> int:
    found = matching_names(names, name)
    if len(found) > 1:
        raise InputError(fits_several(name, [names[each] for each in found]).cause, option)
    if not found:
        raise InputError(f"No player fits {quoted(name)}.", option)
    return found[0]


def _anchors(given: Sequence[tuple[str, float]], names: Mapping[int, str]) -> dict[int, float]:
    anchors: dict[int, float] = {}
    for name, rating in given:
        player = _called(name, names, "anchor")
        if anchors.setdefault(player, rating) != rating:
            raise InputError(f"{names[player]} is given two ratings.", "anchor")
    return anchors


def _notes(
    scales: Sequence[Sequence[int]],
    aside: Sequence[int],
    names: Sequence[str],
    settings: FitSettings,
) -> Iterator[Note]:
    if len(scales) > 1:
        listed = [
            f"({first_few(sorted(names[player] for player in group))})" for group in scales[:6]
        ]
        yield warning(
            "separate-groups",
            f"These {len(scales)} groups never met, or all the points between them went one "
            f"way, so each has a scale of its own: {first_few(listed, 5)}.",
        )
    if aside:
        listed = [names[player] for player in aside]
        who = f"{count(len(aside), 'player')} ({first_few(listed)})"
        text = f"Won or lost every game, or every game against the rest: {who}."
        yield assumption(
            "no-finite-rating", f"{text} Each is shown with a bound, where one is known."
        )
    if scales and len(scales[0]) > margins.MOST_FOR_EXACT_MARGINS:
        yield assumption(
            "rough-margins", "With so many players, each margin takes the others' ratings as known."
        )
    if scales and settings.mean is None and not settings.anchor:
        yield assumption(
            "default-mean",
            f"The mean is {figure(DEFAULT_START)}.",
            "{mean} or {anchor} sets the scale.",
        )
