"""The largest inputs accepted. Each is far above real use."""

HIGHEST_RATING = 4000
HIGHEST_K = 1000
GAMES_IN_REQUEST = 1000
PENDING_GAMES = 100

MEBIBYTE = 2**20
TOURNAMENT_BYTES = 64 * MEBIBYTE
"""All the files of one call to `rate`, unpacked."""
WORKBOOK_BYTES = 128 * MEBIBYTE
STREAMED_BYTES = 2**20 * MEBIBYTE
UNPACKED_BYTES, UNPACKED_RATIO = 128 * MEBIBYTE, 100
"""A file may unpack to this size, or to this many times its own if that is more."""
REQUEST_BYTES = 32 * MEBIBYTE
ARCHIVE_DEPTH = 3
FILES = 50_000
LINE_LENGTH = 100_000
PGN_GAME_LENGTH = 2 * MEBIBYTE
TABLE_COLUMNS = 1000
TABLE_CELLS = 2_000_000
EVENTS = 5000
PLAYERS = 20_000
ENTRIES = 2000
"""In a section that is paired here. The engine's memory grows with their square."""
ROUNDS = 500
TOURNAMENT_GAMES = 200_000
LIST_BYTES = 2048 * MEBIBYTE
LISTED_PLAYERS = 10_000_000
NORM_ROUNDS = 30
PRIZES, PRIZE_CATEGORIES = 1000, 50
TIEBREAKS = 30
HISTORY_PLAYERS = 2_500_000
SORTED_GAMES = 3_000_000
"""Games that have to be held in memory to be put in order. Files in order have no limit."""
