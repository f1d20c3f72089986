"""Every game as each of its players would log it."""

from collections.abc import Iterator, Mapping, Sequence

from chessrate.model.game_record import GameRecord, Side
from chessrate.model.identity import People
from chessrate.model.logged_game import LoggedGame
from chessrate.model.names import is_bye, without_rating
from chessrate.model.place import Place
from chessrate.model.tournament import PENDING, Tournament

FORFEIT = "a forfeit"


def listed_sides(games: Sequence[GameRecord], people: People) -> list[LoggedGame]:
    """A rating that one game gives holds for that player's others in the same event and month."""
    sides: list[tuple[LoggedGame, int | None]] = []
    for game in games:
        first, second = people.pair(game)
        if not any(is_bye(side.name) for side in game.sides):
            is_owners = game.is_from_first_side and not game.first.name
            if is_owners or first is not None:
                sides.append((_logged(game, None if is_owners else first, second, people), second))
            if second is not None and not is_owners:
                turned = game.turned_round()._replace(
                    is_from_first_side=False, k=None, opponent_post=None, rated_from=None
                )
                sides.append((_logged(turned, second, first, people), first))

    def key(game: LoggedGame, player: int | None) -> tuple[object, ...]:
        return game.event, game.day and game.day.replace(day=1), player

    known = {
        key(g, g.player): g.own_rating
        for g, _ in reversed(sides)
        if g.own_rating and g.player is not None
    }
    return [
        game._replace(opponent_rating=game.opponent_rating or known.get(key(game, opponent)))
        for game, opponent in sides
    ]


def _logged(
    game: GameRecord, player: int | None, opponent: int | None, people: People
) -> LoggedGame:
    own, other = game.sides
    outcome = game.outcomes[0]
    return LoggedGame(
        game.where,
        None if outcome is PENDING else outcome.points,
        people.rating_of(other),
        game.day,
        game.event,
        other.name if people.rating_of(other) is None else without_rating(other.name)[0],
        other.fide_id,
        game.first_colour,
        game.start,
        game.end,
        game.list_month,
        game.kind,
        game.time_control,
        game.k,
        game.opponent_post,
        player,
        own.fide_id,
        people.rating_of(own),
        game.left_out if outcome.played or outcome is PENDING else FORFEIT,
        opponent_known_as="" if opponent is None else people.names[opponent],
        round=game.round,
        second_of_day=game.second_of_day,
        is_own_row=game.is_from_first_side,
        own_marks=own.marks,
        rated_from=game.rated_from,
        online=game.online,
        by_system=game.by_system,
    )


def tournament_sides(
    tournament: Tournament, sides: Mapping[int, Side], people: People
) -> Iterator[LoggedGame]:
    players = {player.number: player for player in tournament.players}
    days = [*tournament.round_dates.values(), *filter(None, (tournament.start, tournament.end))]
    start, end = min(days, default=None), max(days, default=None)
    indexes = {
        p.number: people.player(sides[p.number], tournament.name, where=p.where)
        for p in players.values()
    }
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
                player=indexes[player.number],
                own_id=player.fide_id,
                own_rating=player.listing.rating,
                left_out=cell.left_out,
                entry=(tournament, player.number),
                opponent_known_as=people.names[indexes[other.number]] if other else "",
                round=cell.round,
            )
