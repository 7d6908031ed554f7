"""Counts of layouts, which can have 20,000 digits."""

import math

from boardgames.support.memory import Memory

DIGIT_BITS = 256
BASE = 2.0**256


class Tally:
    """A pool of numbers, each a float of at least 1 times a power of `BASE`, or exactly zero.

    They are only added and multiplied, so one is zero only if the count is. That is what makes a
    cell proven: no rounding can lead there. A run of them is a count for each number of mines.
    """

    def __init__(self, capacity: int) -> None:
        self._memory = Memory()
        self.value = self._memory.doubles(capacity)
        self.power = self._memory.ints(capacity)
        self.capacity = capacity
        self.used = 0

    def take(self, count: int) -> int:
        """The first of so many new zeros, or -1 if there is no room."""
        first = self.used
        if count > self.capacity - first:
            return -1
        for place in range(first, first + count):
            self.value[place] = 0
        self.used += count
        return first

    def add(self, target: int, value: float, power: int) -> None:
        if value == 0:
            return
        while value >= BASE:
            value /= BASE
            power += 1
        while value < 1:
            value *= BASE
            power -= 1
        held, gap = self.value[target], power - self.power[target]
        if held == 0 or gap > 1:
            self.value[target], self.power[target] = value, power
        elif gap == 0:
            self.value[target] = held + value
        elif gap == 1:
            self.value[target], self.power[target] = held / BASE + value, power
        elif gap == -1:
            self.value[target] = held + value / BASE

    def add_run(self, target: int, source: int, count: int, value: float, power: int) -> None:
        """Add a multiple of one run to another."""
        for at in range(count):
            self.add(target + at, self.value[source + at] * value, self.power[source + at] + power)

    def add_products(self, target: int, one: int, other: int, count: int, factor: float) -> None:
        """Add a multiple of the dot product of two runs."""
        for at in range(count):
            value = self.value[one + at] * self.value[other + at] * factor
            self.add(target, value, self.power[one + at] + self.power[other + at])

    def share(self, part: int, rest: int) -> float:
        """`part / (part + rest)`, which is 0 or 1 only if one of them is zero."""
        one, other = self.value[part], self.value[rest]
        if one == 0 or other == 0:
            return 0.0 if one == 0 else 1.0
        gap = self.power[part] - self.power[rest]
        for _ in range(min(abs(gap), 2)):
            if gap > 0:
                other /= BASE
            else:
                one /= BASE
        return min(one / (one + other), 1 - 1e-16)

    def log2(self, place: int) -> float:
        return math.log2(self.value[place]) + DIGIT_BITS * self.power[place]
