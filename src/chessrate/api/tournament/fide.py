"""A tournament under FIDE's rules, taken as the only event of each player's period."""

from collections.abc import Iterator, Mapping, Sequence

from chessrate.api.tournament.audit import fide_audits
from chessrate.api.tournament.norms import find_norms
from chessrate.api.tournament.rated import Rated, about, schedules
from chessrate.api.tournament.setting import Options, Setting
from chessrate.model import checks
from chessrate.model.errors import located
from chessrate.model.event_results import Inputs
from chessrate.model.game import Game
from chessrate.model.numbers import round_half_up
from chessrate.model.results import Result
from chessrate.model.tournament import Player
from chessrate.systems.fide import period as fide
from chessrate.systems.fide.editions import Rules, rules_on
from chessrate.systems.fide.k_factor import KFactor, choose_k
from chessrate.systems.fide.notes import on_dates
from chessrate.systems.fide.rating import rate


def rate_under_fide(setting: Setting, options: Options) -> Rated:
    players = setting.tournament.players
    k = checks.optional(checks.fide_k, options.k, "k")
    entrants = {player.number: _entrant(player, setting, k) for player in players}
    games = schedules(players, {number: entrant.rating for number, entrant in entrants.items()})
    event = fide.Event(
        setting.start, (), time_control=setting.time_control, approved_fast=options.approved_fast
    )

    def result(number: int, more: Sequence[Game] = (), *, explain: bool = False) -> Result:
        own = event._replace(games=[*games[number].played, *more])
        return rate(entrants[number], fide.Period(setting.kind, [own]), explain=explain)

    rules = rules_on(setting.start, setting.kind)
    results = {number: result(number) for number in entrants}
    ks = {n: choose_k(own, event, own.rating, rules) for n, own in entrants.items() if own.rating}
    notes = [*_notes(players, entrants, results, ks, rules)]
    notes += [note for note in on_dates(fide.Period(setting.kind, [event])) if "--list" not in note]
    norms = find_norms(setting, options, notes) if options.norms else {}
    return Rated(
        kind=setting.kind,
        games=games,
        results=results,
        inputs={player.number: _inputs(player, ks.get(player.number)) for player in players},
        notes=notes,
        explained=lambda number: result(number, explain=True),
        rate_with=result,
        norms=norms,
        audits=fide_audits(players, results),
    )


def _entrant(player: Player, setting: Setting, k: int | None) -> fide.Entrant:
    listing = player.listing
    borrows = not listing.rating and setting.kind != "standard" and bool(player.standard_rating)
    if listing.k is not None:
        with located(player.label):
            k = checks.fide_k(listing.k, "k")
    return fide.Entrant(
        player.standard_rating if borrows else round_half_up(listing.rating or 0) or None,
        k,
        player.born.year if player.born else None,
        listing.prior_games,
        round_half_up(listing.peak or 0) or None,
        borrows,
    )


def _inputs(player: Player, k: KFactor | None) -> Inputs:
    return Inputs(
        rating=player.listing.rating,
        k=k.value if k else None,
        born=str(player.born) if player.born else None,
        prior_games=player.listing.prior_games,
        peak=player.listing.peak,
        standard_rating=player.standard_rating,
    )


def _notes(
    players: Sequence[Player],
    entrants: Mapping[int, fide.Entrant],
    results: Mapping[int, Result],
    ks: Mapping[int, KFactor],
    rules: Rules,
) -> Iterator[str]:
    if not ks:
        yield "Nobody has a rating in this file: supply them with --players, or try --system elo."
        return
    rated = [player for player in players if player.number in ks]
    yield from about(
        (player for player in rated if ks[player.number].unknown),
        "K is assumed for {}: an established adult's, unless the birth year says otherwise. "
        "Give k in --players.",
    )
    yield from about(
        (player for player in rated if results[player.number].k != ks[player.number].value),
        "K is cut for {}, because K times the games may not exceed 700.",
    )
    yield from about(
        (player for player in rated if entrants[player.number].borrowed_from_standard),
        "The standard rating stands in for {} with none on this list.",
    )
    yield from about(
        (player for player in rated if (entrants[player.number].rating or 0) < rules.floor),
        f"FIDE publishes no rating under {rules.floor}, but the file's is used for {{}}.",
    )
    yield from about(
        (p for p in rated if results[p.number].new_rating is None and results[p.number].expected),
        f"The next list shows no rating for {{}}, who ended under {rules.floor}.",
    )
    yield from about(
        (player for player in players if player.number not in ks and results[player.number].games),
        "No first rating is given to {}: FIDE's rule before 2022 is not known here."
        if rules.first_rating == "unknown"
        else "For {} with no rating, a first rating is worked out from this event alone. "
        "It takes five games against rated opponents.",
    )
