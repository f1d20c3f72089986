"""The Chess Federation of Canada's rating, as an estimate for established players.

The handbook itself was not found. Its sections 413 and 414 are followed as the CFC's members quote
them, and the bonus as the governors' motion of 2012 words it.

>>> import chessrate
>>> chessrate.cfc(1450, "W1237 W1511 W1214 W1441 L1579 L2133", peak=1600).new_rating
1496
"""
