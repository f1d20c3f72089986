"""The English Chess Federation's monthly rating, as an estimate for fully rated players.

The ECF's help page on ratings has no numbered clauses, so its terms are cited: a "K rating" moves
by Elo's formula, and a "P rating" is a performance.

>>> import chessrate
>>> chessrate.ecf("1643K", "L1679").new_rating
1634
"""
