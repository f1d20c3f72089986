"""The verdict on one norm, and what the games still to come must bring."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from chessrate.model.event_results import NormVerdict
from chessrate.model.game import Game
from chessrate.model.results import Step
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

_MOST_GAMES_TRIED_EVERY_WAY = 3
_EVEN_A_LOSS = "even a loss is enough"
_POSSIBLE_RATINGS = range(UNRATED_COUNTS_AS, 3001)


def verdict(attempt: Attempt, standard: Standard, pending: Sequence[Game] = ()) -> NormVerdict:
    search = Search()
    now = _as_it_stands(attempt, standard, pending, search)
    if now.achieved or not pending:
        return now
    halves, finish, selection = _least_score(attempt, standard, pending, search)
    projected = _judge(finish, standard, selection)
    now = replace(now, tests=projected.tests, depends_on=projected.depends_on)
    if halves is None:
        return replace(now, summary=f"out of reach: even a perfect finish {_failures(projected)}")
    summary = f"needs {figure(halves / 2)} from the remaining {count(len(pending), 'game')}"
    if halves == 0:
        summary = f"needs only to play {count(len(pending), 'more game')}: {_EVEN_A_LOSS}"
    for games in range(1, 0 if attempt.cycles else len(pending)):
        sooner = _least_score(attempt, standard, pending[:games], search)[0]
        if sooner is not None and sooner < halves:
            summary += f", or {figure(sooner / 2)} from the next {games}"
            break
    return replace(now, score_needed=halves / 2, summary=summary + _proviso(projected))


def verdict_before_pairing(attempt: Attempt, standard: Standard, last: Game) -> NormVerdict:
    """With one game to come, against an opponent whose rating is not known."""
    search = Search()
    now = _as_it_stands(attempt, standard, [last], search)
    if now.achieved:
        return now

    def finish(rating: int, score: float) -> Attempt:
        return attempt._replace(games=[*attempt.games, last._replace(opponent=rating, score=score)])

    def least_rating(score: float) -> int | None:
        index = bisect_left(
            _POSSIBLE_RATINGS,
            True,
            key=lambda rating: search.best(finish(rating, score), standard).passed is not False,
        )
        return _POSSIBLE_RATINGS[index] if index < len(_POSSIBLE_RATINGS) else None

    for_win, for_draw, for_loss = map(least_rating, (1.0, 0.5, 0.0))
    won = finish(for_win or _POSSIBLE_RATINGS[-1], 1.0)
    projected = _judge(won, standard, search.best(won, standard))
    ways = [
        f"a {name} against {'anyone' if rating == UNRATED_COUNTS_AS else f'{rating} or more'}"
        for name, rating in (("win", for_win), ("draw", for_draw), ("loss", for_loss))
        if rating
    ]
    if for_loss == UNRATED_COUNTS_AS:
        ways = [f"only to play 1 more game: {_EVEN_A_LOSS}"]
    summary = f"out of reach: even a win {_failures(projected)}"
    return replace(
        now,
        summary=f"needs {', or '.join(ways)}{_proviso(projected)}" if ways else summary,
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
    is_exact = len(pending) <= _MOST_GAMES_TRIED_EVERY_WAY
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


def norm_working(attempt: Attempt, standard: Standard, verdict: NormVerdict) -> Iterator[Step]:
    games = [game for game in attempt.games if game.round not in verdict.dropped]
    if attempt.last_round_forfeit and len(games) < verdict.games_used:
        games.append(attempt.last_round_forfeit._replace(score=0.0))
    if not games:
        return
    if verdict.dropped:
        yield Step(
            f"{standard.title}: games",
            f"Rounds {', '.join(map(str, verdict.dropped))} are left out. Any wins may be, and so "
            "may everything after some round, where the pairings are not fixed in advance.",
            "B.01 1.4.1 (1 January 2024)",
        )
    performed = norm_performance(games, standard)
    lowest = min(game.opponent or UNRATED_COUNTS_AS for game in games)
    raised = f"The lowest opponent, {lowest}, counts as {standard.floor}. " * (
        lowest < standard.floor
    )
    yield Step(
        f"{standard.title}: performance",
        f"{raised}The average is {performed.total} / {performed.games}, or {performed.average}. "
        f"A score of {figure(performed.half_points / 2)} is {performed.percentage}%, worth "
        f"{performed.dp:+d}: {performed.rating}.",
        "B.01 1.4.6 to 1.4.9 (1 January 2024)",
    )
