"""The position editor: a Minesweeper position to type or paste, with its odds and its proof."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from boardgames.core.grid import Point, Size
from boardgames.minesweeper import Move, Position, PositionError, Reveal
from boardgames.minesweeper.editing import cells_showing, resized, with_face
from boardgames.minesweeper.solver.survey import Survey
from boardgames.support.progress import Progress
from ui import widgets
from ui.board.card import ExplanationCard
from ui.board.page import Page
from ui.board.parts import GameContext
from ui.minesweeper.hinter import Advice, AdviceWording, think
from ui.minesweeper.marks import Mark, Part
from ui.minesweeper.odds import ChanceDisplay, Chances
from ui.minesweeper.play import PLAY_PARTS
from ui.minesweeper.position_form import PositionForm
from ui.runtime.progress_card import ProgressCard
from ui.runtime.worker import Worker
from ui.study.area import StudyArea
from ui.widgets.overriding import override


class PositionPage(Page):
    """Shows a position's odds and its best move, anew after each change. It has no mines to hit."""

    def __init__(self, context: GameContext, position: Position) -> None:
        super().__init__()
        self.has_unsaved_work = True
        self._earlier: list[Position] = []
        self._worker = Worker(self)
        self.area = area = StudyArea(self, PLAY_PARTS.board, context.title, self.tr("Position"))
        self.game_to_save = lambda: area.model.position
        area.panel.hide()
        area.set_subline(self.tr("Pick a cell, and type 0 to 8, F for a flag, or H to hide it."))
        # Flags that came with it are a player's notes. Those that are typed are meant as facts.
        self._form = PositionForm(area, trusts_flags=not cells_showing(position, "F"))
        self._form.face_chosen.connect(self._type)
        self._form.changed.connect(self._follow_form)
        area.stage.addWidget(self._form.faces)
        area.add_above_notice(self._form)
        self._card = ExplanationCard(area)
        self._chances = ChanceDisplay(area)

        make = partial(widgets.action, self)
        self._undo = make(self.tr("&Undo"), self._take_back, ["Ctrl+Z"], "undo")
        clear = make(self.tr("C&lear"), self._clear, [], "retry")
        close = area.make_close_action()
        self.play_actions += [self._undo, clear, close]
        area.side.addWidget(ProgressCard(self._worker, self.tr("Counting the layouts…")))
        area.add_tools([self._undo, clear])
        area.add_tools([close])
        area.model.attempted.connect(self._follow_click)
        self._show_position(position)

    @property
    def _position(self) -> Position:
        return self.area.model.position

    def _follow_click(self, move: Move) -> None:
        """A left click picks a cell. A right one sets or clears a flag."""
        cell = move.x, move.y
        if self._position.size.contains(*cell):
            self.area.scene.point_out(cell)
            if not isinstance(move, Reveal):
                self._put(cell, "H" if self._position.face(cell) == "F" else "F")

    def _follow_form(self, size: Size, mines: int) -> None:
        self._change(resized(self._position, size, mines))

    def _put(self, cell: Point, face: str) -> None:
        self._change(with_face(self._position, cell, face))

    def _type(self, face: str) -> None:
        self._put(self.area.scene.cursor, face)
        self._move_on(1)

    def _clear(self) -> None:
        width, height = self._position.size
        self._change(Position(self._position.mines, ("H" * width,) * height))

    def _change(self, position: Position) -> None:
        if position != self._position:
            self._earlier.append(self._position)
        self._show_position(position)

    def _take_back(self) -> None:
        self._show_position(self._earlier.pop())

    def _show_position(self, position: Position) -> None:
        self.area.model.show_position(position)
        self._form.show_position(position)
        self._undo.setEnabled(bool(self._earlier))
        self._card.dismiss()
        self._chances.show(None)
        given = cells_showing(position, "F") if self._form.trusts_flags else []
        near = self.area.scene.cursor

        def study(_progress: Progress) -> tuple[Chances, Advice]:
            survey = Survey(position, given)
            return Chances.of(survey), think(survey, near)

        self._worker.start(study, self._show_answer, {PositionError: self._refuse})

    def _show_answer(self, answer: tuple[Chances, Advice]) -> None:
        chances, advice = answer
        self.notice.hide()
        self._chances.show(chances)
        if steps := AdviceWording(self._position.mines).steps(advice):
            # With no focus, as a zoomed board must stay where the player is typing.
            self._card.explain(steps[-1]._replace(focus=None if self._earlier else steps[-1].focus))

    def _refuse(self, error: PositionError) -> None:
        if error.cell is None:
            text = self.tr("This position is impossible: {0}.").format(error)
        else:
            text = self.tr("This position is impossible: the lit number cannot have its mines.")
            self.area.model.annotate({error.cell: Mark(Part.CLUE)})
        self.notice.tell(text, warning=True)

    def _move_on(self, cells: int) -> None:
        """Move the cursor in reading order."""
        (x, y), size = self.area.scene.cursor, self._position.size
        row, column = divmod(min(max(y * size.width + x + cells, 0), size.area - 1), size.width)
        self.area.scene.point_out((column, row))

    @override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Delete:
            self._put(self.area.scene.cursor, "H")
        elif event.key() == Qt.Key.Key_Backspace:
            size, cursor = self._position.size, self.area.scene.cursor
            # From the last cell, typing cannot move on.
            if cursor != (size.width - 1, size.height - 1) or self._position.face(cursor) == "H":
                self._move_on(-1)
            self._put(self.area.scene.cursor, "H")
        else:
            super().keyPressEvent(event)
