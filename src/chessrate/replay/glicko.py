"""Glicko-2, by rating period or game by game."""

from collections.abc import Iterator, Mapping
from math import sqrt
from typing import Any

from chessrate.formats.people.saved_state import (
    Figures,
    OpenPeriod,
    SavedState,
    read_state,
    write_state,
)
from chessrate.model import options
from chessrate.model.errors import InputError
from chessrate.model.game_record import moment
from chessrate.model.notes import Note, assumption, warning
from chessrate.model.options import Option
from chessrate.model.pool import Batch
from chessrate.model.results import Step
from chessrate.model.words import count
from chessrate.replay.ledger import Ledger, Method
from chessrate.replay.periods import CALENDAR_PERIODS, PERIODS, time_at
from chessrate.replay.settings import GlickoSettings
from chessrate.systems import glicko2
from chessrate.systems.glicko2 import Evidence, Rating

# An unbounded volatility can run away on a long record. Real ones stay far below this.
_MOST_VOLATILITY = 1.0
_NEW = Rating()
_ADVANTAGE_FROM = moment(glicko2.LICHESS_ADVANTAGE_FROM)


class GlickoEngine:
    """Time is counted in periods, or in days when each game is its own period."""

    def __init__(self, ledger: Ledger, settings: GlickoSettings) -> None:
        if settings.speed and settings.period not in (None, "game"):
            remedy = "Set {period} to game."
            raise InputError("A speed belongs to Lichess's variant.", "speed", remedy=remedy)
        self.ledger, self._settings = ledger, settings
        self.period = "game" if settings.speed else settings.period or ""
        """Empty until the first game has shown whether the record has dates."""
        self._gain_multiplier = glicko2.LICHESS_GAIN_MULTIPLIERS.get(settings.speed or "", 1)
        self._states: dict[int, tuple[Rating, float]] = {}
        """Each player's state, and the time to which its deviation is up to date."""
        self._evidence: dict[int, Evidence] = {}
        self._now: float | None = None
        self._sides: dict[int, Rating] = {}
        """Those who have played in this period, as they were at its start."""
        self._splits_a_period = False
        self.resets = 0
        self._seasons: dict[str, int] = {}
        self._last_period: dict[int, tuple[Figures, Evidence | None]] = {}
        """Each player at its start, and their games in it."""

    @property
    def tau(self) -> float:
        return self._settings.tau or (
            glicko2.LICHESS_TAU if self.period == "game" else glicko2.DEFAULT_TAU
        )

    def play(self, batch: Batch) -> None:
        ledger = self.ledger
        ledger.add_new_players()
        if not ledger.games:
            self._begin(batch)
        is_each_game, latest = self.period == "game", None
        sides, teams, enter = self._sides, ledger.people.teams, self._enter
        for game, (first, second, score, when) in enumerate(zip(*batch[:4], strict=True)):
            if when != latest or batch.season:
                latest = when
                self._advance(self._time_of(batch, game))
            ledger.games += 1
            rating, deviation, _ = sides.get(first) or self._side(first)
            other, other_deviation, _ = sides.get(second) or self._side(second)
            lead = rating - other + self._advantage(batch, game)
            other_score = batch.second_score(game)
            ours = glicko2.evidence(lead, other_deviation, score)
            theirs = glicko2.evidence(-lead, deviation, other_score)
            if teams:
                for player in ledger.people.members(first):
                    enter(player, second, score, when, ours)
                for player in ledger.people.members(second):
                    enter(player, first, other_score, when, theirs)
            else:
                enter(first, second, score, when, ours)
                enter(second, first, other_score, when, theirs)
            if is_each_game:
                self._close_period()
            if ledger.on_game:
                change = self._side(first).rating - rating if is_each_game else None
                expected = glicko2.expected_score(lead, deviation, other_deviation)
                ledger.report(
                    batch, game, (rating, other), expected, change, (deviation, other_deviation)
                )

    def _advantage(self, batch: Batch, game: int) -> float:
        if batch.neutral and batch.neutral[game]:
            return 0.0
        if self._settings.advantage is not None:
            return self._settings.advantage
        if self.period == "game" and batch.when[game] >= _ADVANTAGE_FROM:
            has_white = batch.occasion and batch.occasion[game].has_colours
            return glicko2.LICHESS_ADVANTAGE if has_white else 0.0
        return 0.0

    def _enter(self, player: int, opponent: int, score: float, when: int, game: Evidence) -> None:
        self.ledger.enter_game(player, opponent, score, when)
        earlier = self._evidence.get(player)
        self._evidence[player] = (earlier[0] + game[0], earlier[1] + game[1]) if earlier else game

    def _begin(self, batch: Batch | None) -> None:
        """Settle the period, and take up where the starting list stopped."""
        saved = {
            player: state
            for player, row in self.ledger.initial.items()
            if (state := read_state(row.saved_state).open_period) and state.period in PERIODS
        }
        last = max(saved.values(), key=lambda state: state.time or 0, default=None)
        if not self.period:
            self.period = last.period if last else "month"
            if batch and not batch.when[0] and self.period in CALENDAR_PERIODS:
                self.period = "game"
        if batch and not batch.when[-1] and self.period in CALENDAR_PERIODS:
            remedy = "Set {period} to game or all."
            raise InputError(f"Rating by {self.period} needs dates.", "period", remedy=remedy)
        if last and last.period == self.period:
            self._reopen(last, saved)
        elif batch:
            self._resume(batch.when[0], is_state_lost=not saved)

    def _reopen(self, last: OpenPeriod, saved: Mapping[int, OpenPeriod]) -> None:
        """Go back to the start of the list's last period, with the games that it has had."""
        ledger, self._now, now = self.ledger, last.time, last.time or 0
        self._seasons = {season: number for number, season in enumerate(last.seasons)}
        for player, row in ledger.initial.items():
            own = saved.get(player)
            if not own or own[:2] != last[:2] or any(own.edits(row)[:3]):
                # Figures that were typed stand as those at the period's end.
                self._states[player] = self._first_state(player), now + (self.period != "game")
                continue
            rating, deviation, volatility, peak = own.start
            self._states[player] = Rating(rating, deviation, volatility), now
            ledger.ratings[player] = rating
            if not own.edits(row)[3]:
                ledger.peaks[player] = peak
            if own.evidence:
                self._evidence[player] = own.evidence
                self._side(player)

    def _resume(self, first_game: int, *, is_state_lost: bool) -> None:
        """From a list that has only the figures at the end of its last period."""
        start = self.ledger.starting_list
        may_be_cut = self.period in ("season", "all")
        if not may_be_cut and start.last_day and first_game:
            last = time_at(moment(start.last_day), self.period) or 0
            first = time_at(first_game, self.period) or 0
            self._splits_a_period = may_be_cut = self.period != "game" and first == last
            self._advance(last if self.period == "game" else min(first, last + 1))
        if may_be_cut and is_state_lost and start.version and start.has_deviations:
            raise InputError(
                "These games may belong to the starting list's last rating period, or begin "
                "a new one. The list lacks the saved state that is needed to add to its period.",
                "initial",
                remedy="Give the whole record in its place, or begin a new period by deleting "
                "its columns 'List version' and 'Recent change'.",
            )

    def finish(self) -> None:
        self.ledger.add_new_players()
        if not self.ledger.games:
            self._begin(None)
        if self._now is not None and self.period != "game":
            # Typed figures are already those of the period's end, and have no start.
            current = {player for player, (_, since) in self._states.items() if since <= self._now}
            self._last_period = {
                player: (self._figures(player), self._evidence.get(player))
                for player in current | self._evidence.keys()
            }
            self._advance(self._now + 1)

    def details(self, player: int) -> dict[str, Any]:
        _, deviation, volatility = self.state(player)
        return {
            "deviation": deviation,
            "volatility": volatility,
            "provisional": deviation >= glicko2.PROVISIONAL_FROM,
            "saved_state": self._saved_state(player),
        }

    def _saved_state(self, player: int) -> str | None:
        if not (self._states if self.period == "game" else player in self._last_period):
            return None
        listed = self._figures(player)
        start, evidence = self._last_period.get(player, (listed, None))
        time = self._now if self.period == "game" else (self._now or 0) - 1
        state = OpenPeriod(self.period, time, tuple(self._seasons), listed, start, evidence)
        return write_state(SavedState(open_period=state))

    def _figures(self, player: int) -> Figures:
        return (*self.state(player), self.ledger.peaks[player])

    def notes(self) -> Iterator[Note]:
        if self._settings.period is None:
            span = "the whole record" if self.period == "all" else f"one {self.period}"
            text = f"The rating period is {span}."
            yield assumption("default-period", text, "{period} sets it.")
        if self._splits_a_period:
            text = f"The starting ratings end inside a {self.period}, but begin a new period."
            yield assumption("split-period", text)
        if self.period not in ("game", "day", "all"):
            text = f"The recent change covers whole {self.period}s, from before the last 30 days."
            yield assumption("recent-change", text)
        if self.resets:
            yield warning(
                "rating-reset",
                f"A rating left the range of 0 to 4000 {count(self.resets, 'time')}, "
                "and was reset to 1500 as on Lichess.",
            )

    def steps(self) -> Iterator[Step]:
        if self.period == "game":
            text = (
                "Each game is rated on its own, "
                "and the deviation grows with the days between games. From December 2025, White "
                "is expected to play 11.8 points stronger, unless another advantage is given."
            )
            yield Step("Each game", f"{text} Tau is {self.tau}.", "Lichess's variant of Glicko-2")
        else:
            span = "the whole record" if self.period == "all" else f"each {self.period}"
            text = f"The games of {span} are rated together, from the ratings at its start."
            yield Step("Periods", f"{text} Tau is {self.tau}.", "Glickman, the Glicko-2 system")

    def state(self, player: int) -> Rating:
        """At the start of the present period."""
        now = self._now or 0
        state, since = self._states.get(player) or (self._first_state(player), now)
        if self.period == "game":
            return glicko2.lichess_aged(state, now - since)
        idle = glicko2.aged_deviation(state.deviation, state.volatility, max(0, now - since))
        return Rating(
            state.rating, min(idle, max(state.deviation, _NEW.deviation)), state.volatility
        )

    def _first_state(self, player: int) -> Rating:
        new = glicko2.LICHESS_NEW if self.period == "game" else _NEW
        given = self.ledger.initial.get(player)
        deviation, volatility = (given.deviation, given.volatility) if given else (None, None)
        return Rating(
            self.ledger.ratings[player], deviation or new.deviation, volatility or new.volatility
        )

    def _side(self, side: int) -> Rating:
        """It stands until the period closes. A team has its members' mean."""
        if members := self.ledger.people.teams.get(side):
            states = list(map(self._side, members))
            rating = sum([state.rating for state in states]) / len(states)
            state = Rating(rating, sqrt(sum([each.deviation**2 for each in states]) / len(states)))
        else:
            state = self.state(side)
        self._sides[side] = state
        return state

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
        now, tau, sides = self._now or 0, self.tau, self._sides
        for player, evidence in self._evidence.items():
            if self.period == "game":
                after = glicko2.lichess_updated(sides[player], evidence, tau, self._gain_multiplier)
                self._states[player] = after, now
                self.resets += after is glicko2.LICHESS_NEW
            else:
                after = glicko2.updated(sides[player], evidence, tau)
                self._states[player] = (
                    after._replace(volatility=min(after.volatility, _MOST_VOLATILITY)),
                    now + 1,
                )
            self.ledger.move(player, after.rating)
        self._evidence.clear()
        self._sides.clear()

    def _time_of(self, batch: Batch, game: int) -> float | None:
        if self.period == "all":
            return 0
        if self.period == "season":
            if batch.season is None:
                raise InputError("Rating by season needs a season column.", "period")
            return self._seasons.setdefault(batch.season[game], len(self._seasons))
        return time_at(batch.when[game], self.period)


METHOD = Method(
    "Glicko-2",
    (
        Option(
            "period",
            "Period",
            options.one_of(PERIODS, "SPAN"),
            "For Glicko-2: game, day, week, month, year, season or all.",
            "By the dates",
            "usual",
        ),
        Option(
            "tau",
            "Tau",
            options.number_between(0.1, 2),
            "For Glicko-2: how fast the volatility may move.",
        ),
        Option(
            "speed",
            "Speed",
            options.one_of(list(glicko2.LICHESS_GAIN_MULTIPLIERS), "NAME"),
            "Lichess's boost to gains in blitz, rapid and so on.",
            "None",
        ),
    ),
    lambda ledger, settings: GlickoEngine(ledger, settings.glicko),
)
