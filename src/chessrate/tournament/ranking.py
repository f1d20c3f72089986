"""Choosing an event's tie-breaks, and putting its players in order by them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from chessrate.formats.crosstables.mirror import NOT_IN_FILE
from chessrate.formats.trf.rules import declared_tiebreaks
from chessrate.model.errors import about_field
from chessrate.model.notes import Note, assumption, info, warning
from chessrate.model.scoresheet import Scoresheet, Tally, is_game
from chessrate.model.tournament import Player, Tournament, group_of
from chessrate.model.words import series
from chessrate.systems import find_system
from chessrate.tournament import virtual_opponent
from chessrate.tournament.tiebreak_codes import (
    BUCHHOLZ,
    CAPPED,
    REWRITTEN,
    base_of,
    declared_codes,
    read_codes,
    rules_defining,
    tiebreak_of,
    without_reversal,
)

_UNKNOWN = "tiebreak-unknown"
_BY_VIRTUAL_OPPONENT = info(
    "tiebreak-edition", "Unplayed rounds follow FIDE's rules of before September 2023."
)


class Ranking(NamedTuple):
    """Everything is keyed by the players' numbers."""

    places: Mapping[int, int]
    tallies: Sequence[Mapping[int, Tally]]
    """One for each tie-break."""

    @property
    def order(self) -> list[int]:
        return sorted(self.places, key=lambda number: (self.places[number], number))


def chosen_codes(
    given: Sequence[str] | None,
    declared: str,
    usual: Sequence[str],
    kind: str,
    notes: list[Note],
    *,
    for_teams: bool = False,
) -> tuple[str, ...]:
    """Those given, else the file's, else the usual ones for that kind of event."""
    if given is not None:
        with about_field("tiebreaks"):
            return read_codes(given, for_teams=for_teams)
    codes, unknown = declared_codes(declared, for_teams=for_teams)
    if unknown:
        text = f"Left out of the file's tie-breaks, so places may differ: {series(unknown)}."
        notes.append(warning("tiebreaks-not-used", text, "{tiebreaks} sets them."))
    if codes or (declared and not unknown):
        notes.append(info("file-tiebreaks", "The tie-breaks are the file's."))
        return codes
    text = (
        f"The tie-breaks are a default for a {kind}: {series(usual)}. "
        "The event may have announced others."
    )
    notes.append(assumption("default-tiebreaks", text, "{tiebreaks} sets them."))
    return tuple(usual)


def players_codes(
    tournament: Tournament, sheet: Scoresheet, given: Sequence[str] | None, notes: list[Note]
) -> tuple[str, ...]:
    # A team event's own tie-breaks are the teams'.
    declared = "" if tournament.league else declared_tiebreaks(tournament) or tournament.legend
    system = find_system(tournament.system)
    usual = system.round_robin_tiebreaks if sheet.is_round_robin else system.swiss_tiebreaks
    kind = "round robin" if sheet.is_round_robin else "Swiss"
    return chosen_codes(given, declared, [c for c in usual if not _lack(c, sheet)], kind, notes)


def rank(
    sheet: Scoresheet, points: Mapping[int, float], codes: Sequence[str], notes: list[Note]
) -> Ranking:
    """Points come first, unless `codes` give them another place."""
    places = places_by({n: (0 if "PTS" in codes else -own,) for n, own in points.items()})
    engine, columns = None, []
    is_whole, can_decide = sheet.rounds and sheet.players and not lacking_opponents(sheet), True
    for code in codes:
        plain = without_reversal(code)
        if plain == "PTS":
            column = {number: Tally(own) for number, own in points.items()}
        elif not is_whole:
            column = dict.fromkeys(places, Tally(None))
        elif lack := _lack(code, sheet):
            notes.append(lack)
            # Once a tie-break is not known, a later one must not decide in its place.
            can_decide = can_decide and lack.code != _UNKNOWN
            column = dict.fromkeys(places, Tally(None))
        elif own_rules := rules_defining(plain, sheet.system):
            column = own_rules.tally(plain, sheet)
        elif virtual_opponent.applies(plain, sheet):
            column = virtual_opponent.tallies(plain, sheet)
            notes.append(_BY_VIRTUAL_OPPONENT)
        else:
            # Imported here so that no other command waits for gacrux.
            from chessrate.tournament.engine.tiebreaks import Engine

            engine = engine or Engine(sheet)
            column = engine.tallies(plain, places)
            notes += _on_edition(code, sheet)
        columns.append(column)
        if can_decide:
            places = places_after(places, column, code)
    return Ranking(places, columns)


def places_after(
    places: Mapping[int, int], column: Mapping[int, Tally], code: str
) -> dict[int, int]:
    sign = 1 if tiebreak_of(code).is_place else -1
    return places_by(
        {n: (places[n], t.value is None, sign * (t.value or 0)) for n, t in column.items()}
    )


def lacking_opponents(sheet: Scoresheet) -> list[Player]:
    return [p for p in sheet.players if any(cell.left_out == NOT_IN_FILE for cell in p.cells)]


def places_by(keys: Mapping[int, tuple[float, ...]]) -> dict[int, int]:
    """The lowest key is first, and equal keys share a place."""
    first: dict[tuple[float, ...], int] = {}
    for place, key in enumerate(sorted(keys.values()), start=1):
        first.setdefault(key, place)
    return {number: first[key] for number, key in keys.items()}


def _lack(code: str, sheet: Scoresheet) -> Note | None:
    """Why this tie-break cannot be worked out, if it cannot."""
    needs = "rounds" if "/F" in code else tiebreak_of(code).needs
    cells = (cell for own in sheet.cells.values() for cell in own.values())
    reason = remedy = ""
    if needs == "rounds" and not sheet.has_true_rounds:
        reason = "the file does not give each game a round of its own"
    elif needs == "colours" and any(is_game(cell) and not cell.colour for cell in cells):
        reason = "the file does not give each game's colours"
    elif needs == "ratings" and not any(player.listing.rating for player in sheet.players):
        reason, remedy = "the file gives no ratings", "Give {players: rating}."
    if reason:
        text = f"{code} is not known, because {reason}. Those who are level up to it share a place."
        return warning(_UNKNOWN, text, remedy)
    # C.07: rating tie-breaks are dropped unless a rule for the unrated was announced.
    unrated = group_of(player for player in sheet.players if not player.listing.rating)
    if needs == "ratings" and "/U" not in code and unrated:
        text = f"{code} is left out, because there is no rating for {unrated}."
        remedy = f"If the event counts them as 1400, put {code}/U1400 in {{tiebreaks}}."
        return warning("tiebreak-dropped", text, remedy)
    return None


def _on_edition(code: str, sheet: Scoresheet) -> Iterator[Note]:
    if sheet.start < REWRITTEN:
        if base_of(code) == "DE" and not sheet.is_round_robin:
            yield warning(
                "tiebreaks-before-2023",
                "Direct encounter follows FIDE's rules of September 2023. Those of the event's day "
                "may not have separated players who did not all meet.",
            )
        return
    if sheet.is_round_robin and sheet.start >= CAPPED and base_of(code) in BUCHHOLZ:
        text = "Since March 2026, FIDE's rules do not allow Buchholz in a round robin."
        yield warning("buchholz-in-round-robin", text, "{tiebreaks} sets others.")
    edition = "March 2026" if sheet.start >= CAPPED else "September 2023"
    yield info("tiebreak-edition", f"FIDE's tie-breaks follow the rules of {edition}.")
