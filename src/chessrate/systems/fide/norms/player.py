"""One player's norms, from their rounds as they type them: `W2450/GM/IND`."""

import datetime
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from chessrate.model import limits, options
from chessrate.model.errors import InputError, about_field
from chessrate.model.event_results import NormResult
from chessrate.model.game import Game, played
from chessrate.model.names import read_title
from chessrate.model.notes import Note, assumption, info, warning
from chessrate.model.options import SWITCH, Option, ValueType
from chessrate.model.typed_games import read_game, require_games, split_games
from chessrate.model.words import quoted
from chessrate.systems.base import Lists
from chessrate.systems.chances import on_unrated, unrated_strength
from chessrate.systems.fide.ids import IdLookup, rating_or_id
from chessrate.systems.fide.norms.chance import on_unknown_opponents, usual_opponent, with_chance
from chessrate.systems.fide.norms.requirements import (
    CERTIFIED,
    NEUTRAL_FLAG,
    NO_FEDERATION,
    ON_NEUTRAL_FLAG,
    Attempt,
    standards_for,
)
from chessrate.systems.fide.norms.verdict import unpaired_games, verdict, verdict_on_rounds_given
from chessrate.systems.fide.norms.working import norm_working

_WAIVERS = {
    "big-swiss": "Big Swiss",
    "national-final": "National final",
    "national-team": "National teams",
    "zonal": "Zonal",
}
_CHAMPIONSHIPS = {"team": "Team or club", "world-cup": "World Cup"}
_OTHER_TITLES = ("", "-", "NM", "AGM", "AIM", "AFM", "ACM")
_ROUNDS = ValueType(lambda value, _: [str(item) for item in split_games(value)], "GAME...", "list")
OPTIONS = (
    Option("games", "Games", _ROUNDS, on_page=None, on_command_line="argument"),
    Option(
        "federation",
        "Your federation",
        options.FEDERATION,
        "The player's own federation, such as GER.",
        "",
        "usual",
    ),
    Option(
        "rounds",
        "Rounds in the event",
        options.whole_between(1, limits.NORM_ROUNDS),
        "How many rounds the event has, with those still to come.",
        "",
        "usual",
    ),
    Option(
        "rating",
        "Your rating",
        options.RATING,
        "It sharpens the chance of the norm.",
        "optional",
        "usual",
    ),
    Option("woman", "Check women's norms too", SWITCH, "Check for WGM and WIM too.", "", "usual"),
    Option(
        "round_robin", "A round robin", SWITCH, "The pairings were fixed in advance.", "", "usual"
    ),
    Option("double_round_robin", "A double round robin", SWITCH, "Everyone met twice."),
    Option(
        "waiver",
        "Waiver",
        options.one_of(_WAIVERS, "WHY"),
        "Waives the mix of federations: national-final, national-team, zonal or big-swiss.",
        "None",
    ),
    Option(
        "championship",
        "Championship",
        options.one_of(_CHAMPIONSHIPS),
        "team (7 games do) or world-cup (8 do).",
        "None",
    ),
    options.FIRST_DAY._replace(help="The first day, to choose the list for FIDE IDs."),
)


class _Rounds(NamedTuple):
    games: list[Game]
    total: int
    free_points: int
    last_round_forfeit: Game | None
    unpaired: list[Game]


class NormSettings(NamedTuple):
    games: Sequence[str] = ()
    rounds: int | None = None
    federation: str | None = None
    rating: float | None = None
    woman: bool = False
    round_robin: bool = False
    double_round_robin: bool = False
    waiver: str | None = None
    championship: str | None = None
    date: datetime.date | None = None


