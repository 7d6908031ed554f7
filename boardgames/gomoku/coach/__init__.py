"""Hints, proofs, analysis and the review: what the engine finds, as facts to tell a player."""
