"""The matches of a TRF. It lists players' games and teams' members, but no matches as such."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from chessrate.formats.trf.team_records import TeamRecords
from chessrate.model import tournament as model
from chessrate.model.errors import InputError
from chessrate.model.league import Board, Match, Team, TeamBye
from chessrate.model.notes import assumption
from chessrate.model.tournament import BLACK, TEAMS_UNCLEAR, Cell, Player, Tournament
from chessrate.model.words import count, quoted

Slot = tuple[int, int]
"""A round, and a team."""


class _Seat(NamedTuple):
    player: int
    cell: Cell


def with_teams(tournament: Tournament) -> Tournament:
    records = TeamRecords(tournament.trf_records)
    known = {player.number for player in tournament.players}
    teams = [
        team._replace(players=tuple(number for number in team.players if number in known))
        for team in records.teams()
    ]
    if not teams:
        return tournament
    names = {number: team.name for team in reversed(teams) for number in team.players}
    if records.says_teams_meet is not False:
        players = tuple(p._replace(team=names.get(p.number)) for p in tournament.players)
        try:
            return _Matches(tournament._replace(players=players), teams, records).tournament()
        except InputError as error:
            if records.says_teams_meet:
                text = f"The games do not fall into matches. {error.cause}"
                return tournament._replace(players=players).noting(assumption(TEAMS_UNCLEAR, text))
    players = tuple(p._replace(club=p.club or names.get(p.number)) for p in tournament.players)
    return tournament._replace(players=players)


class _Matches:
    def __init__(self, tournament: Tournament, teams: Sequence[Team], records: TeamRecords) -> None:
        self._tournament, self._records = tournament, records
        self._teams = {team.number: team for team in teams}
        self._home = {number: team.number for team in reversed(teams) for number in team.players}
        self._line_ups = {
            slot: players for slot, players in records.line_ups().items() if slot[1] in self._teams
        }
        self._lent = {
            (number, player): team
            for (number, team), players in self._line_ups.items()
            for player in players
        }
        self._seats: dict[Slot, list[_Seat]] = {}
        self._opponents = {
            slot: other
            for slot, other in records.opponents().items()
            if {slot[1], other} <= self._teams.keys() and other != slot[1]
        }
        self._opponents |= {(n, other): team for (n, team), other in self._opponents.items()}
        for player in tournament.players:
            for cell in player.cells:
                if cell.round and (cell.opponent or cell.outcome.points == 1):
                    self._seat(player, cell, cell.round)

    def _team_of(self, player: int, round_number: int) -> int | None:
        return self._lent.get((round_number, player)) or self._home.get(player)

    def _seat(self, player: Player, cell: Cell, number: int) -> None:
        team = self._team_of(player.number, number)
        if team is None:
            if cell.opponent:
                raise InputError(f"{player.label} is in no team.")
            return
        self._seats.setdefault((number, team), []).append(_Seat(player.number, cell))
        other = cell.opponent and self._team_of(cell.opponent, number)
        if other and (other == team or self._opponents.setdefault((number, team), other) != other):
            name = quoted(self._teams[team].name)
            raise InputError(f"In round {number}, {name} does not meet one other team.")

    def tournament(self) -> Tournament:
        rules = self._records.rules()
        fullest = max(map(len, self._seats.values()), default=0)
        boards = rules.boards or max([fullest, *map(len, self._line_ups.values())])
        if boards < 2 and not self._records.says_teams_meet:
            raise InputError("No match has two boards.")
        tournament = self._tournament
        if hidden := self._seat_hidden_wins(boards):
            text = f"The points column shows {count(hidden, 'win')} against an empty board."
            tournament = tournament.noting(assumption("hidden-forfeits", text))
        matches = {
            slot: self._match(slot, other, boards)
            for slot, other in sorted(self._opponents.items())
            if slot[1] < other
        }
        for number, teams, outcomes in self._records.forfeits():
            if set(teams) <= self._teams.keys() and (number, min(teams)) not in matches:
                empty = (Board(n + 1, (None, None), outcomes) for n in range(boards))
                matches[number, min(teams)] = Match(number, teams, tuple(empty))
        busy = {(match.round, team) for match in matches.values() for team in match.teams}
        league = rules._replace(
            teams=tuple(self._teams.values()),
            matches=tuple(matches[slot] for slot in sorted(matches) if matches[slot].boards),
            boards=max([boards, *(b.number for m in matches.values() for b in m.boards)]),
            byes=tuple(bye for slot, bye in self._byes().items() if slot not in busy),
        )
        return tournament._replace(league=league)

    def _byes(self) -> dict[Slot, TeamBye]:
        """Some programs mark the team's bye only on its players."""
        marked = (
            TeamBye(*slot, model.PAIRING_BYE)
            for slot, seats in self._seats.items()
            if all(seat.cell.outcome == model.PAIRING_BYE for seat in seats)
        )
        byes = (*marked, *self._records.byes())
        return {(bye.round, bye.team): bye for bye in byes if bye.team in self._teams}

    def _match(self, slot: Slot, other: int, size: int) -> Match:
        """An empty board moves a team's lower players up its list, so the lower place is right."""
        number, team = slot
        seats = [self._seats.get((number, each), []) for each in (team, other)]
        places = self._places(slot, seats[0]) | self._places((number, other), seats[1])
        replies = {seat.player: seat.cell.outcome for seat in seats[1]}
        found = []
        for player, cell in seats[0]:
            place = max(places[player], places.get(cell.opponent or 0, 0))
            own = cell.outcome if cell.opponent else model.FORFEIT_WIN
            theirs = replies.get(cell.opponent or 0, model.FORFEIT_LOSS)
            found.append(Board(place, (player, cell.opponent), (own, theirs), cell.colour))
        unopposed = (model.FORFEIT_LOSS, model.FORFEIT_WIN)
        found += [Board(places[p], (None, p), unopposed) for p, c in seats[1] if not c.opponent]
        boards: list[Board] = []
        for at, board in enumerate(sorted(found, key=lambda each: each.number), start=1):
            above, room = boards[-1].number if boards else 0, size - len(found) + at
            boards.append(board._replace(number=max(min(board.number, room), above + 1)))
        match = Match(number, (team, other), tuple(boards))
        return match.turned_round() if boards and boards[0].first_colour == BLACK else match

    def _places(self, slot: Slot, seats: Sequence[_Seat]) -> dict[int, int]:
        seated = [seat.player for seat in seats]
        order = self._line_ups.get(slot) or [n for n in self._teams[slot[1]].players if n in seated]
        order = [*order, *(number for number in seated if number not in order)]
        return {player: place for place, player in enumerate(order, start=1) if player}

    def _seat_hidden_wins(self, boards: int) -> int:
        """Swiss-Manager shows a win against an empty board only in the points column."""
        owed = Counter(
            {
                player.number: int(player.points - player.scored_points)
                for player in self._tournament.players
                if player.points and player.number in self._home
            }
        )
        found = 0
        while options := {n: own for n in +owed if (own := list(self._open_to(n, boards)))}:
            # Whoever has the least choice goes first.
            player = min(options, key=lambda number: len(options[number]) - owed[number])
            slot = options[player][0]
            cell = Cell(slot[0], None, None, model.FORFEIT_WIN)
            self._seats[slot].append(_Seat(player, cell))
            owed[player] -= 1
            found += 1
        return found

    def _open_to(self, player: int, boards: int) -> Iterator[Slot]:
        """The team's matches that the player missed, and that are a board short."""
        for number in range(1, max((slot[0] for slot in self._opponents), default=0) + 1):
            slot = (number, self._home[player])
            if slot in self._opponents and slot in self._seats:
                own, theirs = (
                    self._seats[slot],
                    self._seats.get((number, self._opponents[slot]), []),
                )
                filled = len(own) + sum(not seat.cell.opponent for seat in theirs)
                if filled < boards and all(seat.player != player for seat in own):
                    yield slot
