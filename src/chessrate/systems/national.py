"""What the DWZ, the ECF and the CFC share: whole ratings that move by K x (score - expected).

Such a system supplies `rate`, for one player's games. Its command is made of that here, its
events in `national_events.py`, and its careers in `national_careers.py`.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from math import fsum
from typing import NamedTuple, Protocol

from chessrate.model import checks
from chessrate.model.dates import Birth
from chessrate.model.errors import InputError
from chessrate.model.game import UNRATED_OPPONENT, Game, played
from chessrate.model.notes import Note, warning
from chessrate.model.options import Option, Values, ValueType, only_given, settings_of
from chessrate.model.rating_marks import Marks, split_marks
from chessrate.model.results import NOT_COVERED, Result, Step, counted_row, uncounted_row
from chessrate.model.time_control import TimeControl, minutes_for_60_moves
from chessrate.model.typed_games import games_option, rating_option, require_games
from chessrate.model.words import count, figure, signed
from chessrate.systems.base import Lists, System
from chessrate.systems.outlook import with_pending

_LOWEST = 100


class Entrant(NamedTuple):
    """A player before the games. Each system reads what its rules ask for."""

    rating: float | None = None
    born: Birth | None = None
    index: int | None = None  # type: ignore[assignment]
    """The number of events behind a DWZ."""
    category: str | None = None
    """The letter after an ECF rating."""
    prior_games: int | None = None
    peak: float | None = None
    stored_games: Sequence[Game] = ()
    """A newcomer's earlier ones, which have given no rating yet."""


class Rate(Protocol):
    def __call__(
        self, player: Entrant, games: Sequence[Game], day: date, *, explain: bool = False
    ) -> Result:
        """Finished games, by the rules of the last day. A note's text is the same for everyone."""


class National(System):
    exact_decimals = 0
    rate: Rate
    least_minutes: Mapping[str, float]
    """For each list, slowest first: the time that a player must have for 60 moves."""
    marks: Collection[str]
    """Those of `Marks` that its players write after a rating."""
    estimate: Note | None = None
    """Why none of its figures is sure to be the federation's."""
    alone: Note | None = None
    """What one player's games cannot show, and the whole event can."""

    def read_id(self, text: str) -> str | None:
        return text.strip() or None

    def choose_kind(self, kind: str | None, control: TimeControl | None, filed: str | None) -> str:
        if control is None:
            return kind or self.kinds[0]
        minutes = minutes_for_60_moves(control)
        found = next((each for each, least in self.least_minutes.items() if minutes >= least), None)
        if found is None:
            least = f"at least {min(self.least_minutes.values())} minutes for 60 moves"
            raise checks.refusal("The time control", least, control.text, "time_control")
        if kind not in (None, found):
            raise InputError(f"{control.text} is {found}, not {kind}: drop one of the two.", "kind")
        return found

    def entrant(self, rating: float | None, marks: Values, options: Values) -> Entrant:
        """From a rating, what was written after it, and the options that may say the same."""
        for name, value in marks.items():
            if name not in self.marks:
                message = (
                    f"That is written like another federation's rating: give the {self.title} one."
                )
                raise InputError(message, "rating")
            if options.get(name) not in (None, value):
                message = f"The rating is written with {value}, not {options[name]}: drop one."
                raise InputError(message, name)
        return settings_of(Entrant, {**marks, **only_given(options), "rating": rating})

    def rate_player(self, given: Values, lists: Lists) -> Result:
        rating, marks = given["rating"] or (None, {})
        player, games = self.entrant(rating, marks, given), given["games"]
        day = given.get("date") or date.today()
        checks.born_by(player.born, day)
        require_games(games)
        if player.rating and player.stored_games:
            message = "That applies only to a newcomer: give the rating as unrated."
            raise InputError(message, "stored_games")
        finished = played(games)
        result = with_pending(
            self.rate(player, finished, day, explain=True),
            lambda more: self.rate(player, [*finished, *more], day),
            games,
            given["target"],
        )
        # What was assumed may matter only once the games to come are won.
        won = [game._replace(score=1.0) for game in games if game.score is None]
        notes = [*result.messages, *self.rate(player, [*finished, *won], day).messages]
        if result.is_covered:
            notes += filter(None, (self.estimate, self.alone))
        return replace(result, kind=given.get("kind") or self.kinds[0], messages=tuple(notes))


