"""The Run view's steps. Each section of an event is a TRF, which the page keeps as text."""

import re
from collections.abc import Iterable
from contextlib import AbstractContextManager
from functools import lru_cache
from typing import Any

from chessrate.api.requests import TOURNAMENT_STEPS, call, find_command
from chessrate.formats.running.announced import announced_prizes
from chessrate.formats.running.comments import comment
from chessrate.formats.running.undo import last_step
from chessrate.formats.trf.reader import header_values
from chessrate.model import checks
from chessrate.model.errors import InputError
from chessrate.model.notes import Wording
from chessrate.model.prizes import Prize
from chessrate.model.running_event import RunningEvent
from chessrate.model.running_results import TournamentState
from chessrate.model.scoresheet import Scoring
from chessrate.model.words import figure
from chessrate.reports.document import PLAIN, Column, Table
from chessrate.reports.spreadsheet import render_csv
from chessrate.running.filing import opened
from chessrate.running.kinds import pairing_of
from chessrate.running.results import result_of
from chessrate.running.sections import shared_ids
from chessrate.running.state import as_counted, state_of
from chessrate.systems import find_system
from chessrate.web.fields import page_wording, worded_notes

Json = dict[str, Any]

_CHANGES = [step for step in TOURNAMENT_STEPS if step not in ("new", "show")]
_OVERTAKEN = "The event changed before this could be done, so it was not. Look, and try again."


def object_in(request: Json, key: str) -> Json:
    value = request.get(key) or {}
    if not isinstance(value, dict):
        raise InputError(f"The {key} must be an object.", key)
    return value


def text_of(value: object) -> str:
    if not isinstance(value, str):
        raise InputError("A section must be the text of its TRF.", "event")
    return value


# A step's answer is the next step's question, so this saves reading each version twice.
@lru_cache(maxsize=4)
def event_in(text: str) -> RunningEvent:
    return opened(text, [])


def _wording(step: str) -> AbstractContextManager[Wording]:
    return page_wording(find_command(f"tournament/{step}").options)


def _taken(step: str, request: Json) -> TournamentState:
    state = call(f"tournament/{step}", request)
    assert isinstance(state, TournamentState)
    return state


def start(request: Json) -> Json:
    """A section for each that the entries name. `request` holds the options of `new`."""
    with _wording("new") as wording:
        state = _taken("new", request)
    return _added([state, *state.other_sections], wording)


def take_over(request: Json) -> Json:
    """A section for each of `files`, whichever program wrote it."""
    files = request.get("files")
    if not (files and isinstance(files, list)):
        raise InputError("Give a TRF for each section.", "files")
    encoding = request.get("encoding")
    with _wording("show") as wording:
        states = [_taken("show", {"event": file, "encoding": encoding}) for file in files]
    return _added(states, wording)


def _added(states: list[TournamentState], wording: Wording) -> Json:
    return {
        "name": states[0].name,
        "texts": [state.text for state in states],
        "remarks": [worded_notes(state.messages, wording) for state in states],
    }


def step(request: Json) -> Json:
    """One `step` with its `options`, if the `event` is still as it was `seen` to be."""
    name = checks.choice(request.get("step"), "The step", _CHANGES)
    text, options = text_of(request.get("event")), object_in(request, "options")
    with _wording(name) as wording:
        _refuse_if_overtaken(text, object_in(request, "seen"))
        state = _taken(name, options | {"event": text})
    answer: Json = {"done": state.done, "text": state.text, "section": _described(state.text)}
    if state.other_sections:
        answer["other_text"] = state.other_sections[0].text
    if name == "pair" and state.boards:
        answer["next_board"] = state.boards[-1].board + 1
    return answer | worded_notes(state.messages, wording)


def across_sections(request: Json) -> Json:
    """What shows only when the texts of `request` are seen together."""
    with page_wording(()) as wording:
        events = [event_in(text_of(text)) for text in request.values()]
    return worded_notes(shared_ids(events), wording)


def _refuse_if_overtaken(text: str, seen: Json) -> None:
    """A step waits its turn, and one before it may have moved a board or renumbered the players."""
    event = event_in(text)
    names = {str(number): entry.player.name for number, entry in event.entries.items()}
    now: Json = {
        "paired": event.paired,
        "undo": last_step(text),
        "players": {number: names.get(number) for number in object_in(seen, "players")},
    }
    if seat := object_in(seen, "board"):
        games = event.numbered_games(checks.whole(seat.get("round"), "The round", 1))
        boards = {n: [each.player.name for each in game] for n, game in games.items()}
        now["board"] = seat | {"names": boards.get(checks.whole(seat.get("board"), "The board", 1))}
    if any(now.get(key) != value for key, value in seen.items()):
        raise InputError(_OVERTAKEN)


def sections(request: Json) -> Json:
    """Each text of `request`, under the same key. One that is damaged does not hide the others."""
    answer = {}
    for key, text in request.items():
        try:
            answer[key] = _described(text_of(text))
        except InputError as error:
            answer[key] = {"error": error.cause}
    return answer


def _described(text: str) -> Json:
    """With every round, so that the page can turn from one to another without asking."""
    event = event_in(text)
    state = state_of(event, event.paired, text, None, ()).to_dict()
    report = find_system(event.header.system).report
    shown = ("name", "section", "system", "pairing", "rounds", "paired", "players", "undo")
    return {key: state[key] for key in shown} | {
        "boards": [_boards(event, number) for number in range(1, event.paired + 1)],
        "details": _details(event),
        "has_member_ids": report is not None and report.command == "dbf",
    }


def _boards(event: RunningEvent, round_number: int) -> list[Json]:
    counted = as_counted(event).entries
    return [
        {
            "board": board,
            "numbers": [entry.number for entry in game],
            "points": [event.points(counted[entry.number].player, round_number) for entry in game],
            "result": result_of(*game, round_number),
        }
        for board, game in event.numbered_games(round_number).items()
    ]


def _details(event: RunningEvent) -> dict[str, str]:
    """The options of `set`, as its fields would hold them."""
    header, records = event.header, header_values(event.header)
    prizes, share = announced_prizes(
        header._replace(trf_records=(comment("event", event.settings),))
    )
    apart, scoring = event.settings.get("clubs_apart"), event.scoring
    days = re.findall(r"\b(\d\d)/(\d\d)/(\d\d)\b", records.get("132", ""))
    details = {
        "name": header.name,
        "city": header.city,
        "federation": header.federation,
        "arbiter": records.get("102"),
        "date": header.start,
        "end_date": header.end,
        "round_dates": ",".join(f"20{'-'.join(day)}" for day in days),
        "time_control": records.get("122") or records.get("222"),
        "section": event.settings.get("section"),
        "system": header.system,
        "pairing": pairing_of(event),
        "rounds": event.rounds,
        "tiebreaks": records.get("202") or records.get("212"),
        "clubs_apart": "yes" if apart is True else apart or "no",
        "top": event.settings.get("top"),
        "live_forecast": "yes" if event.settings.get("live_forecast") else "no",
        "points": scoring[:3] != Scoring()[:3] and ",".join(map(figure, scoring[:3])),
        "bye_points": scoring.pairing_bye != scoring.win and figure(scoring.pairing_bye),
        "prizes": _prizes_text(prizes),
        "share": share,
    }
    return {name: str(value or "") for name, value in details.items()}


def _prizes_text(prizes: Iterable[Prize]) -> str:
    table = Table("Prizes", [Column(name, PLAIN) for name in Prize._fields], list(prizes))
    return render_csv(table.without_empty_columns()).decode("utf-8-sig") if table.rows else ""
