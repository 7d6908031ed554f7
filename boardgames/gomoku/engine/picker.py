"""Which moves are worth trying in a position, and in what order."""

from boardgames.gomoku.engine import constants as c
from boardgames.gomoku.engine.board import Board
from boardgames.gomoku.engine.network import Network
from boardgames.gomoku.engine.threats import Threats
from boardgames.support.memory import Memory


class Picker:
    """Keeps a list of moves for each height of the search. An entry is `appeal * CELLS + cell`."""

    def __init__(self, board: Board, threats: Threats, network: Network) -> None:
        self._board, self._threats, self._network = board, threats, network
        self._memory = memory = Memory()
        self.entries = memory.ints(c.MAX_HEIGHT * c.CELLS)
        self._history = memory.ints(2 * c.CELLS)
        self._replies = memory.ints(2 * c.CELLS)
        self._killers = memory.ints(c.MAX_HEIGHT)

    def forget(self) -> None:
        for index in range(2 * c.CELLS):
            self._history[index] = self._replies[index] = 0
        for height in range(c.MAX_HEIGHT):
            self._killers[height] = 0

    def gather(self, height: int, situation: int) -> int:
        """List the moves, some of which Renju may forbid, and return how many there are."""
        self._network.catch_up()
        us, ply = self._board.turn, self._board.ply
        cells, start, size = self._board.members, c.NEAR * c.CELLS, self._board.size(c.NEAR)
        if situation != c.CALM:
            self._threats.list_defences(situation)
            cells, start, size = self._threats.defences, 0, self._threats.defence_count
        codes, latest, entries = self._board.codes, self._board.latest, self.entries
        remembered, nearness = self._network.calm_appeal, self._network.nearness
        by_threat, history = self._network.threat_appeal, self._history
        threats = (us * c.SITUATIONS + situation) * 64
        last = (4 * situation + 1) * c.CELLS - self._board.moves[ply]
        before = (4 * situation + 3) * c.CELLS - self._board.moves[ply - 1]
        killer, reply = self._killers[height], self._replies[us * c.CELLS + self._board.moves[ply]]
        history[us * c.CELLS + killer] += 16 * c.KILLER_APPEAL
        history[us * c.CELLS + reply] += 16 * c.REPLY_APPEAL
        end = height * c.CELLS
        for index in range(start, start + size):
            cell = cells[index]
            code, slot = codes[cell], latest[cell]
            if situation != c.CALM:
                appeal = self._network.appeal(slot, situation)
            elif code:
                appeal = remembered[2 * slot + us]
                if appeal == c.UNKNOWN:
                    appeal = remembered[2 * slot + us] = self._network.appeal(slot, c.CALM)
            else:
                continue  # It is taken, or of no use to either player.
            appeal += by_threat[threats + (code >> c.THREATS)] + (history[us * c.CELLS + cell] >> 4)
            appeal += nearness[last + cell] + nearness[before + cell]
            entries[end] = appeal * c.CELLS + cell
            end += 1
        history[us * c.CELLS + killer] -= 16 * c.KILLER_APPEAL
        history[us * c.CELLS + reply] -= 16 * c.REPLY_APPEAL
        return end - height * c.CELLS

    def shortlist(self, height: int, count: int, gap: int) -> int:
        """Bring the moves within `gap` of the most appealing to the front, and count them."""
        entries, start = self.entries, height * c.CELLS
        best = entries[start]
        for index in range(start, start + count):
            best = max(best, entries[index])
        least, end = best - gap * c.CELLS, start
        for index in range(start, start + count):
            if entries[index] >= least:
                entries[index], entries[end] = entries[end], entries[index]
                end += 1
        return end - start

    def take(self, height: int, taken: int, count: int) -> int:
        """The best entry from `taken` up to `count`, which moves to the place `taken`."""
        entries, first = self.entries, height * c.CELLS + taken
        best = first
        for index in range(first + 1, height * c.CELLS + count):
            if entries[index] > entries[best]:
                best = index
        entries[first], entries[best] = entries[best], entries[first]
        return entries[first]

    def reward(self, height: int, cell: int, failures: int, depth: int) -> None:
        """Learn from a move that refuted the opponent's, after the first `failures` had not."""
        start = self._board.turn * c.CELLS
        self._killers[height] = self._replies[start + self._board.moves[self._board.ply]] = cell
        most = 16 * c.HISTORY_APPEAL
        step = min(512, c.HISTORY_STEP * (depth + c.PLY) >> 6)
        self._history[start + cell] += (most - self._history[start + cell]) * step >> 10
        for index in range(height * c.CELLS, height * c.CELLS + failures):
            failed = start + (self.entries[index] & (c.CELLS - 1))
            self._history[failed] -= (most + self._history[failed]) * step >> 10
