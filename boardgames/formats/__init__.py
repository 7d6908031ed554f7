"""Readers and writers of game files. Only `files` is public; docs/formats.md has the formats."""
