"""`chessrate history`."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial

from chessrate.api.files import File, Files, sources_of
from chessrate.api.history_settings import glicko_settings, league_of, refuse_unused
from chessrate.api.history_tables import read_aliases, read_initial
from chessrate.api.tournament.lookup import find_player
from chessrate.formats.archives import unpack
from chessrate.formats.source import without_repeats
from chessrate.formats.stream.context import Context
from chessrate.formats.tables.game_dates import DATE_ORDERS
from chessrate.model import checks, limits
from chessrate.model.errors import InputError
from chessrate.model.history_results import HistoryResult, KTrial
from chessrate.model.pool import Roster
from chessrate.model.tournament import Player
from chessrate.model.words import count, first_few, quoted
from chessrate.replay import working
from chessrate.replay.elo import EloEngine
from chessrate.replay.glicko import GlickoEngine
from chessrate.replay.ledger import Initial, Ledger
from chessrate.replay.run import Replay, replay
from chessrate.replay.similar import similar_names
from chessrate.replay.standings import ranking, standing
from chessrate.systems.elo import DEFAULT_K, DEFAULT_START, League

Number = float | str | None
_TRIAL_KS = (4, 8, 12, 16, 20, 24, 32, 40, 48, 64, 96, 128)
_ENOUGH_GAMES_FOR_K = 300


def history(
    files: Files,
    *,
    system: str = "elo",
    start: Number = None,
    initial: File | None = None,
    advantage: Number = None,
    k: Number = None,
    k_new: Number = None,
    new_games: Number = None,
    k_top: Number = None,
    top_rating: Number = None,
    floor: Number = None,
    margin: bool = False,
    regress: Number = None,
    regress_to: Number = None,
    compare_k: bool = False,
    period: str | None = None,
    tau: Number = None,
    speed: str | None = None,
    player: str | None = None,
    courses: int | str = 0,
    alias: Sequence[str] = (),
    aliases: File | None = None,
    columns: str | None = None,
    date_order: str | None = None,
    skip_bad_rows: bool = False,
    encoding: str | None = None,
    on_games: Callable[[int], None] | None = None,
) -> HistoryResult:
    """Replay a record of games, and give the rating list that it ends with.

    `player` returns only that player, with their course game by game; `courses` gives the course
    of that many of the best. `on_games` is told, now and then, how many games have been rated.

    >>> [round(each.rating) for each in history(b"white,black,result\\nAnn,Bob,1-0\\n").players]
    [1516, 1484]
    """
    system = checks.choice(system, "system", ("elo", "glicko2"))
    elo_only = {"k": k, "k_new": k_new, "new_games": new_games, "k_top": k_top}
    elo_only |= {
        "top_rating": top_rating,
        "floor": floor,
        "regress": regress,
        "regress_to": regress_to,
    }
    switches = {
        "margin": checks.flag(margin, "margin"),
        "compare_k": checks.flag(compare_k, "compare_k"),
    }
    glicko_only = {"period": period, "tau": tau, "speed": speed}
    refuse_unused(system, glicko_only if system == "elo" else {**elo_only, **switches})

    first = checks.optional(checks.rating, start, "start") or DEFAULT_START
    lead = 0 if advantage is None else checks.number(advantage, "advantage", -1000, 1000)
    league = league_of(elo_only, first)._replace(advantage=lead, margin=margin)
    settings = glicko_settings(period, tau, speed)._replace(advantage=lead)
    best = checks.whole(courses, "courses", 0, 1000)

    notes: list[str] = []
    order = (
        None
        if date_order is None
        else DATE_ORDERS[checks.choice(date_order, "date_order", DATE_ORDERS)]
    )
    layout, skips = (
        checks.optional(checks.text, columns, "columns"),
        checks.flag(skip_bad_rows, "skip_bad_rows"),
    )
    plan = Replay(
        list(without_repeats(unpack(sources_of(files, "files", limits.STREAMED_BYTES)), notes)),
        Context(Roster({}), layout, encoding, order, skips),
        read_aliases(alias, aliases, encoding, notes),
        read_initial(initial, encoding, notes),
        on_games or (lambda games: None),
    )

    def engines(
        watched: Collection[int], roster: Roster, given: dict[int, Initial]
    ) -> list[EloEngine | GlickoEngine]:
        ledger = Ledger(roster, first, given, watched)
        return [EloEngine(ledger, league) if system == "elo" else GlickoEngine(ledger, settings)]

    (engine,), reading_notes = replay(plan, partial(engines, ()))
    places = {each: place for place, each in enumerate(ranking(engine.ledger), start=1)}
    notes += [*reading_notes, *_notes(engine, places, is_default=k is None and period is None)]
    if player is not None:
        chosen = _find(engine.ledger, places, checks.text(player, "player"))
        places = {chosen: places[chosen]}
    # Whom to follow is known only at the end, and following everyone would not fit in memory.
    if watched := list(places)[: 1 if player is not None else best]:
        (engine,), _ = replay(plan, partial(engines, watched))
    trials = _trials(plan, league) if compare_k else ()
    best_k = min(trials, key=lambda trial: trial.log_loss).k if trials else None
    if trials and engine.ledger.games < _ENOUGH_GAMES_FOR_K:
        notes.append("With so few games, the best K is largely a matter of chance.")

    state_of = engine.state if isinstance(engine, GlickoEngine) else None
    return HistoryResult(
        system=system,
        games=engine.ledger.games,
        players=tuple(
            standing(engine.ledger, each, place, state_of) for each, place in places.items()
        ),
        k_trials=trials,
        best_k=best_k,
        notes=tuple(dict.fromkeys(notes)),
        steps=tuple(
            working.of_glicko(engine)
            if isinstance(engine, GlickoEngine)
            else working.of_league(league)
        ),
    )


def _find(ledger: Ledger, places: Collection[int], who: str) -> int:
    names = ledger.roster.names
    # Numbers below zero cannot be typed, so only names are matched.
    found = find_player([Player(-1 - index, names[index], "") for index in places], who)
    if found is None:
        raise InputError(f"No player fits {quoted(who)}: check the name.", "player")
    return -1 - found.number


def _trials(plan: Replay, league: League) -> tuple[KTrial, ...]:
    def engines(roster: Roster, given: dict[int, Initial]) -> list[EloEngine]:
        return [
            EloEngine(Ledger(roster, league.start, given), league._replace(k=k), is_on_trial=True)
            for k in sorted({*_TRIAL_KS, league.k})
        ]

    return tuple(engine.trial() for engine in replay(plan, engines).engines)


def _notes(
    engine: EloEngine | GlickoEngine, players: Collection[int], *, is_default: bool
) -> Iterator[str]:
    ledger = engine.ledger
    if not ledger.games:
        yield "No finished game was found."
    elif is_default and isinstance(engine, GlickoEngine):
        yield f"The rating period is one {engine.period}; --period sets it."
    elif is_default:
        yield f"K is {DEFAULT_K}, the usual default; --k sets it, and --compare-k suggests one."
    if isinstance(engine, GlickoEngine) and engine.resets:
        times = count(engine.resets, "time")
        yield f"A rating left the range of 0 to 4000 {times}, and was reset to 1500 as on Lichess."
    if teams := len(ledger.roster.teams):
        yield f"Rated from their members' mean: {count(teams, 'team')}, written with +."
    newcomers = [ledger.roster.names[each] for each in players if each not in ledger.initial]
    if ledger.initial and newcomers:
        yield f"No starting rating: {count(len(newcomers), 'player')} ({first_few(newcomers)})."
    if pairs := similar_names([ledger.roster.names[each] for each in players]):
        listed = first_few([f"{one} and {other}" for one, other in pairs], 5)
        yield f"These may be one player: {listed}. --alias joins them, written as Alias=Name."
