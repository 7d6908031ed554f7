"""The twenty steps. A lower one overlooks more, judges more roughly and looks less far ahead."""

from dataclasses import replace
from math import inf
from typing import NamedTuple

from boardgames.gomoku.engine.limits import Limits

NOMINAL_NODES_PER_SECOND = 1_000_000
LONGEST_SECONDS = 10  # More time than this makes only the top step stronger.


class Strength(NamedTuple):
    """How one step plays.

    The highest steps have to stay evenly spread below the top one, which uses all its time. So
    their `nodes` grow towards what that time allows: `reach` is how far, on a logarithmic scale.
    """

    noise: int
    carelessness: float = 0  # See `oversight.py`.
    depth: int = 99
    vcf_fours: int = Limits.vcf_fours
    nodes: float = inf
    reach: float = 0

    def limits(self, allowed: Limits) -> Limits:
        """What this step uses of the allowed time, nodes and depth."""
        seconds = max(0, min(allowed.seconds, allowed.usual_seconds, LONGEST_SECONDS))
        full_nodes = min(allowed.nodes, seconds * NOMINAL_NODES_PER_SECOND)
        nodes = self.nodes * max(1, full_nodes / self.nodes) ** self.reach
        return replace(
            allowed,
            usual_seconds=allowed.usual_seconds if nodes == inf else inf,
            nodes=int(min(allowed.nodes, nodes)),
            depth=min(allowed.depth, self.depth),
            vcf_fours=self.vcf_fours,
            noise=self.noise,
        )


def _careless(carelessness: float, noise: int, depth: int = 1) -> Strength:
    return Strength(noise, carelessness, depth, vcf_fours=0)


# Each was set to score about 70% against the one before.
STRENGTHS = {
    1: _careless(2.0, noise=600),
    2: _careless(1.22, noise=535),
    3: _careless(0.8, noise=485),
    4: _careless(0.58, noise=450),
    5: _careless(0.4, noise=410),
    6: _careless(0.265, noise=360),
    7: _careless(0.17, noise=320),
    8: _careless(0.1, noise=275),
    9: _careless(0.052, noise=225),
    10: _careless(0.021, noise=175),
    11: _careless(0.018, noise=150, depth=2),
    12: _careless(0.001, noise=80, depth=2),
    13: Strength(noise=60, nodes=170),
    14: Strength(noise=45, nodes=370),
    15: Strength(noise=35, nodes=820),
    16: Strength(noise=25, nodes=1850),
    17: Strength(noise=20, nodes=1850, reach=0.25),
    18: Strength(noise=15, nodes=1850, reach=0.54),
    19: Strength(noise=10, nodes=1850, reach=0.83),
    20: Strength(noise=8),
}
