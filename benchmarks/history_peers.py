"""The programs that `history` is timed against. Each reads a file and prints JSON."""

BARE_LOOP = """
import csv, json, sys
def main():
    ratings, scores = {}, {"1-0": 1.0, "1/2-1/2": 0.5, "0-1": 0.0}
    rows = csv.reader(open(sys.argv[1], newline=""))
    next(rows)
    for _, white, black, result in rows:
        a, b = ratings.get(white, 1500.0), ratings.get(black, 1500.0)
        change = 32 * (scores[result] - 1 / (1 + 10 ** ((b - a) / 400)))
        ratings[white], ratings[black] = a + change, b - change
    print(json.dumps(ratings))
main()
"""
EVALICA = """
import json, sys, evalica, pandas
games = pandas.read_csv(sys.argv[1])
winners = {"1-0": evalica.Winner.X, "1/2-1/2": evalica.Winner.Draw, "0-1": evalica.Winner.Y}
outcomes = games["result"].map(winners)
result = evalica.elo(games["white"], games["black"], outcomes, initial=1500, k=32)
print(json.dumps(result.scores.to_dict()))
"""
ELOTE = """
import collections, csv, json, sys, elote
players = collections.defaultdict(lambda: elote.EloCompetitor(initial_rating=1500, k_factor=32))
rows = csv.reader(open(sys.argv[1], newline=""))
next(rows)
for _, white, black, result in rows:
    a, b = players[white], players[black]
    a.beat(b) if result == "1-0" else b.beat(a) if result == "0-1" else a.tied(b)
print(json.dumps({name: player.rating for name, player in players.items()}))
"""
PYTHON_CHESS = """
import sys, chess.pgn
file, games = open(sys.argv[1]), 0
while chess.pgn.read_headers(file):
    games += 1
print(games)
"""
