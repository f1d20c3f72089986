"""What rating a tournament returns. The field names are the JSON keys."""

import datetime
from dataclasses import dataclass

from chessrate.model.norm_results import NormVerdict, UsChessNorm
from chessrate.model.results import Record, Result


@dataclass(frozen=True)
class UnplayedRound(Record):
    """A bye, a forfeit, an absence, or a game still to come."""

    round: int | None
    result: str
    points: float
    opponent_name: str | None


@dataclass(frozen=True, kw_only=True)
class Audit(Record):
    """The official result beside ours. `difference` is ours minus theirs."""

    official_rating: float | None
    official_change: float | None
    difference: float | None
    agrees: bool
    cause: str | None = None


@dataclass(frozen=True, kw_only=True)
class Inputs(Record):
    """What was known or assumed of a player, under the names that `--players` takes."""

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


@dataclass(frozen=True, kw_only=True)
class PlayerResult(Result):
    """A result within an event. `points` are the standings', so they include byes."""

    name: str
    number: int
    id: str | None
    title: str | None
    federation: str | None
    place: int
    points: float
    unplayed: tuple[UnplayedRound, ...]
    inputs: Inputs
    audit: Audit | None = None
    norms: tuple[NormVerdict, ...] = ()
    """FIDE norms that were made, nearly made or are in reach, where norms were asked for."""
    uschess_norm: UsChessNorm | None = None


@dataclass(frozen=True, kw_only=True)
class EventResult(Record):
    """One section on one rating list. Its players come in order of points."""

    name: str
    section: int
    """Counts the sections read, from 1. The two lists of a dual-rated section share one."""
    system: str
    kind: str | None
    date: datetime.date | None
    notes: tuple[str, ...]
    players: tuple[PlayerResult, ...]


@dataclass(frozen=True)
class RateResult(Record):
    events: tuple[EventResult, ...]
