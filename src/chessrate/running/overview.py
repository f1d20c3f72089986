"""An event as its followers see it: the round, the standings, and what it does to each rating."""

from dataclasses import replace
from typing import NamedTuple

from chessrate.formats.running.announced import announced_prizes, announced_top
from chessrate.model.errors import InputError
from chessrate.model.event_results import EventResult
from chessrate.model.forecast_results import ForecastResult
from chessrate.model.notes import Note, warning
from chessrate.model.running_results import TournamentState
from chessrate.model.standings_results import StandingsResult
from chessrate.model.tournament import Tournament
from chessrate.running.filing import as_filed, opened
from chessrate.running.rounds import first_open_round
from chessrate.running.state import state_of
from chessrate.systems.base import Lists
from chessrate.tournament.forecast.event import ForecastSettings, forecast_of
from chessrate.tournament.rating import RateSettings, rate_sections
from chessrate.tournament.scoring import up_to
from chessrate.tournament.sections import SectionSettings, prepare, section_of
from chessrate.tournament.standings import StandingsSettings, standings_of
from chessrate.tournament.teams.settings import TeamSettings

# These go without saying while an event is in progress, or its sheets say them.
_OBVIOUS = (
    "no-games",
    "games-to-play",
    "rounds-to-pair",
    "points-deducted",
    "scoring",
    "points-differ",
)


class Overview(NamedTuple):
    state: TournamentState
    standings: StandingsResult
    """With the prizes, once the last game is over."""
    rated: EventResult | None
    """The first list that the event is rated on. None until there is a round to rate."""
    notes: tuple[Note, ...]
    """With no remedies, since those are options of other commands."""
    has_forecast: bool
    """Whether the organiser wants one published, and the event is under way."""


def overview_of(text: str, lists: Lists, after: int | None = None) -> Overview:
    """With `after`, the standings and the ratings leave out the later rounds."""
    event = opened(text, [])
    after = None if after == event.paired else after
    state = state_of(event, event.paired, text, None, ())
    if after:
        # A later round's deduction is not in these standings.
        lost = {n: up_to(each.player, after).deducted for n, each in event.entries.items()}
        players = tuple(replace(each, deducted=lost[each.number]) for each in state.players)
        state = replace(state, players=players)
    tournament = as_filed(text) if event.entries else event.as_tournament()
    prizes, share = announced_prizes(tournament)
    is_over = 0 < state.paired == state.rounds and not first_open_round(event)
    won = prizes if is_over and not after else ()
    teams = TeamSettings(top=announced_top(tournament))
    settings = StandingsSettings(after=after, prizes=won, share=share, teams=teams)
    standings = standings_of(tournament, settings)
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
    has_forecast = bool(event.settings.get("live_forecast") and event.paired) and not is_over
    return Overview(state, standings, rated, tuple(dict.fromkeys(shown)), has_forecast)


def forecast_now(overview: Overview) -> ForecastResult:
    tournament = as_filed(overview.state.text)
    settings = ForecastSettings(prizes=announced_prizes(tournament)[0])
    return forecast_of(tournament, section_of(tournament, SectionSettings()).kind, settings)


def _up_to(tournament: Tournament, last: int) -> Tournament:
    players = (up_to(player, last)._replace(points=None) for player in tournament.players)
    return tournament._replace(players=tuple(players))
