"""The columns of a TRF's records about teams (TRF26), to read and to write."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from chessrate.model import tournament as model
from chessrate.model.league import GAME, MATCH, Adjustment, League, Team, TeamBye, Worth
from chessrate.model.names import tidy
from chessrate.model.numbers import read_number

_REQUESTED = {"F": model.FULL_BYE, "H": model.HALF_BYE, "Z": model.ABSENT}
_FORFEITS = {"+": model.FORFEIT_WIN, "-": model.FORFEIT_LOSS}
_NAME_WIDTH = 32
STANDINGS_ALONE = 999
"""Record 299's round for points that no pairing counts."""
_LISTED_PLAYERS = re.compile(r"(?: [ \d]{3}\d)+$")


class Forfeit(NamedTuple):
    round: int
    teams: tuple[int, int]
    outcomes: tuple[model.Outcome, model.Outcome]


def _whole(text: str) -> int:
    return int(text) if text.strip().isdecimal() else 0


def _numbers(text: str, width: int) -> list[int]:
    return [_whole(text[at : at + width]) for at in range(0, len(text), width)]


def _worth(match_points: str, game_points: str) -> Worth:
    return Worth(read_number(match_points) or 0, read_number(game_points) or 0)


class TeamRecords:
    def __init__(self, records: Sequence[str]) -> None:
        self._by_type: dict[str, list[str]] = {}
        for line in records:
            self._by_type.setdefault(line[:3], []).append(line)

    def _lines(self, code: str) -> list[str]:
        return self._by_type.get(code, [])

    def _first(self, code: str) -> str:
        return next(iter(self._lines(code)), "")

    def teams(self) -> list[Team]:
        """A 310 overrides the older 013."""
        lines = [(_whole(line[4:7]), line[8:40], line[72:]) for line in self._lines("310")]
        for number, line in enumerate(() if lines else self._lines("013"), start=1):
            # A name with accents may be padded by its bytes, and so end early.
            found = None if line.isascii() else _LISTED_PLAYERS.search(line)
            at = found.start() if found else 4 + _NAME_WIDTH
            lines.append((number, line[4:at], line[at:]))
        return [
            Team(
                number,
                tidy(name) or f"Team {number}",
                tuple(filter(None, map(_whole, players.split()))),
                tuple(self._adjustments(number)),
            )
            for number, name, players in lines
        ]

    def _adjustments(self, team: int) -> Iterator[Adjustment]:
        for line in self._lines("299"):
            if line[4:5] == " " and team in _numbers(line[22:], 5):
                number = _whole(line[19:22])
                when = None if number in (0, STANDINGS_ALONE) else number
                yield Adjustment(when, _worth(line[7:11], line[13:17]))

    def deductions(self) -> dict[int, list[model.Deduction]]:
        """By player, as an individual event uses record 299."""
        found: dict[int, list[model.Deduction]] = {}
        for line in self._lines("299"):
            when, added = _whole(line[19:22]), read_number(line[13:17]) or 0
            for number in _numbers(line[22:], 5) if line[4:5] == " " else ():
                deduction = model.Deduction(None if when == STANDINGS_ALONE else when, -added)
                found.setdefault(number, []).append(deduction)
        return found

    def line_ups(self) -> dict[tuple[int, int], list[int]]:
        """By round and team. 0 is an empty board."""
        lines = self._lines("300")
        return {(_whole(each[4:7]), _whole(each[8:11])): _numbers(each[15:], 5) for each in lines}

    def opponents(self) -> dict[tuple[int, int], int]:
        """By round and team, as far as the line-ups say."""
        lines = self._lines("300")
        return {(_whole(each[4:7]), _whole(each[8:11])): _whole(each[12:15]) for each in lines}

    def forfeits(self) -> Iterator[Forfeit]:
        for line in self._lines("330"):
            first, second = (_FORFEITS.get(sign, model.FORFEIT_LOSS) for sign in line.ljust(6)[4:6])
            teams = _whole(line[11:14]), _whole(line[15:18])
            yield Forfeit(_whole(line[7:10]), teams, (first, second))

    def byes(self) -> Iterator[TeamBye]:
        for number, team in enumerate(_numbers(self._first("320")[13:], 4), start=1):
            yield TeamBye(number, team, model.PAIRING_BYE)
        for line in self._lines("240"):
            outcome = _REQUESTED.get(line[4:5].upper(), model.ABSENT)
            for team in _numbers(line[9:], 5):
                yield TeamBye(_whole(line[6:9]), team, outcome)

    def rules(self) -> League:
        """With no teams or matches yet, and no boards where the file does not count them."""
        kind = f"{self._first('092')} {self._first('192')}".upper()
        points = dict(re.findall(r"T([WDL]) *([\d.]+)", self._first("362")))
        win, draw, loss = (
            read_number(points[letter]) or 0 if letter in points else usual
            for letter, usual in zip("WDL", (2, 1, 0), strict=True)
        )
        is_league = bool(re.search("ROBIN|BERGER|LEAGUE", kind))
        by_games = re.search(r"(?<!MP)_GP", kind) or re.match(r"212 +GPTS", self._first("212"))
        bye = self._first("320")
        return League(
            (),
            (),
            len(self._first("352")[4:].strip()),
            is_round_robin=is_league if is_league or re.search("SWISS|FIDE_TEAM", kind) else None,
            primary=GAME if by_games else MATCH,
            match_points=(win, draw, loss),
            bye_worth=_worth(bye[4:8], bye[9:13]) if bye else None,
        )

    @property
    def says_teams_meet(self) -> bool | None:
        """None where it does not say. An individual event may list its clubs as teams."""
        kind = f"{self._first('092')} {self._first('192')}".lower()
        return True if "team" in kind else False if "individual" in kind else None


def team_header(league: League) -> dict[str, str]:
    kind = {True: "Team Round Robin", False: "Team Swiss", None: "Team"}[league.is_round_robin]
    return {"082": str(len(league.teams)), "092": kind}


def club_line(name: str, players: Sequence[int]) -> str:
    return f"013 {name[: _NAME_WIDTH - 1]:{_NAME_WIDTH - 1}}" + "".join(f" {n:4}" for n in players)


def team_lines(league: League, teams_of_players: dict[int, str | None]) -> Iterator[str]:
    """A player is listed for one team. The line-ups show who played for another."""
    for team in league.teams:
        own = "".join(f" {n:4}" for n in team.players if teams_of_players[n] == team.name)
        yield f"310 {team.number:3} {tidy(team.name)[:_NAME_WIDTH]:64}{own}".rstrip()
    for match in league.matches:
        for side in (0, 1):
            seated = {board.number: board.players[side] for board in match.boards}
            seats = "".join(f" {seated.get(n + 1) or '0000':>4}" for n in range(league.boards))
            yield f"300 {match.round:3} {match.teams[side]:3} {match.teams[1 - side]:3}{seats}"
