"""What files would change in a club, with the questions that they raise.

Nothing is stored here. The page asks again with each answer, and keeps the outcome when told to.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from itertools import count as numbers
from typing import NamedTuple

from chessrate.club import starting
from chessrate.club.incoming import Incoming, check_room, deleted_games, origins_of
from chessrate.club.matching import Matching, pairing
from chessrate.club.members import Naming
from chessrate.club.ordering import days_out_of_order
from chessrate.club.rating import check_members, uses_file_ratings
from chessrate.club.state import VERSION, Club, Entry, Game
from chessrate.club.stored import row_cells
from chessrate.games.review import (
    BOTH,
    CORRECTED,
    DELETED,
    ENTERED,
    NEW,
    OURS,
    SAME,
    THEIRS,
    UNMATCHED,
    Review,
)
from chessrate.model.errors import InputError
from chessrate.model.names import name_key
from chessrate.model.notes import Note, assumption, warning
from chessrate.model.words import count


class Choices(NamedTuple):
    """What the organiser has said so far."""

    stamp: str
    """Makes the new ids unique."""
    answers: Mapping[str, str] = {}
    """By the question's key."""
    names: Mapping[str, str] = {}
    """For a name, a member's id, or "" for a new member."""
    day: date | None = None
    """For games with no date."""
    hide: Sequence[str] = ()
    file_ratings: bool | None = None


class Outcome(NamedTuple):
    club: Club
    """As it would be."""
    review: Review
    names: Mapping[str, str]
    """Those that are new to the club, each with its member as in `Choices`."""
    needs_day: bool
    notes: Sequence[Note]


def review(club: Club, incoming: Incoming, choices: Choices) -> Outcome:
    check_members(club)
    return _Reviewer(club, incoming, choices).review()


