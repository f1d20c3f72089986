"""`chessrate trf`: a rating report, from any file that `rate` reads."""

import datetime
from collections import Counter
from collections.abc import Iterator, Sequence

from chessrate.api.files import Files, sources_of
from chessrate.api.tournament.overrides import Players
from chessrate.api.tournament.preparing import prepare
from chessrate.api.tournament.rated import about
from chessrate.api.tournament.setting import Options
from chessrate.api.trf_check import REQUIRED, REQUIRED_BY_TRF26
from chessrate.formats.detect import Hints
from chessrate.formats.reading import read_tournaments
from chessrate.formats.trf import header_values, parse_trf
from chessrate.formats.trf_writer import (
    date_record,
    round_dates_record,
    time_control_records,
    write_trf,
)
from chessrate.model import checks
from chessrate.model.errors import InputError
from chessrate.model.event_results import TrfReport
from chessrate.model.names import tidy
from chessrate.model.tournament import Tournament
from chessrate.model.words import count, first_few

_OPTIONS = {
    "012": "--name",
    "022": "--city",
    "032": "--federation",
    "102": "--arbiter",
    "042": "--date",
    "052": "--end-date",
    "132": "--round-dates",
}


def trf(
    files: Files,
    *,
    section: int | str | None = None,
    name: str | None = None,
    city: str | None = None,
    federation: str | None = None,
    arbiter: str | None = None,
    date: str | datetime.date | None = None,
    end_date: str | datetime.date | None = None,
    round_dates: str | None = None,
    time_control: str | None = None,
    kind: str | None = None,
    players: Players | None = None,
    encoding: str | None = None,
    columns: str | None = None,
) -> TrfReport:
    start = checks.optional(checks.day, date, "date")
    control = checks.optional(checks.time_control, time_control, "time_control")
    host = checks.optional(checks.federation, federation, "federation")
    words = {"012": name, "022": city, "032": host, "102": arbiter}
    given = {
        code: tidy(checks.text(text, _OPTIONS[code][2:])) for code, text in words.items() if text
    }
    if round_dates is not None:
        days = checks.text(round_dates, "round_dates").split(",")
        given["132"] = round_dates_record([checks.day(day, "round_dates") for day in days])
    if control:
        given |= {"222": ""} | time_control_records(control)

    hints = Hints(encoding, checks.optional(checks.text, columns, "columns"))
    tournaments = read_tournaments(sources_of(files, "files"), hints)
    tournament = _chosen(tournaments, section)
    options = Options(system="fide", kind=kind, date=start, time_control=control)
    setting = prepare(tournaments, options, players, encoding)[tournaments.index(tournament)]
    for code, day in (("042", start), ("052", checks.optional(checks.day, end_date, "end_date"))):
        if day := day or (tournament.start if code == "042" else tournament.end):
            given[code] = date_record(day)

    text, notes = write_trf(tournament, given)
    written = parse_trf(text.replace("\r", ""))
    # The first note says which rules would rate the event, which is beside the point here.
    return TrfReport(text, tuple(_missing(written)), (*setting.notes[1:], *notes))


def _chosen(tournaments: Sequence[Tournament], section: object) -> Tournament:
    if section is not None:
        return tournaments[checks.whole(section, "section", 1, len(tournaments)) - 1]
    if len(tournaments) > 1:
        names = first_few([f"{n} {each.name}" for n, each in enumerate(tournaments, start=1)], 12)
        raise InputError(f"A TRF holds one section: choose with --section ({names}).", "section")
    return tournaments[0]


def _missing(written: Tournament) -> Iterator[str]:
    header, players = header_values(written), written.players
    header |= {"042": date_record(written.start), "052": date_record(written.end)}
    for code, what in (REQUIRED | REQUIRED_BY_TRF26).items():
        if not header.get(code):
            yield f"The {what}: give {_OPTIONS[code]}."
    if not (header.get("122") or header.get("222")):
        yield "The time control: give --time-control."
    yield from about(
        (p for p in players if not p.fide_id), "The FIDE ID of {}: give id in --players."
    )
    ids = Counter(player.fide_id for player in players if player.fide_id)
    yield from about((p for p in players if ids[p.fide_id or 0] > 1), "An ID of their own for {}.")
    if sides := sum(c.outcome.played and not c.colour for p in players for c in p.cells):
        yield f"The colours of {count((sides + 1) // 2, 'game')}."
    numbers = {None, *(player.number for player in players)}
    if absent := {cell.opponent for player in players for cell in player.cells} - numbers:
        yield f"The lines of {count(len(absent), 'opponent')} whom the source leaves out."
