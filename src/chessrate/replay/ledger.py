"""Everyone's rating and record so far, in lists by the players' indexes."""

from array import array
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, Protocol

from chessrate.formats.people.starting_list import NO_LIST
from chessrate.model.game_record import day_at
from chessrate.model.history_results import CoursePoint, RatedGame
from chessrate.model.identity import People
from chessrate.model.notes import Note
from chessrate.model.options import Option
from chessrate.model.pool import Batch, Initial
from chessrate.model.results import Step
from chessrate.replay.settings import HistorySettings


class Ledger:
    def __init__(
        self,
        people: People,
        start: float,
        initial: Mapping[int, Initial],
        watched: Collection[int] = (),
        file_ratings: Mapping[int, float] = {},
    ) -> None:
        self.people, self.initial, self.start = people, initial, start
        self.file_ratings = file_ratings
        self.games = 0
        self.starting_list = NO_LIST
        self.on_game: Callable[[RatedGame], None] | None = None
        self.ratings, self.peaks = array("d"), array("d")
        self.earlier = array("d")
        """The ratings from which the recent change is measured."""
        self.wins, self.draws, self.losses = array("i"), array("i"), array("i")
        self.histories: dict[int, list[CoursePoint]] = {player: [] for player in watched}

    def add_new_players(self) -> None:
        """Enter the players who have been met since."""
        for player in range(len(self.ratings), len(self.people.names)):
            rating = self._first_rating(player)
            self.ratings.append(rating)
            earlier = self.initial.get(player)
            self.peaks.append(max(rating, earlier.peak or rating) if earlier else rating)
            for results in (self.wins, self.draws, self.losses):
                results.append(0)

    def _first_rating(self, player: int) -> float:
        if player in self.initial:
            return self.initial[player].rating
        return self.file_ratings.get(player, self.start)

    def recent_change(self, player: int) -> float:
        is_known = player < len(self.earlier)
        return self.ratings[player] - (
            self.earlier[player] if is_known else self._first_rating(player)
        )

    def ranking(self) -> list[int]:
        """Best first."""
        players = filter(self.is_listed, range(len(self.ratings)))
        return sorted(players, key=self.ratings.__getitem__, reverse=True)

    def is_listed(self, player: int) -> bool:
        """Whether they played, or came with a rating."""
        return bool(self.games_of(player)) or player in self.initial

    def games_of(self, player: int) -> int:
        return self.wins[player] + self.draws[player] + self.losses[player]

    def career_games(self, player: int) -> int:
        return self.games_of(player) + (self.initial[player].games if player in self.initial else 0)

    def report(
        self,
        batch: Batch,
        game: int,
        ratings: tuple[float, float],
        expected: float,
        change: float | None,
        deviations: tuple[float | None, float | None] = (None, None),
    ) -> None:
        if self.on_game:
            names = self.people.names
            first, second = names[batch.first[game]], names[batch.second[game]]
            self.on_game(
                RatedGame(
                    day_at(batch.when[game]),
                    first,
                    second,
                    batch.score[game],
                    *ratings,
                    expected,
                    change,
                    (batch.line[game] or None) if batch.line else None,
                    *deviations,
                )
            )

    def enter_game(self, player: int, opponent: int, score: float, when: int) -> None:
        (self.wins if score == 1 else self.draws if score else self.losses)[player] += 1
        if player in self.histories:
            self.follow(player, opponent, score, when, self.ratings[player])

    def follow(self, player: int, opponent: int, score: float, when: int, before: float) -> None:
        """Adds a game to the player's history, if that is being kept."""
        if player in self.histories:
            name, rating = self.people.names[opponent], self.ratings[player]
            self.histories[player].append(
                CoursePoint(self.games, day_at(when), name, score, rating - before, rating)
            )

    def move(self, player: int, rating: float) -> None:
        """Set a rating, as the outcome of the player's latest game."""
        if history := self.histories.get(player):
            history[-1] = replace(history[-1], change=rating - self.ratings[player], rating=rating)
        self.ratings[player] = rating
        if rating > self.peaks[player]:
            self.peaks[player] = rating


class Engine(Protocol):
    """A way of rating a pool, at work on a ledger."""

    ledger: Ledger

    def play(self, batch: Batch) -> None: ...

    def finish(self) -> None: ...

    def details(self, player: int) -> dict[str, Any]:
        """The fields of a Standing that only some engines have."""

    def notes(self) -> Iterator[Note]: ...

    def steps(self) -> Iterator[Step]: ...


class Method(NamedTuple):
    title: str
    options: Sequence[Option]
    """Those of `history` that only this method has."""
    engine: Callable[[Ledger, HistorySettings], Engine]
