"""A tournament under one of the systems of `national.py`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from chessrate.model import checks
from chessrate.model.errors import located
from chessrate.model.event_results import Inputs
from chessrate.model.game import Game
from chessrate.model.ids import UNNAMED
from chessrate.model.notes import Note, assumption
from chessrate.model.options import settings_of
from chessrate.model.results import Result
from chessrate.model.tournament import Listing, Player, group_of
from chessrate.systems.national import Entrant, National
from chessrate.systems.sections import Rated, Section, schedules

RateOne = Callable[[int, Sequence[Game], bool], Result]
"""For a player's number, any further games, and whether to show the working."""


def with_own_ratings(
    section: Section, stand_in: Callable[[Listing], Listing] = lambda _: Listing()
) -> Section:
    """`stand_in` says what becomes of another rating, for a player who lacks the federation's."""
    system, players = section.system, section.players
    if section.tournament.rated_by == system.federation:
        return section
    keys = ((system.federation, ""), (UNNAMED, ""))
    own = next((key for key in keys if any(key in player.lists for player in players)), None)
    if own is None:
        text = f"The file's ratings are taken as {system.title} ratings."
        note = assumption("other-ratings", text, "If they are not, give {players: rating}.")
        return section.noting(note) if any(p.listing.rating for p in players) else section

    def listing(player: Player) -> Listing:
        found = player.lists.get(own, Listing())
        return found if found.rating or not player.listing.rating else stand_in(player.listing)

    return section.with_players([player._replace(listing=listing(player)) for player in players])


def entrants_of(section: Section) -> dict[int, Entrant]:
    entrants = {}
    for player in section.players:
        with located(player.where):
            born = checks.born_by(player.born, section.end)
        facts = {**player.corrections, **player.listing._asdict(), "born": born}
        entrants[player.number] = settings_of(Entrant, facts)
    return entrants


def rated_section(
    section: Section, entrants: Mapping[int, Entrant], rate_one: RateOne, notes: Sequence[Note] = ()
) -> Rated:
    system = section.system
    assert isinstance(system, National)

    def on_list(number: int, more: Sequence[Game] = (), *, explain: bool = False) -> Result:
        return replace(rate_one(number, more, explain), kind=section.kind)

    results = {number: on_list(number) for number in entrants}
    return Rated(
        kind=section.kind,
        players=section.players,
        games=schedules(section.players, {number: own.rating for number, own in entrants.items()}),
        results=results,
        explained=partial(on_list, explain=True),
        rate_with=on_list,
        inputs={
            number: Inputs(
                rating=own.rating,
                born=str(own.born) if own.born else None,
                index=own.index,
                prior_games=own.prior_games,
                peak=own.peak,
            )
            for number, own in entrants.items()
        },
        notes=[*filter(None, [system.estimate]), *notes, *_gathered(section, results)],
    )


def _gathered(section: Section, results: Mapping[int, Result]) -> Iterator[Note]:
    """Each of the players' notes once, with whom it is about."""
    about: dict[Note, list[Player]] = {}
    for player in section.players:
        for note in results[player.number].messages:
            about.setdefault(note, []).append(player)
    for note, players in about.items():
        text = f"{note.text} That is for {group_of(players)}."
        yield section.system.as_column(note._replace(text=text))
