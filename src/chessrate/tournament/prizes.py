"""Who qualifies for each category of prizes, and the standings with the prizes given out."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple, TypeVar

from chessrate.model.grades import grade_range
from chessrate.model.league import MATCH
from chessrate.model.notes import Note, assumption, warning
from chessrate.model.prizes import Prize
from chessrate.model.results import Step
from chessrate.model.scoresheet import Scoresheet, is_game
from chessrate.model.standings_results import CategoryList, CategoryPlace, Standing, StandingsResult
from chessrate.model.team_results import TeamStanding
from chessrate.model.tournament import Player, Tournament, group_of
from chessrate.model.words import first_few, series
from chessrate.systems import find_system
from chessrate.tournament.prize_sharing import Award, Category, Claimant, share_out
from chessrate.tournament.ranking import places_by
from chessrate.tournament.trophies import UNDECIDED, give_trophies

Row = TypeVar("Row", Standing, TeamStanding)
_WOMENS_TITLES = ("WGM", "WIM", "WFM", "WCM")
_WAYS = {
    "equal": "Those level on points pool their prizes and split them equally",
    "hort": "Those level on points get half the prize of their own place, and half an equal share",
    "tiebreak": "The tie-breaks decide, and only those whom they leave level share",
}


class PrizeSettings(NamedTuple):
    share: str
    pay_withdrawn: bool
    explain: bool


def with_prizes(
    result: StandingsResult,
    sheet: Scoresheet,
    prizes: Sequence[Prize],
    settings: PrizeSettings,
    notes: list[Note],
) -> StandingsResult:
    """Where teams meet in matches, a prize with no limits is a team's."""
    for_teams = [p for p in prizes if p.team or (result.teams_ranked_by and not p.limits)]
    for_players = [prize for prize in prizes if prize not in for_teams]
    categories = {prize.category_key: prize for prize in for_players}
    qualified = {
        player.number: frozenset(
            key for key, prize in categories.items() if _qualifies(player, prize, sheet.start)
        )
        for player in sheet.players
    }
    notes += _on_unknowns(sheet, list(categories.values()))
    claimants = [
        Claimant(row.number, row.place, row.points, qualified[row.number])
        for row in _contenders(result, sheet, settings, notes)
    ]
    awards, trophies = _given_out(claimants, for_players, settings.share, notes)
    rows = tuple(
        _explained(_paid(row, awards, trophies), awards.get(row.number), settings)
        for row in result.players
    )
    lists = tuple(
        _category_list(prize, [row for row in rows if key in qualified.get(row.number, ())])
        for key, prize in categories.items()
        if prize.limits
    )
    teams = _paid_teams(result, for_teams, settings.share, notes)
    fund = sum(prize.cents for prize in prizes)
    paid = sum(round(100 * (row.prize or 0)) for table in (rows, teams or ()) for row in table)
    return replace(
        result,
        players=rows,
        teams=teams,
        categories=lists,
        fund=fund / 100,
        unawarded=(fund - paid) / 100,
    )


def _contenders(
    result: StandingsResult, sheet: Scoresheet, settings: PrizeSettings, notes: list[Note]
) -> list[Standing]:
    rows = [
        row
        for row in result.players
        if row.number in sheet.cells
        and (row.points or any(map(is_game, sheet.cells[row.number].values())))
    ]
    rule = find_system(sheet.system).no_prize_for_withdrawn
    if settings.pay_withdrawn or not rule or not any(row.withdrawn for row in rows):
        return rows
    names = first_few([row.name for row in rows if row.withdrawn])
    text = f"Those who withdrew win nothing ({rule}): {names}."
    notes.append(assumption("withdrawn-win-nothing", text, "{pay_withdrawn} allows it."))
    return [row for row in rows if not row.withdrawn]


def _paid_teams(
    result: StandingsResult, prizes: Sequence[Prize], share: str, notes: list[Note]
) -> tuple[TeamStanding, ...] | None:
    if result.teams is None:
        if prizes:
            text = "The teams' prizes are not given, since no teams are ranked."
            notes.append(warning("prizes-unawarded", text, "{top} ranks schools or clubs."))
        return None
    categories = frozenset(prize.category_key for prize in prizes)
    is_by_matches = result.teams_ranked_by == MATCH
    claimants = [
        Claimant(
            t.number, t.place, t.match_points or 0 if is_by_matches else t.game_points, categories
        )
        for t in result.teams
        if not t.withdrawn
    ]
    awards, trophies = _given_out(claimants, prizes, share, notes)
    return tuple(_paid(team, awards, trophies) for team in result.teams)


