"""`chessrate norm`."""

import datetime
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from chessrate.api.fide_ids import Directory, rating_or_id
from chessrate.api.games import played, read_game, require_games, split_games
from chessrate.model import checks, limits
from chessrate.model.errors import InputError
from chessrate.model.event_results import NormResult
from chessrate.model.game import Game
from chessrate.model.names import read_title
from chessrate.model.words import quoted
from chessrate.systems.fide.norms.requirements import (
    CERTIFIED,
    NEUTRAL_FLAG,
    NO_FEDERATION,
    ON_NEUTRAL_FLAG,
    Attempt,
    standards_for,
)
from chessrate.systems.fide.norms.verdict import norm_working, verdict, verdict_before_pairing

WAIVERS = ("national-final", "national-team", "zonal", "big-swiss")
CHAMPIONSHIPS = ("team", "world-cup")
_OTHER_TITLES = ("", "-", "NM", "AGM", "AIM", "AFM", "ACM")


class _Rounds(NamedTuple):
    games: list[Game]
    total: int
    free_points: int
    last_round_forfeit: Game | None
    unpaired: Game | None


def norm(
    games: str | Iterable[str],
    *,
    federation: str | None = None,
    woman: bool = False,
    round_robin: bool = False,
    double_round_robin: bool = False,
    waiver: str | None = None,
    championship: str | None = None,
    date: str | datetime.date | None = None,
) -> NormResult:
    """Whether `games`, in the order of their rounds, make a FIDE title norm.

    A game is written like "W2450/GM/IND". `federation` is the player's own.

    >>> games = "W2400/GM/IND W2400/GM/FRA W2400/GM/ESP " + "D2400/IM/NOR " * 6
    >>> [(each.title, each.achieved) for each in norm(games, federation="GER").norms]
    [('GM', False), ('IM', True)]
    """
    day = checks.optional(checks.day, date, "date") or datetime.date.today()
    directory = Directory("standard")
    rounds = _read_rounds(games, directory, day)
    is_double = checks.flag(double_round_robin, "double_round_robin")
    counting = [game for game in rounds.games if game.federation != NO_FEDERATION]
    attempt = Attempt(
        played(counting),
        rounds.total,
        checks.optional(checks.federation, federation, "federation"),
        2 if is_double else int(checks.flag(round_robin, "round_robin")),
        None
        if championship is None
        else checks.choice(championship, "championship", CHAMPIONSHIPS),
        waiver is not None and bool(checks.choice(waiver, "waiver", WAIVERS)),
        rounds.free_points,
        rounds.last_round_forfeit,
    )
    if attempt.cycles and str(waiver).lower().startswith("big"):
        raise InputError("A round robin is not a big Swiss: drop one of the two.", "waiver")
    pending = [game for game in counting if game.score is None]
    if rounds.unpaired and pending:
        raise InputError(
            "Only the last game can be against ?, and the others need results.", "games"
        )

    standards = standards_for(woman=checks.flag(woman, "woman"))
    verdicts = [
        verdict_before_pairing(attempt, standard, rounds.unpaired)
        if rounds.unpaired
        else verdict(attempt, standard, pending)
        for standard in standards
    ]
    steps = [
        step
        for standard, each in zip(standards, verdicts, strict=True)
        for step in norm_working(attempt, standard, each)
    ]
    notes = [*directory.notes, *_notes(attempt, rounds, has_pending=bool(pending)), CERTIFIED]
    return NormResult(tuple(verdicts), tuple(dict.fromkeys(notes)), tuple(steps))


def _read_rounds(games: object, directory: Directory, day: datetime.date) -> _Rounds:
    items = [str(item) for item in split_games(games)]
    if len(items) > limits.NORM_ROUNDS:
        raise InputError(f"Give at most {limits.NORM_ROUNDS} rounds.", "games")
    found: list[Game] = []
    free_points, forfeit, unpaired = 0, None, None
    for number, item in enumerate(items, start=1):
        is_last = number == len(items)
        if item.lower() in ("bye", "x"):
            free_points += 1
        elif item[0] in "xX":
            free_points += 1
            (game,) = directory.with_opponents([_game(item[1:], number)], day)
            forfeit = game if is_last else None
        elif item[0] == "?":
            if not is_last:
                raise InputError(
                    "Only the last opponent can be unknown: give a rating for ?.", "games"
                )
            unpaired = _game(f"unr{item[1:]}", number)
        elif item.lower() != "absent":
            found.append(_game(item, number))
    require_games(found)
    return _Rounds(directory.with_opponents(found, day), len(items), free_points, forfeit, unpaired)


def _game(item: str, round_number: int) -> Game:
    # The slash in a score of 1/2 is not the one before the title.
    result, *details = re.sub(":1/2", ":0.5", item).split("/")
    title, federation, *_ = [detail.upper() for detail in (*details, "?", "?")]
    is_title = title == "?" or read_title(title) or title in _OTHER_TITLES
    if len(details) > 2 or not is_title or not re.fullmatch(r"[A-Z]{3}|\??", federation):
        raise InputError(
            f"{quoted(item)} is not a game: write it like W2450/GM/IND, D2300//FRA or L2500/?/?.",
            "games",
        )
    return read_game(result, rating_or_id)._replace(
        round=round_number,
        title=None if title == "?" else read_title(title),
        federation=federation.strip("?") or None,
    )


def _notes(attempt: Attempt, rounds: _Rounds, *, has_pending: bool) -> Iterator[str]:
    if has_pending:
        yield "The tests assume the score that is needed, or else a perfect finish."
    if rounds.unpaired:
        yield "The tests assume a last win against the least rating that is needed."
    if not attempt.cycles:
        yield "Taken as a Swiss, with the games in order; --round-robin changes that."
    elif any(game.opponent is None for game in rounds.games):
        yield "Leave out an unrated opponent who scored nothing against rated players."
    if any(game.federation == NO_FEDERATION for game in rounds.games):
        yield "Games against opponents with no federation are left out."
    if any(game.federation == NEUTRAL_FLAG for game in rounds.games):
        yield ON_NEUTRAL_FLAG
    if attempt.least_games == 8 and not attempt.championship:
        yield "Eight games and a free point count as nine, for one norm of a title at most."
    if attempt.waiver:
        yield "One of a title's norms must have the mix of federations with no waiver."
