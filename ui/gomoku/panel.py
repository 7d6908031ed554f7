"""The players' cards beside the Gomoku board."""

from PySide6.QtWidgets import QFrame

from boardgames.core.clocks import NO_LIMIT, Clocks
from boardgames.gomoku import Seat, Stage, Stone
from ui import widgets
from ui.board.panel import Panel
from ui.gomoku.countdown import Countdown
from ui.gomoku.model import GomokuModel, Standing
from ui.gomoku.names import player_name, rule_summary, seat_name
from ui.widgets import speech


def _seat_of(player: Stone, standing: Standing) -> Seat | None:
    if standing.first_colour is None:
        return None
    return Seat.FIRST if player is standing.first_colour else Seat.SECOND


class PlayerCard(QFrame):
    """One player's moves and longest row, with the countdown while it is their turn."""

    def __init__(self, player: Stone) -> None:
        super().__init__()
        self.setObjectName("card")
        self.setAccessibleName(player_name(player))
        self._player = player
        self._name = widgets.label(scale=1.1, bold=True)
        self._state = widgets.label(bold=True)
        self._moves = widgets.label(muted=True)
        self._longest = widgets.label(muted=True)
        self._bar = widgets.bar()
        self._bar.setAccessibleName(self.tr("Time left"))

        top = widgets.row()
        top.addWidget(widgets.Picture(f"stone-{player}", 26))
        top.addWidget(self._name, stretch=1)
        top.addWidget(self._state)
        figures = widgets.row()
        figures.addWidget(self._moves, stretch=1)
        figures.addWidget(self._longest)
        lines = widgets.column(self, margin=10, spacing=5)
        lines.addLayout(top)
        lines.addLayout(figures)
        lines.addWidget(self._bar)

    def show_standing(self, standing: Standing, countdown: Countdown) -> None:
        """Show the player's figures, and the countdown if it is theirs."""
        player = self._player
        to_move = standing.turn is player and standing.stage is None
        timed = standing.turn is not None and countdown.limit != NO_LIMIT
        urgent = to_move and countdown.is_urgent
        if standing.winner is not None:
            state = self.tr("Winner") if standing.winner is player else self.tr("Loser")
        elif to_move and timed:
            left = widgets.clock_text(countdown.left)
            state = self.tr("Hurry! {0}").format(left) if urgent else left
        else:
            state = self.tr("To move") if to_move else ""
        seat = _seat_of(player, standing)
        computer = standing.setup.computer
        if computer and seat:
            self._name.setText(self.tr("Computer") if seat is computer.seat else self.tr("You"))
        else:
            self._name.setText(player_name(player))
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

    def __init__(self, model: GomokuModel) -> None:
        super().__init__()
        nothing = dict.fromkeys(Stone, 0)
        self._standing = Standing(Stone.BLACK, None, nothing, nothing)
        self._countdown = Countdown(0, NO_LIMIT)
        self._paused = False
        self._cards = [PlayerCard(player) for player in Stone]
        for card in self._cards:
            self.body.addWidget(card)
        model.standing_changed.connect(self._take_standing)
        model.ticked.connect(self._take_clocks)
        model.paused_changed.connect(self._pause)
        model.finished.connect(self._finish)

    def _take_standing(self, standing: Standing) -> None:
        self._standing = standing
        self._refresh()

    def _take_clocks(self, clocks: Clocks) -> None:
        countdown = Countdown.of(clocks)
        if countdown == self._countdown:
            return
        if countdown.is_urgent and not self._countdown.is_urgent:
            speech.say(self, self.tr("Hurry! Seconds left: {0}").format(countdown.left))
        self._countdown = countdown
        self._refresh()

    def _pause(self, paused: bool) -> None:
        self._paused = paused
        self._refresh()

    def _finish(self) -> None:
        standing = self._standing
        winner = standing.winner
        if winner is None and not standing.is_full:
            details = self.tr("Every empty point is forbidden to Black.")
        elif winner is None:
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
        for card in self._cards:
            card.show_standing(self._standing, self._countdown)
        self._announce(*self._words(self._standing))

    def _words(self, standing: Standing) -> tuple[str, str]:
        turn, winner, computer = standing.turn, standing.winner, standing.setup.computer
        if winner is not None:
            headline = self.tr("{0} wins").format(player_name(winner))
            if computer:
                lost = _seat_of(winner, standing) is computer.seat
                headline = self.tr("The computer wins") if lost else self.tr("You win")
            return headline, self.tr("{0} loses.").format(player_name(winner.other))
        if turn is None:
            return self.tr("Draw"), self.tr("No move is left.")
        if self._paused:
            return self.tr("Paused"), self.tr("{0} is to move.").format(player_name(turn))
        subline = rule_summary(standing.setup.rule)
        if computer and standing.seat is computer.seat:
            return self.tr("Thinking…"), subline
        if standing.stage is not None:
            headline = self.tr("Swap2 opening") if computer else seat_name(standing.seat)
            return headline, self._task(standing.stage)
        if computer:
            return self.tr("Your move"), subline
        if standing.setup.swap2:
            subline = f"{seat_name(standing.seat)}. {subline}"
        return self.tr("{0} to move").format(player_name(turn)), subline

    def _task(self, stage: Stage) -> str:
        return {
            Stage.THREE_STONES: self.tr(
                "Place two black stones and a white one. Keep it even: the other side chooses."
            ),
            Stage.FIRST_CHOICE: self.tr(
                "Take a colour, or add two stones and let the other side choose. White is next."
            ),
            Stage.TWO_STONES: self.tr(
                "Place a white stone and a black one. Keep it even: the other side chooses."
            ),
            Stage.LAST_CHOICE: self.tr("Take a colour. White is next."),
        }[stage]
