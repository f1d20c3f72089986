"""The verdict on one norm, and what the games still to come must bring."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from chessrate.model.event_results import NormVerdict
from chessrate.model.game import Game
from chessrate.model.words import count, figure, series
from chessrate.systems.fide.norms.dropping import Search, Selection
from chessrate.systems.fide.norms.requirements import (
    FEDERATION_TESTS,
    UNRATED_COUNTS_AS,
    Attempt,
    Standard,
    all_tests,
    norm_performance,
)
from chessrate.systems.outlook import scoring

MOST_GAMES_TRIED_EVERY_WAY = 3
_EVEN_A_LOSS = "even a loss is enough"
_POSSIBLE_RATINGS = range(UNRATED_COUNTS_AS, 3001)
_HIGHEST_EVER = 2882
"""The record on FIDE's standard list, from May 2014."""
_LONGEST_USUAL_EVENT = 13


def verdict(
    attempt: Attempt,
    standard: Standard,
    pending: Sequence[Game] = (),
    unpaired: Sequence[Game] = (),
) -> NormVerdict:
    """`pending` games have their opponents. The `unpaired` come after them, and have none yet."""
    search = Search()
    now = _as_it_stands(attempt, standard, [*pending, *unpaired], search)
    if now.achieved or not (pending or unpaired):
        return now
    if pending and not (unpaired and attempt.cycles):
        which = "next" if unpaired else "remaining"
        by_score = _by_score(now, attempt, standard, pending, which, search)
        if not unpaired or is_in_reach(by_score):
            return by_score
    return _by_rating(now, attempt, standard, pending, unpaired, search)


def is_in_reach(judged: NormVerdict) -> bool:
    """Whether some finish, against opponents who could exist, makes the norm."""
    if judged.rating_for_win:
        return judged.rating_for_win <= _HIGHEST_EVER
    return judged.score_needed is not None


def unpaired_games(after: int, rounds: int) -> list[Game]:
    return [Game(None, None, round=number) for number in range(after + 1, rounds + 1)]


def verdict_on_rounds_given(
    attempt: Attempt, standard: Standard, pending: Sequence[Game], unpaired: Sequence[Game]
) -> NormVerdict:
    """For an event that may be longer than `attempt.rounds`. It says if that would matter."""
    given = verdict(attempt, standard, pending, unpaired)

    def in_event_of(rounds: int, more: Sequence[Game] = ()) -> NormVerdict:
        longer = attempt._replace(rounds=rounds, last_round_forfeit=None)
        return verdict(longer, standard, pending, [*unpaired, *more])

    def gist(each: NormVerdict) -> tuple[object, ...]:
        return each.achieved, each.score_needed, each.rating_for_win, each.rating_for_draw

    lengths = range(attempt.rounds + 1, max(attempt.rounds + 1, _LONGEST_USUAL_EVENT) + 1)
    if given.achieved is False and not is_in_reach(given):
        longer = (in_event_of(n, unpaired_games(attempt.rounds, n)) for n in lengths)
        most = attempt.rounds if any(map(is_in_reach, longer)) else None
        proviso = "unless the event has more than"
    else:
        # A Swiss may drop later rounds, but its exceptions to nine games go by its length.
        changing = (n - 1 for n in lengths if attempt.cycles or gist(in_event_of(n)) != gist(given))
        most, proviso = next(changing, None), "if the event has no more than"
    if most is None:
        return given
    summary = f"{given.summary}, {proviso} {count(most, 'round')}"
    return replace(given, summary=summary, assumed_rounds=attempt.rounds)


def _by_score(
    now: NormVerdict,
    attempt: Attempt,
    standard: Standard,
    pending: Sequence[Game],
    which: str,
    search: Search,
) -> NormVerdict:
    halves, finish, selection = _least_score(attempt, standard, pending, search)
    projected = _judge(finish, standard, selection)
    now = replace(now, tests=projected.tests, depends_on=projected.depends_on)
    if halves is None:
        return replace(now, summary=f"out of reach: even a perfect finish {_failures(projected)}")
    summary = f"needs {figure(halves / 2)} from the {which} {count(len(pending), 'game')}"
    if halves == 0:
        summary = f"needs only to play {count(len(pending), 'more game')}: {_EVEN_A_LOSS}"
    for games in range(1, 0 if attempt.cycles else len(pending)):
        sooner = _least_score(attempt, standard, pending[:games], search)[0]
        if sooner is not None and sooner < halves:
            summary += f", or {figure(sooner / 2)} from the next {games}"
            break
    return replace(now, score_needed=halves / 2, summary=summary + _proviso(projected))


