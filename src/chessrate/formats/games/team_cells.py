"""Which team each side of a row plays for, in a league's sheet."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from chessrate.formats.games.matches import team_key
from chessrate.formats.results import read_result, read_verdict
from chessrate.formats.tables.grid import Row
from chessrate.model.game_record import GameRecord, Outcomes
from chessrate.model.identity import person_key
from chessrate.model.names import is_bye, is_placeholder
from chessrate.model.notes import Note, assumption, warning
from chessrate.model.tournament import TEAMS_UNCLEAR

_SIDES = ("team", "player")
NO_BOARDS = "the match has no boards"
_MATCH_SCORE = re.compile(r"([\d½.,]+) ?\W ?([\d½.,]+)(.*)")


def is_match_row(row: Row, columns: Mapping[str, int]) -> bool:
    """Two teams and no players: a default, a postponement, or the heading of its boards."""
    teams, players = ([row.cell(columns.get(f"{role}{n}")) for n in "12"] for role in _SIDES)
    return all(teams) and not any(players)


def match_outcomes(text: str, teams: Sequence[str]) -> Outcomes | None:
    """None unless it is a default, or is still to be played."""
    score = _MATCH_SCORE.fullmatch(text)
    if score and "0" in score.group(1, 2) and re.search("(?i)def|ff|w/o|forfeit|walk", score[3]):
        text = "-".join("0" if each == "0" else "1" for each in score.group(1, 2)) + " default"
    outcomes = read_result(text) or read_verdict(text, *teams)
    return None if outcomes is None or outcomes[0].played else outcomes


def without_headings(games: Sequence[GameRecord], notes: list[Note]) -> list[GameRecord]:
    """A row with no players stands for a match only if that match has no boards with any."""
    manned = {_match(game) for game in games if _names_anyone(game)}
    kept = []
    for game in games:
        is_bare = game.first.team and not (_names_anyone(game) or game.board)
        if is_bare and _match(game) in manned:
            continue
        if game.left_out == NO_BOARDS:
            text = (
                f"The result of {game.first.team} v {game.second.team} has no players. Give a row "
                "for each board, or write +/- or -/+ for a default."
            )
            notes.append(warning(TEAMS_UNCLEAR, text, place=game.where))
        else:
            kept.append(game)
    return kept


def _names_anyone(game: GameRecord) -> bool:
    return bool(game.first.name or game.second.name)


def _match(game: GameRecord) -> object:
    return game.event, game.first.team, game.second.team, game.round, game.day


def filled_down(games: Iterable[GameRecord]) -> Iterator[GameRecord]:
    """A sheet often names a match's teams, day and division on its first board alone."""
    above = None
    for game in games:
        is_next_match = game.board == 1 and above and _names_anyone(above)
        if above and not (game.first.team or game.second.team or is_next_match):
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

    known = [is_home_white(game) for game in games]
    on_odd_boards: dict[object, set[bool]] = {}
    for game, is_white in zip(games, known, strict=True):
        if is_white is not None and game.board:
            for key in _match(game), None:
                on_odd_boards.setdefault(key, set()).add(is_white == bool(game.board % 2))
    placed = []
    for game, is_white in zip(games, known, strict=True):
        if not _names_anyone(game):
            is_white = True
        custom = on_odd_boards.get(_match(game)) or on_odd_boards.get(None, set())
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
