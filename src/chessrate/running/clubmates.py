"""Keeping clubmates apart where that can be done: US Chess rule 28N (7th edition, 2019).

The engine knows only pairs that must not meet. So a matching first finds the clubmates who have
to meet, and the engine is then forbidden all the others.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import combinations, groupby

from chessrate.formats.running.event_file import clubs_of
from chessrate.model import tournament as model
from chessrate.model.notes import Note, assumption
from chessrate.model.running_event import Entry, RunningEvent
from chessrate.tournament.engine.pairing import Pairs

WHERE_NEEDED = "where-needed"
"""Nobody leaves a score group to avoid a clubmate."""
FREE_POINTS = (model.PAIRING_BYE, model.FORFEIT_WIN, model.FULL_BYE)
_BYE = 0
Group = tuple[int, ...]


def groups_apart(event: RunningEvent, numbers: Collection[int]) -> list[Group]:
    """In the next round, which these players are in, no two of a group are to meet."""
    clubs = _clubs(event, numbers)
    partners = _matching(event, numbers, clubs) if clubs else {}
    groups: list[Group] = []
    for club in clubs:
        firsts = [each for each in club if partners.get(each) in club and each < partners[each]]
        seconds = [partners[each] for each in firsts]
        # Between them, these hold every two members but those who are matched.
        groups += [tuple(each for each in club if each not in side) for side in (firsts, seconds)]
        groups += [(one, *(each for each in seconds if each != partners[one])) for one in firsts]
    return [group for group in dict.fromkeys(groups) if len(group) > 1]


def _clubs(event: RunningEvent, numbers: Collection[int]) -> list[list[int]]:
    clubs = clubs_of(event).values() if event.settings.get("clubs_apart") else ()
    present = ([each for each in club if each in numbers] for club in clubs)
    return [club for club in present if len(club) > 1]


def _is_plus_two(entry: Entry) -> bool:
    return 2 * entry.player.scored_points - len(entry.player.cells) >= 2


def _due_colour(entry: Entry) -> str | None:
    """C.04.3 1.7.1 (1 February 2026): the absolute preference, if there is one."""
    colours = [cell.colour for cell in entry.player.cells if cell.outcome.played]
    for had, due in ((model.WHITE, model.BLACK), (model.BLACK, model.WHITE)):
        if colours.count(had) - colours.count(due) > 1 or colours[-2:] == [had, had]:
            return due
    return None


def _allowed_pairs(event: RunningEvent, entries: Sequence[Entry]) -> Iterator[tuple[int, int]]:
    number = event.paired + 1
    barred = {(e.number, c.opponent) for e in entries for c in e.player.cells if c.outcome.played}
    for rule in event.apart:
        if rule.first_round <= number <= rule.last_round:
            barred.update(combinations(sorted(rule.numbers), 2))
    due = {
        each.number: _due_colour(each)
        for each in entries
        # In the last round, a leader's colour gives way.
        if number < event.rounds or 2 * each.player.scored_points <= number - 1
    }
    for one, other in combinations(sorted(each.number for each in entries), 2):
        if (one, other) not in barred and not (due.get(one) and due[one] == due.get(other)):
            yield one, other


def _matching(
    event: RunningEvent, numbers: Collection[int], clubs: Sequence[Sequence[int]]
) -> dict[int, int]:
    """Each player's opponent in the lightest pairing."""
    import networkx

    entries, round_number = [event.entries[each] for each in numbers], event.paired + 1
    score = {each.number: round(10 * event.pairing_score(each, round_number)) for each in entries}
    club_of = {member: club[0] for club in clubs for member in club}
    holds_all = event.settings["clubs_apart"] == WHERE_NEEDED
    held = {each.number for each in entries if holds_all or _is_plus_two(each)}
    ranked = sorted(score, key=lambda each: (-score[each], each))
    seat = {number: at for at, number in enumerate(ranked)}
    half = {points: len(list(group)) // 2 for points, group in groupby(ranked, score.get)}
    lowest = min(score.values())
    # Each cost outweighs any total of those that follow it.
    scale = len(entries) * (len(entries) + (max(score.values()) - lowest) ** 2) + 1

    def weight(*costs: int) -> int:
        return int(sum(cost * scale**power for power, cost in enumerate(reversed(costs))))

    graph = networkx.Graph()
    for one, other in _allowed_pairs(event, entries):
        gap = (score[one] - score[other]) ** 2
        usual_distance = 0 if gap else half[score[one]]
        costs = (
            gap * (one in held or other in held),
            one in club_of and club_of[one] == club_of.get(other),
            gap,
            abs(abs(seat[one] - seat[other]) - usual_distance),
        )
        graph.add_edge(one, other, weight=weight(*costs))
    for each in entries if len(entries) % 2 else ():
        if not any(cell.outcome in FREE_POINTS for cell in each.player.cells):
            above = score[each.number] - lowest
            graph.add_edge(_BYE, each.number, weight=weight(above, 0, 0, 0, -seat[each.number]))
    pairs = networkx.min_weight_matching(graph)
    return dict(pairs) | {other: one for one, other in pairs}


def meetings(event: RunningEvent, pairs: Pairs, *, by_rule: bool) -> Iterator[Note]:
    """Which clubmates meet, and why. `event` is as it was before the round."""
    club_of = {member: club[0] for club in _clubs(event, event.entries) for member in club}
    for white, black in pairs:
        if black and white in club_of and club_of[white] == club_of.get(black):
            one, other = event.entries[white], event.entries[black]
            if not by_rule:
                why = "they were paired by hand"
            elif event.settings["clubs_apart"] == WHERE_NEEDED:
                why = "nobody leaves a score group to avoid a clubmate"
            elif _is_plus_two(one) or _is_plus_two(other):
                why = "from plus two up, nobody leaves a score group to avoid a clubmate (28N1c)"
            else:
                why = "too few opponents from other clubs are left"
            both = f"{one.player.name} and {other.player.name}, both of {one.player.club}"
            yield assumption("clubmates-meet", f"{both}, meet: {why}.")
