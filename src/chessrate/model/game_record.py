"""One game between two players, as a file or the page records it."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from typing import Any, NamedTuple, Protocol

from chessrate.model.ids import read_fide_id
from chessrate.model.online import OnlineGame
from chessrate.model.place import Place
from chessrate.model.time_control import TimeControl
from chessrate.model.tournament import BLACK, WHITE, Outcome, Tournament

Outcomes = tuple[Outcome, Outcome]
"""For the first player, and for the second."""

Mention = str | tuple[str, str]
"""A name as it is written, with the ID where a file has any."""

DAY = 86_400
MARKED_UNRATED = "marked as not rated"
ANY_SYSTEM = ""


def moment(day: date | None, second: int = 0) -> int:
    """The whole number by which games are ordered. 0 is no date."""
    return day.toordinal() * DAY + second if day else 0


def day_at(when: int) -> date | None:
    return date.fromordinal(when // DAY) if when >= DAY else None


class Side(NamedTuple):
    name: str
    """As written, so perhaps with a rating in brackets. Empty for the owner of a log."""
    rating: float | None = None
    fide_id: int | None = None
    title: str | None = None
    federation: str | None = None
    number: int | None = None
    team: str = ""
    member_id: str = ""
    """A national federation's, after its code: `USA 12345678`."""
    marks: tuple[tuple[str, int | str], ...] = ()
    """What is written after the rating, as in `1887-44`: the items of `Marks`."""


class EventTerms(NamedTuple):
    """What a player's log may fix about how their event is rated."""

    k: float | None = None
    list_month: date | None = None
    rated_from: float | None = None

    def given(self) -> dict[str, Any]:
        return {name: value for name, value in self._asdict().items() if value is not None}


class SystemEntry(NamedTuple):
    """What a table's columns for one system say of a game."""

    system: str
    """`ANY_SYSTEM` stands for the columns that name none."""
    ratings: tuple[float | None, float | None]
    """The first side's and the second's."""
    is_rated: bool | None
    """None where the game is entered only under other systems."""
    terms: EventTerms = EventTerms()
    """The first side's."""


class Occasion(NamedTuple):
    """What tells a game from another between the same two, beside its day and its result."""

    event: str = ""
    round: int | None = None
    has_colours: bool = False
    start: date | None = None
    end: date | None = None
    """With `start`, given only where the game's own day is not known."""
    counts: bool = True
    """False for a forfeit, and for a game that is marked as not rated."""
    opening: str = ""
    """The position that it began from, where that is not the usual one."""
    started: str = ""
    """When an engine tester began it, as written."""


class GameRecord(NamedTuple):
    where: Place
    first: Side
    second: Side
    outcomes: Outcomes
    round: int | None = None
    day: date | None = None
    first_colour: str | None = WHITE
    has_unequal_clocks: bool = False
    second_of_day: int = 0
    rough_day: date | None = None
    """Stands in for `day` in ordering games: the first of a month, or an earlier round's day."""
    event: str = ""
    start: date | None = None
    end: date | None = None
    """With `start`, the event's days."""
    time_control: TimeControl | None = None
    left_out: str | None = None
    """Why a game that was played is not to be rated."""
    board: int | None = None
    margin: float | None = None
    """Between the two sides' points, in a game that has them."""
    is_neutral: bool = False
    """The first side had no advantage."""
    season: str | None = None
    opening: str = ""
    started: str = ""
    """With `opening`, as in an `Occasion`."""
    # What a player's own log may add.
    is_from_first_side: bool = False
    """The row tells of the game as its first side saw it, who need then have no name."""
    list_month: date | None = None
    kind: str | None = None
    k: float | None = None
    opponent_post: float | None = None
    rated_from: float | None = None
    online: OnlineGame | None = None
    by_system: tuple[SystemEntry, ...] = ()
    """Empty unless some column names a system."""

    @property
    def sides(self) -> tuple[Side, Side]:
        return self.first, self.second

    @property
    def when(self) -> int:
        return moment(self.day or self.rough_day, self.second_of_day)

    @property
    def counts(self) -> bool:
        return self.outcomes[0].played and not self.left_out

    @property
    def occasion(self) -> Occasion:
        days = (None, None) if self.day else (self.start, self.end)
        return Occasion(
            self.event,
            self.round,
            bool(self.first_colour),
            *days,
            self.counts,
            self.opening,
            self.started,
        )

    def turned_round(self) -> "GameRecord":
        """The same game, with the second side first."""
        return self._replace(
            first=self.second,
            second=self.first,
            outcomes=(self.outcomes[1], self.outcomes[0]),
            first_colour=self.first_colour and (BLACK if self.first_colour == WHITE else WHITE),
            online=self.online and self.online.turned_round(),
            by_system=tuple(
                SystemEntry(each.system, each.ratings[::-1], each.is_rated)
                for each in self.by_system
            ),
        )


