"""The chances in an event that is not over, by playing the rest of it many times."""
