"""From a TRF to the event and back, with the rules that the file implies or must state."""

from collections import Counter

from chessrate.formats.files.decoding import numbered_lines, whole_text
from chessrate.formats.files.source import Reading, from_bytes
from chessrate.formats.running.comments import MARK
from chessrate.formats.running.event_file import read_event, write_event
from chessrate.formats.trf.reader import has_stale_points, header_values
from chessrate.formats.trf.rules import declared_tiebreaks
from chessrate.games.tournaments import read_tournaments
from chessrate.model.errors import InputError
from chessrate.model.notes import Note, warning
from chessrate.model.running_event import RunningEvent
from chessrate.model.tournament import PAIRING_BYE, PENDING, Deduction, Tournament, group_of
from chessrate.running.kinds import with_type, without_records
from chessrate.running.rounds import absentees
from chessrate.running.setup import with_rounds_for_field
from chessrate.running.swiss import with_baku
from chessrate.systems import find_system
from chessrate.tournament.round_robin import without_rests
from chessrate.tournament.scoring import deducted_in_words, points_beyond_results, scoring_of
from chessrate.tournament.standings import StandingsSettings, standings_of

# Version 1 wrote these. bbpPairings refuses the first two, and the third is not its schedule.
_MISNAMED = ("FIDE_DUTCH_2026", "FIDE_DUTCH_2026_BAKU", "BERGER_DOUBLEROUNDROBIN")
_SETTLING = "{chessrate tournament bye} records a missing bye, in place of its points."


def opened(text: str, notes: list[Note]) -> RunningEvent:
    event, filed = read_event(text.replace("\r\n", "\n"))
    header, is_ours = header_values(filed), MARK in text
    if f"{MARK}1 event" in text and header.get("192") in _MISNAMED:
        event = without_records(event, "192")
    # The default is stated for other programs. Here it follows the system and the pairing.
    if header.get("202") == event.settings.get("default_tiebreaks", False):
        event = without_records(event, "202")
    if has_stale_points(filed):
        filed = filed._replace(players=tuple(p._replace(points=None) for p in filed.players))
    event = event._replace(scoring=scoring_of(filed, [] if is_ours else notes))
    if not (is_ours or event.cycles):
        notes += _rematches(filed)
    event = with_rounds_for_field(_with_files_points(event, filed, notes))
    if not event.cycles:
        return event
    entries = (each._replace(player=without_rests(each.player)) for each in event.entries.values())
    scoring = event.scoring._replace(pairing_bye=event.scoring.win)
    return event.with_entries(*entries)._replace(scoring=scoring)


def _rematches(filed: Tournament) -> list[Note]:
    met = Counter(
        (p.number, c.opponent) for p in filed.players for c in p.cells if c.outcome.played
    )
    again = {number for (number, _), times in met.items() if times > 1}
    group = group_of(player for player in filed.players if player.number in again)
    text = f"This Swiss already holds a rematch, for {group}."
    return [warning("rematch", text)] if group else []


def _with_files_points(event: RunningEvent, filed: Tournament, notes: list[Note]) -> RunningEvent:
    """Most programs show a penalty only in the points column."""
    extra = points_beyond_results(filed, event.scoring)
    entries = [event.entries[number] for number in extra]
    if not extra:
        return event
    if not round(sum(extra.values()), 2):
        # A result was corrected by hand, and the column was not.
        group = group_of(each.player for each in entries)
        text = f"The file's points differ from its results for {group}. The results are used."
        notes.append(warning("points-differ", text))
        return event
    changes = deducted_in_words((each.player.name, -extra[each.number]) for each in entries)
    text = f"The file's points differ from its results, and are kept. {changes}"
    notes.append(warning("points-differ", text, _SETTLING))
    is_open = any(e.cell(event.paired).outcome == PENDING for e in event.entries.values())
    for entry in entries:
        deductions = (
            *entry.player.deductions,
            Deduction(event.paired - is_open, -extra[entry.number]),
        )
        event = event.with_entries(
            entry._replace(player=entry.player._replace(deductions=deductions))
        )
    return event


def written(event: RunningEvent) -> str:
    """The places go by tie-break once a round is over, and by points while it is played."""
    event = _with_default_tiebreaks(with_type(with_baku(event, absentees(event, []))))
    event = _with_rests_as_byes(event)
    text = readable(write_event(event, {}))
    cells = (cell for entry in event.entries.values() for cell in entry.player.cells)
    if not event.paired or any(cell.outcome == PENDING for cell in cells):
        return text
    standings = standings_of(as_filed(text), StandingsSettings())
    return write_event(event, {each.number: each.place for each in standings.players})


def _with_rests_as_byes(event: RunningEvent) -> RunningEvent:
    """FIDE's checker takes a rest for an allocated bye, which is therefore given no points."""
    if not (event.cycles and len(event.entries) % 2):
        return event
    for entry in event.entries.values():
        for cell in entry.player.cells:
            if not cell.opponent:
                rested = event.entries[entry.number].with_cell(cell._replace(outcome=PAIRING_BYE))
                event = event.with_entries(rested)
    return event._replace(scoring=event.scoring._replace(pairing_bye=0))


def _with_default_tiebreaks(event: RunningEvent) -> RunningEvent:
    system, header, codes = find_system(event.header.system), event.header, None
    if not declared_tiebreaks(header):
        codes = ",".join(system.round_robin_tiebreaks if event.cycles else system.swiss_tiebreaks)
        header = header._replace(trf_records=(*header.trf_records, f"202 {codes}"))
    return event._replace(header=header, settings={**event.settings, "default_tiebreaks": codes})


def readable(text: str) -> str:
    """The text, if reading it would give it back. Otherwise no later step could open it."""
    try:
        list(numbered_lines(text))
    except InputError:
        message = "A name or the table of prizes is too long for the event's file: shorten it."
        raise InputError(message) from None
    try:
        read = whole_text(from_bytes("the event", text.encode()), "utf-8", [])
    except (InputError, UnicodeError):
        read = None
    if read != text.replace("\r\n", "\n"):
        raise InputError("A name holds a control character, which a TRF cannot keep: retype it.")
    return text


def as_filed(text: str) -> Tournament:
    """Read as `standings` and `rate` read it, so that they all agree."""
    return read_tournaments([from_bytes("the event", text.encode())], Reading())[0]
