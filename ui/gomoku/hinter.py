"""Gomoku's hint."""

from collections.abc import Callable, Sequence
from functools import partial
from math import dist

from boardgames.core.grid import Point
from boardgames.gomoku.coach.hints import Hint, Reason, advise
from boardgames.gomoku.engine.position import Position
from boardgames.support.language import enumeration, sentences
from boardgames.support.progress import Progress
from ui.board.area import BoardArea
from ui.board.explanation import Explanation
from ui.gomoku.marks import Marks, Ring, proof_marks, ringed
from ui.gomoku.model import GomokuModel
from ui.gomoku.names import player_name
from ui.gomoku.terms import Terms
from ui.play.hinter import Hinter
from ui.widgets.wording import Wording

MOST_NAMED = 8  # More points than these are only ringed.


class GomokuHinter(Hinter[Hint]):
    """First the stones or the threat to look at, then the reason with the point, then the move."""

    def __init__(self, area: BoardArea[GomokuModel]) -> None:
        super().__init__(area, stops_clock=True)
        self._model = area.model

    def _question(self) -> Callable[[Progress], Hint]:
        return partial(advise, Position.of(self._model.session.game))

    def _move_caption(self) -> str:
        return self.tr("Play It (H)")

    def _make_move(self, x: int, y: int) -> None:
        self._model.place(x, y)

    def _word(self, advice: Hint) -> list[Explanation]:
        point = advice.look.point
        position = Position.of(self._model.session.game)
        return [] if point is None else HintWording(position, advice, point).steps()


class HintWording(Wording):
    """Puts a hint into its steps. `point` is the move that it leads to."""

    def __init__(self, position: Position, hint: Hint, point: Point) -> None:
        self._position = position
        self._hint = hint
        self._point = point
        self._terms = Terms(position.size)
        self._name = self._terms.name(point)
        nearest = sorted(dict(position.stones), key=partial(dist, point))[:1]
        self._clues = ringed({}, hint.stones or nearest, Ring.CLUE)

    def steps(self) -> list[Explanation]:
        """What to look at, unless the board is empty, and then what to play and why."""
        match self._hint.reason:
            case Reason.WINS:
                return self._own_win()
            case Reason.BLOCKS_FOUR | Reason.CANNOT_BLOCK:
                return self._four()
            case Reason.JUDGEMENT:
                return self._quiet_move()
            case _:
                return [self._threat(), self._defences()]

    def _nudge(self, title: str, text: str) -> Explanation:
        return Explanation(title, text, self._clues, self._point)

    def _answer(self, title: str, text: str, marks: Marks) -> Explanation:
        return Explanation(title, text, ringed(marks, [self._point], Ring.BEST), self._point)

    def _own_win(self) -> list[Explanation]:
        win, terms = self._hint.win, self._terms
        assert win is not None
        nudge = self.tr("Look at your marked stones. What can one more make of them?")
        if not self._hint.stones:
            nudge = self.tr("You have a forced win. It starts quietly, near the marked stone.")
        if win.moves == 1:
            #: {0} is a point, such as H8.
            title, text = self.tr("Makes five"), self.tr("{0} makes five.").format(self._name)
            marks = self._clues
        else:
            title = self.tr("A forced win")
            #: {0} is a point, such as H8.
            start = self.tr("{0} wins within %n moves, against any defence.", "", win.moves)
            made = terms.made(self._hint.effect)
            text = sentences(start.format(self._name), made, terms.win(self._position, win))
            marks = proof_marks(win, self._position.turn)
        return [self._nudge(self.tr("You can win"), nudge), self._answer(title, text, marks)]

    def _four(self) -> list[Explanation]:
        nudge = self.tr("The marked stones are a four: one more makes five.")
        title = self.tr("Blocks a four")
        text = self.tr("{0} blocks the four. Any other move loses at once.").format(self._name)
        if self._hint.reason is Reason.CANNOT_BLOCK:
            title = self.tr("No defence")
            text = self.tr("The block is a forbidden point, so no move stops the five.")
        elif self._hint.look.loss:
            title = self.tr("No defence")
            text = self.tr("{0} blocks it, but your opponent can still force a win.")
        answer = self._answer(title, text.format(self._name), self._clues)
        return [self._nudge(self.tr("You are threatened"), nudge), answer]

    def _quiet_move(self) -> list[Explanation]:
        nudge = self.tr("No forced win is in sight. The engine would play near the marked stone.")
        text = self.tr("The engine likes {0} best. That is an estimate, and no proof.")
        text = text.format(self._name)
        answer = self._answer(self.tr("The engine's judgement"), text, self._clues)
        return [self._nudge(self.tr("A free move"), nudge), answer] if self._clues else [answer]

    def _threat(self) -> Explanation:
        win, terms = self._hint.win, self._terms
        assert win is not None
        opponent = self._position.turn.other
        three = self.tr("The marked stones are an open three.") if self._hint.stones else ""
        threat = self.tr("{0} threatens to win within %n moves, starting at {1}.", "", win.moves)
        threat = threat.format(player_name(opponent), terms.name(win.line[0]))
        marks = ringed(proof_marks(win, opponent), self._hint.stones, Ring.CLUE)
        text = sentences(three, threat, terms.win(self._position.after(None), win))
        return Explanation(self.tr("You are threatened"), text, marks, win.line[0])

    def _defences(self) -> Explanation:
        hint = self._hint
        if hint.reason is Reason.RESISTS:
            text = self.tr("Every move loses by force. The engine would try {0}.")
            return self._answer(self.tr("No defence"), text.format(self._name), {})
        others = self.tr("Every other move loses by force.")
        if hint.reason is Reason.DELAYS:
            fours = self.tr("Play a four of your own first ({0}), and defend after its block.")
            best = self.tr("The engine would try {0}.").format(self._name)
            text = sentences(fours.format(self._names(hint.delays)), others, best)
            marks = ringed({}, hint.delays, Ring.CLUE)
            return self._answer(self.tr("Only a four helps"), text, marks)
        delays = self.tr("A four of your own ({0}) only puts the threat off.")
        delays = delays.format(self._names(hint.delays)) if hint.delays else ""
        best = self.tr("The engine likes {0} best.").format(self._name)
        if len(hint.defences) == 1:
            holds, best = self.tr("{0} is the one defence.").format(self._name), ""
        elif len(hint.defences) <= MOST_NAMED:
            holds = self.tr("No forced win is found after these defences: {0}.")
            holds = holds.format(self._names(hint.defences))
        else:
            holds = self.tr("No forced win is found after a move on any of the ringed points.")
        marks = ringed({}, hint.defences, Ring.CLUE)
        return self._answer(self.tr("How to defend"), sentences(holds, delays, others, best), marks)

    def _names(self, points: Sequence[Point]) -> str:
        return enumeration(map(self._terms.name, sorted(points)))
