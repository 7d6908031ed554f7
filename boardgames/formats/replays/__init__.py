"""Replays of other Minesweeper programs. A reader gives mouse events, and `simulator` the moves."""
