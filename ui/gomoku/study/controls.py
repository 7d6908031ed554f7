"""Puts a study page's parts together: its tools, its move list, its buttons and its menus."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction

from boardgames.core.symmetry import HALF_TURN, MIRROR, QUARTER_TURN, Symmetry
from boardgames.formats.files import has_play
from boardgames.formats.saved import SavedGame
from boardgames.gomoku import Place
from boardgames.history import studies
from boardgames.history.collection import rewrite
from ui import widgets
from ui.board import routes, wording
from ui.board.page import Page
from ui.board.parts import Tool
from ui.gomoku.history import history_parts
from ui.gomoku.model import GomokuModel
from ui.gomoku.new_games import to_play_on
from ui.gomoku.settings import STUDY_ENGINE, STUDY_EXPLORER, STUDY_NUMBERS
from ui.gomoku.study.comment import CommentField
from ui.gomoku.study.desk import Desk
from ui.gomoku.study.details import play_details
from ui.gomoku.study.editing import Editing
from ui.gomoku.study.engine_card import EngineCard
from ui.gomoku.study.explorer_card import ExplorerCard
from ui.gomoku.study.move_list import MoveList
from ui.gomoku.study.navigator import Navigator
from ui.gomoku.study.proving import Proving
from ui.gomoku.study.reviewing import Reviewing
from ui.settings.switches import switch_action
from ui.study.area import StudyArea
from ui.study.facts import FactsCard
from ui.study.parts import StudyKit, StudyRequest


class StudyControls(QObject):
    """The engine, the review and the explorer are each one click away.

    A game that is still being played gets none of them, as that would be help which does not count.
    """

    game_chosen = Signal(object, object)  # As the explorer's.
    study_chosen = Signal(int)

    def __init__(
        self,
        page: Page,
        area: StudyArea[GomokuModel],
        desk: Desk,
        kit: StudyKit,
        request: StudyRequest,
    ) -> None:
        super().__init__(page)
        self.desk = desk
        self._page = page
        self._area = area
        self._kit = kit
        self._stored = request.stored
        self._is_away = True
        self._may_help = not (request.stored and request.stored.open)
        self.navigator = Navigator(desk, area)
        self._add_facts()
        self._add_tools()
        self._add_moves()
        self._add_view_actions()
        area.stage.addWidget(self.navigator.transport)
        area.stage.addWidget(self._reviewing.graph)
        area.model.attempted.connect(self._take_move)
        desk.changed.connect(self._follow_desk)
        if request.tool is Tool.ENGINE:
            kit.settings.override({STUDY_ENGINE: True})
        self._review.setChecked(request.tool is Tool.REVIEW)
        self._switch_review(seeks_decision=True)
        self._follow_settings()
        if isinstance(request.subject, SavedGame) and has_play(request.subject):
            self._offer_earlier_study()

    def place_last(self, close: QAction) -> None:
        """End the column and the menu with the ways out."""
        self._area.add_tools([self._play_on, close])
        self._page.play_actions[:] = [*self._actions, self._play_on, close]

    def set_away(self, away: bool) -> None:
        """Whether the page is out of the player's sight."""
        self._is_away = away
        if away:
            self.navigator.transport.set_playing(False)
        else:
            self.desk.store()
        self._follow_settings()

    def fit_page(self, height: int) -> None:
        """Leave the board most of a page of this height."""
        self._reviewing.graph.fit_page(height)

    def _add_facts(self) -> None:
        parts, saved = history_parts(), self.desk.original
        record = self.desk.study.record
        header = record.header._replace(details={**play_details(record), **record.header.details})
        saved = saved._replace(record=replace(record, header=header))
        self._facts = FactsCard(saved, parts.outcomes, parts.rules, tells_any_result=True)
        self._area.add_above_notice(self._facts)
        self._facts.show_result(saved)
        self._facts.rule_chosen.connect(self._choose_rule)

    def _add_tools(self) -> None:
        area, desk, settings = self._area, self.desk, self._kit.settings
        self._engine_on = switch_action(self, self.tr("En&gine"), settings, STUDY_ENGINE, "E")
        self._explorer_on = switch_action(self, self.tr("Explo&rer"), settings, STUDY_EXPLORER, "X")
        self._review = widgets.action(
            self, self.tr("Re&view"), lambda: self._switch_review(), ["R"]
        )
        self._review.setCheckable(True)
        self._switches = [self._engine_on, self._review, self._explorer_on]
        self._proving = Proving(desk)
        self._engine = EngineCard(desk, settings, self._proving.actions)
        self._explorer = ExplorerCard(desk, self._kit.archive)
        self._explorer.game_chosen.connect(self.game_chosen)
        switches = widgets.tool_row(self._switches)
        for part in (switches, self._engine, self._proving.progress, self._explorer):
            area.add_above_notice(part)
        self._reviewing = Reviewing(desk, self._kit, self.navigator.transport.play_actions[1:])
        self._reviewing.visit_requested.connect(self._page.visit_requested)
        switches.setVisible(self._may_help)
        for action in (*self._switches, *self._proving.actions):
            action.setVisible(self._may_help)
        settings.changed.connect(self._follow_settings)

    def _add_moves(self) -> None:
        area, context = self._area, self._kit.context
        comment = CommentField(self.desk)
        self._editing = Editing(self.desk, comment.action)
        self._explorer.move_chosen.connect(self._editing.play)
        self._kept = widgets.paragraph(self.tr("Kept in History, under Studies."), muted=True)
        self._kept.hide()
        area.side.addWidget(MoveList(self.desk), stretch=1)
        for part in (comment, self._editing.row, self._kept):
            area.side.addWidget(part)
        self._kit.archive.add_notice(area.side)
        area.fill_column()
        self._play_on = routes.play_on_action(
            self, context, lambda: to_play_on(self.desk.game.record, self._kit.settings)
        )
        self._actions = [
            *self.navigator.transport.play_actions,
            *self.navigator.actions,
            self._editing.menu.menuAction(),
            *self._switches,
            self._engine.menu.menuAction(),
            self._explorer.action,
            *self._proving.actions,
            *self._reviewing.actions,
            self._facts.details,
        ]

    def _add_view_actions(self) -> None:
        width, height = self.desk.study.size
        turn = QUARTER_TURN if width == height else HALF_TURN
        make = partial(widgets.action, self)
        self._page.view_actions += [
            switch_action(self, self.tr("Move &Numbers"), self._kit.settings, STUDY_NUMBERS, "N"),
            make(self.tr("&Rotate"), lambda: self._turn_board(turn), ["Ctrl+T"]),
            make(self.tr("&Mirror"), lambda: self._turn_board(MIRROR), ["Ctrl+Shift+T"]),
        ]

    def _offer_earlier_study(self) -> None:
        if not self._may_help:
            return
        archive, fingerprint = self._kit.archive, self.desk.journal.row.fingerprint
        rows = archive.attempt(lambda: archive.database.read(studies.listed)) or []
        if earlier := next((row for row in rows if row.fingerprint == fingerprint), None):
            text = self.tr("Open Your Study of This")
            action = widgets.action(self, text, lambda: self.study_chosen.emit(earlier.id))
            self._area.side.insertWidget(1, widgets.ActionButton(action, "accented"))

    def _follow_settings(self) -> None:
        settings = self._kit.settings
        for card, setting in ((self._engine, STUDY_ENGINE), (self._explorer, STUDY_EXPLORER)):
            is_on = self._may_help and settings[setting]
            card.setVisible(is_on)
            card.run(is_on and not self._is_away)
        self._engine.menu.menuAction().setVisible(not self._engine.isHidden())
        self._explorer.action.setVisible(not self._explorer.isHidden())
        self._area.model.show_numbers(settings[STUDY_NUMBERS])

    def _follow_desk(self) -> None:
        self._play_on.setEnabled(not self.desk.game.is_over)
        is_first_edit = self.desk.journal.has_anything and self._kept.isHidden()
        self._kept.setVisible(self.desk.journal.has_anything)
        if is_first_edit and self._stored is not None and not self._may_help:
            archive = self._kit.archive  # The stored study will have every tool.
            archive.attempt(partial(archive.store.note_help, self._stored))

    def _switch_review(self, *, seeks_decision: bool = False) -> None:
        on, transport = self._review.isChecked(), self.navigator.transport
        transport.set_playing(False)
        transport.setVisible(not on)
        transport.play_actions[0].setVisible(not on)
        self._reviewing.switch(on, seeks_decision=seeks_decision)

    def _turn_board(self, symmetry: Symmetry) -> None:
        if self._review.isChecked():  # Its words name the points as they are stored.
            self._review.trigger()
        self.desk.do(partial(self.desk.study.turn_board, symmetry))

    def _choose_rule(self, rule: str) -> None:
        saved, archive = self.desk.choose_rule(rule), self._kit.archive
        self._facts.show_result(saved)
        self._area.notice.hide()
        if saved.notes:
            self._area.notice.tell(wording.notes_text(saved.notes))
        if self._stored is not None:
            change = partial(rewrite, stored=self._stored, saved=saved)
            archive.attempt(lambda: archive.database.write(change))
        if self._reviewing.is_on:
            self._switch_review()

    def _take_move(self, move: Place) -> None:
        if not self._reviewing.takes_click((move.x, move.y)):
            self._editing.play((move.x, move.y))
