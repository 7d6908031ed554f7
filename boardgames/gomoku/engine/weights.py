"""The network's weights as they are stored: 16-bit integers, low byte first, layer by layer."""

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
    """The dimensions of one array of weights, and the integer that stands for 1.0 in it."""

    shape: tuple[int, ...]
    scale: int


# Weights that are only added have the scale of a policy score, and those that multiply a finer one.
ADDED = 1 << c.POLICY_BITS
MULTIPLIED = 1 << c.WEIGHT_BITS
# In the order of the file. Where a layer has both players' views, the mover's is first.
LAYERS = {
    "embeddings": Layer((c.PATTERNS, c.VIEW_FEATURES), ADDED),
    "hidden": Layer((c.HIDDEN, c.FEATURES), MULTIPLIED),
    "biases": Layer((c.SITUATIONS, c.HIDDEN), MULTIPLIED),
    "value": Layer((c.SITUATIONS, c.HIDDEN), MULTIPLIED),
    "policy": Layer((c.SITUATIONS, c.FEATURES), MULTIPLIED),
    "threat_policy": Layer((c.SITUATIONS, c.FIELD_PAIRS), ADDED),
    "distance_policy": Layer((c.SITUATIONS, 2, c.DISTANCES), ADDED),
}


def parse(data: bytes) -> Weights:
    """Cut the content of a weights file into a flat array for each of `LAYERS`."""
    numbers = array("h", data)
    if sys.byteorder == "big":
        numbers.byteswap()
    weights = {}
    start = 0
    for name, layer in LAYERS.items():
        end = start + prod(layer.shape)
        weights[name] = numbers[start:end]
        start = end
    return weights


@cache
def shipped() -> Weights:
    """The trained weights that come with the package."""
    return parse(files(__package__).joinpath(FILE).read_bytes())
