"""The engine's best lines in a study's position, which deepen until they are stopped."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QFrame, QPushButton

from boardgames.gomoku.board import point_name
from boardgames.gomoku.coach.analysis import Candidate, EngineAnalysis, ProgramAnalysis, Round
from boardgames.gomoku.programs.faults import EngineError
from boardgames.gomoku.programs.runner import Runner
from boardgames.gomoku.study.editor import Variation
from boardgames.support.text import printable
from ui import widgets
from ui.gomoku.chooser import ask_for_program
from ui.gomoku.failure import fault_text
from ui.gomoku.marks import Mark, numbered
from ui.gomoku.names import player_name
from ui.gomoku.settings import ANALYST, ENGINE_LINES, LINE_COUNTS
from ui.gomoku.study.desk import Desk
from ui.runtime.worker import Worker
from ui.settings.store import Settings
from ui.widgets.actions import MenuButton
from ui.widgets.notice import breakable
from ui.widgets.overriding import override

SETTLING_MS = 120  # Whoever steps quickly through a game wants no search of each position.
LETTERS = "abcde"


class LineButton(QPushButton):
    """It says when it is pointed at, with the mouse or with Tab."""

    pointed = Signal(bool)

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("candidate")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    @override
    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
            self.pointed.emit(True)
        elif event.type() in (QEvent.Type.Leave, QEvent.Type.FocusOut):
            self.pointed.emit(False)
        return super().event(event)


class EngineCard(QFrame):
    """The engine works while the card is in view. A line joins the tree with one click."""

    def __init__(self, desk: Desk, settings: Settings, proofs: Sequence[QAction]) -> None:
        super().__init__()
        self.setObjectName("card")
        self._desk = desk
        self._settings = settings
        self._is_running = False
        self._runner = Runner()
        self._worker = Worker(self)
        self._candidates: list[Candidate] = []
        self._pointed: int | None = None
        self._settling = QTimer(self, singleShot=True, interval=SETTLING_MS)
        self._settling.timeout.connect(self._begin)

        self._caption = widgets.paragraph(muted=True)
        top = widgets.row(spacing=6)
        top.addWidget(self._caption, stretch=1)
        options = self._make_options()
        top.addWidget(options)
        lines = widgets.column(self, margin=8, spacing=4)
        lines.addLayout(top)
        self._buttons = [LineButton() for _ in LETTERS]
        self.menu = options.menu()
        self._adders = []
        for index, button in enumerate(self._buttons):
            text = self.tr("Add Line {0} to the Moves").format(LETTERS[index])
            adder = widgets.action(self, text, partial(self._add_line, index), [str(index + 1)])
            button.setToolTip(adder.toolTip())
            button.clicked.connect(adder.trigger)
            button.pointed.connect(partial(self._point_at, index))
            lines.addWidget(button)
            self._adders.append(adder)
        lines.addWidget(widgets.tool_row(proofs))
        self.menu.addSeparator()
        self.menu.addActions(self._adders)
        desk.position_changed.connect(self._restart)
        desk.area.side_resized.connect(self._write_lines)
        settings.changed.connect(self._follow_settings)
        self._tick_options()
        self._restart()

    def run(self, on: bool) -> None:
        """Start or stop. Another program is killed when it is stopped."""
        if on != self._is_running:
            self._is_running = on
            self._replace_program()
            self._restart()

    def _make_options(self) -> MenuButton:
        button = MenuButton(self.tr("Options"), [])
        menu, group = button.menu(), QActionGroup(self)
        menu.setTitle(self.tr("Engine &Lines"))
        self._counts = {}
        for count in LINE_COUNTS:
            store = partial(self._settings.store, {ENGINE_LINES: count})
            self._counts[count] = menu.addAction(self.tr("Lines: {0}").format(count), store)
            group.addAction(self._counts[count]).setCheckable(True)
        menu.addSeparator()
        self._ours = menu.addAction(self.tr("Our Engine"), partial(self._choose_program, None))
        self._other = menu.addAction(self.tr("Another Engine…"), self._ask_for_program)
        for action in (self._ours, self._other):
            action.setCheckable(True)
        return button

    def _ask_for_program(self) -> None:
        self._tick_options()
        ask_for_program(self.window(), self._settings[ANALYST], self._choose_program)

    def _choose_program(self, path: Path | None) -> None:
        self._settings.store({ANALYST: path})
        self._tick_options()

    def _tick_options(self) -> None:
        is_ours = self._settings[ANALYST] is None
        self._ours.setChecked(is_ours)
        self._other.setChecked(not is_ours)
        for count, action in self._counts.items():
            action.setChecked(count == self._settings[ENGINE_LINES])
            action.setEnabled(is_ours)

    def _follow_settings(self, changed: set[object]) -> None:
        if changed & {ANALYST, ENGINE_LINES}:
            self._replace_program()
            self._restart()

    def _replace_program(self) -> None:
        self._worker.cancel()
        self._runner.close()
        self._runner = Runner()

    def _restart(self) -> None:
        self._worker.cancel()
        self._settling.stop()
        self._show([])
        if self._is_running and not self._desk.game.is_over:
            self._settling.start()

    def _begin(self) -> None:
        game, program = self._desk.game, self._settings[ANALYST]
        if program is None:
            self._deepen(EngineAnalysis(game, self._settings[ENGINE_LINES]))
        else:
            self._deepen(ProgramAnalysis(game, program, self._runner))

    def _deepen(self, analysis: EngineAnalysis | ProgramAnalysis) -> None:
        def take(found: Round) -> None:
            self._show(found.candidates)
            if not found.is_last:
                self._deepen(analysis)

        self._worker.start(analysis.deepen, take, {EngineError: self._fail})

    def _fail(self, error: EngineError) -> None:
        self._caption.setText(breakable(fault_text(error, self._program_name), 10))

    @property
    def _program_name(self) -> str:
        program = self._settings[ANALYST]
        return "" if program is None else printable(program.name, 28)

    def _show(self, candidates: list[Candidate]) -> None:
        self._candidates = candidates
        rows = 1 if self._program_name else self._settings[ENGINE_LINES]
        for index, (button, adder) in enumerate(zip(self._buttons, self._adders, strict=True)):
            button.setVisible(index < rows)
            adder.setVisible(index < len(candidates))
        self._write_lines()
        self._caption.setText(breakable(self._heading(), 14))
        self._mark_board()

    def _write_lines(self) -> None:
        for index, button in enumerate(self._buttons):
            button.setText(self._words(index) if index < len(self._candidates) else LETTERS[index])

    def _heading(self) -> str:
        game = self._desk.game
        if game.is_over:
            return self.tr("The game is over.")
        if not self._candidates:
            return self.tr("Thinking…")
        #: The chances are given from this colour's side.
        whose = self._program_name or self.tr("For {0}").format(player_name(game.turn))
        depth = self._candidates[0].depth
        return self.tr("{0}, depth {1}").format(whose, depth) if depth else whose

    def _words(self, index: int) -> str:
        candidate, size = self._candidates[index], self._desk.study.size
        worth = candidate.evaluation
        if candidate.proven:
            #: {0} is a number of moves. There is little room.
            text = self.tr("Wins in {0}") if candidate.proven > 0 else self.tr("Loses in {0}")
            worth = text.format(abs(candidate.proven))
        elif candidate.chance is not None:
            worth = f"{candidate.chance:.0%}"
        first, *later = (point_name(point, size) for point in candidate.line)
        text = f"{LETTERS[index]}   {first}   {worth}  "
        room = self._desk.area.scroller.width() - 70
        for name in later:
            if self.fontMetrics().horizontalAdvance(f"{text} {name}") > room:
                break
            text = f"{text} {name}"
        return text.rstrip()

    def _point_at(self, index: int, is_pointed: bool) -> None:
        if is_pointed or self._pointed == index:
            self._pointed = index if is_pointed else None
            self._mark_board()

    def _mark_board(self) -> None:
        candidates, pointed = self._candidates, self._pointed
        if pointed is not None and pointed < len(candidates):
            self._desk.overlay(numbered(candidates[pointed].line, self._desk.game.turn))
        else:
            lettered = zip(candidates, LETTERS, strict=False)
            self._desk.overlay({one.line[0]: Mark(label=letter) for one, letter in lettered})

    def _add_line(self, index: int, _checked: bool = False) -> None:
        if index < len(self._candidates):
            self._desk.add([Variation.of(self._candidates[index].line)], enter=True)
