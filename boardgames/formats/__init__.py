"""The files that hold a game. Only `files` is public; docs/formats.md has the formats."""
