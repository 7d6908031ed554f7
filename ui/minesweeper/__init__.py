"""Minesweeper on the screen."""
