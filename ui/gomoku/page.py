"""The Gomoku page."""

from typing import TYPE_CHECKING, cast

from boardgames.gomoku import Gomoku, LostTurn, Move, Stone
from boardgames.gomoku.board import point_name
from boardgames.history.journal import Clocks
from ui import widgets
from ui.archive import Archive
from ui.board.model import Hold
from ui.entry import GameEntry
from ui.game_page import GamePage
from ui.gomoku.model import GomokuModel
from ui.gomoku.panel import player_name
from ui.gomoku.scene import GomokuScene
from ui.gomoku.settings import BOARD, MOVE_NUMBERS, TURN_SECONDS
from ui.settings import Settings

if TYPE_CHECKING:
    from ui.end_dialog import Figures


class GomokuPage(GamePage):
    """The board and its panel, with undo and redo, and the notices of both players."""

    model: GomokuModel

    def __init__(self, entry: GameEntry, settings: Settings, archive: Archive) -> None:
        super().__init__(entry, settings, archive)
        model = self.model
        self._redo = widgets.action(
            self, self.tr("Re&do"), model.redo, ["Ctrl+Shift+Z", "Ctrl+Y"], "redo"
        )
        self._numbers = widgets.action(self, self.tr("Move &Numbers"), self._store_numbers, ["N"])
        self._numbers.setCheckable(True)
        self.play_actions += [self.undo_action, self._redo, self.pause_action]
        self.panel.body.addWidget(widgets.tool_row(self.play_actions))
        self.play_actions.append(self.replay_action)
        self.view_actions.append(self._numbers)

        model.rejected.connect(self._warn_occupied)
        model.turn_lost.connect(self._tell_lost_turn)
        model.undone.connect(self._tell_undone)
        self._follow_settings({MOVE_NUMBERS})

    def _create_game(self, seed: int | None) -> Gomoku:
        return Gomoku(*self.settings[BOARD].size)

    def _fresh_clocks(self) -> Clocks:
        return Clocks(turn_limit=self.settings[TURN_SECONDS])

    def _figures(self) -> "Figures":
        from ui.end_dialog import Figures

        moves = self.model.record.moves
        lost = sum(isinstance(move, LostTurn) for move in moves)
        values = {
            self.tr("Time"): widgets.clock_text(self.model.clocks.ms // 1000),
            self.tr("Stones"): str(len(moves) - lost),
            self.tr("Lost turns"): str(lost),
        }
        return Figures(values)

    def _store_numbers(self) -> None:
        self.settings.store({MOVE_NUMBERS: self._numbers.isChecked()})

    def _follow_settings(self, changed: set[object]) -> None:
        if MOVE_NUMBERS in changed:
            self._numbers.setChecked(self.settings[MOVE_NUMBERS])
            cast("GomokuScene", self.view.board).show_numbers(self.settings[MOVE_NUMBERS])
        if TURN_SECONDS in changed:
            self.model.set_turn_limit(self.settings[TURN_SECONDS])
        if BOARD in changed:
            self._change_board()

    def _follow_model(self) -> None:
        super()._follow_model()
        self._redo.setEnabled(self.model.can_redo)

    def _warn_occupied(self, x: int, y: int) -> None:
        text = self.tr("{0} is occupied. {1}, choose an empty point.")
        point = point_name((x, y), self.model.size)
        self.notice.tell(text.format(point, player_name(self.model.turn)), warning=True)

    def _tell_lost_turn(self, player: Stone) -> None:
        if self.model.is_held(Hold.PAUSED):
            text = self.tr("Four turns in a row ran out of time, so the game has paused itself.")
        else:
            text = self.tr("{0} ran out of time and lost the turn. {1}, it is your move.")
        self.notice.tell(text.format(player_name(player), player_name(player.other)))

    def _tell_undone(self, move: Move) -> None:
        # Nothing on the board shows that a lost turn was taken back.
        if isinstance(move, LostTurn):
            text = self.tr("{0} has the lost turn back.")
            self.notice.tell(text.format(player_name(self.model.turn)))
        else:
            self.notice.hide()
