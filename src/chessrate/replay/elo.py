"""Elo, updated after every game."""

from collections.abc import Sequence
from math import log

from chessrate.model.errors import InputError
from chessrate.model.history_results import KTrial
from chessrate.model.pool import Batch
from chessrate.replay.ledger import Ledger
from chessrate.systems.elo import League, margin_multiplier
from chessrate.systems.logistic import expected_score

_SUREST = 1e-12


class EloEngine:
    def __init__(self, ledger: Ledger, league: League, *, is_on_trial: bool = False) -> None:
        self.ledger, self._league, self._is_on_trial = ledger, league, is_on_trial
        self._seasons: dict[int, str] = {}
        self._log_loss = self._brier = 0.0

    def play(self, batch: Batch) -> None:
        league, ledger = self._league, self.ledger
        ledger.make_room()
        has_extras = league.k_new or league.k_top or league.floor or league.margin or league.regress
        is_followed = self._is_on_trial or ledger.courses
        if has_extras or is_followed or ledger.roster.teams or (league.advantage and batch.neutral):
            self.play_plainly(batch)
        else:
            play_fixed_k(ledger, batch, league.k, league.advantage)

    def play_plainly(self, batch: Batch) -> None:
        league, ledger = self._league, self.ledger
        if league.margin and batch.margin is None:
            raise InputError(
                "--margin needs both sides' scores, in columns such as score1 and score2.", "margin"
            )
        if league.regress and batch.season is None:
            raise InputError("--regress needs a season column.", "regress")
        for game, (first, second, score, when) in enumerate(zip(*batch[:4], strict=True)):
            ledger.games += 1
            ours, theirs = ledger.roster.members(first), ledger.roster.members(second)
            if league.regress and batch.season:
                self._start_season((*ours, *theirs), batch.season[game])
            advantage = 0 if batch.neutral and batch.neutral[game] else league.advantage
            rating, other = self._mean(ours) + advantage, self._mean(theirs)
            expected = expected_score(rating, other)
            if self._is_on_trial:
                self._mark(expected, score)
            surprise = score - expected
            if league.margin and batch.margin:
                surprise *= margin_multiplier(batch.margin[game], score, rating - other)
            for player in ours:
                self._update(player, second, score, when, surprise)
            for player in theirs:
                self._update(player, first, 1 - score, when, -surprise)

    def finish(self) -> None:
        self.ledger.make_room()

    def trial(self) -> KTrial:
        games = self.ledger.games or 1
        return KTrial(self._league.k, self._log_loss / games, self._brier / games)

    def _mean(self, players: Sequence[int]) -> float:
        return sum([self.ledger.ratings[player] for player in players]) / len(players)

    def _start_season(self, players: Sequence[int], season: str) -> None:
        for player in players if season else ():
            if self._seasons.setdefault(player, season) != season:
                self._seasons[player] = season
                self.ledger.ratings[player] = self._league.regressed(self.ledger.ratings[player])

    def _update(self, player: int, opponent: int, score: float, when: int, surprise: float) -> None:
        ledger, before = self.ledger, self.ledger.ratings[player]
        k = self._league.k_for(before, ledger.career_games(player))
        ledger.enter_game(player, opponent, score, when)
        ledger.move(player, self._league.held(before, before + k * surprise))

    def _mark(self, expected: float, score: float) -> None:
        """A draw counts as half a win and half a loss."""
        chance = min(max(expected, _SUREST), 1 - _SUREST)
        self._log_loss -= score * log(chance) + (1 - score) * log(1 - chance)
        self._brier += (score - expected) ** 2


def play_fixed_k(ledger: Ledger, batch: Batch, k: float, advantage: float) -> None:
    """The loop in which a large archive spends its time: one K, and nothing else.

    A test holds it to its reference implementation, EloEngine.play_plainly.
    """
    ratings, peaks = ledger.ratings, ledger.peaks
    wins, draws, losses = ledger.wins, ledger.draws, ledger.losses
    k, advantage = float(k), float(advantage)
    for a, b, score in zip(batch.first, batch.second, batch.score, strict=True):
        rating_a = ratings[a]
        rating_b = ratings[b]
        change = k * (score - 1.0 / (1.0 + 10.0 ** ((rating_b - (rating_a + advantage)) / 400.0)))
        ratings[a] = rating_a = rating_a + change
        ratings[b] = rating_b = rating_b - change
        if change > 0.0:
            if rating_a > peaks[a]:
                peaks[a] = rating_a
        elif rating_b > peaks[b]:
            peaks[b] = rating_b
        if score == 1.0:
            wins[a] += 1
            losses[b] += 1
        elif score == 0.0:
            losses[a] += 1
            wins[b] += 1
        else:
            draws[a] += 1
            draws[b] += 1
    ledger.games += len(batch.score)
