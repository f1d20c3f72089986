"""What each norm asks for, and the tests that a set of games must pass."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from chessrate.model.event_results import NormTest
from chessrate.model.game import Game
from chessrate.model.notes import assumption
from chessrate.model.words import figure, series
from chessrate.systems.fide.tables import Performance

COUNTING_TITLES = frozenset({"GM", "IM", "FM", "WGM", "WIM", "WFM"})
UNRATED_COUNTS_AS = 1400
NO_FEDERATION = "NON"
NEUTRAL_FLAG = "FID"
CERTIFIED = assumption("not-certified", "Only the arbiter and FIDE can certify a norm.")
ON_NEUTRAL_FLAG = assumption(
    "neutral-flag",
    "FID counts as no federation. Russians and Belarusians under it count as RUS and BLR, "
    "which can change the verdict: give their own.",
)


class Standard(NamedTuple):
    title: str
    performance: int
    average: int
    floor: int
    high_titles: tuple[str, ...]


STANDARDS = (
    Standard("GM", 2600, 2380, 2200, ("GM",)),
    Standard("IM", 2450, 2230, 2050, ("GM", "IM")),
    Standard("WGM", 2400, 2180, 2000, ("GM", "IM", "WGM")),
    Standard("WIM", 2250, 2030, 1850, ("GM", "IM", "WGM", "WIM")),
)


def standards_for(*, woman: bool) -> Sequence[Standard]:
    return STANDARDS if woman else STANDARDS[:2]


class Attempt(NamedTuple):
    games: Sequence[Game]
    """Played at the board, in order, each with its round."""
    rounds: int
    federation: str | None = None
    cycles: int = 0
    """1 in a round robin, 2 in a double one, and 0 where the pairings are not fixed in advance."""
    championship: str | None = None
    """`team` for a World or Continental team or club championship, or `world-cup`."""
    waiver: bool | None = False
    """Whether the mix of federations is waived. None if that is not known."""
    free_points: int = 0
    """Forfeit wins and pairing-allocated byes."""
    last_round_forfeit: Game | None = None
    """The game that the last round's opponent did not turn up for."""

    @property
    def least_games(self) -> int:
        """1.4.1"""
        if self.championship == "team" and 7 <= self.rounds <= 9:
            return 7
        if self.championship == "world-cup":
            return 8
        return 8 if self.rounds == 9 and len(self.games) == 8 and self.free_points == 1 else 9


FEDERATION_TESTS = ("Other federations", "From the player's federation", "From any one federation")
_LEAST_PERCENTAGE = 35


def norm_performance(games: Sequence[Game], standard: Standard) -> Performance:
    """1.4.6: an unrated opponent counts as 1400, and the lowest one is raised to the floor."""
    ratings = [int(game.opponent or UNRATED_COUNTS_AS) for game in games]
    raised = max(0, standard.floor - min(ratings))
    return Performance(len(games), sum(ratings) + raised, int(2 * sum([g.points for g in games])))


def is_strong_enough(performed: Performance, standard: Standard) -> bool:
    return all(passed for _, _, _, passed in _strength(performed, standard))


def _strength(
    performed: Performance, standard: Standard
) -> Iterator[tuple[str, float, float, bool]]:
    """1.4.7 to 1.4.9"""
    yield (
        "Opponents' average",
        standard.average,
        performed.average,
        performed.average >= standard.average,
    )
    yield (
        "Performance",
        standard.performance,
        performed.rating,
        performed.rating >= standard.performance,
    )
    least_halves = -(-2 * _LEAST_PERCENTAGE * performed.games // 100)
    yield (
        "Score",
        least_halves / 2,
        performed.half_points / 2,
        performed.half_points >= least_halves,
    )


def all_tests(games: Sequence[Game], standard: Standard, attempt: Attempt) -> list[NormTest]:
    tests = [_at_least("Games", attempt.least_games, len(games))]
    if games:
        tests += [
            NormTest(name, f"at least {figure(needed)}", figure(has), passed)
            for name, needed, has, passed in _strength(norm_performance(games, standard), standard)
        ]
    return tests + mix_tests(games, standard, attempt)


def mix_tests(games: Sequence[Game], standard: Standard, attempt: Attempt) -> list[NormTest]:
    federations = _federation_tests(games, attempt.federation)
    if attempt.waiver is not False:
        federations = [
            test
            if test.passed
            else NormTest(test.name, f"{test.needed}, or a waiver", test.has, attempt.waiver)
            for test in federations
        ]
    return [*_title_tests(games, standard, attempt), *federations]


def overall(tests: Iterable[NormTest]) -> bool | None:
    verdicts = {test.passed for test in tests}
    return False if False in verdicts else None if None in verdicts else True


def _title_tests(games: Sequence[Game], standard: Standard, attempt: Attempt) -> Iterator[NormTest]:
    """1.4.5"""

    def holding(titles: Collection[str], among: Sequence[Game]) -> tuple[int, int]:
        known = sum(game.title in titles or game.womens_title in titles for game in among)
        return known, sum(game.title is None for game in among)

    yield _at_least("Titled opponents", -(-len(games) // 2), *holding(COUNTING_TITLES, games))
    high = max(3, -(-len(games) // 3))
    name = f"Opponents who are {series(standard.high_titles, 'or')}"
    if attempt.cycles < 2:
        yield _at_least(name, high, *holding(standard.high_titles, games))
        return
    yield _at_least(
        name, -(-high // 2), *holding(standard.high_titles, _different_opponents(games))
    )
    yield _at_least("Players in the event", 6, len(_different_opponents(attempt.games)) + 1)


def _different_opponents(games: Sequence[Game]) -> list[Game]:
    """With no number or name to go by, two games against the same details are one opponent's."""
    meetings: Counter[object] = Counter()
    opponents = []
    for game in games:
        who = (
            game.opponent_number
            or game.opponent_name
            or (game.opponent, game.title, game.federation)
        )
        meetings[who] += 1
        if meetings[who] % 2:
            opponents.append(game)
    return opponents


def _federation_tests(games: Sequence[Game], own: str | None) -> list[NormTest]:
    """1.4.3 and 1.4.4. FIDE's own flag is no federation."""
    counts = Counter(game.federation for game in games if game.federation != NEUTRAL_FLAG)
    unknown = counts.pop(None, 0)
    largest = max(counts.values(), default=0)
    if own is None:
        # The player's federation may be any of these, or none of them.
        others = (max(0, len(counts) - 1), unknown + bool(counts))
        from_own = (0, largest + unknown)
    else:
        others = (len(set(counts) - {own}), unknown)
        from_own = (counts[own], unknown)
    different, players_own, any_one = FEDERATION_TESTS
    return [
        _at_least(different, 2, *others),
        _at_most(players_own, 3 * len(games) // 5, *from_own),
        _at_most(any_one, 2 * len(games) // 3, largest, unknown),
    ]


def _at_least(name: str, needed: int, known: int, unknown: int = 0) -> NormTest:
    passed = True if known >= needed else None if known + unknown >= needed else False
    return NormTest(name, f"at least {needed}", _span(known, unknown), passed)


def _at_most(name: str, allowed: int, known: int, unknown: int) -> NormTest:
    passed = True if known + unknown <= allowed else None if known <= allowed else False
    return NormTest(name, f"at most {allowed}", _span(known, unknown), passed)


def _span(known: int, unknown: int) -> str:
    return f"{known} to {known + unknown}" if unknown else str(known)
