"""What a calculation returns. The field names are the JSON keys."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from datetime import date
from typing import Any, Self

from chessrate.model.game import Game
from chessrate.model.notes import Note, Wording, by_importance, on_command_line

NOT_COVERED = "not-covered"
"""The code of a note that the known rules give no figure, which is not to be unrated."""
_ALREADY_PLAIN = frozenset({str, int, float, bool, type(None)})


class Serializable:
    """A frozen result that can be turned into JSON's types."""

    def to_dict(self) -> dict[str, Any]:
        """The object that `--json` prints."""
        return self.to_json(on_command_line)

    def to_json(self, wording: Wording) -> dict[str, Any]:
        return {name: _plain(value, wording) for name, value in vars(self).items()}

    def limited_to(self, options: Collection[str]) -> Self:
        """With no remedy that needs an option other than these."""
        return self

    def _repr(self, *names: str) -> str:
        """Only these fields, with a count in place of a list."""
        values = ((name, getattr(self, name)) for name in names)
        parts = (
            f"{name}: {len(value)}" if isinstance(value, tuple) else f"{name}={value!r}"
            for name, value in values
        )
        return f"<{type(self).__name__} {', '.join(parts)}>"


class Noted(Serializable):
    """A result with `messages`, each once and warnings first."""

    messages: tuple[Note, ...]

    def __post_init__(self) -> None:
        object.__setattr__(self, "messages", by_importance(self.messages))

    @property
    def notes(self) -> tuple[str, ...]:
        """The messages, as sentences."""
        return tuple(map(str, self.messages))

    def to_json(self, wording: Wording) -> dict[str, Any]:
        notes = [note.worded(wording) for note in self.messages]
        return super().to_json(wording) | {"notes": notes}

    def with_messages(self, messages: Iterable[Note]) -> Self:
        return replace(self, messages=tuple(messages))  # type: ignore[type-var]

    def limited_to(self, options: Collection[str]) -> Self:
        return self.with_messages(note.limited_to(options) for note in self.messages)


def _plain(value: object, wording: Wording) -> object:
    if type(value) in _ALREADY_PLAIN:
        return value
    if isinstance(value, Serializable):
        return value.to_json(wording)
    if isinstance(value, Note):
        return value.to_json()
    if isinstance(value, tuple):
        return [_plain(item, wording) for item in value]
    if isinstance(value, dict):
        return {key: _plain(item, wording) for key, item in value.items()}
    assert isinstance(value, date)
    return value.isoformat()


@dataclass(frozen=True)
class Step(Serializable):
    """One step of the working, in the user's own numbers, with the clause behind it."""

    title: str
    text: str
    clause: str


@dataclass(frozen=True)
class GameRow(Serializable):
    """A game played at the board. Where `counted` is false, `reason` says why."""

    opponent: float | None
    score: float
    expected: float | None
    change: float | None
    counted: bool
    reason: str | None
    opponent_name: str | None
    opponent_number: int | None
    round: int | None
    colour: str | None


def counted_row(game: Game, expected: float | None, change: float | None) -> GameRow:
    return _row(game, expected, change, None)


def uncounted_row(game: Game, reason: str) -> GameRow:
    return _row(game, None, 0.0, reason)


def _row(game: Game, expected: float | None, change: float | None, reason: str | None) -> GameRow:
    return GameRow(
        game.opponent,
        game.points,
        expected,
        change,
        reason is None,
        reason,
        game.opponent_name,
        game.opponent_number,
        game.round,
        game.colour,
    )


@dataclass(frozen=True)
class Prospect(Serializable):
    """Where the player would stand, the games already played included."""

    change: float | None
    new_rating: int | None


@dataclass(frozen=True, kw_only=True)
class PendingGame(Serializable):
    """A game still to be played, and what each result would do."""

    opponent: float | None
    opponent_name: str | None
    round: int | None
    expected: float | None
    win: Prospect
    draw: Prospect
    loss: Prospect


@dataclass(frozen=True)
class Finish(Prospect):
    """Where a score in the games still to come would leave the player."""

    score: float
    chance: float
    """An estimate."""


@dataclass(frozen=True, kw_only=True)
class Outlook(Serializable):
    """Every possible score in the `games` still to come that would count."""

    games: int
    finishes: tuple[Finish, ...]
    break_even: float | None
    """The least score that keeps the published rating, if any does."""
    target: float | None
    target_score: float | None
    """The least score that reaches the target, if any does."""
    target_chance: float | None
    """An estimate, unless it is 0 or 1."""


@dataclass(frozen=True, kw_only=True)
class Result(Noted):
    """One player's new rating. `score` and `expected` cover the games that count."""

    system: str
    kind: str | None = None
    rating: float | None
    change: float | None
    new_rating: int | None
    new_rating_exact: float | None
    k: float | None
    score: float
    expected: float | None
    performance: float | None
    bonus: float | None = None
    games: tuple[GameRow, ...]
    pending: tuple[PendingGame, ...] = ()
    outlook: Outlook | None = None
    opponent: "Result | None" = None
    steps: tuple[Step, ...] = ()
    messages: tuple[Note, ...] = ()

    @property
    def is_covered(self) -> bool:
        return all(note.code != NOT_COVERED for note in self.messages)

    def __repr__(self) -> str:
        return self._repr("system", "rating", "new_rating", "games")
