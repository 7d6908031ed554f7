"""Searches the stored games for mistakes, and picks the next to practise. It runs on a worker."""

import hashlib
from collections.abc import Callable
from functools import partial
from typing import Any

from boardgames.core.codec import codec_for
from boardgames.core.game import Game, up_to
from boardgames.history.errors import UnreadableGameError
from boardgames.history.store import Store
from boardgames.history.summary import Summary
from boardgames.learning import practice
from boardgames.learning.practice import Exercise
from boardgames.support.progress import Progress
from ui.review.coach import Coach
from ui.review.stored import recall, remember

Loaded = tuple[Exercise, Game[Any, Any, Any]]


def load_next(coaches: dict[str, Coach[Any]], store: Store, progress: Progress) -> Loaded | None:
    for stored in _collect(store, coaches, progress):
        if store.database.read(practice.next_exercise):
            break
        _search(store, stored, coaches[stored.game], progress, may_wait=False)
    return _next(store)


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
            before = up_to(record, exercise.number - 1)
            return exercise, codec_for(exercise.game.game).replay(before)
    return None
