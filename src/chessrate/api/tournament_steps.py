"""The steps of running a tournament, as functions. Each takes the TRF, and returns the new one."""

import datetime
from collections.abc import Mapping, Sequence

from chessrate.api.files import File, local_sources
from chessrate.api.tournament import step_command
from chessrate.model.options import Values
from chessrate.model.running_results import TournamentState

Event = File | TournamentState
"""A TRF, or what an earlier step returned. A file is read, and never changed."""
Rows = File | Sequence[File | Mapping[str, object]]
Who = int | str
Number = float | str | None
Day = str | datetime.date | None


def _step(step: str, given: Values) -> TournamentState:
    events = {name: _as_file(given[name]) for name in ("event", "to") if name in given}
    return step_command(step).answer({**given, **events}, local_sources)


def _as_file(event: object) -> object:
    if isinstance(event, TournamentState):
        return {"name": event.section or "event", "content": event.text}
    return list(map(_as_file, event)) if isinstance(event, (list, tuple)) else event


def tournament_new(
    entries: Rows | None = None,
    *,
    system: str | None = None,
    round_robin: bool = False,
    double_round_robin: bool = False,
    quads: bool = False,
    accelerate: bool = False,
    first_colour: str | None = None,
    rounds: Number = None,
    name: str | None = None,
    city: str | None = None,
    federation: str | None = None,
    arbiter: str | None = None,
    date: Day = None,
    end_date: Day = None,
    round_dates: str | None = None,
    time_control: str | None = None,
    section: str | None = None,
    tiebreaks: str | Sequence[str] | None = None,
    prizes: Rows | None = None,
    share: str | None = None,
    clubs_apart: bool | str | None = None,
    live_forecast: bool | str | None = None,
    top: Number = None,
    points: str | Sequence[float] | None = None,
    bye_points: Number = None,
    rating_column: str | None = None,
    id_column: str | None = None,
    encoding: str | None = None,
) -> TournamentState:
    """Start an event. `entries` is a table, or rows such as `[{"name": "Ann", "rating": 1700}]`.

    Where that gives several sections, the later ones are in `other_sections`.

    >>> entries = [{"name": "Ann", "rating": 1700}, {"name": "Bo", "rating": 1600}]
    >>> state = tournament_pair(tournament_new(entries, round_robin=True))
    >>> tournament_result(state, "1=1-0").boards
    (Board(board=1, white=1, black=2, result='1-0'),)
    """
    return _step("new", locals())


def tournament_enter(
    event: Event,
    name: str | None = None,
    *,
    rating: Number = None,
    id: Number = None,
    title: str | None = None,
    federation: str | None = None,
    born: int | Day = None,
    sex: str | None = None,
    club: str | None = None,
    grade: Number = None,
    k: Number = None,
    prior_games: Number = None,
    entries: Rows | None = None,
    rating_column: str | None = None,
    id_column: str | None = None,
    encoding: str | None = None,
) -> TournamentState:
    """Add a player or a table of them, or bring back one who withdrew."""
    return _step("enter", locals())


def tournament_correct(
    event: Event,
    player: Who,
    *,
    name: str | None = None,
    rating: Number = None,
    id: Number = None,
    title: str | None = None,
    federation: str | None = None,
    born: int | Day = None,
    sex: str | None = None,
    club: str | None = None,
    grade: Number = None,
    k: Number = None,
    prior_games: Number = None,
    encoding: str | None = None,
) -> TournamentState:
    """Correct a player's details. The word "none" empties one."""
    return _step("correct", locals())


def tournament_check_in(
    event: Event,
    players: Sequence[Who] = (),
    *,
    all: bool = False,
    out: bool = False,
    encoding: str | None = None,
) -> TournamentState:
    """Mark players as present. Once anyone is, only they are paired."""
    return _step("check-in", locals())


def tournament_bye(
    event: Event,
    player: Who,
    *,
    round: Number = None,
    points: Number = None,
    encoding: str | None = None,
) -> TournamentState:
    """`points` is half (the default), zero, full, or none to take a bye back."""
    return _step("bye", locals())


def tournament_withdraw(
    event: Event, player: Who, *, remove: bool = False, encoding: str | None = None
) -> TournamentState:
    """Leave a player out of the rounds to come."""
    return _step("withdraw", locals())


def tournament_apart(
    event: Event, players: Sequence[Who] = (), *, lift: bool = False, encoding: str | None = None
) -> TournamentState:
    """Keep players from meeting."""
    return _step("apart", locals())


def tournament_pair(
    event: Event | Sequence[Event],
    *,
    dry_run: bool = False,
    by_hand: str | Sequence[str] | None = None,
    first_board: Number = None,
    encoding: str | None = None,
) -> TournamentState:
    """Pair the next round. `by_hand` fixes some boards or all, with White first: "1-4 5-2".

    Several sections have their boards numbered straight through: see `other_sections`.
    """
    return _step("pair", locals())


def tournament_swap(
    event: Event, player: Who, other: Who, *, encoding: str | None = None
) -> TournamentState:
    """Make two players change seats in the last round."""
    return _step("swap", locals())


def tournament_unpair(event: Event, *, encoding: str | None = None) -> TournamentState:
    """Take back the last round's pairings."""
    return _step("unpair", locals())


def tournament_result(
    event: Event, results: str | Sequence[str], *, round: Number = None, encoding: str | None = None
) -> TournamentState:
    """Enter results by board: "1=1-0 2=1/2-1/2"."""
    return _step("result", locals())


def tournament_deduct(
    event: Event,
    player: Who,
    points: float | str,
    *,
    round: Number = None,
    encoding: str | None = None,
) -> TournamentState:
    """Take points from a player's score. "none" takes the player's deductions back."""
    return _step("deduct", locals())


def tournament_move(
    event: Event, player: Who, to: Event, *, encoding: str | None = None
) -> TournamentState:
    """Move a player to another section, which comes back as the one of `other_sections`."""
    return _step("move", locals())


def tournament_set(
    event: Event | Sequence[Event],
    *,
    system: str | None = None,
    pairing: str | None = None,
    rounds: Number = None,
    name: str | None = None,
    city: str | None = None,
    federation: str | None = None,
    arbiter: str | None = None,
    date: Day = None,
    end_date: Day = None,
    round_dates: str | None = None,
    time_control: str | None = None,
    section: str | None = None,
    tiebreaks: str | Sequence[str] | None = None,
    prizes: Rows | None = None,
    share: str | None = None,
    clubs_apart: bool | str | None = None,
    live_forecast: bool | str | None = None,
    top: Number = None,
    points: str | Sequence[float] | None = None,
    bye_points: Number = None,
    encoding: str | None = None,
) -> TournamentState:
    """Change the event's details. The word "none" empties one."""
    return _step("set", locals())


def tournament_show(
    event: Event | Sequence[Event], *, round: Number = None, encoding: str | None = None
) -> TournamentState:
    """A round as it stands."""
    return _step("show", locals())


def tournament_undo(event: Event, *, encoding: str | None = None) -> TournamentState:
    """Take back the last step."""
    return _step("undo", locals())
