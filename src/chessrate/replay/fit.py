"""A record of games, fitted as a whole, so that their order plays no part."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from math import inf
from typing import NamedTuple

from chessrate.games.batches import BatchReader
from chessrate.games.pool import Pool
from chessrate.model.errors import InputError
from chessrate.model.fit_results import FitResult, FittedPlayer, Match
from chessrate.model.names import fits_several, matching_names
from chessrate.model.notes import Note, assumption, warning
from chessrate.model.pool import Batch
from chessrate.model.words import count, figure, first_few, quoted
from chessrate.replay.notes import name_notes
from chessrate.systems import fitting
from chessrate.systems.elo import DEFAULT_START
from chessrate.systems.fitting import Meetings, Results
from chessrate.systems.logistic import performance

_ABOUT_ORDER = ("odd-date", "future-date", "order-of-files", "guessed-dates")


class FitSettings(NamedTuple):
    mean: float | None = None
    anchor: tuple[str, float] | None = None
    """A player's name and rating."""


def fit_pool(pool: Pool, settings: FitSettings) -> FitResult:
    if settings.anchor and settings.mean is not None:
        raise InputError("The scale is set by a mean or by an anchor, and not both.", "anchor")
    pool = replace(pool, has_teams=False, uses_ratings=False)
    reader, results = pool.read(_results)
    names = reader.people.names
    notes = [note for note in pool.all_notes(reader) if note.code not in _ABOUT_ORDER]
    notes += (
        name_notes(reader.people, results)
        if results
        else [warning("no-games", "No game was rated.")]
    )
    aside = fitting.perfect_scorers(results)
    core = fitting.among(results, results.keys() - set(aside))
    anchor, anchored = _anchor(settings.anchor, results, names)
    mean = DEFAULT_START if settings.mean is None else settings.mean

    found: dict[int, tuple[float | None, float | None, str | None, int | None]] = {}
    groups = fitting.groups(core)
    for number, group in enumerate(groups, start=1):
        own = fitting.among(core, group)
        ratings, held = fitting.fitted(own), anchor if anchor in own else None
        shift = mean if held is None else anchored - ratings[held]
        margins = fitting.margins(own, ratings, held) if len(group) > 1 else {}
        found |= {
            p: (ratings[p] + shift if margins else None, margins.get(p), None, number)
            for p in group
        }
    if anchor is not None and found.get(anchor, (None,))[0] is None:
        raise InputError(
            f"{names[anchor]} has no finite rating, so cannot be the anchor.", "anchor"
        )
    for player in reversed(aside):
        rated = {
            other: met
            for other, met in results[player].items()
            if found.get(other, (None,))[0] is not None
        }
        opponents = [
            found[other][0] or 0.0 for other, met in rated.items() for _ in range(met.games)
        ]
        has_won = any(met.score for met in (rated or results[player]).values())
        # The rating that half a point less, or more, would have given.
        bound = performance(opponents, len(opponents) - 0.5 if has_won else 0.5)
        played, score = _totals(results[player].values())
        is_mixed = not rated and 0 < score < played
        found[player] = (
            bound,
            None,
            None if is_mixed else "at least" if has_won else "at most",
            next((found[each][3] for each in rated), None),
        )

    players = [
        FittedPlayer(names[p], rating, margin, *_totals(results[p].values()), bound, group)
        for p, (rating, margin, bound, group) in found.items()
    ]
    players.sort(key=partial(_order, {names[p]: at for at, p in enumerate(aside)}))
    notes += _notes(groups, aside, names, settings)
    games = sum([each.games for each in players]) // 2
    return FitResult(
        games=games, players=tuple(players), match=_match(results, names), messages=tuple(notes)
    )


def _order(aside: Mapping[str, int], player: FittedPlayer) -> tuple[float | str, ...]:
    """With no figure to go by, only a player who won everything comes before the rest."""
    share = player.score / player.games
    group = player.group or (0 if share == 1 else inf)
    return group, -(player.rating or 0), -share, aside.get(player.name, 0), player.name


def _results(reader: BatchReader, batches: Iterable[Batch]) -> tuple[BatchReader, Results]:
    tally: Counter[tuple[int, int, float]] = Counter()
    for batch in batches:
        # What a penalty keeps from both sides is shared: only the difference tells of strength.
        scores = (
            [s + w / 2 for s, w in zip(batch.score, batch.withheld, strict=True)]
            if batch.withheld
            else batch.score
        )
        tally.update(zip(batch.first, batch.second, scores, strict=True))
    results: defaultdict[int, dict[int, Meetings]] = defaultdict(dict)
    names = reader.people.names
    # By name, so that nothing depends on the order of the file.
    for first, second, score in sorted(
        tally, key=lambda each: sorted([names[each[0]], names[each[1]]])
    ):
        games = tally[first, second, score]
        sides = (first, second, score), (second, first, 1 - score)
        for own, other, points in sides if names[first] < names[second] else sides[::-1]:
            n, total, squares = results[own].get(other, (0, 0.0, 0.0))
            results[own][other] = Meetings(
                n + games, total + games * points, squares + games * points**2
            )
    return reader, dict(results)


def _totals(meetings: Iterable[Meetings]) -> tuple[int, float]:
    games, scores, _ = zip(*meetings, strict=True)
    return sum(games), sum(scores)


def _anchor(
    given: tuple[str, float] | None, results: Results, names: Sequence[str]
) -> tuple[int | None, float]:
    if given is None:
        return None, 0
    found = matching_names({player: names[player] for player in results}, given[0])
    if len(found) == 1:
        return found[0], given[1]
    cause = (
        fits_several(given[0], [names[each] for each in found]).cause
        if found
        else f"No player fits {quoted(given[0])}."
    )
    raise InputError(cause, "anchor")


def _match(results: Results, names: Sequence[str]) -> Match | None:
    if len(results) != 2:
        return None
    sides = [(names[player], met) for player, own in results.items() for met in own.values()]
    name, met = max(sides, key=lambda side: side[1].score)
    return Match(name, *fitting.match_figures(met))


def _notes(
    groups: Sequence[Sequence[int]],
    aside: Sequence[int],
    names: Sequence[str],
    settings: FitSettings,
) -> Iterator[Note]:
    if len(groups) > 1:
        listed = [
            f"({first_few(sorted(names[player] for player in group))})" for group in groups[:6]
        ]
        yield warning(
            "separate-groups",
            f"These {len(groups)} groups never met, or all the points between them went one "
            f"way, so each has a scale of its own: {first_few(listed, 5)}.",
        )
    if aside:
        listed = [names[player] for player in aside]
        who = f"{count(len(aside), 'player')} ({first_few(listed)})"
        text = f"Won or lost every game, or every game against the rest: {who}."
        yield assumption(
            "no-finite-rating", f"{text} Each is shown with a bound, where one is known."
        )
    if groups and len(groups[0]) > fitting.MOST_FOR_EXACT_MARGINS:
        yield assumption(
            "rough-margins", "With so many players, each margin takes the others' ratings as known."
        )
    if groups and settings.mean is None and not settings.anchor:
        yield assumption(
            "default-mean",
            f"The mean is {figure(DEFAULT_START)}.",
            "{mean} or {anchor} sets the scale.",
        )
