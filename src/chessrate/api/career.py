"""`chessrate career`."""

import datetime
from collections.abc import Mapping, Sequence

from chessrate.api.command import Command, stored_month
from chessrate.api.files import FILES, File, Files, local_sources
from chessrate.api.reading import READING, in_either_date_order, reading_of
from chessrate.careers.following import follow_career
from chessrate.careers.owner import owner_of, read_players_games
from chessrate.careers.settings import CareerSettings
from chessrate.model import checks, options
from chessrate.model.career_results import CareerResult
from chessrate.model.errors import InputError, about_field
from chessrate.model.notes import Note
from chessrate.model.online import SITES
from chessrate.model.options import Option, Values, ValueType, only_given, settings_of
from chessrate.model.rating_marks import split_marks
from chessrate.model.words import quoted, series
from chessrate.systems import all_systems, system_names

Number = float | str | None
_HELP = {
    "k": "K throughout. Default: by the rules. A log's k column overrules both.",
    "born": "The year or date of birth, for K or a US Chess newcomer's start.",
    "prior_games": "Rated games before the first one.",
    "peak": "The highest rating before the first game. For several systems: fide:2100,cfc:2050.",
}


def _split(text: str) -> tuple[str, str]:
    """The system's name and the list's, if there are any, and the rest."""
    prefix, _, rest = text.rpartition(":")
    return prefix.strip().lower(), rest


def _ratings(value: object, what: str) -> list[tuple[str, object]]:
    """Each system reads a rating as its own players write it."""
    items = value if isinstance(value, (list, tuple)) else [value]
    return [_split(item) if isinstance(item, str) else ("", item) for item in items]


def _figures(value: object, what: str) -> object:
    items = (
        [f"{month}={rating}" for month, rating in value.items()]
        if isinstance(value, Mapping)
        else value
    )
    return options.list_of(_figure, "").check(items, what)


def _figure(value: object, what: str) -> tuple[str, datetime.date, float]:
    month, equals, rating = checks.text(value, what).partition("=")
    if not equals:
        raise InputError(f"{quoted(value)} is not a published figure: write it like 2026-05=1720.")
    (kind, month), (also_kind, rating) = _split(month), _split(rating)
    return (
        kind or also_kind,
        checks.month(month, "The month"),
        checks.rating(split_marks(rating)[0], "The rating", 100),
    )


def career_command() -> Command[CareerResult]:
    titles = {system.name: system.title for system in all_systems()}
    titles |= {name: site.title for name, site in SITES.items()}
    own = options.distinct(option for system in all_systems() for option in system.career_options)
    declared = [
        FILES,
        Option(
            "system",
            "System",
            options.some_of(titles, "NAME"),
            f"{series(system_names(), 'or')}. Repeat it for several. Default: by the files.",
            on_page="usual",
        ),
        Option(
            "rating",
            "Rating at the first game",
            ValueType(_ratings, "RATING", "list"),
            "The rating at the first game, or unrated. Others are like rapid:1720 or ecf:1850.",
            "1720",
            "usual",
        ),
        Option("player", "Player", options.TEXT, "Whose record it is: a name or a FIDE ID."),
        Option(
            "kind",
            "Main list",
            options.TEXT._replace(metavar="LIST"),
            "The list of the rating, and of games that name none. Default: standard or regular.",
        ),
        Option("date", "As of", options.DAY, "The day to report on. Default: today."),
        Option(
            "published",
            "Published ratings",
            ValueType(_figures, "MONTH=RATING", "list"),
            "A figure to compare and carry on from: 2026-05=1720, or with rapid: or ecf: first.",
            "2026-05=1720",
        ),
        *(option._replace(help=_HELP.get(option.name, option.help)).unchecked() for option in own),
        options.TARGET.unchecked(),
        *READING,
        Option("explain", "Explain", options.SWITCH, on_page=None, on_command_line=None),
    ]
    return Command(declared, in_either_date_order(_career, _ratings_reached))


def career_settings(given: Values) -> CareerSettings:
    own = {option.name for system in all_systems() for option in system.career_options}
    shared, by_system = {}, dict[str, dict[str, object]]()
    for name, value in only_given({name: given.get(name) for name in (*own, "target")}).items():
        parts = [_split(part) for part in str(value).split(",")]
        if all(system in system_names() for system, _ in parts):
            for system, text in parts:
                by_system.setdefault(system, {})[name] = text
        else:
            shared[name] = value
    target = options.TARGET.read(shared.pop("target", None))
    return settings_of(CareerSettings, {**given, "target": target})._replace(
        system_options=shared, options_by_system=by_system
    )


def _career(given: Values) -> CareerResult:
    notes: list[Note] = []
    reading = reading_of(
        {**given, "system": next((s for s in given["system"] if s not in SITES), None)}
    )
    with about_field("files"):
        games = read_players_games(given["files"], reading, notes)
    owner = owner_of(games, given["player"], reading, notes)
    return follow_career(owner, career_settings(given), stored_month, notes)


def _ratings_reached(result: CareerResult) -> object:
    return [
        (each.rating, each.live_rating, each.next_rating, [p.new_rating for p in each.periods])
        for each in result.careers
    ]


def career(
    files: Files,
    *,
    system: str | Sequence[str] | None = None,
    rating: Number | Sequence[float | str] = None,
    player: str | int | None = None,
    kind: str | None = None,
    date: str | datetime.date | None = None,
    published: Sequence[str] | Mapping[str, float] = (),
    k: Number = None,
    born: int | str | datetime.date | None = None,
    prior_games: int | str | None = None,
    peak: Number = None,
    floor: Number = None,
    index: int | str | None = None,
    target: Number = None,
    date_order: str | None = None,
    encoding: str | None = None,
    explain: bool = False,
    columns: str | None = None,
    both_sides: bool | None = None,
    repeats: bool | None = None,
    alias: Sequence[str] = (),
    aliases: File | None = None,
    skip_bad_rows: bool = False,
) -> CareerResult:
    """One player's rating on every list, and live, from a log, a PGN or tournament files.

    `rating` is the one in force at the first game: 1720, or `[1720, "rapid:1650"]`.
    With several systems, each figure starts with its own: `["fide:1720", "uschess:quick:1650"]`.
    `published` holds the federation's figures: `{"2026-05": 1734}` or `["2026-05=1734"]`.

    >>> log = b"date,opponent_rating,result\\n2026-03-14,1700,win\\n"
    >>> (standard,) = career(log, system="fide", rating=1600, date="2026-03-20").careers
    >>> standard.rating, standard.live_rating, standard.next_rating
    (1600, 1612.8, 1613)
    """
    return career_command().answer(locals(), local_sources)
