"""The sequential probability ratio test (SPRT), by which a change to the engine is kept or not.

Games come in pairs, from one opening with both colours, and a pair is one observation. The test is
the generalised one, with a normal approximation of the pairs' mean score.
"""

from dataclasses import dataclass, field
from math import log, log10, sqrt
from statistics import fmean, pvariance

ERROR_RATE = 0.05  # Of keeping a change that gains nothing, and of dropping one that gains enough.
BOUND = log((1 - ERROR_RATE) / ERROR_RATE)
LEAST_PAIRS = 20  # Fewer say too little of the variance.
LEAST_VARIANCE = 0.01


@dataclass
class Sprt:
    """Tells "it gains `gain` Elo" from "it gains nothing", after as few pairs as that needs."""

    gain: float
    scores: list[float] = field(default_factory=list)  # The candidate's share of each pair.

    @property
    def log_likelihood_ratio(self) -> float:
        """The evidence so far: positive for the gain, and negative against it."""
        if len(self.scores) < LEAST_PAIRS:
            return 0
        better = 1 / (1 + 10 ** (-self.gain / 400))
        variance = max(pvariance(self.scores), LEAST_VARIANCE)
        excess = fmean(self.scores) - (0.5 + better) / 2
        return float(len(self.scores) * (better - 0.5) * excess / variance)

    @property
    def has_passed(self) -> bool:
        """Whether the change is shown to gain."""
        return self.log_likelihood_ratio >= BOUND

    @property
    def is_decided(self) -> bool:
        """Whether no more games are needed."""
        return abs(self.log_likelihood_ratio) >= BOUND

    def __str__(self) -> str:
        mean = fmean(self.scores)
        error = 2 * sqrt(pvariance(self.scores) / len(self.scores))
        return (
            f"{2 * len(self.scores)} games, {mean:.1%}, {_elo(mean):+.0f} Elo "
            f"({_elo(mean - error):+.0f} to {_elo(mean + error):+.0f}), "
            f"LLR {self.log_likelihood_ratio:.2f} of ±{BOUND:.2f}"
        )


def _elo(share: float) -> float:
    share = min(max(share, 0.001), 0.999)
    return 400 * log10(share / (1 - share))
