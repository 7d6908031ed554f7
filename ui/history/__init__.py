"""The History page: the list of games, their statistics, and the replay."""
