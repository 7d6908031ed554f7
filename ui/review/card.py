"""The card that gives an explanation, and marks its cells on the board."""

from collections.abc import Callable

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame

from ui import speech, widgets
from ui.notice import breakable
from ui.page import BoardPage
from ui.review.badges import Badge
from ui.review.coach import Explanation


class ExplanationCard(QFrame):
    """It stands above the page's notice. With `on_close`, it has a button that calls that."""

    def __init__(self, page: BoardPage, on_close: Callable[[], object] | None = None) -> None:
        super().__init__()
        self.setObjectName("card")
        self.setProperty("active", True)
        self._page = page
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
        page.side.insertWidget(page.side.indexOf(page.notice), self)

    def add_button(self, action: QAction) -> None:
        self._body.addWidget(widgets.ActionButton(action, "accented"))

    def explain(self, explanation: Explanation) -> None:
        page = self._page
        self._badge.show_tone(explanation.tone)
        self._title.setText(explanation.title)
        self._text.setText(breakable(explanation.text))
        self.setAccessibleName(explanation.title)
        self.setAccessibleDescription(explanation.text)
        page.model.annotate(explanation.marks)
        if explanation.focus is not None:
            page.view.board.bring_into_view(explanation.focus)
        self.show()
        speech.say(self, f"{explanation.title}. {explanation.text}")
        page.scroller.reveal(self)

    def dismiss(self) -> None:
        self._page.model.annotate({})
        self.hide()
