"""Sentences in the words of a Gomoku coach, which hints and reviews share."""

from boardgames.core.grid import Point, Size
from boardgames.gomoku import Stone
from boardgames.gomoku.board import point_name
from boardgames.gomoku.coach.shapes import Effect, Shape, outline_of
from boardgames.gomoku.engine.position import Position
from boardgames.gomoku.prover.lines import ForcedWin
from boardgames.support.language import sentences
from ui.gomoku.names import player_name
from ui.widgets.wording import Wording


class Terms(Wording):
    """Says what moves and forced wins do, on a board of one size."""

    def __init__(self, size: Size) -> None:
        self._size = size

    def name(self, point: Point | None) -> str:
        """A point as players write it."""
        return self.tr("no move") if point is None else point_name(point, self._size)

    def move(self, stone: Stone, point: Point | None, effect: Effect) -> str:
        """Who plays where, with what that blocks and what it makes."""
        if point is None:
            return self.tr("{0} places no stone.").format(player_name(stone))
        plays = {
            None: self.tr("{0} plays {1}."),
            Shape.FOUR: self.tr("{0} blocks the four at {1}."),
            Shape.OPEN_THREE: self.tr("{0} blocks the open three at {1}."),
        }[effect.blocked]
        return sentences(plays.format(player_name(stone), self.name(point)), self.made(effect))

    def made(self, effect: Effect) -> str:
        """The shape that a move makes, if any."""
        return {
            None: "",
            Shape.FIVE: self.tr("That makes five."),
            Shape.OPEN_FOUR: self.tr("That makes an open four."),
            Shape.DOUBLE_FOUR: self.tr("That makes a double four."),
            Shape.FOUR_THREE: self.tr("That makes a four-three."),
            Shape.FOUR: self.tr("That makes a four."),
            Shape.DOUBLE_THREE: self.tr("That makes a double three."),
            Shape.OPEN_THREE: self.tr("That makes an open three."),
        }[effect.made]

    def win(self, position: Position, win: ForcedWin) -> str:
        """The kind of a forced win, and how its line ends. The shortest need no name."""
        outline = outline_of(position, win)
        vcf = self.tr("It is a VCF: every move makes a four.")
        vct = self.tr("It is a VCT: every move makes a threat.")
        kind = "" if win.moves <= 2 else vcf if outline.is_vcf else vct
        is_short = len(win.line) // 2 + 1 + (win.foul is not None) < win.moves
        others = self.tr("Other defences may last longer.") if is_short else ""
        if win.foul:
            return sentences(kind, self.foul(win.foul), others)
        endings = {
            Shape.OPEN_FOUR: self.tr("The line leads to an open four at {0}."),
            Shape.DOUBLE_FOUR: self.tr("The line leads to a double four at {0}."),
            Shape.FOUR_THREE: self.tr("The line leads to a four-three at {0}."),
            Shape.DOUBLE_THREE: self.tr("The line leads to a double three at {0}."),
        }
        is_ahead = outline.blow != win.line[0]
        ending = endings.get(outline.shape, "") if outline.shape and is_ahead else ""
        return sentences(kind, ending.format(self.name(outline.blow)), others)

    def foul(self, block: Point) -> str:
        """That Black cannot block a four."""
        text = self.tr("Black would have to block at {0}, which is a forbidden point.")
        return text.format(self.name(block))
