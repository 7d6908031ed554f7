"""Fits the network to its training samples, by Adam with weight decay."""

import numpy as np
from numpy.typing import NDArray

from boardgames.gomoku.engine import constants as c
from boardgames.gomoku.engine.deepening import lines_for
from boardgames.gomoku.engine.samples import describe_patterns
from boardgames.gomoku.engine.weights import LAYERS
from boardgames.gomoku.setup import Rule
from tools.training.gradient import Layers, accumulate
from tools.training.samples import Samples

BATCH_SIZE = 512
HELD_OUT = 50  # One sample in so many is kept for validation.
INITIAL_DEVIATION = 0.1
LEARNING_RATE = 0.01
WARM_UP_STEPS = 100  # The rate rises for so long, and then falls evenly to nothing.
WEIGHT_DECAY = 0.01
# Adam's 1 - beta1, 1 - beta2 and epsilon.
MEAN_RATE = 0.1
SQUARE_RATE = 0.002
EPSILON = 0.001
MAX_WEIGHT = 4.0  # No larger one can overflow the engine's sums.
UNCLIPPED = ("threat_policy", "distance_policy")  # These are only ever added to a score.


class Fit:
    """A network in training, which starts from random weights.

    A pattern's embedding is its own part plus a `shared` one, which all patterns with the same
    shapes have in common. So a rare pattern starts out well.
    """

    def __init__(self, seed: int) -> None:
        self._chance = np.random.default_rng(seed)
        patterns = np.array(describe_patterns(lines_for(Rule.FREESTYLE)))
        self._swapped_patterns, self._pattern_shapes = patterns.T
        self._one_hot_shapes = np.eye(c.FIELD_PAIRS, dtype=np.float32)[self._pattern_shapes]

        sizes = {name: layer.shape for name, layer in LAYERS.items()}
        sizes["shared"] = (c.FIELD_PAIRS, c.VIEW_FEATURES)
        self._weights = {name: np.zeros(size, np.float32) for name, size in sizes.items()}
        for name in ("shared", "hidden", "value", "policy"):
            self._weights[name] += self._chance.normal(0, INITIAL_DEVIATION, sizes[name])
        self._weights["shared"][c.NOTHING] = 0
        # So that even the first games make threats.
        own_threats = np.arange(c.FIELD_PAIRS) & c.FIELD_MASK
        self._weights["threat_policy"] += np.where(own_threats == c.NO_THREAT, 0, 1)

        self._means = {name: np.zeros_like(layer) for name, layer in self._weights.items()}
        self._squares = {name: np.zeros_like(layer) for name, layer in self._weights.items()}

    def learn(self, samples: Samples, epochs: int) -> None:
        """Train on the samples, and print the mean losses for value and policy after each epoch."""
        held_out = np.arange(len(samples.targets) // HELD_OUT)
        order = np.arange(len(held_out), len(samples.targets))
        steps = epochs * (len(order) // BATCH_SIZE)
        step = 0
        for epoch in range(1, epochs + 1):
            self._chance.shuffle(order)
            losses = np.zeros(2)
            for start in range(0, len(order) - BATCH_SIZE + 1, BATCH_SIZE):
                step += 1
                batch_losses, gradient = self._gradient(samples, order[start : start + BATCH_SIZE])
                rate = LEARNING_RATE * min(step / WARM_UP_STEPS, 1 - step / (steps + 1))
                self._adam_step(gradient, step, rate)
                losses += batch_losses
            held_out_losses, _ = self._gradient(samples, held_out)
            validation = np.array(held_out_losses) / len(held_out)
            print(f"Epoch {epoch}: losses {losses / len(order)}, held out {validation}", flush=True)

    def stored(self) -> bytes:
        """The network quantised to integers, as the content of a weights file."""
        layers = self._weights | {"embeddings": self._embeddings()}
        rounded = (np.rint(layers[name] * layer.scale) for name, layer in LAYERS.items())
        return b"".join(layer.astype("<i2").tobytes() for layer in rounded)

    def _embeddings(self) -> NDArray[np.float32]:
        return self._weights["embeddings"] + self._weights["shared"][self._pattern_shapes]

    def _gradient(
        self, samples: Samples, batch: NDArray[np.int64]
    ) -> tuple[tuple[float, float], dict[str, NDArray[np.float32]]]:
        """A batch's losses for value and policy, and its gradient for each of the weights."""
        embeddings = self._embeddings()
        layers = {name: self._weights[name] for name in LAYERS}
        layers["embeddings"] = np.hstack([embeddings, embeddings[self._swapped_patterns]])
        gradient = {name: np.zeros_like(layer) for name, layer in layers.items()}
        losses = accumulate(samples, batch, Layers(**layers), Layers(**gradient))
        own_view, other_view = np.hsplit(gradient["embeddings"], 2)
        gradient["embeddings"] = own_view + other_view[self._swapped_patterns]
        gradient["shared"] = self._one_hot_shapes.T @ gradient["embeddings"]
        return losses, gradient

    def _adam_step(self, gradient: dict[str, NDArray[np.float32]], step: int, rate: float) -> None:
        bias_correction = 1 - (1 - SQUARE_RATE) ** step
        for name, layer in self._weights.items():
            mean, square = self._means[name], self._squares[name]
            mean += MEAN_RATE * (gradient[name] - mean)
            square += SQUARE_RATE * (gradient[name] ** 2 - square)
            direction = mean / (np.sqrt(square / bias_correction) + EPSILON)
            layer -= rate * (direction + WEIGHT_DECAY * layer)
            if name not in UNCLIPPED:
                np.clip(layer, -MAX_WEIGHT, MAX_WEIGHT, out=layer)
