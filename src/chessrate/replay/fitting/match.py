"""A match between two: its difference, and the sequential test."""

from collections.abc import Sequence
from typing import NamedTuple

from chessrate.model.fit_results import EngineMatch, SequentialTest
from chessrate.model.notes import Note, assumption, info
from chessrate.model.words import count
from chessrate.replay.fitting.tally import Tally
from chessrate.systems import match_statistics as statistics
from chessrate.systems.match_statistics import NORMALIZED, counted

ACCEPTS_ELO0, ACCEPTS_ELO1, UNDECIDED = "H0", "H1", "continue"


class SprtSettings(NamedTuple):
    sprt: tuple[float, float] | None = None
    sprt_model: str = NORMALIZED
    alpha: float = 0.05
    beta: float = 0.05


def match_of(
    tally: Tally,
    names: Sequence[str],
    engine: int | None,
    settings: SprtSettings,
    notes: list[Note],
) -> EngineMatch:
    """The counts and the test are for `engine`, or else the side that the file names first."""
    two = tally.rows.first[0], tally.rows.second[0]
    pairs, results = tally.pairs.get(two), tally.results
    if engine == two[1]:
        two, pairs, results = two[::-1], pairs and pairs[::-1], results[::-1]
    elif engine is None and settings.sprt:
        text = f"The test is of {names[two[0]]}, which the file names first."
        notes.append(assumption("engine-under-test", text, "{engine} chooses the other."))
    counts, step = pairs or results, 1 if counted(results).mean >= 0.5 else -1
    leaders = counted(counts[::step])
    _, margin, likelihood = statistics.match_figures(leaders)
    normalized, normalized_margin = statistics.normalized_figures(leaders, 2 if pairs else 1)
    if pairs:
        text = f"The games are counted in {count(sum(pairs), 'pair')}, with the colours reversed."
        if singles := sum(results) - 2 * sum(pairs):
            text += f" The margin and the test leave out {count(singles, 'single game')}."
        notes.append(assumption("game-pairs", text))
    if settings.sprt:
        text = "A test that stops when it has its verdict flatters the margin and the likelihood."
        notes.append(info("after-a-test", text))
    return EngineMatch(
        names[two[::step][0]],
        statistics.lead_for(counted(results[::step]).mean),
        margin,
        likelihood,
        first=names[two[0]],
        wins=results[2],
        draws=results[1],
        losses=results[0],
        pairs=tuple(pairs) if pairs else None,
        normalized=normalized,
        normalized_margin=normalized_margin,
        sprt=_test(counts, settings.sprt, settings) if settings.sprt else None,
    )


def _test(
    counts: Sequence[int], elos: tuple[float, float], settings: SprtSettings
) -> SequentialTest:
    ratio = statistics.log_likelihood_ratio(counts, *elos, settings.sprt_model)
    lower, upper = statistics.sprt_bounds(settings.alpha, settings.beta)
    verdict = ACCEPTS_ELO1 if ratio >= upper else ACCEPTS_ELO0 if ratio <= lower else UNDECIDED
    return SequentialTest(settings.sprt_model, *elos, ratio, lower, upper, verdict)
