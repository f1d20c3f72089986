"""The games in a set of files, each once: as tournaments, as a pool, or as a player's log."""
