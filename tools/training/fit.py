"""Fits the network to its lessons, by Adam."""

from typing import Any

import numpy as np

from boardgames.gomoku.engine import constants as c
from boardgames.gomoku.engine.deepening import lines_for
from boardgames.gomoku.engine.samples import line_kinds
from boardgames.gomoku.engine.weights import LAYERS
from boardgames.gomoku.setup import Rule
from tools.training.gradient import accumulate
from tools.training.samples import Lessons

BATCH = 512
RATE = 0.01
DECAY = 0.01
HELD_OUT = 50  # One position in so many is kept for checking.
LARGEST = 4.0  # No larger weight can overflow the engine's sums.
TABLES = ("threats", "nearness")  # These are only ever added, so they may be larger.


class Fit:
    """A network in training. Lines of like shapes share a part, so that rare ones start well."""

    def __init__(self, seed: int) -> None:
        self._chance = np.random.default_rng(seed)
        self._opposites, self._shapes = np.array(line_kinds(lines_for(Rule.FREESTYLE))).T
        self._sharing = np.eye(64, dtype=np.float32)[self._shapes]
        shapes = {name: layer.shape for name, layer in LAYERS.items()} | {"shared": (64, c.VIEW)}
        self._weights = {name: np.zeros(shape, np.float32) for name, shape in shapes.items()}
        for name in ("shared", "hidden", "value", "appeal"):
            self._weights[name] += self._chance.normal(0, 0.1, shapes[name])
        self._weights["shared"][0] = 0
        self._weights["threats"] += np.minimum(np.arange(64) % 8, 1)
        self._means = {name: np.zeros_like(layer) for name, layer in self._weights.items()}
        self._squares = {name: np.zeros_like(layer) for name, layer in self._weights.items()}

    def learn(self, lessons: Lessons, epochs: int) -> None:
        held_out = np.arange(len(lessons.chances) // HELD_OUT)
        order = np.arange(len(held_out), len(lessons.chances))
        steps, step = epochs * (len(order) // BATCH), 0
        for epoch in range(epochs):
            self._chance.shuffle(order)
            losses = np.zeros(2)
            for start in range(0, len(order) - BATCH + 1, BATCH):
                step += 1
                loss, slopes = self._slopes(lessons, order[start : start + BATCH])
                self._step(slopes, step, RATE * min(step / 100, 1 - step / (steps + 1)))
                losses += loss
            checked = np.array(self._slopes(lessons, held_out)[0]) / len(held_out)
            print(
                f"Epoch {epoch + 1}: losses {losses / len(order)}, held out {checked}", flush=True
            )

    def stored(self) -> bytes:
        layers = self._weights | {"lines": self._lines()}
        rounded = (np.rint(layers[name] * layer.one) for name, layer in LAYERS.items())
        return b"".join(layer.astype("<i2").tobytes() for layer in rounded)

    def _lines(self) -> Any:
        return self._weights["lines"] + self._weights["shared"][self._shapes]

    def _slopes(self, lessons: Lessons, batch: Any) -> tuple[Any, dict[str, Any]]:
        lines = self._lines()
        layers = self._weights | {"lines": np.hstack([lines, lines[self._opposites]])}
        slopes = {name: np.zeros_like(layers[name]) for name in LAYERS}
        net = tuple(layers[name] for name in LAYERS)
        losses = accumulate(lessons, batch, net, tuple(slopes.values()))
        slopes["lines"] = slopes["lines"][:, : c.VIEW] + slopes["lines"][self._opposites, c.VIEW :]
        slopes["shared"] = self._sharing.T @ slopes["lines"]
        return losses, slopes

    def _step(self, slopes: dict[str, Any], step: int, rate: float) -> None:
        for name, layer in self._weights.items():
            mean, square = self._means[name], self._squares[name]
            mean += 0.1 * (slopes[name] - mean)
            square += 0.002 * (slopes[name] ** 2 - square)
            layer -= rate * (mean / (np.sqrt(square / (1 - 0.998**step)) + 0.001) + DECAY * layer)
            if name not in TABLES:
                np.clip(layer, -LARGEST, LARGEST, out=layer)
