"""The steps of running a tournament. Each takes the event, and gives the next with what it did."""
