"""A record of games, replayed into a rating list."""

from collections.abc import Callable, Collection
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from itertools import count, islice

from chessrate.formats.people.starting_list import NO_LIST, StartingList
from chessrate.model.errors import InputError
from chessrate.model.history_results import HistoryResult, KTrial, LongMatch, Standing
from chessrate.model.identity import LOWEST_ID, People
from chessrate.model.names import fits_several, matching_names
from chessrate.model.notes import Note, assumption, warning
from chessrate.model.pool import Initial
from chessrate.model.words import first_few, quoted
from chessrate.replay import elo, glicko
from chessrate.replay.ledger import Engine, Ledger
from chessrate.replay.list_recovery import with_games_covered, with_saved_states
from chessrate.replay.long_matches import MainOpponents, long_matches
from chessrate.replay.notes import list_notes, name_notes, record_notes, start_notes
from chessrate.replay.run import MakeEngines, Replay, replay, with_new_games
from chessrate.replay.settings import HistorySettings
from chessrate.systems.match_statistics import match_figures
from chessrate.systems.matches import on_long_match

METHODS = {"elo": elo.METHOD, "glicko2": glicko.METHOD}
_TRIAL_KS = (4, 8, 12, 16, 20, 24, 32, 40, 48, 64, 96, 128)
_ENOUGH_GAMES_FOR_K = 300


def rate_pool(plan: Replay, settings: HistorySettings, notes: list[Note]) -> HistoryResult:
    if plan.until and plan.start.last_day and plan.until < plan.start.last_day:
        text = f"The starting list is of {plan.start.last_day}: give a later day."
        raise InputError(text, "until")
    plan = plan._replace(start=with_games_covered(plan))
    plan = plan._replace(start=_with_states(plan, settings))

    def new_ledger(
        people: People, initial: dict[int, Initial], watched: Collection[int] = ()
    ) -> Ledger:
        made = Ledger(people, settings.start, initial, watched, plan.pool.first_ratings)
        made.starting_list = plan.start
        return made

    def engines(
        people: People, initial: dict[int, Initial], watched: Collection[int] = ()
    ) -> list[Engine]:
        return [METHODS[settings.system].engine(new_ledger(people, initial, watched), settings)]

    def reporting(people: People, initial: dict[int, Initial]) -> list[Engine]:
        (made,) = engines(people, initial)
        made.ledger.on_game = settings.on_game
        return [made]

    # Lichess's advantage is only for games that are known to have a White.
    plan = plan._replace(with_occasions=settings.system == "glicko2")
    (engine,), reader, continuation, opponents = replay(plan, engines)
    ledger = engine.ledger
    # Not in the first pass, which may start again and would report its first games twice.
    if settings.on_game:
        replay(plan._replace(with_occasions=True), reporting)
    hidden = _hidden(ledger.people, settings, notes)
    places = _places(ledger, settings.min_games, hidden)
    notes += [*plan.pool.all_notes(reader), *continuation.notes()]
    notes += engine.notes() if ledger.games else [warning("no-games", "No game was rated.")]
    notes += start_notes(ledger, places)
    notes += name_notes(ledger.people, places)
    matches = _matches(plan, ledger, opponents, hidden, notes)
    notes += record_notes(ledger, reader.unplayed)
    notes += list_notes(plan.start, has_deviations=settings.system == "glicko2")
    if settings.player:
        chosen = _find(ledger.people, places, settings.player)
        places = {chosen: places[chosen]}
    # Whom to follow is known only at the end, and following everyone would not fit in memory.
    if watched := list(islice(places, 1 if settings.player else settings.courses)):
        (engine,) = replay(plan, partial(engines, watched=watched)).engines
    trials = _trials(plan, new_ledger, settings) if settings.compare_k else ()
    if trials and ledger.games < _ENOUGH_GAMES_FOR_K:
        text = "With so few games, the best K is largely a matter of chance."
        notes.append(assumption("few-games", text))
    standings = [_standing(engine, player, place) for player, place in places.items()]
    if settings.since:
        earlier = _ledger_before(settings.since, plan, engines)
        before = _places(earlier, settings.min_games, hidden)
        standings = [
            _moved(each, p, earlier, before.get(p))
            for p, each in zip(places, standings, strict=True)
        ]
    last_day, last_day_games = continuation.last_day()
    return HistoryResult(
        system=settings.system,
        games=ledger.games,
        players=tuple(each for each in standings if each.place or settings.player),
        unranked=tuple(each for each in standings if not (each.place or settings.player)),
        title=settings.title,
        since=settings.since,
        until=plan.until,
        hidden=tuple(_standing(engine, each, 0) for each in hidden if ledger.is_listed(each)),
        k_trials=trials,
        best_k=min(trials, key=lambda trial: trial.log_loss).k if trials else None,
        steps=tuple(engine.steps()),
        messages=tuple(dict.fromkeys(notes)),
        last_day=last_day,
        last_day_games=last_day_games,
        matches=tuple(matches),
    )


