"""The files that hold a game. Not public API; docs/files.md has the formats."""
