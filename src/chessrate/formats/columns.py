"""Reading a long column, in which the same few texts come again and again."""

from collections.abc import Callable, Hashable, Sequence
from operator import add, itemgetter
from typing import Generic, TypeVar

from chessrate.model.game_record import DAY

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")

_LARGEST_MEMO = 250_000


class Memo(dict[Key, Value], Generic[Key, Value]):
    """Works each distinct cell out once."""

    def __init__(self, work_out: Callable[[Key], Value]) -> None:
        self._work_out = work_out

    def __missing__(self, key: Key) -> Value:
        if len(self) > _LARGEST_MEMO:
            self.clear()
        value = self[key] = self._work_out(key)
        return value

    def column(self, cells: Sequence[Key]) -> Sequence[Value]:
        # One itemgetter for a whole column is the quickest, but gives a tuple only for several.
        return itemgetter(*cells)(self) if len(cells) > 1 else [self[cell] for cell in cells]


def with_times(days: Sequence[int], seconds: Sequence[int]) -> list[int]:
    """Moments, from those of a column of dates and the seconds of a column of times."""
    if all(day and not day % DAY for day in set(days)):
        return list(map(add, days, seconds))
    pairs = zip(days, seconds, strict=True)
    return [day - day % DAY + second if day and second else day for day, second in pairs]
