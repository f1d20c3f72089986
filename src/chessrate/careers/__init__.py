"""One player's record, from their games to their rating on every list."""
