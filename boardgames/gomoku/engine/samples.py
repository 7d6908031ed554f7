"""The network's inputs as plain numbers, from which `tools/training` makes its training samples.

The board's arrays are C pointers that Python cannot read, so this compiled module copies them out.
A position becomes a row for each empty cell in sight of a stone, as if Black were to move:

    pattern, pattern, pattern, pattern, move, distances

`constants.py` tells how the last two columns are packed.
"""

from array import array

from boardgames.gomoku.engine import constants as c
from boardgames.gomoku.engine.board import Board
from boardgames.gomoku.engine.lines import Lines
from boardgames.gomoku.engine.network import distance_class
from boardgames.gomoku.engine.threats import Threats
from boardgames.support.memory import Memory


def describe_patterns(lines: Lines) -> list[tuple[int, int]]:
    """For each pattern, the one with the colours exchanged, and both its shapes as one number."""
    shapes = [0] * c.PATTERNS
    for line in range(c.LINES):
        black = lines.shapes[line] & c.FIELD_MASK
        white = lines.shapes[line] >> c.COMBINATION_BITS
        shapes[lines.patterns[line]] |= black | (white << c.FIELD_BITS)
    return [(lines.swapped_patterns[pattern], shapes[pattern]) for pattern in range(c.PATTERNS)]


def describe_position(board: Board, threats: Threats, situation: int, chosen: int) -> "array[int]":
    """The rows of the board's position, end to end, with `chosen` as the move to learn."""
    memory = Memory()
    is_candidate = memory.octets(c.CELLS)
    if situation == c.QUIET:
        for index in range(board.group_size(c.NEAR)):
            cell = board.members[c.NEAR * c.CELLS + index]
            is_candidate[cell] = board.codes[cell] != 0
    else:
        threats.list_defences(situation)
        for index in range(threats.defence_count):
            is_candidate[threats.defences[index]] = True

    us = board.turn
    rows = memory.shorts(c.COLUMNS * c.CELLS)
    end = 0
    for cell in range(c.CELLS):
        is_in_sight = board.latest_slot[cell] >= c.CELLS  # A stone has changed its lines.
        if not (board.is_empty(cell) and is_in_sight):
            continue
        for direction in range(c.DIRECTIONS):
            pattern = board.lines.patterns[board.line(cell, direction)]
            if us == c.WHITE:
                pattern = board.lines.swapped_patterns[pattern]
            rows[end + direction] = pattern
        if is_candidate[cell]:
            both_threats = board.threat(cell, us) | (board.threat(cell, 1 - us) << c.FIELD_BITS)
            rows[end + c.MOVE_COLUMN] = both_threats + (c.CHOSEN if cell == chosen else c.CANDIDATE)
        from_last = distance_class(cell, board.moves[board.ply])
        from_previous = distance_class(cell, board.moves[board.ply - 1])
        rows[end + c.DISTANCE_COLUMN] = from_last | (from_previous << c.DISTANCE_BITS)
        end += c.COLUMNS
    return array("h", [rows[index] for index in range(end)])
