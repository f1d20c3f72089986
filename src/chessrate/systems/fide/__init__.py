"""FIDE ratings: Handbook B.02, and its chapter for rapid and blitz.

Clause numbers are those of the standard regulations of 1 March 2024, unless marked.
All arithmetic is in whole numbers: scores are hundredths of a point.

>>> from datetime import date
>>> from chessrate.model.game import Game
>>> from chessrate.systems.fide.period import Event, Period, Entrant
>>> from chessrate.systems.fide.rating import rate
>>> event = Event(date(2026, 1, 10), [Game(1700, 1)])
>>> rate(Entrant(1600, k=20), Period("standard", [event])).new_rating
1613
"""
