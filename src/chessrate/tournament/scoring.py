"""From a tournament to its results up to some round, and each player's points."""

import datetime
from collections.abc import Iterable, Sequence

from chessrate.formats.trf.rules import declared_scoring, is_declared_swiss
from chessrate.formats.trf.writer import lay_out_rounds
from chessrate.model import limits
from chessrate.model.errors import InputError, over_limit
from chessrate.model.notes import Note, assumption, info, warning
from chessrate.model.scoresheet import Scoresheet, Scoring
from chessrate.model.tournament import FORFEIT_WIN, Cell, Player, Tournament, group_of
from chessrate.model.words import count, figure, first_few
from chessrate.tournament.round_robin import LEAVING, early_leavers, without_rests

_USUAL_SCORINGS = (
    Scoring(),
    Scoring(pairing_bye=0.5),
    Scoring(3, 1, 0, 0, 3),
    Scoring(2, 1, 0, 0, 2),
    Scoring(3, 2, 1, 0, 3),
)


def last_round(tournament: Tournament) -> int | None:
    """The last that has been paired. None if some game has no round."""
    rounds = {cell.round for p in tournament.players for cell in p.cells if cell.opponent}
    return None if None in rounds else max(filter(None, rounds), default=0)


def checked_round(tournament: Tournament, after: int | None) -> int | None:
    last = last_round(tournament)
    if after is None:
        return last
    if last is None:
        message = "The file does not say in which round each game was played."
        raise InputError(message, "after", remedy="Drop {after}.")
    if not 0 <= after <= last:
        raise InputError(
            f"There is no round {after}: the file has {count(last, 'round')}.", "after"
        )
    return after


def scoresheet(
    tournament: Tournament, after: int | None, round_robin: bool | None, notes: list[Note]
) -> Scoresheet:
    is_round_robin = is_all_play_all(tournament) if round_robin is None else round_robin
    is_round_robin = is_round_robin and not tournament.league
    players = [up_to(player, after) for player in _as_counted(tournament, is_round_robin)]
    if after != last_round(tournament):
        players = [player._replace(withdrawn=False) for player in players]
    if any(len(player.cells) > limits.ROUNDS for player in players):
        raise over_limit(limits.ROUNDS, "games for one player", "Use {chessrate history}.")
    cells, were_chosen = lay_out_rounds(players)
    rounds = max([after or 0, *(number for own in cells.values() for number in own)])
    if rounds > 2 * limits.ROUNDS or rounds * len(players) > 2 * limits.TOURNAMENT_GAMES:
        message = f"{count(len(players), 'player')} and {count(rounds, 'round')} are too many."
        raise InputError(message, remedy="Use {chessrate history}.")
    if lost := group_of(p for p in players if len(cells[p.number]) < len(p.cells)):
        text = f"Games in which the sides have one name, or none, are left out for {lost}."
        notes.append(warning("games-left-out", text))
    leavers = early_leavers(players, tournament.planned_rounds) if is_round_robin else []
    gone = {player.number for player in leavers}
    struck_out = {
        number: {at: own.pop(at) for at in list(own) if {number, own[at].opponent} & gone}
        for number, own in (cells.items() if gone else ())
    }
    if leavers:
        text = (
            f"The games of {group_of(leavers)}, who left with under half of them played, count "
            f"in nobody's score ({LEAVING}). They are still rated."
        )
        notes.append(assumption("left-early", text))
    return Scoresheet(
        [player for player in players if player.number not in gone],
        {number: own for number, own in cells.items() if number not in gone},
        rounds,
        scoring_of(tournament, notes),
        tournament.start or tournament.rough_start or datetime.date.today(),
        is_round_robin,
        not were_chosen,
        tournament.system,
        leavers,
        struck_out,
    )


