"""The stored games as a table that reads only the rows which are looked at."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractTableModel, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QIcon

from boardgames.history.errors import HistoryError
from boardgames.history.store import Selection, Store
from boardgames.history.summary import Summary
from ui.board.model import DISPLAY_ROLE, ROOT, Index
from ui.history.columns import COLUMNS, NUMBERS, cell_text, column_names
from ui.history.parts import ListedGames
from ui.history.thumbnails import picture_key
from ui.widgets.overriding import override

PAGE_ROWS = 100
MOST_PAGES = 20
MOST_PICTURES = 300
MOST_WAITING = 40  # More rows than a screen holds. Those scrolled past are never drawn.


class GamesModel(QAbstractTableModel):
    """The stored games that pass the filters, read from the history a page at a time.

    Thumbnails are drawn one in each turn of the event loop, so the list stays quick.
    """

    failed = Signal(object)  # The `HistoryError` that a row ran into.

    def __init__(
        self,
        parent: QObject,
        games: ListedGames,
        store: Store,
        draw: Callable[[Summary | None], QIcon],
    ) -> None:
        super().__init__(parent)
        self._games = games
        self._store = store
        self._draw = draw
        self._selection = Selection()
        self._count = 0
        self._pages: dict[int, list[Summary]] = {}
        self._pictures: dict[object, QIcon] = {}
        self._waiting: list[int] = []
        self._painter = QTimer(self, singleShot=True, interval=0)
        self._painter.timeout.connect(self._draw_next)

    def select(self, selection: Selection) -> None:
        """Show these games as they are now. Raises `HistoryError`."""
        count = self._store.count(selection)
        self.beginResetModel()
        self._selection = selection
        self._count = count
        self._pages = {}
        self._waiting = []
        self.endResetModel()

    def game(self, row: int) -> Summary | None:
        """The game in a row. `None` if there is no such row, or another window has deleted it."""
        if not 0 <= row < self._count:
            return None
        page, place = divmod(row, PAGE_ROWS)
        if page not in self._pages:
            if len(self._pages) >= MOST_PAGES:
                self._pages.clear()
            try:
                self._pages[page] = self._store.page(self._selection, row - place, PAGE_ROWS)
            except HistoryError as error:
                self._pages[page] = []
                self.failed.emit(error)
        games = self._pages[page]
        return games[place] if place < len(games) else None

    @override
    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self._count

    @override
    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(COLUMNS)

    @override
    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = DISPLAY_ROLE
    ) -> object:
        if orientation is not Qt.Orientation.Horizontal:
            return None
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return self._alignment(section)
        return column_names()[COLUMNS[section]] if role == DISPLAY_ROLE else None

    @override
    def data(self, index: Index, role: int = DISPLAY_ROLE) -> object:
        row, column = index.row(), index.column()
        if role == DISPLAY_ROLE:
            game = self.game(row)
            return (
                None if game is None else cell_text(COLUMNS[column], game, self._games[game.game])
            )
        if role == Qt.ItemDataRole.TextAlignmentRole and index.isValid():
            return self._alignment(column)
        if role == Qt.ItemDataRole.DecorationRole and column == 0:
            return self._picture(row)
        return None

    def _alignment(self, column: int) -> Qt.AlignmentFlag:
        flag = Qt.AlignmentFlag
        side = flag.AlignRight if COLUMNS[column] in NUMBERS else flag.AlignLeft
        return side | flag.AlignVCenter

    def _picture(self, row: int) -> QIcon:
        if (picture := self._pictures.get(picture_key(self.game(row)))) is not None:
            return picture
        if row not in self._waiting:
            self._waiting = [*self._waiting[-MOST_WAITING:], row]
            self._painter.start()
        return self._draw(None)

    def _draw_next(self) -> None:
        if not self._waiting:
            return
        row = self._waiting.pop(0)
        if len(self._pictures) >= MOST_PICTURES:
            self._pictures.clear()
        self._pictures[picture_key(self.game(row))] = self._draw(self.game(row))
        self.dataChanged.emit(self.index(row, 0), self.index(row, 0))
        self._painter.start()
