"""One member's entries in several sections, or twice in one."""

from chessrate.model.identity import may_be_one
from chessrate.model.ids import USA
from chessrate.model.notes import assumption
from chessrate.model.numbers import round_half_up
from chessrate.model.tournament import Player, group_of
from chessrate.systems.sections import Section
from chessrate.systems.uschess.entrant import Entrant
from chessrate.systems.uschess.section import Calculation


class Chain:
    """US Chess starts each section from the member's unrounded result in the one before."""

    def __init__(self) -> None:
        self._latest: dict[tuple[str, str], tuple[float | None, Calculation]] = {}

    def remember(self, player: Player, as_filed: Entrant, outcome: Calculation) -> None:
        if member := player.id_in(USA):
            self._latest[member, outcome.conditions.kind] = as_filed.rating, outcome

    def resume(self, player: Player, as_filed: Entrant, kind: str) -> Entrant:
        member = player.id_in(USA)
        if not member or (member, kind) not in self._latest:
            return as_filed
        filed_before, outcome = self._latest[member, kind]
        # A rating that is neither the old one nor ours, rounded, is a newer one from US Chess.
        if as_filed.rating not in (filed_before, round_half_up(outcome.rating)):
            return as_filed
        return carried_on(outcome, as_filed)


def carried_on(outcome: Calculation, as_filed: Entrant) -> Entrant:
    """The member at their next section, with whatever else its file says of them."""
    earlier, games = outcome.entrant, outcome.start.games
    scores = [game.score for game in outcome.games]
    return as_filed._replace(
        rating=outcome.rating,
        prior_games=None if games is None else games + len(outcome.games),
        record=_record_after(outcome),
        floor=as_filed.floor or earlier.floor,
        peak=max(as_filed.peak or 0, earlier.peak or 0, _established_rating(earlier)) or None,
        prior_wins=earlier.prior_wins + scores.count(1),
        prior_draws=earlier.prior_draws + scores.count(0.5),
        prior_events=earlier.prior_events + (len(outcome.games) >= 3),
    )


def _established_rating(entrant: Entrant) -> float:
    return (entrant.rating or 0) if entrant.is_established and not entrant.floor else 0


def _record_after(outcome: Calculation) -> str | None:
    share = outcome.last_pass.score / len(outcome.games)
    record = {1.0: "all-wins", 0.0: "all-losses"}.get(share)
    return record if outcome.start.games == 0 or outcome.entrant.record == record else None


def _are_two(first: Player, later: Player) -> bool:
    have_met = any(cell.opponent == later.number for cell in first.cells)
    return have_met or not may_be_one(first.name, later.name)


def with_reentries_pooled(section: Section) -> Section:
    """All the games of a member who entered twice go to their first entry."""
    firsts: dict[object, Player] = {}
    moved: dict[int | None, Player] = {}
    for player in section.players:
        identity: object = player.id_in(USA) or player.number
        if identity in firsts and _are_two(firsts[identity], player):
            identity = player.number
        if first := firsts.get(identity):
            moved[player.number] = first
            points = max(first.standing_points, player.standing_points)
            player = first._replace(points=points, cells=first.cells + player.cells)
        firsts[identity] = player
    if not moved:
        return section
    players = [
        player._replace(
            cells=tuple(
                cell._replace(opponent=moved[cell.opponent].number)
                if cell.opponent in moved
                else cell
                for cell in player.cells
            )
        )
        for player in firsts.values()
    ]
    text = f"The games of both entries are pooled for {group_of(moved.values())} entered twice."
    return section.with_players(players).noting(assumption("reentries", text))
