"""Starting an event, and changing its details."""

import re
import secrets
from collections.abc import Collection, Sequence

from chessrate.formats.people.records import TableRecord
from chessrate.formats.running.comments import MARK
from chessrate.formats.tables.prizes import prize_rows, read_prizes
from chessrate.formats.trf.reader import header_values, parse_trf
from chessrate.formats.trf.writer import given_records
from chessrate.model import limits
from chessrate.model import tournament as model
from chessrate.model.errors import InputError, over_limit
from chessrate.model.names import name_key
from chessrate.model.notes import Note, warning
from chessrate.model.options import only_given
from chessrate.model.running_event import RunningEvent
from chessrate.model.scoresheet import Scoring
from chessrate.model.tournament import Tournament, group_of
from chessrate.model.words import count, quoted, series
from chessrate.running.settings import EventSettings, NewEvent
from chessrate.systems import find_system

_RECORDS = {
    "name": ("012",),
    "city": ("022",),
    "federation": ("032",),
    "date": ("042",),
    "end_date": ("052",),
    "arbiter": ("102",),
    "time_control": ("122", "222"),
    "round_dates": ("132",),
    "tiebreaks": ("202", "212"),
}
_WORDS = {
    "system": "system",
    "pairing": "kind of pairing",
    "rounds": "number of rounds",
    "name": "name",
    "city": "city",
    "federation": "host federation",
    "arbiter": "arbiter",
    "date": "first day",
    "end_date": "last day",
    "round_dates": "round dates",
    "time_control": "time control",
    "section": "section's name",
    "tiebreaks": "tie-breaks",
    "prizes": "prizes",
    "share": "way of sharing prizes",
    "clubs_apart": "rule on clubmates",
    "points": "scoring",
    "bye_points": "points for the bye",
    "top": "number who count for a school",
    "live_forecast": "live page's forecast",
    "publish": "live page's folder",
}


def started(new: NewEvent, given: EventSettings, notes: list[Note]) -> RunningEvent:
    """With no entries. The first colour is drawn here, once."""
    cycles = 2 if new.double_round_robin else int(new.round_robin)
    if cycles and new.accelerate:
        raise InputError("Only a Swiss can be accelerated.", "accelerate")
    if not (cycles or given.rounds):
        raise InputError(
            "A Swiss needs its number of rounds.",
            "rounds",
            remedy="Give {rounds}, or {round_robin}.",
        )
    system = find_system(given.system or "fide")
    records = ("182 chessrate",)
    header = Tournament("", (), system.name, rated_by=system.federation, trf_records=records)
    colour = new.first_colour or secrets.choice([model.WHITE, model.BLACK])
    event = RunningEvent(
        header, {}, 0, cycles, colour, new.accelerate, settings={"system": system.name}
    )
    return with_details(event, given._replace(rounds=None) if cycles else given, notes)


def with_details(event: RunningEvent, given: EventSettings, notes: list[Note]) -> RunningEvent:
    if given.rounds and (event.cycles or given.rounds < event.paired):
        cause = (
            "The players decide a round robin's rounds."
            if event.cycles
            else f"{count(event.paired, 'round')} have been paired."
        )
        raise InputError(cause, "rounds")
    header, days = event.header, given.details.round_dates
    start = given.details.date or (days[0] if days else header.start)
    rounds = given.rounds or event.rounds
    end = given.details.end_date or (days[-1] if days and len(days) >= rounds else header.end)
    if start and end and end < start:
        raise InputError("The last day must not be before the first.", "end_date")
    records = given_records(header._replace(start=start, end=end), given.details)
    if (codes := given.tiebreaks) is not None:
        # Only record 212 can say that points alone decide.
        records |= {"202": ",".join(codes), "212": "" if codes else "PTS"}
    lines = [line for line in header.trf_records if line[:3] not in records]
    lines += [f"{code} {text}" for code, text in records.items() if text]
    values: dict[str, object] = {
        "section": given.section,
        "share": given.share,
        "clubs_apart": given.clubs_apart,
        "top": given.top,
        "live_forecast": given.live_forecast,
    }
    event = _with_scoring(event, given)
    settings: dict[str, object] = {name: each for name, each in values.items() if each is not None}
    if given.prizes is not None:
        settings["prizes"] = prize_rows(read_prizes(given.prizes, given.encoding, notes))
    if given.rounds:
        event = _without_later_byes(event, rounds, notes)
    return _with_records(event, lines)._replace(
        rounds=rounds, settings={**event.settings, **settings}
    )


