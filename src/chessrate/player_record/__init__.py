"""One player's record, as the page stores it, and what can be added to it."""
