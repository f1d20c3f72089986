"""An event's standings after any round: places, points, tie-breaks and prizes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

from chessrate.model.errors import InputError
from chessrate.model.league import League
from chessrate.model.notes import Note, assumption, info, warning
from chessrate.model.options import ValueType, one_of
from chessrate.model.prizes import Prize
from chessrate.model.scoresheet import Scoresheet, Tally
from chessrate.model.standings_results import Standing, StandingsResult, StandingsRound
from chessrate.model.tournament import PENDING, TEAMS_UNCLEAR, Player, Tournament, group_of
from chessrate.model.words import count
from chessrate.systems import find_system
from chessrate.tournament.prizes import PrizeSettings, with_prizes
from chessrate.tournament.ranking import Ranking, lacking_opponents, players_codes, rank
from chessrate.tournament.scoring import checked_round, scoresheet, standing_points
from chessrate.tournament.sections import SETTING_CODES
from chessrate.tournament.standings_working import definitions, player_steps
from chessrate.tournament.teams.board_prizes import board_prizes
from chessrate.tournament.teams.league_table import league_table, match_cards, team_codes
from chessrate.tournament.teams.schools import schools_table
from chessrate.tournament.teams.scores import team_scores
from chessrate.tournament.teams.settings import TeamSettings
from chessrate.tournament.tiebreak_codes import read_any_codes, read_codes, tiebreak_of

TIEBREAKS = ValueType(read_codes, "CODES")
ANY_TIEBREAKS = ValueType(read_any_codes, "CODES")
"""For an event that may turn out to be of teams."""
SHARE = one_of({"equal": "Equally", "hort": "Hort system", "tiebreak": "By tie-break"}, "WAY")
# The codes of notes that concern only ratings, or that the standings word for themselves.
_ON_RATINGS = (
    *SETTING_CODES,
    "clock-not-used",
    "rounds-to-pair",
    "points-differ",
    "absent-opponents",
)


class StandingsSettings(NamedTuple):
    tiebreaks: Sequence[str] | None = None
    after: int | None = None
    """By default, the last round paired."""
    round_robin: bool | None = None
    """It overrules the file."""
    prizes: Sequence[Prize] = ()
    share: str = "equal"
    pay_withdrawn: bool = False
    teams: TeamSettings = TeamSettings()
    explain: bool = False


def standings_of(tournament: Tournament, settings: StandingsSettings) -> StandingsResult:
    notes = [note for note in tournament.notes if note.code not in _ON_RATINGS]
    after = checked_round(tournament, settings.after)
    sheet = scoresheet(tournament, after, settings.round_robin, notes)
    points = standing_points(tournament, sheet, after, notes)
    league = _league_to_rank(tournament, settings.teams)
    codes = () if league else players_codes(tournament, sheet, settings.tiebreaks, notes)
    ranking = rank(sheet, points, codes, notes)
    rules = [tiebreak_of(code, sheet.system) for code in codes]

    players = {player.number: player for player in (*sheet.players, *sheet.leavers)}
    order = [*ranking.order, *(player.number for player in sheet.leavers)]
    rows = [_row(players[number], points.get(number, 0), sheet, ranking) for number in order]
    ranked = rows[: len(sheet.players)]
    for at, (row, below) in enumerate(zip_longest(ranked, ranked[1:])):
        tallies = [column[row.number] for column in ranking.tallies]
        is_explained = settings.explain and not league
        steps = tuple(player_steps(row, below, codes, rules, tallies)) if is_explained else ()
        rows[at] = replace(row, decided_by=_deciding(row, below, codes), steps=steps)

    result = StandingsResult(
        name=tournament.name,
        system=tournament.system,
        date=tournament.start,
        after=after,
        round_robin=sheet.is_round_robin,
        pending=(sum(c.outcome == PENDING for p in sheet.players for c in p.cells) + 1) // 2,
        tiebreaks=codes,
        tiebreak_names=tuple(rule.name for rule in rules),
        players=tuple(rows),
        steps=definitions(codes, rules) if settings.explain else (),
    )
    if league:
        result = _with_league(result, tournament, league, sheet, settings, notes)
    elif settings.teams.top:
        result = _with_schools(result, tournament, sheet, settings, notes)
    if settings.prizes:
        how = PrizeSettings(settings.share, settings.pay_withdrawn, settings.explain)
        result = with_prizes(result, sheet, settings.prizes, how, notes)
    return result.with_messages([*notes, *_on_results(result, tournament, sheet)])


def _league_to_rank(tournament: Tournament, settings: TeamSettings) -> League | None:
    if settings.individual or settings.top:
        return None
    if doubt := next((note for note in tournament.notes if note.code == TEAMS_UNCLEAR), None):
        raise InputError(doubt.text, place=doubt.place, remedy="{individual} ranks the players.")
    return tournament.league


def _with_league(
    result: StandingsResult,
    tournament: Tournament,
    league: League,
    sheet: Scoresheet,
    settings: StandingsSettings,
    notes: list[Note],
) -> StandingsResult:
    own = settings.teams
    scores = team_scores(league, sheet.scoring, settings.after, settings.round_robin, own, notes)
    codes = team_codes(tournament, scores, settings.tiebreaks, notes)
    teams = league_table(scores, codes, sheet.start)
    players = {player.number: player for player in tournament.players}
    places = {team.number: team.place for team in teams}
    rules = [tiebreak_of(code) for code in codes]
    return replace(
        result,
        round_robin=bool(scores.league.is_round_robin),
        teams=tuple(teams),
        teams_ranked_by=scores.league.primary,
        team_tiebreaks=codes,
        team_tiebreak_names=tuple(rule.name for rule in rules),
        matches=tuple(match_cards(scores, players)),
        board_prizes=tuple(board_prizes(scores, players, places, own, notes)),
        steps=definitions(codes, rules) if settings.explain else (),
    )


def _with_schools(
    result: StandingsResult,
    tournament: Tournament,
    sheet: Scoresheet,
    settings: StandingsSettings,
    notes: list[Note],
) -> StandingsResult:
    """Their tie-breaks are those given, else the system's own for schools, else the players'."""
    usual = () if settings.tiebreaks else find_system(tournament.system).school_tiebreaks
    codes = [code for code in usual or result.tiebreaks if not tiebreak_of(code).is_place]
    points = {row.number: row.points for row in result.players if row.number in sheet.cells}
    tallies = dict(zip(codes, rank(sheet, points, codes, []).tallies, strict=True))
    return replace(
        result,
        teams=tuple(schools_table(result.players, settings.teams.top or 0, tallies, notes)),
        team_tiebreaks=tuple(tallies),
        team_tiebreak_names=tuple(tiebreak_of(code).name for code in tallies),
    )


def _row(player: Player, points: float, sheet: Scoresheet, ranking: Ranking) -> Standing:
    number = player.number
    counted = sheet.cells.get(number, {})
    rounds = (
        StandingsRound(
            round=cell.round,
            opponent=cell.opponent,
            colour=cell.colour,
            result=cell.outcome.name,
            points=sheet.scoring.points(cell.outcome) if at in counted else 0,
            counts=at in counted,
        )
        for at, cell in sorted({**sheet.struck_out.get(number, {}), **counted}.items())
    )
    return Standing(
        place=ranking.places.get(number, len(ranking.places) + 1),
        number=number,
        name=player.name,
        points=points,
        tiebreaks=tuple(column.get(number, Tally(None)).value for column in ranking.tallies),
        rating=player.listing.rating,
        title=player.title or None,
        federation=player.federation,
        club=player.club,
        team=player.team,
        withdrawn=player.withdrawn or number not in sheet.cells,
        rounds=tuple(rounds),
    )


def _deciding(row: Standing, below: Standing | None, codes: Sequence[str]) -> str | None:
    if below is None or below.place == row.place:
        return None
    if below.points != row.points and "PTS" not in codes:
        return None
    values = zip(codes, row.tiebreaks, below.tiebreaks, strict=True)
    return next((code for code, own, theirs in values if own != theirs), None)


def _on_results(
    result: StandingsResult, tournament: Tournament, sheet: Scoresheet
) -> Iterator[Note]:
    if tournament.rounds_lacking:
        yield warning(
            "first-rounds-missing",
            f"The file begins with round {tournament.rounds_lacking + 1}, so these are the places "
            "in its games alone. For the event's, give the earlier rounds too, or the crosstable.",
        )
    if group := group_of(lacking_opponents(sheet)):
        yield warning(
            "absent-opponents",
            f"Some opponents of {group} are not in the file, so the places are by points alone, "
            "among those who are. A long table may have further pages, or be cut short.",
        )
    if result.pending:
        text = f"No result yet, and so no points, for {count(result.pending, 'game')}."
        yield assumption("games-to-play", text)
    if not (sheet.has_true_rounds or result.round_robin or result.teams_ranked_by):
        yield assumption(
            "no-rounds",
            "The file does not give each game a round of its own, so the tie-breaks count only "
            "the games, and make no allowance for rounds that were missed.",
        )
    if sheet.rounds and not (tournament.start or tournament.rough_start):
        text = "The event has no date, so today's rules apply."
        yield assumption("default-date", text, "{date} sets it.")
    if result.round_robin:
        yield info("pairing", "The event is taken as a round robin.", "{swiss} changes that.")
    else:
        yield info("pairing", "The event is taken as a Swiss.", "{round_robin} changes that.")
