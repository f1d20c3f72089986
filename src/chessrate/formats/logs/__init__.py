"""One player's games, from a log of them or from any file that has them."""
