"""What files would change in a club, with a summary and the questions that they raise.

Nothing is stored here. The page asks again with each answer, and applies `changes` when told to.
"""

from collections.abc import Sequence
from itertools import count as numbers

from chessrate.api.history import HIDE, READING
from chessrate.api.requests import find_command
from chessrate.formats.tables.club_book import ClubBook
from chessrate.model import checks
from chessrate.model.errors import about_field
from chessrate.model.names import name_key
from chessrate.model.notes import INFO, Note, assumption, warning
from chessrate.model.options import read_options
from chessrate.model.words import count
from chessrate.web.club import starting
from chessrate.web.club.kept import LAST_DAY, SIDES, Club, Json, filled
from chessrate.web.club.matching import Matching, seen_as
from chessrate.web.club.members import Naming
from chessrate.web.club.ordering import days_out_of_order
from chessrate.web.club.questions import Questions, answers_in, line, listed
from chessrate.web.club.reading import CannotKeep, Offer, check_room, read_offer
from chessrate.web.club.reopening import (
    book_fields,
    book_members,
    deleted_games,
    origins_of,
    starting_changes,
)
from chessrate.web.fields import page_wording

_ALIKE = {"same": "They are the same games", "new": "They are new games"}
_CHANGED = {"file": "Use the file's", "club": "Keep the club's", "both": "They are two games"}


def proposal(request: Json) -> Json:
    """`stamp` makes the new keys unique. `day` is for games with no date."""
    club = Club(request.get("club"))
    with page_wording(find_command("history").options) as wording:
        try:
            importing = _Import(club, read_offer(request), request)
            summary = importing.summary()
        except CannotKeep as reason:
            return {"cannot_keep": str(reason)}
    notes = [n for n in importing.notes if n.level != INFO or n.code == "unplayed-games"]
    reading = {option.name for option in READING} - {"alias", "aliases"}
    return summary | {
        "notes": [note.worded(wording) for note in notes],
        "may_be_misread": any(note.field in reading for note in notes),
    }


