"""A table that has each game twice, once for each player."""

from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from itertools import groupby

from chessrate.formats.games.layout import Layout
from chessrate.model.errors import InputError
from chessrate.model.game_record import GameRecord, Side
from chessrate.model.identity import identified
from chessrate.model.notes import Note, assumption
from chessrate.model.words import count

ROWS_SAMPLED = 4000
_OVERRULE = "If every row is a game of its own, turn {both_sides} off."


def has_even_sides(layout: Layout) -> bool:
    """Under White and Black, or home and away, the other way round is another game."""
    return not (
        layout.has_colours or layout.winner_first or layout.is_home_and_away or layout.is_log
    )


def may_be_mirrored(
    sample: Sequence[GameRecord], layout: Layout, aliases: Mapping[str, str]
) -> bool:
    """By the first rows. In a table that is sorted by player, the mirrors come much later."""
    runs = [name for name, _ in groupby(game.first.name for game in sample)]
    is_by_player = len(sample) == ROWS_SAMPLED and len(set(runs)) == len(runs) < len(sample) / 2
    return (
        is_by_player
        or _is_several_logs(layout)
        or _is_mostly_mirrored(sample, _folded(sample, layout, aliases)[1])
    )


def once_each(
    games: Sequence[GameRecord], layout: Layout, aliases: Mapping[str, str]
) -> list[GameRecord]:
    return _folded(games, layout, aliases)[0]


def once_if_mirrored(
    games: Sequence[GameRecord], layout: Layout, aliases: Mapping[str, str], notes: list[Note]
) -> Sequence[GameRecord]:
    """Two players may really play twice and swap sides, but not all of them every time."""
    folded, alone = _folded(games, layout, aliases)
    if len(folded) == len(games):
        return games
    # Where only the opponents have ratings, the table is several players' own logs.
    if not alone or _is_several_logs(layout):
        twice = count(len(games) - len(folded), "game")
        text = f"Counted once: {twice} listed twice, once for each player."
        notes.append(assumption("both-sides", text, _OVERRULE))
        return folded
    # A long match between two is mirrored nearly throughout, by chance.
    is_match = len({side.name for game in games for side in game.sides}) == 2
    if _is_mostly_mirrored(games, alone) and (layout.is_against_opponent or not is_match):
        raise InputError(
            "Nearly every game is listed twice, once for each player, but not this one: "
            "add its other side, or correct it.",
            "both_sides",
            place=alone[0].where,
            remedy=f"Or give {{both_sides}} to count each game once. {_OVERRULE}",
        )
    return games


def _is_several_logs(layout: Layout) -> bool:
    at = layout.columns
    return layout.is_against_opponent and "rating2" in at and "rating1" not in at and "date" in at


def _is_mostly_mirrored(games: Sequence[GameRecord], alone: Sequence[GameRecord]) -> bool:
    # With no dates, most of a small pool's games mirror each other by chance.
    share = 0.2 if any(game.day or game.round for game in games) else 0.02
    return len(alone) <= share * len(games)


def _folded(
    games: Sequence[GameRecord], layout: Layout, aliases: Mapping[str, str]
) -> tuple[list[GameRecord], list[GameRecord]]:
    """Each game once, with what both rows say of the players; and the rows with no mirror."""
    pairs = identified(lambda people: list(map(people.pair, games)), aliases)
    is_turned = not (layout.has_colours or layout.winner_first)

    def facts(game: GameRecord, pair: tuple[int | None, ...]) -> tuple[object, ...]:
        return pair, game.outcomes, game.first_colour, game.day, game.round, game.event

    folded: list[GameRecord] = []
    awaited: defaultdict[tuple[object, ...], deque[int]] = defaultdict(deque)
    for game, pair in zip(games, pairs, strict=True):
        if waiting := awaited.get(facts(game, pair)):
            at = waiting.popleft()
            mirror = game.turned_round() if is_turned else game
            first, second = (
                Side._make(a or b for a, b in zip(own, other, strict=True))
                for own, other in zip(folded[at].sides, mirror.sides, strict=True)
            )
            left_out = folded[at].left_out or game.left_out
            folded[at] = folded[at]._replace(first=first, second=second, left_out=left_out)
            continue
        if None not in pair:
            mirrored = facts(game.turned_round(), pair[::-1]) if is_turned else facts(game, pair)
            awaited[mirrored].append(len(folded))
        folded.append(game)
    return folded, [folded[at] for at in sorted(at for each in awaited.values() for at in each)]
