"""A study as the page's parts share it: its place, its edits, its storing, and its board."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain
from operator import index
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from boardgames import IllegalMoveError
from boardgames.core.events import Hold
from boardgames.core.symmetry import symmetries
from boardgames.formats.gomoku.draft import under_rule
from boardgames.formats.saved import SavedGame
from boardgames.gomoku import Rule
from boardgames.gomoku.study.editor import LABEL, Editor, Variation
from boardgames.gomoku.study.study import Study
from boardgames.history.studies import StudyJournal
from ui.gomoku.marks import Mark, Marks
from ui.gomoku.model import GomokuModel
from ui.runtime.archive import Archive
from ui.study.area import StudyArea


class LoadedStudy(NamedTuple):
    """A study, the game that it began as, and its journal. A large tree's are slow to make."""

    saved: SavedGame
    study: Study
    journal: StudyJournal
    is_cut_short: bool = False  # Damage has cost its last edits.

    @classmethod
    def begin(cls, saved: SavedGame, title: str) -> "LoadedStudy":
        """A new study of a game."""
        return cls(saved, Study(saved.record), StudyJournal.begin(saved, title))

    @classmethod
    def resume(cls, journal: StudyJournal) -> "LoadedStudy":
        """A stored study, at the place where it was left. May raise `UnreadableGameError`."""
        saved = journal.original()
        study, steps = Study(saved.record), list(journal.steps())
        for count, edits in enumerate(steps):
            try:
                study.apply(edits)
            except ValueError:
                study = Study(saved.record)  # The step may have been made in part.
                study.apply(chain.from_iterable(steps := steps[:count]))
                break
        is_cut_short = journal.keep_only(len(steps))
        with suppress(ValueError, TypeError, LookupError):  # Then only the place is lost.
            place = json.loads(journal.row.place)
            if place["rule"] != saved.record.setup.rule:
                study.record = under_rule(saved, place["rule"]).record
            study.symmetry = symmetries(study.size)[place["symmetry"]]
            study.go(index(place["node"]))
        return cls(saved, study, journal, is_cut_short)


class Desk(QObject):
    """Every change of the study goes through `do`, which stores it and only then shows it.

    It first calls `show_instead`, which may put something else on the board, and says if it did.
    """

    changed = Signal()  # The place, the tree or a node's contents.
    position_changed = Signal()

    def __init__(self, area: StudyArea[GomokuModel], loaded: LoadedStudy, archive: Archive) -> None:
        super().__init__(area)
        self.area = area
        self.study = loaded.study
        self.journal = loaded.journal
        self.editor = Editor(self.study, self.journal.note)
        self.game, self.trouble = self.study.shown()
        self.show_instead: Callable[[], bool] = lambda: False
        self.original = loaded.saved
        self._archive = archive
        self.is_lent = False
        self._own_marks: Marks = {}
        self._overlay: Marks = {}
        self._is_first = True

    def saved_game(self) -> SavedGame:
        """The whole study, for a file."""
        return self.original._replace(record=self.study.to_record())

    def game_on_show(self) -> SavedGame:
        """The moves to the position on the board, or if that is empty, the whole study."""
        if not self.game.stones:
            return self.saved_game()
        return SavedGame(self.original.game, self.game.record)

    def do(self, change: Callable[[], object]) -> None:
        """Change the study or the place in it."""
        change()
        self.refresh()

    def go(self, node: int) -> None:
        """Show a node."""
        self.study.go(node)
        self.refresh()

    def add(self, lines: Sequence[Variation], *, enter: bool) -> None:
        """Add lines that a tool has found, as `Editor.add` does."""
        try:
            self.do(partial(self.editor.add, lines, enter=enter))
        except IllegalMoveError as error:
            self.refuse(error)

    def refuse(self, error: IllegalMoveError) -> None:
        """Tell why a change was not made."""
        self.refresh()
        self.area.notice.tell(
            self.tr("No move can be added here: {0}.").format(error), warning=True
        )

    def choose_rule(self, rule: str) -> SavedGame:
        """Judge the moves by another rule than the assumed one, and return the game under it."""
        saved = under_rule(self.original, Rule(rule))
        self.study.record = saved.record
        self.refresh()
        return saved

    def refresh(self) -> None:
        """Store where the study stands, and show that."""
        study, before = self.study, self.game.record
        symmetry = symmetries(study.size).index(study.symmetry)
        self.journal.place = {
            "node": study.node,
            "symmetry": symmetry,
            "rule": study.record.setup.rule,
        }
        self.store()
        self.game, self.trouble = study.shown()
        has_moved = self._is_first or self.game.record != before
        was_lent, self.is_lent, self._is_first = self.is_lent, self.show_instead(), False
        if has_moved:
            self._overlay = {}
        if not self.is_lent and (has_moved or was_lent):
            self._show_position()
        self._own_marks = self._marks_of_node()
        self.overlay(self._overlay)
        self.changed.emit()
        if has_moved:
            self.position_changed.emit()

    def overlay(self, marks: Marks) -> None:
        """Show a tool's marks over the node's own, until the position changes."""
        self._overlay = marks
        if not self.is_lent:
            self.area.model.annotate(self._own_marks | marks)

    def leave(self) -> None:
        """The page is closed, so the next start is not to resume the study."""
        self.journal.is_open = False
        self.store()

    def store(self) -> None:
        """Store the study, if it has been changed at all. It is then the one to resume."""
        self._archive.save(self.journal, urgent=True)

    def _show_position(self) -> None:
        model, scene = self.area.model, self.area.scene
        cursor = scene.cursor if model.size == self.study.size else None
        model.is_browsed = True
        model.study(self.study.shown().game, Hold.ATTEMPTING)
        scene.cursor = cursor or scene.cursor
        if model.last_place:
            scene.bring_into_view(model.last_place)

    def _marks_of_node(self) -> Marks:
        marks = {
            point: Mark(next_stone=self.game.turn, is_faint=not move.is_on_line, letter=move.label)
            for point, move in self.study.next_moves().items()
            if point not in self.game.stones
        }
        for mark in self.study.marks():
            is_label = mark.shape == LABEL
            marks[mark.point] = Mark(letter=mark.text) if is_label else Mark(sign=mark.shape)
        return {point: mark for point, mark in marks.items() if self.study.size.contains(*point)}
