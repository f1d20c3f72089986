"""The largest inputs accepted. Each is far above real use."""

HIGHEST_RATING = 4000
HIGHEST_K = 1000
GAMES_IN_REQUEST = 1000
PENDING_GAMES = 100
