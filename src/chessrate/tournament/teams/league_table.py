"""The table of teams that meet in matches, and the card of each match."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from datetime import date

from chessrate.formats.trf.rules import declared_tiebreaks
from chessrate.model import tournament as model
from chessrate.model.league import GAME, Team, Worth
from chessrate.model.notes import Note, assumption
from chessrate.model.scoresheet import Tally
from chessrate.model.team_results import BoardResult, MatchCard, TeamStanding
from chessrate.model.tournament import Player, Tournament
from chessrate.tournament.ranking import chosen_codes, places_after, places_by
from chessrate.tournament.teams.scores import TeamScores
from chessrate.tournament.tiebreak_codes import base_of, without_reversal

_FOR_A_SWISS = ("EMGSB/C1", "BH:MP/C1")
_FOR_A_LEAGUE = ("EDE", "EMGSB")
_SCORES = ("MPTS", "GPTS")
"""In the order of `Worth`."""


def team_codes(
    tournament: Tournament, scores: TeamScores, given: Sequence[str] | None, notes: list[Note]
) -> tuple[str, ...]:
    """Those that follow the primary score."""
    league = scores.league
    primary, other = reversed(_SCORES) if league.primary == GAME else _SCORES
    usual = (other, *(_FOR_A_LEAGUE if league.is_round_robin else _FOR_A_SWISS))
    kind = "league" if league.is_round_robin else "Swiss of teams"
    codes = list(
        chosen_codes(given, declared_tiebreaks(tournament), usual, kind, notes, for_teams=True)
    )
    if given is None and codes[:1] == [primary]:
        del codes[0]
    if "BC" in codes and {"GPTS", "MPVGP"}.isdisjoint([primary, *codes[: codes.index("BC")]]):
        codes.insert(codes.index("BC"), "GPTS")
        text = "GPTS comes before BC, which would otherwise favour the team that scored less."
        notes.append(assumption("board-count", text))
    return tuple(codes)


def league_table(scores: TeamScores, codes: Sequence[str], start: date) -> list[TeamStanding]:
    totals, engine = scores.totals(), None
    places = places_by({team: (-scores.primary(worth),) for team, worth in totals.items()})
    is_by_games = scores.league.primary == GAME
    own_scores = {"MPTS": 0, "GPTS": 1, "PTS": int(is_by_games), "MPVGP": int(not is_by_games)}
    columns = []
    for code in codes:
        if base_of(code) in own_scores:
            column = {n: Tally(worth[own_scores[base_of(code)]]) for n, worth in totals.items()}
        elif not any(each.outcomes[0].played for each in scores.matches):
            column = dict.fromkeys(totals, Tally(None))
        else:
            # Imported here so that no other command waits for gacrux.
            from chessrate.tournament.engine.team_tiebreaks import TeamEngine

            engine = engine or TeamEngine(scores, start)
            column = engine.tallies(without_reversal(code), places)
        columns.append(column)
        places = places_after(places, column, code)
    results = Counter(
        (team, outcome.points)
        for each in scores.matches
        for team, outcome in zip(each.match.teams, each.outcomes, strict=True)
        if outcome != model.PENDING
    )

    def row(team: Team) -> TeamStanding:
        number = team.number
        worth = totals.get(number, Worth(0, 0))
        return TeamStanding(
            place=places.get(number, len(places) + 1),
            number=number,
            name=team.name,
            match_points=worth.match_points,
            game_points=worth.game_points,
            tiebreaks=tuple(column.get(number, Tally(None)).value for column in columns),
            wins=results[number, 1.0],
            draws=results[number, 0.5],
            losses=results[number, 0.0],
            withdrawn=number not in totals,
        )

    rows = map(row, (*scores.league.teams, *scores.struck_out))
    return sorted(rows, key=lambda each: (each.place, each.number))


def match_cards(scores: TeamScores, players: Mapping[int, Player]) -> Iterator[MatchCard]:
    names = {team.number: team.name for team in scores.league.teams}
    for match, (own, theirs), _ in scores.matches:
        boards = []
        for board in match.boards:
            first, second = (players.get(number or 0) for number in board.players)
            boards.append(
                BoardResult(
                    board=board.number,
                    players=(first and first.name, second and second.name),
                    ratings=(first and first.listing.rating, second and second.listing.rating),
                    colour=board.first_colour,
                    results=(board.outcomes[0].name, board.outcomes[1].name),
                )
            )
        yield MatchCard(
            round=match.round,
            teams=(names[match.teams[0]], names[match.teams[1]]),
            match_points=(own.match_points, theirs.match_points),
            game_points=(own.game_points, theirs.game_points),
            boards=tuple(boards),
        )
