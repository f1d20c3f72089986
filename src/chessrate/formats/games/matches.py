"""The matches that a list of games falls into, where its sides play for teams."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from chessrate.formats.results import unplayed
from chessrate.model.errors import InputError
from chessrate.model.game_record import GameRecord, Side
from chessrate.model.league import Board, League, Match, Team
from chessrate.model.names import is_bye, is_placeholder, loose_key
from chessrate.model.notes import Note, warning
from chessrate.model.tournament import PENDING, TEAMS_UNCLEAR, Outcome

_LEAST_IN_MATCHES = 0.8
"""The share of the games. The players of an open may name their clubs too."""
_LONGEST_SWISS_DAYS = 30


class Fixture(NamedTuple):
    round: int
    teams: tuple[str, str]
    """As keys."""
    games: list[int]
    """Their places in the list."""


def team_key(name: str) -> str:
    return "" if is_bye(name) else loose_key(name) or name


def fixtures_of(games: Sequence[GameRecord]) -> list[Fixture]:
    """Empty unless it is a team event. A match that the list gives no round is given one."""
    if not any(game.first.team and game.second.team for game in games):
        return []
    keys = {name: team_key(name) for name in {side.team for g in games for side in g.sides}}
    # A board whose round was left out is in that of the same teams' other boards on its day.
    rounds: dict[object, int] = {
        (g.first.team, g.second.team, g.day): g.round for g in games if g.round and g.day
    }
    found: dict[object, list[Fixture]] = {}
    for at, game in enumerate(games):
        teams = keys[game.first.team], keys[game.second.team]
        if all(teams) and teams[0] != teams[1]:
            number = game.round or rounds.get((game.first.team, game.second.team, game.day))
            legs = found.setdefault((frozenset(teams), number or game.day), [])
            if not legs or (not number and _is_return_leg(game, games, legs[-1])):
                legs.append(Fixture(number or 0, teams, []))
            legs[-1].games.append(at)
    fixtures = sorted((leg for legs in found.values() for leg in legs), key=lambda f: f.games[0])
    in_matches = sum(
        len(each.games)
        for each in fixtures
        if len(each.games) > 1 or is_for_no_players(games[each.games[0]])
    )
    if in_matches < _LEAST_IN_MATCHES * len(games):
        return []
    _check_once_each(fixtures, games)
    return _with_rounds(fixtures, games)


def is_for_no_players(game: GameRecord) -> bool:
    """A default, or a match to come, of which only the teams are given."""
    is_bare = not any(side.name or side.rating for side in game.sides)
    return is_bare and bool(game.first.team) and not game.outcomes[0].played


def _check_once_each(fixtures: Sequence[Fixture], games: Sequence[GameRecord]) -> None:
    """Where each board plays two games, it does so in most matches."""
    repeats = []
    for fixture in fixtures:
        boards: dict[object, GameRecord] = {}
        own = (games[at] for at in fixture.games if games[at].board)
        pairs = (
            (boards.setdefault((g.board, g.first.name, g.second.name, g.first_colour), g), g)
            for g in own
        )
        repeats.append(next(((a, b) for a, b in pairs if a is not b and _names([b])), None))
    if 0 < len(found := list(filter(None, repeats))) <= len(fixtures) / 2:
        first, again = found[0]
        raise InputError(
            f"Board {again.board} of {again.first.team} v {again.second.team} is there twice, "
            f"first at {first.where}: delete one, or give it another round.",
            place=again.where,
        )


def _is_return_leg(game: GameRecord, games: Sequence[GameRecord], leg: Fixture) -> bool:
    earlier = [games[at] for at in leg.games]
    if game.board:
        return any(each.board == game.board for each in earlier)
    return bool(_names([game]) & _names(earlier))


def _names(games: Iterable[GameRecord]) -> set[str]:
    return {side.name for game in games for side in game.sides if not is_bye(side.name)} - {""}


def _with_rounds(fixtures: Sequence[Fixture], games: Sequence[GameRecord]) -> list[Fixture]:
    """No team has two matches in a round, even where one was postponed and labelled anew."""
    busy: dict[int, set[str]] = {}
    laid = []
    for fixture in sorted(fixtures, key=lambda each: not each.round):
        # Someone may play for two teams of a club, on different days.
        names = set() if fixture.round else _names(games[at] for at in fixture.games)
        needed = {*fixture.teams, *names}
        free = next(n for n in count(fixture.round or 1) if needed.isdisjoint(busy.get(n, ())))
        busy.setdefault(free, set()).update(needed)
        laid.append(fixture._replace(round=free))
    return sorted(laid, key=lambda each: each.round)


def with_empty_boards(game: GameRecord) -> GameRecord:
    """In a match, a side with neither a name nor a rating did not turn up, and lost by forfeit."""
    is_bare = is_for_no_players(game)
    first, second = (
        side._replace(name="bye") if is_bare or _is_nobody(side, outcome) else side
        for side, outcome in zip(game.sides, game.outcomes, strict=True)
    )
    if not (is_bye(first.name) or is_bye(second.name)):
        return game
    return game._replace(first=first, second=second, outcomes=unplayed(game.outcomes))


def _is_nobody(side: Side, outcome: Outcome) -> bool:
    has_lost = not outcome.points and outcome != PENDING
    return has_lost and is_placeholder(side.name) and not side.rating


def league_of(
    fixtures: Sequence[Fixture],
    games: Sequence[GameRecord],
    players: Sequence[tuple[int | None, int | None]],
) -> League:
    """`players` has the numbers of each game's two sides."""
    spellings = Counter(side.team for game in games for side in game.sides)
    keys = {name: team_key(name) for name in spellings}
    names = {keys[name]: name for name, _ in reversed(spellings.most_common())}
    numbers: dict[str, int] = {}
    seats: dict[str, dict[int, list[int]]] = {}
    matches = []
    for fixture in fixtures:
        boards = []
        for position, at in enumerate(fixture.games, start=1):
            game, pair = games[at], players[at]
            if keys[game.first.team] != fixture.teams[0]:
                game, pair = game.turned_round(), (pair[1], pair[0])
            boards.append(Board(game.board or position, pair, game.outcomes, game.first_colour))
        boards.sort(key=lambda board: board.number)
        if boards[-1].number > 2 * len(boards):  # The hall's tables are numbered straight through.
            boards = [board._replace(number=n) for n, board in enumerate(boards, start=1)]
        for side, team in enumerate(fixture.teams):
            own = seats.setdefault(team, {})
            for board in boards:
                if player := board.players[side]:
                    own.setdefault(player, []).append(board.number)
        home, away = (numbers.setdefault(team, len(numbers) + 1) for team in fixture.teams)
        matches.append(Match(fixture.round, (home, away), tuple(boards)))
    days = [game.day for game in games if game.day]
    is_season = bool(days) and (max(days) - min(days)).days > _LONGEST_SWISS_DAYS
    return League(
        tuple(Team(number, names[key], _in_order(seats[key])) for key, number in numbers.items()),
        tuple(matches),
        max(match.boards[-1].number for match in matches),
        is_round_robin=is_season or None,
    )


def on_respelled_teams(league: League) -> Iterator[Note]:
    """A team whose players are mostly another's, and which never plays when that one does."""
    rounds: dict[int, set[int]] = {}
    for match in league.matches:
        for number in match.teams:
            rounds.setdefault(number, set()).add(match.round)
    first_teams: dict[int, Team] = {}
    for team in sorted(league.teams, key=lambda each: -len(rounds[each.number])):
        theirs = Counter(first_teams.setdefault(player, team) for player in team.players)
        for other, shared in theirs.items():
            is_mostly = shared > max(1, len(team.players) / 2)
            if is_mostly and rounds[team.number].isdisjoint(rounds[other.number]):
                text = f"{team.name} has the players of {other.name}: spell one team one way."
                yield warning(TEAMS_UNCLEAR, text)


def _in_order(seats: dict[int, list[int]]) -> tuple[int, ...]:
    """The list is not given, but a team must sit in its order."""
    return tuple(
        sorted(
            seats, key=lambda player: (sum(seats[player]) / len(seats[player]), -len(seats[player]))
        )
    )
