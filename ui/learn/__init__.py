"""The Practice page. It names no game."""