def plain_score(outcomes: Outcomes) -> float | None:
    """The first side's, where the game was played and the two shared a whole point."""
    ours, theirs = outcomes
    return ours.points if ours.played and ours.points + theirs.points == 1 else None


class GameList(NamedTuple):
    """Games of one event. Lists with one name are joined, even from several files."""

    event: Tournament
    games: list[GameRecord]


class GameColumns(NamedTuple):
    """A run of games by column, for a long file. White is first where the colours are known.

    The columns hold only what is plain. Any other row is looked at whole, through `record`.
    """

    record: Callable[[int], GameRecord | None]
    """None for a row that is no game."""
    lines: Sequence[int]
    mentions: Sequence[Mention]
    """Each game's first side and then its second."""
    read_mention: Callable[[Mention], Side | None]
    """Only the name and the ID. None for a text that may not be a name."""
    scores: Sequence[float | None]
    """As `plain_score` has them, and None for a game that does not count."""
    when: Sequence[int]
    occasions: Callable[[], Sequence[Occasion]]
    ratings: Sequence[Sequence[float | None] | None] = (None, None)
    margins: Sequence[float] | None = None
    neutral: Sequence[bool] | None = None
    seasons: Sequence[str] | None = None


class GameSource(Protocol):
    """A file, a sheet or a club, whose games can be gone through again and again."""

    @property
    def place(self) -> Place: ...

    def columns(self) -> Iterator[GameColumns]: ...


class ListedGames(NamedTuple):
    """A GameSource whose games are all at hand."""

    place: Place
    games: Sequence[GameRecord]

    def columns(self) -> Iterator[GameColumns]:
        yield columns_of(self.games)


def mentions_of(
    names: Sequence[Sequence[str]], ids: Sequence[Sequence[str] | None]
) -> Sequence[Mention]:
    """From both sides' columns."""

    def in_turn(columns: Sequence[Sequence[str] | None]) -> list[str]:
        cells = [""] * (2 * len(names[0]))
        for side, column in enumerate(columns):
            cells[side::2] = column or cells[side::2]
        return cells

    has_ids = any(any(column) for column in ids if column)
    return list(zip(in_turn(names), in_turn(ids), strict=True)) if has_ids else in_turn(names)


def side_mentioned(mention: Mention, clean: Callable[[str], str] = str) -> Side:
    if isinstance(mention, str):
        return Side(clean(mention))
    return Side(clean(mention[0]), fide_id=read_fide_id(mention[1]))


def columns_of(records: Sequence[GameRecord]) -> GameColumns:
    games = [each.turned_round() if each.first_colour == BLACK else each for each in records]
    sides = [game.first for game in games], [game.second for game in games]
    has_margins = any(game.margin is not None for game in games)
    has_seasons = any(game.season is not None for game in games)
    return GameColumns(
        games.__getitem__,
        [game.where.line or 0 for game in games],
        [(side.name, str(side.fide_id or "")) for game in games for side in game.sides],
        side_mentioned,
        [None if game.left_out else plain_score(game.outcomes) for game in games],
        [game.when for game in games],
        lambda: [game.occasion for game in games],
        [[side.rating for side in column] for column in sides],
        [game.margin or 0 for game in games] if has_margins else None,
        [game.is_neutral for game in games] if any(game.is_neutral for game in games) else None,
        [game.season or "" for game in games] if has_seasons else None,
    )
