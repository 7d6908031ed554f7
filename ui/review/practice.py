"""Brings back the positions that the player got wrong, until they are solved."""

import hashlib
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt

from boardgames import Record
from boardgames.codec import codec_for
from boardgames.game import Game
from boardgames.history import practice
from boardgames.history.database import Database
from boardgames.history.errors import HistoryError, Rescue, UnreadableGameError
from boardgames.history.practice import Exercise
from boardgames.history.store import Store
from boardgames.history.summary import Summary
from boardgames.progress import Progress
from ui import widgets
from ui.archive import LAST_WAIT_SECONDS, Archive
from ui.games import GAMES
from ui.page import Page
from ui.progress_card import ProgressCard
from ui.review.coach import Coach
from ui.review.exercise import ExercisePage
from ui.review.shelf import recall, remember
from ui.worker import Worker

Loaded = tuple[Exercise, Game[Any, Any, Any]]


class PracticePage(Page):
    """First searches the games that have ended since the last visit for mistakes."""

    is_practice = True

    def __init__(self, archive: Archive) -> None:
        super().__init__()
        self._archive, self._worker = archive, Worker(self)
        self._coaches = {name: it.create_coach() for name, it in GAMES.items()}
        self._exercise: Exercise | None = None
        self.shown: ExercisePage | None = None
        self._message = widgets.paragraph(muted=True)
        self._message.setAlignment(Qt.AlignmentFlag.AlignCenter)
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
        work = partial(_prepare, self._archive.database.path, self._coaches)
        self._worker.start(work, self._show, {HistoryError: self._show_error})

    def _show(self, prepared: tuple[Loaded | None, list[Rescue]]) -> None:
        loaded, rescues = prepared
        for rescue in rescues:
            self._archive.tell_rescue(rescue)
        if self.shown is not None:
            self.shown.hide()
            self.shown.deleteLater()
        self._exercise = loaded and loaded[0]
        self.shown = loaded and ExercisePage(GAMES[loaded[0].game.game], loaded[1])
        self.play_actions = self.shown.play_actions if self.shown else []
        self.view_actions = self.shown.view_actions if self.shown else []
        self._message.setVisible(self.shown is None)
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
            self.shown.tally.setText(self.tr("To solve: {0}. Solved: {1}.").format(waiting, solved))
        text = self.tr("Positions that you get wrong in your games will appear here.")
        done = self.tr("All done. Positions solved: {0}.").format(solved)
        self._message.setText(f"{done}\n{text}" if solved else text)

    def _show_error(self, error: HistoryError) -> None:
        text = self.tr("No position can be shown: {0}").format(self._archive.cause(error))
        self.notice.tell(text, warning=True)


def _prepare(
    path: Path, coaches: dict[str, Coach[Any]], progress: Progress
) -> tuple[Loaded | None, list[Rescue]]:
    rescues: list[Rescue] = []
    with closing(Database(path, rescues.append, LAST_WAIT_SECONDS)) as database:
        store = Store(database)
        for stored in _collect(store, coaches, progress):
            if database.read(practice.next_exercise):
                break
            _search(store, stored, coaches[stored.game], progress, may_wait=False)
        return _next(store), rescues


def _collect(store: Store, coaches: dict[str, Coach[Any]], progress: Progress) -> list[Summary]:
    """Returns the games that need a slow study, which is made only when nothing else is left."""
    games = store.database.read(lambda it: practice.unreviewed(it, coaches))

    def within(done: int) -> Callable[[float], None]:
        progress(done / len(games))
        return lambda share: progress((done + share) / len(games))

    return [
        stored
        for done, stored in enumerate(games)
        if not _search(store, stored, coaches[stored.game], within(done), may_wait=True)
    ]


def _search(
    store: Store, stored: Summary, coach: Coach[Any], progress: Progress, *, may_wait: bool
) -> bool:
    """Note a game's mistakes, and say whether that was done."""
    try:
        record = store.load(stored).record
    except UnreadableGameError:
        mistakes = {}
    else:
        if (findings := recall(store.database, coach, record)) is None:
            if may_wait and coach.storage:
                return False
            findings = list(coach.study(record, progress))
            remember(store.database, coach, record, findings)
        mistakes = coach.mistakes(record, findings)
    digests = {it: hashlib.sha256(text.encode()).hexdigest()[:24] for it, text in mistakes.items()}
    store.database.write(partial(practice.add_mistakes, game=stored, digests=digests))
    return True


def _next(store: Store) -> Loaded | None:
    while exercise := store.database.read(practice.next_exercise):
        try:
            record = store.load(exercise.game).record
        except UnreadableGameError:
            store.database.write(partial(practice.forget, exercise=exercise))
        else:
            before = Record(record.setup, record.moves[: exercise.number - 1])
            return exercise, codec_for(exercise.game.game).replay(before)
    return None
