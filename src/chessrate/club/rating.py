"""A club as the engines take it. Its list and its workbook are made of the same values."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date

from chessrate.club.state import RESULTS, Club
from chessrate.formats.people.starting_list import StartingList, StartingRow
from chessrate.games.pool import Pool
from chessrate.model.errors import InputError
from chessrate.model.fit_results import FitResult
from chessrate.model.game_record import GameRecord, ListedGames
from chessrate.model.history_results import HistoryResult, PoolGame
from chessrate.model.identity import as_written
from chessrate.model.place import Place
from chessrate.model.pool import Initial
from chessrate.replay.fitting.pool import FitSettings, fit_pool
from chessrate.replay.history import rate_pool
from chessrate.replay.run import Replay
from chessrate.replay.settings import HistorySettings

_GAMES, _STARTS = Place("The club's games"), Place("Starting ratings")


def uses_file_ratings(club: Club, setting: bool | None) -> bool:
    return club.version > 1 if setting is None else setting


def rate_club(
    club: Club,
    settings: HistorySettings,
    until: date | None = None,
    file_ratings: bool | None = None,
    on_games: Callable[[int], None] | None = None,
) -> HistoryResult:
    pool = replace(_pool(club), uses_ratings=uses_file_ratings(club, file_ratings))
    plan = Replay(pool, starting_list(club, file_ratings), until, on_games)
    return rate_pool(plan, settings._replace(hidden_members=_hidden(club)), [])


def fit_club(club: Club, settings: FitSettings) -> FitResult:
    return fit_pool(_pool(club), settings._replace(hidden=_hidden(club)))


def check_members(club: Club) -> None:
    """One tab can delete a member while another gives them a game."""
    if club.games_played.keys() - club.members.keys():
        raise InputError("A deleted member has a game: correct it under Games.", "club")


def starting_list(club: Club, file_ratings: bool | None) -> StartingList:
    rows = []
    for key, member in club.present.items():
        side, start = club.sides[key], member.start
        if not start and club.version == 1 and file_ratings and member.file_rating:
            start = Initial(member.file_rating, peak=member.file_rating)
        if start:
            rows.append(StartingRow(_STARTS, side.name, start._replace(fide_id=side.fide_id)))
    rows.sort(key=lambda row: row.name.casefold())
    last = club.last_day
    if not (last and rows):
        return StartingList(rows, None, ())
    games = list(last.games)
    # One that was corrected since is given as it now is, or it would count twice.
    for key, index in last.indexes.items():
        if (game := club.games.get(key)) and game.day == last.day:
            games[index] = game.white, game.black, game.points[0]
    named = [PoolGame(club.name(one), club.name(other), score) for one, other, score in games]
    return StartingList(rows, last.day, named)


def _pool(club: Club) -> Pool:
    check_members(club)
    sides = {
        key: side._replace(rating=club.present[key].file_rating) for key, side in club.sides.items()
    }
    games = [
        GameRecord(
            _GAMES,
            sides[game.white],
            sides[game.black],
            RESULTS[game.result],
            day=game.day,
            second_of_day=game.second,
            season=game.season,
            is_neutral=game.is_neutral,
        )
        for game in club.games.values()
    ]
    return Pool([ListedGames(_GAMES, games)], members=as_written(sides.values()), has_teams=False)


def _hidden(club: Club) -> list[str]:
    return [club.name(key) for key, member in club.present.items() if member.is_hidden]
