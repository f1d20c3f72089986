"""Tables of teams: those that meet in matches, and schools that total their best players."""
