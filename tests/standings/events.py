"""Small events, written as crosstables."""

import chessrate


def trf(*rows, header=(), ratings=(), points=()):
    """A row is a player's rounds, such as "2w1 H 3b=". A ? is a game with no result yet."""
    lines = ["012 Test", *header]
    for at, row in enumerate(rows):
        cells = (
            f"0000 - {cell}" if len(cell) == 1 else f"{cell[:-2]:>4} {cell[-2]} {cell[-1]}"
            for cell in row.split()
        )
        rating = (ratings[at] or "") if ratings else 2000 - 100 * at
        start = f"001 {at + 1:4}      {'Player ' + chr(65 + at):33} {rating:>4}"
        total = f"{points[at]:4.1f}" if points else ""
        lines.append(f"{start:80}{total:11}{'  '.join(cells)}".replace("?", " "))
    return "\n".join([*lines, ""]).encode()


def table(file, **options):
    """By number: the points, and then the tie-breaks."""
    players = chessrate.standings(file, **options).players
    return {player.number: (player.points, *player.tiebreaks) for player in players}


def codes(result, level=None):
    return {note.code for note in result.messages if level in (None, note.level)}
