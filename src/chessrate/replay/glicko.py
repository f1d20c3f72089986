"""Glicko-2, by rating period or game by game."""

from collections.abc import Iterator
from datetime import date
from math import sqrt
from typing import Any

from chessrate.model import options
from chessrate.model.errors import InputError
from chessrate.model.notes import Note, assumption, warning
from chessrate.model.options import Option
from chessrate.model.pool import DAY, Batch, day_at, moment
from chessrate.model.results import Step
from chessrate.model.words import count
from chessrate.replay.ledger import Ledger, Method
from chessrate.replay.settings import GlickoSettings
from chessrate.systems import glicko2
from chessrate.systems.glicko2 import Evidence, Rating

PERIODS = ("game", "day", "week", "month", "year", "season", "all")
# An unbounded volatility can run away on a long record. Real ones stay far below this.
_MOST_VOLATILITY = 1.0
_NEW = Rating()


class GlickoEngine:
    """Time is counted in periods, or in days when each game is its own period."""

    def __init__(self, ledger: Ledger, settings: GlickoSettings) -> None:
        if settings.speed and settings.period not in (None, "game"):
            remedy = "Set {period} to game."
            raise InputError("A speed belongs to Lichess's variant.", "speed", remedy=remedy)
        self.ledger, self._settings = ledger, settings
        self.period: str | None = "game" if settings.speed else settings.period
        """None until it is known: a month, or each game if the record has no dates."""
        self._advantage = settings.advantage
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

    @property
    def tau(self) -> float:
        return self._settings.tau or (
            glicko2.LICHESS_TAU if self.period == "game" else glicko2.DEFAULT_TAU
        )

    def play(self, batch: Batch) -> None:
        ledger = self.ledger
        ledger.add_new_players()
        self.period = self.period or ("month" if batch.when[0] else "game")
        if self._now is None and ledger.last_day and batch.when[0]:
            self._resume(ledger.last_day, batch.when[0])
        is_each_game, latest = self.period == "game", None
        sides, teams, enter = self._sides, ledger.roster.teams, self._enter
        for game, (first, second, score, when) in enumerate(zip(*batch[:4], strict=True)):
            if when != latest or batch.season:
                latest = when
                self._advance(self._time_of(batch, game))
            ledger.games += 1
            rating, deviation, _ = sides.get(first) or self._side(first)
            other, other_deviation, _ = sides.get(second) or self._side(second)
            lead = (
                rating - other + (0 if batch.neutral and batch.neutral[game] else self._advantage)
            )
            other_score = batch.second_score(game)
            ours = glicko2.evidence(lead, other_deviation, score)
            theirs = glicko2.evidence(-lead, deviation, other_score)
            if teams:
                for player in ledger.roster.members(first):
                    enter(player, second, score, when, ours)
                for player in ledger.roster.members(second):
                    enter(player, first, other_score, when, theirs)
            else:
                enter(first, second, score, when, ours)
                enter(second, first, other_score, when, theirs)
            if is_each_game:
                self._close_period()
            if ledger.on_game:
                change = self._side(first).rating - rating if is_each_game else None
                expected = glicko2.expected_score(lead, deviation, other_deviation)
                ledger.report(batch, game, (rating, other), expected, change)

    def _enter(self, player: int, opponent: int, score: float, when: int, game: Evidence) -> None:
        self.ledger.enter_game(player, opponent, score, when)
        earlier = self._evidence.get(player)
        self._evidence[player] = (earlier[0] + game[0], earlier[1] + game[1]) if earlier else game

    def _resume(self, last_day: date, first_game: int) -> None:
        """The list has the deviations at the end of its last period. Idle periods add to them."""
        if self.period in ("all", "season"):
            return
        last, first = (self._time_at(each) or 0 for each in (moment(last_day), first_game))
        self._splits_a_period = self.period != "game" and first == last
        self._advance(last if self.period == "game" else min(first, last + 1))

    def finish(self) -> None:
        self.ledger.add_new_players()
        if self._now is not None and self.period != "game":
            self._advance(self._now + 1)

    def details(self, player: int) -> dict[str, Any]:
        _, deviation, volatility = self.state(player)
        is_provisional = deviation >= glicko2.PROVISIONAL_FROM
        return {"deviation": deviation, "volatility": volatility, "provisional": is_provisional}

    def notes(self) -> Iterator[Note]:
        if self._settings.period is None:
            text = f"The rating period is one {self.period}."
            yield assumption("default-period", text, "{period} sets it.")
        if self._splits_a_period:
            text = f"The starting list ends inside a {self.period}, which is rated in two parts."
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
                "and the deviation grows with the days between games."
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
        idle = glicko2.aged_deviation(state.deviation, state.volatility, now - since)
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
        if members := self.ledger.roster.teams.get(side):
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
        if self.period != "game" and not batch.when[-1] and self._now is None:
            raise InputError(
                f"Rating by {self.period} needs dates.",
                "period",
                remedy="Set {period} to game or all.",
            )
        return self._time_at(batch.when[game])

    def _time_at(self, when: int) -> float | None:
        if self.period == "game" or not (day := day_at(when)):
            return when / DAY or None
        return {
            "day": day.toordinal(),
            "week": (day.toordinal() - 1) // 7,
            "month": 12 * day.year + day.month,
            "year": day.year,
        }[self.period or "month"]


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
