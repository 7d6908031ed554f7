"""A free board, with the engine's best few moves beside it."""

from functools import partial
from typing import Any, cast

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QPushButton

from boardgames import IllegalMoveError, Record
from boardgames.formats.saved import SavedGame
from boardgames.gomoku import Gomoku, LostTurn, Move, Place, Stone
from boardgames.gomoku.board import point_name
from boardgames.gomoku.coach import editing
from boardgames.gomoku.coach.analyst import GLANCE, STUDY, Analyst, Look
from boardgames.gomoku.engine.position import Position
from boardgames.support.progress import Progress
from ui import widgets
from ui.board.model import Hold
from ui.entry import GameEntry
from ui.forms import Choice
from ui.gomoku.marks import Mark, Ring, numbered, ringed
from ui.gomoku.model import GomokuModel
from ui.gomoku.names import player_name
from ui.gomoku.scene import GomokuScene
from ui.study_page import StudyPage
from ui.worker import Worker

LETTERS = "abc"
ROUNDS = (GLANCE, STUDY // 2, 3 * STUDY)  # Nodes for each move. Every round is shown.


class AnalysisPage(StudyPage):
    """Nothing that is played here is stored, and no clock runs."""

    has_game = True
    model: GomokuModel

    def __init__(self, entry: GameEntry, record: Record[Any, Any]) -> None:
        super().__init__(entry)
        self._original, self._worker = record.setup, Worker(self)
        self._looks: list[Look] = []
        model, make = self.model, partial(widgets.action, self)
        self._undo = make(self.tr("&Undo"), model.undo, ["Ctrl+Z"], "undo")
        self._redo = make(self.tr("Re&do"), model.redo, ["Ctrl+Shift+Z", "Ctrl+Y"], "redo")
        self._pass = make(self.tr("Pa&ss"), lambda: model.play(LostTurn()), ["S"])
        remove = make(self.tr("&Remove"), lambda: self._remove(*self.view.board.cursor), ["Del"])
        remove.setToolTip(self.tr("Remove the stone at the cursor (Del), or right-click any"))
        clear = make(self.tr("C&lear"), self._clear)
        self._play_on = self.make_play_on_action(self._record_to_play)
        close = self.make_close_action()
        self.play_actions += [self._undo, self._redo, self._pass, remove, clear]
        self.play_actions += [self._play_on, close]

        self.heading.headline.setText(self.tr("Analysis"))
        self.panel.hide()
        self._add_candidates()
        colours = {
            None: self.tr("Place stones in turn"),
            Stone.BLACK: self.tr("Place black stones"),
            Stone.WHITE: self.tr("Place white stones"),
        }
        self._colour = Choice(colours, None)
        self._colour.setAccessibleName(self.tr("Stones to place"))
        self._colour.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._colour.currentIndexChanged.connect(self._choose_colour)
        self.side.addWidget(self._colour)
        self.side.addWidget(widgets.tool_row([self._undo, self._redo]))
        self.side.addWidget(widgets.tool_row([self._pass, remove, clear]))
        self.add_buttons([self._play_on, close])

        model.hold(Hold.ATTEMPTING, True)
        model.attempted.connect(self._place)
        model.standing_changed.connect(self._analyse)
        cast("GomokuScene", self.view.board).right_clicked.connect(self._remove)
        model.start(editing.for_analysis(record))

    def game_to_save(self) -> SavedGame:
        return SavedGame(self.entry.name, self.model.record)

    def _add_candidates(self) -> None:
        self._candidates = QButtonGroup(self)
        for index, _ in enumerate(LETTERS):
            button = QPushButton()
            button.setObjectName("candidate")
            button.setCheckable(True)
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self._candidates.addButton(button, index)
            self.side.addWidget(button)
        self._candidates.idToggled.connect(self._show_line)
        self._line = widgets.paragraph(muted=True)
        self._line.setMinimumHeight(3 * self.fontMetrics().height())
        self._line.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.side.addWidget(self._line)

    def _place(self, move: Place) -> None:
        game, moves = Gomoku.from_record(self.model.record), list[Move]()
        if self.model.colour_to_place is not game.turn:
            moves.append(LostTurn())
        moves.append(move)
        try:
            for each in moves:
                game.play(each)
        except IllegalMoveError:  # The model knows the fouls only on Black's turn.
            point = point_name((move.x, move.y), game.size)
            self.notice.tell(self.tr("{0} is forbidden to Black.").format(point), warning=True)
        else:
            for each in moves:
                self.model.play(each)

    def _remove(self, x: int, y: int) -> None:
        cursor = self.view.board.cursor
        try:
            self.model.start(editing.without(self.model.record, (x, y)))
        except IllegalMoveError:
            self.notice.tell(self.tr("Without that stone a later one is illegal."), warning=True)
        self.view.board.point_out(cursor)

    def _clear(self) -> None:
        self.model.start(Gomoku.from_record(Record(self.model.setup)))

    def _record_to_play(self) -> Record[Any, Any]:
        return editing.for_play(self.model.record, self._original)

    def _choose_colour(self) -> None:
        self.model.chosen_colour = self._colour.value()

    def _analyse(self) -> None:
        model = self.model
        self.notice.hide()
        self._undo.setEnabled(model.can_undo)
        self._redo.setEnabled(model.can_redo)
        for action in (self._pass, self._play_on):
            action.setEnabled(not model.is_over)
        to_move = self.tr("{0} to move").format(player_name(model.turn))
        self.heading.subline.setText(self.panel.headline if model.is_over else to_move)
        self._worker.cancel()
        self._take_looks(len(ROUNDS) if model.is_over else 0, [])

    def _take_looks(self, next_round: int, looks: list[Look]) -> None:
        self._looks = looks
        for index, letter in enumerate(LETTERS):
            button = self._candidates.button(index)
            button.setEnabled(index < len(looks))
            button.setText(
                f"{letter}   {self._caption(looks[index]) if index < len(looks) else ''}"
            )
        if not 0 <= self._candidates.checkedId() < len(looks):
            self._candidates.button(0).setChecked(True)
        self._show_line()
        if next_round < len(ROUNDS):
            work = partial(_best_few, self.model.position, ROUNDS[next_round])
            self._worker.start(work, partial(self._take_looks, next_round + 1))

    def _caption(self, look: Look) -> str:
        name = point_name(look.point, self.model.size) if look.point else ""
        if look.win is not None:
            return self.tr("{0}: proven win in {1}").format(name, look.win.moves)
        return self.tr("{0}: about {1:.0%}").format(name, look.chance)

    def _show_line(self) -> None:
        looks, chosen = self._looks, self._candidates.checkedId()
        line = looks[chosen].line if 0 <= chosen < len(looks) else ()
        marks = {
            it.point: Mark(label=at) for at, it in zip(LETTERS, looks, strict=False) if it.point
        }
        marks = ringed(marks | numbered(line, self.model.turn), line[:1], Ring.BEST)
        self.model.annotate(marks)
        self._line.setText("  ".join(point_name(point, self.model.size) for point in line))


def _best_few(position: Position, nodes: int, progress: Progress) -> list[Look]:
    looks = Analyst(position.rule, progress).best_few(position, nodes, len(LETTERS))
    return sorted(looks, key=lambda look: -look.chance)