class _Reviewer:
    def __init__(self, club: Club, incoming: Incoming, choices: Choices) -> None:
        self._club, self._incoming, self._choices = club, incoming, choices
        self._rows = incoming.games
        self._game_ids = (f"game {choices.stamp}-{number}" for number in numbers(1))
        member_ids = (f"member {choices.stamp}-{number}" for number in numbers(1))
        self._naming = Naming(club, incoming.people, choices.names, member_ids)
        self._is_first = not (club.members or club.entries)
        self._base = replace(club, version=VERSION) if self._is_first else club
        self._entries, self._last_day = dict(club.entries), club.last_day
        self._members = {**club.members, **self._naming.newcomers}
        self._review = Review(choices.answers, "club", "file")
        self._notes = list(incoming.notes)

    def review(self) -> Outcome:
        club, rows, matching = self._club, self._rows, self._matched()
        source = next(iter(matching.sources), self._choices.stamp)
        self._adopt(matching, source)
        changed = self._review_changes(matching, source)
        new = [i for i in range(len(rows)) if i not in matching.same and i not in changed]
        added = [rows[index] for index in new]
        needs_day = not all(row.day for row in added) and any(g.day for g in club.games.values())
        if needs_day and not self._choices.day:
            raise InputError("Give the day on which the new games were played.", "day")
        ids = self._add(added, source, self._choices.day if needs_day else None)
        self._review_missing(matching.missing)
        self._review_order(matching.same | changed | dict(zip(new, ids, strict=True)))
        self._enter_details()
        self._review_list()
        self._enter_file_ratings(has_games=bool(added))
        self._note_covered(added, list(changed.values()))
        if (book := self._incoming.book) and self._is_first:
            self._entries |= {next(self._game_ids): each for each in deleted_games(book)}
        elif book:
            text = "The workbook's settings are not taken. Start another club to open it whole."
            self._notes.append(assumption("club-settings", text))
        after = self._without_strangers(self._so_far())
        if after.last_day and (added or after.last_day != club.last_day):
            after = replace(after, last_day=starting.linked(after, after.last_day))
        check_room(len(after.entries), len(after.members))
        self._list_games(matching, added, after)
        return Outcome(
            after,
            self._review,
            {} if self._is_first else self._naming.unknown,
            needs_day,
            self._notes,
        )

    def _so_far(self) -> Club:
        members, entries = dict(self._members), dict(self._entries)
        return replace(self._base, members=members, entries=entries, last_day=self._last_day)

    def _list_games(self, matching: Matching, added: Sequence[Game], after: Club) -> None:
        club, rows, review = self._club, self._rows, self._review
        review.found, review.added = len(rows), list(map(str, added))
        known = [(str(rows[index]), club.entries[key]) for index, key in matching.same.items()]
        review.left[ENTERED] = [row for row, entry in known if not entry.seen]
        review.left[CORRECTED] = [str(rows[index]) for index in matching.corrected_since()]
        review.left[DELETED] = [row for row, entry in known if not entry.game]
        review.left[UNMATCHED] = [self._line(key) for key in matching.unmatched_by_hand() if added]
        if joined := len(after.members) - len(club.members):
            review.remarks.append(f"{count(joined, 'member')} joined.")

    def _line(self, key: str) -> str:
        return str(self._club.with_names(self._club.games[key]))

    def _matched(self) -> Matching:
        matching = Matching(self._club, self._rows, self._naming.member_of)
        is_book = bool(self._incoming.book)
        are_known = matching.seems_to_repeat_undated()
        if lookalikes := matching.undated_lookalikes():
            text = f"With no date, and like games that the club has: {count(lookalikes, 'game')}."
            are_known = self._review.are_same("undated", text, SAME if are_known else NEW)
        matching.match(are_undated_known=are_known, is_own_workbook=is_book)
        if not is_book and (rows := matching.in_other_files()):
            text = f"Like games that came from another file: {count(len(rows), 'game')}."
            usual = NEW if matching.seem_other_games(rows) else SAME
            lines = [str(self._rows[index]) for index in rows]
            if not self._review.are_same("elsewhere", text, usual, lines):
                for index in rows:
                    del matching.same[index]
        return matching

    def _adopt(self, matching: Matching, source: str) -> None:
        """A game that the file has as the club does is known by that row from now on."""
        for index, key in matching.same.items() if not self._incoming.book else ():
            if key in matching.now and not matching.is_as_seen(key, matching.rows[index]):
                self._entries[key] = self._entries[key].seen_in(source, self._rows[index])

    def _review_changes(self, matching: Matching, source: str) -> dict[int, str]:
        """The rows that are taken for games which the club has."""
        taken = {}
        for index, key in sorted(matching.changed.items()):
            row, entry, game = self._rows[index], self._entries[key], self._club.games[key]
            is_ours = entry.source in matching.sources
            is_return_game = matching.rows[index].white == game.black and row.day == game.day
            usual = BOTH if is_return_game and not is_ours else OURS
            if is_ours and pairing(matching.now[key]) == pairing(matching.before[key]):
                was_redated = matching.before[key].day not in (0, matching.now[key].day)
                usual = OURS if was_redated else THEIRS
            answer = self._review.ask_which(key, self._line(key), str(row), usual)
            if answer == BOTH:
                self._entries[key] = entry._replace(source="") if is_ours else entry
                continue
            if answer == THEIRS:
                self._review.change(self._line(key), str(row))
                pairs = zip(self._with_members(row), entry.game or game, strict=True)
                entry = entry._replace(game=Game._make(theirs or ours for theirs, ours in pairs))
            self._entries[key] = entry if self._incoming.book else entry.seen_in(source, row)
            taken[index] = key
        return taken

    def _review_missing(self, keys: Sequence[str]) -> None:
        if not keys:
            return
        text = f"Imported before, and not in the file now: {count(len(keys), 'game')}."
        choices = {"keep": "Keep in the club", "delete": "Delete from the club"}
        lines = list(map(self._line, keys))
        is_kept = self._review.ask("missing", text, choices, "keep", lines) == "keep"
        for key in keys:
            if is_kept:  # With no source, it is not asked about again.
                self._entries[key] = self._entries[key]._replace(source="")
            else:
                del self._entries[key]
                self._review.removed.append(self._line(key))

    def _review_order(self, keys: Mapping[int, str]) -> None:
        """A sheet may have been sorted by name, so a day with nothing else new is asked about."""
        rows = {key: self._rows[index] for index, key in sorted(keys.items())}
        days = dict(days_out_of_order(self._club, self._so_far(), rows))
        touched = {key for key in rows if self._entries[key] != self._club.entries.get(key)}
        if others := [day for day, ids in days.items() if touched.isdisjoint(ids)]:
            text = f"In another order in the file: the games of {count(len(others), 'day')}."
            lines = [str(day or "No date") for day in others]
            if self._review.ask("order", text, self._review.whose, OURS, lines) == OURS:
                days = {day: ids for day, ids in days.items() if day not in others}
        if reordered := [day for day in others if day in days]:
            self._review.remarks.append(f"Reordered the games of {count(len(reordered), 'day')}.")
        for ids in days.values():
            for place, key in enumerate(ids, 1):
                self._entries[key] = self._entries[key]._replace(order=place)

    def _add(self, rows: Sequence[Game], source: str, day: date | None) -> list[str]:
        origins = origins_of(self._incoming.book) if self._incoming.book else {}
        ids = [next(self._game_ids) for _ in rows]
        for key, row in zip(ids, rows, strict=True):
            earlier = origins.get(tuple(map(name_key, row_cells(row))))
            origin = earlier.pop(0) if earlier else Entry(None).seen_in(source, row)
            game = self._with_members(row)._replace(day=row.day or day)
            self._entries[key] = origin._replace(game=game)
        return ids

    def _with_members(self, row: Game) -> Game:
        member_of = self._naming.member_of
        return row._replace(white=member_of(row.white), black=member_of(row.black))

    def _enter_details(self) -> None:
        members, member_of = self._members, self._naming.member_of
        given = {alias.strip(): member_of(name) for alias, name in self._incoming.aliases.items()}
        for alias, key in (self._naming.new_aliases | given).items():
            if key in members and alias not in members[key].aliases:
                members[key] = members[key]._replace(aliases=(*members[key].aliases, alias))
        for key in members.keys() & map(member_of, self._choices.hide):
            members[key] = members[key]._replace(is_hidden=True)
        for name, person in self._incoming.people.items():
            if not members[key := member_of(name)].fide_id:
                members[key] = members[key]._replace(fide_id=person.fide_id)

    def _review_list(self) -> None:
        start, is_book = self._incoming.start, bool(self._incoming.book)
        starts, last_day = starting.for_members(start, self._naming.member_of)
        if starting.is_in_use(self._club, starts, last_day):
            return
        text = f"A starting list of {count(len(start.rows), 'player')}."
        if start.last_day:
            text += f" It covers the games up to {start.last_day}, which are not rated again."
        if self._is_first:
            self._notes += [] if is_book else [assumption("list-found", text)]
        else:
            choices = {"take": "Start from this list", "leave": "Leave the list out"}
            is_needless = starting.adds_no_games(self._club, starts, start.last_day)
            text += " The club takes account of its games already." if is_needless else ""
            # An old workbook would undo the starting ratings that were corrected since.
            usual = "leave" if is_needless or is_book else "take"
            if self._review.ask("list", text, choices, usual) == "leave":
                return
        for key, member in self._members.items():
            # The new row has the games of those who were merged into its member.
            if self._club.survivor(key) in starts:
                self._members[key] = member._replace(start=starts.get(key))
        self._last_day = last_day or self._last_day
        self._review.remarks.append(f"Took {count(len(starts), 'starting rating')}.")

    def _enter_file_ratings(self, *, has_games: bool) -> None:
        """They are kept for those who have not played yet, whether or not they are used."""
        unused = 0
        for name, person in self._incoming.people.items():
            member = self._members[key := self._naming.member_of(name)]
            if person.file_rating and not (member.start or self._club.games_played[key]):
                rating = member.file_rating or person.file_rating
                self._members[key] = member._replace(file_rating=rating)
                unused += not uses_file_ratings(self._base, self._choices.file_ratings)
        if unused and has_games:
            text = f"The file's ratings are not used for {count(unused, 'newcomer')}."
            remedy = "{file_ratings} starts each from it."
            self._notes.append(assumption("unused-ratings", text, remedy))

    def _note_covered(self, added: Sequence[Game], changed: Sequence[str]) -> None:
        if (last := self._club.last_day) and last is self._last_day:
            early = sum((row.day or last.day) < last.day for row in added)
            if early := early + sum(map(self._club.is_covered, changed)):
                games = count(early, "new or changed game")
                text = f"Not rated, since the starting list is of {last.day}: {games}."
                self._notes.append(warning("before-last-day", text, starting.REMEDY))

    def _without_strangers(self, club: Club) -> Club:
        """A name joins only with a game or a starting rating, or as a workbook's member."""
        book = self._incoming.book
        listed = map(self._naming.member_of, book.names() if book else ())
        kept = {*self._club.members, *club.games_played, *listed}
        members = {key: each for key, each in club.members.items() if key in kept or each.start}
        return replace(club, members=members)