def check_norms(settings: NormSettings, lists: Lists) -> NormResult:
    directory = IdLookup(lists, "standard")
    with about_field("games"):
        rounds = _read_rounds(settings, directory)
    counting = [game for game in rounds.games if game.federation != NO_FEDERATION]
    attempt = Attempt(
        played(counting),
        rounds.total,
        settings.federation,
        2 if settings.double_round_robin else int(settings.round_robin),
        settings.championship,
        settings.waiver is not None,
        rounds.free_points,
        rounds.last_round_forfeit,
    )
    if attempt.cycles and settings.waiver == "big-swiss":
        raise InputError("A round robin is not a big Swiss: drop one of the two.", "waiver")
    pending = [game for game in counting if game.score is None]

    standards = standards_for(woman=settings.woman)
    judge = verdict if settings.rounds else verdict_on_rounds_given
    to_come = pending, rounds.unpaired
    verdicts = [
        with_chance(judge(attempt, each, *to_come), attempt, each, settings.rating, *to_come)
        for each in standards
    ]
    steps = [
        step
        for standard, each in zip(standards, verdicts, strict=True)
        for step in norm_working(attempt, standard, each)
    ]
    notes = [*directory.notes, *_notes(attempt, rounds, has_pending=bool(pending)), CERTIFIED]
    if any(0 < (each.chance or 0) < 1 for each in verdicts):
        notes += [on_unknown_opponents(usual_opponent(counting))] if rounds.unpaired else []
        if not settings.rating:
            assumed = unrated_strength(game.opponent for game in counting)
            notes.append(on_unrated("you", assumed, "Give {rating}."))
    if any(each.assumed_rounds for each in verdicts):
        text = f"The event is taken to end with round {rounds.total}."
        notes.insert(0, assumption("default-rounds", text, "{rounds} says how many it has."))
    return NormResult(tuple(verdicts), steps=tuple(steps), messages=tuple(notes))


def _read_rounds(settings: NormSettings, directory: IdLookup) -> _Rounds:
    items, day = settings.games, settings.date or datetime.date.today()
    total = settings.rounds or len(items)
    if len(items) > limits.NORM_ROUNDS:
        raise InputError(f"Give at most {limits.NORM_ROUNDS} rounds.", "games")
    if len(items) > total:
        raise InputError(f"{len(items)} rounds are given, but the event has {total}.", "rounds")
    found: list[Game] = []
    free_points, forfeit, unpaired = 0, None, unpaired_games(len(items), total)
    for number, item in enumerate(items, start=1):
        if item.lower() in ("bye", "x"):
            free_points += 1
        elif item[0] in "xX":
            free_points += 1
            (game,) = directory.with_opponents([_game(item[1:], number)], day)
            forfeit = game if number == total else None
        elif item[0] == "?":
            if number < len(items):
                raise InputError(
                    "Only the last opponent can be unknown: give a rating for ?.", "games"
                )
            unpaired.insert(0, _game(f"unr{item[1:]}", number))
        elif item.lower() != "absent":
            found.append(_game(item, number))
    require_games(found)
    return _Rounds(directory.with_opponents(found, day), total, free_points, forfeit, unpaired)


def _game(item: str, round_number: int) -> Game:
    # The slash in a score of 1/2 is not the one before the title.
    result, *details = re.sub(":1/2", ":0.5", item).split("/")
    title, federation = opponent_details(details, item)
    game = read_game(result, rating_or_id)
    return game._replace(round=round_number, title=title, federation=federation)


def opponent_details(details: Sequence[str], item: str) -> tuple[str | None, str | None]:
    """The title and the federation that follow a game's rating. None is not known."""
    title, federation, *_ = (*details, "?", "?")
    federation = federation.upper()
    is_title = title == "?" or read_title(title) or title.upper() in _OTHER_TITLES
    if len(details) > 2 or not is_title or not re.fullmatch(r"[A-Z]{3}|\??", federation):
        raise InputError(
            f"{quoted(item)} is not a game: write it like W2450/GM/IND, D2300//FRA or L2500/?/?.",
            "games",
        )
    return None if title == "?" else read_title(title), federation.strip("?") or None


def _notes(attempt: Attempt, rounds: _Rounds, *, has_pending: bool) -> Iterator[Note]:
    if has_pending:
        text = "The tests assume the score that is needed, or else a perfect finish."
        yield assumption("projected-tests", text)
    elif rounds.unpaired:
        text = "The tests assume a win in each game to come, against the least rating needed."
        yield assumption("projected-tests", text)
    if not attempt.cycles:
        text = "Taken as a Swiss, with the games in order."
        yield assumption("taken-as-swiss", text, "{round_robin} changes that.")
    elif any(game.opponent is None for game in rounds.games):
        text = "Leave out an unrated opponent who scored nothing against rated players."
        yield assumption("unrated-in-round-robin", text)
    if any(game.federation == NO_FEDERATION for game in rounds.games):
        yield warning("no-federation", "Games against opponents with no federation are left out.")
    if any(game.federation == NEUTRAL_FLAG for game in rounds.games):
        yield ON_NEUTRAL_FLAG
    if attempt.least_games == 8 and not attempt.championship:
        text = "Eight games and a free point count as nine, for one norm of a title at most."
        yield assumption("eight-games", text)
    if attempt.waiver:
        text = "One of a title's norms must have the mix of federations with no waiver."
        yield info("waiver-used", text)
