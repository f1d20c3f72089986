"""The tournament that a list of games adds up to."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from chessrate.formats.crosstables.mirror import check_size
from chessrate.formats.games.matches import (
    fixtures_of,
    is_for_no_players,
    league_of,
    on_respelled_teams,
    team_key,
    with_empty_boards,
)
from chessrate.formats.results import is_penalty, penalty_note
from chessrate.model import tournament as model
from chessrate.model.game_record import GameRecord, Side
from chessrate.model.identity import (
    People,
    identified,
    with_namesakes_numbered,
    without_id,
    without_number,
)
from chessrate.model.ids import FIDE, ids_of
from chessrate.model.names import is_bye
from chessrate.model.notes import assumption
from chessrate.model.options import settings_of
from chessrate.model.place import Place
from chessrate.model.tournament import (
    EARLIEST_RATING,
    AsPlayed,
    Cell,
    Listing,
    Outcome,
    Player,
    Tournament,
    group_of,
)

Value = TypeVar("Value")


class Pairing(NamedTuple):
    game: GameRecord
    players: tuple[int | None, int | None]
    """As `People.pair` gives them."""


def with_games(tournament: Tournament, games: Sequence[GameRecord]) -> Tournament:
    """For games that no other file can add to."""

    games = with_namesakes_numbered(games)

    def build(people: People) -> Tournament:
        return with_pairings(
            tournament, [Pairing(each, people.pair(each)) for each in games], people
        )

    return identified(build)


def with_pairings(
    tournament: Tournament, pairings: Sequence[Pairing], people: People
) -> Tournament:
    if all(each.game.day for each in pairings):
        pairings = sorted(pairings, key=lambda each: (each.game.day, each.game.round or 0))
    if not (fixtures := fixtures_of([each.game for each in pairings])):
        pairings = [each for each in pairings if not is_for_no_players(each.game)]
    else:
        rounds = {at: fixture.round for fixture in fixtures for at in fixture.games}
        if any(pairings[at].game.round != number for at, number in rounds.items()):
            text = "The file does not give each match a round of its own, so some were chosen here."
            tournament = tournament.noting(assumption("rounds-chosen", text))
        pairings = [
            Pairing(with_empty_boards(game)._replace(round=rounds.get(at, game.round)), players)
            for at, (game, players) in enumerate(pairings)
        ]
    entries = _Entries(pairings, people)
    numbers = [entries.add(pairing) for pairing in pairings]
    league = league_of(fixtures, [each.game for each in pairings], numbers) if fixtures else None
    has_titles = any(side.title is not None for entry in entries.all for side in entry.sides)
    teams = {team_key(team.name): team.name for team in league.teams} if league else None
    players = tuple(entry.player(teams, has_titles=has_titles) for entry in entries.all)
    check_size(players)
    if group := group_of(p for p, e in zip(players, entries.all, strict=True) if e.rating_changes):
        text = f"The rating differs from game to game for {group}; the earliest is used."
        remedy = "To update ratings after every game, use {chessrate history}."
        tournament = tournament.noting(assumption(EARLIEST_RATING, text, remedy))
    if penalties := sum([is_penalty(*each.game.outcomes) for each in pairings]):
        tournament = tournament.noting(penalty_note(penalties))
    if league:
        tournament = tournament.noting(*on_respelled_teams(league))
    return tournament._replace(players=players, league=league)


def _first(values: Iterable[Value | None]) -> Value | None:
    return next(filter(None, values), None)


class _Entry(NamedTuple):
    """One player, while their games are being collected."""

    number: int
    name: str
    fide_id: int | None
    where: Place
    sides: list[Side]
    cells: list[Cell]

    @property
    def rating_changes(self) -> bool:
        return len({side.rating for side in self.sides} - {None}) > 1

    def player(self, teams: Mapping[str, str] | None, *, has_titles: bool) -> Player:
        """`teams` has the names by their keys. In any other event, a side's team is its club."""
        named = Counter(side.team for side in self.sides if side.team).most_common(1)
        team = named[0][0] if named else None
        cells, rounds = self.cells, {cell.round for cell in self.cells} - {None}
        if len(rounds) == len(cells):
            cells = sorted(cells, key=lambda cell: cell.round or 0)
        rated = next((side for side in self.sides if side.rating), Side(""))
        return Player(
            self.number,
            self.name,
            self.where,
            settings_of(Listing, dict(rated.marks, rating=rated.rating)),
            tuple(cells),
            ids=ids_of(FIDE, self.fide_id),
            # Where titles are recorded at all, a player with none is untitled, and not unknown.
            title=_first(side.title for side in self.sides) or ("" if has_titles else None),
            federation=_first(side.federation for side in self.sides),
            club=None if teams else team,
            team=teams.get(team_key(team)) if teams and team else None,
        )


class _Entries:
    """A number says who a player is within the event. Those who have none are numbered after."""

    def __init__(self, pairings: Sequence[Pairing], people: People) -> None:
        self._people = people
        self._by_key: dict[object, _Entry] = {}
        self.all = self._by_key.values()
        sides = [
            pair for each in pairings for pair in zip(each.players, each.game.sides, strict=True)
        ]
        self._numbers = {player: side.number for player, side in sides if side.number}
        self._numbers.pop(None, None)
        self._last_number = max((side.number or 0 for _, side in sides), default=0)

    def add(self, pairing: Pairing) -> tuple[int | None, int | None]:
        """Gives the two players' numbers."""
        game, players = pairing
        sides = [side._replace(rating=self._people.rating_of(side)) for side in game.sides]
        if any(is_bye(side.name) for side in sides):
            first, second = (
                None if is_bye(side.name) else self._add_bye(side, player, outcome, game)
                for side, player, outcome in zip(sides, players, game.outcomes, strict=True)
            )
            return first, second
        nameless = [p is None and not s.number for p, s in zip(players, sides, strict=True)]
        if all(nameless):
            sides = [Side("?"), Side("?")]
        entries = [self._find(*each, game.where) for each in zip(sides, players, strict=True)]
        left_out = game.left_out
        if any(unnamed and not side.rating for unnamed, side in zip(nameless, sides, strict=True)):
            left_out = "a player has no name"
        elif entries[0] is entries[1]:
            left_out = "both sides have the same name"
        for at, colour in enumerate((game.first_colour, game.turned_round().first_colour)):
            as_played = AsPlayed(
                game.day, sides[at].rating, sides[1 - at].rating, game.time_control
            )
            cell = Cell(
                game.round,
                entries[1 - at].number,
                colour,
                game.outcomes[at],
                left_out,
                has_unequal_clocks=game.has_unequal_clocks,
                as_played=as_played,
            )
            entries[at].cells.append(cell)
        return entries[0].number, entries[1].number

    def _add_bye(self, side: Side, player: int | None, outcome: Outcome, game: GameRecord) -> int:
        entry = self._find(side, player, game.where)
        entry.cells.append(Cell(game.round, None, None, model.BYE_BY_POINTS[outcome.points]))
        return entry.number

    def _find(self, side: Side, player: int | None, where: Place) -> _Entry:
        number = side.number or self._numbers.get(player)
        # Two rated players with no name need not be the same person.
        key = (
            ("number", number) if number else object() if player is None and side.rating else player
        )
        if key not in self._by_key:
            self._last_number += number is None
            name, fide_id = side.name if number else "?", None
            if player is not None:
                fide_id = self._people.ids.get(player)
                name = without_number(without_id(self._people.names[player], fide_id), number)
            self._by_key[key] = _Entry(number or self._last_number, name, fide_id, where, [], [])
        self._by_key[key].sides.append(side)
        return self._by_key[key]
