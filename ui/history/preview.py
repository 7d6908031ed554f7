"""The last position of the chosen game."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QPixmap, QShowEvent
from PySide6.QtWidgets import QLabel

from boardgames.history.summary import Summary
from ui.history.thumbnails import picture_key
from ui.widgets.overriding import override

SIDE = 200


class Preview(QLabel):
    """A picture of the chosen game.

    It is drawn a moment after the choice, so that holding an arrow key draws no game it passes.
    """

    def __init__(self, draw: Callable[[Summary | None, int], QPixmap]) -> None:
        super().__init__()
        self._draw = draw
        self._game: Summary | None = None
        self.setFixedSize(SIDE, SIDE)
        self._drawn: object = None
        self._timer = QTimer(self, singleShot=True, interval=30)
        self._timer.timeout.connect(self._redraw)

    def show_game(self, game: Summary | None) -> None:
        """Draw this game soon, or with `None` a blank."""
        self._game = game
        self._timer.start()

    def _redraw(self) -> None:
        key = picture_key(self._game), self.devicePixelRatioF()
        if key != self._drawn and self.isVisible():
            self._drawn = key
            self.setPixmap(self._draw(self._game, SIDE))

    @override
    def showEvent(self, _event: QShowEvent) -> None:
        self._timer.start()

    @override
    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.StyleChange and self._game is not None:
            self._timer.start()  # It is in the old look.
        super().changeEvent(event)
