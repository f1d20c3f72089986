"""US Chess ratings, from Glickman and Doan, "The US Chess Rating system" (26 July 2025).

Section numbers are that paper's. R0 is the rating before the event, N the games behind it,
N' the effective games, m the rated games in the section, and S the score in them.

>>> from datetime import date
>>> from chessrate.model.game import Game
>>> from chessrate.systems.uschess.entrant import Conditions, Entrant
>>> from chessrate.systems.uschess.section import five_steps
>>> day = date(2026, 1, 10)
>>> entrants = {1: Entrant(1500), 2: Entrant(1500)}
>>> games = {1: [Game(None, 1, opponent_number=2)], 2: [Game(None, 0, opponent_number=1)]}
>>> round(five_steps(entrants, games, Conditions("regular", day, day))[1].rating)
1521
"""
