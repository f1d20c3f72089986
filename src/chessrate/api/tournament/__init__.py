"""Where a tournament from a file meets the rating rules."""
