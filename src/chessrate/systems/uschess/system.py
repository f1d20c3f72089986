"""US Chess as a system, and one player's estimate."""

import datetime
from collections import Counter
from collections.abc import Iterator, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from chessrate.model import checks
from chessrate.model.errors import InputError
from chessrate.model.game import Game, played
from chessrate.model.ids import USA, read_member_id
from chessrate.model.notes import Note, assumption, info, warning
from chessrate.model.options import Values, settings_of
from chessrate.model.results import Result
from chessrate.model.time_control import TimeControl
from chessrate.model.typed_games import require_games
from chessrate.systems.base import Lists, System, on_demand
from chessrate.systems.outlook import with_pending
from chessrate.systems.uschess.editions import KINDS, kind_of
from chessrate.systems.uschess.entrant import (
    Conditions,
    Entrant,
)
from chessrate.systems.uschess.floors import why_not_a_match
from chessrate.systems.uschess.notes import on_dates
from chessrate.systems.uschess.options import CAREER_OPTIONS, COLUMNS, EVENT_OPTIONS, PLAYER_OPTIONS
from chessrate.systems.uschess.result import estimate

if TYPE_CHECKING:
    from chessrate.model.tournament import Player


class _Settings(NamedTuple):
    """The options that are not fields of `Entrant`, or that go into one in another form."""

    rating: tuple[float | None, int | None] = (None, None)
    """With its games, if it is written as a provisional one."""
    games: Sequence[Game] = ()
    child: bool = False
    kind: str | None = None
    online: bool = False
    time_control: TimeControl | None = None
    date: datetime.date | None = None
    end_date: datetime.date | None = None
    match: bool = False
    bonus_threshold: float | None = None
    target: float | None = None


class UsChess(System):
    name = "uschess"
    title = "US Chess"
    help = """An estimate of one player's US Chess change, or first rating.

    RATING is a number, 1200P12 if provisional, or unrated. A GAME is a result and the opponent's
    rating: W1700, D1650, L1800, or 1650:0.5. A bare 1700 is still to be played. Name an opponent
    whom you met more than once, because that can rule out the bonus: W1700@ann D1700@ann.

    \b
    Examples:
      chessrate uschess 1450 W1500 W1620 D1710 L1800
      chessrate uschess 1500 W1400 D1550 L1650 --prior-games 6 --explain
      chessrate uschess 2310 W2105 D2280 --time-control "G/45;d5"
      chessrate uschess unrated W900 L1100 W1020 --born 2015-04-02
    """
    player_options = PLAYER_OPTIONS
    event_options = EVENT_OPTIONS
    career_options = CAREER_OPTIONS
    milestones = MappingProxyType(
        {
            1200: "Class D",
            1400: "Class C",
            1600: "Class B",
            1800: "Class A",
            2000: "Expert",
            2200: "Master",
        }
    )
    break_in_unnamed_event = 1
    columns = COLUMNS
    swiss_tiebreaks = ("MM", "SOLK", "CUM", "OCUM")  # Rule 34E (7th edition, 2019)
    round_robin_tiebreaks = ("SB", "DE")  # Rule 34F
    school_tiebreaks = ("MM", "SOLK", "SB", "CUM")  # Scholastic Regulations 12.3.3
    no_prize_for_withdrawn = "US Chess rule 32C1"
    kinds = KINDS
    federation = USA

    events = on_demand("event", "EVENTS")
    careers = on_demand("career", "CAREERS")
    tiebreaks = on_demand("tiebreaks", "TIEBREAKS")
    report = on_demand("event", "REPORT")
    quick_table = on_demand("quick", "table_on")
    pairing_rules = "US Chess's own"
    bye_order = on_demand("byes", "bye_order")

    def read_id(self, text: str) -> str | None:
        return read_member_id(text)

    def choose_kind(self, kind: str | None, control: TimeControl | None, filed: str | None) -> str:
        if (kind, control, filed) == ("regular", None, "dual"):
            return "dual"
        return _kind(kind, control, online=(filed or "").startswith("online-"))

    def rate_player(self, given: Values, lists: Lists) -> Result:
        settings = settings_of(_Settings, given)
        entrant = _entrant(settings, settings_of(Entrant, {**given, "rating": None}))
        games, conditions = settings.games, _conditions(settings)
        checks.born_by(entrant.born, conditions.end)
        require_games(games)
        _refuse_contradictions(entrant, games, conditions)

        finished = played(games)
        result = with_pending(
            estimate(entrant, finished, conditions, explain=True),
            lambda more: estimate(entrant, [*finished, *more], conditions),
            games,
            settings.target,
        )
        notes = [*_notes(entrant, games, conditions, result)]
        if (control := settings.time_control) and not (settings.kind or conditions.dual):
            notes.append(info("kind-by-clock", f"{control.text} is rated as {conditions.kind}."))
        return result.with_messages([*notes, *result.messages])

    def corrected(self, player: "Player", values: Values, kind: str | None) -> "Player":
        """A column that starts with quick_ is about the Quick list."""
        own = dict(values)
        quick = {n.removeprefix("quick_"): own.pop(n) for n in values if n.startswith("quick_")}
        if kind != "dual":
            return super().corrected(player, own | (quick if kind == "quick" else {}), kind)
        if "initial_rating" in own:
            # A newcomer's start holds for Quick too, unless the file has a rating there.
            start: dict[str, object] = {
                name: own.pop(name) for name in ("initial_rating", "prior_games") if name in own
            }
            if own.get("rating", player.listing.rating) is None:
                own |= start
            if player.lists[USA, "quick"].rating is None:
                quick = start | quick
        lists = {**player.lists, (USA, "quick"): player.lists[USA, "quick"]._replace(**quick)}
        return super().corrected(player._replace(lists=lists), own, kind)

    def lists_of(self, kind: str) -> Sequence[str]:
        return ("regular", "quick") if kind == "dual" else (kind,)


