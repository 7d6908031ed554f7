"""What a finished review offers next: the lesson or the drill for the mistake that decided it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence

from boardgames.core.trainer import Fault, Trainer
from boardgames.learning import attempts
from boardgames.learning.attempts import Mode
from ui import widgets
from ui.board.parts import Activity, GameContext
from ui.runtime.archive import Archive


class LearningOffer(QAction):
    """The lesson until that is done, and then the drill. Without either, all the mistakes."""

    def __init__(
        self, parent: QObject, context: GameContext, trainer: Trainer, archive: Archive
    ) -> None:
        super().__init__(widgets.icon("learn"), "", parent)
        self._learn = context.learn
        self._trainer = trainer
        self._archive = archive
        self._way = Activity.MISTAKES, ""
        self.setShortcut(QKeySequence("L"))
        self.setIconVisibleInMenu(False)
        self.triggered.connect(self._take)
        self.setVisible(False)

    def follow(self, faults: Sequence[Fault]) -> None:
        """Make the offer for a game with these faults, or none if it has none."""
        name = next((fault.theme for fault in faults if fault.is_fatal), "")
        theme = self._trainer.themes().get(name)
        if theme is None or theme.lesson is None:
            self._way, caption = (Activity.MISTAKES, ""), self.tr("Practise Mistakes")
        elif self._is_done(theme.lesson):
            self._way, caption = (Activity.DRILL, name), self.tr("Drill: {0}").format(theme.title)
        else:
            title = self._trainer.lessons()[theme.lesson].title
            self._way = Activity.LESSON, theme.lesson
            caption = self.tr("Lesson: {0}").format(title)
        self.setText(caption)
        self.setVisible(bool(faults))

    def _is_done(self, lesson: str) -> bool:
        query = partial(attempts.successes, game=self._trainer.game, mode=Mode.LESSON)
        return lesson in (self._archive.attempt(lambda: self._archive.database.read(query)) or ())

    def _take(self) -> None:
        self._learn(*self._way)
