"""A player's games, gathered into events."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from difflib import SequenceMatcher
from functools import cache, partial

from chessrate.model.errors import InputError
from chessrate.model.logged_game import LoggedGame
from chessrate.model.names import loose_key
from chessrate.model.notes import Note, assumption
from chessrate.model.time_control import TimeControl
from chessrate.model.words import first_few, quoted, series
from chessrate.systems.base import System
from chessrate.systems.careers import CareerEvent

# What sites and programs put where a game belongs to no event.
_NO_EVENT = re.compile(
    r"(?:rated|casual)(?: \w+)? game|live chess|let's play!?|[?-]?", re.IGNORECASE
)
# A league may pause for a month. After a longer break, the name is the next edition's.
_LONGEST_BREAK = 45
_LONGEST_BREAK_IF_RESPELT = 2
_SPEEDS = {"blitz", "rapid", "quick", "bullet"}
_ALIKE = ({"standard", "regular", "classical", "classic", "slow"}, {"rapid", "quick"})


def is_event(name: str) -> bool:
    return not _NO_EVENT.fullmatch(name)


def with_kinds(games: Iterable[LoggedGame], system: System, usual: str) -> Iterator[LoggedGame]:
    """By its own kind, else its time control, else its event's name, else the usual list."""
    kind_of = cache(partial(_kind, system, usual))
    for game in games:
        try:
            kind, reason = kind_of(game.kind, game.time_control, game.event)
        except InputError as error:
            if not game.left_out:
                error.place = game.where
                raise
            kind, reason = usual, None
        yield game._replace(kind=kind, left_out=game.left_out or reason)


def _kind(
    system: System, usual: str, word: str | None, control: TimeControl | None, event: str
) -> tuple[str, str | None]:
    """The list, and the reason if the game is on none."""
    if not system.kinds:
        return "", None
    if word and word not in system.other_speeds:
        return named_kind(system, word), None
    if control and not word:
        try:
            return system.choose_kind(None, control, usual), None
        except InputError:
            return usual, f"no list rates the time control {control.text}"
    named = set(re.findall(r"\w+", word or event.lower()))
    named &= {*system.kinds_in_names, *system.other_speeds}
    speed = named.pop() if len(named) == 1 else usual
    kind = system.other_speeds.get(speed, speed)
    return kind or usual, None if kind else f"no list rates {speed} games"


def named_kind(system: System, word: str) -> str:
    """A log may be kept in another federation's words."""
    words = next((group for group in _ALIKE if word in group), {word})
    for kind in words.intersection(system.kinds):
        return kind
    if not system.kinds:
        raise InputError(f"{system.title} has one list, so {quoted(word)} names none.")
    raise InputError(f"{quoted(word)} is not a list: use {series(system.kinds, 'or')}.")


def events_of(games: Sequence[LoggedGame], system: System, notes: list[Note]) -> list[CareerEvent]:
    """`games` are in order. The events are in the order of their last days."""
    key_of = cache(lambda name: loose_key(name) if is_event(name) else "")
    runs: list[list[LoggedGame]] = []
    latest: dict[tuple[object, ...], list[LoggedGame]] = {}
    respelt: dict[str, None] = {}
    for game in _with_days_of_events(games):
        name, lists = key_of(game.event), system.lists_of(game.kind or "")[0]
        whole = id(game.entry[0]) if game.entry else None
        is_bounded = bool(whole or game.start or game.end)
        key = (name, lists, whole, game.start, game.end)
        longest = _LONGEST_BREAK if name else system.break_in_unnamed_event
        run = latest.get(key)
        if run and not is_bounded and (longest is None or _break(run[-1], game) > longest):
            run = None
        if run is None and runs and name and not is_bounded and _is_respelt(runs[-1][-1], game):
            run = runs[-1]
            respelt[f"{run[-1].event} and {game.event}"] = None
        if run is None:
            runs.append(run := [])
        latest[key] = run
        run.append(game)
    if respelt:
        notes.append(
            assumption("event-respelt", f"Taken as one event: {first_few(list(respelt))}.")
        )
    events = [_event(run, run[0].event if key_of(run[0].event) else "") for run in runs]
    return sorted(events, key=lambda event: event.end)


def _with_days_of_events(games: Sequence[LoggedGame]) -> Iterator[LoggedGame]:
    """An event's days may be given beside only some of its games."""
    spans: dict[str, set[tuple[date, date]]] = {}
    for game in games:
        if game.event and game.start and game.end and not game.entry:
            spans.setdefault(game.event, set()).add((game.start, game.end))
    for game in games:
        day = None if game.start or game.end or game.entry else game.day
        around = [span for span in spans.get(game.event, ()) if day and span[0] <= day <= span[1]]
        yield game._replace(start=around[0][0], end=around[0][1]) if len(around) == 1 else game


def _break(before: LoggedGame, after: LoggedGame) -> int:
    return (after.day - before.day).days if before.day and after.day else 0


def _is_respelt(before: LoggedGame, game: LoggedGame) -> bool:
    """On the following days, with a slip in a word, or with words added."""
    if before.entry or before.start or before.end or before.kind != game.kind:
        return False
    if not game.day or _break(before, game) > _LONGEST_BREAK_IF_RESPELT:
        return False
    fewer, more = sorted((set(loose_key(each.event).split()) for each in (before, game)), key=len)
    ours, theirs = sorted(fewer - more), sorted(more - fewer)
    # A letter, a number or a speed tells one event of a series from the next.
    if len(fewer) < 2 or any(
        len(word) < 3 or not word.isalpha() or word in _SPEEDS for word in ours + theirs
    ):
        return False
    return not ours or SequenceMatcher(None, " ".join(ours), " ".join(theirs)).ratio() >= 0.75


def _event(games: Sequence[LoggedGame], name: str) -> CareerEvent:
    first = games[0]
    days = [day for day in (first.start, *(game.day for game in games), first.end) if day]
    kinds = [game.kind for game in games]
    kind = max(dict.fromkeys(kinds), key=kinds.count)
    return CareerEvent(
        name, min(days, default=date.min), max(days, default=date.min), kind or "", games
    )
