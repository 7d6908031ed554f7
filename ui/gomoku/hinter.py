"""Gomoku's hint."""

from collections.abc import Callable
from functools import partial
from math import dist

from boardgames.gomoku.board import point_name
from boardgames.gomoku.coach.hints import Hint, Reason, advise
from boardgames.gomoku.engine.position import Position
from boardgames.support.progress import Progress
from ui.board.area import BoardArea
from ui.board.explanation import Explanation
from ui.gomoku.marks import Ring, numbered, ringed
from ui.gomoku.model import GomokuModel
from ui.play.hinter import Hinter


class GomokuHinter(Hinter[Hint]):
    """First the stones to look at, then the reason with the point, then the move."""

    def __init__(self, area: BoardArea[GomokuModel]) -> None:
        super().__init__(area)
        self._model = area.model

    def _question(self) -> Callable[[Progress], Hint]:
        return partial(advise, Position.of(self._model.session.game))

    def _move_caption(self) -> str:
        return self.tr("Play It (H)")

    def _make_move(self, x: int, y: int) -> None:
        self._model.place(x, y)

    def _word(self, advice: Hint) -> list[Explanation]:
        position = Position.of(self._model.session.game)
        look = advice.look
        if (point := look.point) is None:
            return []
        nearest = sorted(dict(position.stones), key=partial(dist, point))[:1]
        clues = ringed({}, advice.stones or nearest, Ring.CLUE)
        heading, nudge, title, text = self._words(advice.reason)
        marks = clues
        moves = look.win.moves if look.win else 0
        if look.win and moves > 2:
            marks = clues | numbered(look.win.line, position.turn)
            text += " " + self.tr("The numbered stones show one way, and every defence loses.")
        text = text.format(point_name(point, position.size), moves)
        steps = [Explanation(heading, nudge, clues, point)] if clues else []
        return [*steps, Explanation(title, text, ringed(marks, [point], Ring.BEST), point)]

    def _words(self, reason: Reason) -> tuple[str, str, str, str]:
        """The first step's title and text, and then the second's."""
        win = self.tr("You can win")
        danger = self.tr("You are threatened")
        build = self.tr("Look at your marked stones. What can one more make of them?")
        return {
            Reason.MAKES_FIVE: (win, build, self.tr("Makes five"), self.tr("{0} makes five.")),
            Reason.BLOCKS_FOUR: (
                danger,
                self.tr("The marked stones are a four: one more makes five."),
                self.tr("Blocks a four"),
                self.tr("{0} blocks the four. Any other move loses at once."),
            ),
            Reason.MAKES_TWO_FIVES_POSSIBLE: (
                win,
                build,
                self.tr("Two ways to five"),
                self.tr("After {0} you can make five on two points, and only one can be blocked."),
            ),
            Reason.MAKES_FOUR_THREE: (
                win,
                build,
                self.tr("Makes a four and a three"),
                self.tr("{0} makes a four and an open three at once, and wins within {1} moves."),
            ),
            Reason.STARTS_FORCED_WIN: (
                win,
                self.tr("You have a proven win, one threat after another. Start at the mark."),
                self.tr("Starts a forced win"),
                self.tr("{0} starts a forced win in at most {1} moves."),
            ),
            Reason.STOPS_THREE: (
                danger,
                self.tr("The marked stones are an open three: one more makes an open four."),
                self.tr("Stops an open three"),
                self.tr("{0} stops the open three. Where to stop it is the engine's judgement."),
            ),
            Reason.JUDGEMENT: (
                self.tr("No proof here"),
                self.tr("The engine would play near the marked stone."),
                self.tr("The engine's judgement"),
                self.tr("The engine likes {0} best. That is an estimate, and no proof."),
            ),
        }[reason]
