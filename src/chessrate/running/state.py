"""An event as each step reports it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from chessrate.formats.running.undo import last_step
from chessrate.model import tournament as model
from chessrate.model.grades import grade_name
from chessrate.model.notes import Note
from chessrate.model.running_event import Entry, RunningEvent
from chessrate.model.running_results import Board, Bye, EnteredPlayer, TournamentState
from chessrate.running.entries import left_early
from chessrate.running.kinds import pairing_of
from chessrate.running.results import result_of


def state_of(
    event: RunningEvent, round_number: int, text: str, done: str | None, notes: Sequence[Note]
) -> TournamentState:
    games = event.numbered_games(round_number).items()
    rest = model.ABSENT if event.cycles else model.PAIRING_BYE
    idle = (
        each.number
        for each in event.entries.values()
        if round_number and each.cell(round_number).outcome == rest
    )
    return TournamentState(
        name=event.header.name,
        section=event.settings.get("section"),
        system=event.header.system,
        pairing=pairing_of(event),
        scoring=event.scoring[:3],
        bye_points=event.scoring.pairing_bye,
        rounds=event.rounds,
        paired=event.paired,
        round=round_number,
        boards=tuple(
            Board(n, white.number, black.number, result_of(white, black, round_number))
            for n, (white, black) in games
        ),
        bye=next(idle, None),
        players=tuple(_players(event, round_number)),
        done=done,
        undo=last_step(text),
        text=text,
        messages=tuple(notes),
    )


def as_counted(event: RunningEvent) -> RunningEvent:
    """Without the points of games that involve someone who left a round robin early."""
    gone = left_early(event)
    entries = []
    for entry in event.entries.values() if gone else ():
        cells = (c for c in entry.player.cells if not {entry.number, c.opponent} & gone)
        entries.append(entry._replace(player=entry.player._replace(cells=tuple(cells))))
    return event.with_entries(*entries)


def _players(event: RunningEvent, round_number: int) -> Iterator[EnteredPlayer]:
    paired, counted = event.paired, as_counted(event)
    apart: dict[int, set[int]] = {}
    for rule in event.apart:
        for number in rule.numbers if rule.last_round > paired else ():
            apart.setdefault(number, set()).update(set(rule.numbers) - {number})
    for number, entry in event.entries.items():
        byes = {cell.round or 0: cell.outcome for cell in entry.player.cells if not cell.opponent}
        byes |= {n: outcome for n, outcome in entry.requests.items() if n > paired}
        yield _player(event, counted.entries[number], round_number, byes, apart.get(number, ()))


def _player(
    event: RunningEvent,
    entry: Entry,
    round_number: int,
    byes: Mapping[int, model.Outcome],
    apart_from: Iterable[int],
) -> EnteredPlayer:
    player = entry.player
    return EnteredPlayer(
        number=player.number,
        name=player.name,
        rating=player.listing.rating,
        id=player.id_in(event.header.rated_by),
        title=player.title or None,
        federation=player.federation,
        born=str(player.born) if player.born else None,
        sex=player.sex,
        club=player.club,
        grade=None if player.grade is None else grade_name(player.grade),
        k=player.listing.k,
        prior_games=player.listing.prior_games,
        points=event.points(player),
        points_before=event.points(player, round_number),
        deducted=player.deducted,
        withdrawn=entry.is_withdrawn,
        checked_in=entry.is_checked_in,
        byes=tuple(Bye(n, event.scoring.points(bye)) for n, bye in sorted(byes.items())),
        apart_from=tuple(sorted(apart_from)),
    )
