"""A rated tournament: the standings, the audit, and each player's card."""

from collections.abc import Iterator, Sequence

from chessrate.model.event_results import EventResult, PlayerResult, RateResult
from chessrate.model.tournament import ABSENT, PENDING
from chessrate.model.words import count, figure
from chessrate.reports.document import (
    CHANGE,
    PLAIN,
    THREE_PLACES,
    WHOLE,
    Bars,
    Block,
    Column,
    Details,
    Document,
    Figures,
    Heading,
    Line,
    Notes,
    Table,
    Value,
    change_figures,
)
from chessrate.reports.norms import norm_blocks, verdict_blocks
from chessrate.reports.player import headline, list_name, player_blocks
from chessrate.systems import find_system

_DIFFERENCE = Figures(lambda value: f"{value:+z.2f}", "+0.00;-0.00;0.00")
_UNREMARKABLE = (ABSENT.name, PENDING.name)
_ONE_PLACE = Figures(lambda value: figure(value, 1), "0.#")


def tournament_document(result: RateResult, *, cards: bool, explain: bool) -> Document:
    """With `cards`, each player's games take the place of the standings."""
    blocks: list[Block] = []
    for event in result.events:
        blocks += [Heading(event.name), Line(_subtitle(event, cards=cards))]
        if cards:
            blocks += [block for player in event.players for block in _card(player, explain)]
        else:
            blocks += [_standings(event), *_audit(event), *norm_blocks(event)]
        blocks.append(Notes(event.messages))
        if not cards:
            blocks += _details(event, explain)
    return Document(
        "Rating report", blocks, lambda: [_all_standings(result), _all_games(result)], explain
    )


def _subtitle(event: EventResult, *, cards: bool) -> str:
    parts = [list_name(event.system, event.kind), str(event.date or "")]
    return ", ".join(filter(None, [*parts, "" if cards else count(len(event.players), "player")]))


def _standings_columns(system: str) -> list[Column]:
    return [
        Column("Place", WHOLE),
        Column("No", WHOLE),
        Column("Name"),
        Column("Score", PLAIN),
        Column("Rating", PLAIN),
        Column("K", _ONE_PLACE),
        Column("Performance", WHOLE),
        Column("Change", change_figures(system)),
        Column("New rating", WHOLE),
        Column("Official", PLAIN),
        Column("Norm"),
        Column("Team", is_minor=True),
    ]


def _standings_row(player: PlayerResult) -> list[Value]:
    return [
        player.place,
        player.number,
        player.name,
        player.points,
        player.rating,
        player.k,
        player.performance,
        player.change,
        player.new_rating,
        _official(player),
        _norm_made(player),
        player.team,
    ]


def _norm_made(player: PlayerResult) -> str | None:
    if player.uschess_norm:
        return player.uschess_norm.title
    return " ".join(verdict.title for verdict in player.norms if verdict.achieved) or None


def _official(player: PlayerResult) -> float | None:
    audit = player.audit
    return (audit.official_rating or audit.official_change) if audit else None


def _standings(event: EventResult) -> Table:
    rows = [_standings_row(player) for player in event.players]
    for player, row in zip(event.players, rows, strict=True):
        row[4], row[8] = (
            row[4] or "unrated",
            row[8] or ("unrated" if player.is_covered else "no figure"),
        )
    return Table("Standings", _standings_columns(event.system), rows).without_empty_columns()


def _audit(event: EventResult) -> Iterator[Block]:
    audited = [(player, player.audit) for player in event.players if player.audit]
    if not audited:
        return
    rows: list[list[Value]] = [
        [player.name, _official(player), audit.difference, audit.cause]
        for player, audit in audited
        if not audit.agrees
    ]
    rows.sort(key=lambda row: -abs(row[2]) if isinstance(row[2], (int, float)) else 0)
    yield Line(
        f"Audit: {len(audited) - len(rows)} of {len(audited)} agree with the official result."
    )
    if rows:
        columns = [Column("Name"), Column("Official", PLAIN), Column("Ours is", _DIFFERENCE)]
        yield Table("Differences", [*columns, Column("Likely cause")], rows)


