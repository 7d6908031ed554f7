"""Gives each game its computer opponent, and keeps the game when another engine fails."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject

from boardgames import Record
from boardgames.gomoku import Computer, Level
from boardgames.gomoku.process import EngineError, Fault
from ui import widgets
from ui.board.model import Hold
from ui.game_page import GamePage
from ui.gomoku.model import GomokuModel
from ui.gomoku.opponent import Opponent
from ui.gomoku.settings import OPPONENT
from ui.review.card import ExplanationCard
from ui.review.coach import Explanation, Tone


class Seating(QObject):
    """Call `seat` whenever a game starts."""

    def __init__(self, page: GamePage, model: GomokuModel) -> None:
        super().__init__(page)
        self._page, self._model = page, model
        self._opponent: Opponent | None = None
        self._card = ExplanationCard(page)
        self._card.add_button(widgets.action(self, self.tr("Ask It Again"), model.toggle_pause))
        self._card.add_button(widgets.action(self, self.tr("Let Master Play On"), self._stand_in))
        model.paused_changed.connect(self._card.hide)
        page.settings.changed.connect(self._follow_settings)

    def seat(self, seed: int | None) -> None:
        if self._opponent is not None:
            self._opponent.dismiss()
        self._opponent = Opponent(self._model, seed) if self._model.setup.computer else None
        if self._opponent is not None:
            self._opponent.failed.connect(self._report)
            self._follow_settings()

    def _follow_settings(self) -> None:
        chosen = self._page.settings[OPPONENT]
        if self._opponent is not None and isinstance(chosen, Path):
            self._opponent.offer(chosen)

    def _report(self, error: EngineError) -> None:
        text = {
            Fault.UNKNOWN: self.tr(
                "{0} is not the chosen engine. Choose it as your opponent again."
            ),
            Fault.NO_START: self.tr("{0} could not be started: {1}."),
            Fault.ENDED: self.tr("{0} crashed, or ended without an answer."),
            Fault.SILENT: self.tr("{0} did not answer in time, and was stopped."),
            Fault.FLOOD: self.tr("{0} flooded its output, and was stopped."),
            Fault.REFUSED: self.tr("{0} refused to play, and said: {1}"),
            Fault.ILLEGAL: self.tr("{0} played an illegal move: {1}."),
        }[error.fault]
        computer = self._model.setup.computer
        text = text.format(computer and computer.program, error.detail)
        text += "\n\n" + self.tr("Your game is kept, and paused.")
        self._model.hold(Hold.PAUSED, True)
        self._card.explain(Explanation(self.tr("The engine failed"), text, {}, None, Tone.BAD))

    def _stand_in(self) -> None:
        setup = self._model.setup
        assert setup.computer is not None
        ours = replace(setup, computer=Computer(Level.MASTER, setup.computer.seat))
        self._page.play_on(Record(ours, self._model.record.moves))
