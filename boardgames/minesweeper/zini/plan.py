"""A board's ZiNi, and the fewest clicks that we can find for it."""

from itertools import product

from boardgames.core.game import Record
from boardgames.core.grid import Point
from boardgames.minesweeper.game import Minesweeper
from boardgames.minesweeper.moves import Chord, Flag, Move, Reveal
from boardgames.minesweeper.setup import Setup
from boardgames.minesweeper.zini.annealing import Annealer
from boardgames.minesweeper.zini.greedy import Greedy
from boardgames.minesweeper.zini.terrain import Terrain
from boardgames.support.progress import Progress, unwatched

# A round cools from the first tolerance towards the last, and ends with none.
FIRST_TOLERANCE, LAST_TOLERANCE, STAGES = 0.03, 0.001, 30
TOLERANCES = [
    *(FIRST_TOLERANCE * (LAST_TOLERANCE / FIRST_TOLERANCE) ** (n / STAGES) for n in range(STAGES)),
    0,
]
SWEEPS = 25  # At each stage.
MOST_ROUNDS = 6
CELLS_IN_ALL_ROUNDS = 3000  # A larger board gets fewer rounds, and at least one.


def terrain_of(setup: Setup) -> Terrain:
    """The terrain of a board whose mines are laid."""
    return Terrain(setup.width, setup.height, setup.layout or frozenset())


def zini(setup: Setup) -> int:
    """The greedy ZiNi of a board whose mines are laid."""
    return Greedy(terrain_of(setup)).run()


def fewest_clicks(setup: Setup, progress: Progress = unwatched) -> list[Move]:
    """Moves that clear a board whose mines are laid. They are never more than its ZiNi.

    The search is the same on every run. It does not prove that no sequence is shorter.
    """
    terrain = terrain_of(setup)
    greedy = Greedy(terrain)
    greedy.run()
    annealer = Annealer(terrain, greedy)
    rounds = min(max(CELLS_IN_ALL_ROUNDS // setup.size.area, 1), MOST_ROUNDS)
    schedule = rounds * TOLERANCES
    for done, tolerance in enumerate(schedule):
        progress(done / len(schedule))
        annealer.sweep(SWEEPS, tolerance)
        annealer.keep_if_best()
    return _play(setup, annealer.best_chords())


def _play(setup: Setup, chords: list[Point]) -> list[Move]:
    """Enter each chain and chord along it. Then click the openings and numbers that are left."""
    game = Minesweeper.from_record(Record(setup))
    unchorded = set(chords)
    for entry in chords:
        if entry in unchorded and not game.is_over:
            game.play(Reveal(*entry))
            _follow_chain(game, entry, unchorded)
    cells = product(range(setup.width), range(setup.height))
    for cell in sorted(cells, key=lambda point: game.cell(*point).adjacent > 0):
        if not (game.cell(*cell).is_revealed or game.cell(*cell).is_bomb):
            game.play(Reveal(*cell))
    return list(game.moves)


def _follow_chain(game: Minesweeper, entry: Point, unchorded: set[Point]) -> None:
    ready = [entry]
    while ready:
        cell = ready.pop()
        unchorded.remove(cell)
        around = {point: game.cell(*point) for point in game.size.neighbours(*cell)}
        if all(near.is_revealed or near.is_bomb for near in around.values()):
            continue
        for point, near in around.items():
            if near.is_bomb and not near.is_flagged:
                game.play(Flag(*point))
        opened = game.play(Chord(*cell))
        ready += [(x, y) for x, y, _, _ in opened if (x, y) in unchorded]
