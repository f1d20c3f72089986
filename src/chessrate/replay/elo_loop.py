"""Elo's loop over a batch of games. It is written so that it can be compiled as it stands."""

import math
from typing import Protocol

from chessrate.model.pool import Batch
from chessrate.replay.ledger import Ledger
from chessrate.systems.elo import League, margin_multiplier

_SUREST = 1e-12


class Watcher(Protocol):
    """For whatever needs more than the figures: seasons, teams, and following a player."""

    def before(self, game: int) -> None:
        """Brings the two sides' ratings up to date."""

    def enter(
        self, table: "Table", game: int, expected: float, surprises: tuple[float, float]
    ) -> None:
        """Enters the game in the table for each player in it."""


class Table:
    """The ledger's figures, for the length of one batch, in which no player is added."""

    def __init__(self, ledger: Ledger, league: League) -> None:
        self.ratings, self.peaks = ledger.ratings, ledger.peaks
        self.wins, self.draws, self.losses = ledger.wins, ledger.draws, ledger.losses
        self.ledger, self.league, self.k = ledger, league, league.k
        self.has_one_rule = not (league.k_new or league.k_top or league.floor)
        self.log_loss = self.brier = 0.0

    def play(self, batch: Batch, watcher: Watcher | None, is_trial: bool) -> None:
        """In a trial of K, it also scores its predictions."""
        firsts, seconds, scores, ratings = batch.first, batch.second, batch.score, self.ratings
        neutral, withheld, advantage = batch.neutral, batch.withheld, self.league.advantage
        margins = batch.margin if self.league.margin else None
        for game in range(len(scores)):
            first, second, score = firsts[game], seconds[game], scores[game]
            if watcher:
                watcher.before(game)
            rating = ratings[first] + (0.0 if neutral and neutral[game] else advantage)
            expected = 1.0 / (1.0 + 10.0 ** ((ratings[second] - rating) / 400.0))
            if is_trial:
                self._score_prediction(expected, score)
            lost = withheld[game] if withheld else 0.0
            ours, theirs = score - expected, expected - (score + lost)
            if margins:
                weight = margin_multiplier(margins[game], score, rating - ratings[second])
                ours, theirs = ours * weight, theirs * weight
            if watcher:
                watcher.enter(self, game, expected, (ours, theirs))
            else:
                self.enter(first, score, ours)
                self.enter(second, 1.0 - score - lost, theirs)

    def enter(self, player: int, score: float, surprise: float) -> None:
        before = self.ratings[player]
        if self.has_one_rule:
            rating = before + self.k * surprise
        else:
            k = self.league.k_for(before, self.ledger.career_games(player))
            rating = self.league.held(before, before + k * surprise)
        self.ratings[player] = rating
        if rating > self.peaks[player]:
            self.peaks[player] = rating
        if score == 1.0:
            self.wins[player] += 1
        elif score:
            self.draws[player] += 1
        else:
            self.losses[player] += 1

    def _score_prediction(self, expected: float, score: float) -> None:
        """A draw counts as half a win and half a loss."""
        chance = min(max(expected, _SUREST), 1.0 - _SUREST)
        self.log_loss -= score * math.log(chance) + (1.0 - score) * math.log(1.0 - chance)
        self.brier += (score - expected) * (score - expected)
