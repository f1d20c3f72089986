"""What FIDE's stored lists supply for a career: the player's own figures, and opponents' by ID."""

from datetime import date
from functools import cache

from chessrate.model.list_results import ListedPlayer
from chessrate.model.logged_game import LoggedGame
from chessrate.model.notes import Note, assumption, warning
from chessrate.systems.base import Lists
from chessrate.systems.careers import CareerInput, month_name
from chessrate.systems.fide.ids import listed_rating, on_borrowing
from chessrate.systems.fide.listed import names_differ


class StoredLists:
    """Only the month's own list is used: another month's rating would be a guess."""

    def __init__(self, lists: Lists, career: CareerInput, kind: str, notes: list[Note]) -> None:
        self._career, self._kind, self._notes = career, kind, notes
        self._nearest = cache(lambda month: lists(month, kind))

    def own(self, month: date) -> ListedPlayer | None:
        return self._player(month, self._career.fide_id, self._career.name)

    def with_rating(self, game: LoggedGame, month: date) -> LoggedGame:
        if game.opponent_rating or not game.opponent_id:
            return game
        if listed := self._player(month, game.opponent_id, game.opponent):
            rating = listed_rating(listed, self._kind)[0]
            return game._replace(opponent_rating=rating, opponent=game.opponent or listed.name)
        return game._replace(
            left_out=game.left_out or "no rating, and no stored list of that month has the ID"
        )

    def _player(self, month: date, fide_id: int | None, name: str) -> ListedPlayer | None:
        stored = self._nearest(month) if fide_id else None
        if not (fide_id and stored and stored.name == month_name(month)):
            return None
        listed = stored.look_up([fide_id]).get(fide_id)
        # A US Chess ID often stands in a tag that is meant for FIDE's.
        if listed and names_differ(name, listed):
            text = f"The ID of {name} is {listed.name}'s on FIDE's list, so it is not used."
            self._notes.append(warning("other-name", text))
            return None
        if listed:
            self._notes.append(assumption("list-used", "Stored lists supply figures by FIDE ID."))
            self._notes += on_borrowing(stored, listed, self._kind)
        return listed
