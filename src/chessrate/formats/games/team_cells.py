"""Which team each side of a row plays for, in a league's sheet."""

from collections.abc import Iterable, Iterator, Sequence

from chessrate.formats.games.matches import team_key
from chessrate.model.game_record import GameRecord
from chessrate.model.identity import person_key
from chessrate.model.names import is_bye, is_placeholder
from chessrate.model.notes import Note, assumption
from chessrate.model.tournament import TEAMS_UNCLEAR


def filled_down(games: Iterable[GameRecord]) -> Iterator[GameRecord]:
    """A sheet often names a match's teams, day and division on its first board alone."""
    above = None
    for game in games:
        if above and not (game.first.team or game.second.team) and game.board != 1:
            game = _with_teams(game, above.first.team, above.second.team)._replace(
                event=game.event or above.event,
                day=game.day or above.day,
                round=game.round or above.round,
            )
        yield game
        above = game if game.first.team and game.second.team else None


def placed_by_colour(games: Sequence[GameRecord], notes: list[Note]) -> list[GameRecord]:
    """For a sheet with a home and an away team, but a White and a Black player.

    Someone who plays in two matches is in the team that they have in common. Colours alternate
    down the boards, which places the rest of that match.
    """
    possible: dict[str, set[str]] = {}
    for game in games:
        for side in game.sides:
            if side.name and not (is_bye(side.name) or is_placeholder(side.name)):
                teams = {team_key(each.team) for each in game.sides}
                possible.setdefault(person_key(side.name), teams).intersection_update(teams)

    def is_home_white(game: GameRecord) -> bool | None:
        own = (possible.get(person_key(side.name), set()) for side in game.sides)
        votes = {
            (team_key(game.first.team) in teams) == is_white
            for teams, is_white in zip(own, (True, False), strict=True)
            if len(teams) == 1
        }
        return votes.pop() if len(votes) == 1 else None

    def match_of(game: GameRecord) -> object:
        return game.first.team, game.second.team, game.round, game.day

    known = [is_home_white(game) for game in games]
    on_odd_boards: dict[object, set[bool]] = {}
    for game, is_white in zip(games, known, strict=True):
        if is_white is not None and game.board:
            for key in match_of(game), None:
                on_odd_boards.setdefault(key, set()).add(is_white == bool(game.board % 2))
    placed = []
    for game, is_white in zip(games, known, strict=True):
        custom = on_odd_boards.get(match_of(game)) or on_odd_boards.get(None, set())
        if is_white is None and game.board and len(custom) == 1:
            is_white = (True in custom) == bool(game.board % 2)
        if is_white is None and game.first.team and game.second.team:
            text = (
                f"Nothing shows whether {game.first.name} plays for {game.first.team} or for "
                f"{game.second.team}. Head the players Home player and Away player, or the teams "
                "White team and Black team."
            )
            notes.append(assumption(TEAMS_UNCLEAR, text, place=game.where))
            return [_with_teams(each, "", "") for each in games]
        placed.append(game if is_white else _with_teams(game, game.second.team, game.first.team))
    return placed


def _with_teams(game: GameRecord, first: str, second: str) -> GameRecord:
    return game._replace(
        first=game.first._replace(team=first), second=game.second._replace(team=second)
    )
