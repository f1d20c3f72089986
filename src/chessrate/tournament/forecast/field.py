"""An event as it stands: who is in it, what they have shown, and what is still to be played."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from chessrate.model import tournament as model
from chessrate.model.notes import Note, assumption
from chessrate.model.scoresheet import Scoresheet, Scoring, is_met
from chessrate.model.tournament import Cell, Player, group_of
from chessrate.systems.chances import Speed, Strength, on_unrated, unrated_strength

_MISSED = (model.ABSENT, model.FORFEIT_LOSS)


class Fixture(NamedTuple):
    """A game that is known to be coming. Players are their indexes in the field."""

    white: int
    black: int
    has_colours: bool


class Field(NamedTuple):
    """Each list is by player, with the highest rated first."""

    players: Sequence[Player]
    strengths: Sequence[Strength]
    points: Sequence[float]
    fixtures: Sequence[Fixture]
    """In the order of their rounds."""
    byes: Sequence[Mapping[int, float]]
    """For each round that is still to be paired: who will miss it, and with what points."""
    staying: Sequence[int]
    """Those who have not withdrawn."""
    met: Sequence[frozenset[int]]
    colours: Sequence[int]
    """Whites less Blacks."""
    had_free_point: Sequence[bool]
    speed: Speed
    scoring: Scoring


def field_of(
    sheet: Scoresheet,
    points: Mapping[int, float],
    later: Mapping[int, Sequence[Cell]],
    rounds: int,
    speed: Speed,
    notes: list[Note],
) -> Field:
    """`later` has each player's cells beyond the sheet, such as a bye that they asked for."""
    players = sorted(sheet.players, key=lambda p: (-(p.listing.rating or 0), p.name, p.number))
    index = {player.number: at for at, player in enumerate(players)}
    cells = [sheet.cells[player.number] for player in players]
    games = sorted(
        (number, at, index[cell.opponent], cell)
        for at, own in enumerate(cells)
        for number, cell in own.items()
        if cell.opponent in index and cell.opponent and at < index[cell.opponent]
    )
    strengths = _first_strengths(players, speed, notes)
    fixtures = []
    for _, own, other, cell in games:
        if cell.outcome.played:
            both = speed.learnt(strengths[own], strengths[other], cell.colour, cell.outcome.points)
            strengths[own], strengths[other] = both
        elif cell.outcome == model.PENDING:
            sides = (other, own) if cell.colour == model.BLACK else (own, other)
            fixtures.append(Fixture(*sides, bool(cell.colour)))
    byes: list[Mapping[int, float]] = []
    if sheet.is_round_robin:
        staying = [at for at, player in enumerate(players) if not player.withdrawn]
        fixtures += _games_left(players, games, rounds, sheet.has_true_rounds)
    else:
        staying = _staying(players, cells, sheet.rounds, notes)
        for number in range(sheet.rounds + 1, rounds + 1):
            asked = ((n, c) for n, own in later.items() for c in own if c.round == number)
            byes.append({index[n]: sheet.scoring.points(c.outcome) for n, c in asked if n in index})
    paired = [[cell for cell in own.values() if is_met(cell)] for own in cells]
    return Field(
        players,
        strengths,
        [points[player.number] for player in players],
        fixtures,
        byes,
        staying,
        [
            frozenset(index[c.opponent] for c in own if c.opponent in index and c.opponent)
            for own in paired
        ],
        [sum((c.colour == model.WHITE) - (c.colour == model.BLACK) for c in own) for own in paired],
        [
            any(c.outcome.points == 1 and not c.outcome.played for c in own.values())
            for own in cells
        ],
        speed,
        sheet.scoring,
    )


def _first_strengths(players: Sequence[Player], speed: Speed, notes: list[Note]) -> list[Strength]:
    unrated = unrated_strength(player.listing.rating for player in players)
    if group := group_of(player for player in players if not player.listing.rating):
        notes.append(on_unrated(group, unrated, "Give {players: rating}."))
    return [speed.strength(p.listing.rating) if p.listing.rating else unrated for p in players]


def _staying(
    players: Sequence[Player], cells: Sequence[Mapping[int, Cell]], last: int, notes: list[Note]
) -> list[int]:
    """Few come back after missing two rounds running."""
    gone = {
        at
        for at, own in enumerate(cells)
        if last > 1 and all(n not in own or own[n].outcome in _MISSED for n in (last - 1, last))
    }
    if group := group_of(players[at] for at in sorted(gone) if not players[at].withdrawn):
        text = f"Taken to have withdrawn, after missing two rounds: {group}."
        notes.append(assumption("taken-as-withdrawn", text))
    return [at for at, player in enumerate(players) if at not in gone and not player.withdrawn]


def _games_left(
    players: Sequence[Player],
    games: Sequence[tuple[int, int, int, Cell]],
    rounds: int,
    has_true_rounds: bool,
) -> Iterator[Fixture]:
    """By the Berger table, if the games so far follow it. A later cycle reverses the colours."""
    numbers = sorted(player.number for player in players)
    seats = [numbers.index(player.number) + 1 for player in players]
    size = len(players) + len(players) % 2
    times = Counter((own, other) for _, own, other, _ in games)
    first = {(own, other): (number, cell.colour) for number, own, other, cell in reversed(games)}
    table = {
        (a, b): _berger(seats[a], seats[b], size) for a, b in combinations(range(len(seats)), 2)
    }
    is_berger = has_true_rounds and all(table[pair] == found for pair, found in first.items())
    for cycle in range(max(1, rounds // (size - 1))):
        for pair in sorted(table, key=table.__getitem__):
            if times[pair] <= cycle:
                colour = first[pair][1] if pair in first else table[pair][1] if is_berger else None
                is_turned = (colour == model.BLACK) != bool(cycle % 2)
                yield Fixture(*(pair[::-1] if is_turned else pair), bool(colour))


def _berger(seat: int, other: int, size: int) -> tuple[int, str]:
    """The round in which two seats meet, and the first one's colour (FIDE C.05, annex 1)."""
    low, high = sorted((seat, other))
    number = (low + (low if high == size else high) - 2) % (size - 1) + 1
    is_low_white = low <= size // 2 if high == size else (low + high) % 2 == 1
    return number, model.WHITE if is_low_white == (seat == low) else model.BLACK
