"""Which system, list and date a tournament is rated under, and where each came from."""

import datetime
import re
from dataclasses import replace
from typing import NamedTuple

from chessrate.api.fide import fide_kind
from chessrate.api.uschess import uschess_kind
from chessrate.model.errors import InputError
from chessrate.model.time_control import TimeControl
from chessrate.model.tournament import Listing, Tournament
from chessrate.model.words import count, series
from chessrate.systems.fide import editions
from chessrate.systems.uschess import editions as time_limits

SYSTEMS = {"elo": "plain Elo", "fide": "FIDE", "uschess": "US Chess"}
_KINDS = {"fide": editions.KINDS, "uschess": time_limits.KINDS}
_FURTHEST_AHEAD = datetime.timedelta(days=5 * 365)


class Options(NamedTuple):
    system: str | None = None
    kind: str | None = None
    date: datetime.date | None = None
    time_control: TimeControl | None = None
    k: float | None = None
    start: float | None = None
    player: str | None = None
    explain: bool = False
    target: float | None = None
    norms: bool = False
    approved_fast: bool = False
    federation: str | None = None


class Setting(NamedTuple):
    tournament: Tournament
    system: str
    kind: str
    """Empty under plain Elo."""
    start: datetime.date
    end: datetime.date
    is_dated: bool
    """False where nothing gave a date, and today's stands in."""
    time_control: TimeControl | None
    notes: list[str]


def settle(tournament: Tournament, options: Options) -> Setting:
    """The options come first, then the file, then a default."""
    system = options.system or tournament.system
    why = "as given" if options.system else "usual for this file; --system changes it"
    said = [f"Rated under {SYSTEMS[system]} rules ({why})"]
    notes: list[str] = []
    start, end, dated = _dates(tournament, options, notes)
    kind, control = "", None
    if system != "elo":
        kind, control, why = _kind(tournament, options, system)
        said += [f"as {kind} ({why})", f"as of {start} ({dated or 'today; --date sets it'})"]
    if system == "uschess":
        _choose_listings(tournament, kind, notes)
    if to_pair := tournament.rounds_to_pair:
        notes.append(
            f"The event has {count(to_pair, 'more round')}, not paired yet and not in any outlook."
        )
    notes += _unused(options, system)
    notes = [", ".join(said) + ".", *tournament.notes, *notes]
    return Setting(tournament, system, kind, start, end, bool(dated), control, notes)


def _dates(
    tournament: Tournament, options: Options, notes: list[str]
) -> tuple[datetime.date, datetime.date, str]:
    today = datetime.date.today()
    start, end = tournament.start or tournament.rough_start, tournament.end
    if start and not (start.year >= 1800 and start <= today + _FURTHEST_AHEAD):
        notes.append(f"The file's date of {start} is taken for a placeholder.")
        start = end = tournament.start = tournament.end = None
    if options.date and options.date != start:
        return options.date, options.date, "as given"
    if start:
        return start, max(start, end or start), "as given" if options.date else "from the file"
    return today, today, ""


def _kind(
    tournament: Tournament, options: Options, system: str
) -> tuple[str, TimeControl | None, str]:
    is_online = (tournament.kind or "").startswith("online-")

    def resolve(kind: str | None, control: TimeControl | None) -> str:
        if system == "fide":
            return fide_kind(kind, control)[0]
        return uschess_kind(kind, control, online=is_online)[0]

    if options.time_control:
        control = options.time_control
        return resolve(options.kind, control), control, f"for {control.text}"
    own = tournament.kind if tournament.kind in _KINDS[system] else None
    # US Chess's own reports say which lists were rated, and that is the last word.
    has_lists = own and any(player.lists for player in tournament.players)
    if tournament.time_control and not (has_lists and not options.kind):
        control = tournament.time_control
        try:
            return resolve(options.kind, control), control, f"for the file's {control.text}"
        except InputError:
            pass  # The file's control fits no list, or the user overrules it.
    if options.kind == "regular" and own == "dual":
        return own, None, "from the file"
    if options.kind or own:
        return (
            resolve(options.kind or own, None),
            None,
            "as given" if options.kind else "from the file",
        )
    named = set(re.findall(r"\b(?:rapid|blitz)\b", tournament.name.lower()))
    if system == "fide" and len(named) == 1:
        return named.pop(), None, "by its name; --kind changes it"
    return resolve(None, None), None, "the default; --kind or --time-control changes it"


def _choose_listings(tournament: Tournament, kind: str, notes: list[str]) -> None:
    """Make each player's `listing` the one for this list, with a Quick one beside it if dual."""
    wanted = "regular" if kind == "dual" else kind
    for player in tournament.players:
        if wanted in player.lists or "national" in player.lists:
            player.listing = (
                player.lists[wanted] if wanted in player.lists else player.lists.pop("national")
            )
        elif player.lists:
            player.listing = replace(player.listing, official=None)
    if kind == "dual" and not any("quick" in player.lists for player in tournament.players):
        notes.append(
            "The file has one rating for each player, so the Quick list starts from it too. "
            "Give a quick_rating column in --players for exact Quick figures."
        )
        for player in tournament.players:
            own = player.listing
            player.lists["quick"] = Listing(own.rating, prior_games=own.prior_games)


def _unused(options: Options, system: str) -> list[str]:
    given = {
        "--k": options.k and system == "uschess",
        "--norms": options.norms and system == "elo",
        "--start": options.start and system != "elo",
        "--kind": options.kind and system == "elo",
        "--time-control": options.time_control and system == "elo",
    }
    unused = [option for option, is_unused in given.items() if is_unused]
    return (
        [f"Under {SYSTEMS[system]} rules there is no use for {series(unused)}."] if unused else []
    )
