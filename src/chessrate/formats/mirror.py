"""The check that every crosstable shares: each game's two cells must agree."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from chessrate.model import limits
from chessrate.model.errors import InputError, Place, over_limit
from chessrate.model.notes import info, warning
from chessrate.model.tournament import PENDING, Cell, Player, Tournament
from chessrate.model.words import count, first_few

NOT_IN_FILE = "the opponent is not in the file"
_ABSENT_OPPONENTS = "absent-opponents"


class Mismatch(NamedTuple):
    player: Player
    message: str
    changes_ratings: bool


def check_crosstable(tournament: Tournament, players: Iterable[Player]) -> Tournament:
    """The event with these players. Refuses cells that disagree, and notes what is merely odd."""
    tournament = tournament._replace(players=tuple(players))
    check_size(tournament.players)
    harmless = []
    for mismatch in mismatches(tournament.players):
        if mismatch.changes_ratings:
            raise InputError(mismatch.message, place=mismatch.player.where)
        harmless.append(f"{mismatch.player.where}: {mismatch.message}")
    if harmless:
        more = f" There are {len(harmless) - 1} more like it." if len(harmless) > 1 else ""
        text = f"This changes no rating: {harmless[0]}{more}"
        tournament = tournament.noting(info("harmless-mismatch", text))
    return _leaving_out_absent_opponents(tournament)


def continues(tournament: Tournament, page: Tournament) -> bool:
    """Whether `page` holds more rows of the same crosstable."""
    if page.name != tournament.name or page.file == tournament.file:
        return False
    wanted = {c.opponent for p in tournament.players for c in p.cells if c.left_out == NOT_IN_FILE}
    numbers = {player.number for player in page.players}
    return bool(numbers & wanted) and numbers.isdisjoint(p.number for p in tournament.players)


def with_page(tournament: Tournament, page: Tournament) -> Tournament:
    players = [
        player._replace(
            where=player.where.within(Place(part.file)),
            cells=tuple(cell._replace(left_out=None) for cell in player.cells),
        )
        for part in (tournament, page)
        for player in part.players
    ]
    notes = tuple(note for note in tournament.notes if note.code != _ABSENT_OPPONENTS)
    players.sort(key=lambda player: player.number)
    return check_crosstable(tournament._replace(notes=notes), players)


def check_size(players: Sequence[Player]) -> None:
    if len(players) > limits.PLAYERS:
        raise over_limit(limits.PLAYERS, "players in an event")
    if sum([len(player.cells) for player in players]) > 2 * limits.TOURNAMENT_GAMES:
        raise too_many_games()


def check_rounds(rounds: int) -> None:
    if rounds > limits.ROUNDS:
        raise over_limit(limits.ROUNDS, "rounds")


def too_many_games() -> InputError:
    return over_limit(limits.TOURNAMENT_GAMES, "games", "Use {chessrate history}.")


def mismatches(players: Sequence[Player]) -> Iterator[Mismatch]:
    by_number: dict[int, Player] = {}
    for player in players:
        first = by_number.setdefault(player.number, player)
        if first is not player:
            message = (
                f"Number {player.number} is also on {first.where}: give each player their own."
            )
            yield Mismatch(player, message, True)
    rounds = {p.number: {cell.round: cell for cell in p.cells} for p in by_number.values()}
    for player in by_number.values():
        for cell in player.cells:
            opponent = by_number.get(cell.opponent or 0)
            if opponent is player:
                yield Mismatch(player, f"{player.label} is their own opponent{_when(cell)}.", True)
            elif opponent and cell.round:
                theirs = rounds[opponent.number].get(cell.round)
                if mismatch := _compare(player, cell, opponent, theirs):
                    yield mismatch
    yield from _mismatches_without_rounds(by_number)


def _compare(player: Player, cell: Cell, opponent: Player, theirs: Cell | None) -> Mismatch | None:
    if theirs is None or theirs.opponent != player.number:
        met = f"number {theirs.opponent}" if theirs and theirs.opponent else "nobody"
        message = (
            f"{player.label} meets {opponent.label}{_when(cell)}, but on {opponent.where} "
            f"{opponent.label} meets {met}. Correct one, or see whether the file is cut off."
        )
        return Mismatch(player, message, cell.outcome.played)
    if player.number > opponent.number:
        return None
    ours, other = cell.outcome, theirs.outcome
    total = ours.points + other.points
    if ours.played or other.played:
        agree = ours.played and other.played and (total == 1 or cell.one_sided or theirs.one_sided)
    else:
        agree = total <= 1 and (ours is PENDING) == (other is PENDING)
    if not agree:
        message = (
            f"{player.label} has '{ours.name}'{_when(cell)}, but on {opponent.where} "
            f"{opponent.label} has '{other.name}' for the same game. Correct one of them."
        )
        return Mismatch(player, message, ours.played or other.played)
    if cell.colour and cell.colour == theirs.colour:
        message = (
            f"{player.label} has {cell.colour}{_when(cell)}, "
            f"and so has {opponent.label} on {opponent.where}."
        )
        return Mismatch(player, message, False)
    return None


def _mismatches_without_rounds(by_number: dict[int, Player]) -> Iterator[Mismatch]:
    """In a round robin's grid the games of a pair can only be matched by their results."""
    games = Counter(
        (player.number, cell.opponent, cell.outcome.points)
        for player in by_number.values()
        for cell in player.cells
        if cell.round is None and cell.outcome.played and not cell.one_sided
    )
    for (number, other, points), times in games.items():
        if other in by_number and games[other, number, 1 - points] < times:
            player, opponent = by_number[number], by_number[other]
            message = (
                f"{player.label} scores {points:g} against {opponent.label}, but {opponent.where} "
                "does not show the other side of that game. Correct one of them."
            )
            yield Mismatch(player, message, True)


def _when(cell: Cell) -> str:
    return f" in round {cell.round}" if cell.round else ""


def _leaving_out_absent_opponents(tournament: Tournament) -> Tournament:
    known = {None, *(player.number for player in tournament.players)}
    players, games, affected = [], 0, []
    for player in tournament.players:
        absent = [cell for cell in player.cells if cell.opponent not in known]
        if absent:
            cells = (c._replace(left_out=NOT_IN_FILE) if c in absent else c for c in player.cells)
            player = player._replace(cells=tuple(cells))
        if played := sum([cell.outcome.played for cell in absent]):
            games += played
            affected.append(player.label)
        players.append(player)
    if games:
        text = (
            f"Not counted: {count(games, 'game')} against opponents who are not in the file "
            f"({first_few(affected)}). A long table may have further pages, or be cut short."
        )
        tournament = tournament.noting(warning(_ABSENT_OPPONENTS, text))
    return tournament._replace(players=tuple(players))
