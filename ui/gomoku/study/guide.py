"""Leads through the lines of a reviewed move, and answers the defences that a player tries."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup

from boardgames import Record
from boardgames.core.events import Hold
from boardgames.core.grid import Point
from boardgames.errors import ForbiddenError, OccupiedError
from boardgames.gomoku import Gomoku, Move, Setup
from boardgames.gomoku.coach.lines import Line, answered, better_line, played_line
from boardgames.gomoku.coach.shapes import effects_along
from boardgames.gomoku.coach.verdicts import GradedMove
from boardgames.gomoku.engine.position import Position
from boardgames.gomoku.moves import Turn
from boardgames.support.language import sentences
from ui import widgets
from ui.board.area import BoardArea
from ui.board.card import ExplanationCard
from ui.board.explanation import Explanation, Stage
from ui.gomoku.marks import Marks, Ring, numbered, ringed, with_played
from ui.gomoku.model import GomokuModel
from ui.gomoku.names import player_name
from ui.gomoku.terms import Terms
from ui.runtime.progress_card import ProgressCard
from ui.runtime.worker import Worker
from ui.study.parts import Moment


class _Shown(NamedTuple):
    """The moment on show."""

    record: Record[Setup, Move]
    graded: GradedMove
    explanation: Explanation


class LineGuide(QObject):
    """Shows one future at a time: that of the move played, or that of the better move."""

    def __init__(self, area: BoardArea[GomokuModel], card: ExplanationCard) -> None:
        super().__init__(area)
        self._area = area
        self._card = card
        self._worker = Worker(self)
        #: The move that was played, beside the Better one.
        self._played = widgets.action(self, self.tr("P&layed"), self._show_choice, ["P"])
        self._better = widgets.action(self, self.tr("Better"), self._show_choice, ["B"])
        self._played.setToolTip(self.tr("Show what the move played leads to (P)"))
        self._better.setToolTip(self.tr("Show what the better move leads to (B)"))
        group = QActionGroup(self)
        group.addAction(self._played)
        group.addAction(self._better)
        # The arrow keys go through the game, until the board is asked for.
        self._defend = widgets.action(self, self.tr("Try a &Defence"), self._offer_board, ["D"])
        for action in self.choices:
            action.setCheckable(True)
            action.setEnabled(False)
        self._choice = widgets.tool_row([self._played, self._better])
        self._defence = widgets.tool_row([self._defend])
        card.add_above_stages(self._choice)
        card.add_above_stages(self._defence)
        area.add_above_notice(ProgressCard(self._worker, self.tr("Finding the answer…")))
        self.line = Line(0)

    @property
    def choices(self) -> Sequence[QAction]:
        """The choice between the two lines, and that of defending against a proof."""
        return self._played, self._better, self._defend

    @property
    def is_defending(self) -> bool:
        """Whether a stone that the player places is a defence against the proof on show."""
        return self._defend.isChecked()

    def withdraw(self) -> None:
        """The board is wanted for something else."""
        self._worker.cancel()
        if self.is_defending:
            self._defend.setChecked(False)
            self._area.model.chosen_colour = None

    def present(self, record: Record[Setup, Move], moment: Moment) -> None:
        """Show a move's verdict, with what the move leads to."""
        assert isinstance(moment.finding, GradedMove)
        self._shown = _Shown(record, moment.finding, moment.explanation)
        self._terms = Terms(record.setup.size)
        has_choice = moment.finding.better is not None
        self._choice.setVisible(has_choice)
        for action in (self._played, self._better):
            action.setEnabled(has_choice)
        self._played.setChecked(True)
        self._show_choice()

    def _show_choice(self) -> None:
        self._worker.cancel()
        self._area.notice.hide()
        record, graded, _ = self._shown
        line = (better_line if self._better.isChecked() else played_line)(graded)
        turns = tuple(move for move in record.moves[: line.after_moves] if isinstance(move, Turn))
        game = Gomoku.from_record(Record(record.setup.bare, turns))  # So that it takes any stone.
        self._position = Position.of(game)
        model = self._area.model
        model.chosen_colour, model.is_browsed = None, True
        model.study(game, Hold.ATTEMPTING)
        self._defend.setChecked(False)
        self._defend.setEnabled(line.is_open_to_defence)
        self._defence.setVisible(line.is_open_to_defence)
        self._show(line, 0)

    def _offer_board(self) -> None:
        if not self._defend.isChecked():
            self._show_choice()
            return
        model = self._area.model
        model.chosen_colour, model.is_browsed = self._position.turn.other, False
        model.study(model.session.game, Hold.ATTEMPTING)  # The line's fouls are not the board's.
        self._show(self.line, self.line.steps_before_defence(self._card.stage))
        self._area.view.setFocus()

    def _show(self, line: Line, stage: int) -> None:
        self.line = line
        marks = self._marks(line, len(line.points))
        stages = self._stages(line) if len(line.points) > 1 or line.win else []
        self._card.explain(self._shown.explanation._replace(marks=marks, stages=stages), stage)

    def _marks(self, line: Line, steps: int) -> Marks:
        marks = numbered(line.points[:steps], self._position.turn)
        if line.win and steps == len(line.points):
            marks = ringed(marks, [line.win.foul], Ring.FORBIDDEN)
        if self._better.isChecked():
            return ringed(marks, line.points[:1], Ring.BEST)
        graded = self._shown.graded
        return with_played(marks, graded, is_on_board=line.after_moves == graded.number)

    def _stages(self, line: Line) -> list[Stage]:
        """The whole line at a glance, and then move by move."""
        position, points, terms = self._position, line.points, self._terms
        summary = self.tr("The numbers show what the engine expects. That is no proof.")
        if line.win:
            summary = terms.win(position, line.win)
        whole = self._marks(line, len(points))
        stages = [Stage(summary, whole, points[0], self.tr("Whole line"))]
        for index, effect in enumerate(effects_along(position, points)):
            stone = position.turn.other if index % 2 else position.turn
            text = terms.move(stone, points[index], effect)
            if line.win and line.win.foul and index + 1 == len(points):
                text = sentences(text, terms.foul(line.win.foul))
            elif self._defend.isChecked() and index % 2 == 0 and index + 1 < len(points):
                ask = self.tr("Your move: place a stone for {0}.")
                text = sentences(text, ask.format(player_name(stone.other)))
            caption = self.tr("Step {0} of {1}").format(index + 1, len(points))
            stages.append(Stage(text, self._marks(line, index + 1), points[index], caption))
        return stages

    def try_defence(self, point: Point) -> None:
        """Have a defence answered."""
        steps = self.line.steps_before_defence(self._card.stage)
        name = self._terms.name(point)
        refusals = {
            OccupiedError: self.tr("{0} is taken in this line."),
            ForbiddenError: self.tr("{0} is forbidden to Black in this line."),
        }
        self._area.notice.hide()
        self._worker.start(
            partial(answered, self._position, self.line, steps, point),
            partial(self._show_answer, steps + 2),
            {kind: partial(self._refuse, text.format(name)) for kind, text in refusals.items()},
        )

    def _refuse(self, text: str, _error: Exception) -> None:
        self._area.notice.tell(text, warning=True)

    def _show_answer(self, stage: int, line: Line | None) -> None:
        if line is None:
            self._area.notice.tell(self.tr("The answer to that defence takes too long to find."))
        else:
            self._show(line, stage)
