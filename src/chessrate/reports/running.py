"""A round's pairings, by board and by name, and the list of entries."""

from collections.abc import Sequence

from chessrate.model.running_results import EnteredPlayer, TournamentState
from chessrate.model.scoresheet import Scoring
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
from chessrate.tournament.scoring import deducted_in_words


def event_title(state: TournamentState) -> str:
    return ": ".join(filter(None, (state.name, state.section))) or "Tournament"


def scoring_lines(state: TournamentState) -> list[Line]:
    """What a reader needs, to make the points agree with the results."""
    win, draw, loss = state.scoring
    scoring = Scoring(win, draw, loss, pairing_bye=state.bye_points)
    texts = (
        f"{scoring.in_words}." if scoring != Scoring() else "",
        deducted_in_words((player.name, player.deducted) for player in state.players),
    )
    return [Line(text) for text in texts if text]


def state_document(state: TournamentState, *, shows: str, explain: bool = False) -> Document:
    """`shows` is boards, entries, all, or nothing but what was done."""
    states = (state, *state.other_sections)
    blocks: list[Block] = []
    if shows:
        for each in states:
            blocks += _section_blocks(each, shows, starts_page=each is not state)
    notes = dict.fromkeys(note for each in states for note in each.messages)
    done = [Line(f"{text}.") for text in dict.fromkeys(each.done for each in states) if text]

    def sheets() -> list[Table]:
        begun = [each for each in states if each.round]
        kinds = [(boards_table, begun), (names_table, begun), (entries_table, states)]
        return [in_one([(each, table(each)) for each in own]) for table, own in kinds if own]

    title = "Pairings" if state.round else "Entries"
    return Document(title, [*done, *blocks, Notes(tuple(notes))], sheets, explain)


def in_one(tables: Sequence[tuple[TournamentState, Table]]) -> Table:
    """The same table of several sections, as one sheet."""
    if len(tables) == 1:
        return tables[0][1]
    columns = {column.title: column for _, table in tables for column in table.columns}
    rows: list[list[Value]] = []
    for state, table in tables:
        titles = [column.title for column in table.columns]
        cells = (dict(zip(titles, row, strict=True)) for row in table.rows)
        rows += [[state.section or state.name, *map(own.get, columns)] for own in cells]
    return Table(tables[0][1].title, [Column("Section"), *columns.values()], rows)


def _section_blocks(state: TournamentState, shows: str, *, starts_page: bool) -> list[Block]:
    blocks: list[Block] = []
    if shows in ("boards", "all") and state.round:
        waiting = sum(board.result is None for board in state.boards)
        blocks += [
            Heading(
                f"{event_title(state)}, round {state.round} of {state.rounds}",
                starts_page=starts_page,
            ),
            boards_table(state),
            *scoring_lines(state),
        ]
        blocks += [Line(f"{count(waiting, 'result')} to come.")] if waiting else []
        blocks += (
            [
                Heading(f"{event_title(state)}, round {state.round}, by name", starts_page=True),
                names_table(state),
            ]
            if shows == "all"
            else []
        )
    else:
        blocks += [
            Heading(
                f"{event_title(state)}, {count(state.rounds, 'round')}", starts_page=starts_page
            ),
            entries_table(state),
        ]
    return blocks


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
    columns += [Column(title, is_minor=True) for title in ("ID", "Federation", "Club", "Grade")]
    columns.append(Column("Status"))
    rows: list[list[Value]] = [
        [p.number, p.title, p.name, p.rating, p.id, p.federation, p.club, p.grade, status(p)]
        for p in state.players
    ]
    table = Table("Entries", columns, rows)
    return table.without_empty_columns() if rows else table