def _with_scoring(event: RunningEvent, given: EventSettings) -> RunningEvent:
    """A bye that was worth a win, or a draw, stays so."""
    old = event.scoring
    win, draw, loss = given.points or (Scoring() if "points" in given.emptied else old)[:3]
    bye = win if "bye_points" in given.emptied else given.bye_points
    if bye is None:
        bye = {old.draw: draw, old.win: win}.get(old.pairing_bye, old.pairing_bye)
    if bye > win:
        raise InputError("The bye cannot be worth more than a win.", "bye_points")
    scaled = (
        each._replace(virtual_points=tuple(v * win / old.win for v in each.virtual_points))
        for each in event.entries.values()
    )
    scoring = Scoring(win, draw, loss, old.absence, bye)
    return event.with_entries(*scaled)._replace(scoring=scoring)


def _without_later_byes(event: RunningEvent, rounds: int, notes: list[Note]) -> RunningEvent:
    entries = [each for each in event.entries.values() if max(each.requests, default=0) > rounds]
    if group := group_of(each.player for each in entries):
        notes.append(warning("byes-dropped", f"Byes after round {rounds} are dropped: {group}."))
    return event.with_entries(
        *(
            each._replace(requests={n: bye for n, bye in each.requests.items() if n <= rounds})
            for each in entries
        )
    )


def _with_records(event: RunningEvent, lines: Sequence[str]) -> RunningEvent:
    header, read = event.header, parse_trf("\n".join([*lines, MARK, ""]))
    return event._replace(
        header=read._replace(
            name=header_values(read).get("012", ""),
            system=header.system,
            rated_by=header.rated_by,
            trf_records=tuple(lines),
        )
    )


def without(event: RunningEvent, details: Collection[str]) -> RunningEvent:
    """With these details emptied, as if they had never been given."""
    if "rounds" in details and not event.cycles:
        raise InputError("A Swiss needs its number of rounds.", "rounds")
    if not details:
        return event
    codes = {code for name in details for code in _RECORDS.get(name, ())}
    lines = [line for line in event.header.trf_records if line[:3] not in codes]
    settings = {name: value for name, value in event.settings.items() if name not in details}
    return _with_records(event, lines)._replace(settings=settings)


def what_changed(given: EventSettings) -> str:
    values = given._asdict() | only_given(given.details._asdict())
    changed = [words for name, words in _WORDS.items() if values.get(name) is not None]
    emptied = [words for name, words in _WORDS.items() if name in given.emptied]
    done = [f"Changed the {series(changed)}"] * bool(changed)
    done += [f"Removed the {series(emptied)}"] * bool(emptied)
    return ". ".join(done) or "Changed nothing"


def with_publishing(event: RunningEvent, folder: str | None, file_name: str | None) -> RunningEvent:
    folder = event.settings.get("publish") if folder is None else folder
    name = folder and (file_name or event.settings.get("published_as"))
    return event._replace(settings={**event.settings, "publish": folder, "published_as": name})


def with_rounds_for_field(event: RunningEvent) -> RunningEvent:
    players = len(event.entries)
    rounds = max(event.paired, event.cycles * (players - 1 + players % 2))
    return event._replace(rounds=rounds) if event.cycles else event


def check_rounds(before: RunningEvent, after: RunningEvent) -> None:
    if after.rounds > max(limits.ROUNDS, before.rounds):
        raise over_limit(limits.ROUNDS, "rounds in a round robin", "Make it a Swiss.")


def on_few_players(event: RunningEvent) -> list[Note]:
    players = len(event.entries)
    if event.cycles or not 0 < players <= event.rounds + 1:
        return []
    text = (
        f"With {count(players, 'player')}, {count(event.rounds, 'round')} may run out of pairings."
    )
    return [warning("few-players", text, "Consider {round_robin}.")]


def _section_key(name: str | None) -> str:
    """`K-3` is also typed as `k3`."""
    return re.sub(r"(?<=[^\W\d])[-\N{EN DASH}](?=\d)", "", name_key(name or ""))


def sections_named(records: Sequence[TableRecord]) -> dict[str, str]:
    """The first spelling of each, by its key."""
    names: dict[str, str] = {}
    for name in filter(None, (each.values.get("section") for each in records)):
        names.setdefault(_section_key(name), name)
    return names


def in_section(
    records: Sequence[TableRecord], section: str | None, notes: list[Note]
) -> list[TableRecord]:
    """Each section is an event of its own."""
    names = sections_named(records)
    if not names or (not section and len(names) == 1):
        return list(records)
    if _section_key(section) not in names:
        cause = (
            f"No entry is in the section {quoted(section)}."
            if section
            else "The entries are for several sections."
        )
        raise InputError(
            f"{cause} They name {series(list(names.values()))}.",
            "section",
            remedy="Choose one with {section}.",
        )
    if unplaced := [str(each.where) for each in records if "section" not in each.values]:
        notes.append(
            warning(
                "no-section",
                f"Left out, with no section: {count(len(unplaced), 'row')}, first {unplaced[0]}.",
            )
        )
    return [
        each
        for each in records
        if _section_key(each.values.get("section")) == _section_key(section)
    ]
