"""The loop in which a large archive spends its time: Elo with one K and nothing else.

It touches only flat arrays of numbers, so compiled code could take its place. Its plain twin is
EloEngine.play_plainly, and a test holds the two to the same results.
"""

from chessrate.model.batch import Batch
from chessrate.replay.ledger import Ledger


def play_fixed_k(ledger: Ledger, batch: Batch, k: float, advantage: float) -> None:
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
