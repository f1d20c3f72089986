"""A running tournament's file: a TRF, with comments for what a TRF has no record for."""
