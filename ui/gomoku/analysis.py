"""A free board, with the engine's best few moves beside it."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QPushButton

from boardgames import IllegalMoveError, Record
from boardgames.core.events import Hold
from boardgames.formats.saved import SavedGame
from boardgames.gomoku import Gomoku, LostTurn, Move, Place, Setup, Stone
from boardgames.gomoku.board import point_name
from boardgames.gomoku.coach import editing
from boardgames.gomoku.coach.analyst import GLANCE, STUDY, Analyst, Look
from boardgames.gomoku.engine.position import Position
from boardgames.support.progress import Progress
from ui import widgets
from ui.board import routes
from ui.board.page import Page
from ui.board.parts import GameContext
from ui.gomoku.marks import Mark, Ring, numbered, ringed
from ui.gomoku.names import player_name
from ui.gomoku.play import PLAY_PARTS
from ui.runtime.worker import Worker
from ui.study.area import StudyArea
from ui.widgets.fields import Choice

LETTERS = "abc"
ROUNDS = (GLANCE, STUDY // 2, 3 * STUDY)  # Nodes for each move. Every round is shown.


class AnalysisPage(Page):
    """Lets the player place and remove stones freely. Nothing is stored, and no clock runs."""

    def __init__(self, context: GameContext, record: Record[Setup, Move]) -> None:
        super().__init__()
        self._original = record.setup
        self._worker = Worker(self)
        self._looks: list[Look] = []
        self.area = area = StudyArea(self, PLAY_PARTS.board, context.title, self.tr("Analysis"))
        self._model = model = area.model
        self.game_to_save = lambda: SavedGame(context.kind.name, model.record)

        make = partial(widgets.action, self)
        self._undo = make(self.tr("&Undo"), model.undo, ["Ctrl+Z"], "undo")
        self._redo = make(self.tr("Re&do"), model.redo, ["Ctrl+Shift+Z", "Ctrl+Y"], "redo")
        self._pass = make(self.tr("Pa&ss"), lambda: model.session.play(LostTurn()), ["S"])
        remove = make(self.tr("&Remove"), lambda: self._remove(*area.scene.cursor), ["Del"])
        remove.setToolTip(self.tr("Remove the stone at the cursor (Del), or right-click any"))
        clear = make(self.tr("C&lear"), self._clear)
        self._play_on = routes.play_on_action(self, context, self._record_to_play)
        close = area.make_close_action()
        self.play_actions += [self._undo, self._redo, self._pass, remove, clear]
        self.play_actions += [self._play_on, close]

        area.panel.hide()
        self._add_candidates()
        self._add_colour_choice()
        area.side.addWidget(widgets.tool_row([self._undo, self._redo]))
        area.side.addWidget(widgets.tool_row([self._pass, remove, clear]))
        area.add_buttons([self._play_on, close])

        model.attempted.connect(self._place)
        model.standing_changed.connect(self._analyse)
        area.scene.right_clicked.connect(self._remove)
        model.study(editing.for_analysis(record), Hold.ATTEMPTING)

    @property
    def _record(self) -> Record[Setup, Move]:
        return self._model.session.game.record

    def _add_colour_choice(self) -> None:
        colours = {
            None: self.tr("Place stones in turn"),
            Stone.BLACK: self.tr("Place black stones"),
            Stone.WHITE: self.tr("Place white stones"),
        }
        self._colour = Choice(colours, None)
        self._colour.setAccessibleName(self.tr("Stones to place"))
        self._colour.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._colour.currentIndexChanged.connect(self._choose_colour)
        self.area.side.addWidget(self._colour)

    def _add_candidates(self) -> None:
        self._candidates = QButtonGroup(self)
        for index in range(len(LETTERS)):
            button = QPushButton()
            button.setObjectName("candidate")
            button.setCheckable(True)
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self._candidates.addButton(button, index)
            self.area.side.addWidget(button)
        self._candidates.idToggled.connect(self._show_line)
        self._line = widgets.paragraph(muted=True)
        self._line.setMinimumHeight(3 * self.fontMetrics().height())
        self._line.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.area.side.addWidget(self._line)

    def _place(self, move: Place) -> None:
        game = Gomoku.from_record(self._record)
        moves: list[Move] = []
        if self._model.colour_to_place is not game.turn:
            moves.append(LostTurn())
        moves.append(move)
        try:
            for step in moves:
                game.play(step)
        except IllegalMoveError:  # The model knows the fouls only on Black's turn.
            point = point_name((move.x, move.y), game.size)
            self.notice.tell(self.tr("{0} is forbidden to Black.").format(point), warning=True)
        else:
            for step in moves:
                self._model.session.play(step)

    def _remove(self, x: int, y: int) -> None:
        cursor = self.area.scene.cursor
        try:
            self._model.study(editing.without(self._record, (x, y)), Hold.ATTEMPTING)
        except IllegalMoveError:
            self.notice.tell(self.tr("Without that stone a later one is illegal."), warning=True)
        self.area.scene.point_out(cursor)

    def _clear(self) -> None:
        self._model.study(editing.cleared(self._model.setup), Hold.ATTEMPTING)

    def _record_to_play(self) -> Record[Setup, Move]:
        return editing.for_play(self._record, self._original)

    def _choose_colour(self) -> None:
        self._model.chosen_colour = self._colour.value()

    def _analyse(self) -> None:
        model = self._model
        self.notice.hide()
        self._undo.setEnabled(model.session.can_undo)
        self._redo.setEnabled(model.session.can_redo)
        for action in (self._pass, self._play_on):
            action.setEnabled(not model.is_over)
        to_move = self.tr("{0} to move").format(player_name(model.turn))
        self.area.set_subline(self.area.panel.headline if model.is_over else to_move)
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
            work = partial(_best_few, Position.of(self._model.session.game), ROUNDS[next_round])
            self._worker.start(work, partial(self._take_looks, next_round + 1))

    def _caption(self, look: Look) -> str:
        name = point_name(look.point, self._model.size) if look.point else ""
        if look.win is not None:
            return self.tr("{0}: proven win in {1}").format(name, look.win.moves)
        return self.tr("{0}: about {1:.0%}").format(name, look.chance)

    def _show_line(self) -> None:
        looks = self._looks
        chosen = self._candidates.checkedId()
        line = looks[chosen].line if 0 <= chosen < len(looks) else ()
        marks = {
            look.point: Mark(label=letter)
            for letter, look in zip(LETTERS, looks, strict=False)
            if look.point
        }
        marks = ringed(marks | numbered(line, self._model.turn), line[:1], Ring.BEST)
        self._model.annotate(marks)
        self._line.setText("  ".join(point_name(point, self._model.size) for point in line))


def _best_few(position: Position, nodes: int, progress: Progress) -> list[Look]:
    looks = Analyst(position.rule, progress).best_few(position, nodes, len(LETTERS))
    return sorted(looks, key=lambda look: -look.chance)