def _given_out(
    claimants: Sequence[Claimant], prizes: Sequence[Prize], share: str, notes: list[Note]
) -> tuple[dict[int, Award], dict[int, list[str]]]:
    cash, cups = [p for p in prizes if p.amount], [p for p in prizes if p.has_trophy]
    awards, trophies = share_out(claimants, cash, share), give_trophies(claimants, cups, notes)
    given = {prize for award in awards.values() for prize in award.prizes}
    named = {name.removesuffix(UNDECIDED).strip() for own in trophies.values() for name in own}
    left = [prize.label for prize in cash if prize not in given]
    left += [prize.trophy_label for prize in cups if prize.trophy_label not in named]
    if claimants and left:
        text = f"Nobody is left who can win these prizes: {first_few(left, 10)}."
        notes.append(warning("prizes-unawarded", text))
    return awards, trophies


def categories_of(
    player: Player, prizes: Sequence[Prize], tournament: Tournament
) -> frozenset[Category]:
    """Those in which the player can be expected to win."""
    if player.withdrawn and find_system(tournament.system).no_prize_for_withdrawn:
        return frozenset()
    start = tournament.start or tournament.rough_start or date.today()
    return frozenset(prize.category_key for prize in prizes if _qualifies(player, prize, start))


def _qualifies(player: Player, prize: Prize, start: date) -> bool | None:
    """None where it turns on something that is not known."""
    verdicts = _verdicts(player, prize, start).values()
    return False if False in verdicts else None if None in verdicts else True


def _verdicts(player: Player, prize: Prize, start: date) -> dict[str, bool | None]:
    verdicts: dict[str, bool | None] = {}
    if prize.under or prize.min_rating:
        rating, least, under = player.listing.rating, prize.min_rating, prize.under
        verdicts["rating"] = (least or 0) <= rating < (under or rating + 1) if rating else None
    if prize.max_age:
        verdicts["age"] = _is_young_enough(player, prize.max_age, start)
    if prize.grade:
        is_known = player.grade is not None
        verdicts["grade"] = player.grade in grade_range(prize.grade) if is_known else None
    if prize.sex:
        is_titled_woman = player.womens_title or player.title in _WOMENS_TITLES
        sex = player.sex or ("w" if is_titled_woman else None)
        verdicts["sex"] = sex == prize.sex if sex else None
    return verdicts


def _is_young_enough(player: Player, max_age: int, start: date) -> bool | None:
    if not player.born:
        return None
    age, day = start.year - player.born.year, player.born.day
    if day:
        return age - ((start.month, start.day) < (day.month, day.day)) <= max_age
    return None if age == max_age + 1 else age <= max_age


def _paid(row: Row, awards: Mapping[int, Award], trophies: Mapping[int, list[str]]) -> Row:
    award = awards.get(row.number)
    names: list[str] = [prize.label for prize in award.prizes] if award else []
    amount = award.cents / 100 if award else None
    return replace(row, prize=amount, prize_names=(*names, *trophies.get(row.number, ())))


def _explained(row: Standing, award: Award | None, settings: PrizeSettings) -> Standing:
    if award is None or not settings.explain:
        return row
    parts = series([f"{prize.label} ({prize.amount:.2f})" for prize in award.prizes])
    way = _WAYS[settings.share]
    shared = f", shared among {award.shared_by}. {way}" if award.shared_by > 1 else ""
    step = Step("Prize", f"{award.cents / 100:.2f}, from {parts}{shared}.", "The event's prizes")
    return replace(row, steps=(*row.steps, step))


def _category_list(prize: Prize, rows: Sequence[Standing]) -> CategoryList:
    places = places_by({row.number: (row.place,) for row in rows})
    players = (
        CategoryPlace(
            place=places[r.number], number=r.number, name=r.name, points=r.points, prize=r.prize
        )
        for r in rows
    )
    return CategoryList(prize.category_name, tuple(players))


def _on_unknowns(sheet: Scoresheet, categories: Sequence[Prize]) -> Iterator[Note]:
    unknown: dict[str, dict[int, Player]] = {}
    for player in sheet.players:
        for prize in categories:
            if _qualifies(player, prize, sheet.start) is None:
                for what, verdict in _verdicts(player, prize, sheet.start).items():
                    if verdict is None:
                        unknown.setdefault(what, {})[player.number] = player
    for what, players in unknown.items():
        text = f"No prize that goes by {what} is open to {group_of(players.values())}"
        column = "born" if what == "age" else what
        remedy = f"Give {{players: {column}}}."
        yield assumption("category-unknown", f"{text}, whose {what} is not known.", remedy)
