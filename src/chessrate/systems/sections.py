"""A tournament as a system receives it, and what the system makes of it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from chessrate.model.event_results import Audit, Inputs, NormVerdict, UsChessNorm
from chessrate.model.game import Game
from chessrate.model.notes import Note
from chessrate.model.options import Settings, Values, settings_of
from chessrate.model.results import Result
from chessrate.model.time_control import TimeControl
from chessrate.model.tournament import PENDING, Player, Tournament
from chessrate.systems.base import System


class Section(NamedTuple):
    tournament: Tournament
    system: System
    options: Values
    """The system's `event_options`, checked. Only that system reads them, with `settings`."""
    kind: str
    """Empty under a system with one list."""
    start: date
    end: date
    is_dated: bool
    """False where nothing gave a date, and today's stands in."""
    time_control: TimeControl | None

    @property
    def players(self) -> tuple[Player, ...]:
        return self.tournament.players

    def settings(self, kind: Callable[..., Settings]) -> Settings:
        return settings_of(kind, self.options)

    def with_players(self, players: Sequence[Player]) -> "Section":
        return self._replace(tournament=self.tournament._replace(players=tuple(players)))

    def noting(self, *notes: Note) -> "Section":
        return self._replace(tournament=self.tournament.noting(*notes))


class Schedule(NamedTuple):
    played: list[Game]
    pending: list[Game]


class Rated(NamedTuple):
    """One section on one list. Everything is keyed by the players' numbers."""

    kind: str | None
    players: Sequence[Player]
    games: Mapping[int, Schedule]
    results: Mapping[int, Result]
    explained: Callable[[int], Result]
    """A player's result, with the working."""
    rate_with: Callable[[int, Sequence[Game]], Result]
    """A player's result, had they also played these games."""
    inputs: Mapping[int, Inputs] = {}
    notes: Sequence[Note] = ()
    overruled_notes: Collection[str] = ()
    """The codes of a reader's notes that do not hold under these rules."""
    outlook_notes: Sequence[Note] = ()
    """For an outlook over several games."""
    audits: Mapping[int, Audit] = {}
    norms: Mapping[int, tuple[NormVerdict, ...]] = {}
    uschess_norms: Mapping[int, UsChessNorm | None] = {}


def schedules(
    players: Sequence[Player], ratings: Mapping[int, float | None] | None
) -> dict[int, Schedule]:
    """Each player's games, with the opponents at `ratings`, or else as each game gives them."""
    names = {player.number: player.name for player in players}
    found = {}
    for player in players:
        schedule = found[player.number] = Schedule([], [])
        for cell in player.cells:
            round_number, opponent, colour, outcome, left_out = cell[:5]
            if opponent and (outcome.played or outcome is PENDING):
                score = outcome.points if outcome.played else None
                rating = cell.opponent_rating if ratings is None else ratings.get(opponent)
                name = names.get(opponent)
                game = Game(rating, score, name, opponent, round_number, colour, left_out)
                (schedule.played if outcome.played else schedule.pending).append(game)
    return found
