"""What each team has scored. The rules are those of FIDE's C.04.6 (1 February 2026)."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from chessrate.model import tournament as model
from chessrate.model.errors import InputError
from chessrate.model.league import GAME, Board, League, Match, Team, TeamBye, Worth
from chessrate.model.names import fits_several, matching_names
from chessrate.model.notes import Note, assumption, warning
from chessrate.model.scoresheet import Scoring
from chessrate.model.words import count, figure, first_few, quoted
from chessrate.tournament.teams.settings import TeamSettings

_FORFEIT = (model.FORFEIT_LOSS, model.FORFEIT_WIN)


class ScoredMatch(NamedTuple):
    match: Match
    worths: tuple[Worth, Worth]
    outcomes: tuple[model.Outcome, model.Outcome]
    """As if the teams were players."""


class TeamScores(NamedTuple):
    league: League
    """With the settings applied, and only the teams, matches and byes that count."""
    rounds: int
    scoring: Scoring
    matches: Sequence[ScoredMatch]
    struck_out: Sequence[Team]

    def bye_worth(self, outcome: model.Outcome) -> Worth:
        """The allocated bye is a drawn match, unless the event says otherwise (1.4)."""
        league = self.league
        if outcome == model.PAIRING_BYE:
            if league.bye_worth:
                return league.bye_worth
            outcome = model.HALF_BYE
        win, draw, _ = league.match_points
        match_points = {1.0: win, 0.5: draw}.get(outcome.points, 0)
        return Worth(match_points, league.boards * self.scoring.points(outcome))

    def totals(self) -> dict[int, Worth]:
        parts: dict[int, list[Worth]] = {
            team.number: [each.worth for each in team.adjustments] for team in self.league.teams
        }
        for scored in self.matches:
            for team, worth in zip(scored.match.teams, scored.worths, strict=True):
                parts[team].append(worth)
        for bye in self.league.byes:
            parts[bye.team].append(self.bye_worth(bye.outcome))
        return {
            team: Worth(*(round(sum(worth[at] for worth in own), 2) for at in (0, 1)))
            for team, own in parts.items()
        }

    def primary(self, worth: Worth) -> float:
        return worth.game_points if self.league.primary == GAME else worth.match_points


def team_scores(
    league: League,
    scoring: Scoring,
    after: int | None,
    round_robin: bool | None,
    settings: TeamSettings,
    notes: list[Note],
) -> TeamScores:
    begun = [m for m in league.matches if m.boards_to_finish < len(m.boards)]
    last = max((match.round for match in begun), default=0)
    rounds = last if after is None else min(after, last)
    waiting = [m for m in league.matches if m.boards_to_finish == len(m.boards)]
    said = league.is_round_robin if round_robin is None else round_robin
    league = league._replace(
        teams=tuple(_up_to(team, rounds, last) for team in league.teams),
        is_round_robin=_looks_all_play_all(league) if said is None else said,
        primary=settings.rank_by or league.primary,
        match_points=settings.match_points or league.match_points,
        bye_worth=settings.team_bye or league.bye_worth,
    )
    byes = [bye for bye in league.byes if bye.round <= rounds]
    if league.is_round_robin:
        byes = []  # A rest scores nothing.
    else:
        may_guess = not league.byes and (said is False or settings.team_bye is not None)
        byes += _unrecorded_byes(league, rounds, may_guess, notes)
    whole = league._replace(matches=tuple(m for m in league.matches if m.round <= rounds))
    league, struck_out = _without_leavers(whole, settings.withdrawn_team, notes)
    matches = tuple(match for match in league.matches if match.boards_to_finish < len(match.boards))
    counted = {team.number for team in league.teams}
    league = league._replace(matches=matches, byes=tuple(b for b in byes if b.team in counted))
    notes += _on_matches(league, waiting if after is None else ())
    scored = [_scored(match, league, scoring) for match in matches]
    rounds = max([rounds, *(match.round for match in matches)])
    return TeamScores(league, rounds, scoring, scored, struck_out)


def _up_to(team: Team, rounds: int, last: int) -> Team:
    return team._replace(
        adjustments=tuple(each for each in team.adjustments if (each.round or last) <= rounds)
    )


def _meetings(league: League) -> Counter[frozenset[int]]:
    return Counter(frozenset(match.teams) for match in league.matches)


def _looks_all_play_all(league: League) -> bool:
    """Teams meet once in a Swiss, and seldom meet everyone."""
    played = Counter(frozenset(match.teams) for match in league.matches if match.is_played)
    rounds = max((match.round for match in league.matches), default=0)
    return rounds >= len(league.teams) - 1 or any(times > 1 for times in played.values())


def _scored(match: Match, league: League, scoring: Scoring) -> ScoredMatch:
    points = [sum(scoring.points(b.outcomes[side]) for b in match.boards) for side in (0, 1)]
    if not match.is_played and not match.boards_to_finish:
        # A match won by forfeit is a win on every board. If neither came, neither scores.
        won = [any(board.outcomes[side].points for board in match.boards) for side in (0, 1)]
        first, second = (
            Worth(league.match_points[0], league.boards * scoring.win) if each else Worth(0, 0)
            for each in won
        )
        return ScoredMatch(match, (first, second), (_FORFEIT[won[0]], _FORFEIT[won[1]]))
    lead = points[0] - points[1]
    if match.boards_to_finish and abs(lead) <= match.boards_to_finish * (
        scoring.win - scoring.loss
    ):
        worths = Worth(0, points[0]), Worth(0, points[1])
        return ScoredMatch(match, worths, (model.PENDING, model.PENDING))
    score = 0.5 if lead == 0 else float(lead > 0)
    by_score = dict(zip((1.0, 0.5, 0.0), league.match_points, strict=True))
    worths = Worth(by_score[score], points[0]), Worth(by_score[1 - score], points[1])
    return ScoredMatch(match, worths, (model.BY_SCORE[score], model.BY_SCORE[1 - score]))


def _unrecorded_byes(
    league: League, rounds: int, may_guess: bool, notes: list[Note]
) -> list[TeamBye]:
    """A team that is the only one idle had the bye, which nobody gets twice."""
    busy = {(match.round, team) for match in league.matches for team in match.teams}
    busy |= {(bye.round, bye.team) for bye in league.byes}
    names = {team.number: team.name for team in league.teams}
    idle = [(n, team) for n in range(1, rounds + 1) for team in names if (n, team) not in busy]
    by_round = [list(slots) for _, slots in groupby(idle, key=lambda slot: slot[0])]
    alone = [slots[0] for slots in by_round if len(slots) == 1]
    times = Counter(team for _, team in alone)
    byes = [slot for slot in alone if may_guess and times[slot[1]] == 1]

    def listed(slots: Sequence[tuple[int, int]]) -> str:
        return first_few([f"{names[team]} in round {number}" for number, team in slots])

    if byes:
        worth = league.bye_worth
        value = f"{figure(worth[0])} and {figure(worth[1])}" if worth else "a drawn match"
        text = f"Taken as the allocated bye, worth {value}: {listed(byes)}."
        notes.append(assumption("team-byes", text, "{team_bye} sets its worth."))
    if (missed := [slot for slot in idle if slot not in byes]) and not league.byes:
        text = f"No match, so no points, for {listed(missed)}. A bye or forfeit may be missing."
        remedy = "" if may_guess else "{team_bye} scores a bye. For a league, add {round_robin}."
        notes.append(warning("team-missed-round", text, remedy))
    return [TeamBye(*slot, model.PAIRING_BYE) for slot in byes]


def _without_leavers(
    league: League, named: Sequence[str], notes: list[Note]
) -> tuple[League, list[Team]]:
    """FIDE's General Regulations 6.6: a team that played under half is struck out.

    One that leaves later forfeits the rest.
    """
    left = {_team_called(name, league) for name in named}
    if not league.is_round_robin:
        if left:
            message = "In a Swiss, the results of a team that leaves stand."
            raise InputError(message, "withdrawn_team", remedy="For a league, add {round_robin}.")
        return league, []
    meetings = _meetings(league)
    cycles = max(meetings.values(), default=1)
    scheduled = cycles * (len(league.teams) - 1)
    own: dict[int, list[Match]] = {team.number: [] for team in league.teams}
    for match in league.matches:
        for team in match.teams:
            own[team].append(match)
    left |= {n for n, all_ in own.items() if 0 < len(all_) == scheduled and _gave_up(n, all_[-1])}
    early = {n for n in left if 2 * sum(_came(n, match) for match in own[n]) < scheduled}
    matches = [match for match in league.matches if early.isdisjoint(match.teams)]
    last = max((match.round for match in matches), default=0)
    boards = tuple(Board(n + 1, (None, None), _FORFEIT) for n in range(league.boards))
    for team in sorted(left - early):
        for other in sorted(own.keys() - left):
            for _ in range(cycles - meetings[frozenset((team, other))]):
                matches.append(Match(last := last + 1, (team, other), boards))
    struck_out = [team for team in league.teams if team.number in early]
    if struck_out:
        names = first_few([team.name for team in struck_out])
        text = f"Struck out, for leaving with under half of the matches played: {names}."
        notes.append(assumption("left-early", text))
    teams = tuple(team for team in league.teams if team.number not in early)
    return league._replace(teams=teams, matches=tuple(matches)), struck_out


def _gave_up(team: int, match: Match) -> bool:
    side = match.teams.index(team)
    return all(board.outcomes[side] == model.FORFEIT_LOSS for board in match.boards)


def _came(team: int, match: Match) -> bool:
    return match.boards_to_finish < len(match.boards) and not _gave_up(team, match)


def _team_called(name: str, league: League) -> int:
    names = {team.number: team.name for team in league.teams}
    found = matching_names(names, name)
    if len(found) > 1:
        raise fits_several(name, [names[number] for number in found])
    if not found:
        listed = first_few(list(names.values()), 12)
        raise InputError(f"No team is called {quoted(name)} ({listed}).", "withdrawn_team")
    return found[0]


def _on_matches(league: League, waiting: Sequence[Match]) -> Iterator[Note]:
    names = {team.number: team.name for team in league.teams}

    def listed(matches: Sequence[Match]) -> str:
        each = [f"{names[m.teams[0]]} v {names[m.teams[1]]}, round {m.round}" for m in matches]
        return f"{count(len(matches), 'match')} ({first_few(each)})"

    if short := [m for m in league.matches if m.is_played and len(m.boards) < league.boards]:
        text = f"Fewer than {league.boards} boards in {listed(short)}: a forfeit may be missing."
        yield warning("short-match", text)
    if waiting := [match for match in waiting if names.keys() >= set(match.teams)]:
        yield assumption("matches-to-play", f"Not played yet: {listed(waiting)}.")
    if unfinished := [match for match in league.matches if match.boards_to_finish]:
        text = f"Not finished: {listed(unfinished)}. Match points wait until the result is sure."
        yield assumption("matches-to-finish", text)
