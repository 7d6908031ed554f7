"""The list of games, for all that needs no screen. `ui/app.py` lists their screen parts."""

from boardgames.core.kind import SomeKind
from boardgames.gomoku.kind import GOMOKU
from boardgames.minesweeper.kind import MINESWEEPER

GAMES: dict[str, SomeKind] = {kind.name: kind for kind in (MINESWEEPER, GOMOKU)}