def read_rating(value: object, what: str) -> tuple[int | None, Marks]:
    if checks.is_unrated(value):
        return None, {}
    text, marks = split_marks(value) if isinstance(value, str) else (value, {})
    return checks.whole_rating(text, what, _LOWEST), marks


def opponents_rating(value: object, what: str) -> int:
    return checks.whole_rating(
        split_marks(value)[0] if isinstance(value, str) else value, what, _LOWEST
    )


def rating_and_games(example: str = "") -> tuple[Option, Option]:
    """With `example` where what follows the figure matters, and cannot be typed on a number pad."""
    written = ValueType(read_rating, "RATING", "number")
    rating = rating_option(opponents_rating)._replace(type=written, example=example)
    return rating, games_option(opponents_rating)


class Totals(NamedTuple):
    """A player's games, and what was expected of those that count."""

    games: Sequence[Game]
    chances: Sequence[float | None]
    """For each game. None where it does not count."""

    @property
    def opponents(self) -> list[float]:
        return [game.opponent or 0 for game in self.games if counts(game)]

    @property
    def score(self) -> float:
        return fsum(game.points for game in self.games if counts(game))

    @property
    def expected(self) -> float:
        return fsum(filter(None, self.chances))

    @property
    def surplus(self) -> float:
        """Rounded, so that a score that is exactly as expected is neither above nor below."""
        return round(self.score - self.expected, 9)

    def result(self, system: str, rating: float, k: float, exact: float, new: int) -> Result:
        rows = (
            uncounted_row(game, game.left_out or UNRATED_OPPONENT)
            if chance is None
            else counted_row(game, chance, k * (game.points - chance))
            for game, chance in zip(self.games, self.chances, strict=True)
        )
        return Result(
            system=system,
            rating=rating,
            change=new - rating,
            new_rating=new,
            new_rating_exact=exact,
            k=k,
            score=self.score,
            expected=self.expected,
            performance=None,
            games=tuple(rows),
        )

    def expected_step(self, clause: str, places: int = 2) -> Step:
        pairs = zip(self.opponents, (c for c in self.chances if c is not None), strict=True)
        each = "; ".join(f"{chance:.{places}f} against {figure(other)}" for other, chance in pairs)
        total = f"{self.expected:.{places}f} from {count(len(self.opponents), 'game')}"
        return Step("Expected score", f"{total}: {each}." if each else f"{total}.", clause)

    def change_text(self, k: float, places: int = 2) -> str:
        difference = f"{figure(self.score)} - {self.expected:.{places}f}"
        return f"{figure(k)} x ({difference}) = {signed(k * self.surplus, 2)}"


def counts(game: Game) -> bool:
    return game.opponent is not None and not game.left_out


def totals_of(rating: float, games: Sequence[Game], chance_at: Callable[[float], float]) -> Totals:
    """`chance_at` gives the expected score for a lead in rating."""
    chances = [chance_at(rating - (g.opponent or 0)) if counts(g) else None for g in games]
    return Totals(games, chances)


def without_figure(system: str, rating: float | None, games: Sequence[Game], why: Note) -> Result:
    rows = (
        counted_row(game, None, None)
        if counts(game)
        else uncounted_row(game, game.left_out or UNRATED_OPPONENT)
        for game in games
    )
    return Result(
        system=system,
        rating=rating,
        change=None,
        new_rating=None,
        new_rating_exact=None,
        k=None,
        score=fsum(game.points for game in games if counts(game)),
        expected=None,
        performance=None,
        games=tuple(rows),
        messages=(why,),
    )


def not_covered(why: str) -> Note:
    return warning(NOT_COVERED, f"No figure is given: {why}.")


def on_unrated_opponents(games: Iterable[Game], who_counts: str) -> list[Note]:
    text = f"Games against unrated players are left out, though {who_counts}."
    has_any = any(game.opponent is None and not game.left_out for game in games)
    return [warning("unrated-opponents", text)] if has_any else []
