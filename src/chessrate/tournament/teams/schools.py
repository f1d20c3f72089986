"""The schools' table of an individual event: US Chess rule 28N, and Scholastic Regulations 10.2."""

from collections.abc import Mapping, Sequence

from chessrate.formats.games.matches import team_key
from chessrate.model.errors import InputError
from chessrate.model.notes import Note, assumption
from chessrate.model.scoresheet import Tally
from chessrate.model.standings_results import Standing
from chessrate.model.team_results import TeamStanding
from chessrate.model.words import first_few
from chessrate.tournament.ranking import places_after, places_by

_LEAST_PLAYERS = 2


def schools_table(
    players: Sequence[Standing],
    top: int,
    tallies: Mapping[str, Mapping[int, Tally]],
    notes: list[Note],
) -> list[TeamStanding]:
    """`players` come best first. A school totals its first `top`, in points and in `tallies`."""
    members: dict[str, list[Standing]] = {}
    for player in players:
        if key := team_key(player.team or player.club or ""):
            members.setdefault(key, []).append(player)
    if not members:
        message = "The file does not say which school or club anyone is from."
        raise InputError(message, "top", remedy="Give {players: club}.")
    least = min(top, _LEAST_PLAYERS)
    if lone := [own[0].team or own[0].club or "" for own in members.values() if len(own) < least]:
        text = f"A team needs two players, so these have none: {first_few(lone, 6)}."
        notes.append(assumption("lone-players", text))
    teams = dict(enumerate((own[:top] for own in members.values() if len(own) >= least), start=1))
    points = {number: round(sum(p.points for p in own), 2) for number, own in teams.items()}
    places = places_by({number: (-total,) for number, total in points.items()})
    columns = []
    for code, by_player in tallies.items():
        column = {number: _total(own, by_player) for number, own in teams.items()}
        columns.append(column)
        places = places_after(places, column, code)
    rows = (
        TeamStanding(
            place=places[number],
            number=number,
            name=own[0].team or own[0].club or "",
            match_points=None,
            game_points=points[number],
            tiebreaks=tuple(column[number].value for column in columns),
            players=tuple(player.name for player in own),
        )
        for number, own in teams.items()
    )
    return sorted(rows, key=lambda row: (row.place, row.number))


def _total(players: Sequence[Standing], tallies: Mapping[int, Tally]) -> Tally:
    values = [tallies[p.number].value for p in players if p.number in tallies]
    known = [value for value in values if value is not None]
    return Tally(round(sum(known), 5) if known else None)
