"""What Minesweeper gives to its play page."""

from boardgames.minesweeper import Minesweeper
from ui.board.parts import BoardParts
from ui.minesweeper.controls import MinesweeperControls
from ui.minesweeper.model import MinesweeperModel
from ui.minesweeper.panel import MinesweeperPanel
from ui.minesweeper.scene import MinesweeperScene
from ui.minesweeper.settings import BOARD, NO_GUESS, OPENING
from ui.play.host import NewGames, Seed
from ui.play.parts import PlayParts
from ui.settings.store import Settings


def _create_game(settings: Settings, seed: Seed) -> Minesweeper:
    board = settings[BOARD]
    return Minesweeper(
        *board.size,
        mines=board.mines,
        opening=settings[OPENING],
        seed=seed,
        no_guess=settings[NO_GUESS],
    )


PLAY_PARTS = PlayParts(
    BoardParts(MinesweeperModel, MinesweeperScene, MinesweeperPanel),
    NewGames(_create_game, board_settings={BOARD, OPENING, NO_GUESS}, seed_reveals_board=True),
    MinesweeperControls,
)
