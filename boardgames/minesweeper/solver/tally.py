"""Arithmetic on weights: counts of layouts, which can have 20,000 digits.

A float overflows at about 10 ** 308, and big integers are slow. Log weights would need a
logarithm for each addition. So a weight is a float with an exponent of its own:

    weight = mantissa * BASE ** exponent      2 ** 600 is stored as 2 ** 88 and 2

The mantissa is at least 1, or else exactly zero. Weights are only added and multiplied, so one is
zero only if the true count is. That is what makes a cell proven: no rounding can lead there.
"""

import math

from boardgames.support.memory import Memory

BASE_BITS = 256
BASE = 2.0**BASE_BITS
ALMOST_ONE = 1 - 1e-16  # The largest float below 1.
NO_ROOM = -1


class Tally:
    """A pool of weights of a fixed capacity. A weight is known by its index in the pool.

    A vector is several weights in a row, one for each number of mines, known by its first index.
    """

    def __init__(self, capacity: int) -> None:
        self._memory = Memory()
        self.mantissa = self._memory.doubles(capacity)
        self.exponent = self._memory.ints(capacity)
        self.capacity = capacity
        self.used = 0

    def allocate(self, length: int) -> int:
        """A new vector of zeros, or a negative number if there is no room."""
        first = self.used
        if length > self.capacity - first:
            return NO_ROOM
        for weight in range(first, first + length):
            self.mantissa[weight] = 0
        self.used += length
        return first

    def add(self, target: int, mantissa: float, exponent: int) -> None:
        """Add `mantissa * BASE ** exponent` to a weight."""
        if mantissa == 0:
            return
        while mantissa >= BASE:
            mantissa /= BASE
            exponent += 1
        while mantissa < 1:
            mantissa *= BASE
            exponent -= 1
        held = self.mantissa[target]
        gap = exponent - self.exponent[target]
        # With a gap of two or more, the smaller term is far below the larger one's last digit.
        if held == 0 or gap > 1:
            self.mantissa[target] = mantissa
            self.exponent[target] = exponent
        elif gap == 0:
            self.mantissa[target] = held + mantissa
        elif gap == 1:
            self.mantissa[target] = held / BASE + mantissa
            self.exponent[target] = exponent
        elif gap == -1:
            self.mantissa[target] = held + mantissa / BASE

    def add_scaled(
        self, target: int, source: int, length: int, mantissa: float, exponent: int
    ) -> None:
        """Add the vector `source`, times `mantissa * BASE ** exponent`, to the vector `target`."""
        for index in range(length):
            product = self.mantissa[source + index] * mantissa
            self.add(target + index, product, self.exponent[source + index] + exponent)

    def add_dot_product(self, target: int, one: int, other: int, length: int, scale: float) -> None:
        """Add the dot product of two vectors, times `scale`, to a weight."""
        for index in range(length):
            product = self.mantissa[one + index] * self.mantissa[other + index] * scale
            self.add(target, product, self.exponent[one + index] + self.exponent[other + index])

    def share(self, part: int, rest: int) -> float:
        """`part / (part + rest)` for two weights. It is 0 or 1 only if one of them is zero."""
        part_value, rest_value = self.mantissa[part], self.mantissa[rest]
        if part_value == 0:
            return 0.0
        if rest_value == 0:
            return 1.0
        gap = self.exponent[part] - self.exponent[rest]
        # After two divisions the smaller is negligible. More could round it to zero.
        for _ in range(min(abs(gap), 2)):
            if gap > 0:
                rest_value /= BASE
            else:
                part_value /= BASE
        return min(part_value / (part_value + rest_value), ALMOST_ONE)

    def log2(self, weight: int) -> float:
        """The binary logarithm of a weight, which always fits a float."""
        return math.log2(self.mantissa[weight]) + BASE_BITS * self.exponent[weight]
