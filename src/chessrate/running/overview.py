"""An event as its followers see it: the round, the standings, and what it does to each rating."""

from typing import NamedTuple

from chessrate.formats.files.source import Reading, from_bytes
from chessrate.formats.running.announced import announced_prizes
from chessrate.formats.running.event_file import read_event
from chessrate.games.tournaments import read_tournaments
from chessrate.model.errors import InputError
from chessrate.model.event_results import EventResult
from chessrate.model.notes import Note, warning
from chessrate.model.running_results import TournamentState
from chessrate.model.standings_results import StandingsResult
from chessrate.model.tournament import Tournament
from chessrate.running.rounds import first_open_round
from chessrate.running.setup import with_rounds_for_field
from chessrate.running.state import state_of
from chessrate.systems.base import Lists
from chessrate.tournament.rating import RateSettings, rate_sections
from chessrate.tournament.sections import SectionSettings, prepare
from chessrate.tournament.standings import StandingsSettings, standings_of

# These go without saying while an event is in progress.
_OBVIOUS = ("no-games", "games-to-play", "rounds-to-pair")


class Overview(NamedTuple):
    state: TournamentState
    standings: StandingsResult
    """With the prizes, once the last game is over."""
    rated: EventResult | None
    """The first list that the event is rated on. None until there is a round to rate."""
    notes: tuple[Note, ...]
    """With no remedies, since those are options of other commands."""


def overview_of(text: str, lists: Lists, after: int | None = None) -> Overview:
    """With `after`, the standings and the ratings leave out the later rounds."""
    event = with_rounds_for_field(read_event(text.replace("\r\n", "\n"), []))
    state = state_of(event, event.paired, text, None, ())
    tournament = _as_filed(text) if event.entries else event.as_tournament()
    prizes, share = announced_prizes(tournament)
    is_over = 0 < state.paired == state.rounds and not first_open_round(event)
    won = prizes if is_over and not after else ()
    standings = standings_of(tournament, StandingsSettings(after=after, prizes=won, share=share))
    notes, rated = list(standings.messages), None
    if event.paired:
        try:
            sections = prepare(
                [_up_to(tournament, after) if after else tournament], SectionSettings(), lists
            )
            rated = rate_sections(sections, RateSettings()).events[0]
            notes += rated.messages
        except InputError as error:
            notes.append(warning("not-rated", f"There are no rating changes. {error.cause}"))
    shown = (note._replace(remedy="") for note in notes if note.code not in _OBVIOUS)
    return Overview(state, standings, rated, tuple(dict.fromkeys(shown)))


def _up_to(tournament: Tournament, last: int) -> Tournament:
    players = (
        player._replace(cells=tuple(c for c in player.cells if (c.round or 0) <= last), points=None)
        for player in tournament.players
    )
    return tournament._replace(players=tuple(players))


def places_in(text: str) -> dict[int, int]:
    """Each player's place, by the event's tie-breaks."""
    standings = standings_of(_as_filed(text), StandingsSettings())
    return {each.number: each.place for each in standings.players}


def _as_filed(text: str) -> Tournament:
    """Read as `standings` and `rate` read it, so that they all agree."""
    return read_tournaments([from_bytes("the event", text.encode())], Reading())[0]
