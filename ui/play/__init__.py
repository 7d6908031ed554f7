"""The page on which a game is played. It names no game."""
