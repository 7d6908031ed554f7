"""The network's weights as they are stored: 16-bit integers, low byte first, in this order."""

import sys
from array import array
from functools import cache
from importlib.resources import files
from math import prod
from typing import NamedTuple

from boardgames.gomoku.engine import constants as c

FILE = "weights.bin"
Weights = dict[str, "array[int]"]


class Layer(NamedTuple):
    """`one` is the integer that stands for 1. Where there are two views, the mover's is first."""

    shape: tuple[int, ...]
    one: int


LAYERS = {
    "lines": Layer((c.KINDS, c.VIEW), 128),
    "hidden": Layer((c.HIDDEN, c.LANES), 256),
    "biases": Layer((c.SITUATIONS, c.HIDDEN), 256),
    "value": Layer((c.SITUATIONS, c.HIDDEN), 256),
    "appeal": Layer((c.SITUATIONS, c.LANES), 256),
    "threats": Layer((c.SITUATIONS, 64), 128),
    "nearness": Layer((c.SITUATIONS, 2, c.DISTANCES), 128),
}


def parse(data: bytes) -> Weights:
    numbers = array("h", data)
    if sys.byteorder == "big":
        numbers.byteswap()
    weights, start = {}, 0
    for name, layer in LAYERS.items():
        weights[name] = numbers[start : (start := start + prod(layer.shape))]
    return weights


@cache
def shipped() -> Weights:
    return parse(files(__package__).joinpath(FILE).read_bytes())
