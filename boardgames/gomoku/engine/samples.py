"""What the network sees in a position, for the script that trains it."""

from array import array

from boardgames.gomoku.engine import constants as c
from boardgames.gomoku.engine.board import Board
from boardgames.gomoku.engine.lines import Lines
from boardgames.gomoku.engine.network import distance_between
from boardgames.gomoku.engine.threats import Threats
from boardgames.support.memory import Memory


def line_kinds(lines: Lines) -> list[tuple[int, int]]:
    """For each kind of line, the kind with the colours exchanged, and both shapes as one number."""
    shapes = [0] * c.KINDS
    for line in range(c.LINES):
        shapes[lines.kinds[line]] |= lines.shapes[line] & 7 | lines.shapes[line] >> 12 << 3
    return [(lines.opposites[kind], shapes[kind]) for kind in range(c.KINDS)]


def describe(board: Board, threats: Threats, situation: int, chosen: int) -> "array[int]":
    """Six numbers for each cell that counts, as if black were to move.

    They are the kinds of its four lines; 0 if it is no move to consider, else 64 plus its threats,
    or 128 plus them if it is the chosen one; and its distances from the last two moves.
    """
    memory = Memory()
    considered, numbers = memory.octets(c.CELLS), memory.shorts(6 * c.CELLS)
    if situation == c.CALM:
        for index in range(board.size(c.NEAR)):
            cell = board.members[c.NEAR * c.CELLS + index]
            considered[cell] = board.codes[cell] != 0
    else:
        threats.list_defences(situation)
        for index in range(threats.defence_count):
            considered[threats.defences[index]] = True
    us, end = board.turn, 0
    for cell in range(c.CELLS):
        if board.stones[cell] == c.EMPTY and board.latest[cell] >= c.CELLS:
            for direction in range(4):
                kind = board.lines.kinds[board.line(cell, direction)]
                numbers[end + direction] = board.lines.opposites[kind] if us else kind
            if considered[cell]:
                both = board.threat(cell, us) + 8 * board.threat(cell, 1 - us)
                numbers[end + 4] = both + (128 if cell == chosen else 64)
            numbers[end + 5] = distance_between(cell, board.moves[board.ply])
            numbers[end + 5] += 32 * distance_between(cell, board.moves[board.ply - 1])
            end += 6
    return array("h", [numbers[index] for index in range(end)])
