"""The card that gives an explanation, and marks its cells on the board."""

from collections.abc import Callable

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame

from ui import widgets
from ui.board.area import SomeArea
from ui.board.badges import Badge
from ui.board.explanation import Explanation
from ui.widgets import speech
from ui.widgets.notice import breakable


class ExplanationCard(QFrame):
    """Gives an explanation above the notice, and marks its cells on the board.

    With `on_close`, it has a button that calls that.
    """

    def __init__(self, area: SomeArea, on_close: Callable[[], object] | None = None) -> None:
        super().__init__()
        self.setObjectName("card")
        self.setProperty("active", True)
        self._area = area
        self._badge = Badge()
        self._title = widgets.label(scale=1.15, bold=True)
        self._title.setWordWrap(True)
        self._text = widgets.paragraph()
        top = widgets.row(spacing=6)
        top.addWidget(self._badge)
        top.addWidget(self._title, stretch=1)
        if on_close is not None:
            close = widgets.action(self, self.tr("Close"), on_close, ["Esc"], "close")
            self.addAction(close)
            top.addWidget(widgets.ActionButton(close, "flat", caption=False))
        self._body = widgets.column(self, margin=12)
        self._body.addLayout(top)
        self._body.addWidget(self._text)
        self.hide()
        area.add_above_notice(self)

    def add_button(self, action: QAction) -> None:
        """Add a button for an action below the text."""
        self._body.addWidget(widgets.ActionButton(action, "accented"))

    def explain(self, explanation: Explanation) -> None:
        """Show an explanation in place of the last, and read it to a screen reader."""
        area = self._area
        self._badge.show_tone(explanation.tone)
        self._title.setText(explanation.title)
        self._text.setText(breakable(explanation.text))
        self.setAccessibleName(explanation.title)
        self.setAccessibleDescription(explanation.text)
        area.model.annotate(explanation.marks)
        if explanation.focus is not None:
            area.scene.bring_into_view(explanation.focus)
        self.show()
        speech.say(self, f"{explanation.title}. {explanation.text}")
        area.scroller.reveal(self)

    def dismiss(self) -> None:
        """Hide the card, and clear its marks from the board."""
        self._area.model.annotate({})
        self.hide()