def _as_counted(tournament: Tournament, is_round_robin: bool) -> Sequence[Player]:
    """A team's bye gives its players nothing, and an empty board opposite gives a win."""
    if is_round_robin:
        return [without_rests(player) for player in tournament.players]
    if not tournament.league:
        return tournament.players
    unopposed: dict[int | None, list[Cell]] = {}
    for match in tournament.league.matches:
        for board in match.boards:
            for player, outcome in zip(board.players, board.outcomes, strict=True):
                if None in board.players and outcome.points:
                    cell = Cell(match.round, None, None, FORFEIT_WIN)
                    unopposed.setdefault(player, []).append(cell)
    return [
        p._replace(cells=(*(c for c in p.cells if c.opponent), *unopposed.get(p.number, ())))
        for p in tournament.players
    ]


def up_to(player: Player, after: int | None) -> Player:
    if after is None:
        return player
    return player._replace(
        cells=tuple(c for c in player.cells if (c.round or 0) <= after),
        deductions=tuple(each for each in player.deductions if (each.round or 0) <= after),
    )


def is_all_play_all(tournament: Tournament) -> bool:
    if tournament.is_round_robin or is_declared_swiss(tournament):
        return tournament.is_round_robin
    others = len(tournament.players) - 1
    met = (len({cell.opponent for cell in p.cells} - {None}) for p in tournament.players)
    return others > 0 and not tournament.rounds_to_pair and all(each == others for each in met)


def scoring_of(tournament: Tournament, notes: list[Note]) -> Scoring:
    declared = declared_scoring(tournament)
    fitting = (each for each in _USUAL_SCORINGS if not points_beyond_results(tournament, each))
    scoring = declared or next(fitting, Scoring())
    if scoring != Scoring():
        text = scoring.in_words
        notes.append(
            info("scoring", f"{text}, as the file says.")
            if declared
            else assumption("scoring", f"{text}, because that gives the file's points.")
        )
    return scoring


def points_beyond_results(tournament: Tournament, scoring: Scoring) -> dict[int, float]:
    """What the file's points hold beyond its results, where they do."""
    listed = [player for player in tournament.players if player.points is not None]
    last = last_round(tournament)

    def beyond(player: Player, after: int | None) -> float:
        own = up_to(player, after)
        scored = sum(scoring.points(cell.outcome) for cell in own.cells) - own.deducted
        return round((player.points or 0) - scored, 2)

    # The column may or may not include the byes that were requested for later rounds.
    later: Sequence[int | None] = (last, last and last + 1, None)
    now = {p.number: beyond(p, last) for p in listed if all(beyond(p, each) for each in later)}
    if not (now and last and last > 1):
        return now
    # During a round, it may still be that of the round before.
    earlier = {p.number: extra for p in listed if (extra := beyond(p, last - 1))}
    return min(now, earlier, key=len)


def standing_points(
    tournament: Tournament, sheet: Scoresheet, after: int | None, notes: list[Note]
) -> dict[int, float]:
    """A penalty or an unrecorded bye shows only in the file's points, and has no round."""
    counted = tournament._replace(players=tuple(_as_counted(tournament, sheet.is_round_robin)))
    unexplained = points_beyond_results(counted, sheet.scoring)
    # The file's points may count a rest, or a team's bye, or not.
    extra = {
        number: min(points, unexplained[number], key=abs)
        for number, points in points_beyond_results(tournament, sheet.scoring).items()
        if number in unexplained
    }
    is_latest = after == last_round(tournament)
    if group := group_of(player for player in sheet.players if player.number in extra):
        used = "The file's points are used, but the tie-breaks" if is_latest else "These standings"
        text = (
            f"The points differ from the results for {group}, as with a penalty or an unrecorded "
            f"bye. {used} go by the results."
        )
        notes.append(warning("points-not-from-results", text))
    if text := deducted_in_words((player.label, player.deducted) for player in sheet.players):
        notes.append(assumption("points-deducted", text))
    extra = extra if is_latest else {}
    return {
        p.number: round(sheet.points(p.number) - p.deducted + extra.get(p.number, 0), 2)
        for p in sheet.players
    }


def deducted_in_words(players: Iterable[tuple[str, float]]) -> str:
    """A sentence, from each name and what was taken from it. Empty if nothing was."""
    taken = [
        f"{name} {figure(-points) if points > 0 else '+' + figure(-points)}"
        for name, points in players
        if points
    ]
    return f"The points include these adjustments: {first_few(taken, 20)}." if taken else ""
