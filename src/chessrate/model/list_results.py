"""Players and months on FIDE's rating lists. The field names are the JSON keys."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Protocol

from chessrate.model.notes import Note
from chessrate.model.results import Noted, Serializable


@dataclass(frozen=True)
class ListedRating(Serializable):
    rating: int
    k: int | None


@dataclass(frozen=True)
class ListedPlayer(Serializable):
    id: int
    name: str
    federation: str | None
    title: str | None
    sex: str | None
    birth_year: int | None
    standard: ListedRating | None
    rapid: ListedRating | None
    blitz: ListedRating | None
    womens_title: str | None = None
    """A woman may hold one beside an open `title`, as in FM and WIM."""

    def on(self, kind: str) -> ListedRating | None:
        return {"standard": self.standard, "rapid": self.rapid, "blitz": self.blitz}[kind]


@dataclass(frozen=True)
class FoundPlayers(Noted):
    month: str
    players: tuple[ListedPlayer, ...]
    messages: tuple[Note, ...] = ()


@dataclass(frozen=True)
class StoredList(Serializable):
    month: str
    kind: str
    """standard, rapid, blitz, or combined for all three."""
    players: int


@dataclass(frozen=True)
class StoredLists(Noted):
    lists: tuple[StoredList, ...]
    messages: tuple[Note, ...] = ()


class ListMonth(Protocol):
    """One month's stored lists, as the rules see them."""

    @property
    def name(self) -> str: ...

    def has(self, kind: str) -> bool: ...

    def source_of(self, kind: str) -> str: ...

    def look_up(self, ids: Collection[int]) -> dict[int, ListedPlayer]: ...
