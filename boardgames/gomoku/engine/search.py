"""Principal variation search to one depth."""

from collections.abc import Callable
from math import log2

import cython

from boardgames.gomoku.engine import constants as c
from boardgames.gomoku.engine.board import Board
from boardgames.gomoku.engine.limits import Limits
from boardgames.gomoku.engine.network import Network
from boardgames.gomoku.engine.picker import Picker
from boardgames.gomoku.engine.table import Table
from boardgames.gomoku.engine.threats import Threats
from boardgames.gomoku.engine.weights import Weights
from boardgames.support.memory import COMPILED, Memory


class Search:
    """Searches its board. `best_cell` and `best_score` are the last improvement at the root."""

    def __init__(self, board: Board, weights: Weights, table: Table) -> None:
        self._board, self._table = board, table
        self.threats = Threats(board)
        self.network = Network(board, weights)
        self.picker = Picker(board, self.threats, self.network)
        self._memory = memory = Memory()
        self._barred = memory.octets(c.CELLS)
        self._logarithms = memory.ints(c.CELLS)
        for number in range(1, c.CELLS):
            self._logarithms[number] = round(16 * log2(number))
        self._poll_interval = 1024 if COMPILED else 4

    def begin(
        self, barred: list[int], limits: Limits, salt: int, go_on: Callable[[], bool]
    ) -> None:
        """Get ready for a new root, at which `barred` cells are left out.

        `salt` decides how the noise falls. `go_on` is asked about once a millisecond, and must not
        raise.
        """
        for cell in range(c.CELLS):
            self._barred[cell] = False
        for cell in barred:
            self._barred[cell] = True
        self._has_barred = len(barred) > 0
        self._most_nodes, self._noise, self._fours = limits.nodes, limits.noise, limits.fours
        self._defender = c.EMPTY if limits.attacker is None else 1 - limits.attacker
        self._salt, self._go_on = salt, go_on
        self._nodes = self._next_poll = self.threats.nodes = 0
        self.stopped = False
        self.best_cell, self.best_score = c.NOWHERE, 0
        self._table.grow_older()
        self.picker.forget()

    def nodes(self) -> int:
        return self._nodes + self.threats.nodes

    def remembered_move(self) -> int:
        return self._table.cell if self._table.look_up(self._board.key(), 0) else c.NOWHERE

    def run(self, alpha: int, beta: int, depth: int) -> int:
        """The root's score, unless `stopped`. Neither player may have a four there."""
        with cython.nogil:
            situation = self.threats.situation()
            return self._try_moves(alpha, beta, depth, 0, situation, self.best_cell)

    def _poll(self) -> None:
        self._next_poll = self._nodes + self._poll_interval
        with cython.gil:
            self.stopped = not self._go_on()

    def _node(self, alpha: int, beta: int, depth: int, height: int) -> int:
        self._nodes += 1
        if self._nodes >= self._next_poll and not self.stopped:
            self._poll()
        if self.nodes() > self._most_nodes and self.best_cell != c.NOWHERE:
            self.stopped = True
        if self.stopped:
            return 0
        # 1. What is forced needs no judgement.
        plies = self.threats.quick_win()
        if plies:
            return c.WIN - height - plies
        if self._board.vacancies == 0 or height >= c.MAX_HEIGHT - 1:
            return 0
        if self._board.has(1 - self._board.turn, c.FIVE):
            return self._block_four(alpha, beta, depth, height)
        if alpha >= c.WIN - height - 3:
            return alpha
        if beta <= height + 4 - c.WIN:
            return beta
        situation = self.threats.situation()
        if situation == c.CALM and self._board.turn == self._defender:
            return 0
        if depth <= 0:
            return self._leaf(self._estimate(situation), beta, height)
        # 2. The table may know the answer, or a good move.
        hint, principal = c.NOWHERE, beta - alpha > 1
        if self._table.look_up(self._board.key(), height):
            hint, score = self._table.cell, self._table.score
            deep, proven = self._table.depth >= depth, abs(score) >= c.PROVEN
            if deep and proven and self._table.bound & (c.AT_LEAST if score > 0 else c.AT_MOST):
                return score  # A shallower search could only find a slower win.
            if self._table.bound & (c.AT_LEAST if score >= beta else c.AT_MOST) and (
                (deep and not principal)
                or score >= max(beta, c.PROVEN)
                or score <= min(alpha, -c.PROVEN)
            ):
                return score
        # 3. A position far outside the window is not worth its depth.
        if not principal and -c.PROVEN < beta < c.PROVEN:
            score = self._prune(beta, depth, height, situation)
            if score != c.UNKNOWN:
                return score
        # 4. Try the moves.
        if hint == c.NOWHERE and depth > 3 * c.PLY:
            depth -= c.UNHINTED_REDUCTION
        return self._try_moves(alpha, beta, depth, height, situation, hint)

    def _block_four(self, alpha: int, beta: int, depth: int, height: int) -> int:
        us = self._board.turn
        cell = self.threats.find(1 - us, c.FIVE)
        if self._board.count(1 - us, c.FIVE) > 1 or self._board.is_forbidden(cell, us):
            return height + 2 - c.WIN
        self._board.play(cell)
        score = -self._node(-beta, -alpha, depth, height + 1)
        self._board.undo()
        return score

    def _estimate(self, situation: int) -> int:
        error = ((self._board.key() ^ self._salt) >> 30 & 255) - 128
        return self.network.score(situation) + (error * self._noise >> 7)

    def _leaf(self, estimate: int, beta: int, height: int) -> int:
        if estimate >= beta:
            return estimate
        plies = self.threats.win_by_fours(self._fours)
        return c.WIN - height - plies if plies else estimate

    def _prune(self, beta: int, depth: int, height: int, situation: int) -> int:
        estimate = self._estimate(situation)
        if estimate + c.RAZOR + (c.RAZOR_SLOPE * depth >> 4) < beta:
            return self._leaf(estimate, beta, height)
        if estimate - c.FUTILITY - (c.FUTILITY_SLOPE * depth >> 4) >= beta:
            return (estimate + beta) >> 1
        if (
            situation == c.CALM
            and depth > 2 * c.PLY
            and estimate - c.PASS_MARGIN >= beta
            and self._board.moves[self._board.ply] != c.NOWHERE
        ):
            rest = depth - c.PASS_REDUCTION - (depth >> 2)
            self._board.play(c.NOWHERE)
            score = -self._node(-beta, 1 - beta, rest, height + 1)
            self._board.undo()
            if score >= beta:
                return beta
        return c.UNKNOWN

    def _try_moves(
        self, alpha: int, beta: int, depth: int, height: int, situation: int, hint: int
    ) -> int:
        """The hinted move, and then the others by appeal. None is skipped while all so far lose."""
        floor, principal = alpha, beta - alpha > 1
        best, best_cell, tried = (
            height + (6 if situation == c.FACING_FOUR_THREE else 4) - c.WIN,
            hint,
            0,
        )
        slack = c.SLACK if situation == c.CALM else c.DEFENCE_SLACK
        count = short = top = 0
        index = -1 if self._is_playable(hint, height) else 0
        while not self.stopped:
            cell, reduction = hint, 0
            if index == 0:
                count = self.picker.gather(height, situation)
                if count == 0 and situation == c.CALM and tried == 0:
                    return 0  # Nobody can make anything any more.
                widest = 128 * (depth + slack) // c.GAP_REDUCTION
                short = self.picker.shortlist(height, count, widest)
            if index >= 0:
                if index >= (short if best > -c.PROVEN else count):
                    break
                entry = self.picker.take(height, index, short if index < short else count)
                cell, top = entry & (c.CELLS - 1), top if index else entry
                if cell == hint or not self._is_playable(cell, height):
                    index += 1
                    continue
                if tried:
                    reduction = self._reduction(depth, tried, (top - entry) >> 10, principal)
                    if depth - reduction < c.PLY - slack and best > -c.PROVEN:
                        break
            score = self._try(cell, alpha, beta, depth, height, situation, reduction, tried == 0)
            if self.stopped:
                break
            tried += 1
            if height == 0 and (score > alpha or self.best_cell == c.NOWHERE):
                self.best_cell, self.best_score = cell, score
            best = max(best, score)
            if score > alpha:
                alpha, best_cell = score, cell
                if score >= beta:
                    self.picker.reward(height, cell, max(0, index), depth)
                    break
            index += 1
        if not self.stopped and not (height == 0 and self._has_barred):
            bound = c.AT_LEAST if best >= beta else c.EXACT if best > floor else c.AT_MOST
            self._table.store(self._board.key(), height, best_cell, bound, depth, best)
        return best

    def _is_playable(self, cell: int, height: int) -> bool:
        return (
            self._board.stones[cell] == c.EMPTY
            and not (height == 0 and self._barred[cell] != 0)
            and not (self._board.lines.renju and self._board.is_forbidden(cell, self._board.turn))
        )

    def _reduction(self, depth: int, tried: int, gap: int, principal: bool) -> int:
        lateness, length = self._logarithms[tried + 1], self._logarithms[1 + (depth >> 4)]
        rate = c.ORDER_REDUCTION + (c.DEPTH_REDUCTION * length >> 4)
        reduction = (gap * c.GAP_REDUCTION >> 7) + (lateness * rate >> 8)
        return max(0, reduction - c.PRINCIPAL_RELIEF) if principal else reduction

    def _try(
        self,
        cell: int,
        alpha: int,
        beta: int,
        depth: int,
        height: int,
        situation: int,
        reduction: int,
        first: bool,
    ) -> int:
        """A later move has to beat the best in a cheap search before it gets a full one."""
        if self._board.threat(cell, self._board.turn) >= c.FOUR:
            depth -= c.FOUR_COST
        else:
            depth -= c.PLY if situation == c.CALM else c.DEFENCE_COST
        self._board.play(cell)
        score = alpha + 1
        if reduction > c.PLY // 4 and depth > 0:
            score = -self._node(-alpha - 1, -alpha, depth - reduction, height + 1)
        if score > alpha and not first and beta - alpha > 1:
            score = -self._node(-alpha - 1, -alpha, depth, height + 1)
        if score > alpha:
            score = -self._node(-beta, -alpha, depth, height + 1)
        self._board.undo()
        return score
