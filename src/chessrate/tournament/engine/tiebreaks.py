"""FIDE's tie-breaks (C.07, from 1 September 2023), as gacrux works them out."""

from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from typing import Any

from gacrux.rating import ComputeTournamentPerformanceRating
from gacrux.tiebreak import tiebreak

from chessrate.model import tournament as model
from chessrate.model.scoresheet import Scoresheet, Tally, Term, is_game
from chessrate.model.tournament import Cell
from chessrate.tournament.engine.loading import engine_event, engine_numbers
from chessrate.tournament.tiebreak_codes import BUCHHOLZ, base_of

LETTERS = {1.0: "W", 0.5: "D", 0.0: "L"}
_FROM_OPPONENTS_SCORES = (*BUCHHOLZ, "SB")
Json = dict[str, Any]


def run_tiebreak(
    event: Json, code: str, numbers: Mapping[int, int], places: Mapping[int, int], *, is_swiss: bool
) -> dict[int, Tally]:
    """`numbers` are the engine's, by our own."""
    if base_of(code) == "TPN":
        return {own: Tally(own) for own in numbers}
    options = {"tiebreak": [code], "check": True, "swiss": is_swiss, "pre_determined": not is_swiss}
    run = tiebreak(event, event["numRounds"], options)
    for own, number in numbers.items():
        run.cmps[number]["rank"] = places[own]
    run.rankorder.sort(key=lambda competitor: competitor["rank"])
    rows = run.compute_tiebreaks(event, options)["competitors"]
    details = {row["cid"]: row["tiebreakDetails"][0] for row in rows}
    return {own: _tally(details[number]) for own, number in numbers.items()}


def performance(points: float, ratings: Sequence[float]) -> int:
    """C.07's TPR."""
    return int(ComputeTournamentPerformanceRating(points, [round(each) for each in ratings]))


class Engine:
    """The games bypass gacrux's TRF reader, whose time grows with their square.

    That reader also needs a colour for every game, and guesses at the scoring.
    """

    def __init__(self, sheet: Scoresheet) -> None:
        self._sheet, self._numbers = sheet, engine_numbers(sheet.players)
        entrants = [player._replace(cells=(), points=None) for player in sheet.players]
        # The first day chooses the edition. The rounds are those so far: later ones would count
        # as unplayed.
        self._event = engine_event(entrants, sheet.rounds, sheet.start)
        win, draw, loss = (Decimal(str(points)) for points in sheet.scoring[:3])
        self._event["scoreSystem"]["game"] = {"W": win, "D": draw, "L": loss, "Z": Decimal(0)}
        self._event["numRounds"] = sheet.rounds
        deductions = {self._numbers[player.number]: player.deductions for player in sheet.players}
        for competitor in self._event["competitors"]:
            competitor["adjust"] = [
                {"round": when or 0, "points": -Decimal(str(points)), "pairing": when is not None}
                for when, points in deductions[competitor["cid"]]
            ]

    def tallies(self, code: str, places: Mapping[int, int]) -> dict[int, Tally]:
        """`places` are those so far, which direct encounter starts from.

        Each tie-break has a run of its own, because Fore Buchholz changes those that follow it.
        """
        games = self._games(with_pending=base_of(code) in _FROM_OPPONENTS_SCORES)
        event = self._event | {"gameList": list(games)}
        # Unless it is told, gacrux guesses at a round robin from the numbers of players and rounds.
        is_swiss = self._sheet.counts_unplayed_rounds
        return run_tiebreak(event, code, self._numbers, places, is_swiss=is_swiss)

    def _games(self, *, with_pending: bool) -> Iterator[Json]:
        """A game in progress is no forfeit: its opponent counts, though it has scored nothing."""
        sheet = self._sheet
        for number, cells in sheet.cells.items():
            for round_number, cell in cells.items():
                theirs = sheet.other_side(number, round_number)
                is_pending = cell.outcome == model.PENDING
                if (is_pending and not with_pending) or (theirs and (cell.opponent or 0) < number):
                    continue
                sides = [self._side(number, cell), {"cid": 0, "result": "Z"}]
                if theirs and cell.opponent:
                    sides[1] = self._side(cell.opponent, theirs)
                if cell.colour == model.BLACK or (theirs and theirs.colour == model.WHITE):
                    sides.reverse()
                # The allocated bye is not voluntary, which gacrux marks by calling it played.
                played = is_game(cell) or is_pending or cell.outcome == model.PAIRING_BYE
                yield {
                    "round": round_number,
                    "white": sides[0],
                    "black": sides[1],
                    "played": played,
                }

    def _side(self, number: int, cell: Cell) -> Json:
        side: Json = {"cid": self._numbers[number], "result": LETTERS[cell.outcome.points]}
        if not is_game(cell):
            # On a game, a score would replace the 1, 1/2 or 0 that a performance is made of.
            side["score"] = Decimal(str(self._sheet.scoring.points(cell.outcome)))
        return side


def _tally(details: Mapping[Any, Any]) -> Tally:
    cut = details.get("cut", ())
    terms = [
        Term(int(key), float(value), int(key) in cut)
        for key, value in details.items()
        if str(key).isdecimal() and isinstance(value, (int, Decimal))
    ]
    value = details["val"]
    return Tally(None if value is None else float(value), sorted(terms))
