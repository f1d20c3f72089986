"""chess-results.com's page for one player: their details, then a row for each round."""

import re

from chessrate.formats import fields
from chessrate.formats.crosstables import headings
from chessrate.formats.crosstables.captions import event_above
from chessrate.formats.crosstables.cells import Colours, colour_letters, read_symbol
from chessrate.formats.files.source import cut_off
from chessrate.formats.games.pairings import with_games
from chessrate.formats.people import headings as people
from chessrate.formats.tables.grid import (
    Grid,
    Row,
    find_columns,
    label,
    vocabulary,
)
from chessrate.model import tournament as model
from chessrate.model.errors import InputError, located
from chessrate.model.game_record import GameRecord, Side
from chessrate.model.names import read_title
from chessrate.model.notes import assumption
from chessrate.model.numbers import read_number
from chessrate.model.tournament import Official, Tournament
from chessrate.model.words import quoted

_ROLES = {
    "round": vocabulary("rd round runde ronda ronde тур"),
    "result": headings.RESULT,
    "number": people.NUMBER,
    "k": ("k",),
}
_INTERNATIONAL = vocabulary("ratinginternational elointernational elointern междун.рейтинг")
_OTHER_RATINGS = (*people.RATING, *vocabulary("rtgi eloi ratingnational elonational"))
_CHANGE = vocabulary("fidertg fideelo fideрейт")
_OTHER_SIDE = {
    model.WIN: model.LOSS,
    model.LOSS: model.WIN,
    model.FORFEIT_WIN: model.FORFEIT_LOSS,
    model.FORFEIT_LOSS: model.FORFEIT_WIN,
}
_RESULT = re.compile(r"(?:([^\W\d½]|-(?= )) ?)?(.*)")


def read_player_card(grid: Grid) -> list[Tournament] | None:
    for index, header in headings.possible_headers(grid):
        columns = headings.player_columns(header) | find_columns(header, _ROLES)
        above = grid.rows[:index]
        if not {"round", "name", "result"} <= set(columns):
            continue
        details = {label(row.cells[0]): row.cell(1) for row in above if not row.is_caption}
        if _detail(details, people.NAME):
            return [_card(grid, index, columns, details)]
    return None


def _detail(details: dict[str, str], words: tuple[str, ...]) -> str:
    return next((details[word] for word in words if word in details), "")


def _unknown_rating(details: dict[str, str]) -> str:
    """Under a label that is not known, a rating could be a national one or a performance."""
    for key, value in details.items():
        if fields.looks_like_rating(key, [value]):
            raise InputError(
                f"{quoted(value)} may be the player's rating, or another figure: "
                "save the page in English."
            )
    return ""


def _card(grid: Grid, header: int, columns: dict[str, int], details: dict[str, str]) -> Tournament:
    # The player's rating must be of the same kind as the opponents'.
    rating_heading = label(grid.rows[header].cell(columns.get("rating")))
    general = vocabulary("rating elo рейтинг") if rating_heading[-1:] != "i" else ()
    rating = _detail(details, general + _INTERNATIONAL + _OTHER_RATINGS) or _unknown_rating(details)
    owner = Side(
        _detail(details, people.NAME),
        fields.read_rating(rating),
        fields.read_fide_id(_detail(details, people.FIDE_ID)),
        read_title(_detail(details, people.TITLE)),
        fields.read_federation(_detail(details, people.FEDERATION)),
        fields.read_serial(_detail(details, people.NUMBER)),
    )
    rows = [row for row in grid.rows[header + 1 :] if row.cell(columns["round"]).isdecimal()]
    if not rows or (grid.ends_abruptly and len(rows[-1].cells) <= columns["result"]):
        raise cut_off(grid.rows[-1].where)
    colours = colour_letters(f"0{row.cell(columns['result'])}" for row in rows)
    pairings = []
    for row in rows:
        with located(row.where):
            pairings.append(_pairing(row, columns, owner, colours))

    tournament = with_games(event_above(grid.rows[:header]), pairings)
    player, *opponents = tournament.players
    ks = (read_number(row.cell(columns.get("k"))) for row in rows)
    change = read_number(_detail(details, _CHANGE))
    player = player._replace(
        born=fields.read_birth(_detail(details, people.BORN)),
        listing=player.listing._replace(
            k=next(filter(None, ks), None),
            official=None if change is None else Official(change=change),
        ),
    )
    if tournament.name.lower() in ("", "player info"):
        tournament = tournament._replace(name=f"The card of {player.name}")
    text = f"This is the card of {player.name}. Each opponent's figures cover that one game alone."
    return tournament._replace(players=(player, *opponents)).noting(assumption("one-card", text))


def _pairing(row: Row, columns: dict[str, int], owner: Side, colours: Colours) -> GameRecord:
    text = row.cell(columns["result"])
    match = _RESULT.fullmatch(text.lower())
    outcome = read_symbol(match[2].replace(" ", "")) if match else None
    if match is None or outcome is None or (match[1] or "-") not in colours:
        raise InputError(f"{quoted(text)} is not a result: write 1, ½ or 0.")
    player = headings.read_player(row, columns, 0)
    opponent = Side(
        player.name,
        player.listing.rating,
        player.fide_id,
        player.title,
        player.federation,
        fields.read_serial(row.cell(columns.get("number"))),
    )
    if "number" in columns and opponent.number is None:
        opponent = Side("bye")
    outcomes = (outcome, _OTHER_SIDE.get(outcome, outcome))
    round_number = int(row.cell(columns["round"])[:3])
    return GameRecord(
        row.where, owner, opponent, outcomes, round_number, None, colours[match[1] or "-"]
    )
