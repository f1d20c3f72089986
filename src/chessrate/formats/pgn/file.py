"""A PGN of any length."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache, partial

from chessrate.formats.columns import Memo, with_times
from chessrate.formats.crosstables.mirror import too_many_games
from chessrate.formats.faults import RowFaults
from chessrate.formats.fields import read_serial
from chessrate.formats.files.source import Reading
from chessrate.formats.games.dates import (
    AmbiguousDates,
    DateColumn,
    When,
    second_of_day,
    seconds_of_day,
)
from chessrate.formats.pgn import tags as pgn
from chessrate.formats.pgn.online import online_game
from chessrate.formats.pgn.scan import Tags, scan_pgn
from chessrate.formats.pgn.skim import NO_RESULT, Skimmed, skim_pgn
from chessrate.formats.schedule import has_unequal_clocks
from chessrate.model import limits
from chessrate.model.errors import InputError, located
from chessrate.model.game_record import (
    DAY,
    GameColumns,
    GameList,
    GameRecord,
    Occasion,
    mentions_of,
    moment,
    plain_score,
    side_mentioned,
)
from chessrate.model.notes import Note
from chessrate.model.place import Place

_COLOURS = ("White", "Black")


class PgnFile:
    """`pieces` reads the text afresh."""

    def __init__(
        self, pieces: Callable[[], Iterable[str]], place: Place, reading: Reading, notes: list[Note]
    ) -> None:
        self.place, self._pieces, self._notes = place, pieces, notes
        self._faults = RowFaults(reading)
        self._dates = DateColumn(self._date_cells, reading, notes)
        self._whens = Memo[str, When](self._read_date)
        self._days = Memo[str, int](lambda text: moment(self._whens[text].day))
        self._clock = cache(pgn.read_clock)
        self._scores = Memo(_score)
        self._ratings = Memo[str, float | None](lambda elo: pgn.rating_of(elo, ""))

    def game_lists(self) -> Iterator[GameList]:
        """Read whole, by event."""
        events: dict[str, tuple[list[Tags], list[GameRecord]]] = {}
        name = ""
        with located(self.place):
            if (
                sum(piece.count('\n[Result "') for piece in self._pieces())
                > limits.TOURNAMENT_GAMES
            ):
                raise too_many_games()
            for total, (line, tags) in enumerate(scan_pgn(self._pieces())):
                if total >= limits.TOURNAMENT_GAMES:
                    raise too_many_games()
                tags = pgn.with_standard_names(tags)
                # Some broadcasts name the event in the first game only.
                if "Event" in tags:
                    name = pgn.event_name(tags["Event"], tags.get("Section", ""))
                if game := self._game(line, tags, name):
                    tagged, games = events.setdefault(name, ([], []))
                    tagged.append(tags)
                    ratings = game.first.rating, game.second.rating
                    games.append(game._replace(online=online_game(tags, ratings, game.day)))
        self._notes += self._faults.notes()
        for name, (tagged, games) in events.items():
            first_day = next(filter(None, (game.day or game.rough_day for game in games)), None)
            event = pgn.event_of(name, tagged, first_day)
            yield GameList(event._replace(file=self.place.file or ""), games)

    def columns(self) -> Iterator[GameColumns]:
        with located(self.place):
            yield from (self._columns(each) for each in skim_pgn(self._pieces()) if each.lines)
        self._notes += self._faults.notes()

    def _game(self, line: int, tags: Tags, event: str) -> GameRecord | None:
        where = Place(self.place.file, line=line)
        try:
            white, black = (pgn.side_of(tags, c, self._rating(tags, c, where)) for c in _COLOURS)
            outcomes = pgn.outcomes_of(tags.get("Result"), tags.get("Termination", ""))
        except InputError as error:
            self._faults.skip(where, error)
            return None
        when = self._when(*(tags.get(name, "") for name in ("Date", "UTCDate", "UTCTime")))
        clock = pgn.value(tags, "TimeControl")
        return GameRecord(
            where,
            white,
            black,
            outcomes,
            pgn.read_round(tags.get("Round", "")),
            when.day,
            has_unequal_clocks=has_unequal_clocks(clock),
            second_of_day=when.second,
            rough_day=when.rough_day,
            event=event,
            time_control=self._clock(clock, is_in_seconds=pgn.counts_seconds([tags]))
            if clock
            else None,
            board=pgn.read_round(tags.get("Board", "")),
            opening=tags.get("FEN", ""),
            started=tags.get("GameStartTime", ""),
        )

    def _rating(self, tags: Tags, colour: str, where: Place) -> float | None:
        texts = tags.get(f"{colour}Elo", ""), tags.get(f"{colour}Rating", "")
        return self._faults.rating(partial(pgn.rating_of, *texts), where)

    def _when(self, local_day: str, utc_day: str, utc_time: str) -> When:
        """A game belongs to its own day. A study's UTC tags tell when the game was typed in."""
        local, utc = self._whens[local_day], self._whens[utc_day]
        day = local.day or utc.day
        if day is None:
            return local
        days_later = ((utc.day or day) - day).days
        second = (
            DAY * days_later + second_of_day(utc_time) if abs(days_later) <= 1 and utc_time else 0
        )
        return When(day, min(max(second, 0), DAY - 1))

    def _read_date(self, text: str) -> When:
        try:
            return self._dates.read(text)._replace(second=0)
        except AmbiguousDates:
            raise
        except InputError:
            return When()

    def _date_cells(self) -> Iterator[tuple[int, str]]:
        for lines, columns in skim_pgn(self._pieces()):
            yield from zip(lines, columns["Date"], strict=True)

    def _columns(self, games: Skimmed) -> GameColumns:
        """The quick way. A test holds it to `_game`."""
        lines, column = games
        scores = self._scores.column(
            list(zip(column["Result"], column["Termination"], strict=True))
        )

        def record(index: int) -> GameRecord | None:
            tags = {name: each[index] for name, each in column.items() if each[index] != NO_RESULT}
            return self._game(lines[index], tags, pgn.event_name(tags["Event"], tags["Section"]))

        def occasions() -> Sequence[Occasion]:
            names = ("Event", "Section", "Round", "FEN", "GameStartTime")
            texts = zip(*(column[name] for name in names), strict=True)
            return Memo(_occasion).column(list(texts))

        return GameColumns(
            record,
            lines,
            mentions_of([column[c] for c in _COLOURS], [column[f"{c}FideId"] for c in _COLOURS]),
            partial(side_mentioned, clean=pgn.known_text),
            scores,
            self._moments(games),
            occasions,
            [self._rating_column(games, colour) for colour in _COLOURS],
        )

    def _moments(self, games: Skimmed) -> Sequence[int]:
        dates, utc_dates, times = (games.columns[name] for name in ("Date", "UTCDate", "UTCTime"))
        if dates == utc_dates or not any(utc_dates):
            days = self._days.column(dates)
            if 0 not in days:
                return with_times(days, seconds_of_day(times))
        return [when.moment for when in map(self._when, dates, utc_dates, times)]

    def _rating_column(self, games: Skimmed, colour: str) -> Sequence[float | None]:
        elos, others = games.columns[f"{colour}Elo"], games.columns[f"{colour}Rating"]
        with suppress(InputError):
            if not any(others):
                return self._ratings.column(elos)
        return [
            self._faults.rating(partial(pgn.rating_of, *texts), Place(self.place.file, line=line))
            for line, *texts in zip(games.lines, elos, others, strict=True)
        ]


def _score(texts: tuple[str, str]) -> float | None:
    with suppress(InputError):
        return plain_score(pgn.outcomes_of(*texts))
    return None


def _occasion(texts: tuple[str, ...]) -> Occasion:
    event, section, round_text, position, started = texts
    # An engine test has far more rounds than any tournament.
    number = pgn.read_round(round_text) or read_serial(round_text)
    name = pgn.event_name(event, section)
    return Occasion(name, number, has_colours=True, opening=position, started=started)