def _by_rating(
    now: NormVerdict,
    attempt: Attempt,
    standard: Standard,
    pending: Sequence[Game],
    unpaired: Sequence[Game],
    search: Search,
) -> NormVerdict:
    """How strong the unknown opponents must be, if every game to come has the same result."""
    to_come = len(pending) + len(unpaired)
    kept_from = unpaired[0].round if to_come > MOST_GAMES_TRIED_EVERY_WAY else None

    def finish(rating: int, score: float) -> Attempt:
        rest = [*pending, *(game._replace(opponent=rating) for game in unpaired)]
        return attempt._replace(games=[*attempt.games, *(g._replace(score=score) for g in rest)])

    def least_rating(score: float) -> int | None:
        index = bisect_left(
            _POSSIBLE_RATINGS,
            True,
            key=lambda rating: any(search.possible(finish(rating, score), standard, kept_from)),
        )
        return _POSSIBLE_RATINGS[index] if index < len(_POSSIBLE_RATINGS) else None

    for_win, for_draw, for_loss = map(least_rating, (1.0, 0.5, 0.0))
    won = finish(for_win or _POSSIBLE_RATINGS[-1], 1.0)
    projected = _judge(won, standard, search.best(won, standard, kept_from=kept_from))
    names = ("a win", "a draw", "a loss") if to_come == 1 else ("all wins", "all draws")
    ways = ", or ".join(
        f"{name} against {'anyone' if rating == UNRATED_COUNTS_AS else f'{rating} or more'}"
        for name, rating in zip(names, (for_win, for_draw, for_loss), strict=False)
        if rating and rating <= _HIGHEST_EVER
    )
    best = "a win" if to_come == 1 else "a perfect finish"
    if for_win is None:
        summary = f"out of reach: even {best} {_failures(projected)}"
    elif not ways:
        summary = (
            f"out of reach: {best} would have to be against {for_win}, a rating nobody has had"
        )
    elif to_come > 1:
        summary = f"still open, with {to_come} games to come: {ways}, would do"
    elif for_loss == UNRATED_COUNTS_AS:
        summary = f"needs only to play 1 more game: {_EVEN_A_LOSS}"
    else:
        summary = f"needs {ways}"
    return replace(
        now,
        summary=summary + (_proviso(projected) if ways else ""),
        tests=projected.tests,
        depends_on=projected.depends_on,
        rating_for_win=for_win,
        rating_for_draw=for_draw,
    )


def _as_it_stands(
    attempt: Attempt, standard: Standard, pending: Sequence[Game], search: Search
) -> NormVerdict:
    # A round robin cannot be cut short, so nothing is settled before its end.
    is_open = pending and attempt.cycles
    selection = Selection(attempt.games, False) if is_open else search.best(attempt, standard)
    return _judge(attempt, standard, selection)


def _least_score(
    attempt: Attempt, standard: Standard, pending: Sequence[Game], search: Search
) -> tuple[int | None, Attempt, Selection]:
    """The fewest half points that are enough however they come, with the finish that shows it."""
    is_exact = len(pending) <= MOST_GAMES_TRIED_EVERY_WAY
    for halves in range(2 * len(pending) + 1):
        for games in _ways(pending, halves) if is_exact else [scoring(pending, halves)]:
            finish = attempt._replace(games=[*attempt.games, *games])
            selection = search.best(
                finish, standard, kept_from=None if is_exact else pending[0].round
            )
            if selection.passed is False:
                break
        else:
            return halves, finish, selection
    return None, finish, selection


def _ways(pending: Sequence[Game], halves: int) -> Iterator[list[Game]]:
    for scores in product((0.0, 0.5, 1.0), repeat=len(pending)):
        if 2 * sum(scores) == halves:
            yield [game._replace(score=score) for game, score in zip(pending, scores, strict=True)]


def _judge(attempt: Attempt, standard: Standard, selection: Selection) -> NormVerdict:
    games = selection.games
    performed = norm_performance(games, standard) if games else None
    used = {game.round for game in games}
    judged = NormVerdict(
        title=standard.title,
        achieved=selection.passed,
        summary="achieved",
        performance=performed.rating if performed else None,
        average=performed.average if performed else None,
        games_used=len(games),
        dropped=tuple(game.round or 0 for game in attempt.games if game.round not in used),
        tests=tuple(all_tests(games, standard, attempt)),
        depends_on=(),
    )
    if selection.passed is None:
        missing = tuple(_missing_details(attempt, judged))
        return replace(judged, depends_on=missing, summary=f"depends on {series(missing)}")
    if not selection.passed:
        return replace(judged, summary=f"not achieved: it {_failures(judged)}")
    remarks = [f"without {_rounds(judged.dropped)}"] if judged.dropped else []
    if used - {game.round for game in attempt.games}:
        remarks.append("with the last round's forfeit scored as a loss")
    if len(games) < 9:
        remarks.append(f"on {len(games)} games, as an exception")
    return replace(judged, summary=", ".join(["achieved", *remarks]))


def _missing_details(attempt: Attempt, judged: NormVerdict) -> Iterator[str]:
    open_tests = [test.name for test in judged.tests if test.passed is None]
    on_federations = any(name in FEDERATION_TESTS for name in open_tests)
    on_titles = any(name not in FEDERATION_TESTS for name in open_tests)
    games = [game for game in attempt.games if attempt.cycles or game.round not in judged.dropped]
    if (on_titles or not open_tests) and (
        rounds := [g.round or 0 for g in games if g.title is None]
    ):
        yield f"the opponent's title in {_rounds(rounds)}"
    if on_federations or not open_tests:
        if rounds := [game.round or 0 for game in games if game.federation is None]:
            yield f"the opponent's federation in {_rounds(rounds)}"
        if attempt.federation is None:
            yield "the player's own federation"
        if attempt.waiver is None:
            yield "the waiver for a big Swiss"


def _rounds(numbers: Sequence[int]) -> str:
    if len(numbers) > 3 and numbers[-1] - numbers[0] == len(numbers) - 1:
        return f"rounds {numbers[0]} to {numbers[-1]}"
    return f"round{'s' * (len(numbers) > 1)} {series([str(number) for number in numbers])}"


def _failures(judged: NormVerdict) -> str:
    names = [test.name[0].lower() + test.name[1:] for test in judged.tests if test.passed is False]
    return f"fails on {series(names)}"


def _proviso(projected: NormVerdict) -> str:
    return f", and depends on {series(projected.depends_on)}" if projected.depends_on else ""
