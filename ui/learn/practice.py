"""Brings back the positions that the player got wrong, until they are solved."""

from collections.abc import Mapping
from functools import partial

from boardgames.history.errors import HistoryError
from boardgames.learning import practice
from boardgames.learning.practice import Exercise
from boardgames.learning.queue import DueExercise, load_next
from ui import widgets
from ui.board.page import Page
from ui.board.parts import GameContext
from ui.runtime.archive import Archive
from ui.runtime.progress_card import ProgressCard
from ui.runtime.worker import Worker
from ui.study.exercise import ExercisePage, ExerciseWords
from ui.study.parts import ReviewParts
from ui.widgets.placeholder import Placeholder


class PracticePage(Page):
    """Shows one exercise after another, from the games that have a review. Both go by name."""

    def __init__(
        self,
        contexts: Mapping[str, GameContext],
        reviews: Mapping[str, ReviewParts],
        archive: Archive,
    ) -> None:
        super().__init__()
        self._contexts = contexts
        self._reviews = reviews
        self._archive = archive
        self._worker = Worker(self)
        self._exercise: Exercise | None = None
        self.shown: ExercisePage | None = None
        self._message = Placeholder("practice")
        self._body = widgets.column(self)
        self._body.addWidget(ProgressCard(self._worker, self.tr("Looking through your games…")))
        self._body.addWidget(self._message, stretch=1)
        self._body.addWidget(self.notice)
        self._clear()
        self._load_next()

    def _load_next(self) -> None:
        if self.shown is not None and not self.shown.is_answered:
            self._note(solved=False)  # It goes to the back of the queue.
        reviewers = {name: review.reviewer for name, review in self._reviews.items()}
        work = partial(load_next, reviewers)
        self._archive.work_apart(self._worker, work, self._show, {HistoryError: self._show_error})

    def _show(self, due: DueExercise | None) -> None:
        self._clear()
        if due is not None:
            self._open(due)
        self._count()
        self.actions_changed.emit()

    def _clear(self) -> None:
        if self.shown is not None:
            self.shown.hide()
            self.shown.deleteLater()
        self._exercise = self.shown = None
        self.play_actions = []
        self.view_actions = []
        titles = ", ".join(self._contexts[name].title for name in self._reviews)
        self.setWindowTitle(self.tr("Practice: {0}").format(titles))

    def _open(self, due: DueExercise) -> None:
        name = due.exercise.game.game
        words = ExerciseWords(
            self.tr("Practice"), self.tr("&Next Position"), self.tr("This position will come back.")
        )
        self._exercise = due.exercise
        self.shown = page = ExercisePage(self._contexts[name], self._reviews[name], due.game, words)
        page.answered.connect(self._note)
        page.next_requested.connect(self._load_next)
        self.play_actions = page.play_actions
        self.view_actions = page.view_actions
        self.setWindowTitle(page.windowTitle())
        self._body.insertWidget(1, page, stretch=1)
        page.show()
        self.setFocusProxy(page)
        self.setFocus()

    def _note(self, solved: bool) -> None:
        if (exercise := self._exercise) is not None:
            change = partial(practice.note_attempt, exercise=exercise, solved=solved)
            self._archive.attempt(lambda: self._archive.database.write(change))
            self._count()

    def _count(self) -> None:
        counts = self._archive.attempt(lambda: self._archive.database.read(practice.counts))
        waiting, solved = counts or (0, 0)
        if self.shown is not None:
            tally = self.tr("To solve: {0}. Solved: {1}.")
            self.shown.area.set_subline(tally.format(waiting, solved))
            self._message.hide()
        else:
            text = self.tr("Positions that you get wrong in your games will appear here.")
            done = self.tr("All done. Positions solved: {0}.").format(solved)
            self._message.tell(f"{done}\n{text}" if solved else text)

    def _show_error(self, error: HistoryError) -> None:
        text = self.tr("No position can be shown: {0}").format(self._archive.cause(error))
        self.notice.tell(text, warning=True)
