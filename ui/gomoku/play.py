"""What Gomoku gives to its play page."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from boardgames.core.player import Person, Player
from boardgames.gomoku import Computer, Gomoku, Level
from boardgames.support.text import printable
from ui.board.parts import BoardParts
from ui.gomoku.controls import GomokuControls
from ui.gomoku.model import GomokuModel
from ui.gomoku.panel import GomokuPanel
from ui.gomoku.scene import GomokuScene
from ui.gomoku.settings import (
    BOARD,
    LADDER,
    OPPONENT,
    PONDER,
    RULE,
    SIDE,
    SWAP2,
    TURN_SECONDS,
    Matching,
)
from ui.play.host import NewGames, Seed
from ui.play.parts import PlayParts
from ui.settings.store import Settings


def _create_game(settings: Settings, _seed: Seed) -> Gomoku:
    chosen = settings[OPPONENT]
    seat = settings[SIDE].other
    computer = None
    if isinstance(chosen, Path):
        computer = Computer(Level.MASTER, seat, printable(chosen.name))
    elif isinstance(chosen, Matching):
        computer = Computer.at_step(settings[LADDER].step, seat)
    elif isinstance(chosen, Level):
        computer = Computer(chosen, seat)
    elif chosen is not None:
        computer = Computer.at_step(chosen, seat)
    return Gomoku(
        *settings[BOARD].size, rule=settings[RULE], swap2=settings[SWAP2], computer=computer
    )


def _seat_players(game: Gomoku, settings: Settings, seed: Seed) -> Sequence[Player[Gomoku]]:
    computer = game.setup.computer
    if computer is None:
        return [Person(), Person()]
    from boardgames.gomoku.players import against  # It loads the engine.

    return against(computer, seed, partial(_chosen_program, settings))


def _chosen_program(settings: Settings) -> Path | None:
    chosen = settings[OPPONENT]
    return chosen if isinstance(chosen, Path) else None


PLAY_PARTS = PlayParts(
    BoardParts(GomokuModel, GomokuScene, GomokuPanel),
    NewGames(
        _create_game,
        _seat_players,
        board_settings={BOARD, RULE, SWAP2, OPPONENT, SIDE},
        turn_limit=TURN_SECONDS,
        ponders=PONDER,
    ),
    GomokuControls,
)
