"""A Minesweeper record as plain values."""

from dataclasses import replace
from operator import index

from boardgames.core.codec import Codec, JsonObject, PlainMove, Traits
from boardgames.core.game import Record
from boardgames.core.grid import Point
from boardgames.minesweeper.figures import bbbv
from boardgames.minesweeper.layouts import layout_from_rows, layout_rows
from boardgames.minesweeper.mouse.playback import fitted_trace
from boardgames.minesweeper.moves import Chord, Flag, Move, Question, Reveal
from boardgames.minesweeper.setup import Reasoning, Setup
from boardgames.support.language import tr

MOVES: dict[str, type[Move]] = {
    "reveal": Reveal,
    "chord": Chord,
    "flag": Flag,
    "question": Question,
}
KINDS = {move: kind for kind, move in MOVES.items()}


class MinesweeperCodec(Codec[Setup, Move]):
    """Translates Minesweeper's set-ups and moves. docs/files.md shows the values."""

    def write_setup(self, setup: Setup) -> JsonObject:
        """The board and its options, with the layout as rows of text once the mines are laid."""
        return {
            "width": setup.width,
            "height": setup.height,
            "mines": setup.mines,
            "opening": setup.opening,
            "seed": setup.seed,
            "layout": None if setup.layout is None else layout_rows(setup.size, setup.layout),
            "no_guess": setup.no_guess,
        }

    def read_setup(self, values: JsonObject) -> Setup:
        """The set-up of these values."""
        rows, seed, level = values["layout"], values["seed"], values.get("no_guess")
        setup = Setup(
            values["width"],
            values["height"],
            values["mines"],
            opening=bool(values["opening"]),
            seed=None if seed is None else index(seed),
            no_guess=None if level is None else Reasoning(level),
        )
        if rows is None:
            return setup
        if len(rows) != setup.height or any(len(row) != setup.width for row in rows):
            raise ValueError(tr("the layout is not {0}").format(setup.size))
        return replace(setup, layout=layout_from_rows(rows))

    def write_move(self, move: Move) -> PlainMove:
        """A click's kind, its cell and its time."""
        return PlainMove(KINDS[type(move)], move.x, move.y, move.ms)

    def read_move(self, move: PlainMove) -> Move:
        """The move of this kind."""
        return MOVES[move.kind](*move.place(), move.ms)

    def traits(self, setup: Setup) -> Traits:
        """The size, the mines, the level of a no-guess board, and the 3BV once it is known."""
        clicks = None if setup.layout is None else bbbv(setup.size, setup.layout)
        return Traits(
            setup.width, setup.height, mines=setup.mines, bbbv=clicks, no_guess=setup.no_guess
        )

    def count_clicks(self, record: Record[Setup, Move]) -> int:
        """The left, right and double clicks together, with those that made no move."""
        _, playback = fitted_trace(record)
        return sum(playback.reader.clicks)

    def position_key(self, setup: Setup) -> list[Point]:
        """Where the mines lie."""
        return sorted(setup.layout or ())
