"""Who gets the full-point bye: US Chess rule 28L (7th edition, 2019)."""

from collections.abc import Sequence

from chessrate.model import tournament as model
from chessrate.model.running_event import Entry, RunningEvent

_FREE_POINTS = (model.PAIRING_BYE, model.FULL_BYE, model.FORFEIT_WIN)


def bye_order(event: RunningEvent, players: Sequence[Entry]) -> list[Entry]:
    def order(entry: Entry) -> tuple[float, ...]:
        listing = entry.player.listing
        outcomes = [*(cell.outcome for cell in entry.player.cells), *entry.requests.values()]
        return (
            # 28L2: in the lowest score group.
            event.pairing_score(entry, event.paired + 1),
            # 28L4: not to someone with a half-point bye, past or booked.
            model.HALF_BYE in outcomes,
            # 28L2: the lowest rated; failing that, an unrated player; last, a newcomer.
            not listing.rating,
            not (listing.rating or listing.prior_games),
            listing.rating or 0,
            -entry.number,
        )

    # 28L3: never twice, and never after a win by forfeit.
    allowed = (e for e in players if not any(c.outcome in _FREE_POINTS for c in e.player.cells))
    return sorted(allowed, key=order)
