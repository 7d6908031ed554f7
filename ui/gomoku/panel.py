"""The players' cards beside the Gomoku board."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QFrame

from boardgames.gomoku import Stone
from ui import widgets
from ui.gomoku.clock import Countdown
from ui.gomoku.model import GomokuModel, Standing
from ui.gomoku.settings import NO_LIMIT
from ui.panel import Panel


def player_name(player: Stone) -> str:
    if player is Stone.BLACK:
        return QCoreApplication.translate("players", "Black")
    return QCoreApplication.translate("players", "White")


class PlayerCard(QFrame):
    """One player's moves and longest row, with the countdown while it is their turn."""

    def __init__(self, player: Stone) -> None:
        super().__init__()
        self.setObjectName("card")
        self.setAccessibleName(player_name(player))
        self._player = player
        self._state = widgets.label(bold=True)
        self._moves = widgets.label(muted=True)
        self._longest = widgets.label(muted=True)
        self._bar = widgets.bar()
        self._bar.setAccessibleName(self.tr("Time left"))

        top = widgets.row()
        top.addWidget(widgets.Picture(f"stone-{player}", 26))
        top.addWidget(widgets.label(player_name(player), scale=1.1, bold=True), stretch=1)
        top.addWidget(self._state)
        figures = widgets.row()
        figures.addWidget(self._moves, stretch=1)
        figures.addWidget(self._longest)
        lines = widgets.column(self, margin=10, spacing=5)
        lines.addLayout(top)
        lines.addLayout(figures)
        lines.addWidget(self._bar)

    def show_standing(self, standing: Standing, countdown: Countdown) -> None:
        player = self._player
        to_move = standing.turn is player
        timed = standing.turn is not None and countdown.limit != NO_LIMIT
        urgent = to_move and countdown.is_urgent
        if standing.winner is not None:
            state = self.tr("Winner") if standing.winner is player else self.tr("Loser")
        elif to_move and timed:
            left = widgets.clock_text(countdown.left)
            state = self.tr("Hurry! {0}").format(left) if urgent else left
        else:
            state = self.tr("To move") if to_move else ""
        self._state.setText(state)
        self._moves.setText(self.tr("Moves: {0}").format(standing.moves[player]))
        self._longest.setText(self.tr("Longest row: {0}").format(standing.longest[player]))
        self._bar.setVisible(timed)
        self._bar.setMaximum(max(1, countdown.limit))
        self._bar.setValue(countdown.left if to_move else 0)
        widgets.set_state(self, "active", to_move or standing.winner is player)
        for part in (self, self._state, self._bar):
            widgets.set_state(part, "urgent", urgent)


class GomokuPanel(Panel):
    """Whose turn it is, or who won, above a card for each player."""

    def __init__(self) -> None:
        super().__init__()
        nothing = dict.fromkeys(Stone, 0)
        self._standing = Standing(Stone.BLACK, None, nothing, nothing)
        self._countdown = Countdown(0, NO_LIMIT)
        self._paused = False
        self._cards = [PlayerCard(player) for player in Stone]
        for card in self._cards:
            self.body.addWidget(card)

    def listen_to(self, model: GomokuModel) -> None:
        model.standing_changed.connect(self._take_standing)
        model.turn_clock.counted.connect(self._take_countdown)
        model.paused_changed.connect(self._pause)
        model.finished.connect(self._finish)

    def _take_standing(self, standing: Standing) -> None:
        self._standing = standing
        self._refresh()

    def _take_countdown(self, countdown: Countdown) -> None:
        self._countdown = countdown
        self._refresh()

    def _pause(self, paused: bool) -> None:
        self._paused = paused
        self._refresh()

    def _finish(self, standing: Standing) -> None:
        winner = standing.winner
        if winner is None:
            details = self.tr("The board is full, and neither player made five in a row.")
        else:
            details = self.tr("{0} made {1} in a row in {2} moves. {3} loses.").format(
                player_name(winner),
                standing.longest[winner],
                standing.moves[winner],
                player_name(winner.other),
            )
        self.concluded.emit(self.headline, details)

    def _refresh(self) -> None:
        turn, winner = self._standing.turn, self._standing.winner
        for card in self._cards:
            card.show_standing(self._standing, self._countdown)
        if winner is not None:
            self._announce(
                self.tr("{0} wins").format(player_name(winner)),
                self.tr("{0} loses.").format(player_name(winner.other)),
            )
        elif turn is None:
            self._announce(self.tr("Draw"), self.tr("The board is full."))
        elif self._paused:
            self._announce(self.tr("Paused"), self.tr("{0} is to move.").format(player_name(turn)))
        else:
            self._announce(
                self.tr("{0} to move").format(player_name(turn)), self.tr("Five in a row wins.")
            )
