"""An event as each step reports it."""

from collections.abc import Sequence

from chessrate.formats.running.undo import last_step
from chessrate.model import tournament as model
from chessrate.model.notes import Note
from chessrate.model.running_event import Entry, RunningEvent
from chessrate.model.running_results import Board, Bye, EnteredPlayer, TournamentState
from chessrate.running.kinds import pairing_of
from chessrate.running.results import result_of


def state_of(
    event: RunningEvent, round_number: int, text: str, done: str | None, notes: Sequence[Note]
) -> TournamentState:
    games = enumerate(event.games(round_number), start=1)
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
        rounds=event.rounds,
        paired=event.paired,
        round=round_number,
        boards=tuple(
            Board(n, white.number, black.number, result_of(white, black, round_number))
            for n, (white, black) in games
        ),
        bye=next(idle, None),
        players=tuple(_player(event, entry, round_number) for entry in event.entries.values()),
        done=done,
        undo=last_step(text),
        text=text,
        messages=tuple(notes),
    )


def _player(event: RunningEvent, entry: Entry, round_number: int) -> EnteredPlayer:
    player = entry.player
    byes = {cell.round or 0: cell.outcome for cell in player.cells if not cell.opponent}
    byes |= {number: outcome for number, outcome in entry.requests.items() if number > event.paired}
    groups = (each.numbers for each in event.apart if entry.number in each.numbers)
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
        k=player.listing.k,
        prior_games=player.listing.prior_games,
        points=event.points(player),
        points_before=event.points(player, round_number),
        withdrawn=entry.is_withdrawn,
        checked_in=entry.is_checked_in,
        byes=tuple(Bye(number, outcome.points) for number, outcome in sorted(byes.items())),
        apart_from=tuple(sorted({number for group in groups for number in group} - {entry.number})),
    )
