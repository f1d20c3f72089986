"""A game that is in two files counts once."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from chessrate.model.logged_game import LoggedGame
from chessrate.model.names import begins_words, loose_key, name_words
from chessrate.model.notes import Note, assumption, warning
from chessrate.model.words import count

_UNKNOWN_DAY = 0
_LONGEST_EVENT = 400


def each_once(logs: Sequence[Sequence[LoggedGame]], notes: list[Note]) -> list[LoggedGame]:
    """Two players do meet twice in a day, so a game of one file matches one of another at most."""
    games: list[LoggedGame] = []
    by_day: defaultdict[int, list[int]] = defaultdict(list)
    indexed = 0
    for log in filter(None, logs):
        notes += _on_twins(log)
        for index in range(indexed, len(games)):
            for day in _days(games[index]):
                by_day[day].append(index)
        indexed = len(games)
        games += _merged_into(games, by_day, log, notes) if games else log
    if repeats := sum(map(len, logs)) - len(games):
        text = f"Counted once: {count(repeats, 'game')} found in more than one file or sheet."
        notes.append(assumption("repeated-games", text))
    return games


def _merged_into(
    games: list[LoggedGame],
    by_day: dict[int, list[int]],
    log: Sequence[LoggedGame],
    notes: list[Note],
) -> list[LoggedGame]:
    """Fills the gaps in `games` from `log`, and returns the rest of `log`."""
    pairs = [
        (index, at)
        for at, game in enumerate(log)
        for index in dict.fromkeys(
            i for day in (*_days(game), _UNKNOWN_DAY) for i in by_day.get(day, ())
        )
        if _is_same_meeting(games[index], game)
    ]
    # Colours are often entered wrongly, so they only break ties. So do ratings, for an undated
    # crosstable, which fits any meeting with that opponent.
    pairs.sort(key=lambda pair: _distance(games[pair[0]], log[pair[1]]))
    matches: dict[int, int] = {}
    taken = set[int]()
    for index, at in pairs:
        if index not in matches and at not in taken and _agree(games[index].score, log[at].score):
            matches[index] = at
            taken.add(at)
    matches = _without_chance_matches(games, matches)
    for index, at in matches.items():
        fields = zip(games[index], log[at], strict=True)
        games[index] = LoggedGame._make(b if a in (None, "") else a for a, b in fields)
    old, new = set(matches), set(matches.values())
    for index, at in pairs:
        if index not in old and at not in new and games[index].nearest_day:
            old.add(index)
            text = (
                f"The games at {games[index].where} and {log[at].where} differ only in result, "
                "and both are counted."
            )
            notes.append(warning("files-disagree", text))
    return [game for at, game in enumerate(log) if at not in new]


def _without_chance_matches(games: Sequence[LoggedGame], matches: dict[int, int]) -> dict[int, int]:
    """A log dates a crosstable only if it has most of its games, and not just an old opponent."""
    events = {i: id(g.entry[0]) for i, g in enumerate(games) if g.entry and not g.nearest_day}
    sizes = Counter(events.values())
    found = Counter(events[index] for index in matches if index in events)
    return {
        index: at
        for index, at in matches.items()
        if index not in events or 2 * found[events[index]] > sizes[events[index]]
    }


def _on_twins(log: Sequence[LoggedGame]) -> Iterator[Note]:
    seen: set[tuple[object, ...]] = set()
    twins = []
    for game in log:
        if game.day and game.opponent and game.score is not None and not game.entry:
            key = (
                game.day,
                game.opponent,
                game.opponent_rating,
                game.colour,
                game.score,
                game.event,
            )
            if key in seen:
                twins.append(game.where)
            seen.add(key)
    if twins:
        text = (
            f"Counted, though just like an earlier one: {count(len(twins), 'game')}, the first at"
        )
        yield assumption("twin-games", f"{text} {twins[0]}.")


def _days(game: LoggedGame) -> Sequence[int]:
    """On which it may have been played, as ordinals."""
    first, last = (game.start, game.end) if game.entry or not game.day else (game.day, game.day)
    if not (first and last):
        return [_UNKNOWN_DAY]
    return range(first.toordinal(), last.toordinal() + 1)[:_LONGEST_EVENT]


def _distance(one: LoggedGame, other: LoggedGame) -> tuple[bool, float]:
    gap = abs((one.opponent_rating or 0) - (other.opponent_rating or 0))
    return not _agree(one.colour, other.colour), gap


def _agree(one: object, other: object) -> bool:
    return one is None or other is None or one == other


def _is_same_name(one: str, other: str) -> bool:
    """Allows for initials, and for a slip in a letter or two."""
    from difflib import SequenceMatcher

    if begins_words(one, other) or begins_words(other, one):
        return True
    is_numbered = any(letter.isdigit() for letter in one + other)
    return (
        not is_numbered and SequenceMatcher(None, loose_key(one), loose_key(other)).ratio() >= 0.9
    )


def _is_same_meeting(one: LoggedGame, other: LoggedGame) -> bool:
    if one.entry and other.entry and one.start != other.start:
        return False
    if not one.day and not one.entry and other.day and not one.start:
        return False
    if one.opponent and other.opponent:
        if set(name_words(one.opponent)).isdisjoint(name_words(other.opponent)):
            return False
        if _is_same_name(one.opponent, other.opponent):
            return True
    return one.opponent_rating == other.opponent_rating or (
        one.opponent_id is not None and one.opponent_id == other.opponent_id
    )
