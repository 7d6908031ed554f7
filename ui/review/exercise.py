"""One position to practise."""

from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent

from boardgames.core.game import Game
from boardgames.history.journal import Clocks
from ui import keys, widgets
from ui.board.model import Hold
from ui.entry import GameEntry
from ui.progress_card import ProgressCard
from ui.review.card import ExplanationCard
from ui.review.coach import Explanation, Tone
from ui.study_page import StudyPage
from ui.worker import Worker


class ExercisePage(StudyPage):
    """The player's move is judged by what they could know, and is not made."""

    answered = Signal(bool)  # Whether the answer was right.
    next_requested = Signal()

    def __init__(self, entry: GameEntry, game: Game[Any, Any, Any]) -> None:
        super().__init__(entry)
        self._coach, self._judge = entry.create_coach(), Worker(self)
        name, next_caption, self._consolation = self._words()
        self.model.hold(Hold.ATTEMPTING, True)
        self.model.start(game, Clocks(game.moves[-1].ms if game.moves else 0))
        self.model.attempted.connect(self._attempt)

        make = partial(widgets.action, self)
        self._answer = make(self.tr("Show the &Answer"), self._give_up, ["H"], "hint")
        self._next = make(next_caption, self.next_requested.emit, ["N"], "step-on")
        self.play_actions += [self._answer, self._next]
        self.heading.headline.setText(name)
        self._card = ExplanationCard(self)
        self.side.addWidget(ProgressCard(self._judge, self.tr("Judging the move…")))
        self.add_buttons(self.play_actions)
        self._ask()

    def _words(self) -> tuple[str, str, str]:
        """The heading, the caption of the way on, and what follows a wrong answer."""
        comfort = self.tr("This position will come back.")
        return self.tr("Practice"), self.tr("&Next Position"), comfort

    def _ask(self) -> None:
        self.model.hold(Hold.WATCHING, False)
        self._answer.setEnabled(True)
        self._card.explain(Explanation(self.tr("Your move"), self._coach.task(), {}))

    @property
    def is_answered(self) -> bool:
        return not self._answer.isEnabled()

    def _attempt(self, move: Any) -> None:
        if not self._coach.is_answer(move):
            self.model.play(move)
            return
        self.notice.hide()
        judge = partial(self._coach.judge, self.model.record, move)
        self._judge.start(judge, partial(self._conclude, earned=True))

    def _give_up(self) -> None:
        solve = partial(self._coach.solve, self.model.record)
        self._judge.start(solve, partial(self._conclude, earned=False))

    def _conclude(self, finding: Any, *, earned: bool) -> None:
        if finding is None:
            return
        explanation = self._coach.explain(self.model.record, finding)
        solved = earned and explanation.tone is Tone.GOOD
        outlook = self.tr("Solved.") if solved else self._consolation
        self.model.watch()
        self.view.board.point_out(None)
        self._answer.setEnabled(False)
        self._card.explain(explanation._replace(text=f"{explanation.text}\n\n{outlook}".strip()))
        self.answered.emit(solved)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in keys.ENTER and self.is_answered and not event.isAutoRepeat():
            self.next_requested.emit()
        else:
            super().keyPressEvent(event)


class SecondTryPage(ExercisePage):
    """The position before a reviewed mistake, to try as often as the player likes."""

    def __init__(self, entry: GameEntry, game: Game[Any, Any, Any]) -> None:
        super().__init__(entry, game)
        close = self.make_close_action()
        self.play_actions.append(close)
        self.add_buttons([close])
        self.heading.subline.setText(self.tr("Move {0}").format(len(game.moves) + 1))
        self.next_requested.connect(self._ask)

    def _words(self) -> tuple[str, str, str]:
        return self.tr("Try Again"), self.tr("A&nother Try"), ""
