"""Hints and the review: what the solver finds, as facts to tell a player."""
