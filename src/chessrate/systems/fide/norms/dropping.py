"""The search for games that may be left out (1.4.1 e and f, and 1.4.2 c)."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from chessrate.model.errors import InputError
from chessrate.model.game import Game
from chessrate.systems.fide.norms.requirements import (
    UNRATED_COUNTS_AS,
    Attempt,
    Standard,
    is_strong_enough,
    mix_tests,
    norm_performance,
    overall,
)


class Selection(NamedTuple):
    games: Sequence[Game]
    passed: bool | None


class Search:
    """One player's searches, which share a limit on effort that no real event comes near."""

    def __init__(self) -> None:
        self._sets_left = 60_000

    def best(
        self, attempt: Attempt, standard: Standard, *, kept_from: int | None = None
    ) -> Selection:
        """The most games that pass; else the most that may; else all of them.

        Games from round `kept_from` on are never dropped.
        """
        best = Selection(attempt.games, False)
        for selection in self.possible(attempt, standard, kept_from):
            if selection.passed:
                return selection
            if best.passed is False:
                best = selection
                if _nothing_can_be_sure(attempt):
                    break
        return best

    def possible(
        self, attempt: Attempt, standard: Standard, kept_from: int | None
    ) -> Iterator[Selection]:
        """Each set of games that passes, or may, largest first."""
        for games in self._strong_sets(attempt, standard, kept_from):
            tests = mix_tests(games, standard, attempt)
            # The games as played must have a valid mix too in a round robin, and where a
            # forfeit is scored as a loss, since that may make up the count and nothing else.
            if len(games) > len(attempt.games) or (
                attempt.cycles and len(games) < len(attempt.games)
            ):
                tests += mix_tests(attempt.games, standard, attempt)
            if (passed := overall(tests)) is not False:
                yield Selection(games, passed)

    def _strong_sets(
        self, attempt: Attempt, standard: Standard, kept_from: int | None
    ) -> Iterator[Sequence[Game]]:
        """Each allowed set of games that has the average and the performance, largest first."""
        starts = [attempt.games]
        if not attempt.cycles and kept_from is None:
            starts += [attempt.games[:end] for end in range(len(attempt.games) - 1, 6, -1)]
        if (forfeit := attempt.last_round_forfeit) and len(attempt.games) < attempt.least_games:
            starts.append([*attempt.games, forfeit._replace(score=0.0)])
        for size in range(max(map(len, starts)), attempt.least_games - 1, -1):
            for games in starts:
                if len(games) >= size:
                    yield from self._without_wins(games, len(games) - size, standard, kept_from)

    def _without_wins(
        self, games: Sequence[Game], number: int, standard: Standard, kept_from: int | None
    ) -> Iterator[Sequence[Game]]:
        wins = [
            index
            for index, game in enumerate(games)
            if game.score == 1 and (kept_from is None or (game.round or 0) < kept_from)
        ]
        wins.sort(key=lambda index: games[index].opponent or UNRATED_COUNTS_AS)
        for position, dropped in enumerate(combinations(wins, number)):
            self._sets_left -= 1
            if self._sets_left < 0:
                raise InputError(
                    "There are too many ways to drop games: give fewer games.", "games"
                )
            rest = [game for index, game in enumerate(games) if index not in dropped]
            if is_strong_enough(norm_performance(rest, standard), standard):
                yield rest
            elif position == 0:
                return  # Dropping the weakest opponents is the best that can be done.


def _nothing_can_be_sure(attempt: Attempt) -> bool:
    no_titles = all(game.title is None for game in attempt.games)
    return no_titles or (not attempt.waiver and all(g.federation is None for g in attempt.games))
