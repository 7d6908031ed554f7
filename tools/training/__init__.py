"""Trains the Gomoku engine's network by self-play."""
