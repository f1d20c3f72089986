"""An event's standings after any round: places, points, tie-breaks and prizes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

from chessrate.formats.trf.rules import has_teams
from chessrate.model.errors import about_field
from chessrate.model.notes import Note, assumption, info, warning
from chessrate.model.options import ValueType, one_of
from chessrate.model.prizes import Prize
from chessrate.model.scoresheet import Scoresheet
from chessrate.model.standings_results import Standing, StandingsResult, StandingsRound
from chessrate.model.tournament import PENDING, Player, Tournament, group_of
from chessrate.model.words import count
from chessrate.tournament.prizes import with_prizes
from chessrate.tournament.ranking import Ranking, chosen_codes, lacking_opponents, rank
from chessrate.tournament.scoring import checked_round, scoresheet, standing_points
from chessrate.tournament.sections import SETTING_CODES
from chessrate.tournament.standings_working import definitions, player_steps
from chessrate.tournament.tiebreak_codes import read_codes, tiebreak_of

TIEBREAKS = ValueType(read_codes, "CODES")
SHARE = one_of({"equal": "Equally", "hort": "Hort system", "tiebreak": "By tie-break"}, "WAY")
# The codes of notes that concern only ratings, or that the standings word for themselves.
_ON_RATINGS = (
    *SETTING_CODES,
    "clock-not-used",
    "rounds-to-pair",
    "points-differ",
    "absent-opponents",
)


def standings_of(
    tournament: Tournament,
    *,
    tiebreaks: Sequence[str] | None = None,
    after: int | None = None,
    prizes: Sequence[Prize] = (),
    share: str = "equal",
    explain: bool = False,
    round_robin: bool | None = None,
) -> StandingsResult:
    """`after` is by default the last round paired. `round_robin` overrules the file."""
    with about_field("share"):
        share = str(SHARE.check(share, "The way to share"))
    notes = [note for note in tournament.notes if note.code not in _ON_RATINGS]
    after = checked_round(tournament, after)
    sheet = scoresheet(tournament, after, round_robin, notes)
    points = standing_points(tournament, sheet, after, notes)
    codes = chosen_codes(tournament, sheet, tiebreaks, notes)
    ranking = rank(sheet, points, codes, notes)
    rules = [tiebreak_of(code) for code in codes]

    players = {player.number: player for player in sheet.players}
    rows = [_row(players[number], points[number], sheet, ranking) for number in ranking.order]
    for at, (row, below) in enumerate(zip_longest(rows[:], rows[1:])):
        tallies = [column[row.number] for column in ranking.tallies]
        steps = tuple(player_steps(row, below, codes, rules, tallies)) if explain else ()
        rows[at] = replace(row, decided_by=_deciding(row, below, codes), steps=steps)

    pending = (sum(c.outcome == PENDING for p in sheet.players for c in p.cells) + 1) // 2
    result = StandingsResult(
        name=tournament.name,
        system=tournament.system,
        date=tournament.start,
        after=after,
        round_robin=sheet.is_round_robin,
        pending=pending,
        tiebreaks=codes,
        tiebreak_names=tuple(rule.name for rule in rules),
        players=tuple(rows),
        steps=definitions(codes, rules) if explain else (),
        messages=(*notes, *_on_results(tournament, sheet, pending)),
    )
    return with_prizes(result, sheet, prizes, share, explain) if prizes else result


def _row(player: Player, points: float, sheet: Scoresheet, ranking: Ranking) -> Standing:
    rounds = (
        StandingsRound(
            round=cell.round,
            opponent=cell.opponent,
            colour=cell.colour,
            result=cell.outcome.name,
            points=sheet.scoring.points(cell.outcome),
        )
        for _, cell in sorted(sheet.cells[player.number].items())
    )
    return Standing(
        place=ranking.places[player.number],
        number=player.number,
        name=player.name,
        points=points,
        tiebreaks=tuple(column[player.number].value for column in ranking.tallies),
        rating=player.listing.rating,
        title=player.title or None,
        federation=player.federation,
        club=player.club,
        rounds=tuple(rounds),
    )


def _deciding(row: Standing, below: Standing | None, codes: Sequence[str]) -> str | None:
    if below is None or below.points != row.points or below.place == row.place:
        return None
    values = zip(codes, row.tiebreaks, below.tiebreaks, strict=True)
    return next((code for code, own, theirs in values if own != theirs), None)


def _on_results(tournament: Tournament, sheet: Scoresheet, pending: int) -> Iterator[Note]:
    if group := group_of(lacking_opponents(sheet)):
        yield warning(
            "absent-opponents",
            f"Some opponents of {group} are not in the file, so the places are by points alone, "
            "among those who are. A long table may have further pages, or be cut short.",
        )
    if has_teams(tournament):
        yield assumption("teams", "The event has teams, but these standings are the players'.")
    if pending:
        text = f"No result yet, and so no points, for {count(pending, 'game')}."
        yield assumption("games-to-play", text)
    if not sheet.has_true_rounds and not sheet.is_round_robin:
        yield assumption(
            "no-rounds",
            "The file does not give each game a round of its own, so the tie-breaks count only "
            "the games, and make no allowance for rounds that were missed.",
        )
    if sheet.rounds and not (tournament.start or tournament.rough_start):
        text = "The event has no date, so today's rules apply."
        yield assumption("default-date", text, "{date} sets it.")
    if sheet.is_round_robin:
        yield info("pairing", "The event is taken as a round robin.", "{swiss} changes that.")
    else:
        yield info("pairing", "The event is taken as a Swiss.", "{round_robin} changes that.")
