"""The evaluation cache: what the search has seen in a position, before trying any move there.

Each depth visits most of the last one's positions again, and moves transpose. A leaf that is found
here needs neither the network nor its stone on the board.

An entry is one word, and a new position replaces the old. Each thread has a cache of its own, small
enough to stay near its core: in a larger one, waiting for memory cost all that was saved.
"""

from boardgames.gomoku.engine import constants as c
from boardgames.support.memory import Memory


class EvaluationCache:
    """Its attributes describe the position that `probe` last found, or that is to be stored."""

    def __init__(self) -> None:
        self._memory = Memory()
        self._words = self._memory.longs(c.CACHE_WORDS)
        self.situation = self.evaluation = self.volatility = 0
        self.vcf_plies = c.VCF_UNTRIED  # Or 0, if there is no VCF.

    def probe(self, key: int) -> bool:
        """Whether the position is known."""
        word = self._words[key & (c.CACHE_WORDS - 1)]
        if word >> c.CHECK_SHIFT != key >> c.CHECKED_SHIFT or word == 0:
            return False
        self.situation = word & c.SITUATION_MASK
        self.vcf_plies = (word >> c.VCF_SHIFT) & c.VCF_UNTRIED
        self.volatility = (word >> c.VOLATILITY_SHIFT) & c.VOLATILITY_MASK
        self.evaluation = ((word >> c.EVALUATION_SHIFT) & c.EVALUATION_MASK) - c.MAX_EVALUATION
        return True

    def store(self, key: int) -> None:
        """Remember the attributes as this position's."""
        evaluation = self.evaluation + c.MAX_EVALUATION  # It is 64 bits wide in C, for the shift.
        word = self.situation | (self.vcf_plies << c.VCF_SHIFT)
        word |= (self.volatility << c.VOLATILITY_SHIFT) | (evaluation << c.EVALUATION_SHIFT)
        word |= (key >> c.CHECKED_SHIFT) << c.CHECK_SHIFT
        self._words[key & (c.CACHE_WORDS - 1)] = word
