"""Minesweeper's files: layouts, positions, and the replays of other programs."""
