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
# The least that rates a PGN: no checks, dates, peaks or records, and tags in one order.
BARE_PGN_LOOP = r"""
import json, re, sys
def main():
    ratings, scores = {}, {"1-0": 1.0, "1/2-1/2": 0.5, "0-1": 0.0}
    tags = re.compile(r'\[White "([^"]*)"]\n\[Black "([^"]*)"]\n\[Result "([^"]*)"')
    file, rest = open(sys.argv[1]), ""
    while piece := file.read(128 * 1024):
        whole, _, rest = (rest + piece).rpartition("\n\n")
        for white, black, result in tags.findall(whole):
            a, b = ratings.get(white, 1500.0), ratings.get(black, 1500.0)
            change = 32 * (scores[result] - 1 / (1 + 10 ** ((b - a) / 400)))
            ratings[white], ratings[black] = a + change, b - change
    print(json.dumps(ratings))
main()
"""

# The second argument is month or game: what makes a rating period.
GLICKO2 = """
import csv, sys
from collections import defaultdict
from itertools import groupby
from glicko2 import Player
players, scores = defaultdict(Player), {"1-0": 1, "0-1": 0, "1/2-1/2": 0.5}
rows, by_month = csv.reader(open(sys.argv[1])), sys.argv[2] == "month"
next(rows)
for _, period in groupby(enumerate(rows), lambda row: row[1][0][:7] if by_month else row[0]):
    met = defaultdict(list)
    for _, (_, white, black, result) in period:
        met[white].append((players[black].rating, players[black].rd, scores[result]))
        met[black].append((players[white].rating, players[white].rd, 1 - scores[result]))
    for name, games in met.items():
        players[name].update_player(*zip(*games))
    for name in players.keys() - met.keys() if by_month else ():
        players[name].did_not_compete()
print(max(player.rating for player in players.values()))
"""
