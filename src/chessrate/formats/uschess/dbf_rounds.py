"""A section's games as the cells of a rating report: `W9B`, `X0`, `U0`."""

from collections.abc import Iterator, Mapping, Sequence

from chessrate.formats.crosstables.mirror import NOT_IN_FILE
from chessrate.formats.trf.writer import Rounds, lay_out_rounds
from chessrate.formats.uschess.dbf_layout import MOST_PLAYERS, MOST_ROUNDS
from chessrate.model import tournament as model
from chessrate.model.errors import InputError, over_limit
from chessrate.model.event_results import MISSING_FROM_REPORT
from chessrate.model.notes import Note, assumption, warning
from chessrate.model.tournament import Cell, Player, group_of
from chessrate.model.words import count

UNPAIRED = "U0"
_PLAYED = {model.WIN: "W", model.DRAW: "D", model.LOSS: "L"}
# For a result that the opponent's does not mirror. The letters are unconfirmed.
_ONE_SIDED = {model.WIN: "N", model.DRAW: "R", model.LOSS: "S"}
_UNPLAYED = {
    model.FORFEIT_WIN: "X0",
    model.UNPLAYED_WIN: "X0",
    model.FORFEIT_LOSS: "F0",
    model.UNPLAYED_LOSS: "F0",
    model.UNPLAYED_DRAW: "Z0",
    model.FULL_BYE: "B0",
    model.PAIRING_BYE: "B0",
    model.HALF_BYE: "H0",
    model.ABSENT: UNPAIRED,
    model.PENDING: UNPAIRED,
}
_COLOURS: Mapping[tuple[str | None, str | None], str] = {
    (model.WHITE, model.BLACK): "W",
    (model.WHITE, None): "W",
    (None, model.BLACK): "W",
    (model.BLACK, model.WHITE): "B",
    (model.BLACK, None): "B",
    (None, model.WHITE): "B",
}


def round_cells(players: Sequence[Player], notes: list[Note]) -> list[list[str]]:
    """Each player's cells. Their pairing numbers are their positions in `players`, from 1."""
    if len(players) > MOST_PLAYERS:
        raise over_limit(MOST_PLAYERS, "players in a section of a US Chess report")
    _check_rounds(max(len(player.cells) for player in players))
    laid, rounds_were_chosen = lay_out_rounds(players)
    rounds = max((number for cells in laid.values() for number in cells), default=0)
    _check_rounds(rounds)
    numbers = {player.number: position for position, player in enumerate(players, start=1)}
    rows = [[_text(p, n, laid, numbers) for n in range(1, rounds + 1)] for p in players]
    if not any(_is_game(text) for row in rows for text in row):
        raise InputError("No game has been played, so there is nothing to report.", "files")
    if rounds_were_chosen:
        text = "The source does not give every game a round of its own, so some were chosen here."
        notes.append(assumption("rounds-chosen", f"{text} This changes no rating."))
    if any(own != written for own, written in numbers.items()):
        text = "Pairing numbers must run from 1 with no gaps, so the players were renumbered."
        notes.append(assumption("renumbered", text))
    notes += _notes(players, rows)
    return rows


def _check_rounds(rounds: int) -> None:
    if rounds > MOST_ROUNDS:
        raise InputError(
            f"The games need {rounds:,} rounds, and a US Chess report holds {MOST_ROUNDS}: "
            "split them into sections.",
            "files",
        )


def _text(
    player: Player, round_number: int, laid: Mapping[int, Rounds], numbers: Mapping[int, int]
) -> str:
    cell = laid[player.number].get(round_number)
    if cell is None:
        return UNPAIRED
    if not cell.outcome.played:
        return _UNPLAYED[cell.outcome]
    theirs = laid.get(cell.opponent or 0, {}).get(round_number)
    if theirs is None or theirs.opponent != player.number:
        raise InputError(
            f"The other side of a game of {player.label} is not in the file: "
            "give the whole section.",
            "files",
        )
    letters = _PLAYED if cell.outcome.points + theirs.outcome.points == 1 else _ONE_SIDED
    colour = _COLOURS.get((cell.colour, theirs.colour), "")
    return f"{letters[cell.outcome]}{numbers[cell.opponent or 0]}{colour}"


def _is_game(text: str) -> bool:
    return text not in _UNPLAYED.values()


def _is_left_out(cell: Cell) -> bool:
    return cell.left_out not in (None, NOT_IN_FILE)


def _notes(players: Sequence[Player], rows: Sequence[Sequence[str]]) -> Iterator[Note]:
    games = [
        (p, [text for text in row if _is_game(text)]) for p, row in zip(players, rows, strict=True)
    ]
    if group := group_of(p for p in players if any(c.outcome is model.PENDING for c in p.cells)):
        text = f"The results of the unfinished games of {group}, which are written as unpaired."
        yield warning(MISSING_FROM_REPORT, text)
    if group := group_of(p for p, own in games if any(text[-1].isdigit() for text in own)):
        yield warning(MISSING_FROM_REPORT, f"The colours of {group}.")
    if group := group_of(p for p, own in games if any(t[0] in _ONE_SIDED.values() for t in own)):
        yield warning(
            "unconfirmed-letters",
            f"Results that do not add up to a point, as after a penalty, are written as N, R or S "
            f"for {group}. These letters are unconfirmed: check those games after uploading.",
        )
    if lost := sum(_is_left_out(cell) for player in players for cell in player.cells):
        games_lost = count((lost + 1) // 2, "game")
        text = f"Left out: {games_lost} in which the sides have one name, or none."
        yield warning("games-left-out", text)
