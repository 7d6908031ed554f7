"""The computer opponent. docs/engine.md tells how it works."""

from boardgames.gomoku.engine.engine import Engine

__all__ = ["Engine"]
