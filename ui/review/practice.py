"""Brings back the positions that the player got wrong, until they are solved."""

from functools import partial

from boardgames.history.errors import HistoryError
from boardgames.learning import practice
from boardgames.learning.practice import Exercise
from ui import widgets
from ui.archive import Archive
from ui.games import GAMES
from ui.page import Page
from ui.placeholder import Placeholder
from ui.progress_card import ProgressCard
from ui.review.exercise import ExercisePage
from ui.review.queue import Loaded, load_next
from ui.worker import Worker


class PracticePage(Page):
    """First searches the games that have ended since the last visit for mistakes."""

    is_practice = True

    def __init__(self, archive: Archive) -> None:
        super().__init__()
        self._archive, self._worker = archive, Worker(self)
        self._coaches = {name: it.create_coach() for name, it in GAMES.items()}
        self._exercise: Exercise | None = None
        self.shown: ExercisePage | None = None
        self._message = Placeholder("practice")
        self._body = widgets.column(self)
        self._body.addWidget(ProgressCard(self._worker, self.tr("Looking through your games…")))
        self._body.addWidget(self._message, stretch=1)
        self._body.addWidget(self.notice)
        self._load_next()

    def title(self) -> str:
        names = ", ".join(game.title() for game in GAMES.values())
        return self.shown.title() if self.shown else self.tr("Practice: {0}").format(names)

    def _load_next(self) -> None:
        if self.shown is not None and not self.shown.is_answered:
            self._note(solved=False)  # It goes to the back of the queue.
        work = partial(load_next, self._coaches)
        self._archive.work_apart(self._worker, work, self._show, {HistoryError: self._show_error})

    def _show(self, loaded: Loaded | None) -> None:
        if self.shown is not None:
            self.shown.hide()
            self.shown.deleteLater()
        self._exercise = loaded and loaded[0]
        self.shown = loaded and ExercisePage(GAMES[loaded[0].game.game], loaded[1])
        self.play_actions = self.shown.play_actions if self.shown else []
        self.view_actions = self.shown.view_actions if self.shown else []
        if self.shown is not None:
            self.shown.answered.connect(self._note)
            self.shown.next_requested.connect(self._load_next)
            self._body.insertWidget(1, self.shown, stretch=1)
            self.shown.show()
            self.setFocusProxy(self.shown)
            self.setFocus()
        self._count()
        self.actions_changed.emit()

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
            self.shown.heading.subline.setText(tally.format(waiting, solved))
            self._message.hide()
        else:
            text = self.tr("Positions that you get wrong in your games will appear here.")
            done = self.tr("All done. Positions solved: {0}.").format(solved)
            self._message.tell(f"{done}\n{text}" if solved else text)

    def _show_error(self, error: HistoryError) -> None:
        text = self.tr("No position can be shown: {0}").format(self._archive.cause(error))
        self.notice.tell(text, warning=True)
