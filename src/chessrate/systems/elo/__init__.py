"""Plain Elo: each game moves the rating by K x (score - expected score).

>>> from chessrate.model.game import Game
>>> from chessrate.systems.elo.rating import Entrant, rate
>>> rate(Entrant(1500), [Game(1600, 1)]).new_rating
1520
"""
