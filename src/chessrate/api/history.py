"""`chessrate history`."""

import datetime
from collections.abc import Callable, Sequence
from dataclasses import replace

from chessrate.api.club_book import with_club_book
from chessrate.api.command import Command
from chessrate.api.files import (
    FILE,
    FILES,
    File,
    Files,
    local_sources,
)
from chessrate.api.reading import READING, in_either_date_order, reading_of
from chessrate.formats.people.starting_list import starting_rows
from chessrate.model import checks, limits, options
from chessrate.model.errors import InputError
from chessrate.model.history_results import HistoryResult, RatedGame
from chessrate.model.notes import Note, assumption
from chessrate.model.options import Option, Values, only_given, settings_of
from chessrate.replay.history import METHODS, rate_pool
from chessrate.replay.ledger import Method
from chessrate.replay.plan import read_pool
from chessrate.replay.run import Replay
from chessrate.replay.settings import EloSettings, GlickoSettings, HistorySettings
from chessrate.systems.elo import START

Number = float | str | None


HIDE = Option(
    "hide",
    "Hidden players",
    options.list_of(checks.text, "NAME"),
    "Leave a player off the list. Their games still count.",
)


def history_command() -> Command[HistoryResult]:
    systems = options.one_of({name: method.title for name, method in METHODS.items()}, "NAME")
    declared = [
        FILES,
        Option(
            "system",
            "System",
            systems,
            "elo or glicko2. Default: the starting list's, or elo.",
            on_page="usual",
        ),
        *(option for method in METHODS.values() for option in method.options),
        START,
        Option("initial", "Earlier list", FILE, "Starting ratings: name,rating, or an export."),
        Option(
            "file_ratings",
            "Use the file's ratings",
            options.YES_OR_NO,
            "A newcomer starts from their first rating in the file. Default: yes.",
            "Yes, if it has any",
            on_page="usual",
        ),
        Option(
            "advantage",
            "Advantage",
            options.number_between(-1000, 1000),
            "Points added to the first side's strength.",
        ),
        Option("player", "Player", options.TEXT, "Show one player's games.", on_page=None),
        Option(
            "courses", "Charts", options.whole_between(0, 1000), on_page=None, on_command_line=None
        ),
        Option("title", "Title", options.TEXT, "The list's title."),
        Option("until", "Up to", options.DAY, "Give the list as of this day."),
        Option(
            "since",
            "Movement since",
            options.DAY,
            "Show places and points gained from this day on, and who is idle.",
        ),
        Option(
            "min_games", "Least games", options.COUNT, "Rank only players with this many games."
        ),
        HIDE,
        *READING,
    ]
    run = in_either_date_order(lambda given: _history(with_club_book(given, declared)), _figures)
    return Command(declared, run, limits.STREAMED_BYTES)


def _figures(result: HistoryResult) -> object:
    return [
        replace(each, recent_change=0, course=(), saved_state=None) for each in result.everyone()
    ]


def _history(given: Values) -> HistoryResult:
    notes: list[Note] = []
    club, reading = given.get("club"), reading_of(given)._replace(system=None)
    pool, start = read_pool(given["files"], reading, notes, given["initial"] or (), club)
    pool.uses_ratings = given["file_ratings"] is not False
    plan = Replay(pool, start, given["until"], given.get("on_games"))
    system, remedy = given["system"] or "elo", ""
    # A club whose settings name no system is rated by Elo, as on the page.
    if plan.start.has_deviations and not (given["system"] or club):
        system = "glicko2"
        remedy = "The starting list has deviations: set {system} to elo, or drop the setting."
        text = "The starting list has deviations, so it is carried on under Glicko-2."
        notes.append(assumption("system-of-list", text, "{system} sets another."))
    settings = history_settings(given, system, remedy)
    return rate_pool(plan, settings._replace(hidden_members=club.hidden() if club else ()), notes)


def history_settings(given: Values, system: str, remedy: str = "") -> HistorySettings:
    _refuse_unused(METHODS[system], given, remedy)
    return settings_of(HistorySettings, given)._replace(
        system=system,
        elo=settings_of(EloSettings, given),
        glicko=settings_of(GlickoSettings, given),
    )


def _refuse_unused(method: Method, given: Values, remedy: str) -> None:
    for option in (option for other in METHODS.values() for option in other.options):
        if option.name in only_given(given) and option not in method.options:
            message = f"The setting '{option.label}' does not apply to {method.title}."
            raise InputError(message, option.name, remedy=remedy or f"Drop {{{option.name}}}.")


def history(
    files: Files,
    *,
    system: str | None = None,
    start: Number = None,
    initial: File | Sequence[File] | HistoryResult | None = None,
    advantage: Number = None,
    k: Number = None,
    k_new: Number = None,
    new_games: Number = None,
    k_top: Number = None,
    top_rating: Number = None,
    floor: Number = None,
    margin: bool = False,
    regress: Number = None,
    regress_to: Number = None,
    compare_k: bool = False,
    period: str | None = None,
    tau: Number = None,
    speed: str | None = None,
    player: str | None = None,
    courses: int | str = 0,
    alias: Sequence[str] = (),
    aliases: File | None = None,
    columns: str | None = None,
    date_order: str | None = None,
    skip_bad_rows: bool = False,
    encoding: str | None = None,
    on_games: Callable[[int], None] | None = None,
    file_ratings: bool | None = None,
    both_sides: bool | None = None,
    repeats: bool | None = None,
    title: str | None = None,
    until: str | datetime.date | None = None,
    since: str | datetime.date | None = None,
    min_games: int | str | None = None,
    on_game: Callable[[RatedGame], None] | None = None,
    hide: Sequence[str] = (),
) -> HistoryResult:
    """Replay a record of games, and give the rating list that it ends with.

    `initial` may be an earlier result, which is then carried on.
    `player` returns only that player, with their rating history as `course`; `courses` gives that
    for so many of the best. `on_games` is told, now and then, how many games have been rated.
    `on_game` is given each game in turn, with both ratings before it and the expected score.

    >>> [round(each.rating) for each in history(b"white,black,result\\nAnn,Bob,1-0\\n").players]
    [1516, 1484]
    """
    if isinstance(initial, HistoryResult):
        initial = starting_rows(initial)
    return history_command().answer(locals(), local_sources)
