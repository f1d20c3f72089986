"""The waiver of the mix of federations in a big Swiss (1.4.3 d)."""

from collections.abc import Sequence

from chessrate.model import tournament as model
from chessrate.model.tournament import Player
from chessrate.systems.fide.norms.requirements import NEUTRAL_FLAG

_MISSED = (model.ABSENT, model.HALF_BYE, model.FULL_BYE, model.FORFEIT_LOSS)
_TITLES = ("GM", "IM", "WGM", "WIM")


def is_big_swiss(players: Sequence[Player], host: str | None) -> bool | None:
    """None if it turns on the host, and the host is not known."""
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
    hosts = [host] if host else {"", *(player.federation or "" for player in players)}
    verdicts = {bool(rounds) and all(_qualifies(each, host) for each in present) for host in hosts}
    return verdicts.pop() if len(verdicts) == 1 else None


def _qualifies(present: Sequence[Player], host: str) -> bool:
    """20 players from abroad, from 3 federations, of whom 10 are titled."""
    guests = [player for player in present if player.federation != host]
    federations = {player.federation for player in guests} - {NEUTRAL_FLAG}
    titled = sum([player.title in _TITLES for player in guests])
    return len(guests) >= 20 and len(federations) >= 3 and titled >= 10
