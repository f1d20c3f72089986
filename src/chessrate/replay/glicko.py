"""Glicko-2, by rating period or game by game."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from chessrate.model.errors import InputError
from chessrate.model.pool import DAY, Batch, day_at
from chessrate.replay.ledger import Ledger
from chessrate.systems import glicko2
from chessrate.systems.glicko2 import Evidence, Rating

PERIODS = ("game", "day", "week", "month", "year", "season", "all")
# An unbounded volatility can run away on a long record. Real ones stay far below this.
_MOST_VOLATILITY = 1.0


class GlickoSettings(NamedTuple):
    period: str | None = None
    """None is a month, or each game if the record has no dates."""
    tau: float | None = None
    advantage: float = 0
    gain_multiplier: float = 1


class GlickoEngine:
    """Time is counted in periods, or in days when each game is its own period."""

    def __init__(self, ledger: Ledger, settings: GlickoSettings) -> None:
        self.ledger, self._settings, self.period = ledger, settings, settings.period
        self._states: dict[int, tuple[Rating, float]] = {}
        """Each player's state, and the time to which its deviation is up to date."""
        self._evidence: dict[int, Evidence] = {}
        self._now: float | None = None
        self.resets = 0
        self._seasons: dict[str, int] = {}

    @property
    def tau(self) -> float:
        return self._settings.tau or (
            glicko2.LICHESS_TAU if self.period == "game" else glicko2.DEFAULT_TAU
        )

    def play(self, batch: Batch) -> None:
        ledger = self.ledger
        ledger.make_room()
        self.period = self.period or ("month" if batch.when[0] else "game")
        for game, (first, second, score, when) in enumerate(zip(*batch[:4], strict=True)):
            self._advance(self._time_of(batch, game))
            ledger.games += 1
            ours, theirs = ledger.roster.members(first), ledger.roster.members(second)
            (rating, deviation), (other, other_deviation) = self._side(ours), self._side(theirs)
            lead = (
                rating
                - other
                + (0 if batch.neutral and batch.neutral[game] else self._settings.advantage)
            )
            for players, opponent, points, said in (
                (ours, second, score, glicko2.evidence(lead, other_deviation, score)),
                (theirs, first, 1 - score, glicko2.evidence(-lead, deviation, 1 - score)),
            ):
                for player in players:
                    ledger.enter_game(player, opponent, points, when)
                    self._evidence[player] = self._evidence.get(player, Evidence()) + said
            if self.period == "game":
                self._close_period()

    def finish(self) -> None:
        self.ledger.make_room()
        if self._now is not None and self.period != "game":
            self._advance(self._now + 1)

    def state(self, player: int) -> Rating:
        """At the start of the present period."""
        now = self._now or 0
        state, since = self._states.get(player) or (self._first_state(player), now)
        if self.period == "game":
            return glicko2.lichess_aged(state, now - since)
        idle = glicko2.aged(state, now - since)
        return idle._replace(
            deviation=min(idle.deviation, max(state.deviation, Rating().deviation))
        )

    def _first_state(self, player: int) -> Rating:
        new = glicko2.LICHESS_NEW if self.period == "game" else Rating()
        given = self.ledger.initial.get(player)
        deviation, volatility = (given.deviation, given.volatility) if given else (None, None)
        return Rating(
            self.ledger.ratings[player], deviation or new.deviation, volatility or new.volatility
        )

    def _side(self, players: Sequence[int]) -> tuple[float, float]:
        states = [self.state(player) for player in players]
        variance = sum([state.deviation**2 for state in states]) / len(states)
        return sum([state.rating for state in states]) / len(states), sqrt(variance)

    def _advance(self, time: float | None) -> None:
        """A game with no date belongs to the first period that has one."""
        if time is None:
            return
        if self._now is None:
            known = self._states.keys() | self.ledger.initial.keys()
            self._states = {player: (self.state(player), time) for player in known}
            self._now = time
        elif time > self._now:
            self._close_period()
            self._now = time

    def _close_period(self) -> None:
        now = self._now or 0
        for player, said in self._evidence.items():
            if self.period == "game":
                after = glicko2.lichess_updated(
                    self.state(player), said, self.tau, self._settings.gain_multiplier
                )
                self._states[player] = after, now
                self.resets += after is glicko2.LICHESS_NEW
            else:
                after = glicko2.updated(self.state(player), said, self.tau)
                self._states[player] = (
                    after._replace(volatility=min(after.volatility, _MOST_VOLATILITY)),
                    now + 1,
                )
            self.ledger.move(player, after.rating)
        self._evidence.clear()

    def _time_of(self, batch: Batch, game: int) -> float | None:
        day = day_at(batch.when[game])
        if self.period == "all":
            return 0
        if self.period == "season":
            if batch.season is None:
                raise InputError("--period season needs a season column.", "period")
            return self._seasons.setdefault(batch.season[game], len(self._seasons))
        if day is None:
            if self.period != "game" and not batch.when[-1] and self._now is None:
                raise InputError(
                    f"--period {self.period} needs dates: try --period game or all.", "period"
                )
            return None
        return {
            "game": batch.when[game] / DAY,
            "day": day.toordinal(),
            "week": (day.toordinal() - 1) // 7,
            "month": 12 * day.year + day.month,
            "year": day.year,
        }[self.period or "month"]