class _Import:
    def __init__(self, club: Club, offer: Offer, request: Json) -> None:
        self._club, self._offer, self._request = club, offer, request
        self._stamp = checks.text(request.get("stamp"), "The stamp")
        self._game_keys = (f"game {self._stamp}-{number}" for number in numbers(1))
        member_keys = (f"member {self._stamp}-{number}" for number in numbers(1))
        self._naming = Naming(club, member_keys, answers_in(request, "names"))
        self._is_first = not (club.members or club.games)
        self._questions = Questions(request)
        self._changes: Json = {}
        self.notes: list[Note] = offer.notes

    def summary(self) -> Json:
        club, offer, naming = self._club, self._offer, self._naming
        members = book_members(offer.book) if offer.book else {}
        ids = {row.name: str(row.initial.fide_id or "") for row in offer.start.rows}
        ids |= {name: each.get("fide_id", "") for name, each in members.items()} | offer.ids
        names = [game[side] for game in offer.games for side in SIDES]
        earlier = {name: each.get("aliases", []) for name, each in members.items()}
        naming.meet([*members, *names, *(r.name for r in offer.start.rows)], filled(ids), earlier)
        matching = self._matched()
        source = next(iter(matching.sources), self._stamp)
        self._adopt(matching, source)
        corrected = self._settle_changes(matching, source)
        rows = [i for i in range(len(offer.games)) if i not in matching.same]
        new = [index for index in rows if index not in corrected]
        added = [offer.games[index] for index in new]
        needs_day = any("date" not in row for row in added) and any(
            game.get("date") for game in club.played()
        )
        keys = self._add(added, source, self._day() if needs_day else None)
        self._settle_missing(matching.missing)
        self._settle_order(matching.same | matching.changed | dict(zip(new, keys, strict=True)))
        newcomers = self._enter_members(members, added)
        self._settle_covered(added, [matching.changed[index] for index in corrected])
        if offer.book:
            self._open_book(offer.book)
        check_room(len(club.games) + len(added), len(club.members) + len(newcomers))
        known = [(index, club.games[key], key) for index, key in matching.same.items()]
        return {
            "changes": self._changes,
            "name": offer.book.settings().get("name") if offer.book else None,
            "found": len(offer.games),
            "added": listed(added),
            "known": len(known),
            "entered": listed([offer.games[i] for i, game, _ in known if "seen" not in game]),
            "deleted": listed([offer.games[i] for i, _, k in known if k not in matching.now]),
            "corrected": listed([offer.games[i] for i in matching.corrected_since()]),
            "newcomers": newcomers,
            "names": [] if self._is_first else list(naming.unknown.items()),
            "questions": self._questions.asked,
            "needs_day": needs_day,
        }

    def _matched(self) -> Matching:
        matching = Matching(self._club, self._offer.games, self._naming.member_of)
        answer = "same" if matching.seems_to_repeat_undated() else "new"
        if lookalikes := matching.undated_lookalikes():
            text = f"With no date, and like games that the club has: {count(lookalikes, 'game')}."
            answer = self._questions.ask("undated", text, _ALIKE, answer)
        matching.match(are_undated_known=answer == "same", is_own_workbook=bool(self._offer.book))
        if not self._offer.book and (rows := matching.in_other_files()):
            text = f"Like games that came from another file: {count(len(rows), 'game')}."
            usual = "new" if matching.seem_other_games(rows) else "same"
            lines = [line(self._offer.games[index]) for index in rows]
            if self._questions.ask("elsewhere", text, _ALIKE, usual, lines) == "new":
                for index in rows:
                    del matching.same[index]
        return matching

    def _adopt(self, matching: Matching, source: str) -> None:
        """A game that the file has as the club does is known by that row from now on."""
        for index, key in matching.same.items() if not self._offer.book else ():
            if matching.before.get(key) != matching.rows[index] and key in matching.now:
                seen = seen_as(self._offer.games[index])
                self._changes[key] = self._club.games[key] | {"seen": seen, "source": source}

    def _settle_changes(self, matching: Matching, source: str) -> set[int]:
        """The rows that are taken for games which the club has."""
        settled = set()
        for index, key in sorted(matching.changed.items()):
            row, game = self._offer.games[index], self._club.games[key]
            is_ours = game.get("source") in matching.sources
            is_return_game = self._naming.member_of(row["white"]) == self._club.survivor(
                game["black"]
            ) and row.get("date") == game.get("date")
            usual = "both" if is_return_game and not is_ours else "club"
            if is_ours and matching.now[key][1:] == matching.before[key][1:]:
                was_redated = matching.before[key].date not in ("", matching.now[key].date)
                usual = "club" if was_redated else "file"
            text = f"The club has {self._kept_line(game)}. The file has {line(row)}."
            answer = self._questions.ask(key, text, _CHANGED, usual)
            if answer != "both":
                settled.add(index)
                taken = game | self._with_members(row) if answer == "file" else game
                origin = {} if self._offer.book else {"seen": seen_as(row), "source": source}
                self._changes[key] = taken | origin
            elif is_ours:
                self._changes[key] = game | {"source": ""}
        return settled

    def _settle_missing(self, keys: Sequence[str]) -> None:
        if not keys:
            return
        games = {key: self._club.games[key] for key in keys}
        text = f"Imported before, and not in the file now: {count(len(keys), 'game')}."
        choices = {"keep": "Keep in the club", "delete": "Delete from the club"}
        lines = list(map(self._kept_line, games.values()))
        is_kept = self._questions.ask("missing", text, choices, "keep", lines) == "keep"
        # With no source, it is not asked about again.
        self._changes |= {
            key: game | {"source": ""} if is_kept else None for key, game in games.items()
        }

    def _settle_order(self, keys: dict[int, str]) -> None:
        """A sheet may have been sorted by name, so a day with nothing else new is asked about."""
        days = list(days_out_of_order(self._club.games, self._changes, keys, self._offer.games))
        answer = "club"
        if others := [day.date or "No date" for day in days if not day.is_touched]:
            text = f"In another order in the file: the games of {count(len(others), 'day')}."
            choices = {each: _CHANGED[each] for each in ("file", "club")}
            answer = self._questions.ask("order", text, choices, "club", others)
        for day in days:
            self._changes |= day.changes if day.is_touched or answer == "file" else {}

    def _day(self) -> str:
        with about_field("day"):
            return checks.day(self._request.get("day") or "", "The date").isoformat()

    def _add(self, rows: Sequence[Json], source: str, day: str | None) -> list[str]:
        origins = origins_of(self._offer.book) if self._offer.book else {}
        keys = [next(self._game_keys) for _ in rows]
        for key, row in zip(keys, rows, strict=True):
            game = filled({"date": day}) | self._with_members(row)
            origin = {"seen": seen_as(row), "source": source}
            if earlier := origins.get(tuple(map(name_key, seen_as(row)))):
                origin = earlier.pop(0)
            self._changes[key] = game | origin
        return keys

    def _with_members(self, row: Json) -> Json:
        return row | {side: self._naming.member_of(row[side]) for side in SIDES}

    def _enter_members(self, in_book: dict[str, Json], added: Sequence[Json]) -> list[str]:
        """The names of those who join."""
        club, offer, naming = self._club, self._offer, self._naming
        members = {key: dict(each) for key, each in (club.members | naming.newcomers).items()}
        for name, key in naming.unknown.items():
            if key:
                members[key]["aliases"] = [*members[key].get("aliases", ()), name]
        for alias, name in offer.aliases.items():
            if member := members.get(naming.member_of(name)):
                member["aliases"] = [*member.get("aliases", ()), alias.strip()]
        for name in read_options([HIDE], self._request)["hide"]:
            members.get(naming.member_of(name), {})["hidden"] = True
        for name, fide_id in offer.ids.items():
            members[naming.member_of(name)].setdefault("fide_id", fide_id)
        for name, details in in_book.items():
            if (key := naming.member_of(name)) in naming.newcomers:
                members[key] |= details
        needed = {naming.member_of(name) for name in in_book}
        needed |= {game[side] for game in self._changes.values() if game for side in SIDES}
        starts, last_day = starting_changes(offer.start, naming.member_of)
        if self._takes_list(starts, last_day):
            for key, start in starts.items():
                members[key]["start"] = start
            needed |= starts.keys()
            self._changes |= {LAST_DAY: last_day} if last_day else {}
        self._enter_file_ratings(members, has_games=bool(added))
        joining = [key for key in naming.newcomers if key in needed]
        edited = [key for key, member in club.members.items() if members[key] != member]
        self._changes |= {key: members[key] for key in (*joining, *edited)}
        return [members[key]["name"] for key in joining]

    def _enter_file_ratings(self, members: dict[str, Json], *, has_games: bool) -> None:
        """They are kept for those who have not played yet, in case the setting is turned on."""
        club, offer, naming = self._club, self._offer, self._naming
        veterans = {club.survivor(game[side]) for game in club.played() for side in SIDES}
        ratings = {naming.member_of(name): rating for name, rating in offer.ratings.items()}
        unrated = [k for k in ratings if k not in veterans and not members[k].get("start")]
        for key in unrated:
            members[key].setdefault("file_rating", f"{ratings[key]:g}")
        if unrated and has_games and not self._request.get("file_ratings"):
            text = f"The file's ratings are not used for {count(len(unrated), 'newcomer')}."
            self.notes.append(
                warning("unused-ratings", text, "{file_ratings} starts each from it.")
            )

    def _takes_list(self, starts: dict[str, Json], last_day: Json | None) -> bool:
        if starting.is_in_use(self._club, starts, last_day):
            return False
        text = starting.described(self._offer.start)
        if self._is_first:
            self.notes += [] if self._offer.book else [assumption("list-found", text)]
            return True
        choices = {"take": "Start from this list", "leave": "Leave the list out"}
        is_needless = starting.adds_no_games(self._club, self._offer.start, self._naming.member_of)
        text += " The club takes account of its games already." if is_needless else ""
        # An old workbook would undo the starting ratings that were corrected since.
        usual = "leave" if is_needless or self._offer.book else "take"
        return self._questions.ask("list", text, choices, usual) == "take"

    def _settle_covered(self, added: Sequence[Json], changed: Sequence[str]) -> None:
        club = self._club
        if club.last_day and LAST_DAY not in self._changes:
            day = club.last_day["date"]
            early = sum(row.get("date", day) < day for row in added)
            if early := early + sum(map(club.is_covered, changed)):
                games = count(early, "new or changed game")
                text = f"Not rated, since the starting list is of {day}: {games}."
                self.notes.append(warning("before-last-day", text, starting.REMEDY))
        last_day = self._changes.get(LAST_DAY) or (club.last_day if added else None)
        if (
            last_day
            and (last_day := starting.linked(club, last_day, self._changes)) != club.last_day
        ):
            self._changes[LAST_DAY] = last_day

    def _open_book(self, book: ClubBook) -> None:
        if not self._is_first:
            text = "The workbook's settings are not taken. Start another club to open it whole."
            self.notes.append(assumption("club-settings", text))
            return
        self._changes |= book_fields(book, self.notes)
        self._changes |= {next(self._game_keys): game for game in deleted_games(book)}

    def _kept_line(self, game: Json) -> str:
        return line(game | {side: self._club.name(game[side]) for side in SIDES})
