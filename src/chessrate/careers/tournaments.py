"""Whole tournaments in a player's record, under the rules that `rate` would choose."""

from collections import defaultdict
from collections.abc import Sequence

from chessrate.model.logged_game import LoggedGame
from chessrate.systems.base import Lists, System
from chessrate.systems.sections import Section
from chessrate.tournament.sections import SectionSettings, completed, section_of


def with_sections(
    games: Sequence[LoggedGame], system: System, usual_kind: str, lists: Lists
) -> tuple[list[LoggedGame], dict[int, Section]]:
    """The games, with their events' days, lists and ratings; and each section, by its id."""
    own = defaultdict(list)
    for game in games:
        if game.entry:
            own[id(game.entry[0])].append(game)
    sections = {}
    result = [game for game in games if not game.entry]
    for key, some in own.items():
        assert some[0].entry
        tournament, number = some[0].entry
        # A log of the same games may supply the days and the list that the crosstable lacks.
        days = [day for game in some for day in (game.start, game.day, game.end) if day]
        start, end = min(days, default=None), max(days, default=None)
        tournament = tournament._replace(
            start=start, end=end, time_control=tournament.time_control or some[0].time_control
        )
        section = section_of(tournament, SectionSettings(system.name))
        if (
            any(note.code == "default-kind" for note in section.tournament.notes)
            and section.kind == system.kinds[0]
        ):
            kind = some[0].kind if some[0].kind in system.kinds else usual_kind
            section = section_of(
                tournament, SectionSettings(system.name, event_options={"kind": kind})
            )
        section = sections[key] = completed(section, lists)
        ratings = {
            player.name: player.listing.rating or player.standard_rating
            for player in section.players
        }
        player = next(each for each in section.players if each.number == number)
        result += [
            game._replace(
                start=start,
                end=end,
                kind=section.kind,
                time_control=section.time_control,
                opponent_rating=ratings.get(game.opponent) or game.opponent_rating,
                own_rating=player.listing.rating,
                own_marks=player.listing.marks,
            )
            for game in some
        ]
    return result, sections
