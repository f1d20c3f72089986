"""A record of games, replayed into a rating list."""

from array import array
from collections.abc import Callable, Collection
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from itertools import count, islice
from operator import add

from chessrate.model.errors import InputError
from chessrate.model.history_results import HistoryResult, KTrial, Standing
from chessrate.model.names import fits_several, matching_names, name_key
from chessrate.model.notes import Note, assumption, warning
from chessrate.model.options import Values, only_given
from chessrate.model.pool import Initial, Roster
from chessrate.model.words import first_few, quoted
from chessrate.replay import elo, glicko
from chessrate.replay.ledger import Engine, Ledger, Method
from chessrate.replay.notes import list_notes, name_notes, record_notes, start_notes
from chessrate.replay.plan import plan_of
from chessrate.replay.run import MakeEngines, Replay, first_ratings, replay
from chessrate.systems.elo.rating import DEFAULT_START

METHODS = {"elo": elo.METHOD, "glicko2": glicko.METHOD}
_TRIAL_KS = (4, 8, 12, 16, 20, 24, 32, 40, 48, 64, 96, 128)
_ENOUGH_GAMES_FOR_K = 300


def rate_pool(given: Values) -> HistoryResult:
    system = given["system"] or "elo"
    method, start = METHODS[system], given["start"] or DEFAULT_START
    _refuse_unused(method, given)
    notes: list[Note] = []
    plan = plan_of(given, notes)
    file_ratings = first_ratings(plan) if given["file_ratings"] else {}

    def ledger(
        roster: Roster, initial: dict[int, Initial], watched: Collection[int] = ()
    ) -> Ledger:
        made = Ledger(roster, start, initial, watched, file_ratings)
        made.last_day = plan.start.last_day
        return made

    def engines(
        watched: Collection[int], roster: Roster, initial: dict[int, Initial]
    ) -> list[Engine]:
        return [method.engine(ledger(roster, initial, watched), given)]

    def reporting(roster: Roster, initial: dict[int, Initial]) -> list[Engine]:
        (made,) = engines((), roster, initial)
        made.ledger.on_game = given["on_game"]
        return [made]

    (engine,), context, carry, is_in_order, meetings = replay(plan, partial(engines, ()))
    # A pass that has to start again would report its first games twice.
    plan, least = plan._replace(is_in_order=is_in_order), given["min_games"] or 0
    if given.get("on_game"):
        replay(plan, reporting)
    hidden = _hidden(engine.ledger.roster, given, notes)
    places = _places(engine.ledger, least, hidden)
    earlier = None
    if given["since"]:
        earlier = _ledger_before(given["since"], plan, partial(engines, ()))
    notes += [*context.all_notes(), *carry.notes()]
    notes += engine.notes() if engine.ledger.games else [warning("no-games", "No game was rated.")]
    notes += start_notes(
        engine.ledger, places, is_asked=given["file_ratings"], in_files=context.has_ratings
    )
    notes += name_notes(engine.ledger.roster, places)
    notes += record_notes(engine.ledger, meetings, context.not_rated)
    notes += list_notes(plan.start, has_deviations=method is glicko.METHOD)
    last_day, last_day_games = carry.last_day()
    if given["player"]:
        chosen = _find(engine.ledger.roster, places, given["player"])
        places = {chosen: places[chosen]}
    # Whom to follow is known only at the end, and following everyone would not fit in memory.
    if watched := list(islice(places, 1 if given["player"] else given["courses"] or 0)):
        (engine,) = replay(plan, partial(engines, watched)).engines
    trials = _trials(plan, ledger, given) if given["compare_k"] else ()
    if trials and engine.ledger.games < _ENOUGH_GAMES_FOR_K:
        text = "With so few games, the best K is largely a matter of chance."
        notes.append(assumption("few-games", text))
    # The standings are the peak of memory, so the dict goes first.
    listed, numbers = array("i", places), array("i", places.values())
    del places
    standings = list(map(partial(_standing, engine), listed, numbers))
    if earlier:
        before = _places(earlier, least, hidden)
        standings = [
            _moved(each, p, earlier, before.get(p))
            for p, each in zip(listed, standings, strict=True)
        ]
    return HistoryResult(
        system=system,
        games=engine.ledger.games,
        players=tuple(each for each in standings if each.place or given["player"]),
        unranked=tuple(each for each in standings if not (each.place or given["player"])),
        title=given["title"],
        since=given["since"],
        until=given["until"],
        hidden=tuple(
            _standing(engine, each, 0) for each in hidden if engine.ledger.is_listed(each)
        ),
        k_trials=trials,
        best_k=min(trials, key=lambda trial: trial.log_loss).k if trials else None,
        steps=tuple(engine.steps()),
        messages=tuple(dict.fromkeys(notes)),
        last_day=last_day,
        last_day_games=last_day_games,
    )


