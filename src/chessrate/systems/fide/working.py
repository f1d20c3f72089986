"""A FIDE calculation, step by step, with the handbook's clauses."""

import itertools
from collections.abc import Iterable, Iterator
from datetime import date

from chessrate.model.results import Step
from chessrate.model.words import count, figure, signed
from chessrate.systems.fide import editions
from chessrate.systems.fide.change import EventChange, GameChange, PeriodChange
from chessrate.systems.fide.editions import Rules
from chessrate.systems.fide.first_rating import HIGHEST, LEAST_GAMES, FirstRating
from chessrate.systems.fide.period import Period
from chessrate.systems.fide.tables import Performance


def of_changes(changes: Iterable[tuple[Period, PeriodChange]]) -> Iterator[Step]:
    numbers = itertools.count(1)
    for period, change in changes:
        yield from _of_change(period, change, numbers)


def _of_change(period: Period, change: PeriodChange, numbers: Iterator[int]) -> Iterator[Step]:
    for event in change.events:
        yield _rules(period.kind, event.event.start, event.rules, _cap_rule(event))
        yield _k(event, change.games_counted)
        for line in event.games:
            yield _game(next(numbers), line, event)
        yield Step(
            "Sum",
            f"K {event.k} x {_points(event.surplus)} = {_points(event.k * event.surplus)}.",
            "B.02 8.3.2",
        )
    halves = "up" if period.likely_list <= editions.LAST_LIST_WITH_HALVES_UP else "away from zero"
    yield Step(
        "Rounding",
        f"The period's total of {_points(change.hundredths)} is rounded once, halves {halves}, "
        f"to {change.rounded:+d}: {change.rating} becomes {change.rating + change.rounded}.",
        "B.02 8.3.4",
    )
    if change.rise:
        yield Step(
            "Rise",
            f"0.4 x (2000 - {change.before_rise}) adds {change.rise}, giving {change.reached}.",
            "Qualification Commission notice of 1 March 2024",
        )
    if change.new_rating is None:
        text = f"{change.reached} is under {change.floor}, so the player is listed as unrated."
        yield Step("Floor", text, "B.02 7.2.1")


def _points(hundredths: int) -> str:
    return signed(hundredths / 100, 2)


def _rules(kind: str, start: date, rules: Rules, detail: str) -> Step:
    since = "the oldest known" if rules.since == date.min else f"as they stand from {rules.since}"
    chapter = "B.02" if kind == "standard" else "Rapid and blitz regulations, which mirror B.02"
    return Step(
        "Rules",
        f"A {kind} event that starts on {start}: the rules {since}. {detail}",
        f"{chapter}; clauses as numbered in the B.02 of 1 March 2024",
    )


def _cap_rule(event: EventChange) -> str:
    rules, own = event.rules, f"The player starts it at {event.rating}"
    if rules.uncapped_from and event.rating >= rules.uncapped_from:
        return f"{own}; from {rules.uncapped_from} up, the rating gap has no cap."
    if rules.favourite_capped_once:
        return f"{own}; the favourite has the cap of {rules.cap} once, in the largest gap."
    return f"{own}; a rating gap counts as {rules.cap} at most."


def _k(event: EventChange, games: int) -> Step:
    listed = event.listed_k
    text = f"{listed.value}, {listed.reason}{' (assumed)' if listed.unknown else ''}."
    if event.k != listed.value:
        text += f" {listed.value} x {games} games exceeds 700, so K is 700 / {games}: {event.k}."
    return Step("K", text, "B.02 8.3.3")


def _game(number: int, line: GameChange, event: EventChange) -> Step:
    if line.left_out:
        return Step(f"Game {number}", f"Not rated: {line.left_out}.", "B.02 1, 6 and 8.3.1")
    capped = f", counted as {line.capped_gap:+d}" if line.capped_gap != line.gap else ""
    expected = f"{line.expected / 100:.2f}"
    return Step(
        f"Game {number}",
        f"Gap {event.rating} - {line.game.opponent} = {line.gap:+d}{capped}. The table expects "
        f"{expected}, and {figure(line.game.points)} - {expected} = {_points(line.surplus)}.",
        "B.02 8.3.1 and table 8.1.2",
    )


def of_first_rating(period: Period, first: FirstRating) -> Iterator[Step]:
    yield _rules(period.kind, period.last_start, first.rules, "The player is unrated.")
    score = figure(sum(game.points for game in first.pool))
    yield Step(
        "Games",
        f"{score} from {count(len(first.pool), 'game')} against rated opponents; "
        f"{LEAST_GAMES} games are needed.",
        "B.02 7.1.4 and 8.2.1",
    )
    if first.basis is None:
        return
    basis, two_draws = first.basis, first.rules.first_rating == "two draws"
    yield Step(
        "Average",
        ("Two draws against 1800 are added. " if two_draws else "")
        + f"Ra = {basis.total} / {basis.games} = {basis.total / basis.games:.2f}, and "
        f"{figure(basis.half_points / 2)} / {basis.games} is {basis.percentage}%.",
        "B.02 8.2.2" if two_draws else "B.02 8.2 of 1 January 2022",
    )
    by_table = two_draws or basis.half_points < basis.games
    source = f"The table for {basis.percentage}%" if by_table else "20 for each half point over 50%"
    unlimited = basis.average + first.adjustment
    limit = f", limited to {HIGHEST}" if unlimited != first.reached else ""
    low = f", which is under {first.rules.floor}: not published" if not first.new_rating else ""
    yield Step(
        "First rating",
        f"{source} gives {first.adjustment:+d}. With Ra that rounds to {unlimited}{limit}{low}.",
        "B.02 8.2.3 and table 8.1.1" if two_draws else "B.02 8.2 of 1 January 2022",
    )


def of_performance(performed: Performance) -> Step:
    return Step(
        "Performance",
        f"The opponents average {performed.average}, and {performed.percentage}% is worth "
        f"{performed.dp:+d}: {performed.rating}. It has no effect on the rating.",
        "B.01 1.4.7 to 1.4.9 (1 January 2024)",
    )
