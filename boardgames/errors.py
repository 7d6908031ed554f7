"""What the rules refuse. Each message names its cause in one line."""


class SetupError(ValueError):
    """No game can be played with this size, mine count or layout."""


class IllegalMoveError(ValueError):
    """The rules refuse this move. The game is left as it was."""


class OffBoardError(IllegalMoveError):
    """The cell or point lies outside the board."""


class OccupiedError(IllegalMoveError):
    """The point already holds a stone."""


class GameOverError(IllegalMoveError):
    """The game has already ended."""
