"""The Gomoku page."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from boardgames import Record
from boardgames.gomoku import (
    AddTwo,
    Computer,
    Gomoku,
    Level,
    LostTurn,
    Move,
    Place,
    Stage,
    Stone,
    TakeColour,
)
from boardgames.history.journal import Clocks
from boardgames.support.text import printable
from ui import widgets
from ui.archive import Archive
from ui.entry import GameEntry
from ui.game_page import GamePage
from ui.gomoku.announcer import Announcer
from ui.gomoku.chooser import Chooser
from ui.gomoku.model import GomokuModel
from ui.gomoku.scene import GomokuScene
from ui.gomoku.settings import (
    BOARD,
    MOVE_NUMBERS,
    OPPONENT,
    RULE,
    SIDE,
    SWAP2,
    THREATS,
    TURN_SECONDS,
)
from ui.settings import Settings

if TYPE_CHECKING:
    from ui.end_dialog import Figures
    from ui.gomoku.hinter import GomokuHinter
    from ui.gomoku.seating import Seating


class GomokuPage(GamePage):
    """The board and its panel, with undo and redo, and the notices of both players."""

    model: GomokuModel

    def __init__(self, entry: GameEntry, settings: Settings, archive: Archive) -> None:
        super().__init__(entry, settings, archive)
        model = self.model
        self._redo = widgets.action(
            self, self.tr("Re&do"), model.redo, ["Ctrl+Shift+Z", "Ctrl+Y"], "redo"
        )
        self._numbers = widgets.action(self, self.tr("Move &Numbers"), self._store_numbers, ["N"])
        self._numbers.setCheckable(True)
        self._threats = widgets.action(self, self.tr("Mark &Threats"), self._store_threats, ["T"])
        self._threats.setCheckable(True)
        self._seating: Seating | None = None
        self._seed: int | None = None  # For the game that is about to start.
        self._chooser = Chooser(settings)
        self._choices = [
            widgets.action(self, text, partial(self._choose, move), [key], icon)
            for text, move, key, icon in (
                (self.tr("Take &Black"), TakeColour(Stone.BLACK), "B", "stone-black"),
                (self.tr("Take &White"), TakeColour(Stone.WHITE), "W", "stone-white"),
                (self.tr("&Add Two Stones"), AddTwo(), "A", ""),
            )
        ]
        self._choice_buttons = [widgets.ActionButton(action) for action in self._choices]
        for place, button in enumerate(self._choice_buttons, start=1):
            self.panel.body.insertWidget(place, button)
        self.play_actions += [self.undo_action, self._redo, self.pause_action]
        self.panel.body.addWidget(self._chooser)
        self.panel.body.addWidget(widgets.tool_row(self.play_actions))
        helps = [self.hint_action, self.make_analysis_action(self._record_to_analyse)]
        self.panel.body.addWidget(widgets.tool_row(helps))
        self.play_actions += [*self._choices, *helps, self.replay_action, self.review_action]
        self.play_actions.append(self._chooser.choices.menuAction())
        self.view_actions += [self._numbers, self._threats]

        model.started.connect(self._seat_players)
        model.threats_shown.connect(self.autosave.note_help)
        Announcer(model, self.notice)
        self._follow_settings({MOVE_NUMBERS, THREATS})

    def _create_game(self, seed: int | None) -> Gomoku:
        settings, self._seed = self.settings, seed
        chosen, seat = settings[OPPONENT], settings[SIDE].other
        if isinstance(chosen, Path):
            computer: Computer | None = Computer(Level.MASTER, seat, printable(chosen.name))
        else:
            computer = Computer(chosen, seat) if chosen else None
        return Gomoku(
            *settings[BOARD].size, rule=settings[RULE], swap2=settings[SWAP2], computer=computer
        )

    def _seat_players(self) -> None:
        self._chooser.name_game(self.model.setup)
        if self._seating is None and self.model.setup.computer:
            from ui.gomoku.seating import Seating  # It loads the engine.

            self._seating = Seating(self, self.model)
        if self._seating is not None:
            self._seating.seat(self._seed)
        self._seed = None

    def _create_hinter(self) -> "GomokuHinter":
        from ui.gomoku.hinter import GomokuHinter

        return GomokuHinter(self, self.model)

    def _record_to_analyse(self) -> Record[Any, Any]:
        if self.model.in_progress:
            self.autosave.note_help()
        return self.model.record

    def _store_threats(self) -> None:
        self.settings.store({THREATS: self._threats.isChecked()})

    def _choose(self, move: Move, _checked: bool = False) -> None:
        self.model.play_timed(move)

    def _fresh_clocks(self) -> Clocks:
        return Clocks(turn_limit=self.settings[TURN_SECONDS])

    def _figures(self) -> "Figures":
        from ui.end_dialog import Figures

        moves = self.model.record.moves
        lost = sum(isinstance(move, LostTurn) for move in moves)
        values = {
            self.tr("Time"): widgets.clock_text(self.model.clocks.ms // 1000),
            self.tr("Stones"): str(sum(isinstance(move, Place) for move in moves)),
            self.tr("Lost turns"): str(lost),
        }
        return Figures(values)

    def _store_numbers(self) -> None:
        self.settings.store({MOVE_NUMBERS: self._numbers.isChecked()})

    def _follow_settings(self, changed: set[object]) -> None:
        if MOVE_NUMBERS in changed:
            self._numbers.setChecked(self.settings[MOVE_NUMBERS])
            cast("GomokuScene", self.view.board).show_numbers(self.settings[MOVE_NUMBERS])
        if THREATS in changed:
            self._threats.setChecked(self.settings[THREATS])
            self.model.mark_threats(self.settings[THREATS])
        if TURN_SECONDS in changed:
            self.model.set_turn_limit(self.settings[TURN_SECONDS])
        if changed & {BOARD, RULE, SWAP2, OPPONENT, SIDE}:
            self._change_board()

    def _follow_model(self) -> None:
        super()._follow_model()
        self._redo.setEnabled(self.model.can_redo)
        self.hint_action.setEnabled(self.model.accepts_moves and self.model.stage is None)
        for action, button in zip(self._choices, self._choice_buttons, strict=True):
            choice, adds = self.model.choice, action is self._choices[-1]
            action.setVisible(choice is Stage.FIRST_CHOICE if adds else choice is not None)
            button.setVisible(action.isVisible())
