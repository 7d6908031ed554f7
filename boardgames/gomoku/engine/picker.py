"""Move generation and move ordering: which moves the search tries, and which of them first.

In a quiet position the moves are the useful cells near a stone, and under a threat only the
defences. A move's *priority* is the network's policy score, plus bonuses for having caused cutoffs:

- the killer move did so last at this ply,
- the countermove did so last in answer to the opponent's move,
- and the history score rises with each cutoff, and falls when another move had to make it.

Most nodes end after a move or two, so the list is never sorted: each `pick` selects the next best.
An *entry* of the list is `priority * CELLS + cell`, so entries compare as their priorities do.
"""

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
        self._history = memory.ints(2 * c.CELLS)  # By colour and move.
        self._countermoves = memory.ints(2 * c.CELLS)  # By colour and the opponent's move.
        self._killers = memory.ints(c.MAX_PLY)

    def clear(self) -> None:
        """Forget the cutoffs of the last search."""
        for index in range(2 * c.CELLS):
            self._history[index] = 0
            self._countermoves[index] = 0
        for ply in range(c.MAX_PLY):
            self._killers[ply] = 0

    def generate(self, ply: int, situation: int) -> int:
        """List the moves, some of which Renju may forbid, and return how many there are."""
        self._network.catch_up()
        if situation == c.QUIET:
            cells = self._board.members
            start = c.NEAR * c.CELLS
            size = self._board.group_size(c.NEAR)
        else:
            self._threats.list_defences(situation)
            cells = self._threats.defences
            start = 0
            size = self._threats.defence_count
        # In locals, the C compiler need not reload these after each store.
        codes, latest_slot = self._board.codes, self._board.latest_slot
        entries, history = self._entries, self._history
        cache = self._network.policy_cache
        threat_policy, distance_policy = self._network.threat_policy, self._network.distance_policy

        us = self._board.turn
        last_move = self._board.moves[self._board.ply]
        previous_move = self._board.moves[self._board.ply - 1]
        threat_table = (us * c.SITUATIONS + situation) * c.FIELD_PAIRS
        last_table = self._network.distance_table(situation, 0) - last_move
        previous_table = self._network.distance_table(situation, 1) - previous_move
        # The two bonuses are lent to the history table, which saves two tests for each move.
        own = us * c.CELLS
        killer = self._killers[ply]
        countermove = self._countermoves[own + last_move]
        history[own + killer] += c.KILLER_BONUS
        history[own + countermove] += c.COUNTERMOVE_BONUS
        end = ply * c.CELLS
        for index in range(start, start + size):
            cell = cells[index]
            code = codes[cell]
            slot = latest_slot[cell]
            if situation != c.QUIET:
                priority = self._network.policy(slot, situation)
            elif code:
                priority = cache[2 * slot + us]
                if priority == c.UNKNOWN:
                    priority = self._network.policy(slot, c.QUIET)
                    cache[2 * slot + us] = priority
            else:
                continue  # It is taken, or of no use to either player.
            priority += threat_policy[threat_table + (code >> c.THREATS_SHIFT)]
            priority += distance_policy[last_table + cell] + distance_policy[previous_table + cell]
            priority += history[own + cell] >> c.HISTORY_BITS
            entries[end] = priority * c.CELLS + cell
            end += 1
        history[own + killer] -= c.KILLER_BONUS
        history[own + countermove] -= c.COUNTERMOVE_BONUS
        return end - ply * c.CELLS

    def shortlist(self, ply: int, count: int, gap: int) -> int:
        """Bring the moves within `gap` of the highest priority to the front, and count them."""
        entries = self._entries
        start = ply * c.CELLS
        best = entries[start]
        for index in range(start, start + count):
            best = max(best, entries[index])
        least = best - gap * c.CELLS
        end = start
        for index in range(start, start + count):
            if entries[index] >= least:
                entries[index], entries[end] = entries[end], entries[index]
                end += 1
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
