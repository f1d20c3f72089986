"""Which of a source's IDs and ratings are US Chess's, and what a rating report cannot keep."""

from collections.abc import Iterator

from chessrate.formats.uschess.dbf_values import is_member_id
from chessrate.model.ids import USA
from chessrate.model.notes import Note, assumption, warning
from chessrate.model.tournament import Listing, Player, Tournament, group_of


def with_member_ids_only(tournament: Tournament) -> Tournament:
    """Without placeholders, so that the players table can fill them."""
    players = (
        p if is_member_id(p.id_in(USA)) else p.with_id(USA, None) for p in tournament.players
    )
    return tournament._replace(players=tuple(players))


def on_ratings(source: Tournament, corrected: Tournament) -> Iterator[Note]:
    own = {p.number for p in source.players if source.rated_by == USA or p.lists_of(USA)}
    doubtful = (
        player
        for player in corrected.players
        if player.listing.rating and player.number not in own and "rating" not in player.corrections
    )
    if group := group_of(doubtful):
        text = f"The source does not say that the ratings of {group} are US Chess's."
        yield warning("other-ratings", text, "If they are not, give {players: rating}.")
    if group := group_of(filter(_has_more_than_a_rating, corrected.players)):
        yield assumption(
            "details-not-kept",
            f"The report holds one whole rating each, and so loses details of {group}, such as "
            "a count of games, an age or a Quick rating. Rating it here may give other figures.",
        )


def _has_more_than_a_rating(player: Player) -> bool:
    rating = player.listing.rating
    bare = Listing(rating and round(rating))
    listings = (player.listing, *player.lists_of(USA).values())
    starts_elsewhere = rating is None and (player.born or "other_ratings" in player.corrections)
    return bool(starts_elsewhere) or any(each._replace(official=None) != bare for each in listings)
