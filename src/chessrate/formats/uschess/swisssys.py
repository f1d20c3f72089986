"""SwissSys 11's saved tournament. Its overview can hold a passcode, so little is read from it."""

from chessrate.formats import fields
from chessrate.formats.crosstables.mirror import check_crosstable, check_rounds
from chessrate.formats.json_fields import Node
from chessrate.formats.schedule import with_dates, with_time_control
from chessrate.formats.uschess.cells import CODES, COLOURS, us_chess_event
from chessrate.model import tournament as model
from chessrate.model.errors import InputError, located
from chessrate.model.ids import USA, ids_of, read_member_id
from chessrate.model.place import Place
from chessrate.model.tournament import Cell, Listing, Player, Tournament
from chessrate.model.words import quoted

_CODES = (
    {"+": model.WIN, "=": model.DRAW, "-": model.LOSS}
    | {letter: CODES[letter] for letter in "XFZBHU"}
    | dict.fromkeys(("", "~"), model.PENDING)
)


def is_swisssys(root: Node) -> bool:
    return "Sections" in root.members


def read_swisssys(root: Node) -> list[Tournament]:
    members = root.members.get("Overview")
    overview = Node(members if isinstance(members, dict) else {}, "Overview.")
    sections = []
    for section in root.children("Sections"):
        name = section.text("Section name")
        players = [_player(node) for node in section.children("Players")]
        control = section.text("Section time control") or overview.text("Tournament time controls")
        tournament = with_dates(
            us_chess_event(overview.text("Tournament title"), name),
            overview.text("Starting date"),
            overview.text("Ending date"),
            american=True,
        )
        tournament = with_time_control(tournament, [control])
        if players:
            with located(Place(part=name or section.path)):
                sections.append(check_crosstable(tournament, players))
    return sections


def _player(node: Node) -> Player:
    number = node.whole("Pair number")
    if not number:
        raise node.fault("Pair number", "a number from 1")
    results = node.items("Results")
    check_rounds(len(results))
    with located(Place(part=node.path.rstrip("."))):
        return Player(
            number,
            node.text("Name"),
            Place(row=number),
            Listing(fields.read_rating(node.text("Rating"))),
            tuple(_cell(str(text), number) for number, text in enumerate(results, start=1)),
            ids=ids_of(USA, read_member_id(node.text("ID"))),
        )


def _cell(text: str, round_number: int) -> Cell:
    code, opponent, colour, *_ = [part.strip() for part in f"{text};;".upper().split(";")]
    if code not in _CODES or not (opponent or "0").lstrip("-").isdecimal() or len(opponent) > 5:
        raise InputError(
            f"The result {quoted(text)} in round {round_number} is not one that is known: "
            "export the rating report's DBF files instead."
        )
    if opponent.startswith("-") or not int(opponent or 0):
        outcome = _CODES[code]
        is_bye = outcome.played or outcome is model.PENDING
        return Cell(
            round_number, None, None, model.BYE_BY_POINTS[outcome.points] if is_bye else outcome
        )
    return Cell(round_number, int(opponent), COLOURS.get(colour), _CODES[code])
