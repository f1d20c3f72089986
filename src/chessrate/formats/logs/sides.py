"""Games from files that name both players. Each game is given once for each of them."""

from collections.abc import Iterator
from functools import cache

from chessrate.formats.games.pairings import GameList, Pairing
from chessrate.formats.pgn import tags as pgn
from chessrate.formats.pgn.scan import scan_pgn
from chessrate.formats.results import UNFINISHED
from chessrate.model.errors import located
from chessrate.model.logged_game import LoggedGame
from chessrate.model.names import is_bye, is_placeholder, name_key
from chessrate.model.place import Place
from chessrate.model.time_control import TimeControl
from chessrate.model.tournament import BLACK, PENDING, WHITE, Tournament


def pgn_sides(text: str, file: str) -> Iterator[LoggedGame]:
    """Game by game, because one name of an event may cover years, and several time controls."""
    read_clock = cache(pgn.read_clock)
    games: list[LoggedGame] = []
    for line, tags in scan_pgn(pgn.in_pieces(text)):
        tags = pgn.with_standard_names(tags)
        with located(Place(line=line)):
            pairing = pgn.pairing_of(tags, Place(line=line))
        clock = pgn.value(tags, "TimeControl")
        control = read_clock(clock, is_in_seconds=pgn.counts_seconds([tags])) if clock else None
        games += _sides(pairing, file, pgn.value(tags, "Event"), control)
    return _with_missing_ratings(games)


def listed_sides(games: GameList) -> Iterator[LoggedGame]:
    event, sides = games.event, list[LoggedGame]()
    for pairing in games.pairings:
        dated = pairing._replace(day=pairing.day or event.start)
        sides += _sides(dated, event.file, event.name, event.time_control)
    return _with_missing_ratings(sides)


def _with_missing_ratings(games: list[LoggedGame]) -> Iterator[LoggedGame]:
    """A rating that one game gives holds for that player's others in the same event and month."""

    def key(game: LoggedGame, name: str) -> tuple[object, ...]:
        return game.event, game.day and game.day.replace(day=1), name_key(name)

    known = {key(g, g.own_name): g.own_rating for g in reversed(games) if g.own_rating}
    for game in games:
        lacks_rating = game.opponent_rating is None and not is_placeholder(game.opponent)
        rating = known.get(key(game, game.opponent)) if lacks_rating else None
        yield game._replace(opponent_rating=rating) if rating else game


def _sides(
    pairing: Pairing, file: str, event: str, control: TimeControl | None
) -> Iterator[LoggedGame]:
    sides = (pairing.first.with_plain_name(), pairing.second.with_plain_name())
    is_played = pairing.outcomes[0].played
    if not (is_played or pairing.outcomes == UNFINISHED) or any(
        is_bye(side.name) for side in sides
    ):
        return
    colours = {WHITE: (WHITE, BLACK), BLACK: (BLACK, WHITE)}.get(
        pairing.first_colour or "", (None, None)
    )
    for own, other, outcome, colour in zip(
        sides, sides[::-1], pairing.outcomes, colours, strict=True
    ):
        yield LoggedGame(
            pairing.where.within(Place(file)),
            outcome.points if is_played else None,
            other.rating,
            pairing.day,
            event,
            other.name,
            other.fide_id,
            colour,
            time_control=control,
            own_name=own.name,
            own_id=own.fide_id,
            own_rating=own.rating,
        )


def tournament_sides(tournament: Tournament) -> Iterator[LoggedGame]:
    players = {player.number: player for player in tournament.players}
    days = [*tournament.round_dates.values(), *filter(None, (tournament.start, tournament.end))]
    start, end = min(days, default=None), max(days, default=None)
    for player in tournament.players:
        for cell in player.cells:
            if cell.opponent is None or not (cell.outcome.played or cell.outcome is PENDING):
                continue
            other = players.get(cell.opponent)
            yield LoggedGame(
                player.where.within(Place(tournament.file)),
                cell.outcome.points if cell.outcome.played else None,
                other.listing.rating if other else None,
                tournament.round_dates.get(cell.round or 0),
                tournament.name,
                other.name if other else "",
                other.fide_id if other else None,
                cell.colour,
                start,
                end,
                k=player.listing.k,
                own_name=player.name,
                own_id=player.fide_id,
                own_rating=player.listing.rating,
                left_out=cell.left_out,
                entry=(tournament, player.number),
            )
