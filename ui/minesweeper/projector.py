"""The hand and the counters in a Minesweeper replay."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QPainter

from boardgames.core.game import last_ms
from boardgames.formats.saved import SavedGame
from boardgames.minesweeper.mouse.recording import Recording
from ui.board.area import BoardArea
from ui.board.window_fit import WindowFit
from ui.minesweeper.counters import CountersCard
from ui.minesweeper.model import MinesweeperModel, RecordedHand
from ui.minesweeper.settings import CELL_SIDE, SHOW_COUNTERS, SHOW_PATH
from ui.settings.store import Settings
from ui.settings.switches import switch_action


class MinesweeperProjector(QObject):
    """Shows the pointer, the cells that it presses, and if the player asks, its path."""

    def __init__(
        self, area: BoardArea[MinesweeperModel], saved: SavedGame, settings: Settings
    ) -> None:
        super().__init__(area)
        self._area = area
        self._settings = settings
        self._recording = Recording(saved.record)
        self._moment: tuple[int, int | None] = 0, None
        self._card = CountersCard(settings)
        area.add_above_notice(self._card)
        self._window_fit = WindowFit(area.view)
        area.view.setRenderHint(QPainter.RenderHint.Antialiasing)
        path = switch_action(self, self.tr("P&ath"), settings, SHOW_PATH, "A", "path")
        path.setEnabled(self._recording.is_traced)
        counters = switch_action(
            self, self.tr("&Counters"), settings, SHOW_COUNTERS, "C", "counters"
        )
        self.view_actions = [counters, path]
        settings.changed.connect(self._refresh)

    def project(self, moves: int, ms: int | None) -> None:
        """Show the hand after so many moves, at a time on the clock or else at the last of them."""
        self._moment = moves, ms
        self._refresh()

    def _refresh(self) -> None:
        recording, model = self._recording, self._area.model
        game = model.session.game
        moves, ms = self._moment
        events = len(recording.trace.times) if game.is_over else recording.events_at(moves, ms)
        if recording.is_traced:
            pressed = recording.pressed_cells(game, events)
            shows_path = self._settings[SHOW_PATH]
            model.hand_shown.emit(RecordedHand(recording.trace, events, pressed, shows_path))
        is_on = self._settings[SHOW_COUNTERS]
        self._window_fit.fix_side(self._settings[CELL_SIDE], is_tall=is_on)
        self._card.setVisible(is_on)
        self._area.panel.setVisible(not is_on)  # They tell much the same, and room is short.
        if is_on:
            effort = recording.effort(events, last_ms(game.moves) if ms is None else max(ms, 0))
            self._card.show_values(effort, recording.counters(moves, effort))
