"""Replaying a record of games, in order, to give today's rating list."""