def _card(player: PlayerResult, explain: bool) -> Iterator[Block]:
    yield Heading(f"{player.name}: {headline(player)}")
    yield Line(f"Number {player.number}, with a score of {figure(player.points)}")
    if audit := player.audit:
        verdict = "which agrees" if audit.agrees else f"which differs. {audit.cause}"
        yield Line(f"Official: {figure(_official(player) or 0)}, {verdict}")
    if unplayed := [each for each in player.unplayed if each.result not in _UNREMARKABLE]:
        rounds = (
            f"{f'round {each.round}: ' if each.round else ''}{each.result}" for each in unplayed
        )
        yield Line(f"Not rated: {'; '.join(rounds)}")
    if player.uschess_norm:
        yield Line(f"Norm: {player.uschess_norm.title}")
    yield from player_blocks(player, explain=explain)
    for norm in player.norms:
        yield from verdict_blocks(norm)


def _details(event: EventResult, explain: bool) -> Iterator[Block]:
    def cards() -> list[Block]:
        return [block for player in event.players for block in _card(player, explain)]

    changes = [(player.name, player.change) for player in event.players if player.change]
    if changes:
        ordered = sorted(changes, key=lambda change: -change[1])
        yield Bars("Rating changes", ordered, change_figures(event.system))
    yield from cards() if explain else [Details("Each player's games", cards)]


def _with_events(result: RateResult, table: Table, events: Sequence[EventResult]) -> Table:
    """Say which event each row belongs to, where there is more than one."""
    if len(result.events) == 1:
        return table
    rows = [
        [*row, event.name, list_name(event.system, event.kind)]
        for row, event in zip(table.rows, events, strict=True)
    ]
    return Table(table.title, [*table.columns, Column("Event"), Column("List")], rows)


def _all_standings(result: RateResult) -> Table:
    pairs = [(event, player) for event in result.events for player in event.players]
    columns = _standings_columns(result.events[0].system)
    columns[1] = Column("Number", WHOLE)
    rows = [[*_standings_row(player), player.id] for _, player in pairs]
    table = Table("Standings", [*columns, Column("ID")], rows)
    return _with_events(result, table, [event for event, _ in pairs])


def _all_games(result: RateResult) -> Table:
    found = [(e, p, game) for e in result.events for p in e.players for game in p.games]
    columns = [
        Column("Name"),
        Column("Round", WHOLE),
        Column("Colour"),
        Column("Opponent"),
        Column("Opponent rating", PLAIN),
        Column("Score", PLAIN),
        Column("Expected", THREE_PLACES),
        Column("Change", CHANGE),
        Column("Not counted"),
    ]
    rows: list[list[Value]] = [
        [
            p.name,
            g.round,
            g.colour,
            g.opponent_name,
            g.opponent,
            g.score,
            g.expected,
            g.change,
            g.reason,
        ]
        for _, p, g in found
    ]
    return _with_events(result, Table("Games", columns, rows), [event for event, _, _ in found])


def players_table(result: RateResult) -> Table:
    """What was known or assumed of everyone, in the form that `players` takes."""
    rows: dict[tuple[int, int], dict[str, Value]] = {}
    for event in result.events:
        columns = ["rating", *(column.name for column in find_system(event.system).columns)]
        for player in event.players:
            # Given back, an assumed value would overrule the facts that were added beside it.
            inputs = vars(player.inputs) | dict.fromkeys(player.inputs.assumed)
            if row := rows.get((event.section, player.number)):
                # A section's second list has columns of its own.
                second = {f"{event.kind}_{name}": value for name, value in inputs.items()}
                row |= {name: second[name] for name in columns if name in second}
                continue
            rows[event.section, player.number] = {
                "section": event.section,
                "number": player.number,
                "id": player.id,
                "name": player.name,
            } | {name: inputs[name] for name in columns if name in inputs}
    names = list(dict.fromkeys(name for row in rows.values() for name in row))
    if len({section for section, _ in rows}) == 1:
        names.remove("section")
    ordered = [[row.get(name) for name in names] for _, row in sorted(rows.items())]
    return Table("Players", [Column(name) for name in names], ordered)
