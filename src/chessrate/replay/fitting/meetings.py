"""Who met whom and how it went, in flat arrays with a row for each two players."""

from array import array
from collections.abc import Sequence


class Rows:
    """In each row, the first player has the lower index, and the figures are theirs."""

    def __init__(self) -> None:
        self.first, self.second = array("i"), array("i")
        self.games, self.score = array("d"), array("d")
        self.squares = array("d")
        """The sum of each game's score, squared."""
        self.whites, self.blacks = array("d"), array("d")
        """The games with each colour. In any others the colours are not known."""
        self.white_score = array("d")
        """Made by whoever had White."""

    def columns(self) -> tuple["array[float]", ...]:
        return self.games, self.score, self.squares, self.whites, self.blacks, self.white_score


def row_key(first: int, second: int) -> int:
    return first << 32 | second if first < second else second << 32 | first


def add_games(
    rows: Rows,
    places: dict[int, int],
    firsts: Sequence[int],
    seconds: Sequence[int],
    scores: Sequence[float],
    have_colours: Sequence[bool],
) -> None:
    """`places` has each row by its key. Where a game has colours, its first side is White."""
    columns = rows.columns()
    for game in range(len(scores)):
        first, second = firsts[game], seconds[game]
        if places.setdefault(row_key(first, second), len(places)) == len(rows.first):
            rows.first.append(first if first < second else second)
            rows.second.append(second if first < second else first)
            for column in columns:
                column.append(0.0)
    games, total, squares, whites, blacks, white_score = columns
    for game in range(len(scores)):
        first, second, score = firsts[game], seconds[game], scores[game]
        row, own = places[row_key(first, second)], score if first < second else 1.0 - score
        games[row] += 1.0
        total[row] += own
        squares[row] += own * own
        if have_colours[game]:
            white_score[row] += score
            if first < second:
                whites[row] += 1.0
            else:
                blacks[row] += 1.0


def totals(rows: Rows, players: int) -> tuple["array[float]", "array[float]"]:
    """Each player's games, and their score."""
    played, scored = array("d", [0.0]) * players, array("d", [0.0]) * players
    for first, second, games, score in zip(
        rows.first, rows.second, rows.games, rows.score, strict=True
    ):
        played[first] += games
        played[second] += games
        scored[first] += score
        scored[second] += games - score
    return played, scored


def split(rows: Rows, groups: Sequence[Sequence[int]], players: int) -> list[Rows]:
    """Each group's games among its own members, who are numbered as they stand in it.

    The members of a group are in rising order.
    """
    if len(groups) == 1 and len(groups[0]) == players:
        return [rows]
    seats = {player: (at, seat) for at, own in enumerate(groups) for seat, player in enumerate(own)}
    parts = [Rows() for _ in groups]
    kept = [array("i") for _ in groups]
    for row, (first, second) in enumerate(zip(rows.first, rows.second, strict=True)):
        if first in seats and second in seats and (group := seats[first][0]) == seats[second][0]:
            parts[group].first.append(seats[first][1])
            parts[group].second.append(seats[second][1])
            kept[group].append(row)
    for part, own in zip(parts, kept, strict=True):
        for column, whole in zip(part.columns(), rows.columns(), strict=True):
            column.extend(map(whole.__getitem__, own))
    return parts
