"""The network's inputs as plain numbers, for `tools/training`; and a loop for its benchmark.

The board's arrays are C pointers that Python cannot read, so this compiled module copies them out.
A position becomes a row for each empty cell in sight of a stone:

    pattern, pattern, pattern, pattern, move, distance, distance

`constants.py` tells what the last three columns hold.
"""

from collections.abc import MutableSequence

from boardgames.gomoku.engine import constants as c
from boardgames.gomoku.engine.board import Board
from boardgames.gomoku.engine.network import Network, distance_class
from boardgames.gomoku.engine.threats import Threats
from boardgames.support.memory import Memory


def describe_position(
    board: Board, threats: Threats, situation: int, chosen: int, rows: MutableSequence[int]
) -> int:
    """Write the position's rows end to end, with `chosen` as the move to learn, and count them."""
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
    end = 0
    for cell in range(c.CELLS):
        is_in_sight = board.latest_slot[cell] >= c.CELLS  # A stone has changed its lines.
        if not (is_in_sight and board.is_empty(cell)):
            continue
        for direction in range(c.DIRECTIONS):
            rows[end + direction] = board.lines.pattern_numbers[board.line(cell, direction)]
        move = 0
        if is_candidate[cell]:
            both_threats = board.threat(cell, us) | (board.threat(cell, 1 - us) << c.FIELD_BITS)
            move = both_threats + (c.CHOSEN if cell == chosen else c.CANDIDATE)
        rows[end + c.MOVE_COLUMN] = move
        for moves_ago in range(2):
            distance = distance_class(cell, board.moves[board.ply - moves_ago])
            rows[end + c.DISTANCE_COLUMN + moves_ago] = distance
        end += c.COLUMNS
    return end // c.COLUMNS


def evaluate_repeatedly(board: Board, network: Network, count: int) -> None:
    """Have the network follow the board's last move and evaluate it, so many times over."""
    for _ in range(count):
        board.network_ply = min(board.network_ply, board.ply - 1)
        network.evaluate(c.QUIET)
