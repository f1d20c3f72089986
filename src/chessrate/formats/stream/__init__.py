"""Long records of games, read a batch at a time so that memory does not grow with them."""
