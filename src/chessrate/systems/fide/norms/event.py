"""Every player's FIDE title norms and near misses."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from chessrate.model import limits
from chessrate.model import tournament as model
from chessrate.model.event_results import NormVerdict
from chessrate.model.game import Game
from chessrate.model.notes import Note, assumption, info, warning
from chessrate.model.time_control import minutes_for_60_moves
from chessrate.model.tournament import Cell, Player, Tournament
from chessrate.model.words import count
from chessrate.systems.fide.norms.chance import norm_chance, on_unknown_opponents, with_chance
from chessrate.systems.fide.norms.requirements import (
    CERTIFIED,
    NEUTRAL_FLAG,
    NO_FEDERATION,
    ON_NEUTRAL_FLAG,
    Attempt,
    Standard,
    is_strong_enough,
    norm_performance,
    standards_for,
)
from chessrate.systems.fide.norms.verdict import is_in_reach, unpaired_games, verdict
from chessrate.systems.fide.settings import EventSettings
from chessrate.systems.sections import Section

_FREE_POINTS = (model.FORFEIT_WIN, model.PAIRING_BYE, model.UNPLAYED_WIN)
_LEAST_MINUTES = 120
_ALLOWANCE = 100
"""By how much the opponents still to be paired may raise the average."""
_LEAST_CHANCE_LISTED = 0.1
_LEAST_ROUNDS, _USUAL_ROUNDS = 8, 9
# A woman who is an IM may still want the WGM title.
_STILL_OPEN = {("IM", "WGM")}
_WAIVER_NOTES = {
    True: assumption("big-swiss", "This is a big Swiss, so the mix of federations is waived."),
    False: info("big-swiss", "The waiver for a big Swiss does not apply."),
    None: assumption(
        "big-swiss", "Whether this is a big Swiss turns on the host.", "Give {federation}."
    ),
}
_NO_FLAG = (NEUTRAL_FLAG, NO_FEDERATION)
_TURNS_ON_FLAGS = assumption(
    "big-swiss",
    "Players under FID or NON count towards a big Swiss only with a flag of their own, "
    "and that may decide whether this is one.",
    "Give {players: federation}.",
)
_AS_ROUND_ROBIN = info("round-robin", "Norms are checked as in a round robin.")
_NO_NORMS = assumption("no-norms", "Nobody made a norm, or came within half a point of one.")
_NOBODY_YET = assumption("no-norms", "Nobody is on course for a norm so far.")


def find_norms(
    section: Section, notes: list[Note], *, is_monthly: bool
) -> dict[int, tuple[NormVerdict, ...]]:
    """With `is_monthly`, each game has its own ratings."""
    if obstacle := _obstacle(section):
        notes.append(obstacle)
        return {}
    tournament = section.tournament
    players = {player.number: player for player in tournament.players}
    to_pair = tournament.rounds_to_pair
    cycles = _cycles(tournament.players, is_declared=tournament.is_round_robin)
    if not (tournament.planned_rounds or cycles) and tournament.rounds_paired < _LEAST_ROUNDS:
        to_pair = _USUAL_ROUNDS - tournament.rounds_paired
        text = "The file has too few rounds for a norm, so the event is taken to go on to nine."
        notes.append(assumption("default-rounds", text))
    rounds = tournament.rounds_paired + to_pair
    if max(rounds, *(len(player.cells) for player in players.values())) > limits.NORM_ROUNDS:
        text = f"Norms are not looked for in more than {limits.NORM_ROUNDS} rounds."
        notes.append(warning("norms-not-checked", text))
        return {}

    host = section.settings(EventSettings).federation or tournament.federation
    waiver = not cycles and is_big_swiss(tournament.players, host)
    eligible = {n: p for n, p in players.items() if _counts_as_opponent(p, players, cycles)}
    found = {}
    for number, player in players.items():
        base = Attempt((), rounds, player.federation, cycles, None, waiver)
        whole = _with_games_left(player, tournament) if cycles else player
        attempt, pending = _attempt(whole, eligible, base, is_monthly=is_monthly)
        if verdicts := tuple(_worth_listing(player, attempt, pending, to_pair)):
            found[number] = verdicts

    if waiver is None and any(player.federation in _NO_FLAG for player in players.values()):
        notes.append(_TURNS_ON_FLAGS)
    if waiver is not None or not host:
        notes.append(_AS_ROUND_ROBIN if cycles else _WAIVER_NOTES[waiver])
    if not waiver and any(player.federation == NEUTRAL_FLAG for player in players.values()):
        notes.append(ON_NEUTRAL_FLAG)
    if not any(player.sex for player in players.values()):
        text = "The file does not say who may earn women's norms."
        notes.append(assumption("no-sex", text, "Give {players: sex}."))
    if found and to_pair and not cycles:
        notes.append(on_unknown_opponents(None))
    notes.append(CERTIFIED if found else _NOBODY_YET if to_pair else _NO_NORMS)
    return found


def _obstacle(section: Section) -> Note | None:
    """Why no norm can be looked for."""
    tournament, control = section.tournament, section.time_control
    is_too_fast = (
        control
        and minutes_for_60_moves(control) < _LEAST_MINUTES
        and not section.settings(EventSettings).approved_fast
    )
    if section.kind != "standard" or is_too_fast:
        text = f"No norms: they need standard play, with {_LEAST_MINUTES} minutes for 60 moves."
        return warning("norms-not-checked", text)
    if not any(player.listing.rating for player in tournament.players):
        text = "Norms cannot be checked without ratings."
        return warning("norms-not-checked", text, "Give {players: rating}.")
    if tournament.rounds_lacking:
        return warning("norms-not-checked", "Norms cannot be checked without the first rounds.")
    return None


def _cycles(players: Sequence[Player], *, is_declared: bool) -> int:
    met = [[cell.opponent for cell in player.cells if cell.opponent] for player in players]
    if not (is_declared or all(len(set(each)) == len(players) - 1 for each in met)):
        return 0
    return 2 if any(len(set(each)) < len(each) for each in met) else 1


def _with_games_left(player: Player, tournament: Tournament) -> Player:
    """A round robin's opponents are known before they are paired."""
    size = len(tournament.players)
    cycles = max(1, tournament.planned_rounds // (size - 1 + size % 2))
    met = Counter(cell.opponent for cell in player.cells)
    others = (p.number for p in tournament.players if not (p is player or p.withdrawn))
    left = [number for number in others for _ in range(cycles - met[number])]
    rounds = range(tournament.rounds_paired + 1, tournament.planned_rounds + 1)
    cells = (Cell(n, other, None, model.PENDING) for n, other in zip(rounds, left, strict=False))
    return player._replace(cells=(*player.cells, *cells))


def _counts_as_opponent(player: Player, players: Mapping[int, Player], cycles: int) -> bool:
    """B.01 1.4.2 (1 January 2024)"""
    if player.federation == NO_FEDERATION:
        return False
    if not cycles or player.listing.rating:
        return True
    scored = (
        cell.opponent or 0 for cell in player.cells if cell.outcome.played and cell.outcome.points
    )
    return any(players[each].listing.rating for each in scored if each in players)


def _attempt(
    player: Player, eligible: Mapping[int, Player], base: Attempt, *, is_monthly: bool
) -> tuple[Attempt, list[Game]]:
    def game(position: int, cell: Cell) -> Game:
        other = eligible[cell.opponent or 0]
        score = cell.outcome.points if cell.outcome.played else None
        return Game(
            cell.opponent_rating if is_monthly else other.listing.rating,
            score,
            opponent_number=other.number,
            round=cell.round or position,
            title=other.title,
            federation=other.federation,
            womens_title=other.womens_title,
        )

    cells = [
        (n, c)
        for n, c in enumerate(player.cells, start=1)
        if c.opponent in eligible and not c.left_out
    ]
    forfeits = (
        game(n, c) for n, c in cells if c.round == base.rounds and c.outcome is model.FORFEIT_WIN
    )
    attempt = base._replace(
        games=[game(n, cell) for n, cell in cells if cell.outcome.played],
        free_points=sum([cell.outcome in _FREE_POINTS for cell in player.cells]),
        last_round_forfeit=next(forfeits, None),
    )
    return attempt, [game(n, cell) for n, cell in cells if cell.outcome is model.PENDING]


def _worth_listing(
    player: Player, attempt: Attempt, pending: Sequence[Game], to_pair: int
) -> Iterator[NormVerdict]:
    """Norms made, norms in reach, and near misses, for titles that the player does not hold."""
    if len(attempt.games) + len(pending) + to_pair < 8:
        return
    unpaired = [] if attempt.cycles else unpaired_games(attempt.rounds - to_pair, attempt.rounds)
    rating = player.listing.rating
    for standard in standards_for(woman=player.sex == "w" or (player.title or "").startswith("W")):
        if any(
            title in standard.high_titles and (title, standard.title) not in _STILL_OPEN
            for title in (player.title, player.womens_title)
        ):
            continue
        if not _has_the_opponents(attempt, pending, standard, _ALLOWANCE * bool(to_pair)):
            continue
        judged = verdict(attempt, standard, () if to_pair else pending)
        is_near = bool(attempt.games) and _is_near_miss(attempt, standard)
        if to_pair and judged.achieved is False:
            chance = norm_chance(attempt, standard, rating, pending, unpaired)
            if is_near or chance >= _LEAST_CHANCE_LISTED:
                is_on_course = bool(attempt.games) and is_strong_enough(
                    norm_performance(attempt.games, standard), standard
                )
                state = "on course" if is_on_course else "still open"
                summary = f"{state}, with {count(to_pair, 'round')} to be paired"
                yield replace(judged, summary=summary, chance=chance)
        elif judged.achieved is not False or is_in_reach(judged) or (is_near and not pending):
            yield with_chance(judged, attempt, standard, rating, pending, ())


def _has_the_opponents(
    attempt: Attempt, pending: Sequence[Game], standard: Standard, allowance: int
) -> bool:
    """Rules most players out quickly: no set of games averages more than the best eight."""
    games = [*attempt.games, *pending, *filter(None, [attempt.last_round_forfeit])]
    best = sorted([max(game.opponent or 0, standard.floor) for game in games])[-8:]
    return bool(best) and sum(best) / len(best) + 0.5 + allowance >= standard.average


def _is_near_miss(attempt: Attempt, standard: Standard) -> bool:
    """With half a point more, or none, the average and the performance would be enough."""
    performed = norm_performance(attempt.games, standard)
    halves = min(performed.half_points + 1, 2 * performed.games)
    return is_strong_enough(performed._replace(half_points=halves), standard)


_MISSED = (model.ABSENT, model.HALF_BYE, model.FULL_BYE, model.FORFEIT_LOSS)
_TITLES = ("GM", "IM", "WGM", "WIM")


def is_big_swiss(players: Sequence[Player], host: str | None) -> bool | None:
    """B.01 1.4.3 d (1 January 2024). None if it turns on a host or a flag that is not known."""
    rounds = max((cell.round or 0 for player in players for cell in player.cells), default=0)
    present: list[list[Player]] = [[] for _ in range(rounds)]
    for player in players:
        attended = [
            cell.round for cell in player.cells if cell.round and cell.outcome not in _MISSED
        ]
        # Only rated players who miss at most one round are counted.
        if player.listing.rating and player.federation and len(attended) >= rounds - 1:
            for number in attended:
                present[number - 1].append(player)
    hosts = {host} if host else {"", *(player.federation or "" for player in players)}
    verdicts = {
        bool(rounds) and all(_qualifies(each, host, with_flags=with_flags) for each in present)
        for host in hosts
        for with_flags in (False, True)
    }
    return verdicts.pop() if len(verdicts) == 1 else None


def _qualifies(present: Sequence[Player], host: str, *, with_flags: bool) -> bool:
    """20 players from abroad, from 3 federations, of whom 10 are titled.

    `with_flags` supposes that each player under FID or NON has a foreign flag of their own.
    """
    guests = [
        player
        for player in present
        if (with_flags if player.federation in _NO_FLAG else player.federation != host)
    ]
    federations = {p.number if p.federation in _NO_FLAG else p.federation for p in guests}
    titled = sum([p.title in _TITLES or p.womens_title in _TITLES for p in guests])
    return len(guests) >= 20 and len(federations) >= 3 and titled >= 10
