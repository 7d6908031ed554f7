"""Every game, kept in SQLite as it is played. Not public API; docs/files.md has the format."""
