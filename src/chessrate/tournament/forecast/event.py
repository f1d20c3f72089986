"""An event's forecast: everyone's chances, how they moved, and what one game would do."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from chessrate.formats.trf.rules import is_declared_swiss
from chessrate.model.errors import InputError
from chessrate.model.forecast_results import ForecastResult, NextGame, PlayerChances, Scenario
from chessrate.model.notes import Note, assumption
from chessrate.model.prizes import Prize
from chessrate.model.tournament import PENDING, Tournament
from chessrate.model.words import count, quoted
from chessrate.systems.chances import speed_of
from chessrate.tournament.forecast.field import Field, field_of
from chessrate.tournament.forecast.tallies import Odds, Stakes, odds_in
from chessrate.tournament.prizes import categories_of
from chessrate.tournament.rating import find_player
from chessrate.tournament.scoring import (
    checked_round,
    is_all_play_all,
    last_round,
    scoresheet,
    standing_points,
)

_RUNS, _FEWEST_RUNS = 2000, 200
# A very large event gets fewer runs, so that its forecast takes seconds.
_MOST_GAMES_SIMULATED = 3_000_000
_ESTIMATE = assumption(
    "estimate",
    "The chances are estimates, from the ratings and the games so far. Players level on points "
    "share places and prizes: tie-breaks play no part.",
)


class ForecastSettings(NamedTuple):
    after: int | None = None
    rounds: int | None = None
    round_robin: bool | None = None
    places: int = 3
    prizes: Sequence[Prize] = ()
    player: str | None = None
    seed: int = 1
    by_round: bool = False


def forecast_of(tournament: Tournament, kind: str, settings: ForecastSettings) -> ForecastResult:
    """`kind` is the rating list, which gives the speed of play."""
    if tournament.league:
        raise InputError("This is a team event, and only individual events are forecast.", "files")
    if len(tournament.players) < 2:
        raise InputError("A forecast needs two players or more.", "files")
    if tournament.rounds_lacking:
        message = f"The file begins with round {tournament.rounds_lacking + 1}"
        raise InputError(f"{message}: give the earlier rounds too, or the crosstable.", "files")
    notes = [_ESTIMATE, *(note for note in tournament.notes if note.level == "warning")]
    checked_round(tournament, settings.after)
    rounds, is_round_robin = _length(tournament, settings, notes)
    tournament = tournament._replace(planned_rounds=rounds, is_round_robin=is_round_robin)
    field = _field(tournament, kind, settings.after, notes)
    prizes = [prize for prize in settings.prizes if not prize.team]
    stakes = Stakes(
        settings.places, prizes, [categories_of(p, prizes, tournament) for p in field.players]
    )
    runs = _runs(field)
    odds = odds_in(field, stakes, runs, settings.seed)
    cells = [cell for player in tournament.players for cell in player.cells]
    played = (cell.round or 0 for cell in cells if cell.outcome.played)
    after = max(played, default=0) if settings.after is None else settings.after
    earlier = list(_earlier(tournament, kind, after, settings)) if settings.by_round else None
    players = [
        PlayerChances(
            name=player.name,
            number=player.number,
            rating=player.listing.rating,
            points=points,
            **own._asdict(),
            first_by_round=(
                () if earlier is None else (*(e.get(player.number, 0) for e in earlier), own.first)
            ),
        )
        for player, points, own in zip(field.players, field.points, odds, strict=True)
    ]
    players.sort(key=lambda each: (-each.first, -each.top, -each.expected_points))
    if not (field.fixtures or field.byes):
        notes.append(assumption("event-over", "The event is over.", "{after} looks back."))
    return ForecastResult(
        name=tournament.name,
        after=after,
        in_mid_round=any(cell.round == after and cell.outcome == PENDING for cell in cells),
        rounds=rounds,
        round_robin=is_round_robin,
        places=settings.places,
        simulations=runs,
        players=tuple(players),
        next_game=_next_game(field, stakes, settings, notes) if settings.player else None,
        messages=tuple(notes),
    )


def _length(
    tournament: Tournament, settings: ForecastSettings, notes: list[Note]
) -> tuple[int, bool]:
    """The number of rounds, and whether it is a round robin."""
    size, paired = len(tournament.players), last_round(tournament)
    cycle = size - 1 + size % 2
    rounds = settings.rounds or tournament.planned_rounds
    is_round_robin = settings.round_robin
    if is_round_robin is None:
        fills_cycles = rounds and not rounds % cycle and not is_declared_swiss(tournament)
        is_round_robin = bool(fills_cycles) or is_all_play_all(
            tournament._replace(planned_rounds=0)
        )
    if is_round_robin and not rounds:
        opponents = ([c.opponent for c in p.cells if c.opponent] for p in tournament.players)
        rounds = cycle * max((own.count(each) for own in opponents for each in own), default=1)
        text = f"The round robin is taken to have {count(rounds, 'round')}."
        notes.append(assumption("default-rounds", text, "{rounds} sets that."))
    elif paired is None and not is_round_robin:
        message = "The file does not say in which round each game was played."
        raise InputError(message, "files", remedy="If all play all, add {round_robin}.")
    elif not rounds and paired and settings.after is not None and settings.after < paired:
        rounds = paired
        text = f"The event is taken to end with round {rounds}, as the file does."
        notes.append(assumption("default-rounds", text, "{rounds} sets that."))
    if not rounds:
        message = "The file does not say how many rounds the event has."
        raise InputError(message, "rounds", remedy="Give {rounds}.")
    if rounds < (counted := (paired or 0) if settings.after is None else settings.after):
        message = f"The file has {count(counted, 'round')}, which is more than {rounds}."
        raise InputError(message, "rounds", remedy="Give the event's length as {rounds}.")
    return rounds, is_round_robin


def _field(tournament: Tournament, kind: str, after: int | None, notes: list[Note]) -> Field:
    """With `after`, nothing that came later is seen: no pairing, bye or withdrawal."""
    later = {}
    if after is None:
        after = last_round(tournament)
        later = {player.number: player.cells for player in tournament.players}
    else:
        present = (player._replace(withdrawn=False) for player in tournament.players)
        tournament = tournament._replace(players=tuple(present))
    sheet = scoresheet(tournament, after, tournament.is_round_robin, notes)
    points = standing_points(tournament, sheet, after, notes)
    return field_of(sheet, points, later, tournament.planned_rounds, speed_of(kind), notes)


def _runs(field: Field) -> int:
    games = len(field.fixtures) + len(field.byes) * len(field.staying) // 2
    return min(_RUNS, max(_FEWEST_RUNS, _MOST_GAMES_SIMULATED // games)) if games else 1


def _earlier(
    tournament: Tournament, kind: str, after: int, settings: ForecastSettings
) -> Iterator[dict[int, float]]:
    """Each player's chance of first place, before round 1 and after each round until `after`."""
    for number in range(after):
        field = _field(tournament, kind, number, [])
        stakes = Stakes(1, (), [frozenset()] * len(field.players))
        odds = odds_in(field, stakes, _runs(field), settings.seed)
        yield {player.number: own.first for player, own in zip(field.players, odds, strict=True)}


def _next_game(
    field: Field, stakes: Stakes, settings: ForecastSettings, notes: list[Note]
) -> NextGame | None:
    player = find_player(field.players, settings.player or "")
    if player is None:
        raise InputError(f"No player fits {quoted(settings.player)}.", "player")
    at = field.players.index(player)
    fixture = next((each for each in field.fixtures if at in each[:2]), None)
    if at not in field.staying or not (fixture or any(at not in byes for byes in field.byes)):
        notes.append(assumption("no-next-game", f"{player.label} has no game left."))
        return None

    def scenario(own: Odds) -> Scenario:
        return Scenario(own.first, own.top, own.prize, own.expected_points)

    win, draw, loss = (
        scenario(odds_in(field, stakes, _runs(field), settings.seed, (at, result))[at])
        for result in range(3)
    )
    opponent = fixture and field.players[fixture.white + fixture.black - at].label
    return NextGame(player.label, player.number, opponent or None, win, draw, loss)
