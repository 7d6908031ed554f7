"""An incrementally updated neural network (as in NNUE) with heads for value and policy.

    a cell's four lines -> their embeddings, summed and clipped = the cell's features
    all cells' features, summed = the accumulator -> hidden layer
    hidden layer -> second layer -> evaluation, and its volatility
    hidden layer -> context: the weights that turn a cell's features into its policy score

A cell has features if it is empty and in sight of a stone: half as Black sees it, and half as
White does. A move changes at most 41 cells, so the accumulator is the last ply's plus their
changes. The context lets the policy depend on how the whole game stands, and a cell near one of
the last two moves adds more weights to it. All arithmetic is in integers.
"""

from collections.abc import MutableSequence

from boardgames.gomoku.engine import constants as c
from boardgames.gomoku.engine import kernels
from boardgames.gomoku.engine.board import Board
from boardgames.gomoku.engine.weights import Layers
from boardgames.support.memory import Memory


def distance_class(cell: int, other: int) -> int:
    """How two cells lie to each other, as one of `DISTANCES` classes. The last is out of sight."""
    across = abs(cell % c.STRIDE - other % c.STRIDE)
    down = abs(cell // c.STRIDE - other // c.STRIDE)
    longer = max(across, down)
    if longer > c.SIDE_LENGTH:
        return c.DISTANCES - 1
    return longer * (longer + 1) // 2 + min(across, down)


class Network:
    """Evaluates the position on a board, and scores its moves. It follows the board's log.

    `weights.py` gives the shapes of the `layers`.
    """

    def __init__(self, board: Board, layers: Layers) -> None:
        self._board = board
        self._memory = memory = Memory()
        self._embeddings = self._load(layers["embeddings"])
        self._hidden_weights = self._load(layers["hidden"])
        self._hidden_biases = self._load(layers["hidden_biases"])
        self._second_weights = self._load(layers["second"])
        self._second_biases = self._load(layers["second_biases"])
        self._value_weights = self._load(layers["value"])
        self._volatility_weights = self._load(layers["volatility"])
        self._context_weights = self._load(layers["context"])
        self._context_biases = self._load(layers["context_biases"])
        self._near_weights = self._load(layers["near"])
        self._threat_policy = self._load(layers["threat_policy"])

        self._features = memory.shorts(c.LOG_SLOTS * c.FEATURES)
        self._accumulators = memory.shorts(c.MAX_BOARD_PLY * c.FEATURES)
        self._hidden = memory.shorts(c.HIDDEN)
        self._hidden_key = -1  # Of the position and situation that `_hidden` is for.
        self._second = memory.shorts(c.HIDDEN)
        self._context = memory.shorts(c.FEATURES)
        # By the difference of two cells, plus `CELLS`.
        self._distances = memory.octets(2 * c.CELLS)
        centre = (c.STRIDE // 2) * (c.STRIDE + 1)
        for index in range(2 * c.CELLS):
            cell = centre + index - c.CELLS
            self._distances[index] = distance_class(max(cell, 0), centre)

    def _load(self, numbers: MutableSequence[int]) -> MutableSequence[int]:
        copy = self._memory.shorts(len(numbers))
        for index in range(len(numbers)):
            copy[index] = numbers[index]
        return copy

    def _catch_up(self) -> None:
        """Bring the features and accumulators up to date with the board's moves."""
        for ply in range(self._board.network_ply + 1, self._board.ply + 1):
            kernels.update(
                self._accumulators,
                ply,
                self._features,
                self._embeddings,
                self._board.lines.pattern_numbers,
                self._board.log_sides,
                self._board.log_previous,
                self._board.log_ends[ply - 1],
                self._board.log_ends[ply],
            )
        self._board.network_ply = self._board.ply

    def _fill_hidden(self, situation: int) -> None:
        """Run the layer that all the heads share."""
        self._hidden_key = self._board.key() + situation
        turn = self._board.turn
        kernels.dense(
            self._hidden,
            c.HIDDEN,
            self._accumulators,
            self._board.ply * c.FEATURES,
            c.FEATURES,
            self._hidden_weights,
            turn * c.HIDDEN * c.FEATURES,
            self._hidden_biases,
            (turn * c.SITUATIONS + situation) * c.HIDDEN,
            0,
        )

    def evaluate(self, situation: int) -> int:
        """The static evaluation for the player to move, who is not facing a four."""
        self._catch_up()
        self._fill_hidden(situation)
        kernels.dense(
            self._second,
            c.HIDDEN,
            self._hidden,
            0,
            c.HIDDEN,
            self._second_weights,
            0,
            self._second_biases,
            0,
            0,
        )
        return self._head(self._value_weights, situation)

    def volatility(self, situation: int) -> int:
        """By how much a search is expected to differ from the evaluation that was made last."""
        return self._head(self._volatility_weights, situation)

    def _head(self, weights: MutableSequence[int], situation: int) -> int:
        second, first = self._second, situation * c.HIDDEN
        logit = 0
        for unit in range(c.HIDDEN):
            logit += second[unit] * weights[first + unit]
        score = ((logit >> c.WEIGHT_BITS) * c.SCORE_UNIT) >> c.WEIGHT_BITS
        return max(-c.MAX_EVALUATION, min(c.MAX_EVALUATION, score))

    def score_moves(
        self, situation: int, cells: MutableSequence[int], count: int, scores: MutableSequence[int]
    ) -> None:
        """Fill `scores` with the policy scores of so many cells. Both arrays have room to spare."""
        self._catch_up()
        if self._hidden_key != self._board.key() + situation:
            self._fill_hidden(situation)
        turn, codes = self._board.turn, self._board.codes
        view = turn * c.SITUATIONS + situation
        kernels.dense(
            self._context,
            c.FEATURES,
            self._hidden,
            0,
            c.HIDDEN,
            self._context_weights,
            turn * c.FEATURES * c.HIDDEN,
            self._context_biases,
            view * c.FEATURES,
            -c.MAX_ACTIVATION,
        )
        kernels.score_moves(
            scores,
            cells,
            count,
            self._features,
            self._board.latest_slot,
            self._context,
            self._near_weights,
            turn * 2 * c.DISTANCES * c.FEATURES,
            self._distances,
            self._board.moves[self._board.ply],
            self._board.moves[self._board.ply - 1],
        )
        threat_policy, table = self._threat_policy, view * c.FIELD_PAIRS
        for index in range(count):
            by_threats = threat_policy[table + (codes[cells[index]] >> c.THREATS_SHIFT)]
            by_lines = scores[index] >> (c.FEATURE_BITS + c.WEIGHT_BITS - c.POLICY_BITS)
            scores[index] = max(-c.MAX_POLICY, min(c.MAX_POLICY, by_lines + by_threats))
