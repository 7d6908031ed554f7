"""A small, incrementally updated neural network (as in NNUE) with a value and a policy head.

    a cell's four lines -> their embeddings, summed and clipped = the cell's features
    all cells' features, summed = the accumulator -> hidden layer (ReLU) -> evaluation
    one cell's features -> one linear layer -> its policy score as a move

A cell has 16 features as Black sees it and 16 as White does, if it is empty and in sight of a
stone. A move changes at most 41 cells, so the accumulator is the last ply's plus their changes.
Both heads have their own weights for each situation. All arithmetic is in integers, and the loops
over `lane` are written so that the C compiler turns them into vector instructions.
"""

from boardgames.gomoku.engine import constants as c
from boardgames.gomoku.engine.board import Board
from boardgames.gomoku.engine.weights import Weights
from boardgames.support.memory import Memory


def distance_class(cell: int, other: int) -> int:
    """How two cells lie to each other, as one of `DISTANCES` classes. The last is out of sight."""
    across = abs(cell % c.STRIDE - other % c.STRIDE)
    down = abs(cell // c.STRIDE - other // c.STRIDE)
    longer = max(across, down)
    if longer > c.SIDE_LENGTH:
        return c.DISTANCES - 1
    return (c.SIDE_LENGTH + 1) * longer + min(across, down)


class Network:
    """Evaluates the position on a board, and scores its moves. It follows the board's log."""

    def __init__(self, board: Board, weights: Weights) -> None:
        self._board = board
        self._memory = memory = Memory()
        self._embeddings = memory.shorts(c.PATTERNS * c.FEATURES)
        self._hidden = memory.shorts(2 * c.HIDDEN * c.FEATURES)
        self._biases = memory.ints(c.SITUATIONS * c.HIDDEN)
        self._value = memory.ints(c.SITUATIONS * c.HIDDEN)
        self._policy = memory.shorts(2 * c.SITUATIONS * c.FEATURES)
        # What a move's policy score gains by its threats, and by lying near the last two moves.
        self.threat_policy = memory.shorts(2 * c.SITUATIONS * c.FIELD_PAIRS)
        self.distance_policy = memory.shorts(c.SITUATIONS * 2 * 2 * c.CELLS)

        self._features = memory.shorts(c.LOG_SLOTS * c.FEATURES)
        self._accumulators = memory.ints(c.MAX_BOARD_PLY * c.FEATURES)
        self._scratch = memory.shorts(c.FEATURES)
        self.policy_cache = memory.shorts(2 * c.LOG_SLOTS)  # When quiet, by slot and colour.
        self._load_embeddings(weights)
        self._load_heads(weights)
        self._load_threat_policy(weights)
        self._load_distance_policy(weights)

    def _load_embeddings(self, weights: Weights) -> None:
        """White sees in a pattern what Black sees in the one with the colours exchanged."""
        embeddings = weights["embeddings"]
        for pattern in range(c.PATTERNS):
            swapped = self._board.lines.swapped_patterns[pattern]
            for lane in range(c.VIEW_FEATURES):
                weight = embeddings[pattern * c.VIEW_FEATURES + lane]
                self._embeddings[pattern * c.FEATURES + lane] = weight
                self._embeddings[swapped * c.FEATURES + c.VIEW_FEATURES + lane] = weight

    def _load_heads(self, weights: Weights) -> None:
        """Features have Black's view first, so White gets copies with the two views exchanged."""
        hidden, policy = weights["hidden"], weights["policy"]
        hidden_size = c.HIDDEN * c.FEATURES
        for index in range(hidden_size):
            self._hidden[index] = hidden[index]
            self._hidden[hidden_size + index] = hidden[index ^ c.VIEW_FEATURES]
        policy_size = c.SITUATIONS * c.FEATURES
        for index in range(policy_size):
            self._policy[index] = policy[index]
            self._policy[policy_size + index] = policy[index ^ c.VIEW_FEATURES]
        for index in range(c.SITUATIONS * c.HIDDEN):
            self._biases[index] = weights["biases"][index] << c.WEIGHT_BITS
            self._value[index] = weights["value"][index]

    def _load_threat_policy(self, weights: Weights) -> None:
        """By the colour to move, the situation, and both threats as a cell's code holds them."""
        for situation in range(c.SITUATIONS):
            for_black = situation * c.FIELD_PAIRS
            for_white = (c.SITUATIONS + situation) * c.FIELD_PAIRS
            for ours in range(c.FIVE + 1):
                for theirs in range(c.FIVE + 1):
                    weight = weights["threat_policy"][for_black + (theirs << c.FIELD_BITS) + ours]
                    self.threat_policy[for_black + (theirs << c.FIELD_BITS) + ours] = weight
                    self.threat_policy[for_white + (ours << c.FIELD_BITS) + theirs] = weight

    def _load_distance_policy(self, weights: Weights) -> None:
        """By the difference of two cells, with "out of sight" as zero; see `distance_table`."""
        centre = (c.STRIDE // 2) * (c.STRIDE + 1)
        for situation in range(c.SITUATIONS):
            for moves_ago in range(2):
                start = (2 * situation + moves_ago) * c.DISTANCES
                bonuses = weights["distance_policy"][start : start + c.DISTANCES]
                table = self.distance_table(situation, moves_ago)
                for cell in range(c.CELLS):
                    bonus = bonuses[distance_class(cell, centre)] - bonuses[c.DISTANCES - 1]
                    self.distance_policy[table + cell - centre] = bonus

    def distance_table(self, situation: int, moves_ago: int) -> int:
        """The middle of the part of `distance_policy` for the last move (0) or the one before (1).

        Add a cell to it, and take away that move's, for the index of the cell's bonus.
        """
        return (2 * situation + moves_ago) * 2 * c.CELLS + c.CELLS

    def catch_up(self) -> None:
        """Bring the features and accumulators up to date with the board's moves."""
        for ply in range(self._board.network_ply + 1, self._board.ply + 1):
            self._accumulate(ply)
        self._board.network_ply = self._board.ply

    def _accumulate(self, ply: int) -> None:
        features, embeddings = self._features, self._embeddings
        change = self._scratch
        patterns = self._board.lines.patterns
        previous = self._board.log_previous
        first, end = self._board.log_ends[ply - 1], self._board.log_ends[ply]
        # The stone's own cell loses its features. A pass takes those of slot 0, which are zero.
        old = previous[first] * c.FEATURES if first < end else 0
        for lane in range(c.FEATURES):
            change[lane] = -features[old + lane]
        for slot in range(first + 1, end):
            sides = self._board.log_sides[slot]
            row = patterns[sides & c.LINE_MASK] * c.FEATURES
            column = patterns[(sides >> c.LINE_BITS) & c.LINE_MASK] * c.FEATURES
            falling = patterns[(sides >> (2 * c.LINE_BITS)) & c.LINE_MASK] * c.FEATURES
            rising = patterns[sides >> (3 * c.LINE_BITS)] * c.FEATURES
            new, old = slot * c.FEATURES, previous[slot] * c.FEATURES
            # As one loop, these two have more pointers that may overlap than GCC will vectorise.
            for lane in range(c.FEATURES):
                feature = embeddings[row + lane] + embeddings[column + lane]
                feature += embeddings[falling + lane] + embeddings[rising + lane]
                feature = feature if feature > 0 else 0
                feature = feature if feature < c.MAX_FEATURE else c.MAX_FEATURE
                features[new + lane] = feature
            for lane in range(c.FEATURES):
                change[lane] += features[new + lane] - features[old + lane]
            self.policy_cache[2 * slot] = self.policy_cache[2 * slot + 1] = c.UNKNOWN
        accumulators = self._accumulators
        new = ply * c.FEATURES
        for lane in range(c.FEATURES):
            accumulators[new + lane] = accumulators[new - c.FEATURES + lane] + change[lane]

    def evaluate(self, situation: int) -> int:
        """The static evaluation for the player to move, who is not facing a four."""
        self.catch_up()
        inputs = self._scratch
        hidden = self._hidden
        accumulators = self._accumulators
        start = self._board.ply * c.FEATURES
        for lane in range(c.FEATURES):
            # An input is an eighth of the sum, with one more binary place than a feature.
            total = accumulators[start + lane] >> 2
            inputs[lane] = total if total < c.MAX_INPUT else c.MAX_INPUT
        logit = 0
        start = self._board.turn * c.HIDDEN * c.FEATURES
        for unit in range(situation * c.HIDDEN, (situation + 1) * c.HIDDEN):
            total = 0
            for lane in range(c.FEATURES):
                total += inputs[lane] * hidden[start + lane]
            start += c.FEATURES
            activation = max(0, total + self._biases[unit]) >> c.WEIGHT_BITS
            logit += activation * self._value[unit]
        score = (logit * c.SCORE_UNIT) >> (2 * c.WEIGHT_BITS)
        return max(-c.MAX_EVALUATION, min(c.MAX_EVALUATION, score))

    def policy(self, slot: int, situation: int) -> int:
        """The part of a move's policy score that comes from its lines. Call `catch_up` first."""
        features = self._features
        weights = self._policy
        first_feature = slot * c.FEATURES
        first_weight = (self._board.turn * c.SITUATIONS + situation) * c.FEATURES
        total = 0
        for lane in range(c.FEATURES):
            total += features[first_feature + lane] * weights[first_weight + lane]
        return max(-c.MAX_POLICY, min(c.MAX_POLICY, total >> c.WEIGHT_BITS))
