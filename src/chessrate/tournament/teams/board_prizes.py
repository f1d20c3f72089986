"""The best players on each board. The limits are the European Chess Union's (rule B.7)."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from chessrate.model.league import League
from chessrate.model.notes import Note, assumption
from chessrate.model.team_results import BoardPrize
from chessrate.model.tournament import Player
from chessrate.model.words import count
from chessrate.tournament.ranking import places_by
from chessrate.tournament.teams.scores import TeamScores
from chessrate.tournament.teams.settings import PERCENTAGE, PERFORMANCE, TeamSettings

_LEAST_PERCENT, _LEAST_PERCENT_OF_RESERVE = 70, 50
_UNRATED_COUNTS_AS = 1400
_MOST_RESERVES = 2
"""With more, a place in the team's list says little of where someone played."""
_PLACES = 3


class _Game(NamedTuple):
    board: int
    points: float
    opponent_rating: float | None


def board_prizes(
    scores: TeamScores,
    players: Mapping[int, Player],
    team_places: Mapping[int, int],
    settings: TeamSettings,
    notes: list[Note],
) -> Iterator[BoardPrize]:
    league = scores.league
    games = _games_played(league, players)
    rated = [game.opponent_rating is not None for own in games.values() for game in own]
    by = settings.board_prizes or (PERFORMANCE if 2 * sum(rated) > len(rated) else PERCENTAGE)
    is_by_list = all(len(team.players) <= league.boards + _MOST_RESERVES for team in league.teams)
    most = max(Counter(team for m in league.matches for team in m.teams).values(), default=0)
    least, least_of_reserve = (
        settings.min_games or ceil(most * percent / 100)
        for percent in (_LEAST_PERCENT, _LEAST_PERCENT_OF_RESERVE)
    )
    teams = {team.number: team for team in league.teams}
    entries: dict[int, list[tuple[tuple[float, ...], BoardPrize]]] = {}
    for (team, number), own in games.items():
        listed = teams[team].players
        usual = Counter(game.board for game in own).most_common(1)[0][0]
        board_number = listed.index(number) + 1 if is_by_list and number in listed else usual
        points = sum(game.points for game in own)
        if points and len(own) >= (least if board_number <= league.boards else least_of_reserve):
            performance = _performance(own) if by == PERFORMANCE else None
            key = (-(performance or points / len(own)), -len(own), -points, team_places[team])
            entry = BoardPrize(
                board=board_number,
                place=0,
                name=players[number].name,
                team=teams[team].name,
                points=points,
                games=len(own),
                performance=performance,
            )
            entries.setdefault(board_number, []).append((key, entry))
    if entries:
        where = "place in the team's list" if is_by_list else "usual board"
        needed = count(least, "game")
        if is_by_list and least_of_reserve < least:
            needed += f", or {least_of_reserve} for a reserve"
        text = f"Board prizes go by {by}, on each player's {where}. They take {needed}."
        notes.append(assumption("board-prizes", text, "{board_prizes} and {min_games} set these."))
    for _, rivals in sorted(entries.items()):
        places = places_by({at: key for at, (key, _) in enumerate(rivals)})
        for at in sorted(places, key=places.__getitem__):
            if places[at] <= _PLACES:
                yield replace(rivals[at][1], place=places[at])


def _games_played(
    league: League, players: Mapping[int, Player]
) -> dict[tuple[int, int], list[_Game]]:
    """By team and player."""
    games: dict[tuple[int, int], list[_Game]] = {}
    for match in league.matches:
        for board in match.boards:
            for side, (own, other) in enumerate((board.players, board.players[::-1])):
                if own and other and other in players and board.outcomes[side].played:
                    rating = players[other].listing.rating
                    game = _Game(board.number, board.outcomes[side].points, rating)
                    games.setdefault((match.teams[side], own), []).append(game)
    return games


def _performance(games: list[_Game]) -> int:
    # Imported here so that no other command waits for gacrux.
    from chessrate.tournament.engine.tiebreaks import performance

    ratings = [game.opponent_rating or _UNRATED_COUNTS_AS for game in games]
    return performance(sum(game.points for game in games), ratings)
