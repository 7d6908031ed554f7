"""Gomoku on the screen."""
