"""What the tabs of the History page share."""

from abc import abstractmethod

from PySide6.QtWidgets import QVBoxLayout, QWidget

from boardgames.history.errors import HistoryError
from ui import widgets
from ui.runtime.archive import Archive
from ui.widgets.placeholder import Placeholder
from ui.widgets.scroller import Scroller


class HistoryTab(QWidget):
    """Reads the history when asked. With nothing to show, it says why in place of its `body`."""

    def __init__(self, archive: Archive) -> None:
        super().__init__()
        self._archive = archive
        self.scroller: Scroller | None = None
        self._content = QWidget()
        self.body = widgets.column(self._content)
        self._excuse = Placeholder("history")
        layout = widgets.column(self)
        layout.addWidget(self._content)
        layout.addWidget(self._excuse)

    def refresh(self) -> None:
        """Read the history again, and show what it holds now."""
        try:
            self._show_excuse("" if self._read() else self._when_empty())
        except HistoryError as error:
            self._show_error(error)

    @abstractmethod
    def _read(self) -> bool:
        """Fill the body from the history, and say whether there was anything."""

    @abstractmethod
    def _when_empty(self) -> str:
        """What will appear here."""

    def _scrolling_body(self) -> QVBoxLayout:
        """For a tab of figures, which may not all fit."""
        content = QWidget()
        self.scroller = Scroller(self, content)
        self.body.addWidget(self.scroller)
        return widgets.column(content)

    def _show_error(self, error: HistoryError) -> None:
        self._show_excuse(self.tr("No games can be shown: {0}").format(self._archive.cause(error)))

    def _show_excuse(self, text: str) -> None:
        self._excuse.tell(text)
        self._content.setVisible(not text)
