"""Move generation and move ordering: which moves the search tries, and which of them first.

In a quiet position the moves are the useful cells near a stone, and under a threat only the
defences. A move's *priority* is the network's policy score, plus bonuses for having caused cutoffs:

- the killer move did so last at this ply,
- the countermove did so last in answer to the opponent's move,
- and the history score rises with each cutoff, and falls when another move had to make it.

Most nodes end after a move or two, so the list is never sorted: each `pick` selects the next best.
An *entry* of the list is `priority * CELLS + cell`, so entries compare as their priorities do.
"""

from math import exp, log

from boardgames.gomoku.engine import constants as c
from boardgames.gomoku.engine.board import Board
from boardgames.gomoku.engine.network import Network
from boardgames.gomoku.engine.threats import Threats
from boardgames.support.memory import Memory


class MovePicker:
    """Keeps a list of moves for each ply of the search, and hands them out best first."""

    def __init__(self, board: Board, threats: Threats, network: Network) -> None:
        self._board = board
        self._threats = threats
        self._network = network
        self._memory = memory = Memory()
        self._entries = memory.ints(c.MAX_PLY * c.CELLS)
        self._cells = memory.ints(c.CELLS)  # The moves being listed,
        self._scores = memory.ints(c.CELLS)  # and their policy scores.
        self._history = memory.ints(2 * c.CELLS)  # By colour and move.
        self._countermoves = memory.ints(2 * c.CELLS)  # By colour and the opponent's move.
        self._killers = memory.ints(c.MAX_PLY)
        self._odds = memory.ints(c.ODDS_STEPS)
        self._doubts = memory.ints(c.SUM_STEPS)
        nat = float(1 << c.POLICY_BITS)
        for step in range(c.ODDS_STEPS):
            self._odds[step] = round(c.EVEN_ODDS * exp(-float(step << c.ODDS_STEP_BITS) / nat))
        for step in range(c.EVEN_ODDS >> c.SUM_STEP_BITS, c.SUM_STEPS):
            self._doubts[step] = round(nat * log(float(step << c.SUM_STEP_BITS) / c.EVEN_ODDS))
        self.doubt = 0

    def clear(self) -> None:
        """Forget the cutoffs of the last search."""
        for index in range(2 * c.CELLS):
            self._history[index] = 0
            self._countermoves[index] = 0
        for ply in range(c.MAX_PLY):
            self._killers[ply] = 0

    def generate(self, ply: int, situation: int) -> int:
        """List the moves, some of which Renju may forbid, and return how many there are."""
        count = self._list_quiet_moves() if situation == c.QUIET else self._list_defences(situation)
        # In locals, the C compiler need not reload these after each store.
        cells, scores = self._cells, self._scores
        entries, history = self._entries, self._history
        self._network.score_moves(situation, cells, count, scores)
        # The two bonuses are lent to the history table, which saves two tests for each move.
        own = self._board.turn * c.CELLS
        killer = self._killers[ply]
        countermove = self._countermoves[own + self._board.moves[self._board.ply]]
        history[own + killer] += c.KILLER_BONUS
        history[own + countermove] += c.COUNTERMOVE_BONUS
        start = ply * c.CELLS
        for index in range(count):
            priority = scores[index] + (history[own + cells[index]] >> c.HISTORY_BITS)
            entries[start + index] = priority * c.CELLS + cells[index]
        history[own + killer] -= c.KILLER_BONUS
        history[own + countermove] -= c.COUNTERMOVE_BONUS
        return count

    def _list_quiet_moves(self) -> int:
        """A cell whose code is 0 is taken, or of no use to either player."""
        members, codes, cells = self._board.members, self._board.codes, self._cells
        count = 0
        for index in range(self._board.group_size(c.NEAR)):
            cell = members[c.NEAR * c.CELLS + index]
            cells[count] = cell
            count += codes[cell] != 0  # A branch here could not be predicted.
        return count

    def _list_defences(self, situation: int) -> int:
        self._threats.list_defences(situation)
        for index in range(self._threats.defence_count):
            self._cells[index] = self._threats.defences[index]
        return self._threats.defence_count

    def shortlist(self, ply: int, count: int, gap: int) -> int:
        """Bring the moves within `gap` of the highest priority to the front, and count them.

        `doubt` is then minus the logarithm of the best one's probability, as a policy score.
        """
        entries = self._entries
        start = ply * c.CELLS
        best = entries[start]
        for index in range(start, start + count):
            best = max(best, entries[index])
        least = best - gap * c.CELLS
        end = start
        odds = 0
        for index in range(start, start + count):
            if entries[index] >= least:
                step = (best - entries[index]) >> (c.CELL_BITS + c.ODDS_STEP_BITS)
                odds += self._odds[min(step, c.ODDS_STEPS - 1)]
                entries[index], entries[end] = entries[end], entries[index]
                end += 1
        self.doubt = self._doubts[min(odds >> c.SUM_STEP_BITS, c.SUM_STEPS - 1)]
        return end - start

    def pick(self, ply: int, picked: int, count: int) -> int:
        """The best of the first `count` entries, after `picked` of them have been handed out."""
        entries = self._entries
        first = ply * c.CELLS + picked
        best = first
        for index in range(first + 1, ply * c.CELLS + count):
            if entries[index] > entries[best]:
                best = index
        entries[first], entries[best] = entries[best], entries[first]
        return entries[first]

    def record_cutoff(self, ply: int, cell: int, failures: int, depth: int) -> None:
        """Learn from a move that caused a beta cutoff, after the first `failures` had not."""
        own = self._board.turn * c.CELLS
        self._killers[ply] = cell
        self._countermoves[own + self._board.moves[self._board.ply]] = cell
        rate = (c.HISTORY_RATE_PER_PLY * (depth + c.ONE_PLY)) >> c.DEPTH_BITS
        rate = min(rate, c.MAX_HISTORY_RATE)
        room = c.MAX_HISTORY - self._history[own + cell]
        self._history[own + cell] += (room * rate) >> c.HISTORY_RATE_BITS
        for index in range(ply * c.CELLS, ply * c.CELLS + failures):
            failed = self._entries[index] & c.CELL_MASK
            room = c.MAX_HISTORY + self._history[own + failed]
            self._history[own + failed] -= (room * rate) >> c.HISTORY_RATE_BITS
