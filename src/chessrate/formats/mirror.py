"""The check that every crosstable shares: each game's two cells must tell the same story."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from chessrate.model import limits
from chessrate.model.errors import InputError
from chessrate.model.tournament import PENDING, Cell, Player, Tournament
from chessrate.model.words import count, first_few

NOT_IN_FILE = "the opponent is not in the file"
_AGAINST_ABSENT = "against opponents who are not in the file"


class Mismatch(NamedTuple):
    player: Player
    message: str
    changes_ratings: bool


def check_crosstable(tournament: Tournament) -> Tournament:
    """Refuse cells that contradict each other, and note what is merely odd."""
    check_size(tournament.players)
    harmless = []
    for mismatch in mismatches(tournament.players):
        if mismatch.changes_ratings:
            raise InputError(f"{mismatch.player.where}: {mismatch.message}")
        harmless.append(f"{mismatch.player.where}: {mismatch.message}")
    if harmless:
        more = f" There are {len(harmless) - 1} more like it." if len(harmless) > 1 else ""
        tournament.notes.append(f"This changes no rating: {harmless[0]}{more}")
    _leave_out_absent_opponents(tournament)
    return tournament


def continues(tournament: Tournament, page: Tournament) -> bool:
    """Whether `page` holds more rows of the same crosstable."""
    if page.name != tournament.name or page.file == tournament.file:
        return False
    wanted = {c.opponent for p in tournament.players for c in p.cells if c.left_out == NOT_IN_FILE}
    numbers = {player.number for player in page.players}
    return bool(numbers & wanted) and numbers.isdisjoint(p.number for p in tournament.players)


def add_page(tournament: Tournament, page: Tournament) -> None:
    for player in page.players:
        player.where = f"{player.where} of {page.file}"
    tournament.players = sorted(tournament.players + page.players, key=lambda player: player.number)
    for player in tournament.players:
        player.cells = [cell._replace(left_out=None) for cell in player.cells]
    tournament.notes = [note for note in tournament.notes if _AGAINST_ABSENT not in note]
    check_crosstable(tournament)


def check_size(players: Sequence[Player]) -> None:
    if len(players) > limits.PLAYERS:
        raise InputError(f"Over the limit of {limits.PLAYERS:,} players in an event.")
    if sum([len(player.cells) for player in players]) > 2 * limits.TOURNAMENT_GAMES:
        raise too_many_games()


def check_rounds(rounds: int) -> None:
    if rounds > limits.ROUNDS:
        raise InputError(f"Over the limit of {limits.ROUNDS} rounds.")


def too_many_games() -> InputError:
    return InputError(
        f"Over the limit of {limits.TOURNAMENT_GAMES:,} games: use chessrate history."
    )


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


def _leave_out_absent_opponents(tournament: Tournament) -> None:
    known = {None, *(player.number for player in tournament.players)}
    games, affected = 0, []
    for player in tournament.players:
        absent = [i for i, c in enumerate(player.cells) if c.opponent not in known]
        for index in absent:
            player.cells[index] = player.cells[index]._replace(left_out=NOT_IN_FILE)
        if played := sum([player.cells[index].outcome.played for index in absent]):
            games += played
            affected.append(player.label)
    if games:
        tournament.notes.append(
            f"Not counted: {count(games, 'game')} {_AGAINST_ABSENT} "
            f"({first_few(affected)}). A long table may have further pages, or be cut short."
        )
