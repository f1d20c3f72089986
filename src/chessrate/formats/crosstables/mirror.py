"""The check that every crosstable shares: each game's two cells must agree."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from chessrate.formats.results import is_penalty, penalty_note
from chessrate.model import limits
from chessrate.model.errors import InputError, over_limit
from chessrate.model.notes import assumption, info, warning
from chessrate.model.place import Place
from chessrate.model.tournament import FORFEIT_LOSS, LOSS, PENDING, Cell, Player, Tournament
from chessrate.model.words import count, first_few

NOT_IN_FILE = "the opponent is not in the file"
_ABSENT_OPPONENTS = "absent-opponents"


class Mismatch(NamedTuple):
    player: Player
    message: str
    changes_ratings: bool


class Penalty(NamedTuple):
    """A game whose two results add up to less than a point."""

    player: Player
    cell: Cell
    opponent: Player
    theirs: Cell

    @property
    def agrees_with_points(self) -> bool:
        return all(
            each.points in (None, each.scored_points) for each in (self.player, self.opponent)
        )

    @property
    def message(self) -> str:
        return _disagreement(*self)


def check_crosstable(
    tournament: Tournament, players: Iterable[Player], *, is_report: bool = False
) -> Tournament:
    """The event with these players. Refuses cells that disagree, and notes what is merely odd.

    In a rating report a penalty needs no proof, and two losses are a game that was played.
    """
    tournament = tournament._replace(players=tuple(players))
    check_size(tournament.players)
    harmless = []
    penalties: list[Penalty] = []
    for mismatch in mismatches(tournament.players, penalties):
        if mismatch.changes_ratings:
            raise InputError(mismatch.message, place=mismatch.player.where)
        harmless.append(f"{mismatch.player.where}: {mismatch.message}")
    if harmless:
        more = f" There are {len(harmless) - 1} more like it." if len(harmless) > 1 else ""
        text = f"This changes no rating: {harmless[0]}{more}"
        tournament = tournament.noting(info("harmless-mismatch", text))
    if any(cell.one_sided for player in tournament.players for cell in player.cells):
        text = "Some results differ between the two sides, and are rated as given."
        tournament = tournament.noting(assumption("unequal-results", text))
    if penalties:
        tournament = _with_penalties(tournament, penalties, is_report=is_report)
    return _leaving_out_absent_opponents(tournament)


def _with_penalties(
    tournament: Tournament, penalties: Sequence[Penalty], *, is_report: bool
) -> Tournament:
    """Results that add up to less than a point may be a slip. The points column tells which."""
    doubtful = [each for each in penalties if not each.agrees_with_points]
    if is_report:
        return tournament.noting(penalty_note(len(penalties), is_doubtful=bool(doubtful)))
    if doubtful:
        raise InputError(doubtful[0].message, place=doubtful[0].player.where)

    forfeits = {
        side
        for each in penalties
        if each.cell.outcome is LOSS and each.theirs.outcome is LOSS
        for side in ((each.player.number, each.cell), (each.opponent.number, each.theirs))
    }
    players = tuple(
        player._replace(
            cells=tuple(
                cell._replace(outcome=FORFEIT_LOSS) if (player.number, cell) in forfeits else cell
                for cell in player.cells
            )
        )
        for player in tournament.players
    )
    if rated := len(penalties) - len(forfeits) // 2:
        tournament = tournament.noting(penalty_note(rated))
    if forfeits:
        losers = {number for number, _ in forfeits}
        text = (
            f"Not rated, as double forfeits: {count(len(forfeits) // 2, 'game')} that both sides "
            f"lost ({first_few([each.label for each in players if each.number in losers])})."
        )
        tournament = tournament.noting(warning("double-forfeits", text))
    return tournament._replace(players=players)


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
        raise over_limit(limits.ROUNDS, "rounds in a crosstable or a TRF")


def too_many_games() -> InputError:
    return over_limit(limits.TOURNAMENT_GAMES, "games", "Use {chessrate history}.")


def mismatches(players: Sequence[Player], penalties: list[Penalty]) -> Iterator[Mismatch]:
    """What could be an arbiter's penalty goes to `penalties`."""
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
                if mismatch := _compare(player, cell, opponent, theirs, penalties):
                    yield mismatch
    yield from _mismatches_without_rounds(by_number, penalties)


def _compare(
    player: Player, cell: Cell, opponent: Player, theirs: Cell | None, penalties: list[Penalty]
) -> Mismatch | None:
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
    if not agree and is_penalty(ours, other):
        penalties.append(Penalty(player, cell, opponent, theirs))
    elif not agree:
        message = _disagreement(player, cell, opponent, theirs)
        return Mismatch(player, message, ours.played or other.played)
    if cell.colour and cell.colour == theirs.colour:
        message = (
            f"{player.label} has {cell.colour}{_when(cell)}, "
            f"and so has {opponent.label} on {opponent.where}."
        )
        return Mismatch(player, message, False)
    return None


def _disagreement(player: Player, cell: Cell, opponent: Player, theirs: Cell) -> str:
    return (
        f"{player.label} has '{cell.outcome.name}'{_when(cell)}, but on {opponent.where} "
        f"{opponent.label} has '{theirs.outcome.name}' for the same game. Correct one of them."
    )


def _mismatches_without_rounds(
    by_number: dict[int, Player], penalties: list[Penalty]
) -> Iterator[Mismatch]:
    """In a round robin's grid the games of a pair can only be matched by their results."""
    cells: dict[tuple[int, int], list[Cell]] = {}
    for player in by_number.values():
        for cell in player.cells:
            is_game = cell.outcome.played and not cell.one_sided
            if cell.round is None and is_game and cell.opponent in by_number:
                cells.setdefault((player.number, cell.opponent), []).append(cell)

    def unmatched(own: int, other: int) -> Iterator[Cell]:
        mirrors = Counter(1 - cell.outcome.points for cell in cells.get((other, own), ()))
        for cell in cells.get((own, other), ()):
            mirrors[cell.outcome.points] -= 1
            if mirrors[cell.outcome.points] < 0:
                yield cell

    for own, other in cells:
        player, opponent = by_number[own], by_number[other]
        for cell, theirs in zip_longest(unmatched(own, other), unmatched(other, own)):
            if cell and theirs and is_penalty(cell.outcome, theirs.outcome):
                penalties += [Penalty(player, cell, opponent, theirs)] * (own < other)
            elif cell:
                message = (
                    f"{player.label} scores {cell.outcome.points:g} against {opponent.label}, but "
                    f"{opponent.where} does not show the other side of that game. Correct one."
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
