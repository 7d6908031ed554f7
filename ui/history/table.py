"""The view of the list of games, which sorts by a click on a heading or from a menu."""

from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QAction, QActionGroup, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from boardgames.history.store import Order
from ui.history.model import ORDERS, GamesModel
from ui.widgets.overriding import override

THUMBNAIL_SIDE = 48
DIGITS = (12, 11, 8, 9)  # The widths of the columns after the first.
ROOMY_DIGITS = 72


class GamesTable(QTableView):
    """The view of the list of games. Choosing an order a second time reverses it."""

    order_changed = Signal()

    def __init__(self, model: GamesModel) -> None:
        super().__init__(showGrid=False)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.setAccessibleName(self.tr("Games"))
        self.setModel(model)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setIconSize(QSize(THUMBNAIL_SIDE, THUMBNAIL_SIDE))
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(THUMBNAIL_SIDE + 10)
        self._digit = self.fontMetrics().horizontalAdvance("0")
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for column, digits in enumerate(DIGITS, start=1):
            header.resizeSection(column, digits * self._digit)

        self.sort_actions: list[QAction] = []
        group = QActionGroup(self)
        for column in range(len(ORDERS)):
            name = model.headerData(column, Qt.Orientation.Horizontal)
            action = group.addAction(self.tr("Sort by {0}").format(name))
            action.setCheckable(True)
            action.triggered.connect(partial(self._sort_by, column))
            self.sort_actions.append(action)
        header.sortIndicatorChanged.connect(self._follow_header)
        header.setSortIndicator(ORDERS.index(Order.STARTED), Qt.SortOrder.DescendingOrder)
        header.setSortIndicatorShown(True)

    @property
    def order(self) -> Order:
        """What the list is sorted by."""
        return ORDERS[self.horizontalHeader().sortIndicatorSection()]

    @property
    def is_descending(self) -> bool:
        """Whether the greatest or latest comes first."""
        return self.horizontalHeader().sortIndicatorOrder() is Qt.SortOrder.DescendingOrder

    def _sort_by(self, column: int, _checked: bool = True) -> None:
        reverses = ORDERS[column] is self.order and not self.is_descending
        way = Qt.SortOrder.DescendingOrder if reverses else Qt.SortOrder.AscendingOrder
        self.horizontalHeader().setSortIndicator(column, way)

    def _follow_header(self, column: int) -> None:
        self.sort_actions[column].setChecked(True)
        self.order_changed.emit()

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setColumnHidden(ORDERS.index(Order.MOVES), self.width() < ROOMY_DIGITS * self._digit)
        super().resizeEvent(event)
