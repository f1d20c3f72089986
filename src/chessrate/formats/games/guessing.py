"""The columns of a table of games that has no header, by what they hold."""

import re
from collections.abc import Callable, Sequence

from chessrate.formats.games.dates import read_game_date
from chessrate.formats.results import UNFINISHED, are_results, read_result, tells_of_draw
from chessrate.formats.tables.grid import Row
from chessrate.model.names import name_key
from chessrate.model.numbers import read_number


def guessed_columns(body: Sequence[Row]) -> dict[str, int] | None:
    """By role. None unless the rows give evidence of being games."""
    texts = [[row.cell(at) for row in body] for at in range(max(len(row.cells) for row in body))]
    kinds = [column_kind(column) for column in texts]

    def of_kind(kind: str) -> list[int]:
        return [at for at, each in enumerate(kinds) if each == kind]

    names, results, numbers = map(of_kind, ("name", "result", "number"))
    # Words above a column of dates or figures are a header, though not one that is known.
    figures = results + numbers + of_kind("date") + of_kind("serial")
    if len(names) != 2 or any(column_kind(texts[at][:1]) == "name" for at in figures):
        return None
    columns = {"player1": names[0], "player2": names[1]}
    if len(results) == 1 and not numbers:
        columns["result"] = results[0]
        has_scores = are_results(texts[results[0]])
    elif len(scores := sorted(results + numbers)) == 2:
        columns |= {"score1": scores[0], "score2": scores[1]}
        pairs = zip(*(map(read_number, texts[at]) for at in scores), strict=True)
        has_scores = all((first or 0) + (second or 0) == 1 for first, second in pairs)
    elif not results and not numbers and set(kinds) & {"date", "serial", "sparse"}:
        remarks = sorted(of_kind("sparse"), key=lambda at: not any(map(tells_of_draw, texts[at])))
        columns = {"winner": names[0], "loser": names[1]}
        columns |= dict(zip(["remark"], remarks, strict=False))
        has_scores = False
    else:
        return None
    if not (has_scores or _are_one_pool(texts[names[0]], texts[names[1]])):
        return None
    return columns | dict(zip(["date"], of_kind("date"), strict=False))


def _are_one_pool(first: Sequence[str], second: Sequence[str]) -> bool:
    """Players turn up on both sides. Members and their teams, or their surnames, do not."""
    ones, others = ({name_key(name) for name in side if name} for side in (first, second))
    return 5 * len(ones & others) >= min(len(ones), len(others))


def column_kind(texts: Sequence[str]) -> str:
    filled = [text for text in texts if text]

    def mostly(test: Callable[[str], object]) -> bool:
        return sum(bool(test(text)) for text in filled) > 0.6 * len(filled)

    if len(filled) <= len(texts) / 2:
        return "sparse"
    if mostly(lambda text: read_game_date(text).likeliest):
        return "date"
    numbers = [read_number(text) for text in filled]
    if len(filled) > 2 and numbers == list(
        range(int(numbers[0] or 0), int(numbers[0] or 0) + len(filled))
    ):
        return "serial"
    if mostly(lambda text: len(text) != 1 or not text.isalpha()) and mostly(
        lambda text: read_result(text) not in (None, UNFINISHED)
    ):
        return "result"
    if mostly(lambda text: read_number(text) is not None):
        return "number"
    return "name" if mostly(lambda text: re.search(r"[^\W\d]", text)) else "other"
