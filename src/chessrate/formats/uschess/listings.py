"""The ratings before and after an event, as US Chess's own reports print them."""

from chessrate.formats.uschess.cells import SYSTEM_LETTERS
from chessrate.model.tournament import Listing, Official, Player, Tournament


def make_listing(
    player: Player,
    before: float | None,
    games_before: int | None,
    official: Official | None,
    games_after: int | None,
) -> Listing:
    """A count of games is printed only while a rating is provisional."""
    if games_before is None and games_after is not None:
        games_before = max(0, games_after - sum(cell.outcome.played for cell in player.cells))
    return Listing(before, prior_games=games_before, official=official)


def settle_lists(tournament: Tournament) -> None:
    """Name the section's system from its players' lists, and lead with the first of those."""
    present = {kind for player in tournament.players for kind in player.lists}
    kinds = [kind for kind in SYSTEM_LETTERS.values() if kind in present]
    if not kinds:
        return
    tournament.kind = "dual" if kinds[:2] == ["regular", "quick"] else kinds[0]
    for player in tournament.players:
        for kind in kinds:
            player.lists.setdefault(kind, Listing())
        player.listing = player.lists[kinds[0]]
