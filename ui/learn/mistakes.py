"""Brings back the positions that the player got wrong, in games and in puzzles."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QCoreApplication

from boardgames.core.game import SomeRecord
from boardgames.learning.cards import Card
from boardgames.learning.mistakes import position_of
from boardgames.support.language import sentences
from ui.learn.course import Course
from ui.learn.run import Run
from ui.study.mistake import mistake_exercise


class MistakeRun(Run):
    """Goes once through some cards. One that is passed over stays due."""

    def __init__(self, course: Course, cards: Sequence[Card]) -> None:
        super().__init__(course, QCoreApplication.translate("learn", "Your mistakes"))
        self._cards = list(cards)
        self._count = len(cards)
        self._solved = 0
        self._go_on()

    def _go_on(self) -> None:
        course = self._course
        while self._cards:
            self._card = card = self._cards.pop(0)
            if record := course.archive.attempt(partial(self._position_of, card)):
                theme = course.trainer.themes().get(card.theme)
                if card.puzzle and theme and theme.goal:
                    self.page.present(course.parts.exercise(theme.goal, record))
                else:
                    self.page.present(mistake_exercise(course.parts.review, record))
                self.page.area.set_subline(self._place())
                return
        self.page.area.set_subline("")
        tally = self.tr("Solved at the first try: {0} of {1}.").format(self._solved, self._count)
        outlook = self.tr("Each position comes back when you are about to forget it.")
        self._conclude(self.tr("All done"), sentences(tally, outlook))

    def _position_of(self, card: Card) -> SomeRecord | None:
        course = self._course
        record = position_of(course.trainer, course.archive.store, card)
        if record is None:
            course.learner.note_unreadable(card)
            course.save()
        return record

    def _place(self) -> str:
        if self._card.puzzle:
            text = self.tr("{0} of {1}, from a puzzle.")
        else:
            text = self.tr("{0} of {1}, from one of your games.")
        return text.format(self._count - len(self._cards), self._count)

    def _note(self, solved: bool, ms: int) -> None:
        self._solved += solved
        self._course.learner.note_card(self._card, solved=solved)
        self._course.save()
        theme = self._course.trainer.themes().get(self._card.theme)
        lines = [self._place(), self.tr("Theme: {0}.").format(theme.title) if theme else ""]
        lines += [] if solved else [self.tr("This position will come back soon.")]
        self.page.area.set_subline("\n".join(filter(None, lines)))
