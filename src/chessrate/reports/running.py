"""A round's pairings, by board and by name, and the list of entries."""

from chessrate.model.running_results import EnteredPlayer, TournamentState
from chessrate.model.words import count, figure
from chessrate.reports.document import (
    PLAIN,
    WHOLE,
    Block,
    Column,
    Document,
    Heading,
    Line,
    Notes,
    Table,
    Value,
)


def event_title(state: TournamentState) -> str:
    return ": ".join(filter(None, (state.name, state.section))) or "Tournament"


def state_document(state: TournamentState, *, shows: str, explain: bool = False) -> Document:
    """`shows` is boards, entries, all, or nothing but what was done."""
    blocks: list[Block] = [Line(f"{state.done}.")] if state.done else []
    if shows in ("boards", "all") and state.round:
        waiting = sum(board.result is None for board in state.boards)
        blocks += [
            Heading(f"{event_title(state)}, round {state.round} of {state.rounds}"),
            boards_table(state),
        ]
        blocks += [Line(f"{count(waiting, 'result')} to come.")] if waiting else []
        blocks += (
            [Heading(f"Round {state.round}, by name", starts_page=True), names_table(state)]
            if shows == "all"
            else []
        )
    elif shows:
        blocks += [
            Heading(f"{event_title(state)}, {count(state.rounds, 'round')}"),
            entries_table(state),
        ]

    def sheets() -> list[Table]:
        return [
            *([boards_table(state), names_table(state)] if state.round else []),
            entries_table(state),
        ]

    return Document(
        "Pairings" if state.round else "Entries", [*blocks, Notes(state.messages)], sheets, explain
    )


def _idle(state: TournamentState, player: EnteredPlayer) -> str | None:
    """Why a player has no game in the round, if they have none."""
    points = next((bye.points for bye in player.byes if bye.round == state.round), None)
    if points is None:
        return None
    return (
        f"bye, {figure(points)}"
        if points
        else "rests"
        if player.number == state.bye
        else "not paired"
    )


def boards_table(state: TournamentState) -> Table:
    players = {player.number: player for player in state.players}

    def side(player: EnteredPlayer) -> list[Value]:
        return [player.number, player.name, player.rating, player.points_before]

    rows: list[list[Value]] = [
        [board.board, *side(players[board.white]), board.result or "", *side(players[board.black])]
        for board in state.boards
    ]
    idle = (each for each in state.players if not each.withdrawn)
    rows += [
        [None, *side(each), why, None, None, None, None]
        for each in idle
        if (why := _idle(state, each))
    ]
    columns = [
        [
            Column(f"{colour} no", WHOLE, is_minor=True),
            Column(colour),
            Column(f"{colour[0]} rating", WHOLE, is_minor=True),
            Column(f"{colour[0]} points", PLAIN, is_minor=True),
        ]
        for colour in ("White", "Black")
    ]
    return Table(
        "By board", [Column("Board", WHOLE), *columns[0], Column("Result"), *columns[1]], rows
    )


def names_table(state: TournamentState) -> Table:
    names = {player.number: player.name for player in state.players}
    seats: dict[int, list[Value]] = {}
    for board in state.boards:
        seats[board.white] = [board.board, "White", names[board.black]]
        seats[board.black] = [board.board, "Black", names[board.white]]
    rows = [
        [each.name, *seats.get(each.number, [None, None, _idle(state, each)])]
        for each in sorted(state.players, key=lambda player: player.name.casefold())
        if each.number in seats or not each.withdrawn
    ]
    return Table(
        "By name",
        [Column("Name"), Column("Board", WHOLE), Column("Colour"), Column("Opponent")],
        rows,
    )


def entries_table(state: TournamentState) -> Table:
    def status(player: EnteredPlayer) -> str | None:
        byes = [f"bye in round {bye.round}" for bye in player.byes if bye.round > state.paired]
        words = ["withdrawn"] if player.withdrawn else ["checked in"] * player.checked_in + byes
        return ", ".join(words) or None

    columns = [Column("No", WHOLE), Column("Title"), Column("Name"), Column("Rating", WHOLE)]
    columns += [Column(title, is_minor=True) for title in ("ID", "Federation", "Club")]
    columns.append(Column("Status"))
    rows: list[list[Value]] = [
        [p.number, p.title, p.name, p.rating, p.id, p.federation, p.club, status(p)]
        for p in state.players
    ]
    table = Table("Entries", columns, rows)
    return table.without_empty_columns() if rows else table
