"""Who qualifies for each category of prizes, and the standings with the prizes given out."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date

from chessrate.model.notes import Note, assumption, warning
from chessrate.model.prizes import Prize
from chessrate.model.results import Step
from chessrate.model.scoresheet import Scoresheet, is_game
from chessrate.model.standings_results import CategoryList, CategoryPlace, Standing, StandingsResult
from chessrate.model.tournament import Player, group_of
from chessrate.model.words import first_few, series
from chessrate.tournament.prize_sharing import Award, Claimant, share_out
from chessrate.tournament.ranking import places_by

_WOMENS_TITLES = ("WGM", "WIM", "WFM", "WCM")
_WAYS = {
    "equal": "Those level on points pool their prizes and split them equally",
    "hort": "Those level on points get half the prize of their own place, and half an equal share",
    "tiebreak": "The tie-breaks decide, and only those whom they leave level share",
}


def with_prizes(
    result: StandingsResult, sheet: Scoresheet, prizes: Sequence[Prize], share: str, explain: bool
) -> StandingsResult:
    categories = {prize.category_key: prize for prize in prizes}
    qualified = {
        player.number: frozenset(
            key for key, prize in categories.items() if _qualifies(player, prize, sheet.start)
        )
        for player in sheet.players
    }
    claimants = [
        Claimant(row.number, row.place, row.points, qualified[row.number])
        for row in result.players
        if row.points or any(map(is_game, sheet.cells[row.number].values()))
    ]
    awards = share_out(claimants, prizes, share)
    rows = tuple(_paid(row, awards.get(row.number), share, explain) for row in result.players)
    lists = tuple(
        _category_list(prize, [row for row in rows if key in qualified[row.number]])
        for key, prize in categories.items()
        if prize.limits
    )
    fund = sum(prize.cents for prize in prizes)
    notes = [*_on_unknowns(sheet, list(categories.values())), *_on_unawarded(prizes, awards)]
    return replace(
        result,
        players=rows,
        categories=lists,
        fund=fund / 100,
        unawarded=(fund - sum(award.cents for award in awards.values())) / 100,
    ).with_messages([*result.messages, *notes])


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


def _paid(row: Standing, award: Award | None, share: str, explain: bool) -> Standing:
    if award is None:
        return row
    names = tuple(prize.label for prize in award.prizes)
    parts = series([f"{prize.label} ({prize.amount:.2f})" for prize in award.prizes])
    shared = f", shared among {award.shared_by}. {_WAYS[share]}" if award.shared_by > 1 else ""
    step = Step("Prize", f"{award.cents / 100:.2f}, from {parts}{shared}.", "The event's prizes")
    steps = (*row.steps, step) if explain else ()
    return replace(row, prize=award.cents / 100, prize_names=names, steps=steps)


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


def _on_unawarded(prizes: Sequence[Prize], awards: Mapping[int, Award]) -> Iterator[Note]:
    given = {prize for award in awards.values() for prize in award.prizes}
    if awards and (left := [prize.label for prize in prizes if prize not in given]):
        text = f"Nobody is left who can win these prizes: {first_few(left, 10)}."
        yield warning("prizes-unawarded", text)
