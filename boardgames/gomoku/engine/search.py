"""Alpha-beta search in negamax form, as principal variation search (PVS).

A node's first move is searched with the full window. Each later one has only to be shown no
better, by a cheap search with a null window and less depth, and is searched again if it is better.

`ply` is a node's distance from the root. `depth` is what is left to search, in fractions of
`ONE_PLY`: the block of a four costs none of it, and a four or a defence less than a quiet move.
So forcing lines are followed furthest. A PV node is one whose window is wider than null.

With `Limits.attacker`, a position in which the defender faces no threat counts as a draw. The
search then finds only a VCT (victory by continuous threats), which `prover.py` relies on.
"""

from collections.abc import Callable
from math import log2

import cython

from boardgames.gomoku.engine import constants as c
from boardgames.gomoku.engine.board import Board
from boardgames.gomoku.engine.limits import Limits
from boardgames.gomoku.engine.network import Network
from boardgames.gomoku.engine.picker import MovePicker
from boardgames.gomoku.engine.table import TranspositionTable
from boardgames.gomoku.engine.threats import Threats
from boardgames.gomoku.engine.weights import Layers
from boardgames.support.memory import COMPILED, Memory

NODES_PER_POLL = 1024 if COMPILED else 4  # About a millisecond's worth.


def _win_in(plies: int) -> int:
    return c.WIN - plies


def _loss_in(plies: int) -> int:
    return plies - c.WIN


def _cost(threat: int, situation: int) -> int:
    """The depth that a move takes, by the threat that it makes and the one that it faces."""
    if threat >= c.FOUR:
        return c.FOUR_COST
    if situation == c.QUIET:
        return c.ONE_PLY if threat == c.NO_THREAT else c.THREE_COST
    return c.THREE_DEFENCE_COST if situation == c.FACING_THREE else c.FOUR_THREE_DEFENCE_COST