def _hidden(roster: Roster, given: Values, notes: list[Note]) -> Collection[int]:
    names = [*given["hide"], *(given["club"].hidden() if given.get("club") else ())]
    if not names:
        return ()
    keys = set(map(name_key, names))
    found = {p: key for p, name in enumerate(roster.names) if (key := name_key(name)) in keys}
    if unknown := [quoted(name) for name in given["hide"] if name_key(name) not in found.values()]:
        text = f"Nobody was hidden by this name, which must be whole: {first_few(unknown)}."
        notes.append(warning("unused-hide", text))
    return found.keys()


def _places(ledger: Ledger, least_games: int, hidden: Collection[int]) -> dict[int, int]:
    """Best first. A player with too few games has 0."""
    places = count(1)
    return {
        p: next(places) if ledger.career_games(p) >= least_games else 0
        for p in ledger.ranking()
        if p not in hidden
    }


def _ledger_before(day: date, plan: Replay, engines: MakeEngines[Engine]) -> Ledger:
    if plan.until and day > plan.until:
        raise InputError("Movement is measured from a day before that of the list.", "since")
    if plan.start.last_day and day <= plan.start.last_day:
        raise InputError(
            f"The starting list is of {plan.start.last_day}: give a later day.", "since"
        )
    try:
        return (
            replay(plan._replace(until=max(day, date(1, 1, 2)) - timedelta(1)), engines)
            .engines[0]
            .ledger
        )
    except InputError as error:
        error.field = "since" if error.field == "until" else error.field
        raise


def _moved(now: Standing, player: int, earlier: Ledger, place: int | None) -> Standing:
    return replace(
        now,
        places_gained=place - now.place if place and now.place else None,
        points_gained=now.rating - earlier.ratings[player],
        idle=now.games == earlier.games_of(player),
    )


def _refuse_unused(method: Method, given: Values) -> None:
    for option in (option for other in METHODS.values() for option in other.options):
        if option.name in only_given(given) and option not in method.options:
            message = f"The setting '{option.label}' does not apply to {method.title}."
            raise InputError(message, option.name, remedy=f"Drop {{{option.name}}}.")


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
    games = ledger.games_of(player)
    wins, draws, losses = record = ledger.wins[player], ledger.draws[player], ledger.losses[player]
    # A newcomer's career shares these numbers: above 256, every sum would be another object.
    earlier = ledger.initial.get(player)
    career_wins, career_draws, career_losses = (
        map(add, record, earlier.record) if earlier else record
    )
    return Standing(
        place=place,
        name=ledger.roster.names[player],
        rating=ledger.ratings[player],
        games=games,
        wins=wins,
        draws=draws,
        losses=losses,
        career_games=ledger.career_games(player) if earlier else games,
        peak=ledger.peaks[player],
        recent_change=ledger.recent_change(player),
        course=tuple(ledger.courses.get(player, ())),
        fide_id=ledger.roster.ids.get(player),
        career_wins=career_wins,
        career_draws=career_draws,
        career_losses=career_losses,
        **engine.details(player),
    )
