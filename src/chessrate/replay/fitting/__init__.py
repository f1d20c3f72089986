"""Ratings at which each expected score equals the real one: the Bradley-Terry fit."""
