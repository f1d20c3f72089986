"""Saved answers of US Chess's ratings API: a section's standings, on one page or several."""

from collections.abc import Sequence
from typing import NamedTuple

from chessrate.formats import fields
from chessrate.formats.crosstables.mirror import check_crosstable, check_rounds
from chessrate.formats.json_fields import Node
from chessrate.formats.uschess.cells import SYSTEM_LETTERS, make_listing, us_chess_event, with_lists
from chessrate.model import tournament as model
from chessrate.model.errors import InputError, located
from chessrate.model.ids import USA, ids_of, read_member_id
from chessrate.model.numbers import read_number
from chessrate.model.place import Place
from chessrate.model.tournament import Cell, Official, Player, Tournament

_OUTCOMES = {
    "Win": model.WIN,
    "Draw": model.DRAW,
    "Loss": model.LOSS,
    "WinAsym": model.WIN,
    "DrawAsym": model.DRAW,
    "LossAsym": model.LOSS,
    "WinForfeit": model.FORFEIT_WIN,
    "Forfeit": model.FORFEIT_LOSS,
    "DrawForfeit": model.UNPLAYED_DRAW,
    "ByeFull": model.FULL_BYE,
    "ByeHalf": model.HALF_BYE,
    "Unpaired": model.ABSENT,
    "NotReported": model.PENDING,
    "ReportNoResult": model.ABSENT,
}
_COLOURS = {"White": model.WHITE, "Black": model.BLACK}


class StandingsPage(NamedTuple):
    file: str
    rows: list[Node]
    offset: int
    has_previous: bool
    has_next: bool


def is_standings(root: Node) -> bool:
    items = root.members.get("items")
    return isinstance(items, list) and any(
        isinstance(item, dict) and "roundOutcomes" in item for item in items[:1]
    )


def read_page(root: Node, file: str) -> StandingsPage:
    previous, following = (
        bool(root.members.get(key)) for key in ("hasPreviousPage", "hasNextPage")
    )
    return StandingsPage(
        file, root.children("items"), root.whole("offset") or 0, previous, following
    )


def join_pages(
    first: StandingsPage, others: Sequence[StandingsPage]
) -> tuple[Tournament, list[StandingsPage]]:
    """The section that starts on `first`, and the pages of `others` that it used."""
    pages = [first]
    while pages[-1].has_next:
        offset = pages[-1].offset + len(pages[-1].rows)
        opponents = {
            outcome.text("opponentPlayerId")
            for page in pages
            for row in page.rows
            for outcome in row.children("roundOutcomes")
        }
        following = [page for page in others if page.offset == offset]
        if not following:
            raise missing_page(pages[-1], f"Offset={offset}")
        # Pages of two sections are told apart by whom the earlier pages' players met.
        pages.append(
            max(following, key=lambda page: sum(r.text("playerId") in opponents for r in page.rows))
        )
    with located(Place(", ".join(page.file for page in pages))):
        return _section([row for page in pages for row in page.rows], first.file), pages[1:]


def missing_page(page: StandingsPage, which: str) -> InputError:
    return InputError(
        f"A page of these standings is missing: save the one with {which} too, "
        "and give all the pages together.",
        place=Place(page.file),
    )


def _section(rows: list[Node], file: str) -> Tournament:
    ordinals = {row.text("playerId"): row.whole("ordinal") for row in rows if row.text("playerId")}
    tournament = us_chess_event()._replace(file=file)
    players = [_player(row, ordinals) for row in rows]
    outcomes = [outcome for row in rows for outcome in row.children("roundOutcomes")]
    # In a round robin the two sides of a game need not be under the same round.
    if any(
        outcome.whole("opponentRoundNumber") not in (None, 0, outcome.whole("roundNumber"))
        for outcome in outcomes
    ):
        players = [
            player._replace(cells=tuple(cell._replace(round=None) for cell in player.cells))
            for player in players
        ]
    return with_lists(check_crosstable(tournament, players))


def _player(row: Node, ordinals: dict[str, int | None]) -> Player:
    number = row.whole("ordinal")
    if not number:
        raise row.fault("ordinal", "a number from 1")
    outcomes = row.children("roundOutcomes")
    check_rounds(len(outcomes))
    cells = tuple(_cell(outcome, ordinals) for outcome in outcomes)
    lists = {}
    for entry in row.children("ratings"):
        if kind := SYSTEM_LETTERS.get(entry.text("ratingSystem")):
            with located(Place(row=number)):
                before, after = (
                    fields.read_rating(entry.text(f"{when}Decimal") or entry.text(when))
                    for when in ("preRating", "postRating")
                )
            exact = bool(entry.text("postRatingDecimal"))
            official = Official(after, has_decimals=exact) if after else None
            games_after = entry.whole("postProvisionalGameCount") or None
            lists[kind] = make_listing(cells, before, None, official, games_after)
    return Player(
        number,
        f"{row.text('firstName')} {row.text('lastName')}".strip(),
        Place(row=number),
        cells=cells,
        lists={(USA, kind): each for kind, each in lists.items()},
        ids=ids_of(USA, read_member_id(row.text("memberId"))),
        points=read_number(row.text("score")),
    )


def _cell(node: Node, ordinals: dict[str, int | None]) -> Cell:
    outcome = _OUTCOMES.get(node.text("outcome"))
    if outcome is None:
        raise node.fault("outcome", "a known result, such as Win, Draw or Loss")
    opponent = ordinals.get(node.text("opponentPlayerId")) or node.whole("opponentOrdinal") or None
    if opponent is None and outcome.played:
        raise node.fault("opponentOrdinal", "given for a game that was played")
    if opponent is None and outcome is model.PENDING:
        outcome = model.ABSENT
    colour = _COLOURS.get(node.text("color"))
    one_sided = node.text("outcome").endswith("Asym")
    return Cell(node.whole("roundNumber") or None, opponent, colour, outcome, None, one_sided)