def _entrant(settings: _Settings, facts: Entrant) -> Entrant:
    rating, games = settings.rating
    if games is not None and facts.prior_games not in (None, games):
        raise InputError(
            f"The rating is written as one of {games} games, not {facts.prior_games}: "
            "drop one of the two.",
            "prior_games",
        )
    games = facts.prior_games if games is None else games
    return facts._replace(rating=rating, prior_games=games, adult=not settings.child)


def _conditions(settings: _Settings) -> Conditions:
    start = settings.date or datetime.date.today()
    end = settings.end_date or start
    if end < start:
        raise checks.refusal("The last day", f"on or after the first, {start}", end, "end_date")
    kind = _kind(settings.kind, settings.time_control, online=settings.online)
    return Conditions(
        kind="regular" if kind == "dual" else kind,
        start=start,
        end=end,
        dual=kind == "dual",
        match=settings.match,
        given_bonus_threshold=settings.bonus_threshold,
    )


def _kind(given: str | None, control: TimeControl | None, *, online: bool) -> str:
    if online and given and not given.startswith("online-"):
        given = "online-regular" if given == "dual" else f"online-{given}"
    if control is None:
        return given or ("online-regular" if online else "regular")
    found = kind_of(control, online=online or (given or "").startswith("online-"))
    if found is None:
        raise InputError(
            f"US Chess does not rate {control.text}: minutes plus seconds of delay must reach 5, "
            "with a first period of 5 minutes or more (3 in blitz).",
            "time_control",
        )
    if found == "dual" and given == "quick":
        return given
    if given not in (None, found) and (found, given) != ("dual", "regular"):
        raise InputError(f"{control.text} is {found}, not {given}: drop one of the two.", "kind")
    return found


def _refuse_contradictions(entrant: Entrant, games: Sequence[Game], conditions: Conditions) -> None:
    if entrant.rating is not None and (entrant.other_ratings or entrant.initial_rating):
        field = "other_ratings" if entrant.other_ratings else "initial_rating"
        raise InputError("That applies only to a newcomer: give the rating as unrated.", field)
    if entrant.record and not entrant.prior_games:
        raise InputError(
            "A record needs the number of games in it.", "record", remedy="Give {prior_games}."
        )
    if conditions.match:
        problem = why_not_a_match(entrant, [game.opponent for game in games])
        if problem:
            raise InputError(f"US Chess would not rate this match: {problem}.", "match")


def _notes(
    entrant: Entrant, games: Sequence[Game], conditions: Conditions, result: Result
) -> Iterator[Note]:
    yield assumption(
        "estimate",
        "This is an estimate: US Chess rates the whole section twice, "
        "so your opponents' other games count too.",
    )
    if entrant.rating is not None and entrant.prior_games is None:
        remedy = "For a provisional one give {prior_games}."
        yield assumption("taken-as-established", "Assumed an established rating.", remedy)
    if entrant.rating is not None and entrant.born:
        yield info("age-unused", "Age plays no part once a player has a rating.")
    if conditions.dual:
        text = "The event is dual-rated, and these are the Regular figures."
        yield assumption("dual", text, "For Quick, give the Quick ratings and set {kind} to quick.")
    if any(game.opponent is None and not game.left_out for game in games):
        yield warning(
            "unrated-opponents",
            "US Chess does rate games against unrated players, from their results in the section. "
            "They are left out here: give the opponent's likely rating instead.",
        )
    unnamed = Counter(game.opponent for game in games if game.opponent and not game.opponent_name)
    if result.bonus and max(unnamed.values(), default=0) > (1 if len(games) == 3 else 2):
        yield assumption(
            "different-opponents",
            "Opponents with equal ratings are taken as different people. "
            "Meeting one again can rule out the bonus.",
            "If you did, give {games: names}.",
        )
    yield from on_dates(conditions)


SYSTEM = UsChess()
