"""The records that steer a pairing engine: TRF26's, and the older ones that start with XX."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from chessrate.formats.trf.reader import RESULT_CODES
from chessrate.formats.trf.rules import SCORING_CODES
from chessrate.formats.trf.team_records import STANDINGS_ALONE
from chessrate.model import limits
from chessrate.model import tournament as model
from chessrate.model.errors import InputError
from chessrate.model.running_event import Apart, Entry, RunningEvent
from chessrate.model.scoresheet import Scoring

CODES = (
    "142",
    "152",
    "240",
    "250",
    "260",
    "299",
    "XXR",
    "XXC",
    "XXZ",
    "XXP",
    "XXA",
    *SCORING_CODES,
)
"""Those that are written afresh."""
_LETTERS = {outcome: code for code, outcome in RESULT_CODES.items()}


def _numbers(text: str) -> list[int]:
    return [int(word) for word in re.findall(r"\d{1,4}", text)]


def with_pairing_records(event: RunningEvent, records: Sequence[str]) -> RunningEvent:
    for line in records:
        try:
            event = _with_record(event, line[:3], line)
        except (ValueError, LookupError):
            raise InputError(
                f"The record {line[:40]!r} cannot be read, or names no player."
            ) from None
    return event


def _with_record(event: RunningEvent, code: str, line: str) -> RunningEvent:
    entries = event.entries
    if code == "152" or (code == "XXC" and "1" in line):
        is_black = line[4:].strip().upper() == "B" or "black1" in line
        return event._replace(first_colour=model.BLACK if is_black else model.WHITE)
    if code in ("240", "XXZ"):
        outcome = RESULT_CODES[line[4].upper()] if code == "240" else model.ABSENT
        round_number, *numbers = (
            _numbers(line[5:]) if code == "240" else (event.paired + 1, *_numbers(line[3:]))
        )
        waiting = [entries[number] for number in numbers if number]
        return event.with_entries(
            *(each._replace(requests={**each.requests, round_number: outcome}) for each in waiting)
        )
    if code in ("260", "XXP"):
        group_apart = tuple(
            entries[number].number for number in _numbers(line[11 if code == "260" else 3 :])
        )
        rounds = (
            (int(line[4:7]), int(line[8:11].strip() or 0) or int(line[4:7]))
            if code == "260"
            else ()
        )
        return event._replace(apart=(*event.apart, Apart(group_apart, *rounds)))
    if code == "XXA":
        points = tuple(float(line[at : at + 4].strip() or 0) for at in range(9, len(line), 5))
        return event.with_entries(entries[int(line[4:8])]._replace(virtual_points=points))
    if code == "250":
        first, start = int(line[14:17]), int(line[22:26])
        rounds_given = range(first, min(limits.ROUNDS, int(line[18:21].strip() or 0) or first) + 1)
        group = (
            each
            for number, each in entries.items()
            if start <= number <= (int(line[27:31].strip() or 0) or start)
        )
        return event.with_entries(
            *(_accelerated(each, rounds_given, float(line[9:13])) for each in group)
        )
    return event


def _accelerated(entry: Entry, rounds: range, points: float) -> Entry:
    known = dict(enumerate(entry.virtual_points, start=1)) | dict.fromkeys(rounds, points)
    return entry._replace(virtual_points=tuple(known.get(n + 1, 0.0) for n in range(max(known))))


def steering_records(event: RunningEvent, numbers: Mapping[int, int]) -> Iterator[str]:
    """The scoring, colour, acceleration, deductions and pairs kept apart, under other `numbers`."""
    if event.scoring != Scoring():
        scores = zip("WDLAP", event.scoring, strict=True)
        yield "162  " + "    ".join(f"{letter}{points:4.1f}" for letter, points in scores)
    for entry in event.entries.values():
        for when, lost in entry.player.deductions:
            when = STANDINGS_ALONE if when is None else when
            yield f"299{'':10}{-lost:4.1f}  {when:3} {numbers[entry.number]:4}"
    yield f"152 {'W' if event.first_colour == model.WHITE else 'B'}"
    for virtual, group in groupby(event.entries.values(), key=lambda entry: entry.virtual_points):
        own = [numbers[entry.number] for entry in group]
        for points, run in groupby(enumerate(virtual, start=1), key=lambda pair: pair[1]):
            rounds = [round_number for round_number, _ in run]
            if points:
                yield f"250      {points:4.1f} {rounds[0]:3} {rounds[-1]:3} {own[0]:4} {own[-1]:4}"
    for apart in sorted(event.apart, key=lambda each: each.is_past):
        players = "".join(f" {numbers[number]:4}" for number in apart.numbers)
        last = max(apart.first_round, min(apart.last_round, event.rounds))
        yield f"260 {apart.first_round:3} {last:3}{players}"


def request_records(event: RunningEvent) -> Iterator[str]:
    """Another program learns of a withdrawal as an absence from each round that is left."""
    byes: dict[tuple[int, str], list[int]] = {}
    for entry in event.entries.values():
        absences = range(event.paired + 1, event.rounds + 1) if entry.is_withdrawn else ()
        for round_number, outcome in {
            **entry.requests,
            **dict.fromkeys(absences, model.ABSENT),
        }.items():
            byes.setdefault((round_number, _LETTERS[outcome]), []).append(entry.number)
    for (round_number, letter), numbers in sorted(byes.items()):
        yield f"240 {letter} {round_number:3}" + "".join(f" {number:4}" for number in numbers)
