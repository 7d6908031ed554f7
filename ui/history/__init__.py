"""The History page: the list of games, and each game's statistics. It names no game."""