class Search:
    """Alpha-beta search (PVS) to one depth. `IterativeDeepening` calls it with growing depths.

    If time runs out, `best_cell` and `best_score` still hold the best move found so far.
    """

    def __init__(self, board: Board, layers: Layers, table: TranspositionTable) -> None:
        self._board = board
        self._table = table
        self.threats = Threats(board)
        self.network = Network(board, layers)
        self._picker = MovePicker(board, self.threats, self.network)
        self._memory = memory = Memory()
        self._excluded = memory.octets(c.CELLS)
        self._evaluations = memory.ints(c.MAX_PLY)  # Of the nodes on the path from the root.
        self._logarithms = memory.ints(c.CELLS)
        for number in range(1, c.CELLS):
            self._logarithms[number] = round((1 << c.LOG_BITS) * log2(number))
        self._poll_interval = NODES_PER_POLL

    def begin(
        self, excluded: list[int], limits: Limits, noise_key: int, may_continue: Callable[[], bool]
    ) -> None:
        """Get ready to search the board's position, without the `excluded` moves at the root.

        `noise_key` seeds the noise of the evaluation. `may_continue` is asked about once a
        millisecond. If it raises, the search stops, and `interruption` holds the error.
        """
        for cell in range(c.CELLS):
            self._excluded[cell] = False
        for cell in excluded:
            self._excluded[cell] = True
        self._has_excluded = len(excluded) > 0
        self._max_nodes = limits.nodes
        self._vcf_fours = limits.vcf_fours
        self._defender = c.EMPTY if limits.attacker is None else 1 - limits.attacker
        self._noise = limits.noise
        self._noise_key = noise_key
        self._may_continue = may_continue
        self._nodes = self._next_poll = self.threats.nodes = 0
        self.stopped = False
        self.interruption: BaseException | None = None
        self.best_cell = c.NOWHERE
        self.best_score = 0
        self._picker.clear()

    def nodes(self) -> int:
        """How many positions have been visited since `begin`, with those of VCF searches."""
        return self._nodes + self.threats.nodes

    def table_move(self) -> int:
        """The transposition table's move for the board's position, or `NOWHERE`."""
        return self._table.move if self._table.probe(self._board.key(), 0) else c.NOWHERE

    def run(self, alpha: int, beta: int, depth: int) -> int:
        """Search the root, where neither player may have a four. Ignore the score if `stopped`."""
        with cython.nogil:
            situation = self.threats.situation()
            self._evaluations[0] = self._evaluate(situation)
            return self._search_moves(alpha, beta, depth, 0, situation, self.best_cell)

    def _count_node(self) -> None:
        self._nodes += 1
        if self._nodes >= self._next_poll and not self.stopped:
            self._poll()
        if self.nodes() > self._max_nodes and self.best_cell != c.NOWHERE:
            self.stopped = True

    def _poll(self) -> None:
        self._next_poll = self._nodes + self._poll_interval
        with cython.gil:
            self._ask_to_continue()

    def _ask_to_continue(self) -> None:
        # No error can pass through the C code above. It is caught here, and not in the callback,
        # because Python raises a pending Ctrl+C as it enters the callback, before any `try`.
        try:
            self.stopped = not self._may_continue()
        except BaseException as error:
            self.interruption = error
            self.stopped = True

    def _search(self, alpha: int, beta: int, depth: int, ply: int) -> int:
        """The score of a node below the root."""
        self._count_node()
        if self.stopped:
            return 0

        # 1. Wins, draws and forced moves.
        plies = self.threats.quick_win()
        if plies:
            return _win_in(ply + plies)
        if self._board.empty_count == 0 or ply >= c.MAX_PLY - 1:
            return 0
        if self._board.has(1 - self._board.turn, c.FIVE):
            return self._block_four(alpha, beta, depth, ply)

        # 2. Mate distance pruning. Nobody has a four, so nobody wins sooner than by making one.
        if alpha >= _win_in(ply + c.WINNING_FOUR_PLIES):
            return alpha
        if beta <= _loss_in(ply + 1 + c.WINNING_FOUR_PLIES):
            return beta

        # 3. The leaves: where a VCT has run out of threats, or the search out of depth.
        situation = self.threats.situation()
        if situation == c.QUIET and self._board.turn == self._defender:
            return 0
        if depth <= 0:
            evaluation = self._evaluate(situation)
            if depth < c.LEAST_DEPTH or self._is_settled(evaluation, beta, situation):
                return self._quiesce(evaluation, beta, ply)

        # 4. The transposition table may know the score, or a good move.
        table_move = c.NOWHERE
        if self._table.probe(self._board.key(), ply):
            if self._is_table_cutoff(alpha, beta, depth):
                return self._table.score
            table_move = self._table.move

        # 5. Razoring, reverse futility pruning and null move pruning.
        self._evaluations[ply] = self._evaluate(situation)
        is_pv = beta - alpha > 1
        if not is_pv and -c.WIN_THRESHOLD < beta < c.WIN_THRESHOLD:
            score = self._prune_node(beta, depth, ply, situation)
            if score != c.UNKNOWN:
                return score

        # 6. Internal iterative reduction.
        if table_move == c.NOWHERE and depth > c.IIR_DEPTH:
            depth -= c.IIR_REDUCTION
        return self._search_moves(alpha, beta, depth, ply, situation, table_move)

    def _block_four(self, alpha: int, beta: int, depth: int, ply: int) -> int:
        us = self._board.turn
        them = 1 - us
        cell = self.threats.find(them, c.FIVE)
        if self._board.count(them, c.FIVE) > 1 or self._board.is_forbidden(cell, us):
            return _loss_in(ply + 1 + c.FIVE_PLIES)
        self._board.play(cell)
        score = -self._search(-beta, -alpha, depth, ply + 1)
        self._board.undo()
        return score

    def _is_table_cutoff(self, alpha: int, beta: int, depth: int) -> bool:
        """Whether the entry that was just probed makes a search of this node needless."""
        score, bound = self._table.score, self._table.bound
        is_deep = self._table.depth >= depth
        is_decided = abs(score) >= c.WIN_THRESHOLD
        if is_deep and is_decided and bound & (c.LOWER_BOUND if score > 0 else c.UPPER_BOUND):
            return True  # A shallower search could only find a slower win.
        if not bound & (c.LOWER_BOUND if score >= beta else c.UPPER_BOUND):
            return False
        if is_deep and beta - alpha <= 1:
            return True
        # A win or a loss outside the window holds at any depth.
        return score >= max(beta, c.WIN_THRESHOLD) or score <= min(alpha, -c.WIN_THRESHOLD)

    def _evaluate(self, situation: int) -> int:
        """The network's evaluation plus noise, which is the same whenever a position recurs."""
        random_byte = ((self._board.key() ^ self._noise_key) >> c.NOISE_SHIFT) & 255
        noise = ((random_byte - 128) * self._noise) >> 7  # Scales -128..127 to the noise's range.
        return self.network.evaluate(situation) + noise

    def _is_settled(self, evaluation: int, beta: int, situation: int) -> bool:
        """Whether the network expects no search to carry this evaluation across the window."""
        distance = abs(evaluation - beta)
        return self.network.volatility(situation) - (distance >> 1) < c.LEAF_VOLATILITY

    def _quiesce(self, evaluation: int, beta: int, ply: int) -> int:
        """Quiescence search: stand pat on the evaluation, unless there is a VCF."""
        if evaluation >= beta:
            return evaluation
        plies = self.threats.vcf(self._vcf_fours)
        return _win_in(ply + plies) if plies else evaluation

    def _prune_node(self, beta: int, depth: int, ply: int, situation: int) -> int:
        """A score for a node that is too far outside the window to search, or else `UNKNOWN`."""
        evaluation = self._evaluations[ply]
        caution = 0 if situation == c.QUIET else c.DEFENCE_MARGIN
        # Razoring: so far behind, only a VCF could help.
        margin = c.RAZOR_MARGIN + ((c.RAZOR_PER_PLY * depth) >> c.DEPTH_BITS)
        if evaluation + margin + caution < beta:
            return self._quiesce(evaluation, beta, ply)
        # Reverse futility pruning: so far ahead, the opponent will not catch up.
        volatility = min(self.network.volatility(situation), c.MAX_VOLATILITY)
        margin = c.FUTILITY_MARGIN + ((c.FUTILITY_PER_PLY * depth) >> c.DEPTH_BITS)
        margin += (c.FUTILITY_PER_VOLATILITY * volatility) >> 6
        if evaluation - max(0, margin + caution) >= beta:
            return (evaluation + beta) >> 1
        # Null move pruning: if even a pass keeps the lead, so will a move.
        if (
            situation == c.QUIET
            and depth > c.NULL_MOVE_DEPTH
            and evaluation - c.NULL_MOVE_MARGIN >= beta
            and self._board.moves[self._board.ply] != c.NOWHERE
        ):
            reduced = depth - c.NULL_MOVE_REDUCTION - depth // 4
            self._board.play(c.NOWHERE)
            score = -self._search(-beta, 1 - beta, reduced, ply + 1)
            self._board.undo()
            if score >= beta:
                return beta
        return c.UNKNOWN

    def _search_moves(
        self, alpha: int, beta: int, depth: int, ply: int, situation: int, table_move: int
    ) -> int:
        """The move loop: the table move, and then the others by priority."""
        original_alpha = alpha
        slack = c.LMP_SLACK if situation == c.QUIET else c.LMP_DEFENCE_SLACK
        # Without a defence, the opponent carries out the threat.
        threat_plies = c.FORK_PLIES if situation == c.FACING_FOUR_THREE else c.WINNING_FOUR_PLIES
        best = _loss_in(ply + 1 + threat_plies)
        best_cell = table_move
        tried = generated = shortlisted = first_entry = doubt = 0
        # Index -1 is the table move. If that causes a cutoff, no moves need be generated.
        index = -1 if self._is_playable(table_move, ply) else 0
        while not self.stopped:
            if index == 0:
                generated = self._picker.generate(ply, situation)
                if generated == 0 and situation == c.QUIET and tried == 0:
                    return 0  # Nobody can make anything any more.
                # A move that trails by more would be pruned for that alone.
                room = depth + slack - c.LEAST_DEPTH + c.MIN_REDUCTION
                widest_gap = (room << c.POLICY_BITS) // c.LMR_PER_POLICY
                shortlisted = self._picker.shortlist(ply, generated, widest_gap)
                doubt = self._picker.doubt

            cell = table_move
            reduction = 0
            if index >= 0:
                # While every move so far loses, none is pruned. So a loss is never announced early.
                may_prune = best > -c.WIN_THRESHOLD
                if index >= (shortlisted if may_prune else generated):
                    break
                among = shortlisted if index < shortlisted else generated
                entry = self._picker.pick(ply, index, among)
                if index == 0:
                    first_entry = entry
                cell = entry & c.CELL_MASK
                if cell == table_move or not self._is_playable(cell, ply):
                    index += 1
                    continue
                if tried:
                    gap = (first_entry - entry) >> c.CELL_BITS
                    reduction = self._late_move_reduction(depth, tried, gap, doubt)
                    reduction -= self._relief(alpha, beta - original_alpha > 1, ply, situation)
                    if may_prune and depth - reduction < c.ONE_PLY - slack:
                        break  # Late move pruning.

            is_first = tried == 0
            score = self._search_move(cell, alpha, beta, depth, ply, situation, reduction, is_first)
            if self.stopped:
                break
            tried += 1
            if ply == 0 and (score > alpha or self.best_cell == c.NOWHERE):
                self.best_cell, self.best_score = cell, score
            best = max(best, score)
            if score > alpha:
                alpha = score
                best_cell = cell
                if score >= beta:
                    self._picker.record_cutoff(ply, cell, max(0, index), depth)
                    break
            index += 1

        # A root that lacks some of its moves has not the position's true score.
        if not self.stopped and not (ply == 0 and self._has_excluded):
            if best >= beta:
                bound = c.LOWER_BOUND
            elif best > original_alpha:
                bound = c.EXACT
            else:
                bound = c.UPPER_BOUND
            self._table.store(self._board.key(), ply, best_cell, bound, max(depth, 0), best)
        return best

    def _is_playable(self, cell: int, ply: int) -> bool:
        return (
            self._board.stones[cell] == c.EMPTY
            and not (ply == 0 and self._excluded[cell] != 0)
            and not (self._board.lines.renju and self._board.is_forbidden(cell, self._board.turn))
        )

    def _late_move_reduction(self, depth: int, tried: int, gap: int, doubt: int) -> int:
        """The depth that a move loses by coming late, and `gap` behind the first in priority."""
        log_order = self._logarithms[tried + 1]
        log_depth = self._logarithms[1 + (max(depth, 0) >> c.DEPTH_BITS)]
        rate = c.LMR_PER_ORDER + ((c.LMR_PER_DEPTH * log_depth) >> c.LOG_BITS)
        for_order = (log_order * rate) >> (2 * c.LOG_BITS)
        return for_order + ((gap * c.LMR_PER_POLICY + doubt * c.LMR_PER_DOUBT) >> c.POLICY_BITS)

    def _relief(self, alpha: int, is_pv: bool, ply: int, situation: int) -> int:
        """How much less all of a node's moves are reduced, by how the node stands."""
        relief = c.LMR_QUIET_RELIEF if situation == c.QUIET else c.LMR_DEFENCE_RELIEF
        if is_pv:
            relief += c.LMR_PV_RELIEF
        if abs(alpha) < c.WIN_THRESHOLD:  # An evaluation says nothing of the way to a proof.
            deficit = max(-c.MAX_DEFICIT, min(alpha - self._evaluations[ply], c.MAX_DEFICIT))
            relief -= (deficit * c.LMR_PER_DEFICIT) >> 8
        return relief

    def _search_move(
        self,
        cell: int,
        alpha: int,
        beta: int,
        depth: int,
        ply: int,
        situation: int,
        reduction: int,
        is_first: bool,
    ) -> int:
        """A move's score, by up to three searches. Each has to beat alpha for the next to run."""
        threat = self._board.threat(cell, self._board.turn)
        depth -= _cost(threat, situation)
        if threat != c.NO_THREAT:
            reduction -= c.LMR_THREAT_RELIEF
        self._table.prefetch(self._board.key_after(cell))
        self._board.play(cell)
        score = alpha + 1
        if reduction > c.MIN_REDUCTION and depth > 0:  # Null window, reduced depth.
            score = -self._search(-alpha - 1, -alpha, depth - reduction, ply + 1)
        if score > alpha and not is_first and beta - alpha > 1:  # Null window, full depth.
            score = -self._search(-alpha - 1, -alpha, depth, ply + 1)
        if score > alpha:  # The node's own window.
            score = -self._search(-beta, -alpha, depth, ply + 1)
        self._board.undo()
        return score
