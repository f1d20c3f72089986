"""Rating each section, and putting its players in order."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from chessrate.formats.crosstables.mirror import NOT_IN_FILE
from chessrate.model.errors import InputError
from chessrate.model.event_results import (
    EventResult,
    Inputs,
    PlayerResult,
    RateResult,
    UnplayedRound,
)
from chessrate.model.game import UNRATED_OPPONENT
from chessrate.model.ids import FIDE
from chessrate.model.names import fits_several, matching_names
from chessrate.model.notes import Note, assumption, info, warning
from chessrate.model.place import Place
from chessrate.model.results import Result
from chessrate.model.tournament import Player, placed
from chessrate.model.words import count, quoted
from chessrate.systems.base import System
from chessrate.systems.outlook import with_pending
from chessrate.systems.sections import Rated, Section


class RateSettings(NamedTuple):
    player: str | None = None
    target: float | None = None
    explain: bool = False


def rate_sections(sections: Sequence[Section], settings: RateSettings) -> RateResult:
    if settings.target and not settings.player:
        raise InputError("A target is one player's.", "target", remedy="Give {player} too.")
    events = []
    in_order = sorted(enumerate(sections, start=1), key=lambda pair: pair[1].end)
    for system in dict.fromkeys(section.system for section in sections):
        own = [(position, section) for position, section in in_order if section.system is system]
        results = system.events.rate([section for _, section in own])
        for (position, section), lists in zip(own, results, strict=True):
            _ask_if_the_list_matters(section, lists[0])
            events += [_event(position, section, rated, settings) for rated in lists]
    found = sorted((event for event in events if event.players), key=lambda event: event.section)
    if not found:
        who = quoted(settings.player)
        raise InputError(f"No player fits {who}: give a number or a name.", "player")
    return RateResult(tuple(found))


def _ask_if_the_list_matters(section: Section, rated: Rated) -> None:
    """Where the file has a time control that could not be used, the list is only a guess."""
    system, tournament = section.system, section.tournament
    # One with no figures in it, such as a form's prompt, says no more than none at all.
    has_figures = any(map(str.isdigit, tournament.clock_problem))
    if not has_figures or all(note.code != "clock-not-used" for note in tournament.notes):
        return
    if section.kind != system.kinds[0] or tournament.kind in system.kinds:
        return  # The file names its list.
    for kind in system.kinds_in_names:
        other = next(system.events.rate([section._replace(kind=kind)]))[0]
        for player in rated.players:
            ours, theirs = (each.results[player.number].new_rating for each in (rated, other))
            if ours != theirs:
                raise InputError(
                    f"{tournament.clock_problem} {player.label} ends on {ours or 'no rating'} if "
                    f"the event is {section.kind}, and on {theirs or 'no rating'} if it is {kind}.",
                    "kind",
                    place=Place(tournament.file),
                    remedy="Say which with {kind} or {time_control}.",
                )


def find_player(players: Sequence[Player], who: str) -> Player | None:
    """By number, else by ID, else by name."""
    by_number, digits = {player.number: player for player in players}, who.strip().lstrip("0")
    found = (
        [number for number in by_number if str(number) == digits]
        or [player.number for player in players if digits in player.id_numbers]
        or matching_names({player.number: player.name for player in players}, who)
    )
    if len(found) > 1:
        raise fits_several(who, [f"{number} {by_number[number].name}" for number in found])
    return by_number[found[0]] if found else None


def _event(position: int, section: Section, rated: Rated, settings: RateSettings) -> EventResult:
    system, names = section.system, {player.number: player.name for player in rated.players}
    chosen = find_player(rated.players, settings.player) if settings.player else None
    results = []
    for place, player in placed(rated.players):
        if settings.player and player is not chosen:
            continue
        result = rated.results[player.number]
        if settings.explain or chosen:
            result = rated.explained(player.number)
        if chosen:
            pending = rated.games[player.number].pending
            rate_with = partial(rated.rate_with, player.number)
            result = with_pending(result, rate_with, pending, settings.target)
            if len(pending) > 1:
                result = result.with_messages([*rated.outlook_notes, *result.messages])
        if result.messages:
            result = result.with_messages(map(system.as_column, result.messages))
        results.append(_player_result(player, place, result, rated, names, system))
    on_file = (note for note in section.tournament.notes if note.code not in rated.overruled_notes)
    return EventResult(
        name=section.tournament.name,
        section=position,
        system=system.name,
        kind=rated.kind,
        date=section.start if section.is_dated or system.kinds else None,
        players=tuple(results),
        messages=(*on_file, *_on_games(rated), *rated.notes),
    )


def _player_result(
    player: Player, place: int, result: Result, rated: Rated, names: dict[int, str], system: System
) -> PlayerResult:
    own_id = player.id_in(system.federation)
    if system.federation == FIDE:
        # FIDE's ID is the default one, so any other that the file has will do in its place.
        own_id = own_id or next(iter(player.ids.values()), None)
    return PlayerResult(
        **vars(result),
        name=player.name,
        number=player.number,
        id=own_id,
        title=player.title or None,
        federation=player.federation,
        team=player.team,
        place=place,
        points=player.standing_points,
        unplayed=tuple(
            UnplayedRound(c.round, c.outcome.name, c.outcome.points, names.get(c.opponent or 0))
            for c in player.cells
            if not c.outcome.played
        ),
        inputs=rated.inputs.get(player.number) or Inputs(rating=result.rating),
        audit=rated.audits.get(player.number),
        norms=rated.norms.get(player.number, ()),
        uschess_norm=rated.uschess_norms.get(player.number),
    )


def _on_games(rated: Rated) -> Iterator[Note]:
    if not any(schedule.played for schedule in rated.games.values()):
        yield warning("no-games", "No game has been finished, so every rating is unchanged.")
    if pending := sum([len(schedule.pending) for schedule in rated.games.values()]):
        text = f"{count((pending + 1) // 2, 'game')} still to be played."
        yield assumption("games-to-play", text, "See {player} for what each result would do.")
    reasons = Counter(
        row.reason for result in rated.results.values() for row in result.games if row.reason
    )
    faults = {cell.left_out for player in rated.players for cell in player.cells}
    for reason, sides in reasons.items():
        if reason == UNRATED_OPPONENT:
            text = f"Not counted: {count(sides, 'result')} against unrated opponents."
            yield info("unrated-opponents", text)
        elif reason != NOT_IN_FILE:
            level = warning if reason in faults else assumption
            yield level("games-not-counted", f"Not counted: {count(sides, 'result')} ({reason}).")
    if not all(audit.agrees for audit in rated.audits.values()):
        text = "Some results differ from the official ones, for want of what the file lacks."
        yield info("audit-differs", text, "Supply it with {players}.")
