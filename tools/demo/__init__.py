"""Plays the app on a virtual screen, and films it."""
