"""A record of games, replayed into a rating list."""

from collections.abc import Callable, Collection
from functools import partial

from chessrate.formats.archives import unpack
from chessrate.formats.source import without_repeats
from chessrate.formats.stream.context import Context
from chessrate.formats.tables.game_dates import DATE_ORDERS
from chessrate.formats.tables.records import read_aliases
from chessrate.formats.tables.starting_list import read_starting_list
from chessrate.model.errors import InputError, blamed_on
from chessrate.model.history_results import HistoryResult, KTrial, Standing
from chessrate.model.names import fits_several, matching_names
from chessrate.model.notes import Note, assumption, warning
from chessrate.model.options import Values, only_given
from chessrate.model.pool import Initial, Roster
from chessrate.model.words import quoted
from chessrate.replay import elo, glicko
from chessrate.replay.ledger import Engine, Ledger, Method
from chessrate.replay.notes import name_notes, start_notes
from chessrate.replay.run import Replay, first_ratings, replay
from chessrate.systems.elo.rating import DEFAULT_START

METHODS = {"elo": elo.METHOD, "glicko2": glicko.METHOD}
_TRIAL_KS = (4, 8, 12, 16, 20, 24, 32, 40, 48, 64, 96, 128)
_ENOUGH_GAMES_FOR_K = 300


def rate_pool(given: Values) -> HistoryResult:
    system = given["system"] or "elo"
    method, start = METHODS[system], given["start"] or DEFAULT_START
    _refuse_unused(method, given)
    notes: list[Note] = []
    plan = _plan(given, notes)
    file_ratings = first_ratings(plan) if given["file_ratings"] else {}

    def ledger(
        roster: Roster, initial: dict[int, Initial], watched: Collection[int] = ()
    ) -> Ledger:
        return Ledger(roster, start, initial, watched, file_ratings)

    def engines(
        watched: Collection[int], roster: Roster, initial: dict[int, Initial]
    ) -> list[Engine]:
        return [method.engine(ledger(roster, initial, watched), given)]

    (engine,), context, carry = replay(plan, partial(engines, ()))
    places = {each: place for place, each in enumerate(engine.ledger.ranking(), start=1)}
    notes += [*context.all_notes(), *carry.notes()]
    notes += engine.notes() if engine.ledger.games else [warning("no-games", "No game was rated.")]
    notes += start_notes(
        engine.ledger, places, is_asked=given["file_ratings"], in_files=context.has_ratings
    )
    notes += name_notes(engine.ledger.roster, places)
    last_day, last_day_games = carry.last_day()
    if given["player"]:
        chosen = _find(engine.ledger.roster, places, given["player"])
        places = {chosen: places[chosen]}
    # Whom to follow is known only at the end, and following everyone would not fit in memory.
    if watched := list(places)[: 1 if given["player"] else given["courses"] or 0]:
        (engine,) = replay(plan, partial(engines, watched)).engines
    trials = _trials(plan, ledger, given) if given["compare_k"] else ()
    if trials and engine.ledger.games < _ENOUGH_GAMES_FOR_K:
        text = "With so few games, the best K is largely a matter of chance."
        notes.append(assumption("few-games", text))
    return HistoryResult(
        system=system,
        games=engine.ledger.games,
        players=tuple(_standing(engine, each, place) for each, place in places.items()),
        k_trials=trials,
        best_k=min(trials, key=lambda trial: trial.log_loss).k if trials else None,
        steps=tuple(engine.steps()),
        messages=tuple(dict.fromkeys(notes)),
        last_day=last_day,
        last_day_games=last_day_games,
    )


def _refuse_unused(method: Method, given: Values) -> None:
    for option in (option for other in METHODS.values() for option in other.options):
        if option.name in only_given(given) and option not in method.options:
            message = f"The setting '{option.label}' does not apply to {method.title}."
            raise InputError(message, option.name, remedy=f"Drop {{{option.name}}}.")


def _plan(given: Values, notes: list[Note]) -> Replay:
    encoding, order = given["encoding"], DATE_ORDERS.get(given["date_order"])
    with blamed_on("aliases"):
        aliases = read_aliases(given["aliases"] or (), encoding, notes) | dict(given["alias"])
    with blamed_on("initial"):
        initial = read_starting_list(given["initial"] or (), encoding, notes)
    return Replay(
        list(without_repeats(unpack(given["files"]), notes)),
        Context(
            Roster({}),
            given["columns"],
            encoding,
            order,
            given["skip_bad_rows"],
            given["both_sides"],
        ),
        aliases,
        initial,
        given.get("on_games") or (lambda games: None),
    )


def _find(roster: Roster, players: Collection[int], who: str) -> int:
    found = matching_names({player: roster.names[player] for player in players}, who)
    if len(found) > 1:
        raise fits_several(who, [roster.names[player] for player in found])
    if not found:
        raise InputError(f"No player fits {quoted(who)}: check the name.", "player")
    return found[0]


def _trials(
    plan: Replay, ledger: Callable[[Roster, dict[int, Initial]], Ledger], given: Values
) -> tuple[KTrial, ...]:
    def engines(roster: Roster, initial: dict[int, Initial]) -> list[elo.EloEngine]:
        own_k = elo.EloEngine(ledger(roster, initial), given).league.k
        return [
            elo.EloEngine(ledger(roster, initial), given, trial_k=k)
            for k in sorted({*_TRIAL_KS, own_k})
        ]

    return tuple(engine.trial() for engine in replay(plan, engines).engines)


def _standing(engine: Engine, player: int, place: int) -> Standing:
    ledger = engine.ledger
    return Standing(
        place=place,
        name=ledger.roster.names[player],
        rating=ledger.ratings[player],
        games=ledger.games_of(player),
        wins=ledger.wins[player],
        draws=ledger.draws[player],
        losses=ledger.losses[player],
        career_games=ledger.career_games(player),
        peak=ledger.peaks[player],
        recent_change=ledger.recent_change(player),
        course=tuple(ledger.courses.get(player, ())),
        fide_id=ledger.roster.ids.get(player),
        **engine.details(player),
    )
