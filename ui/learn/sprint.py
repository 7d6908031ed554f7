"""The three-minute sprint."""

from math import ceil
from time import perf_counter_ns

from PySide6.QtCore import QCoreApplication, Qt, QTimer
from PySide6.QtWidgets import QWidget

from boardgames.core.clocks import MS_PER_SECOND
from boardgames.history.summary import now
from boardgames.learning import choice
from boardgames.learning.attempts import Mode
from boardgames.learning.sprint import MOST_MISSES, Sprint
from boardgames.support.language import sentences
from ui import widgets
from ui.board.explanation import Explanation, Tone
from ui.learn.course import Course
from ui.learn.run import Run


def best_sprint(course: Course) -> int:
    """The most puzzles that one sprint has solved."""
    return max(course.successes(Mode.SPRINT).values(), default=0)


class SprintRun(Run):
    """Goes on to the next puzzle at once. Each is stored as it is tried, and so is the score."""

    def __init__(self, course: Course) -> None:
        super().__init__(course, QCoreApplication.translate("learn", "Sprint"))
        page = self.page
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        figures = QWidget()
        row = widgets.row(figures, spacing=6)
        self._time = widgets.add_figure(row, self.tr("Time left"))
        self._score = widgets.add_figure(row, self.tr("Solved"))
        page.area.side.insertWidget(1, figures)
        self._again = widgets.action(self, self.tr("&Sprint Again"), self._begin, ["N"], "sprint")
        page.area.add_above_notice(widgets.ActionButton(self._again, "accented"))
        page.play_actions.insert(0, self._again)
        page.withhold_help()
        page.tried.connect(self._start_clock)
        self._begin()

    def _begin(self) -> None:
        course = self._course
        puzzles = choice.narrowed(course.trainer.puzzles(), rule=course.rule)
        self._sprint = Sprint(puzzles, course.chance, perf_counter_ns)
        self._name = str(now())
        self._best = best_sprint(course)
        self._again.setVisible(False)
        self._go_on()
        self.page.area.set_subline(self.tr("The clock starts with your first move."))

    def _go_on(self) -> None:
        self._puzzle = self._sprint.next_puzzle()
        self.page.present(self._course.exercise_of(self._puzzle, is_turned=True))
        self._show_figures()

    def _start_clock(self) -> None:
        self._sprint.start()
        self._tick()

    def _note(self, solved: bool, ms: int) -> None:
        if not self._sprint.is_over:
            self._sprint.note(solved=solved)
            learner = self._course.learner
            learner.note_puzzle(self._puzzle, Mode.SPRINT, self._name, solved=solved, ms=ms)
            self._course.save()
        if self._sprint.is_over:
            self._end()
            return
        self._go_on()
        self.page.ignore_double_click()
        if not solved:
            self.page.notice.tell(self.tr("Missed. That puzzle will come back."), warning=True)

    def _tick(self) -> None:
        if self._sprint.is_over:
            self._end()
        else:
            self._timer.start((self._sprint.ms_left - 1) % MS_PER_SECOND + 1)
            self._show_figures()

    def _show_figures(self) -> None:
        sprint = self._sprint
        self._time.setText(widgets.clock_text(ceil(sprint.ms_left / MS_PER_SECOND)))
        self._score.setText(str(sprint.solved))
        standing = self.tr("Misses: {0} of {1}. Your best: {2}.")
        self.page.area.set_subline(standing.format(sprint.misses, MOST_MISSES, self._best))

    def _end(self) -> None:
        sprint = self._sprint
        self._timer.stop()
        self._show_figures()
        title = self.tr("Three misses") if sprint.ms_left else self.tr("Time is up")
        lines = [self.tr("Puzzles solved: {0}.").format(sprint.solved)]
        if is_best := sprint.solved > self._best:
            lines.append(self.tr("That is your best sprint."))
        if sprint.misses:
            lines.append(self.tr("What you missed will come back among your mistakes."))
        tone = Tone.GOOD if is_best else Tone.SLOW
        self.page.conclude(Explanation(title, sentences(*lines), {}, tone=tone))
        self._again.setVisible(True)
