"""FIDE's tie-breaks for teams (C.07 articles 11 to 13), as gacrux works them out.

Its event is built here, since its TRF reader fails on empty boards and misplaces line-ups. Each
team has one seat for each board, so reserves never reach it.
"""

from collections.abc import Iterator, Mapping
from datetime import date
from decimal import Decimal

from chessrate.model import tournament as model
from chessrate.model.league import GAME, Board, Worth
from chessrate.model.scoresheet import Tally
from chessrate.tournament.engine.tiebreaks import LETTERS, Json, run_tiebreak
from chessrate.tournament.teams.scores import TeamScores
from chessrate.tournament.tiebreak_codes import base_of

_EMPTY = (model.FORFEIT_LOSS, model.FORFEIT_LOSS)


def _exact(points: float) -> Decimal:
    return Decimal(str(points))


class TeamEngine:
    def __init__(self, scores: TeamScores, start: date) -> None:
        self._scores, league = scores, scores.league
        self._numbers = {team.number: n for n, team in enumerate(league.teams, start=1)}
        games: list[Json] = []
        matches = [*self._matches(games), *self._byes()]
        bye = scores.bye_worth(model.PAIRING_BYE)
        zero = {"Z": Decimal(0)}
        game = dict(zip("WDL", map(_exact, scores.scoring[:3]), strict=True)) | zero | {"P": "D"}
        match = dict(zip("WDL", map(_exact, league.match_points), strict=True)) | zero
        unplayed = {"P": _exact(bye[0]), "PG": _exact(bye[1]), "FG": "W*", "HG": "D*", "ZG": "Z*"}
        self._event = {
            "teamTournament": True,
            "teamSize": league.boards,
            "numRounds": scores.rounds,
            "tournamentType": "",
            "tournamentInfo": {"startDate": start.isoformat()},
            "scoreSystem": {"primary": league.primary, "game": game, "match": match | unplayed},
            "competitors": [self._competitor(team) for team in self._numbers],
            "gameList": games,
            "matchList": matches,
        }

    def tallies(self, code: str, places: Mapping[int, int]) -> dict[int, Tally]:
        scores, league = self._scores, self._scores.league
        # SSSC's divisor is a whole number, which is 0 while the boards outnumber the match points.
        most = Worth(league.match_points[0], league.boards * scores.scoring.win)
        primary, other = reversed(most) if league.primary == GAME else most
        if base_of(code) == "SSSC" and "/K" not in code and primary * scores.rounds < other:
            code += "/K1"
        is_swiss = not league.is_round_robin
        return run_tiebreak(self._event, code, self._numbers, places, is_swiss=is_swiss)

    def _seat(self, team: int, board: int) -> int:
        return (self._numbers[team] - 1) * self._scores.league.boards + board

    def _competitor(self, team: int) -> Json:
        number, boards = self._numbers[team], range(1, self._scores.league.boards + 1)
        seats = [{"cid": self._seat(team, board), "teamId": number} for board in boards]
        return {"cid": number, "teamId": number, "cplayers": seats}

    def _matches(self, games: list[Json]) -> Iterator[Json]:
        for match, worths, outcomes in self._scores.matches:
            is_played = outcomes[0].played or outcomes[0] == model.PENDING
            given = {board.number: board for board in match.boards}
            first_game = len(games)
            for number in range(1, self._scores.league.boards + 1) if is_played else ():
                board = given.get(number) or Board(number, (None, None), _EMPTY)
                white, black = (
                    {"cid": self._seat(team, number), "result": _letter(outcome)}
                    for team, outcome in zip(match.teams, board.outcomes, strict=True)
                )
                game = {"id": len(games), "round": match.round, "board": number}
                games.append(
                    game | _sides(board, white, black) | {"played": board.outcomes[0].played}
                )
            white, black = (
                {"cid": self._numbers[team], "result": _letter(outcome), "score": _exact(worth[0])}
                for team, outcome, worth in zip(match.teams, outcomes, worths, strict=True)
            )
            ids = list(range(first_game, len(games)))
            sides = _sides(match.boards[0], white, black)
            yield sides | {"round": match.round, "played": is_played, "games": ids}

    def _byes(self) -> Iterator[Json]:
        for bye in self._scores.league.byes:
            is_allocated = bye.outcome == model.PAIRING_BYE
            result = "P" if is_allocated else _letter(bye.outcome)
            white = {"cid": self._numbers[bye.team], "result": result}
            yield {
                "round": bye.round,
                "played": is_allocated,
                "games": [],
                "white": white,
                "black": None,
            }


def _letter(outcome: model.Outcome) -> str:
    return LETTERS[outcome.points] if outcome.points or outcome.played else "Z"


def _sides(board: Board, first: Json, second: Json) -> Json:
    white, black = (second, first) if board.first_colour == model.BLACK else (first, second)
    return {"white": white, "black": black}
