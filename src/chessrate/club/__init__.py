"""A club: its members and games, what a file would change in it, and its ratings."""
