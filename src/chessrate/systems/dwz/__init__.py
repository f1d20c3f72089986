"""The Deutscher Schachbund's DWZ, by the Wertungsordnung of 8 June 2026 and the one before it.

R0 is the rating before the event, W the score, and We the expected score. The 2026 text itself was
not found, so its clauses are numbered as a secondary source quotes them.

>>> import chessrate
>>> games = "W1806 W1907 W1954 W2025 L2212 W2061 W1944"
>>> chessrate.dwz("2080-16", games, date="2026-07-19").new_rating
2121
"""
