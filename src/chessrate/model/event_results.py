"""What is returned for an event: ratings, norms and reports. The field names are the JSON keys."""

import datetime
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import Any, Self

from chessrate.model.notes import Note
from chessrate.model.results import Noted, Result, Serializable, Step
from chessrate.model.tabular import Tabular


@dataclass(frozen=True)
class NormTest(Serializable):
    name: str
    needed: str
    has: str
    passed: bool | None
    """None where it turns on a title or a federation that is not known."""


@dataclass(frozen=True, kw_only=True)
class NormVerdict(Serializable):
    """One norm. With games to come, `tests` assume `score_needed`, or else a perfect finish."""

    title: str
    achieved: bool | None
    summary: str
    performance: int | None
    average: int | None
    games_used: int
    dropped: tuple[int, ...]
    """The rounds whose games are best left out."""
    tests: tuple[NormTest, ...]
    depends_on: tuple[str, ...]
    score_needed: float | None = None
    """From all the games still to come, however it is made."""
    rating_for_win: int | None = None
    """The least rating that unknown opponents must have for winning every game to be enough."""
    rating_for_draw: int | None = None
    assumed_rounds: int | None = None
    """The event's length, where that was not given and a longer event has another verdict."""
    chance: float | None = None
    """An estimate, unless it is 0 or 1. None where the verdict waits only on missing details."""


@dataclass(frozen=True)
class NormResult(Noted):
    norms: tuple[NormVerdict, ...]
    steps: tuple[Step, ...] = ()
    messages: tuple[Note, ...] = ()

    def __repr__(self) -> str:
        return f"<NormResult {', '.join(f'{each.title}={each.achieved}' for each in self.norms)}>"


@dataclass(frozen=True)
class UsChessNorm(Serializable):
    """The highest level at which a norm was made, and the mark that crosstables print for it."""

    level: int
    title: str
    mark: str


@dataclass(frozen=True)
class UnplayedRound(Serializable):
    """A bye, a forfeit, an absence, or a game still to come."""

    round: int | None
    result: str
    points: float
    opponent_name: str | None


@dataclass(frozen=True, kw_only=True)
class Audit(Serializable):
    """The official result beside ours. `difference` is ours minus theirs."""

    official_rating: float | None
    official_change: float | None
    difference: float | None
    agrees: bool
    cause: str | None = None


@dataclass(frozen=True, kw_only=True)
class Inputs(Serializable):
    """What was known or assumed of a player, under the names of the players table's columns."""

    rating: float | None
    k: float | None = None
    born: str | None = None
    prior_games: int | None = None
    peak: float | None = None
    floor: float | None = None
    record: str | None = None
    initial_rating: float | None = None
    other_ratings: str | None = None
    standard_rating: int | None = None
    index: int | None = None
    assumed: tuple[str, ...] = ()
    """Which of these were worked out from the others, and not given."""


@dataclass(frozen=True, kw_only=True)
class PlayerResult(Result):
    """A result within an event. `points` are the standings', so they include byes."""

    name: str
    number: int
    id: str | None
    title: str | None
    federation: str | None
    team: str | None = None
    place: int
    points: float
    unplayed: tuple[UnplayedRound, ...]
    inputs: Inputs
    audit: Audit | None = None
    norms: tuple[NormVerdict, ...] = ()
    """FIDE norms that were made, nearly made or are in reach, where norms were asked for."""
    uschess_norm: UsChessNorm | None = None

    def __repr__(self) -> str:
        return self._repr("name", "rating", "new_rating", "games")


@dataclass(frozen=True, kw_only=True)
class EventResult(Noted):
    """One section on one rating list. Its players come in order of points."""

    name: str
    section: int
    """Counts the sections read, from 1. The two lists of a dual-rated section share one."""
    system: str
    kind: str | None
    date: datetime.date | None
    players: tuple[PlayerResult, ...]
    messages: tuple[Note, ...] = ()

    def __repr__(self) -> str:
        return self._repr("name", "system", "kind", "players")


@dataclass(frozen=True)
class RateResult(Serializable, Tabular):
    events: tuple[EventResult, ...]

    def limited_to(self, options: Collection[str]) -> Self:
        return replace(self, events=tuple(event.limited_to(options) for event in self.events))

    def __repr__(self) -> str:
        return self._repr("events")

    def _notes_shown(self) -> Iterable[Note]:
        return dict.fromkeys(note for each in self.events for note in each.messages)

    def _records(self) -> Iterable[dict[str, Any]]:
        return (
            {"event": each.name} | vars(player) for each in self.events for player in each.players
        )


MISSING_FROM_REPORT = "missing-from-report"
"""The code of the messages that `TrfReport.missing` lists."""


@dataclass(frozen=True)
class TrfReport(Noted):
    text: str
    missing: tuple[str, ...]
    """What the federation will still ask for."""
    messages: tuple[Note, ...] = ()


@dataclass(frozen=True)
class Fault(Serializable):
    line: int | None
    """None for something that is missing from the file."""
    message: str


@dataclass(frozen=True)
class TrfCheck(Noted):
    faults: tuple[Fault, ...]
    messages: tuple[Note, ...] = ()