def _with_states(plan: Replay, settings: HistorySettings) -> StartingList:
    """An older list has no saved states, but the games that it covers may be at hand."""
    start, is_glicko = plan.start, settings.system == "glicko2"
    is_needed = start.has_deviations if is_glicko else settings.elo.regress
    is_lacking = any(row.initial.games and not row.initial.saved_state for row in start.rows)
    if not (is_needed and is_lacking and start.version and start.last_day):
        return start
    rules = HistorySettings(settings.system, settings.elo, settings.glicko, settings.start)
    try:
        covered = rate_pool(plan._replace(start=NO_LIST, until=start.last_day), rules, [])
    except InputError:  # The real replay reports what matters.
        return start
    return with_saved_states(start, covered.players, needs_all=is_glicko)


def _hidden(people: People, settings: HistorySettings, notes: list[Note]) -> Collection[int]:
    names = [*settings.hide, *settings.hidden_members]
    if not names:
        return ()
    found = {name: people.known(name) for name in names}
    unknown = [name for name in settings.hide if found[name] is None]
    for name in unknown:
        if fits := matching_names(dict(enumerate(people.names)), name):
            meant = first_few([people.names[player] for player in fits])
            text = f"{quoted(name)} is nobody's whole name, but fits {meant}."
            raise InputError(text, "hide", remedy="Give the whole name, or drop it.")
    if unknown:
        text = f"Nobody was hidden by this name: {first_few(list(map(quoted, unknown)))}."
        notes.append(warning("unused-hide", text))
    return sorted({player for player in found.values() if player is not None})


def _matches(
    plan: Replay,
    ledger: Ledger,
    opponents: MainOpponents,
    hidden: Collection[int],
    notes: list[Note],
) -> list[LongMatch]:
    pairs = [pair for pair in opponents.possible_matches(ledger) if not {*pair} & {*hidden}]
    if not pairs:
        return []
    matches = []
    for pair, met in with_new_games(
        plan, lambda _, __, games: long_matches(pairs, ledger, games)
    ).items():
        first, second = (ledger.people.names[side] for side in pair)
        notes.append(on_long_match(first, second, met))
        difference, margin, likelihood = match_figures(met)
        if 2 * met.score < met.games:
            first, second = second, first
            difference, likelihood = (
                difference and -difference,
                None if likelihood is None else 1 - likelihood,
            )
        matches.append(LongMatch(first, difference, margin, likelihood, second, met.games))
    return matches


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


def _find(people: People, players: Collection[int], who: str) -> int:
    if (known := people.known(who)) is not None and known in players:
        return known
    found = matching_names({player: people.names[player] for player in players}, who)
    if len(found) > 1:
        raise fits_several(who, [people.names[player] for player in found])
    if not found:
        raise InputError(f"No player fits {quoted(who)}: check the name.", "player")
    return found[0]


def _trials(
    plan: Replay, ledger: Callable[[People, dict[int, Initial]], Ledger], settings: HistorySettings
) -> tuple[KTrial, ...]:
    league = elo.league_of(settings.elo, settings.start)
    # Tiers keep their other two values while the usual K varies.
    tiers = settings.elo._replace(k_new=league.k_new, k_top=league.k_top)

    def engines(people: People, initial: dict[int, Initial]) -> list[elo.EloEngine]:
        return [
            elo.EloEngine(ledger(people, initial), tiers._replace(k=k), is_trial=True)
            for k in sorted({*_TRIAL_KS, league.k})
        ]

    return tuple(engine.trial() for engine in replay(plan, engines).engines)


def _standing(engine: Engine, player: int, place: int) -> Standing:
    ledger = engine.ledger
    wins, draws, losses = ledger.wins[player], ledger.draws[player], ledger.losses[player]
    fide_id = ledger.people.ids.get(player, 0)
    earlier = ledger.initial[player].record if player in ledger.initial else (0, 0, 0)
    return Standing(
        place=place,
        name=ledger.people.names[player],
        rating=ledger.ratings[player],
        games=ledger.games_of(player),
        wins=wins,
        draws=draws,
        losses=losses,
        career_games=ledger.career_games(player),
        peak=ledger.peaks[player],
        recent_change=ledger.recent_change(player),
        course=tuple(ledger.histories.get(player, ())),
        fide_id=fide_id if fide_id >= LOWEST_ID else None,
        career_wins=earlier[0] + wins,
        career_draws=earlier[1] + draws,
        career_losses=earlier[2] + losses,
        **engine.details(player),
    )
