"""Minesweeper's tab of the statistics."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from boardgames.history.collection import date_of
from boardgames.history.statistics import BoardFigures, BoardType, board_figures, board_types
from boardgames.history.summary import Summary
from boardgames.minesweeper.figures import bbbv_per_second, efficiency
from boardgames.minesweeper.kind import MINESWEEPER
from ui import widgets
from ui.board.wording import date_text
from ui.history.chart import Chart
from ui.history.tab import HistoryTab
from ui.minesweeper.figures import NONE, rate_text, seconds_text, share_text
from ui.minesweeper.presets import board_title, no_guess_title
from ui.runtime.archive import Archive
from ui.widgets.fields import Choice


def _title(board: BoardType) -> str:
    title = board_title(board.width, board.height, board.mines)
    return f"{title}  ·  {no_guess_title(board.no_guess)}" if board.no_guess else title


def _rate(game: Summary) -> float | None:
    return bbbv_per_second(game.bbbv or 0, game.ms)


def _efficiency(game: Summary) -> float | None:
    return efficiency(game.bbbv or 0, game.move_count)


def _table(heads: list[str], rows: list[list[str]], when_empty: str) -> QWidget:
    card = widgets.card()
    grid = QGridLayout(card)
    grid.setContentsMargins(14, 18, 14, 12)
    grid.setHorizontalSpacing(14)
    grid.setVerticalSpacing(10)
    for y, row in enumerate([heads, *rows]):
        for x, text in enumerate(row):
            label = widgets.label(text, bold=y == 0 and x == 0, muted=y == 0 and x > 0)
            grid.addWidget(label, y, x, Qt.AlignmentFlag.AlignRight)
    if not rows:
        promise = widgets.paragraph(when_empty, muted=True)
        promise.setAlignment(Qt.AlignmentFlag.AlignCenter)
        grid.addWidget(promise, 1, 0, 1, len(heads))
    grid.setRowStretch(len(rows) + 1, 1)
    return card


# What the chart can show: a game's value, and how that is written.
Measure = tuple[Callable[[Summary], float | None], Callable[[float], str]]


class MinesweeperStatistics(HistoryTab):
    """The figures, the best times and the progress on one board type at a time."""

    def __init__(self, archive: Archive) -> None:
        super().__init__(archive)
        self._wins: list[Summary] = []
        self._board: Choice[BoardType | None] = Choice({None: ""}, None)
        self._board.setAccessibleName(self.tr("Board"))
        self._board.activated.connect(self.refresh)
        self._assisted = widgets.label(muted=True)
        top = widgets.row(spacing=12)
        top.addWidget(self._board)
        top.addWidget(self._assisted, stretch=1)

        figures = widgets.column(spacing=6)
        self._values: list[QLabel] = []
        for names in (
            (self.tr("Games"), self.tr("Win rate"), self.tr("Streak"), self.tr("Best streak")),
            (
                self.tr("Best time"),
                self.tr("Mean 3BV"),
                self.tr("Best 3BV/s"),
                self.tr("Best efficiency"),
            ),
        ):
            cards = widgets.row(spacing=6)
            self._values += [widgets.add_figure(cards, name, scale=1.45) for name in names]
            figures.addLayout(cards)

        measures: dict[Measure, str] = {
            (lambda game: game.ms, seconds_text): self.tr("Time"),
            (_rate, rate_text): self.tr("3BV/s"),
            (_efficiency, share_text): self.tr("Efficiency"),
        }
        self._measure = Choice(measures, next(iter(measures)))
        self._measure.setAccessibleName(self.tr("Chart of"))
        self._measure.currentIndexChanged.connect(self._draw)
        self._chart = Chart(self.tr("Your wins will appear here."))
        heading = widgets.row()
        heading.addWidget(widgets.label(self.tr("Latest wins"), bold=True), stretch=1)
        heading.addWidget(self._measure)
        progress = widgets.card()
        lines = widgets.column(progress, margin=12)
        lines.addLayout(heading)
        lines.addWidget(self._chart, stretch=1)
        self._times = QWidget()
        self._bottom = widgets.row(spacing=6)
        self._bottom.addWidget(progress, stretch=1)
        self._bottom.addWidget(self._times)

        body = self._scrolling_body()
        body.addLayout(top)
        body.addLayout(figures)
        body.addLayout(self._bottom, stretch=1)

    def _when_empty(self) -> str:
        return self.tr("Your Minesweeper results will appear here.")

    def _read(self) -> bool:
        boards = self._archive.database.read(partial(board_types, game=MINESWEEPER.name))
        if not boards:
            return False
        chosen = self._board.value()
        board = chosen if chosen is not None and chosen in boards else boards[0]
        self._board.offer({played: _title(played) for played in boards}, board)
        self._show(self._archive.database.read(partial(board_figures, board=board)))
        return True

    def _show(self, figures: BoardFigures) -> None:
        left_out = self.tr("Assisted games, left out: {0}").format(figures.assisted)
        self._assisted.setText(left_out if figures.assisted else "")
        texts = (
            str(figures.games),
            share_text(figures.wins / figures.games if figures.games else None),
            str(figures.streak),
            str(figures.best_streak),
            seconds_text(figures.best_times[0].ms) if figures.best_times else NONE,
            NONE if figures.mean_bbbv is None else f"{figures.mean_bbbv:.1f}",
            rate_text(figures.best_rate),
            share_text(figures.best_efficiency),
        )
        for label, text in zip(self._values, texts, strict=True):
            label.setText(text)

        heads = [self.tr("Best times"), self.tr("3BV"), self.tr("3BV/s"), self.tr("Date")]
        rows = [
            [seconds_text(win.ms), str(win.bbbv), rate_text(_rate(win)), date_text(date_of(win))[0]]
            for win in figures.best_times
        ]
        table = _table(heads, rows, self.tr("Your quickest wins will appear here."))
        self._times = widgets.replace(self._bottom, self._times, table)
        self._wins = figures.recent_wins
        self._draw()

    def _draw(self) -> None:
        value_of, write = self._measure.value()
        self._chart.plot([value for value in map(value_of, self._wins) if value is not None], write)
