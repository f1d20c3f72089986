"""FIDE IDs in place of ratings, for one player's games."""

from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING

from chessrate.model import checks
from chessrate.model.errors import InputError
from chessrate.model.game import Game
from chessrate.model.notes import Note, assumption, info, warning
from chessrate.model.numbers import read_number
from chessrate.systems.base import Lists
from chessrate.systems.fide.period import Entrant, Event, rating_in_force

if TYPE_CHECKING:
    from chessrate.model.list_results import ListedPlayer, ListMonth

_LOWEST_ID, _HIGHEST_ID = 100_000, 10**12
_LOWEST_RATING = 100
"""Far under any floor that FIDE has had, so a smaller number is a slip."""


def is_id(number: float | None) -> bool:
    return isinstance(number, int) and _LOWEST_ID <= number < _HIGHEST_ID


def rating_or_id(value: object, what: str) -> int:
    """A number of six digits or more is an ID."""
    number = read_number(value)
    if number and is_id(number):
        return int(number)
    return checks.whole_rating(value, what, _LOWEST_RATING)


def listed_rating(listed: "ListedPlayer", kind: str) -> tuple[int | None, bool]:
    """The rating in force on this list, and whether it is borrowed."""
    own, standard = (each.rating if each else None for each in (listed.on(kind), listed.standard))
    return rating_in_force(kind, own, standard)


def on_borrowing(month: "ListMonth", listed: "ListedPlayer", kind: str) -> list[Note]:
    """A warning, if the standard rating that stands in for this player is another month's."""
    source = month.source_of("standard")
    if source == month.name or not listed_rating(listed, kind)[1]:
        return []
    text = (
        f"The standard list of {month.name} is not stored, so players with no {kind} rating "
        f"count at their standard one of {source}, which may differ."
    )
    return [warning("list-not-stored", text, "Store it with {chessrate players update}.")]


class IdLookup:
    """Looks IDs up in the list in force on a day. For games from today on, the nearest will do."""

    def __init__(self, lists: Lists, kind: str) -> None:
        self._lists, self._kind = lists, kind
        self.notes: list[Note] = []

    def with_opponents(self, games: Sequence[Game], day: date) -> list[Game]:
        return [self._resolved(game, day) if is_id(game.opponent) else game for game in games]

    def as_listed(
        self, fide_id: int, given: Entrant, events: Sequence[Event]
    ) -> tuple[Entrant, list[Event]]:
        """The player as FIDE lists them. Each event starts from the list of its own first day."""
        latest = max((event.start for event in events), default=date.today())
        listed = self._player(fide_id, latest, "rating")
        rating, is_borrowed = listed_rating(listed, self._kind)
        on_list = f"rated {rating}" if rating else "unrated"
        if (own := listed.on(self._kind)) and own.k and not given.k:
            on_list += f", with K {own.k}"
        text = f"{fide_id} is {listed.name}, whom FIDE lists as {on_list}."
        self.notes.insert(0, assumption("player-by-id", text))

        def from_its_list(event: Event) -> Event:
            then = self._player(fide_id, event.start, "rating").on(self._kind)
            if then is None or rating is None:
                return event
            k = event.k or given.k or then.k
            return event._replace(rating=event.rating or then.rating, k=k)

        entrant = given._replace(
            rating=rating,
            birth_year=given.birth_year or listed.birth_year,
            borrowed_from_standard=is_borrowed,
        )
        return entrant, [from_its_list(event) for event in events]

    def _player(self, fide_id: int, day: date, field: str) -> "ListedPlayer":
        month = self._lists(day, self._kind)
        if month is None:
            raise InputError(
                f"{fide_id} is taken for a FIDE ID, but no {self._kind} list is stored.",
                field,
                remedy="Give a rating, or store a list with {chessrate players update}.",
            )
        found = month.look_up([fide_id]).get(fide_id)
        if found is None:
            raise InputError(
                f"The ID {fide_id} is not on the list of {month.name}: check it.", field
            )
        if month.name != f"{day:%Y-%m}":
            text = f"The list of {day:%Y-%m} is not stored"
            if day < date.today():
                raise InputError(
                    f"{text}, and that of {month.name} may have other ratings: "
                    f"store it, or give a rating for {fide_id}.",
                    field,
                    remedy=f"To use the one that is stored, set {{date}} to {month.name}-01.",
                )
            text += f", so the games are taken to be played on that of {month.name}."
            self.notes.append(assumption("list-not-stored", text, "{date} sets their day."))
        self.notes += on_borrowing(month, found, self._kind)
        return found

    def _resolved(self, game: Game, day: date) -> Game:
        opponent = self._player(int(game.opponent or 0), day, "games")
        rating, is_borrowed = listed_rating(opponent, self._kind)
        if is_borrowed:
            text = f"{opponent.name} has no {self._kind} rating, so counts at the standard one."
            self.notes.append(info("standard-stands-in", text))
        if game.title is None:
            game = game._replace(title=opponent.title or "", womens_title=opponent.womens_title)
        return game._replace(
            opponent=rating,
            opponent_name=opponent.name,
            federation=game.federation or opponent.federation,
        )
