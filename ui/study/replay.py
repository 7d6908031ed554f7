"""The replay of a game, on the same board as it was played."""

from collections.abc import Mapping

from PySide6.QtGui import QKeyEvent

from boardgames.core.game import SomeRecord, last_ms, up_to
from boardgames.formats.saved import SavedGame
from ui import widgets
from ui.board import routes
from ui.board.page import Page
from ui.board.parts import GameContext
from ui.study.area import StudyArea
from ui.study.facts import FactsCard
from ui.study.parts import Projector
from ui.study.seeker import Seeker
from ui.study.transport import Transport
from ui.widgets.overriding import override


class ReplayPage(Page):
    """Shows a game at any moment. The `transport` holds the moment, and all else follows it."""

    def __init__(
        self,
        context: GameContext,
        saved: SavedGame,
        outcomes: Mapping[str, str],
    ) -> None:
        super().__init__()
        self._saved = saved
        self._projector: Projector | None = None
        self.game_to_save = lambda: self._saved
        self.area = area = StudyArea(self, context.board, context.title, self.tr("Replay"))
        self._seeker = Seeker(area.model, context.kind)
        self.transport = Transport(area)
        self.transport.sought.connect(self._seek)

        self._play_on = routes.play_on_action(self, context, self._record_so_far)
        reviews = [
            routes.review_action(self, context, lambda: self._saved),
            routes.efficiency_action(self, context, lambda: self._saved),
        ]
        tries = [
            routes.analysis_action(self, context, self._record_so_far),
            routes.route_action(
                self, self.tr("Re&try"), context.retry, lambda: self._record, "Ctrl+R", "retry"
            ),
        ]
        ways = [self._play_on, area.make_close_action()]
        self.play_actions += [*self.transport.play_actions, *reviews, *tries, *ways]

        facts = FactsCard(saved, outcomes)
        area.side.insertWidget(1, facts)
        facts.show_result(saved)
        self.play_actions.insert(-len(ways), facts.details)
        area.add_tools(reviews)
        area.add_tools(tries)
        area.add_tools(ways)
        area.stage.addWidget(self.transport)
        self.transport.load([move.ms for move in saved.record.moves])
        self._begin()

    def add_projector(self, projector: Projector) -> None:
        """Show the hand too. If the moves have times, the replay runs in real time from now on."""
        self._projector = projector
        self.view_actions += projector.view_actions
        self.area.add_above_notice(widgets.tool_row(projector.view_actions))
        if self._saved.ms and self._record.moves:
            times = [move.ms for move in self._record.moves]
            self.transport.load_real_time(times, self._saved.ms)
        self._begin()

    def set_away(self, away: bool) -> None:
        """Stop playing when the player looks elsewhere."""
        if away:
            self.transport.set_playing(False)

    @property
    def _record(self) -> SomeRecord:
        return self._saved.record

    def _begin(self) -> None:
        self.transport.stand_at(0)
        self.transport.set_playing(True)

    def _seek(self, count: int, ms: int | None) -> None:
        moves, model = self._record.moves, self.area.model
        self._seeker.seek(self._record, count)
        model.session.set_time(last_ms(model.session.game.moves) if ms is None else max(ms, 0))
        if ms is None:
            self.area.scene.point_out(model.last_place)
        else:  # The pointer shows where the action is.
            self.area.scene.point_out(None)
        self.area.set_subline(self.tr("Move {0} of {1}").format(count, len(moves)))
        self._play_on.setEnabled(not model.is_over)
        if self._projector is not None:
            self._projector.project(count, ms)

    def _record_so_far(self) -> SomeRecord:
        return up_to(self._record, self.transport.moves)

    @override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.transport.press_key(event):
            super().keyPressEvent(event)
