"""Rating each tournament, and putting its players in order."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from chessrate.api.games import with_notes, with_pending
from chessrate.api.tournament.chain import Chain
from chessrate.api.tournament.elo import rate_under_elo
from chessrate.api.tournament.fide import rate_under_fide
from chessrate.api.tournament.lookup import find_player
from chessrate.api.tournament.rated import Rated
from chessrate.api.tournament.setting import Options, Setting
from chessrate.api.tournament.uschess import rate_under_uschess
from chessrate.formats.mirror import NOT_IN_FILE
from chessrate.model.errors import InputError
from chessrate.model.event_results import EventResult, PlayerResult, UnplayedRound
from chessrate.model.game import UNRATED_OPPONENT
from chessrate.model.results import Result
from chessrate.model.tournament import Player, placed
from chessrate.model.words import count, quoted

_OUTLOOK_VARIES = (
    "The outlook shifts a little with which games give the score, and with the others' results."
)


def rate_tournaments(settings: Sequence[Setting], options: Options) -> tuple[EventResult, ...]:
    chain = Chain()
    events = []
    # US Chess rates sections in the order of their last days.
    for section, setting in sorted(enumerate(settings, start=1), key=lambda pair: pair[1].end):
        if setting.system == "uschess":
            lists = rate_under_uschess(setting, options, chain)
        else:
            rate_under = rate_under_fide if setting.system == "fide" else rate_under_elo
            lists = [rate_under(setting, options)]
        events += [_event(section, setting, rated, options) for rated in lists]
    found = [event for event in events if event.players]
    if not found:
        raise InputError(
            f"No player fits {quoted(options.player)}: give a number or a name.", "player"
        )
    return tuple(sorted(found, key=lambda event: event.section))


def _event(section: int, setting: Setting, rated: Rated, options: Options) -> EventResult:
    players = setting.tournament.players
    names = {player.number: player.name for player in players}
    chosen = None if options.player is None else find_player(players, options.player)
    results = []
    for place, player in placed(players):
        if options.player is not None and player is not chosen:
            continue
        result = rated.results[player.number]
        if options.explain or chosen:
            result = rated.explained(player.number)
        if chosen:
            pending = rated.games[player.number].pending
            result = with_pending(
                result, partial(rated.rate_with, player.number), pending, options.target
            )
            if setting.system == "uschess" and len(pending) > 1:
                result = with_notes(result, [_OUTLOOK_VARIES])
        results.append(_player_result(player, place, result, rated, names, setting.system))
    return EventResult(
        name=setting.tournament.name,
        section=section,
        system=setting.system,
        kind=rated.kind,
        date=setting.start if setting.is_dated or setting.system != "elo" else None,
        notes=(*setting.notes, *_notes_on_games(rated), *rated.notes),
        players=tuple(results),
    )


def _player_result(
    player: Player, place: int, result: Result, rated: Rated, names: dict[int, str], system: str
) -> PlayerResult:
    ids = (player.fide_id, player.national_id)
    own_id = ids[1] if system == "uschess" else ids[0] or ids[1]
    return PlayerResult(
        **vars(result),
        name=player.name,
        number=player.number,
        id=str(own_id) if own_id else None,
        title=player.title or None,
        federation=player.federation,
        place=place,
        points=player.standing_points,
        unplayed=tuple(
            UnplayedRound(c.round, c.outcome.name, c.outcome.points, names.get(c.opponent or 0))
            for c in player.cells
            if not c.outcome.played
        ),
        inputs=rated.inputs[player.number],
        audit=rated.audits.get(player.number),
        norms=rated.norms.get(player.number, ()),
        uschess_norm=rated.uschess_norms.get(player.number),
    )


def _notes_on_games(rated: Rated) -> Iterator[str]:
    if not any(schedule.played for schedule in rated.games.values()):
        yield "No game has been finished, so every rating is unchanged."
    if pending := sum([len(schedule.pending) for schedule in rated.games.values()]):
        yield (
            f"{count((pending + 1) // 2, 'game')} still to be played; "
            "--player shows what each result would do."
        )
    reasons = Counter(
        row.reason for result in rated.results.values() for row in result.games if row.reason
    )
    for reason, sides in reasons.items():
        if reason == UNRATED_OPPONENT:
            yield f"Not counted: {count(sides, 'result')} against unrated opponents."
        elif reason != NOT_IN_FILE:
            yield f"Not counted: {count(sides, 'result')} ({reason})."
